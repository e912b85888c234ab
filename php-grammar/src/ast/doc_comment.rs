//! Finds a declaration's doc comment as PHP does.
//!
//! PHP's lexer stores the last doc comment, and clears it at `}`. The parser consumes it at a fixed
//! token in each declaration, and discards it at `namespace`.

use phront_syntax::{Element, Node, Token};

use super::{
    AnonymousClass, ArrowFunctionExpr, AstNode, ClassConstDecl, ClassDecl, ClassLike, ClosureExpr,
    ConstDecl, Constant, EnumCase, EnumDecl, FunctionDecl, FunctionLike, InterfaceDecl, Member,
    MethodDecl, Parameter, PhpNode, Property, PropertyDecl, PropertyHook, TraitDecl,
};
use crate::SyntaxKind as K;

/// The doc comment that PHP's reflection returns for the declaration `node`. Each type of
/// declaration also has this as a method.
///
/// The comment may be before or after attributes and modifiers, and need not be adjacent: in
/// `/** A */ $a = 1; function f() {}` it is that of `f`. A declaration of several properties or
/// constants has the doc comment of its first. For the comments next to any node, see
/// [`comments`](crate::comments).
pub fn doc_comment<N: PhpNode>(node: &N) -> Option<N::Token> {
    let point = match node.kind() {
        K::PropertyDecl | K::ClassConstDecl | K::ConstDecl => {
            find_consuming_token(&node.children().find(is_list_item)?)
        }
        K::NamespaceDecl => None,
        _ => find_consuming_token(node),
    }?;
    std::iter::successors(point.previous_leaf(), Token::previous_leaf)
        .take_while(|token| token.is_trivia() || !clears_doc_comment(token))
        .find(|token| token.kind() == K::DocComment)
}

/// The last token that PHP has lexed when `node` consumes the doc comment.
fn find_consuming_token<N: PhpNode>(node: &N) -> Option<N::Token> {
    let find_child_start = |kind| node.children().find(|child| child.kind() == kind)?.start_token();
    match node.kind() {
        K::FunctionDecl | K::MethodDecl | K::PropertyHook | K::TraitDecl => {
            node.find_child_token(K::Identifier)
        }
        K::ClosureExpr | K::ArrowFunctionExpr => {
            node.find_child_token(K::Ampersand).or_else(|| find_child_start(K::ParameterList))
        }
        K::ClassDecl | K::AnonymousClass | K::InterfaceDecl | K::EnumDecl => {
            find_child_start(K::ClassBody)
        }
        K::EnumCase => node.find_child_token(K::CaseKw),
        K::Parameter => node.find_child_token(K::Variable),
        K::Property | K::Constant => node.end_token()?.next_significant(),
        K::NamespaceDecl => find_child_start(K::Block)
            .or_else(|| node.elements().last().and_then(Element::into_token)),
        _ => None,
    }
}

fn is_list_item<N: PhpNode>(node: &N) -> bool {
    matches!(node.kind(), K::Property | K::Constant)
}

/// Whether the stored doc comment is cleared or consumed at `token`.
fn clears_doc_comment<T: Token<Kind = K>>(token: &T) -> bool {
    let consumes = |node: T::Node| find_consuming_token(&node).as_ref() == Some(token);
    let item_before = || {
        let before = token.previous_significant()?;
        let end = before.text_range().end();
        let nodes = before.parent_node().ancestors();
        nodes.take_while(|node| node.text_range().end() == end).find(is_list_item)
    };
    token.kind() == K::RBrace
        || token.parent_node().ancestors().take(2).any(consumes)
        || item_before().is_some()
}

macro_rules! impl_doc_comment {
    ($($node:ident)*) => {$(
        impl<N: PhpNode> $node<N> {
            /// Its [`doc_comment`](fn@doc_comment).
            pub fn doc_comment(&self) -> Option<N::Token> {
                doc_comment(self.syntax())
            }
        }
    )*};
}

impl_doc_comment! {
    FunctionLike FunctionDecl MethodDecl ClosureExpr ArrowFunctionExpr PropertyHook
    ClassLike ClassDecl AnonymousClass InterfaceDecl TraitDecl EnumDecl
    Member PropertyDecl ClassConstDecl ConstDecl EnumCase Property Constant Parameter
}
