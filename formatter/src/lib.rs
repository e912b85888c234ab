//! A formatter for PHP, and a [document IR](document) for writing your own.
//!
//! This is the crate `phront_formatter`, and also `phront::format` with the feature `format`.
//! `docs/formatter.md` describes the presets and the comments that turn formatting off.
//!
//! ```
//! use phront::format::{FormatOptions, Preset, format};
//!
//! let parse = phront::parse(b"<?php IF($a)echo f($b,1);");
//! assert_eq!(format(&parse, &FormatOptions::default())?, b"<?php\n\nif ($a) {\n    echo f($b, 1);\n}\n");
//! assert_eq!(format(&parse, &Preset::WordPress.into())?, b"<?php\nif ( $a ) {\n\techo f( $b, 1 );\n}\n");
//! # Ok::<(), phront::format::FormatError>(())
//! ```

pub mod document;
mod options;
mod php;
mod range;
mod verify;

pub use options::{
    FormatOptions, IndentStyle, LineEnding, Preset, Quotes, TrailingCommas, UnknownName,
};
use phront_php::SyntaxParse;
use phront_syntax::TextSize;
pub use range::format_range;

/// Why a file was not formatted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// The file has a syntax error. [`SyntaxParse::syntax_diagnostics`] describes it.
    #[error("the file has a syntax error")]
    Syntax,
    /// The formatted text would be another program, or have other comments.
    #[error("formatting would change the code at byte {}; this is a bug in Phront, please report it", u32::from(*offset))]
    NotEquivalent {
        /// The offset in the source of the first difference.
        offset: TextSize,
    },
}

/// Returns the formatted source of `parse`. If that differs from the source, it is parsed and verified
/// to be the same program with the same comments.
///
/// The result has no syntax that the oldest version of [`SyntaxParse::options`] lacks. If no version is
/// configured, it has none that is newer than the source needs. A compile error is no obstacle.
///
/// # Errors
/// If the source has a syntax error, or if the verification fails.
pub fn format(parse: &SyntaxParse, options: &FormatOptions) -> Result<Vec<u8>, FormatError> {
    let text = format_unverified(parse, options)?;
    verify::verify(parse, &text)?;
    Ok(text)
}

/// Like [`format()`], without the verification. Use it if the result is only compared or displayed.
///
/// # Errors
/// If the source has a syntax error.
pub fn format_unverified(
    parse: &SyntaxParse,
    options: &FormatOptions,
) -> Result<Vec<u8>, FormatError> {
    reject_syntax_errors(parse)?;
    Ok(php::format_file(parse, options, None).printed.text)
}

fn reject_syntax_errors(parse: &SyntaxParse) -> Result<(), FormatError> {
    if parse.has_syntax_errors() { Err(FormatError::Syntax) } else { Ok(()) }
}
