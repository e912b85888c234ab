// No fixed lookahead tells these apart, but a cyclic DFA does.
grammar Unbounded;
start : (b | c) EOF ;
b : 'a'* 'b' ;
c : 'a'* 'c' ;
