//! Maps a node of either tree to the flat tree of a given parse.

use std::cmp::Reverse;
use std::hash::{BuildHasher, RandomState};

use phront_php::FlatNode;
use phront_php::ast::PhpNode;
use phront_semantic::Parse;
use phront_syntax::{Node, TextRange};

use super::NodeEditError;

/// Returns the flat node that corresponds to `node`, or an error if `node` is not from `parse`.
pub(super) fn find_flat_node<'p>(
    parse: &'p Parse,
    node: &impl PhpNode,
) -> Result<FlatNode<'p>, NodeEditError> {
    let (tree, kind, range) = (parse.tree(), node.kind(), node.text_range());
    // Preorder sorts the nodes by this key.
    let sort_key = |range: TextRange| (range.start(), Reverse(range.end()));
    let (mut low, mut high) = (0, tree.node_count());
    while low < high {
        let middle = low.midpoint(high);
        if sort_key(tree.node(middle).text_range()) < sort_key(range) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    let is_in_rowan_tree =
        || node.ancestors().last().is_some_and(|root| is_same_node(&root, &parse.syntax()));
    tree.nodes(low..tree.node_count())
        .take_while(|candidate| candidate.text_range() == range)
        .find(|candidate| candidate.kind() == kind)
        .filter(|candidate| is_same_node(node, candidate) || is_in_rowan_tree())
        .ok_or(NodeEditError::ForeignNode { kind, range })
}

/// Node identity across generic types, where `==` is unavailable. Nodes of both trees hash their
/// address and not their content.
fn is_same_node(first: &impl PhpNode, second: &impl PhpNode) -> bool {
    let hasher = RandomState::new();
    hasher.hash_one(first) == hasher.hash_one(second)
}
