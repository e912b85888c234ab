//! The cache of predictions: a DFA that is built one edge at a time.
//!
//! Its input is whatever the simulator reads: the lookahead tokens, the values of predicates and,
//! for a full-context prediction, the parser's frames from the top down. A frame is read only when
//! a configuration returns to it, so predictions whose stacks differ below that share their states.
//!
//! Following an edge is lock-free. Adding one takes a lock.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use indexmap::IndexSet;
use phront_syntax::RawKind;
use rustc_hash::FxBuildHasher;

use super::Alt;
use super::context::{ContextId, EMPTY};
use super::simulator::{Config, Simulator, StartState, StepResult, min_alt};
use crate::atn::{Analysis, Atn, DecisionId, Precedence, PredicateId, RuleId, StateId};

/// An index into `Dfa::states`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DfaStateId(u32);

/// The target of an edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    Unique(Alt),
    Conflict(Alt),
    NoViableAlt,
    /// A state with an edge for each kind of the next token.
    TokenState(DfaStateId),
    /// A state with an edge for each value of its predicate. The value itself is not cached.
    PredicateState(DfaStateId),
    /// A state with an edge for each return state of its rule, of which the next frame selects one.
    FrameState(DfaStateId),
}

/// A packed [`Target`], or 0 until it is computed. If a start edge predicts an alternative, the
/// upper 32 bits hold its first ATN state, which saves the interpreter two dependent loads.
#[derive(Default)]
pub(crate) struct Edge(AtomicU64);

impl Edge {
    /// Returns the alternative and its first state, if this start edge has a unique target.
    #[inline(always)]
    pub(crate) fn unique_alternative(&self) -> Option<(Alt, StateId)> {
        let bits = self.0.load(Ordering::Relaxed);
        (bits & 7 == 1).then_some((Alt((bits >> 3) as u16), StateId((bits >> 32) as u32)))
    }

    #[inline(always)]
    pub(crate) fn get(&self) -> Option<Target> {
        let bits = self.0.load(Ordering::Acquire) as u32;
        let payload = bits >> 3;
        match bits & 7 {
            0 => None,
            1 => Some(Target::Unique(Alt(payload as u16))),
            2 => Some(Target::TokenState(DfaStateId(payload))),
            3 => Some(Target::PredicateState(DfaStateId(payload))),
            4 => Some(Target::Conflict(Alt(payload as u16))),
            5 => Some(Target::NoViableAlt),
            _ => Some(Target::FrameState(DfaStateId(payload))),
        }
    }

    fn set(&self, target: Target, start: StateId) {
        let (tag, payload) = match target {
            Target::Unique(alt) => (1, alt.0.into()),
            Target::TokenState(state) => (2, state.0),
            Target::PredicateState(state) => (3, state.0),
            Target::Conflict(alt) => (4, alt.0.into()),
            Target::NoViableAlt => (5, 0),
            Target::FrameState(state) => (6, state.0),
        };
        self.0.store(u64::from(start.0) << 32 | u64::from(payload << 3 | tag), Ordering::Release);
    }
}

/// Whether a prediction reads the parser's stack.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Sll,
    Ll,
}

/// The identity of a DFA state, from which its edges are computed. In `Mode::Ll`, the empty stack
/// stands for the frames that have not been read.
#[derive(Clone, PartialEq, Eq, Hash)]
struct DfaStateKey {
    mode: Mode,
    position: Position,
    /// The token of the step that waits for a predicate or a frame. `None` in a token state.
    token: Option<RawKind>,
    /// In `Mode::Ll`, the lowest alternative that can end the start rule at the latest token at
    /// which any can.
    finished: Option<Alt>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Position {
    /// Before the first token, with the frames that have been read.
    Start(StartState, ContextId),
    Configs(Vec<Config>),
}

pub(crate) struct DfaState {
    /// Indexed by token kind, by the value of `predicate`, or by the index of a return state of `rule`.
    pub edges: Box<[Edge]>,
    pub predicate: PredicateId,
    pub rule: RuleId,
    /// The lowest viable alternative.
    pub min_alt: Alt,
}

/// The source and label of an edge that has not been computed.
#[derive(Clone, Copy)]
pub(crate) enum MissingEdge {
    Start(Mode, DecisionId, Precedence, RawKind),
    Token(DfaStateId, RawKind),
    Predicate(DfaStateId, bool),
    Frame(DfaStateId, StateId),
}

#[derive(Default)]
struct DfaBuilder {
    simulator: Simulator,
    /// Parallel to `Dfa::states`.
    keys: IndexSet<DfaStateKey, FxBuildHasher>,
    byte_count: usize,
}

pub(crate) struct Dfa {
    /// The start edges of each decision for SLL, and then for LL, indexed by
    /// `precedence * token_count + token`.
    starts: Box<[OnceLock<Box<[Edge]>>]>,
    states: boxcar::Vec<DfaState>,
    token_count: usize,
    max_bytes: usize,
    builder: Mutex<DfaBuilder>,
}

impl Dfa {
    pub(crate) fn new(atn: &Atn, max_bytes: usize) -> Self {
        Self {
            starts: (0..2 * atn.decisions.len()).map(|_| OnceLock::new()).collect(),
            states: boxcar::Vec::new(),
            token_count: atn.token_count.into(),
            max_bytes,
            builder: Mutex::default(),
        }
    }

    #[inline(always)]
    fn get_start_edges(&self, mode: Mode, decision: DecisionId) -> &OnceLock<Box<[Edge]>> {
        let first = if mode == Mode::Sll { 0 } else { self.starts.len() / 2 };
        &self.starts[first + usize::from(decision)]
    }

    /// Returns the start edge for `token`, if the edges of `decision` have been allocated.
    #[inline(always)]
    pub(crate) fn get_start_edge(
        &self,
        mode: Mode,
        (decision, precedence): (DecisionId, Precedence),
        token: RawKind,
    ) -> Option<&Edge> {
        let token = Some(usize::from(token.0)).filter(|&token| token < self.token_count)?;
        let edges = self.get_start_edges(mode, decision).get()?;
        edges.get(usize::from(precedence) * self.token_count + token)
    }

    /// Returns the start edge for `token`, if the grammar has that kind. The number of start edges
    /// depends only on the grammar, so they do not count towards `max_bytes`.
    #[inline]
    pub(crate) fn get_or_create_start_edge(
        &self,
        atn: &Atn,
        mode: Mode,
        (decision, precedence): (DecisionId, Precedence),
        token: RawKind,
    ) -> Option<&Edge> {
        let precedences = || usize::from(atn[decision].precedences.max(1));
        self.get_start_edges(mode, decision)
            .get_or_init(|| create_edges(precedences() * self.token_count));
        self.get_start_edge(mode, (decision, precedence), token)
    }

    #[inline]
    pub(crate) fn state(&self, state: DfaStateId) -> &DfaState {
        &self.states[state.0 as usize]
    }

    /// The approximate memory use, without the start edges.
    pub(crate) fn byte_count(&self) -> usize {
        self.builder.lock().unwrap_or_else(PoisonError::into_inner).byte_count()
    }

    /// Computes the target of `missing_edge`, and stores it in `edge`. Returns `None` if the DFA
    /// exceeds `max_bytes`, or if the step allocates more than `max_step_bytes`.
    #[cold]
    pub(crate) fn add_edge(
        &self,
        (atn, analysis): (&Atn, &Analysis),
        (edge, missing_edge): (&Edge, MissingEdge),
        max_step_bytes: usize,
    ) -> Option<Target> {
        let mut builder = self.builder.lock().unwrap_or_else(PoisonError::into_inner);
        if builder.byte_count() > self.max_bytes {
            return None;
        }
        builder.simulator.contexts.set_budget(max_step_bytes);
        let key = self.apply_label(&mut builder, missing_edge);
        let token = key.token.expect("a start or token edge has set the token");
        let run_step = |simulator: &mut Simulator| match &key.position {
            Position::Start(start, stack) => simulator.start((atn, analysis), start, *stack, token),
            Position::Configs(configs) => simulator.advance((atn, analysis), configs, token),
        };
        let simulator = &mut builder.simulator;
        let (step, finished) = match key.mode {
            Mode::Sll => (Ok(run_step(simulator)), None),
            Mode::Ll => {
                let step = simulator.run_with_partial_stacks(run_step);
                (step, simulator.finished_alternative().or(key.finished))
            }
        };
        let target = match step {
            Ok(StepResult::Unique(alt)) => Target::Unique(alt),
            Ok(StepResult::Conflict(alt)) => Target::Conflict(alt),
            // A start rule without `EOF` matches the longest possible prefix.
            Ok(StepResult::NoViableAlt) => finished.map_or(Target::NoViableAlt, Target::Conflict),
            Ok(StepResult::TooComplex) => return None,
            Ok(StepResult::NeedsPredicate(predicate)) => {
                let create_state = || DfaState { predicate, ..DfaState::new(2) };
                Target::PredicateState(self.intern(&mut builder, key, create_state))
            }
            Ok(StepResult::Undecided(configs)) => {
                let (min_alt, position) = (min_alt(&configs), Position::Configs(configs));
                let key = DfaStateKey { mode: key.mode, position, token: None, finished };
                let create_state = || DfaState { min_alt, ..DfaState::new(self.token_count) };
                Target::TokenState(self.intern(&mut builder, key, create_state))
            }
            Err(rule) => {
                let edge_count = analysis.count_return_states(rule);
                let create_state = || DfaState { rule, ..DfaState::new(edge_count) };
                Target::FrameState(self.intern(&mut builder, key, create_state))
            }
        };
        let start = match (missing_edge, target) {
            (MissingEdge::Start(_, decision, ..), Target::Unique(alt)) => {
                atn.alternatives_of(decision)[usize::from(alt)].start
            }
            _ => StateId::default(),
        };
        edge.set(target, start);
        Some(target)
    }

    /// Returns the key of the source of `missing_edge`, with the edge's label added to it.
    fn apply_label(&self, builder: &mut DfaBuilder, missing_edge: MissingEdge) -> DfaStateKey {
        let copy_key = |state: DfaStateId| builder.keys[state.0 as usize].clone();
        match missing_edge {
            MissingEdge::Start(mode, decision, precedence, token) => {
                let start = StartState { decision, precedence, predicate_values: Vec::new() };
                let position = Position::Start(start, EMPTY);
                DfaStateKey { mode, position, token: Some(token), finished: None }
            }
            MissingEdge::Token(state, token) => {
                DfaStateKey { token: Some(token), ..copy_key(state) }
            }
            MissingEdge::Predicate(state, value) => {
                let mut key = copy_key(state);
                let Position::Start(start, _) = &mut key.position else {
                    unreachable!("predicates apply only before the first token")
                };
                start.predicate_values.push((self.state(state).predicate, value));
                key
            }
            MissingEdge::Frame(state, return_to) => {
                let mut key = copy_key(state);
                let contexts = &mut builder.simulator.contexts;
                match &mut key.position {
                    Position::Start(_, stack) => {
                        contexts.insert_bottom_frame([stack].into_iter(), return_to);
                    }
                    Position::Configs(configs) => {
                        let stacks = configs.iter_mut().map(|config| &mut config.context);
                        contexts.insert_bottom_frame(stacks, return_to);
                    }
                }
                key
            }
        }
    }

    /// Returns the state that has `key`, which is the result of `create_state` if it is new.
    fn intern(
        &self,
        builder: &mut DfaBuilder,
        key: DfaStateKey,
        create_state: impl FnOnce() -> DfaState,
    ) -> DfaStateId {
        let config_bytes = match &key.position {
            Position::Start(..) => 0,
            Position::Configs(configs) => size_of_val(&configs[..]),
        };
        let (index, is_new) = builder.keys.insert_full(key);
        if is_new {
            let state = create_state();
            builder.byte_count += 128 + size_of_val(&*state.edges) + config_bytes;
            self.states.push(state);
        }
        DfaStateId(index as u32)
    }
}

impl DfaState {
    fn new(edge_count: usize) -> Self {
        let (predicate, rule, min_alt) = Default::default();
        Self { edges: create_edges(edge_count), predicate, rule, min_alt }
    }
}

impl DfaBuilder {
    fn byte_count(&self) -> usize {
        self.byte_count + self.simulator.contexts.byte_count()
    }
}

fn create_edges(count: usize) -> Box<[Edge]> {
    std::iter::repeat_with(Edge::default).take(count).collect()
}
