//! Rules that are off by default.

mod complexity;
mod debug_call;
mod eval;
mod unescaped_output;

use crate::engine::Rule;

pub const RULES: &[Rule] =
    &[debug_call::RULE, eval::RULE, unescaped_output::RULE, complexity::RULE];
