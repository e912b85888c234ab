//! A match is skipped if its replacement may change what the program does.

use phront::search::EvaluationChange::{LessOften, MoreOften, OtherCondition};
use phront::search::{RewriteOptions, SkipReason};

use super::{rewrite, rewrite_or_skip, rewrite_with_options};

/// Each row is a pattern, a replacement, and code with one match that only `allow_unsafe` replaces.
#[track_caller]
fn assert_unsafe(expected: SkipReason, rows: &[(&str, &str, &str)]) {
    for &(from, to, code) in rows {
        assert_eq!(
            rewrite_or_skip(from, to, code),
            (code.into(), vec![expected.clone()]),
            "{from} to {to}"
        );
        let options = RewriteOptions { allow_unsafe: true, ..Default::default() };
        assert_ne!(rewrite_with_options(options, from, to, code), code, "{from} to {to}");
    }
}

#[track_caller]
fn assert_safe(rows: &[(&str, &str, &str)]) {
    for &(from, to, code) in rows {
        assert_ne!(rewrite(from, to, code), code, "{from} to {to}");
    }
}

#[test]
fn side_effects_are_evaluated_equally_often() {
    let to_reason =
        |name: &str, change| SkipReason::ChangesEvaluation { name: name.into(), change };
    let getter = "class C { function __get($n) { return $this->i++; } } f($o->p);";
    assert_unsafe(
        to_reason("A", MoreOften),
        &[
            ("f($A)", "$A * $A", "f($i++);"),
            ("f($A)", "$A === $A", "f(function () {});"),
            ("f($A)", "$A * $A", getter),
            ("f($$$A)", "g($$$A) + h($$$A)", "f(1, k: next($a));"),
            ("f($A)", "fn() => $A", "f(g());"),
            ("f($A);", "while (h()) { f($A); }", "f(g());"),
            ("end($A)", "$A[count($A) - 1]", "end($a[g()]);"),
        ],
    );
    assert_unsafe(to_reason("A", LessOften), &[("$A ? $A : $B", "$A ?: $B", "g() ? g() : 1;")]);
    let inline = |code| ("$V = $E; return $V;", "return $E;", code);
    assert_unsafe(
        to_reason("V", LessOften),
        &[
            inline("$o->p = 1; return $o->p;"),
            inline("function f() { static $a; $a = 1; return $a; }"),
        ],
    );
    assert_unsafe(to_reason("_", LessOften), &[("f($_, $B)", "g($B)", "f($i++, 1);")]);
    assert_unsafe(
        to_reason("B", OtherCondition),
        &[
            ("f($A, $B)", "$A ?? $B", "f($a, g());"),
            ("f($A, $B)", "$A ? $B : 0", "f($a, g());"),
            ("$A->m($B)", "$A?->m($B)", "$a->m(g());"),
            ("$A && $B", "both($A, $B)", "$a && g();"),
            ("check($B)", "assert($B)", "check(g());"),
            ("f($A, $B);", "if ($A) return; g($B);", "f($a, g());"),
        ],
    );
    assert_safe(&[
        ("f($A)", "$A * $A", "f($a->b[1] . strlen($c));"),
        ("end($A)", "$A[count($A) - 1]", "end($a); end($a->b[$i]);"),
        ("isset($A) ? $A : $B", "$A ?? $B", "isset($a[1]) ? $a[1] : g();"),
        ("!$A ? $B : $C", "$A ? $C : $B", "!f() ? g() : h();"),
        (
            "if ($A) { return $B; } return $C;",
            "return $A ? $B : $C;",
            "if (f()) { return g(); } return h();",
        ),
        (
            "if ($A) { if ($B) { $$$C } }",
            "if ($A && $B) { $$$C }",
            "if (f()) { if (g()) { h(); } }",
        ),
        (
            "if (PHP_VERSION_ID > 70000) { $$$A } else { $$$ }",
            "$$$A",
            "if (PHP_VERSION_ID > 70000) { f(); } else { g(); }",
        ),
        ("var_dump($$$);", "", "var_dump(g()); h();"),
    ]);
}

#[test]
fn side_effects_keep_their_order() {
    let swap = |code| ("f($A, $B)", "g($B, $A)", code);
    assert_unsafe(
        SkipReason::ChangesOrder { first: "A".into(), second: "B".into() },
        &[
            swap("f(g(), h());"),
            swap("function () { f($i, $i++); };"),
            swap("function () { f(g($i), $i); };"),
            swap("function () { f($o->p, g()); };"),
            swap("function () { f(g(), A::$p); };"),
            swap("function (&$a) { f($a, g()); };"),
            swap("function () { global $a; f($a, g()); };"),
            swap("f($a, g());"),
            ("f($A, $B)", "max($A, $B)", "function () { f($a, $a = 1); };"),
            ("f($A, $B)", "$A + $B", "function () { f(${'a'}, $a = 1); };"),
            ("$A = 1; f($B);", "f($B); $A = 1;", "$a = 1; f($a);"),
            ("$A = 1; f($B);", "f($B); $A = 1;", "$a->p = 1; f($b->p);"),
            ("f(a: $A, b: $B)", "g($A, $B)", "f(b: g(), a: h());"),
            ("pow($A, $B)", "$A ** $B", "pow($i, $i++);"),
            ("$A = $A + $B", "$A += $B", "$o->n = $o->n + $o->next();"),
            ("f($A, $B)", "[$A, $B, $A]", "f($i, ++$i);"),
        ],
    );
    assert_safe(&[
        swap("f(1, g());"),
        ("$A = 1; echo $B;", "echo $B; $A = 1;", "function () { $a = 1; echo $b; };"),
        ("f(a: $A, b: $B)", "g($B, $A)", "f(b: g(), a: h());"),
        swap("f(A::K, g());"),
        swap("f($a->b, $c[1]);"),
        swap("function ($a) { f($a, $this->g($b)); };"),
        ("pow($A, $B)", "$A ** $B", "pow($i, g()); pow(g(), h());"),
        ("$A = $A + $B", "$A += $B", "$n = $n + g();"),
    ]);
}

#[test]
fn captures_keep_their_order_with_the_code_of_the_rule() {
    let to_reason = |first: &str, second: &str| SkipReason::ChangesOrder {
        first: first.into(),
        second: second.into(),
    };
    let add = |code| ("$list[$A] = $list[$A] + $B", "$list[$A] += $B", code);
    assert_unsafe(to_reason("$list[$A]", "B"), &[add("$list[0] = $list[0] + array_shift($list);")]);
    assert_unsafe(to_reason("$x", "A"), &[("f($x, $A)", "g($A, $x)", "fn() => f($x, $x++);")]);
    assert_unsafe(
        to_reason("$this->n", "A"),
        &[("$this->n + $A", "$A + $this->n", "$this->n + g();")],
    );
    assert_unsafe(to_reason("A", "g()"), &[("g() + $A", "$A + g()", "g() + $o->n;")]);
    assert_safe(&[
        add("$list[0] = $list[0] + $n;"),
        ("f($x, $A)", "g($A, $x)", "fn() => f($x, $y++);"),
        ("$this->is(true, f($A))", "$this->yes(f($A))", "$this->is(true, f(g()));"),
    ]);
}

#[test]
fn a_value_does_not_become_a_reference() {
    let unwrap = |code| ("id($A)", "$A", code);
    assert_unsafe(
        SkipReason::BecomesReference,
        &[
            unwrap("function g($a, &$b) {} g(1, id($a));"),
            unwrap("function g(&...$a) {} g($b, id($a[0]));"),
            unwrap("sort(array: id($a));"),
            unwrap("$b = &id($a);"),
        ],
    );
    assert_safe(&[unwrap("function g($a, &$b) {} g(id($a), $b);"), unwrap("count(id($a));")]);
}

#[test]
fn a_definition_that_is_read_stays() {
    let catch = |code| ("catch (E $_) { $$$B }", "catch (E) { $$$B }", code);
    let inline = |code| ("$V = $E; return $V;", "return $E;", code);
    assert_unsafe(
        SkipReason::DropsDefinition { name: "a".into() },
        &[
            catch("try { f(); } catch (E $a) { echo $a; }"),
            inline("function f() { try { $a = 1; return $a; } finally { echo $a; } }"),
            (
                "foreach ($L as $_ => $V) { $$$B }",
                "foreach ($L as $V) { $$$B }",
                "foreach ($l as $a => $b) { echo $a; }",
            ),
            ("int $_", "", "function f(int $a) { return $a; }"),
        ],
    );
    assert_safe(&[
        catch("try { f(); } catch (E $a) { g(); } catch (F $a) { echo $a; }"),
        inline("function f($a) { if ($a) { $a = 1; return $a; } echo $a; }"),
    ]);
}

#[test]
fn a_capture_keeps_its_class_its_loop_and_its_passing_mode() {
    assert_unsafe(
        SkipReason::ChangesScope { name: "A".into() },
        &[
            (
                "f($A)",
                "new class { function g() { return $A; } }",
                "class C { function m() { f(self::K); } }",
            ),
            ("if (1) { $$$A }", "do { $$$A } while (0);", "while (1) if (1) { continue; }"),
        ],
    );
    assert_unsafe(
        SkipReason::BecomesReference,
        &[
            ("last($A)", "end($A)", "function last($a) {} last($b);"),
            ("sorted($A)", "sort($A)", "sorted($list);"),
        ],
    );
    assert_unsafe(
        SkipReason::OverwritesVariable { name: "n".into() },
        &[
            ("f($A)", "($n += 1) * $A", "f($n);"),
            ("f($A);", "$n .= $A;", "$n = 'a'; f('b'); echo $n;"),
        ],
    );
    assert_unsafe(
        SkipReason::DropsDefinition { name: "a".into() },
        &[("int $a", "int $b", "function f(int &$a) { $a = 1; }")],
    );
    assert_unsafe(
        SkipReason::ChangesOrder { first: "A".into(), second: "B".into() },
        &[("f($A, $B)", "(fn($a) => $a - $A)($B)", "f($o->n, $o->next());")],
    );
}

#[test]
fn variables_keep_their_bindings() {
    let to_arrow = "fn($$$P) => $E";
    assert_unsafe(
        SkipReason::CapturesVariable { name: "a".into() },
        &[
            ("f($A)", "fn($a) => $a + $A", "f($a);"),
            ("f($A)", "fn($a) => $A", "f(fn() => $a);"),
            ("f($A)", "fn($a) => $A", r#"f("${a}");"#),
            (
                "function ($$$P) { return $E; }",
                to_arrow,
                "$a = 1; function () { return $a ?? 2; };",
            ),
            ("call(fn($_) => $E)", "$E", "$a = 1; call(fn($a) => $a);"),
            ("$b", "$a", "function () { $a = 1; echo $b; };"),
            ("$b", "$a", "fn($a) => $a + $b;"),
            ("$b", "$a", "function f() { global $a; } $b;"),
        ],
    );
    assert_unsafe(
        SkipReason::OverwritesVariable { name: "a".into() },
        &[
            ("f($A)", "($a = $A) * $a", "$a = 1; f(2);"),
            ("f($A)", "preg_match('/./', $A, $a)", "function ($a) { f(2); };"),
            ("f($A);", "foreach ($A as $a) g($a);", "function () { f([]); return compact('a'); };"),
            ("f($A)", "$a = $A", "function () { f(1); include 'view.php'; };"),
            (
                "function f() { $$$B }",
                "function f() { $a = 1; $$$B }",
                "function f() { echo $a ?? 2; }",
            ),
        ],
    );
    assert_unsafe(
        SkipReason::NotImported { name: "a".into() },
        &[
            ("f($A)", "function () { return $A; }", "f($a);"),
            (to_arrow, "function ($$$P) { return $E; }", "fn($b) => $a + $b;"),
            ("f($A)", "fn() => $A", "f($a = 1);"),
            (
                "function ($$$P) use ($$$_) { return $E; }",
                to_arrow,
                "function () use (&$a) { return $a; };",
            ),
            ("f()", "$a->f()", "$a = 1; function () { f(); };"),
        ],
    );
    assert_unsafe(
        SkipReason::ChangesScope { name: "A".into() },
        &[
            ("f($A)", "fn() => $A", "function () { f(yield); };"),
            ("f($A)", "fn() => $A", "function () { f(func_get_args()); };"),
            ("fn() => $A", "function () { return $A; }", "fn() => compact('a');"),
        ],
    );
    assert_safe(&[
        ("f($A)", "fn($a) => $a + $A", "$a = 1; f($b); f(fn($a) => $a);"),
        ("f($A)", "function () use ($b) { return $A; }", "f($b + $_GET['a']);"),
        ("f($A)", "function () use ($A) { return $A; }", "f($a);"),
        ("f($A)", "($a = $A) * $a", "function ($b) { f($b); }; $a = 1;"),
        ("f($A)", "$errors[] = $A", "$errors = []; f(1);"),
        (to_arrow, "function ($$$P) { return $E; }", "fn(int $a, ...$b) => $a + $b;"),
        (
            "function ($$$P) use ($$$_) { return $E; }",
            to_arrow,
            "function ($b) use ($a) { return $a + $b; };",
        ),
        ("f()", "$a->f()", "$a = 1; fn() => f(); function () use ($a) { f(); };"),
        ("$b", "$a", "$b; fn($a) => $a; function () { $a; };"),
    ]);
}

#[test]
fn a_nested_match_does_not_overwrite_the_variable_of_the_outer() {
    assert_eq!(
        rewrite_or_skip("f($A, $B)", "g($t = $A, $B, $t)", "f(1, f(2, 3));"),
        ("g($t = 1, f(2, 3), $t);".into(), vec![SkipReason::CapturesVariable { name: "t".into() }])
    );
}

#[test]
fn class_keywords_need_a_class() {
    let to_reason = |keyword| SkipReason::MissingClassContext { keyword };
    assert_unsafe(
        to_reason("$this"),
        &[
            ("f()", "$this->f()", "f();"),
            ("f()", "$this->f()", "class A { function m() { static fn() => f(); } }"),
            ("f()", "fn() => $this->f()", "class A { function m() { function g() { f(); } } }"),
            ("f($A)", "static fn() => $A", "class A { function m() { f($this->p); } }"),
        ],
    );
    assert_unsafe(
        to_reason("self"),
        &[("f()", "self::f()", "f();"), ("f()", "new SELF", "fn() => f();")],
    );
    assert_unsafe(to_reason("static"), &[("f()", "static::f()", "new class(f()) {};")]);
    assert_eq!(
        rewrite_or_skip("f()", "parent::f()", "class A { function m() { fn() => f(); } }").1,
        [to_reason("parent")]
    );
    assert_safe(&[
        ("f()", "$this->f()", "class A { function m() { function () { f(); }; } }"),
        ("f()", "$this->f()", "echo $this->title, f();"),
        ("K", "self::K", "class A { const L = K; static function m($a = K) {} }"),
        (
            "f()",
            "parent::f()",
            "class A extends B { function m() { f(); } } trait T { function m() { f(); } }",
        ),
        ("f()", "new class { function m() { return $this ?: self::class; } }", "f();"),
    ]);
}

#[test]
fn a_function_does_not_become_recursive() {
    assert_unsafe(
        SkipReason::SelfReference { name: "g".into() },
        &[
            ("f()", "g()", "namespace N; function G() { return fn() => f(); }"),
            ("f()", "$this->g()", "class A { function g() { f(); } }"),
            ("$O->f()", "$O->g()", "class A { function g() { $this->f(); } }"),
            ("f()", "static::g()", "class A { function g() { f(); } }"),
            ("f()", r"\N\A::g()", "namespace N; class A { static function g() { f(); } }"),
        ],
    );
    assert_safe(&[
        ("g($A)", "g($A, 1)", "function g($a) { g($a); }"),
        ("f()", "g()", "class A { function g() { f(); } }"),
        ("$O->f()", "$O->g()", "class A { function g() { $this->inner->f(); } }"),
        ("f()", "B::g()", "class A { function g() { f(); } }"),
        ("f($A)", "strlen($A)", "namespace N; function strlen($a) { f($a); }"),
    ]);
}

#[test]
fn a_dynamic_access_prevents_a_rename() {
    let rename = |code| ("$a", "$b", code);
    assert_unsafe(
        SkipReason::NameInUse { name: "a".into() },
        &[
            rename("$a = 1; echo $$name;"),
            rename("$a = 1; require 'view.php';"),
            rename("$a = 1; function f($name) { return $GLOBALS[$name]; }"),
        ],
    );
}

#[test]
fn a_static_closure_of_the_replacement_has_no_this() {
    let code = "class A { function m() { f(); } }";
    assert_unsafe(
        SkipReason::MissingClassContext { keyword: "$this" },
        &[
            ("f()", "static fn() => $this->p", code),
            ("f()", "static function () { return fn() => $this->p; }", code),
        ],
    );
    assert_safe(&[("f()", "static fn() => new class { function m() { return $this; } }", code)]);
}

#[test]
fn an_iterator_is_unpacked_once() {
    let repeat_value = |code| ("f($A)", "[$A, $A]", code);
    let repeat_arguments = |code| ("f($$$A)", "g($$$A) + h($$$A)", code);
    assert_unsafe(
        SkipReason::ChangesEvaluation { name: "A".into(), change: MoreOften },
        &[
            repeat_value("f([...$generator]);"),
            repeat_value("f(max(...$this->items));"),
            repeat_arguments("f(1, ...$generator);"),
            repeat_arguments("function m(iterable $a) { f(...$a); }"),
            repeat_arguments("function m(array $a) { $a = g(); f(...$a); }"),
        ],
    );
    assert_safe(&[
        repeat_value("f([...[1, 2], ...A::ITEMS, ...(array) $a]);"),
        repeat_arguments("function m(array $a, ...$b) { f(...$a, ...$b); }"),
        ("f($$$A)", "g($$$A)", "f(...$generator);"),
    ]);
}
