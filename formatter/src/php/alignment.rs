//! Aligns the `=` or `=>` of consecutive statements, members or array items.

use std::ops::Range;

use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;
use phront_syntax::lines::has_line_break;

use super::Formatter;
use super::node::MAX_UNBROKEN_TOKENS;
use super::style::Alignment;
use crate::document::{GroupId, PaddingId, display_width};

/// The most spaces that are inserted to align an assignment, as in WordPress's standard.
const MAX_ASSIGNMENT_PADDING: usize = 40;
/// The widest array key that is aligned, with its `=>`. That standard stops at column 60 of the line.
const MAX_KEY_WIDTH: usize = 50;

/// The node whose operator is aligned, and the state at the start of its line.
#[derive(Clone, Copy)]
pub(super) struct AlignmentTarget {
    node_index: usize,
    token_index: usize,
    flat_width: usize,
    hard_line_count: usize,
    /// The list's group, if the items are on separate lines only when it breaks.
    group: Option<GroupId>,
}

pub(super) struct AlignedOperator {
    padding: PaddingId,
    /// The width from the start of the item to the end of the operator, without padding.
    width: usize,
    /// The same width in the source.
    source_width: usize,
    is_padded_in_source: bool,
}

impl Formatter<'_> {
    /// Makes the operator of `item`, which starts a line at the next token, a candidate for alignment.
    #[inline]
    pub(super) fn set_alignment_target(&mut self, item: FlatNode<'_>, group: Option<GroupId>) {
        let target = match item.kind() {
            _ if self.style.alignment == Alignment::Never => None,
            K::KeyedItem | K::MatchArm | K::EnumCase => Some(item),
            K::ExprStmt => item.children().next().filter(|it| it.kind() == K::AssignExpr),
            K::PropertyDecl | K::ClassConstDecl | K::ConstDecl | K::StaticStmt => item
                .children()
                .find(|it| matches!(it.kind(), K::Property | K::Constant | K::StaticVariable)),
            _ => None,
        };
        if let Some(target) = target {
            self.write_gap();
            self.alignment_target = Some(AlignmentTarget {
                node_index: target.index(),
                token_index: self.cursor,
                flat_width: self.document.flat_width(),
                hard_line_count: self.document.hard_line_count(),
                group,
            });
        }
    }

    /// Writes the padding before the next token, the operator of `node`, if that is the target.
    #[inline]
    pub(super) fn write_alignment_padding(&mut self, node: FlatNode<'_>) {
        let Some(target) = self.alignment_target.take_if(|it| it.node_index == node.index()) else {
            return;
        };
        let line = self.tokens.range(target.token_index).cover(self.tokens.range(self.cursor));
        let line = &self.source[Range::<usize>::from(line)];
        let may_break = self.document.hard_line_count() != target.hard_line_count
            || self.can_wrap() && self.cursor - target.token_index > MAX_UNBROKEN_TOKENS;
        if may_break || self.has_trivia() {
            return;
        }
        let operator_len = self.get_text(self.cursor).len();
        let width = self.document.flat_width() - target.flat_width + 1 + operator_len;
        let mut padding = None;
        match target.group {
            Some(group) => self.document.if_broken(group, |it| padding = Some(it.padding())),
            None => padding = Some(self.document.padding()),
        }
        let is_padded_in_source = self.get_gap(self.cursor).len() > 1 && !has_line_break(line);
        self.aligned_operators.extend(padding.map(|padding| AlignedOperator {
            padding,
            width,
            source_width: display_width(line),
            is_padded_in_source,
        }));
    }

    /// Aligns the operators from index `start` on with each other, and forgets them.
    #[inline]
    pub(super) fn align_operators(&mut self, start: usize, is_array: bool) {
        if self.aligned_operators.len() > start + 1 {
            self.set_paddings(start, is_array);
        }
        self.aligned_operators.truncate(start);
    }

    fn set_paddings(&mut self, start: usize, is_array: bool) {
        let mut rest = &self.aligned_operators[start..];
        while let Some(first) = rest.first() {
            let (mut min, mut max) = (first.width, first.width);
            let is_in_run = |operator: &&AlignedOperator| match self.style.alignment {
                Alignment::Always if is_array => true,
                Alignment::Always => {
                    (min, max) = (min.min(operator.width), max.max(operator.width));
                    max - min < MAX_ASSIGNMENT_PADDING
                }
                _ => operator.source_width == first.source_width,
            };
            let run;
            (run, rest) = rest.split_at(rest.iter().take_while(is_in_run).count());
            let is_forced = self.style.alignment == Alignment::Always;
            if is_forced || run.iter().any(|operator| operator.is_padded_in_source) {
                let limit = if is_array && is_forced { MAX_KEY_WIDTH } else { usize::MAX };
                let widths = run.iter().map(|operator| operator.width);
                let column = widths.filter(|&width| width <= limit).max().unwrap_or(0);
                for operator in run {
                    self.document
                        .set_padding(operator.padding, column.saturating_sub(operator.width));
                }
            }
        }
    }
}
