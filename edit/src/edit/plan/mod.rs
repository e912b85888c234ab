//! Converts editor actions to text edits.
//!
//! A single action and a set of joined actions take the same path. The actions are first recorded
//! as [`Change`]s to nodes. Separators, empty lists and dangling `else`s are then resolved for the
//! resulting tree. The cost depends on the number of actions, not on the length of the lists.

mod code;
mod dangling_else;
mod doc_comment;
mod import;
mod insert;
mod optional;
mod output;
mod parts;
mod remove;
mod replace;

use std::collections::{BTreeMap, HashMap};

use phront_php::{FlatNode, PhpVersion};
use phront_syntax::Node;
use phront_syntax::edit::{EditError, TextEdit};

use self::code::Code;
pub(crate) use self::code::Spacing;
use self::output::Output;
use self::parts::Parts;
use super::NodeEditError;
use super::action::{Action, Side};
use super::layout::Layout;

/// The reason why a set of actions has no text edits.
#[derive(Debug, thiserror::Error)]
pub(super) enum PlanError {
    #[error(transparent)]
    Node(#[from] NodeEditError),
    #[error(transparent)]
    Conflict(#[from] EditError),
}

/// All actions on one node.
#[derive(Default)]
struct Change {
    is_removed: bool,
    replacement: Option<Box<Code>>,
    /// The items to insert before the node, in order.
    before: Vec<Code>,
    /// The items to insert after the node, in order.
    after: Vec<Code>,
    /// The items to insert into the node, which is an empty list.
    inside: Vec<Code>,
    parts: Option<Box<Parts>>,
}

impl Change {
    fn keeps_node(&self) -> bool {
        !self.is_removed && self.replacement.is_none()
    }

    /// Whether the node is removed and no inserted item takes its position.
    fn is_deletion(&self) -> bool {
        self.is_removed && self.before.is_empty() && self.after.is_empty()
    }

    fn insertions_mut(&mut self, side: Side) -> &mut Vec<Code> {
        match side {
            Side::Before => &mut self.before,
            Side::After => &mut self.after,
        }
    }
}

/// The changes, keyed by the preorder index of their node.
type Changes = BTreeMap<usize, Change>;

struct Plan<'l, 'p> {
    layout: &'l Layout<'p>,
    changes: Changes,
}

/// Returns the text edits that perform all `actions`, in source order.
pub(super) fn plan_edits(
    layout: &Layout<'_>,
    actions: &[&Action],
) -> Result<Vec<TextEdit>, PlanError> {
    let (mut plan, mut output) = (Plan { layout, changes: Changes::new() }, Output::new(layout));
    plan.record_actions(actions, &mut output)?;
    plan.remove_emptied_parents();
    plan.resolve_nested_changes()?;
    plan.move_insertions_to_removed_items();
    let braces = plan.prevent_dangling_else();
    for (&index, change) in &plan.changes {
        plan.emit_change(plan.get_node(index), change, &mut output)?;
    }
    for (&index, change) in &plan.changes {
        if let Some(parts) = &change.parts {
            plan.emit_trailing_parts(plan.get_node(index), parts, &mut output)?;
        }
    }
    braces.into_iter().for_each(|edit| output.push_edit(edit));
    Ok(output.finish())
}

impl<'p> Plan<'_, 'p> {
    fn get_node(&self, index: usize) -> FlatNode<'p> {
        self.layout.parse.tree().node(index)
    }

    fn change_mut(&mut self, node: FlatNode<'p>) -> &mut Change {
        self.changes.entry(node.index()).or_default()
    }

    /// Whether a version range is configured, and includes a version before PHP 8.0.
    fn supports_versions_before_php_8(&self) -> bool {
        let range = self.layout.parse.options().version_range();
        range.is_some_and(|range| *range.start() < PhpVersion::V8_0)
    }

    fn is_removed(&self, node: FlatNode<'p>) -> bool {
        self.changes.get(&node.index()).is_some_and(|change| change.is_removed)
    }

    fn is_deleted(&self, node: FlatNode<'p>) -> bool {
        self.changes.get(&node.index()).is_some_and(Change::is_deletion)
    }

    /// The order of the loops is the order of the insertions at one position: imports, then
    /// `insert_before` and `insert_after`, then `append`. Imports can also cancel removals.
    fn record_actions(
        &mut self,
        actions: &[&Action],
        output: &mut Output<'_, 'p>,
    ) -> Result<(), PlanError> {
        let mut imports = Vec::new();
        for action in actions {
            match action {
                Action::Replace { node, code, indentation } => {
                    self.record_replacement(*node, code, *indentation)?;
                }
                Action::Remove { node } => self.change_mut(self.get_node(*node)).is_removed = true,
                Action::EditPart { node, part } => self.record_part(self.get_node(*node), part)?,
                Action::Import(import) => imports.push(&**import),
                Action::Insert { .. } | Action::Append { .. } => {}
            }
        }
        self.record_imports(&imports, output)?;
        for action in actions {
            if let Action::Insert { sibling, side, code } = action {
                self.record_insertion(self.get_node(*sibling), *side, code, None)?;
            }
        }
        self.record_appends(actions)
    }

    /// Array items that rely on their position come first, and each key is appended once.
    fn record_appends(&mut self, actions: &[&Action]) -> Result<(), PlanError> {
        let appends = actions.iter().filter_map(|action| match action {
            Action::Append { list, code, key } => Some((self.get_node(*list), code, key.as_ref())),
            _ => None,
        });
        let mut appends: Vec<_> = appends.collect();
        appends.sort_by_key(|(.., key)| !key.is_some_and(|key| key.is_positional));
        let mut keyed_items = HashMap::new();
        for (list, code, key) in appends {
            match key.and_then(|item| keyed_items.insert((list.index(), &item.key), code)) {
                None => self.record_append(list, code)?,
                Some(other) if other == code => {}
                Some(_) => return Err(overlap_error(list, list).into()),
            }
        }
        Ok(())
    }

    /// Drops removals inside a removed node. Any other change inside a removed or replaced node
    /// would be lost, so it is an error.
    fn resolve_nested_changes(&mut self) -> Result<(), EditError> {
        let (mut outer, mut redundant) = (None::<FlatNode<'p>>, Vec::new());
        for (&index, change) in &self.changes {
            let node = self.get_node(index);
            let is_edited = !change.inside.is_empty() || change.parts.is_some();
            let has_content = change.replacement.is_some() || is_edited;
            match outer.filter(|outer| outer.subtree().contains(&index)) {
                Some(outer) if self.is_removed(outer) && change.is_deletion() && !has_content => {
                    redundant.push(index);
                }
                Some(outer) => return Err(overlap_error(outer, node)),
                None if change.is_removed && has_content => return Err(overlap_error(node, node)),
                None if change.keeps_node() => {}
                None if !is_edited => outer = Some(node),
                None => return Err(overlap_error(node, node)),
            }
        }
        for index in redundant {
            self.changes.remove(&index);
        }
        Ok(())
    }

    fn emit_change(
        &self,
        node: FlatNode<'p>,
        change: &Change,
        output: &mut Output<'_, 'p>,
    ) -> Result<(), NodeEditError> {
        if change.is_deletion() {
            return self.emit_removal(node, output);
        }
        if change.is_removed {
            self.delete_doc_comment(node, output);
            return self.emit_substitution(node, change, output);
        }
        self.emit_before(node, &change.before, output)?;
        if let Some(code) = &change.replacement {
            self.emit_replacement(node, code, output)?;
        }
        if let Some(parts) = &change.parts {
            self.emit_leading_parts(node, parts, output)?;
        }
        self.emit_inside(node, &change.inside, output);
        self.emit_after(node, &change.after, output)
    }
}

fn overlap_error(first: FlatNode<'_>, second: FlatNode<'_>) -> EditError {
    EditError::Overlap { first: first.text_range(), second: second.text_range() }
}
