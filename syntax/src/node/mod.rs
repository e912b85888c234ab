//! The interface that the flat tree and the rowan tree share, and the traversals that are built on it.

pub(crate) mod accessors;
pub mod ast;
pub(crate) mod kind;
pub mod schema;
pub(crate) mod visit;
pub(crate) mod walk;

use std::borrow::Cow;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use crate::node::accessors::ChildPosition;
use crate::node::ast::AstNode;
use crate::{Kind, Listener, RawKind, TextRange, TextSize, Walk, WalkEvent};

/// Prevents implementations of [`Node`] and [`Token`] in other crates, so that methods can be added.
pub trait Sealed {}

fn decode_lossy(bytes: Cow<'_, [u8]>) -> Cow<'_, str> {
    match bytes {
        Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
        Cow::Owned(bytes) => Cow::Owned(String::from_utf8_lossy(&bytes).into_owned()),
    }
}

/// A node of either tree. Cloning one is cheap, and two are equal if they are the same node of one tree.
///
/// A node starts at its first token and ends at its last, so trivia belongs to the innermost node
/// that has tokens on both sides of it. The root spans the whole source.
pub trait Node: Sealed + Clone + Debug + Display + Eq + Hash {
    /// The grammar's kinds.
    type Kind: Kind;
    /// The tokens of the same tree.
    type Token: Token<Node = Self, Kind = Self::Kind>;

    /// Its kind.
    fn kind(&self) -> Self::Kind;

    /// Its bytes in the source.
    fn text_range(&self) -> TextRange;

    /// Its exact source text.
    fn bytes(&self) -> Cow<'_, [u8]>;

    /// Its source text, with U+FFFD for each sequence that is not valid UTF-8.
    fn text_lossy(&self) -> Cow<'_, str> {
        decode_lossy(self.bytes())
    }

    /// Its name among the [`Node::fields`] of its parent.
    fn field_name(&self) -> Option<&'static str>;

    /// Its parent node, unless it is the root.
    fn parent(&self) -> Option<Self>;

    /// Its child nodes.
    fn children(&self) -> impl Iterator<Item = Self> + use<Self>;

    /// Its child nodes and tokens, without trivia.
    fn elements(&self) -> impl Iterator<Item = Element<Self>> + use<Self>;

    /// Its child nodes and tokens, trivia included.
    fn elements_with_trivia(&self) -> impl Iterator<Item = Element<Self>> + use<Self>;

    /// This node and all nodes below it, parents first.
    fn descendants(&self) -> impl Iterator<Item = Self> + use<Self>;

    /// The next child node of its parent.
    fn next_sibling(&self) -> Option<Self>;

    /// The child node of its parent that comes before it.
    fn previous_sibling(&self) -> Option<Self>;

    /// Its first token that is not trivia.
    #[doc(alias = "first_token")]
    fn start_token(&self) -> Option<Self::Token>;

    /// Its last token that is not trivia.
    #[doc(alias = "last_token")]
    fn end_token(&self) -> Option<Self::Token>;

    /// The token below it that holds the byte at `offset`, trivia included.
    #[doc(alias = "token_at_offset")]
    fn leaf_at(&self, offset: TextSize) -> Option<Self::Token>;

    /// The innermost node, from this one down, that holds the byte at `offset`. At the very end of
    /// this node, where there is no such byte, it is this node.
    fn node_at(&self, offset: TextSize) -> Option<Self> {
        self.covering_node(TextRange::empty(offset))
    }

    /// The innermost node, from this one down, that holds all of `range`.
    fn covering_node(&self, range: TextRange) -> Option<Self> {
        let holds = |node: &Self| node.text_range().contains_range(range);
        let innermost = match self.leaf_at(range.start()) {
            Some(leaf) => leaf.parent_node(),
            None => self.clone(),
        };
        holds(self).then(|| innermost.ancestors().find(holds))?
    }

    /// The nodes of type `T` among [`Node::descendants`].
    fn descendants_of<T: AstNode<Node = Self>>(&self) -> impl Iterator<Item = T> + use<Self, T> {
        self.descendants().filter_map(T::cast)
    }

    /// The nearest node of type `T` above this one.
    fn enclosing<T: AstNode<Node = Self>>(&self) -> Option<T> {
        self.ancestors().skip(1).find_map(T::cast)
    }

    /// This node, its parent, and so on up to the root.
    fn ancestors(&self) -> impl Iterator<Item = Self> + use<Self> {
        std::iter::successors(Some(self.clone()), Self::parent)
    }

    /// The first token of `kind` among its [elements](Node::elements).
    #[inline]
    fn find_child_token(&self, kind: Self::Kind) -> Option<Self::Token> {
        self.elements().filter_map(Element::into_token).find(|token| token.kind() == kind)
    }

    /// Like [`Node::elements`], each with its field name: its label in the grammar.
    fn fields(&self) -> impl Iterator<Item = (Option<&'static str>, Element<Self>)> + use<Self>;

    /// The child at `position`, if there is one. The outer `None` means that positions do not apply
    /// to this node: it is in a rowan tree, or near a syntax error.
    #[doc(hidden)]
    #[inline(always)]
    fn child_at(&self, _position: ChildPosition) -> Option<Option<Element<Self>>> {
        None
    }

    /// Walks everything from this node down in source order, trivia included, without recursion.
    fn walk(&self) -> Walk<Self, impl Iterator<Item = Element<Self>> + use<Self>> {
        Walk::new(self.clone(), Self::elements_with_trivia)
    }

    /// Calls `listener` for every node and token from this node down, without recursion.
    fn listen(&self, listener: &mut (impl Listener<Self> + ?Sized)) {
        let mut walk = Walk::new(self.clone(), Self::elements);
        while let Some(event) = walk.next() {
            match event {
                WalkEvent::Enter(node) => {
                    listener.enter(&node);
                    if !listener.descends_into(&node) {
                        walk.skip_subtree();
                        listener.exit(&node);
                    }
                }
                WalkEvent::Token(token) => listener.token(token),
                WalkEvent::Exit(node) => listener.exit(&node),
            }
        }
    }

    /// All tokens below this node, trivia included. Their concatenation is its text.
    fn leaves(&self) -> impl Iterator<Item = Self::Token> + use<Self> {
        self.walk().filter_map(|event| match event {
            WalkEvent::Token(token) => Some(token),
            _ => None,
        })
    }

    /// This node as a typed one, if it has a kind of that type.
    fn cast<T: AstNode<Node = Self>>(self) -> Option<T> {
        T::cast(self)
    }

    /// Whether this node holds tokens that the parser had to skip.
    fn is_error(&self) -> bool {
        self.kind().raw() == RawKind::ERROR
    }
}

/// A token of either tree.
pub trait Token: Sealed + Clone + Debug + Display + Eq + Hash {
    /// The grammar's kinds.
    type Kind: Kind;
    /// The nodes of the same tree.
    type Node: Node<Token = Self, Kind = Self::Kind>;

    /// Its kind.
    fn kind(&self) -> Self::Kind;

    /// Its bytes in the source.
    fn text_range(&self) -> TextRange;

    /// Its exact source text.
    fn bytes(&self) -> Cow<'_, [u8]>;

    /// Its source text, with U+FFFD for each sequence that is not valid UTF-8.
    fn text_lossy(&self) -> Cow<'_, str> {
        decode_lossy(self.bytes())
    }

    /// Its name among the [`Node::fields`] of its parent. Trivia has none.
    fn field_name(&self) -> Option<&'static str>;

    /// Whether it is on a hidden channel.
    fn is_trivia(&self) -> bool;

    /// Its parent node.
    fn parent_node(&self) -> Self::Node;

    /// The token after it in the source, trivia included.
    fn next_leaf(&self) -> Option<Self>;

    /// The token before it in the source, trivia included.
    fn previous_leaf(&self) -> Option<Self>;

    /// The next token that is not trivia.
    fn next_significant(&self) -> Option<Self> {
        std::iter::successors(self.next_leaf(), Self::next_leaf).find(|token| !token.is_trivia())
    }

    /// The nearest token before it that is not trivia.
    fn previous_significant(&self) -> Option<Self> {
        std::iter::successors(self.previous_leaf(), Self::previous_leaf)
            .find(|token| !token.is_trivia())
    }

    /// The trivia that comes directly before it, in source order.
    fn leading_trivia(&self) -> Vec<Self> {
        let before = std::iter::successors(self.previous_leaf(), Self::previous_leaf);
        let mut trivia: Vec<_> = before.take_while(Self::is_trivia).collect();
        trivia.reverse();
        trivia
    }

    /// The trivia that comes directly after it.
    fn trailing_trivia(&self) -> Vec<Self> {
        let after = std::iter::successors(self.next_leaf(), Self::next_leaf);
        after.take_while(Self::is_trivia).collect()
    }
}

/// A child of a node.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Element<N: Node> {
    /// An inner node.
    Node(N),
    /// A leaf.
    Token(N::Token),
}

impl<N: Node> Element<N> {
    /// Its kind.
    #[inline]
    pub fn kind(&self) -> N::Kind {
        match self {
            Self::Node(node) => node.kind(),
            Self::Token(token) => token.kind(),
        }
    }

    /// Its bytes in the source.
    pub fn text_range(&self) -> TextRange {
        match self {
            Self::Node(node) => node.text_range(),
            Self::Token(token) => token.text_range(),
        }
    }

    /// Its source text, with U+FFFD for each sequence that is not valid UTF-8.
    pub fn text_lossy(&self) -> Cow<'_, str> {
        match self {
            Self::Node(node) => node.text_lossy(),
            Self::Token(token) => token.text_lossy(),
        }
    }

    /// Its name among the [`Node::fields`] of its parent.
    pub fn field_name(&self) -> Option<&'static str> {
        match self {
            Self::Node(node) => node.field_name(),
            Self::Token(token) => token.field_name(),
        }
    }

    /// The node, if it is one.
    #[inline]
    pub fn into_node(self) -> Option<N> {
        match self {
            Self::Node(node) => Some(node),
            Self::Token(_) => None,
        }
    }

    /// The token, if it is one.
    #[inline]
    pub fn into_token(self) -> Option<N::Token> {
        match self {
            Self::Node(_) => None,
            Self::Token(token) => Some(token),
        }
    }
}
