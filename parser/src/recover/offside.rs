//! Repairs by the off-side rule: a line that is not indented further than the line on which an open
//! rule started is not part of that rule.
//!
//! A half-typed line consumes the start of the next one, or leaves a block open, so the error can
//! be far after it. Valid code may violate the rule, so the search evaluates these repairs like any
//! other, but first.

use itertools::Itertools;
use phront_syntax::RawKind;
use smallvec::SmallVec;

use super::layout::{BracketHint, Layout};
use super::repair::{Filler, Repair, find_resume_points};
use super::search::{Hint, HintedRepair, Search};
use super::tables::{BRACES, Bracket};
use crate::atn::contains;
use crate::error::Expected;
use crate::interpret::{Frame, Input, InterpreterState};

/// The number of frames, from the innermost, whose indentation is inspected.
const MAX_FRAMES: usize = 128;
/// The number of indented rules, from the innermost, for which off-side lines are searched.
const MAX_RULES: usize = 12;
/// The number of off-side lines that are tried for one rule.
const MAX_LINES_PER_RULE: usize = 3;
/// A rule whose brace is closed later is searched for off-side lines only this many tokens back.
const MAX_DISTANCE_IN_BRACES: usize = 48;
/// The number of tokens after an error that are searched for an off-side line.
const MAX_DISTANCE_AHEAD: usize = 32;

/// An open rule that starts a line.
struct IndentedRule {
    /// Its index in the rule stack.
    depth: usize,
    start: usize,
    indent: usize,
}

impl Layout<'_> {
    /// Returns the rules of `stack` that start a line, the innermost first. Of several that start
    /// with the same token, it has the outermost. The start rule is excluded.
    fn iter_indented_rules(self, stack: &[Frame]) -> impl Iterator<Item = IndentedRule> {
        (1..stack.len()).rev().take(MAX_FRAMES).filter_map(move |depth| {
            let start = stack[depth].start.token();
            let is_outermost = depth == 1 || stack[depth - 1].start.token() < start;
            Some(IndentedRule {
                depth,
                start,
                indent: self.indent(start).filter(|_| is_outermost)?,
            })
        })
    }

    /// Whether `token` conventionally has the indentation of the rule that it continues: a closing
    /// bracket, a `{`, or a terminator such as `;` on a line of its own.
    fn is_aligned_with_rule(self, token: usize) -> bool {
        let text = Input { at: token, ..self.input }.text(0);
        match self.bracket(token) {
            Some(bracket) => matches!(bracket, Bracket::Close(_) | Bracket::Open(BRACES)),
            None => matches!(text, b";" | b".") && self.indent(token + 1).is_some(),
        }
    }

    fn is_opening_brace(self, token: usize) -> bool {
        self.bracket(token) == Some(Bracket::Open(BRACES))
    }
}

impl Search<'_, '_> {
    /// Proposes to end rules at the lines that `hints` or the stack of `failed` show to be off-side.
    /// Returns the earliest of the repairs that close a brace.
    pub(super) fn propose_offside_repairs(
        &mut self,
        failed: &InterpreterState,
        hints: &[BracketHint],
    ) -> Option<HintedRepair> {
        let hinted = hints.iter().filter(|hint| hint.opener.is_some());
        let hinted = hinted.map(|hint| (hint.insert_at, hint.opener));
        let lines = self.find_offside_lines(failed).into_iter().map(|token| (token, None));
        let mut brace_repair: Option<HintedRepair> = None;
        for (rank, (token, opener)) in (0..).zip(hinted.chain(lines).unique_by(|line| line.0)) {
            let proposed = self.propose_end_before(token, opener, rank);
            let proposed =
                proposed.filter(|_| opener.is_some_and(|it| self.layout.is_opening_brace(it)));
            brace_repair = brace_repair.into_iter().chain(proposed).min_by_key(|it| it.repair.at);
        }
        brace_repair
    }

    /// Returns the first tokens of the lines that are off-side for a rule of `failed`, in order.
    fn find_offside_lines(&mut self, failed: &InterpreterState) -> Vec<usize> {
        let (layout, error) = (self.layout, self.error);
        let mut first = self.min_index;
        if self.recovery.balance[BRACES] <= 0
            && let Some(brace) = layout.find_unclosed_bracket(BRACES, first..error)
        {
            first = first.max(brace.min(error.saturating_sub(MAX_DISTANCE_IN_BRACES)));
        }
        self.recovery.spend_fuel((error - first) / 16);
        let line_starts = (first..=error).filter_map(|token| Some((token, layout.indent(token)?)));
        let line_starts = Vec::from_iter(line_starts);
        let mut lines = Vec::from_iter(layout.indent(error).map(|_| error));
        for rule in layout.iter_indented_rules(&failed.stack).take(MAX_RULES) {
            let inner = &line_starts[line_starts.partition_point(|line| line.0 <= rule.start)..];
            let offside = inner.iter().filter(|&&line| self.is_offside(line, &rule, &failed.stack));
            lines.extend(offside.take(MAX_LINES_PER_RULE).map(|line| line.0));
            if rule.start < first {
                break;
            }
        }
        lines.sort_unstable();
        lines
    }

    /// Returns the first token of the next line, from the error on, that is off-side for the
    /// innermost rule of `failed`. After a line of only closers, it also returns that of the next.
    pub(super) fn find_next_offside_lines(
        &self,
        failed: &InterpreterState,
    ) -> SmallVec<[usize; 2]> {
        let (layout, error) = (self.layout, self.error);
        let Some(rule) = layout.iter_indented_rules(&failed.stack).next() else {
            return SmallVec::new();
        };
        let end = layout.input.tokens.len().min(error + MAX_DISTANCE_AHEAD);
        let is_offside = |&token: &usize| {
            layout
                .indent(token)
                .is_some_and(|it| self.is_offside((token, it), &rule, &failed.stack))
        };
        let first = (error.max(rule.start + 1)..end).find(is_offside);
        let second = first.and_then(|first| (first + 1..end).take(3).find(is_offside));
        first.into_iter().chain(second).collect()
    }

    /// Whether `interpreter`, after `repair`, has consumed `token` in a rule for which its line is
    /// off-side.
    pub(super) fn is_joined(
        &self,
        interpreter: &InterpreterState,
        repair: Repair,
        token: usize,
    ) -> bool {
        let (layout, stack) = (self.layout, &*interpreter.stack);
        let Some(indent) = layout.indent(token) else { return false };
        // The indentation is no evidence if the line of the error already contradicts it.
        let last = self.error.min(token - 1);
        let contains_error_line = |rule: &IndentedRule| {
            layout.find_line_indent(last) > rule.indent
                || (rule.start + 1..=last)
                    .rev()
                    .take(MAX_DISTANCE_IN_BRACES)
                    .all(|it| layout.indent(it).is_none())
        };
        // A declaration is aligned with the attribute in brackets that it starts with.
        let follows_attribute = |rule: &IndentedRule| {
            rule.indent == indent
                && matches!(layout.bracket(rule.start), Some(Bracket::Open(_)))
                && matches!(layout.bracket(token - 1), Some(Bracket::Close(_)))
        };
        // The indentation of a rule that starts with an inserted token is unknown. It only counts
        // if it equals that of `token`, and no bracket explains that.
        let has_known_indent = |rule: &IndentedRule| match repair.filler {
            Filler::Token(Some(kind)) if rule.start == repair.at => {
                rule.indent == indent
                    && layout.tables.bracket(kind).or(layout.bracket(token - 1)).is_none()
            }
            _ => true,
        };
        let enclosing = layout
            .iter_indented_rules(stack)
            .find(|rule| rule.start < token && has_known_indent(rule));
        // A rule that the repair starts in the middle of a line has the indentation of that line.
        let depth = stack.partition_point(|frame| frame.start.token() < repair.at);
        let started = stack.get(depth).map(|frame| frame.start.token()).filter(|&start| {
            start < token.min(repair.at + repair.skip + 1)
                && layout.indent(start).is_none()
                && !layout.is_aligned_with_rule(start)
        });
        let started = started.map(|start| IndentedRule {
            depth,
            start,
            indent: layout.find_line_indent(start),
        });
        enclosing
            .into_iter()
            .filter(|rule| contains_error_line(rule) && !follows_attribute(rule))
            .chain(started)
            .any(|rule| self.is_offside((token, indent), &rule, stack))
    }

    /// Whether the line that starts with `token` at `indent` is off-side for `rule` of `stack`.
    fn is_offside(
        &self,
        (token, indent): (usize, usize),
        rule: &IndentedRule,
        stack: &[Frame],
    ) -> bool {
        if indent != rule.indent || self.layout.is_aligned_with_rule(token) {
            return indent < rule.indent && !self.layout.is_opening_brace(token);
        }
        // A token that cannot follow the rule, such as `else`, continues it.
        let (analysis, kind) = (self.recovery.cached_atn.grammar().1, self.resolve_kind(token));
        let mut returns = stack[..=rule.depth].iter().rev().take(MAX_FRAMES).map(|it| it.return_to);
        let decisive = returns
            .find(|&state| analysis.starts_with(state, kind) || !analysis.is_nullable(state));
        decisive.is_some_and(|state| analysis.starts_with(state, kind))
    }

    fn resolve_kind(&self, token: usize) -> RawKind {
        match self.recovery.options.kind_resolver {
            Some(resolve) => resolve(Input { at: token, ..self.layout.input }),
            None => self.kind(token),
        }
    }

    /// Proposes to end the rules for which the line of `token` is off-side, and returns the repair
    /// that ends the most.
    fn propose_end_before(
        &mut self,
        token: usize,
        opener: Option<usize>,
        mut cost: i32,
    ) -> Option<HintedRepair> {
        let (layout, grammar) = (self.layout, self.recovery.cached_atn.grammar());
        let indent = layout.indent(token).filter(|_| !layout.is_opening_brace(token))?;
        let kind = self.resolve_kind(token);
        let min_indent = indent + usize::from(layout.is_aligned_with_rule(token));
        let state = self.get_state_at(token);
        let mut rules: SmallVec<[_; 8]> = (layout.iter_indented_rules(&state.stack))
            .take_while(|rule| rule.indent >= min_indent)
            .collect();
        // Of the rules that are indented further than `token`, all end.
        rules.drain(..rules.iter().rposition(|rule| rule.indent > indent).unwrap_or(0));
        rules.first()?;
        let points = find_resume_points(state, grammar, layout.tables);
        let hint = Some(Hint::Offside { opener, expected: points[0].next? });
        let resolved_kind = (kind != self.kind(token)).then_some(kind);
        let count_omitted =
            |rule: &IndentedRule| points.partition_point(|it| it.depth > rule.depth);
        let mut outermost = None;
        for count in rules.iter().rev().map(count_omitted).dedup() {
            let mut balance = self.recovery.balance;
            for point in &points[..count] {
                if let Some(Expected::Token(kind)) = point.next {
                    layout.tables.count_bracket(&mut balance, kind, 1);
                }
            }
            let closes_matched_bracket =
                (0..3).any(|pair| balance[pair] < self.recovery.balance[pair].min(0));
            if count > 0
                && !closes_matched_bracket
                && contains(&points[count].accepted_tokens, kind)
            {
                let repair = Repair { resolved_kind, ..Repair::new(token, 0, Filler::Omit(count)) };
                self.propose(repair, cost, balance, u32::MAX, hint);
                outermost.get_or_insert(HintedRepair { repair, hint, is_unrelated: false });
                cost += 1;
            }
        }
        outermost
    }

    /// Returns `brace_repair` if it must precede the `best` repair of the current error, which is
    /// an independent one. A repair is never undone, so the brace could not be closed afterwards.
    pub(super) fn check_unrelated_repair(
        &mut self,
        brace_repair: HintedRepair,
        best: Option<HintedRepair>,
    ) -> Option<HintedRepair> {
        let (repair, error) = (brace_repair.repair, self.error);
        if let Some(HintedRepair { repair: best, hint, .. }) = best {
            let state = self.get_state_at(best.at).clone();
            // An omission without a hint can close the brace as a side effect.
            let closes_only_brace = self.recovery.balance[BRACES] == 1
                && (hint.is_some() || matches!(best.filler, Filler::Token(_)))
                && self.recovery.compute_balance(best, &state)[BRACES] == 0;
            if best.at <= repair.at || closes_only_brace {
                return None;
            }
        }
        self.next_lines.clear();
        let reached = self.evaluate_repair(repair, &mut None).reached;
        (repair.at < error && reached >= error)
            .then_some(HintedRepair { is_unrelated: reached == error, ..brace_repair })
    }
}
