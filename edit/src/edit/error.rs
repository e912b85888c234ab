//! The errors of node edits.

use phront_php::ast::ModifierFlags;
use phront_php::{FlatNode, SyntaxKind};
use phront_syntax::{Node, TextRange};

use smol_str::SmolStr;

use super::CodeError;

/// The reason why a node edit was rejected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NodeEditError {
    /// The new code cannot be parsed.
    #[error("the new code is not valid: {0}")]
    Code(#[from] CodeError),
    /// The new code is invalid at the node's position, even in parentheses or braces; see
    /// [`Fit::Impossible`](super::Fit::Impossible).
    #[error("the new code is not allowed at this position")]
    DoesNotFit,
    /// The node contains a comment that the new code lacks.
    #[error("the edit would delete a comment")]
    DropsComment,
    /// The position is outside the PHP tags, or the code would have to cross one.
    #[error("the edit would cross a PHP tag")]
    CrossesTag,
    /// The operation requires a list or a list item.
    #[error("`{kind:?}` at {range:?} is not a list or a list item")]
    NotAList {
        /// The kind of the node.
        kind: SyntaxKind,
        /// The byte range of the node.
        range: TextRange,
    },
    /// The parent would be invalid without the node.
    #[error("`{kind:?}` at {range:?} is required and cannot be removed")]
    Required {
        /// The kind of the node.
        kind: SyntaxKind,
        /// The byte range of the node.
        range: TextRange,
    },
    /// The operation does not apply to the node, such as setting the return type of a class.
    #[error("the operation does not apply to `{kind:?}` at {range:?}")]
    Unsupported {
        /// The kind of the node.
        kind: SyntaxKind,
        /// The byte range of the node.
        range: TextRange,
    },
    /// The declaration would have modifiers that its kind does not allow or that conflict, or is a
    /// property and would have none.
    #[error("`{kind:?}` cannot have the modifiers {modifiers:?}")]
    InvalidModifiers {
        /// The kind of the declaration.
        kind: SyntaxKind,
        /// The modifiers that it would have.
        modifiers: ModifierFlags,
    },
    /// The text is not exactly one well-formed PHPDoc tag, or contains `*/`.
    #[error("the text is not one valid PHPDoc tag")]
    InvalidDocTag,
    /// The tag is not in the doc comment of the node.
    #[error("the tag at {range:?} is not in the doc comment of the node")]
    ForeignDocTag {
        /// The byte range of the tag.
        range: TextRange,
    },
    /// The value of an array item cannot be computed without running PHP.
    #[error("the expression at {range:?} is not constant")]
    NotConstant {
        /// The byte range of the expression.
        range: TextRange,
    },
    /// The name to import is reserved, or has another meaning in the namespace's code or doc
    /// comments.
    #[error("the name `{}` already has another meaning in this namespace", String::from_utf8_lossy(.name))]
    NameTaken {
        /// The alias, or else the last segment of the imported name.
        name: Box<[u8]>,
    },
    /// A template has a metavariable `$NAME` that has no capture.
    #[error("the template's `${name}` has no capture; write `\\${name}` for the PHP variable")]
    MissingCapture {
        /// The metavariable, without dollar signs.
        name: SmolStr,
    },
    /// A capture has no metavariable in the template.
    #[error("the capture `{name}` is not used in the template")]
    UnusedCapture {
        /// The name of the capture.
        name: SmolStr,
    },
    /// A capture has several nodes for `$NAME`, has nodes that are not consecutive items of one list
    /// for `$$$NAME`, or would become another kind of code, such as a class name a constant.
    #[error("the capture `{name}` is not allowed at its position in the template")]
    InvalidCapture {
        /// The metavariable, without dollar signs.
        name: SmolStr,
    },
    /// The node belongs to another [`Parse`](phront_semantic::Parse) than the editor, even if both have the
    /// same source text.
    #[error("`{kind:?}` at {range:?} belongs to another parse")]
    ForeignNode {
        /// The kind of the node.
        kind: SyntaxKind,
        /// The byte range of the node in its own source.
        range: TextRange,
    },
}

impl NodeEditError {
    pub(super) fn not_a_list(node: FlatNode<'_>) -> Self {
        Self::NotAList { kind: node.kind(), range: node.text_range() }
    }

    pub(super) fn unsupported(node: FlatNode<'_>) -> Self {
        Self::Unsupported { kind: node.kind(), range: node.text_range() }
    }

    pub(super) fn required(node: FlatNode<'_>) -> Self {
        Self::Required { kind: node.kind(), range: node.text_range() }
    }
}
