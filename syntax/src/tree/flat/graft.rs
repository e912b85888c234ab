//! Copies subtrees of an old tree into a new one.
//!
//! A parser closes one childless placeholder for each, so that all its other work, error recovery
//! included, is done on a small tree.

use super::builder::{cover, select_entries};
use super::{NodeData, Tree, TreeBuilder, TreeParts};
use crate::input_edit::InputEdit;
use crate::{Kind, RawKind, TokenBuffer};

/// No real kind has this bit; see [`RawKind::MAX`].
const PLACEHOLDER: u16 = 0x8000;

/// The kind of a placeholder for an old node of `kind`; see [`TreeBuilder::graft`].
pub fn to_placeholder(kind: RawKind) -> RawKind {
    RawKind(kind.0 | PLACEHOLDER)
}

/// The nodes of a tree whose placeholders are filled in.
#[derive(Clone, Debug)]
pub struct Grafted(TreeParts);

impl Grafted {
    /// The tree of these nodes.
    pub fn finish<K: Kind>(self, source: Box<[u8]>, tokens: TokenBuffer) -> Tree<K> {
        Tree::from_parts(source, tokens, self.0)
    }
}

impl TreeBuilder {
    /// Replaces each node whose kind is from [`to_placeholder`] by a subtree of `old`: the
    /// outermost one of that kind that starts at the same token, allowing for the `changed` ones.
    ///
    /// # Panics
    /// If `old` has no such subtree.
    pub fn graft<K: Kind>(self, old: &Tree<K>, changed: InputEdit) -> Grafted {
        let TreeParts { nodes: outline, mut relabels, mut token_fields, mut repaired_tokens } =
            self.into_parts();
        let mut nodes: Vec<NodeData> = Vec::with_capacity(old.nodes.len() + outline.len());
        // The index in `nodes` of each node of `outline`.
        let mut new_indices = Vec::with_capacity(outline.len() + 1);
        let mut hint = 0;
        for &node in &outline {
            new_indices.push(nodes.len());
            if node.kind.0 & PLACEHOLDER == 0 {
                nodes.push(node);
                continue;
            }
            let shift =
                if (node.first_token as usize) < changed.start { 0 } else { changed.shift() };
            let (first, end) =
                (node.first_token.wrapping_sub(shift), node.end_token.wrapping_sub(shift));
            let found = old.nodes_starting_at(first as usize, hint);
            let subtree = (found.map(|index| old.node(index)))
                .find(|found| to_placeholder(found.raw_kind()) == node.kind)
                .expect("a placeholder stands for an old node")
                .subtree();
            hint = subtree.end;
            let root = nodes.len();
            nodes.extend_from_slice(&old.nodes[subtree]);
            if shift != 0 {
                for node in &mut nodes[root..] {
                    node.first_token = node.first_token.wrapping_add(shift);
                    node.end_token = node.end_token.wrapping_add(shift);
                }
            }
            // The field of the subtree's root comes from its new parent.
            nodes[root].field = node.field;
            let fields = select_entries(&old.token_fields, first..end);
            token_fields.extend(fields.map(|&(token, field)| (token.wrapping_add(shift), field)));
            let within = select_entries(&old.lexed_kinds, first..end).map(|entry| entry.0);
            relabels
                .extend(within.map(|at| (at.wrapping_add(shift), old.tokens.kind(at as usize))));
        }
        new_indices.push(nodes.len());
        for (index, node) in outline.iter().enumerate() {
            nodes[new_indices[index]].size =
                (new_indices[index + node.size as usize] - new_indices[index]) as u32;
        }
        relabels.sort_by_key(|relabel| relabel.0);
        token_fields.sort_by_key(|entry| entry.0);
        // Recovery removed the empty nodes of the old subtrees too.
        if let (Some(new), Some(old)) = (&mut repaired_tokens, &old.repaired_tokens) {
            let removed_count = (changed.old_end - changed.start) as u32;
            let inserted_count = (changed.new_end - changed.start) as u32;
            let start = old.start.saturating_sub(removed_count);
            *new = cover(new.clone(), start..old.end.saturating_add(inserted_count));
        }
        Grafted(TreeParts { nodes, relabels, token_fields, repaired_tokens })
    }
}

impl<K: Kind> Tree<K> {
    /// The indices of the nodes that start at default-channel `token`, outermost first. The search
    /// is quickest if the first of them is node `hint`.
    #[inline]
    pub fn nodes_starting_at(&self, token: usize, hint: usize) -> impl Iterator<Item = usize> {
        let start_of = |index: usize| self.nodes.get(index).map(|node| node.first_token as usize);
        let is_first =
            start_of(hint) >= Some(token) && start_of(hint.wrapping_sub(1)) < Some(token);
        let first = match is_first {
            true => hint,
            false => self.nodes.partition_point(|node| (node.first_token as usize) < token),
        };
        (first..).take_while(move |&index| start_of(index) == Some(token))
    }
}
