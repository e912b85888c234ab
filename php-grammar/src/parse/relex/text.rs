//! Estimates where an unterminated token ends, from the lines of text after it.

use std::ops::Range;

use phront_syntax::lines::{line_break_len, line_end, line_start};

/// Returns the range of each line from `start`, without its line break. The first may be partial.
pub(super) fn iter_lines(
    source: &[u8],
    start: usize,
) -> impl Iterator<Item = Range<usize>> + Clone {
    std::iter::successors(Some(start..line_end(source, start)), |line| {
        let start = line.end + line_break_len(&source[line.end..]);
        (start < source.len()).then(|| start..line_end(source, start))
    })
}

/// Returns the end of the lines after `start` that precede the next statement, which has the
/// indentation of the line of `start`, or the end of the enclosing block.
pub(super) fn find_block_end(source: &[u8], start: usize) -> usize {
    let measure_indent = |line_start| measure_indent(source, line_start);
    let indent = measure_indent(line_start(source, start));
    let lines = iter_lines(source, start).skip(1);
    let lines = lines.filter(|line| measure_indent(line.start) < line.len()).take_while(|line| {
        let line_indent = measure_indent(line.start);
        line_indent > indent || line_indent == 0 && indent > 0 && source[line.start] != b'}'
    });
    lines.last().map_or(line_end(source, start), |line| line.end)
}

/// Returns the end of the lines after `start` that precede the first that ends like code. If
/// that is a mistyped closing label, it is included.
pub(super) fn find_prose_end(source: &[u8], start: usize) -> usize {
    let mut end = line_end(source, start);
    for line in iter_lines(source, start).skip(1) {
        let word = find_first_word(source, line.clone());
        let is_label = !source[word.clone()].iter().any(u8::is_ascii_lowercase);
        match source[word.end..line.end].trim_ascii_end() {
            b";" | b"," | b");" if is_label && !word.is_empty() => return line.end,
            [.., b';' | b'{' | b'}'] => break,
            _ => end = line.end,
        }
    }
    end
}

/// Whether the quote that ends at `end` has the neighbours of a closing quote, not of an opening one.
pub(super) fn looks_closed(source: &[u8], end: usize) -> bool {
    matches!(source[end.saturating_sub(2)..], [before, _, after, ..]
        if !b" \t([,=>.".contains(&before) && b" \r\n)],;.".contains(&after))
}

/// Returns the end of the first word of a later line that equals the label of the `<<<` at `start`.
pub(super) fn find_closing_label(source: &[u8], start: usize) -> Option<usize> {
    let (_, rest) = source[start..line_end(source, start)].split_at_checked(3)?;
    let label = rest.split(|&byte| !is_word_byte(byte)).find(|word| !word.is_empty())?;
    let mut words = iter_lines(source, start).skip(1).map(|line| find_first_word(source, line));
    words.find(|word| source[word.clone()] == *label).map(|word| word.end)
}

pub(super) fn measure_indent(source: &[u8], line_start: usize) -> usize {
    source[line_start..].iter().take_while(|&&byte| matches!(byte, b' ' | b'\t')).count()
}

fn is_word_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || !byte.is_ascii()
}

/// Returns the range of the word directly after the indentation of `line`. It may be empty.
fn find_first_word(source: &[u8], line: Range<usize>) -> Range<usize> {
    let text = source[line.clone()].trim_ascii_start();
    let start = line.end - text.len();
    start..start + text.iter().take_while(|&&byte| is_word_byte(byte)).count()
}
