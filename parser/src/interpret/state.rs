//! The interpreter's state and its main loop.

use phront_syntax::__private::{Mark, to_placeholder};

use super::{Session, Sink, Stream};
use crate::atn::{
    ANYTHING, DecisionId, Precedence, PredicateId, RuleId, State, StateId, TreeAction,
};
use crate::limits::{MAX_DEPTH, MAX_EOFS};
use crate::predict::context::{ContextId, Contexts, EMPTY};
use crate::predict::{Alt, Prediction, PredictionResult};

/// The size at which the interned contexts of full-context prediction are cleared.
const MAX_CONTEXT_BYTES: usize = 32 << 20;

/// A frame of the rule stack.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Frame {
    pub return_to: StateId,
    pub start: Mark,
    pub rule: RuleId,
    pub precedence: Precedence,
    /// The `ContextId` of the stack up to this frame, plus `Session::context_base`. A value below
    /// that base is stale.
    context: u64,
}

/// The position of a parse in the ATN and the input. Recovery clones it to evaluate repairs.
#[derive(Clone, Debug)]
pub(crate) struct InterpreterState {
    pub state: StateId,
    /// The index of the next token.
    pub at: usize,
    pub stack: Vec<Frame>,
}

/// Why the interpreter stopped. It can be resumed from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StopReason {
    /// The start rule is complete.
    Done,
    /// Token `until` is next.
    ReachedLimit,
    /// No transition matches the next token.
    Mismatch,
    /// The nesting limit or the memory limit of prediction is exceeded.
    TooDeep,
    /// It needs the value of a syntactic predicate at the next token.
    NeedsPredicate(PredicateId),
}

impl InterpreterState {
    /// Creates the state at the start of `rule`, with `bottom` as the return state.
    pub(crate) fn new(session: &Session<'_>, rule: RuleId, bottom: StateId, start: Mark) -> Self {
        let mut stack = Vec::with_capacity(32);
        stack.push(Frame { return_to: bottom, start, rule, precedence: 0, context: 0 });
        Self { state: session.atn.rule_start(rule), at: start.token(), stack }
    }

    /// Copies `other` into the existing allocation.
    pub(crate) fn copy_from(&mut self, other: &Self) {
        (self.state, self.at) = (other.state, other.at);
        self.stack.clone_from(&other.stack);
    }

    /// Runs until token `until` is next, or another [`StopReason`] occurs.
    pub(super) fn run<S: Stream>(
        &mut self,
        session: &mut Session<'_>,
        stream: &S,
        sink: &mut impl Sink,
        until: usize,
    ) -> StopReason {
        let atn = session.atn;
        let (states, decisions) = (&*atn.states, &*atn.decisions);
        let last_eof = stream.len() + MAX_EOFS;
        let mut limit = until.min(last_eof);
        let (mut state, mut at) = (self.state, self.at);
        let stop = 'tokens: loop {
            if at >= limit {
                if at >= until {
                    break StopReason::ReachedLimit;
                }
                // A loop on `EOF` exceeded `MAX_EOFS`. Recovery closes the open rules.
                break if self.stack.is_empty() { StopReason::Done } else { StopReason::Mismatch };
            }
            let token = stream.kind(at);
            state = loop {
                state = match states[usize::from(state)] {
                    State::Token(kind, next) if kind == token => break next,
                    State::Set(set, relabel, next) if atn.set_contains(set, token) => {
                        if let Some(kind) = relabel.filter(|&kind| kind != token) {
                            sink.relabel(at, kind);
                        }
                        break next;
                    }
                    State::Token(..) | State::Set(..) => break 'tokens StopReason::Mismatch,
                    State::Call(rule, precedence, return_to) => {
                        let depth = self.stack.len();
                        if depth >= session.reuse_info.max_depth {
                            if depth >= MAX_DEPTH {
                                break 'tokens StopReason::TooDeep;
                            }
                            session.reuse_info.max_depth = depth + 1;
                        }
                        let mut end = None;
                        if !S::IS_EDITED
                            && let Some(reuse) = &mut session.reuse
                            && self.stack[0].return_to != ANYTHING
                            && let Some(old_match) = reuse.find(rule, at..limit, depth)
                        {
                            let start = sink.enter(rule, at);
                            let close = TreeAction::Close(to_placeholder(old_match.kind));
                            sink.run_action(close, start, old_match.tokens.end);
                            end = Some(old_match.tokens.end);
                        } else if precedence == 0 {
                            end = sink.try_skip_rule(rule, at, depth, &mut session.reuse_info);
                        }
                        if let Some(end) = end {
                            (state, at) = (return_to, end);
                            // A run must stop directly after consuming a token, as a full parse's does.
                            limit = limit.max(at + 1);
                            continue 'tokens;
                        }
                        self.stack.push(Frame {
                            return_to,
                            start: sink.enter(rule, at),
                            rule,
                            precedence,
                            context: 0,
                        });
                        atn.rule_start(rule)
                    }
                    State::Decision(decision) => {
                        let precedence = self.top().precedence
                            * Precedence::from(decisions[usize::from(decision)].precedences > 0);
                        if let Some(choice) = sink.choose(self, session, (decision, precedence), at)
                        {
                            match choice {
                                Ok(alt) => atn.alternatives_of(decision)[usize::from(alt)].start,
                                Err(stop) => break 'tokens stop,
                            }
                        } else if let Some((alt, start)) =
                            session.predictor.predict_from_first_token(decision, precedence, token)
                        {
                            let prediction = Prediction {
                                result: PredictionResult::Unique(alt),
                                depth: 1,
                                misses: 0,
                            };
                            sink.notify(|observer| {
                                observer.predicted(decision, at, prediction, false)
                            });
                            start
                        } else {
                            match self.predict(session, stream, sink, (decision, precedence), at) {
                                Ok(alt) => atn.alternatives_of(decision)[usize::from(alt)].start,
                                Err(stop) => break 'tokens stop,
                            }
                        }
                    }
                    State::Predicate(predicate, expected, next) => {
                        match session.evaluator.evaluate_with_stack(
                            stream,
                            predicate,
                            at,
                            &self.stack,
                        ) {
                            Some(value) if value == expected => next,
                            Some(_) => break 'tokens StopReason::Mismatch,
                            None => break 'tokens StopReason::NeedsPredicate(predicate),
                        }
                    }
                    State::Node(TreeAction::Hook(action, _), next) => {
                        // A parse that builds no tree is speculative.
                        if sink.builder().is_some() {
                            session.evaluator.run_action(action, stream.origin(at), &self.stack);
                        }
                        next
                    }
                    State::Node(action, next) => {
                        sink.run_action(action, self.top().start, at);
                        next
                    }
                    State::Return(_) => self.exit_rule(sink, at),
                    State::End | State::Anything => break 'tokens StopReason::Done,
                };
            };
            at += 1;
        };
        (self.state, self.at) = (state, at);
        stop
    }

    #[inline(always)]
    pub(crate) fn top(&self) -> &Frame {
        self.stack.last().expect("the stack is empty only in an end state")
    }

    /// Pops the current rule, and returns its return state.
    #[inline(always)]
    pub(crate) fn exit_rule(&mut self, sink: &mut impl Sink, at: usize) -> StateId {
        let Frame { rule, return_to, .. } = *self.top();
        self.stack.pop();
        sink.notify(|observer| observer.exit(rule, at));
        return_to
    }

    #[inline(never)]
    pub(crate) fn predict(
        &mut self,
        session: &mut Session<'_>,
        stream: &impl Stream,
        sink: &mut impl Sink,
        (decision, precedence): (DecisionId, Precedence),
        at: usize,
    ) -> Result<Alt, StopReason> {
        let mut prediction = session.predictor.predict_sll(
            decision,
            precedence,
            &mut session.evaluator.lookahead(stream, at, &self.stack),
        );
        sink.notify(|observer| observer.predicted(decision, at, prediction, false));
        session.reuse_info.record_prediction(prediction);
        let bottom = self.stack[0];
        let needs_stack = match prediction.result {
            PredictionResult::Conflict(_) => session.full_context || bottom.return_to == ANYTHING,
            // The start rule may be able to end before this token.
            PredictionResult::NoViableAlt(_) => !session.atn[bottom.rule].reaches_eof,
            _ => false,
        };
        if needs_stack || matches!(prediction.result, PredictionResult::Conflict(_)) {
            session.reuse_info.mark_non_reusable(stream.origin(at)..stream.origin(at) + 1);
        }
        if needs_stack {
            prediction = self.predict_with_stack(session, stream, (decision, precedence), at);
            sink.notify(|observer| observer.predicted(decision, at, prediction, true));
            session.reuse_info.record_prediction(prediction);
        }
        match prediction.result {
            PredictionResult::Unique(alt) | PredictionResult::Conflict(alt) => Ok(alt),
            // Following the last viable alternative reports the error at the offending token.
            PredictionResult::NoViableAlt(last_viable) => last_viable.ok_or(StopReason::Mismatch),
            PredictionResult::NeedsPredicate(predicate) => {
                Err(StopReason::NeedsPredicate(predicate))
            }
            PredictionResult::TooComplex => Err(StopReason::TooDeep),
        }
    }

    /// Runs full-context prediction.
    fn predict_with_stack(
        &mut self,
        session: &mut Session<'_>,
        stream: &impl Stream,
        (decision, precedence): (DecisionId, Precedence),
        at: usize,
    ) -> Prediction {
        let cached = session.predictor.predict_ll(
            decision,
            precedence,
            self.stack.iter().rev().map(|frame| frame.return_to),
            &mut session.evaluator.lookahead(stream, at, &self.stack),
        );
        cached.unwrap_or_else(|| {
            let stack = self.context(session);
            let input = &mut session.evaluator.lookahead(stream, at, &self.stack);
            session.predictor.simulate(decision, precedence, stack, input)
        })
    }

    /// Interns the stack as a context. Frames cache theirs, so only new frames cost time.
    pub(crate) fn context(&mut self, session: &mut Session<'_>) -> ContextId {
        let contexts = &mut session.predictor.simulator.contexts;
        if contexts.byte_count() > MAX_CONTEXT_BYTES {
            session.context_base += contexts.len() as u64;
            *contexts = Contexts::default();
        }
        let base = session.context_base;
        let last_cached = self.stack.iter().rposition(|frame| frame.context >= base);
        let mut context = last_cached.map_or(EMPTY, |last_cached| {
            ContextId((self.stack[last_cached].context - base) as u32)
        });
        for frame in &mut self.stack[last_cached.map_or(0, |last_cached| last_cached + 1)..] {
            context = contexts.push(frame.return_to, context);
            frame.context = base + u64::from(context.0);
        }
        context
    }
}
