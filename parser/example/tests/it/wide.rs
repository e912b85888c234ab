//! A generated parser whose vocabulary is too large for lists of tokens.

use phront_parser::Parser;
use phront_parser::grammar::Grammar;
use phront_parser::syntax::RawKind;

mod generated {
    include!(concat!(env!("OUT_DIR"), "/wide.rs"));
}

#[test]
fn generated_code_agrees_with_the_grammar_in_memory() {
    let grammar = Grammar::from_file(concat!(env!("OUT_DIR"), "/Wide.g4")).unwrap();
    let words = ["k1", "k2", "k3", "k299", "x", "1", "!", "?", "=", "+", "*", "(", ")", ";"];
    let (mut random, mut valid_count) = (fastrand::Rng::with_seed(19), 0);
    for _ in 0..3000 {
        let chosen = (0..random.usize(1..5)).map(|_| words[random.usize(..words.len())]);
        let text = Vec::from_iter(chosen).join(" ") + ";";
        let tokens = generated::tokenize(&text).tokens;
        // `parse_sll` does not fall back to the interpreter, which would hide a wrong decision.
        let [actual, expected] = [&generated::tables::RUNTIME, grammar.runtime()].map(|runtime| {
            let parser = Parser::new(runtime, text.as_bytes(), &tokens, grammar.predicates());
            let output = parser.parse_sll(generated::Rule::Script.id())?;
            Some(output.finish::<RawKind>(text.as_bytes().into(), tokens.clone()).0)
        });
        assert_eq!(actual, expected, "{text}");
        valid_count += usize::from(actual.is_some());
    }
    assert!(valid_count > 100, "{valid_count}");
}
