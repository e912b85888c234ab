//! Finds the matches of any number of patterns in one pass over a tree.

use std::cmp::Reverse;

use phront_php::SyntaxKind;
use phront_syntax::{Node, TextRange, TextSize};
use rustc_hash::FxHashMap;

use super::Match;
use super::analysis::Analysis;
use super::compile::{Program, Shape};
use super::matcher::Matcher;

/// One alternative of one pattern.
pub(super) struct Query<'a> {
    pub pattern_index: usize,
    pub program_index: usize,
    pub program: &'a Program,
    /// The ascending offsets of a word that every match contains.
    pub anchors: Option<&'a [TextSize]>,
}

impl Query<'_> {
    /// Whether `range` contains an anchor. The starts of the ranges must not decrease between calls.
    fn has_anchor(&mut self, range: TextRange) -> bool {
        let Some(anchors) = &mut self.anchors else { return true };
        while anchors.first().is_some_and(|&offset| offset < range.start()) {
            *anchors = &anchors[1..];
        }
        anchors.first().is_some_and(|&offset| offset < range.end())
    }

    fn label<'p>(&self, found: Match<'p>) -> Match<'p> {
        Match { pattern_index: self.pattern_index, program_index: self.program_index, ..found }
    }
}

/// The matches of `queries`, which are sorted by pattern: in source order, outer before inner, and
/// then by pattern. A pattern matches a node at most once.
pub(super) fn find_matches<'p>(
    analysis: &Analysis<'p>,
    mut queries: Vec<Query<'_>>,
) -> Vec<Match<'p>> {
    let mut queries_by_kind = vec![Vec::new(); SyntaxKind::ALL.len()];
    for (index, query) in queries.iter().enumerate() {
        query.program.kinds.iter().for_each(|&kind| queries_by_kind[kind as usize].push(index));
    }
    let (mut matcher, mut matches) = (Matcher::new(analysis, &[]), Vec::<Match<'p>>::new());
    // The last node of the latest sequence, by pattern and list. Sequences do not overlap.
    let mut sequence_ends = FxHashMap::default();
    for node in analysis.parse.root().descendants() {
        for &index in &queries_by_kind[node.kind() as usize] {
            let query = &mut queries[index];
            if !query.has_anchor(node.text_range()) {
                continue;
            }
            let list = matches!(query.program.shape, Shape::Sequence { .. })
                .then(|| (query.pattern_index, node.parent()));
            let is_already_matched =
                |last: &Match<'p>| (last.pattern_index, last.node) == (query.pattern_index, node);
            if !matches.last().is_some_and(is_already_matched)
                && list
                    .and_then(|list| sequence_ends.get(&list))
                    .is_none_or(|&end| end < node.index())
                && let Some(found) = matcher.run(query.program, node)
            {
                sequence_ends.extend(list.map(|list| (list, found.last_node.index())));
                matches.push(query.label(found));
            }
        }
    }
    for query in &queries {
        matches.extend(matcher.find_in_doc_comments(query.program).map(|it| query.label(it)));
    }
    matches.sort_by_key(|found| (found.range.start(), Reverse(found.range.end())));
    matches
}
