//! Finds the matches whose replacement makes the file invalid, so that the others can be applied.
//!
//! Each round renders the enabled matches, parses the result, and maps every error to the matches
//! that can have caused it. A single candidate is rejected. Of several, the second half is deferred
//! until a round has no errors, which bisects them. All errors are handled in the same round, so
//! two rounds usually suffice, and [`Strategy`] bounds their number by a constant.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::ops::Range;

use phront_php::SyntaxKind::*;
use phront_php::{FlatNode, ParseOptions};
use phront_semantic::diagnostic::{Diagnostic, DiagnosticKind};
use phront_semantic::{Parse, parse_with};
use phront_syntax::diagnostic::Severity;
use phront_syntax::{Node, TextRange, Token};

use super::file_rewriter::{Decision, FileRewriter};
use super::render::{Output, Renderer, Span};
use super::{RewriteError, SkipReason};
use crate::edit::snippet::Category;
use crate::edit::{Fix, TextEdit, apply_edits};

#[derive(Clone, Debug, PartialEq)]
enum State {
    /// Enabled, and not yet part of a valid result.
    Pending,
    /// Enabled, and part of a valid result, so not a candidate again.
    Accepted,
    /// Disabled until the next valid result.
    Deferred,
    Rejected(SkipReason),
}

/// How a round treats the matches around an error. The later ones also reject valid matches. They
/// are reached only if errors keep appearing one at a time.
#[derive(Clone, Copy, PartialEq)]
enum Strategy {
    Bisect,
    RejectStatement,
    RejectUnaccepted,
    RejectAll,
}

impl Strategy {
    fn for_round(round: usize) -> Self {
        match round {
            0..48 => Self::Bisect,
            48..60 => Self::RejectStatement,
            60 => Self::RejectUnaccepted,
            _ => Self::RejectAll,
        }
    }
}

/// Renders the matches that keep the file valid. The outcome of each other one has the reason.
pub(super) fn render_valid_matches(
    rewriter: &FileRewriter<'_, '_>,
) -> Result<Output, RewriteError> {
    let FileRewriter { file, matches, decisions, options, .. } = rewriter;
    let validator = Validator { original: file.layout.parse, existing_errors: OnceCell::new() };
    let states = rewriter.list_rejections().map(|it| it.map_or(State::Pending, State::Rejected));
    let (mut states, mut round) = (Vec::from_iter(states), 0);
    loop {
        reject_whole_groups(decisions, &mut states);
        let planner = |index: usize, position| {
            let is_enabled = matches!(states[index], State::Pending | State::Accepted);
            is_enabled.then(|| rewriter.plan_match(index, position, options.allow_unsafe))
        };
        let mut output = Renderer::render_file(file, matches, &planner)?;
        if let Some(failure) = validator.find_errors(&output) {
            failure.disable_candidates(&output.spans, &mut states, Strategy::for_round(round));
            round += 1;
        } else if states.contains(&State::Deferred) {
            for state in &mut states {
                match state {
                    State::Pending => *state = State::Accepted,
                    State::Deferred => *state = State::Pending,
                    _ => {}
                }
            }
        } else if let Some(indices) = find_split_groups(decisions, &output) {
            indices
                .into_iter()
                .for_each(|index| states[index] = State::Rejected(SkipReason::Overlap));
        } else if let Err((indices, reason)) = validator.add_side_fixes(decisions, &mut output) {
            indices.into_iter().for_each(|index| states[index] = State::Rejected(reason.clone()));
        } else {
            for (outcome, state) in output.outcomes.iter_mut().zip(states) {
                if let State::Rejected(reason) = state {
                    *outcome = Some(Err(reason));
                }
            }
            return Ok(output);
        }
    }
}

/// The replaced matches whose group has a match that another rule's replacement overwrote.
fn find_split_groups(decisions: &[Decision], output: &Output) -> Option<Vec<usize>> {
    let members =
        || decisions.iter().zip(&output.outcomes).map(|(it, outcome)| (it.group, outcome));
    let overwritten: HashSet<_> =
        members().filter(|it| it.1.is_none()).filter_map(|it| it.0).collect();
    let is_split = |(group, outcome): (Option<_>, &Option<_>)| {
        matches!(outcome, Some(Ok(()))) && group.is_some_and(|it| overwritten.contains(&it))
    };
    let indices: Vec<_> =
        members().enumerate().filter(|&(_, it)| is_split(it)).map(|it| it.0).collect();
    (!indices.is_empty()).then_some(indices)
}

fn reject_whole_groups(decisions: &[Decision], states: &mut [State]) {
    let rejected =
        decisions.iter().zip(&*states).filter(|(_, it)| matches!(it, State::Rejected(_)));
    let rejected = rejected.filter_map(|(decision, state)| Some((decision.group?, state.clone())));
    let rejected: HashMap<_, _> = rejected.rev().collect();
    for (decision, state) in decisions.iter().zip(states) {
        if let Some(rejection) = decision.group.and_then(|group| rejected.get(&group)) {
            *state = rejection.clone();
        }
    }
}

struct Validator<'p> {
    original: &'p Parse,
    /// How often the original has each error message in the oldest version.
    existing_errors: OnceCell<HashMap<String, usize>>,
}

impl Validator<'_> {
    /// Adds the side fixes of the replaced matches to `output`. If that fails, returns the indices of
    /// the matches to reject.
    fn add_side_fixes(
        &self,
        decisions: &[Decision],
        output: &mut Output,
    ) -> Result<(), (Vec<usize>, SkipReason)> {
        let replaced =
            output.outcomes.iter().enumerate().filter(|(_, it)| matches!(it, Some(Ok(()))));
        let fixes =
            replaced.filter_map(|(index, _)| Some((index, decisions[index].side_fix.as_ref()?)));
        let (indices, fixes): (Vec<_>, Vec<_>) = fixes.unzip();
        let overlaps = |edit: &TextEdit| {
            let next = output.edits.partition_point(|it| it.range.end() <= edit.range.start());
            output.edits.get(next).is_some_and(|it| it.range.start() < edit.range.end())
        };
        let conflicts =
            indices.iter().zip(&fixes).filter(|(_, fix)| fix.edits().iter().any(overlaps));
        let conflicts: Vec<_> = conflicts.map(|(&index, _)| index).collect();
        if !conflicts.is_empty() {
            return Err((conflicts, SkipReason::Overlap));
        }
        let Some(joined) = fixes.into_iter().cloned().reduce(Fix::and) else { return Ok(()) };
        let merged = joined.try_edits().and_then(|side_edits| {
            // An import precedes a replacement that starts at the same offset.
            let mut edits = [side_edits, &output.edits].concat();
            edits.sort_by_cached_key(|edit| (edit.range.start(), edit.range.end()));
            Ok((apply_edits(self.original.source(), &edits)?, edits))
        });
        let Ok(merged) = merged else { return Err((indices, SkipReason::Overlap)) };
        (output.text, output.edits) = merged;
        self.find_errors(output)
            .map_or(Ok(()), |it| Err((indices, it.to_skip_reason(&it.errors[0]))))
    }

    /// The new errors of `output` in the newest version, or else in the oldest.
    fn find_errors(&self, output: &Output) -> Option<Failure> {
        if output.edits.is_empty() {
            return None;
        }
        let options = self.original.options();
        let parse = parse_with(&output.text, options);
        if parse.has_errors() {
            return Failure::new(list_errors(&parse).cloned().collect(), parse);
        }
        let oldest = options.version_range().filter(|range| range.start() != range.end())?;
        let options = ParseOptions { version: *oldest.start(), ..*options };
        let parse = Some(parse_with(&output.text, &options)).filter(Parse::has_errors)?;

        // The file may already use syntax that the oldest version lacks.
        let count_existing = || count_messages(&parse_with(self.original.source(), &options));
        let (existing, counts) =
            (self.existing_errors.get_or_init(count_existing), count_messages(&parse));
        let spans = SpanIndex::new(output.spans.clone());
        let errors = list_errors(&parse).filter(|error| {
            let message = error.to_string();
            existing.get(&message).is_none_or(|&count| {
                counts[&message] > count && spans.find_overlapping(error.range).is_some()
            })
        });
        Failure::new(errors.cloned().collect(), parse)
    }
}

fn list_errors(parse: &Parse) -> impl Iterator<Item = &Diagnostic> {
    parse.diagnostics().iter().filter(|diagnostic| diagnostic.severity() == Severity::Error)
}

fn count_messages(parse: &Parse) -> HashMap<String, usize> {
    let mut counts = HashMap::new();
    list_errors(parse).for_each(|error| *counts.entry(error.to_string()).or_default() += 1);
    counts
}

/// An invalid result, with at least one error.
struct Failure {
    parse: Parse,
    errors: Vec<Diagnostic>,
}

impl Failure {
    fn new(mut errors: Vec<Diagnostic>, parse: Parse) -> Option<Self> {
        // Other errors can be artifacts of the recovery from a syntax error.
        let is_syntax_error = |error: &Diagnostic| matches!(error.kind, DiagnosticKind::Syntax(_));
        if errors.iter().any(is_syntax_error) {
            errors.retain(is_syntax_error);
        }
        (!errors.is_empty()).then_some(Self { parse, errors })
    }

    fn to_skip_reason(&self, error: &Diagnostic) -> SkipReason {
        let (version, error) = (self.parse.options().version, Box::new(error.clone()));
        SkipReason::InvalidResult { version, error }
    }

    fn disable_candidates(&self, spans: &[Span], states: &mut [State], strategy: Strategy) {
        let reject = |error| State::Rejected(self.to_skip_reason(error));
        if matches!(strategy, Strategy::RejectUnaccepted | Strategy::RejectAll) {
            for state in states {
                let is_kept = *state == State::Accepted && strategy == Strategy::RejectUnaccepted;
                if !is_kept && !matches!(state, State::Rejected(_)) {
                    *state = reject(&self.errors[0]);
                }
            }
            return;
        }
        let pending = spans.iter().filter(|span| states[span.match_index] == State::Pending);
        let (index, mut visited) = (SpanIndex::new(pending.cloned().collect()), HashSet::new());
        for error in &self.errors {
            let range = self.find_candidates(error, &index, strategy);
            let Some(range) = range.filter(|range| visited.insert(range.clone())) else { continue };
            // A capture that the replacement uses twice has two spans for each match inside it.
            let mut candidates: Vec<_> =
                index.spans[range].iter().map(|it| it.match_index).collect();
            candidates.sort_unstable();
            candidates.dedup();
            if candidates.len() == 1 || strategy == Strategy::RejectStatement {
                candidates.into_iter().for_each(|candidate| states[candidate] = reject(error));
                continue;
            }
            for &candidate in &candidates[candidates.len() / 2..] {
                if states[candidate] == State::Pending {
                    states[candidate] = State::Deferred;
                }
            }
        }
    }

    /// The spans nearest to `error`: at its range, at its label, in its statement, or else in its
    /// function, class or file.
    fn find_candidates(
        &self,
        error: &Diagnostic,
        index: &SpanIndex,
        strategy: Strategy,
    ) -> Option<Range<usize>> {
        let is_precise = strategy == Strategy::Bisect;
        let root = self.parse.root();
        let innermost = root.leaf_at(error.range.start()).map_or(root, |it| it.parent_node());
        let mut is_in_statement = true;
        let enclosing = innermost.ancestors().filter(|&node| {
            let was_in_statement = is_in_statement;
            is_in_statement &=
                !matches!(Category::of(node), Category::Statements | Category::Members);
            (was_in_statement && (is_precise || !is_in_statement)) || is_declaration(node)
        });
        let direct = [Some(error.range), error.labels.first().map(|label| label.range)];
        let direct = direct.into_iter().flatten().filter(|_| is_precise);
        let mut ranges = direct.chain(enclosing.map(|node| node.text_range()));
        let all = (!index.spans.is_empty()).then_some(0..index.spans.len());
        ranges.find_map(|range| index.find_overlapping(range)).or(all)
    }
}

fn is_declaration(node: FlatNode<'_>) -> bool {
    matches!(node.kind(), FunctionDecl | MethodDecl | ClosureExpr | ClassBody)
}

/// Spans in preorder, searchable by range.
struct SpanIndex {
    spans: Vec<Span>,
    /// The indices of the spans that are inside no other.
    outermost: Vec<usize>,
}

impl SpanIndex {
    fn new(spans: Vec<Span>) -> Self {
        let mut outermost = Vec::<usize>::new();
        for (index, span) in spans.iter().enumerate() {
            if outermost.last().is_none_or(|&last| spans[last].range.end() <= span.range.start()) {
                outermost.push(index);
            }
        }
        Self { spans, outermost }
    }

    /// The indices of the outermost spans that overlap or touch `range`, and of those inside them.
    fn find_overlapping(&self, range: TextRange) -> Option<Range<usize>> {
        let range_of = |&index: &usize| self.spans[index].range;
        let first = self.outermost.partition_point(|it| range_of(it).end() < range.start());
        let end = self.outermost.partition_point(|it| range_of(it).start() <= range.end());
        let span_index = |index| self.outermost.get(index).copied().unwrap_or(self.spans.len());
        (first < end).then(|| span_index(first)..span_index(end))
    }
}
