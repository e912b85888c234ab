//! No edit may bind an `else` or `elseif` to another `if`.

use fastrand::Rng;
use phront::edit::{EditError, Editor, Fix};
use phront::{Node, SyntaxKind};

use super::Call::{self, *};
use super::assert_joined;

#[test]
fn branches_that_would_capture_a_clause_get_braces() {
    let cases: &[(&str, &[Call<'_>], &str)] = &[
        (
            "if ($a) if ($b) f(); else g(); else h();",
            &[Remove("else g();")],
            "if ($a) { if ($b) f(); } else h();",
        ),
        (
            "if ($a)\n  while ($w)\n    if ($b) f();\n    else g();\nelseif ($c) h();",
            &[Remove("else g();")],
            "if ($a) {\n  while ($w)\n    if ($b) f();\n} elseif ($c) h();",
        ),
        (
            "if ($a) if ($b) f(); else g(); else h();",
            &[Replace("else g();", "elseif ($c) g();")],
            "if ($a) { if ($b) f(); elseif ($c) g(); } else h();",
        ),
        (
            "if ($a) if ($b) f(); else g(); else h();",
            &[Remove("else g();"), Remove("else h();")],
            "if ($a) if ($b) f();",
        ),
        (
            "if ($a) f(); elseif ($b) if ($c) g();",
            &[After("elseif ($b) if ($c) g();", "else h();")],
            "if ($a) f(); elseif ($b) { if ($c) g(); } else h();",
        ),
        (
            "if ($a) f(); elseif ($b) g();",
            &[Before("elseif ($b) g();", "elseif ($c) if ($d) h();")],
            "if ($a) f(); elseif ($c) { if ($d) h(); } elseif ($b) g();",
        ),
        (
            "if ($a): if ($b) f(); g(); else: h(); endif;",
            &[Remove("g();")],
            "if ($a): { if ($b) f(); } else: h(); endif;",
        ),
        (
            "if ($a): f(); else: h(); endif;",
            &[After("f();", "if ($b) g();")],
            "if ($a): f(); { if ($b) g(); } else: h(); endif;",
        ),
        (
            "if ($a) while ($w): if ($b) f(); else g(); endwhile; else h();",
            &[Remove("else g();")],
            "if ($a) while ($w): if ($b) f(); endwhile; else h();",
        ),
    ];
    for (code, calls, expected) in cases {
        assert_joined(code, calls, expected);
    }
}

/// Generates a valid statement, which does not end in an `if` without `else` if `is_closed`. Each
/// clause has a comment that repeats the condition of its `if`.
fn generate_statement(rng: &mut Rng, depth: u32, is_closed: bool) -> String {
    let id = rng.u32(..);
    let choice = if depth == 0 { 0 } else { rng.u8(..8) };
    let (has_elseif, has_else) = (rng.bool(), (is_closed && choice != 3) || rng.bool());
    let mut body = |is_closed| generate_statement(rng, depth - 1, is_closed);
    let mut text = format!("if ({id})");
    match choice {
        0 => return "f();".into(),
        1 => return format!("while (1) {}", body(is_closed)),
        2 => return format!("foreach ($a as $b)\n{}", body(is_closed)),
        3 => {
            text += &format!(": {} {}", body(false), body(true));
            if has_elseif {
                text += &format!(" elseif /*{id}*/ (1): {}", body(true));
            }
            return format!("{text}\nelse /*{id}*/: {} endif;", body(false));
        }
        _ => text += &format!(" {}", body(has_elseif || has_else)),
    }
    if has_elseif {
        text += &format!("\nelseif /*{id}*/ (1) {}", body(has_else));
    }
    if has_else {
        text += &format!(" else /*{id}*/ {}", body(is_closed));
    }
    text
}

#[test]
fn random_edits_keep_each_clause_with_its_if() {
    use SyntaxKind::*;
    let mut checked_count = 0;
    for seed in 0..1000 {
        let rng = &mut Rng::with_seed(seed);
        let source = format!("<?php {}", generate_statement(rng, 3, false));
        let parse = phront::parse(source.as_bytes());
        assert!(!parse.has_errors(), "{source}");
        let nodes = parse.root().descendants();
        let nodes = Vec::from_iter(
            nodes.filter(|it| matches!(it.kind(), ExprStmt | ElseClause | ElseIfClause)),
        );
        let (editor, mut fix) = (Editor::new(&parse), Fix::default());
        for _ in 0..rng.u8(1..4) {
            let node = nodes[rng.usize(..nodes.len())];
            let parent = node.parent().unwrap();
            let code = if node.kind() == ExprStmt {
                rng.choice(["if (0) g();", "g(); for (;;) if (0) g(); // c", ""]).unwrap().into()
            } else {
                let id = String::from_utf8_lossy(parent.children().next().unwrap().bytes());
                let colon = if parent.bytes().ends_with(b"endif;")
                    && parent.children().nth(1).unwrap().kind() == Block
                {
                    ":"
                } else {
                    ""
                };
                format!("elseif /*{id}*/ (2){colon} if (0) g();")
            };
            let next = match rng.u8(..5) {
                0 => editor.replace(&node, code),
                1 => editor.insert_before(&node, code),
                2 => editor.insert_after(&node, code),
                _ => editor.remove(&node),
            };
            // A body is not a list item, and a replacement may lack the node's comments.
            fix = fix.and(next.unwrap_or_default());
        }
        let text = match fix.apply(parse.source()) {
            Err(EditError::Overlap { .. }) => continue,
            text => text.unwrap(),
        };
        let result = phront::parse(&text);
        let context = format!("seed {seed}:\n{source}\n\n{}", String::from_utf8_lossy(&text));
        assert!(!result.has_errors(), "{context}");
        for clause in
            result.root().descendants().filter(|it| matches!(it.kind(), ElseClause | ElseIfClause))
        {
            let id = clause.parent().unwrap().children().next().unwrap().bytes();
            let comment =
                clause.leaves().find(|leaf| phront::Token::kind(leaf) == Comment).unwrap();
            assert_eq!(comment.bytes(), [b"/*", id, b"*/"].concat(), "{context}");
        }
        checked_count += 1;
    }
    assert!(checked_count > 800, "{checked_count}");
}
