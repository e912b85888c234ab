//! Quick fixes and fix-all.

use phront::lint::{Applicability, Finding, apply_verified_fix};
use serde::Deserialize;
use serde_json::{Value, json};

use super::capabilities::{FIX_ALL, QUICK_FIX};
use super::diagnostics::convert_finding;
use super::edits::build_workspace_edit;
use super::protocol::{ErrorCode, Range};
use super::request::{Request, Response};
use crate::diff::compute_edits;

/// Each quick fix is verified with a parse, so a large selection gets only its first ones.
const MAX_QUICK_FIX_COUNT: usize = 50;

/// The `CodeActionTriggerKind` of a request that the client sends when the cursor moves.
const AUTOMATIC_TRIGGER: u8 = 2;

#[derive(Deserialize)]
struct Params {
    range: Range,
    #[serde(default)]
    context: Context,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Context {
    only: Option<Vec<String>>,
    trigger_kind: Option<u8>,
}

impl Context {
    /// Kinds are hierarchical: `source` selects `source.fixAll.phront`.
    fn selects(&self, kind: &str) -> bool {
        let is_prefix = |prefix: &String| {
            let rest = kind.strip_prefix(prefix.as_str());
            prefix.is_empty() || rest.is_some_and(|it| it.is_empty() || it.starts_with('.'))
        };
        self.only.as_ref().is_none_or(|only| only.iter().any(is_prefix))
    }
}

pub fn list_code_actions(request: Request<'_>) -> Response {
    let Params { range, context } = request.message.parse_params()?;
    let document = request.document;
    let (parse, range) = (&document.parse, document.to_text_range(range)?);
    let mut actions = Vec::new();
    if context.selects(QUICK_FIX) {
        let mut findings = document.linter.linter().lint_with_fixes(parse);
        document.apply_baseline(parse.source(), &mut findings);
        findings.retain(|it| it.fix.is_some() && it.range.intersect(range).is_some());
        let selected = findings.into_iter().take(MAX_QUICK_FIX_COUNT);
        actions.extend(selected.filter_map(|finding| build_quick_fix(request, finding)));
    }
    let is_automatic = context.only.is_none() && context.trigger_kind == Some(AUTOMATIC_TRIGGER);
    if context.selects(FIX_ALL) && !is_automatic {
        match build_fix_all(request) {
            Err(error) if actions.is_empty() => return Err(error),
            action => actions.extend(action.ok().filter(|it| !it.is_null())),
        }
    }
    Ok(actions.into())
}

fn build_quick_fix(request: Request<'_>, finding: Finding) -> Option<Value> {
    let parse = &request.document.parse;
    let edits = compute_edits(parse.source(), apply_verified_fix(parse, &finding)?.source());
    let is_safe = finding.kind.applicability == Applicability::Safe;
    let prefix = if is_safe { "Fix" } else { "Fix (may change behavior)" };
    let mut action = json!({
        "title": format!("{prefix}: {finding}"),
        "kind": QUICK_FIX,
        "edit": build_workspace_edit(request, &edits).ok()?,
    });
    action["diagnostics"] = json!([convert_finding(&finding, request.document, request.client)]);
    if request.client.supports("textDocument/codeAction/isPreferredSupport") {
        action["isPreferred"] = is_safe.into();
    }
    Some(action)
}

/// The result is that of `phront lint --fix`. It is null if nothing changes.
fn build_fix_all(request: Request<'_>) -> Response {
    let (document, parse) = (request.document, &request.document.parse);
    let select = |source: &[u8], findings: &mut _| document.apply_baseline(source, findings);
    let fixed = document.linter.linter().fix_selected(
        parse.source(),
        parse.options(),
        Applicability::Safe,
        select,
    );
    let fixed = fixed.map_err(|error| ErrorCode::RequestFailed.with(error))?;
    if fixed.applied_count == 0 {
        return Ok(Value::Null);
    }
    let edit = build_workspace_edit(request, &compute_edits(parse.source(), fixed.parse.source()))?;
    Ok(json!({ "title": "Apply all safe fixes", "kind": FIX_ALL, "edit": edit }))
}
