//! Control flow and data flow.

use std::cell::OnceCell;

use phront_php::FlatNode;
use phront_php::ast::{AstNode, Stmt};

use super::SemanticModel;
use crate::bindings::{Occurrence, Scope, ScopeKind};
use crate::flow::{ControlFlowGraph, DataFlow, Definedness, Liveness};

/// Indexed by scope.
#[derive(Debug, Default)]
pub(super) struct Cache<'p>(OnceCell<Box<[ScopeFlow<'p>]>>);

#[derive(Debug, Default)]
struct ScopeFlow<'p> {
    control: OnceCell<ControlFlowGraph<'p>>,
    data: OnceCell<DataFlow>,
}

impl<'p> SemanticModel<'p> {
    /// The control-flow graph of `scope`.
    pub fn control_flow(&self, scope: Scope<'_>) -> &ControlFlowGraph<'p> {
        self.scope_flow(scope).control.get_or_init(|| {
            let node = self.parse.tree().node(scope.node().index());
            ControlFlowGraph::new(node, scope, self.bindings(), self.names())
        })
    }

    /// Whether the evaluation of `node` can start, once its function has been called.
    ///
    /// Functions and classes at the top level of a file are always reachable, since PHP can declare
    /// them before it runs the file.
    pub fn is_reachable(&self, node: FlatNode<'_>) -> bool {
        self.control_flow(self.bindings().enclosing_scope(node)).is_reachable(node)
    }

    /// Whether control can reach the end of `statement` and continue after it. For the body of a
    /// function, this is whether it can end without `return`.
    pub fn can_complete_normally(&self, statement: Stmt<FlatNode<'_>>) -> bool {
        let node = *statement.syntax();
        self.control_flow(self.bindings().enclosing_scope(node)).can_complete(node)
    }

    /// Whether the variable is defined just before `occurrence`, or `None` in unreachable code.
    pub fn definedness(&self, occurrence: Occurrence<'_>) -> Option<Definedness> {
        self.data_flow(occurrence.scope()).get_definedness(occurrence)
    }

    /// The definitions whose value the variable can have just before `occurrence`, in source order.
    ///
    /// An argument that [may be a reference](Occurrence::may_be_reference) is included, and so are
    /// the definitions before it. An arrow function's capture is defined by its
    /// [source](crate::bindings::Binding::capture_source). Writes through an alias or a dynamic
    /// access are not included. The time is proportional to the definitions and joins on the way.
    pub fn reaching_definitions<'a>(&self, occurrence: Occurrence<'a>) -> Vec<Occurrence<'a>> {
        self.data_flow(occurrence.scope()).find_reaching_definitions(occurrence)
    }

    /// Whether the value that the variable has just after `definition` can be read, or `None` if
    /// the occurrence is unreachable or is not a [definition](Occurrence::is_definition).
    pub fn liveness(&self, definition: Occurrence<'_>) -> Option<Liveness> {
        self.data_flow(definition.scope()).get_liveness(definition)
    }

    /// Whether the [liveness](SemanticModel::liveness) of `definition` is [`Liveness::Dead`].
    pub fn is_dead_store(&self, definition: Occurrence<'_>) -> bool {
        self.liveness(definition) == Some(Liveness::Dead)
    }

    fn scope_flow(&self, scope: Scope<'_>) -> &ScopeFlow<'p> {
        let create = || self.bindings().scopes().map(|_| ScopeFlow::default()).collect();
        &self.flow.0.get_or_init(create)[scope.id().index()]
    }

    fn data_flow(&self, scope: Scope<'_>) -> &DataFlow {
        let compute = |scope| {
            self.scope_flow(scope).data.get_or_init(|| {
                DataFlow::new(self.control_flow(scope), scope, |source| self.definedness(source))
            })
        };
        // An arrow function depends on the scopes around it. Computing the outermost first keeps
        // the recursion through `definedness` one level deep.
        let mut pending = Vec::new();
        let mut inner = scope;
        while self.scope_flow(inner).data.get().is_none()
            && inner.kind() == ScopeKind::ArrowFunction
            && let Some(outer) = inner.parent()
        {
            pending.push(outer);
            inner = outer;
        }
        pending.into_iter().rev().for_each(|outer| _ = compute(outer));
        compute(scope)
    }
}
