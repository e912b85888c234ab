//! Patterns other than one expression, statement or member, and syntax that matching ignores.

use phront::ParseOptions;
use phront::search::{Pattern, PatternOptions, SkipReason};

use super::{find_matches, rewrite, rewrite_or_skip};

#[test]
fn every_category_is_replaced() {
    for (from, to, code, expected) in [
        (
            "$V = $E; return $V;",
            "return $E;",
            "f(); $a = g(); return $a; $a = 1; return $b;",
            "f(); return g(); $a = 1; return $b;",
        ),
        ("f(); f();", "g();", "f(); f(); f(); if (1) f(); f();", "g(); f(); if (1) f(); f();"),
        (
            "lock(); $$$B unlock();",
            "lock(); try { $$$B } finally { unlock(); }",
            "lock(); f(); g(); unlock(); h();",
            "lock(); try { f(); g(); } finally { unlock(); } h();",
        ),
        (
            "if ($C) { return; } $$$R",
            "if (!$C) { $$$R }",
            "function f() { if ($a) { return; } g(); h(); }",
            "function f() { if (!$a) { g(); h(); } }",
        ),
        (
            "#[Old($A)]",
            "#[Modern(value: $A)]",
            "#[A, Old(1)] function f() {} Old(1);",
            "#[A, Modern(value: 1)] function f() {} Old(1);",
        ),
        ("#[Old]", "", "#[Old] function f(#[A, Old] $a) {}", "function f(#[A] $a) {}"),
        (
            "$T $P = null",
            "?$T $P = null",
            "function f(A $a = null, ?B $b, $c = null) {}",
            "function f(?A $a = null, ?B $b, $c = null) {}",
        ),
        ("array $P", "iterable $P", "fn(array $a): array => 1;", "fn(iterable $a): array => 1;"),
        ("?$T", "$T|null", "fn(?A $a): ?int => 1;", "fn(A|null $a): int|null => 1;"),
        ("$T|null", "?$T", "fn(A|null $a): A|B|null => 1;", "fn(?A $a): A|B|null => 1;"),
        ("float", "int|float", "fn(float $a) => float();", "fn(int|float $a) => float();"),
        ("'a' => $V", "'b' => $V", "f(['a' => 1], 'a');", "f(['b' => 1], 'a');"),
        ("'a' => $_", "", "[1, 'a' => 2, 'a' => 3];", "[1];"),
        (
            "catch (Exception $E) { $$$B }",
            "catch (Throwable $E) { $$$B }",
            "try {} catch (A $a) {} catch (Exception $e) { f(); }",
            "try {} catch (A $a) {} catch (Throwable $e) { f(); }",
        ),
        (
            "default => $V",
            "null => 0, default => $V",
            "match ($a) { 1 => 2, default => 3 };",
            "match ($a) { 1 => 2, null => 0, default => 3 };",
        ),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn a_replacement_that_is_invalid_in_its_list_is_skipped() {
    let (text, reasons) = rewrite_or_skip("float", "int|float", "fn(?float $a, float $b) => 1;");
    assert_eq!(text, "fn(?float $a, int|float $b) => 1;");
    assert!(matches!(reasons[..], [SkipReason::InvalidResult { .. }]), "{reasons:?}");
}

#[test]
fn equivalent_syntax_matches_unless_the_pattern_is_exact() {
    for (text, code) in [
        ("$A === null", "$a === (null);"),
        ("!is_null($A)", "!((is_null($a)));"),
        ("!($A)", "!$a;"),
        ("($A * $B) + 1", "$a * $b + 1;"),
        ("f('a b')", r#"f("a b");"#),
        (r"f('it\'s')", r#"f("it's");"#),
        ("f([$A, 2])", "f(ARRAY(1, 2,));"),
        ("f(array())", "f([]);"),
        ("$A == $A", r#"($a['k']) == $a["k"];"#),
    ] {
        assert_eq!(find_matches(text, code).len(), 1, "{text}");
        let exact = PatternOptions { exact: true, ..Default::default() };
        let pattern = Pattern::with_options(text, &ParseOptions::default(), exact).unwrap();
        assert_eq!(
            pattern.find(&phront::parse(format!("<?php {code}").as_bytes())).count(),
            0,
            "{text}"
        );
    }
    for (text, code) in [
        ("($A + $B) * 2", "$a + $b * 2;"),
        ("($A)()", "f();"),
        ("$A->f()", "($a->f)();"),
        (r"f('\n')", r#"f("\n");"#),
        ("array($$$A)", "[1];"),
        ("($A)", "$a;"),
    ] {
        assert_eq!(find_matches(text, code), [""; 0], "{text}");
    }
    assert_eq!(rewrite("!($A)", "not($A)", "!($a && $b);"), "not($a && $b);");
    assert_eq!(rewrite("f([$$$A])", "g($$$A)", "f(array()); f(array(1, 2));"), "g(); g(1, 2);");
}

#[test]
fn a_parameter_keeps_its_attributes_and_reference() {
    for (from, to, code, expected) in [
        (
            "$T $P = null",
            "?$T $P = null",
            "function f(A &$a = NULL, #[X(1)] /* c */ int $b = null, #[Y]\n B &$c = null) {}",
            "function f(?A &$a = null, #[X(1)] /* c */ ?int $b = null, #[Y]\n ?B &$c = null) {}",
        ),
        ("array ...$a", "iterable ...$a", "fn(array &...$a) => 1;", "fn(iterable &...$a) => 1;"),
        ("array $P", "$P", "fn(#[X] array &$a) => 1;", "fn(#[X] &$a) => 1;"),
        ("?A &$P", "A $P", "fn(#[X] ?A &$a, ?A $b) => 1;", "fn(#[X] A $a, ?A $b) => 1;"),
        ("A $P", "A &$P", "fn(A &$a, A $b) => 1;", "fn(A &$a, A &$b) => 1;"),
        ("#[X] A $P", "A $P", "fn(#[X] A &$a, #[Y] A $b) => 1;", "fn(A &$a, #[Y] A $b) => 1;"),
        ("A $_P", "", "fn($b, #[X] A &$a) => 1;", "fn($b) => 1;"),
    ] {
        assert_eq!(super::rewrite(from, to, code), expected);
    }
}
