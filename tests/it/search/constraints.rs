//! Constraints on captures and on matches.

use phront::SyntaxKind::*;
use phront::search::{Constraint, PatternError, Rule};
use phront::{ParseOptions, search::Pattern};

use super::{compile_pattern, list_matches};

fn constrain_by_pattern(text: &str) -> Constraint {
    Constraint::pattern(compile_pattern(text).unwrap())
}

#[test]
fn captures_are_constrained() {
    let code = "const K = 2; f(('a')); f(1 + 1); f(K); f($a->b); f(g(1)); f($i++);";
    for (constraint, expected) in [
        (Constraint::kind(StringLiteral), &["f(('a'))"][..]),
        (Constraint::regex(r"^\$\w->").unwrap(), &["f($a->b)"]),
        (Constraint::constant(), &["f(('a'))", "f(1 + 1)", "f(K)"]),
        (Constraint::value(2_i64), &["f(1 + 1)", "f(K)"]),
        (Constraint::value_of("\"a\"", &ParseOptions::default()).unwrap(), &["f(('a'))"]),
        (!Constraint::side_effect_free(), &["f(g(1))", "f($i++)"]),
        (constrain_by_pattern("g($$$)"), &["f(g(1))"]),
        (
            Constraint::any([Constraint::kind(PostfixExpr), constrain_by_pattern("'a'")]),
            &["f(('a'))", "f($i++)"],
        ),
    ] {
        let pattern = compile_pattern("f($A)").unwrap().with_capture_constraint("A", constraint);
        assert_eq!(list_matches(&pattern.unwrap(), code), expected);
    }
}

#[test]
fn a_constraint_on_a_list_applies_to_each_item_and_backtracks() {
    let constrain = |text| {
        compile_pattern(text).unwrap().with_capture_constraint("A", Constraint::kind(StringLiteral))
    };
    assert_eq!(
        list_matches(&constrain("f($$$A)").unwrap(), "f('a', 'b'); f('a', 1);"),
        ["f('a', 'b')"]
    );
    assert_eq!(
        list_matches(&constrain("f($$$, $A, $$$)").unwrap(), "f(1, 2, 'a'); f(1);"),
        ["f(1, 2, 'a')"]
    );
    assert!(matches!(constrain("f($B)"), Err(PatternError::UnknownMetavariable { .. })));
}

#[test]
fn matches_are_constrained() {
    let code = "f(1); class A { function m() { f(2); foreach ($a as $b) { f($b); f($c[0]); } } }";
    let in_class = || Constraint::inside(Constraint::kind(ClassDecl));
    for (constraint, expected) in [
        (in_class(), &["f(2)", "f($b)", "f($c[0])"][..]),
        (!in_class(), &["f(1)"]),
        (Constraint::has(Constraint::kind(IndexExpr)), &["f($c[0])"]),
        (Constraint::inside(constrain_by_pattern("foreach ($_ as $A) { $$$ }")), &["f($b)"]),
    ] {
        let pattern = compile_pattern("f($A)").unwrap().with_constraint(constraint);
        assert_eq!(list_matches(&pattern, code), expected);
    }
}

#[test]
fn a_constrained_capture_need_not_be_in_the_replacement() {
    let pattern =
        compile_pattern("f($A)").unwrap().with_capture_constraint("A", Constraint::value(0_i64));
    let rule = Rule::new(pattern.unwrap(), "g()").unwrap();
    assert_eq!(
        rule.rewrite(&phront::parse(b"<?php f(0); f(1);")).unwrap().text,
        b"<?php g(); f(1);"
    );
}

/// These take minutes if a search per match is linear in the size of the file.
#[test]
fn relations_are_linear_in_a_long_chain() {
    let parse = phront::parse(format!("<?php $a{};", " . $a".repeat(50_000)).as_bytes());
    for relate in [Constraint::inside, Constraint::has] {
        let pattern = Pattern::from_kinds([BinaryExpr], parse.options());
        assert_eq!(
            pattern.with_constraint(!relate(Constraint::kind(ClassDecl))).find(&parse).count(),
            50_000
        );
    }
}
