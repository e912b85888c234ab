// Labels that the kinds of the children do not determine.
grammar Labels;

file : (statements+=statement ';')* EOF ;

statement
    : 'table' (database=ID '.' schema=ID? '.' | schema=ID '.')? tableName=ID # Table
    | 'lazy' a=ID?? b=ID?                                                    # Lazy
    | 'last' (name=ID | value=expr '!')+                                     # Last
    | 'list' names+=ID+ other=ID (',' names+=ID)*                            # List
    | 'set' (first=('+' | '-') | second=('-' | '*')) rest=~';'? any=.        # Set
    | 'empty' before=flag after=flag expr                                    # Empty
    | 'block' '{' (early=statement '+' '+' | late=statement '+' '-') '}'     # Block
    ;

flag : '?'? ;

expr
    : callee=expr '(' (arguments+=expr (',' arguments+=expr)*)? ')'
    | array=expr '(' index=expr ':' ')'
    | left=expr op=('*' | '/') right=expr
    | INT
    ;

ID : [a-z]+ ;
INT : [0-9]+ ;
SPACE : [ \r\n]+ -> skip ;
