//! The text that rules produce.

use phront::search::{Pattern, RewriteError, Rewritten, Rule, SkipReason};
use phront::{ParseOptions, PhpVersion};

use super::{rewrite, rewrite_unsafe, try_rewrite};

#[test]
fn replacements_keep_grouping_and_layout() {
    let power = ("pow($A, $B)", "$A ** $B");
    for ((from, to), code, expected) in [
        (power, "2 * POW($a + 1, 3);", "2 * ($a + 1) ** 3;"),
        (power, "pow(pow($a, 2), pow(-3, -4));", "($a ** 2) ** (-3) ** -4;"),
        (power, "pow(2, print 1) + pow(2, print 1);", "2 ** (print 1) + 2 ** print 1;"),
        (power, "clone pow(1, f(pow(2, 3)));", "clone (1 ** f(2 ** 3));"),
        (("id($A)", "$A"), "id(id(1 + 2)) * -id(-3);", "(1 + 2) * - -3;"),
        (("f($A)", "f(g($A))"), "f(f(1));", "f(g(f(g(1))));"),
        (("cat($A, $B)", "$A.$B"), "cat(1, 2);", "1 . 2;"),
        (("call_user_func($F, $$$A)", "$F($$$A)"), "call_user_func($o->p, 1);", "($o->p)(1);"),
        (("$A->$M()", "$M($A)"), "$a->trim();", "trim($a);"),
        (("get($A, $B)", "$A->$B"), "get(new A, 'b' . $c);", "(new A)->{'b' . $c};"),
        (("f($$$A)", "g(1, $$$A)"), "f(); f(2, 3);", "g(1); g(1, 2, 3);"),
        (
            ("f($$$A, 0, $$$B)", "g(1, $$$A, $$$B)"),
            "f(0); f(0, 2); f(2, 0);",
            "g(1); g(1, 2); g(1, 2);",
        ),
        (("array($$$A)", "[$$$A]"), "array(\n  array( 1 ), // c\n);", "[\n  [ 1 ], // c\n];"),
        (("f($A, $B)", "g($A, $B)"), "f(\n  1, // c\n  2,\n);", "g(\n  1, // c\n  2,\n);"),
        (("$A->p", "$A->p()"), "\"$a->p, {$b->p}\";", "\"{$a->p()}, {$b->p()}\";"),
        (
            ("$A[$K]", "$A->at($K)"),
            "\"$a[k] $a[1] $a[01]\";",
            "\"{$a->at('k')} {$a->at(1)} {$a->at('01')}\";",
        ),
        (
            ("\"$A\"", "(string) $A"),
            "\"$a[k]\"; \"{$a->b()}\";",
            "(string) $a['k']; (string) $a->b();",
        ),
        (("$a", "$bb"), "\"1$a.x $a\\n\";", "\"1$bb.x $bb\\n\";"),
        (("\"$A$$$B\"", "\"$A x$$$B\\n\""), "\"$a\";", "\"$a x\\n\";"),
        (("echo $A;", "print $A"), "echo 1 ?>x", "print 1; ?>x"),
        (
            ("dump($$$);", ""),
            "{\n  dump(1);\n  f();\n  if ($a) dump();\n}",
            "{\n  f();\n  if ($a) {}\n}",
        ),
        (("dump($$$);", ""), "f(); dump(); dump();\n", "f(); \n"),
        (
            ("f();", "g(); h();"),
            "if ($a) f(); else f();",
            "if ($a) { g(); h(); } else { g(); h(); }",
        ),
        (
            ("if (true) { $$$B }", "$$$B"),
            "\nif (true) {\n  f('a\n  b');\n  g();\n}",
            "\nf('a\n  b');\ng();",
        ),
        (
            ("f($A);", "if ($A) {\n  g($A);\n}"),
            "{\r\n  f([\r\n  ]);\r\n}",
            "{\r\n  if ([\r\n  ]) {\r\n    g([\r\n    ]);\r\n  }\r\n}",
        ),
        (
            ("var $P;", "public $P;"),
            "class A { /** D */ var $a = 1; }",
            "class A { /** D */ public $a = 1; }",
        ),
        (
            ("$$$M function old($$$P) { $$$B }", "$$$M function new($$$P) { $$$B }"),
            "class A {\n  function old() {\n    // c\n  }\n}",
            "class A {\n  function new() {\n    // c\n  }\n}",
        ),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn comments_are_kept() {
    let power = ("pow($A, $B)", "$A ** $B");
    for ((from, to), code, expected) in [
        (power, "pow(/* a */ 1, 2 /* b */);", "/* a */ 1 ** 2 /* b */;"),
        (power, "pow /* a */ (1 /* b */ + 1, 2);", "/* a */ (1 /* b */ + 1) ** 2;"),
        (power, "pow(1, // a\n  2 # b\n);", "1 // a\n** 2 # b\n;"),
        (("f($A, $B)", "g($B, $A)"), "f(1, 2 // b\n);", "g(2, // b\n1);"),
        (("f($_A, $B)", "g($B)"), "f([/* a */], 2);", "/* a */ g(2);"),
        (("f($$$);", ""), "\nf(// a\n);\ng();", "\n// a\ng();"),
        (
            ("if (1) { $$$B }", "$$$B"),
            "\nif (1) {\n  // a\n  f(); // b\n}\n",
            "\n// a\nf(); // b\n",
        ),
    ] {
        assert_eq!(rewrite(from, to, code), expected, "{from} to {to}");
    }
}

#[test]
fn matches_that_do_not_fit_are_skipped() {
    for (from, to, code, reason) in [
        ("$A->p", "p($A)", "\"$a->p\";", SkipReason::DoesNotFit),
        ("$A->p", "$A + 1", "$a->p = 2;", SkipReason::DoesNotFit),
        ("$A[$K]", "\"$A[$K]\"", "$a[K];", SkipReason::DoesNotFit),
        ("f($A)", "\"$A\"", "f(1);", SkipReason::DoesNotFit),
        ("yield from $A", "$A", "fn() => yield /* c */ from $a;", SkipReason::DropsComment),
        ("if (1) { $$$B }", "$$$B", "if (1) { ?>a<?php }", SkipReason::CrossesTag),
    ] {
        let Rewritten { edits, replaced, skipped, .. } = try_rewrite(from, to, code).unwrap();
        assert_eq!((edits.len(), replaced, &skipped[0].reason), (0, 0, &reason), "{code}");
    }
    assert!(matches!(try_rewrite("f()", "1", "f(); g("), Err(RewriteError::HasError(_))));
}

#[test]
fn the_target_version_determines_parentheses() {
    let options = ParseOptions { version: PhpVersion::V7_4, ..Default::default() };
    let rule = Rule::new(Pattern::new("N\\f($A)", &options).unwrap(), "'a' . $A").unwrap();
    let parse = phront::parse_with(b"<?php \\N \\ f(1 + 2 // \xe9\n);", &options);
    assert_eq!(rule.rewrite(&parse).unwrap().text, b"<?php 'a' . (1 + 2) // \xe9\n;");
}

#[test]
fn deep_nesting_needs_no_stack() {
    let chain = |operator| format!("$a{};", format!(" {operator} $a").repeat(20_000));
    assert_eq!(rewrite("$A . $B", "$A + $B", &chain(".")), chain("+"));
    let calls = |name: &str| format!("{}1{};", format!("{name}(").repeat(2000), ")".repeat(2000));
    assert_eq!(rewrite("f($A)", "g($A)", &calls("f")), calls("g"));
}

#[test]
fn echo_matches_the_echo_tag() {
    for (to, code, expected) in [
        ("echo e($X);", "?>a<?= $x ?>b", "?>a<?= e($x) ?>b"),
        ("echo e($X)", "?><?=$x?>", "?><?=e($x)?>"),
        ("ECHO e($X);", "?><?= $x; f(); ?>", "?><?= e($x); f(); ?>"),
        ("echo e($X);", "?><?= /* a */ $x /* b */ ?>", "?><?= /* a */ e($x) /* b */ ?>"),
        ("echo $X, 1;", "?><?= $x ?>", "?><?= $x, 1 ?>"),
        ("echo $X; f();", "?><?= $x ?>", "?><?= $x; f(); ?>"),
        ("print $X;", "?><<?= $x ?>>", "?><<?php print $x; ?>>"),
        ("f(); echo $X;", "?><?=$x;?>", "?><?php f(); echo $x;?>"),
        ("/* a */ echo $X;", "?><?= $x ?>", "?><?php /* a */ echo $x; ?>"),
    ] {
        assert_eq!(rewrite("echo $X;", to, code), expected, "{to}");
    }
    assert_eq!(rewrite("echo $_;", "", "?>a<?= 1 ?>b<?=2?>c"), "?>a<?php ?>b<?php ?>c");
    assert_eq!(rewrite("echo $$$A;", "f($$$A);", "?><?= 1, 2 ?>"), "?><?php f(1, 2); ?>");
    assert_eq!(
        rewrite("echo $X;", "echo e($X);", "echo f(function () { ?><?= 1 ?><?php });"),
        "echo e(f(function () { ?><?= e(1) ?><?php }));"
    );
}

#[test]
fn interpolated_forms_match_their_code_form() {
    for (from, to, code, expected) in [
        ("$m[1]", "$m[2]", r#""$m[1] $m[01] $m[2] $n[1]";"#, r#""{$m[2]} $m[01] $m[2] $n[1]";"#),
        ("$m['key']", "$k", r#""$m[key] $m[KEY] ${m['key']}";"#, r#""{$k} $m[KEY] {$k}";"#),
        (r#"$m["01"]"#, "$k", r#""$m[01] $m[1]";"#, r#""{$k} $m[1]";"#),
        ("$m[key]", "$k", r#""$m[key]";"#, r#""$m[key]";"#),
        ("$m[-1]", "$k", r#""$m[-1] $m[1]";"#, r#""{$k} $m[1]";"#),
        ("$A[$K]", "$A->at($K)", r#""${m[$a[1]]}";"#, r#""{$m->at($a->at(1))}";"#),
        ("$A[$K]", "$A[$K][0]", r#""${m[1]}";"#, r#""{$m[1][0]}";"#),
        ("$o->p", "$o->q", "<<<E\n$o->p\nE;", "<<<E\n{$o->q}\nE;"),
        ("'old'", "'new'", r#""$m[old] {$m['old']}";"#, r#""$m[new] {$m['new']}";"#),
        ("$a", "K", r#""${$a} ${$a[0]} ${m[$a]}";"#, r#""${(K)} ${(K)[0]} ${m[K]}";"#),
        ("1", "-2", r#""$m[1]";"#, r#""$m[-2]";"#),
    ] {
        assert_eq!(rewrite_unsafe(from, to, code), expected, "{from} to {to}");
    }
    for (from, to, code) in [
        ("$m[1]", "f()", r#""${m[1]}";"#),
        ("$m[1]", "$m[2]", r#""$${m[1]}";"#),
        ("'old'", "'a b'", r#""$m[old]";"#),
    ] {
        let Rewritten { edits, skipped, .. } = try_rewrite(from, to, code).unwrap();
        assert_eq!((edits.len(), &skipped[0].reason), (0, &SkipReason::DoesNotFit), "{code}");
    }
}
