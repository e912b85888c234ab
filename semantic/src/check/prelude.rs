//! The imports that all checks share.

pub(super) use phront_php::PhpVersion::{self, *};
pub(super) use phront_php::ast::flat::*;
pub(super) use phront_php::ast::{
    AstNode, Declaration, FlatNodeExt, ModifierFlags as M, NameKind, SymbolKind,
};
pub(super) use phront_php::version::CompilePhases;
pub(super) use phront_php::{Feature, FlatNode, FlatToken, SyntaxKind as K};
pub(super) use phront_syntax::{Node, TextRange, Token};
use smol_str::SmolStr;

pub(super) use super::Checker;
pub(super) use super::finding::Finding;
pub(super) use super::fold::Folding;
pub(super) use super::lowercase_name::LowercaseName;
pub(super) use super::name_map::{Category, NameMap};
pub(super) use super::type_set::TypeSet as T;
pub(super) use super::value::Folded;
pub(super) use crate::diagnostic::{CompileError as E, CompileWarning as W};
pub(super) use crate::eval::Value;
pub(super) use crate::names::RelativeClass;

/// The preorder index of a node. [`Checker::get_node`] returns the node.
pub(super) type NodeId = u32;

/// Any typed node of the flat tree.
pub(super) trait FlatAst<'t>: AstNode<Node = FlatNode<'t>> + Copy {
    #[inline]
    fn node(self) -> FlatNode<'t> {
        *self.syntax()
    }

    #[inline]
    fn id(self) -> NodeId {
        self.node().index() as NodeId
    }

    /// The range of the first token, at which an error in a long node is reported.
    fn start_range(self) -> TextRange {
        self.node().first_token().text_range()
    }

    /// The range of `token` or, without one, [`FlatAst::start_range`].
    #[inline]
    fn range_of(self, token: Option<FlatToken<'t>>) -> TextRange {
        token.map_or_else(|| self.start_range(), |token| token.text_range())
    }

    /// The parent node, if it is a `P`.
    fn parent_as<P: FlatAst<'t>>(self) -> Option<P> {
        self.node().find_parent()?.cast()
    }
}

impl<'t, A: AstNode<Node = FlatNode<'t>> + Copy> FlatAst<'t> for A {}

/// Converts source text for an error message.
#[cold]
pub(super) fn to_text(bytes: &[u8]) -> SmolStr {
    String::from_utf8_lossy(bytes).into()
}
