//! The extent of an edit, without its text.

use std::ops::Range;

/// An edit that replaces `start..old_end` of a sequence of bytes or tokens by `start..new_end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputEdit {
    /// The length of the unchanged prefix.
    pub start: usize,
    /// The old index of the unchanged suffix.
    pub old_end: usize,
    /// The new index of the unchanged suffix.
    pub new_end: usize,
}

impl InputEdit {
    /// Maps the new `range` to old indices, if the edit does not overlap it.
    #[inline]
    pub fn to_old(self, range: Range<usize>) -> Option<Range<usize>> {
        if range.end <= self.start {
            return Some(range);
        }
        let start = range.start.checked_sub(self.new_end)? + self.old_end;
        Some(start..start + range.len())
    }

    /// Maps the index `old`, which must be at least `old_end`, to its new index.
    #[inline]
    pub fn moved(self, old: usize) -> usize {
        old - self.old_end + self.new_end
    }

    /// Whether it neither removes nor inserts an item.
    pub fn is_empty(self) -> bool {
        self.start == self.old_end && self.start == self.new_end
    }

    /// Shrinks the edit at both ends while `is_equal(old_index, new_index)` holds.
    pub(crate) fn narrowed(mut self, is_equal: impl Fn(usize, usize) -> bool) -> Self {
        while self.start < self.old_end.min(self.new_end) && is_equal(self.start, self.start) {
            self.start += 1;
        }
        while self.start < self.old_end.min(self.new_end)
            && is_equal(self.old_end - 1, self.new_end - 1)
        {
            (self.old_end, self.new_end) = (self.old_end - 1, self.new_end - 1);
        }
        self
    }

    /// The wrapping difference between the new and the old indices of the unchanged suffix.
    #[inline]
    pub(crate) fn shift(self) -> u32 {
        (self.new_end as u32).wrapping_sub(self.old_end as u32)
    }
}
