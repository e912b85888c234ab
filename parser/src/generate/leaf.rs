//! Finds the tokens that are a complete operand by themselves.
//!
//! Half of all expressions are one variable or literal. Generated code parses those with one table
//! lookup, instead of a descent through the rules and a test for each kind of operator.

use phront_syntax::RawKind;

use crate::atn::{Alt, Analysis, Atn, END, RuleId, State, StateId, TreeAction};
use crate::predict::closure::{Closure, Config, Follow, Path};
use crate::predict::context::{Contexts, EMPTY};

/// The limit on visited states. A token that exceeds it is not treated as a leaf.
const MAX_STEPS: usize = 10_000;

/// A kind that no state matches, so that only epsilon paths to the end of the rule remain.
const NO_TOKEN: RawKind = RawKind(u16::MAX);

/// What a path does to the tree.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct TreeEffects {
    has_consumed: bool,
    /// The number of open rules that were called after the token.
    call_depth: u16,
    node: Option<RawKind>,
    /// Whether it relabels the token, records a field, or creates an empty or a second node.
    has_other_effects: bool,
}

/// Returns the kind of the node that `rule` creates for `token`, if every way to match only that
/// token creates that one node, and passes no predicate.
pub(super) fn node_of(
    (atn, analysis): (&Atn, &Analysis),
    rule: RuleId,
    token: RawKind,
) -> Option<RawKind> {
    let mut step_count = 0;
    let mut visit = |state: StateId, effects: &mut TreeEffects| {
        match atn[state] {
            State::Token(..) | State::Set(_, None, _) => effects.has_consumed = true,
            State::Set(_, Some(_), _) | State::Node(TreeAction::Field(_), _) => {
                effects.has_other_effects = true;
            }
            State::Node(TreeAction::Close(kind), _) => {
                let is_empty = !effects.has_consumed || effects.call_depth > 0;
                effects.has_other_effects |= effects.node.replace(kind).is_some() || is_empty;
            }
            State::Call(..) => effects.call_depth += u16::from(effects.has_consumed),
            State::Return(_) => effects.call_depth = effects.call_depth.saturating_sub(1),
            // It could commit the parse to another path.
            State::Predicate(..) => return Err(()),
            State::Node(TreeAction::Hook(..), _)
            | State::Decision(_)
            | State::End
            | State::Anything => {}
        }
        step_count += 1;
        if step_count < MAX_STEPS { Ok(Follow::All) } else { Err(()) }
    };
    let (mut closure, mut contexts) = (Closure::default(), Contexts::default());
    let config = Config::new(atn.rule_start(rule), Alt(0), contexts.push(END, EMPTY));
    let start = [Path { config, data: TreeEffects::default() }];
    closure.compute((atn, analysis), &mut contexts, start, Some(token), &mut visit).ok()?;
    if token == RawKind::EOF || !closure.finished.is_empty() {
        return None;
    }
    let reached = std::mem::take(&mut closure.reached);
    closure.compute((atn, analysis), &mut contexts, reached, Some(NO_TOKEN), &mut visit).ok()?;
    let [Path { data: effects, .. }] = closure.finished[..] else { return None };
    effects.node.filter(|_| !effects.has_other_effects)
}
