//! A node's children for matching: without separators, which are not significant.

use std::ops::Range;

use phront_php::SyntaxKind::*;
use phront_php::ast::{self, AstNode, Expr};
use phront_php::{FlatNode, FlatToken};
use phront_syntax::{Element, Node, Token};

use super::compile::{Accepts, Children};

pub(super) const ATTRIBUTES: Option<&str> = Some("attributes");
pub(super) const BY_REFERENCE: Option<&str> = Some("by_reference");

/// A child, with its label in the grammar.
#[derive(Clone, Debug)]
pub(super) struct Item<'p> {
    pub label: Option<&'static str>,
    pub element: Element<FlatNode<'p>>,
}

impl Item<'_> {
    pub(super) fn tokens(&self) -> Range<usize> {
        token_range(&self.element)
    }

    /// The key that sorts named arguments by name, after the positional ones.
    pub(super) fn argument_order(&self) -> (bool, &[u8]) {
        match self.element {
            Element::Node(node) if node.kind() == NamedArgument => {
                (false, node.tree().token(node.token_indices().start).bytes())
            }
            _ => (self.element.kind() == RParen, b""),
        }
    }
}

pub(super) fn token_range(element: &Element<FlatNode<'_>>) -> Range<usize> {
    match element {
        Element::Node(node) => node.token_indices(),
        Element::Token(token) => token.index()..token.index() + 1,
    }
}

/// Whether `token` is a comma that represents an item that destructuring skips, as in `[, $b]`.
pub(super) fn is_skipped_item(token: FlatToken<'_>) -> bool {
    token.kind() == Comma
        && token
            .previous_significant()
            .is_some_and(|it| matches!(it.kind(), Comma | LBracket | LParen))
}

pub(super) fn select_items(node: FlatNode<'_>, selection: Children) -> Vec<Item<'_>> {
    let mut selected: Vec<_> = items(node).collect();
    match selection {
        Children::All => {}
        Children::Unordered => selected.sort_by(|a, b| a.argument_order().cmp(&b.argument_order())),
        Children::Items => selected.retain(|item| item.label == Some("items")),
        Children::Parameter { ignores_attributes, ignores_reference } => {
            selected.retain(|item| match item.label {
                ATTRIBUTES => !ignores_attributes,
                BY_REFERENCE => !ignores_reference,
                _ => true,
            })
        }
    }
    selected
}

pub(super) fn items(node: FlatNode<'_>) -> impl Iterator<Item = Item<'_>> {
    let parent = node.kind();
    node.fields().filter_map(move |(label, element)| match (parent, element.kind()) {
        (ArrayExpr | ListExpr, Comma)
            if element.clone().into_token().is_some_and(is_skipped_item) =>
        {
            Some(Item { label: Some("items"), element })
        }
        (_, Comma) | (UnionType | CatchClause, Pipe) | (IntersectionType, Ampersand) => None,
        _ => Some(Item { label, element }),
    })
}

pub(super) fn is_accepted(item: &Item<'_>, accepts: Accepts) -> bool {
    match (accepts, &item.element) {
        (Accepts::Expression | Accepts::Parenthesized, &Element::Node(node)) => match node.kind() {
            Name | PlainMemberName | BracedName => true,
            kind => kind != ReferenceExpr && Expr::cast(node).is_some(),
        },
        (Accepts::Expression, Element::Token(token)) => token.kind() == StringVarName,
        (Accepts::Interpolation, Element::Node(node)) => {
            !matches!(node.kind(), TextPart | DollarInterpolation)
        }
        (Accepts::Labelled(label, is_node), element) => {
            label == item.label
                && !is_placeholder(item)
                && is_node == matches!(element, Element::Node(_))
        }
        _ => false,
    }
}

/// Whether a `$$$` with `label` can consume `item`. One for modifiers also consumes attributes.
pub(super) fn is_in_list(item: &Item<'_>, label: Option<&str>) -> bool {
    (item.label == label && !is_placeholder(item))
        || (label == Some("modifiers") && item.label == ATTRIBUTES)
}

/// A `...` or `?` argument turns a call into a closure, so no metavariable matches it.
fn is_placeholder(item: &Item<'_>) -> bool {
    matches!(item.element.kind(), Placeholder | VariadicPlaceholder)
}

/// The `$a` of `{$a}` in a string and, if `drops_parentheses`, of `($a)`.
pub(super) fn unwrap_element<'p>(
    element: &Element<FlatNode<'p>>,
    drops_parentheses: bool,
) -> Element<FlatNode<'p>> {
    let &Element::Node(node) = element else { return element.clone() };
    let inner = ast::Interpolation::cast(node).and_then(|braces| Some(*braces.inner()?.syntax()));
    Element::Node(inner.unwrap_or(if drops_parentheses { strip_parentheses(node) } else { node }))
}

pub(super) fn strip_parentheses(node: FlatNode<'_>) -> FlatNode<'_> {
    let parentheses = Some(node).filter(|it| it.kind() == ParenExpr).and_then(Expr::cast);
    parentheses.map_or(node, |it| *it.unparenthesized().syntax())
}

/// The `$b` of `A::$b` is not a variable, although it is parsed as one.
pub(super) fn is_static_property_name(node: FlatNode<'_>) -> bool {
    matches!(node.kind(), VariableExpr | DynamicVariableExpr)
        && node.parent().is_some_and(|parent| {
            parent.kind() == StaticPropertyExpr && node.field_name() == Some("name")
        })
}
