//! Tests of the engine and of the rules, through the public API.

mod cases;
mod documentation;
mod engine;
mod fixes;
mod incremental;
mod reports;
mod robustness;
mod support;
mod suppressions;
