//! Class names that are reserved or relative to the enclosing class.

use super::prelude::*;
use crate::names::FullName;

/// Returns which of `self`, `parent` and `static` the unqualified `name` is.
#[inline]
pub(super) fn to_relative_class(name: Name<'_>) -> Option<RelativeClass> {
    RelativeClass::named(name.identifier()?.bytes())
}

impl<'t> Checker<'t> {
    /// Resolves `name` as a symbol of `kind`. `None` if that depends on run time or on the class.
    pub(super) fn resolve_name(&self, name: Name<'t>, kind: SymbolKind) -> Option<FullName> {
        match self.names.resolve_at(&name.text(), kind, name.text_range().start()).target {
            crate::names::Target::Symbol(symbol) => Some(symbol),
            _ => None,
        }
    }

    #[inline]
    pub(super) fn is_reserved_class_name(&self, name: &[u8]) -> bool {
        name.len() <= 8
            && (T::from_type_name(name, self.version).is_some()
                || RelativeClass::named(name).is_some())
    }

    /// Rejects `self`, `parent` and `static`, as after `extends`.
    pub(super) fn check_non_relative_name(&mut self, name: Name<'t>) -> Option<()> {
        let word = name.single_part()?;
        let relative = RelativeClass::named(&word)?;
        // Before PHP 5.5, only the keyword `static` is case-insensitive.
        if self.version >= V5_5
            || (relative == RelativeClass::Static && name.identifier().is_some())
            || !word.iter().any(u8::is_ascii_uppercase)
        {
            self.report(E::ReservedClassName(to_text(&word)), name);
        }
        Some(())
    }

    /// Checks that the class exists that `word` refers to, if it is `self`, `parent` or `static`.
    #[inline]
    pub(super) fn check_relative_class(
        &mut self,
        word: &[u8],
        node: impl FlatAst<'t>,
    ) -> Option<&mut Finding> {
        let error = match (RelativeClass::named(word)?, self.scope.class) {
            _ if !self.scope.is_class_known() => return None,
            (_, None) => E::NoClassScope(to_text(word)),
            (RelativeClass::Parent, Some(class)) if !class.has_parent => {
                if self.version == V7_4 {
                    return Some(self.warn(W::DeprecatedParent, node));
                }
                E::NoParentClass
            }
            _ => return None,
        };
        Some(self.report(error, node))
    }
}
