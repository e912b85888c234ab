//! What nearly every rule imports.

pub use phront_edit::edit::{Editor, Fix, TextEdit};
pub use phront_php::ast::flat::*;
pub use phront_php::ast::{AssignOperator, AstNode, BinaryOperator, FlatNodeExt, UnaryOperator};
pub use phront_php::{FlatNode, FlatToken, PhpVersion, SyntaxKind as K};
pub use phront_semantic::bindings::{Access, Binding, BindingKind, Occurrence, Role, ScopeKind};
pub use phront_syntax::{Node, TextRange, Token};

pub use crate::engine::{Category, Context, Example, Level, OptionDefault, Rule, RuleOption};
pub use crate::finding::Applicability;

/// The source of `node`. Unlike [`AstNode::bytes`], it borrows the parse and not `node`.
pub fn get_bytes<'p>(node: impl AstNode<Node = FlatNode<'p>>) -> &'p [u8] {
    FlatNode::bytes(*node.syntax())
}
