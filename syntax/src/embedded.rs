//! The tree of a range of text inside a larger file, with that file's offsets.

use std::borrow::Cow;
use std::fmt;

use crate::node::Sealed;
use crate::node::accessors::ChildPosition;
use crate::{Element, Node, TextRange, TextSize, Token};

/// A node or token of either tree, whose source starts at some offset of another source, as a doc
/// comment does. Every offset that it returns or takes is one of that outer source.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Embedded<T> {
    inner: T,
    origin: TextSize,
}

impl<T> Embedded<T> {
    /// Wraps `inner`, whose source starts at offset `origin` of the outer source.
    pub fn new(inner: T, origin: TextSize) -> Self {
        Self { inner, origin }
    }

    /// The node or token itself, with offsets from 0.
    pub fn into_inner(self) -> T {
        self.inner
    }

    fn embed<U>(&self) -> impl Fn(U) -> Embedded<U> + use<T, U> {
        let origin = self.origin;
        move |inner| Embedded { inner, origin }
    }
}

impl<N: Node> Embedded<N> {
    fn embed_element(&self) -> impl Fn(Element<N>) -> Element<Self> + use<N> {
        let origin = self.origin;
        move |element| match element {
            Element::Node(node) => Element::Node(Embedded::new(node, origin)),
            Element::Token(token) => Element::Token(Embedded::new(token, origin)),
        }
    }
}

impl<T> Sealed for Embedded<T> {}

impl<N: Node> Node for Embedded<N> {
    type Kind = N::Kind;
    type Token = Embedded<N::Token>;

    fn kind(&self) -> N::Kind {
        self.inner.kind()
    }

    fn text_range(&self) -> TextRange {
        self.inner.text_range() + self.origin
    }

    fn bytes(&self) -> Cow<'_, [u8]> {
        self.inner.bytes()
    }

    fn field_name(&self) -> Option<&'static str> {
        self.inner.field_name()
    }

    fn fields(&self) -> impl Iterator<Item = (Option<&'static str>, Element<Self>)> + use<N> {
        let embed = self.embed_element();
        self.inner.fields().map(move |(name, element)| (name, embed(element)))
    }

    #[inline(always)]
    fn child_at(&self, position: ChildPosition) -> Option<Option<Element<Self>>> {
        Some(self.inner.child_at(position)?.map(self.embed_element()))
    }

    fn parent(&self) -> Option<Self> {
        self.inner.parent().map(self.embed())
    }

    fn children(&self) -> impl Iterator<Item = Self> + use<N> {
        self.inner.children().map(self.embed())
    }

    fn elements(&self) -> impl Iterator<Item = Element<Self>> + use<N> {
        self.inner.elements().map(self.embed_element())
    }

    fn elements_with_trivia(&self) -> impl Iterator<Item = Element<Self>> + use<N> {
        self.inner.elements_with_trivia().map(self.embed_element())
    }

    fn descendants(&self) -> impl Iterator<Item = Self> + use<N> {
        self.inner.descendants().map(self.embed())
    }

    fn next_sibling(&self) -> Option<Self> {
        self.inner.next_sibling().map(self.embed())
    }

    fn previous_sibling(&self) -> Option<Self> {
        self.inner.previous_sibling().map(self.embed())
    }

    fn start_token(&self) -> Option<Self::Token> {
        self.inner.start_token().map(self.embed())
    }

    fn end_token(&self) -> Option<Self::Token> {
        self.inner.end_token().map(self.embed())
    }

    fn leaf_at(&self, offset: TextSize) -> Option<Self::Token> {
        self.inner.leaf_at(offset.checked_sub(self.origin)?).map(self.embed())
    }
}

impl<T: Token> Token for Embedded<T> {
    type Kind = T::Kind;
    type Node = Embedded<T::Node>;

    fn kind(&self) -> T::Kind {
        self.inner.kind()
    }

    fn text_range(&self) -> TextRange {
        self.inner.text_range() + self.origin
    }

    fn bytes(&self) -> Cow<'_, [u8]> {
        self.inner.bytes()
    }

    fn field_name(&self) -> Option<&'static str> {
        self.inner.field_name()
    }

    fn is_trivia(&self) -> bool {
        self.inner.is_trivia()
    }

    fn parent_node(&self) -> Self::Node {
        Embedded::new(self.inner.parent_node(), self.origin)
    }

    fn next_leaf(&self) -> Option<Self> {
        self.inner.next_leaf().map(self.embed())
    }

    fn previous_leaf(&self) -> Option<Self> {
        self.inner.previous_leaf().map(self.embed())
    }
}

impl<T: fmt::Debug> fmt::Debug for Embedded<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}+{:?}", self.inner, self.origin)
    }
}

impl<T: fmt::Display> fmt::Display for Embedded<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inner.fmt(f)
    }
}
