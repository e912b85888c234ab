//! Tests of the public API.

mod broken_states;
mod checks;
mod comments;
mod editors;
mod format;
mod grouping;
mod inheritance;
mod limits;
mod literals;
mod names;
mod navigation;
mod node_edits;
mod parens;
mod phpdoc;
mod properties;
mod recovery;
mod redundant_parens;
mod reparse;
mod rewriter;
mod search;
mod semantic;
mod templates;
mod typed;
mod verdicts;
mod versions;
mod walkers;
