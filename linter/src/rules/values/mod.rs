//! Rules about constant values and arguments.

mod builtin_arguments;
mod constant_condition;
mod duplicate_array_key;
mod duplicate_case;
mod duplicate_match_arm;
mod duplicates;
mod identical_operands;
mod printf_arguments;

use crate::engine::Rule;

pub const RULES: &[Rule] = &[
    duplicate_array_key::RULE,
    duplicate_case::RULE,
    duplicate_match_arm::RULE,
    constant_condition::RULE,
    identical_operands::RULE,
    printf_arguments::RULE,
    builtin_arguments::RULE,
];
