//! The indentation of the lines that continue an expression.

use phront_php::SyntaxKind as K;
use phront_syntax::Kind;

use super::Formatter;
use super::tokens::Separator;
use crate::document::{Indent, Line, MAX_INDENTATION};

/// Converts the indentation of the author's continuation lines to that of the output.
pub(super) struct Continuation {
    /// The source indentation of the line on which the expression starts.
    start_indentation: usize,
    /// The offset of the least indented line.
    min_offset: i16,
    /// The offset of the last line.
    pub offset: i16,
    /// The source indentation of each open level, or `None` to keep exact columns.
    levels: Option<Vec<usize>>,
}

impl Formatter<'_> {
    /// Starts the indented section of an expression that starts on the current line. `first_break` is the
    /// index of the first token before which the author broke it. If `can_hang`, lines that the author
    /// did not indent stay so, provided that the expression starts a line.
    pub(super) fn begin_continuation(
        &mut self,
        first_break: Option<usize>,
        can_hang: bool,
    ) -> Continuation {
        let (level, width) = (self.level(), usize::from(self.indent_width));
        let first = first_break.and_then(|index| self.measure_token_indentation(index));
        let start_indentation =
            if first_break.is_some() { self.measure_source_indentation() } else { 0 };
        let is_hanging = match first_break {
            _ if self.cursor == self.condition_start
                && self.style.expands_conditions
                && can_hang =>
            {
                true
            }
            Some(_) => can_hang && first.is_some_and(|first| first <= start_indentation),
            None => self.cursor == self.condition_start,
        };
        let is_exact = self.style.keeps_continuation_columns
            && first.is_none_or(|first| is_hanging || first >= start_indentation + width);
        let min_offset = if is_hanging { 0 } else { level };
        self.document.begin_indent(match is_hanging {
            true => Indent::Hanging(self.indent_width),
            false => Indent::FromLine(0),
        });
        let levels = (!is_exact).then(Vec::new);
        let mut continuation =
            Continuation { start_indentation, min_offset, offset: min_offset, levels };
        if let Some(first) = first {
            continuation.update_offset(first, level);
        }
        continuation
    }

    /// Breaks the line before the next token if the author did, and otherwise requests a space if
    /// `has_space`.
    #[inline]
    pub(super) fn keep_break(&mut self, continuation: &mut Continuation, has_space: bool) {
        if !self.is_broken_before(self.cursor) {
            return self.space_if(has_space);
        }
        if let Some(indentation) = self.measure_token_indentation(self.cursor) {
            continuation.update_offset(indentation, self.level());
        }
        self.break_line(0, 1, continuation.offset);
    }

    /// Starts an item of a fill at the next token. End it with `end_group`.
    pub(super) fn begin_fill_item(&mut self, separator: Line, offset: i16) {
        self.document.begin_fill_item(separator, offset);
        self.separator = Separator::Soft;
    }

    /// The indentation of the line that the token at `index`, or the nearest comment before it, starts.
    fn measure_token_indentation(&self, index: usize) -> Option<usize> {
        self.measure_indentation_at(self.tokens.start(index) as usize).or_else(|| {
            let comments =
                self.tokens.hidden_left(index).filter(|it| it.kind != K::Whitespace.raw());
            comments.filter_map(|it| self.measure_indentation_at(it.range.start().into())).last()
        })
    }
}

impl Continuation {
    /// Sets the offset for a line with this source `indentation`. `level` is the width of one level.
    fn update_offset(&mut self, indentation: usize, level: i16) {
        let clamp = |columns: usize| columns.min(MAX_INDENTATION) as i16;
        self.offset = match &mut self.levels {
            Some(levels) => {
                while levels.pop_if(|open| *open >= indentation).is_some() {}
                levels.push(indentation);
                self.min_offset + clamp((levels.len() - 1) * level as usize)
            }
            None => match clamp(indentation.saturating_sub(self.start_indentation)) {
                0 => self.min_offset,
                columns => columns.max(level),
            },
        };
    }
}
