//! The table of kinds, and the versions.

use std::collections::HashSet;

use phront_lexer::{LexOptions, PhpVersion, TokenKind};
use phront_syntax::{Kind, RawKind};

use crate::{code, tokens};

#[test]
fn kinds_are_numbered_from_the_shared_ones() {
    use TokenKind::{Eof, Error, InvalidByte};
    let shared = [RawKind::EOF, RawKind::ERROR, RawKind::INVALID_BYTE];
    assert_eq!([Eof, Error, InvalidByte].map(Kind::raw), shared);
    assert!(TokenKind::ALL.len() < 192);
    for (number, &kind) in (0..).zip(TokenKind::ALL) {
        assert_eq!((kind.raw(), TokenKind::from_raw(RawKind(number))), (RawKind(number), kind));
    }
    assert_eq!(TokenKind::from_raw(RawKind::MAX), Error);
}

#[test]
fn literals_are_unique_and_lower_case() {
    let mut seen = HashSet::new();
    for literal in TokenKind::ALL.iter().filter_map(|kind| kind.literal()) {
        assert!(seen.insert(literal) && literal == literal.to_lowercase(), "{literal}");
    }
}

#[test]
fn each_literal_is_its_kind_in_either_case_from_its_version_on() {
    for &kind in TokenKind::ALL {
        let Some(literal) = kind.literal() else { continue };
        let before = match kind {
            TokenKind::EchoTag => "?>",
            TokenKind::DollarOpenCurly => "`",
            _ => "",
        };
        for &version in PhpVersion::ALL {
            for text in [literal.to_owned(), literal.to_uppercase()] {
                let source = format!("{before}{text} x$x;");
                let actual = tokens(source.as_bytes(), &code(version));
                let is_lexed = actual.contains(&(kind, text.as_bytes()));
                assert_eq!(is_lexed, version >= kind.since(), "{text} in {version}");
            }
        }
    }
}

#[test]
fn a_partial_match_of_a_keyword_is_an_identifier() {
    let is_label = |text: &&str| !text.contains([' ', '(']);
    let keywords = TokenKind::ALL.iter().filter(|kind| kind.is_keyword());
    for keyword in keywords.filter_map(|kind| kind.literal()).filter(is_label) {
        let (keyword, last) = (keyword.as_bytes(), keyword.len() - 1);
        let high_last = [&keyword[..last], &[keyword[last] | 0x80]].concat();
        let suffixes: [&[u8]; 5] = [b"_", b"0", b"\xff", b"\x7f", b"_and_a_long_tail"];
        for label in suffixes.map(|end| [keyword, end].concat()).into_iter().chain([high_last]) {
            let source = [&label, &b" x;"[..]].concat();
            for version in [PhpVersion::V7_0, PhpVersion::NEWEST] {
                if version == PhpVersion::V7_0 || !label.contains(&0x7f) {
                    assert_eq!(
                        tokens(&source, &code(version))[0],
                        (TokenKind::Identifier, &*label)
                    );
                }
            }
        }
    }
}

#[test]
fn the_ampersands_are_distinguished_in_every_version() {
    for &version in PhpVersion::ALL {
        assert_eq!(tokens(b"& $a", &code(version))[0].0, TokenKind::AmpersandBeforeVariable);
        assert_eq!(tokens(b"& A", &code(version))[0].0, TokenKind::Ampersand);
    }
}

#[test]
fn versions_are_ordered_and_parsed_from_their_text() {
    assert!(PhpVersion::ALL.is_sorted());
    assert_eq!(PhpVersion::OLDEST, PhpVersion::V5_2);
    assert_eq!(LexOptions::default().version, PhpVersion::V8_6);
    for &version in PhpVersion::ALL {
        assert_eq!(version.to_string().parse(), Ok(version));
    }
    assert_eq!(
        "6.0".parse::<PhpVersion>().unwrap_err().to_string(),
        "unknown PHP version \"6.0\": expected a major and a minor number, from 5.2 to 8.6"
    );
}
