//! A match whose result is invalid is skipped, and the others are applied.

use phront::search::SkipReason;

use super::rewrite_or_skip;

#[track_caller]
fn assert_skips(from: &str, to: &str, code: &str, expected: &str, skipped_count: usize) {
    let (text, reasons) = rewrite_or_skip(from, to, code);
    assert_eq!((&text[..], reasons.len()), (expected, skipped_count), "{from} to {to}");
    assert!(reasons.iter().all(|it| matches!(it, SkipReason::InvalidResult { .. })), "{reasons:?}");
}

#[test]
fn only_the_invalid_match_is_skipped() {
    for (from, to, code, expected) in [
        ("1", "f()", "g(1); const K = 1; g(1);", "g(f()); const K = 1; g(f());"),
        ("$A->p", "$A->p()", "$a->p = $b->p;", "$a->p = $b->p();"),
        ("$A[0]", "first($A)", "isset($a[0]) ? $a[0] : 1;", "isset($a[0]) ? first($a) : 1;"),
        // A syntax error.
        ("f($$$A)", "[$$$A]", "g(f(1), f(a: 1), f(2));", "g([1], f(a: 1), [2]);"),
        // Nested matches.
        ("f($$$A)", "[$$$A]", "f(f(a: f(1)), f(2));", "[f(a: [1]), [2]];"),
        ("f($$$A)", "[$$$A]", "f(a: f(f(1)));", "f(a: [[1]]);"),
        // The error is outside the match.
        (
            "$_L:",
            "",
            "a: f(); goto b; { goto b; c: } b: d: g();",
            "f(); goto b; { goto b; } b: g();",
        ),
        (
            "function old() {}",
            "function f() {}",
            "class A { function old() {} function f() {} } class B { function old() {} }",
            "class A { function old() {} function f() {} } class B { function f() {} }",
        ),
    ] {
        assert_skips(from, to, code, expected, 1);
    }
}

#[test]
fn the_reason_names_the_version_and_the_error() {
    let (_, reasons) = rewrite_or_skip("f();", "break;", "f();");
    let error = phront::parse(b"<?php break;").first_error().unwrap().to_string();
    let version = phront::PhpVersion::NEWEST;
    assert_eq!(
        reasons[0].to_string(),
        format!("the result would have an error in PHP {version}: {error}")
    );
}

#[test]
fn many_invalid_matches_are_skipped_together() {
    const COUNT: usize = 2000;
    for (from, to, code, expected) in [
        ("$A->p", "$A->p()", "$a->p = $b->p;", "$a->p = $b->p();"),
        ("f($$$A)", "[$$$A]", "f(a: 1); f(1);", "f(a: 1); [1];"),
    ] {
        assert_skips(from, to, &code.repeat(COUNT), &expected.repeat(COUNT), COUNT);
    }
    let constant = format!("const A = [{}];", "K, ".repeat(COUNT));
    assert_skips("K", "f()", &format!("K; {constant} K;"), &format!("f(); {constant} f();"), COUNT);
}
