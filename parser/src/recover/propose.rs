//! Proposes the repairs that insert, skip or replace tokens, or end rules, near an error.

use std::ops::RangeInclusive;

use itertools::Itertools;
use phront_syntax::RawKind;

use super::layout::BracketHint;
use super::repair::{Filler, Repair, find_resume_points};
use super::search::{Hint, HintedRepair, RepairCandidate, Search};
use super::tables::{BRACES, Bracket};
use crate::atn::contains;
use crate::error::Expected;
use crate::interpret::InterpreterState;

/// The maximum distance before the error of a token edit or an omission.
pub(super) const MAX_EDIT_DISTANCE: usize = 3;
/// The maximum distance before the error of a bracket insertion without a hint.
const MAX_BRACKET_DISTANCE: usize = 24;
/// The number of open rules at whose start a token can be inserted.
const MAX_RULE_STARTS: usize = 4;
/// The numbers of skipped tokens that are proposed together.
const SKIP_GROUPS: [RangeInclusive<usize>; 2] = [1..=2, 3..=24];

/// The costs of repairs. They were tuned on real files with one token deleted.
pub(super) mod cost {
    pub const INSERT: i32 = 10;
    pub const SKIP: i32 = 14;
    pub const OMIT: i32 = 9;
    /// For each token, or open rule, between the repair and the error.
    pub const DISTANCE: i32 = 2;
    /// Added if a repair increases the bracket imbalance, and subtracted if it reduces it.
    pub const BALANCE: i32 = 8;
    /// For a kind of token that the input has at most once.
    pub const RARE: i32 = 3;
    /// For ending rules in the middle of a line.
    pub const MID_LINE: i32 = 8;
    /// For an edit directly before a `{`. A header more often lacks its first token than its last.
    pub const BEFORE_BRACE: i32 = 7;
    /// Subtracted for a bracket that the indentation suggests.
    pub const HINTED: i32 = 4;
    /// Subtracted for replacing a word by a keyword that it resembles.
    pub const MISSPELT: i32 = 18;
    /// For making a rule continue on a line that is off-side for it.
    pub const JOINED_LINE: i32 = 40;
}

/// Many repairs with a common lower bound on their cost.
#[derive(Clone, Copy)]
pub(super) enum RepairGroup {
    /// Every insertion at index `at` that replaces `skip` tokens, of a viable token that is rare or
    /// not, and that does not reduce the bracket imbalance.
    AnyToken { at: usize, skip: usize, cost: i32, is_rare: bool },
    /// The insertions of a missing bracket more than [`MAX_EDIT_DISTANCE`] before the error.
    DistantBrackets,
    /// The omissions after skipping as many tokens as in this entry of [`SKIP_GROUPS`].
    Skips(usize),
}

fn sum_imbalance(balance: [i32; 3]) -> i32 {
    balance[0].abs() + balance[1].abs() + balance[2].abs()
}

impl<'a> Search<'_, 'a> {
    /// Returns the distance and the index of the editable tokens up to the error, nearest first.
    pub(super) fn iter_preceding(
        &self,
        max_distance: usize,
    ) -> impl Iterator<Item = (i32, usize)> + use<> {
        (0..).zip((self.error.saturating_sub(max_distance).max(self.min_index)..=self.error).rev())
    }

    /// Returns the kinds of bracket whose insertion reduces the imbalance.
    fn iter_missing_brackets(&self) -> impl Iterator<Item = RawKind> + use<'a> {
        let (tables, balance) = (self.layout.tables, self.recovery.balance);
        (0..3).filter(move |&pair| balance[pair] != 0).flat_map(move |pair| {
            tables.kinds_of(if balance[pair] > 0 {
                Bracket::Close(pair)
            } else {
                Bracket::Open(pair)
            })
        })
    }

    pub(super) fn propose_edits(&mut self, failed: &InterpreterState, hints: &[BracketHint]) {
        for (distance, at) in self.iter_preceding(MAX_EDIT_DISTANCE) {
            self.propose_any_token(at, 0, distance * cost::DISTANCE);
            self.propose_edit(at, 1, None, distance * cost::DISTANCE, None);
            if distance < 2 {
                self.propose_any_token(at, 1, distance * cost::DISTANCE);
            }
        }
        // A missing keyword is often detected only after the parentheses that follow it.
        let (edit_start, min_index) =
            (self.error.saturating_sub(MAX_EDIT_DISTANCE), self.min_index);
        let starts = failed.stack.iter().rev().take(64).map(|frame| frame.start.token()).dedup();
        for (distance, at) in (2..).zip(
            starts.filter(|start| (min_index..edit_start).contains(start)).take(MAX_RULE_STARTS),
        ) {
            self.propose_any_token(at, 0, distance * cost::DISTANCE);
        }
        let min_cost = MAX_EDIT_DISTANCE as i32 * cost::DISTANCE + cost::INSERT - cost::BALANCE;
        self.enqueue_group(RepairGroup::DistantBrackets, min_cost);
        for (rank, &hint) in (0..).zip(hints) {
            for kind in self.layout.tables.kinds_of(hint.bracket) {
                let cost = rank - cost::HINTED;
                self.propose_edit(hint.insert_at, 0, Some(kind), cost, Some(Hint::Bracket(hint)));
            }
        }
    }

    fn propose_any_token(&mut self, at: usize, skip: usize, cost: i32) {
        for kind in self.iter_missing_brackets() {
            self.propose_edit(at, skip, Some(kind), cost, None);
        }
        let skips_bracket = skip > 0 && self.layout.bracket(at).is_some();
        let min_cost = cost + cost::INSERT + skip as i32 * cost::SKIP
            - i32::from(skips_bracket) * cost::BALANCE;
        for is_rare in [false, true] {
            let group = RepairGroup::AnyToken { at, skip, cost, is_rare };
            self.enqueue_group(group, min_cost + i32::from(is_rare) * cost::RARE);
        }
    }

    fn enqueue_group(&mut self, group: RepairGroup, min_cost: i32) {
        self.enqueue(RepairCandidate::Group(group), min_cost, u32::MAX);
    }

    pub(super) fn expand_group(&mut self, group: RepairGroup) {
        let (tables, balance) = (self.layout.tables, self.recovery.balance);
        match group {
            RepairGroup::AnyToken { at, skip, cost, is_rare } => {
                let before = (at > self.min_index).then(|| self.kind(at - 1));
                for kind in tables.find_insertable_kinds(before, self.kind(at + skip)) {
                    let is_missing_bracket = match tables.bracket(kind) {
                        Some(Bracket::Open(pair)) => balance[pair] < 0,
                        Some(Bracket::Close(pair)) => balance[pair] > 0,
                        None => false,
                    };
                    if (self.count_other_tokens(kind) == 0) == is_rare && !is_missing_bracket {
                        self.propose_edit(at, skip, Some(kind), cost, None);
                    }
                }
            }
            RepairGroup::DistantBrackets => {
                for kind in self.iter_missing_brackets() {
                    for (distance, at) in
                        self.iter_preceding(MAX_BRACKET_DISTANCE).skip(MAX_EDIT_DISTANCE + 1)
                    {
                        let cost = MAX_EDIT_DISTANCE as i32 * cost::DISTANCE + distance / 4;
                        self.propose_edit(at, 0, Some(kind), cost, None);
                    }
                }
            }
            RepairGroup::Skips(index) => {
                let (&min_skip, &max_skip) = (SKIP_GROUPS[index].start(), SKIP_GROUPS[index].end());
                let max_skip = self.layout.measure_skippable(self.error, max_skip);
                self.propose_omissions_at(self.error, min_skip..=max_skip);
            }
        }
    }

    /// The number of tokens of `kind` in the input, minus one.
    fn count_other_tokens(&self, kind: RawKind) -> u32 {
        self.recovery.token_counts[usize::from(kind.0)].saturating_sub(1)
    }

    #[inline]
    pub(super) fn propose_edit(
        &mut self,
        at: usize,
        skip: usize,
        inserted: Option<RawKind>,
        mut cost: i32,
        hint: Option<Hint>,
    ) {
        let tables = self.layout.tables;
        // The token before `min_index` may have been changed by an earlier repair.
        let can_follow_previous =
            |kind| at == self.min_index || tables.can_follow(self.kind(at - 1), kind);
        let after = self.kind(at + skip);
        let is_viable = inserted.map_or_else(
            || can_follow_previous(after),
            |kind| tables.can_follow(kind, after) && can_follow_previous(kind),
        );
        if !is_viable || (skip > 0 && self.kind(at) == RawKind::EOF) {
            return;
        }
        let mut balance = self.recovery.balance;
        let mut count = 0;
        if let Some(kind) = inserted {
            count = self.count_other_tokens(kind);
            cost += cost::INSERT + if count == 0 { cost::RARE } else { 0 };
            tables.count_bracket(&mut balance, kind, 1);
        }
        if skip > 0 {
            cost += cost::SKIP;
            tables.count_bracket(&mut balance, self.kind(at), -1);
        }
        if at + skip == self.error && balance == self.recovery.balance {
            cost += self.get_brace_penalty(after);
        }
        let repair = Repair::new(at, skip, Filler::Token(inserted));
        self.propose(repair, cost, balance, count, hint);
    }

    fn get_brace_penalty(&self, next: RawKind) -> i32 {
        let is_brace = self.layout.tables.bracket(next) == Some(Bracket::Open(BRACES));
        if is_brace { cost::BEFORE_BRACE } else { 0 }
    }

    pub(super) fn propose_omissions(&mut self) {
        for (distance, at) in self.iter_preceding(MAX_EDIT_DISTANCE) {
            // An omission before the error repairs an incomplete line that consumed the next line's
            // start.
            if distance == 0 || self.layout.indent(at).is_some() {
                self.propose_omissions_at(at, 0..=0);
            }
        }
        let max_gain = cost::BALANCE * sum_imbalance(self.recovery.balance);
        for (index, skips) in SKIP_GROUPS.iter().enumerate() {
            let min_cost = *skips.start() as i32 * cost::SKIP - max_gain;
            self.enqueue_group(RepairGroup::Skips(index), min_cost);
        }
    }

    /// Proposes to skip each of `skips` tokens at index `at`, and to omit any number of symbols.
    fn propose_omissions_at(&mut self, at: usize, skips: RangeInclusive<usize>) {
        let (layout, grammar) = (self.layout, self.recovery.cached_atn.grammar());
        let tables = layout.tables;
        let points = find_resume_points(self.get_state_at(at), grammar, tables);
        for skip in skips.take_while(|skip| at + skip < layout.input.tokens.len()) {
            let (token, mut balance) = (self.kind(at + skip), self.recovery.balance);
            (at..at + skip).for_each(|it| tables.count_bracket(&mut balance, self.kind(it), -1));
            let mid_line = if layout.indent(at + skip).is_some() { 0 } else { cost::MID_LINE };
            let mut cost = skip as i32 * cost::SKIP + mid_line;
            for (count, point) in points.iter().enumerate() {
                if (count, skip) != (0, 0) && contains(&point.accepted_tokens, token) {
                    let repair = Repair::new(at, skip, Filler::Omit(count));
                    self.propose(repair, cost, balance, u32::MAX, None);
                }
                cost += cost::OMIT + 2 * (point.length.clamp(1, 4) as i32 - 1);
                if let Some(Expected::Token(kind)) = point.next {
                    tables.count_bracket(&mut balance, kind, 1);
                    // A missing name does not end the header, as a missing `;` would.
                    if grammar.0.kinds[usize::from(kind.0)].literal.is_some()
                        && tables.bracket(kind).is_none()
                    {
                        cost += self.get_brace_penalty(token);
                    }
                }
            }
        }
    }

    /// Enqueues `repair`, after which the brackets have `balance`.
    #[inline]
    pub(super) fn propose(
        &mut self,
        repair: Repair,
        cost: i32,
        balance: [i32; 3],
        count: u32,
        hint: Option<Hint>,
    ) {
        let change = sum_imbalance(balance) - sum_imbalance(self.recovery.balance);
        let candidate = RepairCandidate::Repair(HintedRepair { repair, hint, is_unrelated: false });
        self.enqueue(candidate, cost + cost::BALANCE * change, count);
    }
}
