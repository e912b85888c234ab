// Colors the grammar editor. Each token has the CSS class `token-` and its name in lower case.
lexer grammar Highlighting;

COMMENT : '//' ~[\r\n]* | '/*' .*? ('*/' | EOF) ;
STRING : '\'' (~['\\\r\n] | '\\' ~[\r\n])* '\''? ;
SET : '[' (~[\]\\\r\n] | '\\' ~[\r\n])* ']'? ;
KEYWORD
    : 'grammar' | 'lexer' | 'parser' | 'import' | 'options' | 'tokens' | 'channels' | 'fragment'
    | 'mode' | '->'
    ;
LABEL : '#' [ \t]* [a-zA-Z_0-9]+ ;
TERMINAL : [A-Z] [a-zA-Z_0-9]* ;
NAME : [a-z_] [a-zA-Z_0-9]* ;
OTHER : [ \t\r\n]+ | . ;
