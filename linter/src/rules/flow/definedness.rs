//! Finds the reads that the syntax does not show to be defined, for two rules.
//!
//! Nearly every read follows a definition in the same or an enclosing statement list, so few
//! functions need their data flow.

use std::ops::Range;
use std::rc::Rc;

use phront_semantic::bindings::OccurrenceId;

use crate::rules::prelude::*;
use crate::rules::syntax::get_guard;

/// The maximum number of nodes between a definition and its statement.
pub const MAX_DEFINITION_DEPTH: usize = 16;

/// A read that no definition evidently dominates.
#[derive(Clone, Copy)]
pub struct SuspectRead {
    pub read: OccurrenceId,
    /// The last and the first definition before it in the source, of those that no `unset` follows.
    pub definitions: Option<[OccurrenceId; 2]>,
}

/// The suspect reads of a file, grouped by binding.
pub struct SuspectReads(pub Vec<SuspectRead>);

pub fn find_suspect_reads(context: &Context<'_>) -> Rc<SuspectReads> {
    context.get_or_compute(|| {
        let (bindings, mut suspects) = (context.model().bindings(), Vec::new());
        let gotos = Vec::from_iter(context.nodes_of_kind(K::GotoStmt).map(FlatNode::index));
        let has_goto = |function: FlatNode<'_>| {
            let next = gotos.get(gotos.partition_point(|&index| index < function.index()));
            next.is_some_and(|index| function.subtree().contains(index))
        };
        let has_unset = context.contains_kind(K::UnsetStmt);
        let may_be_undefined = |binding: Binding<'_>| {
            has_unset || binding.occurrences().next().is_some_and(|it| it.role() != Role::Parameter)
        };
        for binding in bindings.iter().filter(|&it| is_checked(it) && may_be_undefined(it)) {
            let is_declared = binding.kind() == BindingKind::Capture
                && binding
                    .capture_source()
                    .is_some_and(|it| !it.is_implicit() || is_always_defined(it.binding()));
            let mut defined = if is_declared { 0..usize::MAX } else { 0..0 };
            let mut definitions = None;
            for occurrence in binding.occurrences() {
                if occurrence.access() == Access::Unset {
                    (defined, definitions) = (0..0, None);
                } else if occurrence.role() == Role::Parameter {
                    defined = 0..usize::MAX;
                } else if defined.end != usize::MAX && !defined.contains(&occurrence.node().index())
                {
                    if is_reportable(occurrence) {
                        suspects.push(SuspectRead { read: occurrence.id(), definitions });
                    } else if (occurrence.is_definition() || occurrence.may_be_reference())
                        && !has_goto(binding.scope().node())
                    {
                        defined = find_dominated_nodes(occurrence.node()).unwrap_or(0..0);
                        let first = definitions.map_or(occurrence.id(), |[_, first]| first);
                        definitions = Some([occurrence.id(), first]);
                    }
                }
            }
        }
        SuspectReads(suspects)
    })
}

/// The file that includes this one may define its top-level variables, and so may any callee.
pub fn is_checked(binding: Binding<'_>) -> bool {
    !matches!(binding.kind(), BindingKind::This | BindingKind::Superglobal)
        && binding.scope().parent().is_some()
}

/// Whether PHP warns about `occurrence` if its variable is undefined.
pub fn is_reportable(occurrence: Occurrence<'_>) -> bool {
    occurrence.requires_definition()
        && !occurrence.is_implicit()
        && occurrence.node().token_before().kind() != K::At
}

/// Whether `binding` is a parameter with few occurrences, none of which unsets it.
fn is_always_defined(binding: Binding<'_>) -> bool {
    binding.kind() == BindingKind::Parameter
        && binding.occurrences().len() <= 64
        && binding.occurrences().all(|it| it.access() != Access::Unset)
}

/// The indices of nodes that can only be evaluated after the definition at `variable`.
fn find_dominated_nodes(variable: FlatNode<'_>) -> Option<Range<usize>> {
    let (mut child, mut start) = (variable, variable.subtree().end);
    let mut is_target = true;
    for _ in 0..MAX_DEFINITION_DEPTH {
        let parent = child.parent()?;
        let is_unconditional = match parent.kind() {
            _ if is_target && get_target(parent) == Some(child) => {
                (start, is_target) = (parent.subtree().end, false);
                true
            }
            K::ArrayExpr | K::ListExpr | K::KeyedItem | K::IndexExpr | K::ReferenceExpr => true,
            K::ParenExpr | K::UnaryExpr | K::CastExpr | K::ArgumentList | K::CallExpr => true,
            K::StaticCallExpr | K::NewExpr | K::ExprStmt | K::GlobalStmt | K::StaticStmt => true,
            K::MethodCallExpr => !MethodCallExpr::cast(parent)?.is_nullsafe(),
            K::AssignExpr => AssignExpr::cast(parent)?.operator_kind()? != AssignOperator::Coalesce,
            K::BinaryExpr => get_guard(parent).is_none_or(|guard| guard == child),
            K::ForStmt => ForStmt::cast(parent)?.initializers().any(|it| *it.syntax() == child),
            K::IfStmt | K::WhileStmt | K::SwitchStmt | K::TernaryExpr => {
                get_guard(parent) == Some(child)
            }
            K::ForeachStmt | K::CatchClause | K::ElseIfClause if Stmt::cast(child).is_none() => {
                return Some(start..parent.subtree().end);
            }
            K::Block | K::SwitchCase => return Some(start..parent.subtree().end),
            _ => false,
        };
        if !is_unconditional {
            return Some(start..child.subtree().end);
        }
        child = parent;
    }
    None
}

fn get_target(assignment: FlatNode<'_>) -> Option<FlatNode<'_>> {
    let target = match assignment.kind() {
        K::AssignExpr => AssignExpr::cast(assignment)?.target(),
        _ => AssignRefExpr::cast(assignment)?.target(),
    };
    target.map(|it| *it.syntax())
}
