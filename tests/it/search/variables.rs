//! Patterns that are a single PHP variable.

use phront::search::{RewriteOptions, Rule, SkipReason};

use super::{
    compile_pattern, compile_rule, find_matches, rewrite, rewrite_or_skip, rewrite_unsafe,
};

#[test]
fn every_occurrence_is_renamed() {
    for code in [
        "function f(#[A] int &...$old) { return fn($old = 1) => $old; }",
        "function () use ($a, &$old) { return $old; };",
        "function f() { static $a, $old = [$old]; }",
        "function f() { global $old; $$old; ${$old}; $o->$old; A::$old(); A::$$old; }",
        "try {} catch (E $old) {} foreach ($old as $old => &$old) {}",
        r#""$old $old[0] $a[$old] $old->p {$old} ${old} ${old[$old]} ${$old}"; `${old}`;"#,
        "<<<E\n$old ${old}\nE;",
        "class A { public $p { set($old) => $old; } }",
    ] {
        assert_eq!(rewrite_unsafe("$old", "$renamed", code), code.replace("old", "renamed"));
    }
    assert_eq!(find_matches("$old", r#""${old}";"#), ["old"]);
}

#[test]
fn properties_and_text_are_not_variables() {
    let code = r#"class A { public $old; static $old2; } A::$old; $a->old; '$old'; "\$old"; $OLD;"#;
    assert_eq!(find_matches("$old", code), [""; 0]);
}

#[test]
fn a_variable_in_braces_can_become_a_chain() {
    assert_eq!(rewrite("$a", "$o->p", r#""${a} ${a[$a]}";"#), r#""{$o->p} {$o->p[$o->p]}";"#);
}

#[test]
fn a_scope_is_skipped_as_a_whole() {
    let name = || "value".into();
    let declared = SkipReason::DeclaredVariable { name: name() };
    let in_use = SkipReason::NameInUse { name: name() };
    for (to, code, reason) in [
        ("$o->p", "function f($value) { return fn() => $value; }", &declared),
        ("$o->p", "$value = 1; function () use ($value) { $value; };", &declared),
        ("$o->p", "$value = 1; function f() { global $value; }", &declared),
        ("$o->p", "static $value; $value;", &declared),
        ("$o->p", "try {} catch (E $value) { $value; }", &declared),
        (
            "$b",
            "class A { function __construct(public $value) { $value; } }",
            &SkipReason::PromotedParameter { name: name() },
        ),
        (
            "$b",
            "function f($value) { $value; } f(value: 1);",
            &SkipReason::NamedArgument { name: name() },
        ),
        ("$b", "$value = 1; compact(['a', 'value']);", &in_use),
        ("$b", "$value = 1; ${'value'};", &in_use),
        ("$b", "$value = 1; function f() { $GLOBALS['value']; }", &in_use),
        ("$b", "class A { public $p { set => $value; } }", &in_use),
    ] {
        let (text, reasons) =
            rewrite_or_skip("$value", to, &format!("{code} function g() {{ $value; }}"));
        assert_eq!(text, format!("{code} function g() {{ {to}; }}"));
        assert_eq!(reasons, vec![reason.clone(); code.matches("$value").count()], "{code}");
    }
}

#[test]
fn an_invalid_rename_skips_its_scope() {
    let parse = phront::parse(b"<?php function f($a, $b) { return $a; } $a;");
    let options = RewriteOptions { allow_unsafe: true, ..Default::default() };
    let rewritten = compile_rule("$a", "$b").rewrite_with(&parse, options).unwrap();
    assert_eq!(rewritten.text, b"<?php function f($a, $b) { return $a; } $b;");
    let reasons: Vec<_> = rewritten.skipped.into_iter().map(|it| it.reason).collect();
    assert!(matches!(
        reasons[..],
        [SkipReason::InvalidResult { .. }, SkipReason::InvalidResult { .. }]
    ));
}

#[test]
fn fixes_rename_declarations() {
    let parse = phront::parse(b"<?php function f(int $a = 1) {}");
    let rule = Rule::new(compile_pattern("$a").unwrap(), "$b").unwrap();
    let (found, fix) = rule.fixes(&parse).next().unwrap();
    assert_eq!(std::ops::Range::<usize>::from(found.text_range()), 21..23);
    assert_eq!(fix.unwrap().apply(parse.source()).unwrap(), b"<?php function f(int $b = 1) {}");
}

#[test]
fn an_access_by_name_skips_its_scope() {
    for access in [
        r#""$GLOBALS[old]";"#,
        r#""${GLOBALS["old"]}";"#,
        r#"$GLOBALS[("old")];"#,
        r#"function f() { $GLOBALS["o" . "ld"]; }"#,
        r#"array_key_exists("old", $GLOBALS);"#,
        r#"function f() { global ${"old"}; }"#,
        r#"${1 ? "old" : "c"};"#,
        r#"compact(...["old"]);"#,
        r#"compact(var_name: "old");"#,
        r#"compact(["k"=>"old"]);"#,
        r#"compact(1 ? "old" : "c");"#,
        r#"compact(b"old");"#,
        r#"compact("\x6fld");"#,
        "compact(<<<E\nold\nE);",
        "compact($names);",
        r#"use function compact as c; c("old");"#,
        r#"extract(["old"=>1]);"#,
        "extract($row);",
        r#"get_defined_vars()["old"];"#,
        "f(get_defined_vars());",
        "eval($code);",
    ] {
        let code = format!("{access} $old; function g() {{ $old; }}");
        let text = format!("{access} $old; function g() {{ $new; }}");
        let reasons = vec![SkipReason::NameInUse { name: "old".into() }];
        assert_eq!(rewrite_or_skip("$old", "$new", &code), (text, reasons));
    }
}

#[test]
fn an_unpacked_key_is_a_named_argument() {
    for call in [
        r#"f(...["old"=>1]);"#,
        r#"f(...compact("old"));"#,
        r#"call_user_func_array("f", ["old"=>1]);"#,
    ] {
        let code = format!("function f($old) {{}} {call}");
        let reasons = vec![SkipReason::NamedArgument { name: "old".into() }];
        assert_eq!(rewrite_or_skip("$old", "$new", &code), (code, reasons));
    }
}

#[test]
fn other_strings_do_not_prevent_a_rename() {
    for other in [
        r#"compact("a"); extract(["a" => "old"]); get_defined_vars()["a"]; $GLOBALS["a"];"#,
        r#"f(...["old"]); f(["old" => 1]); A::${"old"}; $a["old"];"#,
        r#"$a->compact("old"); function () { compact("old"); };"#,
    ] {
        let code = format!("function f($old) {{ {other} }} $old;");
        assert_eq!(rewrite("$old", "$new", &code), code.replace("$old", "$new"));
    }
}

#[test]
fn a_constraint_does_not_split_a_variable() {
    use phront::search::{Constraint, RewriteOptions, Rule};
    let in_return = Constraint::inside(Constraint::kind(phront::SyntaxKind::ReturnStmt));
    let pattern = super::compile_pattern("$a").unwrap().with_constraint(in_return);
    let rule = Rule::new(pattern, "$c").unwrap();
    let source = "<?php function f($a) { return $a; } function g() { return fn($a) => $a; }";
    let parse = phront::parse(source.as_bytes());

    let rewritten = rule.rewrite(&parse).unwrap();
    assert_eq!(rewritten.text, source.replace("($a) => $a", "($c) => $c").as_bytes());
    let reasons = Vec::from_iter(rewritten.skipped.into_iter().map(|it| it.reason));
    assert_eq!(reasons, [SkipReason::SplitsVariable { name: "a".into() }]);

    let options = RewriteOptions { allow_unsafe: true, ..Default::default() };
    let rewritten = rule.rewrite_with(&parse, options).unwrap();
    assert_eq!((rewritten.replaced, rewritten.skipped.len()), (3, 0));
}
