//! Imports, and the names of classes, functions and constants.

use phront::ast::flat::{Name, UseClause};
use phront::ast::{AstNode, FlatNodeExt};
use phront::names::{FullName, Import, Resolved, Target};
use phront::phpdoc::PhpDoc;
use phront::{FlatNode, FlatToken, TextRange, TextSize, Token};

use super::{FileIndex, Reference, ReferenceKind, Symbol};

/// A name in the code or in a comment.
pub struct NameUse<'a> {
    pub range: TextRange,
    pub resolved: Resolved<'a, FlatNode<'a>>,
    pub kind: ReferenceKind,
}

impl NameUse<'_> {
    /// The range of the first segment, if that is the alias of an import.
    fn get_alias_range(&self) -> Option<TextRange> {
        let alias_len = self.resolved.import?.alias().len();
        Some(TextRange::at(self.range.start(), TextSize::new(alias_len as u32)))
    }
}

/// Returns the range of the name after `as`, or else that of the last segment.
pub fn get_alias_range(clause: UseClause<'_>) -> Option<TextRange> {
    let name = clause.name()?;
    let (end, len) = (name.text_range().end(), TextSize::new(name.last_part().len() as u32));
    Some(clause.alias().map_or(TextRange::new(end - len, end), |alias| alias.text_range()))
}

impl<'a> FileIndex<'a> {
    pub(super) fn resolve_name(
        &self,
        name: Name<'a>,
        offset: TextSize,
    ) -> Option<(Symbol<'a>, TextRange)> {
        if let Some(clause) = name.syntax().find_parent().and_then(UseClause::cast) {
            return self.resolve_clause(clause);
        }
        let resolved = self.model.names().resolve(&name)?;
        self.select_symbol(
            &NameUse { range: name.text_range(), resolved, kind: ReferenceKind::Read },
            offset,
        )
    }

    pub(super) fn resolve_clause(&self, clause: UseClause<'a>) -> Option<(Symbol<'a>, TextRange)> {
        let import = self.model.names().imports().iter().find(|it| *it.clause() == clause)?;
        Some((Symbol::Import(import), get_alias_range(clause)?))
    }

    pub(super) fn resolve_mention(
        &self,
        comment: FlatToken<'a>,
        offset: TextSize,
    ) -> Option<(Symbol<'a>, TextRange)> {
        let uses = self.list_mentions(comment.text_range());
        self.select_symbol(uses.iter().find(|it| it.range.contains(offset))?, offset)
    }

    /// In `Alias\Name`, the first segment denotes the import and the second the symbol.
    fn select_symbol(
        &self,
        name: &NameUse<'a>,
        offset: TextSize,
    ) -> Option<(Symbol<'a>, TextRange)> {
        if let Some(range) = name.get_alias_range().filter(|it| it.contains_inclusive(offset)) {
            return Some((Symbol::Import(name.resolved.import?), range));
        }
        let full_name = match &name.resolved.target {
            Target::Symbol(symbol) => symbol,
            Target::Fallback { namespaced, .. } if self.find_global(namespaced).is_some() => {
                namespaced
            }
            Target::Fallback { global, .. } => global,
            _ => {
                let class = self.resolve_class(&name.resolved, offset)?.class;
                self.classes.get_symbol(class)?.name.as_ref()?
            }
        };
        Some((Symbol::Global(full_name.clone()), name.range))
    }

    /// Of the readings of an ambiguous name, the result has the first that uses an import.
    fn list_mentions(&self, comment: TextRange) -> Vec<NameUse<'a>> {
        let text = self.get_source(comment);
        if !text.contains(&b'@') {
            return Vec::new();
        }
        let doc = PhpDoc::parse(text, comment.start());
        let mut uses = Vec::from_iter(doc.mentions().into_iter().map(|it| NameUse {
            range: it.range,
            resolved: self.model.names().resolve_in_doc(it.text, it.kind, it.range.start()),
            kind: ReferenceKind::Comment,
        }));
        uses.sort_by_key(|it| (it.range.start(), it.resolved.import.is_none()));
        uses.dedup_by_key(|it| it.range.start());
        uses
    }

    /// All names in the code, and then those in comments.
    pub fn list_name_uses(&self) -> impl Iterator<Item = NameUse<'a>> {
        let in_code = self.model.names().references().map(|(name, resolved)| NameUse {
            range: name.text_range(),
            resolved,
            kind: ReferenceKind::Read,
        });
        let comments = self.root().tree().tokens().stored_hidden().iter();
        in_code.chain(comments.flat_map(|comment| self.list_mentions(comment.range)))
    }

    pub(super) fn find_import_references(&self, import: &Import<FlatNode<'a>>) -> Vec<Reference> {
        let uses = self.list_name_uses().filter(|it| it.resolved.import == Some(import));
        let ranges = uses.map(|it| (it.get_alias_range(), it.kind));
        let ranges =
            ranges.chain([(get_alias_range(*import.clause()), ReferenceKind::Declaration)]);
        ranges.filter_map(|(range, kind)| Some(Reference { range: range?, kind })).collect()
    }

    pub(super) fn find_global_references(&self, name: &FullName) -> Vec<Reference> {
        let uses = self.list_name_uses().filter(|it| match &it.resolved.target {
            Target::Symbol(symbol) => symbol == name,
            Target::Fallback { namespaced, global } => namespaced == name || global == name,
            _ => false,
        });
        let declarations = self.list_globals().filter(|it| it.0 == name);
        (uses.map(|NameUse { range, kind, .. }| Reference { range, kind }))
            .chain(
                declarations.map(|it| Reference {
                    range: it.1.name_range,
                    kind: ReferenceKind::Declaration,
                }),
            )
            .collect()
    }
}
