//! Predicates, lexer errors and the end of file, in generated code and in memory.

use phront_parser::Input;
use phront_parser::grammar::{Grammar, Loader};
use phront_parser::syntax::{Node, Token};

use self::generated::{Rule, SyntaxKind};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/ending.rs"));
}

fn is_strict(input: Input<'_>) -> bool {
    input.text(0) == b"strict"
}

fn is_at_end(input: Input<'_>) -> bool {
    input.tokens.start(input.at) as usize == input.source.len()
}

struct Predicates;

impl generated::parser::Predicates for Predicates {
    fn this_is_strict(&self, input: Input<'_>) -> bool {
        is_strict(input)
    }

    fn at_end(&self, input: Input<'_>) -> bool {
        is_at_end(input)
    }
}

fn create_loader() -> Loader {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/grammars/Ending.g4");
    Grammar::loader().file(path).predicate("atEnd", is_at_end)
}

fn load_grammar() -> Grammar {
    create_loader().predicate("this.isStrict()", is_strict).load().unwrap()
}

#[test]
fn a_negated_call_is_negated_and_a_predicate_can_follow_the_end_of_file() {
    let parse = generated::parse(Rule::File, "a strict", &Predicates);
    let labels: Vec<_> = parse.tree().root().fields().map(|(label, _)| label).collect();
    assert_eq!(
        (parse.diagnostics(), &labels[..]),
        (&[][..], &[Some("loose"), Some("strict"), None][..])
    );
    let negated = create_loader().predicate("!this.isStrict()", |input| !is_strict(input));
    for grammar in [load_grammar(), negated.load().unwrap()] {
        assert_eq!(grammar.parse("file", "a strict").unwrap().outline(), parse.outline());
    }
}

#[test]
fn only_a_single_operand_is_negated() {
    for (code, name, is_negated) in [
        ("! a", "a", true),
        ("!!a", "a", false),
        ("not self.a()", "self.a()", true),
        ("nothing", "nothing", false),
        ("!$this->a(1 + 2, ')')", "$this->a(1 + 2, ')')", true),
        ("!A::b[0] ()", "A::b[0] ()", true),
        ("!(a || b)", "(a || b)", true),
        ("!a() && b()", "!a() && b()", false),
        ("!a == b", "!a == b", false),
        ("not a() and b()", "not a() and b()", false),
        ("!(a) || (b)", "!(a) || (b)", false),
    ] {
        let text = format!("grammar G; r : {{{code}}}? X EOF ; X : 'x' ;");
        let grammar = Grammar::loader().text("G", text).predicate(name, |_| true).load().unwrap();
        assert_eq!(grammar.parse("r", "x").unwrap().is_valid(), !is_negated, "{code}");
    }
}

#[test]
fn parse_tokens_keeps_the_errors_of_the_lexer() {
    let (grammar, source) = (load_grammar(), "a # b");
    let expected = grammar.parse("file", source).unwrap().diagnostics().to_vec();
    assert_eq!(expected.len(), 1);
    let lexed = generated::tokenize(source);
    for lexed in [lexed.tokens.clone().into(), lexed] {
        assert_eq!(
            grammar.parse_tokens("file", source, lexed.clone()).unwrap().diagnostics(),
            expected
        );
        let parse = generated::parse_tokens(Rule::File, source, lexed, &Predicates).unwrap();
        assert_eq!(parse.diagnostics(), expected);
    }
}

#[test]
fn the_text_after_type_eof_is_trivia_and_no_error() {
    let source = "a __END__ # b";
    let parse = generated::parse(Rule::File, source, &Predicates);
    assert_eq!(parse.diagnostics(), []);
    assert_eq!(load_grammar().parse("file", source).unwrap().outline(), parse.outline());
    let root = parse.tree().rowan();
    let rest = root.leaf_at(5.into()).unwrap();
    assert_eq!(
        (rest.kind(), rest.is_trivia(), rest.text()),
        (SyntaxKind::Eof, true, "__END__ # b")
    );
    assert_eq!(root.to_string(), source);
    assert!(
        generated::parse_tokens(
            Rule::File,
            source,
            generated::tokenize(source).tokens,
            &Predicates
        )
        .unwrap()
        .is_valid()
    );
}
