//! Every compile-time error, as data.

use smol_str::SmolStr;

use super::SignatureMismatch;
use super::table::diagnostic_table;

diagnostic_table! {
    /// An error for which PHP rejects code that Phront's grammar accepts.
    CompileError: Error;

    // Expressions
    ChainedComparison "chained-comparison" V5_2 PARSED "comparisons cannot be chained without parentheses";
    NeedsParentheses "needs-parentheses" V5_2 PARSED "this expression must be in parentheses to be dereferenced or called";
    BareArrowFunctionInPipe "arrow-function-in-pipe" V8_5 COMPILED "an arrow function after `|>` needs parentheses";
    CommentAfterReadonly "comment-after-readonly" V8_1 PARSED "in PHP 8.1, `readonly` is a function's name only if no comment comes before its `(`";
    StaticAsValue "static-as-value" V5_2 PARSED "`static` is neither a constant nor a function";
    VoidCondition "void-condition" V8_5 PARSED "the last condition of a loop is used, so it cannot be cast to `void`";
    ExpectedVariable "expected-variable" V5_2 PARSED "expected a variable, an array element or a property";
    IssetOfExpression "isset-of-expression" V5_2 COMPILED "`isset` takes a variable; compare any other value with `null`";
    InvalidClassOperand "invalid-class-operand" V7_0 EVALUATED "this value is not a valid class name";
    InvalidMethodName "invalid-method-name" V5_6 COMPILED "this value is not a string, so it cannot name a method";
    NoClassScope(SmolStr) "no-class-scope" V7_0 COMPILED "`{0}` is used outside a class";
    NoParentClass "no-parent-class" V8_0 COMPILED "`parent` is used in a class that extends nothing";

    // Writes and references
    WriteToCall "write-to-call" V5_2 COMPILED "the result of a call cannot be written to";
    WriteToTemporary "write-to-temporary" V5_2 COMPILED "this is a temporary value, so its elements and properties cannot be written to";
    WriteToBuiltinResult(SmolStr) "write-to-builtin-result" V7_0 COMPILED "PHP compiles this call of `{0}` to an opcode, whose result cannot be written to or referenced";
    WriteToNullsafe "write-to-nullsafe" V8_0 COMPILED "a chain with `?->` cannot be written to or referenced";
    WriteToThis "write-to-this" V5_2 COMPILED "`$this` cannot be assigned or unset";
    WriteToGlobals "write-to-globals" V8_1 COMPILED "`$GLOBALS` can only be changed through a key, as in `$GLOBALS['a']`";
    AppendRead "append-read" V5_2 EVALUATED "`[]` appends to an array; it cannot be read or unset";
    ReferenceToValue "reference-to-value" V5_2 COMPILED "a reference is needed here, and this is not a variable";
    InvalidForeachKey "invalid-foreach-key" V5_2 COMPILED "the key of a `foreach` cannot be a reference or be destructured";

    // Arrays and destructuring
    EmptyArrayItem "empty-array-item" V5_2 EVALUATED "an item is missing before this comma";
    ArrayAsKey "array-as-key" V7_0 EVALUATED "an array cannot be a key";
    SpreadOfScalar "spread-of-scalar" V7_4 EVALUATED "this value cannot be unpacked";
    ListAsValue "list-as-value" V5_2 PARSED "`list()` can only be assigned to";
    EmptyPattern "empty-pattern" V7_0 COMPILED "this destructuring assigns nothing";
    MixedPatternSyntax "mixed-pattern-syntax" V5_2 COMPILED "nested destructuring must use the same syntax throughout, `[]` or `list()`";
    MixedPatternKeys "mixed-pattern-keys" V7_1 COMPILED "in destructuring, either every item has a key or none has";
    SpreadInPattern "spread-in-pattern" V7_4 COMPILED "`...` cannot be used in destructuring";
    UnwritableItem "unwritable-item" V5_2 COMPILED "this item cannot be assigned to";

    // Arguments
    PositionalAfterSpread "positional-after-spread" V5_6 SURVIVES "a positional argument cannot follow an unpacked one";
    UnnamedAfterNamed "unnamed-after-named" V8_0 SURVIVES "an argument without a name cannot follow a named one";
    MisplacedEllipsis "misplaced-ellipsis" V8_6 SURVIVES "the `...` placeholder must be the last argument";
    SpreadInPartial "spread-in-partial" V8_6 SURVIVES "a call with placeholders cannot unpack arguments";
    ClosureOfNonCall "closure-of-non-call" V8_1 SURVIVES "only a call of a function or method can be made into a closure";
    ClosureOfNullsafe "closure-of-nullsafe" V8_1 COMPILED "a chain with `?->` cannot be made into a closure";

    // Constant expressions
    NotConstant "not-constant" V5_2 CONSTANT "this cannot be part of a constant expression";
    StaticInConstant "static-in-constant" V5_3 CONSTANT "`static` is not known in a constant expression";
    DynamicNameInConstant "dynamic-name-in-constant" V5_2 CONSTANT "in a constant expression, this name must be a literal";
    ObjectInConstant "object-in-constant" V5_2 CONSTANT "the value of a property, class constant or enum case cannot create an object";
    BoundClosureInConstant "bound-closure-in-constant" V5_2 CONSTANT "a closure in a constant expression must be `static` and have no `use`";

    // Jumps
    JumpOutsideLoop(SmolStr) "jump-outside-loop" V7_0 COMPILED "`{0}` is not inside a loop or `switch`";
    JumpTooFar(u32) "jump-too-far" V7_0 COMPILED "the level exceeds the nesting depth of loops and `switch` statements, which is {0}";
    JumpAcrossFinally "jump-across-finally" V5_5 COMPILED "this jump enters or leaves a `finally` block";
    JumpIntoLoop "jump-into-loop" V5_3 COMPILED "`goto` cannot enter a loop or `switch`";
    UnknownLabel(SmolStr) "unknown-label" V5_3 COMPILED "there is no label `{0}` in this scope";
    DuplicateLabel(SmolStr) "duplicate-label" V5_3 COMPILED "the label `{0}` is defined twice";
    DuplicateDefault "duplicate-default" V7_0 COMPILED "there can be only one `default`";
    TryWithoutHandler "try-without-handler" V5_2 COMPILED "`try` needs a `catch` or a `finally`";

    // Functions
    DuplicateFunction(SmolStr) "duplicate-function" V5_2 COMPILED "the function `{0}` is declared twice";
    RedeclaredBuiltinFunction(SmolStr) "redeclared-builtin-function" V5_2 COMPILED "the built-in function `{0}` cannot be redeclared";
    ReservedFunction(SmolStr) "reserved-function" V8_0 COMPILED "from PHP 8.0, a function cannot be called `{0}`";
    DuplicateParameter(SmolStr) "duplicate-parameter" V7_0 COMPILED "there are two parameters called `{0}`";
    DuplicateCapture(SmolStr) "duplicate-capture" V7_1 COMPILED "`{0}` is already a parameter or captured";
    DuplicateStatic(SmolStr) "duplicate-static" V8_3 COMPILED "the static variable `{0}` is declared twice";
    ReservedVariable(SmolStr) "reserved-variable" V5_2 COMPILED "`{0}` is a predefined variable and cannot be declared here";
    VariadicNotLast "variadic-not-last" V5_6 COMPILED "a variadic parameter must be the last";
    VariadicDefault "variadic-default" V5_6 COMPILED "a variadic parameter cannot have a default value";
    ReturnFromVoid "return-from-void" V7_1 COMPILED "a `void` function cannot return a value, not even `null`";
    ReturnFromNever "return-from-never" V8_1 COMPILED "a `never` function cannot return";
    ReturnWithoutValue "return-without-value" V7_1 COMPILED "this function has a return type, so `return` needs a value";
    YieldOutsideFunction "yield-outside-function" V5_5 COMPILED "`yield` is used outside a function";
    YieldFromByReference "yield-from-by-reference" V7_0 COMPILED "a generator that yields references cannot use `yield from`";
    GeneratorType "generator-type" V7_0 COMPILED "this function is a generator, and its return type does not accept `Generator`";

    // Types
    MisplacedType(SmolStr) "misplaced-type" V7_0 COMPILED "`{0}` cannot be the type of this declaration";
    StaticParameterType "static-parameter-type" V5_2 PARSED "`static` cannot be the type of a parameter or property";
    QualifiedBuiltInType(SmolStr) "qualified-built-in-type" V7_0 COMPILED "the built-in type `{0}` cannot have a namespace";
    TypeMustStandAlone(SmolStr) "type-must-stand-alone" V7_1 COMPILED "`{0}` cannot be nullable or part of a union";
    RedundantType(SmolStr) "redundant-type" V7_1 COMPILED "`{0}` overlaps with another member of the same type";
    TrueAndFalse "true-and-false" V8_2 COMPILED "write `bool` for `true` and `false` together";
    NonClassInIntersection(SmolStr) "non-class-in-intersection" V8_1 COMPILED "`{0}` is not a named class or interface, so it cannot be in an intersection type";
    DefaultOfWrongType "default-of-wrong-type" V5_2 COMPILED "this value does not have the declared type";

    // Modifiers
    DuplicateModifier(SmolStr) "duplicate-modifier" V5_3 PARSED "`{0}` is specified twice";
    ConflictingModifier(SmolStr) "conflicting-modifier" V5_2 COMPILED "`{0}` conflicts with another modifier";
    MisplacedModifier(SmolStr) "misplaced-modifier" V5_2 COMPILED "`{0}` is not allowed on this declaration";

    // Classes
    ReservedClassName(SmolStr) "reserved-class-name" V5_2 COMPILED "`{0}` is reserved and cannot name a class here";
    NestedClass(SmolStr) "nested-class" V5_2 COMPILED "the class `{0}` cannot be declared inside another class";
    DuplicateMember(SmolStr) "duplicate-member" V5_2 COMPILED "`{0}` is declared twice in this class";
    AbstractInConcreteClass "abstract-in-concrete-class" V5_2 COMPILED "only an abstract class or a trait can have abstract members";
    UnexpectedBody(SmolStr) "unexpected-body" V5_2 COMPILED "`{0}` is abstract or in an interface, so it cannot have a body";
    MissingBody(SmolStr) "missing-body" V5_2 COMPILED "`{0}` is not abstract, so it must have a body";
    ConstantNamedClass "constant-named-class" V7_0 COMPILED "a constant cannot be called `class`, since `::class` returns the class's name";
    TraitInInterface "trait-in-interface" V5_4 COMPILED "an interface cannot use traits";
    CaseOutsideEnum "case-outside-enum" V5_2 COMPILED "only an enum can have cases";
    InvalidBackingType "invalid-backing-type" V8_1 COMPILED "an enum can only be backed by `int` or `string`";
    CaseWithoutValue "case-without-value" V8_1 COMPILED "each case of a backed enum needs a value";
    CaseWithValue "case-with-value" V8_1 COMPILED "a case can have a value only if its enum has a backing type";
    DuplicateCaseValue "duplicate-case-value" V8_1 COMPILED "two cases have this value";

    // Magic methods
    MagicArity(u8) "magic-arity" V5_2 COMPILED "the number of parameters of this magic method or function must be {0}";
    MagicByReference(SmolStr) "magic-by-reference" V5_2 COMPILED "the magic method `{0}` cannot have a by-reference parameter";
    MagicIsStatic(SmolStr) "magic-is-static" V5_2 COMPILED "the magic method `{0}` cannot be static";
    MagicIsNotStatic(SmolStr) "magic-is-not-static" V8_0 COMPILED "the magic method `{0}` must be static";
    MagicHasReturnType(SmolStr) "magic-has-return-type" V7_0 COMPILED "the magic method `{0}` cannot have a return type";
    MagicType(&'static str) "magic-type" V8_0 COMPILED "in this magic method, the type must be `{0}` or be omitted";

    // Properties and hooks
    PropertyInEnum "property-in-enum" V8_1 COMPILED "an enum cannot have properties";
    PropertyWithoutHooks "property-without-hooks" V5_2 COMPILED "a property without hooks cannot be abstract or in an interface";
    PropertyNeedsType "property-needs-type" V8_1 COMPILED "a property that is readonly or has a `set` visibility needs a type";
    MisplacedPromotion "misplaced-promotion" V8_0 COMPILED "only a constructor with a body can promote a parameter to a property";
    VariadicPromotion "variadic-promotion" V8_0 COMPILED "a variadic parameter cannot be promoted to a property";
    UnhookableProperty "unhookable-property" V8_4 COMPILED "a static or readonly property cannot have hooks";
    EmptyHookList "empty-hook-list" V8_4 COMPILED "these braces need a `get` or `set` hook";
    UnknownHook(SmolStr) "unknown-hook" V8_4 COMPILED "`{0}` is not a hook; the hooks are `get` and `set`";
    DuplicateHook(SmolStr) "duplicate-hook" V8_4 COMPILED "the hook `{0}` is declared twice";
    HookParameters "hook-parameters" V8_4 COMPILED "`get` takes no parameter list, and `set` one plain parameter without a default";
    HookParameterType "hook-parameter-type" V8_4 COMPILED "this parameter must have the property's type or a wider one, and none if that has none";
    NoAbstractHook "no-abstract-hook" V8_4 COMPILED "an abstract property needs a hook without a body";
    VirtualDefault "virtual-default" V8_4 COMPILED "no hook uses this property's own value, so it cannot have a default";
    VirtualSetVisibility "virtual-set-visibility" V8_4 COMPILED "a virtual property needs both hooks to have a `set` visibility";
    ReferenceBypassesHook "reference-bypasses-hook" V8_4 COMPILED "`get` cannot return a reference to a stored value that has a `set` hook";
    ForeignParentHook "foreign-parent-hook" V8_4 COMPILED "a parent's hook can only be called from the same hook of the same property";

    // Inheritance
    InvalidParent { child: SmolStr, kind: &'static str, parent: SmolStr } "invalid-parent" V5_2 COMPILED "`{child}` cannot extend the {kind} `{parent}`";
    RedeclaredClass { class: SmolStr } "redeclared-class" V5_2 COMPILED "the class name `{class}` is already in use";
    FinalOverride { child: SmolStr, parent: SmolStr } "final-override" V5_2 COMPILED "`{child}` cannot override the final `{parent}`";
    AbstractOverride { child: SmolStr, parent: SmolStr } "abstract-override" V5_2 COMPILED "`{child}` cannot be abstract, because it overrides `{parent}`";
    StaticMismatch { child: SmolStr, parent: SmolStr } "static-mismatch" V5_2 COMPILED "either both or neither of `{child}` and `{parent}` must be static";
    ReadonlyMismatch { child: SmolStr, parent: SmolStr } "readonly-mismatch" V8_1 COMPILED "either both or neither of `{child}` and `{parent}` must be readonly";
    ReducedVisibility { child: SmolStr, parent: SmolStr } "reduced-visibility" V5_2 COMPILED "`{child}` must be at least as visible as `{parent}`";
    ReducedSetVisibility { child: SmolStr, parent: SmolStr } "reduced-set-visibility" V8_4 COMPILED "the `set` visibility of `{child}` must be at least that of `{parent}`";
    IncompatibleSignature { child: SmolStr, parent: SmolStr, mismatch: SignatureMismatch } "incompatible-signature" V5_2 COMPILED "`{child}` must be compatible with `{parent}`: {mismatch}";
    IncompatibleType { child: SmolStr, requirement: &'static str, parent: SmolStr } "incompatible-type" V7_4 COMPILED "the type of `{child}` must be {requirement} of `{parent}`";
    UnimplementedMembers { class: SmolStr, members: SmolStr } "unimplemented-members" V5_2 COMPILED "`{class}` must be abstract or implement {members}";
    UnmatchedOverride { member: SmolStr } "unmatched-override" V8_3 COMPILED "`{member}` has `#[Override]`, but overrides no member of a parent";

    // Attributes
    AttributeTarget(SmolStr) "attribute-target" V8_0 COMPILED "`#[{0}]` cannot be applied to this declaration";
    RepeatedAttribute(SmolStr) "repeated-attribute" V8_0 COMPILED "`#[{0}]` can be applied only once";
    DuplicateArgument(SmolStr) "duplicate-argument" V8_0 COMPILED "the argument `{0}` is specified twice";
    InvalidAttributeFlags "invalid-attribute-flags" V8_0 COMPILED "this is not a combination of the flags of `Attribute`";
    AttributeOnSeveralConstants "attribute-on-several-constants" V8_5 COMPILED "a `const` statement with attributes can declare only one constant";
    NothingToOverride "nothing-to-override" V8_3 COMPILED "there is nothing to override, since the class has no parent, interface or trait";
    NothingToDiscard "nothing-to-discard" V8_5 COMPILED "`#[NoDiscard]` needs a function that returns a value";

    // Namespaces, imports and directives
    NotAtTopLevel(SmolStr) "not-at-top-level" V5_2 PARSED "`{0}` is allowed only at the top level of a file or namespace";
    NotFirstStatement(SmolStr) "not-first-statement" V5_3 COMPILED "nothing but `declare` can come before `{0}`";
    ByteOrderMarkFirst(SmolStr) "byte-order-mark" V5_3 COMPILED "the file starts with a byte order mark, which is output and so cannot come before `{0}`";
    MixedNamespaceSyntax "mixed-namespace-syntax" V5_3 COMPILED "either every namespace of a file has braces or none has";
    NestedNamespace "nested-namespace" V5_3 COMPILED "a namespace cannot be declared inside another";
    CodeOutsideNamespace "code-outside-namespace" V5_3 COMPILED "where namespaces have braces, all code must be inside them";
    ReservedNamespace(SmolStr) "reserved-namespace" V5_3 COMPILED "a namespace cannot be called `{0}`";
    ReservedConstant(SmolStr) "reserved-constant" V5_3 COMPILED "`{0}` is a predefined constant and cannot be declared";
    NameInUse(SmolStr) "name-in-use" V5_3 COMPILED "the name `{0}` is already in use here";
    RepeatedImportKind "repeated-import-kind" V7_0 PARSED "the whole group already has `function` or `const`";
    DirectiveNotLiteral "directive-not-literal" V7_0 COMPILED "the value of a directive must be a number or string literal";
    InvalidStrictTypes "invalid-strict-types" V7_0 COMPILED "`strict_types` must be 0 or 1";
    StrictTypesWithBody "strict-types-with-body" V7_0 COMPILED "`strict_types` applies to the whole file, so it cannot have a body";
}
