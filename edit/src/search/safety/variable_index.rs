//! Answers questions about the variables in a range of nodes without scanning the range.

use std::cell::OnceCell;
use std::ops::Range;

use phront_php::ast::{self, AstNode};
use phront_php::{FlatNode, SyntaxKind};
use phront_semantic::bindings::{
    Access, Binding, BindingId, BindingKind, DynamicReason, Occurrence, OccurrenceId, Role, Scope,
    ScopeId, ScopeKind,
};
use phront_syntax::Node;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::search::analysis::Analysis;
use crate::search::grouping::count_indices;

pub(in crate::search) struct VariableIndex<'a, 'p> {
    pub analysis: &'a Analysis<'p>,
    tables: OnceCell<Tables<'a>>,
}

#[derive(Default)]
struct Tables<'a> {
    /// With their node indices, ascending.
    occurrences: Vec<(usize, OccurrenceId)>,
    /// The sorted node indices of the occurrences of each binding.
    uses: FxHashMap<BindingId, Vec<usize>>,
    /// The same, for the occurrences that may change the variable.
    modifications: FxHashMap<BindingId, Vec<usize>>,
    /// The sorted node indices of static properties and of the variables of the file's scope.
    globals: Vec<usize>,
    /// The sorted node indices of the variables that this file shows to have an alias.
    aliases: Vec<usize>,
    names: FxHashSet<(ScopeId, &'a [u8])>,
}

impl<'a, 'p> VariableIndex<'a, 'p> {
    pub(in crate::search) fn new(analysis: &'a Analysis<'p>) -> Self {
        Self { analysis, tables: OnceCell::new() }
    }

    fn tables(&self) -> &Tables<'a> {
        self.tables.get_or_init(|| Tables::new(self.analysis))
    }

    pub(super) fn find_scope(&self, node: FlatNode<'_>) -> Scope<'a> {
        self.analysis.model.bindings().enclosing_scope(node)
    }

    /// Whether `scope` has a variable `name`, which includes the `$`.
    pub(super) fn has_variable(&self, scope: Scope<'_>, name: &[u8]) -> bool {
        let names: &FxHashSet<(ScopeId, &[u8])> = &self.tables().names;
        names.contains(&(scope.id(), name))
    }

    /// The occurrences in the node indices `nodes`.
    pub(super) fn list_occurrences(
        &self,
        nodes: Range<usize>,
    ) -> impl ExactSizeIterator<Item = Occurrence<'a>> {
        let (all, bindings) = (&self.tables().occurrences, self.analysis.model.bindings());
        let [start, end] =
            [nodes.start, nodes.end].map(|it| all.partition_point(|(node, _)| *node < it));
        all[start..end].iter().map(|&(_, id)| bindings.occurrence(id))
    }

    /// Whether `nodes` have a variable or static property that a function of any file can change.
    pub(super) fn has_global(&self, nodes: Range<usize>) -> bool {
        count_indices(&self.tables().globals, nodes) > 0
    }

    /// Whether `nodes` have a variable that other code of this file can change through an alias.
    pub(super) fn has_alias(&self, nodes: Range<usize>) -> bool {
        count_indices(&self.tables().aliases, nodes) > 0
    }

    /// Whether the nodes `writer` may change a variable that occurs in the nodes `reader`.
    pub(super) fn modifies(&self, writer: Range<usize>, reader: Range<usize>) -> bool {
        let Tables { uses, modifications, .. } = self.tables();
        let is_shared = |occurrence: Occurrence<'_>| {
            [(modifications, &writer), (uses, &reader)].into_iter().all(|(table, nodes)| {
                let indices = table.get(&occurrence.binding().id());
                indices.is_some_and(|indices| count_indices(indices, nodes.clone()) > 0)
            })
        };
        // Scanning the smaller side keeps nested matches at O(n log n).
        let smaller = if writer.len() < reader.len() { &writer } else { &reader };
        self.list_occurrences(smaller.clone()).any(is_shared)
    }
}

pub(super) fn is_modification(occurrence: Occurrence<'_>) -> bool {
    !matches!(occurrence.access(), Access::Read | Access::Isset)
}

impl<'a> Tables<'a> {
    fn new(analysis: &'a Analysis<'_>) -> Self {
        let (mut tables, bindings) = (Self::default(), analysis.model.bindings());
        let file_scope = bindings.file_scope();
        let declared_globals = bindings.iter().filter(|it| it.kind() == BindingKind::Global);
        let global_names: FxHashSet<_> = declared_globals.map(Binding::name).collect();
        let has_globals_array =
            file_scope.dynamic_accesses().any(|it| it.reason == DynamicReason::Globals);
        let is_aliased = |binding: Binding<'_>| match binding.kind() {
            BindingKind::Superglobal => true,
            _ if binding.occurrences().any(creates_alias) => true,
            _ => {
                binding.scope() == file_scope
                    && (has_globals_array || global_names.contains(binding.name()))
            }
        };
        let aliased: Vec<_> = bindings.iter().map(is_aliased).collect();
        tables.names.extend(bindings.iter().map(|it| (it.scope().id(), it.name())));
        tables.names.extend(global_names.iter().map(|&name| (file_scope.id(), name)));
        for occurrence in bindings.occurrences() {
            let (index, binding) = (occurrence.node().index(), occurrence.binding());
            tables.occurrences.push((index, occurrence.id()));
            if binding.kind() == BindingKind::This {
                continue;
            }
            tables.uses.entry(binding.id()).or_default().push(index);
            if is_modification(occurrence) || occurrence.may_be_reference() {
                tables.modifications.entry(binding.id()).or_default().push(index);
            }
            tables.globals.extend((binding.scope().kind() == ScopeKind::File).then_some(index));
            tables.aliases.extend(aliased[binding.id().index()].then_some(index));
        }
        let nodes = analysis.parse.root().descendants();
        let properties = nodes.filter(|node| node.kind() == SyntaxKind::StaticPropertyExpr);
        tables.globals.extend(properties.map(FlatNode::index));
        tables.globals.sort_unstable();
        tables
    }
}

/// Whether `occurrence` makes a reference that outlives the expression.
fn creates_alias(occurrence: Occurrence<'_>) -> bool {
    let parameter = ast::Parameter::cast(occurrence.node());
    (occurrence.access() == Access::Reference && occurrence.role() != Role::Argument)
        || parameter.is_some_and(|it| it.by_reference().is_some())
}
