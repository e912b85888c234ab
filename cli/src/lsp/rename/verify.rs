//! Compares the renamed source with the original.

use std::collections::HashMap;

use phront::names::Target;
use phront::semantic::SemanticModel;
use phront::{FlatNode, Node, ParseOptions, SyntaxKind as K, TextRange, parse_with};

use super::CheckResult;
use super::rejection::Reason;
use crate::lsp::index::FileIndex;

/// Checks that `source` has no new error in the oldest or the newest version of the project, and has
/// the nodes, the variables and the name targets of the file of `old`.
pub fn verify_result(old: &FileIndex<'_>, source: &[u8]) -> CheckResult {
    let options = old.model.parse().options();
    let parse = parse_with(source, options);
    let model = SemanticModel::new(&parse);
    let new = FileIndex::new(&model);
    if !parse.has_syntax_errors() {
        if !list_node_kinds(old.root()).eq(list_node_kinds(new.root())) {
            return Reason::ChangedSyntax.reject();
        }
        compare_items(list_variable_ids(old), list_variable_ids(&new))?;
        compare_items(list_targets(old), list_targets(&new))?;
    }
    for version in [options.version].into_iter().chain(options.oldest_version) {
        let options = ParseOptions { version, ..*options };
        let mut old_counts = HashMap::<_, usize>::new();
        for error in parse_with(old.model.parse().source(), &options).diagnostics() {
            *old_counts.entry(error.code()).or_default() += 1;
        }
        for error in parse_with(source, &options).diagnostics().iter().filter(|it| it.is_error()) {
            match old_counts.get_mut(error.code()) {
                Some(count @ 1..) => *count -= 1,
                _ => return Reason::NewError(error.to_string()).reject(),
            }
        }
    }
    Ok(())
}

fn list_node_kinds(root: FlatNode<'_>) -> impl Iterator<Item = K> {
    root.descendants().map(|node| node.kind())
}

/// Rejects at the first of the `old` items whose value differs from that in `new`.
fn compare_items<T: PartialEq>(old: Vec<(TextRange, T)>, new: Vec<(TextRange, T)>) -> CheckResult {
    match old.iter().zip(&new).find(|(old, new)| old.1 != new.1) {
        Some(((range, _), _)) => Reason::Collision.reject_at(*range),
        None if old.len() != new.len() => Reason::Collision.reject(),
        None => Ok(()),
    }
}

/// Returns each explicit occurrence with a number for its variable, in the order of first use. An
/// implicit declaration counts as a use, so that a rename to the `$value` of a hook is a change.
fn list_variable_ids(index: &FileIndex<'_>) -> Vec<(TextRange, usize)> {
    let mut ids = HashMap::new();
    let occurrences = index.model.bindings().occurrences();
    let occurrences = occurrences.filter(|it| it.node().kind() != K::ArrowFunctionExpr);
    Vec::from_iter(occurrences.map(|occurrence| {
        let (origin, next_id) = (index.variables.get_origin(occurrence.binding()), ids.len());
        (occurrence.text_range(), *ids.entry(origin.id()).or_insert(next_id))
    }))
}

fn list_targets(index: &FileIndex<'_>) -> Vec<(TextRange, Target)> {
    index.list_name_uses().map(|it| (it.range, it.resolved.target)).collect()
}
