use crate::rules::prelude::*;
use crate::rules::syntax::is_marked_unused;

pub const RULE: Rule = Rule {
    code: "unused-capture",
    summary: "A variable in a closure's `use` list that the closure does not use",
    details: "The fix is unsafe: a capture keeps an object alive, and one by reference defines the outer variable. A name that \
        starts with `$_` is not reported.",
    category: Category::Flow,
    examples: &[
        Example::fixed_unsafely(
            "$f = function () use ($a, $b) { return $a; };",
            "$f = function () use ($a) { return $a; };",
        ),
        Example::accepted("$f = function () use ($a) { require 'view.php'; };"),
    ],
    is_local: true,
    kinds: &[K::Capture],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let capture =
        context.model().bindings().occurrences_at(node).find(|it| it.role() == Role::Capture)?;
    let binding = capture.binding();
    if binding.occurrences().len() == 1
        && !binding.scope().is_dynamic()
        && !is_marked_unused(binding)
    {
        context
            .report(capture.text_range(), format!("the closure does not use `{binding}`"))
            .with_fix_as(Applicability::Unsafe, |editor| editor.remove(&node).ok());
    }
    Some(())
}
