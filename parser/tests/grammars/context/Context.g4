// Whether `maybe` should take the `b` of `ba` depends on who called it, which SLL does not know.
grammar Context;
start : 'x' maybe 'a' EOF | 'y' maybe 'b' 'a' EOF ;
maybe : 'b' | ;
