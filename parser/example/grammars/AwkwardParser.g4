// Rules, labels and predicates with names that mean something in Rust or in the generated code.
parser grammar AwkwardParser;

options { tokenVocab = AwkwardLexer; }

/** ```
 * not a test */
parse : TAG? (option | result | self | box)* EOF ;
option : type=SELF match+=Self+ # Some | {false}? SELF # None ;
result : {fn}? syntax=WORD | {!fn}? {true}? vec ;
self : '*/' k? ;
vec : WORD ;
box : QUOTED | BIDI ;
k : '"\\`' rule ;
rule : ;
