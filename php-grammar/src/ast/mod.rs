//! A type for each kind of node, over either tree.
//!
//! [`Stmt`], [`Expr`], [`Member`] and [`Type`] are enums of the main choices, and lead to all the
//! rest. [`FunctionLike`], [`ClassLike`] and [`CallLike`] are unions of types with common accessors.
//! [`Node::cast`](phront_syntax::Node::cast) returns a typed node, and [`AstNode::syntax`] the untyped one.
//! Any child can be absent from broken code, so accessors return an `Option` or an iterator.
//!
//! ```
//! use phront::Node;
//! use phront::ast::{AstNode, Expr, IfStmt};
//!
//! let parse = phront::parse(b"<?php if (($a = f())) {} if ($a == 1) {}");
//! let assignments: Vec<_> = (parse.root().descendants_of::<IfStmt<_>>())
//!     .filter_map(|statement| statement.condition())
//!     .filter(|condition| matches!(condition.unparenthesized(), Expr::AssignExpr(_)))
//!     .collect();
//! assert_eq!(assignments.len(), 1);
//! assert_eq!(*assignments[0].bytes(), *b"($a = f())");
//! ```
//!
//! The types and most accessors are generated from the labels in `Php.g4`. The enums are exhaustive,
//! so that an exhaustive `match` stops compiling when a new version of PHP adds a variant.

mod chains;
mod doc_comment;
mod expr;
mod families;
mod flat_node;
mod modifiers;
mod name;
mod operands;
mod operator;
mod precedence;

pub use chains::{MemberChain, OperatorChain};
pub use doc_comment::doc_comment;
pub use families::{CallLike, ClassLike, FunctionLike};
pub use flat_node::FlatNodeExt;
pub use modifiers::{Declaration, ModifierFlags, Modifiers, Visibility};
pub(crate) use name::slice;
pub use name::{NameKind, SymbolKind, is_name_byte};
pub use operator::{AssignOperator, BinaryOperator, UnaryOperator, UpdateOperator};
pub use phront_syntax::ast::AstNode;
pub use precedence::{Associativity, Precedence};

use crate::SyntaxKind;
pub use crate::generated::ast::*;

/// The same types on the flat tree, with a lifetime instead of the type parameter.
pub mod flat {
    pub use crate::generated::ast::flat::*;

    /// [`super::CallLike`] on the flat tree.
    pub type CallLike<'t> = super::CallLike<crate::FlatNode<'t>>;
    /// [`super::ClassLike`] on the flat tree.
    pub type ClassLike<'t> = super::ClassLike<crate::FlatNode<'t>>;
    /// [`super::FunctionLike`] on the flat tree.
    pub type FunctionLike<'t> = super::FunctionLike<crate::FlatNode<'t>>;
}

/// A node of either of PHP's trees: the bound for code that works on both.
pub trait PhpNode: phront_syntax::Node<Kind = SyntaxKind> {}

impl<N: phront_syntax::Node<Kind = SyntaxKind>> PhpNode for N {}
