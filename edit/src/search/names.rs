//! Spells the names of a replacement so that they mean the same wherever the match is.

use phront_php::ast::{self, AstNode, NameKind};
use phront_php::{FlatNode, PhpVersion, SyntaxKind};
use phront_semantic::builtins;
use phront_semantic::names::{BuiltinType, FullName, Names, SymbolKind};
use phront_syntax::edit::Fix;
use phront_syntax::{Node, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Match;
use super::analysis::Analysis;
use super::segment::Segment;
use super::template::Template;
use crate::edit::Editor;

/// A name of a class, function or constant in a replacement.
#[derive(Clone, Debug)]
pub(super) struct TemplateName {
    range: TextRange,
    /// What it refers to in the global namespace.
    symbol: FullName,
    form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    /// It has a leading backslash.
    Rooted,
    /// The pattern has the same name without a leading backslash, so it means what that matched.
    Matched,
    Builtin,
    /// It is resolved at the match, as PHP does.
    Relative,
}

/// The names of `replacement` whose spelling can depend on the match.
pub(super) fn list_names(pattern: &Template, replacement: &Template) -> Vec<TemplateName> {
    let list_symbols = |template: &Template| {
        let parse = &template.snippet.parse;
        let names = Names::new(&parse.file(), parse.options().version);
        let symbols = names.references().filter_map(|(name, resolved)| {
            let range = name.text_range();
            let is_free = resolved.import.is_none()
                && names.namespace_at(range.start()).is_empty()
                && name.kind() != NameKind::Relative
                && !template.is_in_metavariable(range)
                // `true`, `false` and `null` are global everywhere.
                && BuiltinType::named(&name.last_part(), PhpVersion::NEWEST).is_none();
            let symbol = resolved.symbol().filter(|_| is_free)?.clone();
            let form =
                if name.kind() == NameKind::FullyQualified { Form::Rooted } else { Form::Relative };
            Some(TemplateName { range, symbol, form })
        });
        Vec::from_iter(symbols)
    };
    let (matched, mut names) = (list_symbols(pattern), list_symbols(replacement));
    for name in names.iter_mut().filter(|it| it.form == Form::Relative) {
        if matched.iter().any(|it| it.form == Form::Relative && it.symbol == name.symbol) {
            name.form = Form::Matched;
        } else if is_builtin(&name.symbol) {
            name.form = Form::Builtin;
        }
    }
    names
}

pub(super) fn is_builtin(symbol: &FullName) -> bool {
    let name = symbol.as_bytes();
    match symbol.kind() {
        SymbolKind::Class => builtins::find_class(name).is_some(),
        SymbolKind::Function => builtins::find_function(name).is_some(),
        SymbolKind::Constant => builtins::find_constant(name).is_some(),
    }
}

/// The text of a name at one position, and the import that it needs.
pub(super) struct Spelling {
    pub text: Vec<u8>,
    pub import: Option<Fix>,
}

/// Chooses the spellings in one file.
pub(super) struct NameWriter<'a, 'p> {
    pub analysis: &'a Analysis<'p>,
    pub editor: Editor<'p>,
    /// Whether fully qualified names are shortened and imported.
    should_import: bool,
    /// The symbol that each short name is used for so far, by namespace.
    claims: FxHashMap<(&'a [u8], FullName), FullName>,
    /// The first segments of the relative names in replacements, which an import would capture.
    reserved: FxHashSet<FullName>,
    /// The node indices of the `use` clauses that a class rename may change.
    renamed_clauses: FxHashSet<usize>,
}

impl<'a, 'p> NameWriter<'a, 'p> {
    pub(super) fn new(analysis: &'a Analysis<'p>, should_import: bool) -> Self {
        let (claims, reserved, renamed_clauses) = Default::default();
        Self {
            analysis,
            editor: Editor::new(analysis.parse),
            should_import,
            claims,
            reserved,
            renamed_clauses,
        }
    }

    pub(super) fn reserve_names(&mut self, names: &[TemplateName]) {
        let relative = names.iter().filter(|it| it.form == Form::Relative).map(|it| &it.symbol);
        self.reserved.extend(relative.map(|symbol| {
            match memchr::memchr(b'\\', symbol.as_bytes()) {
                Some(len) => FullName::new(SymbolKind::Class, &symbol.as_bytes()[..len]),
                None => symbol.clone(),
            }
        }));
    }

    /// Whether a replacement has a relative name that starts with `short_name`.
    pub(super) fn is_reserved(&self, kind: SymbolKind, short_name: &[u8]) -> bool {
        self.reserved.contains(&FullName::new(kind, short_name))
    }

    /// If `found`, a match of a class rename, is in an import, no new name uses that import.
    pub(super) fn exclude_import(&mut self, found: &Match<'p>) {
        let clause = found.node.parent().filter(|it| it.kind() == SyntaxKind::UseClause);
        self.renamed_clauses.extend(clause.map(|it| it.index()));
    }

    /// The ranges of the replacement that are spelled differently at `found`.
    pub(super) fn spell_names(
        &mut self,
        names: &[TemplateName],
        found: &Match<'p>,
    ) -> Vec<(TextRange, Spelling)> {
        let (node, offset) = (found.node, found.range.start());
        let spellings = names.iter().filter_map(|TemplateName { range, symbol, form }| {
            let spelling = match form {
                Form::Rooted if self.should_import => self.qualify(symbol, node, offset),
                Form::Matched if has_rooted_name(found, symbol) => to_rooted(symbol),
                Form::Builtin if !self.can_use_unqualified(symbol, offset) => {
                    self.qualify(symbol, node, offset)
                }
                _ => return None,
            };
            Some((*range, spelling))
        });
        spellings.collect()
    }

    /// Whether the global `symbol`, or the class `symbol`, needs no qualifier at `offset`.
    pub(super) fn can_use_unqualified(&mut self, symbol: &FullName, offset: TextSize) -> bool {
        let name = if is_builtin(symbol) { symbol.as_bytes() } else { symbol.short_name() };
        let target = self.analysis.model.names().resolve_at(name, symbol.kind(), offset).target;
        self.analysis.resolves_to(&target, symbol.as_bytes()) && self.claim_name(symbol, offset)
    }

    /// Spells `symbol` with a leading backslash or, if imports are enabled, through an import.
    pub(super) fn qualify(
        &mut self,
        symbol: &FullName,
        node: FlatNode<'p>,
        offset: TextSize,
    ) -> Spelling {
        if !self.should_import {
            return to_rooted(symbol);
        }
        let names = self.analysis.model.names();
        let resolves =
            |name: &&[u8]| names.resolve_at(name, symbol.kind(), offset).symbol() == Some(symbol);
        let imports = names.imports().iter().filter(|import| import.target() == symbol);
        if imports.clone().any(|it| self.renamed_clauses.contains(&it.clause().syntax().index())) {
            return to_rooted(symbol);
        }
        if let Some(alias) = imports.map(|import| import.alias()).find(resolves) {
            return Spelling { text: alias.into(), import: None };
        }
        let text = symbol.short_name().to_vec();
        if resolves(&symbol.short_name()) && self.claim_name(symbol, offset) {
            return Spelling { text, import: None };
        }
        let import = self.add_import(symbol, node, offset);
        if import.is_some() { Spelling { text, import } } else { to_rooted(symbol) }
    }

    /// The fix that imports `symbol` for `node`, unless its short name has another meaning.
    pub(super) fn add_import(
        &mut self,
        symbol: &FullName,
        node: FlatNode<'p>,
        offset: TextSize,
    ) -> Option<Fix> {
        let since =
            if symbol.kind() == SymbolKind::Class { PhpVersion::V5_3 } else { PhpVersion::V5_6 };
        let is_supported =
            self.analysis.parse.options().version_range().is_none_or(|it| *it.start() >= since);
        let is_reserved = self.is_reserved(symbol.kind(), symbol.short_name());
        // The node around a doc comment can be the whole file.
        let node = match node.kind() {
            SyntaxKind::SourceFile => node.children().find(|it| offset < it.text_range().end())?,
            _ => node,
        };
        let fix = self.editor.add_import(&node, symbol, None).ok()?;
        (is_supported && !is_reserved && self.claim_name(symbol, offset)).then_some(fix)
    }

    /// Reserves the short name of `symbol` in the namespace at `offset`, unless another symbol has it.
    fn claim_name(&mut self, symbol: &FullName, offset: TextSize) -> bool {
        let namespace = self.analysis.model.names().namespace_at(offset);
        let key = (namespace, FullName::new(symbol.kind(), symbol.short_name()));
        self.claims.entry(key).or_insert_with(|| symbol.clone()) == symbol
    }
}

fn to_rooted(symbol: &FullName) -> Spelling {
    Spelling { text: [b"\\", symbol.as_bytes()].concat(), import: None }
}

/// Whether `found` spells `symbol` with a leading backslash outside its captures.
fn has_rooted_name(found: &Match<'_>, symbol: &FullName) -> bool {
    let mut names = found.list_uncaptured_nodes().filter_map(ast::Name::cast);
    names.any(|name| name.kind() == NameKind::FullyQualified && symbol.is(name.text()))
}

/// Replaces each range of `spellings`, which are in source order, in the `segments` of a template.
pub(super) fn apply_spellings<'p>(
    segments: Vec<Segment<'p>>,
    spellings: &[(TextRange, Vec<u8>)],
) -> Vec<Segment<'p>> {
    if spellings.is_empty() {
        return segments;
    }
    let mut result = Vec::new();
    for segment in segments {
        let Segment::Template(mut rest) = segment else {
            result.push(segment);
            continue;
        };
        for (range, text) in spellings {
            if rest.contains_range(*range) {
                result.push(Segment::Template(TextRange::new(rest.start(), range.start())));
                result.push(Segment::Bytes(text.as_slice().into()));
                rest = TextRange::new(range.end(), rest.end());
            }
        }
        result.push(Segment::Template(rest));
    }
    result
}
