//! Scopes and variables.

use phront::ast::{CallLike, FunctionLike};
use phront::semantic::SemanticModel;
use phront::semantic::bindings::{Callee, Occurrence, Role, ScopeKind, ThisAvailability};
use phront::{Node, ParseOptions, PhpVersion};

/// Runs `query` on the model of `code`, which must have no syntax error.
pub(super) fn with_model<T>(code: &str, query: impl FnOnce(&SemanticModel<'_>) -> T) -> T {
    let parse = phront::parse(format!("<?php {code}").as_bytes());
    assert!(!parse.root().descendants().any(|node| node.is_error()), "{code}");
    query(&SemanticModel::new(&parse))
}

/// The name and access, then `[]` if partial, `?` if maybe a reference and `!` if PHP warns when the
/// variable is undefined.
fn describe(occurrence: Occurrence<'_>) -> String {
    let marks = [
        (occurrence.is_partial(), "[]"),
        (occurrence.may_be_reference(), "?"),
        (occurrence.requires_definition(), "!"),
    ];
    let marks: String = marks.iter().filter(|(is_set, _)| *is_set).map(|(_, mark)| *mark).collect();
    format!("{}:{:?}{marks}", occurrence.binding(), occurrence.access())
}

fn describe_all(model: &SemanticModel<'_>, scope: Option<ScopeKind>) -> String {
    let occurrences = model.bindings().occurrences();
    let selected = occurrences.filter(|it| {
        scope.is_none_or(|kind| it.scope().kind() == kind)
            && (scope.is_none() || it.role() != Role::Parameter)
    });
    selected.map(describe).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_accesses(scope: Option<ScopeKind>, cases: &[(&str, &str)]) {
    for (code, expected) in cases {
        assert_eq!(with_model(code, |model| describe_all(model, scope)), *expected, "{code}");
    }
}

#[test]
fn names_of_any_length_identify_their_bindings() {
    let names = (1..20).flat_map(|len| ["a", "b"].map(|last| "a".repeat(len - 1) + last));
    let code = String::from_iter(names.map(|name| format!("${name}; ${{'{name}'}}; ${name};")));
    let counts = with_model(&format!(r#"${{"a\0"}}; {code}"#), |model| {
        Vec::from_iter(model.bindings().iter().map(|binding| binding.occurrences().len()))
    });
    assert_eq!(counts, [&[1], &[3; 38][..]].concat());
}

#[test]
fn each_construct_has_its_access() {
    assert_accesses(
        None,
        &[
            ("$a = $b;", "$a:Write $b:Read!"),
            ("$a .= $b++ + --$c;", "$a:ReadWrite! $b:ReadWrite! $c:ReadWrite!"),
            ("$a ??= ($b)[$c]->d ?? $e;", "$a:ReadWrite $b:Isset[] $c:Read! $e:Read!"),
            ("$a[$b][] = 1; $c[0] += 1;", "$a:ReadWrite[] $b:Read! $c:ReadWrite[]!"),
            ("$a->b = 1; $c->d[0] = 1; $e[0]->f = 1;", "$a:Read! $c:Read! $e:Read!"),
            ("$a = &$b[0]; $c[0] = &$d->e;", "$a:Reference $b:Reference[] $c:Reference[] $d:Read!"),
            ("[&$a, $b];", "$a:Reference $b:Read!"),
            (
                "[$a, [, $b], $k => $c[0]] = $d;",
                "$a:Write $b:Write $k:Read! $c:ReadWrite[] $d:Read!",
            ),
            ("LIST($a, list(&$b)) = $c;", "$a:Write $b:Reference $c:Reference"),
            ("foreach ($a as $k => [$v]);", "$a:Read! $k:Write $v:Write"),
            (
                "foreach ($a as &$v); foreach ($b as [&$w]);",
                "$a:Reference! $v:Reference $b:Reference! $w:Reference",
            ),
            (
                "isset($a, $b->c, $d->e()->f); empty($g); empty(-$h);",
                "$a:Isset $b:Isset[] $d:Read! $g:Isset $h:Read!",
            ),
            ("unset($a, $b[0], $c->d);", "$a:Unset $b:ReadWrite[]! $c:Read!"),
            ("global $a; static $b = $c;", "$a:Reference $b:Reference $c:Read!"),
            ("try {} catch (E $e) {} catch (F) {}", "$e:Write"),
            (
                "A::$a; A::$$b; $c::$d = 1; A::$e(); $f->$g;",
                "$b:Read! $c:Read! $e:Read! $f:Read! $g:Read!",
            ),
            (
                r#"${'a'} = "$b[c] {$d} ${e} ${f[$g]} ${'h'}";"#,
                "$a:Write $b:Read! $d:Read! $e:Read! $f:Read! $g:Read! $h:Read!",
            ),
            ("<<<A\n$a\nA; <<<'A'\n$b\nA; `$c`;", "$a:Read! $c:Read!"),
            ("COMPACT('a', [\"b\", ['k' => 'c']], $d);", "$a:Read! $b:Read! $c:Read! $d:Read!"),
            (
                "function f($a, &$b, ...$c) { return $a; }",
                "$a:Write $b:Reference $c:Write $a:Read!",
            ),
            ("function &f() { yield $a => $b; return $c; }", "$a:Read! $b:Reference $c:Read!"),
            ("function () use ($a, &$b) {};", "$a:Read! $a:Write $b:Reference $b:Reference"),
            ("class A { public $p { set => $value; get => 1; } }", "$value:Write $value:Read!"),
            (
                "class A { function f() { $this[0] = g($this); isset($this); } }",
                "$this:Read! $this:Read! $this:Isset",
            ),
        ],
    );
}

#[test]
fn arguments_of_functions_are_references_where_the_callee_says_so() {
    assert_accesses(
        Some(ScopeKind::File),
        &[
            ("preg_match($a, $b, $c);", "$a:Read! $b:Read! $c:Reference"),
            ("preg_match(matches: $a, subject: $b);", "$a:Reference $b:Read!"),
            (
                "namespace N; Sort($a[0]); sscanf($b, '', $c, $d);",
                "$a:Reference[] $b:Read! $c:Reference $d:Reference",
            ),
            ("namespace N; sort($a); \\sort($b); function sort($x) {}", "$a:Read! $b:Reference"),
            (
                "use function sort as f; use function N\\strlen; f($a); strlen($b);",
                "$a:Reference $b:Read?",
            ),
            (
                "f($a, $b, $c); f(y: $d); function f($x, &$y) {}",
                "$a:Read! $b:Reference $c:Read! $d:Reference",
            ),
            ("f($a, $b); f(...$c); function f(&...$x) {}", "$a:Reference $b:Reference $c:Read[]?!"),
            ("if (1) { function f($x) {} } else { function f(&$x) {} } f($a);", "$a:Read?"),
            (
                "g($a, $b[0], $c->d, $e + 1); $f($g);",
                "$a:Read? $b:Read[]? $c:Read! $e:Read! $f:Read! $g:Read?",
            ),
            ("(function (&$x) {})($a); max(...$b); extract($c);", "$a:Reference $b:Read! $c:Read!"),
            ("namespace N; compact('a'); function compact() {}", ""),
            (
                "new A($a); A::F($b); (new A)->f($c); B::f($d); class A { function __construct(&$x) {} static function f(&$x) {} }",
                "$a:Reference $b:Reference $c:Reference $d:Read?",
            ),
            (
                "new class($a) { function __construct(&$x) {} }; new Exception($b);",
                "$a:Reference $b:Read!",
            ),
            ("A::f($a); class A extends B {} class B extends A {}", "$a:Read?"),
        ],
    );
}

#[test]
fn arguments_of_methods_follow_inheritance() {
    assert_accesses(Some(ScopeKind::Method), &[
        ("class A { function f(&$x) { self::f($a, $b); static::f($c, $d); } }", "$a:Reference $b:Read! $c:Reference $d:Read?"),
        ("class A { private function f($x) { $this->f($a, $b); $this->g($c); } }", "$this:Read! $a:Read! $b:Read! $this:Read! $c:Read?"),
        ("class B extends A { use T; function h() { parent::f($a); self::f($b); self::g($c); } }
          class A { function f(&$x) {} } trait T { function g(&$x) {} }", "$a:Reference $b:Reference $c:Reference"),
        ("class B extends A { use Unknown; function h() { self::f($a); } } class A { function f($x) {} }", "$a:Read?"),
        ("class A { function __construct($x) { new self($a); new static($b); } }", "$a:Read! $b:Read?"),
        ("trait T { function f($x) { self::f($a); } }", "$a:Read?"),
        ("class A { function f(&$x) { new class(self::f($a)) { function f($x) { self::f($b); } }; } function g() { self::f($c); } }",
            "$a:Reference $b:Read! $c:Reference"),
    ]);
    with_model("strlen(''); f(); g(); new DateTime; function f() {}", |model| {
        let calls = model.parse().root().descendants_of::<CallLike<_>>();
        let callees: Vec<_> = calls.map(|call| model.resolve_callee(call)).collect();
        assert!(matches!(
            callees[..],
            [
                Some(Callee::Builtin(_)),
                Some(Callee::Declared(_)),
                None,
                Some(Callee::BuiltinMethod(_))
            ]
        ));
    });
}

#[test]
fn each_scope_has_its_own_bindings() {
    let cases = [
        (
            "$a; function f($a) { global $b; static $c; $_GET; $http_response_header; } $a;",
            "[Local($a)] [Parameter($a), Global($b), Static($c), Superglobal($_GET), Predefined($http_response_header)]",
        ),
        (
            "new class($a) { function __construct(public $b { set { $c; } }) { $this; } };",
            "[Local($a)] [PromotedParameter($b), This($this)] [Parameter($value), Local($c)]",
        ),
        (
            "function () use ($a) { $b; }; $b; $A;",
            "[Local($a), Local($b), Local($A)] [Capture($a), Local($b)]",
        ),
        (
            "fn($a) => fn($b) => $a + $b + $c + $_GET;",
            "[Local($c)] [Parameter($a)] [Parameter($b), Capture($a), Capture($c), Superglobal($_GET)]",
        ),
        (
            "fn() => function () use ($a) { $b; };",
            "[Local($a)] [Capture($a)] [Capture($a), Local($b)]",
        ),
        ("$a; function f() { fn() => $a; $a; } $a;", "[Local($a)] [Local($a)] [Capture($a)]"),
        (
            "fn() => compact('a', 'b') + (fn() => $b);",
            "[Local($b)] [Local($a), Capture($b)] [Capture($b)]",
        ),
    ];
    for (code, expected) in cases {
        let actual: Vec<_> = with_model(code, |model| {
            model
                .bindings()
                .scopes()
                .map(|it| format!("{:?}", Vec::from_iter(it.bindings())))
                .collect()
        });
        assert_eq!(actual.join(" "), expected, "{code}");
    }
}

#[test]
fn a_capture_leads_to_its_source() {
    with_model("$a = 1; fn() => fn() => $a;", |model| {
        let bindings = model.bindings();
        let inner = bindings.occurrences().last().unwrap();
        let source = inner.binding().capture_source().unwrap();
        assert_eq!(Some(source.binding()), bindings.file_scope().find_binding("$a"));
        assert!(source.is_implicit() && !source.requires_definition());
        assert_eq!(source.node().bytes(), b"fn() => fn() => $a");
        assert_eq!(bindings.enclosing_scope(source.node()), bindings.file_scope());
        let function = source.node().cast::<FunctionLike<_>>().unwrap();
        assert_eq!(bindings.function_scope(function), inner.scope().parent());
    });
}

#[test]
fn this_is_available_in_instance_methods_and_their_closures() {
    use ThisAvailability::{Always, Maybe, Never};
    let code = "class A { function f() { fn() => static fn() => function () {}; function g() {} }
        static function h() {} public $p { get => 1; } }";
    let actual: Vec<_> = with_model(code, |model| {
        model.bindings().scopes().map(|it| it.this_availability()).collect()
    });
    assert_eq!(actual, [Maybe, Always, Always, Never, Maybe, Never, Never, Always]);
}

#[test]
fn a_scope_says_why_it_is_dynamic() {
    let cases = [
        ("$$a; ${f()} = 1; \"${$a}\";", "VariableVariable:r VariableVariable:w VariableVariable:r"),
        ("require 'a'; eval('');", "Include:rw Eval:rw"),
        ("extract($a); extract($a, EXTR_SKIP); compact($a);", "Extract:w Extract:rw Compact:r"),
        ("parse_str($a); parse_str($a, $b);", "ParseStr:w"),
        ("get_defined_vars(); \\func_get_args();", "GetDefinedVars:r FuncGetArgs:r"),
        (
            "compact('a'); ${'a'}; A::$$a; $a->$b; extract(...); $a->extract(); fn() => $$a; $GLOBALS;",
            "",
        ),
    ];
    for (code, expected) in cases {
        with_model(&format!("namespace N; function f() {{ {code} }}"), |model| {
            let scope = model.bindings().scopes().nth(1).unwrap();
            let actual = scope.dynamic_accesses().map(|it| {
                let (read, write) =
                    ("r".repeat(it.may_read.into()), "w".repeat(it.may_write.into()));
                format!("{:?}:{read}{write}", it.reason)
            });
            assert_eq!(actual.collect::<Vec<_>>().join(" "), expected);
            assert_eq!(scope.is_dynamic(), !expected.is_empty());
            assert_eq!(model.bindings().file_scope().is_dynamic(), code.contains("GLOBALS"));
        });
    }
}

#[test]
fn only_variables_that_nothing_can_read_are_unused() {
    let code = "$file = 1;
        function f($a, &$b) { $c = $d = $e = $f = 1; $b = 1; fn() => $d; compact('e'); unset($f); }
        function g($g) { $h = func_get_args(); } function h() { $i = 1; include 'a'; }
        class A { function __construct(public $j) { $_GET = []; } }";
    let unused: Vec<_> = with_model(code, |model| {
        model.bindings().iter().filter(|it| !it.may_be_used()).map(|it| it.to_string()).collect()
    });
    assert_eq!(unused, ["$a", "$c", "$f", "$h"]);
}

#[test]
fn old_versions_and_other_encodings_work() {
    let options = ParseOptions { version: PhpVersion::V5_3, ..ParseOptions::default() };
    let parse = phront::parse_with(b"<?php\r\nf(&$\xe9); compact('\xe9'); $$a['b'] = 1;", &options);
    let model = SemanticModel::new(&parse);
    assert_eq!(describe_all(&model, None), "$\u{fffd}:Reference $\u{fffd}:Read $a:Read!");
    assert_eq!(model.bindings().iter().next().unwrap().occurrences().len(), 2);
}

#[test]
fn a_closure_in_a_constant_belongs_to_its_class() {
    with_model("class A { const B = static function () {}; } new class(fn() => 1) {};", |model| {
        let scopes = model.bindings().scopes();
        assert!(scopes.map(|scope| scope.class().is_some()).eq([false, true, false]));
    });
}

#[test]
fn many_calls_resolve_to_a_callee_with_many_attributes() {
    let (attributes, count) = ("#[A]".repeat(5_000), 5_000);
    let calls = "$this->f($b); parent::g($b);".repeat(count);
    let code = format!(
        "class P {{ function g(&$a) {{}} }} {attributes} final class C extends P {{ \
         {attributes} function f({attributes} &$a) {{ {calls} }} }}"
    );
    with_model(&code, |model| {
        let references =
            model.bindings().occurrences().filter(|it| describe(*it) == "$b:Reference");
        assert_eq!(references.count(), 2 * count);
    });
}
