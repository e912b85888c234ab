//! The receivers of the interpreter's events.

use phront_syntax::__private::{Mark, TreeBuilder};
use phront_syntax::RawKind;

use super::{InterpreterState, Session, StopReason};
use crate::atn::{DecisionId, Precedence, RuleId, TreeAction};
use crate::predict::{Alt, Prediction};
use crate::reuse::ReuseInfo;

/// Receives the interpreter's events. Each `at` is an index into the default-channel tokens.
#[allow(unused_variables)]
pub trait Observer {
    /// A rule starts at token `at`.
    #[inline(always)]
    fn enter(&mut self, rule: RuleId, at: usize) {}

    /// A rule ends before token `at`.
    #[inline(always)]
    fn exit(&mut self, rule: RuleId, at: usize) {}

    /// `decision` was predicted at token `at`. After an SLL conflict, it is called again with
    /// `full_context` set.
    #[inline(always)]
    fn predicted(
        &mut self,
        decision: DecisionId,
        at: usize,
        prediction: Prediction,
        full_context: bool,
    ) {
    }

    /// A syntactic predicate at token `at`, with those nested in it, consumed `token_count` tokens.
    #[inline(always)]
    fn speculated(&mut self, at: usize, token_count: usize) {}
}

impl Observer for () {}

/// Receives tree operations and events, and can override rule calls and decisions.
#[allow(unused_variables)]
pub(crate) trait Sink {
    /// The tree under construction. `None` if the parse only tests whether the input matches.
    #[inline(always)]
    fn builder(&mut self) -> Option<&mut TreeBuilder> {
        None
    }

    /// Calls `send_event` on the observer, if there is one.
    #[inline(always)]
    fn notify(&mut self, send_event: impl FnOnce(&mut dyn Observer)) {}

    /// Maps an index in the interpreter's stream to one in the token buffer.
    #[inline(always)]
    fn to_buffer_index(&self, at: usize) -> usize {
        at
    }

    #[inline(always)]
    fn enter(&mut self, rule: RuleId, at: usize) -> Mark {
        let at = self.to_buffer_index(at);
        self.notify(|observer| observer.enter(rule, at));
        self.builder().map_or(Mark::detached(at), |tree| tree.mark(at))
    }

    #[inline(always)]
    fn relabel(&mut self, at: usize, kind: RawKind) {
        if let Some(tree) = self.builder() {
            tree.relabel(at, kind);
        }
    }

    /// Runs `action` in the rule that began at `start`, with token `at` as the next token.
    #[inline(always)]
    fn run_action(&mut self, action: TreeAction, start: Mark, at: usize) {
        let at = self.to_buffer_index(at);
        match (self.builder(), action) {
            (Some(tree), TreeAction::Close(kind)) => tree.close(start, kind, at),
            (Some(tree), TreeAction::Field(event)) => tree.record_field(event, at),
            (None, _) | (_, TreeAction::Hook(..)) => {}
        }
    }

    /// Matches `rule` at token `at` without the interpreter, if this sink can, and returns the end
    /// of the match. `depth` is the depth of the rule stack.
    #[inline(always)]
    fn try_skip_rule(
        &mut self,
        rule: RuleId,
        at: usize,
        depth: usize,
        reuse_info: &mut ReuseInfo,
    ) -> Option<usize> {
        None
    }

    /// Selects an alternative instead of ALL(*), if this sink has its own strategy.
    #[inline(always)]
    fn choose(
        &mut self,
        interpreter: &mut InterpreterState,
        session: &mut Session<'_>,
        (decision, precedence): (DecisionId, Precedence),
        at: usize,
    ) -> Option<Result<Alt, StopReason>> {
        None
    }
}

/// Builds a tree, and forwards events to `observer`.
pub(crate) struct TreeSink<'o, O> {
    pub tree: TreeBuilder,
    pub observer: &'o mut O,
}

impl<O: Observer> Sink for TreeSink<'_, O> {
    #[inline(always)]
    fn builder(&mut self) -> Option<&mut TreeBuilder> {
        Some(&mut self.tree)
    }

    #[inline(always)]
    fn notify(&mut self, send_event: impl FnOnce(&mut dyn Observer)) {
        send_event(self.observer);
    }
}

/// Discards everything. For parses that only test whether the input matches.
pub(crate) struct NullSink;

impl Sink for NullSink {}
