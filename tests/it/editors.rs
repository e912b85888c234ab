//! Positions, node pointers, and what is expected at an offset.

use phront::grammar::Rule;
use phront::syntax::{Encoding, LineIndex, Position};
use phront::{Node, NodePointer, SyntaxKind, TextSize, Token};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn positions_agree_with_counting(
        pieces in prop::collection::vec(select(vec![
            // The text, and its width in UTF-16 and UTF-32; a line end has none.
            (&b"a"[..], 1, 1), ("é".as_bytes(), 1, 1), ("€".as_bytes(), 1, 1), ("😀".as_bytes(), 2, 1),
            (b"\xff", 1, 1), (b"\xe2\x82", 2, 2), (b"x\n", 0, 0), (b"x\r\n", 0, 0), (b"x\r", 0, 0),
        ]), 0..20),
    ) {
        let source: Vec<u8> = pieces.iter().flat_map(|piece| piece.0).copied().collect();
        let lines = LineIndex::new(&source);
        let (mut offset, mut line, mut columns) = (0, 0, [0; 3]);
        for (text, utf16, utf32) in pieces {
            let len = text.len() as u32;
            offset += len;
            (line, columns) = match utf16 {
                0 => (line + 1, [0; 3]),
                _ => (line, [columns[0] + len, columns[1] + utf16, columns[2] + utf32]),
            };
            for (encoding, column) in [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32].into_iter().zip(columns) {
                prop_assert_eq!(lines.position(offset.into(), encoding), Position { line, column });
                prop_assert_eq!(lines.offset(Position { line, column }, encoding), Some(offset.into()));
            }
        }
    }
}

#[test]
fn positions_between_characters_are_clamped() {
    let lines = LineIndex::new("😀a\r\nb".as_bytes());
    let at = |line, column| Position { line, column };
    assert_eq!(lines.position(2.into(), Encoding::Utf16), at(0, 0));
    assert_eq!(lines.position(2.into(), Encoding::Utf8), at(0, 2));
    assert_eq!(lines.position(6.into(), Encoding::Utf16), at(0, 3));
    assert_eq!(lines.position(99.into(), Encoding::Utf32), at(1, 1));
    assert_eq!(lines.offset(at(0, 1), Encoding::Utf16), Some(0.into()));
    assert_eq!(lines.offset(at(0, u32::MAX), Encoding::Utf16), Some(5.into()));
    assert_eq!(lines.offset(at(2, 0), Encoding::Utf8), None);
}

#[test]
fn every_node_is_found_again_in_the_other_tree_on_another_thread() {
    for source in ["", "<?php class A { function f(B $a) { return g(A, [$a]) ) + ; } }"] {
        let parse = phront::parse(source.as_bytes());
        let pointers: Vec<_> =
            parse.syntax().descendants().map(|node| NodePointer::new(&node)).collect();
        let resolve = || {
            let found = pointers.iter().map(|pointer| pointer.resolve(&parse.root()).unwrap());
            assert!(found.eq(parse.root().descendants()));
        };
        std::thread::scope(|scope| drop(scope.spawn(resolve)));
        assert_eq!(pointers[0].resolve(&phront::parse(b"other").syntax()), None);
    }
    assert!(size_of::<NodePointer>() <= 16);
}

/// What is expected at the `|` of `code`.
fn expected(code: &str) -> phront::parser::Expectation<SyntaxKind, Rule> {
    let source = format!("<?php {code}");
    phront::parse(source.replacen('|', "", 1).as_bytes()).expected_at(source.find('|').unwrap())
}

#[test]
fn expectations_follow_the_context() {
    use SyntaxKind::*;
    assert_eq!(expected("$a->|").tokens, {
        let mut kinds = [Identifier, Variable, Dollar, LBrace];
        kinds.sort();
        kinds
    });
    assert_eq!(expected("try |").tokens, [LBrace]);
    assert_eq!(expected("try |").rules, [Rule::Block]);
    assert_eq!(expected("tr|y {}"), expected("|"));
    assert!(expected("|").tokens.contains(&Eof) && !expected("{ |").tokens.contains(&Eof));
    assert!(
        expected("f($a|").tokens.contains(&RParen) && !expected("[$a|").tokens.contains(&RParen)
    );
    assert!(!expected("$a |").tokens.contains(&LBrace), "no offsets in braces in the newest PHP");
    assert!(expected("class A { | }").rules.contains(&Rule::Member));
    assert!(!expected("class A { | }").rules.contains(&Rule::Stmt));
}

#[test]
fn text_after_the_offset_is_ignored() {
    for (before, after) in [
        ("f(a ", "); g();"),
        ("f(a ", ": 1);"),
        ("if ($a) f(); ", "else g();"),
        ("#[A(1, 2)] static ", "fn () => 1;"),
        ("function f() { $a = ", "\n    return 1; }"),
    ] {
        assert_eq!(
            expected(&format!("{before}|{after}")),
            expected(&format!("{before}|")),
            "{before}"
        );
    }
}

#[test]
fn errors_before_the_offset_are_recovered_from() {
    let clean = expected("class A { function f() { g(); } public | }");
    assert!(clean.tokens.contains(&SyntaxKind::FunctionKw));
    assert_eq!(expected("class A { function f() { g(; } public | }"), clean);
    assert_eq!(expected("$a = = 1; class A { function f() { g() } public |"), clean);
}

#[test]
fn each_token_of_valid_code_was_expected() {
    let paths = glob::glob("tests/files/[de]*/*.php").unwrap();
    let parses = paths.map(|path| phront::parse(&std::fs::read(path.unwrap()).unwrap()));
    let mut checked = 0;
    for parse in parses.filter(|parse| !parse.has_errors()) {
        for token in parse.root().leaves().filter(|token| !token.is_trivia()) {
            let start: TextSize = token.text_range().start();
            let expected = parse.expected_at(start.into()).tokens;
            assert!(expected.contains(&token.kind()), "{token:?} in {parse:?}");
            checked += 1;
        }
    }
    assert!(checked > 300);
}
