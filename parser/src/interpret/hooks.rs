//! Calls the parser hooks, with the state of one parse.

use std::any::Any;
use std::fmt;
use std::ops::Deref;

use super::Input;
use super::state::Frame;
use crate::atn::{ActionId, PredicateId, RuleId};

/// The state of one set of hooks, for one input.
pub(crate) type HookState = Box<dyn Any + Send + Sync>;
pub(crate) type StateFactory = Box<dyn Fn() -> HookState + Send + Sync>;
pub(crate) type ParserPredicate =
    Box<dyn Fn(&[HookState], &ParseContext<'_>) -> bool + Send + Sync>;
pub(crate) type ParserAction = Box<dyn Fn(&mut [HookState], &ParseContext<'_>) + Send + Sync>;

/// What a parser hook can read: the [`Input`], to which it dereferences, and the rule stack.
pub struct ParseContext<'a> {
    input: Input<'a>,
    stack: &'a [Frame],
}

/// A rule that has started and not yet ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OpenRule {
    /// The rule.
    pub rule: RuleId,
    /// The index of its first token.
    pub start: usize,
}

impl<'a> ParseContext<'a> {
    pub(crate) fn new(input: Input<'a>, stack: &'a [Frame]) -> Self {
        Self { input, stack }
    }

    /// The open rules, innermost first. During a prediction, the first is the rule of the decision,
    /// which can be a caller or a callee of the predicate's rule. Inside a `{lookahead(rule)}?`, the
    /// last is that `rule`.
    pub fn rules(&self) -> impl DoubleEndedIterator<Item = OpenRule> + Clone + use<'a> {
        self.stack
            .iter()
            .rev()
            .map(|frame| OpenRule { rule: frame.rule, start: frame.start.token() })
    }
}

impl<'a> Deref for ParseContext<'a> {
    type Target = Input<'a>;

    fn deref(&self) -> &Input<'a> {
        &self.input
    }
}

impl fmt::Debug for ParseContext<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ParseContext").field("at", &self.at).finish_non_exhaustive()
    }
}

/// The parser hooks of a grammar.
pub(crate) struct ParserHookTable {
    pub state_factories: Vec<StateFactory>,
    /// By `PredicateId`. `None` for a predicate without state.
    pub predicates: Vec<Option<ParserPredicate>>,
    /// By `ActionId`. `None` for an ignored action.
    pub actions: Vec<Option<ParserAction>>,
}

/// The parser hooks during one parse.
pub(crate) struct ActiveHooks<'a> {
    table: &'a ParserHookTable,
    pub states: Vec<HookState>,
    /// Set while recovery runs the interpreter, whose actions are then not part of the parse.
    pub is_suspended: bool,
    /// The index of the next token at the last action. Recovery must not rewind past that action.
    pub last_action_index: Option<usize>,
}

impl<'a> ActiveHooks<'a> {
    pub(crate) fn new(table: &'a ParserHookTable) -> Self {
        let states = table.state_factories.iter().map(|create_state| create_state()).collect();
        Self { table, states, is_suspended: false, last_action_index: None }
    }

    /// Returns the value of `predicate`, if it is one of these hooks.
    pub(crate) fn evaluate(
        &self,
        predicate: PredicateId,
        context: &ParseContext<'_>,
    ) -> Option<bool> {
        Some(self.table.predicates[usize::from(predicate)].as_ref()?(&self.states, context))
    }

    pub(super) fn run_action(&mut self, action: ActionId, context: &ParseContext<'_>) {
        if let Some(hook) = &self.table.actions[usize::from(action)]
            && !self.is_suspended
        {
            self.last_action_index = Some(context.at);
            hook(&mut self.states, context);
        }
    }
}
