//! Runs the lexer rules of an ANTLR 4 grammar over bytes. A grammar's `tokenize` returns a [`Lexed`].
//!
//! Input is read as UTF-8. A byte that is not valid there counts as one Latin-1 character. Skipped
//! text is on [`Channel::SKIPPED`]. Text that no rule matches
//! becomes a hidden [`RawKind::ERROR`] token, and lexing continues after it.

// `tables` hold the rules as an automaton. `nfa` simulates it, `dfa` caches the results,
// and `scan` follows them through a source.
pub(crate) mod alphabet;
pub(crate) mod control;
mod dfa;
pub(crate) mod lexer;
pub(crate) mod nfa;
mod scan;
mod skip;
pub(crate) mod tables;

use std::ops::Range;

use phront_syntax::{Channel, MAX_SOURCE_LEN, RawKind, TextRange, TokenBuffer};
use thiserror::Error;

use self::control::Mode;
pub(crate) use self::lexer::Lexer;

/// The tokens of one source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexed {
    /// The tokens of every channel.
    pub tokens: TokenBuffer,
    /// What could not be read, in source order.
    pub errors: Vec<LexError>,
}

impl From<TokenBuffer> for Lexed {
    /// Reports each hidden error token of `tokens` as [`LexErrorKind::Unreadable`].
    fn from(tokens: TokenBuffer) -> Self {
        let errors = (tokens.stored_hidden().iter())
            .filter(|token| token.kind == RawKind::ERROR && token.channel != Channel::SKIPPED)
            .map(|token| LexError { kind: LexErrorKind::Unreadable, range: token.range })
            .collect();
        Self { tokens, errors }
    }
}

/// What a predicate in a lexer rule can see.
#[derive(Debug)]
#[non_exhaustive]
pub struct LexContext<'a> {
    /// The whole input.
    pub source: &'a [u8],
    /// The bytes of the current token, up to the predicate.
    pub token: Range<usize>,
    /// The tokens before the current one.
    pub tokens: &'a TokenBuffer,
    /// The current mode.
    pub mode: Mode,
    /// How many modes have been pushed and not yet popped.
    pub mode_depth: usize,
}

impl LexContext<'_> {
    /// The text of the current token, up to the predicate.
    pub fn text(&self) -> &[u8] {
        &self.source[self.token.clone()]
    }
}

/// Input that the lexer could not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{kind}")]
pub struct LexError {
    /// What is wrong.
    pub kind: LexErrorKind,
    /// The invalid bytes.
    pub range: TextRange,
}

/// Why the lexer could not read some input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LexErrorKind {
    /// No rule of the current mode matches.
    #[error("no token matches this text")]
    Unreadable,
    /// A `popMode` command ran with no mode pushed.
    #[error("this token closes something that was never opened")]
    NoModeToPop,
    /// Recursive lexer rules went over 1,024 calls deep, or matched the text in too many ways.
    #[error("this token is nested too deeply")]
    TooComplex,
    /// The source is longer than [`MAX_SOURCE_LEN`]. None of it is read.
    #[error("the input is larger than {MAX_SOURCE_LEN} bytes")]
    TooLarge,
    /// A [hook](crate::hooks::CurrentToken::report_error) reported this message.
    #[error("{0}")]
    Hook(&'static str),
}
