//! Derivations, traces, profiles and the search for ambiguities.

use phront_parser::atn::RuleId;
use phront_parser::debug::{self, Event, Profile, Trace};
use phront_parser::grammar::Grammar;
use phront_parser::strategy::Halt;
use phront_parser::syntax::{Derivation, Divergence, RawKind, print};
use phront_parser::{Parse, Parser};
use proptest::prelude::*;

/// A grammar of `rules`, in which spaces are skipped.
pub fn grammar(rules: &str) -> Grammar {
    Grammar::from_text(format!("grammar G; {rules} ID : [a-z]+ ; WS : ' ' -> skip ;")).unwrap()
}

/// Lets `tool` drive a parser from the rule `s`.
pub fn drive<T>(grammar: &Grammar, source: &str, tool: impl FnOnce(Parser<'_>, RuleId) -> T) -> T {
    let tokens = grammar.tokenize(source).unwrap().tokens;
    let parser = Parser::new(grammar.runtime(), source.as_bytes(), &tokens, grammar.predicates());
    tool(parser, grammar.rule("s").unwrap())
}

fn derivation<'a>(
    grammar: &'a Grammar,
    parse: &'a Parse<'_>,
) -> Derivation<phront_parser::syntax::FlatNode<'a>, impl Fn(RawKind) -> &'a str> {
    Derivation::new(parse.tree().root(), |kind| grammar.runtime().atn().sexpr_name(kind))
}

/// Each ambiguity's text, then its trees.
fn ambiguities(rules: &str, source: &str) -> Vec<Vec<String>> {
    let grammar = grammar(rules);
    let name = |kind| grammar.runtime().atn().sexpr_name(kind);
    drive(&grammar, source, |parser, rule| {
        let report = |found: &debug::Ambiguity| {
            let parses = found.parse_alternatives::<RawKind>(parser).unwrap();
            let trees = parses.iter().map(|one| print::sexpr(&one.node(), name).to_string());
            [source[found.range].to_owned()].into_iter().chain(trees).collect()
        };
        debug::ambiguities(parser, rule).unwrap().iter().map(report).collect()
    })
}

const DECLARATIONS: &str = "s : variable+ EOF ; variable : type ID value ';' ; type : 'int' ;
                            value : ('=' ID)? ;";

#[test]
fn a_derivation_expands_the_leftmost_node() {
    let grammar = grammar(DECLARATIONS);
    let parse = grammar.parse("s", "int i; int j = k;").unwrap();
    let derivation = derivation(&grammar, &parse);
    let expected = [
        "<s>",
        "=> <variable> <variable> EOF",
        "=> <type> i <value> ; <variable> EOF",
        "=> int i <value> ; <variable> EOF",
        "=> int i ; <variable> EOF",
        "=> int i ; <type> j <value> ; EOF",
        "=> int i ; int j <value> ; EOF",
        "=> int i ; int j = k ; EOF",
    ];
    assert_eq!(derivation.to_string(), expected.join("\n") + "\n");
    assert_eq!(derivation.last_step(), 7);
    for step in 0..=8 {
        assert_eq!(derivation.step(step).as_deref(), expected.get(step).copied());
    }
}

#[test]
fn a_record_shows_the_first_step_that_changed() {
    let (old, new) = (grammar("s : a EOF ; a : ID ;"), grammar("s : a EOF ; a : b ; b : ID ;"));
    let (before, after) = (old.parse("s", "x").unwrap(), new.parse("s", "x").unwrap());
    let (before, after) = (derivation(&old, &before), derivation(&new, &after));
    let record = before.to_string();
    for end in ["\n", "\r\n", "\r", " \n\n"] {
        assert_eq!(before.verify(&format!("\u{feff}{}", record.replace('\n', end))), Ok(()));
    }
    let line = |text: &str| Some(text.to_owned());
    let changed = Divergence { step: 2, recorded: line("=> x EOF"), actual: line("=> <b> EOF") };
    assert_eq!(after.verify(&record), Err(changed));
    assert_eq!(before.verify(""), Err(Divergence { step: 0, recorded: None, actual: line("<s>") }));
    let longer = Divergence { step: 3, recorded: line("=> y"), actual: None };
    assert_eq!(before.verify(&(record + "=> y")), Err(longer));
}

#[test]
fn deep_input_needs_no_deep_stack() {
    const DEPTH: usize = 50_000;
    let grammar = grammar("s : '(' s ')' | ID ;");
    let source = format!("{}x{}", "(".repeat(DEPTH), ")".repeat(DEPTH));
    let parse = grammar.parse("s", &source).unwrap();
    let last = derivation(&grammar, &parse).step(DEPTH + 1).unwrap();
    assert_eq!(last.replace(' ', ""), format!("=>{source}"));
    drive(&grammar, &source, |parser, rule| {
        assert!(Trace::new(parser, rule).to_string().len() < 200 * 4 * DEPTH);
        assert_eq!(debug::ambiguities(parser, rule), Ok(Vec::new()));
    });
}

#[test]
fn a_trace_shows_rules_tokens_and_long_predictions() {
    let grammar = grammar("s : a '!' | a '?' ; a : ID ;");
    let expected = "\
enter s, line 1
  decision 0: alternative 2 (SLL, lookahead 2)
  enter a, line 1
    consume ID \"x\"
  exit a
  consume '?'
exit s
";
    assert_eq!(
        drive(&grammar, "x ?", |parser, rule| Trace::new(parser, rule).to_string()),
        expected
    );
}

#[test]
fn a_trace_ends_at_the_first_error() {
    drive(&grammar("s : ID ID ';' EOF ;"), "x y z", |parser, rule| {
        let trace = Trace::new(parser, rule);
        assert_eq!(trace.outcome(), Err(Halt::Unexpected { at: 2 }));
        assert_eq!(trace.events()[1..], [Event::Consume { at: 0 }, Event::Consume { at: 1 }]);
        assert!(trace.to_string().ends_with("  error at ID \"z\", line 1\n"));
    });
}

#[test]
fn a_profile_counts_lookahead_and_misses() {
    let grammar = grammar("s : ID* '!' | ID* '?' ;");
    let atn = grammar.runtime().atn();
    let mut profile = Profile::new(atn);
    for source in ["a ?", " a b c ?", "a b c ?"] {
        drive(&grammar, source, |parser, rule| profile.record(parser, rule)).unwrap();
    }
    let cost = profile.decisions()[0];
    assert_eq!(debug::describe(atn, cost.decision), ["(...) '!'", "(...) '?'"]);
    assert_eq!((cost.calls, cost.lookahead, cost.max_depth), (3, 2 + 4 + 4, 4));
    assert_eq!(cost.deepest, (1, 1.into()));
    // The first ID, then `?` after an ID, then ID after an ID.
    assert_eq!((cost.cache_misses, cost.fallbacks), (3, 0));
}

#[test]
fn a_profile_counts_full_context_fallbacks() {
    let grammar = grammar("s : '$' a ID EOF | '@' a EOF ; a : ID | ;");
    let mut profile = Profile::new(grammar.runtime().atn());
    drive(&grammar, "$ x", |parser, rule| profile.record(parser, rule)).unwrap();
    let cost = profile.decisions()[0];
    assert_eq!((cost.calls, cost.fallbacks, cost.fallback_lookahead), (1, 1, 2));
    // SLL's conflict is no ambiguity.
    assert_eq!(drive(&grammar, "$ x", debug::ambiguities), Ok(Vec::new()));
}

#[test]
fn a_profile_counts_speculated_tokens_once_when_predicates_nest() {
    let grammar = grammar(
        "s : e EOF ; e : {lookahead(pair)}? pair | '(' e ')' | ID ; pair : '(' e ',' e ')' ;",
    );
    let count_tokens = |depth| {
        let source = format!("{}x{}", "(".repeat(depth), ")".repeat(depth));
        let mut profile = Profile::new(grammar.runtime().atn());
        drive(&grammar, &source, |parser, rule| profile.record(parser, rule)).unwrap();
        assert_eq!(profile.decisions()[0].speculated_tokens, profile.speculated_tokens());
        profile.speculated_tokens()
    };
    // Each level consumes its own `(`, and then both parentheses of the next.
    assert_eq!([1, 20, 200].map(count_tokens), [2, 2 + 3 * 19, 2 + 3 * 199]);
}

#[test]
fn a_nested_predicate_does_not_share_a_match_that_depends_on_its_caller() {
    // Inside `inner`, `a` matches nothing; inside `outer`, it has to match `x`.
    let grammar = grammar(
        "s : {lookahead(outer)}? '(' ID '!' EOF ; outer : '(' {lookahead(inner)}? a '!' ;
         inner : a ID '!' | '@' a '!' ; a : ID | ;",
    );
    let mut profile = Profile::new(grammar.runtime().atn());
    assert_eq!(drive(&grammar, "( x !", |parser, rule| profile.record(parser, rule)), Ok(()));
}

#[test]
fn a_dangling_else_has_two_trees() {
    let rules = "s : t+ EOF ; t : 'if' t ('else' t)? | ID ;";
    assert_eq!(
        ambiguities(rules, "z if if a else b z"),
        [["else b", "(t if (t if (t a) else (t b)))", "(t if (t if (t a)) else (t b))"]]
    );
    assert!(ambiguities(rules, "if a else b").is_empty());
    assert!(ambiguities(rules, "if if a else b else c").is_empty());
}

#[test]
fn every_competing_alternative_is_reported() {
    let rules = "s : (t ';')+ EOF ; t : a | ID '!' | b | ID ID ; a : ID ID ; b : ID+ ;";
    assert_eq!(ambiguities(rules, "x; y z;"), [["y z", "(t (a y z))", "(t (b y z))", "(t y z)"]]);
    assert_eq!(ambiguities("s : t EOF ; t : ID ID | ID+ ;", "x y")[0][1..], ["(t x y)", "(t x y)"]);
}

#[test]
fn a_node_whose_label_differs_is_shown_without_its_siblings() {
    let rules = "s : (t ';')+ EOF ; t : ID '=' e # Set | e # Get ; e : e '=' e | ID ;";
    let trees = ["(t y = (e z))", "(t (e (e y) = (e z)))"];
    assert_eq!(ambiguities(rules, "x; y = z;")[0][1..], trees);
}

#[test]
fn precedence_is_no_ambiguity() {
    let rules = "s : e+ EOF ; e : '-' e | e '*' e | e '-' e | <assoc=right> e '=' e | ID ;";
    assert!(ambiguities(rules, "a * b * c = d = e * f").is_empty());
    // But the sign of a second expression is.
    let found = ambiguities(rules, "a = b - c");
    let trees =
        ["(s (e (e a) = (e (e b) - (e c))) <EOF>)", "(s (e (e a) = (e b)) (e - (e c)) <EOF>)"];
    assert_eq!(found.len(), 1);
    assert_eq!(found[0][1..], trees);
}

#[test]
fn invalid_input_is_not_searched() {
    let found = drive(&grammar("s : ID EOF ;"), "a b", debug::ambiguities);
    assert_eq!(found, Err(Halt::Unexpected { at: 1 }));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// The number of ways to split a text into words is known without a parser.
    #[test]
    fn an_ambiguity_is_found_exactly_if_there_are_two_parses(
        words in prop::collection::btree_set("[01]{1,3}", 2..5).prop_map(Vec::from_iter),
        picks in prop::collection::vec(0..12_usize, 1..6),
    ) {
        let source: String = picks.iter().map(|pick| &*words[pick % words.len()]).collect();
        let mut parses = vec![1_u32];
        for end in 1..=source.len() {
            let last = words.iter().filter(|word| source[..end].ends_with(*word));
            parses.push(last.map(|word| parses[end - word.len()]).sum());
        }
        let spell = |word: &String| word.chars().map(|c| format!("'{c}' ")).collect::<String>();
        let alternatives = words.iter().map(spell).collect::<Vec<_>>().join("| ");
        let found = ambiguities(&format!("s : w+ EOF ; w : {alternatives};"), &source);
        prop_assert_eq!(!found.is_empty(), parses[source.len()] > 1);
    }
}
