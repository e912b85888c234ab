// Whether `maybe` takes a `b` depends on who called it, so generated code has to guess.
grammar Guess;

file : item* EOF ;
item : 'x' maybe 'c'* 'a' | 'y' maybe ('b' 'c'* 'a' | 'c'* 'd') | '{' item* '}' | sum ';' ;
maybe : 'b' | ;
sum : sum '+' sum | '(' sum ')' | 'n' ;

SPACE : ' ' -> skip ;
