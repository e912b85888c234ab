//! One traversal that dispatches every enabled rule by node kind.

use phront_php::{FlatNode, SyntaxKind};
use phront_semantic::{Parse, SemanticModel};

use super::patterns::report_matches;
use super::recovery::RecoveredCode;
use super::rule_set::Entry;
use super::suppression::apply_suppressions;
use super::{Context, Level, Rule, RuleSet};
use crate::finding::{Finding, Violation};

/// Runs the enabled rules of a [`RuleSet`]. One linter can check many files, on many threads.
#[derive(Clone, Debug)]
pub struct Linter {
    pub(super) rules: RuleSet,
    subscribers: Subscribers,
}

impl Linter {
    /// Creates a linter with the current levels and options of `rules`.
    pub fn new(rules: &RuleSet) -> Self {
        Self { rules: rules.clone(), subscribers: Subscribers::new(rules, |_| true) }
    }

    /// Returns the errors for which PHP rejects `parse`, and the findings of the rules that no
    /// comment suppresses, in source order. They have no fixes.
    pub fn lint(&self, parse: &Parse) -> Vec<Finding> {
        self.run_rules(parse, false)
    }

    /// Like [`Linter::lint`], and also computes the fixes, as an editor needs.
    pub fn lint_with_fixes(&self, parse: &Parse) -> Vec<Finding> {
        self.run_rules(parse, true)
    }

    fn run_rules(&self, parse: &Parse, needs_fixes: bool) -> Vec<Finding> {
        let model = SemanticModel::new(parse);
        let context = Context::new(parse, model, &self.rules.entries, needs_fixes);
        self.subscribers.run_checks(&context);
        self.finish_findings(&context)
    }

    /// Runs the steps after the checks: pattern rules, suppressions, PHP's errors and sorting.
    pub(super) fn finish_findings(&self, context: &Context<'_>) -> Vec<Finding> {
        report_matches(context, &self.rules);
        apply_suppressions(context, &self.rules);

        let recovered = RecoveredCode::new(context.parse());
        let mut findings = context.findings.borrow_mut();
        findings.retain(|(index, finding)| {
            !self.rules.entries[*index].is_silent && !recovered.intersects(finding.range)
        });
        for error in context.parse().diagnostics().iter().filter(|it| it.is_error()) {
            let violation = Violation::new(error.code(), error.to_string());
            let finding = error.clone().map_kind(|_| Violation { is_php_error: true, ..violation });
            findings.push((usize::MAX, finding));
        }
        drop(findings);
        context.sort_findings();
        context.findings.take().into_iter().map(|(_, finding)| finding).collect()
    }
}

/// For each kind, the indices of the enabled rules that subscribe to it.
#[derive(Clone, Debug)]
pub(super) struct Subscribers(Vec<Vec<usize>>);

impl Subscribers {
    pub fn new(rules: &RuleSet, is_selected: impl Fn(&Rule) -> bool) -> Self {
        let mut subscribers = vec![Vec::new(); SyntaxKind::ALL.len()];
        for (index, Entry { rule, level, .. }) in rules.entries.iter().enumerate() {
            for &kind in rule.kinds.iter().filter(|_| *level != Level::Off && is_selected(rule)) {
                subscribers[kind as usize].push(index);
            }
        }
        subscribers.iter_mut().for_each(Vec::dedup);
        Self(subscribers)
    }

    /// Passes each node that the model of `context` analyses to its subscribers.
    pub fn run_checks(&self, context: &Context<'_>) {
        for range in context.model().node_ranges() {
            context.parse().tree().nodes(range.clone()).for_each(|it| self.check_node(context, it));
        }
    }

    /// Like [`Subscribers::run_checks`], and quicker if few nodes have subscribers.
    pub fn run_sparse_checks(&self, context: &Context<'_>) {
        let kinds = SyntaxKind::ALL.iter().filter(|&&kind| !self.0[kind as usize].is_empty());
        for index in context.collect_node_indices(kinds.copied()) {
            self.check_node(context, context.parse().tree().node(index));
        }
    }

    #[inline(always)]
    fn check_node<'p>(&self, context: &Context<'p>, node: FlatNode<'p>) {
        for &index in &self.0[usize::from(node.raw_kind().0)] {
            let Entry { rule, closure, .. } = &context.entries[index];
            context.rule_index.set(index);
            match closure {
                _ if rule.needs_valid_syntax && context.parse().has_syntax_errors() => None,
                Some(check) => check(context, node),
                None => (rule.check)(context, node),
            };
        }
    }
}
