//! A reference to a node that borrows nothing.

use crate::{Kind, Node, TextRange};

/// Finds a node again, in either tree of any parse of the same text.
///
/// It is small, `Copy` and `Send`, so it can be stored or passed to another thread, as neither a
/// flat node nor a rowan node can.
#[doc(alias = "SyntaxNodePtr")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodePointer<K> {
    range: TextRange,
    /// Distinguishes the nodes that have the same kind and range, as empty ones can.
    twin: u32,
    kind: K,
}

impl<K: Kind> NodePointer<K> {
    /// The pointer to `node`.
    pub fn new<N: Node<Kind = K>>(node: &N) -> Self {
        let first = Self { range: node.text_range(), twin: 0, kind: node.kind() };
        let root = node.ancestors().last().unwrap_or_else(|| node.clone());
        Self {
            twin: first.find_candidates(&root).take_while(|twin| twin != node).count() as u32,
            ..first
        }
    }

    /// The node's kind.
    pub fn kind(self) -> K {
        self.kind
    }

    /// The node's bytes in the source.
    pub fn text_range(self) -> TextRange {
        self.range
    }

    /// The node in the tree of `root`. A tree of other text has one only if it has a node of the
    /// same kind at the same bytes.
    pub fn resolve<N: Node<Kind = K>>(self, root: &N) -> Option<N> {
        self.find_candidates(root).nth(self.twin as usize)
    }

    fn find_candidates<N: Node<Kind = K>>(self, root: &N) -> impl Iterator<Item = N> {
        // An empty node contains no offset, so finding one needs a search of the whole tree.
        let anywhere = self.range.is_empty().then(|| root.descendants());
        let innermost = anywhere.is_none().then(|| root.covering_node(self.range)).flatten();
        let around = std::iter::successors(innermost, N::parent)
            .take_while(move |node| node.text_range() == self.range);
        (anywhere.into_iter().flatten().chain(around))
            .filter(move |node| node.kind() == self.kind && node.text_range() == self.range)
    }
}
