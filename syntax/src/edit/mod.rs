//! Edits to a source text, stored separately from it until they are applied.
//!
//! A [`Rewriter`] queues changes by token or node, and returns them as [`TextEdit`]s or as the new
//! text. A [`Fix`] is an atomic group of edits, and [`apply_fixes`] applies many fixes in one pass.
//!
//! This module is independent of the language, and never mutates a tree.

mod batch;
mod fix;
mod operation;
mod rewriter;
mod text;

pub use batch::{Fixed, apply_fixes};
pub use fix::Fix;
pub use operation::{Operation, OperationKind};
pub use rewriter::{Checkpoint, Program, Rewriter, Span};
pub use text::{EditError, TextEdit, apply_edits};
