// Left recursion, with prefix, suffix, right-associative and ternary operators.
grammar Operators;
start : e EOF ;
e : e '!'
  | <assoc=right> e '^' e
  | '-' e
  | e '*' e
  | e ('+' | '-') e
  | <assoc=right> e '?' e ':' e
  | '(' e ')'
  | DIGIT
  ;
DIGIT : [0-9] ;
