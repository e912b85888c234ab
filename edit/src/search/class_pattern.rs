//! Patterns that are a class name. They match every reference in code, imports and doc comments.

use phront_php::ast::{self, AstNode};
use phront_php::phpdoc::PhpDoc;
use phront_php::{FlatNode, SyntaxKind};
use phront_semantic::Parse;
use phront_semantic::names::{FullName, Import, Names, Resolved, SymbolKind, Target};
use phront_syntax::{Kind, Node, TextRange, Token};

use super::analysis::Analysis;
use super::names::is_builtin;
use crate::edit::layout;

#[derive(Clone, Debug)]
pub(super) struct ClassPattern {
    pub name: FullName,
    /// Whether it has a backslash or is built in. Otherwise it matches a class in any namespace.
    pub is_qualified: bool,
}

impl ClassPattern {
    /// The class that `root`, a node of a template, names. Built-in types and `self` name none.
    pub(super) fn from_node(root: FlatNode<'_>, parse: &Parse) -> Option<Self> {
        let (name, names) =
            (ast::Name::cast(root)?, Names::new(&parse.file(), parse.options().version));
        let symbol = names.resolve(&name)?.symbol()?.clone();
        let is_qualified = name.text().contains(&b'\\') || is_builtin(&symbol);
        Some(Self { name: symbol, is_qualified })
    }

    pub(super) fn matches_symbol(&self, symbol: &FullName) -> bool {
        let expected = self.name.as_bytes();
        symbol.kind() == SymbolKind::Class
            && if self.is_qualified {
                symbol.is(expected)
            } else if expected.iter().any(u8::is_ascii_lowercase) {
                symbol.short_name().eq_ignore_ascii_case(expected)
            } else {
                // A pattern for the constant `VERSION` must not rename the class `Version`.
                symbol.short_name() == expected
            }
    }

    /// Whether `node` is a reference to the class, or the name in its import.
    pub(super) fn matches_node(&self, analysis: &Analysis<'_>, node: FlatNode<'_>) -> bool {
        let short_name = self.name.short_name();
        ast::Name::cast(node).is_some_and(|name| {
            name.last_part().eq_ignore_ascii_case(short_name) || analysis.is_aliased(short_name)
        }) && resolve_reference(analysis, node)
            .is_some_and(|it| it.symbol().is_some_and(|symbol| self.matches_symbol(symbol)))
    }

    /// The references to the class in doc comments, each with the node that contains its comment.
    pub(super) fn find_mentions<'p>(
        &self,
        analysis: &Analysis<'p>,
    ) -> Vec<(FlatNode<'p>, TextRange)> {
        let word = self.name.short_name().to_ascii_lowercase();
        let is_aliased = analysis.is_aliased(&word);
        let has_word = |comment: &[u8]| {
            is_aliased || memchr::memmem::find(&comment.to_ascii_lowercase(), &word).is_some()
        };
        let mentions = list_mentions(analysis, has_word).into_iter();
        let mentions =
            mentions.filter(|(_, it)| it.symbol().is_some_and(|it| self.matches_symbol(it)));
        let root = analysis.parse.root();
        let locate =
            |(range, _): (TextRange, _)| Some((root.leaf_at(range.start())?.parent_node(), range));
        mentions.filter_map(locate).collect()
    }
}

/// Resolves the `Name` node `name`. The name in a `use` clause resolves through its own import.
pub(super) fn resolve_reference<'a, 'p>(
    analysis: &'a Analysis<'p>,
    name: FlatNode<'_>,
) -> Option<Resolved<'a, FlatNode<'p>>> {
    let (names, name) = (analysis.model.names(), analysis.parse.tree().node(name.index()));
    let Some(clause) = name.parent().filter(|it| it.kind() == SyntaxKind::UseClause) else {
        return names.resolve(&ast::Name::cast(name)?);
    };
    let get_index = |import: &Import<FlatNode<'p>>| import.clause().syntax().index();
    let import =
        &names.imports()[names.imports().binary_search_by_key(&clause.index(), get_index).ok()?];
    let target = Target::Symbol(import.target().clone());
    Some(Resolved { target, import: Some(import) })
}

/// The names in the doc comments whose text `is_relevant`.
pub(super) fn list_mentions<'a, 'p>(
    analysis: &'a Analysis<'p>,
    is_relevant: impl Fn(&[u8]) -> bool,
) -> Vec<(TextRange, Resolved<'a, FlatNode<'p>>)> {
    let mut mentions = Vec::new();
    for comment in analysis.parse.tree().tokens().stored_hidden() {
        let text = layout::text(analysis.parse, comment.range);
        if layout::has_doc_tags(SyntaxKind::from_raw(comment.kind), text) && is_relevant(text) {
            let doc = PhpDoc::parse(text, comment.range.start());
            mentions.extend(doc.mentions().into_iter().map(|it| {
                (
                    it.range,
                    analysis.model.names().resolve_in_doc(it.text, it.kind, it.range.start()),
                )
            }));
        }
    }
    mentions
}
