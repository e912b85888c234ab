//! Features of statements.

use phront_syntax::Node;

use super::constants::visit_constant_expression;
use super::{AstNodeExt, Feature as F, FeatureDetector, chains, expressions, names};
use crate::SyntaxKind as K;
use crate::ast::flat::*;

pub(super) fn visit_goto_or_label<'t>(detector: &mut FeatureDetector, stmt: impl AstNodeExt<'t>) {
    detector.report(F::Goto, stmt.first_token());
    names::visit_identifier(detector, stmt.node().find_child_token(K::Identifier));
}

pub(super) fn visit_foreach(detector: &mut FeatureDetector, foreach: ForeachStmt<'_>) {
    if let Some(key) = foreach.key() {
        chains::visit_written(detector, key);
    }
    let value = foreach.value();
    match value {
        Some(Expr::ListExpr(list)) => detector.report(F::ListInForeach, list.first_token()),
        Some(Expr::ReferenceExpr(it)) if foreach.subject().is_some_and(chains::is_temporary) => {
            detector.report(F::ForeachReferenceToValue, it.first_token());
        }
        _ => {}
    }
    expressions::visit_target(detector, value);
}

pub(super) fn visit_catch(detector: &mut FeatureDetector, catch: CatchClause<'_>) {
    detector.report(F::MultiCatch, catch.node().find_child_token(K::Pipe));
    if catch.variable().is_none() {
        detector.report(F::CatchWithoutVariable, catch.node().find_child_token(K::RParen));
    }
}

pub(super) fn visit_finally(detector: &mut FeatureDetector, finally: FinallyClause<'_>) {
    detector.report(F::Finally, finally.first_token());
}

pub(super) fn visit_global(detector: &mut FeatureDetector, global: GlobalStmt<'_>) {
    for variable in global.variables() {
        let mut name = variable;
        while let Expr::DynamicVariableExpr(dynamic) = name
            && dynamic.open().is_none()
            && let Some(inner) = dynamic.name()
        {
            name = inner;
        }
        if !name.is_simple_variable() && name != variable {
            detector.report(F::ComputedGlobal, variable.node());
        }
    }
}

pub(super) fn visit_unset(detector: &mut FeatureDetector, unset: UnsetStmt<'_>) {
    detector.report_trailing_comma(F::TrailingCommaInArguments, unset.node(), K::RParen);
    unset.targets().for_each(|target| chains::visit_written(detector, target));
}

pub(super) fn visit_declare(detector: &mut FeatureDetector, declare: DeclareStmt<'_>) {
    for directive in declare.directives() {
        let name = directive.name().filter(|it| it.bytes().eq_ignore_ascii_case(b"strict_types"));
        detector.report(F::StrictTypes, name);
        visit_constant_expression(detector, directive.value());
    }
}

pub(super) fn visit_static_variable(detector: &mut FeatureDetector, variable: StaticVariable<'_>) {
    visit_constant_expression(detector, variable.default());
}
