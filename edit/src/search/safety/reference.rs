//! Checks that a value does not become a variable where PHP takes a reference, as the `$a` of
//! `sort(id($a))` would without `id`.

use phront_php::ast::AstNode;
use phront_php::ast::flat::{CallLike, Expr};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;

use crate::search::analysis::Analysis;
use crate::search::template::Template;
use crate::search::{Match, SkipReason};

pub(super) fn check_reference<'p>(
    replacement: &Template,
    found: &Match<'p>,
    analysis: &Analysis<'p>,
) -> Result<(), SkipReason> {
    let becomes_variable = || {
        let root = *replacement.snippet.roots().first()?;
        let result = match replacement.metavariable_at(root.text_range()) {
            Some(metavariable) => found.get(&metavariable.name)?.node()?,
            None => root,
        };
        Some(Expr::cast(result)?.is_variable())
    };
    let is_value = Expr::cast(found.node).is_some_and(|it| !it.is_variable());
    match is_value
        && becomes_variable() == Some(true)
        && takes_reference(found.node, analysis) == Some(true)
    {
        true => Err(SkipReason::BecomesReference),
        false => Ok(()),
    }
}

fn takes_reference<'p>(node: FlatNode<'p>, analysis: &Analysis<'p>) -> Option<bool> {
    let parent = node.parent()?;
    if matches!(parent.kind(), K::AssignRefExpr | K::ReferenceExpr) {
        return Some(true);
    }
    let argument = if parent.kind() == K::NamedArgument { parent } else { node };
    let call =
        CallLike::cast(argument.parent().filter(|it| it.kind() == K::ArgumentList)?.parent()?)?;
    let index = call.arguments().position(|it| *it.syntax() == argument)?;
    analysis.model.is_reference_argument(call, index)
}
