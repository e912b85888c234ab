//! Input that would overflow the stack of a recursive lexer, or keep a quadratic one busy for
//! hours.

use phront_lexer::{LexErrorKind, LexOptions, PhpVersion, TokenKind, lex};
use phront_syntax::MAX_SOURCE_LEN;

use crate::{code, tokens};

const REPEAT_COUNT: usize = 50_000;

#[test]
fn deep_nesting_is_closed_in_order() {
    for (open, close) in [("\"{$a[", "]}\""), ("<<<A\n {$a[", "]}\n A ")] {
        let source = open.repeat(REPEAT_COUNT) + &close.repeat(REPEAT_COUNT);
        assert_eq!(lex(source.as_bytes(), &code(PhpVersion::NEWEST)).errors, []);
        assert_eq!(
            lex(open.repeat(REPEAT_COUNT).as_bytes(), &code(PhpVersion::NEWEST)).errors.len(),
            1
        );
    }
}

#[test]
fn one_token_can_be_very_long() {
    let cases = [
        ("1", "_1", "", TokenKind::Float),
        ("(", " \t", "int)", TokenKind::IntCast),
        ("a", "\\a", "", TokenKind::QualifiedName),
        ("yield", "/**/", "from", TokenKind::YieldFromKw),
        ("'", "\\'", "'", TokenKind::ConstantString),
        ("/*", " /", "*/", TokenKind::Comment),
    ];
    for (start, middle, end, kind) in cases {
        let source = format!("{start}{}{end}", middle.repeat(REPEAT_COUNT));
        let source = source.as_bytes();
        assert_eq!(tokens(source, &code(PhpVersion::NEWEST)), [(kind, source)]);
    }
}

#[test]
fn failed_lookaheads_are_not_repeated() {
    let cases = [
        (PhpVersion::V5_2, "\\'", 2),
        (PhpVersion::V7_3, ".1_1", 2),
        (PhpVersion::NEWEST, "(  ", 2),
        (PhpVersion::NEWEST, "&//?><?php ", 4),
    ];
    for (version, unit, tokens_per_unit) in cases {
        let source = unit.repeat(REPEAT_COUNT);
        let count = tokens(source.as_bytes(), &code(version)).len();
        assert_eq!(count, tokens_per_unit * REPEAT_COUNT, "{unit}");
    }
}

#[test]
fn a_source_over_the_limit_is_not_lexed() {
    // Zeroed pages that are never touched take no memory.
    let lexed = lex(&vec![0; MAX_SOURCE_LEN + 1], &LexOptions::default());
    let kinds: Vec<_> = lexed.errors.iter().map(|error| error.kind).collect();
    assert_eq!((kinds, lexed.tokens.len()), (vec![LexErrorKind::SourceTooLong], 1));
}

#[test]
fn a_qualified_name_of_any_length_ends_before_a_backslash_that_no_label_follows() {
    for len in 1..50 {
        let name = format!("A\\{}\\c9", "b".repeat(len));
        for rest in ["", ";", "\\", "\\1", "\\\\d", "\\{"] {
            let source = format!("<?php {name}{rest}");
            let tokens = lex(source.as_bytes(), &LexOptions::default()).tokens;
            assert_eq!(&source[tokens.range(0)], name, "{source}");
        }
    }
}
