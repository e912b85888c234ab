//! Every compile-time warning and deprecation, as data.

use smol_str::SmolStr;

use super::SignatureMismatch;
use super::table::diagnostic_table;

diagnostic_table! {
    /// A warning or deprecation that PHP prints while it compiles valid code.
    CompileWarning: Warning;

    // Characters
    IgnoredCharacter(u8) "ignored-character" V5_2 PARSED "the control character {0:#04x} is ignored; from PHP 8.0, it is an error";
    UnterminatedComment "unterminated-comment" V5_3 PARSED "this comment is never closed; from PHP 8.0, that is an error";

    // Expressions
    OctalOverflow(SmolStr) "octal-overflow" V7_1 PARSED "the escape `{0}` is greater than `\\377`, so it wraps around";
    DollarBraceInterpolation "dollar-brace-interpolation" V8_2 COMPILED "`${{...}}` in a string is deprecated; write `{{$name}}` or `{{${{expression}}}}`";
    NonCanonicalCast(&'static str) "non-canonical-cast" V7_4 PARSED "this spelling of the cast is deprecated; write `({0})`";
    DeprecatedUnsetCast "deprecated-unset-cast" V7_2 COMPILED "the `(unset)` cast is deprecated; write `null`";
    BacktickOperator "backtick-operator" V8_5 COMPILED "the backtick operator is deprecated; call `shell_exec()`";
    DeprecatedBraceOffset "deprecated-brace-offset" V7_4 EVALUATED "an offset in braces is deprecated; use square brackets";
    DeprecatedNestedTernary "deprecated-nested-ternary" V7_4 COMPILED "a chain of ternary operators without parentheses is deprecated";
    ConcatenationPrecedence(SmolStr) "concatenation-precedence" V7_4 COMPILED "`.` and `{0}` without parentheses are deprecated; from PHP 8.0, `{0}` binds tighter";
    ArrayAsName "array-as-name" V7_0 COMPILED "this array is converted to the name `Array`";
    NanConversion(&'static str) "nan-conversion" V8_5 COMPILED "an operand that is `NAN` is converted to `{0}`";
    DeprecatedReferenceToNew "deprecated-reference-to-new" V5_2 PARSED "assigning the result of `new` by reference is deprecated; remove the `&`";
    HttpResponseHeader "http-response-header" V8_5 COMPILED "`$http_response_header` is deprecated; call `http_get_last_response_headers()`";
    DeprecatedParent "deprecated-parent" V7_4 COMPILED "`parent` in a class that extends nothing is deprecated";

    // Statements
    ContinueTargetsSwitch "continue-targets-switch" V7_3 COMPILED "this `continue` targets a `switch`, so it is equivalent to `break`";
    CaseSemicolon "case-semicolon" V8_5 COMPILED "ending a `case` or `default` label with `;` or `?>` is deprecated; write `:`";
    ReturnInFinally "return-in-finally" V8_6 COMPILED "`return` in a `finally` block is deprecated";
    NonCompoundImport(SmolStr) "non-compound-import" V5_3 COMPILED "importing `{0}` into the global namespace has no effect";
    UnknownDirective(SmolStr) "unknown-directive" V5_3 COMPILED "the directive `{0}` is not supported";
    IgnoredEncoding "ignored-encoding" V5_4 PARSED "`declare(encoding)` is ignored unless the setting `zend.multibyte` is on";

    // Functions and types
    ImplicitNullable(SmolStr) "implicit-nullable" V8_4 COMPILED "making `{0}` nullable through its default value is deprecated; add `null` to its type";
    OptionalBeforeRequired { optional: SmolStr, required: SmolStr } "optional-before-required" V8_0 COMPILED "declaring the optional parameter `{optional}` before the required `{required}` is deprecated";
    VoidByReference "void-by-reference" V8_1 COMPILED "returning by reference from a `void` function is deprecated";
    ConfusableType { name: SmolStr, builtin: &'static str } "confusable-type" V8_0 COMPILED "`{name}` is a class name here, not a built-in type; write `{builtin}`, or qualify or import the class";
    DeprecatedName { name: SmolStr, kind: &'static str } "deprecated-name" V7_2 COMPILED "`{name}` is deprecated as the name of a {kind}";

    // Inheritance
    SignatureMismatch { child: SmolStr, parent: SmolStr, mismatch: SignatureMismatch } "signature-mismatch" V5_2 COMPILED "`{child}` should be compatible with `{parent}`: {mismatch}";
    TentativeReturnType { child: SmolStr, parent: SmolStr, expected: &'static str } "tentative-return-type" V8_1 COMPILED "`{child}` should have a return type that is compatible with the `{expected}` of `{parent}`, or `#[\\ReturnTypeWillChange]`";

    // Methods
    FinalPrivateMethod(SmolStr) "final-private-method" V8_0 COMPILED "`final` has no effect on the private method `{0}`";
    MagicNotPublic(SmolStr) "magic-not-public" V5_3 COMPILED "the magic method `{0}` must be public";
    MagicStaticMismatch { name: SmolStr, expected: &'static str } "magic-static-mismatch" V5_3 COMPILED "the magic method `{name}` must be {expected}";
    NullableDebugInfo "nullable-debug-info" V8_6 COMPILED "a nullable return type of `__debugInfo` is deprecated; write `array`";
    ConstructorReturnsValue "constructor-returns-value" V8_6 COMPILED "returning a value from a constructor or destructor is deprecated";
    ConstructorIsGenerator "constructor-is-generator" V8_6 COMPILED "`yield` in a constructor or destructor is deprecated";
    Php4Constructor(SmolStr) "php4-constructor" V7_0 COMPILED "a constructor with the name of its class `{0}` is deprecated; rename it to `__construct`";
    RedefinedConstructor "redefined-constructor" V5_2 COMPILED "`__construct` replaces the constructor that has the name of the class";
    AbstractStaticMethod(SmolStr) "abstract-static-method" V5_2 COMPILED "before PHP 7.0, the static method `{0}` should not be abstract";
}
