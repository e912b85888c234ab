// Labels that the kinds of the children determine.
grammar Inferred;

file : pairs+=pair (',' pairs+=pair)* EOF ;
pair : key=sum '=' value=sum | value=sum ;
sum : left=sum op=('+' | '-') right=sum # Binary | digits=INT # Number ;

INT : [0-9]+ ;
SPACE : [ \r\n]+ -> skip ;
