//! Predicate evaluation.

use std::ops::Range;

use phront_syntax::{RawKind, TokenBuffer};
use rustc_hash::FxHashMap;

use super::Stream;
use super::hooks::{ActiveHooks, ParseContext};
use super::state::Frame;
use crate::atn::{ActionId, Analysis, Predicate, PredicateId};
use crate::predict::{CachedAtn, Lookahead};

/// Returns the value of a semantic predicate. It must be pure, since it can be called any number of
/// times and in any order.
pub type Predicates<'a> = &'a dyn Fn(PredicateId, Input<'_>) -> bool;

/// A source, its tokens, and the current token index.
#[derive(Clone, Copy, Debug)]
pub struct Input<'a> {
    /// The source.
    pub source: &'a [u8],
    /// Its tokens.
    pub tokens: &'a TokenBuffer,
    /// The index of the next token.
    pub at: usize,
}

impl<'a> Input<'a> {
    /// The kind of token `at + offset`, or `EOF` if that is out of bounds. An `offset` of -1 is the
    /// last consumed token.
    pub fn kind(self, offset: isize) -> RawKind {
        self.tokens.kind(self.at.wrapping_add_signed(offset))
    }

    /// The text of token `at + offset`.
    pub fn text(self, offset: isize) -> &'a [u8] {
        let index = self.at.wrapping_add_signed(offset).min(self.tokens.len() - 1);
        &self.source[Range::<usize>::from(self.tokens.range(index))]
    }
}

/// The immutable inputs of a parse.
#[derive(Clone, Copy)]
pub(crate) struct Environment<'a> {
    pub cached_atn: &'a CachedAtn,
    pub input: Input<'a>,
    pub predicates: Predicates<'a>,
}

impl Environment<'_> {
    /// Evaluates the semantic `predicate` with token `at` as the next token.
    #[inline]
    pub(crate) fn call_predicate(&self, predicate: PredicateId, at: usize) -> bool {
        (self.predicates)(predicate, Input { at, ..self.input })
    }
}

/// Evaluates semantic predicates, and caches the values of syntactic ones.
pub(crate) struct PredicateEvaluator<'a> {
    environment: Environment<'a>,
    syntactic_values: FxHashMap<(PredicateId, u32), bool>,
    /// The number of tokens that the last syntactic predicate consumed, including nested ones.
    pub(super) speculated_token_count: usize,
    pub hooks: Option<Box<ActiveHooks<'a>>>,
}

impl<'a> PredicateEvaluator<'a> {
    pub(crate) fn new(environment: Environment<'a>) -> Self {
        Self {
            environment,
            syntactic_values: FxHashMap::default(),
            speculated_token_count: 0,
            hooks: None,
        }
    }

    pub(super) fn analysis(&self) -> &'a Analysis {
        self.environment.cached_atn.grammar().1
    }

    /// Returns the value of `predicate` at token `at`, or `None` if that needs a speculative parse.
    pub(crate) fn evaluate(
        &self,
        stream: &impl Stream,
        predicate: PredicateId,
        at: usize,
    ) -> Option<bool> {
        self.evaluate_with_stack(stream, predicate, at, &[])
    }

    /// Like [`Self::evaluate`], with the rule `stack` that a hook can read.
    pub(crate) fn evaluate_with_stack(
        &self,
        stream: &impl Stream,
        predicate: PredicateId,
        at: usize,
        stack: &[Frame],
    ) -> Option<bool> {
        let Predicate::Lookahead(rule) = self.environment.cached_atn.atn[predicate] else {
            let input = Input { at: stream.origin(at), ..self.environment.input };
            let value = (self.hooks.as_ref())
                .and_then(|hooks| hooks.evaluate(predicate, &ParseContext::new(input, stack)));
            return value.or_else(|| Some(self.environment.call_predicate(predicate, input.at)));
        };
        let (atn, analysis) = self.environment.cached_atn.grammar();
        if !analysis.allows(atn.rule_start(rule), stream.kind(at)) {
            return Some(false);
        }
        self.syntactic_values.get(&(predicate, at as u32)).copied()
    }

    #[inline(never)]
    pub(super) fn run_action(&mut self, action: ActionId, at: usize, stack: &[Frame]) {
        let Some(hooks) = &mut self.hooks else { return };
        hooks.run_action(action, &ParseContext::new(Input { at, ..self.environment.input }, stack));
        // A syntactic predicate can contain a predicate that reads the changed state.
        self.clear_cache();
    }

    pub(super) fn cache_value(&mut self, predicate: PredicateId, at: usize, value: bool) {
        self.syntactic_values.insert((predicate, at as u32), value);
    }

    /// Clears the values of syntactic predicates. Call it when the token stream changes.
    pub(crate) fn clear_cache(&mut self) {
        if !self.syntactic_values.is_empty() {
            self.syntactic_values = FxHashMap::default();
        }
    }

    /// Returns the input of a prediction at token `at`.
    pub(crate) fn lookahead<'s, S: Stream>(
        &'s self,
        stream: &'s S,
        at: usize,
        stack: &'s [Frame],
    ) -> impl Lookahead + use<'s, 'a, S> {
        StreamLookahead { evaluator: self, stream, at, stack }
    }
}

struct StreamLookahead<'s, 'a, S> {
    evaluator: &'s PredicateEvaluator<'a>,
    stream: &'s S,
    at: usize,
    stack: &'s [Frame],
}

impl<S: Stream> Lookahead for StreamLookahead<'_, '_, S> {
    #[inline]
    fn kind(&self, depth: usize) -> RawKind {
        self.stream.kind(self.at + depth)
    }

    fn remaining_count(&self) -> usize {
        self.stream.len().saturating_sub(self.at + 1)
    }

    fn evaluate(&mut self, predicate: PredicateId) -> Option<bool> {
        self.evaluator.evaluate_with_stack(self.stream, predicate, self.at, self.stack)
    }
}
