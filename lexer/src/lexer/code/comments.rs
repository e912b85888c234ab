//! Comments, and the lookahead past them that a few tokens need.

use memchr::{memchr_iter, memchr2};

use crate::bytes::{find, is_whitespace, newline_end, whitespace_end};
use crate::{LexErrorKind, Lexer, PhpVersion, TokenKind};

/// The number of bytes that a lookahead scans after a line comment's `?>`. PHP has no limit, which
/// takes quadratic time on many such comments.
pub(crate) const MAX_LOOKAHEAD_AFTER_CLOSE_TAG: usize = 1024;

impl Lexer<'_> {
    pub(super) fn lex_line_comment(&mut self) {
        let mut end = self.line_comment_end(self.offset);
        if !self.is_at_least(PhpVersion::V8_0) {
            // PHP 5.2 includes one byte of the line end after ordinary text, so only the CR of a
            // CRLF.
            let text = &self.source[self.offset..end];
            let includes_one_byte = !self.is_at_least(PhpVersion::V5_3)
                && !matches!(text, b"#" | b"//" | [.., b'?' | b'%' | b'>']);
            end = newline_end(self.source, end).min(end + if includes_one_byte { 1 } else { 2 });
        }
        self.emit_hidden(TokenKind::Comment, end);
    }

    /// The offset of the line end, closing tag or end of source that ends the comment at `offset`.
    #[inline]
    fn line_comment_end(&self, mut offset: usize) -> usize {
        let asp_byte = if self.options.has_asp_tags() { b'%' } else { b'?' };
        while let Some(stop) = find(self.source, offset, [b'\n', b'\r', b'?', asp_byte]) {
            if is_whitespace(self.source[stop]) || self.byte_at(stop + 1) == b'>' {
                return stop;
            }
            offset = stop + 1;
        }
        self.source.len()
    }

    pub(super) fn lex_block_comment(&mut self) {
        let start = self.offset;
        let end = block_comment_end(self.source, start);
        if end.is_none()
            && (self.is_at_least(PhpVersion::V8_0) || !self.is_at_least(PhpVersion::V5_3))
        {
            self.report(LexErrorKind::UnclosedComment, start..start + 2);
        }
        let is_doc = self.byte_at(start + 2) == b'*'
            && is_whitespace(self.byte_at(start + 3))
            && (end.is_some() || self.is_at_least(PhpVersion::V5_3));
        let kind = if is_doc { TokenKind::DocComment } else { TokenKind::Comment };
        self.emit_hidden(kind, end.unwrap_or(self.source.len()));
    }

    /// The offset of the text that follows an `enum` or `yield` that ends at `offset`. This skips
    /// whitespace and, from PHP 8.3, comments.
    pub(super) fn skip_lookahead_trivia(&self, offset: usize) -> usize {
        self.skip_trivia(offset, self.is_at_least(PhpVersion::V8_3))
    }

    pub(super) fn skip_trivia(&self, mut offset: usize, skips_comments: bool) -> usize {
        let mut source = self.source;
        loop {
            offset = whitespace_end(source, offset);
            let end = match source[offset..] {
                _ if !skips_comments => None,
                [b'/', b'*', ..] => block_comment_end(source, offset),
                [b'#', b'[', ..] => None,
                [b'/', b'/', ..] | [b'#', ..] => {
                    let stop = self.line_comment_end(offset).min(source.len());
                    if self.byte_at(stop) == b'?' {
                        source = &source[..source.len().min(stop + MAX_LOOKAHEAD_AFTER_CLOSE_TAG)];
                    }
                    memchr2(b'\n', b'\r', &source[stop..]).map(|len| stop + len)
                }
                _ => None,
            };
            match end {
                // PHP's pattern for these comments stops at a zero byte.
                Some(end) if !source[offset..end].contains(&0) => offset = end,
                _ => return offset,
            }
        }
    }
}

/// The end of the comment whose `/*` is at `start`, if it is closed.
#[inline]
fn block_comment_end(source: &[u8], start: usize) -> Option<usize> {
    // Slashes are much rarer than stars in comments.
    let body = &source[start + 2..];
    let slash = memchr_iter(b'/', body).find(|&slash| body[..slash].ends_with(b"*"))?;
    Some(start + 2 + slash + 1)
}
