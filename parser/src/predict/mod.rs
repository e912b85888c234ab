//! ALL(*) prediction: selects an alternative of a decision.
//!
//! SLL prediction ignores the parser's stack. On a conflict, full-context LL prediction repeats the
//! simulation with the stack. Both are cached in a DFA, and both select the lowest viable
//! alternative, so a parse that succeeds with SLL alone equals the LL parse.

mod cache;
pub(crate) mod closure;
pub(crate) mod context;
mod dfa;
pub(crate) mod simulator;

use std::sync::Arc;

use phront_syntax::RawKind;

pub(crate) use self::cache::CachedAtn;
use self::context::{ContextId, EMPTY};
use self::dfa::{Dfa, MissingEdge, Mode, Target};
use self::simulator::{Simulator, StartState, StepResult, min_alt};

pub use crate::atn::Alt;
use crate::atn::{DecisionId, Precedence, PredicateId, StateId};
use crate::limits::MAX_EOFS;

/// A prediction that reads more frames is not cached: adding its edges is quadratic in their number.
const MAX_CACHED_FRAMES: usize = 128;

/// The input of a prediction: the tokens from the decision's first, and the predicates there.
pub(crate) trait Lookahead {
    /// The kind of the token `depth` tokens ahead.
    fn kind(&self, depth: usize) -> RawKind;
    /// The number of tokens before `EOF`.
    fn remaining_count(&self) -> usize;
    /// Returns the value of `predicate`, or `None` if that needs a speculative parse.
    fn evaluate(&mut self, predicate: PredicateId) -> Option<bool>;
}

/// The result of a prediction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PredictionResult {
    /// This is the first alternative that can match, if any can.
    Unique(Alt),
    /// SLL cannot distinguish this alternative from later ones.
    Conflict(Alt),
    /// No alternative matches the last lookahead token. If that is not the first, the value is the
    /// lowest alternative that matches the tokens before it.
    NoViableAlt(Option<Alt>),
    /// This syntactic predicate must be evaluated first.
    NeedsPredicate(PredicateId),
    /// The prediction exceeded its [memory limit](crate::Runtime::with_prediction_limit).
    TooComplex,
}

/// A [`PredictionResult`] and its cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    /// The result.
    pub result: PredictionResult,
    /// The number of lookahead tokens.
    pub depth: u32,
    /// The number of DFA edges that were not cached.
    pub misses: u32,
}

/// Why the DFA has no result for a prediction.
enum Uncached {
    /// An edge is missing, and cannot be added within the memory limits.
    OverLimit,
    /// It reads too many frames, or a token or frame that is not in the grammar.
    NoEdge,
}

/// The prediction state of one parse.
pub(crate) struct Predictor<'r> {
    pub cached_atn: &'r CachedAtn,
    dfa: Arc<Dfa>,
    /// For predictions that are not cached.
    pub simulator: Simulator,
    /// Whether a prediction has exceeded its memory limit.
    pub has_exceeded_limit: bool,
}

impl<'r> Predictor<'r> {
    pub(crate) fn new(cached_atn: &'r CachedAtn) -> Self {
        Self {
            cached_atn,
            dfa: cached_atn.dfa(),
            simulator: Simulator::default(),
            has_exceeded_limit: false,
        }
    }

    /// Returns the alternative and its first state, if the DFA predicts it from `token` alone.
    #[inline(always)]
    pub(crate) fn predict_from_first_token(
        &self,
        decision: DecisionId,
        precedence: Precedence,
        token: RawKind,
    ) -> Option<(Alt, StateId)> {
        self.dfa.get_start_edge(Mode::Sll, (decision, precedence), token)?.unique_alternative()
    }

    /// Runs SLL prediction through the DFA.
    pub(crate) fn predict_sll(
        &mut self,
        decision: DecisionId,
        precedence: Precedence,
        input: &mut impl Lookahead,
    ) -> Prediction {
        let walk = self.walk_dfa(Mode::Sll, (decision, precedence), std::iter::empty(), input);
        walk.unwrap_or_else(|_| {
            self.dfa = self.cached_atn.replace_dfa(&self.dfa);
            // The interpreter's frames refer to the session's contexts, so those cannot be freed.
            let saved = std::mem::take(&mut self.simulator.contexts);
            let prediction = self.simulate(decision, precedence, EMPTY, input);
            self.simulator.contexts = saved;
            prediction
        })
    }

    /// Runs full-context prediction through the DFA, with the `return_states` of the parser's frames
    /// from the top down. If it returns `None`, call [`Self::simulate`].
    pub(crate) fn predict_ll(
        &mut self,
        decision: DecisionId,
        precedence: Precedence,
        return_states: impl Iterator<Item = StateId>,
        input: &mut impl Lookahead,
    ) -> Option<Prediction> {
        let return_states = return_states.take(MAX_CACHED_FRAMES);
        let walk = self.walk_dfa(Mode::Ll, (decision, precedence), return_states, input);
        if let Err(Uncached::OverLimit) = walk {
            self.dfa = self.cached_atn.replace_dfa(&self.dfa);
        }
        walk.ok()
    }

    #[inline(always)]
    fn walk_dfa(
        &self,
        mode: Mode,
        (decision, precedence): (DecisionId, Precedence),
        mut return_states: impl Iterator<Item = StateId>,
        input: &mut impl Lookahead,
    ) -> Result<Prediction, Uncached> {
        let (dfa, atn) = (&*self.dfa, &self.cached_atn.atn);
        let (mut depth, mut misses, mut last_viable) = (1, 0, None);
        let token = input.kind(0);
        let mut edge = dfa.get_or_create_start_edge(atn, mode, (decision, precedence), token);
        let mut missing_edge = MissingEdge::Start(mode, decision, precedence, token);
        let result = loop {
            let target = match edge.map(|edge| (edge, edge.get())) {
                Some((_, Some(target))) => target,
                Some((edge, None)) => {
                    misses += 1;
                    let max_step_bytes = self.cached_atn.max_prediction_bytes;
                    dfa.add_edge(self.cached_atn.grammar(), (edge, missing_edge), max_step_bytes)
                        .ok_or(Uncached::OverLimit)?
                }
                // A kind that is not in the grammar has no edge, but the start rule can end before it.
                None if mode == Mode::Sll => Target::NoViableAlt,
                None => return Err(Uncached::NoEdge),
            };
            match target {
                Target::Unique(alt) => break PredictionResult::Unique(alt),
                Target::Conflict(alt) => break PredictionResult::Conflict(alt),
                Target::NoViableAlt => break PredictionResult::NoViableAlt(last_viable),
                Target::TokenState(id) => {
                    let (state, token) = (dfa.state(id), input.kind(depth as usize));
                    if token == RawKind::EOF && depth as usize > input.remaining_count() + MAX_EOFS
                    {
                        break PredictionResult::NoViableAlt(None);
                    }
                    depth += 1;
                    last_viable = Some(state.min_alt);
                    edge = state.edges.get(usize::from(token.0));
                    missing_edge = MissingEdge::Token(id, token);
                }
                Target::PredicateState(id) => {
                    let state = dfa.state(id);
                    let Some(value) = input.evaluate(state.predicate) else {
                        break PredictionResult::NeedsPredicate(state.predicate);
                    };
                    edge = state.edges.get(usize::from(value));
                    missing_edge = MissingEdge::Predicate(id, value);
                }
                Target::FrameState(id) => {
                    let (state, analysis) = (dfa.state(id), self.cached_atn.grammar().1);
                    let return_to = return_states.next().ok_or(Uncached::NoEdge)?;
                    let index = analysis.find_return_state(state.rule, return_to);
                    edge = index.map(|index| &state.edges[index]);
                    missing_edge = MissingEdge::Frame(id, return_to);
                }
            }
        };
        Ok(Prediction { result, depth, misses })
    }

    /// Predicts without the DFA. If `stack` is the interpreter's, this is full-context LL.
    pub(crate) fn simulate(
        &mut self,
        decision: DecisionId,
        precedence: Precedence,
        stack: ContextId,
        input: &mut impl Lookahead,
    ) -> Prediction {
        let (grammar, simulator) = (self.cached_atn.grammar(), &mut self.simulator);
        simulator.contexts.set_budget(self.cached_atn.max_prediction_bytes);
        let mut start_state = StartState { decision, precedence, predicate_values: Vec::new() };
        let mut step = simulator.start(grammar, &start_state, stack, input.kind(0));
        let (mut depth, mut finished, mut last_viable) = (1, None, None);
        let result = loop {
            // A start rule without `EOF` matches the longest possible prefix.
            finished = simulator.finished_alternative().filter(|_| stack != EMPTY).or(finished);
            step = match step {
                StepResult::Unique(alt) => break PredictionResult::Unique(alt),
                StepResult::Conflict(alt) => break PredictionResult::Conflict(alt),
                StepResult::TooComplex => {
                    self.has_exceeded_limit = true;
                    break PredictionResult::TooComplex;
                }
                StepResult::NoViableAlt => {
                    break finished.map_or(
                        PredictionResult::NoViableAlt(last_viable),
                        PredictionResult::Conflict,
                    );
                }
                StepResult::NeedsPredicate(predicate) => {
                    let Some(value) = input.evaluate(predicate) else {
                        break PredictionResult::NeedsPredicate(predicate);
                    };
                    start_state.predicate_values.push((predicate, value));
                    finished = None;
                    simulator.start(grammar, &start_state, stack, input.kind(0))
                }
                StepResult::Undecided(_) if depth > input.remaining_count() + MAX_EOFS => {
                    break PredictionResult::NoViableAlt(None);
                }
                StepResult::Undecided(configs) => {
                    depth += 1;
                    last_viable = Some(min_alt(&configs));
                    simulator.advance(grammar, &configs, input.kind(depth - 1))
                }
            };
        };
        Prediction { result, depth: depth as u32, misses: depth as u32 }
    }
}
