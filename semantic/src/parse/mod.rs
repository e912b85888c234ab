//! A parsed file together with the results of the compile-time checks.

mod versions;

use std::ops::{Deref, Range};
use std::sync::OnceLock;

use phront_php::{ParseOptions, ReparseError, SyntaxParse};

pub use self::versions::LowestVersion;
use crate::check;
use crate::diagnostic::Diagnostic;

/// Parses a file as the newest PHP would. It never fails: the tree holds every byte of any input of
/// up to [`MAX_SOURCE_LEN`](phront_php::MAX_SOURCE_LEN) bytes.
#[inline]
pub fn parse(source: &[u8]) -> Parse {
    parse_with(source, &ParseOptions::default())
}

/// Like [`parse`], for another version of PHP or other tags.
///
/// ```
/// use phront::{ParseOptions, PhpVersion};
///
/// let options = ParseOptions { version: PhpVersion::V7_4, ..Default::default() };
/// assert!(phront::parse_with(b"<?php $a?->b;", &options).has_errors());
/// ```
#[inline]
pub fn parse_with(source: &[u8], options: &ParseOptions) -> Parse {
    SyntaxParse::new(source, options).into()
}

/// A parsed file: its source, its two trees and its diagnostics.
///
/// The source and the trees are in the [`SyntaxParse`] that it dereferences to.
#[derive(Clone, Debug)]
pub struct Parse {
    syntax: SyntaxParse,
    diagnostics: OnceLock<Box<[Diagnostic]>>,
}

impl Parse {
    /// Every error for which PHP rejects the file, and any warnings, in source order. The
    /// compile-time checks run on the first call.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        self.diagnostics.get_or_init(|| {
            let mut diagnostics = Vec::new();
            for found in self.syntax_diagnostics() {
                diagnostics.push(found.map_kind(Into::into));
            }
            check::check_file(self, &mut diagnostics);
            diagnostics.sort_by_cached_key(|diagnostic| diagnostic.range.start());
            diagnostics.into()
        })
    }

    /// Whether PHP rejects the file.
    pub fn has_errors(&self) -> bool {
        self.first_error().is_some()
    }

    /// The first error in source order.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics().iter().find(|diagnostic| diagnostic.is_error())
    }

    /// Parses this source with the bytes in `range` replaced by `text`, incrementally. See
    /// [`SyntaxParse::reparse`].
    ///
    /// # Errors
    /// If `range` is not within the source, or the source is too long.
    pub fn reparse(&self, range: Range<usize>, text: &[u8]) -> Result<Self, ReparseError> {
        self.syntax.reparse(range, text).map(Self::from)
    }
}

impl From<SyntaxParse> for Parse {
    #[inline]
    fn from(syntax: SyntaxParse) -> Self {
        Self { syntax, diagnostics: OnceLock::new() }
    }
}

impl Deref for Parse {
    type Target = SyntaxParse;

    #[inline]
    fn deref(&self) -> &SyntaxParse {
        &self.syntax
    }
}
