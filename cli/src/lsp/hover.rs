//! The signature and the doc comment of the symbol at a position.

use phront::ast::SymbolKind;
use phront::names::FullName;
use phront::semantic::SemanticModel;
use phront::semantic::bindings::Role;
use phront::{Node, SyntaxKind};
use serde_json::{Value, json};

use super::index::{FileIndex, Symbol};
use super::request::{Request, Response};
use super::signature::{
    Description, describe_declaration, describe_member, describe_node, format_builtin,
};

pub fn describe_symbol(request: Request<'_>) -> Response {
    let model = SemanticModel::new(&request.document.parse);
    let index = FileIndex::new(&model);
    let found = index.find_symbol(request.parse_offset()?);
    let described =
        found.and_then(|(symbol, range)| Some((build_description(&index, symbol)?, range)));
    let Some((Description { signature, documentation }, range)) = described else {
        return Ok(Value::Null);
    };
    let formats = request.client.get("textDocument/hover/contentFormat").as_array();
    let format = formats.into_iter().flatten().find(|&it| it == "markdown" || it == "plaintext");
    let blocks = [("php", Some(signature)), ("text", documentation)].into_iter();
    let blocks = blocks.filter_map(|(language, text)| Some((language, text?)));
    let contents = match format {
        // A client without `contentFormat` may predate `MarkupContent`.
        None => {
            blocks.map(|(language, text)| json!({ "language": language, "value": text })).collect()
        }
        Some(kind) => {
            let format_block = |(language, text)| {
                if kind == "markdown" { format_code_block(language, text) } else { text }
            };
            json!({ "kind": kind, "value": Vec::from_iter(blocks.map(format_block)).join("\n\n") })
        }
    };
    Ok(json!({ "contents": contents, "range": request.document.to_range(range) }))
}

/// The fence is longer than any in `text`, so that no part of it is read as Markdown.
fn format_code_block(language: &str, text: String) -> String {
    let longest_run = text.split(|it| it != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}{language}\n{text}\n{fence}")
}

fn build_description<'a>(index: &FileIndex<'a>, symbol: Symbol<'a>) -> Option<Description> {
    let describe_global = |name: &FullName| match index.find_global(name) {
        Some(declaration) => describe_declaration(index, declaration),
        None => format_builtin(name, index.model.parse().options().version).map(Into::into),
    };
    match symbol {
        Symbol::Variable(binding) => {
            let declaration = binding
                .occurrences()
                .find(|it| matches!(it.role(), Role::Parameter | Role::Static));
            let node =
                declaration.map(|it| it.node()).filter(|it| it.kind() != SyntaxKind::PropertyHook);
            Some(node.map_or_else(|| binding.to_string().into(), |node| describe_node(index, node)))
        }
        Symbol::Member(member) => describe_member(index, &member),
        Symbol::Global(name) => {
            Some(describe_global(&name).unwrap_or_else(|| name.to_string().into()))
        }
        Symbol::Import(import) => describe_global(import.target()).or_else(|| {
            let keyword = match import.kind() {
                SymbolKind::Class => "use",
                SymbolKind::Function => "use function",
                SymbolKind::Constant => "use const",
            };
            Some(format!("{keyword} {}", import.target()).into())
        }),
    }
}
