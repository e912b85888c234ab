//! Checks of classes, functions and their parts.

pub(super) mod attributes;
pub(super) mod classes;
pub(super) mod functions;
pub(super) mod hooks;
mod magic_methods;
mod modifiers;
mod properties;
mod types;
