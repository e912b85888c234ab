//! Selects a conflict-free subset of independent fixes, and applies it in one pass.

use std::collections::{HashMap, HashSet};

use super::fix::{Part, combine_parts};
use super::text::sort_and_validate;
use super::{EditError, Fix, Operation, OperationKind, apply_edits};
use crate::ranges::RangeSet;
use crate::{TextRange, TextSize};

/// The result of [`apply_fixes`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixed {
    /// The new source.
    pub text: Vec<u8>,
    /// The number of fixes that were applied.
    pub applied: usize,
    /// The number of fixes that were skipped because of a conflict. Parse `text` to find them again.
    pub deferred: usize,
}

/// Applies each of `fixes` that does not conflict with an earlier one.
///
/// A text edit or a claim conflicts with any fix that edits or claims an overlapping or adjacent
/// range. Two [`Operation`]s conflict only if their targets overlap and their [`OperationKind`]s are
/// incompatible. Returns an error if a fix is invalid by itself.
pub fn apply_fixes<'f>(
    source: &[u8],
    fixes: impl IntoIterator<Item = &'f Fix>,
) -> Result<Fixed, EditError> {
    let fixes: Vec<_> = fixes.into_iter().filter(|fix| !fix.is_empty()).collect();
    for fix in &fixes {
        sort_and_validate(source, fix.try_edits()?)?;
    }
    let apply_selected = |selected: &[&Fix]| {
        let edits = combine_parts(selected.iter().flat_map(|fix| &fix.parts))?;
        let (applied, deferred) = (selected.len(), fixes.len() - selected.len());
        Ok(Fixed { text: apply_edits(source, &edits)?, applied, deferred })
    };
    // Compatible operations can still be invalid together, for example when they remove every item
    // of a list that requires one. Each retry selects fewer fixes, and the last always succeeds.
    apply_selected(&select_fixes(&fixes, classify_parts))
        .or_else(|_: EditError| apply_selected(&select_fixes(&fixes, classify_as_text)))
        .or_else(|_| apply_selected(&fixes[..1]))
}

/// How a fix uses a range.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Access {
    /// A text edit or a claim.
    Text,
    /// A text edit or a claim of an operation. It is recomputed when operations are combined.
    Derived,
    Exclusive,
    Removal,
    Insertion,
}

impl Access {
    const ALL: [Self; 5] =
        [Self::Text, Self::Derived, Self::Exclusive, Self::Removal, Self::Insertion];

    fn conflicts_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Text, Self::Text | Self::Derived) | (Self::Derived, Self::Text) => true,
            (Self::Text | Self::Derived, _) | (_, Self::Text | Self::Derived) => false,
            _ => self != other || self == Self::Exclusive,
        }
    }
}

type Footprint = Vec<(Access, TextRange)>;

/// Returns the ranges that `fix` edits or claims, each with the access of its part.
fn classify_parts(fix: &Fix) -> Footprint {
    // A removal that is one half of a move must not be merged with another fix's removal.
    let is_idempotent = fix.parts.iter().all(|part| {
        let kind = part.as_operation().map(Operation::kind);
        matches!(part, Part::Claim(_))
            || matches!(kind, Some(OperationKind::Removal | OperationKind::Binding { .. }))
    });
    let mut footprint = Vec::new();
    for part in &fix.parts {
        let access = if part.as_operation().is_some() { Access::Derived } else { Access::Text };
        let edited = part.edits().iter().map(|edit| edit.range);
        footprint.extend(edited.chain(part.claims().iter().copied()).map(|range| (access, range)));
        let Some(operation) = part.as_operation() else { continue };
        let access = match operation.kind() {
            OperationKind::Binding { .. } => continue,
            OperationKind::Insertion { .. } => Access::Insertion,
            OperationKind::Removal if is_idempotent => Access::Removal,
            OperationKind::Removal | OperationKind::Exclusive => Access::Exclusive,
        };
        // Without their last byte, adjacent targets are not contiguous.
        let target = operation.target();
        let len = target.len().checked_sub(TextSize::new(1)).unwrap_or_default();
        footprint.push((access, TextRange::at(target.start(), len)));
    }
    footprint
}

/// Like [`classify_parts`], but every range conflicts with every other access.
fn classify_as_text(fix: &Fix) -> Footprint {
    let claimed = fix.parts.iter().flat_map(Part::claims).copied();
    let edited = fix.edits().iter().map(|edit| edit.range);
    edited.chain(claimed).map(|range| (Access::Text, range)).collect()
}

fn select_fixes<'f>(fixes: &[&'f Fix], classify: fn(&Fix) -> Footprint) -> Vec<&'f Fix> {
    let mut used_ranges = Access::ALL.map(|_| RangeSet::default());
    let (mut bound_values, mut selected) = (HashMap::new(), Vec::new());
    let mut inserted_keys = HashSet::new();
    for &fix in fixes {
        let footprint = classify(fix);
        let kinds = fix.parts.iter().filter_map(Part::as_operation).map(Operation::kind);
        let insertions = kinds.clone().filter_map(|kind| match kind {
            OperationKind::Insertion { key } => Some(key),
            _ => None,
        });
        let bindings = kinds.filter_map(|kind| match kind {
            OperationKind::Binding { key, value } => Some((key, value)),
            _ => None,
        });
        let has_range_conflict = footprint.iter().any(|&(access, range)| {
            let mut conflicting = Access::ALL.into_iter().filter(|&it| access.conflicts_with(it));
            conflicting.any(|it| used_ranges[it as usize].find_contiguous(range).is_some())
        });
        let is_rebound = |(key, value)| bound_values.get(key).is_some_and(|&bound| bound != value);
        let is_duplicate = insertions.clone().any(|key| inserted_keys.contains(key));
        if !has_range_conflict && !is_duplicate && !bindings.clone().any(is_rebound) {
            for (access, range) in footprint {
                used_ranges[access as usize].insert(range);
            }
            bound_values.extend(bindings);
            inserted_keys.extend(insertions);
            selected.push(fix);
        }
    }
    selected
}
