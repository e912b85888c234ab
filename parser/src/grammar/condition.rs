//! What the text of a predicate means.

use crate::hooks::code::{is_name_character, strip_negation};

/// The condition of `{code}?`.
#[derive(Clone, Copy)]
pub(super) enum Condition<'a> {
    /// Whatever is bound to this name decides. Any text can be a name.
    Named(&'a str),
    /// `lookahead(rule)`, which only parser rules can use.
    Lookahead(&'a str),
}

impl<'a> Condition<'a> {
    /// The condition, and the value that lets the rule continue. `!` or `not` negates a single
    /// operand, such as `name` or `this.isStrict()`. In `!a && b`, the whole text is the name.
    pub fn read(code: &'a str) -> (Self, bool) {
        let (name, expected) = strip_negation(code);
        let rule = name.strip_prefix("lookahead(").and_then(|rest| rest.strip_suffix(')'));
        let rule = rule
            .map(str::trim)
            .filter(|rule| !rule.is_empty() && rule.chars().all(is_name_character));
        (rule.map_or(Self::Named(name), Self::Lookahead), expected)
    }
}
