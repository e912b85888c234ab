//! The nodes of a file by kind, so that a rule with few kinds need not traverse the tree.

use std::ops::Range;

use phront_php::SyntaxKind;
use phront_syntax::Tree;

/// Ends a list.
const NO_NODE: u32 = u32::MAX;

/// One linked list of node indices for each kind.
pub(super) struct KindIndex {
    /// Indexed by kind.
    first_nodes: Vec<u32>,
    /// For each node, the next one of its kind.
    next_nodes: Vec<u32>,
}

impl KindIndex {
    /// Indexes the nodes in `node_ranges`, which must be in ascending order.
    pub fn new(tree: &Tree<SyntaxKind>, node_ranges: &[Range<usize>]) -> Self {
        let mut first_nodes = vec![NO_NODE; SyntaxKind::ALL.len()];
        let mut next_nodes = vec![0; tree.node_count()];
        for range in node_ranges.iter().rev() {
            for (index, next) in range.clone().zip(&mut next_nodes[range.clone()]).rev() {
                let first = &mut first_nodes[usize::from(tree.node(index).raw_kind().0)];
                *next = std::mem::replace(first, index as u32);
            }
        }
        Self { first_nodes, next_nodes }
    }

    pub fn find_first(&self, kind: SyntaxKind) -> Option<usize> {
        to_index(self.first_nodes[kind as usize])
    }

    #[inline]
    pub fn find_next(&self, index: usize) -> Option<usize> {
        to_index(self.next_nodes[index])
    }
}

#[inline]
fn to_index(link: u32) -> Option<usize> {
    (link != NO_NODE).then_some(link as usize)
}
