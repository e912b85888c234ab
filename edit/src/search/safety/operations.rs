//! The reads and calls that a template itself contains. Those that both the pattern and the
//! replacement have must keep their order with the captures.

use phront_php::ast::{AstNode, Expr};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_semantic::Parse;
use phront_syntax::{Element, Node};
use smol_str::SmolStr;

use crate::search::items::is_static_property_name;
use crate::search::template::Template;
use crate::search::{Capture, Match};

/// A node of a template. Its name is its code without white space, such as `$list[$A]`.
pub(super) type Operation<'t> = (SmolStr, FlatNode<'t>);

fn is_operation(node: &FlatNode<'_>) -> bool {
    let is_access = |expr: Expr<_>| expr.is_variable() || expr.is_call();
    let is_effect =
        matches!(node.kind(), K::AssignExpr | K::PrefixExpr | K::PostfixExpr | K::NewExpr);
    (is_effect || Expr::cast(*node).is_some_and(is_access)) && !is_static_property_name(*node)
}

/// The operations in the `roots` of `template`, in preorder.
pub(super) fn list_operations<'t>(
    template: &Template,
    roots: &[FlatNode<'t>],
) -> Vec<Operation<'t>> {
    let nodes = roots.iter().flat_map(Node::descendants).filter(is_operation);
    let nodes = nodes.filter(|node| !template.is_in_metavariable(node.text_range()));
    nodes.map(|node| (format_code(template, node), node)).collect()
}

fn format_code(template: &Template, node: FlatNode<'_>) -> SmolStr {
    let parts = node.token_indices().map(|index| {
        let (token, range) = (node.tree().token(index), node.tree().tokens().range(index));
        match template.metavariables.iter().find(|it| it.range.contains_range(range)) {
            Some(metavariable) => format!("${}", metavariable.key()),
            None => token.text_lossy().into(),
        }
    });
    parts.collect::<String>().into()
}

/// The code of `found` that matched the pattern's operation with this `index`.
pub(super) fn find_operation<'p>(
    found: &Match<'p>,
    index: usize,
    parse: &'p Parse,
) -> Option<Capture<'p>> {
    let node = found.list_uncaptured_nodes().filter(is_operation).nth(index)?;
    Some(Capture { parse, elements: vec![Element::Node(node)], tokens: node.token_indices() })
}
