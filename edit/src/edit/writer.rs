//! Builds the new text for one range of a file, with the file's indentation and line endings, and
//! with a space between any two fragments that would otherwise be lexed as one token.

use std::ops::Deref;
use std::rc::Rc;

use phront_php::{PhpVersion, SyntaxKind};
use phront_semantic::Parse;
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, TextRange, Token, lines};

use super::indentation::detect_level_width;
use super::layout::{self, Layout, is_comment, is_line_end, leading_blanks, size};
use super::position::Fit;
use super::snippet::Snippet;

/// The number of bytes before the range that suffice to classify the preceding token.
const CONTEXT_LEN: usize = 64;

pub(crate) struct Writer<'p> {
    layout: Layout<'p>,
    source: &'p [u8],
    range: TextRange,
    /// The `context_len` bytes before the range, followed by the written text.
    bytes: Vec<u8>,
    context_len: usize,
    /// The indentation of the current line.
    indent: Indent<'p>,
    /// Whether the current line was started by this writer and contains only `indent`.
    is_line_blank: bool,
    line_end: &'static [u8],
    gap: Gap,
}

/// The whitespace that is required before the next fragment.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Gap {
    SpaceIfNeeded,
    /// In a string, a space would be text.
    Nothing,
    Space,
    Line,
}

/// Moves lines from one indentation to another.
#[derive(Clone, Debug)]
pub(crate) struct Shift<'a> {
    from: &'a [u8],
    to: Indent<'a>,
    /// The number of spaces that are one level, and the unit to write for them and for a tab.
    levels: Option<(usize, &'a [u8])>,
}

impl<'a> Shift<'a> {
    /// Creates a shift that removes `indent` from each line.
    pub(super) fn dedent(indent: &'a [u8]) -> Self {
        Self { from: indent, to: Indent::Source(b""), levels: None }
    }

    /// Appends the new indentation of `line` to `output`. Returns the length of the old one.
    fn indent_line(&self, line: &[u8], output: &mut Vec<u8>) -> usize {
        let Some(rest) = line.strip_prefix(self.from) else { return 0 };
        output.extend_from_slice(&self.to);
        let Some((width, unit)) = self.levels else { return self.from.len() };
        let count = |blank| rest.iter().take_while(|&&byte| byte == blank).count();
        let (level_count, level_len) = match count(b'\t') {
            0 => (count(b' ') / width, width),
            tab_count => (tab_count, 1),
        };
        output.extend(unit.repeat(level_count));
        self.from.len() + level_count * level_len
    }

    fn is_identity(&self) -> bool {
        std::ptr::eq(self.from, &*self.to) || self.from == &*self.to
    }
}

/// Indentation that is cloned in constant time, regardless of its length.
#[derive(Clone, Debug)]
enum Indent<'a> {
    Source(&'a [u8]),
    Written(Rc<[u8]>),
}

impl Deref for Indent<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        match self {
            Self::Source(blanks) => blanks,
            Self::Written(blanks) => blanks,
        }
    }
}

impl<'p> Writer<'p> {
    pub(crate) fn new(layout: &Layout<'p>, range: TextRange) -> Self {
        let (source, start) = (layout.parse.source(), usize::from(range.start()));
        let bytes = source[start.saturating_sub(CONTEXT_LEN)..start].to_vec();
        Self {
            layout: layout.clone(),
            source,
            range,
            context_len: bytes.len(),
            bytes,
            indent: Indent::Source(layout.indent(range.start())),
            is_line_blank: false,
            line_end: layout.line_end(range.start()),
            gap: Gap::SpaceIfNeeded,
        }
    }

    /// The text that was written.
    pub(crate) fn written(&self) -> &[u8] {
        &self.bytes[self.context_len..]
    }

    /// Returns the shift from the indentation `from` to that of the current line.
    pub(crate) fn shift<'a>(&self, from: &'a [u8]) -> Shift<'a>
    where
        'p: 'a,
    {
        Shift { from, to: self.indent.clone(), levels: None }
    }

    /// Returns the shift for `snippet`, which also converts its indentation to the file's unit.
    pub(crate) fn shift_snippet(&self, snippet: &Snippet) -> Shift<'p> {
        let is_multiline = lines::has_line_break(layout::text(&snippet.parse, snippet.range));
        let unit = is_multiline.then(|| self.layout.find_indent_unit(self.range.start())).flatten();
        let levels =
            unit.map(|unit| (detect_level_width(&snippet.parse, snippet.range, unit), unit));
        Shift { levels, ..self.shift(b"") }
    }

    /// Writes the next fragment.
    pub(crate) fn push(&mut self, mut fragment: &[u8]) {
        if matches!(self.gap, Gap::Space | Gap::Line) {
            fragment = &fragment[leading_blanks(fragment).len()..];
        }
        if !fragment.is_empty() {
            self.write_gap(fragment);
            self.append(fragment);
        }
    }

    /// Suppresses any whitespace before the next fragment.
    pub(crate) fn suppress_gap(&mut self) {
        self.gap = Gap::Nothing;
    }

    fn write_gap(&mut self, next: &[u8]) {
        let starts_new_line = next.get(leading_blanks(next).len()).is_none_or(is_line_end);
        match std::mem::replace(&mut self.gap, Gap::SpaceIfNeeded) {
            Gap::Line if !starts_new_line => self.start_line(),
            Gap::Space if !starts_new_line && !b" \t,;)]".contains(&next[0]) => self.append(b" "),
            Gap::SpaceIfNeeded if fuses(&self.bytes, next) => self.append(b" "),
            _ => {}
        }
    }

    fn append(&mut self, fragment: &[u8]) {
        let mut last_line = fragment;
        if let start @ 1.. = lines::line_start(fragment, fragment.len()) {
            (last_line, self.indent, self.is_line_blank) =
                (&fragment[start..], Indent::Source(b""), true);
        }
        if self.is_line_blank {
            let blanks = leading_blanks(last_line);
            if !blanks.is_empty() {
                self.indent = Indent::Written([&self.indent, blanks].concat().into());
            }
            self.is_line_blank = blanks.len() == last_line.len();
        }
        self.bytes.extend_from_slice(fragment);
    }

    /// Starts a line that is indented like the current one.
    fn start_line(&mut self) {
        let indent = self.indent.clone();
        self.line(&indent);
    }

    /// Starts a line that has `indent`.
    pub(crate) fn line(&mut self, indent: &[u8]) {
        self.gap = Gap::SpaceIfNeeded;
        self.append(self.line_end);
        self.append(indent);
    }

    /// Starts a line that has `indent` after `shift`.
    pub(crate) fn start_shifted_line(&mut self, indent: &[u8], shift: &Shift<'_>) {
        let mut shifted = Vec::new();
        let replaced_len = shift.indent_line(indent, &mut shifted);
        shifted.extend_from_slice(&indent[replaced_len..]);
        self.line(&shifted);
    }

    /// Writes the opening bracket that `fit` requires.
    pub(crate) fn open(&mut self, fit: Fit, is_statement: bool) {
        match fit {
            Fit::Parens => self.push(b"("),
            Fit::Braces => self.push(if is_statement { b"{ " } else { b"{" }),
            Fit::Bare | Fit::Impossible => {}
        }
    }

    /// Writes the closing bracket that `fit` requires.
    pub(crate) fn close(&mut self, fit: Fit, is_statement: bool) {
        match fit {
            Fit::Parens => self.push(b")"),
            Fit::Braces if is_statement && self.bytes.ends_with(b"{ ") => {
                self.bytes.pop();
                self.push(b"}");
            }
            Fit::Braces => self.push(if is_statement { b" }" } else { b"}" }),
            Fit::Bare | Fit::Impossible => {}
        }
    }

    /// Writes the comment at `range`, separated from the surrounding code.
    pub(crate) fn comment(&mut self, layout: &Layout<'_>, range: TextRange) {
        if self.gap != Gap::Line && !self.written().is_empty() {
            let is_separated = self.bytes.last().is_some_and(|last| b" \t\r\n([".contains(last));
            self.gap = if is_separated { Gap::Nothing } else { Gap::Space };
        }
        self.code(layout.parse, range, &self.shift(layout.indent(range.start())));
        if self.gap != Gap::Line {
            self.gap = if layout.ends_line(range.end()) { Gap::Line } else { Gap::Space };
        }
    }

    /// Writes a range of `parse`. Lines are shifted where that changes no string and no HTML.
    pub(crate) fn code(&mut self, parse: &Parse, range: TextRange, shift: &Shift<'_>) {
        let (source, end) = (parse.source(), usize::from(range.end()));
        let is_same_source = std::ptr::eq(source, self.source);
        let (mut copied, mut searched) = (range.start().into(), usize::from(range.start()));
        // Comparing the indentations is linear in their length, so single-line ranges skip it.
        let is_verbatim = !lines::has_line_break(&source[searched..end])
            || (is_same_source && shift.is_identity());
        let mut shifted = Vec::new();
        while !is_verbatim && let Some(found) = lines::line_breaks(&source[searched..end]).next() {
            let offset = searched + found.start;
            searched += found.end;
            let kind = parse.root().leaf_at(size(offset)).map(|token| token.kind());
            if kind.is_some_and(|kind| kind == SyntaxKind::Whitespace || is_comment(kind)) {
                shifted.extend_from_slice(&source[copied..offset]);
                shifted.extend(if is_same_source {
                    &source[offset..searched]
                } else {
                    self.line_end
                });
                copied = searched;
                let is_empty = source.get(copied).is_none_or(is_line_end);
                if !is_empty {
                    copied += shift.indent_line(&source[copied..end], &mut shifted);
                }
            }
        }
        shifted.extend_from_slice(&source[copied..end]);
        self.push(&shifted);
        if !range.is_empty() && requires_line_ending(parse, range) {
            self.gap = Gap::Line;
        }
    }

    /// Whether the written text must be followed by a line ending.
    pub(super) fn needs_line_ending(&self) -> bool {
        self.gap == Gap::Line
    }

    /// Returns the edit that replaces the whole range with the written text.
    pub(super) fn into_edit(mut self) -> TextEdit {
        self.write_gap(&self.source[self.range.end().into()..]);
        TextEdit::replace(self.range, self.written())
    }

    /// Like [`Writer::into_edit`], but minimized. Returns `None` if the text is unchanged.
    pub(crate) fn finish(self) -> Option<TextEdit> {
        let source = self.source;
        self.into_edit().minimized(source)
    }
}

/// Whether nothing may follow `range` on its line: it ends in a line comment, or in a heredoc
/// and the version range starts before PHP 7.3.
pub(super) fn requires_line_ending(parse: &Parse, range: TextRange) -> bool {
    let is_open = layout::text(parse, range).last().is_some_and(|last| !is_line_end(last));
    let last = parse.root().leaf_at(range.end() - size(1)).filter(|_| is_open);
    last.is_some_and(|last| match last.kind() {
        SyntaxKind::Comment => !last.bytes().starts_with(b"/*"),
        SyntaxKind::HeredocEnd => {
            parse.options().version_range().is_none_or(|range| *range.start() < PhpVersion::V7_3)
        }
        _ => false,
    })
}

/// Whether the last token of `before` and the first of `after` would be lexed differently without
/// whitespace between them, as in `- -$a`, `1 . 2` and `new \A`.
pub(super) fn fuses(before: &[u8], after: &[u8]) -> bool {
    let (Some(&last), Some(&first)) = (before.last(), after.first()) else { return false };
    let word = || {
        let len =
            before.iter().rev().take_while(|&&byte| is_word_byte(byte) || byte == b'$').count();
        &before[before.len() - len..]
    };
    match (last, first) {
        (b'+', b'+') | (b'-', b'-') | (b'&', b'&') | (b'<', b'<') | (b'/', b'/' | b'*') => true,
        (b'.', b'.' | b'0'..=b'9') => true,
        (b'.', _) => {
            is_word_byte(first) && before.iter().nth_back(1).is_some_and(u8::is_ascii_digit)
        }
        (_, b'.') => word().first().is_some_and(u8::is_ascii_digit) && !word().contains(&b'$'),
        (_, b'\\') => is_word_byte(last) && !word().contains(&b'$'),
        _ => is_word_byte(last) && is_word_byte(first),
    }
}

/// Whether `byte` can be part of an identifier or a keyword.
pub(super) fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80
}
