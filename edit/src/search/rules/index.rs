//! Selects the rules that can match in a file, and the nodes at which they can, with one scan of
//! its text. The cost of a rule set therefore depends little on the number of rules.

use std::iter::once;
use std::ops::Range;

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use phront_syntax::TextSize;
use rustc_hash::FxHashMap;

use crate::edit::layout::size;
use crate::search::analysis::Analysis;
use crate::search::compile::Shape;
use crate::search::finder::{Query, find_matches};
use crate::search::{Match, Pattern};

/// Shorter words, and further words of a pattern, cost more to find than they save.
const MIN_WORD_LEN: usize = 3;
const MAX_WORDS_PER_PROGRAM: usize = 3;

#[derive(Clone, Debug, Default)]
pub(super) struct WordIndex {
    /// Finds `words`, ignoring case. Without it, every rule is tried everywhere.
    automaton: Option<AhoCorasick>,
    words: Vec<Vec<u8>>,
    entries: Vec<Entry>,
    /// Whether a pattern can match in a doc comment.
    searches_comments: bool,
}

/// One alternative of one pattern.
#[derive(Clone, Debug)]
struct Entry {
    pattern_index: usize,
    program_index: usize,
    word_indices: Vec<usize>,
}

impl WordIndex {
    pub(super) fn new<'a>(patterns: impl Iterator<Item = &'a Pattern>) -> Self {
        let (mut index, mut word_indices) = (Self::default(), FxHashMap::default());
        for (pattern_index, pattern) in patterns.enumerate() {
            for (program_index, program) in pattern.programs.iter().enumerate() {
                index.searches_comments |= matches!(program.shape, Shape::Class(_));
                let words = program.words.iter().filter(|word| word.len() >= MIN_WORD_LEN);
                let word_indices = words.take(MAX_WORDS_PER_PROGRAM).map(|word| {
                    *word_indices.entry(word).or_insert_with(|| {
                        index.words.push(word.clone());
                        index.words.len() - 1
                    })
                });
                let word_indices = word_indices.collect();
                index.entries.push(Entry { pattern_index, program_index, word_indices });
            }
        }
        let mut builder = AhoCorasick::builder();
        builder.ascii_case_insensitive(true).kind(Some(AhoCorasickKind::DFA));
        index.automaton =
            (!index.words.is_empty()).then(|| builder.build(&index.words).ok()).flatten();
        if index.automaton.is_none() {
            index.entries.iter_mut().for_each(|entry| entry.word_indices.clear());
        }
        index
    }

    /// Each occurrence of a word, as its index and its offset, in the order of their ends.
    fn find_words<'a>(&'a self, source: &'a [u8]) -> impl Iterator<Item = (usize, usize)> {
        let occurrences =
            self.automaton.iter().flat_map(move |it| it.find_overlapping_iter(source));
        occurrences.map(|found| (found.pattern().as_usize(), found.start()))
    }

    pub(super) fn may_match(&self, source: &[u8]) -> bool {
        let has_complete_entry = |is_found: &[bool]| {
            self.entries.iter().any(|entry| entry.word_indices.iter().all(|&word| is_found[word]))
        };
        let mut is_found = vec![false; self.words.len()];
        has_complete_entry(&is_found)
            || self.find_words(source).any(|(word, _)| {
                !std::mem::replace(&mut is_found[word], true) && has_complete_entry(&is_found)
            })
    }

    /// The matches of the patterns that `get_pattern` returns for their indices.
    pub(super) fn find_matches<'a, 'p>(
        &self,
        analysis: &Analysis<'p>,
        get_pattern: impl Fn(usize) -> Option<&'a Pattern>,
    ) -> Vec<Match<'p>> {
        let mut offsets = vec![Vec::<TextSize>::new(); self.words.len()];
        let (source, mut start) = (analysis.parse.source(), 0);
        let comments = analysis.parse.tree().tokens().stored_hidden().iter();
        let comments = comments.filter(|_| !self.searches_comments).map(|it| Range::from(it.range));
        for skipped in comments.chain(once(source.len()..source.len())) {
            for (word, offset) in self.find_words(&source[start..skipped.start]) {
                offsets[word].push(size(start + offset));
            }
            start = skipped.end;
        }
        let entries = self
            .entries
            .iter()
            .filter(|it| it.word_indices.iter().all(|&word| !offsets[word].is_empty()));
        let queries =
            entries.filter_map(|&Entry { pattern_index, program_index, ref word_indices }| {
                let program = &get_pattern(pattern_index)?.programs[program_index];
                // Through an alias, a match lacks the word. The words of a sequence can be in later nodes.
                let is_in_node = |&&word: &&usize| {
                    !matches!(program.shape, Shape::Sequence { .. })
                        && !analysis.is_aliased(&self.words[word])
                };
                let anchors =
                    word_indices.iter().filter(is_in_node).map(|&word| &offsets[word][..]);
                Some(Query {
                    pattern_index,
                    program_index,
                    program,
                    anchors: anchors.min_by_key(|it| it.len()),
                })
            });
        find_matches(analysis, queries.collect())
    }
}
