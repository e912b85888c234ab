//! Names of functions and methods as keys.

use std::hash::{Hash, Hasher};

use crate::names::hash_name;

/// A name that ignores ASCII case.
#[derive(Clone, Copy, Debug, Eq)]
pub(super) struct Caseless<'p>(pub &'p [u8]);

impl PartialEq for Caseless<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0 || self.0.eq_ignore_ascii_case(other.0)
    }
}

impl Hash for Caseless<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(hash_name(self.0, true));
    }
}
