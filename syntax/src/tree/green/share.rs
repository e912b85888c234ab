//! Finds the parts of an old green tree that a new one can share.
//!
//! It only compares the two flat trees, so it does not matter how the new one was parsed.

use rowan::{Children, GreenNodeData, GreenToken, GreenTokenData, NodeOrToken};

use super::build::{GreenElement, GreenRoot};
use super::{PLACEHOLDER, deferred_drop};
use crate::input_edit::InputEdit;
use crate::tree::flat::NodeData;
use crate::{Kind, TextRange, TokenBuffer, Tree};

/// A walk through the old tree, in step with the building of the new.
pub(super) struct OldTree<'a> {
    nodes: &'a [NodeData],
    tokens: &'a TokenBuffer,
    edit: InputEdit,
    changed_tokens: InputEdit,
    /// See [`GreenRoot::height`].
    height: u32,
    /// The remaining children of each open node.
    open: Vec<Children<'a>>,
    /// The start offset of the next child.
    offset: u32,
    /// The flat index of the next node.
    index: usize,
}

/// Siblings that came from the old tree.
#[derive(Clone, Copy)]
pub(super) struct ReusedSiblings {
    /// How many nodes they have, their descendants included.
    pub nodes: usize,
    pub end_token: u32,
    /// A bound on their height.
    pub height: u32,
}

type Child<'a> = NodeOrToken<&'a GreenNodeData, &'a GreenTokenData>;

impl<'a> OldTree<'a> {
    pub(super) fn new<K: Kind>(
        (old, green): (&'a Tree<K>, &'a GreenRoot),
        new: &Tree<K>,
        edit: InputEdit,
    ) -> Self {
        Self {
            nodes: &old.nodes,
            tokens: &old.tokens,
            edit,
            changed_tokens: new.tokens.difference(&old.tokens, edit).1,
            height: green.height.unwrap_or_else(|| compute_height(&old.nodes)),
            open: vec![green.node().children()],
            offset: 0,
            index: 1,
        }
    }

    /// Adds to `children` as many of the new `siblings` as the old tree has, from the first on, with
    /// the tokens between them. `siblings` are whole subtrees in preorder.
    pub(super) fn reuse_siblings(
        &mut self,
        siblings: &[NodeData],
        children: &mut Vec<GreenElement>,
    ) -> Option<ReusedSiblings> {
        let first_token = siblings[0].first_token as usize;
        let tokens = first_token..siblings[0].end_token as usize;
        let old_range = self
            .changed_tokens
            .to_old(tokens)
            .filter(|old_range| old_range.end < self.tokens.len())?;
        loop {
            let green = self.seek(self.tokens.start(old_range.start))?.into_node()?;
            if self.nodes[self.index].size <= siblings[0].size {
                break;
            }
            self.descend(green);
        }

        let shift = siblings[0].first_token.wrapping_sub(old_range.start as u32);
        let max_height = self.height.saturating_sub(self.open.len() as u32);
        let rest = self.open.last_mut()?;
        let mut reused = ReusedSiblings { nodes: 0, end_token: 0, height: 0 };
        while let Some(&new) = siblings.get(reused.nodes) {
            let (size, height) = (new.size as usize, max_height.min(new.size));
            let tokens = self.changed_tokens.to_old(first_token..new.end_token as usize);
            let is_reusable = tokens.is_some_and(|old_range| old_range.end < self.tokens.len())
                && new.first_token < new.end_token
                // A taller one has anchors inside, which would hide its height from those above.
                && height < deferred_drop::STRIDE
                && starts_with_subtree(&self.nodes[self.index..], &siblings[reused.nodes..][..size], shift);
            let is_node = |child: Child<'_>| child.as_node().is_some();
            let Some(before) = is_reusable.then(|| rest.clone().position(is_node)).flatten() else {
                break;
            };
            children.extend(rest.by_ref().take(before + 1).map(|child| child.to_owned()));
            self.index += size;
            let height = height.max(reused.height);
            reused =
                ReusedSiblings { nodes: reused.nodes + size, end_token: new.end_token, height };
        }
        (reused.nodes > 0).then(|| {
            self.offset = self.tokens.end_before(reused.end_token.wrapping_sub(shift) as usize);
            reused
        })
    }

    /// The green token of `kind` for these bytes of the new source.
    pub(super) fn find_token(
        &mut self,
        kind: rowan::SyntaxKind,
        bytes: TextRange,
    ) -> Option<GreenToken> {
        let old_range = self.edit.to_old(bytes.into()).filter(|old_range| !old_range.is_empty())?;
        loop {
            match self.seek(old_range.start as u32)? {
                NodeOrToken::Node(node) => self.descend(node),
                NodeOrToken::Token(token) => {
                    let is_reusable = (token.kind(), token.text_len()) == (kind, bytes.len())
                        && memchr::memchr(PLACEHOLDER, token.text().as_bytes()).is_none();
                    return is_reusable.then(|| token.to_owned());
                }
            }
        }
    }

    /// Advances to the outermost child that starts at `offset`, if there is one.
    fn seek(&mut self, offset: u32) -> Option<Child<'a>> {
        loop {
            let children = self.open.last_mut()?;
            let Some(child) = children.clone().next() else {
                self.open.pop();
                continue;
            };
            let end = self.offset + u32::from(child.text_len());
            if end <= offset {
                children.next();
                self.offset = end;
                self.index += child.as_node().map_or(0, |_| self.nodes[self.index].size as usize);
            } else if self.offset < offset {
                self.descend(child.into_node()?);
            } else {
                return (self.offset == offset).then_some(child);
            }
        }
    }

    /// Enters `node`, which is the next child.
    fn descend(&mut self, node: &'a GreenNodeData) {
        self.open.last_mut().and_then(Iterator::next);
        self.open.push(node.children());
        self.index += 1;
    }
}

/// Whether `old`, moved by `shift` tokens, starts with the subtree `new`.
fn starts_with_subtree(old: &[NodeData], new: &[NodeData], shift: u32) -> bool {
    let shifts = [shift, shift, 0, 0];
    let add_mismatch = |all: [u32; 4], (old, new): (&NodeData, &NodeData)| {
        let (old, new) = (old.to_lanes(), new.to_lanes());
        std::array::from_fn(|lane| all[lane] | (old[lane].wrapping_add(shifts[lane]) ^ new[lane]))
    };
    old.first().is_some_and(|old| old.size == new[0].size)
        && old.iter().zip(new).fold([0; 4], add_mismatch) == [0; 4]
}

fn compute_height(nodes: &[NodeData]) -> u32 {
    let mut ends = Vec::new();
    let depth = |(index, node): (u32, &NodeData)| {
        while ends.pop_if(|end| *end <= index).is_some() {}
        ends.push(index + node.size);
        ends.len() as u32
    };
    (0..).zip(nodes).map(depth).max().unwrap_or(0)
}
