//! The ATN closure: follows epsilon transitions from a set of configurations to the next token.
//!
//! Prediction, completion and the generator's leaf analysis all use it. Each attaches its own data
//! to the paths, and has a visitor that updates the data and evaluates predicates.

use std::hash::Hash;

use indexmap::IndexMap;
use phront_syntax::RawKind;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::Alt;
use super::context::{ContextId, Contexts, EMPTY, Edge};
use crate::atn::{Alternative, Analysis, Atn, END, Precedence, RuleId, State, StateId};

/// An ATN configuration: a state, the alternative that led to it, and a set of call stacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Config {
    pub state: StateId,
    pub alt: Alt,
    /// Whether it returned from the empty stack, to a caller that may not be the actual one.
    pub in_outer_context: bool,
    pub context: ContextId,
}

impl Config {
    pub(crate) fn new(state: StateId, alt: Alt, context: ContextId) -> Self {
        Self { state, alt, in_outer_context: false, context }
    }
}

/// A configuration with the data that the visitor has collected on the path to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Path<T> {
    pub config: Config,
    pub data: T,
}

impl<T> Path<T> {
    fn with_state(self, state: StateId) -> Self {
        Self { config: Config { state, ..self.config }, ..self }
    }

    fn with_context(self, context: ContextId) -> Self {
        Self { config: Config { context, ..self.config }, ..self }
    }
}

/// Which transitions of a visited state to follow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Follow {
    All,
    None,
    /// In an operator loop: the exit, and the operators whose precedence is below this one.
    OperatorsBelow(Precedence),
}

/// The result of the last [`Closure::compute`], and buffers for the next.
#[derive(Default)]
pub(crate) struct Closure<T> {
    /// The paths that consumed the token, each in the state after it.
    pub reached: Vec<Path<T>>,
    /// The paths that returned from the start rule before a token other than `EOF`.
    pub finished: Vec<Path<T>>,
    /// Whether the empty stack stands for frames that are not known yet, and not for any caller.
    /// A path that returns from it then ends the computation with an empty result.
    pub has_partial_stacks: bool,
    /// The rule from which such a path returned.
    pub exited_rule: Option<RuleId>,
    pending: Vec<Path<T>>,
    visited: FxHashSet<Path<T>>,
    /// The paths at the start of a called rule, each with the union of its callers' stacks. They
    /// wait until `pending` is empty. Following each stack separately would be exponential in the
    /// number of rules that call the next one from two alternatives.
    entries: IndexMap<Path<T>, ContextId, FxBuildHasher>,
}

impl<T: Copy + Eq + Hash> Closure<T> {
    /// Follows every path from `paths` that can consume `token`, or any token if it is `None`.
    /// Calls `visit` on each state before its transitions, and stops at the first error.
    ///
    /// The result is empty if the memory budget of `contexts` is exceeded.
    pub(crate) fn compute<E>(
        &mut self,
        (atn, analysis): (&Atn, &Analysis),
        contexts: &mut Contexts,
        paths: impl IntoIterator<Item = Path<T>>,
        token: Option<RawKind>,
        mut visit: impl FnMut(StateId, &mut T) -> Result<Follow, E>,
    ) -> Result<(), E> {
        let Self { reached, finished, has_partial_stacks, exited_rule, pending, visited, entries } =
            self;
        reached.clear();
        finished.clear();
        visited.clear();
        pending.clear();
        entries.clear();
        pending.extend(paths);
        loop {
            if pending.is_empty() {
                pending.extend(entries.drain(..).map(|(path, context)| path.with_context(context)));
            }
            let Some(mut path) = pending.pop() else { return Ok(()) };
            let path_count = visited.len() + pending.len() + reached.len() + entries.len();
            // The buffers grow by doubling.
            if !contexts.check_budget(2 * path_count * size_of::<Path<T>>()) {
                (*reached, *finished, *pending, *visited, *entries) = Default::default();
                return Ok(());
            }
            let Config { state, context, .. } = path.config;
            if token.is_some_and(|token| !analysis.allows(state, token)) {
                finished.extend((state == END).then_some(path));
                continue;
            }
            let follow = visit(state, &mut path.data)?;
            match atn[state] {
                _ if follow == Follow::None => {}
                State::End | State::Anything => reached.push(path),
                State::Token(_, next) | State::Set(_, _, next) => {
                    reached.push(path.with_state(next));
                }
                State::Node(_, next) | State::Predicate(_, _, next) => {
                    pending.push(path.with_state(next));
                }
                _ if !visited.insert(path) => {}
                State::Call(rule, _, next) => {
                    let pushed = contexts.push(next, context);
                    let entry = path.with_state(atn.rule_start(rule)).with_context(EMPTY);
                    let merged = entries.entry(entry).or_insert(pushed);
                    *merged = contexts.union(*merged, pushed);
                }
                State::Decision(decision) => {
                    let is_followed = |alternative: &&Alternative| match follow {
                        Follow::OperatorsBelow(limit) => {
                            alternative.precedence < limit
                                || alternative.start == atn[decision].exit
                        }
                        _ => true,
                    };
                    let viable = analysis.list_viable_alternatives(atn, decision, token);
                    let followed = viable.map(|(_, alternative)| alternative).filter(is_followed);
                    pending.extend(followed.map(|alternative| path.with_state(alternative.start)));
                }
                State::Return(rule) => {
                    for edge in contexts.edges(context) {
                        let mut path = path.with_context(edge.parent);
                        if edge.return_to != Edge::BOTTOM {
                            pending.push(path.with_state(edge.return_to));
                        } else if *has_partial_stacks {
                            *exited_rule = Some(rule);
                            reached.clear();
                            return Ok(());
                        } else {
                            path.config.in_outer_context = true;
                            let callers = analysis.callers(rule).iter().chain([&END]);
                            pending.extend(callers.map(|&caller| path.with_state(caller)));
                        }
                    }
                }
            }
        }
    }
}
