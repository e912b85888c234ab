//! The interpreter: walks the ATN with full-context prediction, and with its stack on the heap.

mod configs;
mod enclosing;
#[cfg_attr(not(feature = "lexer"), allow(dead_code))]
pub(crate) mod hooks;
mod match_cache;
mod predicates;
mod sink;
mod state;

use phront_syntax::__private::Mark;
use phront_syntax::{RawKind, TokenBuffer};

pub(crate) use self::configs::ConfigSet;
use self::match_cache::MatchCache;
pub(crate) use self::predicates::Environment;
use self::predicates::PredicateEvaluator;
pub use self::predicates::{Input, Predicates};
pub use self::sink::Observer;
pub(crate) use self::sink::{NullSink, Sink, TreeSink};
pub(crate) use self::state::{Frame, InterpreterState, StopReason};
use crate::atn::{ANYTHING, Atn, Predicate, PredicateId};
use crate::predict::Predictor;
use crate::reuse::{NodeReuser, ReuseInfo};

/// The interpreter's input: a token buffer, optionally with a repair applied.
pub(crate) trait Stream {
    /// Whether it has a repair, in which case no match of an old tree is reused.
    const IS_EDITED: bool = false;

    /// The kind of token `at`, or `EOF` if `at` is out of bounds.
    fn kind(&self, at: usize) -> RawKind;
    /// The number of tokens, including `EOF`.
    fn len(&self) -> usize;
    /// Maps `at` to an index in the buffer: that of the next original token if token `at` was
    /// inserted, and that of `EOF` if `at` is out of bounds.
    fn origin(&self, at: usize) -> usize;
}

impl Stream for TokenBuffer {
    #[inline(always)]
    fn kind(&self, at: usize) -> RawKind {
        self.kind(at)
    }

    fn len(&self) -> usize {
        self.len()
    }

    fn origin(&self, at: usize) -> usize {
        at.min(self.len() - 1)
    }
}

/// The mutable state that every [`InterpreterState`] of one parse shares.
pub(crate) struct Session<'a> {
    pub atn: &'a Atn,
    pub predictor: Predictor<'a>,
    pub evaluator: PredicateEvaluator<'a>,
    /// Whether an SLL conflict is resolved by full-context prediction, or else for the lowest
    /// alternative.
    pub full_context: bool,
    /// See `Frame::context`.
    context_base: u64,
    /// The token index of the last speculative parse.
    speculated_at: usize,
    pub reuse_info: ReuseInfo,
    /// Present in a reparse.
    pub reuse: Option<NodeReuser<'a>>,
}

impl<'a> Session<'a> {
    pub(crate) fn new(environment: Environment<'a>) -> Self {
        Self {
            atn: &environment.cached_atn.atn,
            predictor: Predictor::new(environment.cached_atn),
            evaluator: PredicateEvaluator::new(environment),
            full_context: true,
            context_base: 1,
            speculated_at: 0,
            reuse_info: ReuseInfo::default(),
            reuse: None,
        }
    }

    /// Runs `interpreter` until token `until` is next, the start rule ends or an error occurs.
    pub(crate) fn run(
        &mut self,
        interpreter: &mut InterpreterState,
        stream: &impl Stream,
        sink: &mut impl Sink,
        until: usize,
    ) -> StopReason {
        loop {
            match interpreter.run(self, stream, sink, until) {
                StopReason::NeedsPredicate(predicate)
                    if self.speculate(stream, predicate, interpreter.at).is_some() =>
                {
                    let token_count = self.evaluator.speculated_token_count;
                    sink.notify(|observer| observer.speculated(interpreter.at, token_count));
                }
                StopReason::NeedsPredicate(_) => return StopReason::TooDeep,
                stop => return stop,
            }
        }
    }

    /// Like [`Session::run`], but a reparse can go past `until` by reusing a match.
    pub(crate) fn run_at_least(
        &mut self,
        interpreter: &mut InterpreterState,
        stream: &impl Stream,
        sink: &mut impl Sink,
        until: usize,
    ) -> StopReason {
        self.reuse.iter_mut().for_each(|reuse| reuse.may_overshoot = true);
        let stop = self.run(interpreter, stream, sink, until);
        self.reuse.iter_mut().for_each(|reuse| reuse.may_overshoot = false);
        stop
    }

    /// Evaluates the syntactic `predicate` at token `at`, and those nested in it, and caches their
    /// values. Returns `None` if a nesting limit is exceeded.
    pub(crate) fn speculate(
        &mut self,
        stream: &impl Stream,
        predicate: PredicateId,
        at: usize,
    ) -> Option<bool> {
        /// Each level has its own interpreter state, and reparses what `MatchCache` cannot memoise.
        const MAX_NESTING: usize = 2_500;

        let start = |session: &Self, predicate: PredicateId, at| {
            let Predicate::Lookahead(rule) = session.atn[predicate] else {
                unreachable!("a semantic predicate needs no speculative parse")
            };
            (predicate, at, InterpreterState::new(session, rule, ANYTHING, Mark::detached(at)))
        };
        // A value cached at a later token would omit its lookahead from `max_speculation_length`.
        if std::mem::replace(&mut self.speculated_at, at) > at {
            self.evaluator.clear_cache();
        }
        let mut current = start(self, predicate, at);
        let (mut suspended, mut cache) = (Vec::new(), MatchCache::new(self.evaluator.analysis()));
        self.evaluator.speculated_token_count = 0;
        loop {
            let stop = cache.run_interpreter(&mut current.2, self, stream);
            let max_length = &mut self.reuse_info.max_speculation_length;
            *max_length = (current.2.at - at).max(*max_length);
            match stop {
                StopReason::NeedsPredicate(_) if suspended.len() == MAX_NESTING => return None,
                StopReason::NeedsPredicate(inner) => {
                    let inner = start(self, inner, current.2.at);
                    suspended.push(std::mem::replace(&mut current, inner));
                }
                StopReason::TooDeep => return None,
                stop => {
                    self.evaluator.cache_value(current.0, current.1, stop == StopReason::Done);
                    let Some(outer) = suspended.pop() else {
                        return Some(stop == StopReason::Done);
                    };
                    current = outer;
                }
            }
        }
    }
}
