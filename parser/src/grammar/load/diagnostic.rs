//! Errors and warnings about a grammar, with the file and line that they are about.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use phront_syntax::diagnostic::{Diagnostic, DiagnosticInfo, Severity};
use phront_syntax::{LineIndex, Location};
use smol_str::SmolStr;
use thiserror::Error;

use super::assemble::Assembly;
use crate::grammar::{GrammarError, GrammarErrorKind};
use crate::hooks::HookError;
use crate::suggest::format_suggestion;

#[derive(Debug)]
pub(super) struct Source {
    pub path: PathBuf,
    pub text: String,
    /// Whether it was read from `path`, so that its imports are searched for in that directory.
    pub on_disk: bool,
    lines: LineIndex,
}

impl Source {
    pub fn new(path: PathBuf, text: String, on_disk: bool) -> Self {
        Self { lines: LineIndex::new(text.as_bytes()), path, text, on_disk }
    }
}

/// A [`Diagnostic`] about a grammar, with its file. It prints as `file:line:column: message`.
#[derive(Clone)]
pub struct GrammarDiagnostic {
    diagnostic: Diagnostic<GrammarErrorKind>,
    source: Arc<Source>,
    suggestion: Option<SmolStr>,
}

impl GrammarDiagnostic {
    /// The diagnostics for `errors`, in the order of their positions. `assembly` has the names
    /// to suggest.
    pub(super) fn locate(
        mut errors: Vec<GrammarError>,
        severity: Severity,
        sources: &[Arc<Source>],
        assembly: Option<&Assembly>,
    ) -> Vec<Self> {
        /// Each suggestion compares a name with all others.
        const MAX_SUGGESTIONS: usize = 200;
        errors.sort_by_key(|error| (error.span.file, error.span.range.start()));
        errors.dedup();
        let locate = |(index, GrammarError { kind, span })| Self {
            suggestion: assembly
                .filter(|_| index < MAX_SUGGESTIONS)
                .and_then(|it| it.suggest_name(&kind)),
            diagnostic: Diagnostic::new(kind, span.range).with_severity(severity),
            source: sources[span.file as usize].clone(),
        };
        errors.into_iter().enumerate().map(locate).collect()
    }

    /// The diagnostic without its file. Its code is `grammar`.
    pub fn diagnostic(&self) -> &Diagnostic<GrammarErrorKind> {
        &self.diagnostic
    }

    /// What is wrong.
    pub fn kind(&self) -> &GrammarErrorKind {
        &self.diagnostic.kind
    }

    /// The name that was probably meant, if it is about an unknown one.
    pub fn suggestion(&self) -> Option<&str> {
        self.suggestion.as_deref()
    }

    /// The message of its [`kind`](Self::kind), with the suggestion.
    pub fn message(&self) -> String {
        format!("{}{}", self.diagnostic, format_suggestion(self.suggestion()))
    }

    /// The file, or the name that its text was given under.
    pub fn path(&self) -> &Path {
        &self.source.path
    }

    /// The whole text of that file.
    pub fn file_text(&self) -> &str {
        &self.source.text
    }

    /// The bytes of [`file_text`](Self::file_text) that it is about.
    pub fn range(&self) -> Range<usize> {
        self.diagnostic.range.into()
    }

    /// The line, and the column in characters, both from 1.
    pub fn line_column(&self) -> (usize, usize) {
        let Location { line, column } = self.source.lines.location(self.diagnostic.range.start());
        (line, column)
    }
}

impl DiagnosticInfo for GrammarErrorKind {
    fn code(&self) -> &'static str {
        "grammar"
    }
}

impl fmt::Display for GrammarDiagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (line, column) = self.line_column();
        write!(f, "{}:{line}:{column}: {}", self.path().display(), self.message())
    }
}

impl fmt::Debug for GrammarDiagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why a grammar could not be loaded.
#[derive(Debug, Error)]
#[non_exhaustive]
pub enum LoadError {
    /// A file that was named could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    Io {
        /// The file.
        path: PathBuf,
        /// The operating system's error.
        cause: io::Error,
    },
    /// No file or text was given, or each one is imported by another.
    #[error("there is no grammar to start from")]
    NoGrammar,
    /// The hooks do not fit the grammar.
    #[error(transparent)]
    Hooks(#[from] HookError),
    /// The grammar has errors. They print one per line.
    #[error("{}", .0.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))]
    Invalid(Vec<GrammarDiagnostic>),
}
