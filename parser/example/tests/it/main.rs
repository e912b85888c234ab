//! Generated parsers compile, and agree with their grammars in memory.

mod blocks;
mod ending;
mod labels;
mod shortcuts;
mod wide;

use phront_parser::Input;
use phront_parser::grammar::Grammar;
use phront_parser::lex::LexContext;
use phront_parser::syntax::{Node, Token};
use phront_parser_example::calculator::{self, ast};
use phront_parser_example::evaluate;

mod awkward {
    include!(concat!(env!("OUT_DIR"), "/awkward.rs"));
}

mod awkward_lexer {
    include!(concat!(env!("OUT_DIR"), "/awkward_lexer.rs"));
}

#[test]
fn the_calculator_follows_the_grammars_precedences() {
    assert_eq!(evaluate("1 + 2 * (3 + 0.5)"), Ok(8.0));
    assert_eq!(evaluate("2 ^ 3 ^ 2"), Ok(512.0));
    assert_eq!(evaluate("1 + * 2").unwrap_err().range.start(), 4.into());
    assert_eq!(evaluate(&format!("{}7{}", "(".repeat(20_000), ")".repeat(20_000))), Ok(7.0));
}

#[test]
fn labels_become_accessors() {
    let parse = calculator::parse(calculator::Rule::Expr, "1 * 2 + 3");
    let sum: ast::Sum<_> = parse.tree().root().cast().unwrap();
    assert!(matches!(sum.left(), Some(ast::Expr::Product(_))));
    assert!(matches!(sum.right(), Some(ast::Expr::Literal(_))));
}

#[test]
fn a_generated_parser_lists_what_it_expects() {
    let expected = calculator::expected_at(calculator::Rule::Input, "1 + ", 4);
    assert!(expected.tokens.contains(&calculator::SyntaxKind::LParen));
    assert_eq!(expected.enclosing_rules, [calculator::Rule::Expr, calculator::Rule::Input]);
}

#[test]
fn a_literal_token_has_a_readable_kind() {
    let parse = calculator::parse(calculator::Rule::Input, "(1)");
    let first = parse.tree().token(0).kind();
    assert_eq!(format!("{first:?}"), "LParen");
}

#[test]
fn the_doc_comment_of_a_type_shows_its_rule() {
    let code = include_str!(concat!(env!("OUT_DIR"), "/blocks.rs"));
    assert!(code.contains("/// ```text\n/// definition : 'def' name=NAME ':' block\n/// ```\n"));
}

struct Bound;

impl awkward::lexer::Predicates for Bound {
    fn at_start(&self, context: &LexContext<'_>) -> bool {
        context.token.start == 0
    }

    fn too_long(&self, context: &LexContext<'_>) -> bool {
        context.text().len() > 4
    }
}

impl awkward::parser::Predicates for Bound {
    fn fn_(&self, input: Input<'_>) -> bool {
        input.text(0) == b"fn"
    }
}

#[test]
fn generated_code_agrees_with_the_grammar_in_memory() {
    let grammar = Grammar::loader()
        .file(concat!(env!("CARGO_MANIFEST_DIR"), "/grammars/AwkwardParser.g4"))
        .lexer_predicate("at_start", |context| {
            awkward::lexer::Predicates::at_start(&Bound, context)
        })
        .lexer_predicate("!too.long", |context| {
            !awkward::lexer::Predicates::too_long(&Bound, context)
        })
        .predicate("fn", |input| awkward::parser::Predicates::fn_(&Bound, input))
        .load()
        .unwrap();
    let valid = "#self Self Self fn été */\"\\` <a b> <c!\u{202e} % note";
    for text in [valid, "", "self", "a # <b", "abcdefghi"] {
        let generated = awkward::parse(awkward::Rule::Parse, text, &Bound);
        let in_memory = grammar.parse("parse", text).unwrap();
        assert_eq!(generated.sexpr(), in_memory.sexpr());
        assert_eq!(generated.tree().tokens(), in_memory.tree().tokens());
        assert_eq!(generated.diagnostics(), in_memory.diagnostics());
    }
    let parse = awkward::parse(awkward::Rule::Parse, valid, &Bound);
    assert_eq!(parse.diagnostics(), []);
    let note = parse.tree().tokens().stored_hidden().last().unwrap();
    assert_eq!(note.channel, awkward::lexer::channels::NOTES);
    assert_eq!(awkward_lexer::lexer::channels::NOTES, note.channel);
}
