//! Converts PHP to a document.
//!
//! A [`Formatter`] consumes the tokens in order. The layout rules only say what belongs in the gap
//! before the next token: nothing, a space or a line. `tokens` and `comments` then write the gap with its
//! comments, so no rule can lose a comment or move it to other code.
//!
//! Formatting is idempotent because every rule that can break a line for its width also keeps a line
//! break that it finds at that position, with the same indentation.

mod alignment;
mod chains;
mod comments;
mod continuation;
mod control;
mod declarations;
mod items;
mod lists;
mod node;
mod operators;
mod style;
mod suppression;
mod tags;
mod tokens;

use std::ops::{Range, RangeInclusive};

use phront_php::{Feature, SyntaxKind as K, SyntaxParse, VersionSupport};
use phront_syntax::lines::line_breaks;
use phront_syntax::{Kind, Lexeme, TokenBuffer};

use self::alignment::{AlignedOperator, AlignmentTarget};
pub(crate) use self::items::{find_item, is_item};
use self::lists::CloserPosition;
use self::style::Style;
use self::tokens::Separator;
use crate::document::{Bump, Document, GroupId, PrintOptions, Printed};
use crate::{FormatOptions, IndentStyle, LineEnding};

/// The formatted text of a file.
pub(crate) struct Formatted {
    pub printed: Printed,
    /// The source offset of each of `printed.markers`.
    pub source_markers: Vec<usize>,
}

/// Formats `parse`, which has no syntax error. `marked_items` has the node indices of two statements or
/// members; a marker is put before the first and after the second.
pub(crate) fn format_file(
    parse: &SyntaxParse,
    options: &FormatOptions,
    marked_items: Option<RangeInclusive<usize>>,
) -> Formatted {
    let (arena, source, tokens) = (Bump::new(), parse.source(), parse.tree().tokens());
    let mut formatter = Formatter {
        document: Document::new(&arena, source),
        parse,
        source,
        tokens,
        options: *options,
        style: options.preset.into(),
        indent_width: options.indent_width.get().into(),
        depth: 0,
        cursor: 0,
        offset: 0,
        trivia: tokens.stored_hidden(),
        separator: if parse.options().start_in_code { Separator::Hard } else { Separator::Html },
        keeps_line_break: false,
        is_gap_broken: false,
        is_single_line: false,
        line_offset: 0,
        is_in_tag_statement: false,
        version_support: parse.version_support(),
        dropped_close_tag: None,
        suppressed: suppression::find_suppressed_ranges(parse),
        marked_items,
        source_markers: Vec::new(),
        alignment_target: None,
        aligned_operators: Vec::new(),
        hugging_group: None,
        last_closer: CloserPosition::SameLine,
        condition_start: usize::MAX,
        broken_chain_end: usize::MAX,
        is_in_assertion: false,
        has_ticks: false,
    };
    phront_syntax::with_stack(|| formatter.format_source_file());
    let print_options = PrintOptions {
        line_width: options.line_width.map(usize::from),
        use_tabs: options.indent_style == IndentStyle::Tab,
        tab_width: options.indent_width.get().into(),
        line_break: match options.line_ending {
            LineEnding::Auto if formatter.has_crlf() => "\r\n",
            LineEnding::Crlf => "\r\n",
            LineEnding::Auto | LineEnding::Lf => "\n",
        },
    };
    let printed = formatter.document.print(&print_options);
    Formatted { printed, source_markers: formatter.source_markers }
}

struct Formatter<'a> {
    document: Document<'a>,
    parse: &'a SyntaxParse,
    source: &'a [u8],
    tokens: &'a TokenBuffer,
    options: FormatOptions,
    style: Style,
    indent_width: u16,

    /// The number of enclosing nodes that are large enough to nest deeply.
    depth: usize,
    /// The index of the next token.
    cursor: usize,
    /// The end of the source that was consumed.
    offset: usize,
    /// The comments and opening tags after `offset`.
    trivia: &'a [Lexeme],
    separator: Separator,
    /// Whether a line break at `offset` must stay, as after a comment or a heredoc.
    keeps_line_break: bool,
    /// Whether the output has a line break since the last token.
    is_gap_broken: bool,
    /// Whether the code stays on one line, as a one-line region of a template does.
    is_single_line: bool,
    /// An offset in or directly after the indentation of the current source line. Like the printer's
    /// lines, these do not start inside a string or a comment.
    line_offset: usize,
    /// Whether the current statement follows an opening tag on its line.
    is_in_tag_statement: bool,

    version_support: VersionSupport<'a>,
    /// The index of a final `?>` that is removed.
    dropped_close_tag: Option<usize>,
    /// The token ranges in which formatting is off, in descending order, without those that have ended.
    suppressed: Vec<Range<usize>>,
    marked_items: Option<RangeInclusive<usize>>,
    source_markers: Vec<usize>,

    alignment_target: Option<AlignmentTarget>,
    /// The operators of the open lists whose padding is not set yet.
    aligned_operators: Vec<AlignedOperator>,
    /// A group that stays flat if it fits up to the opening bracket of the next list.
    hugging_group: Option<GroupId>,
    /// The position of the closing bracket of the list that ended last.
    last_closer: CloserPosition,
    /// The index of the first token of the condition that started last.
    condition_start: usize,
    /// The index of the token after the last member chain that the author broke.
    broken_chain_end: usize,
    /// PHP compiles the text of `assert()` into its message, so names there keep their case.
    is_in_assertion: bool,
    /// Whether `declare(ticks=N)` was seen, under which `else if` and `elseif` differ.
    has_ticks: bool,
}

impl Formatter<'_> {
    /// Whether the project's oldest PHP has `feature` or, if none is configured, whether the file needs a
    /// version that has it.
    fn supports(&self, feature: Feature) -> bool {
        self.version_support.includes(feature.since())
    }

    /// Whether the first line break between tokens, or else in the file, is `\r\n`.
    fn has_crlf(&self) -> bool {
        let gaps = (0..self.tokens.len()).map(|index| self.get_gap(index));
        let mut line_breaks = gaps.chain([self.source]).flat_map(line_breaks);
        line_breaks.next().is_some_and(|line_break| line_break.len() == 2)
    }

    #[inline(always)]
    fn get_kind(&self, index: usize) -> K {
        K::from_raw(self.tokens.kind(index))
    }

    /// Whether the next token has this `kind`.
    #[inline(always)]
    fn is_at(&self, kind: K) -> bool {
        self.tokens.kind(self.cursor) == kind.raw()
    }

    /// One level of indentation, as the offset of a line.
    #[inline(always)]
    fn level(&self) -> i16 {
        self.indent_width as i16
    }

    /// Whether a line that is too long can be broken here.
    #[inline(always)]
    fn can_wrap(&self) -> bool {
        self.options.line_width.is_some() && !self.is_single_line
    }
}
