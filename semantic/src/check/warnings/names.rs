//! Names that are deprecated, or that do not mean what they appear to.

use crate::check::prelude::*;
use crate::names::Import;

/// Whether `name` is to become a keyword.
fn is_future_keyword(name: &[u8]) -> bool {
    name.eq_ignore_ascii_case(b"let") || name.eq_ignore_ascii_case(b"is")
}

impl<'t> Checker<'t> {
    /// Whether the target version deprecates `name` as the unqualified name of a class.
    #[inline]
    pub(crate) fn is_deprecated_class_name(&self, name: &[u8]) -> bool {
        name.len() <= 3
            && ((name == b"_" && self.version >= V8_4)
                || (is_future_keyword(name) && self.version >= V8_6))
    }

    #[cold]
    pub(crate) fn warn_name(
        &mut self,
        kind: &'static str,
        node: impl FlatAst<'t>,
        name: FlatToken<'t>,
    ) {
        self.warn(W::DeprecatedName { name: to_text(name.bytes()), kind }, node)
            .at(name.text_range());
    }

    pub(crate) fn warn_function_name(&mut self, function: FunctionDecl<'t>, name: FlatToken<'t>) {
        let is_deprecated = match LowercaseName::new(name.bytes()).as_bytes() {
            b"__autoload" => self.version < V8_0 && self.file.is_global(),
            b"assert" => (V7_3..V8_0).contains(&self.version),
            text => self.version >= V8_6 && (text == b"readonly" || is_future_keyword(text)),
        };
        if is_deprecated {
            self.warn_name("function", function, name);
        }
    }

    pub(crate) fn warn_import(
        &mut self,
        node: UseDecl<'t>,
        import: &Import<FlatNode<'t>>,
    ) -> Option<()> {
        let (clause, alias) = (*import.clause(), import.alias());
        if self.file.is_global()
            && clause.alias().is_none()
            && node.prefix().is_none()
            && clause.name()?.single_part().is_some()
        {
            self.warn(W::NonCompoundImport(to_text(alias)), clause);
        }
        if self.version >= V8_6 && self.is_deprecated_class_name(alias) {
            let kind = match import.kind() {
                SymbolKind::Class => "class",
                SymbolKind::Constant => "constant",
                // gettext declares the function `_`.
                SymbolKind::Function => (alias != b"_").then_some("function")?,
            };
            self.warn_name(kind, clause, clause.node().end_token()?);
        }
        Some(())
    }

    /// Checks `name`, whose last part is `word`, as a class in a type.
    #[inline]
    pub(crate) fn warn_class_type(&mut self, name: Name<'t>, word: &[u8]) {
        if self.file.imports_reserved_name || self.is_deprecated_class_name(word) {
            self.warn_deprecated_class_type(name);
        }
        let builtin = match word {
            b"boolean" => "bool",
            b"integer" => "int",
            b"double" => "float",
            b"resource" => "mixed",
            _ => return,
        };
        if name.identifier().is_some()
            && self.names.import_at(word, SymbolKind::Class, name.text_range().start()).is_none()
        {
            self.warn(W::ConfusableType { name: to_text(word), builtin }, name);
        }
    }

    #[cold]
    fn warn_deprecated_class_type(&mut self, name: Name<'t>) -> Option<()> {
        let class = self.resolve_name(name, SymbolKind::Class)?;
        let word = class.short_name();
        // PHP checks a namespaced name only from 8.6, and then case-sensitively.
        let is_checked = class.namespace().is_empty()
            || (self.version >= V8_6 && !word.iter().any(u8::is_ascii_uppercase));
        if is_checked && self.is_deprecated_class_name(word) {
            self.warn(W::DeprecatedName { name: to_text(word), kind: "class" }, name);
        }
        Some(())
    }
}
