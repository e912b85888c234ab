//! The token stream rewriter, text edits, fixes and tree equivalence.

use phront::edit::{EditError, Fix, Program, Rewriter, TextEdit, apply_edits, apply_fixes};
use phront::syntax::{equivalent, equivalent_by};
use phront::{Node, TextRange, Token};

fn range(start: u32, end: u32) -> TextRange {
    TextRange::new(start.into(), end.into())
}

fn render_text(program: &Program<'_>) -> String {
    String::from_utf8(program.text().unwrap()).unwrap()
}

#[test]
fn later_insertions_are_outermost() {
    let parse = phront::parse(b"<?php $a+$b;");
    let mut program = Program::of(parse.tree());
    program.insert_before(1, "<").insert_before(0, "(").insert_after(0, ")");
    program.insert_before(0, "[").insert_after(0, "]").replace(0, "$c");
    assert_eq!(render_text(&program), "<?php [($c)]<+$b;");
    assert_eq!(parse.source(), b"<?php $a+$b;");
}

#[test]
fn spans_are_tokens_ranges_and_nodes() {
    let parse = phront::parse(b"<?php f(1, /* one */ 2); g(); // end");
    let mut program = Program::of(parse.tree());
    let comment = parse.root().leaves().last().unwrap();
    program.delete(3..5).replace(parse.root().children().nth(1).unwrap(), "h();");
    program.replace(comment, "# END").insert_before(parse.tree().tokens().len() - 1, "\n");
    assert_eq!(render_text(&program), "<?php f(1); h(); # END\n");
}

#[test]
fn programs_are_independent_and_roll_back() {
    let parse = phront::parse(b"<?php a();");
    let mut rewriter = Rewriter::of(parse.tree());
    rewriter.program("other").replace(0, "z");
    let program = rewriter.program("main");
    let early = program.replace(0, "b").checkpoint();
    let late = program.insert_after(1, "1").checkpoint();
    program.rollback(early);
    assert_eq!(render_text(program), "<?php b();");
    program.insert_after(1, "2").rollback(late);
    assert_eq!(render_text(program), "<?php b();");
    let all: Vec<_> =
        rewriter.programs().map(|(name, program)| (name, render_text(program))).collect();
    assert_eq!(all, [("main", "<?php b();".into()), ("other", "<?php z();".into())]);
    assert!(rewriter.remove_program("other").is_some() && rewriter.program("other").is_empty());
}

#[test]
fn invalid_changes_are_typed_errors() {
    let parse = phront::parse(b"<?php a(1);");
    let program = || Program::of(parse.tree());
    let overlap = |first, second| Err(EditError::Overlap { first, second });
    assert_eq!(
        program().delete(1..=3).replace(0..2, "").text(),
        overlap(range(6, 8), range(7, 10))
    );
    assert_eq!(
        program().delete(0..3).insert_after(0, "").text(),
        overlap(range(6, 9), range(7, 7))
    );
    assert_eq!(program().delete(0).delete(0).text(), overlap(range(6, 7), range(6, 7)));
    assert_eq!(program().delete(6).edits(), Err(EditError::NoSuchTokens(6..7)));
    assert_eq!(program().delete(range(9, 12)).text(), Err(EditError::OutOfBounds(range(9, 12))));
}

#[test]
fn a_hundred_thousand_edits_in_reverse() {
    let parse = phront::parse(format!("<?php {}", "a;".repeat(50_000)).as_bytes());
    let mut program = Program::of(parse.tree());
    for statement in (0..50_000).rev() {
        program.replace(2 * statement, "b").insert_after(2 * statement, "()");
    }
    assert_eq!(render_text(&program), format!("<?php {}", "b();".repeat(50_000)));
}

#[test]
fn minimized_edits_do_not_split_characters() {
    let minimized = |old: &str, new: &str| {
        TextEdit::replace(range(0, old.len() as u32), new).minimized(old.as_bytes())
    };
    assert_eq!(minimized("foo(1)", "fee(1)"), Some(TextEdit::replace(range(1, 3), "ee")));
    assert_eq!(minimized("aa", "aaa"), Some(TextEdit::insert(2.into(), "a")));
    assert_eq!(minimized("xé", "xè"), Some(TextEdit::replace(range(1, 3), "è")));
    assert_eq!(minimized("a\r\nb", "a\nb"), Some(TextEdit::replace(range(1, 3), "\n")));
    assert_eq!(minimized("same", "same"), None);
}

#[test]
fn adjacent_and_claimed_fixes_are_deferred() {
    let upper =
        |offset, letter: &str| Fix::from(TextEdit::replace(range(offset, offset + 1), letter));
    let fixes = [upper(0, "A").claiming(range(4, 5)), upper(1, "B"), upper(4, "E"), upper(7, "H")];
    let fixed = apply_fixes(b"abcdefgh", &fixes).unwrap();
    assert_eq!((&fixed.text[..], fixed.applied, fixed.deferred), (&b"AbcdefgH"[..], 2, 2));
    assert_eq!(apply_edits(b"ab", []).unwrap(), b"ab");
}

#[test]
fn equivalence_ignores_only_trivia() {
    let [a, b, c, d] = ["f( 1 /* c */ );", "f(1);\n", "F(1);", "f(1);f(1);"]
        .map(|code| phront::parse(format!("<?php {code}").as_bytes()));
    assert!(equivalent(&a.root(), &b.root()) && equivalent(&a.syntax(), &b.root()));
    assert!(!equivalent(&b.root(), &c.root()));
    assert!(!equivalent(&b.root(), &d.root()) && !equivalent(&d.root(), &b.root()));
    assert!(equivalent_by(&b.root(), &c.root(), |a, b| {
        Token::bytes(a).eq_ignore_ascii_case(&Token::bytes(b))
    }));
}
