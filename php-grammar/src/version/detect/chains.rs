//! Features of the operand before `[`, `(`, `->` or `::`. Most versions allowed more such operands.

use phront_syntax::Token;

use super::{AstNodeExt, Feature as F, FeatureDetector, names};
use crate::ast::flat::*;
use crate::ast::{AstNode, FlatNodeExt};
use crate::version::CompilePhases;
use crate::{FlatToken, PhpVersion, SyntaxKind as K};

/// The features of the base of any access or call.
pub(super) const BASE_FEATURES: &[F] = &[
    F::AccessOnNew,
    F::AccessOnExpression,
    F::AccessOnConstant,
    F::AccessOnInterpolation,
    F::AccessOnMagicConstant,
    F::NewWithoutParentheses,
];

/// The further features that [`visit_class`] reports.
pub(super) const CLASS_FEATURES: &[F] =
    &[F::LateStaticBinding, F::VariableClass, F::StaticAccessOnExpression];

fn is_variable_or_property(expr: Expr<'_>) -> bool {
    expr.is_variable() && !matches!(expr, Expr::IndexExpr(_))
}

fn is_parenthesized_new(expr: Expr<'_>) -> bool {
    matches!(expr, Expr::ParenExpr(parens) if matches!(parens.inner(), Some(Expr::NewExpr(_))))
}

/// Whether `expr` is an access with `[`, `->` or `?->`.
fn is_instance_access(expr: Expr<'_>) -> bool {
    matches!(expr, Expr::IndexExpr(_) | Expr::PropertyExpr(_) | Expr::MethodCallExpr(_))
}

/// Whether the index that is applied to `base` is in braces.
fn is_before_brace(base: Expr<'_>) -> bool {
    base.node().token_after().kind() == K::LBrace
}

/// Returns the `a` of `a[1][2]`.
#[inline]
fn strip_indexes(mut expr: Expr<'_>) -> Expr<'_> {
    while let Expr::IndexExpr(index) = expr
        && let Some(base) = index.base()
    {
        expr = base;
    }
    expr
}

/// Returns the first operand of a chain. A function call or a static member is one operand.
fn find_chain_start(mut expr: Expr<'_>) -> Expr<'_> {
    while is_instance_access(expr)
        && let Some(base) = expr.access_base()
    {
        expr = base;
    }
    expr
}

/// Whether `expr` is a variable in PHP 5's grammar: a chain that starts with a variable or a call.
fn is_php5_variable(expr: Expr<'_>) -> bool {
    let start = find_chain_start(expr);
    is_variable_or_property(start) || start.is_call()
}

/// Whether `expr` is a temporary value in PHP 5.
pub(super) fn is_temporary(expr: Expr<'_>) -> bool {
    expr.is_call() || !is_php5_variable(expr)
}

/// Visits an expression that is assigned, unset or referenced.
#[inline]
pub(super) fn visit_written(detector: &mut FeatureDetector, target: Expr<'_>) {
    // Only a chain that starts with a parenthesis has the feature.
    if !detector.collects(F::VariableFromExpression)
        || target.first_token().kind() != K::LParen
        || !is_instance_access(target)
    {
        return;
    }
    let start = find_chain_start(target);
    // A write into a temporary value is an error in every version.
    if matches!(start, Expr::ParenExpr(_))
        && (target.is_call() || is_php5_variable(start.unparenthesized()))
    {
        report_after(detector, F::VariableFromExpression, start);
    }
}

pub(super) fn visit_isset_operand(detector: &mut FeatureDetector, operand: Expr<'_>) {
    if operand.unparenthesized().is_variable() && !is_php5_variable(operand) {
        report_after(detector, F::VariableFromExpression, find_chain_start(operand));
    }
}

/// The feature of a `base` that no operator could follow before PHP 8.
fn find_php8_base_feature(base: Expr<'_>) -> Option<F> {
    match base {
        Expr::NewExpr(_) => Some(F::NewWithoutParentheses),
        Expr::InterpolatedString(_) => Some(F::AccessOnInterpolation),
        Expr::MagicConstantExpr(_) => Some(F::AccessOnMagicConstant),
        _ => None,
    }
}

/// Reports `feature` at the operator that follows `base`.
fn report_after(detector: &mut FeatureDetector, feature: F, base: Expr<'_>) {
    detector.report(feature, base.node().token_after());
}

pub(super) fn visit_index(detector: &mut FeatureDetector, index: IndexExpr<'_>) {
    let Some(base) = index.base() else { return };
    if is_before_brace(base) {
        return visit_brace_offset(detector, index, base);
    }
    // PHP 5.6 has a separate grammar for constant expressions, in which anything can be indexed.
    if detector.target <= PhpVersion::V5_6 && index.node().index() < detector.constant_end {
        return;
    }
    let feature = match base {
        Expr::ArrayExpr(_) | Expr::StringLiteral(_) => F::IndexOnLiteral,
        Expr::ClassConstantExpr(it) if it.is_class_name() => F::AccessOnExpression,
        Expr::ConstantExpr(_) | Expr::ClassConstantExpr(_) => F::IndexOnConstant,
        _ if is_parenthesized_new(base) => F::AccessOnNew,
        Expr::ParenExpr(_) => F::AccessOnExpression,
        _ if base.is_call() => F::IndexOnCall,
        _ if let Some(feature) = find_php8_base_feature(base) => feature,
        _ => return,
    };
    report_after(detector, feature, base);
}

/// Whether the compiler of PHP 8.0 to 8.3 does not check `offset` for braces, as is the case inside
/// `isset`, `empty` or a longer chain.
fn is_unchecked_offset(offset: IndexExpr<'_>) -> bool {
    let mut operand = Expr::IndexExpr(offset);
    while let Some(parent) = operand.node().find_parent().and_then(Expr::cast) {
        match parent {
            Expr::ParenExpr(_) => operand = parent,
            Expr::IssetExpr(_) | Expr::EmptyExpr(_) => return true,
            Expr::ClassConstantExpr(_) => break,
            _ => return parent.access_base() == Some(operand),
        }
    }
    false
}

#[cold]
fn visit_brace_offset(detector: &mut FeatureDetector, offset: IndexExpr<'_>, base: Expr<'_>) {
    if (PhpVersion::V8_0..PhpVersion::V8_4).contains(&detector.target) {
        let phases = match is_unchecked_offset(offset) {
            true => CompilePhases::FOLDED,
            false => CompilePhases::EVALUATED,
        };
        detector.report_in_phases(F::BraceOffset, base.node().token_after(), offset.node(), phases);
    } else {
        report_after(detector, F::BraceOffset, base);
    }
    if !F::BraceOffset.is_in(detector.target) {
        return;
    }
    let mut first = base;
    while let Expr::IndexExpr(index) = first
        && let Some(inner) = index.base()
    {
        // The visit of that offset reports the base.
        if is_before_brace(inner) {
            return;
        }
        first = inner;
    }
    let feature = match base {
        Expr::ConstantExpr(_) | Expr::ClassConstantExpr(_) => F::AccessOnConstant,
        _ if is_variable_or_property(first) => return,
        _ => find_php8_base_feature(base).unwrap_or(F::AccessOnExpression),
    };
    report_after(detector, feature, base);
}

pub(super) fn visit_property(detector: &mut FeatureDetector, property: PropertyExpr<'_>) {
    // Older versions lex the `?->b` of `"$a?->b"` as text.
    if property.is_nullsafe()
        && (F::Nullsafe.is_in(detector.target)
            || !matches!(
                property.parent_kind(),
                Some(K::InterpolatedString | K::HeredocExpr | K::ShellExpr)
            ))
    {
        detector.report(F::Nullsafe, property.operator());
    }
    visit_object(detector, property.object());
}

pub(super) fn visit_method_call(detector: &mut FeatureDetector, call: MethodCallExpr<'_>) {
    if call.is_nullsafe() {
        detector.report(F::Nullsafe, call.operator());
    }
    visit_object(detector, call.object());
}

/// Visits the operand before `->`.
#[inline(always)]
fn visit_object(detector: &mut FeatureDetector, object: Option<Expr<'_>>) {
    let Some(object) = object else { return };
    let first = strip_indexes(object);
    let feature = match object {
        _ if is_variable_or_property(first) || first.is_call() => return,
        Expr::ConstantExpr(_) | Expr::ClassConstantExpr(_) => F::AccessOnConstant,
        _ if is_parenthesized_new(object) => F::AccessOnNew,
        // The visit of the index reports the base.
        Expr::IndexExpr(_)
            if matches!(first, Expr::ParenExpr(_)) || find_php8_base_feature(first).is_some() =>
        {
            return;
        }
        _ => find_php8_base_feature(object).unwrap_or(F::AccessOnExpression),
    };
    report_after(detector, feature, object);
}

pub(super) fn visit_call(detector: &mut FeatureDetector, call: CallExpr<'_>) {
    if let Some(ClassReference::Expr(callee)) = call.callee()
        && !is_variable_or_property(strip_indexes(callee))
    {
        let feature = find_php8_base_feature(callee).unwrap_or(F::CallOnExpression);
        report_after(detector, feature, callee);
    }
}

pub(super) fn visit_class_name(detector: &mut FeatureDetector, name: Name<'_>) {
    if name.first_token().kind() == K::StaticKw {
        detector.report(F::LateStaticBinding, name.node());
    }
}

/// Visits the operand before `::`.
#[inline(always)]
fn visit_class(detector: &mut FeatureDetector, class: Option<ClassReference<'_>>) {
    let class = match class {
        Some(ClassReference::Name(name)) => return visit_class_name(detector, name),
        Some(ClassReference::Expr(class)) => class,
        None => return,
    };
    let feature = match (class, strip_indexes(class)) {
        (Expr::ClassConstantExpr(_), _) => F::AccessOnConstant,
        // `$a`, `${'a'}` and their elements, but not `$$a`.
        (_, Expr::VariableExpr(_)) => F::VariableClass,
        (_, Expr::DynamicVariableExpr(variable)) if variable.open().is_some() => F::VariableClass,
        _ => find_php8_base_feature(class).unwrap_or(F::StaticAccessOnExpression),
    };
    report_after(detector, feature, class);
}

fn find_open_brace(name: MemberName<'_>) -> Option<FlatToken<'_>> {
    Some(name.first_token()).filter(|first| first.kind() == K::LBrace)
}

pub(super) fn visit_static_call(detector: &mut FeatureDetector, call: StaticCallExpr<'_>) {
    let Some(name) = call.name() else { return };
    visit_class(detector, call.class());
    detector.report(F::BracedStaticMethod, find_open_brace(name));
    names::visit_static_member_name(detector, name);
}

pub(super) fn visit_static_property(
    detector: &mut FeatureDetector,
    access: StaticPropertyExpr<'_>,
) {
    visit_class(detector, access.name().and(access.class()));
}

pub(super) fn visit_class_constant(detector: &mut FeatureDetector, access: ClassConstantExpr<'_>) {
    let Some(name) = access.name() else { return };
    let class = access.class();
    visit_class(detector, class);
    detector.report(F::DynamicClassConstant, find_open_brace(name));
    if !access.is_class_name() {
        return names::visit_static_member_name(detector, name);
    }
    let Some(class) = class else { return };
    let operator = class.node().token_after();
    match class.expr().map(|class| class.unparenthesized()) {
        None => detector.report(F::ClassName, operator),
        // PHP 7 treats a string literal as a class name.
        Some(Expr::StringLiteral(_)) => {}
        Some(_) if detector.target >= PhpVersion::V7_0 => {
            let phases = CompilePhases::EVALUATED;
            detector.report_in_phases(F::ClassNameOfObject, operator, access.node(), phases);
        }
        Some(_) => detector.report(F::ClassNameOfObject, operator),
    }
}
