//! The token stream rewriter.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use super::text::validate_ranges;
use super::{EditError, TextEdit, apply_edits};
use crate::{FlatNode, FlatToken, Kind, Lexeme, Node, TextRange, Token, TokenBuffer, Tree};

/// Named sets of changes to one token buffer, such as one that adds tracing and one that renames.
/// Each is a [`Program`] and is independent of the others.
///
/// ```
/// # use phront_syntax::{RawKind, TokenBuffer, edit::Rewriter};
/// let mut tokens = TokenBuffer::new(RawKind(4));
/// for word in [0..1, 2..3, 4..5] {
///     tokens.push(RawKind(3), word);
/// }
/// tokens.finish(5);
///
/// let mut rewriter = Rewriter::new(b"a + b", &tokens);
/// rewriter.program("wrap").insert_before(0, "(").insert_after(2, ")");
/// rewriter.program("cut").delete(1..=2);
/// assert_eq!(rewriter.program("wrap").text()?, b"(a + b)");
/// assert_eq!(rewriter.program("cut").text()?, b"a ");
/// # Ok::<(), phront_syntax::edit::EditError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Rewriter<'s> {
    source: &'s [u8],
    tokens: &'s TokenBuffer,
    programs: BTreeMap<String, Program<'s>>,
}

impl<'s> Rewriter<'s> {
    /// Creates a rewriter for `source` and its `tokens`.
    pub fn new(source: &'s [u8], tokens: &'s TokenBuffer) -> Self {
        Self { source, tokens, programs: BTreeMap::new() }
    }

    /// Creates a rewriter for the source and tokens of `tree`.
    pub fn of<K: Kind>(tree: &'s Tree<K>) -> Self {
        Self::new(tree.source(), tree.tokens())
    }

    /// Returns the program called `name`, and creates an empty one if it does not exist.
    pub fn program(&mut self, name: &str) -> &mut Program<'s> {
        self.programs.entry(name.into()).or_insert_with(|| Program::new(self.source, self.tokens))
    }

    /// Iterates over the programs in order of name.
    pub fn programs(&self) -> impl Iterator<Item = (&str, &Program<'s>)> {
        self.programs.iter().map(|(name, program)| (name.as_str(), program))
    }

    /// Removes and returns the program called `name`.
    pub fn remove_program(&mut self, name: &str) -> Option<Program<'s>> {
        self.programs.remove(name)
    }
}

/// A queue of changes. Each refers to the original source, regardless of earlier changes.
///
/// Queueing takes constant time and never fails; [`Program::edits`] and [`Program::text`] report
/// errors. Of several insertions on one side of a span, the later is outermost, so wrapping twice
/// nests. Insertions at the boundaries of a replaced span are kept.
#[derive(Clone, Debug)]
pub struct Program<'s> {
    source: &'s [u8],
    tokens: &'s TokenBuffer,
    queue: Vec<Change>,
    /// The number of changes ever queued, including those that were rolled back.
    change_count: usize,
}

#[derive(Clone, Debug)]
struct Change {
    edit: Result<TextEdit, EditError>,
    side: Side,
    sequence_number: usize,
}

/// The order of insertions at one offset.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Side {
    AfterPrevious,
    Replacement,
    BeforeNext,
}

/// A state that a [`Program`] can roll back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Checkpoint(usize);

impl<'s> Program<'s> {
    /// Creates an empty program for `source` and its `tokens`, without a [`Rewriter`].
    pub fn new(source: &'s [u8], tokens: &'s TokenBuffer) -> Self {
        Self { source, tokens, queue: Vec::new(), change_count: 0 }
    }

    /// Creates an empty program for the source and tokens of `tree`.
    pub fn of<K: Kind>(tree: &'s Tree<K>) -> Self {
        Self::new(tree.source(), tree.tokens())
    }

    /// Inserts `text` directly before `span`, and so after any trivia that precedes it.
    pub fn insert_before(&mut self, span: impl Span, text: impl Into<Vec<u8>>) -> &mut Self {
        self.queue_change(span, Side::BeforeNext, |range| TextEdit::insert(range.start(), text))
    }

    /// Inserts `text` directly after `span`, and so before any trivia that follows it.
    pub fn insert_after(&mut self, span: impl Span, text: impl Into<Vec<u8>>) -> &mut Self {
        self.queue_change(span, Side::AfterPrevious, |range| TextEdit::insert(range.end(), text))
    }

    /// Replaces `span`, including the trivia inside it, with `text`.
    pub fn replace(&mut self, span: impl Span, text: impl Into<Vec<u8>>) -> &mut Self {
        self.queue_change(span, Side::Replacement, |range| TextEdit::replace(range, text))
    }

    /// Deletes `span`, including the trivia inside it.
    pub fn delete(&mut self, span: impl Span) -> &mut Self {
        self.queue_change(span, Side::Replacement, TextEdit::delete)
    }

    fn queue_change(
        &mut self,
        span: impl Span,
        side: Side,
        edit: impl FnOnce(TextRange) -> TextEdit,
    ) -> &mut Self {
        self.queue.push(Change {
            edit: span.locate(self.tokens).map(edit),
            side,
            sequence_number: self.change_count,
        });
        self.change_count += 1;
        self
    }

    /// Whether nothing is queued.
    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    /// Returns the current state, for [`Program::rollback`].
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint(self.change_count)
    }

    /// Discards every change that was queued since this program returned `checkpoint`.
    pub fn rollback(&mut self, checkpoint: Checkpoint) {
        self.queue
            .truncate(self.queue.partition_point(|change| change.sequence_number < checkpoint.0));
    }

    /// Returns the changes in source order, or an error if any is out of range or two overlap.
    pub fn edits(&self) -> Result<Vec<TextEdit>, EditError> {
        Ok(self.sort_edits()?.into_iter().cloned().collect())
    }

    /// Returns the source with the changes applied.
    pub fn text(&self) -> Result<Vec<u8>, EditError> {
        apply_edits(self.source, self.sort_edits()?)
    }

    fn sort_edits(&self) -> Result<Vec<&TextEdit>, EditError> {
        let mut keyed = Vec::with_capacity(self.queue.len());
        for &Change { ref edit, side, sequence_number } in &self.queue {
            let edit = edit.as_ref().map_err(Clone::clone)?;
            let order = if side == Side::BeforeNext {
                self.change_count - sequence_number
            } else {
                sequence_number
            };
            keyed.push(((edit.range.start(), edit.range.end(), side, order), edit));
        }
        keyed.sort_by_key(|&(key, _)| key);
        validate_ranges(self.source, keyed.iter().map(|(_, edit)| edit.range))?;
        Ok(keyed.into_iter().map(|(_, edit)| edit).collect())
    }
}

impl Extend<TextEdit> for Program<'_> {
    fn extend<I: IntoIterator<Item = TextEdit>>(&mut self, edits: I) {
        for edit in edits {
            self.replace(edit.range, edit.text);
        }
    }
}

/// A range that a [`Program`] can change: the index of a default-channel token or a range of such
/// indices, a token of any channel, a flat node, or the [`TextRange`] of anything else.
pub trait Span {
    /// Returns the byte range of this span in the source of `tokens`.
    fn locate(self, tokens: &TokenBuffer) -> Result<TextRange, EditError>;
}

impl Span for Range<usize> {
    fn locate(self, tokens: &TokenBuffer) -> Result<TextRange, EditError> {
        if self.start > self.end || self.start >= tokens.len() || self.end > tokens.len() {
            Err(EditError::NoSuchTokens(self))
        } else if self.is_empty() {
            Ok(TextRange::empty(tokens.start(self.start).into()))
        } else {
            Ok(tokens.range(self.start).cover(tokens.range(self.end - 1)))
        }
    }
}

impl Span for RangeInclusive<usize> {
    fn locate(self, tokens: &TokenBuffer) -> Result<TextRange, EditError> {
        (*self.start()..self.end().saturating_add(1)).locate(tokens)
    }
}

impl Span for usize {
    fn locate(self, tokens: &TokenBuffer) -> Result<TextRange, EditError> {
        (self..=self).locate(tokens)
    }
}

impl Span for TextRange {
    fn locate(self, _: &TokenBuffer) -> Result<TextRange, EditError> {
        Ok(self)
    }
}

impl Span for Lexeme {
    fn locate(self, _: &TokenBuffer) -> Result<TextRange, EditError> {
        Ok(self.range)
    }
}

impl<K: Kind> Span for FlatToken<'_, K> {
    fn locate(self, _: &TokenBuffer) -> Result<TextRange, EditError> {
        Ok(self.text_range())
    }
}

impl<K: Kind> Span for FlatNode<'_, K> {
    fn locate(self, _: &TokenBuffer) -> Result<TextRange, EditError> {
        Ok(self.text_range())
    }
}
