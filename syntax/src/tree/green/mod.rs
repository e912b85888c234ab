//! The rowan bridge.
//!
//! Rowan has no channels and holds only `str`, so its raw kinds carry two more facts. The top bit
//! marks trivia. And where a token is not valid UTF-8, each invalid byte becomes [`PLACEHOLDER`]
//! and the token is followed by one zero-width token for each placeholder, whose raw kind is
//! [`BYTE_MARKERS`] plus the true byte. Offsets are thus the source's own.

mod build;
mod cache;
mod deferred_drop;
mod fields;
mod share;

use std::borrow::Cow;
use std::marker::PhantomData;

pub(crate) use build::GreenRoot;
pub use fields::intern_field_name;
use rowan::NodeOrToken;

use crate::node::Sealed;
use crate::{Element, Kind, Node, RawKind, TextRange, TextSize, Token};

const TRIVIA_BIT: u16 = 0x8000;
/// The first of the 256 raw kinds that encode a field; see [`fields`].
const FIELD_MARKERS: u16 = RawKind::MAX.0 + 1;
const BYTE_MARKERS: u16 = 0xff00;
/// ASCII's "substitute".
const PLACEHOLDER: u8 = 0x1a;

/// The [`rowan::Language`] of the grammar whose kinds are `K`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RowanLanguage<K>(PhantomData<K>);

impl<K: Kind> rowan::Language for RowanLanguage<K> {
    type Kind = K;

    #[inline]
    fn kind_from_raw(raw: rowan::SyntaxKind) -> K {
        K::from_raw(if is_marker(raw) {
            RawKind::INVALID_BYTE
        } else {
            RawKind(raw.0 & !TRIVIA_BIT)
        })
    }

    fn kind_to_raw(kind: K) -> rowan::SyntaxKind {
        rowan::SyntaxKind(kind.raw().0)
    }
}

/// A node of the rowan tree.
///
/// Rowan's own `text()` shows U+001A for each byte that is not valid UTF-8. [`Node::bytes`] is exact.
pub type RowanNode<K = RawKind> = rowan::SyntaxNode<RowanLanguage<K>>;

/// A token of the rowan tree.
pub type RowanToken<K = RawKind> = rowan::SyntaxToken<RowanLanguage<K>>;

/// Whether `kind` is that of a byte marker or a field marker.
fn is_marker(kind: rowan::SyntaxKind) -> bool {
    kind.0 & !TRIVIA_BIT >= FIELD_MARKERS
}

fn marked_byte<K: Kind>(token: &RowanToken<K>) -> Option<u8> {
    token.green().kind().0.checked_sub(BYTE_MARKERS).map(|byte| byte as u8)
}

impl<K: Kind> Sealed for RowanNode<K> {}

impl<K: Kind> Sealed for RowanToken<K> {}

impl<K: Kind> Node for RowanNode<K> {
    type Kind = K;
    type Token = RowanToken<K>;

    fn kind(&self) -> K {
        Self::kind(self)
    }

    fn text_range(&self) -> TextRange {
        Self::text_range(self)
    }

    fn bytes(&self) -> Cow<'_, [u8]> {
        let mut bytes = Vec::with_capacity(self.text_range().len().into());
        self.leaves().for_each(|token| bytes.extend_from_slice(&token.bytes()));
        Cow::Owned(bytes)
    }

    fn field_name(&self) -> Option<&'static str> {
        fields::find_name_of(Element::Node(self.clone()))
    }

    fn fields(&self) -> impl Iterator<Item = (Option<&'static str>, Element<Self>)> + use<K> {
        fields::named_elements(self)
    }

    fn parent(&self) -> Option<Self> {
        Self::parent(self)
    }

    fn children(&self) -> impl Iterator<Item = Self> + use<K> {
        Self::children(self)
    }

    fn elements(&self) -> impl Iterator<Item = Element<Self>> + use<K> {
        self.elements_with_trivia()
            .filter(|element| !matches!(element, Element::Token(token) if token.is_trivia()))
    }

    fn elements_with_trivia(&self) -> impl Iterator<Item = Element<Self>> + use<K> {
        self.children_with_tokens().filter_map(|child| match child {
            NodeOrToken::Node(node) => Some(Element::Node(node)),
            NodeOrToken::Token(token) => {
                (!is_marker(token.green().kind())).then_some(Element::Token(token))
            }
        })
    }

    fn descendants(&self) -> impl Iterator<Item = Self> + use<K> {
        Self::descendants(self)
    }

    fn next_sibling(&self) -> Option<Self> {
        Self::next_sibling(self)
    }

    fn previous_sibling(&self) -> Option<Self> {
        let before = RowanElement::prev_sibling_or_token;
        std::iter::successors(self.prev_sibling_or_token(), before).find_map(NodeOrToken::into_node)
    }

    fn start_token(&self) -> Option<RowanToken<K>> {
        outermost_token(self, RowanElement::next_sibling_or_token, Self::first_child_or_token)
    }

    fn end_token(&self) -> Option<RowanToken<K>> {
        outermost_token(self, RowanElement::prev_sibling_or_token, Self::last_child_or_token)
    }

    fn leaf_at(&self, offset: TextSize) -> Option<RowanToken<K>> {
        let byte = self.text_range().contains(offset).then(|| TextRange::at(offset, 1.into()))?;
        let inner = |outer: &RowanElement<K>| outer.as_node()?.child_or_token_at_range(byte);
        std::iter::successors(self.child_or_token_at_range(byte), inner).last()?.into_token()
    }
}

impl<K: Kind> Token for RowanToken<K> {
    type Kind = K;
    type Node = RowanNode<K>;

    fn kind(&self) -> K {
        Self::kind(self)
    }

    fn text_range(&self) -> TextRange {
        Self::text_range(self)
    }

    fn bytes(&self) -> Cow<'_, [u8]> {
        let mut bytes = Cow::Borrowed(self.text().as_bytes());
        let offsets = memchr::memchr_iter(PLACEHOLDER, self.text().as_bytes());
        let markers = self.siblings_with_tokens(rowan::Direction::Next).skip(1);
        for (at, byte) in offsets.zip(markers.map_while(|next| marked_byte(next.as_token()?))) {
            bytes.to_mut()[at] = byte;
        }
        bytes
    }

    fn field_name(&self) -> Option<&'static str> {
        fields::find_name_of(Element::Token(self.clone()))
    }

    fn is_trivia(&self) -> bool {
        self.green().kind().0 > RawKind::MAX.0
    }

    fn parent_node(&self) -> RowanNode<K> {
        self.parent().expect("a rowan token is only reached through its parent")
    }

    fn next_leaf(&self) -> Option<Self> {
        neighbour(self, |element| element.next_sibling_or_token(), RowanNode::first_child_or_token)
    }

    fn previous_leaf(&self) -> Option<Self> {
        neighbour(self, |element| element.prev_sibling_or_token(), RowanNode::last_child_or_token)
    }
}

type RowanElement<K> = rowan::SyntaxElement<RowanLanguage<K>>;

/// Rowan's own `first_token` recurses, stops at empty nodes, and may return trivia.
fn outermost_token<K: Kind>(
    node: &RowanNode<K>,
    sibling: fn(&RowanElement<K>) -> Option<RowanElement<K>>,
    nearest_child: fn(&RowanNode<K>) -> Option<RowanElement<K>>,
) -> Option<RowanToken<K>> {
    let mut at = nearest_child(node)?;
    loop {
        if let Some(token) = at.as_token().filter(|token| !token.is_trivia()) {
            return Some(token.clone());
        }
        let outer = |at: &RowanElement<K>| at.parent().filter(|up| up != node).map(Into::into);
        at = match at.as_node().and_then(nearest_child) {
            Some(child) => child,
            None => std::iter::successors(Some(at), outer).find_map(|at| sibling(&at))?,
        };
    }
}

/// Rowan's own `next_token` recurses, stops at empty nodes, and does not skip markers.
fn neighbour<K: Kind>(
    token: &RowanToken<K>,
    sibling: fn(&RowanElement<K>) -> Option<RowanElement<K>>,
    nearest_child: fn(&RowanNode<K>) -> Option<RowanElement<K>>,
) -> Option<RowanToken<K>> {
    let mut at = RowanElement::Token(token.clone());
    loop {
        at = std::iter::successors(Some(at), |at| at.parent().map(NodeOrToken::Node))
            .find_map(|at| sibling(&at))?;
        while let Some(child) = at.as_node().and_then(nearest_child) {
            at = child;
        }
        if let Some(token) = at.as_token().filter(|token| !is_marker(token.green().kind())) {
            return Some(token.clone());
        }
    }
}
