//! Rule files.

use phront::ParseOptions;
use phront::search::{RewriteOptions, RuleFileError, RuleSet, SkipReason};

fn load_rules(yaml: &str) -> Result<RuleSet, RuleFileError> {
    RuleSet::from_yaml(yaml, &ParseOptions::default())
}

const RULES: &str = r"
id: sizeof
language: php
message: Write count($A), not $B or $$$
severity: error
rule: { pattern: \sizeof($A) }
fix: count($A)
---
id: square
rule:
  any:
    - pattern: pow($A, 2)
    - pattern: square($A)
fix: $A * $A
---
id: power
rule:
  pattern: pow($A, $B)
fix: $A ** $B
---
id: eval
rule: { kind: EvalExpr }
---
id: disabled
severity: off
rule: { kind: CallExpr }
";

#[test]
fn all_rules_apply_in_one_pass() {
    let rules = load_rules(RULES).unwrap();
    let parse = phront::parse(
        b"<?php use function sizeof as n; square(n($a)); pow(f(), 2); square(f()); eval('');",
    );
    let rewritten = rules.rewrite(&parse, RewriteOptions::default()).unwrap();
    assert_eq!(
        String::from_utf8_lossy(&rewritten.text),
        "<?php use function sizeof as n; count($a) * count($a); f() ** 2; square(f()); eval('');"
    );
    let skipped: Vec<_> =
        rewritten.skipped.iter().map(|it| rules.rules()[it.rule_index].id()).collect();
    assert_eq!((rewritten.replaced, &skipped[..]), (3, &["square"][..]));
}

#[test]
fn rules_do_not_interfere() {
    for (first, second, code, expected) in [
        (("$a", "$c"), ("$b", "$c"), "$a + $b;", "$c + $b;"),
        (("$a", "$c"), ("f($a)", "g($a)"), "$a = 1; f($a);", "$a = 1; g($a);"),
        (
            (r"\Old\A", r"\N\B"),
            ("new A($X)", "new A($X, 1)"),
            r"use Old\A; new A(0);",
            r"use Old\A; new A(0, 1);",
        ),
        (
            ("strlen($A)", "logged($A)"),
            ("h($A)", "$A * $A"),
            "h(strlen($a));",
            "strlen($a) * strlen($a);",
        ),
    ] {
        let format_rule = |id, (from, to)| {
            format!("---\n{{id: {id}, rule: {{pattern: '{from}'}}, fix: '{to}'}}\n")
        };
        let rules = load_rules(&(format_rule("a", first) + &format_rule("b", second))).unwrap();
        let parse = phront::parse(format!("<?php {code}").as_bytes());
        let rewritten = rules.rewrite(&parse, RewriteOptions::default()).unwrap();
        assert_eq!(String::from_utf8_lossy(&rewritten.text), format!("<?php {expected}"));
        assert!(!rewritten.skipped.is_empty(), "{code}");
    }
}

#[test]
fn matches_have_messages_and_fixes() {
    let rules = load_rules(&format!("\u{feff}{}", RULES.replace('\n', "\r\n"))).unwrap();
    let parse = phront::parse(b"<?php eval(SIZEOF($a)); square(f());");
    let [eval, sizeof, square] = &rules.find_with_fixes(&parse)[..] else {
        panic!("expected three matches")
    };
    assert_eq!((eval.message(), &eval.fix), ("eval".into(), &None));
    assert_eq!(sizeof.message(), "Write count($a), not $B or $$$");
    assert_eq!(sizeof.rule.severity(), phront::Severity::Error);
    let [safe, other] = [sizeof, square].map(|it| it.fix.clone().unwrap().unwrap());
    assert!(
        safe.is_safe() && matches!(other.unsafe_reason, Some(SkipReason::ChangesEvaluation { .. }))
    );
    assert_eq!(other.fix.apply(parse.source()).unwrap(), b"<?php eval(SIZEOF($a)); f() * f();");
}

#[test]
fn a_file_without_the_words_of_any_rule_cannot_match() {
    let rules = load_rules(
        "{id: a, rule: {pattern: first(second)}}\n---\n{id: b, rule: {pattern: third()}}",
    )
    .unwrap();
    assert_eq!(
        ["first", "SECOND first", "third"].map(|it| rules.may_match(it.as_bytes())),
        [false, true, true]
    );
}

#[test]
fn rule_objects_select_nodes() {
    let code = "class A { function testA() { f(1); fn() => f(2); } function m() { g(); f(3); } } if (f(4)) f('a');";
    let parse = phront::parse(format!("<?php {code}").as_bytes());
    for (rule, expected) in [
        ("rule: {pattern: f($A), inside: {kind: expr_stmt}}", "f(1) f(3) f('a')"),
        ("rule: {pattern: f($A), not: {inside: {kind: ClassLike, stopBy: end}}}", "f(4) f('a')"),
        (
            "rule: {pattern: f($A), inside: {kind: MethodDecl, stopBy: {kind: FunctionLike}}}",
            "f(1) f(3)",
        ),
        ("rule: {pattern: f($A), inside: {kind: IfStmt, field: condition, stopBy: end}}", "f(4)"),
        (
            "rule: {pattern: f($A), inside: {matches: test, stopBy: end}}\nutils: {test: {kind: MethodDecl, has: {field: name, regex: ^test}}}",
            "f(1) f(2)",
        ),
        ("rule: {pattern: f($A);, follows: {pattern: g();}}", "f(3);"),
        ("rule: {all: [{precedes: {pattern: f(3);}}, {kind: ExprStmt}]}", "g();"),
        ("rule: {pattern: f($A)}\nconstraints: {A: {value: \"'a'\"}}", "f('a')"),
        (
            "rule: {pattern: $F($$$A), not: {has: {kind: Integer, stopBy: end}}}\nconstraints: {F: {pattern: g}, A: {constant: true, sideEffects: false}}",
            "g()",
        ),
        ("rule: {pattern: {context: 'h(3)', selector: ArgumentList, strictness: cst}}", "(3)"),
    ] {
        let rules =
            load_rules(&format!("id: a\n{rule}")).unwrap_or_else(|error| panic!("{rule}: {error}"));
        let matches = rules.find(&parse);
        let matches: Vec<_> = matches.iter().map(|it| it.found.node().to_string()).collect();
        assert_eq!(matches.join(" "), expected, "{rule}");
    }
}

#[test]
fn errors_have_a_line_and_a_column() {
    let nested = format!("id: a\nrule: {}", "[".repeat(100));
    for (yaml, expected) in [
        ("# nothing", "1:1: the file has no rule"),
        ("id: a\nrule: {pattern: f()", "3:1: invalid YAML"),
        ("id: a\nrul: {}", "2:1: unknown key `rul`; expected one of: id,"),
        ("id: a\nid: b", "2:1: the key `id` occurs twice"),
        ("---\nrule: {pattern: f()}", "2:1: the key `id` is missing"),
        ("id: a\nlanguage: Rust", "2:11: expected `php`"),
        ("id: a\nrule:\n  pattern: f('é', , $A)", "3:19: expected"),
        ("id: a\nrule:\n  pattern: |\n    f();\n    g(, 1);", "5:7: expected"),
        ("id: a\nrule:\n  pattern: [$A]", "3:12: expected a string; quote code"),
        ("id: a\nrule: {pattern: f($A)}\nfix: !g $A", "3:6: expected a value without a YAML tag"),
        ("id: a\nrule: {pattern: f($A)}\nfix: g($B)", "3:6: the pattern does not capture `$B`"),
        (
            "id: a\nrule: {pattern: f()}\nconstraints:\n  A: {kind: Name}",
            "4:6: the pattern does not capture `$A`",
        ),
        ("id: a\nrule: {kind: Call}", "2:14: `Call` is not a kind"),
        (
            "id: a\nrule: {kind: Name, inside: {kind: Block, field: bodyy}}",
            "2:49: `bodyy` is not a field",
        ),
        ("id: a\nrule: {regex: a}", "2:7: the rule needs a `pattern` or a `kind`"),
        ("id: a\nrule: {kind: Name, regex: (}", "2:27: invalid regular expression"),
        (
            "id: a\nrule: {matches: b}\nutils: {b: {matches: b}}",
            "3:12: the rule is nested too deeply",
        ),
        (&nested, "2:54: the rule is nested too deeply"),
        (
            "id: a\nrule: {kind: Name}\n---\nid: a\nrule: {kind: Name}",
            "4:5: the id `a` is already in use",
        ),
    ] {
        let message = load_rules(yaml).unwrap_err().to_string();
        assert!(message.starts_with(expected), "{yaml}: {message}");
    }
}

#[test]
fn examples_are_run() {
    let yaml = "id: a
rule: {pattern: f($A)}
fix: $A * $A
valid: [g(1);, f(1);, f(;]
invalid:
  - g(1);
  - {code: f(2);, fixed: 2 * 2;}
  - {code: f(2);, fixed: 4;}
  - {code: f(g());, fixed: g() * g();}";
    let rules = load_rules(yaml).unwrap();
    let results = rules.rules()[0]
        .run_examples()
        .map(|it| it.map_or_else(|it| it.to_string(), |()| "ok".into()));
    assert_eq!(
        Vec::from_iter(results),
        [
            "ok",
            "4:16: the rule matches this valid example",
            "4:23: the file has an error: expected `)`, found `;`",
            "6:5: the rule does not match this invalid example",
            "ok",
            "8:12: expected the fixed code `4;`, found `2 * 2;`",
            "9:12: the match is skipped: the capture `A` has side effects, and would be evaluated more often",
        ]
    );
}

#[test]
fn a_capture_in_a_static_closure_gets_no_this() {
    let yaml = "{id: a, rule: {pattern: w($A)}, fix: static fn() => $A}\n---\n\
                {id: b, rule: {pattern: LIMIT}, fix: $this->limit}";
    let parse = phront::parse(b"<?php class A { function m() { w(LIMIT); } }");
    let rewritten = load_rules(yaml).unwrap().rewrite(&parse, Default::default()).unwrap();
    let reasons = Vec::from_iter(rewritten.skipped.into_iter().map(|it| it.reason));
    assert_eq!(reasons, [phront::search::SkipReason::MissingClassContext { keyword: "$this" }]);
}

#[test]
fn a_fix_does_not_depend_on_a_renamed_import() {
    let parse = phront::parse(br"<?php namespace X; use Old\A; f();");
    let options = phront::search::RewriteOptions { import: true, ..Default::default() };
    for (fix, expected) in [
        (r"\Old\A::f()", r"<?php namespace X; use N\B; \Old\A::f();"),
        ("A::f()", r"<?php namespace X; use N\B as A; A::f();"),
    ] {
        let yaml = format!(
            "id: a\nrule:\n  pattern: f()\nfix: {fix}\n---\nid: b\nrule:\n  pattern: Old\\A\nfix: N\\B"
        );
        let rewritten = load_rules(&yaml).unwrap().rewrite(&parse, options).unwrap();
        assert_eq!(String::from_utf8(rewritten.text).unwrap(), expected);
    }
}
