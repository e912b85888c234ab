//! A function's or a file's set of variables.

use phront_php::ast::{AstNode, ClassLike, FunctionLike};
use phront_php::{FlatNode, SyntaxKind};
use phront_syntax::Node;

use super::{
    Binding, BindingId, BindingKind, Bindings, Groups, Occurrence, OccurrenceId, define_handle,
};

/// The construct that has a scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScopeKind {
    /// The top-level code of all namespaces. Other files can read and write its variables.
    File,
    /// A named function.
    Function,
    /// A method, also an abstract one.
    Method,
    /// `function () use ($a) {}`
    Closure,
    /// `fn () => $a`
    ArrowFunction,
    /// A property's `get` or `set` hook.
    Hook,
}

/// Whether `$this` is defined in a scope.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ThisAvailability {
    /// In an instance method, in a hook, and in their non-static closures.
    Always,
    /// In any other non-static closure, which can be bound, and in a file, which a method can include.
    Maybe,
    /// In a function, a static method or a static closure.
    Never,
}

/// Why a scope's variables can be accessed without an occurrence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DynamicReason {
    /// `$$name`, `${f()}` or `"${$name}"`.
    VariableVariable,
    /// `include`, `require` and their `_once` forms.
    Include,
    /// `eval(…)`
    Eval,
    /// `extract(…)`
    Extract,
    /// `parse_str` or `mb_parse_str` with one argument.
    ParseStr,
    /// `compact` with an argument that is not a literal.
    Compact,
    /// `get_defined_vars()`
    GetDefinedVars,
    /// `func_get_args()` or `func_get_arg(…)`, which read only the parameters.
    FuncGetArgs,
    /// `$GLOBALS` anywhere in the file. It belongs to the file's scope.
    Globals,
}

/// Code that accesses variables whose names are known only at run time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DynamicAccess<'p> {
    /// The expression.
    pub node: FlatNode<'p>,
    /// The kind of expression.
    pub reason: DynamicReason,
    /// Whether it may read variables.
    pub may_read: bool,
    /// Whether it may define or change variables.
    pub may_write: bool,
}

impl DynamicAccess<'_> {
    /// Whether it may read variables other than parameters.
    pub(crate) fn may_read_locals(self) -> bool {
        self.may_read && self.reason != DynamicReason::FuncGetArgs
    }
}

#[derive(Debug)]
pub(super) struct ScopeData<'p> {
    pub node: FlatNode<'p>,
    pub parent: Option<ScopeId>,
    pub class: Option<ClassLike<FlatNode<'p>>>,
    pub this_availability: ThisAvailability,
    pub binding_count: u32,
    /// Whether a dynamic access may read any variable.
    pub reads_variables: bool,
    /// Whether a dynamic access may read any parameter.
    pub reads_parameters: bool,
}

define_handle! {
    /// The variables of one function, or of the top level of the file.
    Scope, ScopeId, ScopeData<'a>, scopes
}

impl<'a> Scope<'a> {
    /// The construct that it belongs to.
    #[inline]
    pub fn kind(self) -> ScopeKind {
        match self.node().kind() {
            SyntaxKind::FunctionDecl => ScopeKind::Function,
            SyntaxKind::MethodDecl => ScopeKind::Method,
            SyntaxKind::ClosureExpr => ScopeKind::Closure,
            SyntaxKind::ArrowFunctionExpr => ScopeKind::ArrowFunction,
            SyntaxKind::PropertyHook => ScopeKind::Hook,
            _ => ScopeKind::File,
        }
    }

    /// The function's node, or the root.
    #[inline]
    pub fn node(self) -> FlatNode<'a> {
        self.data().node
    }

    /// Its function. The file's scope has none.
    pub fn function(self) -> Option<FunctionLike<FlatNode<'a>>> {
        FunctionLike::cast(self.node())
    }

    /// The class of a method or hook, or of the one that contains a closure.
    pub fn class(self) -> Option<ClassLike<FlatNode<'a>>> {
        self.data().class
    }

    /// The scope that contains its function. The file's scope has none.
    #[inline]
    pub fn parent(self) -> Option<Self> {
        Some(self.file.scope(self.data().parent?))
    }

    /// Whether `$this` is defined in it.
    pub fn this_availability(self) -> ThisAvailability {
        self.data().this_availability
    }

    /// Its variables, in the order of their first occurrences.
    pub fn bindings(self) -> impl ExactSizeIterator<Item = Binding<'a>> {
        let Bindings { bindings_by_scope, scopes, bindings, .. } = self.file;
        let group = || Groups::new(scopes.len(), bindings, |it| it.scope.0);
        let indices = bindings_by_scope.get_or_init(group).get(self.id.0).iter();
        indices.map(move |&index| self.file.binding(BindingId(index)))
    }

    /// Searches its variables for `name`, which includes the `$`.
    pub fn find_binding(self, name: impl AsRef<[u8]>) -> Option<Binding<'a>> {
        self.bindings().find(|binding| binding.name() == name.as_ref())
    }

    /// Whether it has any of [`Scope::dynamic_accesses`].
    pub fn is_dynamic(self) -> bool {
        self.dynamic_accesses().len() > 0
    }

    /// The code that can access its variables without an occurrence, in source order.
    pub fn dynamic_accesses(self) -> impl ExactSizeIterator<Item = DynamicAccess<'a>> {
        let all = &self.file.dynamic_accesses;
        let start = all.partition_point(|(scope, _)| *scope < self.id);
        let end = all.partition_point(|(scope, _)| *scope <= self.id);
        all[start..end].iter().map(|(_, access)| *access)
    }

    pub(crate) fn occurrence(self, id: OccurrenceId) -> Occurrence<'a> {
        self.file.occurrence(id)
    }

    #[inline]
    pub(super) fn may_read_dynamically(self, binding: Binding<'_>) -> bool {
        self.data().reads_variables
            || self.data().reads_parameters && binding.kind() == BindingKind::Parameter
    }
}
