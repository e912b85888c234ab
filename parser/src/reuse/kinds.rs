//! Maps node kinds to the rules whose matches they are.

use phront_syntax::RawKind;

use crate::atn::{Analysis, Atn, RuleId, State, TreeAction};

/// The node kinds that identify a rule's match: those that exactly one rule creates, as its last
/// step, and independently of its precedence argument. If only one rule calls that rule, and adds
/// nothing to its match, the kind identifies a match of the caller instead.
pub(crate) struct ReusableKinds {
    rule_of_kind: Vec<Option<RuleId>>,
    is_reusable_rule: Vec<bool>,
    /// Whether any rule can create a node without tokens.
    pub(super) has_empty_nodes: bool,
}

impl ReusableKinds {
    pub(crate) fn new((atn, analysis): (&Atn, &Analysis)) -> Self {
        let mut has_operators = vec![false; atn.rules.len()];
        for decision in atn.decisions.iter().filter(|decision| decision.precedences > 0) {
            has_operators[usize::from(decision.rule)] = true;
        }
        let mut creators = vec![None; atn.kinds.len()];
        let mut has_empty_nodes = false;
        for &state in atn.states.iter() {
            let State::Node(TreeAction::Close(kind), next) = state else { continue };
            let rule = match atn[next] {
                State::Return(rule) if !has_operators[usize::from(rule)] => Some(rule),
                _ => None,
            };
            let creator = creators[usize::from(kind.0)].get_or_insert(rule);
            *creator = creator.filter(|_| *creator == rule);
            let owner = rule.or(atn.kinds[usize::from(kind.0)].rule);
            has_empty_nodes |= owner.is_some_and(|rule| analysis.is_nullable(atn.rule_start(rule)));
        }
        let wrappers = find_wrappers(atn);
        let find_outermost = |rule| {
            // `take` ends a cycle of rules that can never match.
            let get_wrapper = |&rule: &RuleId| {
                wrappers[usize::from(rule)].filter(|&it| !has_operators[usize::from(it)])
            };
            std::iter::successors(rule, get_wrapper).take(atn.rules.len()).last()
        };
        let rule_of_kind: Vec<_> =
            creators.into_iter().map(Option::flatten).map(find_outermost).collect();
        let mut is_reusable_rule = vec![false; atn.rules.len()];
        rule_of_kind.iter().flatten().for_each(|&rule| is_reusable_rule[usize::from(rule)] = true);
        Self { rule_of_kind, is_reusable_rule, has_empty_nodes }
    }

    /// The rule whose match a node of `kind` is, if the kind identifies one.
    pub(crate) fn rule_of(&self, kind: RawKind) -> Option<RuleId> {
        self.rule_of_kind[usize::from(kind.0)]
    }

    pub(crate) fn is_reusable_rule(&self, rule: RuleId) -> bool {
        self.is_reusable_rule[usize::from(rule)]
    }
}

/// For each rule, its only caller, if every call is a complete match of that caller.
fn find_wrappers(atn: &Atn) -> Vec<Option<RuleId>> {
    // Whether a state can follow a token, a call or a tree action of its own rule.
    let mut follows_step = vec![false; atn.states.len()];
    let mut pending = Vec::from_iter(atn.states.iter().filter_map(|state| match *state {
        State::Token(.., next) | State::Set(.., next) => Some(next),
        State::Call(.., next) | State::Node(.., next) => Some(next),
        _ => None,
    }));
    while let Some(state) = pending.pop() {
        match atn[state] {
            _ if std::mem::replace(&mut follows_step[usize::from(state)], true) => {}
            State::Predicate(.., next) => pending.push(next),
            State::Decision(decision) => {
                pending.extend(atn.alternatives_of(decision).iter().map(|it| it.start));
            }
            _ => {}
        }
    }
    let mut wrappers = vec![None; atn.rules.len()];
    for (&state, follows_step) in atn.states.iter().zip(follows_step) {
        let State::Call(rule, _, next) = state else { continue };
        let caller = match atn[next] {
            State::Return(caller) if !follows_step => Some(caller),
            _ => None,
        };
        let wrapper = wrappers[usize::from(rule)].get_or_insert(caller);
        *wrapper = wrapper.filter(|_| *wrapper == caller);
    }
    wrappers.into_iter().map(Option::flatten).collect()
}
