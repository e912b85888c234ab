use phront_semantic::bindings::is_superglobal;

use crate::rules::prelude::*;
use crate::rules::syntax::{is_pure, is_same_code};

pub const RULE: Rule = Rule {
    code: "coalesce",
    summary: "`isset($a) ? $a : $b` instead of `$a ?? $b`, from PHP 7.0",
    details: "The fix is safe for a variable and for an element of a superglobal. An `offsetExists` or `__isset` method can return `true` for a `null` value, which `??` would replace.",
    category: Category::Modernization,
    examples: &[
        Example::fixed("echo isset($_GET['b']) ? $_GET['b'] : 0;", "echo $_GET['b'] ?? 0;"),
        Example::fixed_unsafely("echo isset($a['b']) ? $a['b'] : 0;", "echo $a['b'] ?? 0;"),
        Example::accepted("echo isset($a[$i++]) ? $a[$i++] : 0;"),
    ],
    is_local: true,
    kinds: &[K::TernaryExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let ternary = TernaryExpr::cast(node)?;
    let Expr::IssetExpr(test) = ternary.condition()?.unparenthesized() else { return None };
    let (value, fallback) = (ternary.then()?, ternary.otherwise()?);
    if test.operands().all(|operand| is_same_code(*operand.syntax(), *value.syntax()))
        && context.supports(PhpVersion::V7_0)
        && is_pure(context, value)
    {
        let is_safe = match value {
            Expr::IndexExpr(_) => {
                value.write_base().is_some_and(|it| is_superglobal(get_bytes(it)))
            }
            _ => value.is_simple_variable(),
        };
        let applicability = if is_safe { Applicability::Safe } else { Applicability::Unsafe };
        context.report(node.text_range(), "write `??` instead of `isset` and `? :`").with_fix_as(
            applicability,
            |editor| {
                editor
                    .replace_with_template(
                        &node,
                        "$A ?? $B",
                        &[("A", *value.syntax()), ("B", *fallback.syntax())],
                    )
                    .ok()
            },
        );
    }
    Some(())
}
