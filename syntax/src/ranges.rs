//! Sets of text ranges.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::{TextRange, TextSize};

/// Converts a range of byte offsets in a source, which always fit in 32 bits.
///
/// ```
/// assert_eq!(phront_syntax::to_text_range(2..5).len(), 3.into());
/// ```
#[inline]
pub fn to_text_range(bytes: Range<usize>) -> TextRange {
    TextRange::new((bytes.start as u32).into(), (bytes.end as u32).into())
}

/// Sorts `ranges` and merges those that are adjacent or overlap.
///
/// ```
/// use phront_syntax::{merge_ranges, to_text_range};
///
/// let ranges = [5..6, 2..3, 0..2].map(to_text_range).to_vec();
/// assert_eq!(merge_ranges(ranges), [0..3, 5..6].map(to_text_range));
/// ```
pub fn merge_ranges(mut ranges: Vec<TextRange>) -> Vec<TextRange> {
    ranges.sort_by_cached_key(|range| range.start());
    ranges.dedup_by(|next, previous| {
        let is_contiguous = next.start() <= previous.end();
        if is_contiguous {
            *previous = previous.cover(*next);
        }
        is_contiguous
    });
    ranges
}

/// A union of ranges, with insertion and lookup in amortized logarithmic time.
#[derive(Default)]
pub(crate) struct RangeSet {
    /// Disjoint ranges, keyed by start offset.
    ranges: BTreeMap<TextSize, TextRange>,
}

impl RangeSet {
    /// Returns the last range in the set that overlaps `range` or is adjacent to it.
    pub(crate) fn find_contiguous(&self, range: TextRange) -> Option<TextRange> {
        let (_, &last) = self.ranges.range(..=range.end()).next_back()?;
        (last.end() >= range.start()).then_some(last)
    }

    pub(crate) fn insert(&mut self, mut range: TextRange) {
        while let Some(contiguous) = self.find_contiguous(range) {
            self.ranges.remove(&contiguous.start());
            range = range.cover(contiguous);
        }
        self.ranges.insert(range.start(), range);
    }
}
