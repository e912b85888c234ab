// A dangling `else`, and two rules for the same text. The first alternative wins each time.
grammar Ambiguous;
start : statement EOF ;
statement : 'if' statement ('else' statement)? | declaration | product ;
declaration : NAME '*' NAME ;
product : NAME ('*' NAME)* ;
NAME : [a-z] ;
SPACE : ' ' -> skip ;
