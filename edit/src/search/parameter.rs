//! A pattern that is a parameter also matches one with attributes or `&`, unless it has its own.
//! The replacement keeps both.

use phront_php::{FlatNode, SyntaxKind};
use phront_syntax::{Node, TextRange};

use super::compile::{Children, Program, Step};
use super::items::{ATTRIBUTES, BY_REFERENCE, items};
use super::segment::Segment;
use super::template::Template;
use super::{Match, SkipReason};

/// The children to match for `parameter`, the root of the pattern `template`.
pub(super) fn select_children(template: &Template, parameter: FlatNode<'_>) -> Children {
    // A `$$$` for modifiers also consumes attributes.
    let has_variadic_modifiers = items(parameter).any(|item| {
        item.label == Some("modifiers")
            && template.metavariable_at(item.element.text_range()).is_some_and(|it| it.is_variadic)
    });
    Children::Parameter {
        ignores_attributes: !has_label(parameter, ATTRIBUTES) && !has_variadic_modifiers,
        ignores_reference: !has_label(parameter, BY_REFERENCE),
    }
}

/// The range of `found` without the attributes that `program` ignores, so that they are not replaced.
pub(super) fn exclude_attributes(program: &Program, found: &Match<'_>) -> TextRange {
    if let Some(Step::Enter { children, .. }) = program.steps.first()
        && let Children::Parameter { ignores_attributes: true, .. } = children
        && let Some(first) = items(found.node).find(|item| item.label != ATTRIBUTES)
    {
        return TextRange::new(first.element.text_range().start(), found.range.end());
    }
    found.range
}

/// Inserts the `&` of `found` that `program` ignores into `segments`, which write `replacement`.
pub(super) fn restore_reference(
    program: &Program,
    replacement: &Template,
    found: &Match<'_>,
    segments: &mut Vec<Segment<'_>>,
) -> Result<(), SkipReason> {
    let is_ignored = matches!(
        program.steps.first(),
        Some(Step::Enter { children: Children::Parameter { ignores_reference: true, .. }, .. })
    );
    if !is_ignored || !has_label(found.node, BY_REFERENCE) {
        return Ok(());
    }
    let roots = replacement.snippet.roots();
    let &[root] = &roots[..] else { return Err(SkipReason::DoesNotFit) };
    if root.kind() == SyntaxKind::Parameter && has_label(root, BY_REFERENCE) {
        return Ok(());
    }
    let name = items(root).find(|item| matches!(item.label, Some("variadic" | "name")));
    let offset = name.ok_or(SkipReason::DoesNotFit)?.element.text_range().start();
    let containing = segments.iter().enumerate().rev().find_map(|(index, it)| match *it {
        Segment::Template(range) if range.contains_inclusive(offset) => Some((index, range)),
        _ => None,
    });
    let (index, range) = containing.ok_or(SkipReason::DoesNotFit)?;
    let parts = [
        Segment::Template(TextRange::new(range.start(), offset)),
        Segment::Text(b"&"),
        Segment::Template(TextRange::new(offset, range.end())),
    ];
    segments.splice(index..=index, parts);
    Ok(())
}

fn has_label(node: FlatNode<'_>, label: Option<&str>) -> bool {
    items(node).any(|item| item.label == label)
}
