//! Runs the `phront` binary as a user does.

mod check;
mod diff;
mod files;
mod format;
mod grammar;
mod lint;
mod lsp;
mod print;
mod rewrite;
mod support;
mod versions;
mod write;
