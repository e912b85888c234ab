//! Computes the details of a syntax error: the expected symbols, and its probable cause.

use phront_syntax::{RawKind, TextSize};

use super::Recovery;
use super::repair::{Filler, Repair, find_resume_points};
use super::search::{Hint, HintedRepair};
use super::snapshot::find_snapshot;
use super::tables::{BRACES, Bracket};
use crate::error::{Expected, SyntaxErrorKind, UnfinishedLine};
use crate::interpret::InterpreterState;

impl Recovery<'_> {
    /// Describes the error at which the interpreter `failed`, given the repair that the search
    /// `found`.
    pub(super) fn describe_error(
        &mut self,
        failed: &InterpreterState,
        found: Option<HintedRepair>,
    ) -> SyntaxErrorKind {
        let ((atn, analysis), layout) = (self.cached_atn.grammar(), self.layout());
        let tokens = layout.input.tokens;
        // Of the rules that were entered at the offending token, the outermost is the most
        // informative.
        let entered =
            failed.stack.iter().skip(1).rev().take_while(|frame| frame.start.token() == failed.at);
        let needed =
            entered.filter(|frame| !analysis.is_nullable(atn.rule_start(frame.rule))).last();
        let expected = needed.map(|frame| Expected::Rule(frame.rule));
        let points = find_resume_points(failed, (atn, analysis), layout.tables);
        let expected = expected.or(points[0].next);
        let closed_pair = |needed| match needed? {
            Expected::Token(kind)
                if let Some(Bracket::Close(pair)) = layout.tables.bracket(kind) =>
            {
                Some(pair)
            }
            _ => None,
        };
        // An error at `EOF` has no useful position, so report any bracket that is still open.
        let later = points.iter().filter(|_| failed.at + 1 >= tokens.len()).map(|point| point.next);
        let hint = found.and_then(|found| found.hint);
        let repair = found.map_or(Repair::new(failed.at, 0, Filler::Omit(0)), |found| found.repair);
        let (pair, end) = match hint {
            Some(Hint::Spelling) => (None, 0),
            // The brackets after an unfinished line were parsed in the wrong rule.
            Some(Hint::Offside { expected, .. }) if repair.at < failed.at => {
                (closed_pair(Some(expected)), repair.at)
            }
            _ => (std::iter::once(expected).chain(later).find_map(closed_pair), failed.at),
        };

        let mut opener = hint.and_then(Hint::opener);
        if let Some(pair) = pair
            && opener.is_none()
            && self.remaining_fuel(failed.at) > 0
        {
            opener = layout.find_unclosed_bracket(pair, 0..end);
            self.spend_fuel((end - opener.unwrap_or(0)) / 16);
        }
        let (mut missing, mut unfinished_line, mut misspelt_keyword) = (None, None, None);
        match (hint, repair.filler) {
            (Some(Hint::Bracket(_)), Filler::Token(Some(kind)))
                if (1..failed.at).contains(&repair.at) =>
            {
                missing = Some((kind, self.get_repair_offset(repair)));
            }
            (Some(Hint::Spelling), Filler::Token(Some(kind))) => {
                misspelt_keyword = Some((kind, tokens.range(repair.at)));
            }
            // If only a closing bracket is missing, the line before it is complete.
            (Some(Hint::Offside { expected, .. }), _)
                if opener.is_none() || closed_pair(Some(expected)).is_none() =>
            {
                let last_token = tokens.range(repair.at.saturating_sub(1));
                unfinished_line = Some(UnfinishedLine { last_token, expected });
            }
            _ => {}
        }
        SyntaxErrorKind::Unexpected {
            expected,
            expected_tokens: self.list_expected_tokens(failed),
            unclosed: opener.map(|token| tokens.range(token)),
            missing,
            unfinished_line,
            misspelt_keyword,
            repair_offset: self.get_repair_offset(repair),
        }
    }

    /// Describes the error at `EOF` that `repair` prevents by closing a brace.
    pub(super) fn describe_unclosed_brace(
        &self,
        repair: Repair,
        hint: Option<Hint>,
    ) -> SyntaxErrorKind {
        let closer = self.layout().tables.kinds_of(Bracket::Close(BRACES)).next();
        SyntaxErrorKind::Unexpected {
            expected: closer.map(Expected::Token),
            expected_tokens: Vec::new(),
            unclosed: hint.and_then(Hint::opener).map(|token| self.input.tokens.range(token)),
            missing: None,
            unfinished_line: None,
            misspelt_keyword: None,
            repair_offset: self.get_repair_offset(repair),
        }
    }

    /// Returns the end offset of the token before `repair`.
    fn get_repair_offset(&self, repair: Repair) -> TextSize {
        let tokens = self.input.tokens;
        repair.at.min(tokens.len()).checked_sub(1).map_or(0, |before| tokens.end(before)).into()
    }

    /// Returns the kinds that are valid at the next token of `failed`, if the options ask for them.
    fn list_expected_tokens(&mut self, failed: &InterpreterState) -> Vec<RawKind> {
        if !self.options.lists_expected_tokens || self.snapshots.is_empty() {
            return Vec::new();
        }
        let start = failed.at.saturating_sub(self.session.reuse_info.lookahead());
        let mut interpreter =
            self.snapshots[find_snapshot(&self.snapshots, start)].interpreter.clone();
        self.speculate(&mut interpreter, start, 0);
        let position = (self.input.tokens, failed.at);
        let mut configs = self.session.compute_configs(&mut interpreter, position);
        configs.hook_stack.clone_from(&failed.stack);
        self.session.list_next_symbols(configs, position).0
    }
}

impl Hint {
    /// The token index of the opening bracket that the repair closes.
    fn opener(self) -> Option<usize> {
        match self {
            Self::Bracket(hint) => hint.opener,
            Self::Offside { opener, .. } => opener,
            Self::Spelling => None,
        }
    }
}
