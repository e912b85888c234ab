//! The token buffer: what a lexer writes and a parser reads.

mod splice;

use std::cell::Cell;
use std::ops::Range;

use rowan::TextRange;

use crate::RawKind;
use crate::buffer_pool::{self, BufferPool};

/// The longest source that 32-bit offsets and token indices can describe with a safe margin.
pub const MAX_SOURCE_LEN: usize = 1 << 30;

/// The stream that a token belongs to. The parser reads only [`Channel::DEFAULT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Channel(pub u16);

impl Channel {
    /// The tokens that the parser reads.
    pub const DEFAULT: Self = Self(0);
    /// The usual channel for trivia. A grammar may number more channels from 2 up.
    pub const HIDDEN: Self = Self(1);
    /// Text that a grammar skips. It is still stored, so that the tree is lossless.
    pub const SKIPPED: Self = Self(u16::MAX);
}

/// A token of any channel, apart from any tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lexeme {
    /// Its kind.
    pub kind: RawKind,
    /// Its channel.
    pub channel: Channel,
    /// Its bytes in the source.
    pub range: TextRange,
}

/// A default-channel token in eight bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Packed {
    pub start: u32,
    pub kind: RawKind,
    /// [`LONG`] if the end is in `TokenBuffer::long_ends`.
    pub len: u16,
}

pub(crate) const LONG: u16 = u16::MAX;
const _: () = assert!(size_of::<Packed>() == 8);

/// Every token of one source, in order.
///
/// Default-channel tokens are numbered from 0, and the last one is [`RawKind::EOF`]. Hidden tokens
/// lie between them. The commonest trivia, white space, need not be stored at all: any bytes that
/// no token covers count as one hidden token of the buffer's *gap kind*.
///
/// ```
/// use phront_syntax::{Channel, RawKind, TokenBuffer};
///
/// let (word, space, comment) = (RawKind(3), RawKind(4), RawKind(5));
/// let mut tokens = TokenBuffer::new(space); // for `a /**/ b`
/// tokens.push(word, 0..1);
/// tokens.push_hidden(comment, Channel::HIDDEN, 2..6);
/// tokens.push(word, 7..8);
/// tokens.finish(8);
///
/// let trivia: Vec<_> = tokens.hidden_left(1).map(|token| token.kind).collect();
/// assert_eq!(trivia, [space, comment, space]);
/// assert!(tokens.hidden_right(0).eq(tokens.hidden_left(1)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TokenBuffer {
    tokens: Vec<Packed>,
    /// The index and end of each token that is too long for `Packed::len`.
    long_ends: Vec<(u32, u32)>,
    hidden: Vec<Lexeme>,
    gap_kind: RawKind,
}

impl TokenBuffer {
    /// An empty buffer, in which uncovered bytes are hidden tokens of `gap_kind`.
    #[inline]
    pub fn new(gap_kind: RawKind) -> Self {
        Self { tokens: Vec::new(), long_ends: Vec::new(), hidden: Vec::new(), gap_kind }
    }

    /// Like [`TokenBuffer::new`], with capacity for `tokens` default-channel and `hidden` hidden tokens.
    #[inline]
    pub fn with_capacity(gap_kind: RawKind, tokens: usize, hidden: usize) -> Self {
        let (tokens, hidden) =
            (buffer_pool::acquire(&TOKEN_POOL, tokens), buffer_pool::acquire(&HIDDEN_POOL, hidden));
        Self { tokens, hidden, ..Self::new(gap_kind) }
    }

    /// Appends a default-channel token. Tokens must come in source order, without overlap.
    #[inline(always)]
    pub fn push(&mut self, kind: RawKind, bytes: Range<usize>) {
        let mut len = bytes.end - bytes.start;
        if len >= usize::from(LONG) {
            self.push_long_end(bytes.end);
            len = usize::from(LONG);
        }
        self.tokens.push(Packed { start: bytes.start as u32, kind, len: len as u16 });
    }

    #[cold]
    fn push_long_end(&mut self, end: usize) {
        self.long_ends.push((self.tokens.len() as u32, end as u32));
    }

    /// Appends a token that the parser does not see. It must not be empty.
    #[inline]
    pub fn push_hidden(&mut self, kind: RawKind, channel: Channel, bytes: Range<usize>) {
        let range = text_range(bytes.start as u32, bytes.end as u32);
        self.hidden.push(Lexeme { kind, channel, range });
    }

    /// Appends the end-of-file token, and releases unused capacity.
    pub fn finish(&mut self, source_len: usize) {
        self.push(RawKind::EOF, source_len..source_len);
        shrink(&mut self.tokens, &TOKEN_POOL);
        shrink(&mut self.hidden, &HIDDEN_POOL);
    }

    /// The number of default-channel tokens, end of file included.
    #[inline]
    pub fn len(&self) -> usize {
        self.tokens.len()
    }

    /// Whether there is no token yet, not even the end of file.
    pub fn is_empty(&self) -> bool {
        self.tokens.is_empty()
    }

    /// The kind of default-channel token `index`; past the end, [`RawKind::EOF`].
    #[inline(always)]
    pub fn kind(&self, index: usize) -> RawKind {
        self.kinds().get(index)
    }

    /// The kinds of the default-channel tokens, for an inner loop.
    #[inline(always)]
    pub fn kinds(&self) -> TokenKinds<'_> {
        TokenKinds(&self.tokens)
    }

    /// Changes the kind of token `index`, as when a keyword turns out to be a name.
    pub fn relabel(&mut self, index: usize, kind: RawKind) {
        self.tokens[index].kind = kind;
    }

    /// Moves the default-channel tokens from `index` on to [`Channel::SKIPPED`].
    pub fn skip_from(&mut self, index: usize) {
        let offset = self.end_before(index);
        let source_len = self.start(self.len() - 1) as usize;
        let rest: Vec<_> = self.iter_from(offset, index).collect();
        self.tokens.truncate(index);
        self.long_ends.retain(|long| (long.0 as usize) < index);
        self.hidden.retain(|token| u32::from(token.range.start()) < offset);
        for mut token in rest.into_iter().filter(|token| !token.range.is_empty()) {
            if token.channel == Channel::DEFAULT {
                token.channel = Channel::SKIPPED;
            }
            self.hidden.push(token);
        }
        self.finish(source_len);
    }

    /// Default-channel token `index` or, past the end, the last one, with its index.
    #[inline(always)]
    pub(crate) fn get_clamped(&self, index: usize) -> (usize, Packed) {
        if let Some(&token) = self.tokens.get(index) {
            return (index, token);
        }
        std::hint::cold_path();
        let empty = Packed { start: 0, kind: RawKind::EOF, len: 0 };
        (self.tokens.len().saturating_sub(1), self.tokens.last().copied().unwrap_or(empty))
    }

    /// The start offset of default-channel token `index`.
    #[inline]
    pub fn start(&self, index: usize) -> u32 {
        self.tokens[index].start
    }

    /// The end offset of default-channel token `index`.
    #[inline]
    pub fn end(&self, index: usize) -> u32 {
        let token = self.tokens[index];
        if token.len == LONG { self.long_end(index) } else { token.start + u32::from(token.len) }
    }

    #[cold]
    pub(crate) fn long_end(&self, index: usize) -> u32 {
        self.long_ends[self.long_ends.partition_point(|long| (long.0 as usize) < index)].1
    }

    /// The bytes of default-channel token `index`.
    #[inline]
    pub fn range(&self, index: usize) -> TextRange {
        text_range(self.start(index), self.end(index))
    }

    /// The bytes from the start of default-channel token `first` to the end of `last`, if both exist.
    #[inline(always)]
    pub(crate) fn get_span(&self, first: usize, last: usize) -> Option<Range<usize>> {
        let (start, token) = (self.tokens.get(first)?.start as usize, self.tokens.get(last)?);
        Some(match token.len {
            LONG => start..self.long_end(last) as usize,
            len => start..token.start as usize + usize::from(len),
        })
    }

    /// The index of the first default-channel token that starts at or after `offset`.
    pub fn index_from(&self, offset: u32) -> usize {
        self.tokens.partition_point(|token| token.start < offset)
    }

    /// The kind of the bytes that no stored token covers.
    pub fn gap_kind(&self) -> RawKind {
        self.gap_kind
    }

    /// The hidden tokens that were pushed, so without gaps: a fast way to find every comment.
    pub fn stored_hidden(&self) -> &[Lexeme] {
        &self.hidden
    }

    /// Those of [`TokenBuffer::stored_hidden`] that start in `range`.
    pub fn stored_hidden_in(&self, range: TextRange) -> &[Lexeme] {
        let following = &self.hidden[self.hidden_before(range.start().into())..];
        let is_inside = |token: &Lexeme| token.range.start() < range.end();
        // Most ranges have at most one, which needs no second search.
        let candidates = match following.get(1) {
            Some(second) if !is_inside(second) => &following[..1],
            _ => following,
        };
        &candidates[..candidates.partition_point(is_inside)]
    }

    /// The hidden tokens between default-channel token `index` and the one before it.
    pub fn hidden_left(&self, index: usize) -> impl Iterator<Item = Lexeme> + '_ {
        let start = self.start(index);
        self.iter_from(self.end_before(index), index)
            .take_while(move |token| u32::from(token.range.start()) < start)
    }

    /// The hidden tokens between default-channel token `index` and the one after it.
    pub fn hidden_right(&self, index: usize) -> impl Iterator<Item = Lexeme> + '_ {
        (index + 1 < self.len()).then(|| self.hidden_left(index + 1)).into_iter().flatten()
    }

    /// Every token of every channel, in order. Together they cover each byte once.
    pub fn iter(&self) -> impl Iterator<Item = Lexeme> + '_ {
        self.iter_from(0, 0).filter(|token| token.kind != RawKind::EOF)
    }

    /// The end offset of the token before `index`, or 0.
    #[inline]
    pub(crate) fn end_before(&self, index: usize) -> u32 {
        index.checked_sub(1).map_or(0, |before| self.end(before))
    }

    /// The hidden token that ends at `offset`, where `index` is the next default-channel token.
    pub(crate) fn hidden_ending_at(&self, offset: u32, index: usize) -> Option<Lexeme> {
        let mut gap_start = self.end_before(index);
        if gap_start == offset {
            return None;
        }
        if let Some(&token) = self.hidden[..self.hidden_before(offset)].last() {
            if u32::from(token.range.end()) == offset {
                return Some(token);
            }
            gap_start = gap_start.max(token.range.end().into());
        }
        Some(self.gap(gap_start, offset))
    }

    /// The token that holds the byte at `offset`, with its index or, if it is hidden, the next.
    pub(crate) fn find_token_at(&self, offset: u32) -> (Lexeme, usize) {
        let next = self.index_from(offset + 1);
        if offset < self.end_before(next) {
            let (kind, range) = (self.kind(next - 1), self.range(next - 1));
            return (Lexeme { kind, channel: Channel::DEFAULT, range }, next - 1);
        }
        let stored = self.hidden[..self.hidden_before(offset + 1)].last();
        let start = stored.map_or(0, |token| token.range.start().into()).max(self.end_before(next));
        let found = self.iter_from(start, next).find(|token| token.range.contains(offset.into()));
        (found.expect("every byte is in a token"), next)
    }

    fn hidden_before(&self, offset: u32) -> usize {
        self.hidden.partition_point(|token| u32::from(token.range.start()) < offset)
    }

    #[inline]
    fn gap(&self, start: u32, end: u32) -> Lexeme {
        Lexeme { kind: self.gap_kind, channel: Channel::HIDDEN, range: text_range(start, end) }
    }

    /// The tokens from `offset`, a token boundary, where `index` is the next default-channel one.
    pub(crate) fn iter_from(&self, offset: u32, index: usize) -> Lexemes<'_> {
        Lexemes { buffer: self, hidden: &self.hidden[self.hidden_before(offset)..], offset, index }
    }
}

/// A view of a [`TokenBuffer`] that reads a token's kind with one fewer pointer indirection.
#[derive(Clone, Copy, Debug)]
pub struct TokenKinds<'a>(&'a [Packed]);

impl TokenKinds<'_> {
    /// The kind of default-channel token `index`; past the end, [`RawKind::EOF`].
    #[inline(always)]
    pub fn get(self, index: usize) -> RawKind {
        let Some(token) = self.0.get(index) else {
            std::hint::cold_path();
            return RawKind::EOF;
        };
        token.kind
    }

    /// The view of only the tokens before index `end`.
    pub fn before(self, end: usize) -> Self {
        Self(&self.0[..end.min(self.0.len())])
    }
}

/// Merges default-channel tokens, stored trivia and gaps.
#[derive(Clone)]
pub(crate) struct Lexemes<'a> {
    buffer: &'a TokenBuffer,
    hidden: &'a [Lexeme],
    offset: u32,
    index: usize,
}

impl Lexemes<'_> {
    /// The next token, if it is hidden.
    #[inline]
    pub(crate) fn next_hidden(&mut self) -> Option<Lexeme> {
        let mut gap_end = self.buffer.tokens.get(self.index)?.start;
        if gap_end == self.offset {
            return None;
        }
        if let Some((&token, rest)) = self.hidden.split_first() {
            if u32::from(token.range.start()) == self.offset {
                (self.hidden, self.offset) = (rest, token.range.end().into());
                return Some(token);
            }
            gap_end = gap_end.min(token.range.start().into());
        }
        Some(self.buffer.gap(std::mem::replace(&mut self.offset, gap_end), gap_end))
    }

    /// The next default-channel token, once `next_hidden` has returned all that precede it.
    #[inline]
    pub(crate) fn next_significant(&mut self) -> Option<Lexeme> {
        let kind = self.buffer.tokens.get(self.index)?.kind;
        let range = self.buffer.range(self.index);
        (self.index, self.offset) = (self.index + 1, range.end().into());
        Some(Lexeme { kind, channel: Channel::DEFAULT, range })
    }
}

impl Iterator for Lexemes<'_> {
    type Item = Lexeme;

    #[inline]
    fn next(&mut self) -> Option<Lexeme> {
        self.next_hidden().or_else(|| self.next_significant())
    }
}

thread_local! {
    static TOKEN_POOL: Cell<Vec<Packed>> = const { Cell::new(Vec::new()) };
    static HIDDEN_POOL: Cell<Vec<Lexeme>> = const { Cell::new(Vec::new()) };
}

/// Releases the unused capacity of `items`.
fn shrink<T: Copy>(items: &mut Vec<T>, pool: &'static BufferPool<T>) {
    if items.len() < items.capacity() && buffer_pool::is_poolable(items) {
        buffer_pool::release(pool, std::mem::replace(items, items.clone()));
    } else {
        buffer_pool::shrink_unless_huge(items);
    }
}

#[inline]
pub(crate) fn text_range(start: u32, end: u32) -> TextRange {
    TextRange::new(start.into(), end.into())
}
