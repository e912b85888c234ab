//! Syntax that only some versions of PHP have.
//!
//! The grammar accepts the syntax of every version. [`Feature`] is the table of the differences, and
//! [`FeatureDetector`] finds them in a tree, except for those that only the compile checks detect.

mod detect;
mod feature;
mod phases;
mod reserved_words;
mod support;

use std::fmt;

pub(crate) use detect::hash_bracket_comments;
pub use detect::{FeatureDetector, Trigger};
pub use feature::Feature;
pub use phases::CompilePhases;
use phront_syntax::TextRange;
use phront_syntax::diagnostic::DiagnosticInfo;
pub use support::VersionSupport;

use crate::PhpVersion;

/// One use of a [`Feature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FeatureUse {
    /// The feature that is used.
    pub feature: Feature,
    /// The range of its characteristic syntax, such as the keyword or the operator.
    pub range: TextRange,
}

/// A use of syntax that the target version does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
pub struct VersionError {
    /// The feature that is used.
    pub feature: Feature,
    /// The version that the file was parsed for.
    pub target: PhpVersion,
}

impl VersionError {
    /// The version that removed the feature, if that is why the target lacks it.
    pub fn removed_in(&self) -> Option<PhpVersion> {
        self.feature.removed_in().filter(|&removed| removed <= self.target)
    }
}

impl DiagnosticInfo for VersionError {
    fn code(&self) -> &'static str {
        if self.removed_in().is_some() { "removed-syntax" } else { "newer-syntax" }
    }
}

impl fmt::Display for VersionError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { feature, target } = self;
        match self.removed_in() {
            Some(removed) => write!(f, "{feature} was removed in PHP {removed}")?,
            None => write!(f, "{feature} needs PHP {}", feature.since())?,
        }
        write!(f, ", and the target is PHP {target}")
    }
}
