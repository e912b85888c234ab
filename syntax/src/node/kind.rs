//! The kinds of tokens and nodes.

use std::fmt::Debug;
use std::hash::Hash;

use crate::node::schema::Schema;

/// A token or node kind of some grammar, as a bare number.
///
/// Tokens and nodes share one space of numbers. The first three mean the same in every grammar.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RawKind(pub u16);

impl RawKind {
    /// The zero-width token that ends every input.
    pub const EOF: Self = Self(0);
    /// Text that the lexer could not read, or a node of tokens that the parser had to skip.
    pub const ERROR: Self = Self(1);
    /// A zero-width token, only in rowan trees, that records what rowan cannot store: a byte which
    /// is not valid UTF-8, or the field of the next child.
    pub const INVALID_BYTE: Self = Self(2);
    /// The first number that is free for a grammar's own kinds.
    pub const FIRST_FREE: Self = Self(3);
    /// The highest kind. The rowan bridge uses the numbers above it.
    pub const MAX: Self = Self(0x7eff);
}

/// A grammar's own type for its kinds, usually a generated enum.
pub trait Kind: Copy + Debug + Eq + Ord + Hash + Send + Sync + 'static {
    /// The kind with this number. A number that the grammar does not have maps to its error kind.
    fn from_raw(raw: RawKind) -> Self;
    /// This kind's number.
    fn raw(self) -> RawKind;
    /// The fields of the grammar, if this type was generated from one.
    #[doc(hidden)]
    #[inline]
    fn schema() -> Option<&'static Schema> {
        None
    }
}

impl Kind for RawKind {
    #[inline]
    fn from_raw(raw: RawKind) -> Self {
        raw
    }

    #[inline]
    fn raw(self) -> RawKind {
        self
    }
}
