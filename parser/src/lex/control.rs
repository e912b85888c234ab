//! The part of the scanner's state that a lexer hook can change.

use std::fmt;
use std::ops::Range;

use phront_syntax::{Channel, RawKind, TokenBuffer, to_text_range};

use super::tables::ModeChange;
use super::{LexContext, LexError, LexErrorKind};

/// A lexer mode, from [`Names::mode`](crate::hooks::Names::mode). The default is `DEFAULT_MODE`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mode(pub(crate) u32);

/// The code that the scanner calls, with its state for one input.
#[allow(unused_variables)]
pub(crate) trait ScanHooks {
    fn evaluate(&mut self, predicate: usize, context: &LexContext<'_>) -> bool;

    fn run_action(&mut self, hook: usize, token: &mut CurrentToken<'_>) {}

    /// Whether `on_token` must be called.
    fn observes_tokens(&self) -> bool {
        false
    }

    fn on_token(&mut self, token: &mut CurrentToken<'_>) {}
}

impl<F: FnMut(usize, &LexContext<'_>) -> bool> ScanHooks for F {
    fn evaluate(&mut self, predicate: usize, context: &LexContext<'_>) -> bool {
        self(predicate, context)
    }
}

pub(super) struct ScanState {
    pub tokens: TokenBuffer,
    pub errors: Vec<LexError>,
    pub mode: u32,
    pub outer_modes: Vec<u32>,
    /// The empty tokens that follow the current one.
    pub queued_kinds: Vec<RawKind>,
}

impl ScanState {
    /// Returns what a predicate sees after the bytes `token` of `source`.
    pub fn create_context<'a>(&'a self, source: &'a [u8], token: Range<usize>) -> LexContext<'a> {
        let (tokens, mode_depth) = (&self.tokens, self.outer_modes.len());
        LexContext { source, token, tokens, mode: Mode(self.mode), mode_depth }
    }

    /// Applies `change` for the token at `bytes`.
    pub fn change_mode(&mut self, change: ModeChange, bytes: Range<usize>) {
        match change {
            ModeChange::Set(mode) => self.mode = mode,
            ModeChange::Push(mode) => {
                self.outer_modes.push(std::mem::replace(&mut self.mode, mode))
            }
            ModeChange::Pop => match self.outer_modes.pop() {
                Some(mode) => self.mode = mode,
                None => self.report_error(LexErrorKind::NoModeToPop, bytes),
            },
        }
    }

    pub fn report_error(&mut self, kind: LexErrorKind, bytes: Range<usize>) {
        self.errors.push(LexError { kind, range: to_text_range(bytes) });
    }

    #[inline(always)]
    pub fn push_token(&mut self, kind: RawKind, channel: Channel, bytes: Range<usize>) {
        if channel == Channel::DEFAULT {
            self.tokens.push(kind, bytes);
        } else if !bytes.is_empty() {
            self.tokens.push_hidden(kind, channel, bytes);
        }
    }
}

/// The token that the lexer has matched and not yet emitted, for an action or a per-token callback.
///
/// The tree is lossless, so each byte belongs to exactly one token. An extra token is therefore
/// either empty, or takes its text from this one. Kinds must be token kinds of the same grammar.
pub struct CurrentToken<'a> {
    pub(super) state: &'a mut ScanState,
    pub(super) source: &'a [u8],
    pub(super) range: Range<usize>,
    pub(super) action_offset: usize,
    /// Its kind. The end of the input is an empty token of kind `EOF`, which cannot be changed.
    pub kind: RawKind,
    /// Its channel. [`Channel::SKIPPED`] has the effect of `-> skip`.
    pub channel: Channel,
}

impl<'a> CurrentToken<'a> {
    /// The whole input.
    pub fn source(&self) -> &'a [u8] {
        self.source
    }

    /// Its bytes in the source.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// Its text.
    pub fn text(&self) -> &'a [u8] {
        &self.source[self.range()]
    }

    /// The source offset at which the rule has this action, or else the end of the match.
    pub fn action_offset(&self) -> usize {
        self.action_offset
    }

    /// The tokens before it. The buffer has no `EOF` yet.
    pub fn tokens(&self) -> &TokenBuffer {
        &self.state.tokens
    }

    /// The current mode.
    pub fn mode(&self) -> Mode {
        Mode(self.state.mode)
    }

    /// Like `-> mode(M)`.
    pub fn set_mode(&mut self, mode: Mode) {
        self.state.change_mode(ModeChange::Set(mode.0), self.range());
    }

    /// Like `-> pushMode(M)`.
    pub fn push_mode(&mut self, mode: Mode) {
        self.state.change_mode(ModeChange::Push(mode.0), self.range());
    }

    /// Like `-> popMode`. If no mode was pushed, it reports an error in the input.
    pub fn pop_mode(&mut self) {
        self.state.change_mode(ModeChange::Pop, self.range());
    }

    /// Emits an empty token of `kind` before it, on the default channel.
    pub fn emit_before(&mut self, kind: RawKind) {
        self.emit_prefix(kind, Channel::DEFAULT, 0);
    }

    /// Emits an empty token of `kind` after it, on the default channel.
    pub fn emit_after(&mut self, kind: RawKind) {
        assert!(kind != RawKind::EOF, "`kind` must not be `EOF`");
        self.state.queued_kinds.push(kind);
    }

    /// Emits its first `length` bytes as a separate token. The rest remains the current token.
    ///
    /// # Panics
    /// If `length` exceeds its length, or `kind` is `EOF`.
    pub fn emit_prefix(&mut self, kind: RawKind, channel: Channel, length: usize) {
        assert!(length <= self.range.len(), "`length` is {length}, which exceeds the token");
        assert!(kind != RawKind::EOF, "`kind` must not be `EOF`");
        let start = self.range.start;
        self.range.start += length;
        self.state.push_token(kind, channel, start..self.range.start);
    }

    /// Shortens or extends it, so that the next token starts at `offset`.
    ///
    /// # Panics
    /// Unless `offset` is after its start and within the source.
    pub fn set_end(&mut self, offset: usize) {
        let valid = self.range.start + 1..=self.source.len();
        assert!(valid.contains(&offset), "`offset` is {offset}, which is not in {valid:?}");
        self.range.end = offset;
    }

    /// Reports an error in the input, at this token.
    pub fn report_error(&mut self, message: &'static str) {
        self.state.report_error(LexErrorKind::Hook(message), self.range());
    }
}

impl fmt::Debug for CurrentToken<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { kind, channel, range, .. } = self;
        f.debug_tuple("CurrentToken").field(kind).field(channel).field(range).finish()
    }
}
