//! Double quotes and backticks, and the interpolation and escapes that heredocs share with them.

use phront_syntax::to_text_range;

use super::code::single_byte_kind;
use crate::bytes::{find, is_whitespace};
use crate::literal::unicode_escape;
use crate::mode_stack::Mode;
use crate::patterns::Code;
use crate::{Lexer, PhpVersion, TokenKind};

/// A run of literal text in a string that can interpolate.
pub(super) struct Text {
    pub(super) end: usize,
    /// Whether it has a `\u`, and so needs [`Lexer::check_escapes`].
    pub(super) has_unicode_escape: bool,
}

impl Lexer<'_> {
    /// Lexes the string whose double quote is at `quote`, or its opener if it interpolates.
    pub(super) fn lex_double_quoted(&mut self, quote: usize) {
        let text = self.scan_quoted_text(quote + 1, b'"');
        if self.byte_at(text.end) == b'"' {
            self.check_escapes(&text);
            self.emit(TokenKind::ConstantString, text.end + 1);
        } else {
            self.open_quoted(quote);
        }
    }

    /// Lexes the opener that ends with the double quote or backtick at `quote`.
    pub(super) fn open_quoted(&mut self, quote: usize) {
        let (opener, quote) = (self.offset..quote + 1, self.source[quote]);
        self.modes.current = Mode::Quoted { quote, opener: to_text_range(opener.clone()) };
        self.emit(single_byte_kind(quote), opener.end);
    }

    pub(super) fn lex_quoted(&mut self, quote: u8) {
        if self.source[self.offset] == quote {
            self.modes.current = Mode::Code;
            self.emit(single_byte_kind(quote), self.offset + 1);
        } else if self.is_interpolation_start(self.offset) {
            self.lex_interpolation();
        } else {
            let text = self.scan_quoted_text(self.offset, quote);
            self.check_escapes(&text);
            self.emit(TokenKind::StringText, text.end);
        }
    }

    #[inline(always)]
    fn scan_quoted_text(&self, mut offset: usize, quote: u8) -> Text {
        let mut has_unicode_escape = false;
        while let Some(stop) = find(self.source, offset, [quote, b'\\', b'$', b'{']) {
            offset = stop + 1;
            if self.source[stop] == quote || self.is_interpolation_start(stop) {
                return Text { end: stop, has_unicode_escape };
            } else if self.source[stop] == b'\\' {
                has_unicode_escape |= self.byte_at(offset) == b'u';
                offset += 1;
            }
        }
        Text { end: self.source.len(), has_unicode_escape }
    }

    /// Whether `$a`, `${` or `{$` starts at `offset`.
    #[inline]
    pub(super) fn is_interpolation_start(&self, offset: usize) -> bool {
        match (self.byte_at(offset), self.byte_at(offset + 1)) {
            (b'$', next) => next == b'{' || self.labels.starts_with(next),
            (byte, next) => byte == b'{' && next == b'$',
        }
    }

    /// Lexes the first token of an interpolation, and enters the mode for the rest.
    pub(super) fn lex_interpolation(&mut self) {
        let start = self.offset;
        if self.source[start] == b'{' {
            self.modes.push(Mode::Code);
            self.emit(TokenKind::CurlyOpen, start + 1);
        } else if let Some(end) = self.find_label_end(start + 1) {
            let arrow = self.match_arrow(end);
            if self.byte_at(end) == b'[' {
                self.modes.push(Mode::StringOffset);
            } else if arrow.is_some_and(|(_, name)| self.labels.starts_with(self.byte_at(name))) {
                self.modes.push(Mode::Property);
            }
            self.emit(TokenKind::Variable, end);
        } else {
            self.modes.push(Mode::StringVarName);
            self.emit(TokenKind::DollarOpenCurly, start + 2);
        }
    }

    pub(super) fn lex_string_var_name(&mut self) {
        self.modes.current = Mode::Code;
        if let Some(end) = self.find_label_end(self.offset)
            && (matches!(self.byte_at(end), b'[' | b'}') || !self.is_at_least(PhpVersion::V5_4))
        {
            self.emit(TokenKind::StringVarName, end);
        }
    }

    pub(super) fn lex_string_offset(&mut self) {
        let start = self.offset;
        let byte = self.source[start];
        if let Some(end) = self.find_label_end(start) {
            self.emit(TokenKind::Identifier, end);
        } else if byte == b'$' {
            self.lex_variable();
        } else if byte.is_ascii_digit() {
            self.emit(TokenKind::StringOffsetNumber, self.offset_number_end());
        } else if is_whitespace(byte) || matches!(byte, b'\\' | b'\'' | b'#') {
            // PHP ends the offset with an empty token, which its grammar rejects.
            self.modes.pop();
            self.emit(TokenKind::StringText, start);
        } else if byte.is_ascii_control() {
            self.lex_bad_character();
        } else if byte == b'&' && self.is_at_least(PhpVersion::V8_1) {
            self.emit(TokenKind::Error, start + 1);
        } else {
            self.record_non_restart_offset();
            if byte == b']' {
                self.modes.pop();
            }
            self.emit(single_byte_kind(byte), start + 1);
        }
    }

    /// An offset can be any form of integer. Of a float, it is the digits that come first.
    fn offset_number_end(&self) -> usize {
        let mut text = &self.source[self.offset..];
        while let Some((pattern, len)) = Code::match_longest(text, &self.options) {
            match text[..len].iter().position(|byte| b".eE".contains(byte)) {
                Some(digits) if pattern == Code::Float => text = &text[..digits],
                _ => return self.offset + len,
            }
        }
        self.offset + 1
    }

    /// Reports each invalid `\u{...}` in `text`, which is about to be emitted.
    #[inline(always)]
    pub(super) fn check_escapes(&mut self, text: &Text) {
        if text.has_unicode_escape && self.is_at_least(PhpVersion::V7_0) {
            self.check_unicode_escapes(text.end);
        }
    }

    #[cold]
    fn check_unicode_escapes(&mut self, end: usize) {
        let source = &self.source[..end];
        let mut offset = self.offset;
        while let Some(backslash) = find(source, offset, *b"\\") {
            offset = backslash + 2;
            if let Some((len, Err(kind))) = unicode_escape(&source[backslash..]) {
                self.report(kind, backslash..backslash + len);
            }
        }
    }
}
