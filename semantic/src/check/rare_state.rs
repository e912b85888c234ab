//! The state that few files need. Most files are small, and would spend a twentieth of their time on
//! creating and dropping it, so [`Checker`] allocates it on first use.

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::expressions::arguments::Callee;
use super::fold::FoldCache;
use super::prelude::*;
use super::statements::jumps::Gotos;

#[derive(Default)]
pub(super) struct RareState<'t> {
    /// The static and captured variables visited so far, by function.
    pub static_variables: NameMap<'t, TextRange>,
    pub gotos: Gotos<'t>,
    /// The range of each enum case's value, by enum and folded value.
    pub case_values: FxHashMap<(NodeId, Vec<u8>), TextRange>,
    /// The argument lists and generators whose one-time checks have run.
    pub checked_once: FxHashSet<NodeId>,
    /// The expressions that were searched for a conversion of `NAN`.
    pub checked_operations: FxHashSet<NodeId>,
    /// Whether a function contains `yield`.
    pub generator_cache: FxHashMap<NodeId, bool>,
    pub callee_cache: RefCell<FxHashMap<NodeId, Callee<'t>>>,
    pub fold_cache: FoldCache<'t>,
}
