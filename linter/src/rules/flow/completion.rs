//! Whether control reaches the end of a statement.
//!
//! The control-flow graph assumes that an unknown callee returns. A rule must not, because calls
//! such as `abort(404)` end a branch as `throw` does.

use phront_semantic::bindings::Callee;
use rustc_hash::FxHashMap;

use crate::rules::prelude::*;
use crate::rules::syntax::find_last_statement;

/// The maximum number of statements that one question examines.
const MAX_VISITED_COUNT: usize = 2048;

/// How many calls deep the file's own functions are examined.
const MAX_CALL_DEPTH: usize = 2;

/// The nesting depth at which [`may_diverge`] leaves the question to the control-flow graph.
const MAX_DEPTH: usize = 24;

/// Built-in functions that end the program or run other code for some arguments.
const DIVERGING_BUILTINS: &[&str] = &[
    "assert",
    "call_user_func",
    "call_user_func_array",
    "exit",
    "die",
    "forward_static_call",
    "forward_static_call_array",
    "pcntl_exec",
    "trigger_error",
    "user_error",
];

pub const ASSUME_CALLS_RETURN: RuleOption = RuleOption {
    name: "assume-calls-return",
    default: OptionDefault::Bool(false),
    description: "Also report when a branch ends with a call that may never return",
};

/// Whether some path reaches the end of `statement` without ending in a call that may diverge, and
/// without skipping every case of a `switch` that may be exhaustive.
pub fn proves_completion<'p>(context: &Context<'p>, statement: Stmt<'p>) -> bool {
    search_completion(context, statement, 0, &mut { MAX_VISITED_COUNT })
}

fn search_completion<'p>(
    context: &Context<'p>,
    statement: Stmt<'p>,
    call_depth: usize,
    budget: &mut usize,
) -> bool {
    let mut pending = vec![statement];
    while let Some(statement) = pending.pop().filter(|_| *budget > 0) {
        *budget -= 1;
        if !context.model().can_complete_normally(statement) {
            continue;
        }
        let is_proven = match statement {
            Stmt::Block(block) => {
                let last = find_last_statement(*block.syntax());
                pending.extend(last);
                last.is_none()
            }
            Stmt::IfStmt(statement) => {
                pending.extend(statement.body());
                pending.extend(statement.else_if_clauses().filter_map(|clause| clause.body()));
                pending.extend(statement.else_clause().and_then(|clause| clause.body()));
                statement.else_clause().is_none() && can_fail_all_conditions(statement)
            }
            Stmt::TryStmt(statement) => {
                let handlers = statement.catch_clauses().filter_map(|clause| clause.body());
                pending.extend(statement.body().into_iter().chain(handlers).map(Stmt::Block));
                false
            }
            Stmt::SwitchStmt(switch) => {
                let mut has_bare_exit = false;
                let mut cases = switch.cases().peekable();
                while let Some(case) = cases.next() {
                    let last = match get_last_two_statements(case) {
                        [before, Some(Stmt::BreakStmt(_))] => before,
                        [_, last] if cases.peek().is_none() => last,
                        _ => continue,
                    };
                    has_bare_exit |= last.is_none();
                    pending.extend(last);
                }
                has_bare_exit || can_skip_all_cases(switch)
            }
            Stmt::ExprStmt(statement) => {
                statement.expr().is_none_or(|it| proves_return(context, it, call_depth, budget))
            }
            // A counter can decide that the last iteration throws, as in a retry loop.
            Stmt::ForStmt(_) => {
                !statement.syntax().descendants_in_scope().any(|it| it.kind() == K::ThrowExpr)
            }
            _ => true,
        };
        if is_proven {
            return true;
        }
    }
    false
}

fn get_last_two_statements(case: SwitchCase<'_>) -> [Option<Stmt<'_>>; 2] {
    case.statements().fold([None, None], |[_, last], statement| [last, Some(statement)])
}

/// Whether `test` compares with a literal. A chain of such tests cannot cover all values.
pub fn is_literal_comparison(test: &Expr<'_>) -> bool {
    let Expr::BinaryExpr(test) = test else { return false };
    matches!(test.operator_kind(), Some(BinaryOperator::Equal | BinaryOperator::Identical))
        && test
            .syntax()
            .children()
            .any(|it| matches!(it.kind(), K::IntegerLiteral | K::StringLiteral))
}

/// Whether all conditions of `statement`, and that of an `if` just before it, can be false at once:
/// they compare with literals, or share no variable.
fn can_fail_all_conditions(statement: IfStmt<'_>) -> bool {
    let previous =
        statement.syntax().previous_sibling().and_then(IfStmt::cast).and_then(|it| it.condition());
    let others = statement.else_if_clauses().filter_map(|clause| clause.condition());
    let conditions =
        Vec::from_iter(previous.into_iter().chain(statement.condition()).chain(others));
    let mut first_tests = FxHashMap::default();
    conditions.iter().all(is_literal_comparison)
        || conditions.iter().enumerate().all(|(index, condition)| {
            let mut variables = condition.syntax().descendants_of::<VariableExpr>();
            variables.all(|it| *first_tests.entry(get_bytes(it)).or_insert(index) == index)
        })
}

/// Whether `switch` has no `default`, and compares with literals. Constants may be exhaustive.
pub fn can_skip_all_cases(switch: SwitchStmt<'_>) -> bool {
    let is_literal = |value| matches!(value, Expr::IntegerLiteral(_) | Expr::StringLiteral(_));
    switch.cases().all(|case| case.value().is_some_and(is_literal))
}

/// Whether the discarded `expr` returns control.
fn proves_return<'p>(
    context: &Context<'p>,
    expr: Expr<'p>,
    call_depth: usize,
    budget: &mut usize,
) -> bool {
    if context.bool_option(ASSUME_CALLS_RETURN.name) == Some(true) {
        return true;
    }
    let mut pending = vec![expr];
    while let Some(expr) = pending.pop() {
        match expr {
            Expr::IncludeExpr(_) | Expr::EvalExpr(_) => return false,
            Expr::ParenExpr(_)
            | Expr::UnaryExpr(_)
            | Expr::BinaryExpr(_)
            | Expr::TernaryExpr(_) => {
                pending.extend(expr.syntax().children().filter_map(Expr::cast));
            }
            Expr::MatchExpr(it) => pending.extend(it.arms().filter_map(|arm| arm.value())),
            _ if CallLike::cast(*expr.syntax())
                .is_some_and(|it| !proves_call_return(context, it, call_depth, budget)) =>
            {
                return false;
            }
            _ => {}
        }
    }
    true
}

fn proves_call_return<'p>(
    context: &Context<'p>,
    call: CallLike<'p>,
    call_depth: usize,
    budget: &mut usize,
) -> bool {
    match context.model().resolve_callee(call) {
        Some(Callee::Builtin(function)) => !DIVERGING_BUILTINS.contains(&function.name()),
        Some(Callee::BuiltinMethod(_)) => true,
        Some(Callee::Declared(_)) => {
            let initial_budget = *budget;
            let is_proven;
            (is_proven, *budget) = context.query_file(*call.syntax(), move |file, call| {
                let mut budget = initial_budget;
                (proves_callee_return(file, call, call_depth, &mut budget) == Some(true), budget)
            });
            is_proven
        }
        _ => false,
    }
}

/// Whether the function of this file that `call` runs returns control.
fn proves_callee_return<'p>(
    context: &Context<'p>,
    call: FlatNode<'p>,
    call_depth: usize,
    budget: &mut usize,
) -> Option<bool> {
    let Callee::Declared(function) = context.model().resolve_callee(call.cast()?)? else {
        return None;
    };
    let body = function.block()?;
    let nodes = body.syntax().descendants_in_scope();
    Some(
        nodes.take(MAX_VISITED_COUNT).any(|node| node.kind() == K::ReturnStmt)
            || call_depth < MAX_CALL_DEPTH
                && search_completion(context, Stmt::Block(body), call_depth + 1, budget),
    )
}

/// Whether control may not continue after `statement`, which is the last one of `list`, with the
/// code after the statement that owns `list`. The time is bounded.
pub fn may_leave<'p>(context: &Context<'p>, list: FlatNode<'p>, statement: Stmt<'p>) -> bool {
    match statement {
        Stmt::BreakStmt(it) => list.kind() != K::SwitchCase || it.levels().is_some(),
        _ => {
            statement.syntax().subtree().len() > MAX_VISITED_COUNT
                || may_diverge(context, statement, 0)
        }
    }
}

/// Whether `statement` may be unable to complete normally. The syntax excludes that for nearly all
/// statements, so few functions need their control-flow graph.
pub fn may_diverge<'p>(context: &Context<'p>, statement: Stmt<'p>, depth: usize) -> bool {
    let diverges = |inner: Option<Stmt<'p>>| {
        inner.is_some_and(|inner| depth == MAX_DEPTH || may_diverge(context, inner, depth + 1))
    };
    let block_diverges = |block: Option<Block<'p>>| diverges(block.map(Stmt::Block));
    let is_constant = |condition: Option<Expr<'p>>| {
        condition.is_none_or(|it| {
            matches!(it.unparenthesized(), Expr::ConstantExpr(_) | Expr::IntegerLiteral(_))
        })
    };
    match statement {
        Stmt::ReturnStmt(_) | Stmt::BreakStmt(_) | Stmt::ContinueStmt(_) | Stmt::GotoStmt(_) => {
            true
        }
        Stmt::ExprStmt(statement) => match statement.expr() {
            Some(Expr::ThrowExpr(_) | Expr::ExitExpr(_) | Expr::MatchExpr(_)) => true,
            expr => (expr.and_then(|expr| CallLike::cast(*expr.syntax())))
                .is_some_and(|call| context.model().is_never_call(call)),
        },
        Stmt::Block(block) => diverges(find_last_statement(*block.syntax())),
        Stmt::IfStmt(statement) => {
            // `if (true) return;` is a switch for debugging, which `constant-condition` reports.
            diverges(statement.else_clause().and_then(|it| it.body()))
                && diverges(statement.body())
                && statement.else_if_clauses().all(|clause| diverges(clause.body()))
        }
        Stmt::WhileStmt(statement) => is_constant(statement.condition()),
        Stmt::ForStmt(statement) => is_constant(statement.conditions().last()),
        Stmt::DoWhileStmt(statement) => {
            is_constant(statement.condition()) || diverges(statement.body())
        }
        Stmt::SwitchStmt(switch) => {
            let ends = switch.cases().map(|case| find_last_statement(*case.syntax()));
            let reaches_break = |case: SwitchCase<'p>| match get_last_two_statements(case) {
                [before, Some(Stmt::BreakStmt(last))] => {
                    last.levels().is_none() && !diverges(before)
                }
                _ => false,
            };
            switch.cases().any(|case| case.default().is_some())
                && diverges(ends.last().flatten())
                && !switch.cases().any(reaches_break)
        }
        Stmt::TryStmt(statement) => {
            block_diverges(statement.finally_clause().and_then(|it| it.body()))
                || block_diverges(statement.body())
                    && statement.catch_clauses().all(|it| block_diverges(it.body()))
        }
        _ => false,
    }
}
