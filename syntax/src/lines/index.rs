//! Lines and columns of byte offsets, and back.

use std::fmt;
use std::ops::Range;

use rowan::{TextRange, TextSize};

use super::line_breaks;
use crate::input_edit::InputEdit;

/// The UTF-8 byte order mark. At the start of a source, it is not part of the first line's content.
pub const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";

/// What a column counts. A byte that is not valid UTF-8 counts as one in all three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Encoding {
    /// Bytes.
    Utf8,
    /// UTF-16 code units, the default of the Language Server Protocol.
    Utf16,
    /// Characters.
    Utf32,
}

/// A line and a column, both from 0, as the Language Server Protocol has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The number of code units of some [`Encoding`] before it in the line.
    pub column: u32,
}

/// A line and a column, both from 1, as messages show them. Its `Display` is `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Location {
    /// The line.
    pub line: usize,
    /// The column. A character or a byte that is not UTF-8 is one column; a byte order mark is none.
    pub column: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}

/// Converts between the offsets and the positions of one source, in logarithmic time. A line ends
/// at `\n`, `\r\n` or a lone `\r`.
///
/// ```
/// # use phront_syntax::{Encoding, LineIndex, Position};
/// let lines = LineIndex::new("a\r\nb\r😀c".as_bytes());
/// let position = lines.position(9.into(), Encoding::Utf16);
/// assert_eq!(position, Position { line: 2, column: 2 });
/// assert_eq!(lines.offset(position, Encoding::Utf16), Some(9.into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineIndex {
    /// The range of each line, without its line break.
    lines: Vec<TextRange>,
    /// An ASCII source has one run.
    runs: Vec<Run>,
    has_byte_order_mark: bool,
}

/// The widths of an ASCII character, and of a byte that is not valid UTF-8.
const NARROW: [u8; 3] = [1; 3];

/// Neighbouring characters that have the same number of bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Run {
    /// How many units come before it, in each encoding.
    starts: [u32; 3],
    /// How many units each character has, in each encoding.
    widths: [u8; 3],
}

impl Run {
    /// Converts an offset in this run between encodings, rounding down to a character boundary.
    fn convert(self, units: u32, from: Encoding, to: Encoding) -> u32 {
        let (from, to) = (from as usize, to as usize);
        let characters = (units - self.starts[from]) / u32::from(self.widths[from]);
        self.starts[to] + characters * u32::from(self.widths[to])
    }
}

impl LineIndex {
    /// Finds the lines and the wide characters of `source`.
    pub fn new(source: &[u8]) -> Self {
        let mut runs = vec![Run { starts: [0; 3], widths: NARROW }];
        push_runs(&mut runs, source, [0; 3]);
        let has_byte_order_mark = source.starts_with(BYTE_ORDER_MARK);
        Self { lines: find_lines(source, 0), runs, has_byte_order_mark }
    }

    /// Updates the index for `source`, the result of `edit`. It reads only the lines near the edit.
    ///
    /// ```
    /// # use phront_syntax::{LineIndex, incremental::InputEdit};
    /// let mut lines = LineIndex::new(b"a\nb");
    /// lines.apply_edit(b"a\r\nb", InputEdit { start: 1, old_end: 1, new_end: 2 });
    /// assert_eq!(lines, LineIndex::new(b"a\r\nb"));
    /// ```
    ///
    /// # Panics
    /// It may panic if `source` is not the result of `edit` on the indexed source.
    pub fn apply_edit(&mut self, source: &[u8], edit: InputEdit) {
        let get_line = |offset: usize| self.line(TextSize::new(offset as u32)) as usize;
        // The adjacent lines are included, since the edit can join or split a `\r\n`.
        let first = get_line(edit.start).saturating_sub(1);
        let last = (get_line(edit.old_end) + 1).min(self.lines.len() - 1);
        let shift = |offset: TextSize| TextSize::new(u32::from(offset).wrapping_add(edit.shift()));
        let old = self.lines[first].cover(self.lines[last]);
        let new = Range::<usize>::from(TextRange::new(old.start(), shift(old.end())));

        for line in &mut self.lines[last + 1..] {
            *line = TextRange::new(shift(line.start()), shift(line.end()));
        }
        self.lines.splice(first..=last, find_lines(&source[new.clone()], old.start().into()));
        // With the byte of the next line break, the old and the new text end in a narrow run.
        let extra_len = usize::from(new.end < source.len());
        let old = TextRange::at(old.start(), old.len() + TextSize::new(extra_len as u32));
        self.replace_runs(old, &source[new.start..new.end + extra_len]);
        self.has_byte_order_mark = source.starts_with(BYTE_ORDER_MARK);
    }

    /// Replaces the runs of the `old` range, which starts a line, with those of `text`.
    fn replace_runs(&mut self, old: TextRange, text: &[u8]) {
        let [(first, starts), (last, old_ends)] = [old.start(), old.end()].map(|offset| {
            let index = self.runs.partition_point(|run| run.starts[0] < offset.into()).max(1);
            let encodings = [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32];
            (index, encodings.map(|encoding| self.count_units(offset, encoding)))
        });
        let mut later_runs = self.runs.split_off(last);
        self.runs.truncate(first);
        let new_ends = push_runs(&mut self.runs, text, starts);
        for run in &mut later_runs {
            run.starts = std::array::from_fn(|it| run.starts[it] - old_ends[it] + new_ends[it]);
        }
        self.runs.append(&mut later_runs);
    }

    /// The location of `offset`, for a message.
    pub fn location(&self, offset: TextSize) -> Location {
        let Position { line, column } = self.position(offset, Encoding::Utf32);
        let column = column.saturating_sub(u32::from(line == 0 && self.has_byte_order_mark));
        Location { line: line as usize + 1, column: column as usize + 1 }
    }

    /// The bytes of the line that holds `offset`, without its line break or a byte order mark.
    pub fn content_range_at(&self, offset: TextSize) -> TextRange {
        match self.line(offset) {
            0 if self.has_byte_order_mark => {
                TextRange::new(TextSize::new(BYTE_ORDER_MARK.len() as u32), self.lines[0].end())
            }
            line => self.lines[line as usize],
        }
    }

    /// The line that holds `offset`, from 0.
    pub fn line(&self, offset: TextSize) -> u32 {
        self.lines.partition_point(|line| line.start() <= offset) as u32 - 1
    }

    /// The bytes of `line`, with its line break.
    pub fn line_range(&self, line: u32) -> Option<TextRange> {
        let text = *self.lines.get(line as usize)?;
        let next = self.lines.get(line as usize + 1);
        Some(next.map_or(text, |next| text.cover_offset(next.start())))
    }

    /// The position of `offset`. An offset inside a `\r\n` or past the source counts as the end of
    /// its line and, except in UTF-8, one inside a character as that character's start.
    pub fn position(&self, offset: TextSize, encoding: Encoding) -> Position {
        let line = self.line(offset);
        let text = self.lines[line as usize];
        let units = |offset| self.count_units(offset, encoding);
        Position { line, column: units(offset.min(text.end())) - units(text.start()) }
    }

    /// The offset of `position`, if the source has that line. A column past the end of its line
    /// counts as that end, and one inside a UTF-16 surrogate pair as the pair's start.
    pub fn offset(&self, position: Position, encoding: Encoding) -> Option<TextSize> {
        let text = self.lines.get(position.line as usize)?;
        let units = |offset| self.count_units(offset, encoding);
        let target = units(text.start()).saturating_add(position.column).min(units(text.end()));
        Some(self.convert(target, encoding, Encoding::Utf8).into())
    }

    /// The number of code units before `offset` in the whole source. In UTF-16, that is an index
    /// into a JavaScript string.
    ///
    /// ```
    /// # use phront_syntax::{Encoding, LineIndex};
    /// let lines = LineIndex::new("é\r\n😀c".as_bytes());
    /// assert_eq!(lines.count_units(8.into(), Encoding::Utf16), 5);
    /// ```
    #[inline]
    pub fn count_units(&self, offset: TextSize, encoding: Encoding) -> u32 {
        self.convert(offset.into(), Encoding::Utf8, encoding)
    }

    fn convert(&self, units: u32, from: Encoding, to: Encoding) -> u32 {
        if from == to {
            return units;
        }
        let after = self.runs.partition_point(|run| run.starts[from as usize] <= units);
        self.runs[after - 1].convert(units, from, to)
    }
}

/// Returns the lines of `text`, which is at `offset` in its source.
fn find_lines(text: &[u8], offset: u32) -> Vec<TextRange> {
    let (mut lines, mut start) = (Vec::new(), offset);
    for line_break in line_breaks(text).chain(std::iter::once(text.len()..text.len())) {
        lines.push(TextRange::new(start.into(), (offset + line_break.start as u32).into()));
        start = offset + line_break.end as u32;
    }
    lines
}

/// Extends `runs` with the characters of `text`, which follows `starts` units. Returns its end.
fn push_runs(runs: &mut Vec<Run>, text: &[u8], mut starts: [u32; 3]) -> [u32; 3] {
    /// ASCII text is skipped in blocks of this many bytes.
    const BLOCK_LEN: usize = 64;

    let mut rest = text;
    while !rest.is_empty() {
        let ascii_block_count = rest.chunks(BLOCK_LEN).take_while(|it| it.is_ascii()).count();
        let mut add_characters = |widths: [u8; 3], count: usize| {
            if runs.last().is_some_and(|run| run.widths != widths) {
                runs.push(Run { starts, widths });
            }
            starts = std::array::from_fn(|it| starts[it] + u32::from(widths[it]) * count as u32);
        };
        let mut len = rest.len().min(ascii_block_count * BLOCK_LEN);
        if len > 0 {
            add_characters(NARROW, len);
        } else {
            // No character spans an ASCII byte.
            let after_block = rest.iter().skip(BLOCK_LEN).position(u8::is_ascii);
            len = after_block.map_or(rest.len(), |index| BLOCK_LEN + index);
            for chunk in rest[..len].utf8_chunks() {
                let to_widths = |c: char| [c.len_utf8() as u8, c.len_utf16() as u8, 1];
                let invalid = chunk.invalid().iter().map(|_| NARROW);
                for widths in chunk.valid().chars().map(to_widths).chain(invalid) {
                    add_characters(widths, 1);
                }
            }
        }
        rest = &rest[len..];
    }
    starts
}

#[test]
fn an_updated_index_equals_a_new_one() {
    let old = "€a\r\n\n\ré\r\r\nb\n😀\né\n\né".as_bytes();
    for (start, old_end) in (0..=old.len()).flat_map(|end| (0..=end).map(move |it| (it, end))) {
        for text in ["", "x", "\r", "\n", "\n😀\r", "\u{feff}"] {
            let new = [&old[..start], text.as_bytes(), &old[old_end..]].concat();
            let mut lines = LineIndex::new(old);
            lines.apply_edit(&new, InputEdit { start, old_end, new_end: start + text.len() });
            assert_eq!(lines, LineIndex::new(&new), "{text:?} at {start}..{old_end}");
        }
    }
}

#[test]
fn wide_characters_are_counted_at_every_offset_of_a_block() {
    for len in 0..140 {
        let text = ["a".repeat(len), "😀é".repeat(len % 25), "b".repeat(len), "€".into()].concat();
        let lines = LineIndex::new(text.as_bytes());
        for (offset, _) in text.char_indices() {
            let unit_count = lines.count_units(TextSize::new(offset as u32), Encoding::Utf16);
            assert_eq!(unit_count as usize, text[..offset].encode_utf16().count(), "{text}");
        }
    }
}
