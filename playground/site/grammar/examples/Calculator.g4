// Left recursion: an earlier alternative binds more tightly.
grammar Calculator;

program : statement* EOF ;
statement : (NAME '=')? expr ';' ;

expr
    : <assoc=right> expr '^' expr    # Power
    | '-' expr                       # Negation
    | expr ('*' | '/') expr          # Product
    | expr ('+' | '-') expr          # Sum
    | '(' expr ')'                   # Group
    | NUMBER                         # Number
    | NAME                           # Variable
    ;

NUMBER : [0-9]+ ('.' [0-9]+)? ;
NAME : [a-zA-Z_]+ ;
COMMENT : '#' ~[\r\n]* -> channel(HIDDEN) ;
SPACE : [ \t\r\n]+ -> skip ;
