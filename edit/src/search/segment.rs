//! The parts of a replacement's text, and how each is written.

use phront_php::FlatNode;
use phront_syntax::{Node, TextRange, TextSize};

use super::interpolation::quote_bare_key;
use super::template::Template;
use crate::edit::Fit;
use crate::edit::layout::Layout;
use crate::edit::position::Position;
use crate::edit::snippet::Category;
use crate::edit::writer::{Shift, Writer};

/// A part of the new text.
#[derive(Clone, Debug)]
pub(super) enum Segment<'p> {
    /// A range of the replacement.
    Template(TextRange),
    /// A range of the source, which may contain other matches. It is re-indented as a block.
    Source(TextRange),
    /// A node of the source, for this position. Its brackets depend on whether it is a match too.
    Node(FlatNode<'p>, Position),
    /// A comment of the source.
    Comment(TextRange),
    /// A bracket, and whether it is around statements.
    Open(Fit, bool),
    Close(Fit, bool),
    Text(&'static [u8]),
    /// Starts a line that is indented like the source's line at `offset`, relative to the match.
    Line {
        offset: TextSize,
        is_after_blank: bool,
    },
    /// A name that is spelled for this match.
    Bytes(Box<[u8]>),
    /// Suppresses a space between the adjacent segments.
    NoSpace,
}

/// The template of one match, and the indentation at which it is written.
pub(super) struct TemplateContext<'a, 'p> {
    template: &'a Template,
    /// Indents the lines of `template`.
    template_shift: Shift<'p>,
    /// Indents the lines of the match.
    source_shift: Shift<'p>,
}

impl<'a, 'p> TemplateContext<'a, 'p> {
    /// Creates the context for replacing `range` at the current position of `writer`.
    pub(super) fn new(
        template: &'a Template,
        layout: &Layout<'p>,
        range: TextRange,
        writer: &Writer<'p>,
    ) -> Self {
        let source_shift = writer.shift(layout.indent(range.start()));
        Self { template, template_shift: writer.shift_snippet(&template.snippet), source_shift }
    }
}

/// The source that a segment copies. The caller writes it, since it may contain other matches.
pub(super) struct Pending<'p> {
    pub range: TextRange,
    pub shift: Shift<'p>,
    /// The node that has this range, and its new position.
    pub moved: Option<(FlatNode<'p>, Position)>,
    /// The segment to write after it.
    pub close: Option<Segment<'p>>,
}

impl<'p> Segment<'p> {
    /// Writes this segment up to the source that it copies, and returns the rest.
    pub(super) fn write(
        self,
        layout: &Layout<'p>,
        context: &TemplateContext<'_, 'p>,
        writer: &mut Writer<'p>,
    ) -> Option<Pending<'p>> {
        let copy = |range: TextRange, writer: &Writer<'p>| {
            let shift = writer.shift(layout.indent(range.start()));
            Pending { range, shift, moved: None, close: None }
        };
        match self {
            Self::Template(range) => {
                writer.code(&context.template.snippet.parse, range, &context.template_shift);
            }
            Self::Source(range) => return Some(copy(range, writer)),
            Self::Comment(range) => writer.comment(layout, range),
            Self::Open(fit, is_statement) => writer.open(fit, is_statement),
            Self::Close(fit, is_statement) => writer.close(fit, is_statement),
            Self::Text(text) => writer.push(text),
            Self::Line { offset, is_after_blank } => {
                if is_after_blank {
                    writer.line(b"");
                }
                writer.start_shifted_line(layout.indent(offset), &context.source_shift);
            }
            Self::Bytes(text) => writer.push(&text),
            Self::NoSpace => writer.suppress_gap(),
            Self::Node(node, position) => {
                let fit = position.fit(&node);
                let is_statement = Category::of(node) == Category::Statements;
                writer.open(fit, is_statement);
                let Some(text) = quote_bare_key(node) else {
                    return Some(Pending {
                        moved: Some((node, position.inside(fit))),
                        close: Some(Self::Close(fit, is_statement)),
                        ..copy(node.text_range(), writer)
                    });
                };
                writer.push(&text);
                writer.close(fit, is_statement);
            }
        }
        None
    }
}
