use crate::rules::prelude::*;
use crate::rules::syntax::{as_builtin_call, get_arguments, is_pure};

pub const RULE: Rule = Rule {
    code: "power",
    summary: "`pow()` instead of `**`, from PHP 5.6",
    category: Category::Modernization,
    examples: &[
        Example::fixed("echo pow($a + 1, 2);", "echo ($a + 1) ** 2;"),
        Example::fixed_unsafely("echo pow($n, $n--);", "echo $n ** $n--;"),
    ],
    is_local: true,
    kinds: &[K::CallExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let [base, exponent] = get_arguments(as_builtin_call(context, node.cast()?, "pow")?)?;
    context.supports(PhpVersion::V5_6).then_some(())?;
    // `**` reads a variable after it has evaluated the exponent.
    let is_safe = !base.unparenthesized().is_simple_variable() || is_pure(context, exponent);
    let applicability = if is_safe { Applicability::Safe } else { Applicability::Unsafe };
    context.report(node.text_range(), "write `**` instead of `pow()`").with_fix_as(
        applicability,
        |editor| {
            editor
                .replace_with_template(
                    &node,
                    "$A ** $B",
                    &[("A", *base.syntax()), ("B", *exponent.syntax())],
                )
                .ok()
        },
    );
    Some(())
}
