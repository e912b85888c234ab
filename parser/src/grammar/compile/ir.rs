//! Parser rules with names resolved and left recursion eliminated. Both the ATN and generated code
//! are built from this intermediate representation, so they accept the same input.

use phront_syntax::__private::FieldEvent;
use phront_syntax::RawKind;
use smol_str::SmolStr;

use crate::atn::{ActionId, DecisionId, Precedence, PredicateId, RuleId};
use crate::grammar::model::Span;

/// A value that `PartialEq` ignores, so that steps can be compared without it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Uncompared<T>(pub T);

impl<T> PartialEq for Uncompared<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// The name of a child in the typed AST.
#[derive(Clone, Debug)]
pub(crate) struct Label {
    pub name: SmolStr,
    pub list: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    /// One token of any of these kinds, which are sorted.
    Match {
        kinds: Vec<RawKind>,
        relabel: Option<RawKind>,
        label: Uncompared<Option<Label>>,
    },
    Call {
        rule: RuleId,
        precedence: Precedence,
        label: Uncompared<Option<Label>>,
    },
    Predicate(PredicateId, bool),
    /// The fields of a [`TreeAction::Hook`](crate::atn::TreeAction::Hook).
    Hook(ActionId, bool),
    /// Makes a node of all that the rule has matched so far.
    Node(RawKind),
    /// Records the label of the preceding step; see [`super::fields`].
    Field(FieldEvent),
    Choice(Block),
    Loop(Block, LoopKind),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct LoopKind {
    /// `+`. Such a loop has one branch.
    pub at_least_once: bool,
    /// `*?` or `+?`: the loop's exit is the first alternative, not the last.
    pub lazy: bool,
    /// For a loop over operators, the number of precedences that its rule is called with.
    pub precedences: Precedence,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Block {
    pub branches: Vec<Branch>,
    /// Assigned when the ATN is built.
    pub decision: Uncompared<DecisionId>,
    pub span: Uncompared<Span>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Branch {
    pub steps: Vec<Step>,
    /// Only an operator has one.
    pub precedence: Precedence,
    pub span: Uncompared<Span>,
}

impl Block {
    pub(crate) fn new(branches: Vec<Branch>, span: Span) -> Self {
        Self { branches, decision: Uncompared(DecisionId::default()), span: Uncompared(span) }
    }

    /// The steps of each branch.
    pub(crate) fn sequences(&self) -> impl Iterator<Item = &[Step]> {
        self.branches.iter().map(|branch| &branch.steps[..])
    }
}

impl Branch {
    pub(crate) fn new(steps: Vec<Step>, span: Span) -> Self {
        Self { steps, precedence: 0, span: Uncompared(span) }
    }
}

/// Returns a choice step between `branches`, or the steps of the only branch.
pub(crate) fn choice(mut branches: Vec<Branch>, span: Span) -> Vec<Step> {
    match branches.pop() {
        Some(only) if branches.is_empty() => only.steps,
        last => vec![Step::Choice(Block::new(branches.into_iter().chain(last).collect(), span))],
    }
}

/// What one alternative of a rule, as written, adds to the tree.
#[derive(Clone, Debug)]
pub(crate) enum Outcome {
    /// A node of this kind, around what the steps match.
    Node(RawKind, Vec<Step>),
    /// The node of this other rule, which the steps call, with no wrapper.
    PassOn(RuleId, Vec<Step>),
    /// What the steps match, as children of the caller's node.
    Inline(Vec<Step>),
}

#[derive(Clone, Debug)]
pub(crate) struct Rule {
    pub body: Vec<Step>,
    pub outcomes: Vec<Outcome>,
    /// The alternative of each of `outcomes`, in ANTLR's notation.
    pub notation: Vec<String>,
    pub greedy: bool,
    /// The rule whose type this one's nodes have in the typed AST, if not its own.
    pub typed_as: Option<RuleId>,
    pub doc: Option<String>,
    pub span: Span,
}

/// Calls `visit` on every step, nested ones included.
pub(crate) fn for_each_step<'a>(steps: &'a [Step], visit: &mut impl FnMut(&'a Step)) {
    for step in steps {
        visit(step);
        if let Step::Choice(block) | Step::Loop(block, _) = step {
            block.branches.iter().for_each(|branch| for_each_step(&branch.steps, visit));
        }
    }
}

/// Calls `change` on every step, inner ones first.
pub(crate) fn change_each_step(steps: &mut [Step], change: &mut impl FnMut(&mut Step)) {
    for step in steps {
        if let Step::Choice(block) | Step::Loop(block, _) = step {
            block
                .branches
                .iter_mut()
                .for_each(|branch| change_each_step(&mut branch.steps, change));
        }
        change(step);
    }
}
