use crate::rules::prelude::*;
use crate::rules::syntax::is_marked_unused;

pub const RULE: Rule = Rule {
    code: "unused-variable",
    summary: "A local variable that is never read",
    details: "A name that starts with `$_` marks a variable as unused on purpose, for example one that holds a lock until its \
        destructor runs. So does `unset`. The value of a `foreach` and the variable of a `catch` are not reported, since the \
        syntax can require them. Neither are a label for an argument, as in `f($is_strict = true)`, and variables at the top level of a file, which other files can read.",
    category: Category::Flow,
    examples: &[
        Example::reported("function f($a) { $total = $a + 1; return $a; }"),
        Example::reported("function f($a) { $errors = []; $errors[] = $a; }"),
        Example::accepted("function f($a) { $total = $a + 1; return compact('total'); }"),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    for binding in context.model().bindings().iter() {
        let is_unused = match binding.kind() {
            BindingKind::Local => {
                is_write_only_array(binding)
                    || !binding.may_be_used()
                        && binding.occurrences().all(|it| it.access() != Access::Unset)
            }
            BindingKind::Global | BindingKind::Static => {
                let scope = binding.scope();
                binding.occurrences().len() == 1 && scope.parent().is_some() && !scope.is_dynamic()
            }
            _ => false,
        };
        if is_unused
            && !is_marked_unused(binding)
            && let Some(first) = binding
                .occurrences()
                .find(|&it| !is_required_by_syntax(it) && !is_argument_label(it))
        {
            context.report(first.text_range(), format!("`{binding}` is never read"));
        }
    }
    Some(())
}

/// Whether `binding` is only assigned empty arrays, and elements in them.
fn is_write_only_array(binding: Binding<'_>) -> bool {
    let is_array_write = |occurrence: Occurrence<'_>| {
        let parent = occurrence.node().parent()?;
        let (target, assignment) = match IndexExpr::cast(parent) {
            Some(_) => (parent, AssignExpr::cast(parent.parent()?)?),
            None => (occurrence.node(), AssignExpr::cast(parent)?),
        };
        let is_empty_array =
            matches!(assignment.value()?, Expr::ArrayExpr(it) if it.items().next().is_none());
        Some(
            *assignment.target()?.syntax() == target
                && assignment.operator_kind()? == AssignOperator::Assign
                && (occurrence.is_partial() || is_empty_array),
        )
    };
    binding.occurrences().all(|it| it.role() == Role::Assignment)
        && binding.occurrences().all(|it| is_array_write(it) == Some(true))
        && binding.scope().parent().is_some()
        && !binding.scope().is_dynamic()
}

fn is_required_by_syntax(occurrence: Occurrence<'_>) -> bool {
    match occurrence.role() {
        Role::Foreach => {
            let key =
                occurrence.node().parent().and_then(ForeachStmt::cast).and_then(|it| it.key());
            key.is_none_or(|key| *key.syntax() != occurrence.node())
        }
        role => role == Role::Catch,
    }
}

/// Whether `occurrence` only names an argument, as in `f($is_strict = true)`.
fn is_argument_label(occurrence: Occurrence<'_>) -> bool {
    let assignment = occurrence.node().parent().and_then(AssignExpr::cast);
    assignment.is_some_and(|it| {
        it.value().is_some_and(|value| value.syntax().token_indices().len() == 1)
            && it.syntax().parent().is_some_and(|parent| parent.kind() == K::ArgumentList)
    })
}
