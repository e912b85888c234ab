//! Changes the symbol that an import refers to.

use phront_php::ast::{self, AstNode, PhpNode};
use phront_semantic::names::{FullName, Import, SymbolKind};
use phront_syntax::Node;
use phront_syntax::edit::Fix;

use super::{Placement, format_alias, get_keyword};
use crate::edit::action::Side;
use crate::edit::{CodeError, Editor, NodeEditError};

impl Editor<'_> {
    /// Makes `import` refer to `symbol`, which must be of the same kind. The name that the import
    /// declares stays, so an alias is added if the last segment of `symbol` differs from it. An
    /// import leaves its group if `symbol` does not have the group's prefix.
    ///
    /// ```
    /// use phront::names::{FullName, SymbolKind};
    /// use phront::{edit::Editor, semantic::SemanticModel};
    ///
    /// let parse = phront::parse(br"<?php use Old\Clock; new Clock;");
    /// let model = SemanticModel::new(&parse);
    /// let symbol = FullName::new(SymbolKind::Class, r"Time\SystemClock");
    /// let fix = Editor::new(&parse).set_import_target(&model.names().imports()[0], &symbol)?;
    /// assert_eq!(fix.apply(parse.source())?, br"<?php use Time\SystemClock as Clock; new Clock;");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn set_import_target(
        &self,
        import: &Import<impl PhpNode>,
        symbol: &FullName,
    ) -> Result<Fix, NodeEditError> {
        let clause = self.find_node(import.clause().syntax())?;
        let typed = ast::UseClause::cast(clause).zip(clause.enclosing::<ast::UseDecl<_>>());
        let (typed, declaration) = typed.ok_or_else(|| NodeEditError::unsupported(clause))?;
        if symbol.kind() != import.target().kind() {
            return Err(CodeError::WrongKind.into());
        }
        let name = FullName::new(symbol.kind(), import.alias());
        let alias = Some(name.as_bytes()).filter(|&alias| alias != symbol.short_name());
        let code = self.format_declaration(symbol, alias)?;
        let scope = self.find_import_scope(clause);
        let has_backslash = clause.bytes().starts_with(b"\\");
        let relative_name =
            match declaration.prefix().map(|it| FullName::new(SymbolKind::Class, it.text())) {
                None => {
                    Some([if has_backslash { &b"\\"[..] } else { b"" }, symbol.as_bytes()].concat())
                }
                Some(prefix) => (symbol.as_bytes().split_at_checked(prefix.as_bytes().len()))
                    .filter(|(start, _)| start.eq_ignore_ascii_case(prefix.as_bytes()))
                    .and_then(|(_, rest)| Some(rest.strip_prefix(b"\\")?.to_vec())),
            };
        // The import action makes this fix conflict with any other meaning for `name`.
        let (placement, edit) = match relative_name {
            Some(relative_name) => {
                let keyword = typed.kind().map_or(&b""[..], |_| get_keyword(symbol));
                let code = [keyword, &relative_name, &format_alias(alias)].concat();
                (Placement::Existing { node: clause.index() }, self.replace(&clause, code)?)
            }
            None => {
                let node = declaration.syntax().index();
                (Placement::NextToImport { node, side: Side::After }, self.remove(&clause)?)
            }
        };
        Ok(edit.and(self.create_import_fix(scope, symbol, name.clone(), placement, code)?))
    }
}
