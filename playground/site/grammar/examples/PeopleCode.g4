// In PeopleCode, `=` both assigns and compares. `&a = &b;`
// fits the first and the last alternative, and the first wins.
grammar PeopleCode;

program : (statement ';')* EOF ;

statement
    : VARIABLE '=' expr                              # Assignment
    | 'If' expr 'Then' (statement ';')* 'End-If'     # Branch
    | expr                                           # Evaluation
    ;

expr
    : expr '+' expr        # Sum
    | expr '=' expr        # Comparison
    | VARIABLE             # Variable
    | NUMBER               # Number
    ;

VARIABLE : '&' [a-zA-Z_]+ ;
NUMBER : [0-9]+ ;
SPACE : [ \t\r\n]+ -> skip ;
