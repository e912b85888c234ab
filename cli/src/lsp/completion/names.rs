//! Keywords, and the names of types, classes, functions and constants.

use std::collections::HashSet;

use phront::Token;
use phront::ast::SymbolKind;
use phront::grammar::Rule;
use phront::names::{BuiltinType, FullName, Target};
use phront::semantic::builtins;

use super::{Item, ItemKind, MAX_ITEM_COUNT, Word};
use crate::lsp::index::FileIndex;
use crate::lsp::signature::{describe_declaration, format_builtin};

pub(super) fn list_names<'a>(index: &FileIndex<'a>, word: &Word<'a>) -> Vec<Item> {
    let parse = index.model.parse();
    // An item must be valid in all versions of the project.
    let oldest = parse.options().oldest_version.unwrap_or(parse.options().version);
    let expected = parse.expected_at(word.range.start().into());
    let expects = |rule| expected.rules.contains(&rule);
    let (is_expression, is_type) =
        (expects(Rule::Chain), expects(Rule::Type) || expects(Rule::TypeName));

    let tokens = expected.tokens.iter().filter_map(|kind| kind.token());
    let keywords = tokens.filter(|it| it.is_keyword() && it.since() <= oldest);
    let mut keywords =
        Vec::from_iter(keywords.filter_map(|it| it.literal()).map(|text| {
            if text.ends_with("__") { text.to_ascii_uppercase() } else { text.into() }
        }));
    let types = BuiltinType::ALL.iter().filter(|it| is_type && it.since() <= oldest);
    keywords.extend(types.map(|it| it.as_str().into()));
    keywords
        .extend(["true", "false", "null"].into_iter().filter(|_| is_expression).map(Into::into));
    let is_in_class = index.classes.find_enclosing(word.anchor.text_range().start()).is_some();
    keywords.extend(
        ["self", "parent"]
            .into_iter()
            .filter(|_| is_in_class && expects(Rule::Name))
            .map(Into::into),
    );
    keywords.retain(|it| word.matches(it) && !word.text.starts_with(b"\\"));
    keywords.sort();
    keywords.dedup();
    let mut items = Vec::from_iter(keywords.into_iter().map(|it| Item::new(it, ItemKind::Keyword)));
    if expects(Rule::Name) {
        add_symbols(index, word, |kind| is_expression || kind == SymbolKind::Class, &mut items);
    }
    items
}

/// Adds the imported, the declared and the built-in symbols whose kind `is_expected`.
fn add_symbols<'a>(
    index: &FileIndex<'a>,
    word: &Word<'a>,
    is_expected: impl Fn(SymbolKind) -> bool,
    items: &mut Vec<Item>,
) {
    let (names, options, offset) =
        (index.model.names(), index.model.parse().options(), word.range.start());
    let (newest, oldest) = (options.version, options.oldest_version.unwrap_or(options.version));
    let is_qualified = word.text.starts_with(b"\\");
    let denotes = |label: &[u8], name: &FullName| {
        !is_qualified
            && match names.resolve_at(label, name.kind(), offset).target {
                Target::Symbol(symbol) => symbol == *name,
                Target::Fallback { namespaced, global } => namespaced == *name || global == *name,
                _ => false,
            }
    };
    // Each candidate is a label, and the symbol that it must denote.
    let imported = names.imports().iter().map(|it| (it.alias(), it.target().clone()));
    let declared = index.list_globals().map(|(name, _)| (name.short_name(), name.clone()));
    let local = imported
        .chain(declared)
        .filter(|(label, name)| word.matches(label) && denotes(label, name));
    let functions = builtins::functions()
        .filter(|it| it.is_in(oldest) && it.is_in(newest))
        .map(|it| (it.name(), SymbolKind::Function));
    let classes = builtins::classes()
        .filter(|it| it.is_in(oldest) && it.is_in(newest))
        .map(|it| (it.name(), SymbolKind::Class));
    let constants = builtins::constants()
        .filter(|it| it.is_in(oldest) && it.is_in(newest))
        .map(|it| (it.name(), SymbolKind::Constant));
    let builtin = functions.chain(classes).chain(constants).filter(|it| word.matches(it.0));
    let builtin = builtin.map(|(label, kind)| (label.as_bytes(), FullName::new(kind, label)));

    let mut added = HashSet::new();
    let candidates = local
        .chain(builtin)
        .filter(|(label, name)| is_expected(name.kind()) && added.insert((*label, name.clone())));
    for (label, name) in candidates.take(MAX_ITEM_COUNT + 1) {
        let kind = match name.kind() {
            SymbolKind::Class => ItemKind::Class,
            SymbolKind::Function => ItemKind::Function,
            SymbolKind::Constant => ItemKind::Constant,
        };
        let detail = match index.find_global(&name) {
            Some(declaration) => describe_declaration(index, declaration).map(|it| it.signature),
            None => Some(format_builtin(&name, newest).unwrap_or_else(|| name.to_string())),
        };
        items.push(Item {
            detail,
            needs_backslash: !denotes(label, &name),
            ..Item::new(label, kind)
        });
    }
}
