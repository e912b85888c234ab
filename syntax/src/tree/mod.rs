//! The two representations of a tree. A parser writes the flat one, which builds and caches the
//! green one on request.

pub(crate) mod flat;
pub(crate) mod green;
