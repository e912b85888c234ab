//! The fields of the flat tree: recording them during a parse, and reading them.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Either;

use super::{FlatNode, Mark, NodeData, Tree};
use crate::node::accessors::ChildPosition;
use crate::node::schema::{FieldId, FieldSource, NamedElement, Schema, find_field_name};
use crate::{Element, Kind, Node};

/// What a parser reports about the fields of the node that it is building.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FieldEvent {
    /// The token that was just consumed has this field.
    Token(FieldId),
    /// The node that was just closed has this field.
    Node(FieldId),
    /// Like [`FieldEvent::Node`], for a rule's default name, which an enclosing group overrides.
    DefaultNode(FieldId),
    /// A labelled call of an inline rule starts.
    BeginGroup,
    /// The innermost group ends. Its children without a label of their own have this field.
    EndGroup(FieldId),
    /// Recovery inserted or omitted a grammar symbol, so there is no child for its label.
    Missing,
}

/// Applies `events` to `nodes`, which are in postorder, and appends to `token_fields`.
/// `skip_back` maps the end of a range of skipped tokens to its start.
pub(super) fn apply_events(
    events: Vec<(Mark, FieldEvent)>,
    nodes: &mut [NodeData],
    token_fields: &mut Vec<(u32, FieldId)>,
    skip_back: impl Fn(u32) -> u32,
) {
    let (mut missing, mut open_groups) = (None, Vec::new());
    // The end and start of each finished group, so that nested groups are visited only once.
    let mut closed_groups: Vec<(Mark, Mark)> = Vec::new();
    let mut default_nodes = HashSet::new();
    for (position, event) in events {
        let position = Mark { token: skip_back(position.token), ..position };
        match event {
            FieldEvent::Missing => missing = Some(position),
            FieldEvent::Token(_) | FieldEvent::Node(_) | FieldEvent::DefaultNode(_)
                if missing == Some(position) => {}
            FieldEvent::Token(field) => {
                token_fields.extend(position.token.checked_sub(1).map(|token| (token, field)));
            }
            FieldEvent::Node(field) | FieldEvent::DefaultNode(field) => {
                let Some(index) = (position.node as usize).checked_sub(1) else { continue };
                nodes[index].field = Some(field);
                if event == FieldEvent::DefaultNode(field) && !open_groups.is_empty() {
                    default_nodes.insert(index);
                }
            }
            FieldEvent::BeginGroup => open_groups.push(position),
            FieldEvent::EndGroup(field) => {
                let Some(start) = open_groups.pop() else { continue };
                let mut cursor = position;
                while cursor.token > start.token || cursor.node > start.node {
                    if let Some((end, inner)) = closed_groups.pop_if(|(end, _)| *end >= cursor) {
                        cursor = if end == cursor { inner } else { cursor };
                    } else if cursor.node > start.node
                        && let index = cursor.node as usize - 1
                        && nodes[index].end_token >= cursor.token
                    {
                        let node = &mut nodes[index];
                        if default_nodes.remove(&index) || node.field.is_none() {
                            node.field = Some(field);
                        }
                        cursor = Mark { token: skip_back(node.first_token), node: node.size };
                    } else {
                        token_fields.push((cursor.token - 1, field));
                        cursor.token = skip_back(cursor.token - 1);
                    }
                }
                closed_groups.push((position, start));
            }
        }
    }
    // The sort is stable, so a token's own label precedes those of its groups.
    token_fields.sort_by_key(|&(token, _)| token);
    token_fields.dedup_by_key(|&mut (token, _)| token);
}

/// Sets the `schema` of a grammar that was loaded at run time.
#[inline]
pub fn set_schema<K>(tree: &mut Tree<K>, schema: Option<Arc<Schema>>) {
    tree.loaded_schema = schema;
}

impl<K: Kind> Tree<K> {
    #[inline]
    fn schema(&self) -> Option<&Schema> {
        K::schema().or(self.loaded_schema.as_deref())
    }

    /// Whether the rowan tree must store some fields, since it cannot infer them from `K`.
    pub(crate) fn needs_field_markers(&self) -> bool {
        K::schema().map_or(self.loaded_schema.is_some(), |schema| schema.has_recorded_fields)
    }
}

impl<'t, K: Kind> FlatNode<'t, K> {
    #[inline]
    pub(super) fn named_elements(self) -> impl Iterator<Item = NamedElement<Self>> + use<'t, K> {
        match self.tree().schema().map(|schema| (schema, schema.source(self.raw_kind()))) {
            Some((schema, FieldSource::Inferred(automaton))) => {
                Either::Left(automaton.infer_fields(schema, self.elements()))
            }
            Some((schema, FieldSource::Recorded { overwritten })) => {
                Either::Right(Either::Left(self.collect_recorded(schema, overwritten).into_iter()))
            }
            _ => Either::Right(Either::Right(self.elements().map(|element| (None, element)))),
        }
    }

    fn collect_recorded(self, schema: &Schema, overwritten: &[FieldId]) -> Vec<NamedElement<Self>> {
        let mut children: Vec<_> = self.elements().map(|element| (None, element)).collect();
        let mut assigned = Vec::new();
        for (name, element) in children.iter_mut().rev() {
            let field = self.find_recorded(element).filter(|field| !assigned.contains(field));
            assigned.extend(field.filter(|field| overwritten.contains(field)));
            *name = field.map(|field| schema.name(field));
        }
        children
    }

    fn find_recorded(self, child: &Element<Self>) -> Option<FieldId> {
        match child {
            Element::Node(node) => self.tree().nodes[node.index()].field,
            Element::Token(token) => {
                let fields = &self.tree().token_fields;
                let found = fields.binary_search_by_key(&token.index(), |entry| entry.0 as usize);
                found.ok().map(|index| fields[index].1)
            }
        }
    }

    /// Returns the field name of `child`, one of this node's elements.
    pub(super) fn find_name_of(self, child: Element<Self>) -> Option<&'static str> {
        let schema = self.tree().schema()?;
        match schema.source(self.raw_kind()) {
            FieldSource::Unlabelled => return None,
            FieldSource::Inferred(_) => {}
            FieldSource::Recorded { overwritten } => {
                let field = self.find_recorded(&child)?;
                if !overwritten.contains(&field) {
                    return Some(schema.name(field));
                }
            }
        }
        find_field_name(Some(schema), &self, &child)
    }

    /// Returns the child at `position`, by index arithmetic.
    #[inline(always)]
    pub(super) fn index_child(self, position: ChildPosition) -> Option<Element<Self>> {
        let (tree, tokens) = (self.tree(), self.token_indices());
        let mut children = self.children();
        let start_of =
            |child: Option<Self>| child.map_or(tokens.end, |it| it.token_indices().start);
        match position {
            ChildPosition::Node(index) => children.nth(index).map(Element::Node),
            ChildPosition::LastNode => children.last().map(Element::Node),
            ChildPosition::NodeAfter(kind) => {
                let mut previous_end = tokens.start;
                let found = children.find(|child| {
                    let range = child.token_indices();
                    std::mem::replace(&mut previous_end, range.end) < range.start
                        && tree.tokens.kind(range.start - 1) == kind
                });
                found.map(Element::Node)
            }
            ChildPosition::NodeBefore(kind) => {
                let mut child = children.next()?;
                loop {
                    let (next, end) = (children.next(), child.token_indices().end);
                    if end < start_of(next) && tree.tokens.kind(end) == kind {
                        return Some(Element::Node(child));
                    }
                    child = next?;
                }
            }
            ChildPosition::Token { node_count, offset } => {
                let start = match node_count.checked_sub(1) {
                    Some(index) => children.nth(index)?.token_indices().end,
                    None => tokens.start,
                };
                let index = start + offset;
                (index < start_of(children.next())).then(|| Element::Token(tree.token(index)))
            }
            ChildPosition::FirstToken(offset) => {
                tokens.clone().nth(offset).map(|index| Element::Token(tree.token(index)))
            }
            ChildPosition::LastToken(offset) => {
                tokens.clone().nth_back(offset).map(|index| Element::Token(tree.token(index)))
            }
        }
    }
}
