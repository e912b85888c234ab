//! Tokens of the flat tree.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Range;

use super::{FlatNode, Tree};
use crate::node::Sealed;
use crate::tokens::{LONG, Packed, text_range};
use crate::{Channel, Element, Kind, Lexeme, Node, RawKind, TextRange, Token};

/// A leaf of a [`Tree`], of any channel. Most of its methods come from [`Token`].
#[derive(Clone, Copy)]
pub struct FlatToken<'t, K = RawKind> {
    tree: &'t Tree<K>,
    kind: RawKind,
    channel: Channel,
    start: u32,
    /// As the buffer stores it, so [`LONG`] for a long default-channel token. Its end is looked up on
    /// request, so that a walk that ignores tokens pays nothing for them.
    len: u32,
    index: u32,
}

impl<'t, K: Kind> FlatToken<'t, K> {
    #[inline]
    pub(super) fn new(tree: &'t Tree<K>, lexeme: Lexeme, index: usize) -> Self {
        let (Lexeme { kind, channel, range }, index) = (lexeme, index as u32);
        let max_len = if channel == Channel::DEFAULT { LONG.into() } else { u32::MAX };
        let len = max_len.min(range.len().into());
        Self { tree, kind, channel, start: range.start().into(), len, index }
    }

    #[inline]
    pub(super) fn significant(tree: &'t Tree<K>, index: usize) -> Self {
        let (index, Packed { start, kind, len }) = tree.tokens.get_clamped(index);
        Self { tree, kind, channel: Channel::DEFAULT, start, len: len.into(), index: index as u32 }
    }

    #[inline(always)]
    fn byte_range(self) -> Range<usize> {
        let start = self.start as usize;
        if self.len == u32::from(LONG) && self.channel == Channel::DEFAULT {
            return start..self.tree.tokens.long_end(self.index()) as usize;
        }
        start..start + self.len as usize
    }

    /// Its index among the default-channel tokens; for trivia, the index of the next of those.
    #[inline]
    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The channel that it is on.
    pub fn channel(self) -> Channel {
        self.channel
    }

    /// Its source text, with U+FFFD for each sequence that is not valid UTF-8. Valid text is
    /// borrowed from the tree.
    pub fn text_lossy(self) -> Cow<'t, str> {
        String::from_utf8_lossy(self.bytes())
    }

    /// Its exact source text, borrowed from the tree.
    #[inline]
    pub fn bytes(self) -> &'t [u8] {
        &self.tree.source[self.byte_range()]
    }
}

impl<'t, K: Kind> Token for FlatToken<'t, K> {
    type Kind = K;
    type Node = FlatNode<'t, K>;

    #[inline]
    fn kind(&self) -> K {
        K::from_raw(self.kind)
    }

    #[inline]
    fn text_range(&self) -> TextRange {
        let Range { start, end } = self.byte_range();
        text_range(start as u32, end as u32)
    }

    #[inline]
    fn bytes(&self) -> Cow<'_, [u8]> {
        Cow::Borrowed(FlatToken::bytes(*self))
    }

    fn field_name(&self) -> Option<&'static str> {
        (!self.is_trivia()).then(|| self.parent_node().find_name_of(Element::Token(*self)))?
    }

    #[inline]
    fn is_trivia(&self) -> bool {
        self.channel != Channel::DEFAULT
    }

    fn parent_node(&self) -> FlatNode<'t, K> {
        let of_next = FlatNode::new(self.tree, self.tree.token_parents()[self.index()]);
        let holds =
            |node: &FlatNode<'t, K>| !self.is_trivia() || node.token_indices().start < self.index();
        of_next.ancestors().find(holds).unwrap_or(self.tree.root())
    }

    fn next_leaf(&self) -> Option<Self> {
        let index = self.index() + usize::from(!self.is_trivia());
        let lexeme = self.tree.tokens.iter_from(self.text_range().end().into(), index).next()?;
        let in_tree =
            lexeme.channel != Channel::DEFAULT || index < self.tree.root().token_indices().end;
        in_tree.then(|| Self::new(self.tree, lexeme, index))
    }

    #[inline]
    fn next_significant(&self) -> Option<Self> {
        let index = self.index() + usize::from(!self.is_trivia());
        (index < self.tree.root().token_indices().end.min(self.tree.tokens.len()))
            .then(|| self.tree.token(index))
    }

    #[inline]
    fn previous_significant(&self) -> Option<Self> {
        Some(self.tree.token(self.index().checked_sub(1)?))
    }

    fn previous_leaf(&self) -> Option<Self> {
        match self.tree.tokens.hidden_ending_at(self.text_range().start().into(), self.index()) {
            Some(lexeme) => Some(Self::new(self.tree, lexeme, self.index())),
            None => Some(self.tree.token(self.index().checked_sub(1)?)),
        }
    }
}

impl<K> PartialEq for FlatToken<'_, K> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree)
            && (self.index, self.start, self.channel) == (other.index, other.start, other.channel)
    }
}

impl<K> Eq for FlatToken<'_, K> {}

impl<K> Hash for FlatToken<'_, K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.index, self.start).hash(state);
    }
}

impl<K: Kind> fmt::Debug for FlatToken<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = crate::print::quoted(FlatToken::bytes(*self));
        write!(f, "{:?}@{:?} {text}", self.kind(), self.text_range())
    }
}

impl<K> Sealed for FlatToken<'_, K> {}

impl<K: Kind> fmt::Display for FlatToken<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Self::text_lossy(*self))
    }
}
