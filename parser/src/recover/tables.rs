//! Tables that recovery derives from the ATN: the shortest path to the end of each rule, the pairs
//! of tokens that can be adjacent, and the bracket tokens.

use phront_syntax::RawKind;

use crate::atn::{
    ANYTHING, Analysis, Atn, END, State, StateId, TreeAction, contains, insert, members,
};
use crate::error::Expected;

const PAIRS: [(char, &str); 3] = [('(', ")"), ('[', "]"), ('{', "}")];

/// The index of `{` and `}` in [`PAIRS`].
pub(super) const BRACES: usize = 2;

/// An opening or closing bracket, with the index of its pair in [`PAIRS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Bracket {
    Open(usize),
    Close(usize),
}

pub(crate) struct RecoveryTables {
    /// For each state, the first transition of the shortest path to the end of its rule.
    shortest_transitions: Vec<Transition>,
    word_count: usize,
    /// For each token kind, the bit set of kinds that can directly follow it.
    follow_sets: Vec<u64>,
    /// For each token kind, the bit set of kinds that can directly precede it.
    precede_sets: Vec<u64>,
    brackets: Vec<Option<Bracket>>,
    /// The token kinds that are brackets.
    bracket_kinds: Vec<RawKind>,
}

/// A transition on the shortest path to the end of a rule. The [`StateId`] is its target.
#[derive(Clone, Copy)]
pub(super) enum Transition {
    /// Consumes no token.
    Epsilon(StateId),
    /// Runs a tree action.
    Close(TreeAction, StateId),
    /// Omits a required symbol, which has this minimum length in tokens.
    Omit(Expected, u32, StateId),
    Return,
    Finished,
}

impl RecoveryTables {
    pub(crate) fn new((atn, analysis): (&Atn, &Analysis)) -> Self {
        let (distance, word_count, follow_sets) =
            (compute_distances(atn), atn.set_words(), compute_follow_sets(atn, analysis));
        let shortest_transitions = atn
            .states
            .iter()
            .map(|&state| find_shortest_transition(atn, &distance, state))
            .collect();
        let mut precede_sets = vec![0; follow_sets.len()];
        for (first, seconds) in atn.token_kinds().zip(follow_sets.chunks(word_count)) {
            members(seconds.iter().copied()).for_each(|second| {
                insert(&mut precede_sets[usize::from(second.0) * word_count..], first)
            });
        }
        let mut tables = Self {
            shortest_transitions,
            word_count,
            follow_sets,
            precede_sets,
            brackets: Vec::new(),
            bracket_kinds: Vec::new(),
        };
        tables.find_brackets(atn);
        tables.bracket_kinds =
            atn.token_kinds().filter(|&kind| tables.bracket(kind).is_some()).collect();
        tables
    }

    #[inline]
    pub(super) fn shortest_transition(&self, state: StateId) -> Transition {
        self.shortest_transitions[usize::from(state)]
    }

    /// Whether `second` can come directly after `first` anywhere in the grammar.
    pub(super) fn can_follow(&self, first: RawKind, second: RawKind) -> bool {
        contains(self.row(&self.follow_sets, first), second)
    }

    /// Returns the kinds that can directly follow `before`, if that is known, and precede `after`.
    pub(super) fn find_insertable_kinds(
        &self,
        before: Option<RawKind>,
        after: RawKind,
    ) -> impl Iterator<Item = RawKind> {
        let follow_sets = before.map(|before| self.row(&self.follow_sets, before));
        let words = self.row(&self.precede_sets, after).iter().enumerate();
        let both = words.map(move |(index, word)| {
            word & follow_sets.map_or(u64::MAX, |set| set.get(index).copied().unwrap_or(0))
        });
        members(both).filter(|&kind| kind >= RawKind::FIRST_FREE)
    }

    fn row<'a>(&self, table: &'a [u64], kind: RawKind) -> &'a [u64] {
        let start = usize::from(kind.0) * self.word_count;
        table.get(start..start + self.word_count).unwrap_or_default()
    }

    #[inline]
    pub(super) fn bracket(&self, kind: RawKind) -> Option<Bracket> {
        *self.brackets.get(usize::from(kind.0))?
    }

    /// Adds `count` tokens of `kind` to the `balance` of its bracket pair, if it is a bracket.
    pub(super) fn count_bracket(&self, balance: &mut [i32; 3], kind: RawKind, count: i32) {
        match self.bracket(kind) {
            Some(Bracket::Open(pair)) => balance[pair] += count,
            Some(Bracket::Close(pair)) => balance[pair] -= count,
            None => {}
        }
    }

    /// The token kinds that are `bracket`.
    pub(super) fn kinds_of(&self, bracket: Bracket) -> impl Iterator<Item = RawKind> {
        self.bracket_kinds.iter().copied().filter(move |&kind| self.bracket(kind) == Some(bracket))
    }

    /// Classifies tokens by their literal. A token without one is an opening bracket if an
    /// alternative starts with it, and the next bracket that the alternative requires is a closing
    /// one.
    fn find_brackets(&mut self, atn: &Atn) {
        let classify_literal = |text: &str| {
            let closes = PAIRS.iter().position(|pair| text == pair.1).map(Bracket::Close);
            closes.or(PAIRS.iter().position(|pair| text.ends_with(pair.0)).map(Bracket::Open))
        };
        let tokens = &atn.kinds[..atn.token_count.into()];
        self.brackets =
            tokens.iter().map(|kind| kind.literal.as_deref().and_then(classify_literal)).collect();
        for rule in atn.rules.iter() {
            let State::Decision(decision) = atn[rule.start] else { continue };
            for alternative in atn.alternatives_of(decision) {
                if let State::Token(kind, next) = atn[alternative.start]
                    && tokens[usize::from(kind.0)].literal.is_none()
                    && let Some(Bracket::Close(pair)) = self.find_next_bracket(next)
                {
                    self.brackets[usize::from(kind.0)] = Some(Bracket::Open(pair));
                }
            }
        }
    }

    fn find_next_bracket(&self, mut state: StateId) -> Option<Bracket> {
        loop {
            state = match self.shortest_transition(state) {
                Transition::Omit(Expected::Token(kind), ..) if self.bracket(kind).is_some() => {
                    return self.bracket(kind);
                }
                Transition::Epsilon(next)
                | Transition::Close(_, next)
                | Transition::Omit(_, _, next) => next,
                Transition::Return | Transition::Finished => return None,
            };
        }
    }
}

fn find_shortest_transition(atn: &Atn, distance: &[u32], state: State) -> Transition {
    match state {
        State::End | State::Anything => Transition::Finished,
        State::Return(_) => Transition::Return,
        State::Node(action, next) => Transition::Close(action, next),
        State::Predicate(_, _, next) => Transition::Epsilon(next),
        State::Token(kind, next) => Transition::Omit(Expected::Token(kind), 1, next),
        State::Set(set, _, next) => {
            let kind = members(atn.set(set).iter().copied()).next();
            Transition::Omit(Expected::Token(kind.unwrap_or(RawKind::ERROR)), 1, next)
        }
        State::Call(rule, _, next) => match distance[usize::from(atn.rule_start(rule))] {
            0 => Transition::Epsilon(next),
            length => Transition::Omit(Expected::Rule(rule), length, next),
        },
        State::Decision(decision) => {
            let exit = atn[decision].exit;
            let starts = atn.alternatives_of(decision).iter().map(|alternative| alternative.start);
            // In a rule that cannot terminate all distances tie, so prefer the loop's exit.
            let shortest =
                starts.min_by_key(|&start| (distance[usize::from(start)], start != exit));
            Transition::Epsilon(shortest.unwrap_or(exit))
        }
    }
}

/// Returns, for each state, the minimum number of tokens to the end of its rule.
fn compute_distances(atn: &Atn) -> Vec<u32> {
    let mut distance = vec![u32::MAX; atn.states.len()];
    loop {
        let mut changed = false;
        for (index, state) in atn.states.iter().enumerate() {
            let of = |state: StateId| distance[usize::from(state)];
            let shortest = match *state {
                State::End | State::Anything | State::Return(_) => 0,
                State::Token(_, next) | State::Set(_, _, next) => of(next).saturating_add(1),
                State::Node(_, next) | State::Predicate(_, _, next) => of(next),
                State::Call(rule, _, next) => of(atn.rule_start(rule)).saturating_add(of(next)),
                State::Decision(decision) => atn
                    .alternatives_of(decision)
                    .iter()
                    .map(|alternative| of(alternative.start))
                    .min()
                    .unwrap_or(u32::MAX),
            };
            changed |= std::mem::replace(&mut distance[index], shortest) != shortest;
        }
        if !changed {
            return distance;
        }
    }
}

fn compute_follow_sets(atn: &Atn, analysis: &Analysis) -> Vec<u64> {
    let word_count = atn.set_words();
    // The tokens that can come next at each state, in its own rule or in any caller.
    let mut next: Vec<u64> =
        StateId::range(atn.states.len()).flat_map(|state| analysis.first(state)).copied().collect();
    let add = |sets: &mut [u64], to: usize, from: &[u64]| {
        let pairs = sets[to * word_count..][..word_count].iter_mut().zip(from);
        pairs.fold(false, |changed, (word, bits)| {
            (std::mem::replace(word, *word | bits) != *word) | changed
        })
    };
    let mut from = vec![0; word_count];
    loop {
        let mut changed = false;
        for (index, &state) in atn.states.iter().enumerate() {
            let mut inherit = |source: StateId| {
                from.copy_from_slice(&next[usize::from(source) * word_count..][..word_count]);
                changed |= add(&mut next, index, &from);
            };
            match state {
                _ if !analysis.is_nullable(StateId(index as u32)) => {}
                State::Return(rule) => {
                    let callers = analysis.callers(rule).iter().copied();
                    callers.filter(|&caller| caller != ANYTHING).chain([END]).for_each(inherit);
                }
                State::Node(_, after)
                | State::Predicate(_, _, after)
                | State::Call(_, _, after) => inherit(after),
                State::Decision(decision) => atn
                    .alternatives_of(decision)
                    .iter()
                    .for_each(|alternative| inherit(alternative.start)),
                _ => {}
            }
        }
        if !changed {
            break;
        }
    }
    let mut follow_sets = vec![0; usize::from(atn.token_count) * word_count];
    for &state in atn.states.iter() {
        let mut add_successors = |kind: RawKind, after: StateId| {
            add(
                &mut follow_sets,
                kind.0.into(),
                &next[usize::from(after) * word_count..][..word_count],
            );
        };
        match state {
            State::Token(kind, after) => add_successors(kind, after),
            State::Set(set, _, after) => {
                members(atn.set(set).iter().copied()).for_each(|kind| add_successors(kind, after));
            }
            _ => {}
        }
    }
    follow_sets
}
