//! The flat tree: one array of nodes in preorder, over one buffer of tokens.

mod builder;
mod fields;
mod graft;
mod node;
mod preorder;
mod token;

use std::fmt;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

pub use builder::{Checkpoint, ClosedNode, Mark, TreeBuilder};
pub use fields::{FieldEvent, set_schema};
pub use graft::{Grafted, to_placeholder};
pub use node::FlatNode;
pub use token::FlatToken;

use crate::input_edit::InputEdit;
use crate::node::schema::{FieldId, Schema};
use crate::tree::green::GreenRoot;
use crate::{GreenNode, Kind, RawKind, RowanNode, TokenBuffer};

/// A node's descendants follow it directly. Its own tokens are those of its range that no child has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub(crate) struct NodeData {
    pub first_token: u32,
    pub end_token: u32,
    /// The number of nodes in the subtree, this one included.
    pub size: u32,
    pub kind: RawKind,
    /// Its field in its parent, if the parser recorded one.
    pub field: Option<FieldId>,
}

const _: () = assert!(size_of::<NodeData>() == 16);

impl NodeData {
    /// Its fields in the order of their addresses, so that one vector instruction loads them.
    #[inline(always)]
    pub(crate) fn to_lanes(self) -> [u32; 4] {
        let field = self.field.map_or(0, |field| field.0.get());
        let tags = u32::from(self.kind.0) | u32::from(field) << 16;
        [self.first_token, self.end_token, self.size, tags]
    }
}

/// What a parser has produced, with the nodes in preorder.
#[derive(Clone, Debug)]
struct TreeParts {
    nodes: Vec<NodeData>,
    /// The new kinds of tokens, in token order.
    relabels: Vec<(u32, RawKind)>,
    token_fields: Vec<(u32, FieldId)>,
    repaired_tokens: Option<Range<u32>>,
}

/// A source, its tokens and its nodes. Every byte of the source is in exactly one leaf.
///
/// Two trees are equal if all three are, and the children have the same fields.
pub struct Tree<K = RawKind> {
    pub(crate) source: Box<[u8]>,
    pub(crate) tokens: TokenBuffer,
    pub(crate) nodes: Vec<NodeData>,
    /// The tokens that the parser relabelled, in order, with their original kinds from the lexer.
    pub(crate) lexed_kinds: Vec<(u32, RawKind)>,
    /// The recorded fields of tokens, in token order.
    token_fields: Vec<(u32, FieldId)>,
    /// The schema of a grammar that was loaded at run time, which `K` cannot provide.
    loaded_schema: Option<Arc<Schema>>,
    /// Covers all that error recovery changed. A node that touches these tokens can have missing or
    /// unexpected children.
    repaired_tokens: Option<Range<u32>>,
    /// Built on first use, since many passes only descend.
    node_parents: OnceLock<Vec<u32>>,
    token_parents: OnceLock<Vec<u32>>,
    green: OnceLock<GreenRoot>,
    kind: PhantomData<K>,
}

impl<K: Kind> Tree<K> {
    #[inline]
    fn from_parts(source: Box<[u8]>, mut tokens: TokenBuffer, parts: TreeParts) -> Self {
        let TreeParts { nodes, relabels: mut lexed_kinds, token_fields, repaired_tokens } = parts;
        for (token, kind) in &mut lexed_kinds {
            let token = *token as usize;
            tokens.relabel(token, std::mem::replace(kind, tokens.kind(token)));
        }
        let (loaded_schema, node_parents, token_parents, green, kind) = Default::default();
        Self {
            source,
            tokens,
            nodes,
            lexed_kinds,
            token_fields,
            loaded_schema,
            repaired_tokens,
            node_parents,
            token_parents,
            green,
            kind,
        }
    }

    /// The bytes that were parsed.
    #[inline]
    pub fn source(&self) -> &[u8] {
        &self.source
    }

    /// The tokens, with their channels.
    #[inline]
    pub fn tokens(&self) -> &TokenBuffer {
        &self.tokens
    }

    /// The kind that default-channel token `index` had before the parser could relabel it.
    pub(crate) fn lexed_kind(&self, index: usize) -> RawKind {
        let found = self.lexed_kinds.binary_search_by_key(&index, |(token, _)| *token as usize);
        found.map_or_else(|_| self.tokens.kind(index), |found| self.lexed_kinds[found].1)
    }

    /// A copy of the tokens as they were before the parser relabelled any.
    pub fn lexed_tokens(&self) -> TokenBuffer {
        let mut tokens = self.tokens.clone();
        self.lexed_kinds.iter().for_each(|&(token, kind)| tokens.relabel(token as usize, kind));
        tokens
    }

    /// The root of the flat tree.
    #[inline]
    pub fn root(&self) -> FlatNode<'_, K> {
        self.node(0)
    }

    /// The number of nodes.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The node at `index` in preorder; see [`FlatNode::index`].
    ///
    /// # Panics
    /// If `index` is not below [`Tree::node_count`].
    #[inline]
    pub fn node(&self, index: usize) -> FlatNode<'_, K> {
        FlatNode::new(self, index as u32)
    }

    /// The nodes with these indices, in preorder.
    ///
    /// # Panics
    /// If the range does not lie within [`Tree::node_count`].
    #[inline]
    pub fn nodes(&self, indices: Range<usize>) -> impl Iterator<Item = FlatNode<'_, K>> {
        FlatNode::range(self, indices)
    }

    /// Default-channel token `index`; past the last one, the end of file.
    #[inline]
    pub fn token(&self, index: usize) -> FlatToken<'_, K> {
        FlatToken::significant(self, index)
    }

    /// The root of the green tree, which is built on the first call.
    pub fn green(&self) -> &GreenNode {
        self.green.get_or_init(|| GreenRoot::build(self)).node()
    }

    /// If `old` has built its green tree, builds this one's now, around the nodes and tokens of that
    /// one which are still valid. This tree's source must be that of `old` after `edit`.
    pub fn share_green(&self, old: &Self, edit: InputEdit) {
        if let Some(green) = old.green.get() {
            // An unchanged node can have another field, so trees with field markers share nothing.
            self.green.get_or_init(|| {
                match self.needs_field_markers() || old.needs_field_markers() {
                    true => GreenRoot::build(self),
                    false => GreenRoot::rebuild(self, (old, green), edit),
                }
            });
        }
    }

    /// The root of the rowan tree.
    pub fn rowan(&self) -> RowanNode<K> {
        RowanNode::new_root(self.green().clone())
    }

    /// The index of each node's parent.
    fn node_parents(&self) -> &[u32] {
        self.node_parents.get_or_init(|| {
            // A node is either the first child of the preceding node, or the next sibling of the
            // outermost node that ends before it. The minimum selects between them without a branch.
            let mut parents =
                Vec::from_iter((0..=self.nodes.len() as u32).map(|it| it.saturating_sub(1)));
            for (index, data) in self.nodes.iter().enumerate() {
                let next = index + data.size as usize;
                parents[next] = parents[next].min(parents[index]);
            }
            parents
        })
    }

    /// The index of each default-channel token's parent.
    fn token_parents(&self) -> &[u32] {
        self.token_parents.get_or_init(|| {
            let mut parents = vec![0; self.tokens.len()];
            let clamp = |start: u32, end: u32| {
                (start as usize).min(self.tokens.len())..(end as usize).min(self.tokens.len())
            };
            for (parent, data) in self.nodes.iter().enumerate() {
                let (mut child, mut token) = (parent + 1, data.first_token);
                while child < parent + data.size as usize {
                    let child_data = self.nodes[child];
                    parents[clamp(token, child_data.first_token)].fill(parent as u32);
                    token = child_data.end_token;
                    child += child_data.size as usize;
                }
                parents[clamp(token, data.end_token)].fill(parent as u32);
            }
            parents
        })
    }
}

impl<K: Kind> Clone for Tree<K> {
    fn clone(&self) -> Self {
        Self {
            source: self.source.clone(),
            tokens: self.tokens.clone(),
            nodes: self.nodes.clone(),
            lexed_kinds: self.lexed_kinds.clone(),
            token_fields: self.token_fields.clone(),
            loaded_schema: self.loaded_schema.clone(),
            repaired_tokens: self.repaired_tokens.clone(),
            node_parents: OnceLock::new(),
            token_parents: OnceLock::new(),
            green: self.green.clone(),
            kind: PhantomData,
        }
    }
}

impl<K> PartialEq for Tree<K> {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
            && self.tokens == other.tokens
            && self.nodes == other.nodes
            && self.token_fields == other.token_fields
    }
}

impl<K> Eq for Tree<K> {}

impl<K: Kind> fmt::Debug for Tree<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", crate::print::outline(&self.root(), |kind| format!("{kind:?}")))
    }
}
