//! Lexical errors.

use phront_syntax::{MAX_SOURCE_LEN, TextRange};

/// A lexical error in the target version of PHP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{kind}")]
pub struct LexError {
    /// The kind of error.
    pub kind: LexErrorKind,
    /// The invalid bytes. For an unclosed string or comment, its opening delimiter.
    pub range: TextRange,
}

/// The kind of a [`LexError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum LexErrorKind {
    /// The source is longer than [`MAX_SOURCE_LEN`], and was not lexed.
    #[error("the file is larger than the limit of {} MiB", MAX_SOURCE_LEN >> 20)]
    SourceTooLong,
    /// A control character in code. PHP 8.0 and later reject it; earlier versions skip it.
    #[error("the character 0x{0:02X} cannot appear in code")]
    BadCharacter(u8),
    /// `/*` without `*/`. PHP 5.3 to 7.4 only warn of it.
    #[error("this comment is never closed")]
    UnclosedComment,
    /// A quote or backtick without its closing delimiter.
    #[error("this string is never closed")]
    UnclosedString,
    /// A heredoc or nowdoc without its closing label.
    #[error("this heredoc is never closed")]
    UnclosedHeredoc,
    /// An 8 or 9 in a number that starts with 0. PHP 7.0 and later reject it.
    #[error("a number that starts with 0 is octal, and cannot contain 8 or 9")]
    InvalidOctal,
    /// `\u{` without hexadecimal digits and `}`, from PHP 7.0.
    #[error("`\\u{{` must be followed by hexadecimal digits and `}}`")]
    MalformedUnicodeEscape,
    /// `\u{...}` above U+10FFFF, from PHP 7.0.
    #[error("this code point is above U+10FFFF, the highest in Unicode")]
    CodePointTooLarge,
    /// A heredoc's closing label is indented with both tabs and spaces, or a line of its body is
    /// indented with tabs and the label with spaces, or the reverse.
    #[error("the indentation of this heredoc mixes tabs and spaces")]
    MixedHeredocIndentation,
    /// A line of a heredoc is indented less than its closing label.
    #[error("this line is indented less than the heredoc's closing label, which is at depth {0}")]
    ShallowHeredocLine(u32),
}

impl LexErrorKind {
    /// Its diagnostic code, which is stable between releases.
    pub fn code(self) -> &'static str {
        match self {
            Self::SourceTooLong => "too-large",
            Self::BadCharacter(_) => "bad-character",
            Self::UnclosedComment => "unclosed-comment",
            Self::UnclosedString => "unclosed-string",
            Self::UnclosedHeredoc => "unclosed-heredoc",
            Self::InvalidOctal => "invalid-octal",
            Self::MalformedUnicodeEscape | Self::CodePointTooLarge => "invalid-escape",
            Self::MixedHeredocIndentation | Self::ShallowHeredocLine(_) => "heredoc-indentation",
        }
    }
}
