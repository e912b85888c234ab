//! Snapshots of the interpreter and the tree, to which recovery can rewind.

use phront_syntax::__private::Checkpoint;
use phront_syntax::TokenBuffer;

use super::FastPathSink;
use crate::interpret::{InterpreterState, Session, StopReason};

/// The minimum number of tokens between two snapshots.
const SNAPSHOT_STRIDE: usize = 48;
/// The number of tokens before an error that the interpreter parses without the fast path, since
/// most repairs are among them.
const INTERPRETED_DISTANCE: usize = 28;
/// The distance before an error at which an extra snapshot is taken. The most probable repairs
/// start after it.
const ERROR_SNAPSHOT_DISTANCE: usize = 8;

pub(super) struct Snapshot {
    pub interpreter: InterpreterState,
    pub tree: Checkpoint,
}

impl Snapshot {
    pub(super) fn new(interpreter: &InterpreterState, sink: &mut FastPathSink<'_>) -> Self {
        Self { interpreter: interpreter.clone(), tree: sink.tree().checkpoint(interpreter.at) }
    }
}

/// Returns the distance to the next snapshot. It grows with the cost of cloning the stack.
pub(super) fn get_snapshot_stride(interpreter: &InterpreterState) -> usize {
    SNAPSHOT_STRIDE.max(4 * interpreter.stack.len())
}

/// Runs until the start rule ends, an error occurs, or token `until` is consumed.
pub(super) fn run_with_snapshots(
    session: &mut Session<'_>,
    interpreter: &mut InterpreterState,
    (tokens, until): (&TokenBuffer, usize),
    sink: &mut FastPathSink<'_>,
    snapshots: &mut Vec<Snapshot>,
) -> StopReason {
    let approach_error = |error: usize| {
        (error.saturating_sub(INTERPRETED_DISTANCE), error.saturating_sub(ERROR_SNAPSHOT_DISTANCE))
    };
    let default_limit = until.saturating_sub(INTERPRETED_DISTANCE);
    let mut error_hint = sink.take_error_hint().filter(|&hint| hint < until);
    let (mut limit, mut error_snapshot_index) =
        error_hint.map_or((default_limit, 0), approach_error);
    sink.set_limit(if snapshots.is_empty() { 0 } else { limit });
    // An action cannot be undone, so a parse with hooks stops before token `until`.
    let end = if session.evaluator.hooks.is_some() { until } else { usize::MAX };
    while interpreter.at <= until && interpreter.at < end {
        // The first snapshot bounds all repairs, so a reparse must take it at the same token.
        let run = if snapshots.is_empty() { Session::run } else { Session::run_at_least };
        let next = interpreter.at + get_snapshot_stride(interpreter);
        let next = if interpreter.at < error_snapshot_index {
            next.min(error_snapshot_index)
        } else {
            next
        };
        match run(session, interpreter, tokens, sink, next.min(end)) {
            StopReason::ReachedLimit => {
                // Generated code also fails on valid input, such as deep nesting.
                if error_hint.take_if(|hint| interpreter.at > *hint + SNAPSHOT_STRIDE).is_some() {
                    limit = default_limit;
                    sink.set_limit(limit);
                } else if snapshots.is_empty() {
                    sink.set_limit(limit);
                }
                snapshots.push(Snapshot::new(interpreter, sink));
            }
            StopReason::Mismatch
                if sink.depends_on_token(interpreter.at.saturating_sub(INTERPRETED_DISTANCE)) =>
            {
                (limit, error_snapshot_index) = approach_error(interpreter.at);
                error_hint = None;
                rewind(interpreter, sink, snapshots, limit);
                sink.set_limit(limit);
            }
            stop => return stop,
        }
    }
    StopReason::ReachedLimit
}

/// Restores the last snapshot at or before token `at`, or else the first, and drops the later ones.
pub(super) fn rewind(
    interpreter: &mut InterpreterState,
    sink: &mut FastPathSink<'_>,
    snapshots: &mut Vec<Snapshot>,
    at: usize,
) {
    let index = find_snapshot(snapshots, at);
    snapshots.truncate(index + 1);
    interpreter.copy_from(&snapshots[index].interpreter);
    sink.tree().rewind(snapshots[index].tree);
    sink.clear_failure();
}

/// Returns the index of the last snapshot at or before token `at`, or else 0.
pub(super) fn find_snapshot(snapshots: &[Snapshot], at: usize) -> usize {
    snapshots.partition_point(|snapshot| snapshot.interpreter.at <= at).saturating_sub(1)
}

/// Runs until token `until` is next or an error occurs. A match of generated code may end up to
/// `overshoot` tokens after `until`.
pub(super) fn run_without_snapshots(
    session: &mut Session<'_>,
    interpreter: &mut InterpreterState,
    (tokens, until): (&TokenBuffer, usize),
    sink: &mut FastPathSink<'_>,
    overshoot: usize,
) -> StopReason {
    // On a short run, the failed calls near its end cost more than the fast path saves.
    if sink.is_available() && until > interpreter.at + SNAPSHOT_STRIDE {
        let mut start = vec![Snapshot::new(interpreter, sink)];
        sink.clear_failure();
        sink.set_limit(until.saturating_add(overshoot));
        match session.run(interpreter, tokens, sink, until) {
            StopReason::Mismatch if sink.depends_on_token(interpreter.at) => {
                rewind(interpreter, sink, &mut start, 0)
            }
            stop => return stop,
        }
    }
    sink.set_limit(0);
    session.run(interpreter, tokens, sink, until)
}
