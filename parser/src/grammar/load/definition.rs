//! A grammar that is compiled and checked, but whose predicates are not bound.

use std::path::Path;
use std::sync::Arc;

use phront_syntax::TextRange;
use phront_syntax::diagnostic::Severity;

use super::assemble::Assembly;
use super::diagnostic::Source;
use super::{GrammarDiagnostic, LoadError};
use crate::atn::DecisionId;
use crate::grammar::lexer::{self, CompiledLexer};
use crate::grammar::{Compiled, GrammarError, compile, lint, shadow};
use crate::hooks::Names;

/// A compiled grammar that has no error. This is enough to check it and to generate code; parsing
/// in memory needs a [`Grammar`](super::Grammar).
pub struct Definition {
    pub(super) assembly: Assembly,
    pub(super) sources: Vec<Arc<Source>>,
    parser: Compiled,
}

impl Definition {
    pub(super) fn new(
        mut assembly: Assembly,
        sources: Vec<Arc<Source>>,
    ) -> Result<Self, LoadError> {
        let mut errors = std::mem::take(&mut assembly.findings.errors);
        match compile(&assembly.parser_rules, &assembly.options, &assembly.tokens.vocabulary()) {
            Ok(parser) if errors.is_empty() => return Ok(Self { assembly, sources, parser }),
            compiled => errors.extend(compiled.err().into_iter().flatten()),
        }
        Err(invalid(errors, &sources, Some(&assembly)))
    }

    /// The grammar's name.
    pub fn name(&self) -> &str {
        &self.assembly.name.text
    }

    /// The files that it was read from.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.sources.iter().filter(|source| source.on_disk).map(|source| &*source.path)
    }

    /// Finds constructs that are legal but probably unintended, such as a token that can never be
    /// matched.
    pub fn warnings(&self) -> Vec<GrammarDiagnostic> {
        let Assembly { parser_rules, tokens, findings, .. } = &self.assembly;
        let mut warnings = findings.warnings.clone();
        warnings.extend(self.lexer().into_iter().flat_map(lexer::unreachable_tokens));
        warnings.extend(shadow::unreachable_alternatives(parser_rules, tokens));
        warnings.extend(lint::check_rule_usage(parser_rules, self.assembly.name.span.file));
        warnings.extend(lint::check_eof_loops(&self.parser));
        if let Some(lexer) = self.lexer() {
            warnings.extend(lint::check_hidden_tokens(parser_rules, tokens, &lexer.tables));
        }
        GrammarDiagnostic::locate(warnings, Severity::Warning, &self.sources, Some(&self.assembly))
    }

    /// Its parser rules.
    pub fn parser(&self) -> &Compiled {
        &self.parser
    }

    /// Its tokens, rules, modes, channels and predicates, by name.
    pub fn names(&self) -> Names<'_> {
        Names { atn: &self.parser.atn, lexer: self.lexer().map(|lexer| &lexer.tables.names) }
    }

    /// Draws the parser rules `rules` as railroad diagrams, in one SVG document.
    #[cfg(feature = "diagram")]
    pub fn draw_railroad(&self, rules: impl IntoIterator<Item = crate::atn::RuleId>) -> String {
        let rules = rules.into_iter().map(|rule| &self.assembly.parser_rules[usize::from(rule)]);
        crate::grammar::diagram::draw_rules(rules)
    }

    /// The location of a decision: its file, that file's text, and its bytes there.
    pub fn locate(&self, decision: DecisionId) -> (&Path, &str, TextRange) {
        let span = self.parser.decision_span(decision);
        let source = &self.sources[span.file as usize];
        (&source.path, &source.text, span.range)
    }

    pub(crate) fn lexer(&self) -> Option<&CompiledLexer> {
        self.assembly.lexer.as_ref()
    }
}

impl std::fmt::Debug for Definition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Definition").field("name", &self.name()).finish_non_exhaustive()
    }
}

pub(super) fn invalid(
    errors: Vec<GrammarError>,
    sources: &[Arc<Source>],
    assembly: Option<&Assembly>,
) -> LoadError {
    LoadError::Invalid(GrammarDiagnostic::locate(errors, Severity::Error, sources, assembly))
}
