//! Selects paths by patterns, without reading the file system.

use std::fmt;

use crate::ignore_rules::PatternList;

/// A list of patterns with the syntax of `.gitignore`.
///
/// ```
/// use phront_files::PathFilter;
///
/// let filter = PathFilter::new(["tests/", "*.phtml", "!tests/Support.php"]);
/// assert!(filter.matches(b"tests/Unit/A.php") && filter.matches(b"views/a.phtml"));
/// assert!(!filter.matches(b"tests/Support.php") && !filter.matches(b"src/A.php"));
/// ```
pub struct PathFilter(PatternList);

impl PathFilter {
    /// Compiles `patterns`. As in git, a malformed one matches nothing.
    pub fn new<'p>(patterns: impl IntoIterator<Item = &'p str>) -> Self {
        Self(PatternList::parse(Vec::from_iter(patterns).join("\n").as_bytes()))
    }

    /// Whether the patterns select the file at `relative_path`, whose separator is `/`. The last
    /// pattern that matches the file decides, or else that of the nearest directory above it.
    pub fn matches(&self, relative_path: &[u8]) -> bool {
        let ends = (0..relative_path.len()).rev().filter(|&index| relative_path[index] == b'/');
        let mut directories = ends.map(|end| &relative_path[..end]);
        (self.0.match_path(relative_path, false))
            .or_else(|| directories.find_map(|directory| self.0.match_path(directory, true)))
            .unwrap_or(false)
    }
}

impl fmt::Debug for PathFilter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PathFilter").finish_non_exhaustive()
    }
}
