//! Names the types of the typed AST.

use std::ops::Deref;

use proc_macro2::Ident;

use super::names::{Names, Scope};
use crate::atn::RuleId;
use crate::grammar::Compiled;
use crate::grammar::compile::types::NodeTypes;
pub(super) use crate::grammar::compile::types::Type;

pub(super) struct Types<'a> {
    pub grammar: &'a Compiled,
    pub names: &'a Names,
    node_types: NodeTypes<'a>,
    structs: Vec<Ident>,
    /// By rule.
    enums: Vec<Option<Ident>>,
}

impl<'a> Types<'a> {
    pub(super) fn new(grammar: &'a Compiled, names: &'a Names) -> Self {
        let node_types = NodeTypes::new(&grammar.atn, &grammar.rules);
        let reserved =
            ["N", "K", "Option", "Some", "None", "Iterator", "From", "Sized", "Copy", "Clone"];
        let mut scope = Scope::with_reserved(&reserved);
        let nodes = &grammar.atn.kinds[usize::from(grammar.atn.token_count)..];
        let structs = nodes.iter().map(|kind| scope.upper_camel(&kind.name)).collect();
        let enums = ((0..).map(RuleId).zip(&*grammar.atn.rules))
            .map(|(id, rule)| node_types.has_enum(id).then(|| scope.upper_camel(&rule.name)))
            .collect();
        Self { grammar, names, node_types, structs, enums }
    }

    pub(super) fn name(&self, of: Type) -> &Ident {
        match of {
            Type::Struct(kind) => &self.structs[usize::from(kind.0 - self.grammar.atn.token_count)],
            Type::Enum(rule) => {
                self.enums[usize::from(rule)].as_ref().expect("only enums get this type")
            }
        }
    }
}

impl<'a> Deref for Types<'a> {
    type Target = NodeTypes<'a>;

    fn deref(&self) -> &Self::Target {
        &self.node_types
    }
}
