//! The lexer's modes, and the stack of them.

use std::mem;

use phront_syntax::TextRange;

use crate::{LexError, LexErrorKind};

/// A lexical context, which selects the rules for the next token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    /// Outside the PHP tags.
    Html,
    /// Between the PHP tags, or in the braces of an interpolation.
    Code,
    /// After `->`, where a keyword is an identifier.
    Property,
    /// Between double quotes or backticks.
    Quoted { quote: u8, opener: TextRange },
    /// In the body of the innermost heredoc or nowdoc.
    Heredoc,
    /// At the start of the line that closes it.
    HeredocEnd,
    /// In the brackets of `"$a[0]"`.
    StringOffset,
    /// After the `${` of `"${a}"`.
    StringVarName,
}

/// A heredoc or nowdoc that is open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Heredoc {
    /// From `<<<` to the end of the label or its quote.
    pub opener: TextRange,
    /// Empty if no line can close it.
    pub label: Box<[u8]>,
    pub is_nowdoc: bool,
    /// The start offset of each line of the body so far, unless that is inside an interpolation.
    pub line_starts: Vec<u32>,
}

/// The state of a [`Lexer`](crate::Lexer) between two tokens.
///
/// Two lexers with the same options and equal stacks produce the same tokens from the same text.
/// Outside strings a stack holds neither positions nor a depth of braces, so after an edit it soon
/// equals the old one again, and cloning it rarely allocates.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ModeStack {
    pub(crate) current: Mode,
    suspended: Vec<Mode>,
    /// The heredocs that are open, outermost first.
    pub(crate) heredocs: Vec<Heredoc>,
    /// After `__halt_compiler`, the number of tokens that remain before the data, at most 3.
    pub(crate) tokens_until_halt: Option<u8>,
}

impl ModeStack {
    pub(crate) fn new(current: Mode) -> Self {
        Self { current, suspended: Vec::new(), heredocs: Vec::new(), tokens_until_halt: None }
    }

    /// The name of each mode, from the current one outwards.
    ///
    /// ```
    /// use phront_lexer::{LexOptions, Lexer};
    ///
    /// let mut lexer = Lexer::new(br#"<?php "a {$b} c";"#, &LexOptions::default());
    /// lexer.run_until(10);
    /// assert!(lexer.modes().names().eq(["Code", "DoubleQuotes"]));
    /// ```
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.suspended.iter().chain([&self.current]).rev().map(|mode| match mode {
            Mode::Html => "Html",
            Mode::Code => "Code",
            Mode::Property => "Property",
            Mode::Quoted { quote: b'`', .. } => "Backticks",
            Mode::Quoted { .. } => "DoubleQuotes",
            Mode::Heredoc => "Heredoc",
            Mode::HeredocEnd => "HeredocEnd",
            Mode::StringOffset => "StringOffset",
            Mode::StringVarName => "StringVarName",
        })
    }

    /// Whether a string or heredoc is open, at any depth of interpolation.
    pub fn is_in_string(&self) -> bool {
        self.find_unclosed_error().is_some()
    }

    /// The error for the innermost open string, if the source ends here.
    pub(crate) fn find_unclosed_error(&self) -> Option<LexError> {
        self.suspended.iter().chain([&self.current]).rev().find_map(|mode| match *mode {
            Mode::Quoted { opener, .. } => {
                Some(LexError { kind: LexErrorKind::UnclosedString, range: opener })
            }
            Mode::Heredoc | Mode::HeredocEnd => {
                let range = self.heredocs.last()?.opener;
                Some(LexError { kind: LexErrorKind::UnclosedHeredoc, range })
            }
            _ => None,
        })
    }

    /// Whether the current mode interrupts another.
    #[inline(always)]
    pub(crate) fn is_nested(&self) -> bool {
        !self.suspended.is_empty()
    }

    /// Whether this is code outside any string, and not after `__halt_compiler`.
    #[inline(always)]
    pub(crate) fn is_plain_code(&self) -> bool {
        matches!(self.current, Mode::Code) && !self.is_nested() && self.tokens_until_halt.is_none()
    }

    pub(crate) fn push(&mut self, mode: Mode) {
        self.suspended.push(mem::replace(&mut self.current, mode));
    }

    pub(crate) fn pop(&mut self) {
        self.current = self.suspended.pop().unwrap_or(Mode::Code);
    }
}
