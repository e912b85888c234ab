//! Document and range formatting, with the options that `phront format` would use. The client's
//! `FormattingOptions` are ignored, so that the editor and the command agree.

use phront::Node;
use phront::edit::{TextEdit, apply_edits};
use phront::format::{FormatError, FormatOptions, format, format_range};
use serde::Deserialize;
use serde_json::Value;

use super::document::Document;
use super::edits::convert_edits;
use super::protocol::{ErrorCode, Range, ResponseError};
use super::request::{Request, Response};
use super::settings::find_config_files;
use crate::config::FormatConfig;
use crate::diff::compute_edits;
use crate::status::Error;

pub fn format_document(request: Request<'_>) -> Response {
    let parse = &request.document.parse;
    let text = format(parse, &resolve_options(request.document)?);
    convert_result(
        request,
        text.map(|text| TextEdit::replace(parse.root().text_range(), text)).map(Some),
    )
}

pub fn format_selection(request: Request<'_>) -> Response {
    #[derive(Deserialize)]
    struct Params {
        range: Range,
    }
    let document = request.document;
    let range = document.to_text_range(request.message.parse_params::<Params>()?.range)?;
    convert_result(request, format_range(&document.parse, range, &resolve_options(document)?))
}

/// The files are read for each request, so `.editorconfig` needs no reloading.
fn resolve_options(document: &Document) -> Result<FormatOptions, ResponseError> {
    let config = FormatConfig::read(find_config_files(&document.directory).phront_toml());
    let config = config.map_err(|error| ErrorCode::RequestFailed.with(error))?;
    let path = match document.input.is_stdin() {
        true => &document.directory.join("stdin.php"),
        false => document.input.path(),
    };
    config.resolve_options(path).map_err(|error| ErrorCode::RequestFailed.with(Error::from(error)))
}

/// One edit for each changed run of lines lets the client keep its cursor and marks.
fn convert_result(request: Request<'_>, result: Result<Option<TextEdit>, FormatError>) -> Response {
    let source = request.document.parse.source();
    match result {
        Ok(edit) => {
            let text =
                apply_edits(source, &edit).map_err(|error| ErrorCode::InternalError.with(error))?;
            convert_edits(request, &compute_edits(source, &text))
        }
        // The diagnostics show the error, and formatting on save should not add a message.
        Err(FormatError::Syntax) => Ok(Value::Null),
        Err(error) => Err(ErrorCode::RequestFailed.with(error)),
    }
}
