//! Atomic groups of edits.

use std::collections::VecDeque;
use std::fmt;
use std::sync::{Arc, OnceLock};

use super::{EditError, Operation, TextEdit, apply_edits};
use crate::TextRange;

/// Edits that are applied together or not at all.
///
/// A fix consists of [`TextEdit`]s and tree-level [`Operation`]s. It can also *claim* ranges that
/// it depends on, and [`apply_fixes`](super::apply_fixes) defers other fixes that change them.
///
/// Two fixes are equal if they have the same text edits and the same claims.
#[derive(Clone, Default)]
#[must_use = "a fix changes nothing until it is applied"]
pub struct Fix {
    pub(super) parts: VecDeque<Part>,
    /// Computed on demand, so that a chain of [`Fix::and`] calls combines the operations once.
    edits: OnceLock<Result<Vec<TextEdit>, EditError>>,
}

#[derive(Clone)]
pub(super) enum Part {
    Edit(TextEdit),
    Claim(TextRange),
    Operation(Arc<dyn Operation>),
}

impl Part {
    pub(super) fn as_operation(&self) -> Option<&dyn Operation> {
        match self {
            Self::Operation(operation) => Some(&**operation),
            Self::Edit(_) | Self::Claim(_) => None,
        }
    }

    pub(super) fn claims(&self) -> &[TextRange] {
        match self {
            Self::Edit(_) => &[],
            Self::Claim(range) => std::slice::from_ref(range),
            Self::Operation(operation) => operation.claims(),
        }
    }

    /// The text edits for this part when it is applied alone.
    pub(super) fn edits(&self) -> &[TextEdit] {
        match self {
            Self::Edit(edit) => std::slice::from_ref(edit),
            Self::Claim(_) => &[],
            Self::Operation(operation) => operation.edits(),
        }
    }
}

impl Fix {
    /// Creates a fix that consists of `operation`.
    pub fn from_operation(operation: impl Operation) -> Self {
        Self::from_parts([Part::Operation(Arc::new(operation))].into())
    }

    fn from_parts(parts: VecDeque<Part>) -> Self {
        Self { parts, edits: OnceLock::new() }
    }

    /// The text edits, with ranges in the original source.
    ///
    /// The slice is empty if the operations conflict. [`Fix::try_edits`] returns that error.
    pub fn edits(&self) -> &[TextEdit] {
        self.try_edits().unwrap_or_default()
    }

    /// Returns the text edits, or an error if operations joined by [`Fix::and`] conflict.
    pub fn try_edits(&self) -> Result<&[TextEdit], EditError> {
        if self.parts.len() == 1 {
            return Ok(self.parts[0].edits());
        }
        self.edits.get_or_init(|| combine_parts(self.parts.iter())).as_deref().map_err(Clone::clone)
    }

    /// Whether applying this fix succeeds without any edit.
    pub fn is_empty(&self) -> bool {
        self.try_edits().is_ok_and(<[_]>::is_empty)
    }

    /// Joins this fix and `other` into one. Both refer to the original source.
    ///
    /// Operations are combined on the tree, so two edits of one list produce the correct
    /// separators. Insertions at the same position keep the order of the calls. A conflict is
    /// reported by [`Fix::apply`].
    pub fn and(self, other: impl Into<Self>) -> Self {
        let (mut first, mut second) = (self.parts, other.into().parts);
        // Moving the shorter sequence keeps both left and right folds linear.
        if first.len() >= second.len() {
            first.append(&mut second);
            Self::from_parts(first)
        } else {
            first.into_iter().rev().for_each(|part| second.push_front(part));
            Self::from_parts(second)
        }
    }

    /// Adds `range` to the ranges that this fix depends on.
    pub fn claiming(mut self, range: TextRange) -> Self {
        self.parts.push_back(Part::Claim(range));
        self
    }

    /// Returns `source` with this fix applied.
    pub fn apply(&self, source: &[u8]) -> Result<Vec<u8>, EditError> {
        apply_edits(source, self.try_edits()?)
    }

    /// The ranges that this fix depends on.
    pub fn claims(&self) -> impl Iterator<Item = &TextRange> {
        self.parts.iter().flat_map(Part::claims)
    }
}

/// Converts `parts` to text edits. The edits of all operations take the position of the first.
pub(super) fn combine_parts<'f>(
    parts: impl Iterator<Item = &'f Part> + Clone,
) -> Result<Vec<TextEdit>, EditError> {
    let operations: Vec<_> = parts.clone().filter_map(Part::as_operation).collect();
    let mut combined = match operations[..] {
        [] => Vec::new(),
        [only] => only.edits().to_vec(),
        [first, ..] => first.combine(&operations)?,
    };
    let mut edits = Vec::new();
    for part in parts {
        match part {
            Part::Edit(edit) => edits.push(edit.clone()),
            Part::Claim(_) => {}
            Part::Operation(_) => edits.append(&mut combined),
        }
    }
    Ok(edits)
}

impl PartialEq for Fix {
    fn eq(&self, other: &Self) -> bool {
        self.try_edits() == other.try_edits() && self.claims().eq(other.claims())
    }
}

impl Eq for Fix {}

impl fmt::Debug for Fix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let claims: Vec<_> = self.claims().collect();
        f.debug_struct("Fix").field("edits", &self.try_edits()).field("claims", &claims).finish()
    }
}

impl From<TextEdit> for Fix {
    fn from(edit: TextEdit) -> Self {
        Self::from_iter([edit])
    }
}

impl FromIterator<TextEdit> for Fix {
    fn from_iter<I: IntoIterator<Item = TextEdit>>(edits: I) -> Self {
        Self::from_parts(edits.into_iter().map(Part::Edit).collect())
    }
}
