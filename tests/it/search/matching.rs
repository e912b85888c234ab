//! What patterns match, and which patterns and rules are errors.

use phront::edit::CodeError;
use phront::search::{Pattern, PatternError, Rule};

use super::{compile_pattern, find_matches, rewrite};

/// Each row is a pattern, code that it matches once, and code that it does not match.
#[test]
fn patterns_match_by_structure() {
    for (text, matching, other) in [
        (
            "pow($A, $B)",
            "POW( 1 /* c */, 2, );",
            "pow(1); $o->pow(1, 2); N\\pow(1, 2); 'pow(1, 2)';",
        ),
        ("pow($A, $B)", "\\pow(1, 2);", "pow(exponent: 1, num: 2); pow(1, ...$a);"),
        ("\\pow($A)", "namespace N; pow(1);", "use function N\\pow; pow(1);"),
        ("new \\N\\A", "use N\\A as B; new B;", "new A;"),
        ("f(a: $A, b: 2)", "f(b: 2, a: 1);", "f(A: 1, b: 2); f(1, 2);"),
        ("f($$$, $NAME: 2, $$$)", "f(1, b: 2, c: 3);", "f(2);"),
        ("$A->get()", "$a->GET();", "$a?->get(); $a->get;"),
        ("$A->size", "\"x $a->size\";", "$a->SIZE; '$a->size';"),
        ("N\\K", "n\\K;", "N\\k;"),
        ("$A === null", "$a === NULL;", "$a == null;"),
        ("$A::class", "B::CLASS;", "B::$class;"),
        ("$C::$K", "B::K;", "B::k();"),
        ("$F($_GET[$K])", "f($_GET['a']);", "f($_POST['a']); f($_get['a']);"),
        ("$x", "$x;", "$X; A::$x;"),
        ("(int) $A", "( INT )$a;", "(bool) $a;"),
        ("$A == $A", "F([1,]) == f( [1] );", "$a == $A; K == k; $a->b == $a->B; 'a' == 'A';"),
        ("$_ == $_", "1 == 2;", "1 === 2;"),
        ("fn($X) => $X", "fn($a) => $a;", "fn($a) => $b;"),
        ("[$A]", "[1];", "[1 => 2]; [, $a] = $b;"),
        ("[$$$, $A, $$$, $A, $$$]", "[1, 2, 3, 2];", "[1, 2, 3];"),
        ("f([$$$, $A, $$$], $A)", "f([1, 2, 3], 2);", "f([1, 2, 3], 4);"),
        ("f($$$A, 0, $$$A)", "f(1, 0, 2, 0, 1, 0, 2);", "f(1, 0, 1, 1);"),
        ("\"a$B $$$C\"", "\"a$b {$c}d\";", "\"b$b $c\";"),
        ("\"id=$A\"", "\"id={$a->b()}\";", "\"id=$a!\";"),
        ("return $A", "return 1 ?>", "return;"),
        ("echo $$$A;", "echo 1, 2;", "print 1;"),
        ("if ($C) $S", "if (1) { f(); }", "if (1) f(); else g();"),
        ("if ($C) { $$$A return; $$$B }", "if (1) { f(); return; }", "if (1) { f(); }"),
        ("foreach ($A as $V): $$$B endforeach;", "foreach ($a as &$v): endforeach;", "f();"),
        (
            "switch ($A) { $$$ default: $$$ }",
            "switch (1) { case 1: default: f(); }",
            "switch (1) {}",
        ),
        (
            "match ($A) { $$$, default => $B }",
            "match (1) { 1 => 2, default => 3 };",
            "match (1) {};",
        ),
        ("try { $$$ } catch ($$$T $E) {}", "try {} catch (A | B $e) {}", "try {} finally {}"),
        ("function $F($T $P, $$$) { $$$ }", "function f(?int $a) {}", "function f($a) {}"),
        ("function $F() {}", "class A { function f() {} }", "class A { public function f() {} }"),
        ("$$$M function f($$$) { $$$ }", "class A { #[B] final public function F($a) {} }", "f();"),
        (
            "class $C implements $$$, I, $$$ { $$$ }",
            "class A implements H, I { use T; }",
            "class A {}",
        ),
        ("class $C { $$$ const K = $V; $$$ }", "class A { use T; const K = 1; }", "class A {}"),
        ("private $T $P;", "class A { private int $a = 1; }", "class A { private $a; }"),
        ("use $A as $B;", "use A\\B as C;", "use A\\B;"),
        ("function () use ($$$, &$V) { $$$ }", "function () use ($a, &$b) {};", "function () {};"),
    ] {
        assert_eq!(find_matches(text, matching).len(), 1, "{text} in {matching}");
        assert_eq!(find_matches(text, other), [""; 0], "{text} in {other}");
    }
    assert_eq!(find_matches("f($A)", "f(f(1)); f(2);"), ["f(f(1))", "f(1)", "f(2)"]);
}

#[test]
fn captures_have_text_and_elements() {
    let parse = phront::parse(b"<?php $o->m(1, 2 /* c */, 3);");
    let pattern = compile_pattern("$O->$M($$$A, $_, $$$B, 3)").unwrap();
    let found = pattern.find(&parse).next().unwrap();
    let all: Vec<_> =
        found.captures().map(|(name, it)| (name, it.bytes(), it.elements().len())).collect();
    assert_eq!(all, [("O", &b"$o"[..], 1), ("M", b"m", 1), ("A", b"", 0), ("B", b"2", 1)]);
    assert!(!Pattern::new("pow($A)", parse.options()).unwrap().may_match(parse.source()));
}

#[test]
fn invalid_rules_are_rejected() {
    let rule = |from, to| Rule::new(compile_pattern(from)?, to).map(drop);
    for (from, to, expected) in [
        ("", "", PatternError::NotSingleNode),
        ("$$$A; g();", "", PatternError::NotSingleNode),
        ("1 + $$$A", "1", PatternError::NotInList { name: "A".into() }),
        ("f($A, $$$A)", "1", PatternError::MixedArity { name: "A".into() }),
        ("f($$$A)", "g($A)", PatternError::MixedArity { name: "A".into() }),
        (
            "f($_A)",
            "g($_A)",
            PatternError::UnknownMetavariable { name: "_A".into(), is_variadic: false },
        ),
        ("f($A)", "return $A;", PatternError::NotAnExpression),
        ("f($A)", "", PatternError::NotAnExpression),
    ] {
        assert_eq!(rule(from, to), Err(expected), "{from} to {to}");
    }
    let error = compile_pattern(" f($LONG, , 1)").unwrap_err();
    assert!(matches!(error, PatternError::Code(CodeError::Syntax { offset: 10, .. })), "{error:?}");
}

#[test]
fn many_variadic_metavariables_are_not_exponential() {
    let text = format!("f({}2)", "$$$, 1, ".repeat(12));
    assert_eq!(find_matches(&text, &format!("f({});", "1, ".repeat(500))), [""; 0]);
    let named: String = (0..12).map(|number| format!("$$$A{number}, $B{number}, ")).collect();
    assert_eq!(
        find_matches(&format!("f({named}2)"), &format!("f({});", "1, ".repeat(500))),
        [""; 0]
    );
}

#[test]
fn metavariables_do_not_match_placeholders() {
    for callee in ["f", "$o->m", "A::m", "$f", "new A"] {
        let code = ["(...)", "(?)", "(1, ?)", "(?, 1)", "(1, ...)", "(a: ?)"]
            .map(|arguments| format!("{callee}{arguments};"))
            .concat();
        for arguments in ["$$$", "$$$A", "$A", "$A, $B", "$$$A, $B", "1, $$$A", "$N: $A"] {
            let text = format!("{callee}({arguments})");
            assert_eq!(find_matches(&text, &code), [""; 0], "{text}");
        }
        assert_eq!(find_matches(&format!("{callee}($$$A)"), &format!("{callee}(...$a);")).len(), 1);
    }
    assert_eq!(rewrite("f(...)", "g(...)", "f(...); f(1);"), "g(...); f(1);");
    assert_eq!(rewrite("f($$$A, ?)", "g($$$A, ?)", "f(1, ?); f(?, ?);"), "g(1, ?); f(?, ?);");
}

#[test]
fn unused_captures_are_errors() {
    let check = |from, to| Rule::new(compile_pattern(from)?, to).map(drop);
    assert_eq!(
        check("$DB->get()", "get()").unwrap_err().to_string(),
        "the capture `$DB` is not used in the replacement; write `$_DB` to match any code and \
         discard it, or `\\$DB` for the PHP variable"
    );
    let expected = PatternError::UnusedCapture { name: "A".into(), is_variadic: true };
    assert_eq!(check("f($$$A);", ""), Err(expected));
    assert_eq!(
        check("f()", "$DB").unwrap_err().to_string(),
        "the pattern does not capture `$DB`; write `\\$DB` for the PHP variable"
    );
    for (from, to) in
        [("$A == $A", "true"), ("f($_A, $_, $$$_B)", "1"), ("var_dump($$$);", ""), (r"\$DB", "1")]
    {
        assert_eq!(check(from, to), Ok(()), "{from} to {to}");
    }
}

#[test]
fn a_backslash_escapes_a_variable() {
    for (from, to, code, expected) in [
        (r"\$GET[$K]", "$_GET[$K]", "$GET[1]; $a[1];", "$_GET[1]; $a[1];"),
        ("f($A)", r"\$A->f($A, \$a)", "f(1);", "$A->f(1, $a);"),
        (r"static::\$P", r"self::\$Q", "static::$P; static::$R;", "self::$Q; static::$R;"),
        (r"new \$C", r"$\$C", "new $C; new C;", "$$C; new C;"),
        (r"$O->\$P", r"$O->{\$Q}", "$o->$P; $o->P;", "$o->{$Q}; $o->P;"),
        (r"\$A", r"\$B", r#""$A {$A} ${A} \$A";"#, r#""$B {$B} ${B} \$A";"#),
        (r#""{\$A}""#, r#""{\$B->f(\$C)}""#, r#""{$A}"; "{$a}";"#, r#""{$B->f($C)}"; "{$a}";"#),
        ("f($A)", r#""$A $a[\$K]""#, "f($b);", r#""$b $a[$K]";"#),
        // In the text of a string, the backslash is PHP's.
        (
            "f($A)",
            r#""\$A \\$A" . '{\$A}' /* \$A */"#,
            "f($b);",
            r#""\$A \\$b" . '{\$A}' /* \$A */;"#,
        ),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
    let error = compile_pattern(r"f(\$A, \$B, , 1)").unwrap_err();
    assert!(matches!(error, PatternError::Code(CodeError::Syntax { offset: 12, .. })), "{error:?}");
}

#[test]
fn may_match_tests_every_word() {
    for (text, source, expected) in [
        ("a()", "<?php g(;", false),
        ("a()", "<?php g();", false),
        ("a()", "<?php A();", true),
        ("first(second, third, fourth, xy)", "<?php first(second, third, fourth);", false),
        ("$m['']", "<?php $m[''];", true),
    ] {
        assert_eq!(compile_pattern(text).unwrap().may_match(source.as_bytes()), expected, "{text}");
    }
}

#[test]
fn a_sequence_skips_statements_in_a_long_list() {
    let pattern = "$V = $E; $$$B unset($V);";
    let repeat = |format: fn(usize) -> String| String::from_iter((0..3000).map(format));
    for (code, match_count) in [
        (repeat(|_| "$a = 1; f($a); unset($b);".into()), 0),
        (repeat(|index| format!("$a{index} = 1; unset($b{index});")), 0),
        (repeat(|_| "$a = 1; f(); unset($a);".into()), 3000),
    ] {
        assert_eq!(find_matches(pattern, &code).len(), match_count);
    }
    assert_eq!(
        find_matches(
            pattern,
            "$a = 1; { $a = 2; f($a); unset($a); } $o->p = 3; $a = 4; g($o); unset($o->p); { unset($a); }"
        ),
        ["$a = 2; f($a); unset($a);", "$o->p = 3; $a = 4; g($o); unset($o->p);"]
    );
    assert_eq!(
        find_matches("f($A); $$$B g($A);", "f(1); f(h()); i(); g(H());"),
        ["f(h()); i(); g(H());"]
    );
}
