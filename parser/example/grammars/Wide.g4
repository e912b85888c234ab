// The build script replaces the literal in `name` with 300 keywords, from k0 to k299.
grammar Wide;

script : statement* EOF ;
statement
    : 'k1' 'k2'? name modifier? ';'
    | 'k2' ('!' | '?' | ) options_ ';'
    | {lookahead(target)}? target expr ';'
    | expr ';'
    ;
options_ : '!'* | '?'* ;
modifier : 'k3' | 'k3' '!' ;
target : name '=' ;
expr : expr '*' expr | expr '+' expr | '(' expr ')' | name | NUMBER ;
name : ID | 'keywords' ;

ID : [a-z]+ ;
NUMBER : [0-9]+ ;
SPACE : ' ' -> skip ;
