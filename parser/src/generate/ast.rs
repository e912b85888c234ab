//! Generates the typed AST.

use std::collections::BTreeSet;

use itertools::Itertools;
use phront_syntax::RawKind;
use proc_macro2::{Ident, TokenStream};
use quote::{format_ident, quote};

use super::accessor::generate_accessors;
use super::doc;
use super::output::{Code, format_macro_call};
use super::types::{Type, Types};
use crate::atn::RuleId;
use crate::grammar::compile::ir::Outcome;
use crate::grammar::compile::shape::Content;

pub(super) fn generate(types: &Types<'_>) -> Code {
    let mut definitions = (RuleId::range(types.rules.len()).zip(types.rules))
        .flat_map(|(id, rule)| {
            rule.outcomes.iter().zip(&rule.notation).filter_map(
                move |(outcome, text)| match outcome {
                    Outcome::Node(kind, _) => Some((*kind, (id, &**text))),
                    _ => None,
                },
            )
        })
        .into_group_map();
    let structs = (types.node_kinds())
        .map(|kind| node_struct(types, kind, &definitions.remove(&kind).unwrap_or_default()));
    let enums = types.enums().map(|rule| node_enum(types, rule));
    let aliases =
        types.enums().map(Type::Enum).chain(types.node_kinds().map(Type::Struct)).map(|of| {
            let name = types.name(of);
            let docs = doc(&format!("[`super::{name}`] on the flat tree."));
            quote!(#docs pub type #name<'t> = super::#name<super::rt::FlatNode<'t, super::K>>;)
        });
    let tests = types.enums().map(|rule| {
        let (name, pattern) =
            (test_name(rule, types), pattern(types, &types.kinds(Type::Enum(rule))));
        quote!(#[inline] fn #name(kind: K) -> bool { matches!(kind, #pattern) })
    });
    let items = quote! {
        #![allow(dead_code, unused_imports, non_camel_case_types, non_snake_case, clippy::all)]
        use ::phront_parser::__private as private;
        use ::phront_parser::syntax::{self as rt, ast::AstNode as _, Token as _};
        use super::kinds::SyntaxKind as K;

        #(#enums)*
        #(#structs)*
        #(#tests)*

        /// The same types on the flat tree, with a lifetime instead of the type parameter.
        pub mod flat { #(#aliases)* }
    };
    let rows = (types.node_kinds())
        .map(|kind| format!("{} {}", types.names.variant(kind), types.name(Type::Struct(kind))));
    Code { items, tables: format_macro_call("__impl_nodes", rows) }
}

fn pattern(types: &Types<'_>, kinds: &BTreeSet<RawKind>) -> TokenStream {
    let variants = kinds.iter().map(|&kind| types.names.variant(kind));
    quote!(#(K::#variants)|*)
}

/// The function that tests whether a kind belongs to the enum of `rule`.
fn test_name(rule: RuleId, types: &Types<'_>) -> Ident {
    format_ident!("is_{}", types.names.rule_functions[usize::from(rule)])
}

/// An expression that tests whether `kind` fits `content`.
pub(super) fn quote_kind_test(types: &Types<'_>, content: &Content) -> TokenStream {
    let (mut kinds, mut tests) = (content.tokens.clone(), Vec::new());
    for &node in &content.nodes {
        match node {
            Type::Struct(kind) => drop(kinds.insert(kind)),
            Type::Enum(rule) => {
                let test = test_name(rule, types);
                tests.push(quote!(#test(kind)));
            }
        }
    }
    let pattern = pattern(types, &kinds);
    match kinds.len() {
        0 if tests.is_empty() => tests.push(quote!(kind != kind)),
        0 => {}
        1 => tests.push(quote!(kind == #pattern)),
        _ => tests.push(quote!(matches!(kind, #pattern))),
    }
    quote!(#(#tests)||*)
}

fn node_enum(types: &Types<'_>, rule: RuleId) -> TokenStream {
    let name = types.name(Type::Enum(rule));
    let default_doc = format!("Any match of the rule `{}`.", types.grammar.atn[rule].name);
    let docs = doc(types.grammar.rules[usize::from(rule)].doc.as_ref().unwrap_or(&default_doc));
    let notation = types.rules[usize::from(rule)].notation.iter().map(|text| (rule, &**text));
    let definition = quote_definition(types, &notation.collect_vec());
    let variants = types.variants(rule);
    let names: Vec<_> = variants.iter().map(|&variant| types.name(variant)).collect();
    let variant_docs = names.iter().map(|name| doc(&format!("See [`{name}`].")));
    let (mut plain, mut nested) = (Vec::new(), Vec::new());
    for (&variant, name) in variants.iter().zip(&names) {
        match variant {
            Type::Struct(kind) => {
                let kind = types.names.variant(kind);
                plain.push(quote!(K::#kind => Some(Self::#name(#name(node))),));
            }
            Type::Enum(rule) => {
                let test = test_name(rule, types);
                nested.push(quote!(kind if #test(kind) => #name::cast(node).map(Self::#name),));
            }
        }
    }
    // With the kind as its discriminant, `cast` is a set test instead of a jump on the kind. An enum
    // that contains another is smaller with the default layout.
    let representation = nested.is_empty().then(|| quote!(#[repr(u16)]));
    let discriminants = variants.iter().map(|&variant| match variant {
        Type::Struct(kind) if nested.is_empty() => {
            let kind = types.names.variant(kind);
            quote!(= K::#kind as u16)
        }
        _ => quote!(),
    });
    let test = test_name(rule, types);
    quote! {
        #docs
        #definition
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #representation
        pub enum #name<N> { #(#variant_docs #names(#names<N>) #discriminants,)* }

        impl<N: rt::Node<Kind = K>> rt::ast::AstNode for #name<N> {
            type Node = N;

            #[inline]
            fn can_cast(kind: K) -> bool { #test(kind) }

            #[inline]
            fn cast(node: N) -> Option<Self> {
                match node.kind() { #(#plain)* #(#nested)* _ => None }
            }

            #[inline]
            fn syntax(&self) -> &N {
                match self { #(Self::#names(node) => node.syntax(),)* }
            }
        }

        #(impl<N> From<#names<N>> for #name<N> {
            fn from(node: #names<N>) -> Self { Self::#names(node) }
        })*

        ::phront_parser::__impl_display!(#name);
    }
}

fn node_struct(types: &Types<'_>, kind: RawKind, alternatives: &[(RuleId, &str)]) -> TokenStream {
    let name = types.name(Type::Struct(kind));
    let default_doc = format!("A `{}` node.", types.grammar.atn.kind_name(kind));
    let own_doc = &types.grammar.node_docs[usize::from(kind.0 - types.grammar.atn.token_count)];
    let docs = doc(own_doc.as_ref().unwrap_or(&default_doc));
    let definition = quote_definition(types, alternatives);
    let accessors = generate_accessors(types, kind);
    quote! {
        #docs
        #definition
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct #name<N>(pub(super) N);

        impl<N: rt::Node<Kind = K>> #name<N> { #accessors }
    }
}

/// Returns doc attributes with a code block that shows `alternatives`, each under its rule.
fn quote_definition(types: &Types<'_>, alternatives: &[(RuleId, &str)]) -> TokenStream {
    const MAX_ALTERNATIVE_COUNT: usize = 40;
    const MAX_LINE_LENGTH: usize = 400;
    let mut lines = vec![String::new(), " ```text".into()];
    for group in alternatives.chunk_by(|a, b| a.0 == b.0) {
        let name = &types.atn[group[0].0].name;
        for (index, (_, text)) in group.iter().enumerate().take(MAX_ALTERNATIVE_COUNT) {
            let shown = &text[..text.floor_char_boundary(MAX_LINE_LENGTH)];
            let start = if index == 0 { format!("{name} :") } else { "  |".into() };
            let end = if shown.len() < text.len() { " ..." } else { "" };
            lines.push(format!(" {start} {shown}{end}").trim_end().into());
        }
        lines.extend((group.len() > MAX_ALTERNATIVE_COUNT).then(|| "   | ...".into()));
    }
    quote!(#(#[doc = #lines])* #[doc = " ```"])
}
