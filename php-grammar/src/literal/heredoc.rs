//! Heredocs and nowdocs, whose value omits the indentation and the last line end.

use phront_syntax::Token;
use phront_syntax::lines::line_breaks;

use super::escape::{Quoting, unescape};
use super::{Piece, decode_parts};
use crate::PhpVersion;
use crate::ast::{HeredocExpr, PhpNode};

impl<N: PhpNode> HeredocExpr<N> {
    /// The string, unless it interpolates.
    pub fn value(&self, version: PhpVersion) -> Option<Vec<u8>> {
        let mut pieces = self.pieces(version);
        match (pieces.next(), pieces.next()) {
            (None, _) => Some(Vec::new()),
            (Some(Piece::Text(_, value)), None) => Some(value),
            _ => None,
        }
    }

    /// Its parts in order, with the text decoded.
    pub fn pieces(&self, version: PhpVersion) -> impl Iterator<Item = Piece<N>> + use<N> {
        let (start, end) = (self.start(), self.end());
        let is_nowdoc = start.as_ref().is_some_and(|start| start.bytes().contains(&b'\''));
        let depth = end.as_ref().map_or(0, |end| measure_indentation(&end.bytes(), usize::MAX));
        let body_start = start.map(|start| start.text_range().end());
        let body_end = end.map(|end| end.text_range().start());
        decode_parts(self.parts(), move |part| {
            let (bytes, range) = (part.bytes(), part.text_range());
            let mut text = &*bytes;
            if Some(range.end()) == body_end {
                text = text.strip_suffix(b"\n").unwrap_or(text);
                text = text.strip_suffix(b"\r").unwrap_or(text);
            }
            // Escapes are decoded last, since `\n` does not start a line and `\t` is not
            // indentation.
            let text = dedent(text, depth, Some(range.start()) == body_start);
            if is_nowdoc { text } else { unescape(text.into(), Quoting::Heredoc, version).into() }
        })
    }
}

/// Removes up to `depth` spaces or tabs from the start of each line.
fn dedent(mut text: &[u8], depth: usize, starts_line: bool) -> Vec<u8> {
    let mut value = Vec::with_capacity(text.len());
    if starts_line {
        text = &text[measure_indentation(text, depth)..];
    }
    while depth > 0
        && let Some(line_break) = line_breaks(text).next()
    {
        let (line, rest) = text.split_at(line_break.end);
        value.extend_from_slice(line);
        text = &rest[measure_indentation(rest, depth)..];
    }
    value.extend_from_slice(text);
    value
}

fn measure_indentation(line: &[u8], max_len: usize) -> usize {
    line.iter().take(max_len).take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}
