//! Generates each module as a separate file, for `phront-codegen`.

use super::parts;
use crate::grammar::Compiled;

/// One generated module.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Module {
    /// Its name, by which the others refer to it.
    pub name: &'static str,
    /// Its formatted source.
    pub code: String,
}

/// Only the modules that come from parser rules, for a language with a lexer of its own.
pub fn modules(grammar: &Compiled) -> Vec<Module> {
    let module = |(name, purpose, items)| {
        let notice = "Generated from the grammar; do not edit.";
        Module { name, code: format!("//! {purpose}\n//!\n//! {notice}\n\n{items}") }
    };
    parts(grammar).into_iter().map(module).collect()
}
