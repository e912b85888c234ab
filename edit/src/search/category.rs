//! Checks that a capture keeps its syntactic category in the replacement. The same text can be a
//! class name or a constant, a static property or a variable, and a parameter or an assignment.

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_php::ast::{AstNode, Expr, Stmt, Type};
use phront_syntax::{Element, Node, Token};

use super::items::{is_skipped_item, is_static_property_name};
use crate::edit::position::{is_string, takes_name};

/// What a captured node or token is in the source.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// A plain variable, or a declaration that consists of one.
    Variable,
    /// Any other expression.
    Expression,
    /// The name of a class, function, method or instance property, or a label.
    Name,
    /// The name of a class constant or an enum case.
    ClassConstantName,
    /// The `$p` of `A::$p` or of a property declaration.
    PropertyName,
    /// The parameter `...$rest`.
    VariadicParameter,
    /// Code that is no expression but can parse as one, such as the parameter `$a = 1`.
    Declaration,
    /// An item that destructuring skips.
    SkippedItem,
    /// Code that has the same meaning wherever it is valid.
    Unambiguous,
}

impl Origin {
    fn of(element: &Element<FlatNode<'_>>) -> Self {
        match *element {
            Element::Node(node) => Self::of_node(node),
            Element::Token(token) if is_skipped_item(token) => Self::SkippedItem,
            Element::Token(token) => {
                let parent = token.parent_node();
                let is_global = || parent.parent().is_some_and(|it| it.kind() == ConstDecl);
                match (token.kind(), parent.kind()) {
                    (Variable, Property) => Self::PropertyName,
                    (Variable | StringVarName, _) => Self::Variable,
                    (Identifier, Constant) if is_global() => Self::Unambiguous,
                    (Identifier, Constant | EnumCase) => Self::ClassConstantName,
                    (Identifier, _) => Self::Name,
                    _ => Self::Unambiguous,
                }
            }
        }
    }

    fn of_node(node: FlatNode<'_>) -> Self {
        let has_only = |kinds: &[_]| node.elements().all(|it| kinds.contains(&it.kind()));
        match node.kind() {
            _ if is_static_property_name(node) => Self::PropertyName,
            PlainMemberName | BracedName
                if node.parent().is_some_and(|it| it.kind() == ClassConstantExpr) =>
            {
                Self::ClassConstantName
            }
            Name | PlainMemberName | BracedName => Self::Name,
            Property if has_only(&[Variable]) => Self::PropertyName,
            VariableExpr | Parameter | Capture | StaticVariable if has_only(&[Variable]) => {
                Self::Variable
            }
            Parameter if has_only(&[Ellipsis, Variable]) => Self::VariadicParameter,
            Parameter | Capture | StaticVariable | Property | Attribute | UseClause => {
                Self::Declaration
            }
            kind if Type::<FlatNode<'_>>::can_cast(kind) => Self::Declaration,
            kind if Expr::<FlatNode<'_>>::can_cast(kind) => Self::Expression,
            _ => Self::Unambiguous,
        }
    }
}

/// How PHP reads the code at a metavariable of the replacement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Destination {
    /// An expression, so a bare word is a constant.
    Expression,
    Argument,
    ArrayItem,
    /// A callee, a class reference or a member name.
    NameOrExpression,
    /// After `::`, without arguments: a static property or a class constant.
    StaticMember,
    /// An identifier or a name, where no expression is allowed.
    Name,
    Parameter,
    Other,
}

impl Destination {
    pub(super) fn of(dummy: &Element<FlatNode<'_>>) -> Self {
        match *dummy {
            Element::Node(node) if Expr::cast(node).is_some() => {
                match node.parent().map(|parent| parent.kind()) {
                    Some(ArgumentList) => Self::Argument,
                    Some(ArrayExpr | ListExpr) => Self::ArrayItem,
                    Some(kind) if is_string(kind) => Self::Other,
                    _ if is_static_property_name(node) => Self::StaticMember,
                    _ if takes_name(&node) => Self::NameOrExpression,
                    _ => Self::Expression,
                }
            }
            Element::Node(node) if Stmt::cast(node).is_some() => Self::Expression,
            _ => match dummy.kind() {
                Identifier | Name | PlainMemberName => Self::Name,
                Parameter => Self::Parameter,
                _ => Self::Other,
            },
        }
    }

    /// Whether the captured `element` keeps its category at this destination.
    pub(super) fn accepts(self, element: &Element<FlatNode<'_>>) -> bool {
        let is_declaration = matches!(self, Self::Name | Self::Parameter | Self::Other);
        match Origin::of(element) {
            Origin::Variable => !matches!(self, Self::StaticMember | Self::Name),
            Origin::Expression => {
                !matches!(self, Self::StaticMember | Self::Name | Self::Parameter)
            }
            Origin::Name => is_declaration || self == Self::NameOrExpression,
            Origin::ClassConstantName => {
                is_declaration || matches!(self, Self::NameOrExpression | Self::StaticMember)
            }
            Origin::PropertyName => is_declaration || self == Self::StaticMember,
            Origin::VariadicParameter => {
                is_declaration || matches!(self, Self::Argument | Self::ArrayItem)
            }
            Origin::Declaration => is_declaration,
            Origin::SkippedItem => self == Self::ArrayItem,
            Origin::Unambiguous => true,
        }
    }
}
