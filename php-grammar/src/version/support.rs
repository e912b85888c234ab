//! Which syntax a tool may add to a file.

use std::cell::Cell;
use std::ops::Range;

use phront_syntax::Tree;

use super::FeatureDetector;
use crate::{PhpVersion, SyntaxKind};

/// Whether a tool may add the syntax of a version to a file. `SyntaxParse::version_support` creates it.
///
/// With a configured version range, the oldest version decides. Without one, the file must already need
/// that version. An attribute does not count, since it is a comment before PHP 8.0, and neither does
/// syntax with [another meaning](super::Feature::other_meaning) in older versions.
///
/// ```
/// use phront::PhpVersion;
///
/// let parse = phront::parse(b"<?php #[Route(path: '/')]\nfunction f(?A $a) {}");
/// let support = parse.version_support();
/// assert!(support.includes(PhpVersion::V7_1) && !support.includes(PhpVersion::V8_0));
/// ```
#[derive(Clone, Debug)]
pub struct VersionSupport<'t> {
    tree: &'t Tree<SyntaxKind>,
    target: PhpVersion,
    lexer_version: PhpVersion,
    /// The newest version that is known to be supported, and the newest that may be.
    bounds: Cell<(PhpVersion, PhpVersion)>,
}

impl<'t> VersionSupport<'t> {
    pub(crate) fn new(
        tree: &'t Tree<SyntaxKind>,
        target: PhpVersion,
        lexer_version: PhpVersion,
        oldest: Option<PhpVersion>,
    ) -> Self {
        let bounds = oldest.map_or((PhpVersion::OLDEST, PhpVersion::NEWEST), |it| (it, it));
        Self { tree, target, lexer_version, bounds: Cell::new(bounds) }
    }

    /// Whether what `version` introduced may be used. The tree is searched at most once for each version.
    pub fn includes(&self, version: PhpVersion) -> bool {
        self.includes_within(version, &[self.tree.root().subtree()])
    }

    /// Like [`VersionSupport::includes`], but searches only the nodes in `node_ranges`, which are in
    /// ascending order. The other nodes must be whole functions that are known not to need `version`.
    ///
    /// ```
    /// use phront::{Node, PhpVersion};
    ///
    /// let parse = phront::parse(b"<?php $a?->b; function f() {}");
    /// let function = parse.root().children().last().unwrap();
    /// assert!(parse.version_support().includes_within(PhpVersion::V8_0, &[0..function.index()]));
    /// ```
    pub fn includes_within(&self, version: PhpVersion, node_ranges: &[Range<usize>]) -> bool {
        let (lower, upper) = self.bounds.get();
        if lower < version && version <= upper {
            let mut detector = FeatureDetector::all(self.target, self.lexer_version);
            let search =
                |range: &Range<_>| detector.find_required_since(self.tree, range.clone(), version);
            self.bounds.set(match node_ranges.iter().find_map(search) {
                Some(feature) => (feature.since(), upper),
                None => (lower, PhpVersion::ALL[version as usize - 1]),
            });
        }
        version <= self.bounds.get().0
    }
}
