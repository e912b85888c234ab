//! The settings that change how PHP splits a source into tokens.

use crate::PhpVersion;

/// The lexer's options. The default is a whole file of the newest PHP.
///
/// A reference to `phront::ParseOptions` converts to it. More fields may be added, so end a literal
/// with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LexOptions {
    /// The version whose keywords, operators and literals apply.
    pub version: PhpVersion,
    /// Whether a bare `<?` opens code.
    pub short_tags: ShortTags,
    /// Whether `<%`, `<%=` and `%>` are tags. It has no effect from PHP 7.0, which removed them.
    pub asp_tags: bool,
    /// Whether the source is a snippet that begins in code, without an opening tag.
    pub start_in_code: bool,
}

impl LexOptions {
    pub(crate) fn has_asp_tags(&self) -> bool {
        self.asp_tags && self.version < PhpVersion::V7_0
    }

    /// Whether `<script language="php">` and `</script>` are tags.
    pub(crate) fn has_script_tags(&self) -> bool {
        self.version < PhpVersion::V7_0
    }
}

impl From<&LexOptions> for LexOptions {
    fn from(options: &LexOptions) -> Self {
        *options
    }
}

/// PHP's `short_open_tag` setting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum ShortTags {
    /// `<?` opens code, except in `<?xml`. This suits files that were written for either setting.
    #[default]
    ExceptXml,
    /// `<?` always opens code.
    On,
    /// A bare `<?` is text. Before PHP 5.4, so is `<?=`.
    Off,
}
