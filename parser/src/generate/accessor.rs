//! Generates the accessors of one node type.
//!
//! An accessor returns the children that `Node::fields` reports under its name, by the cheapest
//! method that is exact: a fixed position, a filter on kinds, or the field names themselves.

use std::collections::{BTreeSet, HashMap};

use itertools::Itertools;
use phront_syntax::__private::ChildPosition;
use phront_syntax::__private::schema::FieldSource;
use phront_syntax::RawKind;
use proc_macro2::TokenStream;
use quote::quote;

use super::ast::quote_kind_test;
use super::names::Scope;
use super::position::Positions;
use super::types::Types;
use super::{doc, number};
use crate::grammar::compile::shape::{Content, Shape};

pub(super) fn generate_accessors(types: &Types<'_>, kind: RawKind) -> TokenStream {
    let shape = Shape::of(types, kind).into_merged();
    let source = types.atn.schema.as_ref().map(|schema| schema.source(kind));
    let is_recorded = matches!(source, Some(FieldSource::Recorded { .. }));
    let positions = (!is_recorded && !shape.is_oversized).then(|| Positions::new(types, &shape));
    let mut children = Children {
        contents: vec![Content::default(); shape.fields.len()],
        owners: HashMap::new(),
        is_recorded,
        positions,
    };
    for slot in &shape.slots {
        slot.field.inspect(|&field| children.contents[field].add(&slot.content));
        for kind in slot.content.kinds(types) {
            children.owners.entry(kind).or_default().insert(slot.field);
        }
    }
    let mut scope =
        Scope::with_reserved(&["can_cast", "cast", "syntax", "text_range", "bytes", "clone"]);
    // A label keeps its name if an unlabelled rule has the same one.
    (0..shape.fields.len())
        .sorted_by_key(|&field| !shape.fields[field].is_reported)
        .map(|field| generate_accessor(types, &shape, &children, field, &mut scope))
        .collect()
}

/// The children of one node kind, indexed for its accessors.
struct Children<'a> {
    /// By field.
    contents: Vec<Content>,
    /// The fields that a child of each kind can have.
    owners: HashMap<RawKind, BTreeSet<Option<usize>>>,
    /// Whether the parser records the fields.
    is_recorded: bool,
    positions: Option<Positions<'a>>,
}

fn generate_accessor(
    types: &Types<'_>,
    shape: &Shape,
    children: &Children<'_>,
    field: usize,
    scope: &mut Scope,
) -> TokenStream {
    let (name, is_reported) = (shape.fields[field].name.as_str(), shape.fields[field].is_reported);
    let content = &children.contents[field];
    let kinds = content.kinds(types);
    // The other fields with a child of one of these kinds. The tree distinguishes a rival by name.
    let other_owners = || {
        kinds.iter().flat_map(|kind| &children.owners[kind]).filter(|&&owner| owner != Some(field))
    };
    let is_rival =
        |owner: &Option<usize>| is_reported || owner.is_some_and(|it| shape.fields[it].is_reported);
    let only_type = content.nodes.first().copied().filter(|_| content.nodes.len() == 1);
    let node_type = || only_type.or_else(|| types.smallest_holding(&kinds));
    let has_tokens = !content.tokens.is_empty() || content.nodes.is_empty();

    // The item type, the function that unwraps an `Element`, and the one that casts a node.
    let kind_test = quote_kind_test(types, content);
    let filter = (only_type.is_none() || has_tokens)
        .then(|| quote!(.filter(|child| { let kind = child.kind(); #kind_test })));
    let (item, unwrap, cast) =
        match (!has_tokens).then(node_type).flatten().map(|node| types.name(node)) {
            _ if content.nodes.is_empty() => {
                (quote!(N::Token), Some(quote!(rt::Element::into_token)), None)
            }
            _ if has_tokens => (quote!(rt::Element<N>), None, None),
            Some(node) => {
                (quote!(#node<N>), Some(quote!(rt::Element::into_node)), Some(quote!(#node::cast)))
            }
            None => (quote!(N), Some(quote!(rt::Element::into_node)), None),
        };
    let (unwrap, cast) = (unwrap.as_slice(), cast.as_slice());

    let is_unique_kind = !other_owners().any(is_rival) && (!children.is_recorded || !is_reported);
    let search = |node: TokenStream| match (is_unique_kind, has_tokens) {
        (true, false) => quote!(#node.children() #filter #(.filter_map(#cast))*),
        (true, true) => quote!(#node.elements() #(.filter_map(#unwrap))* #filter),
        (false, _) => {
            let name = super::output::quote_option(is_reported.then_some(name));
            let filter = filter.as_ref().filter(|_| !is_reported);
            quote!(private::filter_by_field(&#node, #name) #(.filter_map(#unwrap))* #filter #(.filter_map(#cast))*)
        }
    };
    let method = scope.snake(name);
    let found = search(quote!(self.0));
    if shape.is_list(field) {
        let doc = doc(&format!("The children labelled `{name}`, in order."));
        return quote!(#doc #[inline] pub fn #method(&self) -> impl Iterator<Item = #item> + use<N> { #found });
    }
    // A search for a node of a unique kind is already a loop over indices.
    let position = children
        .positions
        .as_ref()
        .filter(|_| (has_tokens || !is_unique_kind) && other_owners().all(is_rival))
        .and_then(|positions| positions.find_position(field, &kinds));
    let body = match position.map(quote_position) {
        Some(position) => {
            let fallback = search(quote!(node));
            quote! {
                private::find_child(
                    &self.0,
                    private::ChildPosition::#position,
                    |child| #(#unwrap(child))* #filter #(.and_then(#cast))*,
                    |node| #fallback.next(),
                )
            }
        }
        None => quote!(#found.next()),
    };
    let doc = doc(&format!("The child labelled `{name}`."));
    quote!(#doc #[inline] pub fn #method(&self) -> Option<#item> { #body })
}

fn quote_position(position: ChildPosition) -> TokenStream {
    let (variant, argument) = match position {
        ChildPosition::LastNode => return quote!(LastNode),
        ChildPosition::Token { node_count, offset } => {
            let (node_count, offset) = (number(node_count as u64), number(offset as u64));
            return quote!(Token { node_count: #node_count, offset: #offset });
        }
        ChildPosition::NodeAfter(kind) => {
            let kind = number(kind.0);
            return quote!(NodeAfter(rt::RawKind(#kind)));
        }
        ChildPosition::NodeBefore(kind) => {
            let kind = number(kind.0);
            return quote!(NodeBefore(rt::RawKind(#kind)));
        }
        ChildPosition::Node(index) => (quote!(Node), index),
        ChildPosition::FirstToken(offset) => (quote!(FirstToken), offset),
        ChildPosition::LastToken(offset) => (quote!(LastToken), offset),
    };
    let argument = number(argument as u64);
    quote!(#variant(#argument))
}
