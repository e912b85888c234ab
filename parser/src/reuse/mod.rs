//! Incremental parsing, for any grammar.
//!
//! A reparse is a normal run of the interpreter, including recovery, except that it skips each rule
//! call whose match is in the old tree. It therefore runs only the rules that enclose the edit, and
//! its result equals that of a full parse.
//!
//! This is sound because SLL prediction depends only on tokens, never on the stack. A match is the
//! same in any context unless its tokens or its lookahead changed, or it involved a full-context
//! prediction or a repair. [`ReuseInfo`] records the positions of those.

mod kinds;

use std::ops::Range;

use phront_syntax::__private::{Grafted, TreeBuilder};
use phront_syntax::incremental::InputEdit;
use phront_syntax::{Kind, Node, RawKind, Tree};

pub(crate) use self::kinds::ReusableKinds;
use crate::atn::RuleId;
use crate::limits::MAX_DEPTH;
use crate::predict::Prediction;

/// The maximum distance, in tokens, at which a semantic predicate may read if the parse is to be
/// [reused](crate::Parser::reparse).
pub const PREDICATE_REACH: usize = 2;

/// The data that a [reparse](crate::Parser::reparse) needs in addition to the old tree.
#[derive(Clone, Debug)]
pub struct ReuseInfo {
    /// The most tokens that one prediction read.
    max_prediction_depth: usize,
    /// The most tokens that one syntactic predicate consumed.
    pub(crate) max_speculation_length: usize,
    /// An upper bound on the depth of the rule stack.
    pub(crate) max_depth: usize,
    /// The token ranges of repairs and SLL conflicts. Sorted and disjoint after `finish`.
    non_reusable: Vec<Range<u32>>,
    /// Whether recovery ran, which removes empty nodes.
    pub(crate) has_errors: bool,
}

impl Default for ReuseInfo {
    fn default() -> Self {
        Self {
            // Generated code reads two tokens without recording a prediction.
            max_prediction_depth: 2.max(PREDICATE_REACH + 1),
            max_speculation_length: 0,
            max_depth: 0,
            non_reusable: Vec::new(),
            has_errors: false,
        }
    }
}

impl ReuseInfo {
    /// Excludes from reuse every match during which one of `tokens` was the next token.
    #[inline]
    pub(crate) fn mark_non_reusable(&mut self, tokens: Range<usize>) {
        let tokens = tokens.start as u32..tokens.end as u32;
        match self.non_reusable.last_mut() {
            Some(last) if (last.start..=last.end).contains(&tokens.start) => {
                last.end = last.end.max(tokens.end);
            }
            _ => self.non_reusable.push(tokens),
        }
    }

    #[inline]
    pub(crate) fn record_prediction(&mut self, prediction: Prediction) {
        self.max_prediction_depth = self.max_prediction_depth.max(prediction.depth as usize);
    }

    /// Merges the lookahead of `part`, and returns whether all of `part` is reusable.
    pub(crate) fn merge_if_reusable(&mut self, part: &Self) -> bool {
        self.merge_lookahead(part);
        part.non_reusable.is_empty()
    }

    fn merge_lookahead(&mut self, other: &Self) {
        self.max_prediction_depth = self.max_prediction_depth.max(other.max_prediction_depth);
        self.max_speculation_length = self.max_speculation_length.max(other.max_speculation_length);
    }

    /// The value for a parse that recorded nothing. No match of it is reused.
    pub(crate) fn unknown() -> Self {
        Self { max_depth: MAX_DEPTH, ..Self::default() }
    }

    #[inline]
    pub(crate) fn finish(mut self) -> Self {
        if self.non_reusable.len() < 2 {
            return self;
        }
        let mut ranges = std::mem::take(&mut self.non_reusable);
        ranges.sort_unstable_by_key(|tokens| tokens.start);
        for tokens in ranges {
            self.mark_non_reusable(tokens.start as usize..tokens.end as usize);
        }
        self
    }

    /// The maximum number of tokens, from the next one, that any step of the parse depended on.
    pub(crate) fn lookahead(&self) -> usize {
        self.max_prediction_depth + self.max_speculation_length
    }

    /// Whether no token in `tokens.start..=tokens.end` is marked as non-reusable.
    fn is_reusable(&self, tokens: Range<usize>) -> bool {
        let next = self.non_reusable.partition_point(|other| other.end as usize <= tokens.start);
        self.non_reusable.get(next).is_none_or(|other| other.start as usize > tokens.end)
    }
}

/// An earlier parse with the same grammar and predicates.
#[derive(Clone, Copy, Debug)]
pub struct Previous<'a, K: Kind> {
    /// Its tree.
    pub tree: &'a Tree<K>,
    /// Its [`ParserOutput::reuse_info`](crate::ParserOutput::reuse_info).
    pub reuse_info: &'a ReuseInfo,
    /// The default-channel tokens that changed, in kind or in text that a predicate reads.
    pub changed: InputEdit,
}

/// A match in the old tree.
pub(crate) struct Match {
    pub kind: RawKind,
    pub tokens: Range<usize>,
    /// The index of the node after its subtree.
    next_node: usize,
}

/// A [`Tree`] with its kind type erased.
trait OldTree {
    fn find(
        &self,
        kinds: &ReusableKinds,
        rule: RuleId,
        token: usize,
        node_hint: usize,
    ) -> Option<Match>;
    fn graft(&self, nodes: TreeBuilder, changed: InputEdit) -> Grafted;
}

impl<K: Kind> OldTree for Tree<K> {
    fn graft(&self, nodes: TreeBuilder, changed: InputEdit) -> Grafted {
        nodes.graft(self, changed)
    }

    fn find(
        &self,
        kinds: &ReusableKinds,
        rule: RuleId,
        token: usize,
        node_hint: usize,
    ) -> Option<Match> {
        let mut nodes = self.nodes_starting_at(token, node_hint).map(|index| self.node(index));
        let node = nodes.find(|node| {
            !node.token_indices().is_empty() && kinds.rule_of(node.raw_kind()) == Some(rule)
        })?;
        let (kind, tokens) = (node.kind().raw(), node.token_indices());
        // A match that ends at `EOF` may have consumed it, which the tree does not always show.
        (tokens.end + 1 < self.tokens().len()).then(|| Match {
            kind,
            tokens,
            next_node: node.subtree().end,
        })
    }
}

/// Finds the reusable matches of the old parse, for one reparse.
pub(crate) struct NodeReuser<'a> {
    kinds: &'a ReusableKinds,
    tree: &'a dyn OldTree,
    reuse_info: &'a ReuseInfo,
    changed: InputEdit,
    /// The node index at which the next search starts, since most lookups are consecutive.
    next_node: usize,
    /// The maximum stack depth at which a match was reused.
    max_call_depth: Option<usize>,
    /// Whether to reuse a match that extends past the token at which the run is to stop.
    pub may_overshoot: bool,
}

impl<'a> NodeReuser<'a> {
    pub(crate) fn new<K: Kind>(kinds: &'a ReusableKinds, old: Previous<'a, K>) -> Self {
        let Previous { tree, reuse_info, changed } = old;
        Self {
            kinds,
            tree,
            reuse_info,
            changed,
            next_node: 0,
            max_call_depth: None,
            may_overshoot: false,
        }
    }

    /// Whether the reused matches are valid in a parse with the `new` data. Recovery removes empty
    /// nodes, so if the grammar has any, both parses or neither must have errors.
    pub(crate) fn is_compatible_with(&self, new: &ReuseInfo) -> bool {
        !self.kinds.has_empty_nodes || new.has_errors == self.reuse_info.has_errors
    }

    /// Replaces the placeholders in `nodes` with the subtrees of the old tree.
    pub(crate) fn graft(&self, nodes: TreeBuilder) -> Grafted {
        self.tree.graft(nodes, self.changed)
    }

    /// Merges the depth and lookahead bounds of the reused matches into `new`.
    pub(crate) fn merge_into(&self, new: &mut ReuseInfo) {
        if let Some(depth) = self.max_call_depth {
            new.max_depth = new.max_depth.max(depth + self.reuse_info.max_depth);
            new.merge_lookahead(self.reuse_info);
        }
    }

    /// Returns the old match of `rule` at `tokens.start`, if it is reusable and ends before
    /// `tokens.end`. `depth` is the current depth of the rule stack.
    #[inline(never)]
    pub(crate) fn find(
        &mut self,
        rule: RuleId,
        tokens: Range<usize>,
        depth: usize,
    ) -> Option<Match> {
        let at = tokens.start;
        // `max_depth` grows with each reparse. At the limit nothing is reused, which recomputes it.
        if !self.kinds.is_reusable_rule(rule) || depth + self.reuse_info.max_depth >= MAX_DEPTH {
            return None;
        }
        let (behind, ahead) = (PREDICATE_REACH.min(at), self.reuse_info.lookahead());
        let map_to_old = |window: Range<usize>| match self.changed.is_empty() {
            true => Some(window),
            false if at < PREDICATE_REACH && self.changed.start == 0 => None,
            false => self.changed.to_old(window),
        };
        let old_at = map_to_old(at - behind..at + ahead)?.start + behind;
        let old_match = self.tree.find(self.kinds, rule, old_at, self.next_node)?;
        let end = at + old_match.tokens.len();
        map_to_old(at - behind..end + ahead)?;
        let ends_in_range = end < tokens.end || self.may_overshoot;
        (ends_in_range && self.reuse_info.is_reusable(old_match.tokens.clone())).then(|| {
            self.max_call_depth = self.max_call_depth.max(Some(depth));
            self.next_node = old_match.next_node;
            Match { tokens: at..end, ..old_match }
        })
    }
}
