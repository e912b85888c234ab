//! Splits 64 bytes of code into token candidates, with bit masks instead of branches.
//!
//! A *candidate* is one of:
//!
//! - a run of label bytes, with the `$` before it if it starts with a letter;
//! - a string in single quotes;
//! - any other byte, with its repeats if it is one of `:&|?+`, and any `=` and `>` that follow.
//!
//! Most candidates are tokens. The [`Rule`](super::token_table::Rule) of one that may not be, such
//! as the start of a comment, selects the slow path.

use fearless_simd::prelude::*;
use fearless_simd::{mask8x64, u8x64};

use super::token_table::KEY_PADDING;
use crate::bytes::{match_lanes, to_ranges};

/// The number of bytes in a block.
pub(super) const LEN: usize = 64;

/// The candidates of up to [`LEN`] bytes. In each mask, bit `n` represents byte `n`.
pub(super) struct Block {
    /// The first byte of each candidate that is not yet emitted. The last one may be truncated.
    pub(super) first_bytes: u64,
    /// The last byte of each such candidate.
    pub(super) last_bytes: u64,
    quotes: u64,
}

/// A block's bytes in lower case, padded so that eight bytes can be loaded at any index.
pub(super) type Lowercase = [u8; LEN + 8];

impl Block {
    /// Splits `bytes`, which must start between two tokens, and copies them to `lowercase`.
    #[inline(always)]
    pub(super) fn split<S: Simd>(simd: S, bytes: &[u8; LEN], lowercase: &mut Lowercase) -> Self {
        let bytes = u8x64::load_array_ref(simd, bytes);
        let alphabetic = match_lanes(bytes | 0x20, [(b'a', b'z')]);
        alphabetic.select(bytes | 0x20, bytes).store_slice(&mut lowercase[..LEN]);
        let letters =
            (alphabetic | match_lanes(bytes, [(b'_', b'_'), (0x80, KEY_PADDING - 1)])).to_bitmask();
        let digits = match_lanes(bytes, [(b'0', b'9')]).to_bitmask();
        let spaces = match_set(bytes, const { &create_nibble_table(b" \t\n\r") }).to_bitmask();
        let operator_tails = match_lanes(bytes, to_ranges(*b"=>")).to_bitmask();
        let dollars = bytes.simd_eq(b'$').to_bitmask();
        let quotes = bytes.simd_eq(b'\'').to_bitmask();
        let backslashes = bytes.simd_eq(b'\\').to_bitmask();

        let after = |mask: u64| mask << 1;
        let repeatable = match_set(bytes, const { &create_nibble_table(b":&|?+") });
        let doubled = after((repeatable & bytes.simd_eq(bytes.slide::<1>(0))).to_bitmask());
        let labels = letters | digits;
        let punctuation = !(spaces | labels | dollars | quotes);
        let continuations = (labels & after(labels))
            | (letters & after(dollars))
            | (operator_tails & after(punctuation))
            | doubled
            | after(compute_prefix_xor(quotes));
        // The parity of the quotes is unreliable after one that may be escaped, so the block ends
        // there.
        let escaped = quotes & after(backslashes);
        let reliable = escaped ^ escaped.wrapping_sub(1);
        Self {
            first_bytes: !spaces & !continuations & reliable,
            last_bytes: (!spaces | continuations) & !(continuations >> 1),
            quotes,
        }
    }

    /// Removes the candidates that a token at `first..end` covers. Returns false if no candidate
    /// remains, or the token invalidates their boundaries.
    #[inline(always)]
    pub(super) fn skip(&mut self, first: usize, end: usize) -> bool {
        if end >= LEN {
            return false;
        }
        let rest = u64::MAX << end;
        let ends_at_boundary = self.last_bytes & (1 << end >> 1) != 0;
        self.first_bytes &= rest;
        self.last_bytes &= rest;
        ends_at_boundary && (self.quotes & !rest) >> first == 0 && self.first_bytes != 0
    }
}

/// Builds the table for [`match_set`]: each byte of `set` at the index of its low four bits, which
/// must be unique, in each 16 bytes of the table.
const fn create_nibble_table(set: &[u8]) -> [u8; LEN] {
    let (mut table, mut index) = ([0; LEN], 0);
    while index < LEN {
        // No byte with these low bits equals this.
        table[index] = !(index as u8);
        let mut remaining = set;
        while let [byte, rest @ ..] = remaining {
            if *byte as usize % 16 == index % 16 {
                assert!(table[index] == !(index as u8), "two bytes of `set` have equal low bits");
                table[index] = *byte;
            }
            remaining = rest;
        }
        index += 1;
    }
    table
}

/// The lanes of `bytes` that are in the set of `table`, by one shuffle and one comparison.
#[inline(always)]
fn match_set<S: Simd>(bytes: u8x64<S>, table: &[u8; LEN]) -> mask8x64<S> {
    u8x64::load_array_ref(bytes.simd, table).swizzle_dyn_within_blocks(bytes & 0x0f).simd_eq(bytes)
}

/// Sets each bit that has an odd number of the bits of `mask` at or below it.
#[inline(always)]
fn compute_prefix_xor(mask: u64) -> u64 {
    [1, 2, 4, 8, 16, 32].into_iter().fold(mask, |mask, shift| mask ^ (mask << shift))
}
