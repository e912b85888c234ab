//! Phront's own rules, one file each, in a directory for each category.

mod compatibility;
mod flow;
mod modernization;
mod prelude;
mod restrictions;
mod symbols;
mod syntax;
mod values;
mod word_index;

use crate::engine::{RuleSet, UNUSED_SUPPRESSION};

/// Returns Phront's own rules, with their default levels and options.
pub fn builtin_rules() -> RuleSet {
    let categories = [
        flow::RULES,
        symbols::RULES,
        values::RULES,
        compatibility::RULES,
        compatibility::DEPRECATION_RULES,
        modernization::RULES,
        restrictions::RULES,
        &[UNUSED_SUPPRESSION],
    ];
    let mut rules = RuleSet::default();
    for &rule in categories.into_iter().flatten() {
        rules.register(rule).expect("the built-in codes are valid and distinct");
    }
    rules
}
