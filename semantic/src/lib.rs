//! Semantic analysis of PHP: name resolution, variables, control flow, constant evaluation, symbols
//! and PHP's compile-time checks. Use it through the `phront` crate.

pub mod bindings;
pub mod builtins;
mod check;
pub mod diagnostic;
pub mod effects;
pub mod eval;
pub mod flow;
pub mod members;
mod model;
pub mod names;
mod parse;
pub mod symbols;
pub mod types;

pub use model::SemanticModel;
pub use parse::{LowestVersion, Parse, parse, parse_with};
