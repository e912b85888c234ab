//! Decides for each node kind whether its fields are inferred from the kinds of its children or
//! recorded by the parser, and adds the steps that record them.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use phront_syntax::__private::schema::{FieldAutomaton, FieldId, FieldSource, Schema, Slot};
use phront_syntax::__private::{FieldEvent, intern_field_name};
use phront_syntax::RawKind;

use super::ir::{self, Label, Outcome, Step};
use super::shape::{Field, Shape};
use super::types::NodeTypes;
use crate::atn::{self, Atn, RuleId};
use crate::grammar::{GrammarError, GrammarErrorKind};

/// A larger automaton is not verified, and its fields are recorded.
const MAX_SLOTS: usize = 96;
/// The same for one whose verification would take more steps than this.
const MAX_VERIFICATION_STEPS: usize = 50_000;

pub(super) struct FieldPlan {
    fields: IndexSet<Field>,
    first_kind: RawKind,
    sources: Vec<FieldSource>,
    /// By rule.
    is_inline: Vec<bool>,
    /// The inline rules that contribute children to a node kind with recorded fields.
    recording_rules: BTreeSet<RuleId>,
}

impl FieldPlan {
    pub(super) fn new(atn: &Atn, rules: &[ir::Rule]) -> Result<Self, Vec<GrammarError>> {
        let is_inline = |rule: &ir::Rule| matches!(rule.outcomes[..], [Outcome::Inline(_), ..]);
        let mut plan = Self {
            fields: IndexSet::new(),
            first_kind: RawKind(atn.token_count),
            sources: Vec::new(),
            is_inline: rules.iter().map(is_inline).collect(),
            recording_rules: BTreeSet::new(),
        };
        let mut labelled_kinds = BTreeSet::new();
        for (rule, outcome) in
            rules.iter().flat_map(|rule| rule.outcomes.iter().map(move |it| (rule, it)))
        {
            let (Outcome::Node(_, steps) | Outcome::Inline(steps)) = outcome else { continue };
            let mut has_fields = false;
            ir::for_each_step(steps, &mut |step| {
                if let Some(field) = plan.find_field(atn, step) {
                    plan.fields.insert(field);
                    has_fields = true;
                }
            });
            if plan.fields.len() > FieldId::MAX_COUNT {
                return Err(vec![GrammarError {
                    kind: GrammarErrorKind::TooManyFields { limit: FieldId::MAX_COUNT },
                    span: rule.span,
                }]);
            }
            if let Outcome::Node(kind, _) = outcome
                && (has_fields || atn.shaped)
            {
                labelled_kinds.insert(*kind);
            }
        }
        if !plan.fields.is_empty() {
            let types = NodeTypes::new(atn, rules);
            for kind in types.node_kinds() {
                let shape = labelled_kinds.contains(&kind).then(|| Shape::of(&types, kind));
                let source = shape.map(|shape| plan.select_source(&types, &shape));
                plan.sources.push(source.unwrap_or(FieldSource::Unlabelled));
            }
        }
        Ok(plan)
    }

    /// Returns the reported field of the children that `step` matches.
    fn find_field(&self, atn: &Atn, step: &Step) -> Option<Field> {
        let field = match (find_label(step), step) {
            (Some(label), _) => Field::new(atn, &label.name, true),
            (None, &Step::Call { rule, .. }) if !self.is_inline[usize::from(rule)] => {
                Field::new(atn, &atn[rule].name, false)
            }
            _ => return None,
        };
        field.is_reported.then_some(field)
    }

    fn find_id(&self, field: &Field) -> Option<FieldId> {
        self.fields.get_index_of(field).map(|index| FieldId::new(index as u16))
    }

    fn select_source(&mut self, types: &NodeTypes<'_>, shape: &Shape) -> FieldSource {
        let ids: Vec<_> = shape.fields.iter().map(|field| self.find_id(field)).collect();
        if ids.iter().all(Option::is_none) {
            return FieldSource::Unlabelled;
        }
        let overwritten: Vec<_> = (ids.iter().enumerate())
            .filter_map(|(field, id)| id.filter(|_| shape.is_overwritten(field)))
            .collect();
        if overwritten.is_empty() && !shape.is_partial && !shape.is_oversized {
            // Merged slots make a smaller table, but accept sequences that can be ambiguous.
            let candidates = [&shape.clone().into_merged(), shape];
            let exact = (candidates.into_iter())
                .filter(|shape| shape.slots.len() <= MAX_SLOTS)
                .map(|shape| build_automaton(types, shape, &ids))
                .find(is_exact);
            if let Some(automaton) = exact {
                return FieldSource::Inferred(automaton);
            }
        }
        self.recording_rules.extend(&shape.inline_rules);
        FieldSource::Recorded { overwritten: overwritten.into() }
    }

    /// Returns the `outcomes` of `rule`, with a [`Step::Field`] for each label that is recorded.
    pub(super) fn insert_field_steps(
        &self,
        atn: &Atn,
        rule: RuleId,
        outcomes: &[Outcome],
    ) -> Vec<Outcome> {
        let is_recorded = |kind: RawKind| {
            let source = self.sources.get(usize::from(kind.0 - self.first_kind.0));
            matches!(source, Some(FieldSource::Recorded { .. }))
        };
        let mut outcomes = outcomes.to_vec();
        for outcome in &mut outcomes {
            match outcome {
                Outcome::Node(kind, steps) if is_recorded(*kind) => self.insert_into(atn, steps),
                Outcome::Inline(steps) if self.recording_rules.contains(&rule) => {
                    self.insert_into(atn, steps);
                    // The left operand of an inline rule is matched before its operator is chosen,
                    // so no group can begin in front of it.
                    if let [
                        Step::Field(FieldEvent::BeginGroup),
                        Step::Call { rule: callee, .. },
                        ..,
                    ] = steps[..]
                        && callee == rule
                    {
                        steps.remove(2);
                        steps.remove(0);
                    }
                }
                _ => {}
            }
        }
        outcomes
    }

    fn insert_into(&self, atn: &Atn, steps: &mut Vec<Step>) {
        for mut step in std::mem::take(steps) {
            if let Step::Choice(block) | Step::Loop(block, _) = &mut step {
                block
                    .branches
                    .iter_mut()
                    .for_each(|branch| self.insert_into(atn, &mut branch.steps));
            }
            let id = self.find_field(atn, &step).and_then(|field| self.find_id(&field));
            let event = id.map(|id| match step {
                Step::Call { rule, .. } if self.is_inline[usize::from(rule)] => {
                    steps.push(Step::Field(FieldEvent::BeginGroup));
                    FieldEvent::EndGroup(id)
                }
                Step::Call { .. } if find_label(&step).is_none() => FieldEvent::DefaultNode(id),
                Step::Call { .. } => FieldEvent::Node(id),
                _ => FieldEvent::Token(id),
            });
            steps.push(step);
            steps.extend(event.map(Step::Field));
        }
    }

    /// Returns the schema, unless the grammar has no field.
    pub(super) fn into_schema(self) -> Option<Arc<Schema>> {
        let Self { fields, first_kind, sources, .. } = self;
        (!fields.is_empty()).then(|| {
            Arc::new(Schema {
                names: fields.iter().map(|field| intern_field_name(&field.name)).collect(),
                first_kind,
                has_recorded_fields: sources
                    .iter()
                    .any(|it| matches!(it, FieldSource::Recorded { .. })),
                sources: sources.into(),
            })
        })
    }
}

fn find_label(step: &Step) -> Option<&Label> {
    match step {
        Step::Match { label, .. } | Step::Call { label, .. } => label.0.as_ref(),
        _ => None,
    }
}

fn build_automaton(
    types: &NodeTypes<'_>,
    shape: &Shape,
    ids: &[Option<FieldId>],
) -> FieldAutomaton {
    let convert = |slots: &BTreeSet<usize>| slots.iter().map(|&slot| slot as u16).collect();
    let slots = shape.slots.iter().map(|slot| {
        let kinds = slot.content.kinds(types);
        let mut set = vec![0; kinds.last().map_or(0, |kind| usize::from(kind.0) / 64 + 1)];
        kinds.iter().for_each(|&kind| atn::insert(&mut set, kind));
        let field = slot.field.and_then(|field| ids[field]);
        Slot { field, kinds: set.into(), next: convert(&slot.next), is_final: slot.last }
    });
    FieldAutomaton { first: convert(&shape.first), slots: slots.collect() }
}

/// Whether [`FieldAutomaton::select_slot`] returns the right field for every child on every path
/// through `automaton`. It explores the product of the true path and the selected slots.
fn is_exact(automaton: &FieldAutomaton) -> bool {
    // Kinds that the same slots accept are interchangeable, so one represents them all.
    let kinds = automaton.slots.iter().flat_map(|slot| atn::members(slot.kinds.iter().copied()));
    let representatives: Vec<_> = (kinds.sorted_unstable().dedup())
        .unique_by(|&kind| automaton.slots.iter().map(|slot| slot.accepts(kind)).collect_vec())
        .collect();
    let list_children = |previous: Option<u16>| {
        let pairs = automaton.successors(previous).iter().cartesian_product(&representatives);
        pairs
            .map(|(&slot, &kind)| (slot, kind))
            .filter(|&(slot, kind)| automaton.slot(slot).accepts(kind))
    };
    // A child's true slot and kind, and the slot that was selected for the child before it.
    let mut states: IndexSet<_> = list_children(None).map(|child| (child, None)).collect();
    let (mut index, mut step_count) = (0, 0);
    while let Some(&((slot, kind), previous)) = states.get_index(index) {
        let end = automaton.slot(slot).is_final.then_some(None);
        for next in list_children(Some(slot)).map(Some).chain(end) {
            let selected = automaton.select_slot(previous, kind, || next.map(|(_, kind)| kind));
            let field = selected.and_then(|selected| automaton.slot(selected).field);
            step_count += 1;
            if field != automaton.slot(slot).field || step_count > MAX_VERIFICATION_STEPS {
                return false;
            }
            states.extend(next.map(|child| (child, selected)));
        }
        index += 1;
    }
    true
}
