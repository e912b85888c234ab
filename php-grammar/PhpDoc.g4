// The syntax of doc comments: phpDocumentor's tags, and the tags and types of PHPStan and Psalm.
//
// The lexer, in src/phpdoc/lexer, finds the start of each tag and of its description. The lexer
// rules at the end only name the tokens that have fixed text.
//
// Every decision has bounded lookahead, which keeps parsing linear. Where only a later token
// selects the alternative, src/phpdoc/lexer/disambiguate.rs assigns a distinct token kind.
//
// After a change, run `cargo run -p phront-codegen`.
grammar PhpDoc;

options { tree = shaped; }

tokens {
    // Trivia: whitespace with the `*` that starts a line, and `// ...` inside brackets.
    Margin, Comment,
    // The comment delimiters, and a line of free text without its margin.
    Open, Close, SummaryLine, TextLine,
    // A `&` before a parameter is a Reference. A ConstantPattern follows `::` or contains a `*`.
    Identifier, Variable, Reference, ConstantPattern, Integer, Float, QuotedString,
    // The `<`, `<=`, `>` or `>=` after `func_num_args()`.
    Comparison,
    // Assigned by disambiguate.rs. The parser relabels them, so no tree contains them.
    TypeParametersOpen, PurityOpen, MethodName, StaticModifier,
    // Tag names.
    AtParam, AtParamOut, AtParamClosureThis, AtParamFlag, AtVar, AtReturn, AtThrows, AtProperty,
    AtMethod, AtTemplate, AtExtends, AtImplements, AtUse, AtMixin, AtRequireExtends,
    AtRequireImplements, AtSealed, AtType, AtImportType, AtAssert, AtSelfOut, AtDeprecated,
    AtOther, AtMalformed
}

/** A whole doc comment. */
docComment : Open? summary? description? tags+=tag* Close? EOF ;

/** The leading free text, up to a blank line or to a period that ends a line. */
summary : lines+=SummaryLine+ ;

/** The free text after the summary, or at the end of a tag. */
description : lines+=TextLine+ ;

// ---------------------------------------------------------------------------------------- Tags

singleTag : tag EOF ;

/** A tag, which starts a line and extends to the next tag. */
tag
    /** `@param T &...$a`, where either the type or the variable may be omitted. */
    : name=AtParam (typeHint=type parameterName_? | parameterName_) description?          # ParamTag
    /** `@param-out T $a` */
    | name=AtParamOut typeHint=type parameterName_ description?                           # ParamOutTag
    /** `@param-closure-this T $a` */
    | name=AtParamClosureThis typeHint=type parameterName_ description?                   # ParamClosureThisTag
    /** `@param-later-invoked-callable $a`, and the other tags that only name a parameter. */
    | name=AtParamFlag variable=Variable description?                                     # ParamFlagTag
    /** `@var T` or `@var T $a` */
    | name=AtVar typeHint=type variable=(Variable | '$this')? description?                # VarTag
    /** `@return T` */
    | name=AtReturn typeHint=type description?                                            # ReturnTag
    /** `@throws T` */
    | name=AtThrows typeHint=type description?                                            # ThrowsTag
    /** `@property T $a`, `@property-read` or `@property-write`. The type may be omitted. */
    | name=AtProperty typeHint=type? variable=Variable description?                       # PropertyTag
    /** `@method static T f<U>(U $a = 1)` or `@method f(): T` */
    | name=AtMethod method_ description?                                                  # MethodTag
    /** `@template T of U`, `@template-covariant` or `@template-contravariant` */
    | name=AtTemplate parameter=typeParameter description?                                # TemplateTag
    /** `@extends A<T>` or `@template-extends` */
    | name=AtExtends typeHint=ancestor description?                                       # ExtendsTag
    /** `@implements A<T>` or `@template-implements` */
    | name=AtImplements typeHint=ancestor description?                                    # ImplementsTag
    /** `@use A<T>` or `@template-use` */
    | name=AtUse typeHint=ancestor description?                                           # UseTag
    /** `@mixin T` */
    | name=AtMixin typeHint=type description?                                             # MixinTag
    /** `@phpstan-require-extends T` */
    | name=AtRequireExtends typeHint=type description?                                    # RequireExtendsTag
    /** `@phpstan-require-implements T` */
    | name=AtRequireImplements typeHint=type description?                                 # RequireImplementsTag
    /** `@phpstan-sealed A|B` or `@psalm-inheritors A|B` */
    | name=AtSealed typeHint=type description?                                            # SealedTag
    /** `@phpstan-type A<U> = T`. The type parameters and the `=` are optional. */
    | name=AtType alias=word_ (typeParameters_ | '<' typeParameterList_)?
      '='? typeHint=type description?                                                     # TypeAliasTag
    /** `@phpstan-import-type A from B as C` */
    | name=AtImportType imported=word_ 'from' class=name ('as' alias=word_)? description? # TypeImportTag
    /** `@phpstan-assert !=T $a->b()`, also with `-if-true` or `-if-false`. The subject can be `A::$b` or a constant. */
    | name=AtAssert negation='!'? equality='='? typeHint=type
      (variable=(Variable | '$this') | class=name '::' variable=Variable | constant=name)
      members+=memberAccess* description?                                                 # AssertTag
    /** `@phpstan-self-out T` or `@phpstan-this-out T` */
    | name=AtSelfOut typeHint=type description?                                           # SelfOutTag
    /** `@deprecated` */
    | name=AtDeprecated description?                                                      # DeprecatedTag
    /** Any other tag, such as `@see` or the annotation `@ORM\Column(...)`. Its content is free text. */
    | name=AtOther description?                                                           # OtherTag
    /** A tag with a syntax error. Its content is free text. */
    | name=AtMalformed description?                                                       # MalformedTag
    ;

parameterName_ : byReference=Reference? variadic='...'? variable=Variable ;

ancestor options { type = type; }
    : name                                             # Plain
    | name typeArguments_                              # GenericType
    | name (purity_ | '[' purityList_) typeArguments_? # GenericType
    ;

/** `->b` or `->b()` in an assertion. */
memberAccess : '->' name=word_ (call='(' ')')? ;

method_ : staticKeyword=staticModifier_? (returnType=type signature_ | signature_ (':' returnType=type)?) ;

staticModifier_ options { relabel = StaticKw; } : StaticModifier ;

methodName_ options { relabel = Identifier; } : MethodName ;

signature_
    : method=methodName_ typeParameters_? '(' (parameters+=methodParameter (',' parameters+=methodParameter)* ','?)? ')'
    ;

/** `T &...$a = 1` in a `@method`. */
methodParameter : typeHint=type? parameterName_ ('=' default=value)? ;

/** A parameter's default value. */
value
    /** `A::B | A::C` */
    : operands+=valueOperand ('|' operands+=valueOperand)+ # BitwiseOrValue
    | valueOperand                                         # Single
    ;

valueOperand options { type = value; }
    : literal                                             # Literal
    | classConstant                                       # Constant
    /** A global constant, including `true`, `false` and `null`. */
    | name=word_                                          # GlobalConstant
    /** `[1, 'a' => 2]` or `array(1)` */
    | (keyword=Identifier '(' items_ ')' | '[' items_ ']') # ArrayValue
    /** `new A` or `new A(1)` */
    | 'new' class=name ('(' (arguments+=value (',' arguments+=value)* ','?)? ')')? # NewValue
    ;

items_ : (items+=arrayItem (',' items+=arrayItem)* ','?)? ;

/** `1` or `'a' => 2` in an array. */
arrayItem : key=value '=>' value=value | value=value ;

typeParameters_ : typeParametersOpen_ typeParameterList_ ;

typeParametersOpen_ options { relabel = LAngle; } : TypeParametersOpen ;

typeParameterList_ : typeParameters+=typeParameter (',' typeParameters+=typeParameter)* ','? '>' ;

/** `T of A super B = C`, with the bounds in either order. `as` is a synonym of `of`. */
typeParameter : name=word_ (upperBound_ lowerBound_? | lowerBound_ upperBound_?)? ('=' default=type)? ;

upperBound_ : ('of' | 'as') upperBound=type ;

lowerBound_ : 'super' lowerBound=type ;

// --------------------------------------------------------------------------------------- Types

/** A type. */
type
    /** `A|B` */
    : members+=unionMember ('|' members+=unionMember)+ # UnionType
    | unionMember                                      # Single
    ;

unionMember options { type = type; }
    /** `A&B` */
    : members+=operand ('&' members+=operand)+         # IntersectionType
    | operand                                          # Single
    ;

operand options { type = type; greedy = true; }
    /** `callable(A, B=): C`, `Closure<T>(T): T` or `Closure[pure](): A` */
    : name purity_ typeParameters_? callableSignature_ # CallableType
    /** `A<B, covariant C, *>` or `A[pure]<B>` */
    | name purity_ typeArguments_?                     # GenericType
    | name typeParameters_? callableSignature_         # CallableType
    | name typeArguments_                              # GenericType
    /** `array{a: A, b?: B, ...<K, V>}`, `list{A, B}` or `object{a: A}` */
    | name '{' shapeItems_? '}'                        # ShapeType
    | name                                             # Plain
    | classConstant                                    # Constant
    | literal                                          # Literal
    /** `PHP_URL_*`: all global constants that match the pattern. */
    | pattern=ConstantPattern                          # WildcardConstantType
    /** `$this` */
    | '$this'                                          # ThisType
    /** `(A|B)` */
    | '(' inner=innerType ')'                          # ParenType
    /** `A[]` */
    | element=operand '[' ']'                          # ArrayType
    /** `A['b']` */
    | base=operand '[' offset=type ']'                 # OffsetType
    /** `?A` */
    | '?' inner=operand                                # NullableType
    ;

innerType options { type = type; }
    /** `T is not A ? B : C` or, with a variable for its subject, `$a is A ? B : C`. */
    : subject=type condition_                          # ConditionalType
    | type                                             # Plain
    | variable=Variable condition_                     # ConditionalType
    /** `$a`: the type of that parameter. */
    | variable=Variable                                # VariableType
    ;

condition_ options { greedy = true; }
    : ('is' negation='not'? | comparison=Comparison) target=type '?' then=innerType ':' otherwise=innerType
    ;

argumentType options { type = type; }
    /** `T of A` as a type argument, which declares `T`, as in `class-string-map<T of A, T>`. */
    : name=Identifier upperBound_                      # BoundedType
    | innerType                                        # Plain
    ;

// Psalm's purity arguments. `A[pure]` alone is indistinguishable from an OffsetType, and parses as one.
purity_ : purityOpen_ purityList_ ;

purityOpen_ options { relabel = LBracket; } : PurityOpen ;

purityList_ : purityArguments+=innerType (',' purityArguments+=innerType)* ']' ;

/** The name of a class, a built-in type, a type parameter or an alias. */
name : token=word_ ;

word_ options { relabel = Identifier; }
    : Identifier | 'as' | 'contravariant' | 'covariant' | 'from' | 'invariant' | 'is' | 'new' | 'not'
    | 'of' | 'static' | 'super'
    ;

/** `A::B`, `A::class`, `A::B_*` or `$this::B` */
classConstant : (class=name | '$this') '::' constant=ConstantPattern ;

/** `1`, `-1.5` or `'a'` */
literal : token=(Integer | Float | QuotedString) ;

typeArguments_ : '<' arguments+=typeArgument (',' arguments+=typeArgument)* ','? '>' ;

/** `A`, `covariant A` or `*` between angle brackets. */
typeArgument options { greedy = true; }
    : variance=('covariant' | 'contravariant' | 'invariant')? typeHint=argumentType
    | wildcard='*'
    ;

callableSignature_ options { greedy = true; } : '(' callableParameters_? ')' (':' returnType=operand)? ;

// A separate rule, because a greedy loop would require a parameter after a trailing comma.
callableParameters_ : parameters+=callableParameter (',' parameters+=callableParameter)* ','? ;

/** `A &...$a=` in a callable. Psalm also accepts `A= $a`, `...A`, `$a` and `...`. */
callableParameter
    : typeHint=type byReference=Reference? variadic='...'?
      (variable=Variable optional='='? | optional='=' variable=Variable?)?
    | variadic='...' (typeHint=type byReference=Reference? variable=Variable?)?
    | parameterName_ optional='='?
    ;

shapeItems_ : (items+=shapeItem (',' items+=shapeItem)* (',' rest=shapeRest)? | rest=shapeRest) ','? ;

/** `a?: A`, or `A` without a key. */
shapeItem : key=shapeKey optional='?'? ':' typeHint=type | typeHint=type ;

/** The key before the `:` in a shape. */
shapeKey
    /** A key without quotes. */
    : token=word_   # PlainKey
    | token=(Variable | ConstantPattern) # PlainKey
    | literal       # Literal
    | classConstant # Constant
    ;

/** `...`, `...<V>` or `...<K, V>`, which allows additional items in a shape. */
shapeRest : '...' ('<' (key=argumentType ',' value=argumentType | value=argumentType) '>')? ;

// -------------------------------------------------------------------------------------- Tokens

Ampersand : '&' ;      Arrow : '->' ;         Bang : '!' ;           Colon : ':' ;
Comma : ',' ;          DoubleArrow : '=>' ;   DoubleColon : '::' ;   Ellipsis : '...' ;
Equals : '=' ;         Pipe : '|' ;           Question : '?' ;       Star : '*' ;
LAngle : '<' ;         LBrace : '{' ;         LBracket : '[' ;       LParen : '(' ;
RAngle : '>' ;         RBrace : '}' ;         RBracket : ']' ;       RParen : ')' ;

AsKw : 'as' ;          FromKw : 'from' ;      IsKw : 'is' ;          NotKw : 'not' ;
OfKw : 'of' ;          StaticKw : 'static' ;  SuperKw : 'super' ;    This : '$this' ;
ContravariantKw : 'contravariant' ;           CovariantKw : 'covariant' ;
InvariantKw : 'invariant' ;                   NewKw : 'new' ;
