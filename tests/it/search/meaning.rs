//! A capture keeps its meaning in the replacement, or the match is skipped.

use phront::search::{Rule, SkipReason};

use super::{compile_pattern, rewrite, rewrite_or_skip};

#[test]
fn a_skipped_destructuring_item_has_one_comma() {
    for (from, to, code, expected) in [
        (
            "list($$$R, $last) = $C",
            "[$$$R, $last] = $C",
            "list(, $last) = [1, 2, 3];",
            "[, $last] = [1, 2, 3];",
        ),
        (
            "list($$$R, $old) = $C",
            "list($$$R, $new) = $C",
            "list($b, , $old) = $c;",
            "list($b, , $new) = $c;",
        ),
        ("[$A, $$$R] = $C", "[$$$R, $A] = $C", "[$a,,]=$c;", "[, $a] = $c;"),
        ("[$A, $$$R] = $C", "[$x, $A, $$$R] = $C", "[$a, $b,,]=$c;", "[$x, $a, $b,,] = $c;"),
        ("[$$$R, $a, $$$S] = $C", "[$b, $$$R, $$$S] = $C", "[, $a] = $c;", "[$b, ,] = $c;"),
        ("[$$$R, $a, $$$S] = $C", "[$$$R, $$$S, $b] = $C", "[, $a] = $c;", "[, $b] = $c;"),
        ("[$$$R, , $B] = $C", "[$$$R, $B] = $C", "[, , $b] = $c;", "[, $b] = $c;"),
        ("[$$$R, , $B] = $C", "[$$$R, $B] = $C", "[, $b] = $c;", "[$b] = $c;"),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}

const DELEGATE: (&str, &str) = (
    "function old($$$P) { $$$B }",
    "function old($$$P) { return impl($$$P); } function impl($$$P) { $$$B }",
);

#[test]
fn a_capture_that_changes_category_is_skipped() {
    for ((from, to), code, name) in [
        (("$A instanceof $C", "is_a($A, $C)"), "$o instanceof B;", "C"),
        (("new $C($$$A)", "make($C, $$$A)"), "new B(1);", "C"),
        (("$C::$M($$$A)", "call_user_func([$C, $M], $$$A)"), "B::m(1);", "C"),
        (("$C::$M($$$A)", "call_user_func([$C, $M], $$$A)"), "$c::m(1);", "M"),
        (("$O->$P", "$O[$P]"), "$o->p;", "P"),
        (("$F($A)", "call_user_func($F, $A)"), "f(1);", "F"),
        (("$C::$P", "$C::instance()->$P"), "B::$p;", "P"),
        (("$C::$P", "get($C::class, $P)"), "B::$p;", "P"),
        (("$O->$P", "$O::$P"), "$o->p;", "P"),
        (("$O->$P", "$O::$P"), "$o->$p;", "P"),
        (("function $N() {}", "register($N);"), "function f() {}", "N"),
        (("class A implements $$$I {}", "f($$$I);"), "class A implements I, J {}", "I"),
        (("fn(): $T => $E", "$E instanceof $T"), "fn(): A|B => $a;", "T"),
        (("[$$$R] = $C", "f($C, $$$R)"), "[$a,,] = $c;", "R"),
        (DELEGATE, "function old($a, $b = 1) { f(); }", "P"),
        (DELEGATE, "function old(A &$a) { f(); }", "P"),
        (("fn($P) => $E", "fn($P) => trace($P, $E)"), "fn($x = 1) => $x;", "P"),
        (("fn($P) => $E", "fn($P) => $P + $E"), "fn(...$x) => 1;", "P"),
        (("f($A)", "fn($A) => 1"), "f($a = 1);", "A"),
    ] {
        let expected = (code.into(), vec![SkipReason::ChangesCategory { name: name.into() }]);
        assert_eq!(rewrite_or_skip(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn a_capture_that_keeps_its_category_is_replaced() {
    for ((from, to), code, expected) in [
        (("$A instanceof $C", "is_a($A, $C)"), "$o instanceof $c;", "is_a($o, $c);"),
        (("new $C($$$A)", "make($C::class, $$$A)"), "new B(1);", "make(B::class, 1);"),
        (("$O->$P", "$O[$P]"), "$o->$p;", "$o[$p];"),
        (("$O->$P", "$O::$$P"), "$o->p; $o->$p;", "$o::$p; $o::$$p;"),
        (("A::$P", "B::$P"), "A::$p; A::$$p; A::K;", "B::$p; B::$$p; B::K;"),
        (("$F($A)", "call_user_func($F, $A)"), "$f(1);", "call_user_func($f, 1);"),
        (("fn($P) => $E", "fn($P) => trace($P, $E)"), "fn($x) => 1;", "fn($x) => trace($x, 1);"),
        (
            DELEGATE,
            "function old($a, ...$b) { f(); }",
            "function old($a, ...$b) { return impl($a, ...$b); } function impl($a, ...$b) { f(); }",
        ),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn a_constant_does_not_become_a_cast() {
    for (from, to, code) in [
        ("$A + 0", "$A", "(BINARY + 0) - 3;"),
        ("id($A, 0)", "($A) - 3", "id(int, 0);"),
        ("[$A]", "($A) - 3", "[int];"),
        ("call($A, $B)", "$A($B)", "call(string, 1);"),
        ("OLD", "BINARY", "( OLD ) - 3;"),
    ] {
        assert_eq!(rewrite_or_skip(from, to, code), (code.into(), vec![SkipReason::DoesNotFit]));
        let parse = phront::parse(format!("<?php {code}").as_bytes());
        let rule = Rule::new(compile_pattern(from).unwrap(), to).unwrap();
        assert_eq!(rule.fixes(&parse).next().unwrap().1.err(), Some(SkipReason::DoesNotFit));
    }
    assert_eq!(rewrite("$A + 0", "$A", "(K + 0) - 3; BINARY + 0;"), "(K) - 3; BINARY;");
}

#[test]
fn a_constant_does_not_become_yield_from() {
    for (from, to, code, expected) in [
        ("id($A)", "$A", "fn() => yield id(from) + 1;", "fn() => yield (from) + 1;"),
        ("id($A)", "$A", "fn() => yield id(id(FROM - 1));", "fn() => yield (FROM - 1);"),
        ("id($A)", "$A + 1", "fn() => yield id(from);", "fn() => yield (from) + 1;"),
        ("id($A)", "yield $A", "fn() => id(from[0]);", "fn() => (yield (from[0]));"),
        ("OLD", "from", "fn() => yield OLD + OLD;", "fn() => yield (from) + from;"),
        ("id($A)", "$A", "fn() => yield id(fromage);", "fn() => yield fromage;"),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}
