//! The matches that generated code completed before its first error. Copying their nodes is faster
//! than parsing them again, and sound for the same reason as [reuse](crate::reuse) in a reparse.

use phront_syntax::__private::{ClosedNode, Mark, TreeBuilder};

use crate::atn::RuleId;
use crate::reuse::ReusableKinds;

/// A shorter match is parsed faster than the interpreter descends to its rule.
const MIN_TOKEN_COUNT: usize = 16;

#[derive(Default)]
pub(super) struct ParsedPrefix {
    tree: TreeBuilder,
    /// In descending order of their first tokens.
    matches: Vec<(RuleId, ClosedNode)>,
}

impl ParsedPrefix {
    /// `tree` must come from a parse without an SLL conflict.
    pub(super) fn new(tree: TreeBuilder, kinds: &ReusableKinds) -> Self {
        let matches = (tree.outermost_since(Mark::default()))
            .filter(|node| node.tokens.len() >= MIN_TOKEN_COUNT && !tree.has_field_events())
            .filter_map(|node| Some((kinds.rule_of(node.kind)?, node)));
        let matches = Vec::from_iter(matches);
        if matches.is_empty() { Self::default() } else { Self { tree, matches } }
    }

    /// Returns the match that starts at token `at`, and its rule.
    #[inline]
    pub(super) fn find_match(&self, at: usize) -> Option<&(RuleId, ClosedNode)> {
        let index = self.matches.binary_search_by(|(_, node)| at.cmp(&node.tokens.start)).ok()?;
        Some(&self.matches[index])
    }

    /// Appends the subtree of `node`, which is from [`Self::find_match`], to `target`.
    pub(super) fn copy_match(&self, node: &ClosedNode, target: &mut TreeBuilder) {
        target.copy_subtree(&self.tree, node);
    }
}
