//! The versions and the builds of PHP that have a symbol.

use std::fmt;

use phront_php::PhpVersion;

use super::table::Entry;

/// When a symbol was added, deprecated and removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Availability {
    /// The first version that has it. `None` if the oldest supported version has it.
    pub added: Option<VersionBoundary>,
    /// The first version of its latest deprecation. `None` if its last version does not deprecate it.
    pub deprecated: Option<VersionBoundary>,
    /// The first version after the last one that has it. `None` if the newest version has it.
    pub removed: Option<VersionBoundary>,
}

/// The version in which something changed: one of `earliest..=latest`.
///
/// It displays as `8.0`, or as `5.3 to 5.6` if the table does not determine the version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VersionBoundary {
    /// No version before this one has the change.
    pub earliest: PhpVersion,
    /// This version has the change.
    pub latest: PhpVersion,
}

impl VersionBoundary {
    /// The version, if it is determined.
    pub fn exact(self) -> Option<PhpVersion> {
        (self.earliest == self.latest).then_some(self.latest)
    }
}

impl fmt::Display for VersionBoundary {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exact() {
            Some(version) => write!(formatter, "{version}"),
            None => write!(formatter, "{} to {}", self.earliest, self.latest),
        }
    }
}

impl Availability {
    pub(super) fn new(entry: Entry) -> Self {
        let versions = PhpVersion::ALL;
        let is_present = |&version: &PhpVersion| entry.revision(version).is_present();
        let first = versions.iter().position(|version| is_present(version) == Some(true));
        let last = versions.iter().rposition(|version| is_present(version) == Some(true));
        let (first, last) = (first.unwrap_or(0), last.unwrap_or(0));
        let added = find_last_change(&versions[..=first], is_present);
        Self {
            added: added.filter(|added| added.latest > PhpVersion::OLDEST),
            deprecated: find_last_change(&versions[..=last], |&version| {
                entry.revision(version).is_deprecated()
            }),
            removed: find_last_change(&versions[last..], |version| Some(!is_present(version)?)),
        }
    }
}

/// Finds where `predicate` last becomes true in `versions`, if it stays true. `None` is undetermined.
fn find_last_change(
    versions: &[PhpVersion],
    predicate: impl Fn(&PhpVersion) -> Option<bool>,
) -> Option<VersionBoundary> {
    let last_false = versions.iter().rposition(|version| predicate(version) == Some(false));
    let candidates = &versions[last_false.map_or(0, |index| index + 1)..];
    let latest = *candidates.iter().find(|version| predicate(version) == Some(true))?;
    Some(VersionBoundary { earliest: candidates[0], latest })
}

/// An extension of PHP, such as `standard` or `mbstring`. The engine itself is `Core`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extension<'a>(&'a str);

impl<'a> Extension<'a> {
    /// The extension that `get_loaded_extensions()` calls `name`.
    pub const fn new(name: &'a str) -> Self {
        Self(name)
    }

    /// Its name, as `get_loaded_extensions()` returns it.
    pub fn name(self) -> &'a str {
        self.0
    }

    /// The first supported version in which it cannot be disabled.
    pub fn required_since(self) -> Option<PhpVersion> {
        match self.0 {
            "Core" | "standard" | "date" => Some(PhpVersion::OLDEST),
            "pcre" | "Reflection" | "SPL" => Some(PhpVersion::V5_3),
            "hash" => Some(PhpVersion::V7_4),
            "json" => Some(PhpVersion::V8_0),
            "random" => Some(PhpVersion::V8_2),
            "uri" | "Zend OPcache" => Some(PhpVersion::V8_5),
            _ => None,
        }
    }

    /// Whether it cannot be disabled in the newest version.
    ///
    /// Some of its symbols may still depend on the platform; a symbol's `is_guaranteed_in` covers that.
    pub fn is_required(self) -> bool {
        self.required_since().is_some()
    }
}

impl fmt::Display for Extension<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.0)
    }
}
