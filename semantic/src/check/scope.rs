//! The function, class and loops that enclose the current node.

use super::declarations::hooks::HookKind;
use super::prelude::*;

/// It refers to nodes by [`NodeId`], so that it is cheap to copy. 0 means that there is none.
#[derive(Clone, Copy)]
pub(super) struct Scope {
    /// The index of the first node after this scope.
    pub end: usize,
    pub function: Option<FunctionScope>,
    pub class: Option<ClassScope>,
    pub loops: LoopScope,
    /// The number of enclosing loops and `switch` statements, also outside the function.
    pub total_loop_depth: u32,
    /// The type of the property whose hooks enclose the node, and the range of its name.
    pub hooked_property: (NodeId, TextRange),
}

#[derive(Clone, Copy)]
pub(super) struct FunctionScope {
    pub node: NodeId,
    pub kind: K,
    pub hook_kind: Option<HookKind>,
    pub parameter_list: NodeId,
    pub return_type: NodeId,
    /// The declared or implied return type. Empty if there is neither.
    pub returns: T,
    pub by_reference: bool,
    /// Whether it is `__construct` or `__destruct`.
    pub is_lifecycle_method: bool,
}

#[derive(Clone, Copy)]
pub(super) struct ClassScope {
    pub node: NodeId,
    pub kind: K,
    /// The range of the name, or of the first token of an anonymous class.
    pub name_range: TextRange,
    pub modifiers: M,
    pub has_parent: bool,
    /// Whether it has a parent or an interface.
    pub inherits: bool,
    pub is_top_level: bool,
    /// An enum's backing type, or empty.
    pub backing_type: T,
}

impl ClassScope {
    /// The scope of `node`, which has `name`, without what its header declares.
    #[inline]
    pub fn new<'t>(node: ClassLike<'t>, name: Option<FlatToken<'t>>) -> Self {
        Self {
            node: node.id(),
            kind: node.node().kind(),
            name_range: node.range_of(name),
            modifiers: M::empty(),
            has_parent: false,
            inherits: false,
            is_top_level: false,
            backing_type: T::empty(),
        }
    }
}

/// The enclosing loops, `switch` statements and `finally` blocks of the current function.
#[derive(Clone, Copy)]
pub(super) struct LoopScope {
    pub depth: u32,
    pub innermost: NodeId,
    pub finally: NodeId,
    /// The number of loops outside `finally`.
    pub depth_outside_finally: u32,
}

impl LoopScope {
    pub const NONE: Self = Self { depth: 0, innermost: 0, finally: 0, depth_outside_finally: 0 };
}

impl Scope {
    pub const FILE: Self = Self {
        end: usize::MAX,
        function: None,
        class: None,
        hooked_property: (0, TextRange::empty(phront_syntax::TextSize::new(0))),
        loops: LoopScope::NONE,
        total_loop_depth: 0,
    };

    /// The node that owns labels and static variables: the function, or else the file.
    pub fn owner(&self) -> NodeId {
        self.function.map_or(0, |function| function.node)
    }

    /// Whether the class of `self`, or its absence, is known at compile time. A closure can be bound
    /// to any class, a trait used in any, and a file included from any.
    pub fn is_class_known(&self) -> bool {
        match (self.function, self.class) {
            (Some(FunctionScope { kind: K::ClosureExpr | K::ArrowFunctionExpr, .. }), _) => false,
            (function, None) => function.is_some(),
            (_, Some(class)) => class.kind != K::TraitDecl,
        }
    }

    pub fn is_in_class(&self, kind: K) -> bool {
        self.class.is_some_and(|class| class.kind == kind)
    }
}

impl<'t> Checker<'t> {
    /// Opens a copy of the current scope that lasts to the end of `node`.
    #[inline]
    pub(super) fn enter_scope(&mut self, node: impl FlatAst<'t>) -> &mut Scope {
        self.outer_scopes.push(self.scope);
        self.scope.end = node.node().subtree().end;
        &mut self.scope
    }

    /// Closes the scopes that end before the node at `index`.
    #[inline]
    pub(super) fn exit_scopes_before(&mut self, index: usize) {
        while index >= self.scope.end {
            self.scope = self.outer_scopes.pop().unwrap_or(Scope::FILE);
        }
    }

    /// Restores as much of the scope of `node` as constant folding needs, after the pass. It must be
    /// called in preorder, and for all ancestors of `node` too.
    pub(super) fn reenter_scope(&mut self, node: FlatNode<'t>) {
        self.exit_scopes_before(node.index());
        if let Some(function) = FunctionLike::cast(node) {
            self.enter_function(function, false);
            if node.kind() == K::FunctionDecl && self.version >= V7_4 {
                self.scope.class = None;
            }
        } else if let Some(class) = ClassLike::cast(node) {
            self.enter_scope(class).class = Some(ClassScope::new(class, class.name()));
        } else if let Some(arguments) = ArgumentList::cast(node)
            && let Some(class) =
                self.scope.class.and_then(|it| self.get_node::<AnonymousClass<'t>>(it.node))
            && arguments.parent_as() == Some(class)
        {
            // The arguments of an anonymous class are outside its scope.
            let outer_class = self.outer_scopes.last().and_then(|scope| scope.class);
            self.enter_scope(arguments).class = outer_class;
        }
    }

    /// Returns the node `id`, if it is an `A`.
    #[inline]
    pub(super) fn get_node<A: FlatAst<'t>>(&self, id: NodeId) -> Option<A> {
        self.tree.node(id as usize).cast()
    }

    pub(super) fn get_source(&self, range: TextRange) -> &'t [u8] {
        &self.tree.source()[std::ops::Range::<usize>::from(range)]
    }
}
