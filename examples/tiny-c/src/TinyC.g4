// A small part of C: global variables, and functions of a few statements.
grammar TinyC;

program : (variable | function)* EOF ;

variable : storage='static'? type name=ID initializer? ';' ;
initializer : '=' expr ;

function : storage='static'? type name=ID '(' (parameter (',' parameter)*)? ')' body=block ;
parameter : type name=ID ;
type : 'int' | 'char' | 'void' ;

block : open='{' (variable | statement)* close='}' ;

statement
    : block                                                # BlockStatement
    | 'if' '(' expr ')' statement ('else' statement)?      # IfStatement
    | 'while' '(' expr ')' statement                       # WhileStatement
    | keyword='return' value=expr? end=';'                 # ReturnStatement
    | expr ';'                                             # ExprStatement
    ;

expr
    : ID '(' (expr (',' expr)*)? ')'   # Call
    | expr ('*' | '/') expr            # Product
    | expr ('+' | '-') expr            # Sum
    | expr ('<' | '==') expr           # Comparison
    | ID '=' expr                      # Assignment
    | '(' expr ')'                     # Group
    | (ID | NUMBER)                    # Atom
    ;

ID : [a-zA-Z_] [a-zA-Z0-9_]* ;
NUMBER : [0-9]+ ;
COMMENT : ('/*' .*? '*/' | '//' ~[\r\n]*) -> channel(HIDDEN) ;
SPACE : [ \t\r\n\uFEFF]+ -> channel(HIDDEN) ;
