//! Reparsing and expectations in a plain grammar, which has what PHP's lacks: empty nodes,
//! unbounded look-ahead, full-context decisions and a predicate that looks past its rule.

use phront_parser::atn::RuleId;
use phront_parser::grammar::Grammar;
use phront_parser::syntax::incremental::InputEdit;
use phront_parser::syntax::{Node, NodePointer, RawKind, Tree};
use phront_parser::{Parser, Previous};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const GRAMMAR: &str = "grammar G;
    file  : stmt* EOF ;
    stmt  : flags flags (block | '$' maybe ID ';' | '@' maybe INT ID ';' | left '=' ID ';' | right ';' | last) ;
    flags : '!'? '?'? ;
    block : '{' stmt* '}' ;
    maybe : '-' (INT | ) ;
    left  : head ID* ;
    right : head INT* ID* ;
    head  : '#' ;
    last  : {lookahead(ends)}? '%' # Final | '%' # Inner ;
    ends  : '%' stmt '}' ;
    ID : [a-z] ; INT : [0-9] ; WS : ' '+ -> skip ;";

const SOURCE: &str = "$-1a; {@-1a; !#abcd=e; {%#12ab;} ?$-a;} #abc; {%@-12a;%} $-a;";

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// Each edit is made and then taken back.
    #[test]
    fn a_reparse_equals_a_full_parse(
        edits in prop::collection::vec((any::<Index>(), 0..2_usize, select(&["", "$", "@", "{", "}", "=", ";", "a", "1", "%", "#"][..])), 8),
    ) {
        let grammar = Grammar::from_text(GRAMMAR).unwrap();
        let broken = edits.into_iter().map(|(at, len, text)| {
            let at = at.index(SOURCE.len());
            [&SOURCE[..at], text, &SOURCE[at + len..]].concat()
        });
        let mut old: Option<(Tree, _)> = None;
        for source in broken.flat_map(|broken| [SOURCE.to_owned(), broken]) {
            let (source, tokens) = (source.as_bytes(), grammar.tokenize(&source).unwrap().tokens);
            let parser = Parser::new(grammar.runtime(), source, &tokens, grammar.predicates());
            let output = match &old {
                Some((tree, reuse_info)) => {
                    let all = InputEdit { start: 0, old_end: tree.tokens().len(), new_end: tokens.len() };
                    parser.reparse(RuleId(0), Previous { tree, reuse_info, changed: tree.changed_kinds(&tokens, all) })
                }
                None => parser.parse_sll(RuleId(0)).unwrap_or_else(|| parser.interpret(RuleId(0))),
            };
            let reuse_info = output.reuse_info().clone();
            let ours = output.finish(source.into(), tokens.clone());
            prop_assert_eq!(&ours, &parser.interpret(RuleId(0)).finish(source.into(), tokens.clone()));
            old = Some((ours.0, reuse_info));
        }
    }
}

#[test]
fn a_reparse_does_not_look_at_what_it_reuses() {
    let grammar = "grammar G; file : item* EOF ; item : ID {seen}? ';' ; ID : [a-z] ;";
    let grammar = Grammar::loader().text("G", grammar).predicate("seen", |_| true).load().unwrap();
    let asked = std::cell::Cell::new(0);
    let predicates = |_, _: phront_parser::Input<'_>| {
        asked.set(asked.get() + 1);
        true
    };
    let source = "a;".repeat(1000);
    let tokens = grammar.tokenize(&source).unwrap().tokens;
    let parser = Parser::new(grammar.runtime(), source.as_bytes(), &tokens, &predicates);
    let output = parser.interpret(RuleId(0));
    let reuse_info = output.reuse_info().clone();
    let (tree, _) = output.finish::<RawKind>(source.as_bytes().into(), tokens.clone());
    assert!(asked.replace(0) >= 1000);

    let changed = InputEdit { start: 1000, old_end: 1001, new_end: 1001 };
    parser.reparse(RuleId(0), Previous { tree: &tree, reuse_info: &reuse_info, changed });
    assert!((1..20).contains(&asked.get()), "{asked:?}");
}

#[test]
fn all_alternatives_count_toward_what_is_expected() {
    let grammar = Grammar::from_text(GRAMMAR).unwrap();
    let source = "{ #abcdefgh = a; }";
    let tokens = grammar.tokenize(source).unwrap().tokens;
    let parser = Parser::new(grammar.runtime(), source.as_bytes(), &tokens, grammar.predicates());
    let mut expected = ["ID", "'='", "';'"].map(|name| grammar.kind(name).unwrap());
    expected.sort();
    assert_eq!(parser.expected_at(RuleId(0), source.find('=').unwrap()).tokens, expected);
}

#[test]
fn pointers_tell_empty_twins_apart() {
    let grammar = Grammar::from_text(GRAMMAR).unwrap();
    let parse = grammar.parse("file", SOURCE).unwrap();
    assert!(parse.is_valid(), "{parse:?}");
    let (flat, rowan) = (parse.tree().root(), parse.tree().rowan());
    let found = flat.descendants().map(|node| NodePointer::new(&node).resolve(&rowan).unwrap());
    assert!(found.eq(rowan.descendants()));
}
