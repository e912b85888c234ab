//! Rules about control flow and data flow.

mod completion;
mod dead_store;
mod definedness;
mod foreach_reference;
mod jump_out_of_finally;
mod missing_return;
mod possibly_undefined_variable;
mod switch_fallthrough;
mod undefined_variable;
mod unreachable_catch;
mod unreachable_code;
mod unused_capture;
mod unused_parameter;
mod unused_variable;

use crate::engine::Rule;

pub const RULES: &[Rule] = &[
    undefined_variable::RULE,
    possibly_undefined_variable::RULE,
    unused_variable::RULE,
    dead_store::RULE,
    unused_capture::RULE,
    unused_parameter::RULE,
    unreachable_code::RULE,
    missing_return::RULE,
    foreach_reference::RULE,
    switch_fallthrough::RULE,
    jump_out_of_finally::RULE,
    unreachable_catch::RULE,
];
