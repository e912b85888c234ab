//! The warnings of `phront check` that have a fix, each as a rule with the same code.

use phront_php::PhpVersion::{V5_6, V7_4, V8_6};
use phront_semantic::diagnostic::DiagnosticKind;

use super::deprecation_fixes::{create_fix, get_applicability};
use super::older_warnings::{OlderParses, supports_php7};
use crate::rules::prelude::*;

pub const DEPRECATION_RULES: &[Rule] = &[
    define(
        "dollar-brace-interpolation",
        "`${...}` in a string, which PHP 8.2 deprecates",
        &[Example::fixed("echo \"${a} ${b[0]} ${$c}\";", "echo \"{$a} {$b[0]} {${$c}}\";")],
    ),
    define(
        "non-canonical-cast",
        "A cast such as `(integer)`, which PHP 8.5 deprecates",
        &[Example::fixed("$a = (integer) $b;", "$a = (int) $b;")],
    ),
    define(
        "backtick-operator",
        "A command in backticks, which PHP 8.5 deprecates",
        &[Example::fixed("echo `ls \"$path\"`;", "echo shell_exec(\"ls \\\"$path\\\"\");")],
    ),
    define(
        "case-semicolon",
        "A `case` label that ends with `;`, which PHP 8.5 deprecates",
        &[Example::fixed("switch ($a) { case 1; break; }", "switch ($a) { case 1: break; }")],
    ),
    define(
        "http-response-header",
        "`$http_response_header`, which PHP 8.5 deprecates",
        &[Example::fixed_unsafely(
            "print_r($http_response_header);",
            "print_r(http_get_last_response_headers());",
        )],
    ),
    define(
        "optional-before-required",
        "A default value before a required parameter, which PHP 8.0 deprecates",
        &[Example::fixed("function f($a = 1, $b) {}", "function f($a, $b) {}")],
    ),
    define(
        "void-by-reference",
        "A `void` function that returns by reference, which PHP 8.1 deprecates",
        &[Example::fixed("function &f(): void {}", "function f(): void {}")],
    ),
    define(
        "tentative-return-type",
        "A method without the return type of the built-in one, which PHP 8.1 deprecates",
        &[Example::fixed(
            "class A extends ArrayObject {\n    function count() {}\n}",
            "class A extends ArrayObject {\n    #[\\ReturnTypeWillChange]\n    function count() {}\n}",
        )],
    ),
    define(
        "nullable-debug-info",
        "A nullable return type of `__debugInfo`, which PHP 8.6 deprecates",
        &[Example::fixed_unsafely(
            "class A { function __debugInfo(): ?array { return []; } }",
            "class A { function __debugInfo(): array { return []; } }",
        )
        .with_versions(V8_6, V8_6)],
    ),
    define(
        "constructor-returns-value",
        "A constructor or destructor that returns a value, which PHP 8.6 deprecates",
        &[Example::fixed_unsafely(
            "class A { function __construct() { return false; } }",
            "class A { function __construct() { return; } }",
        )
        .with_versions(V8_6, V8_6)],
    ),
    define(
        "final-private-method",
        "`final` on a private method, where it has no effect",
        &[Example::fixed(
            "class A { final private function f() {} }",
            "class A { private function f() {} }",
        )],
    ),
    define(
        "confusable-type",
        "A class name that looks like a built-in type",
        &[Example::fixed_unsafely("function f(integer $a) {}", "function f(int $a) {}")],
    ),
    define(
        "continue-targets-switch",
        "A `continue` that acts as `break`, because it targets a `switch`",
        &[Example::fixed("switch ($a) { case 1: continue; }", "switch ($a) { case 1: break; }")],
    ),
    define(
        "non-compound-import",
        "An import of a global name into the global namespace, which has no effect",
        &[Example::fixed("use Exception;\nnew Exception;", "new Exception;")],
    ),
    define(
        "deprecated-brace-offset",
        "An offset in braces, which PHP 7.4 deprecates",
        &[Example::fixed("echo $a{0};", "echo $a[0];").with_versions(V7_4, V7_4)],
    ),
    define(
        "deprecated-nested-ternary",
        "A chain of ternary operators without parentheses, which PHP 7.4 deprecates",
        &[Example::fixed("echo $a ? 1 : $b ? 2 : 3;", "echo ($a ? 1 : $b) ? 2 : 3;")
            .with_versions(V7_4, V7_4)],
    ),
    define(
        "concatenation-precedence",
        "`.` next to `+`, `-`, `<<` or `>>` without parentheses, which PHP 7.4 deprecates",
        &[
            Example::fixed("echo $a . $b + 1;", "echo ($a . $b) + 1;").with_versions(V7_4, V7_4),
            Example::fixed_unsafely("echo $a . $b + 1;", "echo ($a . $b) + 1;")
                .with_versions(V7_4, V8_6),
        ],
    ),
    define(
        "deprecated-unset-cast",
        "The `(unset)` cast, which PHP 7.2 deprecates",
        &[Example::fixed("$a = (unset) $b;", "$a = null;").with_versions(V7_4, V7_4)],
    ),
    define(
        "php4-constructor",
        "A constructor with the name of its class, which PHP 7.0 deprecates",
        &[Example::fixed_unsafely(
            "class A { function A() {} }",
            "class A { function __construct() {} }",
        )
        .with_versions(V7_4, V7_4)],
    ),
    define(
        "deprecated-reference-to-new",
        "`=& new`, which PHP 5.3 deprecates",
        &[Example::fixed_unsafely("$a = &new A;", "$a = new A;").with_versions(V5_6, V5_6)],
    ),
];

const fn define(code: &'static str, summary: &'static str, examples: &'static [Example]) -> Rule {
    Rule {
        code,
        summary,
        category: Category::Compatibility,
        examples,
        kinds: &[K::SourceFile],
        check: |context, _| report_warnings(context, |code| code == context.rule().code),
        ..Rule::DEFAULT
    }
}

/// Reports the file's compile-time warnings whose code `is_selected` accepts.
pub fn report_warnings(context: &Context<'_>, is_selected: impl Fn(&str) -> bool) -> Option<()> {
    // This runs for each of many rules, and most files have no warning.
    (!context.parse().diagnostics().is_empty() || supports_php7(context)).then_some(())?;
    let own = context.parse().diagnostics().iter().map(|it| (context.parse(), it));
    let older = context.get_or_compute(|| OlderParses::new(context));
    for (parse, diagnostic) in own.chain(older.warnings(context)) {
        if let DiagnosticKind::Warning(warning) = &diagnostic.kind
            && is_selected(diagnostic.code())
        {
            let report = context.report(diagnostic.range, diagnostic.to_string());
            let labels = diagnostic.labels.iter();
            labels
                .fold(report, |report, label| report.with_label(label.range, label.message.clone()))
                .with_fix_as(get_applicability(context, warning), |editor| {
                    create_fix(context, editor, parse, warning, diagnostic)
                });
        }
    }
    Some(())
}
