//! Selects the nodes that an analysis has to look at.

use std::ops::Range;

use phront_php::ast::{AstNode, FlatNodeExt, FunctionLike, MethodDecl};
use phront_php::{FlatNode, FlatToken, SyntaxKind};
use phront_syntax::{Token, Tree};

/// A set of node kinds, as a table that needs no branch to query. The low byte of a node's kind
/// identifies it.
pub(crate) struct KindSet([bool; 256]);

impl KindSet {
    pub(crate) const fn new(mut kinds: &[SyntaxKind]) -> Self {
        let mut table = [false; 256];
        while let [kind, rest @ ..] = kinds {
            assert!(*kind as u8 != SyntaxKind::Error as u8, "a kind has the low byte of `Error`");
            (table[*kind as u8 as usize], kinds) = (true, rest);
        }
        Self(table)
    }

    #[inline(always)]
    pub(crate) fn contains(&self, node: FlatNode<'_>) -> bool {
        self.0[usize::from(node.raw_kind().0 as u8)]
    }

    /// Appends the indices of the nodes in `range` that have a kind in the set. Kinds follow each other
    /// unpredictably, so this stores every index and advances conditionally, instead of branching.
    #[inline]
    pub(super) fn select(
        &self,
        tree: &Tree<SyntaxKind>,
        range: Range<usize>,
        indices: &mut Vec<u32>,
    ) {
        let mut count = indices.len();
        indices.resize(count + range.len(), 0);
        let slots = &mut indices[..];
        for (index, node) in (range.start..).zip(tree.nodes(range)) {
            slots[count] = index as u32;
            count += usize::from(self.contains(node));
        }
        indices.truncate(count);
    }
}

/// Returns the name of `method`, and whether it returns a reference. The tokens before the
/// parameters are cheaper than the accessors, which search the children.
#[inline]
pub(crate) fn find_method_head(method: MethodDecl<FlatNode<'_>>) -> (Option<FlatToken<'_>>, bool) {
    let before_list = method.parameter_list().map(|list| list.syntax().token_before());
    let name =
        before_list.filter(|it| it.kind() == SyntaxKind::Identifier).or_else(|| method.name());
    let prefix = name.and_then(|name| name.previous_significant());
    (name, prefix.is_some_and(|it| it.kind() == SyntaxKind::Ampersand))
}

/// The nodes below `root`, without the functions below it and their contents.
pub(crate) fn get_own_nodes(root: FlatNode<'_>) -> impl Iterator<Item = FlatNode<'_>> {
    let mut indices = root.index() + 1..root.subtree().end;
    std::iter::from_fn(move || {
        loop {
            let node = root.tree().node(indices.next()?);
            if FunctionLike::cast(node).is_none() {
                return Some(node);
            }
            indices.start = node.subtree().end;
        }
    })
}
