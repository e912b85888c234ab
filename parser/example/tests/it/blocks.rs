//! The same hooks work in generated code and in memory.

use phront_parser::grammar::Grammar;
use phront_parser::hooks::Hooks;
use phront_parser::syntax::Node;
use phront_parser_example::blocks::generated::{self, Rule, SyntaxKind};
use phront_parser_example::blocks::{Scopes, bind_hooks};

const PROGRAM: &str = "# comment\nif 1:\n  def f:\n\n    return (1 +\n2)\n  f -1\nf -1";

#[test]
fn a_predicate_reads_the_state_of_earlier_actions() {
    let parser = generated::with_hooks(bind_hooks).unwrap();
    let crlf = PROGRAM.replace('\n', "\r\n");
    for source in [PROGRAM, &crlf, &format!("\u{feff}{PROGRAM}\n\n")] {
        let parse = parser.parse(Rule::Program, source).unwrap();
        assert_eq!(parse.diagnostics(), []);
        let kinds = parse.tree().root().descendants().map(|node| node.kind());
        let simple = [SyntaxKind::Return, SyntaxKind::Call, SyntaxKind::Value];
        assert_eq!(Vec::from_iter(kinds.filter(|kind| simple.contains(kind))), simple);
        assert_eq!(parse.tree().rowan().text(), source);
    }
    assert!(!parser.parse(Rule::Program, "if 1:\n  return 1\n").unwrap().is_valid());
}

#[test]
fn generated_code_agrees_with_the_grammar_in_memory() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/grammars/Blocks.g4");
    let grammar = Grammar::loader().file(path).hooks(bind_hooks).load().unwrap();
    let parser = generated::with_hooks(bind_hooks).unwrap();
    for index in 0..PROGRAM.len() {
        let source = [&PROGRAM[..index], &PROGRAM[index + 1..]].concat();
        let actual = parser.parse(Rule::Program, &source).unwrap();
        let expected = grammar.parse("program", &source).unwrap();
        assert_eq!(actual.outline(), expected.outline());
        assert_eq!(actual.diagnostics(), expected.diagnostics());
        assert_eq!(actual.state::<Scopes>(), expected.state::<Scopes>());
        assert_eq!(actual.tree().rowan().text(), &*source);
    }
}

#[test]
fn every_predicate_and_action_needs_a_hook() {
    let error = generated::with_hooks(|_| Ok(Hooks::new())).unwrap_err();
    assert_eq!(error.to_string(), "the parser predicate `is_in_definition()` has no hook");
}

#[test]
fn expected_at_lists_the_enclosing_rules() {
    let parser = generated::with_hooks(bind_hooks).unwrap();
    let expected = parser.expected_at(Rule::Program, "def f:\n  (1 + 2)", 11).unwrap();
    assert_eq!(expected.tokens, [SyntaxKind::Minus, SyntaxKind::Plus, SyntaxKind::RParen]);
    let rules = [Rule::Expr, Rule::Simple, Rule::Statement, Rule::Block, Rule::Definition];
    assert_eq!(expected.enclosing_rules, [&rules[..], &[Rule::Program]].concat());
}
