//! Merges imports: removes duplicates, detects conflicts and sorts them.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use phront_php::FlatNode;
use phront_php::SyntaxKind::UseClause;
use phront_syntax::Node;
use phront_syntax::edit::{EditError, TextEdit};

use super::output::Output;
use super::{Plan, PlanError, Spacing};
use crate::edit::import::{ImportAction, Placement, compute_sort_key};
use crate::edit::list::measure_byte_order_mark;

impl<'p> Plan<'_, 'p> {
    /// Must run after the removals are recorded, and before the other insertions.
    pub(super) fn record_imports(
        &mut self,
        imports: &[&ImportAction],
        output: &mut Output<'_, 'p>,
    ) -> Result<(), PlanError> {
        let mut imports = deduplicate_imports(imports)?;
        imports.sort_by_cached_key(|import| (import.placement, compute_sort_key(&import.symbol)));
        for group in imports.chunk_by(|first, second| first.placement == second.placement) {
            let (placement, node) = (group[0].placement, self.get_node(group[0].placement.node()));
            let codes: Vec<_> = group.iter().map(|import| &*import.code).collect();
            if node.kind() == UseClause {
                self.keep_declaration(node);
            }
            match placement {
                Placement::Existing { .. } => {
                    if let Some(change) = self.changes.get_mut(&node.index()) {
                        change.is_removed = false;
                    }
                }
                Placement::NextToImport { side, .. } => {
                    for code in codes {
                        self.record_insertion(node, side, code, None)?;
                    }
                }
                Placement::First { side, spacing, .. } => {
                    let code = codes.join(if spacing == Spacing::Space { &b' ' } else { &b'\n' });
                    self.record_insertion(node, side, &code, Some(spacing))?;
                }
                Placement::EmptyBlock { .. } => self.record_append(node, &codes.join(&b'\n'))?,
                Placement::BeforeHtml { .. } => {
                    // PHP ignores a line ending after `?>`, so the script's output is unchanged.
                    let offset = node.text_range().start() + measure_byte_order_mark(node);
                    let line_ending = self.layout.line_end(offset);
                    let text = [&b"<?php "[..], &codes.join(&b' '), b" ?>", line_ending].concat();
                    output.push_edit(TextEdit::insert(offset, text));
                }
            }
        }
        Ok(())
    }

    /// If the `use` declaration of `clause` is removed, removes its clauses instead.
    fn keep_declaration(&mut self, clause: FlatNode<'p>) {
        if let Some(declaration) = clause.parent().filter(|&parent| self.is_removed(parent)) {
            self.change_mut(declaration).is_removed = false;
            for clause in declaration.children().filter(|child| child.kind() == UseClause) {
                self.change_mut(clause).is_removed = true;
            }
        }
    }
}

/// Returns one import for each name, or an error if a name has two different targets.
fn deduplicate_imports<'a>(
    imports: &[&'a ImportAction],
) -> Result<Vec<&'a ImportAction>, EditError> {
    let mut by_name = BTreeMap::<_, &ImportAction>::new();
    for &import in imports {
        match by_name.entry(&import.binding_key) {
            Entry::Vacant(entry) => {
                entry.insert(import);
            }
            Entry::Occupied(entry) if entry.get().symbol != import.symbol => {
                return Err(EditError::NameConflict {
                    name: import.name.to_string().into(),
                    first: entry.get().symbol.to_string().into(),
                    second: import.symbol.to_string().into(),
                });
            }
            // An import applies only to the code after it, so the earlier position serves both.
            Entry::Occupied(mut entry) => {
                if import.placement.node() < entry.get().placement.node() {
                    entry.insert(import);
                }
            }
        }
    }
    Ok(by_name.into_values().collect())
}
