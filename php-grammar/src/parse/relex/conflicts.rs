//! Finds the markers of merge conflicts, as Git and diff3 write them.

use std::ops::Range;

use memchr::memmem;
use phront_syntax::lines::line_start;
use phront_syntax::{TokenBuffer, to_text_range};

use super::span::{InvalidSpan, SpanKind};
use super::text::iter_lines;

const MARKER_LEN: usize = 7;

/// Returns the character that `line` repeats, if it is a conflict marker.
pub(super) fn get_marker(line: &[u8]) -> Option<u8> {
    let first = *line.first().filter(|first| b"<|=>".contains(first))?;
    let len = line.iter().take_while(|&&byte| byte == first).count();
    (len >= MARKER_LEN && line.get(len).is_none_or(|&byte| byte == b' ')).then_some(first)
}

/// Returns the spans that leave only the first side of each conflict. Returns none if no marker is
/// code in `tokens`, since a string or comment may contain any text.
pub(super) fn find_conflicts(source: &[u8], tokens: &TokenBuffer) -> Vec<InvalidSpan> {
    let Some(first) = memmem::find(source, &[b'<'; MARKER_LEN]) else { return Vec::new() };
    let create_span = |kind, range: Range<usize>| {
        let (explained, range) = (range.start..range.start, to_text_range(range));
        InvalidSpan { kind, range, error_range: range, explained }
    };
    let is_code = |offset: usize| tokens.start(tokens.index_from(offset as u32)) == offset as u32;
    let (mut spans, mut has_marker_in_code) = (Vec::new(), false);
    let (mut opener, mut separator) = (None, None);
    for line in iter_lines(source, line_start(source, first)) {
        match get_marker(&source[line.clone()]) {
            Some(b'<') => (opener, separator) = (Some(line), None),
            Some(b'>') if let Some((opener, separator)) = opener.take().zip(separator.take()) => {
                has_marker_in_code |=
                    [opener.start, separator, line.start].into_iter().any(is_code);
                spans.push(create_span(SpanKind::ConflictMarker, opener));
                spans.push(create_span(SpanKind::ConflictRest, separator..line.end));
            }
            Some(b'|' | b'=') => separator = separator.or(Some(line.start)),
            _ => {}
        }
    }
    if has_marker_in_code { spans } else { Vec::new() }
}
