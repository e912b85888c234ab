//! Rejects rules on which a parser would loop for ever or build an exponentially large tree, or
//! that would leave an empty node in a shaped tree.

use super::ir::{self, Outcome, Step};
use crate::atn::{Analysis, Atn, Predicate, RuleId, State, StateId};
use crate::grammar::{GrammarError, GrammarErrorKind};

/// The number of rule calls that an empty match of a rule may have. It keeps the size of a tree
/// linear in the number of tokens.
const MAX_EMPTY_CALLS: usize = 10_000;

pub(super) fn check(atn: &Atn, rules: &[ir::Rule]) -> Result<(), Vec<GrammarError>> {
    let edge = LeftEdge { atn, analysis: Analysis::new(atn) };
    let mut errors = Vec::new();
    let mut left_calls = vec![Vec::new(); rules.len()];
    for ((rule, calls), name) in
        rules.iter().zip(&mut left_calls).zip(atn.rules.iter().map(|rule| &rule.name))
    {
        edge.can_be_empty(&rule.body, calls);
        let mut report = |kind, span| errors.push(GrammarError { kind, span });
        ir::for_each_step(&rule.body, &mut |step| match step {
            Step::Choice(block) if block.branches.is_empty() => {
                report(GrammarErrorKind::OnlyLeftRecursive { rule: name.clone() }, rule.span);
            }
            Step::Loop(block, _)
                if block
                    .branches
                    .iter()
                    .any(|branch| edge.can_be_empty(&branch.steps, &mut Vec::new())) =>
            {
                report(GrammarErrorKind::EmptyLoop, block.span.0);
            }
            _ => {}
        });
        let is_empty_node = |outcome: &Outcome| matches!(outcome, Outcome::Node(_, steps) if edge.can_be_empty(steps, &mut Vec::new()));
        if atn.shaped && rule.outcomes.iter().any(is_empty_node) {
            report(GrammarErrorKind::EmptyNode { rule: name.clone() }, rule.span);
        }
    }
    for cycle in cycles(&left_calls) {
        let names = cycle.iter().map(|&rule| atn[rule].name.clone()).collect();
        let span = rules[usize::from(cycle[0])].span;
        errors.push(GrammarError {
            kind: GrammarErrorKind::IndirectLeftRecursion { rules: names },
            span,
        });
    }
    if errors.is_empty()
        && let Some(rule) = find_large_empty_match(atn, &edge.analysis)
    {
        let (name, span) = (atn[rule].name.clone(), rules[usize::from(rule)].span);
        let kind = GrammarErrorKind::EmptyMatchTooLarge { rule: name, limit: MAX_EMPTY_CALLS };
        errors.push(GrammarError { kind, span });
    }
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// Returns the rule that exceeds `MAX_EMPTY_CALLS` by the least, if any does. `atn` must have no
/// left recursion and no empty loop.
fn find_large_empty_match(atn: &Atn, analysis: &Analysis) -> Option<RuleId> {
    // The most calls on a path without tokens from each state to the end of its rule.
    let mut call_counts = vec![0_usize; atn.states.len()];
    atn.run_to_fixed_point(|state| {
        let count_calls = |state: StateId| call_counts[usize::from(state)];
        let count = match atn[state] {
            _ if !analysis.is_nullable(state) => 0,
            State::Call(rule, _, next) => count_calls(atn.rule_start(rule))
                .saturating_add(count_calls(next))
                .saturating_add(1),
            State::Node(_, next) | State::Predicate(_, _, next) => count_calls(next),
            State::Decision(decision) => atn
                .alternatives_of(decision)
                .iter()
                .map(|it| count_calls(it.start))
                .fold(0, usize::max),
            _ => 0,
        };
        std::mem::replace(&mut call_counts[usize::from(state)], count) != count
    });
    let count_calls = |&rule: &RuleId| call_counts[usize::from(atn.rule_start(rule))];
    let large = RuleId::range(atn.rules.len()).filter(|rule| count_calls(rule) > MAX_EMPTY_CALLS);
    large.min_by_key(count_calls)
}

struct LeftEdge<'a> {
    atn: &'a Atn,
    analysis: Analysis,
}

impl LeftEdge<'_> {
    /// Whether `steps` can match no token. Adds to `calls` the rules that they can enter before
    /// consuming a token.
    fn can_be_empty(&self, steps: &[Step], calls: &mut Vec<RuleId>) -> bool {
        steps.iter().all(|step| match step {
            Step::Match { .. } => false,
            Step::Node(_) | Step::Field(_) | Step::Hook(..) => true,
            Step::Predicate(predicate, _) => {
                if let Predicate::Lookahead(rule) = self.atn[*predicate] {
                    calls.push(rule);
                }
                true
            }
            Step::Call { rule, .. } => {
                calls.push(*rule);
                self.analysis.is_nullable(self.atn.rule_start(*rule))
            }
            Step::Choice(block) | Step::Loop(block, _) => {
                let empty = block
                    .branches
                    .iter()
                    .filter(|branch| self.can_be_empty(&branch.steps, calls))
                    .count();
                empty > 0 || matches!(step, Step::Loop(_, kind) if !kind.at_least_once)
            }
        })
    }
}

/// One cycle for each back edge of a depth-first search of `calls`. Every cycle of the graph passes
/// through the first rule of one of them.
pub(crate) fn cycles(calls: &[Vec<RuleId>]) -> Vec<Vec<RuleId>> {
    let mut cycles: Vec<Vec<RuleId>> = Vec::new();
    let mut next_call = vec![None; calls.len()];
    for root in RuleId::range(calls.len()) {
        let mut path = vec![root];
        while let Some(&rule) = path.last() {
            let index = next_call[usize::from(rule)].get_or_insert(0);
            let Some(&callee) = calls[usize::from(rule)].get(*index) else {
                path.pop();
                continue;
            };
            *index += 1;
            if next_call[usize::from(callee)].is_none() {
                path.push(callee);
            } else if let Some(start) = path.iter().position(|&open| open == callee)
                && cycles.iter().all(|cycle| cycle[0] != callee)
            {
                cycles.push(path[start..].to_vec());
            }
        }
    }
    cycles
}
