//! Typed indices into the tables of an [`Atn`].

use std::fmt;
use std::ops::Index;

use super::{Atn, Decision, Predicate, Rule, State};

macro_rules! define_id {
    ($(#[$doc:meta])* $name:ident($integer:ty) $(, $table:ident: $row:ty)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $integer);

        impl $name {
            /// The identifiers `0..count`.
            #[allow(dead_code)]
            pub(crate) fn range(count: usize) -> impl DoubleEndedIterator<Item = Self> {
                (0..count).map(|index| Self(index as $integer))
            }
        }

        impl From<$name> for usize {
            #[inline(always)]
            fn from(id: $name) -> Self {
                id.0 as Self
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        $(impl Index<$name> for Atn {
            type Output = $row;

            #[inline(always)]
            fn index(&self, id: $name) -> &$row {
                &self.$table[usize::from(id)]
            }
        })?
    };
}

define_id! {
    /// An index into [`Atn::states`].
    StateId(u32), states: State
}
define_id! {
    /// An index into [`Atn::rules`].
    RuleId(u16), rules: Rule
}
define_id! {
    /// An index into [`Atn::decisions`].
    DecisionId(u32), decisions: Decision
}
define_id! {
    /// An index into [`Atn::predicates`].
    PredicateId(u16), predicates: Predicate
}
define_id! {
    /// An index into [`Atn::alternatives_of`] a decision.
    Alt(u16)
}
define_id! {
    /// The index of a token set in [`Atn::sets`].
    SetId(u32)
}
define_id! {
    /// An index into [`Atn::actions`].
    ActionId(u16)
}
