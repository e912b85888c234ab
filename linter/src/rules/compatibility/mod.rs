//! Rules about code that a supported PHP version lacks or deprecates.

mod builtin_uses;
mod compile_warning;
mod deprecated_builtin;
mod deprecation_fixes;
mod deprecations;
mod implicit_nullable;
mod newer_builtin;
mod newer_syntax;
mod older_warnings;
mod polyfills;
mod removed_builtin;

pub use self::deprecations::DEPRECATION_RULES;
use crate::engine::Rule;

pub const RULES: &[Rule] = &[
    newer_syntax::RULE,
    newer_builtin::RULE,
    deprecated_builtin::RULE,
    removed_builtin::RULE,
    implicit_nullable::RULE,
    compile_warning::RULE,
];
