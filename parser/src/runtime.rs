//! A compiled grammar with the tables and caches that its parses share.

use std::sync::OnceLock;

use crate::atn::{Analysis, Atn};
use crate::generated::RuleFn;
use crate::predict::CachedAtn;
use crate::recover::RecoveryTables;
use crate::reuse::ReusableKinds;

/// An [`Atn`] with its generated code, if any, and its caches. Threads can share one.
pub struct Runtime {
    pub(crate) cached_atn: CachedAtn,
    /// The generated function of each rule. Empty for a grammar that was loaded in memory.
    pub(crate) rule_functions: &'static [RuleFn],
    /// Initialized at the first syntax error.
    pub(crate) recovery_tables: OnceLock<RecoveryTables>,
    reusable_kinds: OnceLock<ReusableKinds>,
}

impl Runtime {
    /// The default size limit of the prediction cache, in bytes.
    pub const CACHE_LIMIT: usize = 64 << 20;

    /// Creates a runtime with an empty prediction cache.
    pub const fn new(atn: Atn) -> Self {
        Self::with_cache_limit(atn, Self::CACHE_LIMIT)
    }

    /// Creates a runtime whose prediction cache is cleared whenever its size exceeds `bytes`.
    pub const fn with_cache_limit(atn: Atn, bytes: usize) -> Self {
        Self {
            cached_atn: CachedAtn::new(atn, bytes),
            rule_functions: &[],
            recovery_tables: OnceLock::new(),
            reusable_kinds: OnceLock::new(),
        }
    }

    /// Sets the memory that one prediction may allocate, instead of
    /// [`MAX_PREDICTION_BYTES`](crate::MAX_PREDICTION_BYTES). A parse that needs more ends with
    /// [`SyntaxErrorKind::TooComplex`](crate::SyntaxErrorKind::TooComplex).
    #[must_use]
    pub const fn with_prediction_limit(mut self, bytes: usize) -> Self {
        self.cached_atn.max_prediction_bytes = bytes;
        self
    }

    /// The grammar.
    #[inline]
    pub fn atn(&self) -> &Atn {
        &self.cached_atn.atn
    }

    /// The approximate size of the prediction cache, in bytes.
    pub fn cache_bytes(&self) -> usize {
        self.cached_atn.dfa().byte_count()
    }

    #[inline]
    pub(crate) fn grammar(&self) -> (&Atn, &Analysis) {
        self.cached_atn.grammar()
    }

    pub(crate) fn reusable_kinds(&self) -> &ReusableKinds {
        self.reusable_kinds.get_or_init(|| ReusableKinds::new(self.grammar()))
    }
}

impl std::fmt::Debug for Runtime {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Runtime").field("rules", &self.atn().rules.len()).finish_non_exhaustive()
    }
}
