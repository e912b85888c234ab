//! Lossless syntax trees for any grammar.
//!
//! This is the crate `phront_syntax`, and also `phront::syntax`.
//!
//! A lexer fills a [`TokenBuffer`], and a parser groups its tokens into a flat [`Tree`], from which
//! a [rowan] tree is built on request. The [`Node`] and [`Token`] traits read either tree, so that
//! typed nodes ([`ast`]), walkers and printers are written once. Source is bytes throughout.
//!
//! | To | Use |
//! |---|---|
//! | convert between offsets and lines and columns | [`LineIndex`] |
//! | visit every node and token, trivia included | [`Node::walk`] |
//! | walk a tree that has no generated types | [`Listener`], [`Visitor`] |
//! | store a value for a node, or find the node again | [`NodeMap`], [`NodePointer`] |
//! | recurse over a tree of any depth | [`with_stack`] |
//! | compare two trees apart from trivia | [`equivalent`] |
//! | print a tree | [`print`](mod@print), [`Derivation`] |
//! | attach comments to nodes | [`comments`] |
//! | change the source | [`edit`] |
//! | report an error or a warning | [`diagnostic`] |

#[doc(hidden)]
pub mod __private;
mod buffer_pool;
pub mod comments;
mod derivation;
pub mod diagnostic;
#[cfg(feature = "diff")]
pub mod diff;
pub mod edit;
mod embedded;
mod equivalence;
pub mod incremental;
mod input_edit;
pub mod lines;
mod node;
mod node_map;
mod pointer;
pub mod print;
mod ranges;
#[cfg(feature = "serde")]
mod serialize;
mod stack;
mod tokens;
mod tree;

pub use derivation::{Derivation, Divergence};
pub use embedded::Embedded;
pub use equivalence::{equivalent, equivalent_by};
pub use lines::{Encoding, LineIndex, Location, Position};
pub use node::kind::{Kind, RawKind};
pub use node::visit::{Listener, Visitor};
pub use node::walk::{Walk, WalkEvent};
pub use node::{Element, Node, Token, ast};
pub use node_map::NodeMap;
pub use pointer::NodePointer;
pub use ranges::{merge_ranges, to_text_range};
pub use rowan::{self, GreenNode, TextRange, TextSize};
#[cfg(feature = "serde")]
pub use serialize::serializable;
pub use stack::with_stack;
pub use tokens::{Channel, Lexeme, MAX_SOURCE_LEN, TokenBuffer, TokenKinds};
pub use tree::flat::{FlatNode, FlatToken, Tree};
pub use tree::green::{RowanLanguage, RowanNode, RowanToken};
