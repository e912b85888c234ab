//! Alternates between the interpreter and recovery until the input is parsed.

use std::sync::OnceLock;

use phront_syntax::__private::TreeBuilder;
use phront_syntax::TextRange;

use super::snapshot::{Snapshot, rewind, run_with_snapshots, run_without_snapshots};
use super::{FastPathSink, Recovery, RecoveryOptions, RecoveryTables};
use crate::atn::{END, RuleId};
use crate::error::{SyntaxError, SyntaxErrorKind};
use crate::interpret::{Environment, InterpreterState, Session, Sink, StopReason};

/// A run of the interpreter that pauses at each reported error, before recovering from it.
pub(crate) struct RecoveringParse<'a> {
    recovery: Recovery<'a>,
    interpreter: InterpreterState,
    sink: FastPathSink<'a>,
    stop: StopReason,
    /// Whether `next_error` has returned the error at which `interpreter` is stopped.
    is_paused: bool,
}

impl<'a> RecoveringParse<'a> {
    /// Parses from `rule` up to the first error, or until token `until` is next.
    pub(crate) fn start(
        environment: Environment<'a>,
        (tables, options): (&'a OnceLock<RecoveryTables>, RecoveryOptions<'a>),
        mut session: Session<'a>,
        mut sink: FastPathSink<'a>,
        rule: RuleId,
        until: usize,
    ) -> Self {
        let Environment { cached_atn, input, .. } = environment;
        let mut interpreter = InterpreterState::new(&session, rule, END, sink.enter(rule, 0));
        let mut snapshots = vec![Snapshot::new(&interpreter, &mut sink)];
        let stop = run_with_snapshots(
            &mut session,
            &mut interpreter,
            (input.tokens, until),
            &mut sink,
            &mut snapshots,
        );
        let recovery = Recovery {
            cached_atn,
            tables,
            options,
            input,
            session,
            scratch_sink: sink.create_scratch(environment),
            snapshots,
            token_counts: Vec::new(),
            balance: [0; 3],
            spent_fuel: 0,
            skipped: Vec::new(),
            errors: Vec::new(),
            deferred_errors: Vec::new(),
            resumed_at: None,
            repeated_error: None,
            until,
        };
        Self { recovery, interpreter, sink, stop, is_paused: false }
    }

    /// See [`ResumableParse::next_error`](crate::ResumableParse::next_error).
    pub(crate) fn next_error(&mut self) -> Option<TextRange> {
        let Self { recovery, interpreter, sink, stop, is_paused } = self;
        let (tokens, until) = (recovery.input.tokens, recovery.until);
        while *stop != StopReason::Done && interpreter.at < until {
            if *stop == StopReason::TooDeep {
                let kind = match recovery.session.predictor.has_exceeded_limit {
                    true => SyntaxErrorKind::TooComplex,
                    false => SyntaxErrorKind::TooDeep,
                };
                recovery.report_error(kind, interpreter.at);
                recovery.skip_to_end(interpreter, sink);
            } else if std::mem::take(is_paused)
                || recovery.repeated_error == Some(interpreter.at)
                || !recovery.should_report_error(interpreter.at)
            {
                recovery.suspend_actions(interpreter, sink);
                recovery.recover(interpreter, sink);
                recovery.session.evaluator.hooks.iter_mut().for_each(|it| it.is_suspended = false);
            } else {
                *is_paused = true;
                return Some(tokens.range(interpreter.at.min(tokens.len() - 1)));
            }
            let Recovery { session, snapshots, .. } = recovery;
            *stop = run_with_snapshots(session, interpreter, (tokens, until), sink, snapshots);
        }
        None
    }

    /// The errors that have been recovered from.
    pub(crate) fn errors(&self) -> &[SyntaxError] {
        &self.recovery.errors
    }

    fn recover_all(&mut self) {
        while self.next_error().is_some() {}
        let Recovery { session, skipped, errors, deferred_errors, .. } = &mut self.recovery;
        errors.append(deferred_errors);
        session.reuse_info.has_errors = !errors.is_empty();
        if !errors.is_empty() && self.stop == StopReason::Done {
            self.sink.tree().finish_recovery(skipped, self.interpreter.at);
        }
    }

    /// Recovers from the remaining errors. Returns the nodes, the index of the first unconsumed
    /// token, the errors and the session.
    pub(crate) fn finish(mut self) -> (TreeBuilder, usize, Vec<SyntaxError>, Session<'a>) {
        self.recover_all();
        (self.sink.into_tree(), self.interpreter.at, self.recovery.errors, self.recovery.session)
    }

    /// Recovers from the errors before token `until`. Returns a state after the last repair from
    /// which token `until` is reachable without an error, and, unless that repair is too close,
    /// whose predictions have not read that token. A parse with hooks is not rewound.
    pub(crate) fn rewind_lookahead(mut self) -> (Session<'a>, InterpreterState) {
        self.recover_all();
        let Self { recovery, mut interpreter, mut sink, .. } = self;
        if recovery.session.evaluator.hooks.is_some() {
            return (recovery.session, interpreter);
        }
        let Recovery { mut session, mut snapshots, input, until, .. } = recovery;
        let target = until.saturating_sub(session.reuse_info.lookahead());
        if !snapshots.is_empty() {
            rewind(&mut interpreter, &mut sink, &mut snapshots, target);
        }
        run_without_snapshots(&mut session, &mut interpreter, (input.tokens, target), &mut sink, 0);
        (session, interpreter)
    }
}

impl Recovery<'_> {
    /// Stops running actions, and drops the snapshots from before the last one, since an action
    /// cannot be undone.
    fn suspend_actions(&mut self, interpreter: &InterpreterState, sink: &mut FastPathSink<'_>) {
        let Some(hooks) = &mut self.session.evaluator.hooks else { return };
        hooks.is_suspended = true;
        self.snapshots.retain(|snapshot| Some(snapshot.interpreter.at) > hooks.last_action_index);
        if self.snapshots.is_empty() {
            self.snapshots.push(Snapshot::new(interpreter, sink));
        }
    }
}
