//! Generated code has the same meaning in every version of the range.

use phront::PhpVersion::{self, *};
use phront::edit::Editor;
use phront::search::SkipReason;
use phront::{Node, ParseOptions};

use super::{rewrite_or_skip, rewrite_with};

fn version_range(oldest: PhpVersion, version: PhpVersion) -> ParseOptions {
    ParseOptions { version, oldest_version: Some(oldest), ..Default::default() }
}

#[test]
fn rules_and_the_editor_add_the_parentheses_of_every_version() {
    let any = ParseOptions::default();
    for (options, context, expr, needs_parens) in [
        (any, "%->f()", "new A()", true),
        (version_range(V8_3, V8_4), "%->f()", "new A()", true),
        (version_range(V8_4, V8_6), "%->f()", "new A()", false),
        (any, "'a' . %", "$a + 1", true),
        (any, "'a' . %", "$a << 1", true),
        (any, "% . 'a'", "$a << 1", true),
        (any, "% . 'a'", "$a + 1", false),
        (version_range(V7_3, V8_0), "'a' . %", "$a + 1", true),
        (version_range(V8_0, V8_6), "'a' . %", "$a + 1", false),
        (version_range(V7_0, V7_3), "% + 1", "$a . $b", false),
        (version_range(V7_0, V7_4), "% + 1", "$a . $b", true),
        (version_range(V7_4, V7_4), "1 << %", "$a . $b", true),
        (any, "$a = %", "yield $b", true),
        (version_range(V7_0, V8_6), "$a = %", "yield $b", false),
        (any, "%[0]", "\"$a\"", true),
        (any, "%->p", "A::B", true),
        (any, "%[0]", "$o->$p", true),
        // Parentheses would break these in PHP 5.6, or repair no version.
        (any, "%[0]", "'ab'", false),
        (any, "%[0]", "[1]", false),
        (version_range(V5_6, V8_0), "%[0]", "A::B", false),
        (any, "%()", "f()", false),
    ] {
        let fill = |code: &str| format!("function g() {{ {}; }}", context.replace('%', code));
        let expected = if needs_parens { fill(&format!("({expr})")) } else { fill(expr) };
        let from_replacement = rewrite_with(&options, "$target", expr, &fill("$target"));
        assert_eq!(from_replacement, (expected.clone(), vec![]), "{options:?}");
        let rule = context.replace('%', "$A");
        let code = format!("function g() {{ id(({expr})); }}");
        assert_eq!(rewrite_with(&options, "id(($A))", &rule, &code), (expected.clone(), vec![]));

        let parse = phront::parse_with(format!("<?php {}", fill("$target")).as_bytes(), &options);
        let target = parse.root().descendants().find(|&node| node.bytes() == b"$target").unwrap();
        let edited = Editor::new(&parse).replace(&target, expr).unwrap().apply(parse.source());
        assert_eq!(edited.unwrap(), format!("<?php {expected}").as_bytes());
    }
}

#[test]
fn written_syntax_must_be_in_the_configured_range() {
    let (from, to) = ("get($A)", "$A?->p");
    assert_eq!(rewrite_or_skip(from, to, "get($a);"), ("$a?->p;".into(), vec![]));
    assert_eq!(rewrite_or_skip("f()", "new A()->p", "f();"), ("new A()->p;".into(), vec![]));
    for code in ["get($a);", "get($a); $b?->c;"] {
        let (text, reasons) = rewrite_with(&version_range(V7_4, V8_6), from, to, code);
        assert_eq!(text, code);
        assert!(
            matches!(reasons[..], [SkipReason::InvalidResult { version: V7_4, .. }]),
            "{reasons:?}"
        );
    }
}

#[test]
fn newer_syntax_that_the_file_already_has_is_no_error() {
    let rewritten =
        rewrite_with(&version_range(V7_3, V8_6), "f($A)", "g($A)", "f($a?->b); fn() => 1;");
    assert_eq!(rewritten, ("g($a?->b); fn() => 1;".into(), vec![]));
}

#[test]
fn a_trailing_comma_moves_only_where_every_version_allows_it() {
    let (from, to, code) = ("array($$$A)", "f($$$A)", "array(\n  1,\n);");
    assert_eq!(rewrite_or_skip(from, to, code).0, "f(\n  1\n);");
    assert_eq!(rewrite_with(&version_range(V7_3, V8_6), from, to, code).0, "f(\n  1,\n);");
}

#[test]
fn source_with_version_dependent_grouping_is_skipped() {
    for (oldest, newest, from, to, code) in [
        (V7_4, V8_6, "$A + $B", "array_sum([$A, $B])", r#"echo "1" . 2 + 9;"#),
        (V7_4, V8_0, "$A . $B", "cat($A, $B)", r#"echo "1" . 2 + 9;"#),
        (V7_4, V8_0, "f($A . $B + $C)", "g($A, $B, $C)", r#"f("1" . 2 + 9);"#),
        (V7_4, V8_0, "f($A)", "$A - 1", r#"echo "1" . f(2) + 9;"#),
        (V5_6, V7_0, "$A[$K]", "at($A, $K)", "echo $$a['k'];"),
        (V5_6, V7_0, "$O->$P", "get($O, $P)", "echo $o->$p['k'];"),
    ] {
        let expected =
            (code.into(), vec![SkipReason::VersionDependentGrouping { version: oldest }]);
        assert_eq!(rewrite_with(&version_range(oldest, newest), from, to, code), expected);
    }
}

#[test]
fn a_match_that_every_version_groups_alike_is_replaced() {
    for (oldest, from, to, code, expected) in [
        (V8_0, "$A + $B", "sum($A, $B)", "'1' . 2 + 9;", "'1' . sum(2, 9);"),
        (V7_4, "$A + $B", "sum($A, $B)", "'1' . (2 + 9);", "'1' . (sum(2, 9));"),
        (V7_4, "f($A)", "g($A)", "f('1' . f(2) + 9);", "g('1' . g(2) + 9);"),
        (V7_4, "$a", "$b", "fn($a = '1' . 2 + 9) => $a;", "fn($b = '1' . 2 + 9) => $b;"),
        (V7_4, "OLD", "K", "#[A(OLD)]\nfunction f() {}", "#[A(K)]\nfunction f() {}"),
    ] {
        let options = version_range(oldest, V8_6);
        assert_eq!(rewrite_with(&options, from, to, code), (expected.into(), vec![]));
    }
}
