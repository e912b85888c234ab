//! The arguments of editor calls, which are stored until their fix is applied.

use phront_php::ast::ModifierFlags;
use phront_semantic::Parse;
use phront_semantic::eval::{ArrayKey, Value};
use phront_syntax::{Element, Node, TextRange, TextSize};

use super::doc_tags::NewTag;
use super::import::ImportAction;

/// The arguments of one editor call. Nodes are preorder indices in the flat tree.
#[derive(Debug)]
pub(super) enum Action {
    Replace { node: usize, code: Box<[u8]>, indentation: Indentation },
    Remove { node: usize },
    Insert { sibling: usize, side: Side, code: Box<[u8]> },
    Append { list: usize, code: Box<[u8]>, key: Option<ItemKey> },
    EditPart { node: usize, part: Part },
    Import(Box<ImportAction>),
}

impl Action {
    /// The index of the node that the action was called with.
    fn node(&self) -> usize {
        match self {
            Self::Replace { node, .. }
            | Self::Remove { node }
            | Self::EditPart { node, .. }
            | Self::Insert { sibling: node, .. }
            | Self::Append { list: node, .. } => *node,
            Self::Import(import) => import.placement.node(),
        }
    }

    /// Returns the key of `OperationKind::Insertion`, or `None` for another kind of action.
    pub(super) fn compute_insertion_key(&self) -> Option<Box<[u8]>> {
        let (position, child): (&[u8], Vec<u8>) = match self {
            Self::Replace { .. } | Self::Remove { .. } | Self::Import(_) => return None,
            Self::Insert { side: Side::Before, code, .. } => (b"before", code.to_vec()),
            Self::Insert { side: Side::After, code, .. } => (b"after", code.to_vec()),
            Self::Append { code, key: None, .. } => (b"append", code.to_vec()),
            Self::Append { key: Some(item), .. } => {
                (b"key", Value::from(item.key.clone()).to_string().into())
            }
            Self::EditPart { part, .. } => (b"part", part.compute_key()),
        };
        Some([&self.node().to_le_bytes(), position, b":", &child].concat().into())
    }

    /// Returns the range for `Operation::target`.
    pub(super) fn find_target(&self, parse: &Parse) -> TextRange {
        let node = parse.tree().node(self.node());
        let range = node.text_range();
        match self {
            Self::Replace { .. } | Self::Remove { .. } | Self::Import(_) => range,
            Self::Insert { .. } => {
                let (list, one) = (node.parent().unwrap_or(node).text_range(), TextSize::new(1));
                let adjacent_offsets = [Some(range.end()), range.start().checked_sub(one)];
                let offset = adjacent_offsets.into_iter().flatten().find(|&it| list.contains(it));
                offset.map_or(range, |offset| TextRange::at(offset, one))
            }
            Self::Append { .. } | Self::EditPart { .. } => {
                // The statements of a file have no token between them.
                let mut elements = node.elements().take_while(|_| node.parent().is_some());
                let token = elements.find(|it| matches!(it, Element::Token(_)));
                token.map_or(TextRange::empty(range.end()), |token| token.text_range())
            }
        }
    }
}

/// How the lines of new code are indented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Indentation {
    /// Relative to its first line, in any unit.
    Relative,
    /// Relative to its first line, in the file's unit.
    Dedented,
    /// For its position in the file.
    Absolute,
}

/// The side of a sibling on which an item is inserted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Side {
    Before,
    After,
}

/// The key of an appended array item.
#[derive(Debug)]
pub(super) struct ItemKey {
    pub key: ArrayKey,
    /// Whether the item is written without its key, and so must precede the items that have one.
    pub is_positional: bool,
}

/// An edit of a node that leaves its other children unchanged.
#[derive(Debug)]
pub(super) enum Part {
    /// Adds code for a slot that is empty, or is a list.
    Child(Slot, Box<[u8]>),
    Modifiers {
        added: ModifierFlags,
        removed: ModifierFlags,
    },
    Doc(DocEdit),
}

/// The position of an optional child, in source order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Slot {
    Attribute,
    Type,
    /// The key of `foreach`.
    Key,
    BackingType,
    ReturnType,
    /// The variable of `catch`.
    Variable,
    /// The `extends` of a class.
    Parent,
    /// The `implements` of a class or an enum, or the `extends` of an interface.
    Interfaces,
}

impl Slot {
    pub(super) fn is_list(self) -> bool {
        matches!(self, Self::Attribute | Self::Interfaces)
    }
}

/// An edit of a doc comment.
#[derive(Clone, Debug)]
pub(super) enum DocEdit {
    Add(NewTag),
    Set(NewTag),
    /// Removes the tag that has this range.
    Remove(TextRange),
}

impl Part {
    /// Returns bytes that are equal for two parts of one node if the first may make the second
    /// unnecessary.
    fn compute_key(&self) -> Vec<u8> {
        match self {
            Self::Child(slot, code) if slot.is_list() => [&[*slot as u8], &code[..]].concat(),
            Self::Child(slot, _) => vec![*slot as u8],
            Self::Modifiers { .. } => b"modifiers".into(),
            Self::Doc(DocEdit::Add(tag)) => tag.text.clone(),
            Self::Doc(DocEdit::Set(tag)) => [&tag.key.name[..], &tag.key.subject].concat(),
            Self::Doc(DocEdit::Remove(range)) => format!("{range:?}").into(),
        }
    }
}
