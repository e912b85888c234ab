use super::deprecations::{DEPRECATION_RULES, report_warnings};
use super::implicit_nullable;
use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "compile-warning",
    summary: "A warning or deprecation of `phront check` that has no rule of its own",
    details: "These have no mechanical fix.",
    category: Category::Compatibility,
    examples: &[Example::reported("class A { private function __get($name) {} }")],
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    report_warnings(context, |code| {
        // `jump-out-of-finally` reports the second in every version.
        ![implicit_nullable::RULE.code, "return-in-finally"].contains(&code)
            && DEPRECATION_RULES.iter().all(|rule| rule.code != code)
    })
}
