//! ALL(*) prediction. The grammars in `tests/grammars` are also compared with ANTLR, in CI.

use std::fs;
use std::path::Path;

use phront_parser::atn::{DecisionId, RuleId};
use phront_parser::grammar::Grammar;
use phront_parser::syntax::{RawKind, Tree};
use phront_parser::{Observer, Parser, ParserOutput, Prediction, Runtime};

fn load(name: &str) -> Grammar {
    let directory = Path::new("tests/grammars").join(name.to_lowercase());
    Grammar::from_file(directory.join(name).with_extension("g4")).unwrap()
}

/// Calls `run_parser` with a parser on `runtime`, to parse from the grammar's first rule.
fn run(
    grammar: &Grammar,
    runtime: &Runtime,
    input: &str,
    run_parser: impl FnOnce(Parser<'_>) -> Option<ParserOutput>,
) -> Option<Tree> {
    let tokens = grammar.tokenize(input).unwrap().tokens;
    let output = run_parser(Parser::new(runtime, input.as_bytes(), &tokens, grammar.predicates()))?;
    Some(output.finish::<RawKind>(input.as_bytes().into(), tokens).0)
}

#[derive(Debug, Default)]
struct Costs {
    deepest: u32,
    misses: u32,
    full_context: u32,
}

impl Observer for Costs {
    fn predicted(&mut self, _: DecisionId, _: usize, prediction: Prediction, full_context: bool) {
        self.deepest = self.deepest.max(prediction.depth);
        self.misses += prediction.misses;
        self.full_context += u32::from(full_context);
    }
}

fn costs(grammar: &Grammar, input: &str) -> Costs {
    let mut costs = Costs::default();
    run(grammar, grammar.runtime(), input, |parser| parser.observe(RuleId(0), &mut costs)).unwrap();
    costs
}

#[test]
fn each_example_yields_its_tree() {
    for name in ["Unbounded", "Recursive", "Context", "Ambiguous", "Operators"] {
        let grammar = load(name);
        let examples =
            fs::read_dir(format!("tests/grammars/{}/examples", name.to_lowercase())).unwrap();
        let paths = examples.map(|entry| entry.unwrap().path());
        let trees: Vec<_> = paths.filter(|path| path.extension().unwrap() == "tree").collect();
        assert!(!trees.is_empty());
        for tree in trees {
            let parse = grammar.parse("start", fs::read(tree.with_extension("")).unwrap()).unwrap();
            assert!(parse.is_valid(), "{tree:?}");
            assert_eq!(parse.sexpr(), fs::read_to_string(&tree).unwrap().trim_end());
        }
    }
}

#[test]
fn a_cyclic_dfa_serves_any_length_of_lookahead() {
    let grammar = load("Unbounded");
    costs(&grammar, "aaac");
    let long = costs(&grammar, &format!("{}c", "a".repeat(1000)));
    assert_eq!((long.deepest, long.misses, long.full_context), (1001, 0, 0));
}

#[test]
fn full_context_is_used_exactly_where_sll_conflicts() {
    let grammar = load("Context");
    assert!(
        run(&grammar, grammar.runtime(), "yba", |parser| parser.parse_sll(RuleId(0))).is_none()
    );
    assert_eq!(costs(&grammar, "yba").full_context, 1);
    assert_eq!(costs(&grammar, "ybba").full_context, 0);
}

#[test]
fn full_context_predictions_are_cached_by_the_frames_that_they_read() {
    let grammar = Grammar::from_text(
        "grammar G; s : t EOF ; t : '(' t ')' | 'x' b 'a' | 'y' b 'b' 'a' ; b : 'b' | ;",
    )
    .unwrap();
    assert_eq!(grammar.parse("s", "(xba)").unwrap().sexpr(), "(s (t ( (t x (b b) a) )) <EOF>)");
    assert_eq!(grammar.parse("s", "(yba)").unwrap().sexpr(), "(s (t ( (t y b b a) )) <EOF>)");
    costs(&grammar, "((yba))");
    let deeper = costs(&grammar, "((((yba))))");
    assert_eq!((deeper.full_context, deeper.misses), (1, 0));
}

#[test]
fn a_full_context_prediction_can_read_any_number_of_frames() {
    let grammar = Grammar::from_text(
        "grammar G; s : 'x' t 'a' EOF | 'y' t 'b' 'a' EOF ; t : '-' t | 'b' | ;",
    )
    .unwrap();
    for depth in [100, 127, 128, 1000] {
        for (start, innermost) in [("x", "(t b)"), ("y", "- t)")] {
            let parse = grammar.parse("s", format!("{start}{}ba", "-".repeat(depth))).unwrap();
            assert!(parse.is_valid() && parse.sexpr().contains(innermost), "{start} {depth}");
        }
    }
}

#[test]
fn deep_lookahead_needs_no_stack() {
    let grammar = load("Recursive");
    let input = format!("{}x{}!", "(".repeat(20_000), ")".repeat(20_000));
    assert_eq!(costs(&grammar, &input).deepest, 40_002);
}

#[test]
fn the_cache_stays_within_its_bound_and_threads_share_it() {
    const LIMIT: usize = 20_000;
    let grammar = load("Recursive");
    let small = Runtime::with_cache_limit(grammar.runtime().atn().clone(), LIMIT);
    let input = |depth: usize| {
        format!("{}x{}{}", "(".repeat(depth), ")".repeat(depth), ["?", "!"][depth % 2])
    };
    std::thread::scope(|scope| {
        for first in 0..3 {
            let (grammar, small) = (&grammar, &small);
            scope.spawn(move || {
                for input in (first..150).step_by(3).map(input) {
                    let bounded =
                        run(grammar, small, &input, |parser| parser.parse_sll(RuleId(0))).unwrap();
                    assert_eq!(
                        Some(bounded),
                        run(grammar, grammar.runtime(), &input, |parser| parser
                            .parse_sll(RuleId(0)))
                    );
                    assert!(small.cache_bytes() < LIMIT + 1000);
                }
            });
        }
    });
    assert!(grammar.runtime().cache_bytes() > 2 * LIMIT);
    assert_eq!(costs(&grammar, &input(149)).misses, 0);
}

#[test]
fn the_value_of_a_predicate_is_never_cached() {
    let grammar = Grammar::loader()
        .text(
            "P.g4",
            "grammar P; s : (upper | lower)* EOF ; upper : {big}? L ; lower : L ; L : [a-zA-Z] ;",
        )
        .predicate("big", |input| input.text(0)[0].is_ascii_uppercase())
        .load()
        .unwrap();
    assert_eq!(
        grammar.parse("s", "AbCd").unwrap().sexpr(),
        "(s (upper A) (lower b) (upper C) (lower d) <EOF>)"
    );
}

#[test]
fn a_syntactic_predicate_consumes_nothing_and_can_nest() {
    let grammar = Grammar::from_text(
        "grammar P; s : item* EOF ; item : {lookahead(callHead)}? call | group ;
         callHead : group '!' ; call : group '!'? ; group : '(' item* ')' ;",
    )
    .unwrap();
    assert_eq!(
        grammar.parse("s", "(()!)").unwrap().sexpr(),
        "(s (item (group ( (item (call (group ( )) !)) ))) <EOF>)"
    );
    // Without the memo, each level would double the work.
    let nested = format!("{}{}", "(".repeat(200), ")".repeat(200));
    assert!(grammar.parse("s", nested).unwrap().is_valid());
}

#[test]
fn a_greedy_rule_never_yields_a_token_back() {
    let text = |options| format!("grammar G; s : t 'b' EOF ; t {options} : 'a' 'b'? ;");
    let accepts =
        |options| Grammar::from_text(text(options)).unwrap().parse("s", "ab").unwrap().is_valid();
    assert!(accepts(""));
    assert!(!accepts("options { greedy = true; }"));
}

#[test]
fn a_loop_on_the_end_of_file_ends_with_an_error() {
    for rule in ["'a'* EOF+ 'b'", "'a'* EOF* 'b'", "('a' | EOF)* 'b'"] {
        let grammar = Grammar::from_text(format!("grammar G; s : {rule} ;")).unwrap();
        for input in ["", "aa", "aba"] {
            let parse = grammar.parse("s", input).unwrap();
            assert!(!parse.diagnostics().is_empty());
            assert_eq!(parse.tree().rowan().text(), input);
        }
    }
}
