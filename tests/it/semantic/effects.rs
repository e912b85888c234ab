//! Side effects of expressions.

use phront::Node;
use phront::ast::Expr;
use phront::semantic::effects::Effects;

use super::bindings::with_model;

fn get_effects(code: &str) -> Effects {
    with_model(&format!("namespace N; {code};"), |model| {
        model.effects(model.parse().root().descendants_of::<Expr<_>>().next().unwrap())
    })
}

#[test]
fn constants_have_no_effects() {
    for code in ["-1", "[1, 'a' => NULL]", "!true && (1 === 2)", "A::class", "__DIR__", "(bool) 1"]
    {
        assert_eq!(get_effects(code), Effects::empty(), "{code}");
    }
}

#[test]
fn reads_errors_and_unevaluated_code_are_not_side_effects() {
    let cases = [
        "$a ?? $b",
        "isset($a)",
        "$a / 0",
        "'a' . 1",
        "A::B",
        "A::$b",
        "$a instanceof B",
        "is_int($a)",
        "strlen('a')",
        "fn() => $a++",
        "function () use ($a) { echo 1; }",
        "f(...)",
        "match ($a) { 1 => 2 }",
    ];
    for code in cases {
        assert!(!get_effects(code).may_have_side_effects(), "{code}");
    }
    assert_eq!(get_effects("1 / 0"), Effects::ERROR);
    assert_eq!(get_effects("function () {}"), Effects::NEW_OBJECT);
}

#[test]
fn magic_methods_are_implicit_side_effects() {
    for code in [
        "$a->b",
        "$a[0]",
        "\"$a\"",
        "$a . 'b'",
        "A . 'b'",
        "(string) $a",
        "$a == 'b'",
        "[...$a]",
        "count($a)",
        "isset($a->b)",
    ] {
        let effects = get_effects(code);
        assert!(effects.may_have_side_effects() && !effects.has_explicit_side_effects(), "{code}");
    }
}

#[test]
fn writes_calls_output_and_jumps_are_explicit_side_effects() {
    let cases = [
        "$a = 1",
        "$a ??= 1",
        "[$a++]",
        "[&$a]",
        "$a = &$b",
        "function () use (&$a) {}",
        "f()",
        "time()",
        "$a->f()",
        "new A",
        "clone $a",
        "`ls`",
        "include 'a'",
        "eval('')",
        "print 1",
        "exit",
        "throw $a",
        "yield",
        "1 |> 'f'",
        "true ? 1 : strlen(f())",
        "f()->g(...)",
        "is_int(1); function is_int() {}",
    ];
    for code in cases {
        assert!(get_effects(code).has_explicit_side_effects(), "{code}");
    }
}
