//! The code between the PHP tags.
//!
//! [`Lexer::lex_code_token`] lexes any one token, and delegates operators, casts and numbers to
//! the logos automaton. [`fast_path`] lexes the common tokens in bulk.

mod block;
mod comments;
mod fast_path;
mod numbers;
mod token_table;
mod words;

pub(crate) use self::comments::MAX_LOOKAHEAD_AFTER_CLOSE_TAG;
use crate::bytes::{blanks_end, digits_end, find, is_whitespace, whitespace_end};
use crate::mode_stack::Mode;
use crate::patterns::Code;
use crate::{LexErrorKind, Lexer, PhpVersion, TokenKind};

/// The kind whose literal is the single `byte`, or else [`TokenKind::Error`].
#[inline(always)]
pub(super) fn single_byte_kind(byte: u8) -> TokenKind {
    const KINDS: &[TokenKind; 256] = &{
        let mut kinds = [TokenKind::Error; 256];
        let mut index = 0;
        while index < TokenKind::ALL.len() {
            if let Some(literal) = TokenKind::ALL[index].literal()
                && let &[byte] = literal.as_bytes()
            {
                kinds[byte as usize] = TokenKind::ALL[index];
            }
            index += 1;
        }
        kinds
    };
    KINDS[usize::from(byte)]
}

impl Lexer<'_> {
    /// Lexes one token or more, but only those that start before `limit`.
    pub(super) fn lex_code(&mut self, limit: usize) {
        if self.modes.is_plain_code() && limit > self.offset + 1 {
            self.lex_plain_code(limit);
        } else {
            self.record_non_restart_offset();
            self.lex_code_token();
        }
    }

    /// Lexes one token, or skips one run of whitespace.
    #[inline(never)]
    fn lex_code_token(&mut self) {
        let start = self.offset;
        let byte = self.source[start];
        match (byte, self.byte_at(start + 1)) {
            (b' ' | b'\t' | b'\n' | b'\r', _) => self.offset = whitespace_end(self.source, start),
            (b'/', b'*') => self.lex_block_comment(),
            (b'#', b'[') if self.is_at_least(PhpVersion::V8_0) => {
                self.emit(TokenKind::AttributeOpen, start + 2);
            }
            (b'/', b'/') | (b'#', _) => self.lex_line_comment(),
            (b'"', _) => self.lex_double_quoted(start),
            (b'`', _) => self.open_quoted(start),
            (b'\'', _) => self.lex_single_quoted(start),
            (b'\\', _) => self.lex_backslash(),
            (b'$', _) => self.lex_variable(),
            (b'{', _) => {
                // Outside an interpolation, a brace does not change the mode.
                if self.modes.is_nested() {
                    self.modes.push(Mode::Code);
                }
                self.emit(TokenKind::LBrace, start + 1);
            }
            (b'}', _) => {
                self.modes.pop();
                self.emit(TokenKind::RBrace, start + 1);
            }
            // These two are common, and the automaton mispredicts a jump for each byte.
            (b'(', _) if !self.may_start_cast(start) => self.emit(TokenKind::LParen, start + 1),
            (b'1'..=b'9', _) if let Some(end) = self.find_plain_integer_end(start) => {
                self.lex_integer(end);
            }
            _ if self.labels.starts_with(byte) => self.lex_word(),
            _ => self.lex_pattern(),
        }
    }

    /// Whether only a label and blanks are between the `(` at `start` and a `)`.
    #[inline]
    fn may_start_cast(&self, start: usize) -> bool {
        let label_end = self.labels.end(self.source, blanks_end(self.source, start + 1));
        self.byte_at(blanks_end(self.source, label_end)) == b')'
    }

    /// The end of the digits at `start`, unless the next byte may continue the number.
    #[inline]
    fn find_plain_integer_end(&self, start: usize) -> Option<usize> {
        let end = digits_end(self.source, start);
        (!matches!(self.byte_at(end), b'.' | b'e' | b'E' | b'_')).then_some(end)
    }

    fn lex_pattern(&mut self) {
        let start = self.offset;
        let Some((pattern, len)) = Code::match_longest(&self.source[start..], &self.options) else {
            return self.lex_bad_character();
        };
        let end = start + len;
        match pattern {
            Code::Symbol(kind) => self.lex_symbol(kind, end),
            Code::AspCloseTag | Code::ScriptCloseTag => self.lex_symbol(TokenKind::CloseTag, end),
            Code::Integer(_) => self.lex_integer(end),
            Code::Float => self.emit(TokenKind::Float, end),
            Code::HeredocStart => self.open_heredoc(start, end),
        }
    }

    #[inline]
    fn lex_symbol(&mut self, mut kind: TokenKind, end: usize) {
        match kind {
            TokenKind::Arrow | TokenKind::NullsafeArrow => self.modes.push(Mode::Property),
            TokenKind::CloseTag => self.modes.current = Mode::Html,
            TokenKind::Ampersand => {
                // Before 8.1, PHP has one token for both, so comments are skipped. 8.1 and 8.2
                // skip only whitespace.
                let stops_at_comment =
                    self.is_at_least(PhpVersion::V8_1) && !self.is_at_least(PhpVersion::V8_3);
                let rest = &self.source[self.skip_trivia(end, !stops_at_comment)..];
                if rest.starts_with(b"$") || rest.starts_with(b"...") {
                    kind = TokenKind::AmpersandBeforeVariable;
                }
            }
            _ => {}
        }
        self.emit(kind, end);
    }

    /// Lexes a variable or a `$` without a name.
    pub(super) fn lex_variable(&mut self) {
        match self.find_label_end(self.offset + 1) {
            Some(end) => self.emit(TokenKind::Variable, end),
            None => self.emit(TokenKind::Dollar, self.offset + 1),
        }
    }

    /// The end of the string that opens with the `'` at `quote`, if it is closed.
    #[inline(always)]
    fn single_quoted_end(&self, quote: usize) -> Option<usize> {
        if self.has_unclosed_single_quote {
            return None;
        }
        let mut offset = quote + 1;
        loop {
            let stop = find(self.source, offset, *b"'\\")?;
            if self.source[stop] == b'\'' {
                return Some(stop + 1);
            }
            offset = stop + 2;
        }
    }

    fn lex_single_quoted(&mut self, quote: usize) {
        if let Some(end) = self.single_quoted_end(quote) {
            self.emit(TokenKind::ConstantString, end);
        } else if self.is_at_least(PhpVersion::V5_3) {
            self.report(LexErrorKind::UnclosedString, self.offset..quote + 1);
            self.emit(TokenKind::StringText, self.source.len());
        } else if quote > self.offset {
            self.emit(TokenKind::Identifier, quote);
        } else {
            self.has_unclosed_single_quote = true;
            self.lex_bad_character();
        }
    }

    #[cold]
    pub(super) fn lex_bad_character(&mut self) {
        let (start, end) = (self.offset, self.offset + 1);
        if !self.is_at_least(PhpVersion::V8_0) {
            return self.emit_hidden(TokenKind::IgnoredCharacter, end);
        }
        // Each is a token, but a run of them is one error.
        let is_bad = |byte: u8| byte.is_ascii_control() && !is_whitespace(byte);
        if !self.source[..start].last().is_some_and(|&byte| is_bad(byte)) {
            let len = self.source[start..].iter().take_while(|&&byte| is_bad(byte)).count();
            self.report(LexErrorKind::BadCharacter(self.source[start]), start..start + len);
        }
        self.emit(TokenKind::Error, end);
    }
}
