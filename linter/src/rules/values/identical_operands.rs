use crate::rules::prelude::*;
use crate::rules::syntax::{is_pure, is_same_code};

pub const RULE: Rule = Rule {
    code: "identical-operands",
    summary: "A comparison or a logical, bitwise, `-`, `/`, `%` or `??` operator with the same code on both sides",
    details: "Literals and operands with side effects are not reported. Neither is `$a !== $a`, which tests for `NAN`.",
    category: Category::Values,
    examples: &[
        Example::reported("if ($a->id === $a->id) {}"),
        Example::reported("if ($a && $b && $a) {}"),
        Example::accepted("if (next($a) && next($a)) {}"),
    ],
    is_local: true,
    kinds: &[K::BinaryExpr],
    check,
    ..Rule::DEFAULT
};

/// The maximum number of earlier operands of a chain that an operand is compared with.
const MAX_CHAIN_LEN: usize = 8;

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    use BinaryOperator::*;
    let binary = BinaryExpr::cast(node)?;
    let operator = binary.operator_kind()?;
    let chain_len = match operator {
        Concat | Add | Multiply | Power | ShiftLeft | ShiftRight | Pipe => return None,
        BooleanAnd | BooleanOr | LogicalAnd | LogicalOr | BitwiseAnd | BitwiseOr => MAX_CHAIN_LEN,
        _ => 0,
    };
    let (mut left, right) = (binary.left()?, binary.right()?);
    let is_same = |other: Expr<'_>| is_same_code(*other.syntax(), *right.syntax());
    for _ in 0..chain_len {
        match left {
            Expr::BinaryExpr(inner) if inner.operator_kind()? == operator => {
                left = inner.right().filter(|&it| is_same(it)).or(inner.left())?;
            }
            _ => break,
        }
    }
    if is_same(left)
        && !matches!(right, Expr::IntegerLiteral(_) | Expr::FloatLiteral(_))
        && !(matches!(operator, NotEqual | NotIdentical) && right.is_simple_variable())
        && is_pure(context, Expr::BinaryExpr(binary))
    {
        context
            .report(right.text_range(), format!("`{operator}` has the same operand twice"))
            .with_label(left.text_range(), "the other operand");
    }
    Some(())
}
