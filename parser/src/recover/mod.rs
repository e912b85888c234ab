//! Error recovery, for any grammar.
//!
//! At an error, [`search`] proposes small repairs at and before the offending token, in order of
//! cost, and runs a copy of the interpreter state on each until one parses far enough past the
//! error. The parse is then rewound to that repair and continues. No token is added to the tree:
//! skipped tokens become error nodes, and missing ones are absent.
//!
//! The search consumes fuel, which is proportional to the tokens parsed so far, so the total time
//! is linear. Without fuel, recovery skips tokens until an open rule accepts one.

mod describe;
mod driver;
mod fast_path;
mod layout;
mod offside;
mod prefix;
mod propose;
mod repair;
mod search;
mod snapshot;
mod spelling;
mod tables;

use std::ops::Range;
use std::sync::OnceLock;

use phront_syntax::__private::Checkpoint;
use phront_syntax::RawKind;

pub(crate) use self::driver::RecoveringParse;
pub(crate) use self::fast_path::FastPathSink;
use self::layout::Layout;
use self::repair::{Filler, Repair, find_resume_points, omit_symbols};
use self::search::HintedRepair;
use self::snapshot::{Snapshot, rewind, run_without_snapshots};
use self::tables::Bracket;
pub(crate) use self::tables::RecoveryTables;
use crate::atn::contains;
use crate::error::{Expected, SyntaxError, SyntaxErrorKind};
use crate::interpret::{Input, InterpreterState, Session, StopReason};
use crate::predict::CachedAtn;

/// One unit of fuel is the time in which the interpreter consumes one token.
const INITIAL_FUEL: i64 = 30_000;
const FUEL_PER_TOKEN: i64 = 6;
/// An error within this many tokens after a repair is not reported.
pub(crate) const ERROR_SUPPRESSION_DISTANCE: usize = 2;

/// Returns the kind that token `input.at` would have if the preceding line were not there.
pub type KindResolver<'a> = &'a dyn Fn(Input<'_>) -> RawKind;

#[derive(Clone, Copy, Default)]
pub(crate) struct RecoveryOptions<'a> {
    pub lists_expected_tokens: bool,
    pub kind_resolver: Option<KindResolver<'a>>,
}

struct Recovery<'a> {
    cached_atn: &'a CachedAtn,
    tables: &'a OnceLock<RecoveryTables>,
    options: RecoveryOptions<'a>,
    input: Input<'a>,
    session: Session<'a>,
    /// The sink of speculative runs, whose tree is discarded.
    scratch_sink: FastPathSink<'a>,

    /// The snapshots since the last repair, which is never undone.
    snapshots: Vec<Snapshot>,
    /// The number of tokens of each kind in the input. Empty until the first error.
    token_counts: Vec<u32>,
    /// For each bracket pair, the opening minus the closing brackets in the repaired input.
    balance: [i32; 3],
    spent_fuel: i64,
    skipped: Vec<Range<usize>>,
    errors: Vec<SyntaxError>,
    /// The errors at `EOF` for the braces that were closed while repairing another error.
    deferred_errors: Vec<SyntaxError>,
    /// The index of the token after the last repair, or of its error if that is later.
    resumed_at: Option<usize>,
    /// The token index of an error that was not repaired, and so occurs again.
    repeated_error: Option<usize>,
    /// The token index at which the parse stops.
    until: usize,
}

impl<'a> Recovery<'a> {
    #[inline]
    fn layout(&self) -> Layout<'a> {
        let tables = self.tables.get_or_init(|| RecoveryTables::new(self.cached_atn.grammar()));
        Layout { tables, input: self.input }
    }

    /// Initializes `token_counts` and `balance`.
    fn count_tokens(&mut self) {
        let (tokens, tables) = (self.input.tokens, self.layout().tables);
        let mut counts = vec![0_u32; self.session.atn.token_count.into()];
        for token in 0..tokens.len() {
            if let Some(count) = counts.get_mut(usize::from(tokens.kind(token).0)) {
                *count += 1;
            }
        }
        let count_brackets = |bracket| -> i32 {
            tables.kinds_of(bracket).map(|kind| counts[usize::from(kind.0)] as i32).sum()
        };
        self.balance = [0, 1, 2]
            .map(|pair| count_brackets(Bracket::Open(pair)) - count_brackets(Bracket::Close(pair)));
        self.token_counts = counts;
    }

    /// Reports the error at which `interpreter` stopped, and moves `interpreter` past a repair.
    fn recover(&mut self, interpreter: &mut InterpreterState, sink: &mut FastPathSink<'_>) {
        if self.token_counts.is_empty() {
            self.count_tokens();
        }
        let (tokens, tables, error) = (self.input.tokens, self.layout().tables, interpreter.at);
        let found = (self.remaining_fuel(error) > 0 && error < tokens.len())
            .then(|| search::find_best_repair(self, interpreter))
            .flatten();
        // After an unrelated repair, the same error occurs again.
        let unrelated = found.filter(|found| found.is_unrelated);
        if let Some(HintedRepair { repair, hint, .. }) = unrelated {
            let kind = self.describe_unclosed_brace(repair, hint);
            let input = Input { at: tokens.len(), ..self.input };
            self.deferred_errors.push(SyntaxError::new(kind, input));
        } else if self.should_report_error(error) {
            let kind = self.describe_error(interpreter, found);
            self.report_error(kind, error);
        }
        let repair = match found {
            Some(found) => {
                let start = found.repair.start(self.snapshots[0].interpreter.at);
                rewind(interpreter, sink, &mut self.snapshots, start);
                run_without_snapshots(&mut self.session, interpreter, (tokens, start), sink, 0);
                Some(found.repair)
            }
            None => self.find_synchronizing_repair(interpreter),
        };
        self.snapshots.clear();
        sink.clear_failure();
        let Some(repair) = repair else { return self.skip_to_end(interpreter, sink) };

        self.balance = self.compute_balance(repair, interpreter);
        self.session.reuse_info.mark_non_reusable(interpreter.at..repair.at + repair.skip + 1);
        repair.apply(interpreter, &mut self.session, (tables, tokens), sink);
        self.record_skipped(repair.at..repair.at + repair.skip);
        if unrelated.is_none() {
            self.resumed_at = Some((repair.at + repair.skip).max(error));
        } else {
            self.repeated_error = Some(error);
        }
        if self.remaining_fuel(error) > 0 {
            self.spend_fuel(interpreter.stack.len() / 16);
            self.snapshots.push(Snapshot::new(interpreter, sink));
        }
    }

    /// Whether an error at token `error` is far enough from the last one to be reported.
    fn should_report_error(&self, error: usize) -> bool {
        self.resumed_at.is_none_or(|resumed| error >= resumed + ERROR_SUPPRESSION_DISTANCE)
    }

    /// Runs `interpreter` until token `until` is next or an error occurs, without changing the
    /// tree. A match of generated code may end up to `overshoot` tokens after `until`.
    fn speculate(
        &mut self,
        interpreter: &mut InterpreterState,
        until: usize,
        overshoot: usize,
    ) -> StopReason {
        self.scratch_sink.tree().rewind(Checkpoint::default());
        run_without_snapshots(
            &mut self.session,
            interpreter,
            (self.input.tokens, until),
            &mut self.scratch_sink,
            overshoot,
        )
    }

    /// Returns the repair that skips to the first token that an open rule accepts, if there is one.
    fn find_synchronizing_repair(&self, interpreter: &InterpreterState) -> Option<Repair> {
        let (tokens, at) = (self.input.tokens, interpreter.at);
        let points =
            find_resume_points(interpreter, self.cached_atn.grammar(), self.layout().tables);
        // A predicate can reject a token in the FIRST set. Retrying that token would not terminate.
        let first = at + usize::from(self.resumed_at == Some(at));
        (first..tokens.len() - 1).find_map(|token| {
            let mut points = points.iter().enumerate().skip(usize::from(token == at));
            let (count, _) =
                points.find(|(_, point)| contains(&point.accepted_tokens, tokens.kind(token)))?;
            Some(Repair::new(at, token - at, Filler::Omit(count)))
        })
    }

    /// Skips the rest of the input, and closes every open rule.
    fn skip_to_end(&mut self, interpreter: &mut InterpreterState, sink: &mut FastPathSink<'_>) {
        let eof = self.input.tokens.len() - 1;
        self.session.reuse_info.mark_non_reusable(interpreter.at.min(eof)..eof + 1);
        omit_symbols(interpreter, self.layout().tables, usize::MAX, sink);
        self.record_skipped(interpreter.at..eof);
        interpreter.at = interpreter.at.max(eof);
    }

    fn record_skipped(&mut self, tokens: Range<usize>) {
        match self.skipped.last_mut() {
            _ if tokens.is_empty() => {}
            Some(last) if last.end == tokens.start => last.end = tokens.end,
            _ => self.skipped.push(tokens),
        }
    }

    /// Returns `balance` after `repair`, which starts in the state `interpreter`.
    fn compute_balance(&self, repair: Repair, interpreter: &InterpreterState) -> [i32; 3] {
        let mut balance = self.balance;
        for token in repair.at..repair.at + repair.skip {
            self.layout().tables.count_bracket(&mut balance, self.input.tokens.kind(token), -1);
        }
        match repair.filler {
            Filler::Token(inserted) => inserted
                .into_iter()
                .for_each(|kind| self.layout().tables.count_bracket(&mut balance, kind, 1)),
            Filler::Omit(0) => {}
            Filler::Omit(count) => {
                for point in
                    find_resume_points(interpreter, self.cached_atn.grammar(), self.layout().tables)
                        .iter()
                        .take(count)
                {
                    if let Some(Expected::Token(kind)) = point.next {
                        self.layout().tables.count_bracket(&mut balance, kind, 1);
                    }
                }
            }
        }
        balance
    }

    fn report_error(&mut self, kind: SyntaxErrorKind, token: usize) {
        self.errors.push(SyntaxError::new(kind, Input { at: token, ..self.input }));
    }

    fn remaining_fuel(&self, progress: usize) -> i64 {
        INITIAL_FUEL + FUEL_PER_TOKEN * progress as i64 - self.spent_fuel
    }

    fn spend_fuel(&mut self, fuel: usize) {
        self.spent_fuel += fuel as i64;
    }
}
