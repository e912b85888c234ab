//! Compiles rules to ATN states.

use indexmap::IndexSet;
use phront_syntax::RawKind;

use super::ir::{self, Block, LoopKind, Step};
use crate::atn::{
    self, Alternative, Atn, Decision, DecisionId, Precedence, RuleId, SetId, State, StateId,
    TreeAction,
};
use crate::grammar::model::Span;

/// Fills in the states of `atn`, numbers the decisions in `rules`, and returns the location of each.
pub(super) fn build(atn: &mut Atn, rules: &mut [ir::Rule]) -> Vec<Span> {
    let mut builder =
        Builder { atn, sets: IndexSet::new(), spans: Vec::new(), rule: RuleId(0), greedy: false };
    builder.atn.states = vec![State::End, State::Anything].into();
    // Last rule first, and each from its end, so that a state mostly comes after those it leads to.
    for (id, rule) in rules.iter_mut().enumerate().rev() {
        (builder.rule, builder.greedy) = (RuleId(id as u16), rule.greedy);
        let end = builder.state(State::Return(builder.rule));
        let start = builder.sequence(&mut rule.body, end);
        let entry = &mut builder.atn.rules.to_mut()[id];
        (entry.start, entry.reaches_eof) = (start, reaches_eof(&rule.body));
    }
    builder.atn.sets = builder.sets.into_iter().flatten().collect();
    builder.spans
}

fn reaches_eof(steps: &[Step]) -> bool {
    steps.iter().any(|step| match step {
        Step::Match { kinds, .. } => kinds[..] == [RawKind::EOF],
        Step::Choice(block) => block.branches.iter().all(|branch| reaches_eof(&branch.steps)),
        _ => false,
    })
}

struct Builder<'a> {
    atn: &'a mut Atn,
    sets: IndexSet<Vec<u64>>,
    spans: Vec<Span>,
    rule: RuleId,
    greedy: bool,
}

impl Builder<'_> {
    fn state(&mut self, state: State) -> StateId {
        self.atn.states.to_mut().push(state);
        StateId(self.atn.states.len() as u32 - 1)
    }

    fn sequence(&mut self, steps: &mut [Step], next: StateId) -> StateId {
        steps.iter_mut().rev().fold(next, |next, step| self.step(step, next))
    }

    fn step(&mut self, step: &mut Step, next: StateId) -> StateId {
        let state = match step {
            Step::Match { kinds, relabel: None, .. } if kinds.len() == 1 => {
                State::Token(kinds[0], next)
            }
            Step::Match { kinds, relabel, .. } => {
                let mut set = vec![0; self.atn.set_words()];
                kinds.iter().for_each(|&kind| atn::insert(&mut set, kind));
                State::Set(SetId(self.sets.insert_full(set).0 as u32), *relabel, next)
            }
            Step::Call { rule, precedence, .. } => State::Call(*rule, *precedence, next),
            Step::Predicate(predicate, expected) => State::Predicate(*predicate, *expected, next),
            Step::Hook(action, is_inline) => {
                State::Node(TreeAction::Hook(*action, *is_inline), next)
            }
            Step::Node(kind) => State::Node(TreeAction::Close(*kind), next),
            Step::Field(event) => State::Node(TreeAction::Field(*event), next),
            Step::Choice(block) => {
                let alternatives = self.branches(block, next);
                self.decision(block, &alternatives, next, 0)
            }
            Step::Loop(block, kind) => return self.repeat(block, *kind, next),
        };
        self.state(state)
    }

    fn repeat(&mut self, block: &mut Block, kind: LoopKind, exit: StateId) -> StateId {
        let head = self.state(State::End);
        let mut alternatives = self.branches(block, head);
        let entry = if kind.at_least_once { alternatives[0].start } else { head };
        let leave = Alternative { start: exit, precedence: Precedence::MAX };
        alternatives.insert(if kind.lazy { 0 } else { alternatives.len() }, leave);
        self.atn.states.to_mut()[usize::from(head)] =
            self.decision(block, &alternatives, exit, kind.precedences);
        entry
    }

    fn branches(&mut self, block: &mut Block, next: StateId) -> Vec<Alternative> {
        (block.branches.iter_mut())
            .map(|branch| Alternative {
                start: self.sequence(&mut branch.steps, next),
                precedence: branch.precedence,
            })
            .collect()
    }

    fn decision(
        &mut self,
        block: &mut Block,
        alternatives: &[Alternative],
        exit: StateId,
        precedences: Precedence,
    ) -> State {
        let first = self.atn.alternatives.len() as u32;
        self.atn.alternatives.to_mut().extend(alternatives);
        block.decision.0 = DecisionId(self.atn.decisions.len() as u32);
        let alternatives = (first, self.atn.alternatives.len() as u32);
        self.atn.decisions.to_mut().push(Decision {
            rule: self.rule,
            alternatives,
            exit,
            greedy: self.greedy,
            precedences,
        });
        self.spans.push(block.span.0);
        State::Decision(block.decision.0)
    }
}
