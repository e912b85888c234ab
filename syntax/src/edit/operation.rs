//! The interface through which a language adds tree-level edits to a [`Fix`](super::Fix).

use std::any::Any;
use std::fmt::Debug;

use super::{EditError, TextEdit};
use crate::TextRange;

/// A tree-level edit, such as the removal of a list item.
///
/// Its text edits depend on the other operations that are applied with it: which comma to delete
/// depends on which items remain. So a [`Fix`](super::Fix) stores operations, and converts them to
/// text edits together. A language's editor implements this trait; its users only need `Fix`.
pub trait Operation: Any + Debug + Send + Sync {
    /// The text edits for this operation when it is applied alone.
    fn edits(&self) -> &[TextEdit];

    /// The ranges that [`Operation::edits`] depends on, in addition to those that it changes.
    fn claims(&self) -> &[TextRange];

    /// The range of the node that it replaces or removes. For an insertion, this is a part of the
    /// enclosing node that is outside that node's children. Two operations whose targets share no
    /// byte are combined on the tree, even if their text edits overlap.
    fn target(&self) -> TextRange;

    /// How [`apply_fixes`](super::apply_fixes) may combine it with the operations of other fixes.
    fn kind(&self) -> OperationKind<'_>;

    /// Returns the text edits for all `operations`, the first of which is `self`.
    fn combine(&self, operations: &[&dyn Operation]) -> Result<Vec<TextEdit>, EditError>;
}

/// How an [`Operation`] interacts with the operations of other fixes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OperationKind<'a> {
    /// Not idempotent, so it conflicts with any other change to its target.
    Exclusive,
    /// Adds a child to a node. Insertions into the same node are compatible, unless they have the
    /// same `key`: the first may make the second unnecessary.
    Insertion {
        /// Identifies the position and the new child.
        key: &'a [u8],
    },
    /// Removes a node. Removals of adjacent, nested or identical nodes are compatible.
    Removal,
    /// Binds a name, as an import does. It conflicts with a different `value` for the same `key`.
    Binding {
        /// The normalized name, including its scope.
        key: &'a [u8],
        /// The normalized target of the name.
        value: &'a [u8],
    },
}
