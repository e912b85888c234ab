//! On random grammars, ALL(*) must build the same tree as a backtracking parser, and its cache must
//! change no prediction.

use phront_parser::atn::{DecisionId, RuleId};
use phront_parser::grammar::Grammar;
use phront_parser::syntax::{Node, Token};
use phront_parser::{Observer, Parser, Prediction, PredictionResult, Runtime};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const RULES: usize = 3;

#[derive(Clone, Debug)]
enum Item {
    Letter(char),
    Rule(usize),
    /// Alternatives, and one of ANTLR's suffixes.
    Block(Vec<Vec<Item>>, &'static str),
}

fn item() -> impl Strategy<Value = Item> {
    let leaf = prop_oneof![3 => proptest::char::range('a', 'c').prop_map(Item::Letter), 1 => (0..RULES).prop_map(Item::Rule)];
    leaf.prop_recursive(2, 8, 2, |inner| {
        let alternatives = prop::collection::vec(prop::collection::vec(inner, 1..3), 1..3);
        let suffix = prop::sample::select(&["", "?", "*", "+", "??", "*?", "+?"][..]);
        (alternatives, suffix).prop_map(|(alternatives, suffix)| Item::Block(alternatives, suffix))
    })
}

fn notation(alternatives: &[Vec<Item>]) -> String {
    let item = |item: &Item| match item {
        Item::Letter(letter) => format!("'{letter}' "),
        Item::Rule(rule) => format!("r{rule} "),
        Item::Block(alternatives, suffix) => format!("({}){suffix} ", notation(alternatives)),
    };
    alternatives
        .iter()
        .map(|items| items.iter().map(item).collect::<String>())
        .collect::<Vec<_>>()
        .join("| ")
}

/// Each way to match a start of the input, best first: the length, and the children's text.
type Matches = Vec<(usize, String)>;

struct Backtracker<'a> {
    rules: &'a [Vec<Vec<Item>>],
}

impl Backtracker<'_> {
    fn alternatives(&self, alternatives: &[Vec<Item>], input: &str) -> Matches {
        let sequence = |items: &Vec<Item>| {
            items.iter().fold(vec![(0, String::new())], |so_far, item| {
                then(so_far, input, |rest| self.item(item, rest))
            })
        };
        best_of_each_length(alternatives.iter().flat_map(sequence))
    }

    fn item(&self, item: &Item, input: &str) -> Matches {
        match item {
            Item::Letter(letter) => {
                input.starts_with(*letter).then(|| (1, format!(" {letter}"))).into_iter().collect()
            }
            Item::Rule(rule) => {
                let node = |children: String| {
                    if children.is_empty() {
                        format!(" r{rule}")
                    } else {
                        format!(" (r{rule}{children})")
                    }
                };
                self.alternatives(&self.rules[*rule], input)
                    .into_iter()
                    .map(|(len, children)| (len, node(children)))
                    .collect()
            }
            Item::Block(alternatives, suffix) => {
                let (repeat, lazy) = suffix.split_at(suffix.len().min(1));
                let mut matches = self.alternatives(alternatives, input);
                if matches!(repeat, "*" | "+") {
                    let more =
                        Item::Block(alternatives.clone(), if lazy.is_empty() { "*" } else { "*?" });
                    matches = then(matches, input, |rest| self.item(&more, rest));
                }
                if matches!(repeat, "*" | "?") {
                    matches.insert(
                        if lazy.is_empty() { matches.len() } else { 0 },
                        (0, String::new()),
                    );
                }
                matches
            }
        }
    }
}

fn then(first: Matches, input: &str, next: impl Fn(&str) -> Matches) -> Matches {
    best_of_each_length(first.into_iter().flat_map(|(len, text)| {
        next(&input[len..])
            .into_iter()
            .map(move |(more, tail)| (len + more, format!("{text}{tail}")))
    }))
}

fn best_of_each_length(matches: impl Iterator<Item = (usize, String)>) -> Matches {
    itertools::Itertools::unique_by(matches, |found| found.0).collect()
}

/// The result and the lookahead depth of each prediction of a parse.
#[derive(Debug, Default, PartialEq)]
struct Predictions(Vec<(PredictionResult, u32)>);

impl Observer for Predictions {
    fn predicted(&mut self, _: DecisionId, _: usize, prediction: Prediction, _: bool) {
        self.0.push((prediction.result, prediction.depth));
    }
}

fn list_predictions(grammar: &Grammar, runtime: &Runtime, input: &str) -> Predictions {
    let (tokens, mut predictions) =
        (grammar.tokenize(input).unwrap().tokens, Predictions::default());
    let parser = Parser::new(runtime, input.as_bytes(), &tokens, grammar.predicates());
    // `s` ends with `EOF`, and `r0` can end before it.
    for rule in [RuleId(0), RuleId(1)] {
        parser.observe(rule, &mut predictions);
    }
    predictions
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        max_global_rejects: 100_000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_first_parse_wins_and_every_input_keeps_its_bytes(
        rules in prop::collection::vec(prop::collection::vec(prop::collection::vec(item(), 0..3), 1..4), RULES),
        inputs in prop::collection::vec(prop::collection::vec(proptest::char::range('a', 'c'), 0..6), 30),
    ) {
        // Precedence is not a matter of backtracking.
        let is_left_recursive = |(id, rule): (usize, &Vec<Vec<Item>>)| rule.iter().any(|items| matches!(items.first(), Some(Item::Rule(first)) if *first == id));
        prop_assume!(!rules.iter().enumerate().any(is_left_recursive));
        let body: String = rules.iter().enumerate().map(|(id, rule)| format!("r{id} : {} ;\n", notation(rule))).collect();
        let grammar = Grammar::from_text(format!("grammar G; s : r0 EOF ;\n{body} A : 'a' ; B : 'b' ; C : 'c' ;"));
        prop_assume!(grammar.is_ok());
        let grammar = grammar.unwrap();
        let uncached = Runtime::with_cache_limit(grammar.runtime().atn().clone(), 0);
        for input in inputs.iter().take(6).map(String::from_iter) {
            prop_assert_eq!(list_predictions(&grammar, grammar.runtime(), &input), list_predictions(&grammar, &uncached, &input), "{:?} in\n{}", input, body);
        }
        for input in inputs.into_iter().map(String::from_iter) {
            let matches = Backtracker { rules: &rules }.item(&Item::Rule(0), &input);
            let expected = matches.into_iter().find(|found| found.0 == input.len()).map(|found| format!("(s{} <EOF>)", found.1));
            let parse = grammar.parse("s", &input).unwrap();
            prop_assert_eq!(parse.is_valid().then(|| parse.sexpr()), expected, "{:?} in\n{}", input, body);
            let leaves: Vec<u8> = parse.tree().root().leaves().flat_map(|leaf| Token::bytes(&leaf).into_owned()).collect();
            prop_assert_eq!(leaves, input.as_bytes());
            prop_assert_eq!(parse.tree().rowan().text().to_string(), input);
        }
    }
}
