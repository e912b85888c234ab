//! Plans the replacement of a class name by another. An import and the references that use it
//! change together.

use phront_php::ast::{AstNode, ClassLike};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_semantic::names::{FullName, Import, SymbolKind};
use phront_syntax::Node;
use phront_syntax::edit::Fix;
use rustc_hash::{FxHashMap, FxHashSet};

use super::analysis::Analysis;
use super::class_pattern::{ClassPattern, list_mentions, resolve_reference};
use super::compile::Shape;
use super::names::{NameWriter, Spelling};
use super::{Match, Rule, SkipReason, Skipped};
use crate::edit::layout;

/// The new text of one match of a class pattern.
pub(super) struct Renamed {
    pub spelling: Spelling,
    /// The node index of the `use` clause that it changes with.
    pub clause_index: Option<usize>,
    pub skip_reason: Option<SkipReason>,
}

struct Reference<'a, 'p> {
    found: &'a Match<'p>,
    new_name: FullName,
    /// The import of the class itself that the match is or uses.
    import: Option<&'a Import<FlatNode<'p>>>,
    skip_reason: Option<SkipReason>,
}

impl Reference<'_, '_> {
    fn is_import(&self) -> bool {
        self.import.is_some_and(|it| self.found.node.parent() == Some(*it.clause().syntax()))
    }

    fn clause_index(&self) -> Option<usize> {
        self.import.map(|import| import.clause().syntax().index())
    }
}

/// Plans each of `matches`, which are all those of the pattern `old`.
pub(super) fn rename_class<'p>(
    old: &ClassPattern,
    new: &ClassPattern,
    matches: &[&Match<'p>],
    writer: &mut NameWriter<'_, 'p>,
) -> Vec<Renamed> {
    let analysis = writer.analysis;
    let references = Vec::from_iter(matches.iter().map(|&found| {
        let (text, offset) = (layout::text(analysis.parse, found.range), found.range.start());
        let resolved = match found.is_in_comment() {
            true => Some(analysis.model.names().resolve_in_doc(text, SymbolKind::Class, offset)),
            false => resolve_reference(analysis, found.node),
        };
        let symbol = resolved.as_ref().and_then(|it| it.symbol()).unwrap_or(&old.name);
        let import = resolved.as_ref().and_then(|it| it.import).filter(|it| it.target() == symbol);
        let new_name = build_new_name(old, new, symbol);
        let skip_reason = check_declared_class(analysis, symbol, &new_name);
        Reference { found, new_name, import, skip_reason }
    }));

    // An import that has other uses, such as the `A` of `A\B`, must stay.
    let matched_offsets: FxHashSet<_> = matches.iter().map(|found| found.range.start()).collect();
    let mut shared_clauses = FxHashSet::default();
    if references.iter().any(Reference::is_import) {
        let in_code = analysis.model.names().references().map(|(name, it)| (name.text_range(), it));
        let uses = in_code.chain(list_mentions(analysis, |_| true));
        let other_uses = uses.filter(|(range, _)| !matched_offsets.contains(&range.start()));
        shared_clauses
            .extend(other_uses.filter_map(|(_, it)| Some(it.import?.clause().syntax().index())));
    }
    let mut new_imports = FxHashMap::default();
    for reference in references.iter().filter(|it| it.is_import()) {
        if let Some(index) = reference.clause_index().filter(|it| !shared_clauses.contains(it)) {
            new_imports.extend(replace_import(reference, writer).map(|it| (index, it)));
        }
    }

    let plan_reference = |reference: &Reference<'_, 'p>| {
        let Reference { found, new_name, .. } = reference;
        let (text, offset) = (layout::text(analysis.parse, found.range), found.range.start());
        let new_import = reference.clause_index().and_then(|index| new_imports.get(&index));
        let spelling = match new_import {
            _ if reference.is_import() => {
                Spelling { text: text.into(), import: new_import.map(|it| it.1.clone()) }
            }
            Some((local_name, _)) => Spelling { text: local_name.clone(), import: None },
            None if !text.starts_with(b"\\") && writer.can_use_unqualified(new_name, offset) => {
                Spelling { text: new_name.short_name().into(), import: None }
            }
            None => writer.qualify(new_name, found.node, offset),
        };
        let is_supertype = found.node.parent().is_some_and(|it| {
            matches!(it.kind(), K::ExtendsClause | K::ImplementsClause | K::TraitUse)
        });
        let class = is_supertype.then(|| found.node.enclosing::<ClassLike<_>>()).flatten();
        let declared = class.and_then(|it| analysis.model.names().declared(it.syntax()));
        let skip_reason = declared
            .filter(|it| it == new_name)
            .map(|it| SkipReason::SelfReference { name: it.to_string().into() })
            .or_else(|| reference.skip_reason.clone());
        Renamed { spelling, clause_index: new_import.and(reference.clause_index()), skip_reason }
    };
    references.iter().map(plan_reference).collect()
}

/// The declarations of the classes that `rule` renames. They are not matches, but leaving them
/// unchanged breaks the renamed references in other files.
pub(super) fn list_skipped_declarations(
    analysis: &Analysis<'_>,
    rule: &Rule,
    rule_index: usize,
) -> Vec<Skipped> {
    let mut skipped = Vec::new();
    for (program, replacement) in rule.pattern().programs.iter().zip(&rule.replacements) {
        if let Shape::Class(old) = &program.shape
            && let Some(new) = replacement.as_ref().and_then(|it| it.new_class.as_ref())
            && program.constraints.is_empty()
        {
            let classes = analysis.list_declared_classes().iter();
            skipped.extend(classes.filter(|it| old.matches_symbol(it.0)).filter_map(
                |(name, &range)| {
                    let reason =
                        check_declared_class(analysis, name, &build_new_name(old, new, name))?;
                    Some(Skipped { range, reason, rule_index })
                },
            ));
        }
    }
    skipped
}

/// The skip reason if the file declares the class `name`, and no class `new_name`.
fn check_declared_class(
    analysis: &Analysis<'_>,
    name: &FullName,
    new_name: &FullName,
) -> Option<SkipReason> {
    let classes = analysis.list_declared_classes();
    (classes.contains_key(name) && !classes.contains_key(new_name))
        .then(|| SkipReason::DeclaredClass { name: name.to_string().into() })
}

/// The name that replaces `symbol`. A short name that replaces a short name keeps the namespace.
fn build_new_name(old: &ClassPattern, new: &ClassPattern, symbol: &FullName) -> FullName {
    let namespace = if old.is_qualified || new.is_qualified { b"" } else { symbol.namespace() };
    FullName::join(SymbolKind::Class, namespace, new.name.as_bytes())
}

/// Returns the local name that the new class has, and the fix that replaces the import.
fn replace_import<'p>(
    reference: &Reference<'_, 'p>,
    writer: &mut NameWriter<'_, 'p>,
) -> Option<(Vec<u8>, Fix)> {
    let Reference { found, new_name, import, .. } = reference;
    let import = (*import)?;
    if import.clause().alias().is_none()
        && !writer.is_reserved(SymbolKind::Class, import.alias())
        && let Ok(removal) = writer.editor.remove_import(import)
    {
        // A class of the file's own namespace needs no import.
        let offset = found.range.start();
        let namespace = writer.analysis.model.names().namespace_at(offset);
        let is_same_name = import.alias().eq_ignore_ascii_case(new_name.short_name());
        let is_local = namespace.eq_ignore_ascii_case(new_name.namespace());
        // The statement after the last import, so that the new import can go anywhere before it.
        let declaration = import.clause().syntax().parent()?;
        let siblings = std::iter::successors(Some(declaration), Node::next_sibling);
        let user = siblings.clone().find(|it| it.kind() != K::UseDecl).or(siblings.last())?;
        let user = if user.kind() == K::NamespaceDecl { declaration } else { user };
        let addition = (!is_same_name).then(|| writer.add_import(new_name, user, offset)).flatten();
        match addition {
            Some(addition) if !is_local => {
                return Some((new_name.short_name().into(), removal.and(addition)));
            }
            _ if is_local && (is_same_name || addition.is_some()) => {
                return Some((new_name.short_name().into(), removal));
            }
            _ => {}
        }
    }
    Some((import.alias().into(), writer.editor.set_import_target(import, new_name).ok()?))
}
