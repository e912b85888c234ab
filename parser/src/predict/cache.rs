//! The part of a runtime that prediction uses.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::dfa::Dfa;
use crate::atn::{Analysis, Atn};
use crate::limits::MAX_PREDICTION_BYTES;

/// An ATN with its analysis and its DFA, both created on first use.
pub(crate) struct CachedAtn {
    pub atn: Atn,
    analysis: OnceLock<Analysis>,
    dfa: Mutex<Option<Arc<Dfa>>>,
    max_dfa_bytes: usize,
    pub max_prediction_bytes: usize,
}

impl CachedAtn {
    pub(crate) const fn new(atn: Atn, max_dfa_bytes: usize) -> Self {
        Self {
            atn,
            analysis: OnceLock::new(),
            dfa: Mutex::new(None),
            max_dfa_bytes,
            max_prediction_bytes: MAX_PREDICTION_BYTES,
        }
    }

    #[inline]
    pub(crate) fn grammar(&self) -> (&Atn, &Analysis) {
        (&self.atn, self.analysis.get_or_init(|| Analysis::new(&self.atn)))
    }

    pub(crate) fn dfa(&self) -> Arc<Dfa> {
        let mut dfa = self.dfa.lock().unwrap_or_else(PoisonError::into_inner);
        dfa.get_or_insert_with(|| Arc::new(Dfa::new(&self.atn, self.max_dfa_bytes))).clone()
    }

    /// Discards `full_dfa`, unless another thread already has, and returns its replacement.
    pub(super) fn replace_dfa(&self, full_dfa: &Arc<Dfa>) -> Arc<Dfa> {
        let is_full = |dfa: &mut Arc<Dfa>| Arc::ptr_eq(dfa, full_dfa);
        self.dfa.lock().unwrap_or_else(PoisonError::into_inner).take_if(is_full);
        self.dfa()
    }
}
