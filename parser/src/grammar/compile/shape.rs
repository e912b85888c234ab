//! Computes the children that a kind of node can have: the position automaton of its alternatives.

use std::collections::BTreeSet;

use heck::ToSnakeCase;
use indexmap::IndexSet;
use phront_syntax::RawKind;
use rustc_hash::FxHashMap;
use smol_str::{SmolStr, format_smolstr};

use super::ir::{Label, Outcome, Step};
use super::types::{NodeTypes, Type};
use crate::atn::{Atn, RuleId};

/// What can fill a slot.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Content {
    pub tokens: BTreeSet<RawKind>,
    pub nodes: IndexSet<Type>,
}

impl Content {
    pub(crate) fn add(&mut self, other: &Self) {
        self.tokens.extend(&other.tokens);
        self.nodes.extend(&other.nodes);
    }

    pub(crate) fn kinds(&self, types: &NodeTypes<'_>) -> BTreeSet<RawKind> {
        self.nodes
            .iter()
            .flat_map(|&node| types.kinds(node))
            .chain(self.tokens.iter().copied())
            .collect()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Slot {
    pub field: Option<usize>,
    pub content: Content,
    pub next: BTreeSet<usize>,
    pub last: bool,
}

/// A label, or the default name of an unlabelled rule or token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    pub name: SmolStr,
    /// Whether the tree reports it. Default names in a plain grammar only name accessors.
    pub is_reported: bool,
}

impl Field {
    /// A plain grammar keeps ANTLR's spelling. A shaped one uses the name of the accessor.
    pub(crate) fn new(atn: &Atn, name: &str, is_label: bool) -> Self {
        let name = if atn.shaped { name.to_snake_case().into() } else { name.into() };
        Self { name, is_reported: is_label || atn.shaped }
    }
}

/// The compile-time form of `phront_syntax::schema::FieldAutomaton`.
#[derive(Clone, Debug, Default)]
pub(crate) struct Shape {
    pub fields: IndexSet<Field>,
    pub first: BTreeSet<usize>,
    pub slots: Vec<Slot>,
    /// The inline rules whose elements are children of this node kind.
    pub inline_rules: BTreeSet<RuleId>,
    /// Whether the expansion of an inline rule was cut off, so that some sequences are missing.
    pub is_partial: bool,
    /// Whether it exceeded `MAX_EDGES`, so that `first` and the `next` sets are incomplete.
    pub is_oversized: bool,
    /// The fields that can match more than once in a node.
    repeated: BTreeSet<usize>,
    /// The fields that are written with `+=`.
    lists: BTreeSet<usize>,
    /// The fields that are the default name of some element.
    defaults: BTreeSet<usize>,
}

/// Beyond this many slots, an inline rule that was already expanded is not expanded again.
const MAX_EXPANDED_SLOTS: usize = 1024;

/// The limit on the total size of the `next` sets. A loop over n alternatives has n * n edges.
const MAX_EDGES: usize = 10_000;

/// The slots that the last child can have filled; `None` if there may be no child yet.
type Ends = BTreeSet<Option<usize>>;

impl Shape {
    pub(crate) fn of(types: &NodeTypes<'_>, kind: RawKind) -> Self {
        let mut builder = Builder {
            types,
            shape: Self::default(),
            inlining: Vec::new(),
            matched_fields: IndexSet::new(),
            loop_depth: 0,
            edge_count: 0,
        };
        let ends = builder.add_choice(types.alternatives_of(kind), &Ends::from([None]), None);
        ends.into_iter().flatten().for_each(|end| builder.shape.slots[end].last = true);
        builder.shape
    }

    /// The same shape with fewer slots. It can accept more sequences of children.
    pub(crate) fn into_merged(mut self) -> Self {
        while !self.is_oversized && self.merge_equivalent_slots() {}
        self
    }

    /// Whether the accessor of `field` returns several children.
    pub(crate) fn is_list(&self, field: usize) -> bool {
        self.lists.contains(&field) || self.defaults.contains(&field) && self.can_repeat(field)
    }

    /// Whether `field` is an `x=` label that can match repeatedly, so that the last match wins.
    pub(crate) fn is_overwritten(&self, field: usize) -> bool {
        !self.is_list(field) && self.can_repeat(field)
    }

    fn can_repeat(&self, field: usize) -> bool {
        self.is_partial || self.repeated.contains(&field)
    }

    /// Merges the slots that have the same field and the same successors, and returns whether there
    /// were any. Twenty alternatives for binary operators thus become three slots.
    fn merge_equivalent_slots(&mut self) -> bool {
        let keys = || {
            self.slots
                .iter()
                .map(|slot| (slot.field, slot.last, &slot.next, slot.content.nodes.as_slice()))
        };
        let last_twins: FxHashMap<_, _> = keys().zip(0..).collect();
        if last_twins.len() == self.slots.len() {
            return false;
        }
        let targets: Vec<usize> = keys().map(|key| last_twins[&key]).collect();
        let kept: Vec<_> = (0..targets.len()).filter(|&index| targets[index] == index).collect();
        let renumber = |index: usize| kept.partition_point(|&kept| kept < targets[index]);
        let mut slots: Vec<_> = kept.iter().map(|&index| self.slots[index].clone()).collect();
        for (index, slot) in self.slots.iter().enumerate() {
            slots[renumber(index)].content.add(&slot.content);
        }
        for set in slots.iter_mut().map(|slot| &mut slot.next).chain([&mut self.first]) {
            *set = set.iter().copied().map(renumber).collect();
        }
        self.slots = slots;
        true
    }
}

struct Builder<'a> {
    types: &'a NodeTypes<'a>,
    shape: Shape,
    inlining: Vec<RuleId>,
    /// The fields that can have matched before the current step.
    matched_fields: IndexSet<usize>,
    loop_depth: usize,
    edge_count: usize,
}

impl Builder<'_> {
    fn add_choice<'s>(
        &mut self,
        branches: impl Iterator<Item = &'s [Step]>,
        ends: &Ends,
        label: Option<&Label>,
    ) -> Ends {
        let (known_count, mut new_fields, mut after) =
            (self.matched_fields.len(), Vec::new(), Ends::new());
        for steps in branches {
            let ends = if self.shape.is_oversized { Ends::from([None]) } else { ends.clone() };
            after.extend(phront_syntax::with_stack(|| self.steps(steps, ends, label)));
            new_fields.extend(self.matched_fields.drain(known_count..));
        }
        self.matched_fields.extend(new_fields);
        after
    }

    /// Adds an edge from each of `ends` to each of `starts`, unless that exceeds `MAX_EDGES`.
    fn add_edges(&mut self, ends: &Ends, starts: &BTreeSet<usize>) {
        self.edge_count += ends.len() * starts.len();
        self.shape.is_oversized |= self.edge_count > MAX_EDGES;
        if !self.shape.is_oversized {
            ends.iter().for_each(|&end| self.follow_set_mut(end).extend(starts));
        }
    }

    fn steps(&mut self, steps: &[Step], ends: Ends, label: Option<&Label>) -> Ends {
        steps.iter().fold(ends, |ends, step| self.step(step, ends, label))
    }

    fn step(&mut self, step: &Step, ends: Ends, outer_label: Option<&Label>) -> Ends {
        let atn = self.types.atn;
        match step {
            Step::Predicate(..) | Step::Node(_) | Step::Field(_) | Step::Hook(..) => ends,
            Step::Match { kinds, .. } if atn.shaped && kinds[..] == [RawKind::EOF] => ends,
            Step::Match { kinds, relabel, label } => {
                let tokens: BTreeSet<_> =
                    relabel.map_or_else(|| kinds.iter().copied().collect(), |kind| [kind].into());
                // As in ANTLR, a token that is written by its name needs no label to be found.
                let named = tokens.first().map(|kind| &atn.kinds[usize::from(kind.0)]);
                let by_name = named
                    .filter(|named| tokens.len() == 1 && named.literal.is_none() && !atn.shaped);
                let default = by_name.map(|named| format_smolstr!("{}_token", named.name));
                let content = Content { tokens, ..Content::default() };
                let mut after =
                    self.slot(content, label.0.as_ref().or(outer_label), default, &ends);
                // A shaped tree has no child for the end of file.
                after.extend(ends.iter().filter(|_| atn.shaped && kinds.contains(&RawKind::EOF)));
                after
            }
            Step::Call { rule, label, .. } => {
                let label = label.0.as_ref().or(outer_label);
                let Some(node) = self.types.of_rule(*rule) else {
                    return self.inline(*rule, ends, label);
                };
                let default = atn[*rule].name.clone();
                self.slot(
                    Content { nodes: [node].into(), ..Content::default() },
                    label,
                    Some(default),
                    &ends,
                )
            }
            Step::Choice(block) => self.add_choice(block.sequences(), &ends, outer_label),
            Step::Loop(block, kind) => {
                let first_new = self.shape.slots.len();
                self.loop_depth += 1;
                let mut after = self.add_choice(block.sequences(), &ends, outer_label);
                self.loop_depth -= 1;
                let before = *ends.first().expect("something comes before every step");
                let starts = self.follow_set_mut(before).range(first_new..).copied().collect();
                self.add_edges(&after, &starts);
                after.extend(ends.iter().filter(|_| !kind.at_least_once));
                after
            }
        }
    }

    /// Expands an inline rule. One that calls itself is expanded only once.
    fn inline(&mut self, rule: RuleId, ends: Ends, label: Option<&Label>) -> Ends {
        let is_repeated = !self.shape.inline_rules.insert(rule);
        if self.inlining.contains(&rule)
            || is_repeated && self.shape.slots.len() > MAX_EXPANDED_SLOTS
        {
            self.shape.is_partial = true;
            return ends;
        }
        self.inlining.push(rule);
        let branches =
            self.types.rules[usize::from(rule)].outcomes.iter().filter_map(
                |outcome| match outcome {
                    Outcome::Inline(steps) => Some(&steps[..]),
                    _ => None,
                },
            );
        let after = self.add_choice(branches, &ends, label);
        self.inlining.pop();
        if after.is_empty() { ends } else { after }
    }

    fn slot(
        &mut self,
        content: Content,
        label: Option<&Label>,
        default: Option<SmolStr>,
        ends: &Ends,
    ) -> Ends {
        let name = label.map(|label| label.name.clone()).or(default);
        let field = name.map(|name| {
            self.shape.fields.insert_full(Field::new(self.types.atn, &name, label.is_some())).0
        });
        self.shape.defaults.extend(field.filter(|_| label.is_none()));
        self.shape.lists.extend(field.filter(|_| label.is_some_and(|label| label.list)));
        let is_repeated =
            |&field: &usize| !self.matched_fields.insert(field) || self.loop_depth > 0;
        self.shape.repeated.extend(field.filter(is_repeated));
        let index = self.shape.slots.len();
        self.shape.slots.push(Slot { field, content, next: BTreeSet::new(), last: false });
        self.add_edges(ends, &BTreeSet::from([index]));
        Ends::from([Some(index)])
    }

    fn follow_set_mut(&mut self, of: Option<usize>) -> &mut BTreeSet<usize> {
        of.map_or(&mut self.shape.first, |slot| &mut self.shape.slots[slot].next)
    }
}
