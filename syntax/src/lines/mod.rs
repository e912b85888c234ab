//! Line boundaries. A line break is `\n`, `\r\n` or a lone `\r`.
//!
//! The functions scan from an offset. For many lookups in one source, build a [`LineIndex`].
//!
//! ```
//! use phront_syntax::lines;
//!
//! let text = b"a\r\nbc\rd";
//! assert_eq!(lines::line_breaks(text).collect::<Vec<_>>(), [1..3, 5..6]);
//! assert_eq!((lines::line_start(text, 4), lines::line_end(text, 4)), (3, 5));
//! ```

mod index;

use std::ops::Range;

use memchr::{memchr2, memrchr2};

pub use self::index::{BYTE_ORDER_MARK, Encoding, LineIndex, Location, Position};

/// The characters of line breaks, as a pattern for the methods of `str`.
pub const LINE_BREAK_CHARS: [char; 2] = ['\n', '\r'];

/// Whether `byte` is `\n` or `\r`.
#[inline]
pub const fn is_line_break(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Whether `text` contains a line break.
#[inline]
pub fn has_line_break(text: &[u8]) -> bool {
    memchr2(b'\n', b'\r', text).is_some()
}

/// The length of the line break that `text` starts with, or 0 if it starts with none.
#[inline]
pub const fn line_break_len(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\n' | b'\r', ..] => 1,
        _ => 0,
    }
}

/// The offset after the last line break before `offset`, or 0.
///
/// # Panics
/// If `offset` is past the end of `text`.
#[inline]
pub fn line_start(text: &[u8], offset: usize) -> usize {
    memrchr2(b'\n', b'\r', &text[..offset]).map_or(0, |index| index + 1)
}

/// The offset of the first line break at or after `offset`, or the length of `text`.
///
/// # Panics
/// If `offset` is past the end of `text`.
#[inline]
pub fn line_end(text: &[u8], offset: usize) -> usize {
    memchr2(b'\n', b'\r', &text[offset..]).map_or(text.len(), |len| offset + len)
}

/// The range of each line break in `text`.
#[inline]
pub fn line_breaks(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut previous_end = 0;
    memchr::memchr2_iter(b'\n', b'\r', text).filter_map(move |start| {
        if start < previous_end {
            return None;
        }
        previous_end = start + line_break_len(&text[start..]);
        Some(start..previous_end)
    })
}
