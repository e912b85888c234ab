//! The lexer's main loop and output. Each submodule has the rules of some modes.

mod code;
mod heredoc;
mod html;
mod interpolation;

use std::ops::Range;

use phront_syntax::{Channel, Kind, MAX_SOURCE_LEN, TokenBuffer, to_text_range};

pub(crate) use self::code::MAX_LOOKAHEAD_AFTER_CLOSE_TAG;
use crate::bytes::{self, Labels};
use crate::mode_stack::{Mode, ModeStack};
use crate::{LexError, LexErrorKind, LexOptions, PhpVersion, TokenKind};

/// Splits `source` into tokens. It never fails: errors are returned with the tokens.
///
/// A source longer than [`MAX_SOURCE_LEN`] results in only the end-of-file token, at offset 0, and
/// one [`LexErrorKind::SourceTooLong`].
pub fn lex<'o, O>(source: &[u8], options: &'o O) -> Lexed
where
    &'o O: Into<LexOptions>,
{
    lex_source(source, &options.into())
}

/// Not generic, so that the lexer is compiled in this crate only.
fn lex_source(source: &[u8], options: &LexOptions) -> Lexed {
    let mut lexer = Lexer::new(source, options);
    // This capacity suffices for all but the densest code. `finish` releases the excess.
    let len = source.len().min(1 << 24);
    lexer.tokens = TokenBuffer::with_capacity(GAP_KIND.raw(), len / 4 + 8, len / 128 + 4);
    lexer.run_until(source.len());
    lexer.finish()
}

const GAP_KIND: TokenKind = TokenKind::Whitespace;

/// The tokens of a source, and its lexical errors.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexed {
    /// The tokens, whose kinds are [`TokenKind`]s. Whitespace is the buffer's gap kind.
    pub tokens: TokenBuffer,
    /// The errors, sorted by start offset.
    pub errors: Vec<LexError>,
    /// The offset of each `;`, `,` or `{` token inside a string or after `__halt_compiler`. `relex`
    /// can restart after any other such token.
    pub non_restart_offsets: Vec<u32>,
}

/// A lexer that can stop between two tokens, and resume there.
///
/// ```
/// use phront_lexer::{LexOptions, Lexer};
///
/// let (source, options) = (br#"<?php "a {$b} c";"#, LexOptions::default());
/// let mut first = Lexer::new(source, &options);
/// first.run_until(12);
/// assert!(first.modes().is_in_string());
///
/// let mut second = Lexer::resume(source, &options, first.offset(), first.modes().clone());
/// second.run_until(source.len());
/// assert!(!second.modes().is_in_string());
/// assert_eq!(second.finish().tokens.start(0), 12);
/// ```
#[derive(Clone, Debug)]
pub struct Lexer<'source> {
    pub(crate) source: &'source [u8],
    pub(crate) options: LexOptions,
    labels: Labels,
    pub(crate) offset: usize,
    pub(crate) modes: ModeStack,
    tokens: TokenBuffer,
    errors: Vec<LexError>,
    non_restart_offsets: Vec<u32>,
    /// Whether a search for a closing `'` has failed, in which case every later one would too.
    has_unclosed_single_quote: bool,
}

impl<'source> Lexer<'source> {
    /// A lexer at the start of `source`.
    #[inline]
    pub fn new(source: &'source [u8], options: &LexOptions) -> Self {
        let mode = if options.start_in_code { Mode::Code } else { Mode::Html };
        Self::resume(source, options, 0, ModeStack::new(mode))
    }

    /// A lexer that continues from where another stopped, given that one's [`offset`](Self::offset)
    /// and [`modes`](Self::modes). It collects only the tokens from there on.
    ///
    /// The text before `offset` must be the same. If later text has changed, note that a token can
    /// depend on what follows it, as `(` does in `( int )`. It is safe to resume after a `;`, `,`,
    /// `{` or `}` outside strings, unless one of these comes before it: a line comment that `?>`
    /// ends, a shebang that a lone CR ends, or a `'` that PHP 5.2 ignored because it is unclosed.
    #[inline]
    pub fn resume(
        source: &'source [u8],
        options: &LexOptions,
        offset: usize,
        modes: ModeStack,
    ) -> Self {
        let mut lexer = Self {
            source,
            options: *options,
            labels: Labels::new(options.version),
            offset: offset.min(source.len()),
            modes,
            tokens: TokenBuffer::new(GAP_KIND.raw()),
            errors: Vec::new(),
            non_restart_offsets: Vec::new(),
            has_unclosed_single_quote: false,
        };
        if source.len() > MAX_SOURCE_LEN {
            (lexer.source, lexer.offset, lexer.modes) = (&[], 0, ModeStack::new(Mode::Html));
            lexer.report(LexErrorKind::SourceTooLong, 0..0);
        }
        lexer
    }

    /// Lexes every token that starts before `offset`. It may stop inside whitespace.
    pub fn run_until(&mut self, offset: usize) {
        let limit = offset.min(self.source.len());
        while self.offset < limit {
            match self.modes.tokens_until_halt {
                None => self.step(limit),
                Some(0) => self.emit(TokenKind::HaltData, self.source.len()),
                Some(remaining) => {
                    let before = self.tokens.len();
                    self.step(self.offset + 1);
                    let emitted_count = u8::from(self.tokens.len() > before);
                    self.modes.tokens_until_halt = Some(remaining - emitted_count);
                }
            }
        }
    }

    /// Lexes one token or changes the mode. In code, it can lex several, up to `limit`.
    #[inline]
    fn step(&mut self, limit: usize) {
        match self.modes.current {
            Mode::Html => self.lex_html(),
            Mode::Code => self.lex_code(limit),
            Mode::Property => self.lex_property(),
            Mode::Quoted { quote, .. } => self.lex_quoted(quote),
            Mode::Heredoc => self.lex_heredoc(),
            Mode::HeredocEnd => self.lex_heredoc_end(),
            Mode::StringOffset => self.lex_string_offset(),
            Mode::StringVarName => self.lex_string_var_name(),
        }
    }

    /// The offset up to which the source has been lexed.
    pub fn offset(&self) -> usize {
        self.offset
    }

    /// The state in which the next token will be lexed.
    pub fn modes(&self) -> &ModeStack {
        &self.modes
    }

    /// Returns the tokens so far, followed by an end-of-file token at [`offset`](Self::offset).
    /// A string that is still open is an error only at the end of the source.
    #[inline]
    pub fn finish(mut self) -> Lexed {
        if self.offset == self.source.len() {
            self.errors.extend(self.modes.find_unclosed_error());
        }
        self.errors.sort_by_cached_key(|error| error.range.start());
        self.tokens.finish(self.offset);
        Lexed {
            tokens: self.tokens,
            errors: self.errors,
            non_restart_offsets: self.non_restart_offsets,
        }
    }

    /// Emits the bytes up to `end` as a token on the default channel.
    #[inline(always)]
    fn emit(&mut self, kind: TokenKind, end: usize) {
        self.tokens.push(kind.raw(), self.offset..end);
        self.offset = end;
    }

    /// Emits the bytes up to `end` as trivia.
    #[inline]
    fn emit_hidden(&mut self, kind: TokenKind, end: usize) {
        self.tokens.push_hidden(kind.raw(), Channel::HIDDEN, self.offset..end);
        self.offset = end;
    }

    /// Must be called before lexing a token that may belong in [`Lexed::non_restart_offsets`].
    #[inline]
    fn record_non_restart_offset(&mut self) {
        if matches!(self.byte_at(self.offset), b';' | b',' | b'{') && !self.modes.is_plain_code() {
            self.non_restart_offsets.push(self.offset as u32);
        }
    }

    #[cold]
    fn report(&mut self, kind: LexErrorKind, bytes: Range<usize>) {
        self.errors.push(LexError { kind, range: to_text_range(bytes) });
    }

    /// The byte at `offset`, or zero past the end.
    #[inline(always)]
    fn byte_at(&self, offset: usize) -> u8 {
        bytes::byte_at(self.source, offset)
    }

    /// Whether the target is `version` or a later one.
    #[inline(always)]
    pub(crate) fn is_at_least(&self, version: PhpVersion) -> bool {
        self.options.version >= version
    }

    /// The end of the label that starts at `offset`, if one does.
    #[inline(always)]
    fn find_label_end(&self, offset: usize) -> Option<usize> {
        self.labels.starts_with(self.byte_at(offset)).then(|| self.labels.end(self.source, offset))
    }
}
