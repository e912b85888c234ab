//! Rules about imports, members and doc comments.

mod phpdoc_param;
mod this_in_static;
mod unused_import;
mod unused_private_member;

use crate::engine::Rule;

pub const RULES: &[Rule] =
    &[unused_import::RULE, unused_private_member::RULE, this_in_static::RULE, phpdoc_param::RULE];
