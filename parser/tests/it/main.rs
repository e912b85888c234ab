//! Tests of the runtime, on small grammars.

mod backtracking;
mod debug;
mod hooks;
mod lexer_rules;
mod loading;
mod messages;
mod prediction;
mod reparse;
mod scale;
mod strategy;
mod walking;
mod warnings;
