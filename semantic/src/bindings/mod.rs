//! Scopes and variables.
//!
//! A [`Scope`] is a function or the top level of a file. A [`Binding`] is one variable of a scope,
//! and an [`Occurrence`] is one access to a binding. Start at
//! [`SemanticModel::bindings`](crate::SemanticModel::bindings).
//!
//! ```
//! use phront::semantic::SemanticModel;
//! use phront::semantic::bindings::Access;
//!
//! let parse = phront::parse(b"<?php $a = 1; $a .= $b ?? '';");
//! let model = SemanticModel::new(&parse);
//! let variable = model.bindings().file_scope().find_binding("$a").unwrap();
//! let accesses: Vec<_> = variable.occurrences().map(|it| it.access()).collect();
//! assert_eq!(accesses, [Access::Write, Access::ReadWrite]);
//! ```

mod binding;
mod callees;
mod calls;
mod caseless;
mod collect;
mod groups;
mod name_key;
mod nodes;
mod occurrence;
mod passing;
mod scope;
mod summary;
mod tables;

use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

use phront_php::ast::{AstNode, CallLike, FunctionLike};
use phront_php::{FlatNode, PhpVersion};

use self::binding::BindingData;
pub use self::binding::{Binding, BindingId, BindingKind, SUPERGLOBALS, is_superglobal};
use self::callees::Callees;
pub(crate) use self::groups::Groups;
pub(crate) use self::nodes::{KindSet, find_method_head, get_own_nodes};
use self::occurrence::OccurrenceData;
pub use self::occurrence::{Access, Occurrence, OccurrenceId, Role};
pub use self::passing::Callee;
use self::passing::{ParameterKey, Resolution};
use self::scope::ScopeData;
pub use self::scope::{DynamicAccess, DynamicReason, Scope, ScopeId, ScopeKind, ThisAvailability};
use crate::names::Names;

/// The scopes, bindings and occurrences of one file.
#[derive(Debug)]
pub struct Bindings<'p> {
    /// In source order, so the file's scope is first.
    scopes: Vec<ScopeData<'p>>,
    /// Each node index at which the innermost scope changes, with the new scope.
    scope_starts: Vec<(u32, ScopeId)>,
    bindings: Vec<BindingData<'p>>,
    /// Sorted by node index.
    occurrences: Vec<OccurrenceData>,
    /// Sorted by scope, then by node index.
    dynamic_accesses: Vec<(ScopeId, DynamicAccess<'p>)>,
    /// This index and the next two are built on first use.
    bindings_by_scope: OnceLock<Groups>,
    occurrences_by_binding: OnceLock<Groups>,
    /// For each node index, that of its first occurrence, or `u32::MAX`.
    first_occurrences: OnceLock<Vec<u32>>,
    callees: Callees<'p>,
}

impl<'p> Bindings<'p> {
    pub(crate) fn new(
        root: FlatNode<'p>,
        names: &Names<FlatNode<'p>>,
        version: PhpVersion,
    ) -> Self {
        Self::from_ranges(root, &[root.subtree()], names, version)
    }

    /// Only the nodes in `node_ranges` get scopes and occurrences. The last range ends with the tree.
    pub(crate) fn from_ranges(
        root: FlatNode<'p>,
        node_ranges: &[Range<usize>],
        names: &Names<FlatNode<'p>>,
        version: PhpVersion,
    ) -> Self {
        collect::collect_bindings(root, node_ranges, names, version)
    }

    /// The scope of the file's top-level code.
    pub fn file_scope(&self) -> Scope<'_> {
        self.scope(ScopeId(0))
    }

    /// All scopes, in source order.
    pub fn scopes(&self) -> impl ExactSizeIterator<Item = Scope<'_>> {
        (0..self.scopes.len() as u32).map(|index| self.scope(ScopeId(index)))
    }

    /// The bindings of all scopes.
    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Binding<'_>> {
        (0..self.bindings.len() as u32).map(|index| self.binding(BindingId(index)))
    }

    /// All occurrences, in source order.
    pub fn occurrences(&self) -> impl ExactSizeIterator<Item = Occurrence<'_>> {
        (0..self.occurrences.len() as u32).map(|index| self.occurrence(OccurrenceId(index)))
    }

    /// The innermost scope that contains `node`. A function's own node is in the outer scope.
    pub fn enclosing_scope(&self, node: FlatNode<'_>) -> Scope<'_> {
        let count = self.scope_starts.partition_point(|&(start, _)| start as usize <= node.index());
        self.scope(self.scope_starts[count - 1].1)
    }

    /// The scope of the parameters and body of `function`, or `None` if it is in another file.
    pub fn function_scope(&self, function: FunctionLike<FlatNode<'_>>) -> Option<Scope<'_>> {
        let node = *function.syntax();
        let index = self.scopes.partition_point(|scope| scope.node.index() < node.index());
        (self.scopes.get(index)?.node == node).then(|| self.scope(ScopeId(index as u32)))
    }

    /// The first of [`Bindings::occurrences_at`].
    pub fn occurrence_at(&self, node: FlatNode<'_>) -> Option<Occurrence<'_>> {
        self.occurrences_at(node).next()
    }

    /// The occurrences whose [node](Occurrence::node) is `node`.
    ///
    /// A closure's `Capture` has one in the outer scope, then one in the closure. An arrow function
    /// has one for each variable that it captures. Any other node has at most one.
    pub fn occurrences_at<'a>(
        &'a self,
        node: FlatNode<'_>,
    ) -> impl Iterator<Item = Occurrence<'a>> + use<'a, 'p> {
        let node = node.index() as u32;
        let first_occurrences = self.first_occurrences.get_or_init(|| {
            let mut table = vec![u32::MAX; self.scopes[0].node.subtree().end];
            let occurrences = self.occurrences.iter().enumerate().rev();
            occurrences.for_each(|(index, it)| table[it.node as usize] = index as u32);
            table
        });
        let start = first_occurrences.get(node as usize).map_or(usize::MAX, |&it| it as usize);
        (start..self.occurrences.len())
            .take_while(move |&index| self.occurrences[index].node == node)
            .map(|index| self.occurrence(OccurrenceId(index as u32)))
    }

    /// The scope with this `id`, which must come from this file.
    #[inline]
    pub fn scope(&self, id: ScopeId) -> Scope<'_> {
        Scope { file: self, id }
    }

    /// The binding with this `id`, which must come from this file.
    #[inline]
    pub fn binding(&self, id: BindingId) -> Binding<'_> {
        Binding { file: self, id }
    }

    /// The occurrence with this `id`, which must come from this file.
    #[inline]
    pub fn occurrence(&self, id: OccurrenceId) -> Occurrence<'_> {
        Occurrence { file: self, id }
    }

    pub(crate) fn find_dynamic_access(
        &self,
        scope: ScopeId,
        node: FlatNode<'_>,
    ) -> Option<DynamicAccess<'p>> {
        let (all, key) = (&self.dynamic_accesses, (scope, node.index()));
        let index = all.binary_search_by_key(&key, |(scope, it)| (*scope, it.node.index())).ok()?;
        Some(all[index].1)
    }

    pub(crate) fn resolve_callee(
        &self,
        call: CallLike<FlatNode<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> Option<Callee<'p>> {
        Some(self.resolve_call(call, names)?.callee)
    }

    fn resolve_call(
        &self,
        call: CallLike<FlatNode<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> Option<Resolution<'p>> {
        let class = match call {
            CallLike::CallExpr(_) => None,
            _ => self.scopes[self.enclosing_scope(*call.syntax()).id.index()].class,
        };
        self.callees.resolve(call, class, names)
    }

    pub(crate) fn is_reference_argument(
        &self,
        call: CallLike<FlatNode<'p>>,
        index: usize,
        names: &Names<FlatNode<'p>>,
        version: PhpVersion,
    ) -> Option<bool> {
        let key = ParameterKey::new(index, call.arguments().nth(index)?);
        let get_summary = |node| self.callees.get_summary(node);
        self.resolve_call(call, names)?.is_reference(key, version, get_summary)
    }

    /// Whether `call` runs a function of this file that has the return type `never`.
    pub(crate) fn is_never_call(
        &self,
        call: CallLike<FlatNode<'p>>,
        names: &Names<FlatNode<'p>>,
    ) -> bool {
        self.callees.has_never_function()
            && !call.argument_list().is_some_and(|list| list.has_placeholder())
            && matches!(self.resolve_callee(call, names),
                Some(Callee::Declared(function)) if self.callees.get_summary(*function.syntax()).is_some_and(|it| it.returns_never))
    }
}

/// Defines an identifier, and a handle that pairs it with its [`Bindings`].
macro_rules! define_handle {
    ($(#[$doc:meta])* $handle:ident, $id:ident, $data:ty, $table:ident) => {
        #[doc = concat!("Identifies one [`", stringify!($handle), "`] within its file.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $id(pub(crate) u32);

        impl $id {
            /// A dense index, from 0, for use as a key in tables.
            pub fn index(self) -> usize {
                self.0 as usize
            }
        }

        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $handle<'a> {
            pub(super) file: &'a super::Bindings<'a>,
            pub(super) id: $id,
        }

        impl<'a> $handle<'a> {
            /// Its identifier, which borrows nothing.
            pub fn id(self) -> $id {
                self.id
            }

            #[inline]
            fn data(self) -> &'a $data {
                &self.file.$table[self.id.index()]
            }
        }

        impl PartialEq for $handle<'_> {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id && std::ptr::addr_eq(self.file, other.file)
            }
        }

        impl Eq for $handle<'_> {}
    };
}
use define_handle;

impl fmt::Debug for Scope<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Scope({:?})", self.node())
    }
}

impl fmt::Debug for Binding<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({self})", self.kind())
    }
}

impl fmt::Debug for Occurrence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}({}, {:?})", self.access(), self.binding(), self.node())
    }
}
