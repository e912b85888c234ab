//! PHP's compile-time warnings and deprecations.
//!
//! The pass calls these checks, directly or from the error checks that already have the operands.
//! A warning ends with the version that turns its construct into an error.

mod declarations;
mod expressions;
mod names;
mod nan;
mod source_text;
mod statements;
