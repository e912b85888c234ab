//! The semantic model.

mod bindings;
mod builtins;
mod effects;
mod eval;
mod flow;
mod symbols;
mod types;
