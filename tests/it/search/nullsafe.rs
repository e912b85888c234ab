//! Rewrites keep the extent of a `?->` short circuit.

use phront::search::SkipReason;

use super::{rewrite, rewrite_or_skip};

#[test]
fn a_changed_short_circuit_is_skipped() {
    for (from, to, code) in [
        // A capture is cut out of its chain.
        ("$O->name()", "name($O)", "($n?->a)->name();"),
        ("$O[$K]", "at($O, $K)", "$n?->a->b[1];"),
        ("$O::f()", "f($O)", "$n?->a::f();"),
        ("$O->name()", "(string) $O->name", "$n?->a->name();"),
        ("$O->a();", "f($O->b());", "$n?->o->a();"),
        ("is_null($O->get())", "$O->isEmpty()", "is_null($n?->a->get());"),
        // A capture becomes the head of a chain.
        ("name($O)", "$O->name()", "name($n?->a);"),
        ("name($O)", "($O)->name()", "name($n?->a);"),
        // The tail loses the short circuit.
        ("$O?->a", "a($O)", "$n?->a->b;"),
        ("$O?->a", "$O->a ?? null", "($n?->a)[0];"),
        // The tail gains it.
        ("a($O)", "$O?->a", "a($n)->b(f());"),
        ("id($A)", "$A", "id($n?->a)->b;"),
        ("id($A)", "($A)", "(id($n?->a))::$b;"),
    ] {
        let expected = (code.into(), vec![SkipReason::ChangesShortCircuit]);
        assert_eq!(rewrite_or_skip(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn an_unchanged_short_circuit_is_rewritten() {
    for (from, to, code, expected) in [
        ("$O->a()", "$O->b()->c", "$n?->o->a()->d;", "$n?->o->b()->c->d;"),
        ("$O->a();", "$O->b(); $O->c();", "$n?->o->a();", "$n?->o->b(); $n?->o->c();"),
        ("$O->name()", "name($O)", "f($n?->a)->name();", "name(f($n?->a));"),
        ("$O?->a", "a($O)", "$n?->o?->a?->b;", "a($n?->o)?->b;"),
        ("$O?->a", "$O?->b", "$n?->a->c;", "$n?->b->c;"),
        ("name($O)", "$O?->name()", "name($n?->a);", "$n?->a?->name();"),
        ("f($O->a)", "g($O->b)", "f($n?->o->a);", "g($n?->o->b);"),
        ("id($A)", "$A", "id($n?->a)::B; $b[id($n?->a)];", "$n?->a::B; $b[$n?->a];"),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn an_inner_match_is_checked_at_its_new_position() {
    let expected = ("a($n)->b?->a;".into(), vec![SkipReason::ChangesShortCircuit]);
    assert_eq!(rewrite_or_skip("a($O)", "$O?->a", "a(a($n)->b);"), expected);
}
