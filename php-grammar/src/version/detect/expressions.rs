//! Features of operators, arrays and arguments.

use phront_syntax::{Node, Token};

use super::{AstNodeExt, Feature as F, FeatureDetector, chains, declarations};
use crate::ast::flat::*;
use crate::ast::{AstNode, FlatNodeExt};
use crate::version::CompilePhases;
use crate::{PhpVersion, SyntaxKind as K};

/// The features that [`visit_target`] reports for a destructuring pattern.
pub(super) const PATTERN_FEATURES: &[F] = &[F::ShortList, F::KeyedList, F::ReferenceInList];

pub(super) fn visit_assignment(detector: &mut FeatureDetector, assignment: AssignExpr<'_>) {
    if detector.has_foreign_tokens() || !detector.only_unsupported {
        let operator = assignment.operator();
        match operator.map(|operator| operator.kind()) {
            Some(K::PowerEqual) => detector.report(F::Power, operator),
            Some(K::CoalesceEqual) => detector.report(F::CoalesceAssignment, operator),
            _ => {}
        }
    }
    // No other target has a feature.
    if matches!(assignment.first_token().kind(), K::LParen | K::LBracket | K::ListKw | K::ArrayKw) {
        visit_target(detector, assignment.target());
    }
}

pub(super) fn visit_prefix(detector: &mut FeatureDetector, prefix: PrefixExpr<'_>) {
    visit_target(detector, prefix.target());
}

pub(super) fn visit_postfix(detector: &mut FeatureDetector, postfix: PostfixExpr<'_>) {
    visit_target(detector, postfix.target());
}

/// Visits the target of an assignment or a `foreach`, which may be a destructuring pattern.
#[inline]
pub(super) fn visit_target(detector: &mut FeatureDetector, target: Option<Expr<'_>>) {
    match target {
        Some(pattern @ (Expr::ListExpr(_) | Expr::ArrayExpr(_))) => {
            visit_pattern(detector, pattern)
        }
        Some(target) => chains::visit_written(detector, target),
        None => {}
    }
}

#[inline(never)]
fn visit_pattern(detector: &mut FeatureDetector, target: Expr<'_>) {
    let (mut first_arrow, mut first_reference) = (None, None);
    let mut patterns = vec![target];
    while let Some(pattern) = patterns.pop() {
        detector.report(F::ShortList, pattern.node().find_child_token(K::LBracket));
        for item in pattern.node().children().filter_map(ArrayItem::cast) {
            match item {
                ArrayItem::KeyedItem(_) => {
                    first_arrow = first_arrow.or(item.node().find_child_token(K::DoubleArrow));
                }
                ArrayItem::Spread(_) => continue,
                ArrayItem::Expr(_) => {}
            }
            match item.value() {
                Some(nested @ (Expr::ListExpr(_) | Expr::ArrayExpr(_))) => patterns.push(nested),
                Some(Expr::ReferenceExpr(reference)) => {
                    first_reference = first_reference.or(Some(reference.first_token()));
                }
                Some(value) => chains::visit_written(detector, value),
                None => {}
            }
        }
    }
    detector.report(F::KeyedList, first_arrow);
    if detector.target >= PhpVersion::V7_1 {
        let phases = CompilePhases::COMPILED;
        detector.report_in_phases(F::ReferenceInList, first_reference, target.node(), phases);
    } else {
        detector.report(F::ReferenceInList, first_reference);
    }
}

pub(super) fn visit_array(detector: &mut FeatureDetector, array: ArrayExpr<'_>) {
    detector.report(F::ShortArray, array.open().filter(|open| open.kind() == K::LBracket));
}

pub(super) fn visit_spread(detector: &mut FeatureDetector, spread: Spread<'_>) {
    match spread.parent_kind() {
        Some(K::ArrayExpr) => detector.report(F::SpreadInArray, spread.first_token()),
        Some(K::ArgumentList) => detector.report(F::SpreadArgument, spread.first_token()),
        _ => {}
    }
}

pub(super) fn visit_reference_assignment(detector: &mut FeatureDetector, expr: AssignRefExpr<'_>) {
    for operand in [expr.target(), expr.value()].into_iter().flatten() {
        match operand {
            Expr::NewExpr(new) => detector.report(F::ReferenceToNew, new.first_token()),
            _ => chains::visit_written(detector, operand),
        }
    }
}

pub(super) fn visit_reference(detector: &mut FeatureDetector, reference: ReferenceExpr<'_>) {
    if reference.parent_kind() == Some(K::ArgumentList) {
        detector.report(F::CallTimeReference, reference.first_token());
    }
    if let Some(target) = reference.target() {
        chains::visit_written(detector, target);
    }
}

pub(super) fn visit_binary(detector: &mut FeatureDetector, binary: BinaryExpr<'_>) {
    let Some(operator) = binary.operator() else { return };
    let feature = match operator.kind() {
        K::Power => F::Power,
        K::Coalesce => F::Coalesce,
        K::Spaceship => F::Spaceship,
        K::PipeArrow => F::Pipe,
        _ => return,
    };
    detector.report(feature, operator);
}

pub(super) fn visit_cast(detector: &mut FeatureDetector, cast: CastExpr<'_>) {
    let Some(operator) = cast.operator() else { return };
    match operator.kind() {
        K::UnsetCast => {
            let mut phases = CompilePhases::SURVIVES;
            phases.set(CompilePhases::FOLDED, detector.target >= PhpVersion::V8_5);
            detector.report_in_phases(F::UnsetCast, operator, cast.node(), phases);
        }
        K::VoidCast => detector.report(F::VoidCast, operator),
        K::FloatCast if matches!(operator.bytes()[1..].trim_ascii(), [b'r' | b'R', ..]) => {
            detector.report(F::RealCast, operator);
        }
        _ => {}
    }
}

pub(super) fn visit_ternary(detector: &mut FeatureDetector, ternary: TernaryExpr<'_>) {
    let question = ternary.condition().and(ternary.node().find_child_token(K::Question));
    let next = question.and_then(|question| question.next_significant());
    detector.report(F::ShortTernary, next.filter(|next| next.kind() == K::Colon).and(question));
}

pub(super) fn visit_instanceof(detector: &mut FeatureDetector, instanceof: InstanceofExpr<'_>) {
    visit_class_reference(detector, instanceof.class());
}

pub(super) fn visit_new(detector: &mut FeatureDetector, new: NewExpr<'_>) {
    visit_class_reference(detector, new.class());
}

fn visit_class_reference(detector: &mut FeatureDetector, class: Option<ClassReference<'_>>) {
    match class {
        Some(ClassReference::Name(name)) => chains::visit_class_name(detector, name),
        Some(ClassReference::Expr(Expr::ParenExpr(parens))) => {
            detector.report(F::ClassFromExpression, parens.node().find_child_token(K::LParen));
        }
        _ => {}
    }
}

pub(super) fn visit_yield(detector: &mut FeatureDetector, expr: YieldExpr<'_>) {
    detector.report(F::Generator, expr.first_token());
    declarations::visit_generator(detector, expr.node());
    if !detector.collects(F::YieldAsOperand) || expr.value().or(expr.key()).is_none() {
        return;
    }
    let is_operand = expr.node().find_parent().is_some_and(|parent| match parent.kind() {
        K::ExprStmt | K::ParenExpr => false,
        K::IfStmt | K::ElseIfClause | K::WhileStmt | K::DoWhileStmt | K::SwitchStmt => false,
        _ => ArgumentList::cast(parent).is_none_or(|list| list.arguments().take(2).count() > 1),
    });
    detector.report(F::YieldAsOperand, is_operand.then(|| expr.first_token()));
}

pub(super) fn visit_yield_from(detector: &mut FeatureDetector, expr: YieldFromExpr<'_>) {
    let keyword = expr.first_token();
    detector.report(F::YieldFrom, keyword);
    let has_comment = keyword.bytes().iter().any(|byte| b"/#".contains(byte));
    detector.report(F::CommentInYieldFrom, has_comment.then_some(keyword));
}

pub(super) fn visit_throw(detector: &mut FeatureDetector, throw: ThrowExpr<'_>) {
    if throw.parent_kind() != Some(K::ExprStmt) {
        detector.report(F::ThrowExpression, throw.first_token());
    }
}

pub(super) fn visit_match(detector: &mut FeatureDetector, expr: MatchExpr<'_>) {
    detector.report(F::Match, expr.first_token());
}

pub(super) fn visit_isset(detector: &mut FeatureDetector, isset: IssetExpr<'_>) {
    detector.report_trailing_comma(F::TrailingCommaInArguments, isset.node(), K::RParen);
    isset.operands().for_each(|operand| chains::visit_isset_operand(detector, operand));
}

pub(super) fn visit_empty(detector: &mut FeatureDetector, empty: EmptyExpr<'_>) {
    let temporary = empty.operand().filter(|&operand| chains::is_temporary(operand));
    detector.report(F::EmptyOfExpression, temporary.map(AstNodeExt::node));
}

pub(super) fn visit_exit(detector: &mut FeatureDetector, exit: ExitExpr<'_>) {
    let is_by_value = |argument| matches!(argument, Argument::Expr(value) if !matches!(value, Expr::ReferenceExpr(_)));
    if let Some(list) = exit.argument_list()
        && (list.node().find_child_token(K::Comma).is_some() || !list.arguments().all(is_by_value))
    {
        detector.report(F::ExitAsFunction, exit.first_token());
    }
}

pub(super) fn visit_clone(detector: &mut FeatureDetector, clone: CloneExpr<'_>) {
    detector.report(F::CloneAsFunction, clone.argument_list().map(|_| clone.first_token()));
}

pub(super) fn visit_argument_list(detector: &mut FeatureDetector, list: ArgumentList<'_>) {
    detector.report_trailing_comma(F::TrailingCommaInArguments, list.node(), K::RParen);
}

pub(super) fn visit_named_argument(detector: &mut FeatureDetector, argument: NamedArgument<'_>) {
    detector.report(F::NamedArgument, argument.first_token());
}

pub(super) fn visit_placeholder<'t>(detector: &mut FeatureDetector, argument: impl AstNodeExt<'t>) {
    let node = argument.node();
    let is_callable = node.kind() == K::VariadicPlaceholder
        && node.token_before().kind() == K::LParen
        && node.token_after().kind() == K::RParen;
    detector.report(if is_callable { F::FirstClassCallable } else { F::PartialApplication }, node);
}
