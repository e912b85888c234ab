//! Applies fixes until none remains, and verifies each pass.

use std::collections::BTreeMap;

use phront_edit::edit::{Fix, apply_fixes};
use phront_php::ParseOptions;
use phront_semantic::diagnostic::DiagnosticKind;
use phront_semantic::{Parse, parse_with};

use super::Linter;
use crate::finding::{Applicability, Finding};

/// Overlapping fixes need one pass each, and two rules can undo each other's fixes forever.
const MAX_PASS_COUNT: usize = 100;

/// The number of verifications that one pass may spend on isolating invalid fixes.
const MAX_RETRY_COUNT: usize = 64;

/// The result of [`Linter::fix`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FixOutcome {
    /// The fixed source, parsed.
    pub parse: Parse,
    /// The number of fixes that were applied.
    pub applied_count: usize,
    /// The findings that remain in `parse`. Those whose fix would add an error have none.
    pub findings: Vec<Finding>,
}

/// Why [`Linter::fix`] has no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FixError {
    /// The fixes of the rule with this code keep changing the source.
    #[error("the fixes of `{0}` still change the code after {MAX_PASS_COUNT} passes")]
    NoConvergence(&'static str),
}

/// The number of errors for each code, in the newest and in the oldest supported version.
type ErrorCounts = BTreeMap<(bool, &'static str), usize>;

impl Linter {
    /// Applies the fixes whose applicability is at most `limit`, until nothing changes.
    ///
    /// A fix is skipped if its result has a new error in the oldest or the newest supported
    /// version, or if it deletes a comment and `limit` is `Safe`. A source that PHP rejects is not
    /// changed, unless all of its errors are syntax that PHP has removed.
    ///
    /// A fix that replaces an expression takes one pass for each level of nesting. Those beyond 100
    /// levels remain as findings.
    ///
    /// # Errors
    /// If the fixes do not converge.
    pub fn fix(
        &self,
        source: &[u8],
        options: &ParseOptions,
        limit: Applicability,
    ) -> Result<FixOutcome, FixError> {
        self.fix_selected(source, options, limit, |_, _| {})
    }

    /// Like [`Linter::fix`]. In each pass, `select` receives the current source, and removes the
    /// findings that must be neither fixed nor returned, such as those in a baseline.
    ///
    /// # Errors
    /// If the fixes do not converge.
    pub fn fix_selected(
        &self,
        source: &[u8],
        options: &ParseOptions,
        limit: Applicability,
        mut select: impl FnMut(&[u8], &mut Vec<Finding>),
    ) -> Result<FixOutcome, FixError> {
        let (mut parse, mut applied_count) = (parse_with(source, options), 0);
        let (mut pass_count, mut stalled_count, mut previous_count) = (0, 0, usize::MAX);
        loop {
            let mut findings = self.lint_with_fixes(&parse);
            select(parse.source(), &mut findings);
            let is_applicable = |it: &Finding| it.fix.is_some() && it.kind.applicability <= limit;
            let fixes = findings.iter().filter(|it| is_applicable(it)).flat_map(|it| &it.fix);
            let Some((next, count)) = apply_valid_fixes(&parse, &Vec::from_iter(fixes), limit)
            else {
                findings.iter_mut().filter(|it| is_applicable(it)).for_each(|it| it.fix = None);
                return Ok(FixOutcome { parse, applied_count, findings });
            };
            stalled_count += usize::from(findings.len() >= previous_count);
            previous_count = previous_count.min(findings.len());
            if pass_count == MAX_PASS_COUNT {
                if stalled_count < MAX_PASS_COUNT / 2 {
                    return Ok(FixOutcome { parse, applied_count, findings });
                }
                let code = findings.iter().find(|it| is_applicable(it)).map_or("", Finding::code);
                return Err(FixError::NoConvergence(code));
            }
            (parse, applied_count, pass_count) = (next, applied_count + count, pass_count + 1);
        }
    }
}

/// Returns `parse` with the fix of `finding` applied, as for an editor's quick fix. The result is
/// `None` if it has no fix, or if [`Linter::fix`] would skip that fix.
///
/// ```
/// use phront::lint::{Linter, apply_verified_fix, builtin_rules};
///
/// let parse = phront::parse(br"<?php use A\B; use A\C; f();");
/// let findings = Linter::new(&builtin_rules()).lint_with_fixes(&parse);
/// let fixed = apply_verified_fix(&parse, &findings[0]).unwrap();
/// assert_eq!(fixed.source(), br"<?php use A\C; f();");
/// ```
pub fn apply_verified_fix(parse: &Parse, finding: &Finding) -> Option<Parse> {
    Some(apply_valid_fixes(parse, &[finding.fix.as_ref()?], finding.kind.applicability)?.0)
}

/// Returns the result of as many `fixes` as are valid together, and their number, or `None` if
/// nothing changes. Invalid fixes are isolated by bisection.
fn apply_valid_fixes(
    parse: &Parse,
    fixes: &[&Fix],
    limit: Applicability,
) -> Option<(Parse, usize)> {
    if fixes.is_empty() || !is_fixable(parse) {
        return None;
    }
    let old_counts = count_errors(parse);
    let (mut accepted, mut result, mut pending) = (Vec::new(), None, vec![fixes]);
    for _ in 0..MAX_RETRY_COUNT {
        let Some(group) = pending.pop() else { break };
        let fixed = apply_fixes(parse.source(), accepted.iter().chain(group).copied()).ok();
        let fixed = fixed.map(|fixed| (parse_with(&fixed.text, parse.options()), fixed.applied));
        let is_valid = |(new, _): &(Parse, usize)| {
            (limit == Applicability::Unsafe || count_comments(new) >= count_comments(parse))
                && count_errors(new).iter().all(|(key, count)| old_counts.get(key) >= Some(count))
        };
        if let valid @ Some(_) = fixed.filter(is_valid) {
            accepted.extend(group);
            result = valid;
        } else if group.len() > 1 {
            let (first, second) = group.split_at(group.len() / 2);
            pending.extend([second, first]);
        }
    }
    result.filter(|(new, _)| new.source() != parse.source())
}

/// Whether fixes can be applied to `parse`: it has no error but syntax that PHP has removed. Such
/// syntax has its proper tree, and the deprecation rules fix it.
pub fn is_fixable(parse: &Parse) -> bool {
    let mut errors = parse.diagnostics().iter().filter(|it| it.is_error());
    errors
        .all(|it| matches!(it.kind, DiagnosticKind::Version(error) if error.removed_in().is_some()))
}

/// The count includes opening tags, which no fix should delete either.
fn count_comments(parse: &Parse) -> usize {
    parse.tree().tokens().stored_hidden().len()
}

fn count_errors(parse: &Parse) -> ErrorCounts {
    let options = parse.options();
    let oldest = options.oldest_version.filter(|&oldest| oldest < options.version);
    let oldest =
        oldest.map(|version| parse_with(parse.source(), &ParseOptions { version, ..*options }));
    let mut counts = ErrorCounts::new();
    for (is_oldest, parse) in [(false, parse)].into_iter().chain(oldest.iter().map(|it| (true, it)))
    {
        for error in parse.diagnostics().iter().filter(|it| it.is_error()) {
            *counts.entry((is_oldest, error.code())).or_default() += 1;
        }
    }
    counts
}
