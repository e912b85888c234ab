//! PHP's compile-time errors and warnings, and the syntax errors that the permissive grammar accepts.
//!
//! One pass ([`scan`]) visits the flat tree in preorder and calls the checks in [`declarations`],
//! [`expressions`], [`statements`] and [`warnings`]. They record [`Finding`]s, whether or not PHP compiles the
//! node. If there are any, [`phases`] removes those in dead code and near syntax errors.
//!
//! A check that returns `Option<()>` does so only to use `?` on children that broken code lacks.

mod class_names;
mod declarations;
mod expressions;
mod finding;
mod fold;
mod guards;
mod inheritance;
mod lowercase_name;
mod name_map;
mod phases;
mod prelude;
mod rare_state;
mod scan;
mod scope;
mod statements;
mod type_set;
mod value;
mod warnings;

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

use phront_php::version::{FeatureDetector, VersionError};
use phront_php::{FeatureUse, SyntaxParse};
use phront_syntax::Tree;
use smallvec::SmallVec;

use self::inheritance::EarlyBinding;
use self::name_map::Definition;
use self::prelude::*;
use self::rare_state::RareState;
use self::scope::Scope;
use self::statements::namespaces::FileState;
use crate::diagnostic::{Diagnostic, DiagnosticKind};
use crate::names::Names;

/// Adds the file's compile-time and version diagnostics to `diagnostics`, which holds its syntax errors.
pub(crate) fn check_file(parse: &SyntaxParse, diagnostics: &mut Vec<Diagnostic>) {
    let target = parse.options().version;
    let mut features = FeatureDetector::lacking(target, parse.lexer_version());
    let syntax_errors =
        if diagnostics.is_empty() { Vec::new() } else { collect_error_ranges(parse, diagnostics) };
    let findings = collect_findings(parse, target, &mut features, &syntax_errors);
    if !findings.is_empty() || features.has_uses() {
        add_diagnostics(findings, features, target, diagnostics);
    }
}

#[cold]
fn add_diagnostics(
    mut findings: Vec<Finding>,
    features: FeatureDetector,
    target: PhpVersion,
    diagnostics: &mut Vec<Diagnostic>,
) {
    let uses = features.into_sorted_uses();
    // Parsing stops at a misplaced `__halt_compiler();`, so the enclosing braces are never closed.
    if let Some(halt) = findings.iter().find(|finding| finding.phases == CompilePhases::RECOVERED) {
        diagnostics.retain(|diagnostic| diagnostic.range.start() < halt.range.start());
    }
    // A version error suppresses the other errors in its range.
    let has_version_error = |range: TextRange| {
        let next = uses.partition_point(|found| found.range.end() <= range.start());
        uses.get(next).is_some_and(|found| found.range.start() < range.end())
    };
    findings.retain(|finding| {
        // A default value cannot be checked against a type that the target lacks.
        let has_unsupported_type = finding.kind == E::DefaultOfWrongType.into()
            && finding.label.is_some_and(|(type_range, _)| has_version_error(type_range));
        !has_version_error(finding.range) && !has_unsupported_type
    });
    diagnostics.extend(uses.into_iter().map(|FeatureUse { feature, range }| {
        Diagnostic::new(VersionError { feature, target }, range)
    }));
    diagnostics.extend(findings.into_iter().map(Diagnostic::from));
}

/// The features for which the compiler of `version`, as opposed to its parser, rejects the file.
pub(crate) fn find_rejected_features(
    parse: &SyntaxParse,
    version: PhpVersion,
) -> impl Iterator<Item = FeatureUse> {
    let errors = collect_error_ranges(parse, &parse.syntax_diagnostics());
    let findings =
        collect_findings(parse, version, &mut FeatureDetector::lacking(version, version), &errors);
    findings.into_iter().filter_map(|Finding { kind, range, .. }| match kind {
        DiagnosticKind::Version(error) => Some(FeatureUse { feature: error.feature, range }),
        _ => None,
    })
}

/// The ranges of the syntax errors, and of the parser's repairs for them.
#[cold]
fn collect_error_ranges<Kind>(
    parse: &SyntaxParse,
    diagnostics: &[phront_syntax::diagnostic::Diagnostic<Kind>],
) -> Vec<TextRange> {
    let errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    let repairs = parse.repair_offsets().map(TextRange::empty);
    errors.map(|diagnostic| diagnostic.range).chain(repairs).collect()
}

/// A low estimate for ordinary code, so that the map of symbols rarely grows.
const NODES_PER_SYMBOL: usize = 8;

/// The state of the pass. Each module adds its checks as methods.
struct Checker<'t> {
    tree: &'t Tree<K>,
    version: PhpVersion,
    names: &'t Names<FlatNode<'t>>,
    findings: Vec<Finding>,
    scope: Scope,
    outer_scopes: SmallVec<[Scope; 8]>,
    file: FileState<'t>,
    /// The namespaces so far, their classes, functions and constants, and the members of each class.
    symbols: NameMap<'t, Definition>,
    /// Whether each enclosing loop is a `switch`. Entries from `total_loop_depth` on are stale.
    is_switch: SmallVec<[bool; 16]>,
    early_binding: EarlyBinding<'t>,
    /// The `[...]` and `$a[]` nodes ahead that were already checked as write targets.
    checked_targets: BinaryHeap<Reverse<NodeId>>,
    rare: LazyCell<Box<RareState<'t>>>,
    /// Whether any parameter so far is by reference. If not, callees need not be resolved.
    has_reference_parameters: bool,
}

/// Runs the checks of `version`, and the version detectors in `features`.
fn collect_findings(
    parse: &SyntaxParse,
    version: PhpVersion,
    features: &mut FeatureDetector,
    syntax_errors: &[TextRange],
) -> Vec<Finding> {
    let names = Names::new(&parse.file(), version);
    let mut checker = Checker {
        tree: parse.tree(),
        version,
        names: &names,
        findings: Vec::new(),
        scope: Scope::FILE,
        outer_scopes: SmallVec::new(),
        file: FileState::default(),
        symbols: NameMap::with_capacity(parse.tree().node_count() / NODES_PER_SYMBOL + 4),
        is_switch: SmallVec::new(),
        early_binding: EarlyBinding::default(),
        checked_targets: BinaryHeap::new(),
        rare: LazyCell::new(Box::default),
        has_reference_parameters: false,
    };
    checker.scan_tree(features);
    if LazyCell::get(&checker.rare).is_some() {
        checker.check_gotos();
    }
    if checker.early_binding.is_needed && syntax_errors.is_empty() {
        checker.check_inheritance();
    }
    checker.check_source_text();
    if version == V8_1 {
        checker.check_comments_after_readonly();
    }
    if checker.findings.is_empty() && features.pending_nodes().next().is_none() {
        return Vec::new();
    }
    select_findings(&mut checker, features, syntax_errors)
}

/// Returns the findings of `checker` that PHP reports, and resolves the pending `features`.
#[cold]
fn select_findings(
    checker: &mut Checker<'_>,
    features: &mut FeatureDetector,
    syntax_errors: &[TextRange],
) -> Vec<Finding> {
    let (mut findings, version) = (std::mem::take(&mut checker.findings), checker.version);
    findings.retain(|finding| finding.since <= version && !checker.is_suppressed(finding));
    let nodes: Vec<_> = findings.iter().map(|it| it.node).chain(features.pending_nodes()).collect();
    if nodes.is_empty() {
        return findings;
    }
    let phases = checker.compute_phases(nodes, syntax_errors.to_vec());
    features.resolve_pending(&phases);
    findings.retain(|finding| {
        let actual = phases[finding.node];
        actual.intersects(finding.phases) && !actual.intersects(finding.suppressing_phases)
    });
    // Of several errors with the same range, only the first is reported.
    findings.sort_by_key(|finding| {
        (finding.range.start(), finding.range.end(), finding.get_warning_code())
    });
    findings.dedup_by_key(|finding| (finding.range, finding.get_warning_code()));
    findings
}
