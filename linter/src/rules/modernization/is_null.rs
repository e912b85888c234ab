use crate::rules::prelude::*;
use crate::rules::syntax::{as_builtin_call, get_arguments};

pub const RULE: Rule = Rule {
    code: "is-null",
    summary: "`is_null()` instead of a comparison with `null`",
    category: Category::Modernization,
    examples: &[Example::fixed(
        "if (is_null($a) && !is_null($b = f())) {}",
        "if ($a === null && ($b = f()) !== null) {}",
    )],
    is_local: true,
    kinds: &[K::CallExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let [operand] = get_arguments(as_builtin_call(context, node.cast()?, "is_null")?)?;
    let negation = node
        .parent()
        .and_then(UnaryExpr::cast)
        .filter(|it| it.operator_kind() == Some(UnaryOperator::Not));
    let (node, template, message) = match negation {
        Some(negation) => {
            (*negation.syntax(), "$A !== null", "write `!== null` instead of `!is_null()`")
        }
        None => (node, "$A === null", "write `=== null` instead of `is_null()`"),
    };
    context.report(node.text_range(), message).with_fix(|editor| {
        editor.replace_with_template(&node, template, &[("A", *operand.syntax())]).ok()
    });
    Some(())
}
