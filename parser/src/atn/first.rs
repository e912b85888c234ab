//! The FIRST set of each state, as bit sets that share their words.
//!
//! A separate set for each state would be quadratic in the size of a grammar with many keywords.
//! Most states start with one token, or have the set of another state, and need no words.

use std::ops::Range;

use phront_syntax::RawKind;

use super::{Atn, State, StateId};

/// Each set is a window of `word_count` words in `words`.
#[derive(Debug)]
pub(super) struct FirstSets {
    word_count: usize,
    /// The first `65 * word_count` words are zero, except that word `(bit + 1) * word_count` is
    /// `1 << bit`. So they have a window for the empty set, at 0, and one for each single token.
    /// The sets of the ATN follow, and then the computed ones.
    words: Vec<u64>,
    /// The start of each state's window.
    offsets: Vec<usize>,
}

impl FirstSets {
    pub(super) fn new(atn: &Atn, nullable: &[bool]) -> Self {
        let word_count = atn.set_words();
        let mut words = vec![0; 65 * word_count];
        (0..64).for_each(|bit| words[(bit + 1) * word_count] = 1 << bit);
        words.extend_from_slice(&atn.sets);
        let mut allocate = |word| {
            words.resize(words.len() + word_count, word);
            words.len() - word_count
        };
        let is_nullable_rule = |rule| nullable[usize::from(atn.rule_start(rule))];
        let locate_token =
            |kind: RawKind| (usize::from(kind.0) % 64 + 1) * word_count - usize::from(kind.0) / 64;
        let mut offsets = Vec::from_iter(atn.states.iter().map(|&state| match state {
            State::End => locate_token(RawKind::EOF),
            State::Token(kind, _) => locate_token(kind),
            State::Set(set, ..) => (65 + usize::from(set)) * word_count,
            State::Anything => allocate(u64::MAX),
            State::Decision(_) => allocate(0),
            State::Call(rule, ..) if is_nullable_rule(rule) => allocate(0),
            State::Call(..) | State::Node(..) | State::Predicate(..) | State::Return(_) => 0,
        }));
        atn.run_to_fixed_point(|state| {
            let offset = offsets[usize::from(match atn[state] {
                State::Node(_, next) | State::Predicate(_, _, next) => next,
                State::Call(rule, ..) if !is_nullable_rule(rule) => atn.rule_start(rule),
                _ => state,
            })];
            std::mem::replace(&mut offsets[usize::from(state)], offset) != offset
        });

        let mut sets = Self { word_count, words, offsets };
        atn.run_to_fixed_point(|state| match atn[state] {
            State::Call(rule, _, next) if is_nullable_rule(rule) => {
                sets.add_set(state, atn.rule_start(rule)) | sets.add_set(state, next)
            }
            State::Decision(decision) => (atn.alternatives_of(decision).iter())
                .fold(false, |has_changed, it| sets.add_set(state, it.start) | has_changed),
            _ => false,
        });
        sets
    }

    #[inline]
    pub(super) fn get(&self, state: StateId) -> &[u64] {
        &self.words[self.offsets[usize::from(state)]..][..self.word_count]
    }

    /// Returns the token of `state`, if it has the window of a single token.
    pub(super) fn get_only_token(&self, state: StateId) -> Option<RawKind> {
        let offset = self.offsets[usize::from(state)];
        let bit = offset.div_ceil(self.word_count).checked_sub(1).filter(|&bit| bit < 64)?;
        Some(RawKind((((bit + 1) * self.word_count - offset) * 64 + bit) as u16))
    }

    /// The indices of the words of the set of `state` that may not be zero.
    fn get_used_words(&self, state: StateId) -> Range<usize> {
        let word = self.get_only_token(state).map(|kind| usize::from(kind.0) / 64);
        word.map_or(0..self.word_count, |word| word..word + 1)
    }

    /// Adds the set of `source` to that of `target`, and returns whether that changed.
    fn add_set(&mut self, target: StateId, source: StateId) -> bool {
        let [to, from] = [target, source].map(|state| self.offsets[usize::from(state)]);
        let mut added = 0;
        for word in self.get_used_words(source) {
            let bits = self.words[from + word];
            added |= bits & !self.words[to + word];
            self.words[to + word] |= bits;
        }
        added != 0
    }
}
