//! What each decision costs.

use std::cmp::Reverse;

use phront_syntax::{TextSize, TokenBuffer};

use crate::atn::{Atn, DecisionId, RuleId};
use crate::strategy::Halt;
use crate::{Observer, Parser, Prediction, PredictionResult};

/// The cost of each decision of one grammar, over any number of inputs.
///
/// A `{lookahead(rule)}?` counts as the tokens that it consumes, and not as its decisions. Misses
/// are those of the runtime's shared cache, so a runtime that has parsed before has fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    costs: Vec<DecisionCost>,
    inputs: usize,
    speculated_tokens: u64,
}

/// What one decision has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct DecisionCost {
    /// The decision.
    pub decision: DecisionId,
    /// How often it was made.
    pub calls: u64,
    /// The tokens that SLL read, over all calls.
    pub lookahead: u64,
    /// The steps of SLL that were not in the cache.
    pub cache_misses: u64,
    /// The calls that SLL could not resolve, and that were predicted again with the full context.
    pub fallbacks: u64,
    /// The tokens that the full-context predictions read.
    pub fallback_lookahead: u64,
    /// The tokens consumed by the syntactic predicates that it evaluated, or that directly followed it.
    pub speculated_tokens: u64,
    /// The most tokens that one prediction read.
    pub max_depth: u32,
    /// The first prediction that read `max_depth` tokens: its input's index and its byte offset.
    pub deepest: (usize, TextSize),
}

impl Profile {
    /// An empty profile of a grammar.
    pub fn new(atn: &Atn) -> Self {
        let decisions = DecisionId::range(atn.decisions.len());
        let costs = decisions.map(|decision| DecisionCost { decision, ..Default::default() });
        Self { costs: costs.collect(), inputs: 0, speculated_tokens: 0 }
    }

    /// Adds a parse from `rule`, up to its first error.
    ///
    /// # Panics
    /// If `parser` has another grammar, with more decisions.
    pub fn record(&mut self, parser: Parser<'_>, rule: RuleId) -> Result<(), Halt> {
        let mut meter =
            CostObserver { profile: self, tokens: parser.input.tokens, last_decision: None };
        let (_, outcome) = super::watch(parser, rule, &mut meter);
        self.inputs += 1;
        outcome
    }

    /// The tokens that all syntactic predicates consumed, including any before the first decision.
    pub fn speculated_tokens(&self) -> u64 {
        self.speculated_tokens
    }

    /// The decisions that were made, by descending number of tokens read beyond the first of each call.
    pub fn decisions(&self) -> Vec<DecisionCost> {
        let mut made: Vec<_> = self.costs.iter().filter(|cost| cost.calls > 0).copied().collect();
        made.sort_by_key(|cost| {
            let reread_tokens = cost.fallback_lookahead + cost.speculated_tokens;
            Reverse((cost.lookahead - cost.calls + reread_tokens, cost.calls))
        });
        made
    }
}

struct CostObserver<'a> {
    profile: &'a mut Profile,
    tokens: &'a TokenBuffer,
    last_decision: Option<DecisionId>,
}

impl Observer for CostObserver<'_> {
    fn speculated(&mut self, _: usize, token_count: usize) {
        self.profile.speculated_tokens += token_count as u64;
        if let Some(decision) = self.last_decision {
            self.profile.costs[usize::from(decision)].speculated_tokens += token_count as u64;
        }
    }

    fn predicted(
        &mut self,
        decision: DecisionId,
        at: usize,
        prediction: Prediction,
        full_context: bool,
    ) {
        let Prediction { result, depth, misses } = prediction;
        self.last_decision = Some(decision);
        let cost = &mut self.profile.costs[usize::from(decision)];
        if !full_context {
            cost.cache_misses += u64::from(misses);
        }
        // It will be predicted again, once the predicate is known.
        if matches!(result, PredictionResult::NeedsPredicate(_)) {
            return;
        }
        let (calls, lookahead) = match full_context {
            false => (&mut cost.calls, &mut cost.lookahead),
            true => (&mut cost.fallbacks, &mut cost.fallback_lookahead),
        };
        *calls += 1;
        *lookahead += u64::from(depth);
        if depth > cost.max_depth {
            let offset = self.tokens.start(at.min(self.tokens.len() - 1));
            (cost.max_depth, cost.deepest) = (depth, (self.profile.inputs, offset.into()));
        }
    }
}
