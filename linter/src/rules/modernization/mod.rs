//! Rules about code that has a shorter form.

mod arrow_function;
mod coalesce;
mod constructor_promotion;
mod else_if;
mod is_null;
mod long_array;
mod power;
mod str_contains;
mod switch_to_match;

use crate::engine::Rule;

pub const RULES: &[Rule] = &[
    long_array::RULE,
    else_if::RULE,
    power::RULE,
    is_null::RULE,
    coalesce::RULE,
    str_contains::RULE,
    arrow_function::RULE,
    constructor_promotion::RULE,
    switch_to_match::RULE,
];
