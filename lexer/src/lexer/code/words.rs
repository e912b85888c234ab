//! Labels whose meaning depends on their neighbours: qualified names, keywords that look ahead,
//! the `b` before a string, and property names.

use super::token_table::find_keyword;
use crate::bytes::{has_text, is_whitespace, whitespace_end};
use crate::mode_stack::Mode;
use crate::patterns::Code;
use crate::{Lexer, PhpVersion, TokenKind};

impl Lexer<'_> {
    /// Lexes the token that starts with a label.
    pub(super) fn lex_word(&mut self) {
        let start = self.offset;
        let end = self.labels.end(self.source, start);
        let name_end = self.name_end(end);
        if name_end > end {
            let is_relative = self.source[start..end].eq_ignore_ascii_case(b"namespace");
            let kind = if is_relative { TokenKind::RelativeName } else { TokenKind::QualifiedName };
            self.emit(kind, name_end);
        } else if matches!(self.source[start..end], [b'b' | b'B']) {
            self.lex_binary_prefix(end);
        } else {
            let kind = find_keyword(&self.source[start..end]);
            let kind = if self.is_at_least(kind.since()) { kind } else { TokenKind::Identifier };
            let (kind, end) = self.refine_keyword(kind, end).unwrap_or((kind, end));
            if kind == TokenKind::HaltCompilerKw {
                self.modes.tokens_until_halt.get_or_insert(3);
            }
            self.emit(kind, end);
        }
    }

    pub(super) fn lex_backslash(&mut self) {
        let end = self.name_end(self.offset);
        if end > self.offset {
            self.emit(TokenKind::FullyQualifiedName, end);
        } else if self.is_at_least(TokenKind::Backslash.since()) {
            self.emit(TokenKind::Backslash, end + 1);
        } else {
            self.lex_bad_character();
        }
    }

    /// The end of the `\label` parts at `end`, in the versions that join them to a name.
    #[inline]
    fn name_end(&self, end: usize) -> usize {
        let continues = self.byte_at(end) == b'\\' && self.is_at_least(PhpVersion::V8_0);
        if continues { self.labels.name_end(self.source, end) } else { end }
    }

    /// Lexes a `b` that ends at `end`, with the string that it prefixes, if any.
    fn lex_binary_prefix(&mut self, end: usize) {
        match self.byte_at(end) {
            b'\'' => self.lex_single_quoted(end),
            b'"' => self.lex_double_quoted(end),
            _ => match Code::match_longest(&self.source[end..], &self.options) {
                Some((Code::HeredocStart, len)) => self.open_heredoc(end, end + len),
                _ => self.emit(TokenKind::Identifier, end),
            },
        }
    }

    /// The kind and end of the keyword that ends at `end`, if the following text changes them.
    fn refine_keyword(&self, kind: TokenKind, end: usize) -> Option<(TokenKind, usize)> {
        let has = |offset, text: &[u8]| has_text(self.source, offset, text);
        let with_set = |kind: TokenKind| {
            (self.is_at_least(kind.since()) && has(end, b"(set)")).then_some((kind, end + 5))
        };
        match kind {
            TokenKind::PrivateKw => with_set(TokenKind::PrivateSetKw),
            TokenKind::ProtectedKw => with_set(TokenKind::ProtectedSetKw),
            TokenKind::PublicKw => with_set(TokenKind::PublicSetKw),
            TokenKind::YieldKw if self.is_at_least(TokenKind::YieldFromKw.since()) => {
                let next = self.skip_lookahead_trivia(end);
                (has(next, b"from") && !self.labels.continues_with(self.byte_at(next + 4)))
                    .then_some((TokenKind::YieldFromKw, next + 4))
            }
            TokenKind::EnumKw => {
                let next = self.skip_lookahead_trivia(end);
                let declares = self.labels.starts_with(self.byte_at(next))
                    && !has(next, b"extends")
                    && !has(next, b"implements");
                (!declares).then_some((TokenKind::Identifier, end))
            }
            TokenKind::ReadonlyKw if self.options.version == PhpVersion::V8_1 => {
                has(whitespace_end(self.source, end), b"(").then_some((TokenKind::Identifier, end))
            }
            _ => None,
        }
    }

    /// The kind and end of the `->` or `?->` at `offset`.
    pub(in crate::lexer) fn match_arrow(&self, offset: usize) -> Option<(TokenKind, usize)> {
        match self.source[offset..] {
            [b'-', b'>', ..] => Some((TokenKind::Arrow, offset + 2)),
            [b'?', b'-', b'>', ..] if self.is_at_least(TokenKind::NullsafeArrow.since()) => {
                Some((TokenKind::NullsafeArrow, offset + 3))
            }
            _ => None,
        }
    }

    /// Lexes one token in [`Mode::Property`], or leaves it.
    pub(in crate::lexer) fn lex_property(&mut self) {
        debug_assert_eq!(self.modes.current, Mode::Property);
        let start = self.offset;
        if let Some((arrow, end)) = self.match_arrow(start) {
            return self.emit(arrow, end);
        }
        let has_comments = self.is_at_least(PhpVersion::V8_2);
        match (self.source[start], self.byte_at(start + 1)) {
            (byte, _) if is_whitespace(byte) && self.is_at_least(PhpVersion::V5_3) => {
                self.offset = whitespace_end(self.source, start);
            }
            (b'/', b'*') if has_comments => self.lex_block_comment(),
            // Here even `#[` starts a comment.
            (b'/', b'/') | (b'#', _) if has_comments => self.lex_line_comment(),
            _ => {
                self.modes.pop();
                if let Some(end) = self.find_label_end(start) {
                    self.emit(TokenKind::Identifier, end);
                }
            }
        }
    }
}
