use phront_php::ast::SymbolKind;

use crate::rules::prelude::*;
use crate::rules::syntax::{as_builtin_call, get_arguments};

pub const RULE: Rule = Rule {
    code: "str-contains",
    summary: "A comparison of `strpos()` with `false` instead of `str_contains()`, from PHP 8.0",
    category: Category::Modernization,
    examples: &[
        Example::fixed("if (strpos($a, 'b') !== false) {}", "if (str_contains($a, 'b')) {}"),
        Example::accepted("if (strpos($a, 'b') !== false) {}")
            .with_versions(PhpVersion::V7_4, PhpVersion::V8_4),
    ],
    is_local: true,
    kinds: &[K::CallExpr],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let call = as_builtin_call(context, node.cast()?, "strpos")?;
    let [haystack, needle] = get_arguments(call)?;
    let comparison = BinaryExpr::cast(node.parent()?)?;
    [comparison.left()?, comparison.right()?].into_iter().find(|it| it.as_bool() == Some(false))?;
    let negation = match comparison.operator_kind()? {
        BinaryOperator::NotIdentical => "",
        BinaryOperator::Identical => "!",
        _ => return None,
    };
    // A polyfill of `str_contains` must not call itself.
    let function = context.model().bindings().enclosing_scope(node).function();
    if function
        .and_then(|it| it.name())
        .is_some_and(|name| name.bytes().eq_ignore_ascii_case(b"str_contains"))
        || !context.supports(PhpVersion::V8_0)
    {
        return None;
    }
    context
        .report(comparison.text_range(), "write `str_contains()` instead of `strpos()`")
        .with_fix(|editor| {
            let resolved = context.model().names().resolve_at(
                b"str_contains",
                SymbolKind::Function,
                node.text_range().start(),
            );
            let is_qualified = node.bytes().starts_with(b"\\") || !resolved.may_be("str_contains");
            let template =
                format!("{negation}{}str_contains($A, $B)", if is_qualified { "\\" } else { "" });
            let captures = [("A", *haystack.syntax()), ("B", *needle.syntax())];
            editor.replace_with_template(comparison.syntax(), template, &captures).ok()
        });
    Some(())
}
