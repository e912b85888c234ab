//! Runs a pattern's steps on a node, without recursion.
//!
//! A `$$$` first consumes nothing, and one more item each time that the rest fails. Failed positions
//! are memoized while the captures that later steps compare keep their values. So a list costs its
//! length times the number of `$$$`, and one more factor for each repeated or constrained metavariable.

mod sequence;

use std::collections::HashSet;
use std::iter::successors;
use std::ops::Range;

use phront_php::FlatNode;
use phront_php::SyntaxKind::*;
use phront_php::ast::{self, AstNode};
use phront_semantic::names::FullName;
use phront_syntax::{Element, Node, Token};
use smol_str::SmolStr;

use self::sequence::SequenceCache;
use super::analysis::Analysis;
use super::classify::is_type;
use super::compile::{Accepts, Binding, Children, Program, Shape, Step};
use super::constraint::{Evaluator, Subject};
use super::equality::{are_same_tokens, is_same_literal, is_same_token};
use super::interpolation::{braced_variable_name, is_bare_word, is_braced_index};
use super::items::{
    Item, is_accepted, is_in_list, is_static_property_name, items, select_items, strip_parentheses,
    token_range, unwrap_element,
};
use super::parameter::exclude_attributes;
use super::variables::{find_name_token, variable_name};
use super::{Capture, Match};
use crate::edit::snippet::Category;

pub(super) struct Matcher<'a, 'p> {
    analysis: &'a Analysis<'p>,
    /// The captures of the patterns whose constraint is being tested.
    outer_captures: &'a [(SmolStr, Capture<'p>)],
    /// The children of each node that was entered, one list after another.
    slots: Vec<Slot<'p>>,
    values: Vec<Value>,
    choices: Vec<ChoicePoint>,
    /// For each step, the positions at which it was tried.
    visits: Vec<Visits>,
    /// Counts the assignments to captures.
    clock: usize,
    sequences: SequenceCache<'p>,
}

enum Slot<'p> {
    Item(Item<'p>),
    /// The end of a list: the token after it, and the slot after its node.
    End {
        token: usize,
        resume: usize,
    },
}

#[derive(Clone, Default)]
struct Value {
    slots: Range<usize>,
    set_at: usize,
    drops_parentheses: bool,
}

/// A `$$$` that has consumed the slots `taken`, and can consume more.
struct ChoicePoint {
    step: usize,
    taken: Range<usize>,
    slot_count: usize,
}

#[derive(Default)]
struct Visits {
    /// The clock when a capture that a later step compares was last set.
    valid_for: usize,
    tokens: HashSet<usize>,
}

impl<'a, 'p> Matcher<'a, 'p> {
    pub(super) fn new(
        analysis: &'a Analysis<'p>,
        outer_captures: &'a [(SmolStr, Capture<'p>)],
    ) -> Self {
        let (slots, values, choices, visits, clock, sequences) = Default::default();
        Self { analysis, outer_captures, slots, values, choices, visits, clock, sequences }
    }

    /// The match that starts at `node`, whose kind is one of those of `program`.
    pub(super) fn run(&mut self, program: &Program, node: FlatNode<'p>) -> Option<Match<'p>> {
        let mut found = Match::new(node, program.category, Vec::new());
        match (&program.shape, program.root_variable()) {
            (Shape::Kind, _) => {}
            (Shape::Class(class), _) if class.matches_node(self.analysis, node) => {}
            (Shape::Class(_), _) => return None,
            (_, Some(expected)) if node.kind() != VariableExpr => {
                let name = find_name_token(node)
                    .filter(|&it| variable_name(it) == variable_name(expected))?;
                (found.name_token, found.range) = (Some(name), name.text_range());
            }
            _ => return self.run_steps(program, found),
        }
        self.satisfies_constraints(program, &found).then_some(found)
    }

    pub(super) fn find_in_doc_comments(
        &self,
        program: &Program,
    ) -> impl Iterator<Item = Match<'p>> {
        let mentions = match &program.shape {
            Shape::Class(class) => class.find_mentions(self.analysis),
            _ => Vec::new(),
        };
        let to_match =
            |(node, range)| Match { range, ..Match::new(node, program.category, Vec::new()) };
        mentions
            .into_iter()
            .map(to_match)
            .filter(|found| self.satisfies_constraints(program, found))
    }

    fn run_steps(&mut self, program: &Program, found: Match<'p>) -> Option<Match<'p>> {
        let node = found.node;
        self.reset(program, node, None);
        if let Shape::Sequence { second_step } = program.shape {
            // Listing the siblings is linear in their number, so the first node is tested alone.
            self.advance(program, (0, 0), second_step)?;
            // The body of an `if` is in no list.
            let list = node
                .parent()
                .filter(|it| matches!(it.kind(), SourceFile | Block | SwitchCase | ClassBody));
            if let Some(list) = list
                && program.captures.iter().any(|it| it.is_variadic)
            {
                return self.run_in_list(program, found, list);
            }
            self.reset(program, node, Some(list.map_or(0, |_| program.steps.len())));
        }
        self.run_from_slot(program, found, 0)
    }

    fn run_from_slot(
        &mut self,
        program: &Program,
        mut found: Match<'p>,
        first_slot: usize,
    ) -> Option<Match<'p>> {
        let (node, mut start) = (found.node, (0, first_slot));
        loop {
            let end_slot = self.advance(program, start, program.steps.len())?;
            self.sequences.attempts = None;
            if is_static_property_name(node) || (node.kind() == Name && !is_type(node)) {
                return None;
            }
            if let Slot::Item(Item { element: Element::Node(last), .. }) = self.slots[end_slot - 1]
            {
                (found.last_node, found.range) = (last, node.text_range().cover(last.text_range()));
            }
            found.range = exclude_attributes(program, &found);
            let captures = program.captures.iter().zip(&self.values).map(|(info, value)| {
                (info.name.clone(), self.build_capture(value, info.is_variadic))
            });
            found.captures = captures.collect();
            if self.satisfies_constraints(program, &found) {
                return Some(found);
            }
            start = self.backtrack(program).map(|(step, slot)| (step + 1, slot))?;
        }
    }

    /// Starts a match at `node`. A sequence also gets up to `sibling_count` next siblings.
    fn reset(&mut self, program: &Program, node: FlatNode<'p>, sibling_count: Option<usize>) {
        self.slots.clear();
        let label = get_list_label(program);
        let to_slot = |node| Slot::Item(Item { label, element: Element::Node(node) });
        self.slots.push(to_slot(node));
        if let Some(count) = sibling_count {
            let siblings = successors(node.next_sibling(), Node::next_sibling);
            self.slots.extend(siblings.take(count).map(to_slot));
        }
        if let (Some(_), Some(Slot::Item(last))) = (sibling_count, self.slots.last()) {
            self.slots.push(Slot::End { token: last.tokens().end, resume: self.slots.len() });
        }
        self.values.resize(program.captures.len(), Value::default());
        self.choices.clear();
        self.visits.clear();
    }

    /// Runs the steps from `step` at `slot` up to `end_step`, and returns the slot after them.
    fn advance(
        &mut self,
        program: &Program,
        (mut step, mut slot): (usize, usize),
        end_step: usize,
    ) -> Option<usize> {
        while step < end_step {
            let next = self.run_step(program, step, slot).map(|slot| (step, slot));
            let (done, next) = next.or_else(|| self.backtrack(program))?;
            (step, slot) = (done + 1, next);
        }
        Some(slot)
    }

    fn satisfies_constraints(&self, program: &Program, found: &Match<'p>) -> bool {
        let equals_outer_capture = |(name, outer): &(SmolStr, Capture<'p>)| {
            found.get(name).is_none_or(|own| {
                let mut pairs = own.elements.iter().zip(&outer.elements);
                own.elements.len() == outer.elements.len()
                    && pairs.all(|(a, b)| self.are_same_code(a, b, program.is_exact))
            })
        };
        self.outer_captures.iter().all(equals_outer_capture)
            && (program.constraints.is_empty() || {
                let captures = [&found.captures[..], self.outer_captures].concat();
                let evaluator = Evaluator { analysis: self.analysis, captures: &captures };
                program.constraints.iter().all(|(name, constraint)| match name {
                    None => evaluator.test(constraint, &found.into()),
                    Some(name) => (found.get(name).into_iter().flat_map(|it| it.elements.clone()))
                        .all(|element| evaluator.test(constraint, &Subject::from(element))),
                })
            })
    }

    /// Runs `step` at `slot`, and returns the slot for the next step.
    fn run_step(&mut self, program: &Program, step: usize, slot: usize) -> Option<usize> {
        let item = match (&program.steps[step], &self.slots[slot]) {
            (Step::Leave, &Slot::End { resume, .. }) => return Some(resume),
            (&Step::Many { label, binding: Binding::Compare(capture) }, _) => {
                return self.compare_capture(program, capture, slot, |it| is_in_list(it, label));
            }
            (Step::Many { .. }, _) => {
                self.record_attempt(program, step, slot)?;
                return self.push_choice(program, step, slot..slot);
            }
            (_, Slot::Item(item)) => item.clone(),
            (_, Slot::End { .. }) => return None,
        };
        let pattern = program.template.snippet.parse.tree();
        let element = match (&program.steps[step], &item.element) {
            (Step::Enter { kinds: [ParenExpr, _], .. }, _) => item.element.clone(),
            (Step::Enter { .. } | Step::Variable(_) | Step::Literal(_), &Element::Node(node))
                if !program.is_exact && step > 0 =>
            {
                Element::Node(strip_parentheses(node))
            }
            _ => item.element.clone(),
        };
        let is_match = match (&program.steps[step], &element) {
            (Step::Enter { kinds: [IndexExpr, _], .. }, &Element::Node(node))
                if is_braced_index(node) =>
            {
                // Without its first and last token, `${a[0]}` has the items of `$a[0]`.
                let first = self.enter_node(node, Children::All, slot + 1);
                self.slots.remove(self.slots.len() - 2);
                return Some(first + 1);
            }
            (&Step::Enter { kinds, children }, &Element::Node(node)) => {
                return kinds
                    .contains(&node.kind())
                    .then(|| self.enter_node(node, children, slot + 1));
            }
            (&Step::Token(index), &Element::Token(token)) => {
                is_same_token(pattern.token(index), token)
            }
            (&Step::Variable(index), element) => {
                let name = match *element {
                    Element::Node(node) if node.kind() == VariableExpr => node.start_token(),
                    Element::Node(node) => {
                        braced_variable_name(node).filter(|_| !is_braced_index(node))
                    }
                    Element::Token(token) => Some(token).filter(|it| it.kind() == StringVarName),
                };
                name.is_some_and(|name| variable_name(name) == variable_name(pattern.token(index)))
            }
            (&Step::Literal(index), &Element::Node(node)) => {
                is_same_literal(pattern.node(index), node, program.is_exact)
            }
            (Step::Name { name, is_rooted }, &Element::Node(node)) => {
                self.has_name(node, name, *is_rooted)
            }
            (&Step::One { accepts, binding }, _) if is_accepted(&item, accepts) => match binding {
                Binding::Compare(capture) => {
                    self.compare_capture(program, capture, slot, |_| true).is_some()
                }
                Binding::Set(capture) => {
                    self.set_capture(capture, slot..slot + 1);
                    self.values[capture].drops_parentheses =
                        matches!(accepts, Accepts::Parenthesized);
                    true
                }
            },
            _ => false,
        };
        is_match.then_some(slot + 1)
    }

    fn enter_node(&mut self, node: FlatNode<'p>, selection: Children, resume: usize) -> usize {
        let first = self.slots.len();
        match selection {
            Children::All => self.slots.extend(items(node).map(Slot::Item)),
            _ => self.slots.extend(select_items(node, selection).into_iter().map(Slot::Item)),
        }
        let token = node.token_indices().end - usize::from(selection == Children::Items);
        self.slots.push(Slot::End { token, resume });
        first
    }

    /// Binds the `$$$` of `step` to the slots `taken`, unless that is known to fail.
    fn push_choice(
        &mut self,
        program: &Program,
        step: usize,
        taken: Range<usize>,
    ) -> Option<usize> {
        if let Step::Many { binding: Binding::Set(capture), .. } = program.steps[step] {
            self.set_capture(capture, taken.clone());
        }
        // Without an open choice point, this position cannot be reached again.
        if !self.choices.is_empty() {
            let captures = program.captures.iter().zip(&self.values);
            let live = captures.filter(|(it, _)| {
                let is_tested_at_end =
                    it.is_inspected || self.outer_captures.iter().any(|outer| outer.0 == it.name);
                it.first_step <= step && (step < it.last_step || is_tested_at_end)
            });
            let valid_for = live.map(|(_, value)| value.set_at).max().unwrap_or(0);
            let token = self.token_at(taken.end);
            self.visits.resize_with(program.steps.len(), Visits::default);
            let visits = &mut self.visits[step];
            if visits.valid_for != valid_for {
                *visits = Visits { valid_for, ..Visits::default() };
            }
            if !visits.tokens.insert(token) {
                return None;
            }
        }
        self.choices.push(ChoicePoint { step, taken: taken.clone(), slot_count: self.slots.len() });
        Some(taken.end)
    }

    /// Extends the latest `$$$` that can consume another item. Returns its step and the next slot.
    fn backtrack(&mut self, program: &Program) -> Option<(usize, usize)> {
        while let Some(ChoicePoint { step, taken, slot_count }) = self.choices.pop() {
            self.slots.truncate(slot_count);
            if let (Step::Many { label, .. }, Slot::Item(item)) =
                (&program.steps[step], &self.slots[taken.end])
                && is_in_list(item, *label)
                && let Some(end) = self.find_candidate_slot(program, step, taken.end + 1)
                && let Some(next) = self.push_choice(program, step, taken.start..end)
            {
                return Some((step, next));
            }
        }
        None
    }

    fn set_capture(&mut self, capture: usize, slots: Range<usize>) {
        self.clock += 1;
        self.values[capture] = Value { slots, set_at: self.clock, drops_parentheses: false };
    }

    /// Matches the value of `capture` again at `slot`, and returns the slot after it.
    fn compare_capture(
        &self,
        program: &Program,
        capture: usize,
        slot: usize,
        is_eligible: impl Fn(&Item<'p>) -> bool,
    ) -> Option<usize> {
        let value = &self.slots[self.values[capture].slots.clone()];
        let mut pairs = value.iter().zip(self.slots.get(slot..slot + value.len())?);
        let is_same = pairs.all(|pair| match pair {
            (Slot::Item(known), Slot::Item(found)) => {
                is_eligible(found)
                    && self.are_same_code(&known.element, &found.element, program.is_exact)
            }
            _ => false,
        });
        is_same.then_some(slot + value.len())
    }

    fn are_same_code(
        &self,
        a: &Element<FlatNode<'p>>,
        b: &Element<FlatNode<'p>>,
        is_exact: bool,
    ) -> bool {
        let [left, right] = [a, b].map(|element| token_range(&unwrap_element(element, !is_exact)));
        is_bare_word(a) == is_bare_word(b)
            && are_same_tokens(self.analysis.parse.tree(), left, right, is_exact)
    }

    fn has_name(&self, node: FlatNode<'p>, expected: &FullName, is_rooted: bool) -> bool {
        let Some(name) = ast::Name::cast(node) else { return false };
        match is_rooted.then(|| self.analysis.model.names().resolve(&name)).flatten() {
            Some(resolved) => self.analysis.resolves_to(&resolved.target, expected.as_bytes()),
            None => expected.is(name.text()),
        }
    }

    fn token_at(&self, slot: usize) -> usize {
        match &self.slots[slot] {
            Slot::Item(item) => item.tokens().start,
            &Slot::End { token, .. } => token,
        }
    }

    fn build_capture(
        &self,
        Value { slots, drops_parentheses, .. }: &Value,
        is_variadic: bool,
    ) -> Capture<'p> {
        let elements = self.slots[slots.clone()].iter().filter_map(|slot| match slot {
            Slot::Item(item) if is_variadic => Some(item.element.clone()),
            Slot::Item(item) => Some(unwrap_element(&item.element, *drops_parentheses)),
            Slot::End { .. } => None,
        });
        let elements: Vec<_> = elements.collect();
        let tokens = match elements.first().zip(elements.last()) {
            Some((first, last)) => token_range(first).start..token_range(last).end,
            None => self.token_at(slots.start)..self.token_at(slots.start),
        };
        Capture { parse: self.analysis.parse, elements, tokens }
    }
}

/// The label in the grammar of the list items that `program` matches.
fn get_list_label(program: &Program) -> Option<&'static str> {
    match program.category {
        Category::Statements => Some("statements"),
        Category::Members => Some("members"),
        Category::Parameters => Some("parameters"),
        _ => None,
    }
}
