//! Writes tokens, and the spaces and line breaks between them.

use std::ops::Range;

use phront_lexer::TokenKind;
use phront_php::SyntaxKind as K;
use phront_syntax::Kind;
use phront_syntax::lines::{has_line_break, is_line_break};

use super::Formatter;
use crate::Quotes;
use crate::document::{Indent, Line, measure_indentation};

/// What separates the previous token or comment from the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    None,
    /// A space, which is not written yet.
    Space,
    /// Like `Space`, directly after an opening tag. No rule can turn it into a line break.
    TagSpace,
    /// A soft line was written.
    Soft,
    /// A line break was written.
    Hard,
    /// The whole gap before the next token was written.
    Written,
    /// The position is outside the PHP tags, where any white space would be output.
    Html,
}

impl<'a> Formatter<'a> {
    /// Requests a space before the next token.
    #[inline(always)]
    pub(super) fn space(&mut self) {
        if self.separator == Separator::None {
            self.separator = Separator::Space;
        }
    }

    #[inline(always)]
    pub(super) fn space_if(&mut self, condition: bool) {
        if condition {
            self.space();
        }
    }

    /// Writes `line` before the next token, after the comments that end the current line.
    #[inline]
    pub(super) fn line(&mut self, line: Line, offset: i16) {
        if self.has_trivia() {
            self.write_open_tag();
            self.write_trailing_comments();
        }
        self.line_before_comments(line, offset);
    }

    /// Like [`Self::line`], but the line also precedes the comments that end the current line.
    #[inline]
    pub(super) fn line_before_comments(&mut self, mut line: Line, offset: i16) {
        if self.is_single_line || matches!(self.separator, Separator::Html | Separator::TagSpace) {
            return self.space_if(line != Line::Soft);
        }
        if !matches!(line, Line::Hard(_))
            && (self.keeps_line_break || self.has_trivia())
            && has_line_break(&self.source[self.offset..self.get_token_start()])
        {
            line = Line::Hard(0);
        }
        self.document.offset_line(line, offset);
        self.is_gap_broken = matches!(line, Line::Hard(_));
        self.separator = if self.is_gap_broken { Separator::Hard } else { Separator::Soft };
    }

    /// Breaks the line, and keeps between `min` and `max` of the author's blank lines.
    #[inline]
    pub(super) fn break_line(&mut self, min: u8, max: u8, offset: i16) {
        let mut end = self.get_token_start();
        if self.has_trivia() {
            self.write_open_tag();
            self.write_trailing_comments();
            end = end.min(self.get_trivia_start());
        }
        let count = if min < max { self.count_blank_lines(end).clamp(min, max) } else { min };
        self.line_before_comments(Line::Hard(count), offset);
    }

    /// Writes everything before the next token, so that a group or an indented section can start at it.
    #[inline(always)]
    pub(super) fn write_gap(&mut self) {
        let start = self.get_token_start();
        if start != self.offset {
            if start != self.offset + 1 || self.source[self.offset] != b' ' || self.keeps_line_break
            {
                return self.write_long_gap(start);
            }
            self.offset = start;
        }
        if matches!(self.separator, Separator::Space | Separator::TagSpace) {
            self.document.space();
        }
        self.separator = Separator::Written;
    }

    fn write_long_gap(&mut self, token_start: usize) {
        if self.has_trivia() {
            self.write_comments(None, None);
        }
        self.write_white_space(token_start, false, None);
        self.separator = Separator::Written;
    }

    /// Replaces the white space up to `end`, where a comment or the next token starts. A line break next
    /// to a comment stays. `offset` indents it, if it is the first of this gap.
    #[inline]
    pub(super) fn write_white_space(&mut self, end: usize, is_comment: bool, offset: Option<i16>) {
        let white_space = &self.source[self.offset..end];
        let is_broken = white_space.iter().copied().any(is_line_break);
        let is_kept = is_comment || self.keeps_line_break;
        match self.separator {
            Separator::Hard | Separator::Written | Separator::Html => {}
            _ if is_broken && (is_kept || self.is_at(K::CloseTag)) => {
                self.keep_line_break(end, offset);
            }
            Separator::Space | Separator::TagSpace => self.document.space(),
            Separator::None if is_kept && !white_space.is_empty() => self.document.space(),
            Separator::None | Separator::Soft => {}
        }
        if is_broken {
            self.line_offset = end;
        }
        (self.offset, self.separator) = (end, Separator::None);
    }

    /// Writes a line break that no layout rule requested.
    fn keep_line_break(&mut self, end: usize, offset: Option<i16>) {
        let line = Line::Hard(self.count_blank_lines(end).min(self.style.max_blank_lines));
        let continues_statement = (self.separator != Separator::None || !self.is_at(K::LBrace))
            && matches!(
                self.get_kind(self.cursor),
                K::LBrace
                    | K::ElseKw
                    | K::ElseifKw
                    | K::CatchKw
                    | K::FinallyKw
                    | K::WhileKw
                    | K::CloseTag
            );
        let is_first = !std::mem::replace(&mut self.is_gap_broken, true);
        match offset.or(continues_statement.then_some(0)) {
            Some(offset) if is_first => self.document.offset_line(line, offset),
            _ => {
                let columns = if is_first { self.indent_width } else { 0 };
                self.document.begin_indent(Indent::FromLine(columns));
                self.document.line(line);
                self.document.end_indent();
            }
        }
    }

    /// Writes the next token.
    #[inline]
    pub(super) fn write_token(&mut self) {
        let kind = TokenKind::from_raw(self.tokens.kind(self.cursor));
        match kind {
            TokenKind::CloseTag | TokenKind::InlineHtml | TokenKind::EchoTag => {
                self.write_template_token();
            }
            _ if kind.is_keyword() => {
                self.write_gap();
                self.write_keyword(self.cursor);
                self.advance();
            }
            _ => self.copy_token(),
        }
    }

    /// Writes the next token unchanged. It has no line break.
    #[inline(always)]
    pub(super) fn copy_token(&mut self) {
        self.write_gap();
        let start = self.offset;
        self.advance();
        self.document.source(start..self.offset);
    }

    /// Writes `text` instead of the next token.
    pub(super) fn replace_token(&mut self, text: &[u8]) {
        if text == self.get_text(self.cursor) {
            return self.copy_token();
        }
        self.write_gap();
        self.document.text(text);
        self.advance();
    }

    /// Writes `text` directly after the previous token, or after a requested line.
    pub(super) fn insert(&mut self, text: &[u8]) {
        if self.separator == Separator::Space {
            self.document.space();
        }
        self.document.text(text);
        (self.separator, self.keeps_line_break, self.is_gap_broken) =
            (Separator::None, false, false);
    }

    /// Consumes the next token without writing it. No comment precedes it.
    #[inline(always)]
    pub(super) fn advance(&mut self) {
        self.offset = self.tokens.end(self.cursor) as usize;
        self.cursor += 1;
        self.separator = Separator::None;
        (self.keeps_line_break, self.is_gap_broken) = (false, false);
    }

    /// Consumes the tokens before `end` and their comments without writing them, and returns their range.
    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) -> Range<usize> {
        let start = self.offset;
        self.cursor = end - 1;
        self.advance();
        while self.get_trivia_start() < self.offset {
            self.trivia = &self.trivia[1..];
        }
        start..self.offset
    }

    /// Writes the keyword at `index` in lower case.
    #[inline]
    pub(super) fn write_keyword(&mut self, index: usize) {
        let (range, text) = (Range::from(self.tokens.range(index)), self.get_text(index));
        if text.iter().all(u8::is_ascii_lowercase) {
            self.document.source(range);
        } else if text.iter().all(|byte| byte.is_ascii_alphabetic() || b"_() ".contains(byte)) {
            self.document.text(&text.to_ascii_lowercase());
        } else {
            // `yield from` can contain comments and line breaks.
            self.document.verbatim(range);
        }
    }

    /// Writes a string without interpolation, in the configured quotes if that changes nothing else.
    #[inline]
    pub(super) fn write_string(&mut self) {
        self.write_gap();
        let (text, range) = (self.get_text(self.cursor), self.advance_to(self.cursor + 1));
        let (quote, content) = match (self.options.quotes, text) {
            (Quotes::Single, [b'"', content @ .., _]) => (b"'", content),
            (Quotes::Double, [b'\'', content @ .., _]) if !content.contains(&b'$') => {
                (b"\"", content)
            }
            _ => return self.document.verbatim(range),
        };
        if content.iter().any(|byte| b"\\\r\n".contains(byte) || *byte == quote[0]) {
            return self.document.verbatim(range);
        }
        self.document.text(quote);
        self.document.source(range.start + 1..range.end - 1);
        self.document.text(quote);
    }

    #[inline(always)]
    pub(super) fn get_token_start(&self) -> usize {
        self.tokens.start(self.cursor) as usize
    }

    #[inline(always)]
    pub(super) fn get_text(&self, index: usize) -> &'a [u8] {
        &self.source[Range::<usize>::from(self.tokens.range(index))]
    }

    /// The source between the token at `index` and the one before it.
    #[inline(always)]
    pub(super) fn get_gap(&self, index: usize) -> &'a [u8] {
        let start = index.checked_sub(1).map_or(0, |previous| self.tokens.end(previous));
        &self.source[start as usize..self.tokens.start(index) as usize]
    }

    /// Whether the author broke the line between the token at `index` and the one before it.
    #[inline(always)]
    pub(super) fn is_broken_before(&self, index: usize) -> bool {
        match self.get_gap(index) {
            [] | [b' '] => false,
            [b'\n', ..] => true,
            gap => has_line_break(gap),
        }
    }

    #[inline]
    pub(super) fn has_comment_before(&self, index: usize) -> bool {
        !self.get_gap(index).trim_ascii_start().is_empty()
    }

    /// The number of blank lines in the white space from `self.offset` to `end`.
    #[inline]
    fn count_blank_lines(&self, end: usize) -> u8 {
        let white_space = &self.source[self.offset..end];
        let count_byte = |byte| white_space.iter().filter(|&&other| other == byte).count();
        let count = match count_byte(b'\n') {
            0 => count_byte(b'\r'),
            count => count,
        };
        count.saturating_sub(1).try_into().unwrap_or(u8::MAX)
    }

    /// The start of the line, if only spaces and tabs precede `offset` on it.
    pub(super) fn find_line_start(&self, offset: usize) -> Option<usize> {
        match self.source[..offset].iter().rposition(|byte| !matches!(byte, b' ' | b'\t')) {
            Some(index) => is_line_break(self.source[index]).then_some(index + 1),
            None => Some(0),
        }
    }

    /// The indentation of the source line, if only spaces and tabs precede `offset` on it.
    pub(super) fn measure_indentation_at(&self, offset: usize) -> Option<usize> {
        let line = &self.source[self.find_line_start(offset)?..];
        Some(measure_indentation(line, self.indent_width.into()))
    }

    /// The indentation of the current source line.
    pub(super) fn measure_source_indentation(&self) -> usize {
        self.measure_indentation_at(self.line_offset).unwrap_or(0)
    }
}
