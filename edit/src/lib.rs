//! Changes to PHP code that keep it valid: node edits, and structural search and rewriting. Use it
//! through the `phront` crate.
//!
//! This crate returns text edits, and never reads or writes a file.

pub mod edit;
pub mod search;
