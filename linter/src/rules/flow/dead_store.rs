use super::completion::may_leave;
use crate::rules::prelude::*;
use crate::rules::syntax::{find_last_statement, is_marked_unused};

pub const RULE: Rule = Rule {
    code: "dead-store",
    summary: "An assignment whose value no path reads, to a variable that is used elsewhere",
    details: "Assigning `null` is not reported, since it releases the old value. Neither is a placeholder such as `0`, `''` or \
        `[]` that the branches after it overwrite.",
    category: Category::Flow,
    examples: &[
        Example::reported("function f($a) { $total = $a * 2; $total = $a * 3; return $total; }"),
        Example::accepted(
            "function f($a) { $total = $a * 2; if ($a) { $total = 1; } return $total; }",
        ),
    ],
    is_local: true,
    kinds: &[K::SourceFile],
    check,
    ..Rule::DEFAULT
};

/// The number of steps after which [`is_evidently_read`] leaves the question to the data flow.
const MAX_STEP_COUNT: usize = 12;

fn check<'p>(context: &Context<'p>, _: FlatNode<'p>) -> Option<()> {
    use BindingKind::{Capture, Local, Parameter, PromotedParameter};
    let is_store = |it: &Occurrence<'_>| it.role() == Role::Assignment && !it.is_partial();
    let mut occurrences = Vec::new();
    for binding in context.model().bindings().iter() {
        if !matches!(binding.kind(), Local | Parameter | PromotedParameter | Capture)
            || !binding.occurrences().any(|it| is_store(&it))
            || binding.scope().kind() == ScopeKind::File
            || binding.kind() == Local && !binding.may_be_used()
            || is_marked_unused(binding)
        {
            continue;
        }
        occurrences.clear();
        occurrences.extend(binding.occurrences());
        for (index, &store) in occurrences.iter().enumerate().filter(|(_, it)| is_store(it)) {
            let later = &occurrences[index + 1..];
            if store.access() != Access::Reference
                && let Some(assignment) = context.parse().tree().node(store.node().index()).parent()
                && !is_evidently_read(context, assignment, &occurrences)
                && !is_deliberate(assignment, later)
                && context.model().is_dead_store(store)
            {
                context
                    .report(store.text_range(), format!("this value of `{binding}` is never read"));
            }
        }
    }
    Some(())
}

/// Whether the syntax shows a path from `assignment` to a read among the `occurrences` of its
/// variable. Few functions then need their data flow.
fn is_evidently_read<'p>(
    context: &Context<'p>,
    assignment: FlatNode<'p>,
    occurrences: &[Occurrence<'_>],
) -> bool {
    let skip_to =
        |index| &occurrences[occurrences.partition_point(|it| it.node().index() < index)..];
    let (mut later, mut list) = (skip_to(assignment.subtree().end), assignment);
    for _ in 0..MAX_STEP_COUNT {
        let next = later.first().map(|next| next.node());
        if let Some(next) = next.filter(|next| list.subtree().contains(&next.index())) {
            if starts_with_read(later) {
                return true;
            }
            let ancestors = next.ancestors().take(MAX_STEP_COUNT);
            let statement = ancestors.take_while(|&it| it != list).last();
            let Some(statement) = statement.filter(|&it| can_skip(it, next)) else { return false };
            later = skip_to(statement.subtree().end);
            continue;
        }
        // The other branches of a statement are not on the path.
        if matches!(list.kind(), K::Block | K::SwitchCase) {
            let Some((owner, may_repeat)) = find_exit(context, list) else { return false };
            let repeated = find_repeated_start(owner).filter(|_| may_repeat).map(skip_to);
            if repeated.is_some_and(starts_with_read) {
                return true;
            }
            (later, list) = (skip_to(owner.subtree().end), owner);
        }
        match list.parent() {
            Some(parent) if !FunctionLike::can_cast(list.kind()) => list = parent,
            _ => return false,
        }
    }
    false
}

/// Whether the first of `occurrences` to be evaluated reads the value, as in `$a = f($a)`.
fn starts_with_read(occurrences: &[Occurrence<'_>]) -> bool {
    match occurrences {
        [first, ..] if first.reads_value() => true,
        [first, second, ..] if second.reads_value() => {
            let assignment = first.node().parent().filter(|it| it.kind() == K::AssignExpr);
            assignment.is_some_and(|it| it.subtree().contains(&second.node().index()))
        }
        _ => false,
    }
}

/// Returns the statement or function at whose end control continues after `list`, and whether a loop
/// may instead start its next iteration.
fn find_exit<'p>(context: &Context<'p>, list: FlatNode<'p>) -> Option<(FlatNode<'p>, bool)> {
    let mut ancestors = list.ancestors().skip(1).take(MAX_STEP_COUNT);
    // An invalid jump ends at its function.
    let is_target = |it: &FlatNode<'_>| {
        it.kind() == K::SwitchStmt
            || FunctionLike::can_cast(it.kind())
            || find_repeated_start(*it).is_some()
    };
    match find_last_statement(list)? {
        Stmt::BreakStmt(it) if it.levels().is_none() => Some((ancestors.find(is_target)?, false)),
        Stmt::ContinueStmt(it) if it.levels().is_none() => Some((ancestors.find(is_target)?, true)),
        last if may_leave(context, list, last) => None,
        _ => {
            let is_owner =
                |it: &FlatNode<'_>| Stmt::can_cast(it.kind()) || FunctionLike::can_cast(it.kind());
            Some((ancestors.find(is_owner)?, true))
        }
    }
}

/// If `node` is a loop, returns the index of its first node that each iteration evaluates.
fn find_repeated_start(node: FlatNode<'_>) -> Option<usize> {
    let evaluated_once = match Stmt::cast(node)? {
        Stmt::WhileStmt(_) | Stmt::DoWhileStmt(_) => None,
        Stmt::ForStmt(it) => it.initializers().last(),
        Stmt::ForeachStmt(it) => it.subject(),
        _ => return None,
    };
    Some(evaluated_once.map_or(node.index(), |it| it.syntax().subtree().end))
}

/// Whether control can pass `statement` without evaluating `inner`.
fn can_skip(statement: FlatNode<'_>, inner: FlatNode<'_>) -> bool {
    let test = match Stmt::cast(statement) {
        Some(Stmt::IfStmt(it)) if it.else_clause().is_none() => it.condition(),
        Some(Stmt::ForeachStmt(it)) => it.subject().filter(|it| !matches!(it, Expr::ArrayExpr(_))),
        Some(Stmt::SwitchStmt(it)) if it.cases().all(|case| case.default().is_none()) => {
            it.subject()
        }
        _ => None,
    };
    test.is_some_and(|test| test.syntax().subtree().end <= inner.index())
}

/// Whether `assignment` is an idiom: a release, a placeholder, or `$i++` in a series of operands.
fn is_deliberate<'p>(assignment: FlatNode<'p>, later: &[Occurrence<'_>]) -> bool {
    let statement = assignment.parent().filter(|parent| parent.kind() == K::ExprStmt);
    let Some(assignment) = AssignExpr::cast(assignment) else { return statement.is_none() };
    let get_inner = |value: &Expr<'p>| AssignExpr::cast(*value.syntax())?.value();
    let chain = std::iter::successors(assignment.value(), get_inner);
    let Some(value) = chain.take(MAX_STEP_COUNT).last() else { return true };
    let is_placeholder = value.as_bool().is_some()
        || matches!(&*value.bytes(), b"0" | b"0.0" | b"-1" | b"''" | b"\"\"")
        || matches!(value, Expr::ArrayExpr(array) if array.items().next().is_none());
    let get_list = |node: FlatNode<'_>| node.ancestors().nth(2).map(FlatNode::index);
    let is_overwritten_in_branch = || {
        later.first().is_some_and(|next| {
            next.node().parent().and_then(get_list) != get_list(*assignment.syntax())
        })
    };
    value.is_null() || is_placeholder && is_overwritten_in_branch()
}
