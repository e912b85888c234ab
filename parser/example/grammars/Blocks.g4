// A language with indented blocks. `f -1` is a call if `f` is a procedure in scope, and otherwise a
// subtraction. The hooks are in src/blocks.rs.
grammar Blocks;

tokens { INDENT, DEDENT }

program : statement* EOF ;
statement : definition | conditional | simple NEWLINE ;
definition : 'def' name=NAME {declare_procedure();} ':' block ;
conditional : 'if' expr ':' block ;

block
@init {enter_scope();}
@after {exit_scope();}
    : NEWLINE INDENT statement+ DEDENT
    ;

simple
    : {is_in_definition()}? 'return' expr  # Return
    | {is_procedure()}? NAME expr          # Call
    | expr                                 # Value
    ;

expr : '-' expr | expr ('+' | '-') expr | '(' expr ')' | NAME | NUMBER ;

NAME : [a-zA-Z_]+ ;
NUMBER : [0-9]+ ;
NEWLINE : '\r'? '\n' ;
COMMENT : '#' ~[\r\n]* -> channel(HIDDEN) ;
SPACE : [ \t]+ -> skip ;
