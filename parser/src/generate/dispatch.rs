//! Runs SLL prediction ahead of time, as far as two tokens take it.
//!
//! The generated `match` is thus the first two levels of the very DFA that the interpreter builds.
//! In a large vocabulary, such as that of SQL, most keywords are also identifiers, and listing them
//! at each decision would be quadratic. There, a decision with many viable tokens uses the DFA.

use std::collections::BTreeSet;
use std::hash::Hash;

use indexmap::IndexMap;
use itertools::Itertools;
use phront_syntax::RawKind;
use rustc_hash::FxHashMap;

use super::leaf;
use crate::atn::{
    ANYTHING, Analysis, Atn, DecisionId, END, Precedence, PredicateId, RuleId, StateId, members,
};
use crate::limits::MAX_PREDICTION_BYTES;
use crate::predict::Alt;
use crate::predict::context::EMPTY;
use crate::predict::simulator::{Config, Simulator, StartState, StepResult};

/// Generated code can list every token of a vocabulary of at most this size.
const MAX_SMALL_VOCABULARY: usize = 256;
/// The length of the longest list of tokens for a larger vocabulary.
const MAX_LISTED_TOKENS: usize = 24;

/// Whether generated code for `atn` may list `count` tokens.
pub(super) fn is_listable(atn: &Atn, count: usize) -> bool {
    count <= MAX_LISTED_TOKENS || usize::from(atn.token_count) <= MAX_SMALL_VOCABULARY
}

/// Returns the tokens in the bit set `words`, if generated code may list them.
fn list_tokens(atn: &Atn, words: &[u64]) -> Option<Vec<RawKind>> {
    let count = words.iter().map(|word| word.count_ones() as usize).sum();
    let tokens = members(words.iter().copied()).take_while(|kind| kind.0 < atn.token_count);
    is_listable(atn, count).then(|| tokens.collect())
}

/// A token that is a whole match of a rule, and the kind of its node.
type Leaf = (RawKind, RawKind);

/// How to choose an alternative, once the first token is known.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Dispatch {
    Take(Alt),
    /// SLL cannot distinguish this alternative from later ones.
    Conflict(Alt),
    /// The input is wrong, so any choice will fail.
    NoViableAlt,
    /// Query the DFA at run time.
    Predict,
    Test(PredicateId, Box<[Dispatch; 2]>),
    /// The first if the rule was called with at most this precedence, or else the second.
    Precedence(Precedence, Box<[Dispatch; 2]>),
    /// By the second token; the last for all tokens that are not listed.
    Second(Vec<(Dispatch, Vec<RawKind>)>, Box<Dispatch>),
}

pub(super) struct Explorer<'a> {
    atn: &'a Atn,
    analysis: Analysis,
    simulator: Simulator,
    second_tokens: FxHashMap<Vec<Config>, Dispatch>,
}

impl<'a> Explorer<'a> {
    pub(super) fn new(atn: &'a Atn) -> Self {
        Self {
            atn,
            analysis: Analysis::new(atn),
            simulator: Simulator::default(),
            second_tokens: FxHashMap::default(),
        }
    }

    /// The first tokens of `decision`, grouped by what to do on them, and what to do on the tokens
    /// that start no alternative. Returns `None` if there are too many to list.
    pub(super) fn first_tokens(
        &mut self,
        decision: DecisionId,
    ) -> Option<(IndexMap<Dispatch, Vec<RawKind>>, Dispatch)> {
        let (atn, precedences) = (self.atn, self.atn[decision].precedences.max(1));
        self.simulator.contexts.set_budget(MAX_PREDICTION_BYTES);
        let (mut tokens, mut otherwise) = (atn.token_kinds().collect(), Dispatch::NoViableAlt);
        if !is_listable(atn, atn.token_count.into()) {
            let mut first = vec![0; atn.set_words()];
            for (alt, alternative) in (0..).map(Alt).zip(atn.alternatives_of(decision)) {
                let own = self.analysis.first(alternative.start);
                first.iter_mut().zip(own).for_each(|(word, own)| *word |= own);
                if self.analysis.is_nullable(alternative.start) {
                    let is_only = otherwise == Dispatch::NoViableAlt;
                    otherwise = if is_only { Dispatch::Take(alt) } else { Dispatch::Predict };
                }
            }
            tokens = list_tokens(atn, &first)?;
        }
        let groups = group(tokens, |token| {
            let mut by_precedence = (0..precedences).rev().map(|precedence| {
                (
                    precedence,
                    self.open(
                        StartState { decision, precedence, predicate_values: Vec::new() },
                        token,
                    ),
                )
            });
            let (_, mut above) = by_precedence.next().expect("there is at least one");
            let mut dispatch = above.clone();
            for (precedence, here) in by_precedence {
                if here != above {
                    dispatch = Dispatch::Precedence(precedence, Box::new([here.clone(), dispatch]));
                    above = here;
                }
            }
            dispatch
        });
        Some((groups, otherwise))
    }

    /// The pairs of tokens that a match of `rule` can start with: first tokens, by their seconds.
    /// Returns `None` if there are too many to list.
    pub(super) fn openings(
        &mut self,
        rule: RuleId,
    ) -> Option<IndexMap<Vec<RawKind>, Vec<RawKind>>> {
        let atn = self.atn;
        if !is_listable(atn, atn.token_count.into()) {
            return None;
        }
        let list_seconds = |first| {
            self.seconds(rule, ANYTHING, first).unwrap_or_else(|| atn.token_kinds().collect())
        };
        let mut groups = group(atn.token_kinds(), list_seconds);
        groups.shift_remove(&Vec::new());
        Some(groups)
    }

    /// The tokens that a match of `rule` can start with.
    pub(super) fn first_set(&self, rule: RuleId) -> impl Iterator<Item = RawKind> {
        members(self.analysis.first(self.atn.rule_start(rule)).iter().copied())
    }

    /// The tokens that are a whole match of `rule`, each with the one node that it makes; and the
    /// tokens with which `rule` could go on after any of them.
    /// Returns `None` if there are too many to list.
    pub(super) fn leaves(&mut self, rule: RuleId) -> Option<(Vec<Leaf>, BTreeSet<RawKind>)> {
        let node_of =
            |token| Some((token, leaf::node_of((self.atn, &self.analysis), rule, token)?));
        let first = list_tokens(self.atn, self.analysis.first(self.atn.rule_start(rule)))?;
        let leaves: Vec<_> = first.into_iter().filter_map(node_of).collect();
        let mut continuations = BTreeSet::new();
        for &(token, _) in &leaves {
            continuations.extend(self.seconds(rule, END, token)?);
        }
        Some((leaves, continuations))
    }

    /// The tokens that can follow `first` at the start of `rule`, when that returns to `caller`.
    /// Returns `None` if there are too many to list.
    fn seconds(&mut self, rule: RuleId, caller: StateId, first: RawKind) -> Option<Vec<RawKind>> {
        let Self { atn, analysis, simulator, .. } = self;
        simulator.contexts.set_budget(MAX_PREDICTION_BYTES);
        let context = simulator.contexts.push(caller, EMPTY);
        let start = [Config::new(atn.rule_start(rule), Alt(0), context)];
        let configs = simulator.reach_set((atn, analysis), &start, first);
        list_tokens(atn, &simulator.compute_next_tokens((atn, analysis), &configs))
    }

    fn open(&mut self, start_state: StartState, token: RawKind) -> Dispatch {
        let viable = (self.analysis)
            .list_viable_alternatives(self.atn, start_state.decision, Some(token))
            .filter(|(_, alternative)| alternative.precedence >= start_state.precedence);
        if let Ok(only) = viable.at_most_one() {
            return only.map_or(Dispatch::NoViableAlt, |(alt, _)| Dispatch::Take(alt));
        }
        /// Each further test could double the code.
        const MAX_TESTS: usize = 4;
        match self.simulator.start((self.atn, &self.analysis), &start_state, EMPTY, token) {
            StepResult::NeedsPredicate(predicate)
                if start_state.predicate_values.len() < MAX_TESTS =>
            {
                let mut given = |value| {
                    let mut start_state = start_state.clone();
                    start_state.predicate_values.push((predicate, value));
                    self.open(start_state, token)
                };
                // The alternative evaluates its predicate again, so a test that only fails early
                // is redundant here.
                match [given(true), given(false)] {
                    [Dispatch::NoViableAlt, only] | [only, Dispatch::NoViableAlt] => only,
                    [yes, no] if yes == no => yes,
                    both => Dispatch::Test(predicate, Box::new(both)),
                }
            }
            StepResult::Undecided(configs) => self.second_token(configs),
            step => convert_step(&step),
        }
    }

    fn second_token(&mut self, configs: Vec<Config>) -> Dispatch {
        let Self { atn, analysis, simulator, second_tokens } = self;
        let explore = |configs: &Vec<Config>| {
            let next_tokens = simulator.compute_next_tokens((atn, analysis), configs);
            let Some(tokens) = list_tokens(atn, &next_tokens) else { return Dispatch::Predict };
            let mut groups = group(tokens, |token| {
                convert_step(&simulator.advance((atn, analysis), configs, token))
            });
            groups.shift_remove(&Dispatch::NoViableAlt);
            let commonest = groups
                .iter()
                .max_by_key(|(_, tokens)| tokens.len())
                .map(|(dispatch, _)| dispatch.clone());
            let default = commonest.unwrap_or(Dispatch::NoViableAlt);
            groups.shift_remove(&default);
            if groups.is_empty() {
                default
            } else {
                Dispatch::Second(groups.into_iter().collect(), Box::new(default))
            }
        };
        second_tokens.entry(configs).or_insert_with_key(explore).clone()
    }
}

fn convert_step(step: &StepResult) -> Dispatch {
    match *step {
        StepResult::Unique(alt) => Dispatch::Take(alt),
        StepResult::Conflict(alt) => Dispatch::Conflict(alt),
        StepResult::NoViableAlt => Dispatch::NoViableAlt,
        StepResult::NeedsPredicate(_) | StepResult::Undecided(_) | StepResult::TooComplex => {
            Dispatch::Predict
        }
    }
}

fn group<T: Eq + Hash>(
    tokens: impl IntoIterator<Item = RawKind>,
    mut key: impl FnMut(RawKind) -> T,
) -> IndexMap<T, Vec<RawKind>> {
    let mut groups: IndexMap<_, Vec<_>> = IndexMap::new();
    tokens.into_iter().for_each(|token| groups.entry(key(token)).or_default().push(token));
    groups
}
