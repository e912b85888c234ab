//! The fix loop, and fixes in unusual positions.

use phront_edit::edit::TextEdit;
use phront_linter::Applicability::{Safe, Unsafe};
use phront_linter::{FixError, Linter, Rule, RuleSet, builtin_rules};
use phront_php::PhpVersion::{V5_3, V7_4, V8_0, V8_5};
use phront_php::{ParseOptions, SyntaxKind};
use phront_syntax::Node;

use crate::support::{create_linter, create_options, fix_code};

#[test]
fn safe_fixes_keep_the_meaning() {
    let linter = Linter::new(&builtin_rules());
    for (code, expected) in [
        ("use A\\{B, C, function d};\nuse A\\E;\nnew C;", "use A\\{C};\nnew C;"),
        ("ARRAY(\n  array(1), // c\n);", "[\n  [1], // c\n];"),
        ("strpos($a, 'b') !== FALSE;", "str_contains($a, 'b');"),
        ("$c && false === \\strpos($a, $b);", "$c && !\\str_contains($a, $b);"),
        ("isset($a) ? $a : ($b ?: $c);", "$a ?? ($b ?: $c);"),
        ("-pow($a + 1, 2) * pow(-2, 2);", "-($a + 1) ** 2 * (-2) ** 2;"),
        ("!is_null($a = f()) == is_null($b);", "(($a = f()) !== null) == ($b === null);"),
        ("function f(A&B $a = null) {}", "function f((A&B)|null $a = null) {}"),
        ("if ($a) {} else if ($b) {} else if ($c) {}", "if ($a) {} elseif ($b) {} elseif ($c) {}"),
        ("use A\\G /* c */ as H, A\\I; new I; array();", "use A\\G /* c */ as H, A\\I; new I; [];"),
        ("$f = static function &() { return g(); } ?? $b;", "$f = (static fn &() => g()) ?? $b;"),
        ("echo \"$${a} \\$${b}\";", "echo \"\\${$a} \\${$b}\";"),
        (
            "namespace A; `a \\` \\\" {$b[\"c\"]}`;",
            "namespace A; \\shell_exec(\"a ` \\\\\\\" {$b[\"c\"]}\");",
        ),
        ("switch ($a) { case 1 ?>a<?php }", "switch ($a) { case 1: ?>a<?php }"),
    ] {
        let version = if code.contains("A&B") { V8_5 } else { V8_0 };
        assert_eq!(fix_code(&linter, code, &create_options(version, V8_5), Safe), expected);
    }
}

#[test]
fn similar_code_is_unchanged() {
    let linter = Linter::new(&builtin_rules());
    for code in [
        "strpos($a, $b, 1) !== false; strpos($a, $b) != false;",
        "use function A\\strpos;\nstrpos($a, $b) !== false;",
        "if ($c) { function str_contains($a, $b) { return strpos($a, $b) !== false; } }",
        "isset($a) ? $b : $c; pow(...$a); $a->is_null($b);",
        "if ($a) {} else if ($b): endif; if ($a) {} else /* c */ if ($b) {}",
        "array /* c */ (1);",
        "array(1); // phront-ignore long-array",
        "array(1); f(;",
        "strpos($a, $b) === false === true;",
    ] {
        assert_eq!(fix_code(&linter, code, &create_options(V8_0, V8_5), Unsafe), code);
    }
}

#[test]
fn fixes_respect_the_oldest_version() {
    let linter = Linter::new(&builtin_rules());
    let code = "strpos($a, $b) !== false; function f(A $a = null) {} array();";
    assert_eq!(fix_code(&linter, code, &create_options(V5_3, V8_5), Unsafe), code);
    let expected = "strpos($a, $b) !== false; function f(?A $a = null) {} [];";
    assert_eq!(fix_code(&linter, code, &create_options(V7_4, V8_5), Safe), expected);

    // Without a configured version, the file's own syntax is the limit.
    let options = ParseOptions::default();
    assert_eq!(fix_code(&linter, code, &options, Safe), code);
    assert_eq!(
        fix_code(&linter, &format!("{code} $a ??= 1;"), &options, Safe),
        format!("{expected} $a ??= 1;")
    );
}

#[test]
fn promotion_that_reorders_properties_is_unsafe() {
    let (linter, options) = (Linter::new(&builtin_rules()), create_options(V8_0, V8_5));
    let code = "class A { var $b; public $c; function __construct($c, $b) { $this->b = $b; $this->c = $c; } }";
    assert_eq!(fix_code(&linter, code, &options, Safe), code);
    let fixed = fix_code(&linter, code, &options, Unsafe).replace(' ', "");
    assert_eq!(fixed, "classA{function__construct(public$c,public$b){}}");
}

/// Creates a linter that replaces each integer literal with the result of `replace`.
fn create_integer_rewriter(replace: fn(&[u8]) -> Option<&'static str>) -> Linter {
    let mut rules = RuleSet::default();
    let rule = Rule { code: "integer", kinds: &[SyntaxKind::IntegerLiteral], ..Rule::DEFAULT };
    let registered = rules.register_closure(rule, move |context, node| {
        let edit = TextEdit::replace(node.text_range(), replace(node.bytes())?);
        context.report(node.text_range(), "an integer").with_fix(|_| Some(edit.into()));
        Some(())
    });
    registered.unwrap();
    Linter::new(&rules)
}

#[test]
fn a_fix_that_adds_an_error_is_skipped() {
    let linter = create_integer_rewriter(|text| Some(if text == b"9" { "$a?->b" } else { "f()" }));
    let code = "echo 1; const A = 2; echo 3, 9;";
    assert_eq!(
        fix_code(&linter, code, &create_options(V7_4, V8_5), Safe),
        "echo f(); const A = 2; echo f(), 9;"
    );
}

#[test]
fn fixes_that_undo_each_other_are_an_error() {
    let linter = create_integer_rewriter(|text| Some(if text == b"1" { "2" } else { "1" }));
    let result = linter.fix(b"<?php echo 1;", &ParseOptions::default(), Safe);
    assert_eq!(result.unwrap_err(), FixError::NoConvergence("integer"));
}

#[test]
fn removed_syntax_is_fixed_with_or_without_a_range() {
    let linter = Linter::new(&builtin_rules());
    let code = "echo $a{0}, $a ? 1 : $b ? 2 : 3, (real) $a, (unset) $a; $b = &new B;";
    let expected = "echo $a[0], ($a ? 1 : $b) ? 2 : 3, (float) $a, null; $b = new B;";
    for options in [ParseOptions::default(), create_options(V7_4, V8_5), create_options(V5_3, V8_5)]
    {
        assert_eq!(fix_code(&linter, code, &options, Unsafe), expected);
        assert_eq!(fix_code(&linter, "echo $a{0}; break;", &options, Unsafe), "echo $a{0}; break;");
    }
}

#[test]
fn deeply_nested_fixes_take_one_pass_per_level() {
    let (linter, options) = (create_linter(&["is-null"]), ParseOptions::default());
    let source = format!("<?php {}$a{};", "is_null(".repeat(110), ")".repeat(110));
    let findings = linter.lint_with_fixes(&phront_semantic::parse(source.as_bytes()));
    assert_eq!((findings.len(), findings.iter().flat_map(|it| &it.fix).count()), (110, 4));

    let first = linter.fix(source.as_bytes(), &options, Safe).unwrap();
    assert_eq!((first.applied_count, first.findings.len()), (100, 10));
    let second = linter.fix(first.parse.source(), &options, Safe).unwrap();
    assert_eq!((second.applied_count, second.findings.len()), (10, 0));
}
