//! Talks to `phront lsp` over its standard input and output.

mod client;
mod completion;
mod diagnostics;
mod formatting;
mod navigation;
mod protocol;
mod rename;
mod structure;
