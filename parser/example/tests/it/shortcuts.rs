//! Generated code that helps the interpreter changes no result.

use fastrand::Rng;
use phront_parser::{Parser, ParserOutput};

use self::guess::{Rule, SyntaxKind};

mod guess {
    include!(concat!(env!("OUT_DIR"), "/guess.rs"));
}

/// A wrong guess at its `b` shows only at its end.
const LONG: &str = "y b cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc a";
const ITEMS: [&str; 8] =
    [LONG, "x a", "x b a", "y b a", "y b b a", "n + ( n + n ) ;", "{ y b a x b a }", "{ { n ; } }"];

#[test]
fn it_agrees_with_the_interpreter_on_guesses_and_errors() {
    let mut rng = Rng::with_seed(1);
    for round in 0..400 {
        let items = Vec::from_iter((0..rng.usize(1..60)).map(|_| ITEMS[rng.usize(..ITEMS.len())]));
        let mut text = items.join(" ").into_bytes();
        for _ in 0..round % 4 {
            let offset = rng.usize(..text.len());
            text[offset] = rng.choice(*b"  xyab{}();+n").unwrap();
        }
        let (tokens, predicates) = (guess::tokenize(&text).tokens, guess::parser::bind(&()));
        let parser = Parser::new(&guess::tables::RUNTIME, &text, &tokens, &predicates);

        let finish =
            |output: ParserOutput| output.finish::<SyntaxKind>(text[..].into(), tokens.clone());

        let expected = finish(parser.interpret(Rule::File.id()));
        assert!(round % 4 != 0 || expected.1.is_empty());
        assert_eq!(finish(parser.parse(Rule::File.id())), expected, "{}", text.escape_ascii());
    }
}

#[test]
fn recovery_runs_generated_code_on_the_valid_parts_of_the_input() {
    /// A second copy, whose DFA no other test extends.
    mod isolated {
        include!(concat!(env!("OUT_DIR"), "/guess.rs"));
    }
    let (runtime, rule) = (&isolated::tables::RUNTIME, isolated::Rule::File);
    let source = format!("{{ ( n + n ) ; }} {} }}", "{ } ".repeat(100));
    assert_eq!(isolated::parse(rule, &source).diagnostics().len(), 1);

    // The interpreter adds DFA edges for `( n + n )` only if generated code had parsed it before.
    let cache_bytes = runtime.cache_bytes();
    let tokens = isolated::tokenize(&source).tokens;
    Parser::new(runtime, source.as_bytes(), &tokens, &|_, _| true).interpret(rule.id());
    assert!(runtime.cache_bytes() > cache_bytes);
}
