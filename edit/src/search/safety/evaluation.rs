//! Checks that a capture with side effects is evaluated as often as before, and in the same order.

use std::borrow::Cow;

use phront_php::ast::{AstNode, Expr};
use phront_semantic::effects::Effects;
use phront_syntax::Node;
use smol_str::SmolStr;

use super::operations::{find_operation, list_operations};
use super::schedule::{Consumer, Frequency, Schedule};
use super::{Templates, VariableIndex, list_nodes};
use crate::search::compile::{Children, Step};
use crate::search::items::strip_parentheses;
use crate::search::metavariable::to_written_name;
use crate::search::{Capture, EvaluationChange, Match, SkipReason};

#[derive(Clone, Debug, Default)]
pub(super) struct EvaluationCheck {
    /// The captures whose number of evaluations changes.
    frequency_changes: Vec<(SmolStr, EvaluationChange)>,
    /// Those of them that the replacement has more copies of.
    duplicated: Vec<SmolStr>,
    /// The captures that the pattern assigns, and the replacement does not have.
    dropped_targets: Vec<SmolStr>,
    /// The captures that both assign.
    targets: Vec<SmolStr>,
    /// The operations that both have, each with its index among those of the pattern.
    operations: Vec<(SmolStr, usize)>,
    /// The pairs of captures, or of a capture and an operation, whose order can change.
    pairs: Vec<(SmolStr, SmolStr, OrderChange)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum OrderChange {
    /// The two are evaluated in another order.
    Swap,
    /// The replacement evaluates the first before the second. They are swapped if the match has
    /// them in the other order, which named arguments allow.
    NamedArguments,
    /// The first is read after the second in only one of `$a = $a + f()` and `$a += f()`.
    CompoundAssignment,
    /// The first has another consumer. `f($a, $a++)` reads `$a` before the increment, and
    /// `$a + $a++` after it.
    Consumer,
}

impl EvaluationCheck {
    pub(super) fn new(Templates { pattern, replacement }: Templates<'_>) -> Self {
        let (mut check, roots) = (Self::default(), replacement.snippet.roots());
        // An empty replacement is a request to delete the side effects too.
        if roots.is_empty() {
            return check;
        }
        let pattern_roots = pattern.roots();
        let old_operations = list_operations(&pattern.template, &pattern_roots);
        let new_operations = list_operations(replacement, &roots);
        let before = Schedule::new(&pattern.template, &pattern_roots, &old_operations);
        let after = Schedule::new(replacement, &roots, &new_operations);
        for (index, (name, _)) in old_operations.iter().enumerate() {
            let is_known = check.operations.iter().any(|it| it.0 == *name);
            if !is_known && new_operations.iter().any(|it| it.0 == *name) {
                check.operations.push((name.clone(), index));
            }
        }
        let captures = || pattern.captures.iter().map(|capture| &capture.name);
        let operations = check.operations.clone();
        let names = || captures().chain(operations.iter().map(|it| &it.0));
        let is_capture = |name: &SmolStr| captures().any(|it| it == name);
        // The order of two operations is the rule's own, and an operand precedes its operation.
        let is_independent = |capture: &SmolStr, other: &SmolStr| {
            let mut nodes =
                old_operations.iter().filter(|it| it.0 == *other).map(|it| it.1.text_range());
            let mut dummies =
                pattern.template.metavariables.iter().filter(|it| it.key() == *capture);
            is_capture(capture)
                && nodes
                    .next()
                    .is_none_or(|range| !dummies.any(|it| range.contains_range(it.range)))
        };
        for name in captures() {
            // Two branches that both remain cannot both be the live one.
            let has_kept_alternative = captures().filter(|&other| other != name).any(|other| {
                !before.precedes(name, other)
                    && !before.precedes(other, name)
                    && !after.list_frequencies(other).is_empty()
            });
            check.compare_counts(name, &before, &after, has_kept_alternative);
        }
        let is_unordered =
            |step: &Step| matches!(step, Step::Enter { children: Children::Unordered, .. });
        let has_named_arguments = pattern.steps.iter().any(is_unordered);
        let get_depth = |schedule: &Schedule, name: &str| {
            schedule.list_frequencies(name).last().map(|it| it.repetition_depth)
        };
        for first in names() {
            let (old, new) = (before.list_consumers(first), after.list_consumers(first));
            if old.contains(&Consumer::Assignment) && new.is_empty() {
                check.dropped_targets.push(first.clone());
            } else if [&old, &new].iter().all(|it| it.contains(&Consumer::Assignment)) {
                check.targets.push(first.clone());
            }
            let is_compound = |all: &[Consumer]| all.contains(&Consumer::CompoundAssignment);
            for second in names().filter(|&second| second != first) {
                if !is_independent(first, second) && !is_independent(second, first) {
                    continue;
                }
                let orders = [&before, &after]
                    .map(|it| (it.precedes(first, second), it.precedes(second, first)));
                let change = match orders {
                    [(false, false), _] | [_, (false, false)] => continue,
                    [old, (true, false)] if has_named_arguments && old.0 != old.1 => {
                        OrderChange::NamedArguments
                    }
                    [old, (false, true)] if has_named_arguments && old.0 != old.1 => continue,
                    [old, new] if old != new && first < second => OrderChange::Swap,
                    [old, new] if old != new || !old.0 => continue,
                    // In a new closure, the first runs after the second.
                    _ if get_depth(&after, first)
                        > get_depth(&before, first).max(get_depth(&after, second)) =>
                    {
                        OrderChange::Swap
                    }
                    _ if is_compound(&old) != is_compound(&new) => OrderChange::CompoundAssignment,
                    _ if old != new => OrderChange::Consumer,
                    _ => continue,
                };
                check.pairs.push((first.clone(), second.clone(), change));
            }
        }
        check
    }

    fn compare_counts(
        &mut self,
        name: &SmolStr,
        before: &Schedule,
        after: &Schedule,
        has_kept_alternative: bool,
    ) {
        let (old, new) = (before.list_frequencies(name), after.list_frequencies(name));
        self.duplicated.extend((new.len() > old.len()).then(|| name.clone()));
        // The author of a rule knows the value of a fixed condition that it removes.
        let is_resolved = !has_kept_alternative
            && before.has_fixed_conditions(name)
            && new.iter().all(|it| !it.is_conditional);
        let change = compare_frequencies(&old, &new)
            .filter(|&it| !(it == EvaluationChange::OtherCondition && is_resolved));
        self.frequency_changes.extend(change.map(|it| (name.clone(), it)));
    }

    /// Fails if the replacement repeats a capture.
    pub(super) fn check_duplication(&self) -> Result<(), SkipReason> {
        self.duplicated.first().map_or(Ok(()), |name| {
            Err(SkipReason::ChangesEvaluation {
                name: name.clone(),
                change: EvaluationChange::MoreOften,
            })
        })
    }

    pub(super) fn check_match<'p>(
        &self,
        found: &Match<'p>,
        variables: &VariableIndex<'_, 'p>,
    ) -> Result<(), SkipReason> {
        let analysis = variables.analysis;
        let has_side_effects =
            |it: &Capture<'p>| list_nodes(it).any(|it| analysis.has_side_effects(it));
        for &(ref name, change) in &self.frequency_changes {
            let Some(capture) = found.find_capture(name) else { continue };
            // Two evaluations of a closure expression return different objects.
            let creates_object = |it| analysis.compute_effects(it).contains(Effects::NEW_OBJECT);
            if has_side_effects(capture)
                || (self.duplicated.contains(name) && list_nodes(capture).any(creates_object))
            {
                return Err(SkipReason::ChangesEvaluation { name: to_written_name(name), change });
            }
        }
        // In `$V = $E; return $V;`, only a variable without an alias is a temporary.
        for name in &self.dropped_targets {
            if found
                .find_capture(name)
                .is_some_and(|it| !is_variable(it) || variables.has_alias(it.subtree()))
            {
                let (name, change) = (to_written_name(name), EvaluationChange::LessOften);
                return Err(SkipReason::ChangesEvaluation { name, change });
            }
        }
        let find_code = |name: &SmolStr| match self.operations.iter().find(|it| it.0 == *name) {
            Some(&(_, index)) => find_operation(found, index, analysis.parse).map(Cow::Owned),
            None => found.find_capture(name).map(Cow::Borrowed),
        };
        for &(ref first, ref second, change) in &self.pairs {
            let Some((a, b)) = find_code(first).zip(find_code(second)) else { continue };
            let (a, b) = (&*a, &*b);
            let change = match change {
                OrderChange::NamedArguments if b.tokens.start < a.tokens.start => OrderChange::Swap,
                OrderChange::NamedArguments => OrderChange::Consumer,
                change => change,
            };
            let is_swap = change == OrderChange::Swap;
            let affects = |name, writer: &Capture<'p>, reader: &Capture<'p>| {
                let is_target = is_swap && self.targets.contains(name);
                if has_side_effects(writer) || (is_target && !is_variable(writer)) {
                    can_observe(reader, writer, change, variables)
                } else {
                    is_target && variables.modifies(writer.subtree(), reader.subtree())
                }
            };
            if affects(second, b, a) || (is_swap && affects(first, a, b)) {
                let (first, second) = (first.clone(), second.clone());
                return Err(SkipReason::ChangesOrder { first, second });
            }
        }
        Ok(())
    }
}

fn is_variable(capture: &Capture<'_>) -> bool {
    let expr = capture.node().map(strip_parentheses).and_then(Expr::cast);
    expr.is_some_and(|it| it.variable_name(capture.parse.options().version).is_some())
}

/// Whether `reader` can observe the `change` of its order with `writer`, which has side effects.
fn can_observe(
    reader: &Capture<'_>,
    writer: &Capture<'_>,
    change: OrderChange,
    variables: &VariableIndex<'_, '_>,
) -> bool {
    let (analysis, nodes) = (variables.analysis, reader.subtree());
    let is_shared = match (is_variable(reader), change) {
        (true, OrderChange::Swap) => variables.has_global(nodes.clone()),
        (true, _) => false,
        (false, OrderChange::Consumer) => return false,
        (false, _) => {
            let reads_object = |it| analysis.compute_effects(it).contains(Effects::IMPLICIT_CALL);
            list_nodes(reader).any(|it| analysis.has_side_effects(it) || reads_object(it))
                || variables.has_global(nodes.clone())
        }
    };
    is_shared || variables.has_alias(nodes.clone()) || variables.modifies(writer.subtree(), nodes)
}

fn compare_frequencies(old: &[Frequency], new: &[Frequency]) -> Option<EvaluationChange> {
    let get_depth = |all: &[Frequency]| all.iter().map(|it| it.repetition_depth).max();
    Some(match (new.len(), get_depth(new)).cmp(&(old.len(), get_depth(old))) {
        _ if old == new || old.is_empty() => return None,
        // The rule discards a branch or a body on purpose.
        _ if new.is_empty() && !old.contains(&Frequency::default()) => return None,
        std::cmp::Ordering::Greater => EvaluationChange::MoreOften,
        std::cmp::Ordering::Less => EvaluationChange::LessOften,
        std::cmp::Ordering::Equal => EvaluationChange::OtherCondition,
    })
}
