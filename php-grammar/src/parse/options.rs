//! The settings of a parse.

use std::ops::RangeInclusive;

use phront_lexer::{LexOptions, PhpVersion, ShortTags};

/// How to parse a source. The default is a whole file of the newest PHP.
///
/// More fields may be added, so end a literal with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ParseOptions {
    /// The version to parse as: the newest that the project supports.
    pub version: PhpVersion,
    /// The oldest version that the project supports. It affects generated code, not parsing: see
    /// [`ParseOptions::version_range`].
    pub oldest_version: Option<PhpVersion>,
    /// Whether a bare `<?` opens code.
    pub short_tags: ShortTags,
    /// Whether `<%`, `<%=` and `%>` are tags. It has no effect from PHP 7.0, which removed them.
    pub asp_tags: bool,
    /// Whether the source is a snippet that begins in code, without an opening tag.
    pub start_in_code: bool,
}

impl ParseOptions {
    /// The versions in which generated code must be valid, or `None` if both version fields have
    /// their defaults. With `None`, generated code keeps every parenthesis that any version needs.
    ///
    /// ```
    /// use phront::ParseOptions;
    /// use phront::PhpVersion::{V7_3, V7_4};
    ///
    /// assert_eq!(ParseOptions::default().version_range(), None);
    /// let options = ParseOptions { version: V7_4, ..Default::default() };
    /// assert_eq!(options.version_range(), Some(V7_4..=V7_4));
    /// let options = ParseOptions { oldest_version: Some(V7_3), ..options };
    /// assert_eq!(options.version_range(), Some(V7_3..=V7_4));
    /// ```
    pub fn version_range(&self) -> Option<RangeInclusive<PhpVersion>> {
        let is_configured = self.oldest_version.is_some() || self.version != PhpVersion::default();
        let oldest = self.oldest_version.map_or(self.version, |oldest| oldest.min(self.version));
        is_configured.then_some(oldest..=self.version)
    }
}

impl From<&ParseOptions> for LexOptions {
    fn from(options: &ParseOptions) -> Self {
        let ParseOptions { version, short_tags, asp_tags, start_in_code, .. } = *options;
        Self { version, short_tags, asp_tags, start_in_code }
    }
}
