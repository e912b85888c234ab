//! Lint findings and their fixes.

use phront::lint::{Applicability, apply_verified_fix, is_fixable};
use phront::syntax::diff::LineDiff;
use phront_wasm::{Diagnostic, Error, ErrorCode, Output, Span};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::document::Document;

#[derive(Serialize)]
struct Finding {
    #[serde(flatten)]
    diagnostic: Diagnostic,
    fix: Option<&'static str>,
}

#[derive(Serialize)]
struct Edit {
    #[serde(flatten)]
    span: Span,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct FixSummary {
    applied_count: usize,
}

#[wasm_bindgen]
impl Document {
    /// Returns the findings of `phront lint`, each with the applicability of its fix.
    pub fn lint(&self) -> Result<Output, Error> {
        let (source, can_fix) = (self.source(), is_fixable(&self.parse));
        let findings = self.options.create_linter()?.lint_with_fixes(&self.parse);
        let findings = findings.iter().map(|finding| Finding {
            diagnostic: source.convert_diagnostic(finding),
            fix: (can_fix && finding.fix.is_some()).then_some(match finding.kind.applicability {
                Applicability::Safe => "safe",
                Applicability::Unsafe => "unsafe",
            }),
        });
        Ok(Output::new(&Vec::from_iter(findings)))
    }

    /// Returns the edits that fix the finding at `finding_index`, or null if it has no valid fix.
    #[wasm_bindgen(js_name = computeQuickFix)]
    pub fn compute_quick_fix(&self, finding_index: usize) -> Result<Output, Error> {
        let findings = self.options.create_linter()?.lint_with_fixes(&self.parse);
        let finding = findings.get(finding_index).ok_or_else(|| {
            ErrorCode::InvalidOption
                .with(format_args!("`findingIndex` must be less than {}", findings.len()))
        })?;
        let source = self.source();
        let edits = apply_verified_fix(&self.parse, finding).map(|fixed| {
            let edits = LineDiff::new(self.parse.source(), fixed.source(), None).to_edits();
            Vec::from_iter(edits.iter().map(|edit| Edit {
                span: source.convert_range(edit.range),
                text: String::from_utf8_lossy(&edit.text).into(),
            }))
        });
        Ok(Output::new(&edits))
    }

    /// Returns the text of `phront lint --fix`.
    pub fn fix(&self) -> Result<Output, Error> {
        if let Some(error) = self.parse.first_error().filter(|_| !is_fixable(&self.parse)) {
            return Err(self.reject_source(format_args!("the file has an error: {error}")));
        }
        let limit =
            if self.options.allow_unsafe { Applicability::Unsafe } else { Applicability::Safe };
        let fixed = (self.options.create_linter()?)
            .fix(self.parse.source(), self.parse.options(), limit)
            .map_err(|cause| self.reject_source(cause))?;
        let summary = FixSummary { applied_count: fixed.applied_count };
        Ok(Output::new(&summary).with_text(fixed.parse.source().to_vec()))
    }
}
