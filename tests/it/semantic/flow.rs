//! Control flow and data flow.

mod limits;
mod reference;

use phront::ast::{AstNode, ExprStmt, Stmt};
use phront::semantic::SemanticModel;
use phront::semantic::bindings::{Access, Role};
use phront::semantic::flow::Definedness::{self, Defined, PossiblyUndefined, Undefined, Unknown};
use phront::semantic::flow::{BlockId, EdgeKind, Liveness};
use phront::{Node, ParseOptions, PhpVersion};

use super::bindings::with_model;

/// Wraps `body` in a method, beside functions that never return.
fn wrap(body: &str) -> String {
    format!(
        "class A {{ function f($p) {{ {body} }} function fail(): never {{}} }} function stop(): NEVER {{}}"
    )
}

#[test]
fn a_body_completes_unless_every_path_leaves_it() {
    let completing = [
        "if ($p) return;",
        "while ($p) return;",
        "while (true) break;",
        "for (;;) while (1) break 2;",
        "do continue; while (0);",
        "foreach ($p as $v) return;",
        "switch ($p) { case 1: return; }",
        "switch ($p) { default: continue; }",
        "try { return f(); } catch (E) {}",
        "try { return; } catch (E) {}",
        "goto a; return; a:",
        "$p && exit;",
        "$p ?? throw $p;",
        "$p ??= exit;",
        "$p?->a(exit)->b(exit);",
        "($p?->a)[exit];",
        "$p ?: exit;",
        "match ($p) { 1 => exit, 2 => 3 };",
        "fn() => exit;",
        "stop(...);",
        "$p->fail();",
        "while (1) try { break; } finally {}",
    ];
    let abrupt = [
        "if ($p) return; elseif (f()) throw $p; else DIE;",
        "while (TRUE) {}",
        "for (; f(), 1;) continue;",
        "while (1) switch ($p) { case 1: break; }",
        "do return; while ($p);",
        "a: goto a;",
        "if (!false) return;",
        "switch ($p) { default: case 1: return; }",
        "try { return; } finally {}",
        "try {} finally { return; }",
        "try { exit; } finally {}",
        "while (1) try { break; } finally { throw $p; }",
        "stop();",
        "$this->fail();",
        "static::fail();",
        "\\exit(1);",
        "$p ? exit : stop();",
        "match ($p) { 1 => exit };",
        "true && exit;",
        "f($p?->a, exit);",
        "foreach ([1] as $v) return;",
        "break 9;",
    ];
    for (bodies, expected) in [(&completing[..], true), (&abrupt[..], false)] {
        for body in bodies {
            with_model(&wrap(&format!("{body} end();")), |model| {
                let function = model.bindings().scopes().nth(1).unwrap().function().unwrap();
                let block = function.block().unwrap();
                assert_eq!(model.can_complete_normally(Stmt::Block(block)), expected, "{body}");
                let last = *block.statements().last().unwrap().syntax();
                assert!(last.descendants().all(|it| model.is_reachable(it) == expected), "{body}");
            });
        }
    }
}

#[test]
fn declarations_are_hoisted_and_have_their_own_flow() {
    with_model("return; function f() { a(); } class A {} b();", |model| {
        let root = model.parse().root();
        assert!(root.children().map(|it| model.is_reachable(it)).eq([true, true, true, false]));
        let statements = root.descendants_of::<ExprStmt<_>>();
        assert!(statements.map(|it| model.is_reachable(*it.syntax())).eq([true, false]));
    });
}

#[test]
fn the_graph_has_blocks_and_edges() {
    with_model("if ($a) exit; echo 1;", |model| {
        let graph = model.control_flow(model.bindings().file_scope());
        assert_eq!(graph.nodes(BlockId::ENTRY)[0].bytes(), b"$a");
        let edges: Vec<_> = graph.successors(BlockId::ENTRY).collect();
        assert!(edges.iter().map(|edge| edge.kind).eq([EdgeKind::True, EdgeKind::False]));
        let exits = graph.predecessors(BlockId::ABORT).map(|edge| (edge.source, edge.kind));
        assert!(exits.eq([(edges[0].target, EdgeKind::Exit)]));
        assert!(graph.can_return());
    });
}

#[test]
fn the_last_occurrence_has_this_definedness() {
    let cases: &[(Option<Definedness>, &[&str])] = &[
        (
            Some(Defined),
            &[
                "$p;",
                "$this;",
                "$_GET;",
                "global $a; $a;",
                "$a[] = 1; $a;",
                "$a ??= 1; $a;",
                "preg_match('', '', $a); $a;",
                "if ($p && $a = f()) $a;",
                "if (!$p || !($a = f())) return; $a;",
                "while (true) { $a = 1; break; } $a;",
                "if (isset($a['k'])) $a;",
                "isset($a, $p[$a]);",
                "empty($a) or $a;",
                "$a ?? exit; $a;",
                "if (!isset($a)) $a = 1; $a;",
                "match (true) { isset($a) => $a };",
                "foreach ([1] as $a); $a;",
                "try { $a = f(); } finally { f(); } $a;",
                "try { $a = 1; f(); } catch (E) { $a; }",
                "match ($p) { 1 => $a = 1, 2 => $a = 2 }; $a;",
                "if ($p) $a = 1; else stop(); $a;",
                "$a = 1; fn() => fn() => $a;",
                "function () use ($a) { $a; };",
                "function () use (&$a) {}; $a;",
                "$p[$a = 1] = $a;",
            ],
        ),
        (
            Some(PossiblyUndefined),
            &[
                "if ($p) $a = 1; $a;",
                "foreach ($p as $a); $a;",
                "$p?->f($a = 1); $a;",
                "$p ??= $a = 1; $a;",
                "try { $a = f(); } catch (E) {} $a;",
                "try { $a = f(); } finally { $a; }",
                "$p and $a = 1; fn() => $a;",
                "switch ($p) { case 1: $a = 1; case 2: $a; }",
                "if ($p) goto a; $a = 1; a: $a;",
                "if ($p) f($a); $a;",
                "static $b = $a = 1; $a;",
                "try { $a++; } catch (E) { $a; }",
                "function (): int { try { f(); $a = 1; return 1; } catch (E) { $a; } };",
            ],
        ),
        (
            Some(Undefined),
            &[
                "$a;",
                "$a = $a;",
                "$a[] = $a;",
                "unset($p); $p;",
                "unset($a[0]); $a;",
                "strlen($a); $a;",
                "$a; extract([]);",
                "try { $a = f(); } catch (E) { $a; }",
                "static fn() => $this;",
                "$a = 1; function () { $a; };",
                "$a = 1; fn() => compact('a');",
            ],
        ),
        (
            Some(Unknown),
            &[
                "f($a); $a;",
                "extract($p); $a;",
                "while ($p) { $a; include 'a'; }",
                "$http_response_header;",
            ],
        ),
        (None, &["return; $a;"]),
    ];
    for (expected, bodies) in cases {
        for body in *bodies {
            let actual = with_model(&wrap(body), |model| {
                model.definedness(model.bindings().occurrences().last().unwrap())
            });
            assert_eq!(actual, *expected, "{body}");
        }
    }
    for code in ["$a;", "unset($a); f(); $a;"] {
        let at_top_level = with_model(code, |model| {
            model.definedness(model.bindings().occurrences().last().unwrap())
        });
        assert_eq!(at_top_level, Some(Unknown), "{code}");
    }
}

#[test]
fn a_property_write_defines_its_object_before_php_8() {
    for (statement, expected) in [
        ("$a->b = 1;", Defined),
        ("$a->b->c[] = 1;", Defined),
        ("$a[0]->b++;", Defined),
        ("$c = &$a->b;", Defined),
        ("[$a->b] = f();", Defined),
        ("if (f()) $a->b = 1;", PossiblyUndefined),
        ("unset($a->b[0]);", Undefined),
        ("echo $a->b;", Undefined),
    ] {
        let source = format!("<?php function g() {{ {statement} return $a; }}");
        for (version, expected) in [(PhpVersion::V7_4, expected), (PhpVersion::V8_0, Undefined)] {
            let options = ParseOptions { version, ..Default::default() };
            let parse = phront::parse_with(source.as_bytes(), &options);
            let model = SemanticModel::new(&parse);
            let actual = model.definedness(model.bindings().occurrences().last().unwrap());
            assert_eq!(actual, Some(expected), "{statement} in {version}");
        }
    }
}

#[test]
fn the_last_assignment_of_zero_has_this_liveness() {
    let cases: &[(Liveness, &[&str])] = &[
        (
            Liveness::Dead,
            &[
                "$a = 0;",
                "$a = 0; $a = 1; $a;",
                "$a = 0; unset($a); $a;",
                "$a = 0; $a = &$p; $a;",
                "fn() => $a; $a = 0;",
                "$a = 0; func_get_args();",
                "sort($a); $a = 0;",
                "$b = &$a; unset($a); $a = 0;",
                "try { $a = 0; return; } finally {} $a;",
            ],
        ),
        (
            Liveness::Live,
            &[
                "$a = 0; if ($p) $a = 1; $a;",
                "while ($p) { $a; $a = 0; }",
                "$a = 0; f($a);",
                "$a = 0; fn() => $a;",
                "$a = 0; compact('a');",
                "$a = 0; include 'a';",
                "$p = 0; func_get_args();",
                "static $a; $a = 0;",
                "$b = &$a; $a = 1; $a = 0;",
                "function () use (&$a) { $a = 0; };",
                "$_GET = 0;",
                "$a = 0; try { $a = f(); } catch (E) { $a; }",
                "try { $a = 0; return; } finally { $a; }",
                "$a = 0; try { [$a] = $p; } catch (E) { $a; }",
                "$a = 0; assert($a = f()); $a;",
                "$p[$a = 0] = &$p[$a];",
                "$p[$a] = ($a = 0);",
                "$a->b = ($a = 0);",
                "$a + ($a = 0);",
                "$a[($a = 0)];",
                "$a[1]->b[($a = 0)];",
                "$p[$a][($a = 0)];",
                "[$a => ($a = 0)];",
                "$a = 0; [$a => $a] = $p;",
            ],
        ),
        (
            Liveness::DeadUnlessAliased,
            &[
                "$p->bindParam(1, $a); $a = 0;",
                "$p[1] = 0;",
                "mysqli_stmt_bind_param($p, 's', $a); $a = 0;",
                "include 'a'; $a = 0;",
                "extract($p, EXTR_REFS); $a = 0;",
                "global $$p; $a = 0;",
            ],
        ),
    ];
    for (expected, bodies) in cases {
        for body in *bodies {
            with_model(&wrap(body), |model| {
                let mut stores =
                    model.bindings().occurrences().filter(|it| it.role() == Role::Assignment);
                let store = stores.find(|it| {
                    it.node().ancestors().take(3).any(|it| it.bytes().ends_with(b"= 0"))
                });
                assert_eq!(model.liveness(store.unwrap()), Some(*expected), "{body}");
            });
        }
    }
}

#[test]
fn a_possible_reference_does_not_hide_earlier_definitions() {
    with_model("function f() { $a = 0; $a = 1; g($a); $a; }", |model| {
        let occurrences: Vec<_> = model.bindings().occurrences().collect();
        assert_eq!(model.reaching_definitions(occurrences[3]), occurrences[1..3]);
    });
}

#[test]
fn a_declaration_and_a_generator_decide_what_is_a_reference() {
    let cases = [
        ("function gettext(&$a) {} gettext($b);", Access::Reference),
        ("if (0) { function strlen(&$a) {} } strlen($b);", Access::Read),
        ("function &f() { yield; return $a; }", Access::Read),
        ("function &f() { return $a; }", Access::Reference),
    ];
    for (code, expected) in cases {
        let actual =
            with_model(code, |model| model.bindings().occurrences().last().unwrap().access());
        assert_eq!(actual, expected, "{code}");
    }
}
