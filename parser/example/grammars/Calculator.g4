grammar Calculator;

/** A whole input. */
input : expr EOF ;

/** Earlier alternatives bind more tightly. */
expr
    : <assoc = right> base=expr '^' exponent=expr  # Power
    | left=expr '*' right=expr                     # Product
    | left=expr '+' right=expr                     # Sum
    | '(' expr ')'                                 # Group
    | NUMBER                                       # Literal
    ;

NUMBER : [0-9]+ ('.' [0-9]+)? ;
SPACE : [ \t\r\n]+ -> skip ;
