//! Linting that reuses the findings in unchanged functions.
//!
//! The findings of the [local](Rule::is_local) rules in a function are reused if all their inputs are
//! as before: the function, the [`Outline`], and the results of the queries. The other rules, and
//! the code outside functions, are checked each time.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use phront_php::ast::AstNode;
use phront_php::ast::flat::FunctionLike;
use phront_php::{FlatNode, PhpVersion};
use phront_semantic::{Parse, SemanticModel};
use phront_syntax::{Node, TextRange};

use super::context::Query;
use super::linter::Subscribers;
use super::outline::Outline;
use super::{Context, Linter, Rule};
use crate::finding::Finding;

/// Lints successive versions of one file, with the results of [`Linter::lint`]. It runs the
/// [local](Rule::is_local) rules only where an edit can have changed their findings.
///
/// ```
/// use std::sync::Arc;
///
/// use phront::lint::{IncrementalLinter, Linter, builtin_rules};
///
/// let mut linter = IncrementalLinter::new(Arc::new(Linter::new(&builtin_rules())));
/// let parse = Arc::new(phront::parse(b"<?php function f() {} function g() { return $b; }"));
/// assert_eq!(linter.lint(&parse).len(), 1);
///
/// // The finding in `g` is moved, and not computed again.
/// let parse = Arc::new(parse.reparse(20..20, b"echo $a;")?);
/// assert_eq!(linter.lint(&parse), linter.linter().lint(&parse));
/// # Ok::<(), phront::ReparseError>(())
/// ```
pub struct IncrementalLinter {
    linter: Arc<Linter>,
    local_rules: Subscribers,
    file_rules: Subscribers,
    previous: Option<Snapshot>,
}

/// The inputs and the results of one run.
struct Snapshot {
    parse: Arc<Parse>,
    outline: Outline,
    /// The arguments and results of [`Context::supports`].
    versions: Vec<(PhpVersion, bool)>,
    /// Parallel to `outline.function_indices`.
    results: Vec<FunctionResult>,
}

/// What the local rules reported and queried in one function.
#[derive(Default)]
struct FunctionResult {
    /// Each with the index of its rule.
    findings: Vec<(usize, Finding)>,
    /// Their node indices are relative to the function's.
    queries: Vec<Query>,
}

impl IncrementalLinter {
    /// Creates the state for one file.
    pub fn new(linter: Arc<Linter>) -> Self {
        let is_local = |rule: &Rule| rule.is_local && !rule.needs_valid_syntax;
        let local_rules = Subscribers::new(&linter.rules, is_local);
        let file_rules = Subscribers::new(&linter.rules, |rule| !is_local(rule));
        Self { linter, local_rules, file_rules, previous: None }
    }

    /// The linter whose rules it runs.
    pub fn linter(&self) -> &Linter {
        &self.linter
    }

    /// Returns what [`Linter::lint`] returns. `parse` may differ from the previous one in any way, and
    /// is kept until the next call.
    pub fn lint(&mut self, parse: &Arc<Parse>) -> Vec<Finding> {
        let entries = &self.linter.rules.entries;
        let file = Context::new(parse, SemanticModel::new(parse), entries, false);
        let outline = Outline::new(&file);
        let functions =
            Vec::from_iter(outline.function_indices.iter().map(|&it| parse.tree().node(it)));
        let previous = self.previous.take().filter(|it| it.is_compatible(parse, &outline));
        let reused = previous.and_then(|it| it.into_results(&file, &functions));
        let reused = reused.unwrap_or_else(|| functions.iter().map(|_| None).collect());

        let model = create_partial_model(parse, &functions, &reused);
        let mut local = Context::new(parse, model, entries, false);
        local.whole_file = Some(Box::new(file));
        self.local_rules.run_checks(&local);
        let (outer_findings, computed) = group_by_function(&local, &functions);
        let results = reused.into_iter().zip(computed).map(|(old, new)| old.unwrap_or(new));
        let results = Vec::from_iter(results);

        let file = local.whole_file.as_deref().expect("it was set above");
        let inner_findings = results.iter().flat_map(|it| it.findings.iter().cloned());
        file.findings.borrow_mut().extend(inner_findings.chain(outer_findings));
        self.file_rules.run_sparse_checks(file);
        // Which evaluation exceeds the limit depends on their order.
        if file.has_exceeded_limit.get() {
            return self.linter.lint(parse);
        }

        let is_queried = |it: &&PhpVersion| file.queried_versions.get() >> **it as u32 & 1 != 0;
        let versions = PhpVersion::ALL.iter().filter(is_queried);
        let versions = versions.map(|&it| (it, file.supports(it))).collect();
        self.previous = Some(Snapshot { parse: Arc::clone(parse), outline, versions, results });
        self.linter.finish_findings(file)
    }
}

impl fmt::Debug for IncrementalLinter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IncrementalLinter").field("linter", &self.linter).finish_non_exhaustive()
    }
}

impl Snapshot {
    /// Whether `parse`, which has `outline`, has the same functions and resolves names in the same way.
    fn is_compatible(&self, parse: &Parse, outline: &Outline) -> bool {
        self.parse.options() == parse.options()
            && self.parse.lexer_version() == parse.lexer_version()
            && self.outline.encoding == outline.encoding
    }

    /// Returns the result for each of the `functions` of a compatible `file`, if it is still valid.
    /// Returns `None` if `file` supports other PHP versions than before.
    fn into_results<'p>(
        self,
        file: &Context<'p>,
        functions: &[FlatNode<'p>],
    ) -> Option<Vec<Option<FunctionResult>>> {
        let is_recovered = self.parse.has_syntax_errors() || file.parse().has_syntax_errors();
        let reuse = |((mut result, old_index), &new): ((FunctionResult, usize), &FlatNode<'p>)| {
            let old = self.parse.tree().node(old_index);
            let is_current = |query: &Query| {
                file.rule_index.set(query.rule_index);
                (query.has_same_result)(file, new.tree().node(new.index() + query.node_index))
            };
            let [old_range, new_range] = [old, new].map(get_range_with_trivia);
            let is_valid = self.parse.source()[Range::from(old_range)]
                == *file.source_at(new_range)
                && (!is_recovered || has_same_structure(old, new))
                && result.queries.iter().all(is_current);
            is_valid.then_some(())?;
            result.move_findings(old_range, new_range)?;
            Some(result)
        };
        let previous = self.results.into_iter().zip(self.outline.function_indices);
        let results = Vec::from_iter(previous.zip(functions).map(reuse));

        // Only new code can need a version that the file did not need.
        let new_code = create_partial_model(file.parse(), functions, &results);
        let is_unchanged = |&(version, was_supported): &(PhpVersion, bool)| {
            if !was_supported {
                file.version_support.includes_within(version, new_code.node_ranges());
            }
            file.supports(version) == was_supported
        };
        self.versions.iter().all(is_unchanged).then_some(results)
    }
}

impl FunctionResult {
    /// Moves the findings from the function's `old` range to its `new` one. It fails at a label
    /// outside the function.
    fn move_findings(&mut self, old: TextRange, new: TextRange) -> Option<()> {
        for (_, Finding { range, labels, .. }) in &mut self.findings {
            for range in labels.iter_mut().map(|label| &mut label.range).chain([range]) {
                *range = old.contains_range(*range).then(|| *range - old.start() + new.start())?;
            }
        }
        Some(())
    }
}

/// Creates a model that skips the `functions` that have one of the `results`.
fn create_partial_model<'p>(
    parse: &'p Parse,
    functions: &[FlatNode<'p>],
    results: &[Option<FunctionResult>],
) -> SemanticModel<'p> {
    let skipped = functions.iter().zip(results).filter(|(_, result)| result.is_some());
    SemanticModel::with_skipped_functions(parse, skipped.filter_map(|it| FunctionLike::cast(*it.0)))
}

/// Takes the findings and the queries of `context`. Returns the findings outside `functions`, and the
/// result for each function.
fn group_by_function(
    context: &Context<'_>,
    functions: &[FlatNode<'_>],
) -> (Vec<(usize, Finding)>, Vec<FunctionResult>) {
    let mut results = Vec::from_iter(functions.iter().map(|_| FunctionResult::default()));
    for query in context.queries.take() {
        let index = functions.partition_point(|it| it.subtree().end <= query.node_index);
        if let Some(function) = functions.get(index)
            && let Some(node_index) = query.node_index.checked_sub(function.index())
        {
            results[index].queries.push(Query { node_index, ..query });
        }
    }
    // The final sort is quicker if the reused findings are in order.
    context.sort_findings();
    let (mut outer_findings, mut index) = (Vec::new(), 0);
    for entry in context.findings.take() {
        let range = entry.1.range;
        while functions.get(index).is_some_and(|it| it.text_range().end() <= range.start()) {
            index += 1;
        }
        match functions
            .get(index)
            .is_some_and(|&it| get_range_with_trivia(it).contains_range(range))
        {
            true => results[index].findings.push(entry),
            false => outer_findings.push(entry),
        }
    }
    (outer_findings, results)
}

/// The range of `node`, with the comments and white space before it.
fn get_range_with_trivia(node: FlatNode<'_>) -> TextRange {
    let previous = node.token_indices().start.checked_sub(1);
    node.text_range().cover_offset(previous.map_or(0, |it| node.tree().tokens().end(it)).into())
}

/// Whether two nodes with the same text have the same tokens and descendants. Error recovery can
/// parse a text differently after an edit elsewhere.
fn has_same_structure(old: FlatNode<'_>, new: FlatNode<'_>) -> bool {
    let [old_nodes, new_nodes] = [old, new].map(|root| {
        let first = root.token_indices().start;
        root.descendants().map(move |node| {
            let tokens = node.token_indices();
            (node.raw_kind(), node.subtree().len(), tokens.start - first, tokens.end - first)
        })
    });
    let [old_tokens, new_tokens] = [old, new].map(|root| {
        let (tokens, start) = (root.tree().tokens(), root.text_range().start());
        let indices = root.token_indices().take_while(|&index| index < tokens.len());
        indices.map(move |index| (tokens.kind(index), tokens.range(index) - start))
    });
    old_nodes.eq(new_nodes) && old_tokens.eq(new_tokens)
}
