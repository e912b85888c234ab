//! The kinds of syntax error, in PHP's terms.

use std::fmt;

use phront_lexer::{LexErrorKind, TokenKind};
use phront_syntax::diagnostic::{DiagnosticInfo, Severity};
use smol_str::SmolStr;

/// The maximum length of a source in bytes. A longer one gets one diagnostic and an empty tree.
pub const MAX_SOURCE_LEN: usize = 256 << 20;

/// A syntax error, or another reason why a source cannot be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxProblem {
    /// A malformed token.
    #[error("{0}")]
    Token(LexErrorKind),
    /// A token where the grammar requires another symbol.
    #[error("expected {expected}, found {found}")]
    Expected {
        /// The required symbol.
        expected: Expected,
        /// The actual token.
        found: Found,
    },
    /// A token that is not valid at its position, where no single symbol is required.
    #[error("did not expect {0} here")]
    Unexpected(Found),
    /// A string lacks one of its quotes, so the text after it is lexed in the wrong mode.
    #[error("a string is missing a quote")]
    MissingQuote,
    /// A word that is probably a misspelling of this keyword.
    #[error("`{word}` is not a keyword; did you mean {}?", Expected::Token(*keyword))]
    MisspeltKeyword {
        /// The start of the word's text.
        word: SmolStr,
        /// The keyword with which the code is valid.
        keyword: TokenKind,
    },
    /// A character that looks like white space, or like nothing, but that PHP lexes as a letter.
    #[error(
        "the {} U+{:04X} is not white space in PHP, but part of a name",
        get_invisible_name(*.0).unwrap_or("character"),
        u32::from(*.0)
    )]
    InvisibleCharacter(char),
    /// Type arguments, as in `array<int>`.
    #[error("PHP has no generic types; write the type arguments in a doc comment")]
    TypeArguments,
    /// A `<<<` that lacks a label, or has text after it, even a space.
    #[error("a heredoc needs a label after `<<<`, and a line break directly after the label")]
    MalformedHeredoc,
    /// The markers of a merge conflict. Only its first side is parsed.
    #[error("this is a marker of an unresolved merge conflict")]
    MergeConflict,
    /// HTML follows code without a `?>`.
    #[error("expected `?>` before this HTML")]
    MissingCloseTag,
    /// Code follows HTML without a `<?php`, so PHP takes it for more HTML.
    #[error("code after HTML is missing its `<?php`")]
    MissingOpenTag,
    /// The code nests more deeply than [`phront_parser::MAX_DEPTH`] open rules allow. The rest of
    /// it is not parsed.
    #[error("the code is nested too deeply; the limit is at least 2,500 levels of any construct")]
    TooDeep,
    /// The file is longer than [`MAX_SOURCE_LEN`], and is not parsed.
    #[error("the file is larger than the limit of {} MiB", MAX_SOURCE_LEN >> 20)]
    TooLarge,
    /// Only a warning: PHP finds no tags in UTF-16, and prints the file as it is.
    #[error("this file is encoded as UTF-16, so PHP takes all of it for HTML; save it as UTF-8")]
    Utf16,
}

/// What the grammar expected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the variant names are self-explanatory")]
pub enum Expected {
    Token(TokenKind),
    Statement,
    Expression,
    Variable,
    Name,
    MemberName,
    Type,
    Member,
}

/// The token that was found instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Its kind.
    pub kind: TokenKind,
    /// The start of its text, with anything unprintable escaped.
    pub text: SmolStr,
}

/// Returns the name of `character`, if it is displayed as a space or not at all, and is not ASCII.
pub(crate) fn get_invisible_name(character: char) -> Option<&'static str> {
    Some(match character {
        '\u{a0}' => "no-break space",
        '\u{ad}' => "soft hyphen",
        '\u{200b}' => "zero-width space",
        '\u{200c}' => "zero-width non-joiner",
        '\u{200d}' => "zero-width joiner",
        '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            "directional mark"
        }
        '\u{2028}' => "line separator",
        '\u{2029}' => "paragraph separator",
        '\u{202f}' => "narrow no-break space",
        '\u{2060}' => "word joiner",
        '\u{3000}' => "ideographic space",
        '\u{feff}' => "zero-width no-break space (byte order mark)",
        '\u{100}'.. if character.is_whitespace() => "Unicode space",
        _ => return None,
    })
}

impl DiagnosticInfo for SyntaxProblem {
    fn code(&self) -> &'static str {
        match self {
            Self::Expected { .. } | Self::Unexpected(_) => "unexpected-token",
            Self::MisspeltKeyword { .. } | Self::InvisibleCharacter(_) => "unexpected-token",
            Self::TypeArguments | Self::MalformedHeredoc => "unexpected-token",
            Self::MergeConflict => "merge-conflict",
            Self::MissingQuote => LexErrorKind::UnclosedString.code(),
            Self::MissingCloseTag => "missing-close-tag",
            Self::MissingOpenTag => "missing-open-tag",
            Self::TooDeep => "too-deep",
            Self::TooLarge => LexErrorKind::SourceTooLong.code(),
            Self::Utf16 => "utf16-file",
            Self::Token(kind) => kind.code(),
        }
    }

    fn default_severity(&self) -> Severity {
        if *self == Self::Utf16 { Severity::Warning } else { Severity::Error }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Token(kind) if let Some(text) = kind.literal() => return write!(f, "`{text}`"),
            Self::Token(TokenKind::Variable) | Self::Variable => "a variable",
            Self::Token(TokenKind::HeredocEnd) => "the heredoc's closing label",
            Self::Token(TokenKind::AmpersandBeforeVariable) => "`&`",
            Self::Token(TokenKind::StringOffsetNumber) => "a number",
            Self::Token(TokenKind::CurlyOpen) => "`{`",
            Self::Token(_) | Self::Name => "a name",
            Self::Statement => "a statement",
            Self::Expression => "an expression",
            Self::MemberName => "the name of a member",
            Self::Type => "a type",
            Self::Member => "a method, property or constant",
        })
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.kind {
            TokenKind::Eof => "the end of the file",
            TokenKind::InlineHtml | TokenKind::HaltData => "text outside the PHP tags",
            TokenKind::ConstantString | TokenKind::DoubleQuote => "a string",
            TokenKind::StringText => "the text of a string",
            TokenKind::HeredocStart => "a heredoc",
            TokenKind::CloseTag => "`?>`",
            kind if kind.is_keyword() => return write!(f, "the keyword `{}`", self.text),
            _ => return write!(f, "`{}`", self.text),
        })
    }
}
