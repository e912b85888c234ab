//! Splits a doc comment into lines of free text, tag names, and the tokens of each tag's header.

mod disambiguate;
mod header;
mod html;
mod token;

use std::ops::Range;

use phront_syntax::{Kind, TokenBuffer, lines};

pub(super) use self::token::{is_callable_name, is_constant_name, scan_name};
use super::{DocKind as K, tag_name};

/// Tokenizes `comment`. A tag that starts at one of the sorted `malformed_offsets` is lexed as text.
pub(super) fn lex(comment: &[u8], malformed_offsets: &[usize]) -> TokenBuffer {
    let body = find_body(comment);
    let tokens = TokenBuffer::with_capacity(K::Margin.raw(), 8 + comment.len() / 8, 0);
    let mut lexer = Lexer { text: &comment[..body.end], tokens };
    lexer.push(K::Open, 0..body.start);
    let first_offset =
        if body.start == 0 { scan_margin(lexer.text) } else { lexer.skip_blanks(body.start) };
    lexer.lex_lines(first_offset, malformed_offsets);
    lexer.push(K::Close, body.end..comment.len());
    lexer.tokens.finish(comment.len());
    lexer.tokens
}

/// Returns the range between the delimiters. Adjacent `*` characters belong to the delimiter,
/// unless they end a word, as in `A::*`.
fn find_body(comment: &[u8]) -> Range<usize> {
    let is_star = |byte: &&u8| **byte == b'*';
    let mut text = comment;
    if let Some(open) = comment.strip_suffix(b"*/") {
        let without_stars = &open[..open.len() - open.iter().rev().take_while(is_star).count()];
        text = if without_stars.last().is_some_and(u8::is_ascii_whitespace) {
            without_stars
        } else {
            open
        };
    }
    let star_count =
        text.strip_prefix(b"/").map_or(0, |rest| rest.iter().take_while(is_star).count());
    (if star_count > 0 { 1 + star_count } else { 0 })..text.len()
}

/// Returns the length of the indentation of `line`, including one `*`.
fn scan_margin(line: &[u8]) -> usize {
    let indent = skip_leading_star(line);
    indent + scan_blanks(&line[indent..])
}

/// Returns the offset after the leading `*` of `line` or, if there is none, after its indentation.
pub(super) fn skip_leading_star(line: &[u8]) -> usize {
    let indent_len = scan_blanks(line);
    indent_len + usize::from(line.get(indent_len) == Some(&b'*'))
}

fn scan_blanks(text: &[u8]) -> usize {
    text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

struct Lexer<'a> {
    /// The comment, up to its closing delimiter.
    text: &'a [u8],
    tokens: TokenBuffer,
}

impl Lexer<'_> {
    /// Lexes all lines. `offset` is the end of the first line's margin.
    fn lex_lines(&mut self, mut offset: usize, malformed_offsets: &[usize]) {
        let (mut line_kind, mut has_text) = (K::SummaryLine, false);
        loop {
            if let Some(len) = tag_name::scan_name(&self.text[offset..]) {
                let kind = match malformed_offsets.binary_search(&offset) {
                    Ok(_) => K::AtMalformed,
                    Err(_) => tag_name::classify_name(&self.text[offset..offset + len]),
                };
                self.push(kind, offset..offset + len);
                let header_end = self.lex_header(kind, offset + len);
                (offset, line_kind) = (self.skip_blanks(header_end), K::TextLine);
            }
            let end = self.find_line_end(offset);
            let line = self.text[offset..end].trim_ascii_end();
            self.push(line_kind, offset..offset + line.len());
            if line.last().map_or(has_text, |&last| last == b'.') {
                line_kind = K::TextLine;
            }
            has_text |= !line.is_empty();
            let Some(next) = self.find_next_line(end) else { return };
            offset = next;
        }
    }

    fn push(&mut self, kind: K, range: Range<usize>) {
        if !range.is_empty() {
            self.tokens.push(kind.raw(), range);
        }
    }

    fn skip_blanks(&self, offset: usize) -> usize {
        offset + scan_blanks(&self.text[offset..])
    }

    fn find_line_end(&self, offset: usize) -> usize {
        lines::line_end(self.text, offset)
    }

    /// If a line break starts at `offset`, returns the end of the next line's margin.
    fn find_next_line(&self, offset: usize) -> Option<usize> {
        let start = match lines::line_break_len(&self.text[offset..]) {
            0 => return None,
            len => offset + len,
        };
        Some(start + scan_margin(&self.text[start..]))
    }
}
