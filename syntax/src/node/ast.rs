//! Typed views of nodes. The types themselves are generated from a grammar.

use std::borrow::Cow;

use crate::{Node, TextRange};

/// A node of either tree that is known to have a certain kind, or one of several.
///
/// Any child may be absent from broken code, so accessors return an `Option` or an iterator.
pub trait AstNode: Clone {
    /// The tree's own node type.
    type Node: Node;

    /// Whether [`AstNode::cast`] accepts a node of `kind`.
    fn can_cast(kind: <Self::Node as Node>::Kind) -> bool;

    /// The typed view of `node`, if it has the right kind.
    fn cast(node: Self::Node) -> Option<Self>;

    /// The node itself.
    fn syntax(&self) -> &Self::Node;

    /// Its bytes in the source.
    #[inline]
    fn text_range(&self) -> TextRange {
        self.syntax().text_range()
    }

    /// Its exact source text.
    #[inline]
    fn bytes(&self) -> Cow<'_, [u8]> {
        self.syntax().bytes()
    }

    /// Its source text, with U+FFFD for each sequence that is not valid UTF-8.
    fn text_lossy(&self) -> Cow<'_, str> {
        self.syntax().text_lossy()
    }
}
