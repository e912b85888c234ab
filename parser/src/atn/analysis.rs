//! FIRST sets, nullability and return states, for prediction and recovery.

use itertools::{Either, Itertools};
use phront_syntax::RawKind;
use rustc_hash::FxHashMap;

use super::first::FirstSets;
use super::{
    ANYTHING, Alt, Alternative, Atn, DecisionId, END, Predicate, RuleId, State, StateId, contains,
};

/// A decision with at least this many alternatives has an index of them by first token.
const MIN_INDEXED_ALTERNATIVES: usize = 64;

/// The static analysis of an ATN. It assumes that every predicate is true.
#[derive(Debug)]
pub(crate) struct Analysis {
    first_sets: FirstSets,
    /// For each state, whether its rule can return from there without consuming a token.
    nullable: Vec<bool>,
    /// For each rule, the states that it can return to, in ascending order.
    callers: Vec<Vec<StateId>>,
    /// The alternatives of large decisions, sorted by the one token that each must start with.
    /// Those that have no such token come first.
    alternative_indices: FxHashMap<DecisionId, Vec<(Option<RawKind>, Alt)>>,
}

impl Analysis {
    pub(crate) fn new(atn: &Atn) -> Self {
        let nullable = compute_nullable_states(atn);
        let first_sets = FirstSets::new(atn, &nullable);
        let index_alternatives = |decision| {
            let keys =
                atn.alternatives_of(decision).iter().map(|&Alternative { start, .. }| {
                    first_sets.get_only_token(start).filter(|_| !nullable[usize::from(start)])
                });
            (decision, keys.zip((0..).map(Alt)).sorted_unstable().collect())
        };
        let alternative_indices = DecisionId::range(atn.decisions.len())
            .filter(|&decision| atn.alternatives_of(decision).len() >= MIN_INDEXED_ALTERNATIVES)
            .map(index_alternatives)
            .collect();
        Self { first_sets, nullable, callers: list_callers(atn), alternative_indices }
    }

    /// The FIRST set of `state` within its rule.
    #[inline]
    pub(crate) fn first(&self, state: StateId) -> &[u64] {
        self.first_sets.get(state)
    }

    #[inline]
    pub(crate) fn starts_with(&self, state: StateId, kind: RawKind) -> bool {
        contains(self.first(state), kind)
    }

    #[inline]
    pub(crate) fn is_nullable(&self, state: StateId) -> bool {
        self.nullable[usize::from(state)]
    }

    /// Whether `state` is nullable or has `kind` in its FIRST set.
    #[inline]
    pub(crate) fn allows(&self, state: StateId, kind: RawKind) -> bool {
        self.is_nullable(state) || self.starts_with(state, kind)
    }

    /// Lists in order the alternatives of `decision` that allow `token`, or all if it is `None`.
    pub(crate) fn list_viable_alternatives<'a>(
        &'a self,
        atn: &'a Atn,
        decision: DecisionId,
        token: Option<RawKind>,
    ) -> impl Iterator<Item = (Alt, &'a Alternative)> {
        let alternatives = atn.alternatives_of(decision);
        let candidates = if token.is_some() && alternatives.len() >= MIN_INDEXED_ALTERNATIVES {
            let index = &self.alternative_indices[&decision];
            let [unkeyed, keyed] = [None, token].map(|key| {
                let rest = &index[index.partition_point(|entry| entry.0 < key)..];
                rest.iter().take_while(move |entry| entry.0 == key).map(|entry| entry.1)
            });
            Either::Left(unkeyed.merge(keyed))
        } else {
            Either::Right(Alt::range(alternatives.len()))
        };
        let viable = move |(_, alternative): &(Alt, &Alternative)| {
            token.is_none_or(|token| self.allows(alternative.start, token))
        };
        candidates.map(|alt| (alt, &alternatives[usize::from(alt)])).filter(viable)
    }

    pub(crate) fn callers(&self, rule: RuleId) -> &[StateId] {
        &self.callers[usize::from(rule)]
    }

    /// The number of states that `rule` can return to: its callers, and [`END`].
    pub(crate) fn count_return_states(&self, rule: RuleId) -> usize {
        self.callers(rule).len() + 1
    }

    /// Returns the index of `state` among those.
    #[inline]
    pub(crate) fn find_return_state(&self, rule: RuleId, state: StateId) -> Option<usize> {
        let callers = self.callers(rule);
        if state == END { Some(callers.len()) } else { callers.binary_search(&state).ok() }
    }
}

fn compute_nullable_states(atn: &Atn) -> Vec<bool> {
    let mut nullable = vec![false; atn.states.len()];
    atn.run_to_fixed_point(|state| {
        let is_nullable = |state: StateId| nullable[usize::from(state)];
        let value = match atn[state] {
            State::End | State::Anything | State::Token(..) | State::Set(..) => false,
            State::Return(_) => true,
            State::Node(_, next) | State::Predicate(_, _, next) => is_nullable(next),
            State::Call(rule, _, next) => is_nullable(atn.rule_start(rule)) && is_nullable(next),
            State::Decision(decision) => {
                atn.alternatives_of(decision).iter().any(|it| is_nullable(it.start))
            }
        };
        std::mem::replace(&mut nullable[usize::from(state)], value) != value
    });
    nullable
}

fn list_callers(atn: &Atn) -> Vec<Vec<StateId>> {
    let mut callers = vec![Vec::new(); atn.rules.len()];
    for predicate in atn.predicates.iter() {
        if let Predicate::Lookahead(rule) = *predicate {
            callers[usize::from(rule)].push(ANYTHING);
        }
    }
    for state in atn.states.iter() {
        if let State::Call(rule, _, next) = *state {
            callers[usize::from(rule)].push(next);
        }
    }
    callers.iter_mut().for_each(|states| states.sort_unstable());
    callers
}
