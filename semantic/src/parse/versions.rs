//! The version-specific syntax that a file uses, from the detectors and from the checks.

use std::cmp::Reverse;

use phront_php::version::FeatureDetector;
use phront_php::{FeatureUse, PhpVersion};

use super::Parse;
use crate::check;

/// The result of [`Parse::lowest_version`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LowestVersion {
    /// The first version that has the newest of the file's features.
    pub version: PhpVersion,
    /// The first use of a feature of that version. `None` if the oldest version suffices.
    pub cause: Option<FeatureUse>,
}

impl Parse {
    /// Every use of syntax that some version lacks, in source order.
    ///
    /// The target version decides what is ambiguous: `mixed` is a `Feature::MixedType` only if
    /// the target has that type, and is otherwise the name of a class.
    pub fn features(&self) -> Vec<FeatureUse> {
        let mut uses = self.detect_features();
        PhpVersion::ALL
            .iter()
            .for_each(|&version| uses.extend(self.find_compiler_features(version)));
        uses.sort_by_cached_key(|found| found.range.start());
        uses
    }

    /// The uses of syntax that was added after `version`, in source order. It takes two passes over
    /// the tree, whereas [`Parse::features`] takes one for each version.
    ///
    /// ```
    /// use phront::{Feature, PhpVersion, parse};
    ///
    /// let uses = parse(b"<?php $a ??= f($b?->c);").features_newer_than(PhpVersion::V7_4);
    /// assert!(uses.iter().map(|found| found.feature).eq([Feature::Nullsafe]));
    /// ```
    pub fn features_newer_than(&self, version: PhpVersion) -> Vec<FeatureUse> {
        let Some(&next) = PhpVersion::ALL.get(version as usize + 1) else { return Vec::new() };
        let mut uses = Vec::from_iter(self.create_detector().run_since(self.tree(), next));
        uses.extend(check::find_rejected_features(self, version.max(PhpVersion::V7_2)));
        uses.retain(|found| found.feature.since() > version);
        uses.sort_by_key(|found| (found.range.start(), found.feature));
        uses.dedup();
        uses
    }

    fn detect_features(&self) -> Vec<FeatureUse> {
        self.create_detector().run(self.tree())
    }

    fn create_detector(&self) -> FeatureDetector {
        FeatureDetector::all(self.options().version, self.lexer_version())
    }

    /// The features that the compiler of `version` rejects and that of the next one does not. The
    /// checks model such differences from 7.2 on.
    fn find_compiler_features(&self, version: PhpVersion) -> impl Iterator<Item = FeatureUse> {
        let next = PhpVersion::ALL.get(version as usize + 1);
        let rejected =
            (version >= PhpVersion::V7_2).then(|| check::find_rejected_features(self, version));
        let is_added =
            move |found: &FeatureUse| next.is_none_or(|&next| found.feature.since() == next);
        rejected.into_iter().flatten().filter(is_added)
    }

    /// The lowest version of PHP that has the file's syntax. Functions and classes that the file
    /// references are not counted.
    ///
    /// ```
    /// use phront::{Feature, PhpVersion, parse};
    ///
    /// let lowest = parse(b"<?php $a = [1]; $a ??= f($b?->c);").lowest_version();
    /// assert_eq!(lowest.version, PhpVersion::V8_0);
    /// assert_eq!(lowest.cause.unwrap().feature, Feature::Nullsafe);
    /// ```
    pub fn lowest_version(&self) -> LowestVersion {
        let newest = |uses: &[FeatureUse]| {
            let recent = uses.iter().filter(|found| found.feature.since() > PhpVersion::OLDEST);
            recent
                .min_by_key(|found| (Reverse(found.feature.since()), found.range.start()))
                .copied()
        };
        let mut uses = self.detect_features();
        // Each version costs one pass, so those that cannot raise the result are skipped.
        let least = newest(&uses).map_or(0, |found| found.feature.since() as usize - 1);
        PhpVersion::ALL[least..]
            .iter()
            .for_each(|&it| uses.extend(self.find_compiler_features(it)));
        let cause = newest(&uses);
        let version = cause.map_or(PhpVersion::OLDEST, |found| found.feature.since());
        LowestVersion { version, cause }
    }
}
