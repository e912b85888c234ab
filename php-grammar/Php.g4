// The syntax of PHP 5.2 to 8.6.
//
// The grammar is more permissive than PHP's: it accepts the syntax of every version, and any chain
// as the target of an assignment. The compile checks reject the rest, with more specific messages
// than a parser can produce. docs/grammars.md explains the options that shape the tree.
//
// After a change, run `cargo run -p phront-codegen`.
parser grammar Php;

options { tree = shaped; }

/** A whole file. */
sourceFile : statements+=stmt* EOF ;

// ---------------------------------------------------------------------------------- Statements

/** A statement or a declaration. */
stmt
    : {!lookahead(expressionHead_)}? declaration
    | simpleStmt
    | namespaceDecl
    | useDecl
    | haltCompilerStmt
    ;

// Closures, and calls of a function named `readonly`, start with the same tokens as declarations.
expressionHead_
    : attributeGroup* 'static'? ('fn' | 'function' ampersand_? '(')
    | 'readonly' '('
    ;

// The statements that can be the body of an `if` or a loop.
simpleStmt options { type = stmt; }
    : exprStmt | block | ifStmt | returnStmt | echoStmt | inlineHtmlStmt | emptyStmt
    | whileStmt | doWhileStmt | forStmt | foreachStmt | switchStmt | breakStmt | continueStmt
    | tryStmt | globalStmt | staticStmt | unsetStmt | declareStmt | gotoStmt | labelStmt
    ;

terminator_ : ';' | '?>' ;

/** `f();` */
exprStmt : expr=discardedExpr terminator_ ;

/** `{ ... }`, or `: ...` in the alternative syntax. */
block : open='{' statements+=stmt* close='}' ;

colonBlock : open=':' statements+=stmt* # Block ;

/** `if ($a) ... elseif ($b) ... else ...`, in either syntax. */
ifStmt options { greedy = true; }
    : 'if' '(' condition=expr ')'
      ( body=simpleStmt elseIfClauses+=elseIfClause* elseClause?
      | body=colonBlock elseIfClauses+=colonElseIfClause* elseClause=colonElseClause? 'endif' terminator_
      )
    ;

/** `elseif ($a) ...` */
elseIfClause : 'elseif' '(' condition=expr ')' body=simpleStmt ;

/** `else ...`. In `else if`, the body is another `if`. */
elseClause : 'else' body=simpleStmt ;

colonElseIfClause : 'elseif' '(' condition=expr ')' body=colonBlock # ElseIfClause ;

colonElseClause : 'else' body=colonBlock # ElseClause ;

/** `while ($a) ...` */
whileStmt : 'while' '(' condition=expr ')' (body=simpleStmt | body=colonBlock 'endwhile' terminator_) ;

/** `do ... while ($a);` */
doWhileStmt : 'do' body=simpleStmt 'while' '(' condition=expr ')' terminator_ ;

/** `for ($i = 0; $i < 9; $i++) ...` */
forStmt
    : 'for' '('
      (initializers+=discardedExpr (',' initializers+=discardedExpr)*)? terminator_
      (conditions+=discardedExpr (',' conditions+=discardedExpr)*)? terminator_
      (steps+=discardedExpr (',' steps+=discardedExpr)*)?
      ')' (body=simpleStmt | body=colonBlock 'endfor' terminator_)
    ;

/** `foreach ($a as $key => $value) ...` */
foreachStmt
    : 'foreach' '(' subject=expr 'as' (key=foreachTarget '=>' value=foreachTarget | value=foreachTarget) ')'
      (body=simpleStmt | body=colonBlock 'endforeach' terminator_)
    ;

foreachTarget options { type = expr; } : chain | referenceExpr ;

/** `switch ($a) { ... }` */
switchStmt
    : 'switch' '(' subject=expr ')'
      ( '{' terminator_? cases+=switchCase* '}'
      | ':' terminator_? cases+=switchCase* 'endswitch' terminator_
      )
    ;

/** `case 1: ...`, or `default: ...`, which has no value. */
switchCase : ('case' value=expr | default='default') (':' | terminator_) statements+=stmt* ;

/** `break;` or `break 2;` */
breakStmt : 'break' levels=expr? terminator_ ;

/** `continue;` or `continue 2;` */
continueStmt : 'continue' levels=expr? terminator_ ;

/** `return $a;` */
returnStmt : 'return' value=expr? terminator_ ;

/** `try { ... } catch (E $e) { ... } finally { ... }` */
tryStmt : 'try' body=block catchClauses+=catchClause* finallyClause? ;

/** `catch (A | B $e) { ... }` */
catchClause : 'catch' '(' types+=name ('|' types+=name)* variable=plainVariable? ')' body=block ;

/** `finally { ... }` */
finallyClause : 'finally' body=block ;

/** `echo $a, $b;` or `<?= $a, $b ?>` */
echoStmt : keyword=('echo' | '<?=') values+=expr (',' values+=expr)* terminator_ ;

/** Text outside the PHP tags. */
inlineHtmlStmt : text=InlineHtml ;

/** A single `;` or `?>`. */
emptyStmt : terminator_ ;

/** `global $a, $b;` */
globalStmt : 'global' variables+=globalVariable (',' variables+=globalVariable)* terminator_ ;

// PHP 5 accepts any variable as the name: `global $$a->b` is `global ${$a->b}`.
globalVariable options { type = expr; }
    : {lookahead(globalChainHead_)}? '$' name=chain                            # DynamicVariableExpr
    | variable                                                                 # Variable
    ;

globalChainHead_ : '$' variable ('[' | '{' | '(' | '->' | '::') ;

/** `static $a = 1, $b;` */
staticStmt : 'static' variables+=staticVariable (',' variables+=staticVariable)* terminator_ ;

/** `$a = 1` after `static`. */
staticVariable : name=Variable ('=' default=expr)? ;

/** `unset($a, $b);` */
unsetStmt : 'unset' '(' targets+=chain (',' targets+=chain)* ','? ')' terminator_ ;

/** `declare(ticks=1) ...`. The body of `declare(strict_types=1);` is an empty statement. */
declareStmt
    : 'declare' '(' directives+=constant (',' directives+=constant)* ')'
      (body=simpleStmt | body=colonBlock 'enddeclare' terminator_)
    ;

/** `goto end;` */
gotoStmt : 'goto' label=Identifier terminator_ ;

/** `end:` */
labelStmt : name=Identifier ':' ;

/** `__halt_compiler();`, with the rest of the file. */
haltCompilerStmt : '__halt_compiler' '(' ')' terminator_ data=HaltData? ;

// ---------------------------------------------------------------------- Namespaces and imports

/** `namespace A;` or `namespace A { ... }` */
namespaceDecl : 'namespace' (name=namespaceName (terminator_ | body=block) | body=block) ;

namespaceName : (identifier_ segment_* | QualifiedName) # Name ;

/** `use A, B as C;` or, with a prefix, `use A\{B, C};` */
useDecl
    : 'use' kind=importKind_?
      ( clauses+=useClause (',' clauses+=useClause)*
      | prefix=importName '\\' '{' clauses+=groupedUseClause (',' clauses+=groupedUseClause)* ','? '}'
      )
      terminator_
    ;

importKind_ : 'function' | 'const' ;

/** `A as B` in an import. Only a clause in a group can have its own `function` or `const`. */
useClause : name=importName ('as' alias=Identifier)? ;

groupedUseClause : kind=importKind_? name=groupedName ('as' alias=Identifier)? # UseClause ;

importName : ((Identifier | segment_) segment_* | QualifiedName | FullyQualifiedName) # Name ;

groupedName : (Identifier segment_* | QualifiedName) # Name ;

// --------------------------------------------------------------------------------------- Names

/**
 * The name of a class, function, constant or namespace; also `static`, `array` or `callable`.
 * Before PHP 8.0, a name with backslashes is several tokens.
 */
name
    : Identifier segment_*
    | QualifiedName
    | FullyQualifiedName
    | RelativeName
    | 'static'
    | 'namespace'? segment_+
    ;

segment_ : {namesAreSplit}? '\\' Identifier ;

// Members and named arguments can have almost any keyword as their name.
identifier_ options { relabel = Identifier; } : nonModifierIdentifier_ | plainModifier_ ;

nonModifierIdentifier_ options { relabel = Identifier; }
    : Identifier
    | 'and' | 'array' | 'as' | 'break' | 'callable' | 'case' | 'catch' | 'class' | 'clone'
    | 'const' | 'continue' | 'declare' | 'default' | 'do' | 'echo' | 'else' | 'elseif' | 'empty'
    | 'enddeclare' | 'endfor' | 'endforeach' | 'endif' | 'endswitch' | 'endwhile' | 'enum'
    | 'eval' | 'exit' | 'extends' | 'finally' | 'fn' | 'for' | 'foreach' | 'function' | 'global'
    | 'goto' | 'if' | 'implements' | 'include' | 'include_once' | 'instanceof' | 'insteadof'
    | 'interface' | 'isset' | 'list' | 'match' | 'namespace' | 'new' | 'or' | 'print' | 'require'
    | 'require_once' | 'return' | 'switch' | 'throw' | 'trait' | 'try' | 'unset' | 'use' | 'var'
    | 'while' | 'xor' | 'yield' | magicConstant_
    ;

functionName_ options { relabel = Identifier; } : Identifier | 'readonly' ;

readonlyName options { relabel = Identifier; } : 'readonly' # Name ;

// -------------------------------------------------------------------------------- Declarations

declaration options { type = stmt; }
    /** `function f($a): T { ... }` */
    : attributes+=attributeGroup* 'function' byReference=ampersand_? name=functionName_ signature_ body=block
      # FunctionDecl
    /** `final class A extends B implements C { ... }` */
    | attributes+=attributeGroup* modifiers+=classModifier_* 'class' name=Identifier
      extendsClause? implementsClause? body=classBody
      # ClassDecl
    /** `interface A extends B, C { ... }` */
    | attributes+=attributeGroup* 'interface' name=Identifier extendsClause=interfaceExtendsClause? body=classBody
      # InterfaceDecl
    /** `trait A { ... }` */
    | attributes+=attributeGroup* 'trait' name=Identifier body=classBody
      # TraitDecl
    /** `enum A: int implements B { ... }` */
    | attributes+=attributeGroup* 'enum' name=Identifier (':' backingType=type)? implementsClause? body=classBody
      # EnumDecl
    /** `const A = 1, B = 2;` outside a class. */
    | attributes+=attributeGroup* 'const' constants+=constant (',' constants+=constant)* terminator_
      # ConstDecl
    ;

/** `A = 1` after `const` or in `declare`. */
constant : name=Identifier '=' value=expr ;

classModifier_ : 'abstract' | 'final' | 'readonly' ;

/** `extends A`. An interface may list several. */
extendsClause : 'extends' names+=name ;

interfaceExtendsClause : 'extends' names+=name (',' names+=name)* # ExtendsClause ;

/** `implements A, B` */
implementsClause : 'implements' names+=name (',' names+=name)* ;

/** `#[A, B(1)]` */
attributeGroup : '#[' attributes+=attribute (',' attributes+=attribute)* ','? ']' ;

/** `B(1)` in an attribute group. */
attribute : name argumentList? ;

signature_ : parameterList (':' returnType=type)? ;

/** `($a, $b)` in a declaration. */
parameterList : '(' (parameters+=parameter (',' parameters+=parameter)* ','?)? ')' ;

/** `private T &...$a = 1` */
parameter options { greedy = true; }
    : attributes+=attributeGroup* modifiers_? typeHint=type?
      byReference=AmpersandBeforeVariable? variadic='...'? name=Variable ('=' default=expr)? hookList?
    ;

ampersand_ : AmpersandBeforeVariable | '&' ;

// ------------------------------------------------------------------------------- Class members

/** The braces and members of a class, interface, trait or enum. */
classBody : '{' members+=member* '}' ;

/** A member of a class, interface, trait or enum. */
member
    /** `public function f($a): T { ... }`. An abstract one has no body. */
    : attributes+=attributeGroup* modifiers_ method_                     # MethodDecl
    /** `public const T A = 1, B = 2;` */
    | attributes+=attributeGroup* modifiers_ classConstants_             # ClassConstDecl
    /** `public T $a = 1, $b;` or `public T $a { get => 1; }` */
    | attributes+=attributeGroup* modifiers_ properties_                 # PropertyDecl
    | attributes+=attributeGroup* method_                                # MethodDecl
    | attributes+=attributeGroup* classConstants_                        # ClassConstDecl
    | attributes+=attributeGroup* modifiers+='var' properties_           # PropertyDecl
    /** `case A = 1;` */
    | attributes+=attributeGroup* 'case' name=identifier_ ('=' value=expr)? terminator_ # EnumCase
    /** `use A, B { A::f insteadof B; }` */
    | 'use' traits+=name (',' traits+=name)* (terminator_ | '{' adaptations+=traitAdaptation* '}') # TraitUse
    ;

// Greedy, so that `static` is never a type here.
modifiers_ options { greedy = true; } : modifiers+=modifier_+ ;

modifier_ : plainModifier_ | 'public(set)' | 'protected(set)' | 'private(set)' ;

plainModifier_ : 'public' | 'protected' | 'private' | 'static' | 'abstract' | 'final' | 'readonly' ;

method_ : 'function' byReference=ampersand_? name=identifier_ signature_ (body=block | terminator_) ;

classConstants_ : 'const' typeHint=type? constants+=classConstant (',' constants+=classConstant)* terminator_ ;

classConstant : name=identifier_ '=' value=expr # Constant ;

properties_ : typeHint=type? properties+=property ((',' properties+=property)* terminator_ | hookList) ;

/** `$a = 1` in a property declaration. */
property : name=Variable ('=' default=expr)? ;

/** `{ get => 1; set { ... } }` */
hookList : '{' hooks+=propertyHook* '}' ;

/** `get => 1;`, `set($a) { ... }` or, in an abstract property, `get;` */
propertyHook
    : attributes+=attributeGroup* modifiers_? byReference=ampersand_? name=Identifier parameterList?
      (body=block | ('=>' value=expr)? terminator_)
    ;

/** A rule in the braces of a trait `use`. */
traitAdaptation
    /** `A::f insteadof B, C;` */
    : traitName=name '::' method=identifier_ 'insteadof' excluded+=name (',' excluded+=name)* terminator_
      # TraitPrecedence
    /** `A::f as private g;` */
    | traitName=name '::' method=identifier_ traitAlias_ # TraitAlias
    | method=identifier_ traitAlias_                     # TraitAlias
    | {echoTagIsAName}? method='<?=' traitAlias_         # TraitAlias
    ;

traitAlias_ : 'as' (modifier=modifier_ alias=identifier_? | alias=nonModifierIdentifier_) terminator_ ;

// --------------------------------------------------------------------------------------- Types

/** The type of a parameter, property, constant or return value. */
type
    /** `A|B|(C&D)` */
    : members+=typeName ('|' members+=unionMember)+  # UnionType
    /** `A&B` */
    | members+=typeName ('&' members+=typeName)+     # IntersectionType
    | typeName                                       # SingleType
    | members+=parenType ('|' members+=unionMember)+ # UnionType
    /** `?A` */
    | '?' name=typeName                              # NullableType
    ;

typeName : name # Plain | ('array' | 'callable') # Name ;

unionMember options { type = type; } : typeName | parenType ;

/** `(A&B)` in a union. */
parenType : '(' inner=intersectionType ')' ;

intersectionType : members+=typeName ('&' members+=typeName)+ ;

// --------------------------------------------------------------------------------- Expressions

/** An expression. */
expr options { greedy = true; }
    // An assignment is valid wherever an operand is, as in `!$a = f()`. Its value includes all
    // following operators except `and`, `xor` and `or`.
    /** `$a = 1`, `$a += 1`, `[$a, $b] = $c` or another assignment by value. */
    : target=chain operator='=' value=expr<prec=TernaryExpr>                   # AssignExpr
    /** `$a = &$b` */
    | target=chain '=' ampersand_ value=chain                                  # AssignRefExpr
    | target=chain operator=compoundAssignment_ value=expr<prec=TernaryExpr>   # AssignExpr
    /** `$a++` or `$a--` */
    | target=chain operator=('++' | '--')                                      # PostfixExpr
    | chain                                                                    # Chain
    /** `++$a` or `--$a` */
    | operator=('++' | '--') target=chain                                      # PrefixExpr
    /** `42` */
    | token=Integer                                                            # IntegerLiteral
    /** `1.5`, or an integer too large for 64 bits. */
    | token=Float                                                              # FloatLiteral
    | {varNameStartsExpression}? varNameConstant                               # VarNameConstant
    | closure                                                                  # Closure
    | construct                                                                # Construct
    /** `exit`, `die` or `exit(1)` */
    | 'exit' argumentList?                                                     # ExitExpr
    /** `clone $a` or, with arguments and no operand, `clone($a, ['b' => 1])`. */
    | {lookahead(cloneCallHead_)}? 'clone' argumentList                        # CloneExpr
    // PHP 5 parses `$a = yield -1` as `$a = (yield) - 1`, and `yield $a or $b` as `yield ($a or $b)`.
    | {yieldEndsBeforeSign}? 'yield'                                           # YieldExpr
    | {!yieldEndsBeforeSign}? {yieldTakesAll}? 'yield' (key=expr '=>' value=expr | value=expr)? # YieldExpr

    // The operators, from the highest precedence to the lowest.
    | 'clone' operand=expr                                                     # CloneExpr
    /** `$a + $b`, and every other operator with an expression on each side. */
    | <assoc=right> left=expr operator='**' right=expr                         # BinaryExpr
    /** `-$a`, `+$a`, `~$a`, `@$a` or `!$a` */
    | operator=('+' | '-' | '~' | '@') operand=expr                            # UnaryExpr
    /** `(int) $a` */
    | operator=cast_ operand=expr                                              # CastExpr
    /** `$a instanceof B` */
    | operand=expr 'instanceof' class=classReference                           # InstanceofExpr
    | operator='!' operand=expr                                                # UnaryExpr
    | left=expr operator=('*' | '/' | '%') right=expr                          # BinaryExpr
    | left=expr operator=('+' | '-' | {concatBindsLikeSum}? '.') right=expr    # BinaryExpr
    | left=expr operator=('<<' | '>>') right=expr                              # BinaryExpr
    | left=expr {!concatBindsLikeSum}? operator='.' right=expr                 # BinaryExpr
    | left=expr operator='|>' right=expr                                       # BinaryExpr
    | left=expr operator=('<' | '<=' | '>' | '>=') right=expr                  # BinaryExpr
    | left=expr operator=('==' | '!=' | '===' | '!==' | '<=>') right=expr      # BinaryExpr
    | left=expr operator=bitwiseAnd_ right=expr                                # BinaryExpr
    | left=expr operator='^' right=expr                                        # BinaryExpr
    | left=expr operator='|' right=expr                                        # BinaryExpr
    | left=expr operator='&&' right=expr                                       # BinaryExpr
    | left=expr operator='||' right=expr                                       # BinaryExpr
    | <assoc=right> left=expr operator='??' right=expr                         # BinaryExpr
    /** `$a ? $b : $c` or `$a ?: $c` */
    | condition=expr '?' then=expr? ':' otherwise=expr                         # TernaryExpr
    /** `yield from $a` */
    | 'yield from' operand=expr                                                # YieldFromExpr
    /** `yield`, `yield $value` or `yield $key => $value` */
    | {!yieldEndsBeforeSign}? {!yieldTakesAll}? 'yield'
      (key=expr<prec=TernaryExpr> '=>' value=expr<prec=TernaryExpr> | value=expr<prec=TernaryExpr>)? # YieldExpr
    /** `print $a` */
    | 'print' operand=expr                                                     # PrintExpr
    | left=expr operator='and' right=expr                                      # BinaryExpr
    | left=expr operator='xor' right=expr                                      # BinaryExpr
    | left=expr operator='or' right=expr                                       # BinaryExpr
    /** `include $a`, `include_once $a`, `require $a` or `require_once $a`. */
    | keyword=include_ operand=expr                                            # IncludeExpr
    /** `throw $a`, also where it is a whole statement. */
    | 'throw' operand=expr                                                     # ThrowExpr
    ;

// The lexer has two tokens for `&`. The operator has one kind, whatever its right operand is.
bitwiseAnd_ options { relabel = Ampersand; } : AmpersandBeforeVariable | '&' ;

compoundAssignment_
    : '+=' | '-=' | '*=' | '/=' | '%=' | '**=' | '.=' | '&=' | '|=' | '^=' | '<<=' | '>>=' | '??='
    ;

cast_ : '(int)' | '(float)' | '(string)' | '(array)' | '(object)' | '(bool)' | '(unset)' ;

include_ : 'include' | 'include_once' | 'require' | 'require_once' ;

// `clone($a)` is the operator, since its parenthesized operand can continue: `clone($a)->b`.
cloneCallHead_ : 'clone' '(' (')' | '...' | '?' | identifier_ ':' | expr ',') ;

discardedExpr options { type = expr; } : expr # Kept | operator='(void)' operand=expr # CastExpr ;

/** `&$a` in an array, in `foreach` or, before PHP 5.4, as an argument. */
referenceExpr : ampersand_ target=chain ;

// Operands that cannot be indexed or called without parentheses.
construct options { type = expr; }
    /** `isset($a, $b)` */
    : 'isset' '(' operands+=expr (',' operands+=expr)* ','? ')'                # IssetExpr
    /** `empty($a)` */
    | 'empty' '(' operand=expr ')'                                             # EmptyExpr
    /** `eval($a)` */
    | 'eval' '(' operand=expr ')'                                              # EvalExpr
    /** `match ($a) { 1, 2 => 'few', default => 'many' }` */
    | 'match' '(' subject=expr ')' '{' (arms+=matchArm (',' arms+=matchArm)* ','?)? '}' # MatchExpr
    /** A heredoc or nowdoc. */
    | start=HeredocStart parts+=stringPart* end=HeredocEnd                     # HeredocExpr
    /** A command in backticks. */
    | '`' parts+=stringPart* '`'                                             # ShellExpr
    ;

/** `1, 2 => $a`, or `default => $a`, which has no conditions. */
matchArm : (conditions+=expr (',' conditions+=expr)* | default='default') ','? '=>' value=expr ;

closure options { type = expr; }
    /** `function ($a) use ($b) { ... }` */
    : attributes+=attributeGroup* staticKeyword='static'? 'function' byReference=ampersand_?
      parameterList captureList? (':' returnType=type)? body=block
      # ClosureExpr
    /** `fn ($a) => $a + 1` */
    | attributes+=attributeGroup* staticKeyword='static'? 'fn' byReference=ampersand_? signature_ '=>' body=expr
      # ArrowFunctionExpr
    ;

/** `use ($a, &$b)` */
captureList : 'use' '(' captures+=capture (',' captures+=capture)* ','? ')' ;

/** `&$b` after a closure's `use`. */
capture : byReference=ampersand_? name=Variable ;

// ------------------------------------------------------------- Variables, calls and their chains

// An operand with the indexing, member access and calls that follow it.
chain options { type = expr; greedy = true; }
    : variable                                                                 # Variable
    /** A quoted string without interpolation. */
    | token=ConstantString                                                     # StringLiteral
    /** `f($a)` or `$f($a)` */
    | callee=name argumentList                                                 # CallExpr
    /** `A::f($a)` */
    | class=name '::' name=staticName argumentList                             # StaticCallExpr
    /** `A::B`, `A::class` or `A::{$b}` */
    | class=name '::' name=staticName                                          # ClassConstantExpr
    | class=name '::' name=php5StaticMethod argumentList                       # StaticCallExpr
    | class=name '::' name=variable argumentList                               # StaticCallExpr
    /** `A::$b` */
    | class=name '::' name=variable                                            # StaticPropertyExpr
    /** A constant, including `true`, `false` and `null`. */
    | name=name                                                                # ConstantExpr
    | callee=readonlyName argumentList                                         # CallExpr
    /** A magic constant, such as `__LINE__`. */
    | token=magicConstant_                                                     # MagicConstantExpr
    | parenExpr                                                                # Paren
    | arrayExpr                                                                # Array
    | listExpr                                                                 # List
    | interpolatedString                                                       # Interpolated
    /** `new A($b)` or `new class { ... }` */
    | 'new' (class=classReference argumentList? {newCanEnd}? | anonymousClass) # NewExpr

    /** `$a->f($b)` or `$a?->f($b)` */
    | object=chain operator=arrow_ name=memberName argumentList                # MethodCallExpr
    /** `$a->b` or `$a?->b` */
    | object=chain operator=arrow_ name=memberName                             # PropertyExpr
    /** `$a[0]`, `$a[]` or, before PHP 8.0, `$a{0}`. */
    | base=chain index_                                                        # IndexExpr
    | callee=chain argumentList                                                # CallExpr
    | class=chain '::' name=staticName argumentList                            # StaticCallExpr
    | class=chain '::' name=staticName                                         # ClassConstantExpr
    | class=chain '::' name=php5StaticMethod argumentList                      # StaticCallExpr
    | class=chain '::' name=variable argumentList                              # StaticCallExpr
    | class=chain '::' name=variable                                           # StaticPropertyExpr
    ;

arrow_ : '->' | '?->' ;

// From PHP 8.4, a brace after a default value opens a property's hooks.
index_ : open='[' index=expr? ']' | {bracesCanIndex}? open='{' index=expr '}' ;

magicConstant_
    : '__line__' | '__file__' | '__dir__' | '__class__' | '__trait__' | '__method__' | '__function__'
    | '__property__' | '__namespace__'
    ;

/** `($a)` */
parenExpr : '(' inner=expr ')' ;

variable options { type = expr; }
    : plainVariable                                                            # Plain
    /** `$$a` or `${'a'}` */
    | '$' (name=innerVariable | open='{' name=expr '}')                        # DynamicVariableExpr
    ;

/** `$a` */
plainVariable : name=Variable # VariableExpr ;

// PHP 5 parses `$$a['b']` as `${$a['b']}`, and `$a->$b['c']` as `$a->{$b['c']}`.
innerVariable options { type = expr; }
    : {indexBindsToName}? indexedVariable
    | {!indexBindsToName}? variable
    ;

indexedVariable options { type = expr; greedy = true; }
    : variable                                                                 # Variable
    | base=indexedVariable index_                                              # IndexExpr
    ;

// PHP 5 also parses `A::$b['c']()` as `A::{$b['c']}()`.
php5StaticMethod options { type = expr; } : {indexBindsToName}? {lookahead(indexedCallHead_)}? indexedVariable ;

indexedCallHead_ : variable index_+ '(' ;

/** The member name after `->` or `::`. */
memberName : plainMemberName | bracedName | innerVariable ;

staticName options { type = memberName; } : token=identifier_ # PlainMemberName | bracedName # Braced ;

/** A member's name that is an identifier. */
plainMemberName : token=Identifier ;

/** `{$a}` as a member's name. */
bracedName : '{' inner=expr '}' ;

/** A name or an expression: the class of `new`, `instanceof` or `::`, or a callee. */
classReference : {lookahead(classVariableHead_)}? classVariable | name | parenExpr ;

classVariableHead_ : (name '::')? (Variable | '$') ;

// Like `chain`, but without calls, since the parentheses belong to `new`.
classVariable options { type = expr; greedy = true; }
    : variable                                                                 # Variable
    | class=name '::' name=variable                                            # StaticPropertyExpr
    | base=classVariable index_                                                # IndexExpr
    | object=classVariable operator=arrow_ name=memberName                     # PropertyExpr
    | class=classVariable '::' name=variable                                   # StaticPropertyExpr
    ;

/** `class($a) extends B { ... }` after `new`. */
anonymousClass
    : attributes+=attributeGroup* modifiers+=classModifier_* 'class' argumentList?
      extendsClause? implementsClause? body=classBody
    ;

/** `($a, $b)` in a call. */
argumentList : '(' (arguments+=argument (',' arguments+=argument)* ','?)? ')' ;

/** One argument of a call. */
argument
    : expr                                                                     # Positional
    | referenceExpr                                                            # Reference
    /** `name: $a` */
    | name=identifier_ ':' value=expr                                          # NamedArgument
    /** `?` or `name: ?`, in a partial application. */
    | name=identifier_ ':' '?'                                                 # Placeholder
    | '?'                                                                      # Placeholder
    /** `...$a`, in a call or an array. */
    | '...' value=expr                                                         # Spread
    /** `...` without an operand, which creates a closure instead of calling. */
    | '...'                                                                    # VariadicPlaceholder
    ;

// -------------------------------------------------------------------------------------- Arrays

/** `[1, 2]` or `array(1, 2)`. An item that destructuring skips has no node. */
arrayExpr : open='[' arrayItems_ ']' | keyword='array' open='(' arrayItems_ ')' ;

/** `list($a, , $b)` */
listExpr : 'list' '(' arrayItems_ ')' ;

arrayItems_ : items+=arrayItem? (',' items+=arrayItem?)* ;

/** One item of an array. */
arrayItem
    /** `'a' => 1` */
    : key=expr '=>' (value=expr | value=referenceExpr)                         # KeyedItem
    | expr                                                                     # Value
    | referenceExpr                                                            # Reference
    | '...' value=expr                                                         # Spread
    ;

// ------------------------------------------------------------------------------------- Strings

/** `"a $b"` */
interpolatedString : '"' parts+=stringPart+ '"' ;

/** One part of an interpolated string, heredoc or command. */
stringPart
    /** Literal text. */
    : token=StringText                                                         # TextPart
    | simpleInterpolation                                                      # Simple
    /** `{$a}` */
    | CurlyOpen inner=chain '}'                                                # Interpolation
    /** `${a}` or `${a[0]}`, which have a name, or else `${$a}`. */
    | '${' (name=StringVarName ('[' index=expr ']')? | inner=expr) '}'         # DollarInterpolation
    ;

// Before PHP 5.4, the `a` of `"${a . b}"` is lexed as the name of a variable.
varNameConstant options { type = expr; } : name=varName # ConstantExpr ;

varName options { relabel = Identifier; } : StringVarName # Name ;

simpleInterpolation options { type = expr; }
    : base=plainVariable open='[' index=simpleIndex ']'                        # IndexExpr
    | object=plainVariable operator=arrow_ name=plainMemberName                # PropertyExpr
    | plainVariable                                                            # Plain
    ;

simpleIndex options { type = expr; }
    /** The `b` of `"$a[b]"`, or the `-1` of `"$a[-1]"`. */
    : (token=Identifier | minus='-'? token=StringOffsetNumber)                 # BareIndex
    | plainVariable                                                            # Plain
    ;
