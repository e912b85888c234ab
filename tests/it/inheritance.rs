//! The messages, ranges and limits of the inheritance checks. `tests/cases/inheritance*.cases` has PHP's verdicts.

use phront::{ParseOptions, PhpVersion};

/// Formats each diagnostic of `code` as its severity, code, text, message and the texts of its labels.
fn list_diagnostics(code: &str, version: PhpVersion) -> Vec<String> {
    let source = format!("<?php {code}");
    let parse =
        phront::parse_with(source.as_bytes(), &ParseOptions { version, ..Default::default() });
    let rows = parse.diagnostics().iter().map(|found| {
        let labels: Vec<_> = found.labels.iter().map(|label| &source[label.range]).collect();
        format!(
            "{:?} {} at {}: {found} {labels:?}",
            found.severity(),
            found.code(),
            &source[found.range]
        )
    });
    rows.collect()
}

fn list_codes(code: &str) -> Vec<&'static str> {
    let parse = phront::parse(format!("<?php {code}").as_bytes());
    parse.diagnostics().iter().map(|found| found.code()).collect()
}

#[test]
fn messages_name_both_members_and_label_the_parent() {
    let code = "namespace N;
        class A { const int X = 1; public int $a; final function f() {} function g(int $a) {} }
        class B extends A { const X = 1; static int $a; function F() {} function G(string $a) {} }";
    assert_eq!(
        list_diagnostics(code, PhpVersion::V8_5),
        [
            r#"Error incompatible-type at X: the type of `N\B::X` must be a subtype of that of `N\A::X` ["X"]"#,
            r#"Error static-mismatch at $a: either both or neither of `N\B::$a` and `N\A::$a` must be static ["$a"]"#,
            r#"Error final-override at F: `N\B::F()` cannot override the final `N\A::f()` ["f"]"#,
            r#"Error incompatible-signature at G: `N\B::G()` must be compatible with `N\A::g()`: parameter 1 has an incompatible type ["g"]"#,
        ]
    );
}

#[test]
fn invalid_parent_is_the_only_error_of_its_class() {
    let code =
        "interface I { function f($a); function g(); } class A extends i { function f() {} }";
    assert_eq!(
        list_diagnostics(code, PhpVersion::V8_5),
        [r#"Error invalid-parent at i: `A` cannot extend the interface `I` ["I"]"#]
    );
}

#[test]
fn unimplemented_members_are_listed_up_to_a_limit() {
    let methods =
        ["a", "b", "c", "d", "e"].map(|name| format!("abstract function {name}();")).concat();
    assert_eq!(
        list_diagnostics(
            &format!("abstract class A {{ {methods} }} class B extends A {{}}"),
            PhpVersion::V8_5
        ),
        [
            r#"Error unimplemented-members at B: `B` must be abstract or implement `A::a()`, `A::b()`, `A::c()`, and 2 more ["a"]"#
        ]
    );
}

#[test]
fn severity_of_a_signature_conflict_depends_on_the_version() {
    let code = "class A { function f($a) {} } class B extends A { function f() {} }";
    assert_eq!(
        list_diagnostics(code, PhpVersion::V7_4),
        [
            r#"Warning signature-mismatch at f: `B::f()` should be compatible with `A::f()`: parameter 1 is missing ["f"]"#
        ]
    );
    assert_eq!(list_codes(code), ["incompatible-signature"]);
}

#[test]
fn optional_extensions_cause_warnings_but_no_errors() {
    assert_eq!(
        list_codes("class A extends PDO { function commit() {} }"),
        ["tentative-return-type"]
    );
    for code in [
        "class A extends PDO { function commit($a): bool {} }",
        "class A extends CurlHandle {}",
        "class A extends PDO {} final class B extends A {} class C extends B {}",
        "class A { function f(): Countable {} } class B extends A { function f(): PDO {} }",
        "final class A { function f(): object {} } class B extends A { function f(): PDO {} }",
        "final class PDO {} class A extends PDO {}",
    ] {
        assert_eq!(list_codes(code), [""; 0], "{code}");
    }
}

#[test]
fn std_class_has_no_methods_to_override() {
    assert_eq!(list_codes("class A extends stdClass { function strlen() {} }"), [""; 0]);
}

#[test]
fn default_that_may_fold_to_null_is_not_an_error() {
    let code = "class A { function f(?int $a) {} } class B extends A { function f(int $a = true ? null : 1) {} }";
    assert!(!list_codes(code).contains(&"incompatible-signature"));
}

#[test]
fn file_with_a_syntax_error_is_not_linked() {
    assert_eq!(list_codes("final class A {} class B extends A {} echo 1 1;"), ["unexpected-token"]);
}

#[test]
fn constants_can_have_the_override_attribute_from_8_6() {
    assert_eq!(
        list_codes("class A { const X = 1; } class B extends A { #[Override] const X = 2; }"),
        [""; 0]
    );
    let code = "class A { private const X = 1; } class B extends A { #[Override] const X = 2; }";
    assert_eq!(list_codes(code), ["unmatched-override"]);
}

#[test]
fn deep_chain_is_checked_against_its_root() {
    let chain: String = (1..=10_000)
        .map(|depth| {
            format!(
                "class C{depth} extends C{} {{ function m{depth}() {{}} function f(): self {{}} }}",
                depth - 1
            )
        })
        .collect();
    let code = format!(
        "class C0 {{ final function g() {{}} function h(): C0 {{}} }} {chain}
        class Leaf extends C10000 {{ function g() {{}} function h(): Leaf {{}} }}"
    );
    assert_eq!(list_codes(&code), ["final-override"]);
}

#[test]
fn wide_class_with_many_subclasses_is_checked() {
    let methods: String =
        (0..5_000).map(|index| format!("abstract function m{index}();")).collect();
    let classes: String =
        (0..5_000).map(|index| format!("class C{index} extends A {{}}")).collect();
    assert_eq!(
        list_codes(&format!("abstract class A {{ {methods} }} {classes}")),
        ["unimplemented-members"; 5_000]
    );
}

#[test]
fn cycle_is_left_to_run_time() {
    let classes: String = (0..1_000)
        .map(|index| format!("final class C{index} extends C{} {{}}", (index + 999) % 1_000))
        .collect();
    assert_eq!(list_codes(&classes), [""; 0]);
}
