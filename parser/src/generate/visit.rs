//! Generates the typed listener and visitor.

use heck::ToSnakeCase;
use quote::quote;

use super::names::Scope;
use super::output::{Code, format_macro_call};
use super::types::{Type, Types};

pub(super) fn generate(types: &Types<'_>) -> Code {
    let mut scope =
        Scope::with_reserved(&["enter_node", "exit_node", "visit_node", "visit_children"]);
    let rows = types.node_kinds().map(|kind| {
        let (variant, node) = (types.names.variant(kind), types.name(Type::Struct(kind)));
        let suffix = node.to_string().to_snake_case();
        let [enter, exit, visit] =
            ["enter", "exit", "visit"].map(|verb| scope.snake(&format!("{verb}_{suffix}")));
        format!("{variant} {node} {enter} {exit} {visit}")
    });
    let items = quote! {
        #![allow(dead_code, unused_imports, unused_variables, clippy::all)]
        use ::phront_parser::syntax::{self as rt, ast::AstNode as _};
        use super::ast;
        use super::kinds::SyntaxKind as K;
    };
    Code { items, tables: format_macro_call("__define_walkers", rows) }
}
