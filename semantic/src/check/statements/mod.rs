//! Checks of statements.

mod directives;
mod imports;
pub(super) mod jumps;
pub(super) mod namespaces;
mod returns;
