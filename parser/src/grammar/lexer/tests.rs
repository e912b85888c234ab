//! The DFA is only a cache: neither its bound nor other threads may change a result.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::grammar::Grammar;
use crate::lex::Lexer;

const RULES: &str = "lexer grammar L; N: '(' (N | .)*? ')'; F: [ab]* 'a' [ab] [ab] '!';
    S: '<' ~[>]* '>'; W: [abé]+ {true}?; X: '!' -> skip;";

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn threads_that_keep_emptying_the_cache_get_the_same_tokens(
        picks in prop::collection::vec(prop::sample::select(&["(", ")", "a", "b", "é", "!", "<", ">", "abababab"][..]), 0..80),
        limit in 0..4000_usize,
    ) {
        let grammar = Grammar::loader().text("L.g4", RULES).load().unwrap();
        let source = picks.concat();
        let roomy = grammar.lexer().unwrap();
        let expected = roomy.tokenize(source.as_bytes(), |_, _| true);
        let cramped = Lexer::with_cache_limit(roomy.tables().clone(), limit);
        std::thread::scope(|scope| {
            for lexer in [&cramped, &cramped, roomy] {
                scope.spawn(|| assert_eq!(lexer.tokenize(source.as_bytes(), |_, _| true), expected));
            }
        });
    }
}
