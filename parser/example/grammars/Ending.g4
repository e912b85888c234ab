// Predicates with negation and after the end of file, and a token that ends the input.
grammar Ending;

file : ({!this.isStrict()}? loose=ID | strict=ID)* EOF {atEnd}? ;

END : '__END__' -> type(EOF) ;
ID : [a-z]+ ;
SPACE : ' ' -> skip ;
