//! Finds the lowest-cost repair after which the parse continues far enough.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use phront_syntax::RawKind;
use smallvec::SmallVec;

use super::Recovery;
use super::layout::{BracketHint, Layout};
use super::propose::{MAX_EDIT_DISTANCE, RepairGroup, cost};
use super::repair::Repair;
use super::snapshot::{find_snapshot, get_snapshot_stride};
use crate::error::Expected;
use crate::interpret::{InterpreterState, NullSink, StopReason};

/// A repair is accepted once the parse gets this many tokens past the error.
const SUCCESS_DISTANCE: usize = 300;
/// If none is accepted, the best-scoring one is used, if it parses this many tokens past its edit.
const MIN_PROGRESS: usize = 2;
/// Most wrong repairs fail within this many tokens.
const EARLY_FAILURE_DISTANCE: usize = 12;
/// Finishing the match that contains the last required token is faster than stopping inside it.
const MAX_OVERSHOOT: usize = 256;

#[derive(Clone, Copy)]
pub(super) struct HintedRepair {
    pub repair: Repair,
    pub hint: Option<Hint>,
    /// Whether it closes an earlier brace, and does not repair the current error.
    pub is_unrelated: bool,
}

/// The evidence for a repair in the source text.
#[derive(Clone, Copy)]
pub(super) enum Hint {
    /// The indentation shows that a bracket is missing.
    Bracket(BracketHint),
    /// The indentation shows that rules end before a line.
    Offside {
        /// The token index of an opening bracket that the repair closes.
        opener: Option<usize>,
        /// The first symbol that the repair omits.
        expected: Expected,
    },
    /// The replaced word resembles the keyword.
    Spelling,
}

/// An entry of the search queue.
#[derive(Clone, Copy)]
pub(super) enum RepairCandidate {
    Repair(HintedRepair),
    /// It is expanded when it is dequeued, since most searches end before that.
    Group(RepairGroup),
}

/// How far the parse gets after a repair.
pub(super) struct Trial {
    /// The index of the first token that it does not consume.
    pub reached: usize,
    /// Whether it stopped because a rule would continue on a line that is off-side for it.
    joins_lines: bool,
}

/// A repair after which another error follows.
#[derive(Clone, Copy)]
struct PartialRepair {
    candidate: HintedRepair,
    progress: usize,
    score: i32,
}

/// The state of the search for one error.
pub(super) struct Search<'r, 'a> {
    pub recovery: &'r mut Recovery<'a>,
    pub layout: Layout<'a>,
    pub error: usize,
    /// The index of the first token that may be edited.
    pub min_index: usize,
    /// The first tokens of the next lines that are off-side for the rule with the error.
    pub next_lines: SmallVec<[usize; 2]>,
    /// Cached interpreter states, by the index of their next token.
    states: BTreeMap<usize, InterpreterState>,
    candidates: Vec<RepairCandidate>,
    /// For each candidate: its cost, the frequency of its inserted token, and its index.
    queue: BinaryHeap<(Reverse<i32>, u32, Reverse<u32>)>,
    best_partial: Option<PartialRepair>,
}

/// Returns the best repair for the error at which the interpreter `failed`, if any makes progress.
pub(super) fn find_best_repair(
    recovery: &mut Recovery<'_>,
    failed: &InterpreterState,
) -> Option<HintedRepair> {
    let mut search = Search {
        layout: recovery.layout(),
        error: failed.at,
        min_index: recovery.snapshots.first()?.interpreter.at,
        recovery,
        next_lines: SmallVec::new(),
        states: BTreeMap::new(),
        candidates: Vec::with_capacity(128),
        queue: BinaryHeap::with_capacity(128),
        best_partial: None,
    };
    let hints = search.find_bracket_hints();
    let brace_repair = search.propose_offside_repairs(failed, &hints);
    // An error soon after an off-side repair is an independent one. Another repair that parsed
    // further would only hide it.
    let offside_repair = search.select_repair().or_else(|| {
        search.best_partial.filter(|it| it.progress >= MIN_PROGRESS).map(|it| it.candidate)
    });
    let best = offside_repair.or_else(|| {
        search.next_lines = search.find_next_offside_lines(failed);
        search.propose_keywords();
        search.propose_edits(failed, &hints);
        search.propose_omissions();
        search.select_repair().or(search.best_partial.map(|it| it.candidate))
    });
    brace_repair.and_then(|repair| search.check_unrelated_repair(repair, best)).or(best)
}

impl Search<'_, '_> {
    pub(super) fn kind(&self, token: usize) -> RawKind {
        self.layout.input.tokens.kind(token)
    }

    fn find_bracket_hints(&mut self) -> Vec<BracketHint> {
        if self.recovery.balance == [0; 3] {
            return Vec::new();
        }
        let tokens = self.min_index..self.error + 1;
        let (hints, read_count) = self.layout.find_missing_brackets(tokens, self.recovery.balance);
        self.recovery.spend_fuel(read_count / 8);
        hints
    }

    /// Of the candidates with one `cost`, that with the highest `count` is dequeued first.
    #[inline]
    pub(super) fn enqueue(&mut self, candidate: RepairCandidate, cost: i32, count: u32) {
        self.queue.push((Reverse(cost), count, Reverse(self.candidates.len() as u32)));
        self.candidates.push(candidate);
        self.recovery.spend_fuel(1);
    }

    /// Dequeues the repair with the lowest cost, and returns it with that cost.
    fn next_candidate(&mut self) -> Option<(i32, HintedRepair)> {
        loop {
            let (Reverse(min_cost), _, Reverse(index)) = self.queue.pop()?;
            match self.candidates[index as usize] {
                RepairCandidate::Repair(candidate) => return Some((min_cost, candidate)),
                RepairCandidate::Group(group) => self.expand_group(group),
            }
        }
    }

    /// Returns the first queued repair that succeeds, and updates `best_partial` with the others.
    fn select_repair(&mut self) -> Option<HintedRepair> {
        let mut interpreter = None;
        let end = self.recovery.until.min(self.recovery.input.tokens.len());
        while let Some((cost, candidate)) = self.next_candidate() {
            let Repair { at, skip, .. } = candidate.repair;
            let Trial { reached, joins_lines } =
                self.evaluate_repair(candidate.repair, &mut interpreter);
            // Skipping all remaining tokens would always reach `EOF`.
            let is_mostly_skipped = reached.min(end) <= at + 2 * skip;
            if reached >= self.success_index() && (skip <= 1 || !is_mostly_skipped) {
                return Some(candidate);
            }
            // Another error follows. A repair with a higher cost must parse further to score
            // better.
            let resumed = self.error.max(at + skip);
            let progress = reached.min(self.success_index()).min(end).saturating_sub(resumed);
            let score = 4 * progress as i32 - cost - i32::from(joins_lines) * cost::JOINED_LINE;
            let reaches_line_break = matches!(candidate.hint, Some(Hint::Offside { .. }))
                || self.next_lines.contains(&reached);
            if (progress >= MIN_PROGRESS || joins_lines || reaches_line_break && progress > 0)
                && self.best_partial.is_none_or(|best| score > best.score)
            {
                self.best_partial = Some(PartialRepair { candidate, progress, score });
            }
            if self.recovery.remaining_fuel(self.error) < 0 {
                break;
            }
        }
        None
    }

    fn success_index(&self) -> usize {
        (self.error + SUCCESS_DISTANCE).min(self.recovery.until)
    }

    /// Applies `repair` to a copy of the interpreter state in `scratch`, and parses on.
    pub(super) fn evaluate_repair(
        &mut self,
        repair: Repair,
        scratch: &mut Option<InterpreterState>,
    ) -> Trial {
        let (start, success_index) = (repair.start(self.min_index), self.success_index());
        let state = self.get_state_at(start);
        let interpreter = scratch.get_or_insert_with(|| state.clone());
        interpreter.copy_from(state);
        let (tables, tokens) = (self.layout.tables, self.layout.input.tokens);
        let (depth, resumed) = (interpreter.stack.len(), repair.at + repair.skip);
        let session = &mut self.recovery.session;
        if !repair.apply(interpreter, session, (tables, tokens), &mut NullSink) {
            self.recovery.spend_fuel(2 + depth / 16);
            return Trial { reached: 0, joins_lines: false };
        }
        // Most repairs fail immediately, so the fast path is not used yet.
        let (mut stop, mut joined_line) = (StopReason::ReachedLimit, None);
        for &line in self.next_lines.iter().filter(|line| (resumed..success_index).contains(line)) {
            if stop == StopReason::ReachedLimit && joined_line.is_none() {
                stop = self.recovery.session.run(interpreter, tokens, &mut NullSink, line + 1);
                let is_consumed = stop == StopReason::ReachedLimit;
                joined_line =
                    Some(line).filter(|_| is_consumed && self.is_joined(interpreter, repair, line));
            }
        }
        let recovery = &mut *self.recovery;
        if stop == StopReason::ReachedLimit && joined_line.is_none() {
            let early_end = success_index.min(resumed + EARLY_FAILURE_DISTANCE);
            stop = recovery.session.run(interpreter, tokens, &mut NullSink, early_end);
            if stop == StopReason::ReachedLimit {
                stop = recovery.speculate(interpreter, success_index, MAX_OVERSHOOT);
            }
        }
        let reached = joined_line.unwrap_or(interpreter.at.min(success_index.max(resumed)));
        recovery.spend_fuel(2 + depth / 16 + reached.saturating_sub(start));
        // A start rule without `EOF` must not avoid an error by ending early.
        let is_complete = stop == StopReason::Done && interpreter.at + 1 >= tokens.len();
        Trial {
            reached: if is_complete { usize::MAX } else { reached },
            joins_lines: joined_line.is_some(),
        }
    }

    /// Returns the interpreter state in which token `at` is next.
    pub(super) fn get_state_at(&mut self, at: usize) -> &InterpreterState {
        if !self.states.contains_key(&at) {
            let recovery = &mut *self.recovery;
            // The preceding states are usually needed too, and are computed on the way.
            for at in at.saturating_sub(MAX_EDIT_DISTANCE + 1).max(self.min_index)..=at {
                let snapshot =
                    &recovery.snapshots[find_snapshot(&recovery.snapshots, at)].interpreter;
                let known = self.states.range(snapshot.at..=at).next_back();
                let mut interpreter =
                    known.map_or(snapshot, |(_, interpreter)| interpreter).clone();
                recovery.speculate(&mut interpreter, at, 0);
                // A reparse has different snapshots, so the fuel cost must not depend on their
                // positions.
                let nearest =
                    self.states.range(..=at).next_back().map_or(self.min_index, |(at, _)| *at);
                recovery.spend_fuel(
                    1 + interpreter.stack.len() / 16
                        + get_snapshot_stride(&interpreter).min(at - nearest),
                );
                self.states.insert(at, interpreter);
            }
        }
        &self.states[&at]
    }
}
