//! Nodes of the flat tree.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::{FlatToken, NodeData, Tree};
use crate::ast::AstNode;
use crate::node::Sealed;
use crate::node::accessors::ChildPosition;
use crate::tokens::text_range;
use crate::{Channel, Element, Kind, Listener, Node, RawKind, TextRange, TextSize, Token};

/// A node of a [`Tree`]. Most of its methods come from [`Node`].
#[derive(Clone, Copy)]
pub struct FlatNode<'t, K = RawKind> {
    tree: &'t Tree<K>,
    data: &'t NodeData,
}

impl<'t, K: Kind> FlatNode<'t, K> {
    #[inline]
    pub(super) fn new(tree: &'t Tree<K>, index: u32) -> Self {
        Self { tree, data: &tree.nodes[index as usize] }
    }

    #[inline]
    pub(super) fn range(
        tree: &'t Tree<K>,
        indices: Range<usize>,
    ) -> impl Iterator<Item = Self> + use<'t, K> {
        tree.nodes[indices].iter().map(move |data| Self { tree, data })
    }

    /// The tree that this node is in.
    #[inline]
    pub fn tree(self) -> &'t Tree<K> {
        self.tree
    }

    /// Its index in preorder, from 0 at the root: a dense key for tables.
    #[inline]
    pub fn index(self) -> usize {
        (std::ptr::from_ref(self.data).addr() - self.tree.nodes.as_ptr().addr())
            / size_of::<NodeData>()
    }

    /// The [`FlatNode::index`] of this node and of all below it.
    #[inline]
    pub fn subtree(self) -> Range<usize> {
        self.index()..self.index() + self.data.size as usize
    }

    /// The indices of its default-channel tokens, its descendants' included.
    #[inline]
    pub fn token_indices(self) -> Range<usize> {
        self.data.first_token as usize..self.data.end_token as usize
    }

    /// Its kind as a number, which is quicker to get than [`Node::kind`].
    #[inline]
    pub fn raw_kind(self) -> RawKind {
        self.data.kind
    }

    /// Its exact source text, borrowed from the tree.
    #[inline]
    pub fn bytes(self) -> &'t [u8] {
        &self.tree.source[self.byte_range()]
    }

    #[inline(always)]
    fn byte_range(self) -> Range<usize> {
        let Range { start, end } = self.token_indices();
        let span =
            (start < end && !self.is_root()).then(|| self.tree.tokens.get_span(start, end - 1));
        span.flatten().unwrap_or_else(|| self.compute_irregular_range().into())
    }

    /// The range of the root, of an empty node, or of one that has the end of file more than once.
    #[inline(never)]
    fn compute_irregular_range(self) -> TextRange {
        let (tokens, Range { start, end }) = (&self.tree.tokens, self.token_indices());
        if self.is_root() {
            text_range(0, self.tree.source.len() as u32)
        } else if start == end {
            TextRange::empty(self.empty_offset())
        } else {
            let last = tokens.len() - 1;
            text_range(tokens.start(start.min(last)), tokens.end((end - 1).min(last)))
        }
    }

    /// Like `descendants().filter(predicate)`, and quicker if `predicate` is cheap and has no branch,
    /// as a test of the kind is. It is called for 64 nodes at a time.
    #[inline]
    pub fn filter_descendants<P: Fn(Self) -> bool>(
        self,
        predicate: P,
    ) -> impl Iterator<Item = Self> + use<'t, K, P> {
        let (tree, mut chunks) = (self.tree, self.tree.nodes[self.subtree()].chunks(64));
        let (mut chunk, mut mask) = (&[][..], 0_u64);
        std::iter::from_fn(move || {
            while mask == 0 {
                chunk = chunks.next()?;
                let test = |data| u64::from(predicate(Self { tree, data }));
                mask = chunk.iter().rfold(0, |mask, data| mask << 1 | test(data));
            }
            let data = &chunk[mask.trailing_zeros() as usize];
            mask &= mask - 1;
            Some(Self { tree, data })
        })
    }

    /// The parent of this node, which is not the root. The table of parents is built only for a
    /// distant one, so that a pass over names or operands does not need it.
    #[inline(never)]
    fn search_parent(self) -> Self {
        const MAX_DISTANCE: u32 = 48;
        let (tree, index) = (self.tree, self.index());
        let mut preceding = tree.nodes[..index].iter().rev().zip(1..MAX_DISTANCE);
        match preceding.find(|(data, distance)| data.size > *distance) {
            Some((data, _)) => Self { tree, data },
            None => Self::new(tree, tree.node_parents()[index]),
        }
    }

    /// Its source text, with U+FFFD for each sequence that is not valid UTF-8. Valid text is
    /// borrowed from the tree.
    pub fn text_lossy(self) -> Cow<'t, str> {
        String::from_utf8_lossy(self.bytes())
    }

    #[inline]
    fn is_root(self) -> bool {
        self.data.size as usize == self.tree.nodes.len()
    }

    /// The tree's nodes up to the end of this subtree, so that one comparison bounds an index in both.
    #[inline]
    fn nodes_until_end(self) -> &'t [NodeData] {
        &self.tree.nodes[..self.subtree().end]
    }

    /// A node without tokens sits before the next token, unless that is outside its parent.
    #[cold]
    fn empty_offset(self) -> TextSize {
        let at = self.data.first_token as usize;
        match self.ancestors().find(|outer| !outer.token_indices().is_empty()) {
            Some(outer) if outer.token_indices().end == at => {
                self.tree.token(at - 1).text_range().end()
            }
            _ => self.tree.token(at).text_range().start(),
        }
    }
}

impl<'t, K: Kind> Node for FlatNode<'t, K> {
    type Kind = K;
    type Token = FlatToken<'t, K>;

    #[inline]
    fn kind(&self) -> K {
        K::from_raw(self.data.kind)
    }

    #[inline]
    fn text_range(&self) -> TextRange {
        let Range { start, end } = self.byte_range();
        text_range(start as u32, end as u32)
    }

    #[inline]
    fn bytes(&self) -> Cow<'_, [u8]> {
        Cow::Borrowed(FlatNode::bytes(*self))
    }

    fn field_name(&self) -> Option<&'static str> {
        self.parent()?.find_name_of(Element::Node(*self))
    }

    #[inline]
    fn fields(&self) -> impl Iterator<Item = (Option<&'static str>, Element<Self>)> + use<'t, K> {
        self.named_elements()
    }

    #[inline(always)]
    fn child_at(&self, position: ChildPosition) -> Option<Option<Element<Self>>> {
        let is_repaired = self.tree.repaired_tokens.as_ref().is_some_and(|repaired| {
            repaired.start <= self.data.end_token && self.data.first_token <= repaired.end
        });
        if is_repaired { None } else { Some(self.index_child(position)) }
    }

    #[inline]
    fn parent(&self) -> Option<Self> {
        (!self.is_root()).then(|| match self.tree.node_parents.get() {
            Some(parents) => Self::new(self.tree, parents[self.index()]),
            None => self.search_parent(),
        })
    }

    #[inline]
    fn children(&self) -> impl Iterator<Item = Self> + use<'t, K> {
        let (tree, nodes, mut index) = (self.tree, self.nodes_until_end(), self.index() + 1);
        std::iter::from_fn(move || {
            let data = nodes.get(index)?;
            index += data.size as usize;
            Some(Self { tree, data })
        })
    }

    #[inline]
    fn elements(&self) -> impl Iterator<Item = Element<Self>> + use<'t, K> {
        let (tree, nodes, mut index) = (self.tree, self.nodes_until_end(), self.index() + 1);
        let mut tokens = self.token_indices();
        std::iter::from_fn(move || match nodes.get(index) {
            Some(data) if data.first_token as usize == tokens.start => {
                index += data.size as usize;
                tokens.start = data.end_token as usize;
                Some(Element::Node(Self { tree, data }))
            }
            _ => tokens.next().map(|index| Element::Token(tree.token(index))),
        })
    }

    fn elements_with_trivia(&self) -> impl Iterator<Item = Element<Self>> + use<'t, K> {
        let (tree, range) = (self.tree, self.text_range());
        let mut elements = self.elements().peekable();
        let (mut offset, mut next_token) = (range.start(), self.token_indices().start);
        let mut trivia = None;
        std::iter::from_fn(move || {
            let next = elements.peek().map(Element::text_range);
            if offset < next.map_or(range.end(), TextRange::start) {
                let lexeme = trivia
                    .get_or_insert_with(|| tree.tokens.iter_from(offset.into(), next_token))
                    .next()?;
                debug_assert_ne!(lexeme.channel, Channel::DEFAULT);
                offset = lexeme.range.end();
                return Some(Element::Token(FlatToken::new(tree, lexeme, next_token)));
            }
            (offset, trivia) = (next?.end(), None);
            elements.next().inspect(|element| match element {
                Element::Node(node) => next_token = node.token_indices().end,
                Element::Token(_) => next_token += 1,
            })
        })
    }

    #[inline]
    fn descendants(&self) -> impl Iterator<Item = Self> + use<'t, K> {
        Self::range(self.tree, self.subtree())
    }

    #[inline]
    fn descendants_of<T: AstNode<Node = Self>>(&self) -> impl Iterator<Item = T> + use<'t, K, T> {
        self.filter_descendants(|node| T::can_cast(node.kind())).filter_map(T::cast)
    }

    /// Straight from the token buffer.
    #[inline]
    fn leaves(&self) -> impl Iterator<Item = FlatToken<'t, K>> + use<'t, K> {
        let (tree, is_root, mut tokens) = (self.tree, self.is_root(), self.token_indices());
        let mut lexemes = tree.tokens.iter_from(self.text_range().start().into(), tokens.start);
        std::iter::from_fn(move || {
            if (is_root || !tokens.is_empty())
                && let Some(trivia) = lexemes.next_hidden()
            {
                return Some(FlatToken::new(tree, trivia, tokens.start));
            }
            let index = tokens.next()?;
            lexemes.next_significant();
            Some(tree.token(index))
        })
    }

    /// One pass over the array, with a stack only of the nodes that are still to be exited.
    #[inline]
    fn listen(&self, listener: &mut (impl Listener<Self> + ?Sized)) {
        let (tree, mut rest) = (self.tree, &self.tree.nodes[self.subtree()]);
        let mut open: Vec<(Self, usize)> = Vec::with_capacity(64);
        let mut token = self.data.first_token;
        while let Some(data) = rest.first() {
            let node = Self { tree, data };
            (token..data.first_token).for_each(|at| listener.token(tree.token(at as usize)));
            listener.enter(&node);
            open.push((node, rest.len() - data.size as usize));
            (rest, token) = match listener.descends_into(&node) {
                true => (&rest[1..], data.first_token),
                false => (&rest[data.size as usize..], data.end_token),
            };
            while let Some((node, _)) = open.pop_if(|(_, after)| *after == rest.len()) {
                (token..node.data.end_token).for_each(|at| listener.token(tree.token(at as usize)));
                token = node.data.end_token;
                listener.exit(&node);
            }
        }
    }

    fn next_sibling(&self) -> Option<Self> {
        let next = self.subtree().end;
        (next < self.parent()?.subtree().end).then(|| self.tree.node(next))
    }

    fn previous_sibling(&self) -> Option<Self> {
        // The node before this one in preorder is the parent, or lies in the sibling.
        let parent = self.parent()?;
        self.tree.node(self.index() - 1).ancestors().take_while(|node| *node != parent).last()
    }

    #[inline]
    fn start_token(&self) -> Option<FlatToken<'t, K>> {
        self.token_indices().next().map(|index| self.tree.token(index))
    }

    #[inline]
    fn end_token(&self) -> Option<FlatToken<'t, K>> {
        self.token_indices().next_back().map(|index| self.tree.token(index))
    }

    fn leaf_at(&self, offset: TextSize) -> Option<FlatToken<'t, K>> {
        self.text_range().contains(offset).then(|| {
            let (lexeme, index) = self.tree.tokens.find_token_at(offset.into());
            FlatToken::new(self.tree, lexeme, index)
        })
    }
}

impl<K> PartialEq for FlatNode<'_, K> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.data, other.data)
    }
}

impl<K> Eq for FlatNode<'_, K> {}

impl<K> Hash for FlatNode<'_, K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.data, state);
    }
}

impl<K: Kind> fmt::Debug for FlatNode<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}@{:?}", self.kind(), self.text_range())
    }
}

impl<K> Sealed for FlatNode<'_, K> {}

impl<K: Kind> fmt::Display for FlatNode<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Self::text_lossy(*self))
    }
}
