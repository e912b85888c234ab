//! One variable of one scope.

use std::borrow::Cow;
use std::fmt;

use super::{Bindings, Groups, Occurrence, OccurrenceId, Scope, ScopeId, define_handle};

/// The variables that every scope shares.
pub const SUPERGLOBALS: [&str; 9] = [
    "$GLOBALS",
    "$_COOKIE",
    "$_ENV",
    "$_FILES",
    "$_GET",
    "$_POST",
    "$_REQUEST",
    "$_SERVER",
    "$_SESSION",
];

/// Whether `name`, with its `$`, is one of [`SUPERGLOBALS`].
pub fn is_superglobal(name: &[u8]) -> bool {
    matches!(name, [b'$', b'_' | b'G', ..]) && SUPERGLOBALS.iter().any(|it| it.as_bytes() == name)
}

/// Where a variable gets its first value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum BindingKind {
    /// A variable without a declaration.
    Local,
    /// A parameter, or the implicit `$value` of a `set` hook.
    Parameter,
    /// A constructor's parameter that also declares a property.
    PromotedParameter,
    /// A variable in a closure's `use` list, or one that an arrow function captures.
    Capture,
    /// A variable in a `global` statement.
    Global,
    /// A variable in a `static` statement.
    Static,
    /// `$this`. See [`Scope::this_availability`].
    This,
    /// `$GLOBALS`, `$_GET` and the other superglobals.
    Superglobal,
    /// `$http_response_header` or, before PHP 8.0, `$php_errormsg`, which built-in functions assign.
    Predefined,
}

#[derive(Debug)]
pub(super) struct BindingData<'p> {
    pub name: Cow<'p, [u8]>,
    pub kind: BindingKind,
    pub scope: ScopeId,
    pub index_in_scope: u32,
    pub capture_source: Option<OccurrenceId>,
    /// The binding of the same name in the nearest outer scope that has one.
    pub shadowed: Option<BindingId>,
}

define_handle! {
    /// One variable of one scope. It displays as its name.
    Binding, BindingId, BindingData<'a>, bindings
}

impl<'a> Binding<'a> {
    /// Its name, with the `$`.
    #[inline]
    pub fn name(self) -> &'a [u8] {
        &self.data().name
    }

    /// Where it gets its first value.
    #[inline]
    pub fn kind(self) -> BindingKind {
        self.data().kind
    }

    /// The scope that it belongs to.
    #[inline]
    pub fn scope(self) -> Scope<'a> {
        self.file.scope(self.data().scope)
    }

    /// Its occurrences, in source order. There is at least one.
    #[inline]
    pub fn occurrences(
        self,
    ) -> impl DoubleEndedIterator<Item = Occurrence<'a>> + ExactSizeIterator {
        let Bindings { occurrences_by_binding, bindings, occurrences, .. } = self.file;
        let group = || Groups::new(bindings.len(), occurrences, |it| it.binding.0);
        let indices = occurrences_by_binding.get_or_init(group).get(self.id.0).iter();
        indices.map(move |&index| self.file.occurrence(OccurrenceId(index)))
    }

    /// For a [capture](BindingKind::Capture), the occurrence in an outer scope that supplies the
    /// value. Intermediate arrow functions that do not name the variable have no binding for it.
    pub fn capture_source(self) -> Option<Occurrence<'a>> {
        Some(self.file.occurrence(self.data().capture_source?))
    }

    /// Whether any code may use its value: an occurrence, an alias, a
    /// [dynamic access](Scope::dynamic_accesses), or another file. A promoted parameter is used.
    #[inline]
    pub fn may_be_used(self) -> bool {
        self.is_externally_visible()
            || self.scope().may_read_dynamically(self)
            || self
                .occurrences()
                .any(|it| it.reads_value() || it.access() == super::Access::Reference)
            || self.kind() == BindingKind::PromotedParameter
    }

    /// Whether code outside its scope can read it without a reference.
    #[inline]
    pub(crate) fn is_externally_visible(self) -> bool {
        self.scope().parent().is_none()
            || matches!(self.kind(), BindingKind::This | BindingKind::Superglobal)
    }

    /// Its index in [`Scope::bindings`].
    pub(crate) fn index_in_scope(self) -> u32 {
        self.data().index_in_scope
    }
}

/// Bytes that are not UTF-8 are shown as U+FFFD.
impl fmt::Display for Binding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(self.name()))
    }
}
