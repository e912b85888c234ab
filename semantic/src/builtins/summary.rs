//! The facts that analyses need at every use of a symbol. They are cached, since decoding a line of
//! the table takes as long as parsing several lines of PHP.

use std::cell::RefCell;
use std::ops::RangeInclusive;

use phront_php::PhpVersion;
use rustc_hash::FxHashMap;

use super::signature::{ReferenceParameters, Signature};
use super::table::Entry;

/// The state of a symbol in one version.
#[derive(Clone, Copy)]
pub(super) struct Summary {
    /// `None` only if the symbol is known to be absent.
    pub description: Option<&'static str>,
    pub is_guaranteed: bool,
    pub is_deprecated: bool,
    pub reference_parameters: ReferenceParameters,
    /// The number of required parameters, and of all. The second is `None` after a variadic one.
    parameter_counts: Option<(u8, Option<u8>)>,
}

impl Entry {
    /// Its description in `version`, or `None` if it is known to be absent.
    #[inline]
    pub(super) fn get_description(self, version: PhpVersion) -> Option<&'static str> {
        Summary::get(self, version).description
    }
}

impl Summary {
    /// Returns the summary of `entry` in `version`, from a cache that each thread has.
    #[inline]
    pub fn get(entry: Entry, version: PhpVersion) -> Self {
        thread_local!(static CACHE: RefCell<FxHashMap<(Entry, PhpVersion), Summary>> = RefCell::default());
        let decode = || Self::decode(entry, version);
        CACHE.with_borrow_mut(|cache| *cache.entry((entry, version)).or_insert_with(decode))
    }

    #[cold]
    fn decode(entry: Entry, version: PhpVersion) -> Self {
        let revision = entry.revision(version);
        let may_be_present = revision.is_present() != Some(false);
        let has_signature = may_be_present && entry.key().ends_with(')');
        let signature = has_signature.then(|| Signature::parse(revision.description)).flatten();
        let count_parameters = |signature: Signature| {
            signature.parameters().fold((0, Some(0)), |(required, total), it| {
                let total = total.filter(|_| !it.is_variadic).map(|total| total + 1);
                (required + u8::from(!it.is_optional), total)
            })
        };
        Self {
            description: may_be_present.then_some(revision.description),
            is_guaranteed: revision.is_guaranteed(),
            is_deprecated: revision.is_deprecated() == Some(true),
            reference_parameters: signature.map(ReferenceParameters::new).unwrap_or_default(),
            parameter_counts: signature.map(count_parameters),
        }
    }

    /// The numbers of positional arguments that a call can have, if the signature is known.
    pub fn argument_counts(self) -> Option<RangeInclusive<usize>> {
        let (required, total) = self.parameter_counts?;
        Some(required.into()..=total.map_or(usize::MAX, usize::from))
    }
}
