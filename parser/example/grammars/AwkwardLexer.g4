// Every kind of lexer state and command, with names and literals that mean something in Rust.
lexer grammar AwkwardLexer;

channels { Channel, Notes }

Error : '*/' ;
Eof : '"\\`' ;
SELF : 'self' ;
Self : 'Self' ;
BIDI : '\u202e' ;
TAG : {at_start}? '#' ;
WORD : LETTER+ {!too.long}? {true}? ;
NOTE : '%' .*? ('\n' | EOF) -> channel(Notes) ;
OPEN : '<' -> more, pushMode(Inside) ;
SPACE : ' ' -> skip ;
fragment LETTER : [\p{L}] ;

mode Inside;
QUOTED : '>' -> popMode ;
ABORT : '!' -> type(QUOTED), mode(DEFAULT_MODE) ;
ANY : . -> more ;
