//! Syntax errors.

use itertools::Itertools;
use phront_syntax::print::excerpt;
use phront_syntax::{RawKind, TextRange, TextSize};
use smol_str::SmolStr;

use crate::atn::{Atn, RuleId};
use crate::interpret::Input;
use crate::limits::MAX_DEPTH;

/// The maximum number of expected tokens that a message lists.
const MAX_LISTED_TOKENS: usize = 12;

/// A position at which the input does not match the grammar.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    /// The category and its details.
    pub kind: SyntaxErrorKind,
    /// The kind of the offending token: the first that no valid input could have at its position.
    pub found: RawKind,
    /// The start of its text, with anything unprintable escaped.
    pub found_text: SmolStr,
    /// The range of the offending token.
    pub range: TextRange,
}

/// The categories of [`SyntaxError`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SyntaxErrorKind {
    /// A token that the grammar does not allow here.
    Unexpected {
        /// The next symbol that the open rules require, unless that is `EOF`.
        expected: Option<Expected>,
        /// Every kind of token that is valid here, in ascending order. Empty without
        /// [`Parser::with_expected_tokens`](crate::Parser::with_expected_tokens).
        expected_tokens: Vec<RawKind>,
        /// The opening bracket that is probably unclosed.
        unclosed: Option<TextRange>,
        /// The kind and offset of a token that is probably missing well before this one.
        missing: Option<(RawKind, TextSize)>,
        /// An earlier line that ends in the middle of a rule, according to the indentation.
        unfinished_line: Option<UnfinishedLine>,
        /// The kind of a keyword, and the range of the word that is probably a misspelling of it.
        misspelt_keyword: Option<(RawKind, TextRange)>,
        /// The offset of the repair. The nodes that touch it may not be what the author intended.
        repair_offset: TextSize,
    },
    /// More than [`MAX_DEPTH`] rules are open. The remaining input is not parsed.
    TooDeep,
    /// A prediction exceeded its [memory limit](crate::Runtime::with_prediction_limit). The
    /// remaining input is not parsed.
    TooComplex,
    /// A warning: the start rule has no `EOF`, and ends before this input, which the tree keeps as
    /// trivia.
    TrailingInput,
}

/// A line whose open rules do not continue on the next line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnfinishedLine {
    /// The range of its last token.
    pub last_token: TextRange,
    /// The first symbol that is missing after it.
    pub expected: Expected,
}

/// A grammar symbol that is required next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// A token of this kind.
    Token(RawKind),
    /// A match of this rule.
    Rule(RuleId),
}

impl SyntaxError {
    /// Creates an error at token `input.at`, or at `EOF` if that is out of bounds.
    pub(crate) fn new(kind: SyntaxErrorKind, input: Input<'_>) -> Self {
        let range = input.tokens.range(input.at.min(input.tokens.len() - 1));
        Self { kind, found: input.kind(0), found_text: excerpt(input.text(0)).into(), range }
    }

    /// Whether the input is valid despite this error.
    pub fn is_warning(&self) -> bool {
        self.kind == SyntaxErrorKind::TrailingInput
    }

    /// Formats the error with the token and rule names of `atn`.
    pub fn message(&self, atn: &Atn) -> String {
        let found = match self.found {
            RawKind::EOF => Expected::Token(RawKind::EOF).describe(atn),
            _ => format!("`{}`", self.found_text),
        };
        match &self.kind {
            SyntaxErrorKind::Unexpected { expected, expected_tokens, .. } => {
                let list = describe_tokens(expected_tokens, atn);
                match list.or(expected.map(|expected| expected.describe(atn))) {
                    Some(expected) => format!("expected {expected}, found {found}"),
                    None => format!("unexpected {found}"),
                }
            }
            SyntaxErrorKind::TooDeep => {
                format!("the input exceeds the nesting limit of {MAX_DEPTH} open rules")
            }
            SyntaxErrorKind::TooComplex => {
                "prediction exceeds its memory limit here: too many derivations match the input"
                    .to_owned()
            }
            SyntaxErrorKind::TrailingInput => "the start rule ends before this input".to_owned(),
        }
    }
}

impl Expected {
    /// Returns the literal of the token, or else the symbol's name in `atn`.
    pub(crate) fn describe(self, atn: &Atn) -> String {
        match self {
            Self::Token(RawKind::EOF) => "the end of the input".to_owned(),
            Self::Token(kind) => match atn.kinds.get(usize::from(kind.0)) {
                Some(name) if let Some(text) = &name.literal => {
                    format!("`{}`", excerpt(text.as_bytes()))
                }
                Some(name) => name.name.to_string(),
                None => "an unknown token".to_owned(),
            },
            Self::Rule(rule) => atn[rule].name.to_string(),
        }
    }
}

/// Lists `kinds` as "a, b or c", with `EOF` last. Returns `None` if there are none.
fn describe_tokens(kinds: &[RawKind], atn: &Atn) -> Option<String> {
    let mut names = (kinds.iter().sorted_by_key(|&&kind| kind == RawKind::EOF))
        .map(|&kind| Expected::Token(kind).describe(atn))
        .collect_vec();
    if names.len() > MAX_LISTED_TOKENS {
        let unlisted_count = names.drain(MAX_LISTED_TOKENS - 1..).len();
        names.push(format!("one of {unlisted_count} other tokens"));
    }
    let last = names.pop()?;
    Some(if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) })
}
