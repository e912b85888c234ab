// The lookahead has to match nested parentheses, which no DFA alone can do.
grammar Recursive;
start : (question | exclamation) EOF ;
question : group '?' ;
exclamation : group '!' ;
group : '(' group* ')' | 'x' ;
