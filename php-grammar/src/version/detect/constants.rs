//! Features that PHP 5 added to constant expressions. The compile checks detect the later ones,
//! which depend on constant folding.

use phront_syntax::{Node, Token};

use super::{AstNodeExt, Feature as F, FeatureDetector};
use crate::SyntaxKind as K;
use crate::ast::FlatNodeExt;
use crate::ast::flat::{Expr, UnaryExpr};

/// The features that depend on [`visit_constant_expression`]. It sets `constant_end`, which
/// suppresses `AccessOnExpression`.
pub(super) const FEATURES: &[F] =
    &[F::HeredocInConstant, F::OperatorInConstant, F::AccessOnExpression];

pub(super) fn visit_constant_expression(detector: &mut FeatureDetector, value: Option<Expr<'_>>) {
    let Some(value) = value.map(AstNodeExt::node).filter(|it| !it.starts_scope()) else { return };
    detector.constant_end = value.subtree().end;
    if !detector.collects(F::OperatorInConstant) {
        return;
    }
    let mut first_operator = None;
    for expr in std::iter::once(value).chain(value.descendants_in_scope()).filter_map(Node::cast) {
        match expr {
            Expr::UnaryExpr(unary) if is_signed_literal(unary) => {}
            Expr::UnaryExpr(_)
            | Expr::BinaryExpr(_)
            | Expr::TernaryExpr(_)
            | Expr::ParenExpr(_)
            | Expr::IndexExpr(_) => {
                first_operator = first_operator.or_else(|| expr.child_tokens().next());
            }
            Expr::HeredocExpr(heredoc) => detector.report(F::HeredocInConstant, heredoc.start()),
            _ => {}
        }
    }
    detector.report(F::OperatorInConstant, first_operator);
}

/// Before PHP 5.6, the parser applies a sign itself, so the operand must be a literal.
fn is_signed_literal(unary: UnaryExpr<'_>) -> bool {
    let has_value = |operand: Expr<'_>| match operand {
        Expr::ConstantExpr(_) => operand.is_null() || operand.as_bool().is_some(),
        _ => !matches!(operand, Expr::ClassConstantExpr(_)),
    };
    unary.operator().is_some_and(|sign| matches!(sign.kind(), K::Plus | K::Minus))
        && unary.operand().is_none_or(has_value)
}
