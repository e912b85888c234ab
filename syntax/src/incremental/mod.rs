//! Reuse of the previous tree after an edit, for any grammar. For PHP,
//! `Parse::reparse` does all of this.
//!
//! [`relex`] produces the new tokens, mostly by copying old ones. The parser's `reparse` then copies the
//! old nodes that are still valid. Last, [`Tree::share_green`](crate::Tree::share_green) builds the
//! new rowan tree from the old one's subtrees.

mod changes;
mod relex;

pub use relex::{Relexed, Relexer, relex};

pub use crate::input_edit::InputEdit;
