//! SIMD searches for bytes and for the end of a run, 16 bytes at a time.
//!
//! Most runs in code are shorter than that, so a search needs no unpredictable loop branch and,
//! unlike `memchr`, no function call.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use crate::PhpVersion;

const WIDTH: usize = 16;
const DIGITS: ByteRange = (b'0', b'9');

/// The sixteen bytes at `offset`, with zeros past the end of the source.
#[inline(always)]
fn load_window(source: &[u8], offset: usize) -> [u8; WIDTH] {
    match source.get(offset..offset + WIDTH).and_then(<[u8]>::first_chunk) {
        Some(bytes) => *bytes,
        None => load_padded(source, offset),
    }
}

/// The fewer than `N` bytes from `offset` to the end of the source, followed by zeros.
#[cold]
#[inline(never)]
pub(crate) fn load_padded<const N: usize>(source: &[u8], offset: usize) -> [u8; N] {
    let rest = source.get(offset..).unwrap_or_default();
    let mut bytes = [0; N];
    bytes[..rest.len()].copy_from_slice(rest);
    bytes
}

/// The byte at `offset`, or zero past the end, which is also what PHP's scanner sees there.
#[inline(always)]
pub(crate) fn byte_at(source: &[u8], offset: usize) -> u8 {
    source.get(offset).copied().unwrap_or(0)
}

/// The bit mask of the 16 bytes at `offset` that are in one of `ranges`.
#[inline(always)]
fn match_ranges<const N: usize>(source: &[u8], offset: usize, ranges: [ByteRange; N]) -> u64 {
    let bytes = load_window(source, offset);
    dispatch!(Level::baseline(), simd => match_lanes(u8x16::load_array(simd, bytes), ranges).to_bitmask())
}

/// The end of the run of bytes that lie in `ranges`, which must not contain zero.
#[inline(always)]
fn run_end<const N: usize>(source: &[u8], mut offset: usize, ranges: [ByteRange; N]) -> usize {
    loop {
        let len = match_ranges(source, offset, ranges).trailing_ones() as usize;
        offset += len;
        if len < WIDTH {
            return offset;
        }
    }
}

/// The lanes of `bytes` that lie in one of `ranges`.
#[inline(always)]
pub(crate) fn match_lanes<S: Simd, V: SimdInt<S, Element = u8>, const N: usize>(
    bytes: V,
    ranges: [ByteRange; N],
) -> V::Mask {
    let mut found = V::Mask::splat(bytes.token(), false);
    for (first, last) in ranges {
        found |= if first == last {
            bytes.simd_eq(first)
        } else {
            (bytes - first).simd_le(last - first)
        };
    }
    found
}

/// An inclusive range of byte values.
pub(crate) type ByteRange = (u8, u8);

/// Each of `bytes` as a range.
#[inline(always)]
pub(crate) fn to_ranges<const N: usize>(bytes: [u8; N]) -> [ByteRange; N] {
    bytes.map(|byte| (byte, byte))
}

/// The first offset from `offset` on that has one of `needles`, which must not contain zero.
#[inline(always)]
pub(crate) fn find<const N: usize>(
    source: &[u8],
    mut offset: usize,
    needles: [u8; N],
) -> Option<usize> {
    while offset < source.len() {
        let found = match_ranges(source, offset, to_ranges(needles));
        if found != 0 {
            return Some(offset + found.trailing_zeros() as usize);
        }
        offset += WIDTH;
    }
    None
}

/// Whether `byte` is a space, a tab or part of a line end.
pub(crate) const fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\n' | b'\r')
}

/// The end of the spaces, tabs and line ends at `offset`.
#[inline(always)]
pub(crate) fn whitespace_end(source: &[u8], offset: usize) -> usize {
    run_end(source, offset, to_ranges(*b" \t\n\r"))
}

/// The end of the spaces and tabs at `offset`.
#[inline]
pub(crate) fn blanks_end(source: &[u8], offset: usize) -> usize {
    run_end(source, offset, to_ranges(*b" \t"))
}

/// The end of the decimal digits at `offset`.
#[inline]
pub(crate) fn digits_end(source: &[u8], offset: usize) -> usize {
    run_end(source, offset, [DIGITS])
}

/// The end of the line break at `offset`, or `offset` if there is none.
#[inline]
pub(crate) fn newline_end(source: &[u8], offset: usize) -> usize {
    offset + source.get(offset..).map_or(0, phront_syntax::lines::line_break_len)
}

/// Whether `text` is at `offset`, ignoring ASCII case.
#[inline]
pub(crate) fn has_text(source: &[u8], offset: usize, text: &[u8]) -> bool {
    source.get(offset..offset + text.len()).is_some_and(|found| found.eq_ignore_ascii_case(text))
}

/// The bytes that labels are made of in one version. A label is PHP's term for an identifier.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Labels {
    /// Every byte from this one up counts as a letter. Before PHP 7.1 that includes DEL.
    lowest_high_byte: u8,
}

impl Labels {
    pub(crate) fn new(version: PhpVersion) -> Self {
        let lowest_high_byte = if version < PhpVersion::V7_1 { 0x7f } else { 0x80 };
        Self { lowest_high_byte }
    }

    #[inline(always)]
    pub(crate) fn starts_with(self, byte: u8) -> bool {
        byte.is_ascii_alphabetic() || byte == b'_' || byte >= self.lowest_high_byte
    }

    #[inline]
    pub(crate) fn continues_with(self, byte: u8) -> bool {
        self.starts_with(byte) || byte.is_ascii_digit()
    }

    /// The end of the letters, digits and underscores at `offset`.
    #[inline(always)]
    pub(crate) fn end(self, source: &[u8], offset: usize) -> usize {
        let [lower, upper, underscore, high] = self.letters();
        run_end(source, offset, [lower, upper, underscore, high, DIGITS])
    }

    /// The end of the `\label` parts at `offset`, which is the end of a label or a backslash.
    #[inline]
    pub(crate) fn name_end(self, source: &[u8], mut offset: usize) -> usize {
        // The last byte of a window is only used to test whether a letter follows a backslash.
        const STEP: usize = WIDTH - 1;
        loop {
            let letters = match_ranges(source, offset, self.letters());
            let separators = match_ranges(source, offset, to_ranges(*b"\\")) & letters >> 1;
            let len =
                (letters | separators | match_ranges(source, offset, [DIGITS])).trailing_ones();
            if (len as usize) < STEP {
                return offset + len as usize;
            }
            offset += STEP;
        }
    }

    #[inline(always)]
    fn letters(self) -> [ByteRange; 4] {
        [(b'a', b'z'), (b'A', b'Z'), (b'_', b'_'), (self.lowest_high_byte, u8::MAX)]
    }
}
