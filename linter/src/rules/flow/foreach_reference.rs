use crate::rules::prelude::*;

pub const RULE: Rule = Rule {
    code: "foreach-reference",
    summary: "A write to a variable that is still a reference from an earlier `foreach`",
    details: "After `foreach ($list as &$item)`, `$item` refers to the last element, so the write changes `$list`. The unsafe \
        fix adds `unset` after the loop.",
    category: Category::Flow,
    examples: &[
        Example::fixed_unsafely(
            "foreach ($list as &$item) { $item++; }\nforeach ($list as $item) { echo $item; }",
            "foreach ($list as &$item) { $item++; }\nunset($item);\nforeach ($list as $item) { echo $item; }",
        ),
        Example::accepted(
            "foreach ($a as &$item) { $item++; }\nforeach ($b as &$item) { $item--; }",
        ),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    context.contains_kind(K::ReferenceExpr).then_some(())?;
    for binding in context.model().bindings().iter() {
        // The last reference of a `foreach` that is still bound, with its loop.
        let mut pending = None;
        for occurrence in binding.occurrences() {
            match (occurrence.access(), pending) {
                (Access::Reference, _) if occurrence.role() == Role::Foreach => {
                    let statement = occurrence.node().enclosing::<ForeachStmt>();
                    pending = statement.map(|statement| (occurrence, *statement.syntax()));
                }
                (Access::Unset | Access::Reference, _) if !occurrence.reads_value() => {
                    pending = None
                }
                (Access::Write, Some((reference, statement)))
                    if occurrence.node().index() >= statement.subtree().end =>
                {
                    pending = None;
                    check_write(context, occurrence, reference, statement);
                }
                _ => {}
            }
        }
    }
    Some(())
}

fn check_write(
    context: &Context<'_>,
    write: Occurrence<'_>,
    reference: Occurrence<'_>,
    statement: FlatNode<'_>,
) {
    // In another branch, the write can follow the loop only in a later iteration.
    let is_on_path = || {
        let common = statement.ancestors().find(|it| it.subtree().contains(&write.node().index()));
        common.is_some_and(|it| matches!(it.kind(), K::Block | K::SourceFile | K::SwitchCase))
    };
    let reaches = || {
        context
            .model()
            .reaching_definitions(write)
            .iter()
            .any(|it| statement.subtree().contains(&it.node().index()))
    };
    if is_on_path() && reaches() {
        let binding = write.binding();
        context
            .report(
                write.text_range(),
                format!("`{binding}` is still a reference, so this overwrites an array element"),
            )
            .with_label(reference.text_range(), "the reference outlives this loop")
            .with_fix_as(Applicability::Unsafe, |editor| {
                editor.insert_after(&statement, [b"unset(", binding.name(), b");"].concat()).ok()
            });
    }
}
