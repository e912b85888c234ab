//! Document symbols.

use phront::ast::flat::Parameter;
use phront::ast::{AstNode, FlatNodeExt};
use phront::{FlatNode, Node, SyntaxKind as K, TextRange, Token};
use serde_json::{Value, json};

use super::request::{Request, Response};

/// A deeper symbol becomes a sibling of its parent: code can nest deeper than clients read JSON.
const MAX_DEPTH: usize = 24;

/// The values of `SymbolKind`.
#[derive(Clone, Copy)]
enum SymbolKind {
    Namespace = 3,
    Class = 5,
    Method = 6,
    Property = 7,
    Constructor = 9,
    Enum = 10,
    Interface = 11,
    Function = 12,
    Constant = 14,
    EnumMember = 22,
}

struct Symbol<'p> {
    node: FlatNode<'p>,
    kind: SymbolKind,
    name: String,
    name_range: TextRange,
    range: TextRange,
    /// An index in the list of symbols, which is in preorder.
    parent: Option<usize>,
}

pub fn list_symbols(request: Request<'_>) -> Response {
    let Request { document, client, .. } = request;
    let symbols = collect_symbols(document.parse.root());
    let convert = |symbol: &Symbol<'_>| {
        let path = "textDocument/documentSymbol/symbolKind/valueSet";
        let kind = client.select_kind(path, symbol.kind as u8, SymbolKind::Constant as u8);
        json!({ "name": symbol.name, "kind": kind })
    };
    if !client.supports("textDocument/documentSymbol/hierarchicalDocumentSymbolSupport") {
        let convert_flat = |symbol: &Symbol<'_>| {
            let mut value = convert(symbol);
            value["location"] = json!(document.to_location(symbol.range));
            symbol
                .parent
                .into_iter()
                .for_each(|it| value["containerName"] = json!(symbols[it].name));
            value
        };
        return Ok(symbols.iter().map(convert_flat).collect());
    }
    // The last list has the top-level symbols. Each list is filled in reverse.
    let mut children = vec![Vec::new(); symbols.len() + 1];
    let take_list = |list: &mut Vec<Value>| Value::from_iter(list.drain(..).rev());
    for (index, symbol) in symbols.iter().enumerate().rev() {
        let mut value = convert(symbol);
        value["range"] = json!(document.to_range(symbol.range));
        value["selectionRange"] = json!(document.to_range(symbol.name_range));
        value["children"] = take_list(&mut children[index]);
        children[symbol.parent.unwrap_or(symbols.len())].push(value);
    }
    Ok(take_list(&mut children[symbols.len()]))
}

fn collect_symbols(root: FlatNode<'_>) -> Vec<Symbol<'_>> {
    let (mut symbols, mut ancestors) = (Vec::<Symbol<'_>>::new(), Vec::<usize>::new());
    for mut symbol in root.descendants().filter_map(read_symbol) {
        let index = symbol.node.index();
        while ancestors.pop_if(|it| symbols[*it].node.subtree().end <= index).is_some() {}
        // A promoted parameter is a member of the class, and not of the constructor.
        let is_promoted = symbol.node.kind() == K::Parameter;
        let depth = ancestors.len().saturating_sub(is_promoted.into()).min(MAX_DEPTH);
        symbol.parent = ancestors[..depth].last().copied();
        ancestors.push(symbols.len());
        symbols.push(symbol);
    }
    symbols
}

fn read_symbol(node: FlatNode<'_>) -> Option<Symbol<'_>> {
    let kind = match node.kind() {
        K::NamespaceDecl => SymbolKind::Namespace,
        K::ClassDecl | K::TraitDecl | K::AnonymousClass => SymbolKind::Class,
        K::MethodDecl => SymbolKind::Method,
        K::Property => SymbolKind::Property,
        K::Parameter if Parameter::cast(node)?.is_promoted() => SymbolKind::Property,
        K::EnumDecl => SymbolKind::Enum,
        K::InterfaceDecl => SymbolKind::Interface,
        K::FunctionDecl => SymbolKind::Function,
        K::Constant if node.parent()?.kind() != K::DeclareStmt => SymbolKind::Constant,
        K::EnumCase => SymbolKind::EnumMember,
        _ => return None,
    };
    let (name, name_range) = match node.fields().find(|(label, _)| *label == Some("name")) {
        Some((_, name)) => (name.text_lossy().into_owned(), name.text_range()),
        None if node.kind() == K::AnonymousClass => {
            ("class@anonymous".into(), node.first_token().text_range())
        }
        None => return None,
    };
    let is_constructor = node.kind() == K::MethodDecl && name.eq_ignore_ascii_case("__construct");
    let kind = if is_constructor { SymbolKind::Constructor } else { kind };
    Some(Symbol { node, kind, name, name_range, range: get_full_range(node), parent: None })
}

/// The only item of a declaration has the range of that declaration, with its modifiers.
fn get_full_range(node: FlatNode<'_>) -> TextRange {
    let is_only_item = matches!(node.kind(), K::Property | K::Constant)
        && ![node.token_before(), node.token_after()].iter().any(|it| it.kind() == K::Comma);
    node.parent().filter(|_| is_only_item).unwrap_or(node).text_range()
}
