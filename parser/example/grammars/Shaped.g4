// Recorded labels in a shaped grammar: on inline rules, on default names and behind predicates.
grammar Shaped;
options { tree = shaped; }

file : items+=item* EOF ;
item
    : 'group' (first+=words_ '!' '!' | second+=words_ '!' '?') ';' # Group
    | 'default' (near '!' '!' | far '!' '?') ';'                 # Default
    | 'guard' ({false}? a=ID | b=ID) ';'                         # Guard
    ;
words_ : ID near? ('(' own=ID words_ ')')? ;
near : INT # Number ;
far : INT # Number ;

ID : [a-z]+ ;
INT : [0-9]+ ;
SPACE : ' ' -> skip ;
