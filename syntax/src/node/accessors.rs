//! The lookups that generated accessors call.

use crate::{Element, Node, RawKind};

/// Where a child is in a flat node that has no syntax error. The generator derives it from the grammar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChildPosition {
    /// The child node at this index.
    Node(usize),
    /// The last child node.
    LastNode,
    /// The first child node that directly follows a child token of this kind.
    NodeAfter(RawKind),
    /// The first child node that directly precedes a child token of this kind.
    NodeBefore(RawKind),
    /// The token at this offset from the start of the node, which is in no child node.
    FirstToken(usize),
    /// Like [`ChildPosition::FirstToken`], from the end.
    LastToken(usize),
    /// A child token in the run of tokens after the first `node_count` child nodes.
    Token {
        /// The number of child nodes before the token.
        node_count: usize,
        /// The index of the token in its run.
        offset: usize,
    },
}

/// The children of `node` whose field is `name`.
#[inline]
pub fn filter_by_field<N: Node>(
    node: &N,
    name: Option<&'static str>,
) -> impl Iterator<Item = Element<N>> + use<N> {
    node.fields().filter_map(move |(field, element)| (field == name).then_some(element))
}

/// Returns the child of `node` at `position`, after `convert`. On a rowan tree or near a
/// syntax error, returns the result of `fallback`.
#[inline(always)]
pub fn find_child<N: Node, T>(
    node: &N,
    position: ChildPosition,
    convert: impl FnOnce(Element<N>) -> Option<T>,
    fallback: impl FnOnce(N) -> Option<T>,
) -> Option<T> {
    #[cold]
    #[inline(never)]
    fn call_fallback<N, T>(node: N, fallback: impl FnOnce(N) -> T) -> T {
        fallback(node)
    }
    match node.child_at(position) {
        Some(child) => child.and_then(convert),
        None => call_fallback(node.clone(), fallback),
    }
}
