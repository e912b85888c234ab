// No fixed lookahead can choose between these alternatives.
// ALL(*) reads past every `a`: see "max k" in the profile.
grammar Lookahead;

s : (A* B | A* C) EOF ;

A : 'a' ;
B : 'b' ;
C : 'c' ;
SPACE : [ \t\r\n]+ -> skip ;
