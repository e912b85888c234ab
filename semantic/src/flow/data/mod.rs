//! Reaching definitions and liveness, on the SSA form of a scope.

mod dominance;
mod ssa;

use rustc_hash::FxHashSet;

use self::ssa::{NONE, Ssa, Value, ValueKind};
use super::graph::{BlockId, ControlFlowGraph};
use crate::bindings::{
    Access, Binding, BindingKind, DynamicAccess, Groups, Occurrence, OccurrenceId, Role, Scope,
    ThisAvailability,
};

/// Whether a variable is defined at some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Definedness {
    /// It is defined on every path.
    Defined,
    /// It is undefined on some path, and not on all.
    PossiblyUndefined,
    /// It is undefined on every path.
    Undefined,
    /// No path is known to leave it undefined, but on some only code that the file does not show
    /// can define it: an unknown callee, a dynamic access, or an including file.
    Unknown,
}

/// Whether the value of a definition can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Liveness {
    /// An occurrence, an alias, a dynamic access or another file may read it.
    Live,
    /// It is dead, unless an earlier callee kept a reference to the variable, as
    /// `PDOStatement::bindParam` does, or the definition writes to an element of an object.
    DeadUnlessAliased,
    /// Every path overwrites it, unsets it or leaves the function before any read.
    Dead,
}

bitflags::bitflags! {
    /// What is true of a variable on at least one path.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    struct State: u8 {
        const DEFINED = 1;
        const UNDEFINED = 1 << 1;
        const UNKNOWN = 1 << 2;
        const ALIASED = 1 << 3;
        const MAYBE_ALIASED = 1 << 4;
        const ALIASING = Self::ALIASED.bits() | Self::MAYBE_ALIASED.bits();
    }
}

impl State {
    /// The state after code that may define the variable.
    fn allow_unknown_definition(self) -> Self {
        if self.contains(Self::UNDEFINED) { (self - Self::UNDEFINED) | Self::UNKNOWN } else { self }
    }

    fn apply(self, occurrence: Occurrence<'_>) -> Self {
        let aliasing = match (occurrence.access(), occurrence.role()) {
            _ if occurrence.is_temporary_reference() => Self::empty(),
            (_, Role::Argument) => Self::MAYBE_ALIASED,
            (Access::Reference, _) => Self::ALIASED,
            _ => Self::empty(),
        };
        match occurrence.access() {
            // Any call can define a global variable again.
            Access::Unset if occurrence.scope().parent().is_none() => Self::UNKNOWN,
            Access::Unset => Self::UNDEFINED,
            _ if occurrence.is_definition() => Self::DEFINED | (self & Self::ALIASING) | aliasing,
            _ if occurrence.may_be_reference() && !occurrence.requires_definition() => {
                self.allow_unknown_definition() | aliasing
            }
            _ => self,
        }
    }
}

/// The result for one reachable copy of an occurrence.
#[derive(Debug)]
struct Fact {
    occurrence: OccurrenceId,
    /// The value before it, or [`NONE`] if the variable has no SSA form.
    value: u32,
    state: State,
    is_live: bool,
}

#[derive(Debug)]
pub(crate) struct DataFlow {
    values: Vec<Value>,
    /// Sorted by occurrence.
    facts: Vec<Fact>,
}

impl DataFlow {
    /// `get_outer_definedness` is called for the sources of an arrow function's captures.
    pub(crate) fn new(
        graph: &ControlFlowGraph<'_>,
        scope: Scope<'_>,
        get_outer_definedness: impl Fn(Occurrence<'_>) -> Option<Definedness>,
    ) -> Self {
        let Ssa { values, event_values } = Ssa::new(graph, scope);
        let entry_states = scope.bindings().map(|it| get_entry_state(it, &get_outer_definedness));
        let states = propagate_states(&values, entry_states, scope);
        let read_values = graph.events.iter().zip(&event_values).filter(|(event, _)| {
            !event.is_guard && scope.occurrence(event.occurrence).reads_value()
        });
        let live_values = mark_live_values(&values, read_values.map(|(_, it)| it.before), scope);

        let after_write = find_dynamic_blocks(graph, true, |it| it.may_write);
        let before_read = find_dynamic_blocks(graph, false, |it| it.may_read_locals());
        let before_parameter_read = find_dynamic_blocks(graph, false, |it| it.may_read);
        let mut facts = Vec::with_capacity(graph.events.len());
        for (index, block) in graph.blocks.iter().enumerate().filter(|(_, it)| it.is_reachable) {
            let is_in = |blocks: &[bool]| blocks.get(index) == Some(&true);
            let events = block
                .events
                .clone()
                .map(|it| (graph.events[it as usize], event_values[it as usize]));
            for (event, ids) in events.filter(|(event, _)| !event.is_guard) {
                let kind = scope.occurrence(event.occurrence).binding().kind();
                let state = states.get(ids.before as usize).copied().unwrap_or(State::UNKNOWN);
                let is_parameter =
                    matches!(kind, BindingKind::Parameter | BindingKind::PromotedParameter);
                facts.push(Fact {
                    occurrence: event.occurrence,
                    value: ids.before,
                    state: if is_in(&after_write) && kind != BindingKind::This {
                        // A dynamic write can also create an alias, as `global $$name` does.
                        state.allow_unknown_definition() | State::MAYBE_ALIASED
                    } else {
                        state
                    },
                    is_live: live_values.get(ids.after as usize).is_none_or(|&is_live| is_live)
                        || is_in(if is_parameter { &before_parameter_read } else { &before_read }),
                });
            }
        }
        facts.sort_by_key(|fact| fact.occurrence);
        Self { values, facts }
    }

    fn find_facts(&self, occurrence: Occurrence<'_>) -> impl Iterator<Item = &Fact> {
        let id = occurrence.id();
        let start = self.facts.partition_point(|fact| fact.occurrence < id);
        self.facts[start..].iter().take_while(move |fact| fact.occurrence == id)
    }

    fn find_state(&self, occurrence: Occurrence<'_>) -> Option<State> {
        self.find_facts(occurrence).map(|fact| fact.state).reduce(State::union)
    }

    pub(crate) fn get_definedness(&self, occurrence: Occurrence<'_>) -> Option<Definedness> {
        Some(match self.find_state(occurrence)? - State::ALIASING {
            State::DEFINED => Definedness::Defined,
            State::UNDEFINED => Definedness::Undefined,
            state if state.contains(State::UNDEFINED) => Definedness::PossiblyUndefined,
            _ => Definedness::Unknown,
        })
    }

    pub(crate) fn get_liveness(&self, definition: Occurrence<'_>) -> Option<Liveness> {
        let state = self.find_state(definition).filter(|_| definition.is_definition())?;
        let binding = definition.binding();
        let is_live = self.find_facts(definition).any(|fact| fact.is_live)
            || state.contains(State::ALIASED)
            || definition.access() == Access::Reference
            || binding.is_externally_visible()
            || binding.kind() == BindingKind::PromotedParameter
                && definition.role() == Role::Parameter;
        Some(if is_live {
            Liveness::Live
        } else if state.contains(State::MAYBE_ALIASED) || definition.is_partial() {
            Liveness::DeadUnlessAliased
        } else {
            Liveness::Dead
        })
    }

    pub(crate) fn find_reaching_definitions<'a>(
        &self,
        occurrence: Occurrence<'a>,
    ) -> Vec<Occurrence<'a>> {
        let binding = occurrence.binding();
        let may_define = |it: &Occurrence<'_>| it.is_definition() || it.may_be_reference();
        let mut pending: Vec<_> = self.find_facts(occurrence).map(|fact| fact.value).collect();
        if pending.contains(&NONE) {
            return binding.occurrences().filter(may_define).collect();
        }
        let (mut visited, mut definitions) = (FxHashSet::default(), Vec::new());
        while let Some(id) = pending.pop() {
            let Some(value) = self.values.get(id as usize).filter(|_| visited.insert(id)) else {
                continue;
            };
            let source = match value.kind {
                ValueKind::Entry => find_implicit_source(binding),
                ValueKind::Access(id) => Some(binding.scope().occurrence(id)).filter(may_define),
                ValueKind::Phi | ValueKind::Guard => None,
            };
            definitions.extend(source);
            if value.is_transparent(binding.scope()) {
                pending.extend(value.inputs);
            }
        }
        definitions.sort_by_key(|definition| definition.id());
        definitions.dedup();
        definitions
    }
}

fn find_implicit_source(binding: Binding<'_>) -> Option<Occurrence<'_>> {
    binding.capture_source().filter(|source| source.is_implicit())
}

fn get_entry_state(
    binding: Binding<'_>,
    get_outer_definedness: impl Fn(Occurrence<'_>) -> Option<Definedness>,
) -> State {
    match (binding.kind(), binding.scope().this_availability()) {
        (BindingKind::This, ThisAvailability::Always) | (BindingKind::Superglobal, _) => {
            State::DEFINED
        }
        (BindingKind::This, ThisAvailability::Never) => State::UNDEFINED,
        (BindingKind::This | BindingKind::Predefined, _) => State::UNKNOWN,
        _ if binding.scope().parent().is_none() => State::UNKNOWN,
        _ => match find_implicit_source(binding).map(get_outer_definedness) {
            None | Some(Some(Definedness::Undefined)) => State::UNDEFINED,
            Some(Some(Definedness::Defined)) => State::DEFINED,
            Some(Some(Definedness::PossiblyUndefined)) => State::DEFINED | State::UNDEFINED,
            Some(Some(Definedness::Unknown) | None) => State::UNKNOWN,
        },
    }
}

/// Computes the state of each value. A state only gains flags, so each changes at most five times.
fn propagate_states(
    values: &[Value],
    entry_states: impl Iterator<Item = State>,
    scope: Scope<'_>,
) -> Vec<State> {
    let mut states = Vec::with_capacity(values.len());
    states.extend(entry_states);
    let mut pending: Vec<_> = (0..states.len() as u32).collect();
    states.resize(values.len(), State::empty());
    // Input `i` belongs to value `i / 2`. A missing input has the key after the last value.
    let inputs: Vec<_> = values.iter().flat_map(|value| value.inputs).collect();
    let uses = Groups::new(values.len() + 1, &inputs, |&input| input.min(values.len() as u32));
    while let Some(id) = pending.pop() {
        for user in uses.get(id).iter().map(|input| input / 2) {
            let input = states[id as usize];
            let output = match values[user as usize].kind {
                ValueKind::Access(occurrence) => input.apply(scope.occurrence(occurrence)),
                ValueKind::Guard => State::DEFINED | (input & State::ALIASING),
                ValueKind::Entry | ValueKind::Phi => input,
            };
            if !states[user as usize].contains(output) {
                states[user as usize] |= output;
                pending.push(user);
            }
        }
    }
    states
}

fn mark_live_values(
    values: &[Value],
    read_values: impl Iterator<Item = u32>,
    scope: Scope<'_>,
) -> Vec<bool> {
    let (mut is_live, mut pending) = (vec![false; values.len()], Vec::from_iter(read_values));
    while let Some(id) = pending.pop() {
        if id != NONE
            && !std::mem::replace(&mut is_live[id as usize], true)
            && values[id as usize].is_transparent(scope)
        {
            pending.extend(values[id as usize].inputs);
        }
    }
    is_live
}

/// Marks the blocks that can run after, or else before, a dynamic access that `is_relevant` accepts.
/// The result is empty if there is none.
fn find_dynamic_blocks(
    graph: &ControlFlowGraph<'_>,
    is_forward: bool,
    is_relevant: fn(DynamicAccess<'_>) -> bool,
) -> Vec<bool> {
    let accesses = graph.dynamic_accesses.iter();
    let mut pending: Vec<BlockId> = accesses
        .filter(|&&(access, block, _)| is_relevant(access) && graph.is_block_reachable(block))
        .map(|&(_, block, next)| if is_forward { next } else { block })
        .collect();
    let mut is_marked = vec![false; if pending.is_empty() { 0 } else { graph.blocks.len() }];
    while let Some(block) = pending.pop() {
        if std::mem::replace(&mut is_marked[block.index()], true) {
            continue;
        }
        match is_forward {
            true => pending.extend(graph.successors(block).map(|edge| edge.target)),
            false => pending.extend(graph.predecessors(block).map(|edge| edge.source)),
        }
    }
    is_marked
}
