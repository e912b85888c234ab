//! Finds the alphabetical position of a new import among imports that may be unsorted.

use phront_php::FlatNode;
use phront_php::ast::AstNode;
use phront_semantic::names::{FullName, Import, SymbolKind};

use crate::edit::action::Side;

type SortKey = (SymbolKind, Vec<u8>);

/// Classes come first, then functions, then constants. Case is ignored.
pub(in crate::edit) fn compute_sort_key(name: &FullName) -> SortKey {
    (name.kind(), name.as_bytes().to_ascii_lowercase())
}

/// An index over a sequence of imports, with lookup in logarithmic time.
#[derive(Debug, Default)]
pub(super) struct ImportOrder<'p> {
    /// The clauses whose key is less than that of every later clause. Their keys ascend.
    suffix_minima: Vec<(SortKey, FlatNode<'p>)>,
    /// The first clause of each symbol kind, in source order.
    first_of_kind: Vec<(SymbolKind, FlatNode<'p>)>,
}

impl<'p> ImportOrder<'p> {
    /// Adds `import`, which follows all imports that were added before.
    pub(super) fn push(&mut self, import: &Import<FlatNode<'p>>) {
        let (key, clause) = (compute_sort_key(import.target()), *import.clause().syntax());
        if self.first_of_kind.iter().all(|&(kind, _)| kind != key.0) {
            self.first_of_kind.push((key.0, clause));
        }
        self.suffix_minima.truncate(self.suffix_minima.partition_point(|(other, _)| *other < key));
        self.suffix_minima.push((key, clause));
    }

    /// Returns the clause next to which `symbol` belongs, or `None` if there are no imports.
    pub(super) fn find_position(&self, symbol: &FullName) -> Option<(FlatNode<'p>, Side)> {
        let key = compute_sort_key(symbol);
        let lesser_count = self.suffix_minima.partition_point(|(other, _)| *other < key);
        let same_kind = self.first_of_kind.iter().find(|&&(kind, _)| kind == key.0);
        match self.suffix_minima[..lesser_count].last() {
            Some(&((kind, _), clause)) if kind == key.0 || same_kind.is_none() => {
                Some((clause, Side::After))
            }
            _ => {
                same_kind.or(self.first_of_kind.first()).map(|&(_, clause)| (clause, Side::Before))
            }
        }
    }
}
