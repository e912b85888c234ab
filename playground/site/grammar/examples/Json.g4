// JSON, as RFC 8259 defines it. One token resolves every decision.
grammar Json;

document : value EOF ;
value : object | array | STRING | NUMBER | 'true' | 'false' | 'null' ;
object : '{' (member (',' member)*)? '}' ;
member : key=STRING ':' value ;
array : '[' (value (',' value)*)? ']' ;

STRING : '"' (~["\\\u0000-\u001f] | '\\' ESCAPE)* '"' ;
NUMBER : '-'? ('0' | [1-9] [0-9]*) ('.' [0-9]+)? ([eE] [+-]? [0-9]+)? ;
SPACE : [ \t\r\n]+ -> skip ;

fragment ESCAPE : ["\\/bfnrt] | 'u' HEX HEX HEX HEX ;
fragment HEX : [0-9a-fA-F] ;
