//! For any input, both trees contain every byte and are equal, and the generated parser and the
//! interpreter build the same tree.

use std::sync::LazyLock;

use phront::lexer::TokenKind;
use phront::{Node, ParseOptions, PhpVersion};
use phront_test_support::{invariants, lookahead};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let paths = glob::glob("tests/files/*/*.php").unwrap();
    let files: Vec<_> = paths.map(|path| std::fs::read(path.unwrap()).unwrap()).collect();
    assert!(files.len() > 200);
    files
});

fn fragment() -> impl Strategy<Value = Vec<u8>> {
    let spelled: Vec<_> =
        TokenKind::ALL.iter().filter_map(|kind| kind.literal()).map(str::as_bytes).collect();
    let others: &[&[u8]] = &[
        b"$a", b"a", b"A\\B", b"1", b"1.5", b"'s'", b"'", b"\"", b"{$", b"<<<A\n", b"\nA", b"/*",
        b"*/", b"//", b"\n", b"\r\n", b"<?php ", b"\xff", b"\x1a", b"\0", b"(", b")", b"{", b"}",
        b"[", b"]", b";", b",",
    ];
    let blank = select(vec![&b""[..], b" "]);
    (prop_oneof![select(spelled), select(others)], blank)
        .prop_map(|(text, blank)| [text, blank].concat())
}

fn options() -> impl Strategy<Value = ParseOptions> {
    select(PhpVersion::ALL).prop_map(|version| ParseOptions { version, ..ParseOptions::default() })
}

#[test]
fn every_file_is_consistent_and_needs_little_lookahead() {
    for version in [PhpVersion::V5_6, PhpVersion::V7_4, PhpVersion::NEWEST] {
        let options = ParseOptions { version, ..ParseOptions::default() };
        for source in &*FILES {
            invariants::check(source, &options);
            assert_eq!(lookahead::excesses(source, &options), [""; 0], "{}", source.escape_ascii());
        }
    }
}

/// Only in a long file does recovery hand much of the work to generated code.
#[test]
fn a_long_file_is_consistent_without_any_one_token() {
    let class = include_str!("samples/class.php");
    let parse = phront::parse(class.as_bytes());
    let tokens = parse.tree().tokens();
    assert!(tokens.len() > 250);
    for token in 0..tokens.len() {
        let mut source = class.as_bytes().to_vec();
        source[std::ops::Range::<usize>::from(tokens.range(token))].fill(b' ');
        invariants::check(&source, &ParseOptions::default());
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_run_of_tokens(fragments in prop::collection::vec(fragment(), 0..24), options in options()) {
        invariants::check(&[b"<?php ".to_vec(), fragments.concat()].concat(), &options);
    }

    #[test]
    fn any_file_with_a_token_changed(file: Index, leaf: Index, new in prop::option::of(fragment()), options in options()) {
        let mut source = file.get(&FILES).clone();
        let leaves: Vec<_> = phront::parse(&source).root().leaves().map(|leaf| phront::Token::text_range(&leaf)).collect();
        source.splice(std::ops::Range::<usize>::from(*leaf.get(&leaves)), new.unwrap_or_default());
        invariants::check(&source, &options);
    }
}
