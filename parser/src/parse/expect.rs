//! The tokens and rules that the grammar allows at an offset, for completion.

use phront_syntax::RawKind;

use super::Parser;
use crate::atn::RuleId;
use crate::interpret::{ConfigSet, Session};

/// The symbols that can come next at an offset. `tokens` and `rules` are in ascending order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Expectation<Kind = RawKind, Rule = RuleId> {
    /// The kinds that the next token can have in the tree. Where the grammar relabels keywords as
    /// names, only the name's kind is listed.
    pub tokens: Vec<Kind>,
    /// The rules that can start with that token.
    pub rules: Vec<Rule>,
    /// The rules that have started and can contain that token, inner ones first, each once. If the
    /// input so far has several parses, it has the rules of all of them.
    pub enclosing_rules: Vec<Rule>,
}

impl Expectation {
    /// Converts its kinds and rules to those of a generated parser.
    pub fn map<Kind, Rule>(
        self,
        to_kind: impl Fn(RawKind) -> Kind,
        to_rule: impl Fn(RuleId) -> Rule,
    ) -> Expectation<Kind, Rule> {
        Expectation {
            tokens: self.tokens.into_iter().map(to_kind).collect(),
            rules: self.rules.into_iter().map(&to_rule).collect(),
            enclosing_rules: self.enclosing_rules.into_iter().map(&to_rule).collect(),
        }
    }
}

impl<'a> Parser<'a> {
    /// Returns what a parse from `rule` accepts at byte `offset`, after recovering from the errors
    /// before it. A token that ends at `offset` counts as consumed, and one that contains it does not.
    ///
    /// Syntactic predicates near `offset` count as true, since they depend on the following input.
    pub fn expected_at(self, rule: RuleId, offset: usize) -> Expectation {
        let tokens = self.input.tokens;
        let offset = offset.min(self.input.source.len()) as u32;
        let mut index = tokens.index_from(offset);
        index -= usize::from(index > 0 && tokens.end(index - 1) > offset);

        let (mut session, mut configs) = self.compute_configs(rule, index, index);
        if session.reuse_info.has_errors {
            // An error just before `index` may be caused only by lookahead past `index`.
            let repair_limit = index.saturating_sub(session.reuse_info.lookahead());
            let unrepaired = self.compute_configs(rule, repair_limit, index);
            if !unrepaired.1.states.is_empty() {
                (session, configs) = unrepaired;
            }
        }

        let enclosing_rules = session.list_enclosing_rules(&configs.states);
        let (tokens, rules) = session.list_next_symbols(configs, (tokens, index));
        Expectation { tokens, rules, enclosing_rules }
    }

    /// Returns the configurations before token `index`, after repairing the errors before token
    /// `repair_limit`.
    fn compute_configs(
        self,
        rule: RuleId,
        repair_limit: usize,
        index: usize,
    ) -> (Session<'a>, ConfigSet) {
        let (session, sink) = (self.create_session(), self.create_sink(rule, true));
        let (mut session, mut interpreter) =
            self.start_interpreter(rule, session, sink, repair_limit).rewind_lookahead();
        let configs = session.compute_configs(&mut interpreter, (self.input.tokens, index));
        (session, configs)
    }
}
