//! Fixes that are joined by `Fix::and` or applied together by `apply_fixes`.

use phront::Node;
use phront::edit::{EditError, Editor, Fix, apply_fixes};

use super::Call::{self, *};
use super::{apply_joined, assert_joined, create_fix};

#[test]
fn list_edits_get_one_separator_each() {
    let cases: &[(&str, &[Call<'_>], &str)] = &[
        ("f();", &[Append("()", "1"), Append("()", "2")], "f(1, 2);"),
        ("function f($a, $b) {}", &[Remove("$a"), Remove("$b")], "function f() {}"),
        ("f(1, 2, 3);", &[Remove("3"), Remove("2"), Remove("2")], "f(1);"),
        ("f(1);", &[Append("(1)", "3"), After("1", "2"), Remove("1")], "f(2, 3);"),
        ("[\n  1\n];", &[After("1", "2"), After("1", "3")], "[\n  1,\n  2,\n  3\n];"),
        ("[\n  1,\n  2\n];", &[After("1", "3"), Remove("2")], "[\n  1,\n  3\n];"),
        ("[\n  1,\n  2,\n];", &[Remove("1"), Remove("2")], "[\n];"),
        ("[\n  1\n];", &[Replace("1", "2 // c"), After("1", "3")], "[\n  2 // c\n,\n  3\n];"),
        ("f($a);", &[After("$a", "1"), Replace("$a", "$ab")], "f($ab, 1);"),
        ("[$a, $b, $c, $d] = $x;", &[Remove("$a"), Remove("$c"), Remove("$d")], "[, $b] = $x;"),
        ("{}", &[Append("{}", "a();"), Append("{}", "b();")], "{\n    a();\n    b();\n}"),
        (
            "class A {}",
            &[Append("{}", "use T;"), Append("{}", "function f() {}")],
            "class A {\n    use T;\n\n    function f() {}\n}",
        ),
        ("a();\n\nb();\n\nc();\n\nd();", &[Remove("b();"), Remove("c();")], "a();\n\nd();"),
        ("a();\nb();\n\nc();\nd();", &[Remove("b();"), Remove("c();")], "a();\n\nd();"),
        ("{\na();\n\nb();\n\nc();\n}", &[Remove("b();"), Remove("c();")], "{\na();\n}"),
        ("a();\nf(1);\n", &[Remove("1"), Remove("f(1);")], "a();\n"),
    ];
    for (code, calls, expected) in cases {
        assert_joined(code, calls, expected);
    }
}

#[test]
fn a_declaration_is_removed_with_all_its_items() {
    assert_joined("const A = 1, B = 2;\nf();", &[Remove("A = 1"), Remove("B = 2")], "f();");
    assert_joined("if ($x) echo 1, 2;", &[Remove("1"), Remove("2")], "if ($x) {}");
    assert_joined("class A implements B, C {}", &[Remove("B"), Remove("C")], "class A {}");
    let code = "class A {\n  /** D */\n  public $a, $b;\n}";
    assert_joined(code, &[Remove("$a"), Remove("$b")], "class A {\n}");
    let calls = [Remove("$a"), Remove("$b"), After("public $a, $b;", "use T;")];
    assert_joined(code, &calls, "class A {\n  use T;\n}");
}

#[test]
fn contradictory_edits_fail_when_applied() {
    for calls in [
        [Remove("1"), Replace("1", "2")],
        [Replace("1", "2"), Replace("1", "3")],
        [Remove("f(1);"), After("1", "2")],
        [Replace("f(1)", "g(1)"), Remove("1")],
    ] {
        assert!(
            matches!(apply_joined("f(1);", &calls), Err(EditError::Overlap { .. })),
            "{calls:?}"
        );
    }
    for (code, first, second) in [
        ("isset($a, $b);", "$a", "$b"),
        ("[$a, $b] = $x;", "$a", "$b"),
        ("try {} catch (A $e) {} finally {}", "catch (A $e) {}", "finally {}"),
    ] {
        let result = apply_joined(code, &[Remove(first), Remove(second)]);
        assert!(matches!(result, Err(EditError::InvalidCombination { .. })), "{code}");
    }
}

#[test]
fn fixes_of_different_editors_combine_only_for_the_same_source() {
    let append = |source: &[u8], code| {
        let parse = phront::parse(source);
        create_fix(&Editor::new(&parse), parse.root(), Append("()", code))
    };
    let fix = append(b"<?php f();", "1").and(append(b"<?php f();", "2"));
    assert_eq!(fix, fix.clone());
    let text = std::thread::spawn(move || fix.apply(b"<?php f();")).join().unwrap();
    assert_eq!(text.unwrap(), b"<?php f(1, 2);");
    let fix = append(b"<?php f();", "1").and(append(b"<?php g();", "2"));
    assert_eq!(fix.apply(b"<?php f();"), Err(EditError::SourceMismatch));
    assert!(!fix.is_empty() && fix.edits().is_empty());
}

#[test]
fn apply_fixes_merges_list_edits_and_defers_conflicts() {
    let cases: &[(&str, &[Call<'_>], &str, usize)] = &[
        ("f(1, 2, 3);", &[Remove("1"), Remove("2"), Remove("3")], "f();", 0),
        ("f();", &[Append("()", "1"), Append("()", "1")], "f(1);", 1),
        ("f();", &[Append("()", "1"), Append("()", "2"), Append("()", "3")], "f(1, 2, 3);", 0),
        (
            "f(1,2,3);",
            &[Replace("1", "4"), Remove("2"), After("3", "5"), Before("1", "0")],
            "f(0, 4,3, 5);",
            0,
        ),
        ("f(g(1), 2);", &[Remove("2"), Replace("1", "3"), Before("g(1)", "0")], "f(0, g(3));", 0),
        ("a();b();", &[Replace("a();", "c();"), Replace("b();", "d();")], "c();d();", 0),
        ("f(1);", &[Replace("f(1)", "g(1)"), After("1", "2"), Append("(1)", "3")], "g(1);", 2),
        ("f(1);", &[After("1", "2"), Remove("f(1);")], "f(1, 2);", 1),
        ("isset($a, $b);", &[Remove("$a"), Remove("$b")], "isset($b);", 1),
        ("f(1);", &[Replace("1", "2"), Remove("f(1);")], "f(2);", 1),
    ];
    for &(code, calls, expected, deferred_count) in cases {
        let parse = phront::parse(format!("<?php {code}").as_bytes());
        let editor = Editor::new(&parse);
        let fixes = Vec::from_iter(calls.iter().map(|&it| create_fix(&editor, parse.root(), it)));
        let fixed = apply_fixes(parse.source(), &fixes).unwrap();
        assert_eq!(String::from_utf8(fixed.text).unwrap(), format!("<?php {expected}"));
        assert_eq!(fixed.deferred, deferred_count, "{code}");
    }
}

#[test]
fn ten_thousand_removals_fold_in_both_directions() {
    let parse = phront::parse(format!("<?php f({});", ["1"; 10_000].join(", ")).as_bytes());
    let editor = Editor::new(&parse);
    let arguments = parse.root().descendants().filter(|node| node.bytes() == &b"1"[..]);
    let fixes = Vec::from_iter(arguments.map(|node| editor.remove(&node).unwrap()));
    for join in [Fix::and, |joined: Fix, fix: Fix| fix.and(joined)] {
        let fix = fixes.iter().cloned().fold(Fix::default(), join);
        assert_eq!(fix.apply(parse.source()).unwrap(), b"<?php f();");
    }
}
