//! Array literals and destructuring.

use smallvec::{SmallVec, smallvec};

use super::writes::{WriteKind, is_writable};
use crate::check::guards::may_fold_to_array;
use crate::check::prelude::*;
use crate::eval::ArrayKey;

/// Whether `node` is `[...]` or `list(...)`.
pub(crate) fn is_pattern(node: Expr<'_>) -> bool {
    match node {
        Expr::ArrayExpr(array) => array.keyword().is_none(),
        _ => matches!(node, Expr::ListExpr(_)),
    }
}

/// The first comma in `array` that does not follow an item.
fn find_empty_item<'t>(array: impl FlatAst<'t>) -> Option<FlatToken<'t>> {
    let mut follows_item = false;
    array.node().elements().find_map(|element| {
        let token = element.into_token();
        let is_empty = !std::mem::replace(&mut follows_item, token.is_none());
        token.filter(|token| is_empty && token.kind() == K::Comma)
    })
}

impl<'t> Checker<'t> {
    pub(crate) fn check_list(&mut self, list: ListExpr<'t>) -> Option<()> {
        if self.is_checked_target(list) {
            return None;
        }
        // PHP's grammar accepts it as an item, because the array may be an assignment target.
        let parent = list.node().find_parent()?;
        let is_item = match KeyedItem::cast(parent) {
            Some(item) => item.value() == Some(Expr::ListExpr(list)),
            None => matches!(parent.kind(), K::ArrayExpr | K::ListExpr),
        };
        let phases = if is_item { CompilePhases::EVALUATED } else { CompilePhases::PARSED };
        self.report(E::ListAsValue, list).at(list.start_range()).in_phases(phases);
        Some(())
    }

    pub(crate) fn check_array(&mut self, array: ArrayExpr<'t>) {
        if self.is_checked_target(array) {
            return;
        }
        if let Some(comma) = find_empty_item(array) {
            // From PHP 7.1 the grammar accepts it, because the array may be an assignment target.
            let phases =
                if self.version >= V7_1 { CompilePhases::EVALUATED } else { CompilePhases::PARSED };
            self.report(E::EmptyArrayItem, array).at(comma.text_range()).in_phases(phases);
        }
        let mut may_fail_to_fold = false;
        for item in array.items() {
            let value = match item {
                ArrayItem::KeyedItem(item) => {
                    may_fail_to_fold |= item.key().is_some_and(|key| {
                        may_fold_to_array(key.kind())
                            && self.fold(key.node(), Folding::Constant).type_set() == Some(T::ARRAY)
                    });
                    item.value()
                }
                ArrayItem::Expr(value) => Some(value),
                ArrayItem::Spread(_) => {
                    may_fail_to_fold = true;
                    None
                }
            };
            if let Some(Expr::ReferenceExpr(reference)) = value
                && let Some(target) = reference.target()
            {
                self.check_target(target, WriteKind::FoldedReference);
            }
        }
        if may_fail_to_fold {
            self.check_constant_array(array);
        }
    }

    /// PHP builds an array of constant items at compile time, and reports invalid keys and spreads.
    fn check_constant_array(&mut self, array: ArrayExpr<'t>) -> Option<()> {
        let fold_constant = |this: &Self, node: Expr<'t>| {
            Some(this.fold(node.node(), Folding::Constant))
                .filter(|value| value.type_set().is_some())
        };
        for operand in array.items().flat_map(|item| [item.value(), item.key()]).flatten() {
            fold_constant(self, operand)?;
        }
        for item in array.items() {
            if let Some(key) = item.key() {
                let value = fold_constant(self, key).filter(|value| !self.stops_folding(value))?;
                if value.type_set() == Some(T::ARRAY) {
                    self.report(E::ArrayAsKey, key);
                }
            } else if let ArrayItem::Spread(spread) = item {
                match fold_constant(self, spread.value()?)? {
                    Folded::Exact(Value::Array(array))
                        if array.iter().any(|(key, _)| matches!(key, ArrayKey::String(_))) =>
                    {
                        self.require_feature(Feature::SpreadOfStringKeys, spread)
                            .map(|finding| finding.in_phases(CompilePhases::EVALUATED));
                    }
                    value if value.is_constant_outside(T::ARRAY) => {
                        _ = self.report(E::SpreadOfScalar, spread)
                    }
                    _ => {}
                }
            }
        }
        Some(())
    }

    pub(super) fn check_destructuring(&mut self, pattern: Expr<'t>, source: Option<Expr<'t>>) {
        if self.check_pattern(pattern)
            && let Some(source) = source.map(|source| source.unparenthesized())
        {
            if source.is_variable() || source.is_call() || self.is_keyword_call(source) {
                self.check_implicit_reference(source);
            } else {
                self.report(E::ReferenceToValue, source);
            }
        }
    }

    /// Checks the pattern `root` and those nested in it. Returns whether any item is a reference.
    pub(super) fn check_pattern(&mut self, root: Expr<'t>) -> bool {
        let get_syntax = |pattern: Expr<'t>| pattern.node().first_token().kind();
        let mut has_reference = false;
        let mut pending: SmallVec<[Expr<'t>; 4]> = smallvec![root];
        while let Some(pattern) = pending.pop() {
            self.mark_checked_target(pattern);
            if get_syntax(pattern) != get_syntax(root) {
                self.report(E::MixedPatternSyntax, pattern)
                    .at(pattern.start_range())
                    .with_label(root.start_range(), "the outer pattern");
            }
            let items = || pattern.node().children().filter_map(ArrayItem::cast);
            let Some(first) = items().next() else {
                match pattern {
                    Expr::ListExpr(_) => _ = self.require_feature(Feature::EmptyList, pattern),
                    _ => _ = self.report(E::EmptyPattern, pattern),
                }
                continue;
            };
            let is_keyed = first.key().is_some();
            if is_keyed && let Some(comma) = find_empty_item(pattern) {
                self.report(E::EmptyArrayItem, pattern)
                    .at(comma.text_range())
                    .in_phases(CompilePhases::COMPILED);
            }
            let is_mixed = |item: &ArrayItem<'t>| {
                !matches!(item, ArrayItem::Spread(_)) && item.key().is_some() != is_keyed
            };
            if let Some(item) = items().find(is_mixed) {
                self.report(E::MixedPatternKeys, item)
                    .with_label(first.text_range(), "the first item");
            }
            for item in items() {
                let target = match (item, item.value()) {
                    (ArrayItem::Spread(spread), _) => {
                        self.report(E::SpreadInPattern, spread);
                        continue;
                    }
                    (_, Some(Expr::ReferenceExpr(reference))) => {
                        let target = reference.target().filter(|&it| self.expect_variable(it));
                        has_reference |= target.is_some();
                        target
                    }
                    (_, value) => value.map(|value| value.unparenthesized()),
                };
                match target {
                    None => {}
                    Some(nested @ Expr::ArrayExpr(_)) => pending.push(nested),
                    Some(nested @ Expr::ListExpr(_)) if target == item.value() => {
                        pending.push(nested)
                    }
                    // `check_write` reports what only the target version rejects.
                    Some(target) if is_writable(target, PhpVersion::NEWEST) => {
                        self.check_write(target, WriteKind::Assign)
                    }
                    Some(target) => _ = self.report(E::UnwritableItem, target),
                }
            }
        }
        has_reference
    }
}
