use super::duplicates::check_labels;
use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "duplicate-case",
    summary: "A `case` with the same value as an earlier one",
    details: "The first one always matches, so the second is never selected.",
    category: Category::Values,
    examples: &[Example::reported("switch ($a) { case 16: break; case 0x10: break; }")],
    is_local: true,
    kinds: &[K::SwitchStmt],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    check_labels(context, SwitchStmt::cast(node)?.cases().filter_map(|case| case.value()), "case");
    Some(())
}
