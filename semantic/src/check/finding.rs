//! Errors that are recorded during the pass, before it is known whether PHP compiles their nodes.

use phront_php::version::VersionError;
use phront_syntax::diagnostic::DiagnosticInfo;

use super::prelude::*;
use crate::diagnostic::{Diagnostic, DiagnosticKind};

/// A candidate diagnostic. It is reported if one of its `phases` processes its `node`.
pub(super) struct Finding {
    pub kind: DiagnosticKind,
    /// The first version that reports it.
    pub since: PhpVersion,
    pub node: usize,
    pub phases: CompilePhases,
    /// It is not reported if one of these processes its `node`.
    pub suppressing_phases: CompilePhases,
    pub range: TextRange,
    pub label: Option<(TextRange, &'static str)>,
    /// A class, and the members that suppress the finding if that class declares one of them.
    pub suppressing_members: (NodeId, &'static [(Category, &'static [u8])]),
}

impl Finding {
    #[cold]
    pub fn new(kind: DiagnosticKind, since: PhpVersion, node: FlatNode<'_>) -> Self {
        Self {
            kind,
            since,
            node: node.index(),
            phases: CompilePhases::COMPILED,
            suppressing_phases: CompilePhases::empty(),
            range: node.text_range(),
            label: None,
            suppressing_members: (0, &[]),
        }
    }

    /// Returns the code of a warning, or `None` for an error.
    pub fn get_warning_code(&self) -> Option<&'static str> {
        matches!(self.kind, DiagnosticKind::Warning(_)).then(|| self.kind.code())
    }

    /// Replaces the range, which defaults to that of the node.
    pub fn at(&mut self, range: TextRange) -> &mut Self {
        self.range = range;
        self
    }

    pub fn with_label(&mut self, range: TextRange, message: &'static str) -> &mut Self {
        self.label = Some((range, message));
        self
    }

    /// Replaces the phases that detect it, which default to those of its error.
    pub fn in_phases(&mut self, phases: CompilePhases) -> &mut Self {
        self.phases = phases;
        self
    }
}

impl From<Finding> for Diagnostic {
    fn from(finding: Finding) -> Self {
        let diagnostic = Self::new(finding.kind, finding.range);
        match finding.label {
            Some((range, message)) => diagnostic.with_label(range, message),
            None => diagnostic,
        }
    }
}

impl<'t> Checker<'t> {
    #[cold]
    pub(super) fn report(&mut self, error: E, node: impl FlatAst<'t>) -> &mut Finding {
        self.report_untyped(error, node.node())
    }

    #[cold]
    pub(super) fn report_untyped(&mut self, error: E, node: FlatNode<'t>) -> &mut Finding {
        let (since, phases) = (error.since(), error.phases());
        self.findings.push_mut(Finding::new(error.into(), since, node)).in_phases(phases)
    }

    #[cold]
    pub(super) fn warn(&mut self, warning: W, node: impl FlatAst<'t>) -> &mut Finding {
        self.warn_untyped(warning, node.node())
    }

    #[cold]
    pub(super) fn warn_untyped(&mut self, warning: W, node: FlatNode<'t>) -> &mut Finding {
        let (since, phases) = (warning.since(), warning.phases());
        self.findings.push_mut(Finding::new(warning.into(), since, node)).in_phases(phases)
    }

    /// Reports `error` with the text of `token`, at `token`.
    #[cold]
    pub(super) fn report_token(
        &mut self,
        error: fn(smol_str::SmolStr) -> E,
        node: impl FlatAst<'t>,
        token: FlatToken<'t>,
    ) -> &mut Finding {
        self.report(error(to_text(token.bytes())), node).at(token.text_range())
    }

    /// Reports that `name` was already declared at `first`.
    #[cold]
    pub(super) fn report_duplicate(
        &mut self,
        error: fn(smol_str::SmolStr) -> E,
        node: impl FlatAst<'t>,
        name: FlatToken<'t>,
        first: TextRange,
    ) {
        self.report_token(error, node, name).with_label(first, "first declared here");
    }

    /// Reports `feature` if the target version lacks it.
    pub(super) fn require_feature(
        &mut self,
        feature: Feature,
        node: impl FlatAst<'t>,
    ) -> Option<&mut Finding> {
        self.require_feature_untyped(feature, node.node())
    }

    pub(super) fn require_feature_untyped(
        &mut self,
        feature: Feature,
        node: FlatNode<'t>,
    ) -> Option<&mut Finding> {
        let target = self.version;
        let error = (!feature.is_in(target)).then_some(VersionError { feature, target })?;
        Some(self.findings.push_mut(Finding::new(error.into(), target, node)))
    }

    pub(super) fn is_suppressed(&self, finding: &Finding) -> bool {
        let (class, members) = finding.suppressing_members;
        members.iter().any(|&(category, name)| self.symbols.get(class, category, name).is_some())
    }
}
