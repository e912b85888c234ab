//! PHP's grammar, its parser and its typed AST. Use it through the `phront` crate.
//!
//! This crate covers syntax only. Name resolution and the compile-time checks are in
//! `phront-semantic`.

pub mod ast;
pub mod comments;
pub mod diagnostic;
pub mod equivalence;
mod generated;
pub mod grammar;
pub mod literal;
mod parse;
mod php_tokens;
pub mod phpdoc;
pub mod template;
pub mod version;
pub mod visit;

pub use diagnostic::MAX_SOURCE_LEN;
pub use generated::kinds::SyntaxKind;
pub use parse::{ParseOptions, ReparseError, SyntaxParse};
pub use phront_lexer::{PhpVersion, ShortTags};
pub use version::{Feature, FeatureUse, VersionSupport};

/// A node of the flat tree. It is `Copy`, borrows its [`SyntaxParse`], and has the methods of [`Node`](phront_syntax::Node).
pub type FlatNode<'t> = phront_syntax::FlatNode<'t, SyntaxKind>;
/// A token of the flat tree, with the methods of [`Token`](phront_syntax::Token).
pub type FlatToken<'t> = phront_syntax::FlatToken<'t, SyntaxKind>;
/// Finds a node again in either tree, also on another thread.
pub type NodePointer = phront_syntax::NodePointer<SyntaxKind>;
/// A node of the rowan tree. It owns that tree, and has the methods of [`Node`](phront_syntax::Node) beside rowan's.
pub type SyntaxNode = phront_syntax::RowanNode<SyntaxKind>;
/// A token of the rowan tree, with the methods of [`Token`](phront_syntax::Token) beside rowan's.
pub type SyntaxToken = phront_syntax::RowanToken<SyntaxKind>;
