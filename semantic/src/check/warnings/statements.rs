//! Warnings about `switch`, `continue`, `return` and `declare`.

use crate::check::prelude::*;

impl<'t> Checker<'t> {
    pub(crate) fn warn_case_semicolon(&mut self, case: SwitchCase<'t>) -> Option<()> {
        let terminator = match case.value() {
            Some(value) => self.tree.token(value.node().token_indices().end),
            None => case.default()?.next_significant()?,
        };
        if terminator.kind() != K::Colon {
            self.warn(W::CaseSemicolon, case).at(case.start_range().cover(terminator.text_range()));
        }
        Some(())
    }

    #[inline]
    pub(crate) fn warn_deprecated_return(&mut self, node: ReturnStmt<'t>) {
        if self.scope.loops.finally != 0 {
            self.warn(W::ReturnInFinally, node).at(node.start_range());
        }
        if self.scope.function.is_some_and(|function| function.is_lifecycle_method)
            && node.value().is_some()
        {
            self.warn(W::ConstructorReturnsValue, node);
        }
    }

    pub(crate) fn warn_ignored_directive(&mut self, directive: Constant<'t>, name: FlatToken<'t>) {
        let warning = match LowercaseName::new(name.bytes()).as_bytes() {
            b"ticks" => return,
            b"strict_types" if self.version >= V7_0 => return,
            b"encoding" => W::IgnoredEncoding,
            _ => W::UnknownDirective(to_text(name.bytes())),
        };
        self.warn(warning, directive).at(name.text_range());
    }
}
