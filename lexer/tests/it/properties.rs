//! Property tests, on seeded random sequences of the fragments that matter to the lexer.

use phront_lexer::{LexOptions, Lexed, Lexer, PhpVersion, ShortTags, TokenKind, lex};
use phront_syntax::{Channel, Kind, Lexeme};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

/// Fragments that stay in plain code, where the fast path applies. They are separated by `|`.
const PLAIN: &str = " | | | |\n    |\r\n|\t|a|b|B|e|x|_|é|a_long_name|$a|$1|0|1|8|25|0x|1e|int|from|\
    (set)|'a'|'a b /*'|''|'\\''|'\\\\'|->|.|(|)|=|>|<|?|/* ' */|// '\n|#\n|\"'\"|\x7f|\0";

/// Fragments that change the mode.
const MODAL: &str = "<?php |<?|<%|%>|<script language=php>|</script>|'|\"|`|$a[|{$|\\u{|/*|/** |*/|\
    //|#|#!|<<<A\n|<<<'A'\r|\nA;\n|\n  A|\n\tA";

fn source() -> impl Strategy<Value = Vec<u8>> {
    let fragments = |text: &'static str| select(text.split('|').collect::<Vec<_>>());
    let literals: Vec<_> = TokenKind::ALL.iter().filter_map(|kind| kind.literal()).collect();
    let fragment = prop_oneof![
        24 => fragments(PLAIN).prop_map(Vec::from),
        12 => select(literals).prop_map(Vec::from),
        1 => fragments(MODAL).prop_map(Vec::from),
        1 => vec(any::<u8>(), 1),
    ];
    vec(fragment, 0..80).prop_map(|fragments| fragments.concat())
}

fn options() -> impl Strategy<Value = LexOptions> {
    let version = prop_oneof![Just(PhpVersion::NEWEST), select(PhpVersion::ALL)];
    let short_tags = select(&[ShortTags::ExceptXml, ShortTags::On, ShortTags::Off][..]);
    (version, short_tags, any::<bool>(), prop::bool::weighted(0.9)).prop_map(
        |(version, short_tags, asp_tags, start_in_code)| LexOptions {
            version,
            short_tags,
            asp_tags,
            start_in_code,
        },
    )
}

fn without_gaps(lexed: &Lexed) -> impl Iterator<Item = Lexeme> {
    lexed.tokens.iter().filter(|token| token.kind != TokenKind::Whitespace.raw())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_byte_is_in_one_token(source in source(), options in options()) {
        let lexed = lex(&source, &options);
        let mut covered = 0;
        for token in lexed.tokens.iter() {
            let kind = TokenKind::from_raw(token.kind);
            let text = &source[covered..token.range.end().into()];
            prop_assert_eq!(usize::from(token.range.start()), covered);
            prop_assert_eq!(kind.is_trivia(), token.channel == Channel::HIDDEN);
            prop_assert!(!text.is_empty() || kind == TokenKind::StringText);
            if kind == TokenKind::Whitespace {
                prop_assert!(text.iter().all(|byte| b" \t\r\n".contains(byte)));
            }
            covered += text.len();
        }
        prop_assert_eq!(covered, source.len());
        prop_assert!(lexed.errors.iter().all(|error| usize::from(error.range.end()) <= covered));
    }

    /// A lexer whose limit is one byte ahead never takes the fast path.
    #[test]
    fn lexing_in_bulk_equals_lexing_token_by_token(source in source(), options in options()) {
        let mut lexer = Lexer::new(&source, &options);
        while lexer.offset() < source.len() {
            lexer.run_until(lexer.offset() + 1);
        }
        prop_assert_eq!(lexer.finish(), lex(&source, &options));
    }

    #[test]
    fn a_lexer_can_start_where_another_stopped(
        source in source(),
        options in options(),
        stop in any::<prop::sample::Index>(),
    ) {
        let mut first = Lexer::new(&source, &options);
        first.run_until(stop.index(source.len() + 1));
        let mut second = Lexer::resume(&source, &options, first.offset(), first.modes().clone());
        second.run_until(source.len());
        let (first, second, whole) = (first.finish(), second.finish(), lex(&source, &options));

        let joined: Vec<_> = without_gaps(&first).chain(without_gaps(&second)).collect();
        prop_assert_eq!(joined, without_gaps(&whole).collect::<Vec<_>>());
        let mut errors = [first.errors, second.errors].concat();
        errors.sort_by_key(|error| error.range.start());
        // Both report an open string if the first one reached the end.
        errors.dedup();
        prop_assert_eq!(errors, whole.errors);
    }
}

#[test]
fn the_modes_outside_strings_do_not_depend_on_what_came_before() {
    let modes_after = |source: &[u8]| {
        let mut lexer = Lexer::new(source, &LexOptions::default());
        lexer.run_until(source.len());
        lexer.modes().clone()
    };
    assert_eq!(modes_after(b"<?php a;"), modes_after(b"x<?php { \"{$a}\" <<<A\n$b\nA; {"));
    assert_ne!(modes_after(b"<?php a;"), modes_after(b"<?php a?>"));
    assert_ne!(modes_after(b"<?php a;"), modes_after(b"<?php a->"));
    assert_ne!(modes_after(b"<?php <<<A\n"), modes_after(b"<?php <<<B\n"));
}
