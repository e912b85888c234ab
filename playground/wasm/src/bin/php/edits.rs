//! Search, rewriting, formatting and diffs.

use std::borrow::Cow;

use phront::search::{Pattern, Rule};
use phront::syntax::diff::{LineChange, LineDiff};
use phront_wasm::{Diagnostic, Error, ErrorCode, Output, Span};
use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::document::Document;

const CONTEXT_LINE_COUNT: usize = 3;

#[derive(Serialize)]
struct SearchResult {
    matches: Vec<Match>,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Match {
    #[serde(flatten)]
    span: Span,
    #[serde(serialize_with = "serialize_captures")]
    captures: Vec<(String, Span)>,
}

fn serialize_captures<S: Serializer>(
    captures: &[(String, Span)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(captures.iter().map(|(name, span)| (name, span)))
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RewriteResult {
    replaced_count: usize,
    skipped: Vec<SkippedMatch>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct SkippedMatch {
    #[serde(flatten)]
    span: Span,
    reason: String,
    is_overridable: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Hunk<'a> {
    old_line: usize,
    new_line: usize,
    lines: Vec<DiffLine<'a>>,
}

#[derive(Serialize)]
struct DiffLine<'a> {
    change: &'static str,
    text: Cow<'a, str>,
}

#[wasm_bindgen]
impl Document {
    /// Returns the matches of `pattern`, with the diagnostics.
    pub fn search(&self, pattern: &str) -> Result<Output, Error> {
        let (pattern, source) = (self.compile_pattern(pattern)?, self.source());
        let matches = pattern.find(&self.parse).map(|found| Match {
            span: source.convert_range(found.text_range()),
            captures: (found.captures())
                .map(|(name, capture)| (name.into(), source.convert_range(capture.text_range())))
                .collect(),
        });
        let diagnostics = self.list_diagnostics();
        Ok(Output::new(&SearchResult { matches: matches.collect(), diagnostics }))
    }

    /// Replaces the matches of `pattern`.
    pub fn rewrite(&self, pattern: &str, replacement: &str) -> Result<Output, Error> {
        let rule = Rule::new(self.compile_pattern(pattern)?, replacement).map_err(|cause| {
            ErrorCode::InvalidReplacement.with(format_args!("invalid replacement: {cause}"))
        })?;
        let rewritten = rule
            .rewrite_with(&self.parse, self.options.to_rewrite_options())
            .map_err(|cause| self.reject_source(cause))?;
        let source = self.source();
        let skipped = rewritten.skipped.iter().map(|it| SkippedMatch {
            span: source.convert_range(it.range),
            reason: it.reason.to_string(),
            is_overridable: it.reason.is_overridable(),
        });
        let result =
            RewriteResult { replaced_count: rewritten.replaced, skipped: skipped.collect() };
        Ok(Output::new(&result).with_text(rewritten.text))
    }

    /// Returns the text of `phront format`.
    pub fn format(&self) -> Result<Output, Error> {
        let text = phront::format::format(&self.parse, &self.options.to_format_options()?);
        Ok(Output::new(&()).with_text(text.map_err(|cause| self.reject_source(cause))?))
    }

    fn compile_pattern(&self, text: &str) -> Result<Pattern, Error> {
        Pattern::new(text, self.parse.options()).map_err(|cause| {
            ErrorCode::InvalidPattern.with(format_args!("invalid pattern: {cause}"))
        })
    }
}

/// Returns the hunks of a unified diff.
#[wasm_bindgen]
pub fn diff(old_text: &[u8], new_text: &[u8]) -> Output {
    let convert_line = |(change, text)| DiffLine {
        change: match change {
            LineChange::Unchanged => "unchanged",
            LineChange::Removed => "removed",
            LineChange::Added => "added",
        },
        text: String::from_utf8_lossy(text),
    };
    // WebAssembly has no clock, so there is no deadline.
    let diff = LineDiff::new(old_text, new_text, None);
    let hunks = diff.hunks(CONTEXT_LINE_COUNT).map(|hunk| Hunk {
        old_line: hunk.old_range.start + 1,
        new_line: hunk.new_range.start + 1,
        lines: hunk.lines.into_iter().map(convert_line).collect(),
    });
    Output::new(&Vec::from_iter(hunks))
}
