//! The lexical errors, with their ranges and first versions.

use std::ops::Range;

use phront_lexer::LexErrorKind::{self, *};
use phront_lexer::PhpVersion::{self, *};
use phront_lexer::lex;

use crate::code;

fn errors(version: PhpVersion, source: &str) -> Vec<(LexErrorKind, &str)> {
    let errors = lex(source.as_bytes(), &code(version)).errors;
    errors.iter().map(|error| (error.kind, &source[Range::from(error.range)])).collect()
}

/// Asserts that `source` has just this error from version `since` on, and none before.
#[track_caller]
fn assert_rejected(since: PhpVersion, source: &str, kind: LexErrorKind, text: &str) {
    for &version in PhpVersion::ALL {
        let expected = Vec::from_iter((version >= since).then_some((kind, text)));
        assert_eq!(errors(version, source), expected, "in {version}");
    }
}

#[test]
fn an_unclosed_token_is_reported_at_its_opener() {
    for &version in PhpVersion::ALL {
        let is_rejected = !(V5_3..V8_0).contains(&version);
        for source in ["a /* b", "a /*/"] {
            let expected = Vec::from_iter(is_rejected.then_some((UnclosedComment, "/*")));
            assert_eq!(errors(version, source), expected, "in {version}");
        }
    }
    assert_rejected(V5_3, "a b'c\\'", UnclosedString, "b'");
    assert_rejected(V5_2, "a \"b $c", UnclosedString, "\"");
    assert_rejected(V5_2, "\"{$a[`b", UnclosedString, "`");
    assert_rejected(V5_2, "`{$a[\"$b\"] ?> c", UnclosedString, "`");
    assert_rejected(V5_2, "<<< A\r\nb\nAB;\n", UnclosedHeredoc, "<<< A");
    assert_rejected(V5_2, "<<<A\nb\nA", UnclosedHeredoc, "<<<A");
    assert_eq!(errors(V8_6, "<<<'A'\n"), [(UnclosedHeredoc, "<<<'A'")]);
}

#[test]
fn a_run_of_bad_characters_is_one_error() {
    assert_rejected(V8_0, "a \x01\0\x1b b", BadCharacter(1), "\x01\0\x1b");
    assert_rejected(V8_0, "\"$a[\x7f]\"", BadCharacter(0x7f), "\x7f");
}

#[test]
fn octal_numbers_have_no_eight_or_nine() {
    assert_rejected(V7_0, "0 017 08.5 09e1 0x89 0780", InvalidOctal, "0780");
    assert_eq!(errors(V7_4, "0_8"), [(InvalidOctal, "0_8")]);
}

#[test]
fn unicode_escapes_are_checked_wherever_escapes_count() {
    assert_rejected(V7_0, r#""\u{}""#, MalformedUnicodeEscape, r"\u{}");
    assert_rejected(V7_0, r#""$a \u{12 }""#, MalformedUnicodeEscape, r"\u{12");
    assert_rejected(V7_0, r"`\u{110000}`", CodePointTooLarge, r"\u{110000}");
    assert_rejected(V7_0, "<<<A\n\\u{100000041}\nA;\n", CodePointTooLarge, r"\u{100000041}");
    let valid = r#""\u \u41 \\u{ \u{00000010FFFF} \u{$a}" '\u{' <<<'A'"#.to_owned() + "\n\\u{\nA;";
    assert_eq!(errors(V8_6, &valid), []);
}

#[test]
fn heredoc_lines_need_the_indentation_of_the_closing_label() {
    let cases: &[(&str, &[_])] = &[
        ("<<<A\n  a\n\n \n   \tb\n  A;", &[]),
        ("<<<A\n  {$a[\n1]}\n  A;", &[]),
        ("<<<A\n  {$a[<<<B\nb\nB]}\n  A;", &[]),
        ("<<<A\n  a\n b\nc\n  A;", &[(ShallowHeredocLine(2), " b")]),
        ("<<<A\n$a\n A;", &[(ShallowHeredocLine(1), "$a")]),
        ("<<<A\n  a\\\n {$b}\n  A;", &[(ShallowHeredocLine(2), " {$b}")]),
        ("<<<'A'\n\ta\n A;", &[(MixedHeredocIndentation, "\ta")]),
        ("<<<A\n\t\n A;", &[(MixedHeredocIndentation, "\t")]),
        ("<<<A\n \tA;", &[(MixedHeredocIndentation, " \t")]),
    ];
    for &(source, expected) in cases {
        for newline in ["\n", "\r\n", "\r"] {
            let source = source.replace('\n', newline);
            assert_eq!(errors(V7_3, &source), expected, "{source:?}");
        }
    }
}

#[test]
fn errors_come_in_source_order() {
    let expected = [(UnclosedString, "\""), (InvalidOctal, "09")];
    assert_eq!(errors(V8_6, "\"{$a[09]}"), expected);
}
