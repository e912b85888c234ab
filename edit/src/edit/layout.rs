//! The lines, indentation and comments around an offset in a file.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use phront_php::{FlatToken, SyntaxKind};
use phront_semantic::Parse;
use phront_syntax::lines::line_breaks;
use phront_syntax::{Kind, LineIndex, TextRange, TextSize, Token};

use super::indentation::detect_unit;

const DEFAULT_INDENT_UNIT: &[u8] = b"    ";

/// The text layout of a parsed file.
#[derive(Clone, Debug)]
pub(crate) struct Layout<'p> {
    pub parse: &'p Parse,
    pub(super) cache: Arc<LayoutCache>,
}

/// Tables that are computed once for a source text, on demand.
#[derive(Debug, Default)]
pub(super) struct LayoutCache {
    lines: OnceLock<LineIndex>,
    /// The range of the indentation of each line.
    indents: OnceLock<Box<[TextRange]>>,
    indent_unit: OnceLock<Option<TextRange>>,
}

impl<'p> Layout<'p> {
    pub(crate) fn new(parse: &'p Parse) -> Self {
        Self { parse, cache: Arc::default() }
    }

    fn lines(&self) -> &LineIndex {
        self.cache.lines.get_or_init(|| LineIndex::new(self.parse.source()))
    }

    fn line(&self, number: u32) -> Option<&'p [u8]> {
        self.lines().line_range(number).map(|range| text(self.parse, range))
    }

    /// Returns the line ending of the line at `offset`, or else of the previous line.
    pub(crate) fn line_end(&self, offset: TextSize) -> &'static [u8] {
        let number = self.lines().line(offset);
        let lines =
            [number, number.saturating_sub(1)].into_iter().filter_map(|line| self.line(line));
        let mut ends = lines.filter_map(|line| match line {
            [.., b'\r', b'\n'] => Some(&b"\r\n"[..]),
            [.., b'\r'] => Some(b"\r"),
            [.., b'\n'] => Some(b"\n"),
            _ => None,
        });
        ends.next().unwrap_or(b"\n")
    }

    /// The indentation of the line at `offset`.
    pub(crate) fn indent(&self, offset: TextSize) -> &'p [u8] {
        let indents = self.cache.indents.get_or_init(|| {
            let lines = (0..).map_while(|number| self.lines().line_range(number));
            let indent_len = |line| size(leading_blanks(text(self.parse, line)).len());
            lines.map(|line| TextRange::at(line.start(), indent_len(line))).collect()
        });
        text(self.parse, indents[self.lines().line(offset) as usize])
    }

    /// One level of indentation for new lines at `offset`, unless the file shows none. It has the
    /// same kind of blanks as the line at `offset`, in case the file mixes tabs and spaces.
    pub(super) fn find_indent_unit(&self, offset: TextSize) -> Option<&'p [u8]> {
        let unit = self.cache.indent_unit.get_or_init(|| detect_unit(self));
        match (self.indent(offset), unit.map(|range| text(self.parse, range))) {
            ([b'\t', ..], _) => Some(b"\t"),
            ([b' ', b' ', ..], Some([b'\t', ..])) => Some(DEFAULT_INDENT_UNIT),
            (_, unit) => unit,
        }
    }

    /// Like [`Layout::find_indent_unit`], with four spaces by default.
    pub(super) fn indent_unit(&self, offset: TextSize) -> &'p [u8] {
        self.find_indent_unit(offset).unwrap_or(DEFAULT_INDENT_UNIT)
    }

    /// Whether only indentation comes before `offset` on its line.
    pub(crate) fn starts_line(&self, offset: TextSize) -> bool {
        let before = &self.parse.source()[..offset.into()];
        before[..before.len() - count_trailing_blanks(before)].last().is_some_and(is_line_end)
    }

    /// Returns the start offset of the line at `offset`, if only indentation precedes `offset`.
    pub(super) fn find_line_start(&self, offset: TextSize) -> Option<TextSize> {
        self.starts_line(offset).then(|| offset - size(self.indent(offset).len()))
    }

    /// Whether only blanks come after `offset` on its line.
    pub(super) fn ends_line(&self, offset: TextSize) -> bool {
        let after = &self.parse.source()[offset.into()..];
        after.get(leading_blanks(after).len()).is_none_or(is_line_end)
    }

    /// Whether `offset` is on the line after `line_end`, where only blanks follow `line_end`.
    pub(super) fn is_on_next_line(&self, line_end: TextSize, offset: TextSize) -> bool {
        self.ends_line(line_end) && self.lines().line(line_end) + 1 == self.lines().line(offset)
    }

    /// Extends `range` by the whitespace to delete with it. If its lines contain nothing else, that
    /// is the whole lines and a blank line that would become redundant. Otherwise it is the blanks
    /// on one side.
    pub(crate) fn expand_deletion(&self, range: TextRange) -> TextRange {
        let (source, lines) = (self.parse.source(), self.lines());
        if !self.ends_line(range.end()) {
            let after = leading_blanks(&source[range.end().into()..]);
            return TextRange::new(range.start(), range.end() + size(after.len()));
        }
        if !self.starts_line(range.start()) {
            let before = count_trailing_blanks(&source[..range.start().into()]);
            return TextRange::new(range.start() - size(before), range.end());
        }
        let (mut first, mut last) = (lines.line(range.start()), lines.line(range.end()));
        let trimmed = |number| self.line(number).map(<[u8]>::trim_ascii);
        if trimmed(last + 1) == Some(b"") && matches!(trimmed(first - 1), Some([] | [.., b'{'])) {
            last += 1;
        } else if trimmed(first - 1) == Some(b"") && matches!(trimmed(last + 1), Some([b'}', ..])) {
            first -= 1;
        }
        [first, last]
            .into_iter()
            .filter_map(|line| lines.line_range(line))
            .fold(range, TextRange::cover)
    }

    /// Like [`Layout::expand_deletion`], but leaves one blank line if `range` separates two lines
    /// of one block.
    pub(super) fn expand_deletion_to_blank_line(&self, range: TextRange) -> TextRange {
        let expanded = self.expand_deletion(range);
        if !self.starts_line(range.start()) || !self.ends_line(range.end()) {
            return expanded;
        }
        let (first, next) = (self.lines().line(range.start()), self.lines().line(range.end()) + 1);
        let trimmed = |number| self.line(number).map(<[u8]>::trim_ascii).unwrap_or_default();
        match (trimmed(first - 1), trimmed(next)) {
            ([] | [.., b'{'], _) | (_, [] | [b'}', ..]) => expanded,
            _ => TextRange::new(
                expanded.start(),
                expanded.end() - size(self.line_end(range.end()).len()),
            ),
        }
    }

    /// Returns the start offset of `token`, including the comments directly above or before it.
    pub(super) fn find_leading_comments_start(&self, token: FlatToken<'p>) -> TextSize {
        let mut start = token.text_range().start();
        let line = |offset| self.lines().line(offset);
        for comment in token.leading_trivia().into_iter().rev().filter(|it| is_comment(it.kind())) {
            let range = comment_range(self.parse, comment.text_range());
            let is_above = line(range.end()) + 1 == line(start) && self.starts_line(range.start());
            if line(range.end()) != line(start) && !is_above {
                break;
            }
            start = range.start();
        }
        start
    }

    /// Returns the end offset of `token`, including the comments after it on the same line.
    pub(super) fn find_trailing_comments_end(&self, token: FlatToken<'p>) -> TextSize {
        let mut end = token.text_range().end();
        for comment in token.trailing_trivia().into_iter().filter(|it| is_comment(it.kind())) {
            if self.ends_line(end) {
                break;
            }
            end = comment_range(self.parse, comment.text_range()).end();
        }
        end
    }
}

pub(crate) fn text(parse: &Parse, range: TextRange) -> &[u8] {
    &parse.source()[Range::<usize>::from(range)]
}

/// The comments that start in `range`.
pub(crate) fn comments(parse: &Parse, range: TextRange) -> impl Iterator<Item = TextRange> {
    let hidden = parse.tree().tokens().stored_hidden_in(range).iter();
    hidden
        .filter(|token| is_comment(SyntaxKind::from_raw(token.kind)))
        .map(|token| comment_range(parse, token.range))
}

/// Whether a `yield from` in `range` has a comment between its words, which is part of the token.
pub(crate) fn has_comment_in_token(parse: &Parse, range: TextRange) -> bool {
    let index = |offset: TextSize| parse.tree().tokens().index_from(offset.into());
    (index(range.start())..index(range.end())).map(|index| parse.tree().token(index)).any(|token| {
        token.kind() == SyntaxKind::YieldFromKw && token.bytes().iter().any(|b| b"/#".contains(b))
    })
}

pub(crate) fn is_comment(kind: SyntaxKind) -> bool {
    matches!(kind, SyntaxKind::Comment | SyntaxKind::DocComment)
}

/// Before PHP 8.0, a line comment's token includes its line ending.
fn comment_range(parse: &Parse, token: TextRange) -> TextRange {
    let line_end = text(parse, token).iter().rev().take_while(|byte| is_line_end(byte)).count();
    TextRange::new(token.start(), token.end() - size(line_end))
}

/// Whether one of the complete lines in `text` has only whitespace.
pub(crate) fn has_blank_line(text: &[u8]) -> bool {
    let mut pairs = line_breaks(text).zip(line_breaks(text).skip(1));
    pairs.any(|(first, second)| text[first.end..second.start].trim_ascii().is_empty())
}

pub(crate) fn is_line_end(byte: &u8) -> bool {
    phront_syntax::lines::is_line_break(*byte)
}

pub(super) fn leading_blanks(text: &[u8]) -> &[u8] {
    &text[..text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()]
}

pub(super) fn count_trailing_blanks(text: &[u8]) -> usize {
    text.iter().rev().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

pub(crate) fn size(len: usize) -> TextSize {
    TextSize::new(len as u32)
}

/// Whether a token of this `kind` and `text` can have PHPDoc tags. Analyzers also read
/// `/* @var Type $name */`.
pub(crate) fn has_doc_tags(kind: SyntaxKind, text: &[u8]) -> bool {
    match (kind, text) {
        (SyntaxKind::DocComment, _) => text.contains(&b'@'),
        (SyntaxKind::Comment, [b'/', b'*', rest @ ..]) => {
            rest.trim_ascii_start().starts_with(b"@var")
        }
        _ => false,
    }
}
