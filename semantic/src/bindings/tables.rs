//! Builds the tables of scopes, bindings and occurrences during a preorder traversal.

use std::borrow::Cow;
use std::collections::hash_map::Entry;
use std::sync::OnceLock;

use phront_php::ast::{AstNode, ClassLike, Declaration, FunctionLike, ModifierFlags};
use phront_php::{FlatNode, FlatToken, PhpVersion};
use phront_syntax::Token;
use rustc_hash::FxHashMap;

use super::name_key::{NameKey, NameKeys};
use super::occurrence::{Usage, UsageFlags};
use super::{
    Access, BindingData, BindingId, BindingKind, Bindings, Callees, DynamicAccess, DynamicReason,
    OccurrenceData, OccurrenceId, Role, ScopeData, ScopeId, ThisAvailability, is_superglobal,
};

/// A scope that contains the current node.
#[derive(Clone, Copy)]
struct OpenScope {
    id: ScopeId,
    /// The index of the first node after it.
    end: usize,
    /// The depth of the innermost scope, up to this one, that is not an arrow function.
    base_depth: usize,
}

pub(super) struct Tables<'p> {
    pub file: Bindings<'p>,
    /// The last of `open_scopes`.
    current: OpenScope,
    /// Outermost first, and so sorted by identifier.
    open_scopes: Vec<OpenScope>,
    /// The innermost binding of each name. Lookups skip and remove those of closed scopes, so that
    /// closing a scope takes constant time.
    innermost: FxHashMap<NameKey, BindingId>,
    keys: NameKeys<'p>,
    /// Whether an occurrence may be out of order, or be the source of a capture.
    has_captures_or_compact: bool,
    version: PhpVersion,
}

impl<'p> Tables<'p> {
    pub(super) fn new(root: FlatNode<'p>, callees: Callees<'p>, version: PhpVersion) -> Self {
        let node_count = root.subtree().len();
        let current = OpenScope { id: ScopeId(0), end: usize::MAX, base_depth: 0 };
        // The capacities exceed those of typical code, where a fifth of the nodes are variables.
        let file = Bindings {
            scopes: Vec::with_capacity(node_count / 24 + 4),
            scope_starts: Vec::with_capacity(node_count / 12 + 8),
            bindings: Vec::with_capacity(node_count / 8 + 4),
            occurrences: Vec::with_capacity(node_count / 3 + 4),
            dynamic_accesses: Vec::new(),
            bindings_by_scope: OnceLock::new(),
            occurrences_by_binding: OnceLock::new(),
            first_occurrences: OnceLock::new(),
            callees,
        };
        let innermost =
            FxHashMap::with_capacity_and_hasher(node_count / 24 + 4, Default::default());
        let (mut open_scopes, keys) = (Vec::with_capacity(4), NameKeys::default());
        open_scopes.push(current);
        let mut tables = Self {
            file,
            current,
            open_scopes,
            innermost,
            keys,
            has_captures_or_compact: false,
            version,
        };
        tables.add_scope(root, None, None, ThisAvailability::Maybe);
        tables
    }

    pub(super) fn current_class(&self) -> Option<ClassLike<FlatNode<'p>>> {
        self.file.scopes[self.current.id.index()].class
    }

    /// Opens the scope of `function`. `class` is the innermost class around it.
    pub(super) fn open_scope(
        &mut self,
        function: FunctionLike<FlatNode<'p>>,
        class: Option<ClassLike<FlatNode<'p>>>,
    ) {
        use ThisAvailability::{Always, Maybe, Never};
        let (node, outer) = (*function.syntax(), &self.file.scopes[self.current.id.index()]);
        let in_closure = if outer.this_availability == Always { Always } else { Maybe };
        // A closure in the value of a constant or a property has no method around it.
        let is_in_member = |class: &ClassLike<FlatNode<'p>>| {
            class.syntax().index() > outer.node.index()
                && class.body().is_some_and(|body| body.syntax().index() < node.index())
        };
        let get_closure_class = || class.filter(is_in_member).or(outer.class);
        let (class, availability) = match function {
            FunctionLike::FunctionDecl(_) => (None, Never),
            FunctionLike::MethodDecl(method)
                if method.modifier_flags().contains(ModifierFlags::STATIC) =>
            {
                (class, Never)
            }
            FunctionLike::MethodDecl(_) | FunctionLike::PropertyHook(_) => (class, Always),
            _ if function.modifier_set().is_static => (get_closure_class(), Never),
            _ => (get_closure_class(), in_closure),
        };
        let id = self.add_scope(node, Some(self.current.id), class, availability);
        let base_depth = match function {
            FunctionLike::ArrowFunctionExpr(_) => self.current.base_depth,
            _ => self.open_scopes.len(),
        };
        self.current = OpenScope { id, end: node.subtree().end, base_depth };
        self.open_scopes.push(self.current);
    }

    fn add_scope(
        &mut self,
        node: FlatNode<'p>,
        parent: Option<ScopeId>,
        class: Option<ClassLike<FlatNode<'p>>>,
        this_availability: ThisAvailability,
    ) -> ScopeId {
        let id = ScopeId(self.file.scopes.len() as u32);
        self.file.scope_starts.push((node.index() as u32 + u32::from(parent.is_some()), id));
        self.file.scopes.push(ScopeData {
            node,
            parent,
            class,
            this_availability,
            binding_count: 0,
            reads_variables: false,
            reads_parameters: false,
        });
        id
    }

    /// Closes the scopes that end at or before the node at `index`.
    #[inline]
    pub(super) fn close_scopes(&mut self, index: usize) {
        while self.current.end <= index {
            let end = self.current.end as u32;
            self.open_scopes.pop();
            self.current = self.open_scopes[self.open_scopes.len() - 1];
            self.file.scope_starts.push((end, self.current.id));
        }
    }

    /// Adds an occurrence of `name` in the current scope.
    pub(super) fn add_occurrence(
        &mut self,
        node: FlatNode<'p>,
        name: Cow<'p, [u8]>,
        usage: Usage,
    ) -> BindingId {
        self.has_captures_or_compact |= usage.role == Role::Compact;
        let key = self.keys.compute(name.clone());
        let binding = self.resolve(key, || name);
        self.add_access(node, binding, usage)
    }

    /// Like [`Self::add_occurrence`], for the text of `token`.
    #[inline(always)]
    pub(super) fn add_token(
        &mut self,
        node: FlatNode<'p>,
        token: FlatToken<'p>,
        usage: Usage,
    ) -> BindingId {
        let key = self.keys.compute_in_source(node.tree().source(), token.text_range().into());
        let binding = self.resolve(key, || token.bytes().into());
        self.add_access(node, binding, usage)
    }

    /// Adds an occurrence of `binding`, which is in the current scope.
    #[inline(always)]
    fn add_access(
        &mut self,
        node: FlatNode<'p>,
        binding: BindingId,
        mut usage: Usage,
    ) -> BindingId {
        let depth = self.open_scopes.len() - 1;
        let BindingData { kind, name, .. } = &mut self.file.bindings[binding.index()];
        match (*kind, usage.role) {
            // Only the object can change, and not the variable.
            (BindingKind::This, _) if usage.access != Access::Isset => usage = Usage::default(),
            (BindingKind::Superglobal, _) if **name == *b"$GLOBALS" => {
                self.add_dynamic_access(node, DynamicReason::Globals, true, true);
            }
            (BindingKind::This | BindingKind::Superglobal, _) => {}
            (_, Role::Parameter) => *kind = BindingKind::Parameter,
            (_, Role::Capture) => *kind = BindingKind::Capture,
            (BindingKind::Local, Role::Global) => *kind = BindingKind::Global,
            (BindingKind::Local, Role::Static) => *kind = BindingKind::Static,
            // PHP does not capture a variable for `compact`.
            (_, Role::Compact) => {}
            _ if self.current.base_depth < depth => self.capture_implicitly(binding, depth),
            _ => {}
        }
        self.push_occurrence(node, binding, usage, None);
        binding
    }

    /// Adds both sides of an item in the `use` list of the current closure.
    pub(super) fn add_capture(&mut self, node: FlatNode<'p>, name: &'p [u8], by_reference: bool) {
        let Some(depth) = self.open_scopes.len().checked_sub(2) else { return };
        let usage = match by_reference {
            true => Usage::without_warning(Access::Reference, Role::CaptureSource),
            false => Usage::new(Access::Read, Role::CaptureSource),
        };
        let key = self.keys.compute(name.into());
        let inner = self.resolve(key, || name.into());
        let outer = self.resolve_outer(inner, depth);
        self.capture_implicitly(outer, self.find_depth(outer));
        self.push_occurrence(node, outer, usage, Some(inner));
        self.add_occurrence(node, name.into(), Usage::target(Role::Capture, by_reference));
    }

    pub(super) fn add_dynamic_access(
        &mut self,
        node: FlatNode<'p>,
        reason: DynamicReason,
        may_read: bool,
        may_write: bool,
    ) {
        let id = if reason == DynamicReason::Globals { ScopeId(0) } else { self.current.id };
        let scope = &mut self.file.scopes[id.index()];
        let access = DynamicAccess { node, reason, may_read, may_write };
        scope.reads_parameters |= may_read;
        scope.reads_variables |= access.may_read_locals();
        self.file.dynamic_accesses.push((id, access));
    }

    #[inline(always)]
    fn push_occurrence(
        &mut self,
        node: FlatNode<'p>,
        binding: BindingId,
        usage: Usage,
        captured_as: Option<BindingId>,
    ) {
        let node = node.index() as u32;
        self.has_captures_or_compact |= captured_as.is_some();
        self.file.occurrences.push(OccurrenceData { node, binding, usage, captured_as });
    }

    /// Finds or adds the binding in the current scope whose name has `key`.
    #[inline(always)]
    fn resolve(&mut self, key: NameKey, get_name: impl FnOnce() -> Cow<'p, [u8]>) -> BindingId {
        let new = BindingId(self.file.bindings.len() as u32);
        let shadowed = match self.innermost.entry(key) {
            Entry::Occupied(found)
                if self.file.bindings[found.get().index()].scope == self.current.id =>
            {
                return *found.get();
            }
            Entry::Occupied(mut found) => Some(found.insert(new)),
            Entry::Vacant(entry) => {
                entry.insert(new);
                None
            }
        };
        self.resolve_hidden(key, get_name(), shadowed)
    }

    /// The rest of [`Self::resolve`], if the last binding of `name`, `shadowed`, is in another scope.
    #[inline(never)]
    fn resolve_hidden(
        &mut self,
        key: NameKey,
        name: Cow<'p, [u8]>,
        mut shadowed: Option<BindingId>,
    ) -> BindingId {
        while let Some(data) = shadowed.map(|id| &self.file.bindings[id.index()])
            && self.open_scopes.binary_search_by_key(&data.scope, |scope| scope.id).is_err()
        {
            shadowed = data.shadowed;
        }
        // A closed scope inside the current one can hide the current scope's binding.
        if let Some(id) = shadowed
            && self.file.bindings[id.index()].scope == self.current.id
        {
            self.innermost.insert(key, id);
            return id;
        }
        self.add_binding(name, self.open_scopes.len() - 1, shadowed)
    }

    /// Returns the binding that `inner` shadows if its scope is at `min_depth` or deeper, and
    /// otherwise adds one at `min_depth`.
    fn resolve_outer(&mut self, inner: BindingId, min_depth: usize) -> BindingId {
        let BindingData { ref name, shadowed, .. } = self.file.bindings[inner.index()];
        let min_scope = self.open_scopes[min_depth].id;
        let found = shadowed.filter(|id| self.file.bindings[id.index()].scope >= min_scope);
        let name = name.clone();
        let outer = found.unwrap_or_else(|| self.add_binding(name, min_depth, shadowed));
        self.file.bindings[inner.index()].shadowed = Some(outer);
        outer
    }

    fn find_depth(&self, binding: BindingId) -> usize {
        let id = self.file.bindings[binding.index()].scope;
        self.open_scopes.partition_point(|scope| scope.id < id)
    }

    /// Makes `binding`, whose scope is at `depth`, a capture if it is free in an arrow function.
    ///
    /// The source is in the nearest scope that names the variable. A binding in each arrow function
    /// between the two would take quadratic time.
    fn capture_implicitly(&mut self, mut binding: BindingId, mut depth: usize) {
        while let base_depth = self.open_scopes[depth].base_depth
            && base_depth < depth
            && let kind @ (BindingKind::Local | BindingKind::Predefined) =
                &mut self.file.bindings[binding.index()].kind
        {
            *kind = BindingKind::Capture;
            let outer = self.resolve_outer(binding, base_depth);
            depth = self.find_depth(outer);
            let function = self.file.scopes[self.open_scopes[depth + 1].id.index()].node;
            let usage = Usage::new(Access::Read, Role::CaptureSource).with(UsageFlags::NO_WARNING);
            self.push_occurrence(function, outer, usage, Some(binding));
            binding = outer;
        }
    }

    #[inline(always)]
    fn add_binding(
        &mut self,
        name: Cow<'p, [u8]>,
        depth: usize,
        shadowed: Option<BindingId>,
    ) -> BindingId {
        let kind = match &*name {
            b"$this" => BindingKind::This,
            b"$http_response_header" => BindingKind::Predefined,
            b"$php_errormsg" if self.version < PhpVersion::V8_0 => BindingKind::Predefined,
            name if is_superglobal(name) => BindingKind::Superglobal,
            _ => BindingKind::Local,
        };
        let scope = self.open_scopes[depth].id;
        let count = &mut self.file.scopes[scope.index()].binding_count;
        let index_in_scope = std::mem::replace(count, *count + 1);
        let data =
            BindingData { name, kind, scope, index_in_scope, capture_source: None, shadowed };
        self.file.bindings.push(data);
        BindingId(self.file.bindings.len() as u32 - 1)
    }

    pub(super) fn finish(mut self) -> Bindings<'p> {
        self.close_scopes(usize::MAX - 1);
        let mut file = self.file;
        if self.has_captures_or_compact {
            file.occurrences.sort_by_key(|occurrence| occurrence.node);
            for (index, occurrence) in (0..).zip(&file.occurrences) {
                if let Some(inner) = occurrence.captured_as {
                    file.bindings[inner.index()].capture_source = Some(OccurrenceId(index));
                }
            }
        }
        file.dynamic_accesses.sort_by_key(|&(scope, _)| scope);
        file
    }
}
