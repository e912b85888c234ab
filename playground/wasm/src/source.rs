//! Converts byte offsets to those of the value that JavaScript passed.

use std::borrow::Cow;
use std::cell::OnceCell;

use phront::syntax::diagnostic::{self, DiagnosticInfo};
use phront::syntax::{Encoding, LineIndex, Location};
use phront::{TextRange, TextSize};
use serde::Serialize;

/// The text that offsets refer to.
pub struct Source<'a> {
    bytes: &'a [u8],
    is_string: bool,
    lines: OnceCell<LineIndex>,
}

/// A range in the units of a [`Source`].
#[derive(Clone, Copy, Serialize)]
pub struct Span {
    /// The first offset.
    pub start: u32,
    /// The offset after the last.
    pub end: u32,
}

/// An error or a warning, with converted offsets.
#[derive(Serialize)]
pub struct Diagnostic {
    severity: &'static str,
    code: &'static str,
    /// The message.
    pub message: String,
    #[serde(flatten)]
    span: Span,
    line: usize,
    column: usize,
    labels: Vec<Label>,
    /// The name of its file, if it is about a grammar.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

#[derive(Serialize)]
struct Label {
    message: Cow<'static, str>,
    #[serde(flatten)]
    span: Span,
}

impl<'a> Source<'a> {
    /// If `is_string`, offsets count UTF-16 code units, and otherwise bytes.
    pub fn new(bytes: &'a [u8], is_string: bool) -> Self {
        Self { bytes, is_string, lines: OnceCell::new() }
    }

    /// Converts a byte `offset`.
    pub fn convert_offset(&self, offset: TextSize) -> u32 {
        if self.is_string {
            self.lines().count_units(offset, Encoding::Utf16)
        } else {
            offset.into()
        }
    }

    /// Converts a `range` of bytes.
    pub fn convert_range(&self, range: TextRange) -> Span {
        Span { start: self.convert_offset(range.start()), end: self.convert_offset(range.end()) }
    }

    /// Converts the ranges of `diagnostic`, and formats its message.
    pub fn convert_diagnostic<K: DiagnosticInfo>(
        &self,
        diagnostic: &diagnostic::Diagnostic<K>,
    ) -> Diagnostic {
        let Location { line, column } = self.lines().location(diagnostic.range.start());
        let labels = (diagnostic.labels.iter())
            .map(|it| Label { message: it.message.clone(), span: self.convert_range(it.range) });
        Diagnostic {
            severity: diagnostic.severity().as_str(),
            code: diagnostic.code(),
            message: diagnostic.to_string(),
            span: self.convert_range(diagnostic.range),
            line,
            column,
            labels: labels.collect(),
            file: None,
        }
    }

    /// Converts each of `diagnostics`.
    pub fn convert_diagnostics<K: DiagnosticInfo>(
        &self,
        diagnostics: &[diagnostic::Diagnostic<K>],
    ) -> Vec<Diagnostic> {
        diagnostics.iter().map(|it| self.convert_diagnostic(it)).collect()
    }

    fn lines(&self) -> &LineIndex {
        self.lines.get_or_init(|| LineIndex::new(self.bytes))
    }
}
