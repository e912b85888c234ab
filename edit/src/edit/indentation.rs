//! Detects the indentation style of a file and of new code.

use std::collections::HashSet;

use phront_php::SyntaxKind::*;
use phront_semantic::Parse;
use phront_syntax::{Node, TextRange, Token, lines};

use super::layout::{Layout, leading_blanks, size, text};

/// The number of nested lines that determine the indentation unit of a file.
const SAMPLE_COUNT: usize = 16;

/// Returns the most frequent increase of indentation after a line that ends in a bracket or `:`.
pub(super) fn detect_unit(layout: &Layout<'_>) -> Option<TextRange> {
    let (parse, tree) = (layout.parse, layout.parse.tree());
    let samples = (1..tree.tokens().len()).filter_map(|index| {
        let (previous, offset) = (tree.token(index - 1), tree.tokens().start(index).into());
        let is_nested = matches!(previous.kind(), LBrace | LBracket | LParen | Colon)
            && layout.starts_line(offset);
        let inner = is_nested.then(|| layout.indent(offset))?;
        let unit = inner.strip_prefix(layout.indent(previous.text_range().start()))?;
        let is_uniform = unit.iter().all(|&byte| byte == unit[0]);
        (!unit.is_empty() && is_uniform).then(|| TextRange::new(offset - size(unit.len()), offset))
    });
    let samples: Vec<_> = samples.take(SAMPLE_COUNT).collect();
    let count = |unit| samples.iter().filter(|&&it| text(parse, it) == text(parse, unit)).count();
    samples.iter().copied().rev().max_by_key(|&unit| count(unit))
}

/// Returns the number of spaces that are one level of indentation in `range` of `parse`, given that
/// its destination uses `unit`.
pub(super) fn detect_level_width(parse: &Parse, range: TextRange, unit: &[u8]) -> usize {
    let widths = lines::line_breaks(text(parse, range)).filter_map(|line_break| {
        let offset = range.start() + size(line_break.end);
        // The lines inside a string or a comment are not indented by levels.
        let token = parse.root().leaf_at(offset).filter(|it| it.kind() == Whitespace)?;
        let line = text(parse, TextRange::new(offset, token.text_range().end()));
        Some(line.len()).filter(|_| line.iter().all(|&byte| byte == b' '))
    });
    match widths.min() {
        Some(width) if width % 4 != 0 || (width == unit.len() && unit[0] == b' ') => width,
        _ => 4,
    }
}

/// Whether `code` has an indented line of `range`, so that it is already in the file's style.
pub(super) fn shares_indented_line(layout: &Layout<'_>, range: TextRange, code: &[u8]) -> bool {
    fn split_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
        text.split(|&byte| lines::is_line_break(byte)).skip(1)
    }
    let is_significant = |line: &&[u8]| {
        !leading_blanks(line).is_empty() && line.iter().any(u8::is_ascii_alphanumeric)
    };
    let new_lines: HashSet<_> = split_lines(code).filter(is_significant).collect();
    let indent = layout.indent(range.start());
    !new_lines.is_empty()
        && split_lines(text(layout.parse, range))
            .any(|line| new_lines.contains(line.strip_prefix(indent).unwrap_or(line)))
}
