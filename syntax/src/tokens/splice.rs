//! Copies and compares the token buffers of a text before and after an edit.

use super::{Lexeme, Packed, TokenBuffer, text_range};
use crate::TextSize;
use crate::input_edit::InputEdit;

impl Packed {
    #[inline(always)]
    fn shifted(self, by: u32) -> Self {
        Self { start: self.start.wrapping_add(by), ..self }
    }

    /// All fields as one integer, so that comparisons vectorise.
    #[inline(always)]
    fn bits(self) -> u64 {
        u64::from(self.start) | u64::from(self.kind.0) << 32 | u64::from(self.len) << 48
    }
}

impl Lexeme {
    #[inline(always)]
    fn shifted(self, by: u32) -> Self {
        let (start, end) = (u32::from(self.range.start()), u32::from(self.range.end()));
        Self { range: text_range(start.wrapping_add(by), end.wrapping_add(by)), ..self }
    }
}

impl TokenBuffer {
    /// A copy in which `middle` replaces the `changed` tokens, which span `bytes`.
    pub(crate) fn spliced(&self, bytes: InputEdit, changed: InputEdit, middle: &Self) -> Self {
        let shift = bytes.shift();
        let tokens = concatenate(
            [&self.tokens[..changed.start], &middle.tokens[..middle.len() - 1]],
            self.tokens[changed.old_end..].iter().map(|token| token.shifted(shift)),
        );
        let [before, after] = [bytes.start, bytes.old_end].map(|at| self.hidden_before(at as u32));
        let hidden = concatenate(
            [&self.hidden[..before], &middle.hidden],
            self.hidden[after..].iter().map(|token| token.shifted(shift)),
        );
        let long = |within: std::ops::Range<usize>| {
            self.long_ends.iter().copied().filter(move |long| within.contains(&(long.0 as usize)))
        };
        let moved = |(token, end): (u32, u32)| {
            (token.wrapping_add(changed.shift()), end.wrapping_add(shift))
        };
        let long_ends = long(0..changed.start)
            .chain(middle.long_ends.iter().map(|&(token, end)| (token + changed.start as u32, end)))
            .chain(long(changed.old_end..self.len()).map(moved))
            .collect();
        Self { tokens, long_ends, hidden, gap_kind: self.gap_kind }
    }

    /// How this buffer differs from the `old` one that its text had before `edit`, in bytes and in
    /// default-channel tokens. Outside these, text, tokens and the trivia between them are the same.
    pub(crate) fn difference(&self, old: &Self, edit: InputEdit) -> (InputEdit, InputEdit) {
        let shift = edit.shift();
        let mut bytes = edit;
        // Grows `bytes` to cover a range of the old text, or of the new.
        let mut cover = |range: crate::TextRange, is_old: bool| {
            let end = if is_old { bytes.old_end } else { bytes.new_end };
            let extra_len = usize::from(range.end()).saturating_sub(end);
            let start = bytes.start.min(range.start().into());
            bytes = InputEdit {
                start,
                old_end: bytes.old_end + extra_len,
                new_end: bytes.new_end + extra_len,
            };
        };

        let hidden = find_changed_tokens(&old.hidden, &self.hidden, edit, shift);
        let tokens = find_changed_tokens(&old.tokens, &self.tokens, edit, shift);
        for (buffer, is_old) in [(old, true), (self, false)] {
            let ends = |splice: InputEdit| {
                let all = splice.start..if is_old { splice.old_end } else { splice.new_end };
                all.clone().next().into_iter().chain(all.last())
            };
            ends(hidden).for_each(|token| cover(buffer.hidden[token].range, is_old));
            ends(tokens).for_each(|token| cover(buffer.range(token), is_old));
        }
        for &(token, end) in &self.long_ends {
            let Some(old_range) = tokens.to_old(token as usize..token as usize + 1) else {
                continue;
            };
            let is_intact = match (token as usize) < tokens.start {
                true => old.end(old_range.start) == end && end as usize <= edit.start,
                false => old.end(old_range.start).wrapping_add(shift) == end,
            };
            if !is_intact {
                cover(self.range(token as usize), false);
                cover(old.range(old_range.start), true);
            }
        }

        let intact = self.tokens.partition_point(|token| (token.start as usize) < bytes.start);
        let start = intact.min(tokens.start);
        let new_end = self.index_from(bytes.new_end as u32).max(tokens.new_end);
        (bytes, InputEdit { start, old_end: new_end - tokens.new_end + tokens.old_end, new_end })
    }
}

fn concatenate<T: Copy>(parts: [&[T]; 2], rest: impl ExactSizeIterator<Item = T>) -> Vec<T> {
    let mut all = Vec::with_capacity(parts[0].len() + parts[1].len() + rest.len());
    parts.iter().for_each(|part| all.extend_from_slice(part));
    all.extend(rest);
    all
}

/// A token of either list.
trait StoredToken: Copy {
    /// Its start, and a lower bound of its end.
    fn bounds(self) -> (usize, usize);
    /// Zero if this token, moved `by` bytes, is `new`.
    fn mismatch(self, by: u32, new: Self) -> u64;
}

impl StoredToken for Packed {
    fn bounds(self) -> (usize, usize) {
        (self.start as usize, self.start as usize + usize::from(self.len))
    }

    #[inline(always)]
    fn mismatch(self, by: u32, new: Self) -> u64 {
        // The start is in the low bits, and a valid one does not overflow into the others.
        self.bits().wrapping_add_signed(by.cast_signed().into()) ^ new.bits()
    }
}

impl StoredToken for Lexeme {
    fn bounds(self) -> (usize, usize) {
        (self.range.start().into(), self.range.end().into())
    }

    #[inline(always)]
    fn mismatch(self, by: u32, new: Self) -> u64 {
        let moved = |old: TextSize, new: TextSize| u32::from(old).wrapping_add(by) ^ u32::from(new);
        let tags = (self.kind.0 ^ new.kind.0) | (self.channel.0 ^ new.channel.0);
        let (old, new) = (self.range, new.range);
        (moved(old.start(), new.start()) | moved(old.end(), new.end()) | u32::from(tags)).into()
    }
}

/// The tokens that differ or that `edit` touches. Nearly always they are few, so the others are
/// compared in blocks, without a branch.
fn find_changed_tokens<T: StoredToken>(
    old: &[T],
    new: &[T],
    edit: InputEdit,
    shift: u32,
) -> InputEdit {
    const BLOCK_LEN: usize = 64;

    let are_equal = |old: &[T], new: &[T], by| {
        old.iter().zip(new).fold(0, |found, (old, new)| found | old.mismatch(by, *new)) == 0
    };
    let before = old.partition_point(|token| token.bounds().1 <= edit.start).min(new.len());
    let blocks = old[..before].chunks_exact(BLOCK_LEN).zip(new.chunks_exact(BLOCK_LEN));
    let mut start = BLOCK_LEN * blocks.take_while(|(old, new)| are_equal(old, new, 0)).count();
    while start < before && old[start].mismatch(0, new[start]) == 0 {
        start += 1;
    }

    let after = old.partition_point(|token| token.bounds().0 < edit.old_end).max(start);
    let (old_rest, new_rest) = (&old[after..], &new[start..]);
    let blocks = old_rest.rchunks_exact(BLOCK_LEN).zip(new_rest.rchunks_exact(BLOCK_LEN));
    let mut suffix_len =
        BLOCK_LEN * blocks.take_while(|(old, new)| are_equal(old, new, shift)).count();
    let [old_rest, new_rest] = [old_rest, new_rest].map(|rest| &rest[..rest.len() - suffix_len]);
    let pairs = old_rest.iter().rev().zip(new_rest.iter().rev());
    suffix_len += pairs.take_while(|(old, new)| old.mismatch(shift, **new) == 0).count();
    InputEdit { start, old_end: old.len() - suffix_len, new_end: new.len() - suffix_len }
}
