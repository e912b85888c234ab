//! The symbols that can come next, by following every alternative from an interpreter state.
//!
//! The state directly before a token is not sufficient, since its predictions have read that token.
//! So the caller passes an earlier one.

use std::collections::{BTreeMap, BTreeSet};
use std::convert::Infallible;

use phront_syntax::{RawKind, TokenBuffer};

use super::{Frame, InterpreterState, Session};
use crate::atn::{Alt, Predicate, RuleId, State, StateId, members};
use crate::predict::closure::{Closure, Config, Follow, Path};
use crate::predict::context::ContextId;

/// The configurations that an interpreter state can reach.
pub(crate) struct ConfigSet {
    /// The viable ATN states, each with the union of its call stacks.
    pub states: BTreeMap<StateId, ContextId>,
    /// The open rules that parser hooks see.
    pub hook_stack: Vec<Frame>,
}

impl Session<'_> {
    /// Returns the configurations that `interpreter` can reach before token `index`.
    pub(crate) fn compute_configs(
        &mut self,
        interpreter: &mut InterpreterState,
        (tokens, index): (&TokenBuffer, usize),
    ) -> ConfigSet {
        let states = BTreeMap::from([(interpreter.state, interpreter.context(self))]);
        let hook_stack = self.evaluator.hooks.as_ref().map(|_| self.list_open_frames(interpreter));
        let configs = ConfigSet { states, hook_stack: hook_stack.unwrap_or_default() };
        (interpreter.at..index).fold(configs, |configs, at| {
            self.advance_configs(configs, (tokens, at), Some(tokens.kind(at)), |_| {})
        })
    }

    /// Returns the stack of `interpreter`, without the innermost rules that can consume nothing more.
    fn list_open_frames(&self, interpreter: &InterpreterState) -> Vec<Frame> {
        let (mut state, mut frames) = (interpreter.state, &interpreter.stack[..]);
        while let [outer @ .., top] = frames
            && !outer.is_empty()
            && self.evaluator.analysis().first(state).iter().all(|&word| word == 0)
        {
            (state, frames) = (top.return_to, outer);
        }
        frames.to_vec()
    }

    /// Returns the token kinds and the rules that `configs` accept at token `index`, in ascending
    /// order.
    pub(crate) fn list_next_symbols(
        &mut self,
        configs: ConfigSet,
        (tokens, index): (&TokenBuffer, usize),
    ) -> (Vec<RawKind>, Vec<RuleId>) {
        let (atn, mut kinds, mut rules) = (self.atn, BTreeSet::new(), BTreeSet::new());
        self.advance_configs(configs, (tokens, index), None, |state| match state {
            State::End => drop(kinds.insert(RawKind::EOF)),
            State::Token(kind, _) | State::Set(_, Some(kind), _) => drop(kinds.insert(kind)),
            State::Set(set, None, _) => kinds.extend(members(atn.set(set).iter().copied())),
            State::Call(rule, ..) => drop(rules.insert(rule)),
            _ => {}
        });
        (kinds.into_iter().collect(), rules.into_iter().collect())
    }

    /// Advances `configs` over token `at`, which has `kind` or, if that is `None`, any kind. Calls
    /// `on_state` for each state of the closure.
    fn advance_configs(
        &mut self,
        ConfigSet { states, hook_stack }: ConfigSet,
        (tokens, at): (&TokenBuffer, usize),
        kind: Option<RawKind>,
        mut on_state: impl FnMut(State),
    ) -> ConfigSet {
        let (atn, analysis) = (self.atn, self.evaluator.analysis());
        let visit = |state: StateId, (): &mut ()| {
            on_state(atn[state]);
            let is_rejected = matches!(atn[state], State::Predicate(predicate, expected, _)
                if matches!(atn[predicate], Predicate::Semantic(_))
                    && self.evaluator.evaluate_with_stack(tokens, predicate, at, &hook_stack)
                        != Some(expected));
            Ok::<_, Infallible>(if is_rejected { Follow::None } else { Follow::All })
        };
        let (contexts, mut closure) = (&mut self.predictor.simulator.contexts, Closure::default());
        contexts.set_budget(self.predictor.cached_atn.max_prediction_bytes);
        let paths = states
            .into_iter()
            .map(|(state, context)| Path { config: Config::new(state, Alt(0), context), data: () });
        let Ok(()) = closure.compute((atn, analysis), contexts, paths, kind, visit);

        let mut reached = BTreeMap::new();
        for Path { config: Config { state, context, .. }, .. } in closure.reached {
            let merged = reached.entry(state).or_insert(context);
            *merged = contexts.union(*merged, context);
        }
        ConfigSet { states: reached, hook_stack }
    }
}
