//! The fields of the rowan tree.
//!
//! Rowan stores only kinds and text. A field that cannot be inferred from the kinds is therefore
//! stored as zero-width marker tokens before its child. Their raw kinds are [`FIELD_MARKERS`] plus
//! the base-256 digits of the name's index in a process-wide table.

use std::sync::{LazyLock, PoisonError, RwLock};

use indexmap::IndexSet;
use itertools::Either;
use rowan::{GreenToken, SyntaxKind};
use rustc_hash::FxBuildHasher;

use super::build::GreenElement;
use super::{FIELD_MARKERS, RowanElement, RowanNode, TRIVIA_BIT};
use crate::node::schema::{FieldSource, NamedElement, find_field_name};
use crate::{Element, FlatNode, Kind, Node, RawKind, Token};

static NAMES: LazyLock<RwLock<IndexSet<&'static str, FxBuildHasher>>> =
    LazyLock::new(RwLock::default);

/// Returns a static copy of `name`. Each distinct name is allocated once per process.
pub fn intern_field_name(name: &str) -> &'static str {
    resolve_name(intern_name(name)).expect("interned names are never removed")
}

fn intern_name(name: &str) -> usize {
    let known = NAMES.read().unwrap_or_else(PoisonError::into_inner).get_index_of(name);
    known.unwrap_or_else(|| {
        let mut names = NAMES.write().unwrap_or_else(PoisonError::into_inner);
        names.get_index_of(name).unwrap_or_else(|| names.insert_full(name.to_owned().leak()).0)
    })
}

fn resolve_name(index: usize) -> Option<&'static str> {
    NAMES.read().unwrap_or_else(PoisonError::into_inner).get_index(index).copied()
}

/// Whether the fields of a node of `kind` are stored as markers.
fn uses_markers<K: Kind>(kind: K) -> bool {
    K::schema()
        .is_none_or(|schema| matches!(schema.source(kind.raw()), FieldSource::Recorded { .. }))
}

/// Adds the markers for the children of `node`, whose green elements are `children[start..]`.
pub(super) fn insert_markers<K: Kind>(
    node: FlatNode<'_, K>,
    children: &mut Vec<GreenElement>,
    start: usize,
) {
    if !uses_markers(node.kind()) {
        return;
    }
    let mut fields = node.fields();
    for child in children.split_off(start) {
        if child.kind().0 <= RawKind::MAX.0
            && let Some((Some(name), _)) = fields.next()
        {
            let index = intern_name(name);
            let digits = index.to_be_bytes();
            let zero_count = ((index | 1).leading_zeros() / 8) as usize;
            children.extend(digits[zero_count..].iter().map(|&digit| {
                GreenToken::new(SyntaxKind(FIELD_MARKERS + u16::from(digit)), "").into()
            }));
        }
        children.push(child);
    }
}

fn decode_digit<K: Kind>(element: &RowanElement<K>) -> Option<usize> {
    let kind = element.as_token()?.green().kind().0;
    (FIELD_MARKERS..TRIVIA_BIT).contains(&kind).then(|| usize::from(kind - FIELD_MARKERS))
}

fn read_markers<K: Kind>(child: &Element<RowanNode<K>>) -> Option<&'static str> {
    let previous = match child {
        Element::Node(node) => node.prev_sibling_or_token(),
        Element::Token(token) => token.prev_sibling_or_token(),
    };
    let siblings = std::iter::successors(previous, RowanElement::prev_sibling_or_token);
    let digits =
        siblings.map_while(|sibling| decode_digit(&sibling)).zip((0..usize::BITS).step_by(8));
    resolve_name(digits.map(|(digit, shift)| digit << shift).reduce(|low, high| low | high)?)
}

pub(super) fn named_elements<K: Kind>(
    node: &RowanNode<K>,
) -> impl Iterator<Item = NamedElement<RowanNode<K>>> + use<K> {
    if let Some(schema) = K::schema()
        && let FieldSource::Inferred(automaton) = schema.source(node.kind().raw())
    {
        return Either::Left(automaton.infer_fields(schema, node.elements()));
    }
    let has_markers = uses_markers(node.kind());
    Either::Right(
        node.elements()
            .map(move |child| (has_markers.then(|| read_markers(&child)).flatten(), child)),
    )
}

/// Returns the field name of `child`.
pub(super) fn find_name_of<K: Kind>(child: Element<RowanNode<K>>) -> Option<&'static str> {
    let parent = match &child {
        Element::Node(node) => node.parent()?,
        Element::Token(token) => (!token.is_trivia()).then(|| token.parent_node())?,
    };
    if uses_markers(parent.kind()) {
        read_markers(&child)
    } else {
        find_field_name(K::schema(), &parent, &child)
    }
}
