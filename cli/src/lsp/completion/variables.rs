//! The variables in scope.

use std::collections::HashSet;
use std::iter;

use phront::semantic::bindings::{BindingKind, SUPERGLOBALS, Scope, ScopeKind, ThisAvailability};
use phront::{Node, SyntaxKind as K, Token};

use super::{Item, ItemKind, Word};
use crate::lsp::index::FileIndex;

pub(super) fn list_variables<'a>(index: &FileIndex<'a>, word: &Word<'a>) -> Vec<Item> {
    if !word.text.is_empty() && !word.text.starts_with(b"$") {
        return Vec::new();
    }
    let node = word.anchor.parent_node();
    let is_capture = node.ancestors().take(3).any(|it| it.kind() == K::CaptureList)
        && word.anchor.kind() != K::RParen;
    // A declaration needs a new name, and only an expression can start with `$` alone.
    let is_expression =
        || index.model.parse().expected_at(word.range.start().into()).tokens.contains(&K::Dollar);
    if !word.is_in_string && !is_capture && !is_expression() {
        return Vec::new();
    }
    let bindings = index.model.bindings();
    let mut scope = node
        .cast()
        .and_then(|it| bindings.function_scope(it))
        .unwrap_or(bindings.enclosing_scope(node));
    let is_after_body =
        word.anchor.kind() == K::RBrace && scope.node().end_token() == Some(word.anchor);
    if is_capture || is_after_body {
        scope = scope.parent().unwrap_or(scope);
    }
    let visible = iter::successors(Some(scope), |it| {
        it.parent().filter(|_| it.kind() == ScopeKind::ArrowFunction)
    });
    let declared = visible.flat_map(Scope::bindings).filter(|binding| {
        binding.kind() != BindingKind::This
            && binding
                .occurrences()
                .any(|it| !it.is_implicit() && it.text_range().start() != word.range.start())
    });
    let has_this = scope.this_availability() == ThisAvailability::Always;
    let predefined =
        has_this.then_some("$this").into_iter().chain(SUPERGLOBALS).filter(|_| !is_capture);
    let mut names = HashSet::new();
    (declared.map(|it| it.name()).chain(predefined.map(str::as_bytes)))
        .filter(|&name| word.matches(name) && names.insert(name))
        .map(|name| Item::new(name, ItemKind::Variable))
        .collect()
}
