//! Definitions, references and highlights.

use phront::semantic::SemanticModel;
use serde::Deserialize;
use serde_json::{Value, json};

use super::index::{FileIndex, Reference, ReferenceKind};
use super::protocol::ResponseError;
use super::request::{Request, Response};

pub fn find_definition(request: Request<'_>) -> Response {
    let model = SemanticModel::new(&request.document.parse);
    let index = FileIndex::new(&model);
    let symbol = index.find_symbol(request.parse_offset()?);
    let range = symbol.and_then(|(symbol, _)| index.find_definition(&symbol));
    Ok(json!(range.map(|range| request.document.to_location(range))))
}

pub fn list_references(request: Request<'_>) -> Response {
    #[derive(Deserialize)]
    struct Params {
        context: Context,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Context {
        include_declaration: bool,
    }
    let Params { context } = request.message.parse_params()?;
    let references = collect_references(request)?.into_iter();
    let selected = references
        .filter(|it| context.include_declaration || it.kind != ReferenceKind::Declaration);
    Ok(selected.map(|it| json!(request.document.to_location(it.range))).collect())
}

pub fn list_highlights(request: Request<'_>) -> Response {
    let convert = |Reference { range, kind }| -> Value {
        let kind = match kind {
            ReferenceKind::Comment => 1,
            ReferenceKind::Read => 2,
            ReferenceKind::Write | ReferenceKind::Declaration => 3,
        };
        json!({ "range": request.document.to_range(range), "kind": kind })
    };
    Ok(collect_references(request)?.into_iter().map(convert).collect())
}

fn collect_references(request: Request<'_>) -> Result<Vec<Reference>, ResponseError> {
    let model = SemanticModel::new(&request.document.parse);
    let index = FileIndex::new(&model);
    let symbol = index.find_symbol(request.parse_offset()?);
    Ok(symbol.map(|(symbol, _)| index.find_references(&symbol)).unwrap_or_default())
}
