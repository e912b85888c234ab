//! Replacements of byte ranges.

use std::fmt;
use std::ops::Range;

use crate::{TextRange, TextSize};

/// New text for a range of the original source.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct TextEdit {
    /// The range to replace. It is empty for an insertion.
    pub range: TextRange,
    /// The replacement text. It is empty for a deletion.
    pub text: Vec<u8>,
}

/// An error from applying edits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EditError {
    /// Two edits change the same bytes, or one inserts inside what the other replaces.
    #[error("the edits at bytes {first:?} and {second:?} overlap")]
    Overlap {
        /// The range that starts first.
        first: TextRange,
        /// The range that starts second.
        second: TextRange,
    },
    /// An edit extends past the end of the source.
    #[error("the edit at bytes {0:?} extends past the end of the source")]
    OutOfBounds(TextRange),
    /// A range of token indices is reversed, or extends past the last token.
    #[error("the token indices {0:?} are out of range")]
    NoSuchTokens(Range<usize>),
    /// Two joined fixes bind the same name to different targets, as two imports can.
    #[error("the name `{name}` cannot refer to both `{first}` and `{second}`")]
    NameConflict {
        /// The name that both fixes bind.
        name: Box<str>,
        /// Its target in the first fix.
        first: Box<str>,
        /// Its target in the second fix.
        second: Box<str>,
    },
    /// Joined fixes are valid separately but not together, for example because they remove every
    /// item of a list that requires one.
    #[error("the fixes cannot be combined: {reason}")]
    InvalidCombination {
        /// The error message of the language's editor.
        reason: Box<str>,
    },
    /// Joined fixes were created for different source texts.
    #[error("the fixes were created for different source texts")]
    SourceMismatch,
}

impl TextEdit {
    /// Creates an edit that replaces `range` with `text`.
    pub fn replace(range: TextRange, text: impl Into<Vec<u8>>) -> Self {
        Self { range, text: text.into() }
    }

    /// Creates an edit that inserts `text` at `offset`.
    pub fn insert(offset: TextSize, text: impl Into<Vec<u8>>) -> Self {
        Self::replace(TextRange::empty(offset), text)
    }

    /// Creates an edit that deletes `range`.
    pub fn delete(range: TextRange) -> Self {
        Self::replace(range, Vec::new())
    }

    /// Returns this edit without the prefix and suffix that the old and new text share, or `None`
    /// if they are equal. It splits neither a UTF-8 character nor a `\r\n`.
    ///
    /// # Panics
    /// If the range is not within `source`.
    pub fn minimized(&self, source: &[u8]) -> Option<Self> {
        let (old, new) = (&source[Range::<usize>::from(self.range)], &self.text[..]);
        if old == new {
            return None;
        }
        let mut prefix = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        while splits_character(old, prefix) || splits_character(new, prefix) {
            prefix -= 1;
        }
        let (old, new) = (&old[prefix..], &new[prefix..]);
        let mut suffix = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        while splits_character(old, old.len() - suffix) || splits_character(new, new.len() - suffix)
        {
            suffix -= 1;
        }
        let size = |len: usize| TextSize::new(len as u32);
        let range = TextRange::at(self.range.start() + size(prefix), size(old.len() - suffix));
        Some(Self::replace(range, &new[..new.len() - suffix]))
    }
}

fn splits_character(text: &[u8], offset: usize) -> bool {
    offset > 0 && matches!(text[offset - 1..], [b'\r', b'\n', ..] | [_, 0x80..=0xbf, ..])
}

impl fmt::Debug for TextEdit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} => \"{}\"", self.range, self.text.escape_ascii())
    }
}

/// Returns `source` with `edits` applied. They may be in any order; insertions at the same offset
/// keep their relative order.
///
/// ```
/// # use phront_syntax::{TextRange, edit::{TextEdit, apply_edits}};
/// let edits = [
///     TextEdit::insert(5.into(), "!"),
///     TextEdit::replace(TextRange::new(0.into(), 1.into()), "J"),
/// ];
/// assert_eq!(apply_edits(b"hello", &edits)?, b"Jello!");
/// # Ok::<(), phront_syntax::edit::EditError>(())
/// ```
pub fn apply_edits<'e>(
    source: &[u8],
    edits: impl IntoIterator<Item = &'e TextEdit>,
) -> Result<Vec<u8>, EditError> {
    let edits = sort_and_validate(source, edits)?;
    let (mut output, mut copied) = (Vec::with_capacity(source.len()), 0);
    for edit in edits {
        output.extend_from_slice(&source[copied..edit.range.start().into()]);
        output.extend_from_slice(&edit.text);
        copied = edit.range.end().into();
    }
    output.extend_from_slice(&source[copied..]);
    Ok(output)
}

/// Returns `edits` in source order, or an error if they overlap or exceed `source`.
pub(super) fn sort_and_validate<'e>(
    source: &[u8],
    edits: impl IntoIterator<Item = &'e TextEdit>,
) -> Result<Vec<&'e TextEdit>, EditError> {
    let mut edits: Vec<_> = edits.into_iter().collect();
    edits.sort_by_cached_key(|edit| (edit.range.start(), edit.range.end()));
    validate_ranges(source, edits.iter().map(|edit| edit.range))?;
    Ok(edits)
}

/// Checks that `ranges`, which are in source order, are disjoint and within `source`.
pub(super) fn validate_ranges(
    source: &[u8],
    ranges: impl Iterator<Item = TextRange>,
) -> Result<(), EditError> {
    let mut first = TextRange::default();
    for second in ranges {
        if usize::from(second.end()) > source.len() {
            return Err(EditError::OutOfBounds(second));
        }
        if second.start() < first.end() {
            return Err(EditError::Overlap { first, second });
        }
        first = second;
    }
    Ok(())
}
