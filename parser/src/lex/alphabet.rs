//! Partitions characters into classes that no rule distinguishes, so that a DFA row is short.

use rustc_hash::{FxHashMap, FxHashSet};

use super::tables::{State, Tables};

pub(crate) struct Alphabet {
    /// Where each run of code points of one class starts.
    starts: Vec<u32>,
    /// The class of each run.
    classes: Vec<u32>,
    /// The highest code point of each class.
    samples: Vec<u32>,
}

impl Alphabet {
    pub fn new(tables: &Tables) -> Self {
        let end = u32::from(char::MAX) + 1;
        let edges = tables.ranges.iter().flat_map(|&(first, last)| [first, last + 1]);
        let mut starts: Vec<u32> = edges.chain([0, 0x80]).filter(|&edge| edge < end).collect();
        starts.sort_unstable();
        starts.dedup();

        // Each set splits the classes that it touches into what it holds and what it does not.
        let mut classes = vec![0; starts.len()];
        let mut next = 1..;
        let mut seen = FxHashSet::default();
        let mut renamed = FxHashMap::default();
        for &state in tables.states.iter() {
            let State::Match(from, to, _) = state else { continue };
            if !seen.insert((from, to)) {
                continue;
            }
            renamed.clear();
            for &(first, last) in tables.set(from, to) {
                let runs =
                    starts.partition_point(|&s| s < first)..starts.partition_point(|&s| s <= last);
                for class in &mut classes[runs] {
                    *class = *renamed.entry(*class).or_insert_with(|| next.next().unwrap_or(0));
                }
            }
        }

        renamed.clear();
        let mut samples = Vec::new();
        for (run, class) in classes.iter_mut().enumerate() {
            let count = renamed.len() as u32;
            *class = *renamed.entry(*class).or_insert(count);
            samples.resize(renamed.len(), 0);
            samples[*class as usize] = starts.get(run + 1).unwrap_or(&end) - 1;
        }
        Self { starts, classes, samples }
    }

    pub fn class(&self, point: u32) -> usize {
        self.classes[self.starts.partition_point(|&start| start <= point) - 1] as usize
    }

    /// One code point for each class. It is ASCII only if the whole class is.
    pub fn samples(&self) -> &[u32] {
        &self.samples
    }
}

/// The first character of `bytes` and its length. A byte that is not valid UTF-8 is Latin-1.
#[inline]
pub(super) fn decode(bytes: &[u8]) -> (u32, usize) {
    let lead = bytes[0];
    let length = lead.leading_ones() as usize;
    let text = bytes.get(..length).and_then(|bytes| str::from_utf8(bytes).ok());
    text.and_then(|text| text.chars().next()).map_or((lead.into(), 1), |c| (c.into(), length))
}
