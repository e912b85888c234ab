//! The table of the syntax that PHP added or removed from 5.2 to 8.6.

use std::fmt;

use crate::PhpVersion;

struct Row {
    since: Option<PhpVersion>,
    removed_in: Option<PhpVersion>,
    name: &'static str,
    example: &'static str,
    other_meaning: Option<&'static str>,
    is_lexical: bool,
}

macro_rules! optional {
    () => {
        None
    };
    ($value:expr) => {
        Some($value)
    };
}

macro_rules! features {
    ($(
        $feature:ident [$($since:ident)? .. $($removed:ident)?] $name:literal $example:literal
        $(else $other:literal)? $(, $lexical:ident)?;
    )*) => {
        /// Syntax that not every version of PHP has. Its `Display` is its [name](Feature::name).
        ///
        /// ```
        /// use phront::{Feature, PhpVersion};
        ///
        /// assert_eq!(Feature::Match.since(), PhpVersion::V8_0);
        /// assert!(!Feature::RealCast.is_in(PhpVersion::V8_0));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Feature {
            $(#[doc = concat!("```php\n", $example, "\n```")] $feature,)*
        }

        impl Feature {
            /// Every feature, in the order of the versions that added or removed them.
            pub const ALL: &[Self] = &[$(Self::$feature),*];
        }

        const ROWS: &[Row] = &[$(Row {
            since: optional!($(PhpVersion::$since)?),
            removed_in: optional!($(PhpVersion::$removed)?),
            name: $name,
            example: $example,
            other_meaning: optional!($($other)?),
            is_lexical: !stringify!($($lexical)?).is_empty(),
        }),*];
    };
}

// Each row: the versions that have the feature, its name, an example and, after `else`, what the
// other versions parse it as, if they do not reject it. `lexical` marks a feature that was removed
// by a change to the lexer, so that it cannot be in a tree with the tokens of a newer version.
features! {
    Namespace [V5_3..] "a namespace" "namespace A;";
    Import [V5_3..] "an import" "use A\\B;";
    QualifiedName [V5_3..] "a name with a backslash" "A\\f();";
    GlobalConstant [V5_3..] "`const` outside a class" "const A = 1;";
    Closure [V5_3..] "a closure" "$f = function () {};";
    Goto [V5_3..] "`goto` or a label" "end:";
    ShortTernary [V5_3..] "the `?:` operator" "$a ?: $b;";
    LateStaticBinding [V5_3..] "`static` as a class" "class A { function f() { static::g(); } }";
    VariableClass [V5_3..] "a variable before `::`" "$a::f();";
    Nowdoc [V5_3..] "a nowdoc" "$a = <<<'A'\nA;";
    QuotedHeredocLabel [V5_3..] "a heredoc label in quotes" "$a = <<<\"A\"\nA;";
    HeredocInConstant [V5_3..] "a heredoc in a constant expression" "static $a = <<<A\nA;";
    KeywordAfterArrowAndSpace [V5_3..] "a space between `->` and a keyword" "$a-> list;";
    MagicDir [V5_3..] "`__DIR__`" "echo __DIR__;" else "a constant";
    MagicNamespace [V5_3..] "`__NAMESPACE__`" "echo __NAMESPACE__;" else "a constant";
    GotoAsName [..V5_3] "`goto` as a name" "function goto() {}", lexical;
    NamespaceAsName [..V5_3] "`namespace` as a name" "class Namespace {}", lexical;
    MagicDirAsName [..V5_3] "`__DIR__` as a name" "function __dir__() {}", lexical;
    MagicNamespaceAsName [..V5_3] "`__NAMESPACE__` as a name" "function __namespace__() {}", lexical;

    Trait [V5_4..] "a trait" "trait A {}";
    ShortArray [V5_4..] "an array in `[]`" "$a = [1];";
    IndexOnCall [V5_4..] "indexing the result of a call" "f()[0];";
    AccessOnNew [V5_4..] "`->` or `[]` after `(new A)`" "(new A)->f();";
    BracedStaticMethod [V5_4..] "a static method's name in braces" "A::{'f'}();";
    StaticClosure [V5_4..] "a static closure" "$f = static function () {};";
    BinaryLiteral [V5_4..] "a binary number" "$a = 0b1;";
    CallableType [V5_4..] "the type `callable`" "function f(callable $a) {}" else "a class";
    MagicTrait [V5_4..] "`__TRAIT__`" "echo __TRAIT__;" else "a constant";
    CallTimeReference [..V5_4] "`&` before an argument" "f(&$a);";
    ComputedJump [..V5_4] "`break` or `continue` by anything but a positive integer" "while (1) break $a;";
    TraitAsName [..V5_4] "`trait` as a name" "class Trait {}", lexical;
    InsteadofAsName [..V5_4] "`insteadof` as a name" "function insteadof() {}", lexical;
    CallableAsName [..V5_4] "`callable` as a name" "interface Callable {}", lexical;
    MagicTraitAsName [..V5_4] "`__TRAIT__` as a name" "function __trait__() {}", lexical;

    Generator [V5_5..] "`yield`" "function f() { yield 1; }";
    Finally [V5_5..] "`finally`" "try {} finally {}";
    ListInForeach [V5_5..] "`list` in `foreach`" "foreach ($a as list($b)) {}";
    ForeachReferenceToValue [V5_5..] "`foreach` by reference over a temporary value" "foreach (array(1) as &$a) {}";
    EmptyOfExpression [V5_5..] "`empty` of anything but a variable" "empty(f());";
    IndexOnLiteral [V5_5..] "indexing a literal" "echo 'ab'[0];";
    ClassName [V5_5..] "`::class`" "echo A::class;";
    YieldAsName [..V5_5] "`yield` as a name" "function yield() {}", lexical;
    FinallyAsName [..V5_5] "`finally` as a name" "function finally() {}", lexical;

    OperatorInConstant [V5_6..] "an operator in a constant expression" "static $a = 1 + 2;";
    ArrayConstant [V5_6..] "an array as a constant" "class A { const B = array(); }";
    IndexOnConstant [V5_6..] "indexing a constant" "echo A[0];";
    VariadicParameter [V5_6..] "a variadic parameter" "function f(...$a) {}";
    SpreadArgument [V5_6..] "`...` before an argument" "f(...$a);";
    Power [V5_6..] "the `**` operator" "$a ** 2;";
    FunctionOrConstantImport [V5_6..] "`use function` or `use const`" "use function A\\f;";

    ReturnType [V7_0..] "a return type" "function f(): A {}";
    ScalarType [V7_0..] "a scalar type" "function f(int $a) {}" else "a class";
    StrictTypes [V7_0..] "`strict_types`" "declare(strict_types=1);" else "an unknown directive";
    Coalesce [V7_0..] "the `??` operator" "$a ?? $b;";
    Spaceship [V7_0..] "the `<=>` operator" "$a <=> $b;";
    AnonymousClass [V7_0..] "an anonymous class" "new class {};";
    GroupImport [V7_0..] "a group of imports" "use A\\{B, C};";
    YieldFrom [V7_0..] "`yield from`" "function f() { yield from $a; }";
    YieldAsOperand [V7_0..] "`yield` as an operand without parentheses" "function f() { $a = yield 1; }";
    GeneratorReturn [V7_0..] "returning a value from a generator" "function f() { yield 1; return 2; }";
    KeywordAsMember [V7_0..] "a keyword as a method's or constant's name" "class A { function list() {} }";
    CallOnExpression [V7_0..] "calling the result of an expression" "f()();";
    AccessOnExpression [V7_0..] "`->` or `[]` after any expression" "(clone $a)->f();";
    StaticAccessOnExpression [V7_0..] "`::` after any expression" "$a->b::f();";
    VariableFromExpression [V7_0..] "a variable that starts with an expression" "isset(A::B[0]);";
    UnicodeEscape [V7_0..] "the escape `\\u{...}`" "echo \"\\u{e9}\";" else "text";
    ReferenceToNew [..V7_0] "assigning `new` by reference" "$a = &new A;";
    ComputedGlobal [..V7_0] "`global` with a computed name outside braces" "global $$a->b;";
    EmptyList [..V7_0] "a `list` without a variable" "list() = $a;";
    ScriptTag [..V7_0] "`<script language=\"php\">`" "?><script language=\"php\"> f(); </script>" else "text";
    AspTag [..V7_0] "an ASP tag" "?><% f(); %>" else "text";

    NullableType [V7_1..] "a nullable type" "function f(?A $a) {}";
    VoidType [V7_1..] "the type `void`" "function f(): void {}" else "a class";
    IterableType [V7_1..] "the type `iterable`" "function f(iterable $a) {}" else "a class";
    ConstantVisibility [V7_1..] "a constant's visibility" "class A { private const B = 1; }";
    ShortList [V7_1..] "destructuring with `[]`" "[$a] = $b;";
    KeyedList [V7_1..] "destructuring by key" "list('a' => $a) = $b;";
    MultiCatch [V7_1..] "catching several types at once" "try {} catch (A | B $e) {}";
    NegativeOffsetInString [V7_1..] "a negative offset inside a string" "echo \"$a[-1]\";";

    ObjectType [V7_2..] "the type `object`" "function f(object $a) {}" else "a class";
    TrailingCommaInImports [V7_2..] "a comma after the last import of a group" "use A\\{B, C,};";

    TrailingCommaInArguments [V7_3..] "a comma after the last argument" "f($a,);";
    FlexibleHeredoc [V7_3..] "a heredoc's closing label that is indented or followed by code" "$a = <<<A\n  A;";
    ReferenceInList [V7_3..] "destructuring by reference" "list(&$a) = $b;";
    InstanceofOnLiteral [V7_3..] "a literal before `instanceof`" "1 instanceof A;";

    ArrowFunction [V7_4..] "an arrow function" "$f = fn($a) => $a;";
    PropertyType [V7_4..] "a property's type" "class A { public B $c; }";
    CoalesceAssignment [V7_4..] "the `??=` operator" "$a ??= $b;";
    SpreadInArray [V7_4..] "`...` in an array" "$a = [...$b];";
    NumericSeparator [V7_4..] "`_` in a number" "$a = 1_000;";
    ParentClassInConstant [V7_4..] "`parent::class` in a constant expression" "class A extends B { const C = parent::class; }";
    OpenTagAtEnd [V7_4..] "`<?php` at the very end of a file" "?><?php";
    FnAsName [..V7_4] "`fn` as a name" "function fn() {}", lexical;

    Attribute [V8_0..] "an attribute" "#[A] function f() {\n}";
    NamedArgument [V8_0..] "a named argument" "f(a: 1);";
    Match [V8_0..] "`match`" "match ($a) { 1 => 2 };";
    Nullsafe [V8_0..] "the `?->` operator" "$a?->b;";
    UnionType [V8_0..] "a union type" "function f(A|B $a) {}";
    MixedType [V8_0..] "the type `mixed`" "function f(mixed $a) {}" else "a class";
    StaticType [V8_0..] "the type `static`" "class A { function f(): static {} }";
    PromotedProperty [V8_0..] "a promoted property" "class A { function __construct(public $a) {} }";
    ThrowExpression [V8_0..] "`throw` as an operand" "$a or throw $b;";
    CatchWithoutVariable [V8_0..] "`catch` without a variable" "try {} catch (A) {}";
    TrailingCommaInParameters [V8_0..] "a comma after the last parameter" "function f($a,) {}";
    TrailingCommaInCaptures [V8_0..] "a comma after a closure's last captured variable" "$f = function () use ($a,) {};";
    ClassNameOfObject [V8_0..] "`::class` on an object" "echo $a::class;";
    ClassFromExpression [V8_0..] "an expression as the class of `new` or `instanceof`" "new (f());";
    AccessOnInterpolation [V8_0..] "`[]`, `->`, `::` or a call after an interpolated string" "echo \"$a\"[0];";
    AccessOnMagicConstant [V8_0..] "`[]` or `->` after a magic constant" "echo __FILE__[0];";
    AccessOnConstant [V8_0..] "`->` or `::` after a constant" "A::B->f();";
    KeywordInNamespace [V8_0..] "a keyword in a namespaced name" "new A\\List;";
    AbstractPrivateInTrait [V8_0..] "an abstract private method in a trait" "trait A { abstract private function f(); }";
    BraceOffset [..V8_0] "an offset in braces" "echo $a{0};";
    RealCast [..V8_0] "the `(real)` cast" "(real) $a;";
    UnsetCast [..V8_0] "the `(unset)` cast" "(unset) $a;";
    NestedTernary [..V8_0] "a chain of ternaries without parentheses" "$a ? 1 : $b ? 2 : 3;";
    SpaceInName [V5_3..V8_0] "a space or comment inside a name" "new A \\ B;", lexical;
    HashBracketComment [..V8_0] "a comment that starts with `#[`" "#[to do\nf();", lexical;
    MatchAsName [..V8_0] "`match` as a name" "function match() {}", lexical;

    Enum [V8_1..] "an enum" "enum A {}";
    ReadonlyProperty [V8_1..] "a readonly property" "class A { public readonly B $c; }";
    FirstClassCallable [V8_1..] "a closure made with `(...)`" "f(...);";
    NewInInitializer [V8_1..] "`new` in a constant expression" "function f($a = new A) {}";
    IntersectionType [V8_1..] "an intersection type" "function f(A&B $a) {}";
    NeverType [V8_1..] "the type `never`" "function f(): never {}" else "a class";
    FinalConstant [V8_1..] "a final constant" "class A { final const B = 1; }";
    ExplicitOctal [V8_1..] "the `0o` prefix" "$a = 0o7;";
    NamedAfterSpread [V8_1..] "a named argument after `...`" "f(...$a, b: 1);";
    SpreadOfStringKeys [V8_1..] "unpacking an array with string keys" "$a = [...['b' => 1]];";
    ReadonlyAsName [..V8_1] "`readonly` as the name of a class or constant" "class Readonly {}", lexical;

    ReadonlyClass [V8_2..] "a readonly class" "readonly class A {}";
    DnfType [V8_2..] "an intersection inside a union" "function f((A&B)|C $a) {}";
    StandaloneNullOrFalse [V8_2..] "`null` or `false` as a type of its own" "function f(): false {}";
    TrueType [V8_2..] "the type `true`" "function f(): true {}";
    TraitConstant [V8_2..] "a constant in a trait" "trait A { const B = 1; }";
    PropertyInConstant [V8_2..] "reading a property in a constant expression" "const A = B::C->value;";
    NeverArrowFunction [V8_2..] "an arrow function that never returns" "$f = fn(): never => exit;";
    NullDefaultOfIntersection [V8_2..] "`null` as the default of an intersection type" "function f(A&B $a = null) {}";
    DeferredCaseValue [V8_2..] "a case's value that is not known at compile time" "enum A: int { case B = C; }";
    KeywordAfterArrowAndComment [V8_2..] "a comment between `->` and a keyword" "$a->/**/list;";

    ConstantType [V8_3..] "a constant's type" "class A { const int B = 1; }";
    DynamicClassConstant [V8_3..] "a class constant's name in braces" "echo A::{$b};";
    ReadonlyAnonymousClass [V8_3..] "a readonly anonymous class" "new readonly class {};";
    DynamicStaticInitializer [V8_3..] "a static variable whose first value is not constant" "static $a = f();";
    FinalTraitAlias [V8_3..] "`as final` for a trait's method" "class A { use B { f as final; } }";
    CommentInYieldFrom [V8_3..] "a comment inside `yield from`" "function f() { yield /**/ from $a; }";

    PropertyHook [V8_4..] "a property hook" "class A { public $b { get => 1; } }";
    SetVisibility [V8_4..] "a separate visibility for writing" "class A { private(set) B $c; }";
    FinalProperty [V8_4..] "a final property" "class A { final public $b; }";
    NewWithoutParentheses [V8_4..] "using the result of `new` without parentheses" "new A()->f();";
    ExitAsFunction [V8_4..] "`exit` with a function's arguments" "exit(status: 1);";
    MagicProperty [V8_4..] "`__PROPERTY__`" "echo __PROPERTY__;" else "a constant";
    MagicPropertyAsName [..V8_4] "`__PROPERTY__` as a name" "function __property__() {}", lexical;

    Pipe [V8_5..] "the `|>` operator" "$a |> $f;";
    VoidCast [V8_5..] "the `(void)` cast" "(void) f();";
    CloneAsFunction [V8_5..] "`clone` with a function's arguments" "clone($a, ['b' => 1]);";
    ClosureInConstant [V8_5..] "a closure in a constant expression" "const A = static function () {};";
    CallableInConstant [V8_5..] "`(...)` in a constant expression" "const A = f(...);";
    CastInConstant [V8_5..] "a cast in a constant expression" "const A = (int) B;";
    AttributeOnConstant [V8_5..] "an attribute on a constant outside a class" "#[A] const B = [\n];";
    FinalPromotion [V8_5..] "a final promoted property" "class A { function __construct(final public $a) {} }";
    StaticSetVisibility [V8_5..] "a static property's separate visibility for writing" "class A { private(set) static B $c; }";

    PartialApplication [V8_6..] "partial application" "f(1, ?);";
    ReadonlyDefault [V8_6..] "a readonly property's default value" "class A { public readonly int $b = 1; }";
    WriteToConstantObject [V8_6..] "writing to a property of a constant" "A->b = 1;";
}

impl Feature {
    const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// The feature that made `name`, in any case, a built-in type instead of a class.
    pub(crate) fn from_type_name(name: &[u8]) -> Option<Self> {
        const TYPES: [(&str, Feature); 9] = [
            ("int", Feature::ScalarType),
            ("float", Feature::ScalarType),
            ("string", Feature::ScalarType),
            ("bool", Feature::ScalarType),
            ("void", Feature::VoidType),
            ("iterable", Feature::IterableType),
            ("object", Feature::ObjectType),
            ("mixed", Feature::MixedType),
            ("never", Feature::NeverType),
        ];
        TYPES.iter().find(|(word, _)| name.eq_ignore_ascii_case(word.as_bytes())).map(|row| row.1)
    }

    /// The first version that has it, or [`PhpVersion::OLDEST`] if it predates that version.
    pub const fn since(self) -> PhpVersion {
        match self.row().since {
            Some(version) => version,
            None => PhpVersion::OLDEST,
        }
    }

    /// The version that removed it, if one did.
    pub const fn removed_in(self) -> Option<PhpVersion> {
        self.row().removed_in
    }

    /// The first version whose own tokens and grammar predicates cannot produce it, if any.
    pub(super) const fn unparsable_since(self) -> Option<PhpVersion> {
        match self {
            // Until then it is a compile error.
            Self::BraceOffset => Some(PhpVersion::V8_4),
            _ if self.row().is_lexical => self.removed_in(),
            _ => None,
        }
    }

    /// Whether `version` has it.
    #[inline]
    pub fn is_in(self, version: PhpVersion) -> bool {
        self.since() <= version && self.removed_in().is_none_or(|removed| version < removed)
    }

    /// Its name, as the subject of a message: "an arrow function".
    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// Code that uses it, to follow `<?php `.
    pub const fn example(self) -> &'static str {
        self.row().example
    }

    /// What the versions without it parse it as, if they do not reject it: `mixed` is "a class"
    /// before PHP 8.0. Such a feature never gets a diagnostic.
    pub const fn other_meaning(self) -> Option<&'static str> {
        self.row().other_meaning
    }
}

impl fmt::Display for Feature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
