//! The declarations of a file.

use phront_php::FlatNode;
use phront_php::ast::flat::{ClassLike, FunctionLike};
use phront_php::ast::{AstNode, doc_comment};
use phront_php::phpdoc::PhpDoc;
use phront_syntax::Node;

use super::SemanticModel;
use crate::symbols::Symbols;
use crate::types::TypeResolver;

impl<'p> SemanticModel<'p> {
    /// The file's classes, functions and constants. See [`symbols`](crate::symbols).
    pub fn symbols(&self) -> &Symbols {
        self.symbols.get_or_init(|| Symbols::collect(self.parse, &self.evaluator()))
    }

    /// A resolver for the types in or on `node`, with the templates and type aliases of the enclosing
    /// classes and functions in scope. It parses their doc comments, so reuse it within a function.
    pub fn type_resolver(&self, node: FlatNode<'p>) -> TypeResolver<'_, 'p> {
        let is_scope = |&node: &FlatNode<'p>| {
            ClassLike::cast(node).is_some() || FunctionLike::cast(node).is_some()
        };
        let scopes: Vec<_> =
            std::iter::successors(Some(node), Node::parent).filter(is_scope).collect();
        let mut resolver = TypeResolver::new(self.names());
        for comment in scopes.iter().rev().filter_map(doc_comment) {
            resolver.declare_local_types(&PhpDoc::of(&comment));
        }
        resolver
    }
}
