//! Checks of expressions.

pub(super) mod arguments;
pub(super) mod arrays;
mod builtin_calls;
pub(super) mod constants;
mod operands;
pub(super) mod writes;
