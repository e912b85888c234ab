//! The ATN simulator: advances a decision's configurations by one token, and checks whether they
//! predict an alternative.
//!
//! SLL and full-context LL prediction differ only in their initial stack: the empty one, which
//! represents any caller, or the interpreter's.

use phront_syntax::RawKind;

use super::Alt;
pub(crate) use super::closure::Config;
use super::closure::{Closure, Follow, Path};
use super::context::{ContextId, Contexts};
use crate::atn::{
    Analysis, Atn, DecisionId, Precedence, Predicate, PredicateId, RuleId, State, StateId,
    TreeAction,
};

/// Returns the lowest alternative in `configs`.
pub(crate) fn min_alt(configs: &[Config]) -> Alt {
    configs.iter().map(|config| config.alt).min().unwrap_or_default()
}

/// The state of a prediction before its first token.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct StartState {
    pub decision: DecisionId,
    pub precedence: Precedence,
    /// The predicates that have been evaluated so far.
    pub predicate_values: Vec<(PredicateId, bool)>,
}

/// The result of advancing by one token.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum StepResult {
    /// This is the first alternative that can match, if any can.
    Unique(Alt),
    /// More lookahead is unlikely to separate this alternative from later ones. The full context may.
    Conflict(Alt),
    NoViableAlt,
    /// The step exceeded the memory budget of `Simulator::contexts`.
    TooComplex,
    /// The step must be repeated with the value of this predicate.
    NeedsPredicate(PredicateId),
    /// These configurations remain, and need more lookahead.
    Undecided(Vec<Config>),
}

/// What the closure tracks along each path.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct PathData {
    /// The number of open rules that were called since the last token.
    call_depth: u16,
    /// Whether it exited the decision's block before the first token.
    has_exited: bool,
    /// Whether it passed a syntactic predicate inside the decision's block.
    is_committed: bool,
    /// Whether it passed an action, which can change the value of later semantic predicates.
    has_passed_action: bool,
}

#[derive(Default)]
pub(crate) struct Simulator {
    pub contexts: Contexts,
    /// Set when a configuration is dropped because an earlier alternative has it too. The caller
    /// resets it.
    pub saw_ambiguity: bool,
    closure: Closure<PathData>,
}

impl Simulator {
    /// Consumes the first `token` of a decision, with `stack` as the initial context.
    pub(crate) fn start(
        &mut self,
        (atn, analysis): (&Atn, &Analysis),
        start_state: &StartState,
        stack: ContextId,
        token: RawKind,
    ) -> StepResult {
        let configs = analysis
            .list_viable_alternatives(atn, start_state.decision, Some(token))
            .filter(|(_, alternative)| alternative.precedence >= start_state.precedence)
            .map(|(alt, alternative)| Config::new(alternative.start, alt, stack));
        if let Err(predicate) =
            self.compute_reach_set((atn, analysis), configs, Some(start_state), token)
        {
            return StepResult::NeedsPredicate(predicate);
        }
        let reached = &mut self.closure.reached;
        if atn[start_state.decision].greedy && reached.iter().any(|path| !path.data.has_exited) {
            reached.retain(|path| !path.data.has_exited);
        }
        match reached.iter().min_by_key(|path| (path.config.alt, !path.data.is_committed)) {
            Some(path) if path.data.is_committed => StepResult::Unique(path.config.alt),
            _ => self.resolve_conflicts(),
        }
    }

    /// Consumes a `token` after the first.
    pub(crate) fn advance(
        &mut self,
        grammar: (&Atn, &Analysis),
        configs: &[Config],
        token: RawKind,
    ) -> StepResult {
        match self.compute_reach_set(grammar, configs.iter().copied(), None, token) {
            Ok(()) => self.resolve_conflicts(),
            Err(predicate) => StepResult::NeedsPredicate(predicate),
        }
    }

    /// Runs `step` on stacks that are only the top of the actual stack. Returns the rule that
    /// returns to the next frame instead, if the result depends on that frame.
    pub(super) fn run_with_partial_stacks(
        &mut self,
        step: impl FnOnce(&mut Self) -> StepResult,
    ) -> Result<StepResult, RuleId> {
        self.closure.has_partial_stacks = true;
        let result = step(self);
        self.closure.has_partial_stacks = false;
        self.closure.exited_rule.take().map_or(Ok(result), Err)
    }

    /// Returns the configurations after `token`, even if they predict a unique alternative.
    #[cfg(feature = "generate")]
    pub(crate) fn reach_set(
        &mut self,
        grammar: (&Atn, &Analysis),
        configs: &[Config],
        token: RawKind,
    ) -> Vec<Config> {
        self.advance(grammar, configs, token);
        self.closure.reached.iter().map(|path| path.config).collect()
    }

    /// Returns the bit set of the tokens that `configs` can consume.
    #[cfg(feature = "generate")]
    pub(crate) fn compute_next_tokens(
        &mut self,
        (atn, analysis): (&Atn, &Analysis),
        configs: &[Config],
    ) -> Vec<u64> {
        let mut tokens = vec![0; atn.set_words()];
        let visit = |state: StateId, _: &mut PathData| {
            tokens.iter_mut().zip(analysis.first(state)).for_each(|(word, first)| *word |= first);
            let follow = if analysis.is_nullable(state) { Follow::All } else { Follow::None };
            Ok::<_, std::convert::Infallible>(follow)
        };
        let paths = configs.iter().map(|&config| Path { config, data: PathData::default() });
        let Ok(()) = self.closure.compute((atn, analysis), &mut self.contexts, paths, None, visit);
        if !self.contexts.check_budget(0) {
            tokens.fill(u64::MAX);
        }
        tokens
    }

    /// The alternative of each configuration that consumed the last token.
    #[cfg(feature = "strategy")]
    pub(crate) fn reached_alternatives(&self) -> impl Iterator<Item = Alt> {
        self.closure.reached.iter().map(|path| path.config.alt)
    }

    /// The lowest alternative that can end the start rule before the last token.
    pub(super) fn finished_alternative(&self) -> Option<Alt> {
        self.closure.finished.iter().map(|path| path.config.alt).min()
    }

    /// Computes the paths from `configs` that consume `token`. `start_state` is present for a
    /// decision's first token, which is the only one before which predicates apply, as in ANTLR.
    fn compute_reach_set(
        &mut self,
        (atn, analysis): (&Atn, &Analysis),
        configs: impl Iterator<Item = Config>,
        start_state: Option<&StartState>,
        token: RawKind,
    ) -> Result<(), PredicateId> {
        let visit = |state: StateId, data: &mut PathData| {
            let Some(start_state) = start_state else { return Ok(Follow::All) };
            let decision = &atn[start_state.decision];
            data.has_exited |= data.call_depth == 0 && state == decision.exit;
            match atn[state] {
                State::Call(..) => data.call_depth += 1,
                State::Return(_) => data.call_depth = data.call_depth.saturating_sub(1),
                State::Node(TreeAction::Hook(_, is_inline), _) => {
                    data.has_passed_action |= is_inline
                }
                State::Predicate(predicate, ..)
                    if data.has_passed_action
                        && matches!(atn[predicate], Predicate::Semantic(_)) => {}
                State::Predicate(predicate, expected, _) => {
                    if get_predicate_value(atn, analysis, start_state, predicate, token)?
                        != expected
                    {
                        return Ok(Follow::None);
                    }
                    data.is_committed |=
                        matches!(atn[predicate], Predicate::Lookahead(_)) && !data.has_exited;
                }
                // An enclosing operator loop never gets an operator that this one can consume.
                State::Decision(enclosing)
                    if enclosing == start_state.decision
                        && decision.precedences > 0
                        && data.has_exited
                        && data.call_depth == 0 =>
                {
                    return Ok(Follow::OperatorsBelow(start_state.precedence));
                }
                _ => {}
            }
            Ok(Follow::All)
        };
        let paths = configs.map(|config| Path { config, data: PathData::default() });
        self.closure.compute((atn, analysis), &mut self.contexts, paths, Some(token), visit)
    }

    /// Merges the reach set, and checks it for a unique alternative or a conflict.
    fn resolve_conflicts(&mut self) -> StepResult {
        let Self { contexts, saw_ambiguity, closure: Closure { reached, .. } } = self;
        let Some(best) = reached.iter().map(|path| path.config.alt).min() else {
            let is_complete = contexts.check_budget(0);
            return if is_complete { StepResult::NoViableAlt } else { StepResult::TooComplex };
        };
        if reached.iter().all(|path| path.config.alt == best) {
            return StepResult::Unique(best);
        }
        let mut merged: Vec<Config> = reached.iter().map(|path| path.config).collect();
        merged.sort_unstable();
        merged.dedup_by(|next, kept| {
            let is_same = (next.state, next.alt, next.in_outer_context)
                == (kept.state, kept.alt, kept.in_outer_context);
            if is_same {
                kept.context = contexts.union(kept.context, next.context);
            }
            is_same
        });

        let mut configs: Vec<Config> = Vec::with_capacity(merged.len());
        let (mut has_conflict, mut all_states_conflict, mut best_covers_all) = (false, true, true);
        for same_state in merged.chunk_by(|a, b| a.state == b.state) {
            let first = configs.len();
            for &config in same_state {
                let (mut is_duplicate, mut is_covered) = (false, config.alt == best);
                for earlier in configs[first..].iter().filter(|earlier| earlier.alt < config.alt) {
                    if contexts.includes(earlier.context, config.context) {
                        is_duplicate |= !earlier.in_outer_context && !config.in_outer_context;
                        has_conflict |= earlier.in_outer_context || config.in_outer_context;
                        is_covered |= earlier.alt == best;
                    }
                }
                // The earlier alternative matches every input that a duplicate matches.
                *saw_ambiguity |= is_duplicate;
                if !is_duplicate {
                    best_covers_all &= is_covered;
                    configs.push(config);
                }
            }
            all_states_conflict &=
                configs[first..].iter().any(|config| config.alt != configs[first].alt);
        }
        if !contexts.check_budget(0) {
            StepResult::TooComplex
        } else if configs.iter().all(|config| config.alt == best) {
            StepResult::Unique(best)
        } else if best_covers_all || (has_conflict && all_states_conflict) {
            StepResult::Conflict(best)
        } else {
            StepResult::Undecided(configs)
        }
    }
}

/// Returns the value of `predicate` before `token`, or `Err(predicate)` if it must be evaluated.
fn get_predicate_value(
    atn: &Atn,
    analysis: &Analysis,
    start_state: &StartState,
    predicate: PredicateId,
    token: RawKind,
) -> Result<bool, PredicateId> {
    if let Predicate::Lookahead(rule) = atn[predicate]
        && !analysis.allows(atn.rule_start(rule), token)
    {
        return Ok(false);
    }
    let known = start_state.predicate_values.iter().find(|&&(id, _)| id == predicate);
    known.map(|&(_, value)| value).ok_or(predicate)
}
