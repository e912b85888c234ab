//! The rules that enclose a position, for completion.

use indexmap::IndexSet;

use super::Session;
use crate::atn::{RuleId, StateId};
use crate::predict::context::{ContextId, Edge};

impl Session<'_> {
    /// Returns the rules that are open in `configs` and can contain the next token, inner ones first.
    pub(crate) fn list_enclosing_rules<'c>(
        &self,
        configs: impl IntoIterator<Item = (&'c StateId, &'c ContextId)>,
    ) -> Vec<RuleId> {
        let (analysis, contexts) = (self.evaluator.analysis(), &self.predictor.simulator.contexts);
        // A state, the stacks below it, and whether a rule that it called can contain the token.
        let mut frames: IndexSet<_> =
            configs.into_iter().map(|(&state, &context)| (state, context, false)).collect();
        let (mut enclosing_states, mut index) = (IndexSet::new(), 0);
        while let Some(&(state, context, has_callee)) = frames.get_index(index) {
            let is_enclosing = has_callee || analysis.first(state).iter().any(|&word| word != 0);
            enclosing_states.extend(is_enclosing.then_some(state));
            let edges =
                contexts.edges(context).iter().filter(|edge| edge.return_to != Edge::BOTTOM);
            frames.extend(edges.map(|edge| (edge.return_to, edge.parent, is_enclosing)));
            index += 1;
        }
        let rules = enclosing_states.into_iter().filter_map(|state| self.atn.find_rule_of(state));
        rules.collect::<IndexSet<_>>().into_iter().collect()
    }
}
