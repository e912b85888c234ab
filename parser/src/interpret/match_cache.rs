//! Memoised rule matches, which keep nested syntactic predicates linear.
//!
//! A speculative parse that reaches another predicate is suspended until that is evaluated, and
//! then parses the same tokens. So the inner parse records its matches, and the outer one skips
//! them.

use rustc_hash::FxHashMap;

use super::{InterpreterState, Observer, Session, Sink, StopReason};
use crate::atn::{Analysis, DecisionId, Precedence, RuleId};
use crate::predict::{Alt, Prediction, PredictionResult};
use crate::reuse::ReuseInfo;

/// The sink of one syntactic predicate and of those nested in it.
pub(super) struct MatchCache<'a> {
    analysis: &'a Analysis,
    /// The end of each match, by rule and first token. `None` if the rule does not match there.
    ends: FxHashMap<(RuleId, u32), Option<u32>>,
    /// The rule stack of each nested parse. The outermost has none, since nothing reads its matches.
    stacks: Vec<RuleStack>,
    /// Whether the next rule is called with precedence 0, which is when it is looked up.
    is_next_cacheable: bool,
    /// Whether the running parse has entered a rule that is known not to match.
    has_failed: bool,
    skipped_token_count: usize,
}

struct RuleStack {
    rules: Vec<OpenRule>,
    /// For each rule up to the last decision, how many of the return states up to it must consume a
    /// token. The difference of two counts is a lower bound on the tokens before a rule can end.
    required_tokens: Vec<u32>,
}

struct OpenRule {
    /// `None` if the match is never looked up.
    key: Option<(RuleId, u32)>,
    /// The lowest index on the stack whose match depends on its callers, by a prediction made here.
    first_dependent: usize,
}

impl RuleStack {
    /// Removes the top rule, and returns its key unless another caller could change its match.
    fn pop_key(&mut self) -> Option<(RuleId, u32)> {
        let OpenRule { key, first_dependent } = self.rules.pop()?;
        self.required_tokens.truncate(self.rules.len());
        self.mark_dependent(first_dependent);
        key.filter(|_| self.rules.len() < first_dependent)
    }

    fn mark_dependent(&mut self, index: usize) {
        if let Some(top) = self.rules.last_mut() {
            top.first_dependent = top.first_dependent.min(index);
        }
    }
}

impl<'a> MatchCache<'a> {
    pub(super) fn new(analysis: &'a Analysis) -> Self {
        Self {
            analysis,
            ends: FxHashMap::default(),
            stacks: Vec::new(),
            is_next_cacheable: false,
            has_failed: false,
            skipped_token_count: 0,
        }
    }

    /// Runs `interpreter` until it stops, and adds the consumed tokens to `speculated_token_count`.
    pub(super) fn run_interpreter(
        &mut self,
        interpreter: &mut InterpreterState,
        session: &mut Session<'_>,
        stream: &impl super::Stream,
    ) -> StopReason {
        let start = interpreter.at;
        let stop = interpreter.run(session, stream, self, usize::MAX);
        let skipped_token_count = std::mem::take(&mut self.skipped_token_count);
        session.evaluator.speculated_token_count += interpreter.at - start - skipped_token_count;
        let stop = if std::mem::take(&mut self.has_failed) { StopReason::Mismatch } else { stop };
        if let StopReason::NeedsPredicate(_) = stop {
            let start_rule = OpenRule { key: None, first_dependent: usize::MAX };
            self.stacks.push(RuleStack { rules: vec![start_rule], required_tokens: Vec::new() });
        } else if let Some(mut stack) = self.stacks.pop() {
            while stop == StopReason::Mismatch && !stack.rules.is_empty() {
                self.ends.extend(stack.pop_key().map(|key| (key, None)));
            }
        }
        stop
    }
}

impl Observer for MatchCache<'_> {
    #[inline]
    fn enter(&mut self, rule: RuleId, at: usize) {
        let key = std::mem::take(&mut self.is_next_cacheable).then_some((rule, at as u32));
        if let Some(stack) = self.stacks.last_mut() {
            stack.rules.push(OpenRule { key, first_dependent: usize::MAX });
        }
    }

    #[inline]
    fn exit(&mut self, _: RuleId, at: usize) {
        if let Some(key) = self.stacks.last_mut().and_then(RuleStack::pop_key) {
            self.ends.insert(key, Some(at as u32));
        }
    }

    /// A prediction without a unique SLL result depends on the callers of each rule that can end
    /// within its lookahead.
    #[inline]
    fn predicted(&mut self, _: DecisionId, _: usize, prediction: Prediction, full_context: bool) {
        if let Some(stack) = self.stacks.last_mut()
            && (full_context
                || matches!(
                    prediction.result,
                    PredictionResult::Conflict(_) | PredictionResult::NoViableAlt(_)
                ))
            && let Some(&top) = stack.required_tokens.last()
        {
            let index =
                stack.required_tokens.partition_point(|&count| top - count > prediction.depth);
            stack.mark_dependent(index);
        }
    }
}

impl Sink for MatchCache<'_> {
    #[inline(always)]
    fn notify(&mut self, send_event: impl FnOnce(&mut dyn Observer)) {
        send_event(self);
    }

    #[inline]
    fn try_skip_rule(
        &mut self,
        rule: RuleId,
        at: usize,
        _: usize,
        _: &mut ReuseInfo,
    ) -> Option<usize> {
        let cached = self.ends.get(&(rule, at as u32)).copied();
        self.is_next_cacheable = cached.is_none();
        self.has_failed |= cached == Some(None);
        let end = cached?? as usize;
        self.skipped_token_count += end - at;
        Some(end)
    }

    #[inline]
    fn choose(
        &mut self,
        interpreter: &mut InterpreterState,
        _: &mut Session<'_>,
        _: (DecisionId, Precedence),
        _: usize,
    ) -> Option<Result<Alt, StopReason>> {
        if let Some(RuleStack { required_tokens, .. }) = self.stacks.last_mut() {
            let mut count = required_tokens.last().copied().unwrap_or(0);
            for frame in &interpreter.stack[required_tokens.len()..] {
                count += u32::from(!self.analysis.is_nullable(frame.return_to));
                required_tokens.push(count);
            }
        }
        self.has_failed.then_some(Err(StopReason::Mismatch))
    }
}
