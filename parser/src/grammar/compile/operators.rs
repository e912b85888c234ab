//! Direct left recursion, turned into precedence climbing as ANTLR does it: an operand, then a loop
//! over the operators that bind at least as tightly as the rule was called with.

use super::ir::{self, Block, Branch, LoopKind, Outcome, Step};
use super::setting;
use crate::atn::{Precedence, RuleId};
use crate::grammar::model::{Alternative, Span};

/// Earlier alternatives bind more tightly.
pub(super) fn precedence_of(index: usize, alternatives: usize) -> Precedence {
    (alternatives - index) as Precedence
}

/// The body of rule `id`, whose `alternatives` have these `outcomes`.
pub(super) fn rule_body(
    id: RuleId,
    alternatives: &[Alternative],
    outcomes: &[Outcome],
    span: Span,
) -> Vec<Step> {
    let is_own_call = |step: &Step| matches!(*step, Step::Call { rule, .. } if rule == id);
    let parts = outcomes.iter().map(|outcome| match outcome {
        Outcome::Node(kind, steps) => (steps.clone(), Some(Step::Node(*kind))),
        Outcome::Inline(steps) | Outcome::PassOn(_, steps) => (steps.clone(), None),
    });
    let parts: Vec<_> = parts.collect();
    let left_recursive = parts.iter().any(|(steps, _)| steps.first().is_some_and(is_own_call));

    let (mut operands, mut binary, mut suffix) = (Vec::new(), Vec::new(), Vec::new());
    for (index, ((mut steps, node), alternative)) in parts.into_iter().zip(alternatives).enumerate()
    {
        let own = precedence_of(index, alternatives.len());
        let is_operator = steps.first().is_some_and(is_own_call);
        if is_operator {
            steps.remove(0);
        }
        let mut ends_in_operand = false;
        let last = steps
            .iter_mut()
            .rfind(|step| !matches!(step, Step::Predicate(..) | Step::Field(_) | Step::Hook(..)));
        if let Some(Step::Call { rule, precedence: precedence @ 0, .. }) = last
            && *rule == id
            && left_recursive
        {
            let right =
                setting(&alternative.options, "assoc").is_some_and(|assoc| assoc.value == "right");
            *precedence = own + Precedence::from(is_operator && !right);
            ends_in_operand = true;
        }
        steps.extend(node);
        let branch = Branch::new(steps, alternative.span);
        match (is_operator, ends_in_operand) {
            (false, _) => operands.push(branch),
            (true, true) => binary.push(Branch { precedence: own, ..branch }),
            (true, false) => suffix.push(Branch { precedence: own, ..branch }),
        }
    }
    let mut body = ir::choice(operands, span);
    if left_recursive {
        // Where two operators read the same text, ANTLR prefers the binary one.
        binary.append(&mut suffix);
        body.push(Step::Loop(
            Block::new(binary, span),
            LoopKind { precedences: 1, ..LoopKind::default() },
        ));
    }
    body
}

/// Renumbers each rule's precedences to ranks among the precedences that it is called with.
pub(super) fn rank_precedences(rules: &mut [ir::Rule]) {
    let mut used = vec![vec![0]; rules.len()];
    for rule in &*rules {
        ir::for_each_step(&rule.body, &mut |step| {
            if let Step::Call { rule, precedence: precedence @ 1.., .. } = *step {
                used[usize::from(rule)].push(precedence);
            }
        });
    }
    for precedences in &mut used {
        precedences.sort_unstable();
        precedences.dedup();
    }
    let rank = |rule: usize, precedence| {
        used[rule].partition_point(|&used| used <= precedence) as Precedence - 1
    };
    for (id, rule) in rules.iter_mut().enumerate() {
        ir::change_each_step(&mut rule.body, &mut |step| match step {
            Step::Call { rule, precedence, .. } => {
                *precedence = rank(usize::from(*rule), *precedence)
            }
            Step::Loop(block, LoopKind { precedences: precedences @ 1.., .. }) => {
                *precedences = used[id].len() as Precedence;
                block
                    .branches
                    .iter_mut()
                    .for_each(|branch| branch.precedence = rank(id, branch.precedence));
            }
            _ => {}
        });
    }
}
