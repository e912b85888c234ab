use smallvec::SmallVec;

use crate::rules::prelude::*;
use crate::rules::syntax::get_condition;

pub const RULE: Rule = Rule {
    code: "constant-condition",
    summary: "A condition, or an operand of `&&` or `||` in one, that consists of literals",
    details: "This includes a condition that assigns a literal. `while (true)` and `do ... while (false)` are not reported. \
        Neither are `if (false)` around a class, and a named constant, which may be a setting.",
    category: Category::Values,
    examples: &[
        Example::reported("if ($type === 'a' || 'b') {}"),
        Example::reported("if ($count = 0) {}"),
        Example::accepted("while (true) { if (DEBUG) { break; } }"),
    ],
    is_local: true,
    kinds: &[K::IfStmt, K::ElseIfClause, K::TernaryExpr, K::WhileStmt, K::DoWhileStmt],
    check,
    ..Rule::DEFAULT
};

/// The maximum number of nodes in an operand that is evaluated.
const MAX_NODE_COUNT: usize = 64;

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    use BinaryOperator::{BooleanAnd, BooleanOr, LogicalAnd, LogicalOr};
    let condition = get_condition(node)?.unparenthesized();
    let mut pending = SmallVec::<[_; 8]>::new();
    pending.push(condition);
    while let Some(operand) = pending.pop() {
        let value = match operand {
            Expr::ParenExpr(inner) => {
                pending.extend(inner.inner());
                continue;
            }
            Expr::BinaryExpr(binary)
                if matches!(
                    binary.operator_kind()?,
                    BooleanAnd | BooleanOr | LogicalAnd | LogicalOr
                ) =>
            {
                pending.extend(binary.left().into_iter().chain(binary.right()));
                continue;
            }
            // As an operand, `$found = true` is an idiom that records which test succeeded.
            Expr::AssignExpr(assignment)
                if operand == condition
                    && assignment.operator_kind()? == AssignOperator::Assign =>
            {
                assignment.value()?
            }
            _ => operand,
        };
        if consists_of_literals(value)
            && let Some(constant) = context.evaluate(value)
        {
            let is_true = constant.is_truthy();
            if value != condition || !is_idiom(node, is_true) {
                context.report(operand.text_range(), format!("this condition is always {is_true}"));
            }
        }
    }
    Some(())
}

fn is_idiom(statement: FlatNode<'_>, is_true: bool) -> bool {
    match Stmt::cast(statement) {
        Some(Stmt::DoWhileStmt(_)) => true,
        Some(Stmt::WhileStmt(_)) => is_true,
        // Declarations that exist only for editors and class maps.
        Some(Stmt::IfStmt(statement)) if let Some(Stmt::Block(body)) = statement.body() => {
            body.statements().next().is_some_and(|first| ClassLike::cast(*first.syntax()).is_some())
        }
        _ => false,
    }
}

fn consists_of_literals(expr: Expr<'_>) -> bool {
    expr.syntax().subtree().len() <= MAX_NODE_COUNT
        && expr.syntax().descendants().all(|node| match node.kind() {
            K::IntegerLiteral
            | K::FloatLiteral
            | K::StringLiteral
            | K::ArrayExpr
            | K::KeyedItem => true,
            K::BinaryExpr | K::UnaryExpr | K::ParenExpr | K::Name => true,
            K::ConstantExpr => {
                Expr::cast(node).is_some_and(|it| it.is_null() || it.as_bool().is_some())
            }
            _ => false,
        })
}
