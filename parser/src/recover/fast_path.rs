//! Parses the valid parts of an invalid input with generated code, which is five times as fast as
//! the interpreter.
//!
//! At each rule call, the rule's generated function runs first, and the interpreter skips its
//! match. The result equals the interpreter's unless the function had an SLL conflict, or one of
//! the [`GENERATED_LOOKAHEAD`] tokens after the match is an error, which generated code does not
//! detect. This module excludes the first case, and the caller excludes the second with
//! [`FastPathSink::set_limit`].

use phront_syntax::__private::{Mark, TreeBuilder};

use super::prefix::ParsedPrefix;
use crate::atn::RuleId;
use crate::generated::{GeneratedParser, RuleFn};
use crate::interpret::{Environment, Sink};
use crate::limits::MAX_DEPTH;
use crate::reuse::{ReusableKinds, ReuseInfo};

/// The number of tokens that generated code reads without adaptive prediction.
const GENERATED_LOOKAHEAD: usize = 2;
/// Failed calls may read the input this many times in total, which keeps the time linear.
const FAILURE_BUDGET_PASSES: usize = 8;
/// A failed call does not report how far it read, so it costs at least `1 / FAILURES_PER_PASS`
/// passes.
const FAILURES_PER_PASS: usize = 16;

/// A sink that builds a tree, and tries the generated function of each called rule.
pub(crate) struct FastPathSink<'a> {
    generated: GeneratedParser<'a>,
    rule_functions: &'static [RuleFn],
    token_count: usize,
    /// The index of the first token that is hidden from generated code.
    limit: usize,
    /// The end of the last match.
    last_end: Option<usize>,
    /// The end of the last node that the last failed call created. Before it, a call is retried
    /// only at `matched_starts`, since every rule that was still open would fail again.
    failed_until: usize,
    /// The start indices of that call's outermost nodes, in descending order.
    matched_starts: Vec<usize>,
    /// The number of tokens that failed calls may still read.
    failure_budget: usize,
    prefix: ParsedPrefix,
    /// A token at or shortly before the error at which generated code failed on the whole input.
    error_hint: Option<usize>,
}

impl<'a> FastPathSink<'a> {
    /// `generated` must have no nodes. Empty `rule_functions` disable the fast path.
    pub(crate) fn new(
        generated: GeneratedParser<'a>,
        rule_functions: &'static [RuleFn],
        token_count: usize,
    ) -> Self {
        Self {
            generated,
            rule_functions,
            token_count,
            limit: 0,
            last_end: None,
            failed_until: 0,
            matched_starts: Vec::new(),
            failure_budget: FAILURE_BUDGET_PASSES * token_count,
            prefix: ParsedPrefix::default(),
            error_hint: None,
        }
    }

    /// Uses the result of `failed`, which has failed on the whole input.
    pub(crate) fn resume_from(
        &mut self,
        mut failed: GeneratedParser<'_>,
        kinds: &ReusableKinds,
        reuse_info: &mut ReuseInfo,
    ) {
        self.record_failure(Some(&failed.tree), Mark::default());
        self.error_hint = Some(self.failed_until);
        if failed.take_reuse_info().is_none_or(|own| reuse_info.merge_if_reusable(&own)) {
            self.prefix = ParsedPrefix::new(failed.tree, kinds);
        }
    }

    pub(super) fn take_error_hint(&mut self) -> Option<usize> {
        self.error_hint.take()
    }

    /// Creates a sink with the same generated code and an empty tree.
    pub(super) fn create_scratch(&self, environment: Environment<'a>) -> Self {
        Self::new(
            GeneratedParser::new(environment, TreeBuilder::default()),
            self.rule_functions,
            self.token_count,
        )
    }

    pub(crate) fn tree(&mut self) -> &mut TreeBuilder {
        &mut self.generated.tree
    }

    pub(crate) fn into_tree(self) -> TreeBuilder {
        self.generated.tree
    }

    /// Whether it has generated code and remaining `failure_budget`.
    pub(crate) fn is_available(&self) -> bool {
        !self.rule_functions.is_empty() && self.failure_budget > 0
    }

    /// Restricts later matches to those that depend only on tokens before `limit`. 0 disables them.
    pub(super) fn set_limit(&mut self, limit: usize) {
        (self.limit, self.last_end) = (limit, None);
        self.generated.set_token_limit(limit);
    }

    /// Call this after the interpreter is rewound or a repair is applied.
    pub(super) fn clear_failure(&mut self) {
        self.failed_until = 0;
    }

    /// Whether a match since the last `set_limit` depends on a token at or after index `token`.
    pub(super) fn depends_on_token(&self, token: usize) -> bool {
        self.last_end.is_some_and(|end| end + GENERATED_LOOKAHEAD > token)
    }

    #[inline(never)]
    fn try_rule(&mut self, rule: RuleId, at: usize, reuse_info: &mut ReuseInfo) -> Option<usize> {
        let start = self.generated.tree.checkpoint(at);
        let end = self.rule_functions[usize::from(rule)](&mut self.generated, at);
        let is_context_free =
            self.generated.take_reuse_info().is_none_or(|own| reuse_info.merge_if_reusable(&own));
        if let Some(end) =
            end.filter(|&end| end > at && is_context_free && self.is_within_limit(end))
        {
            return Some(self.accept_match(end, reuse_info));
        }
        self.record_failure(None, start.mark);
        self.generated.tree.rewind(start);
        // Nested rules that start at the same token usually fail too.
        self.failed_until = self.failed_until.max(at + 1);
        self.matched_starts.pop_if(|start| *start == at);
        None
    }

    fn is_within_limit(&self, end: usize) -> bool {
        end + GENERATED_LOOKAHEAD <= self.limit.min(self.token_count + 1)
    }

    fn accept_match(&mut self, end: usize, reuse_info: &mut ReuseInfo) -> usize {
        reuse_info.max_depth = reuse_info.max_depth.max(GeneratedParser::DEPTH_BOUND);
        *self.last_end.insert(end)
    }

    /// Records a failed call that created the nodes after `start` in `tree`, or else in this sink's.
    fn record_failure(&mut self, tree: Option<&TreeBuilder>, start: Mark) {
        let (tree, first) = (tree.unwrap_or(&self.generated.tree), start.token());
        self.failed_until = tree.outermost_since(start).next().map_or(first, |it| it.tokens.end);
        self.matched_starts.clear();
        self.matched_starts.extend(tree.outermost_since(start).map(|node| node.tokens.start));
        let cost = self.failed_until - first + self.token_count / FAILURES_PER_PASS;
        self.failure_budget = self.failure_budget.saturating_sub(cost);
    }
}

impl Sink for FastPathSink<'_> {
    #[inline(always)]
    fn builder(&mut self) -> Option<&mut TreeBuilder> {
        Some(self.tree())
    }

    #[inline(always)]
    fn try_skip_rule(
        &mut self,
        rule: RuleId,
        at: usize,
        depth: usize,
        reuse_info: &mut ReuseInfo,
    ) -> Option<usize> {
        if at + GENERATED_LOOKAHEAD >= self.limit || !self.is_available() || depth >= MAX_DEPTH / 4
        {
            return None;
        }
        if let Some((matched_rule, node)) = self.prefix.find_match(at)
            && self.is_within_limit(node.tokens.end)
        {
            // The interpreter descends through the rules that enclose the match.
            let end = (*matched_rule == rule).then_some(node.tokens.end)?;
            self.prefix.copy_match(node, &mut self.generated.tree);
            return Some(self.accept_match(end, reuse_info));
        }
        if at < self.failed_until {
            while self.matched_starts.pop_if(|start| *start < at).is_some() {}
            self.matched_starts.pop_if(|start| *start == at)?;
        }
        self.try_rule(rule, at, reuse_info)
    }
}
