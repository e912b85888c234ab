// A small language in the manner of PeopleCode.
grammar People;

options { caseInsensitive = true; }

program : block EOF ;
block : (statement ';')* ;

// `&a = 1` fits both the first alternative and the last. The first wins, so `=` assigns at the head
// of a statement, and compares everywhere else.
statement
    : target=lvalue '=' value=expr                                              # Assignment
    | 'if' condition=expr 'then' yes=block ('else' no=block)? 'end-if'         # Branch
    | 'while' condition=expr body=block 'end-while'                            # Repetition
    | 'print' '(' value=expr ')'                                               # Output
    | expr                                                                     # Evaluation
    ;

expr
    : left=expr operator='*' right=expr                # Operation
    | left=expr operator=('+' | '-') right=expr        # Operation
    | left=expr operator='|' right=expr                # Operation
    | left=expr operator=('=' | '<') right=expr        # Operation
    | '(' expr ')'                                     # Group
    | lvalue                                            # Load
    | NUMBER                                           # Number
    | STRING                                           # Text
    ;

lvalue
    : name=VARIABLE                  # Variable
    | record=NAME '.' column=NAME    # Field
    ;

VARIABLE : '&' NAME ;
NAME : [a-z_] [a-z0-9_]* ;
NUMBER : [0-9]+ ;
STRING : '"' ~["\r\n]* '"' ;

// An editor puts one before a field, with the field's number in the program's table of references.
MARKER : '#ref{' [0-9]+ '}' -> channel(HIDDEN) ;
COMMENT : '/*' .*? '*/' -> channel(HIDDEN) ;
SPACE : [ \t\r\n\uFEFF]+ -> channel(HIDDEN) ;
