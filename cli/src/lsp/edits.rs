//! Text edits in the protocol's form.

use phront::edit::TextEdit;
use serde_json::json;

use super::protocol::ErrorCode;
use super::request::{Request, Response};

/// Returns a `TextEdit[]`.
pub fn convert_edits(request: Request<'_>, edits: &[TextEdit]) -> Response {
    let convert = |edit: &TextEdit| {
        let text = str::from_utf8(&edit.text).map_err(|_| {
            ErrorCode::RequestFailed.with("the new text is not UTF-8, which JSON requires")
        })?;
        Ok(json!({ "range": request.document.to_range(edit.range), "newText": text }))
    };
    edits.iter().map(convert).collect()
}

/// Returns a `WorkspaceEdit`. With the version, the client can reject it after a later change.
pub fn build_workspace_edit(request: Request<'_>, edits: &[TextEdit]) -> Response {
    let (document, edits) = (request.document, convert_edits(request, edits)?);
    Ok(if request.client.supports("workspace/workspaceEdit/documentChanges") {
        let identifier = json!({ "uri": document.uri, "version": document.version });
        json!({ "documentChanges": [{ "textDocument": identifier, "edits": edits }] })
    } else {
        json!({ "changes": { &document.uri: edits } })
    })
}
