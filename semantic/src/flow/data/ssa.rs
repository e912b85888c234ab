//! Static single assignment form, by the algorithm of Cytron and others.
//!
//! Some graphs need a quadratic number of phi functions, such as thousands of nested loops that each
//! define another variable. A variable that exceeds a linear budget gets no values.

use rustc_hash::FxHashMap;

use super::dominance::Dominance;
use crate::bindings::{Access, Groups, OccurrenceId, Scope};
use crate::flow::ControlFlowGraph;
use crate::flow::graph::Event;

/// A missing value or vertex.
pub(super) const NONE: u32 = u32::MAX;

/// The steps that any scope may take.
const BASE_BUDGET: usize = 1 << 21;
/// The additional steps for each block and each definition.
const BUDGET_PER_ITEM: usize = 128;
/// An edge into a join with at most this many phi functions visits all of them.
const MAX_SCANNED_PHIS: usize = 16;

#[derive(Clone, Copy, Debug)]
pub(super) enum ValueKind {
    /// The variable at the start of the function.
    Entry,
    Phi,
    /// The variable after an occurrence that may change it.
    Access(OccurrenceId),
    /// The variable after `isset` has succeeded.
    Guard,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Value {
    pub kind: ValueKind,
    /// The previous values of the variable. Only a phi function has two. If it needs more, the
    /// second is another phi function.
    pub inputs: [u32; 2],
}

impl Value {
    /// Whether the variable can still hold one of the inputs.
    pub(super) fn is_transparent(&self, scope: Scope<'_>) -> bool {
        !matches!(self.kind, ValueKind::Access(id) if !scope.occurrence(id).may_be_reference())
    }
}

/// The values of a variable around an event.
#[derive(Clone, Copy)]
pub(super) struct EventValues {
    pub before: u32,
    pub after: u32,
}

pub(super) struct Ssa {
    /// The entry value of each variable, then the phi functions, then the rest.
    pub values: Vec<Value>,
    /// Indexed by event.
    pub event_values: Vec<EventValues>,
}

impl Ssa {
    pub(super) fn new(graph: &ControlFlowGraph<'_>, scope: Scope<'_>) -> Self {
        let variable_count = scope.bindings().len();
        let mut ssa = Self {
            values: Vec::with_capacity(variable_count + graph.events.len()),
            event_values: vec![EventValues { before: NONE, after: NONE }; graph.events.len()],
        };
        ssa.values.resize(variable_count, Value { kind: ValueKind::Entry, inputs: [NONE; 2] });
        let budget = BASE_BUDGET + BUDGET_PER_ITEM * graph.blocks.len();
        let dominance = Dominance::new(graph, budget);
        let mut current: Vec<_> = (0..variable_count as u32).collect();
        let phis = place_phis(graph, scope, &dominance, &mut current);
        ssa.values.extend(phis.iter().map(|_| Value { kind: ValueKind::Phi, inputs: [NONE; 2] }));
        ssa.rename(graph, scope, &dominance, &phis, current);
        ssa
    }

    /// Walks the dominator tree, with the `current` value of each variable.
    ///
    /// A join can have `n` predecessors and `n` phi functions, as the end of a long `switch` has.
    /// So an edge into it visits only the variables that have changed since the previous edge.
    fn rename(
        &mut self,
        graph: &ControlFlowGraph<'_>,
        scope: Scope<'_>,
        dominance: &Dominance,
        phis: &[Phi],
        mut current: Vec<u32>,
    ) {
        let first_phi = current.len() as u32;
        let phis_by_vertex = Groups::new(graph.blocks.len(), phis, |phi| phi.vertex);
        let get_phis = |vertex| {
            let indices = phis_by_vertex.get(vertex).iter();
            indices.map(|&index| (first_phi + index, phis[index as usize].variable as usize))
        };
        // Each pending vertex has the length of `undo_log` at the end of its dominator.
        let (mut pending, mut undo_log) = (vec![(0, 0)], Vec::new());
        // The variable of each change of `current`, and for each large join their number at its
        // last visited edge.
        let (mut changes, mut change_counts) = (Vec::new(), FxHashMap::default());
        let mut phi_ids = FxHashMap::default();
        while let Some((vertex, log_length)) = pending.pop() {
            for (variable, id) in undo_log.drain(log_length..).rev() {
                current[variable] = id;
                changes.push(variable);
            }
            for (id, variable) in get_phis(vertex) {
                undo_log.push((variable, std::mem::replace(&mut current[variable], id)));
            }
            for index in graph.blocks[vertex as usize].events.clone() {
                let (variable, kind) = classify_event(graph.events[index as usize], scope);
                let before = current[variable as usize];
                if let Some(kind) = kind.filter(|_| before != NONE) {
                    undo_log.push((variable as usize, before));
                    current[variable as usize] = self.values.len() as u32;
                    self.values.push(Value { kind, inputs: [before, NONE] });
                }
                self.event_values[index as usize] =
                    EventValues { before, after: current[variable as usize] };
            }
            changes.extend(undo_log[log_length..].iter().map(|&(variable, _)| variable));
            for &join in dominance.successors.get(vertex) {
                let phis = get_phis(join);
                if phis.len() > MAX_SCANNED_PHIS {
                    match change_counts.insert(join, changes.len()).map(|count| &changes[count..]) {
                        Some(changed) if changed.len() < phis.len() => {
                            for &variable in changed {
                                if let Some(&id) = phi_ids.get(&(join, variable)) {
                                    self.add_input(id, current[variable]);
                                }
                            }
                            continue;
                        }
                        Some(_) => {}
                        None => phi_ids.extend(phis.clone().map(|(id, it)| ((join, it), id))),
                    }
                }
                phis.for_each(|(id, variable)| self.add_input(id, current[variable]));
            }
            pending.extend(
                dominance.children.get(vertex).iter().map(|&child| (child, undo_log.len())),
            );
        }
    }

    /// Adds `input` to the phi function `id`, unless it is already a direct input.
    fn add_input(&mut self, id: u32, input: u32) {
        let (phi, next_id) = (self.values[id as usize], self.values.len() as u32);
        self.values[id as usize].inputs = match phi.inputs {
            inputs if inputs.contains(&input) => return,
            [first, NONE] => [input, first],
            _ => {
                self.values.push(phi);
                [input, next_id]
            }
        };
    }
}

struct Phi {
    vertex: u32,
    variable: u32,
}

/// Returns the variable of `event`, and the kind of value that the event creates.
fn classify_event(event: Event, scope: Scope<'_>) -> (u32, Option<ValueKind>) {
    let occurrence = scope.occurrence(event.occurrence);
    let is_write = occurrence.is_definition()
        || occurrence.may_be_reference()
        || occurrence.access() == Access::Unset;
    let access = is_write.then_some(ValueKind::Access(event.occurrence));
    (occurrence.binding().index_in_scope(), event.is_guard.then_some(ValueKind::Guard).or(access))
}

/// Places phi functions at the iterated dominance frontiers of each variable's definitions. Sets
/// `entry_values` to [`NONE`] for a variable that exceeds the budget.
fn place_phis(
    graph: &ControlFlowGraph<'_>,
    scope: Scope<'_>,
    dominance: &Dominance,
    entry_values: &mut [u32],
) -> Vec<Phi> {
    let mut definitions = Vec::new();
    for (vertex, block) in (0..).zip(&graph.blocks) {
        if !dominance.frontiers.get(vertex).is_empty() {
            let events =
                block.events.clone().map(|it| classify_event(graph.events[it as usize], scope));
            definitions
                .extend(events.filter_map(|(variable, kind)| kind.map(|_| (variable, vertex))));
        }
    }
    let by_variable = Groups::new(entry_values.len(), &definitions, |&(variable, _)| variable);
    // The last variable that was queued at each vertex, and the last that got a phi function there.
    let mut marks = vec![(NONE, NONE); graph.blocks.len()];
    let (mut phis, mut pending, mut budget) = (Vec::new(), Vec::new(), BASE_BUDGET);
    for (variable, entry_value) in (0..).zip(entry_values) {
        pending
            .extend(by_variable.get(variable).iter().map(|&index| definitions[index as usize].1));
        budget += BUDGET_PER_ITEM * pending.len();
        let start = phis.len();
        while let Some(vertex) = pending.pop() {
            if std::mem::replace(&mut marks[vertex as usize].0, variable) == variable {
                continue;
            }
            let frontier = dominance.frontiers.get(vertex);
            let Some(remaining) = budget.checked_sub(frontier.len()) else {
                *entry_value = NONE;
                phis.truncate(start);
                pending.clear();
                break;
            };
            budget = remaining;
            for &vertex in frontier {
                if std::mem::replace(&mut marks[vertex as usize].1, variable) != variable {
                    phis.push(Phi { vertex, variable });
                    pending.push(vertex);
                }
            }
        }
    }
    phis
}
