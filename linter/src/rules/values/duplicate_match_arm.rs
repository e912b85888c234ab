use super::duplicates::check_labels;
use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "duplicate-match-arm",
    summary: "A `match` condition with the same value as an earlier one",
    details: "The first one always matches, so the second is never selected.",
    category: Category::Values,
    examples: &[
        Example::reported("echo match ($suit) { Suit::Hearts => 'red', Suit::Hearts => 'black' };"),
        Example::accepted("echo match ($a) { 1 => 'integer', '1' => 'string' };"),
    ],
    is_local: true,
    kinds: &[K::MatchExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    check_labels(context, MatchExpr::cast(node)?.arms().flat_map(|arm| arm.conditions()), "arm");
    Some(())
}
