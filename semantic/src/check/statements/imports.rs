//! Imports, and their conflicts with the symbols that the file declares.

use crate::check::name_map::Definition;
use crate::check::prelude::*;
use crate::names::{FullName, Import};

impl<'t> Checker<'t> {
    pub(crate) fn check_imports(&mut self, node: UseDecl<'t>) {
        if !self.expect_outermost(node, "use") {
            return;
        }
        let has_group_kind = node.kind().is_some();
        while let Some(import) = self.names.imports().get(self.file.import_count)
            && import.clause().node().index() < node.node().subtree().end
        {
            self.file.import_count += 1;
            if has_group_kind && let Some(kind) = import.clause().kind() {
                self.report(E::RepeatedImportKind, *import.clause()).at(kind.text_range());
            }
            self.check_import(import);
            self.warn_import(node, import);
        }
    }

    fn check_import(&mut self, import: &Import<FlatNode<'t>>) -> Option<()> {
        let (clause, kind, alias) = (*import.clause(), import.kind(), import.alias());
        let offset = import.start();
        let alias_range = || clause.node().last_token().text_range();
        self.file.imports_constants |= kind == SymbolKind::Constant;
        if kind == SymbolKind::Class && self.is_reserved_class_name(alias) {
            self.report(E::ReservedClassName(to_text(alias)), clause).at(alias_range());
        } else if kind == SymbolKind::Class && clause.alias().is_some() {
            let name = clause.name()?;
            let word = name.last_part();
            self.file.imports_reserved_name |=
                self.is_reserved_class_name(&word) || self.is_deprecated_class_name(&word);
        }
        let declaration = self.find_symbol(kind, alias).filter(|declaration| {
            let namespace = self.names.namespace_at(offset);
            // PHP looks up a constant under the lower-case namespace, and misses it in any other.
            (kind != SymbolKind::Constant || !namespace.iter().any(u8::is_ascii_uppercase))
                && (self.version >= V7_2
                    || is_unconditional(self.tree.node(declaration.node as usize)))
                && !import
                    .target()
                    .as_bytes()
                    .eq_ignore_ascii_case(FullName::join(kind, namespace, alias).as_bytes())
        });
        let first = match declaration {
            Some(declaration) => declaration.name_range,
            None if !self.names.may_repeat_alias() => return None,
            None => self.names.import_at(alias, kind, offset)?.clause().name()?.text_range(),
        };
        self.report(E::NameInUse(to_text(alias)), clause)
            .at(alias_range())
            .with_label(first, "first used here");
        Some(())
    }

    /// From PHP 8.4, each declaration of a namespace starts with no symbols.
    fn symbol_owner(&self) -> NodeId {
        if self.version >= V8_4 {
            self.file.namespace.map_or(0, FlatAst::id)
        } else {
            self.file.namespace_id
        }
    }

    /// Finds an earlier declaration of `name` in the current namespace.
    #[inline]
    pub(crate) fn find_symbol(&self, kind: SymbolKind, name: &[u8]) -> Option<Definition> {
        self.file.has_symbols.then(|| self.symbols.get(self.symbol_owner(), kind.into(), name))?
    }

    /// Records a class, function or constant, and rejects it if an import has the same alias.
    pub(crate) fn declare_symbol(
        &mut self,
        kind: SymbolKind,
        node: impl FlatAst<'t>,
        name: FlatToken<'t>,
    ) -> Option<()> {
        let definition = Definition { node: node.id(), name_range: name.text_range() };
        self.file.has_symbols = true;
        self.symbols.add(self.symbol_owner(), kind.into(), name.bytes(), definition);
        let import = self.names.import_at(name.bytes(), kind, name.text_range().start())?;
        let (imported, declared) =
            (import.target().as_bytes(), self.names.declared(node.syntax())?);
        let imports_itself = if kind == SymbolKind::Constant && self.version >= V7_0 {
            imported == declared.as_bytes()
        } else {
            imported.eq_ignore_ascii_case(declared.as_bytes())
        };
        if !imports_itself {
            let range = import.clause().name()?.text_range();
            self.report_token(E::NameInUse, node, name).with_label(range, "the import");
        }
        Some(())
    }
}

/// Whether no function or conditional statement encloses `declaration`.
fn is_unconditional(declaration: FlatNode<'_>) -> bool {
    let mut kinds = declaration.ancestors().skip(1).map(|node| node.kind());
    kinds.all(|kind| matches!(kind, K::SourceFile | K::NamespaceDecl | K::Block | K::ConstDecl))
}
