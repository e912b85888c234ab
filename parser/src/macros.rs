//! The parts of generated code that are the same for every type of node. The generated module has
//! `rt` (`phront_syntax`), `K` (its `SyntaxKind`) and `ast` in scope.

/// Implements `Display` for a type of the typed AST.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_display {
    ($node:ident) => {
        impl<N: rt::Node<Kind = K>> ::std::fmt::Display for $node<N> {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(&self.syntax().text_lossy())
            }
        }
    };
}

/// Implements `AstNode` and `Display` for each struct of the typed AST, given its kind.
#[doc(hidden)]
#[macro_export]
macro_rules! __impl_nodes {
    ($($kind:ident $node:ident,)*) => {$(
        impl<N: rt::Node<Kind = K>> rt::ast::AstNode for $node<N> {
            type Node = N;

            #[inline]
            fn can_cast(kind: K) -> bool { kind == K::$kind }

            #[inline]
            fn cast(node: N) -> Option<Self> { (node.kind() == K::$kind).then_some(Self(node)) }

            #[inline]
            fn syntax(&self) -> &N { &self.0 }
        }

        $crate::__impl_display!($node);
    )*};
}

/// Defines the typed listener and visitor, as adapters to the untyped ones. Each row has a kind,
/// its struct and the names of its three methods.
#[doc(hidden)]
#[macro_export]
macro_rules! __define_walkers {
    ($($kind:ident $node:ident $enter:ident $exit:ident $visit:ident,)*) => {
        /// Receives each node and token, in source order. Implement the methods that you need, and
        /// call [`Listener::walk`].
        pub trait Listener<N: rt::Node<Kind = K>> {
            /// Walks from `node` down, without recursion.
            #[inline]
            fn walk(&mut self, node: &N) { node.listen(&mut Untyped(self)); }

            /// Called for every node, error nodes too, before its own `enter_` method.
            #[inline]
            fn enter_node(&mut self, node: &N) {}

            /// Called after a node is entered. If it returns `false`, the subtree is skipped.
            #[inline]
            fn descends_into(&mut self, node: &N) -> bool { true }

            /// Called for each token that is not trivia.
            #[inline]
            fn token(&mut self, token: N::Token) {}

            /// Called for every node, after its own `exit_` method.
            #[inline]
            fn exit_node(&mut self, node: &N) {}

            $(
                #[doc = concat!("Called before the children of each [`ast::", stringify!($node), "`].")]
                #[inline]
                fn $enter(&mut self, node: ast::$node<N>) {}
                #[doc = concat!("Called after the children of each [`ast::", stringify!($node), "`].")]
                #[inline]
                fn $exit(&mut self, node: ast::$node<N>) {}
            )*
        }

        impl<N: rt::Node<Kind = K>, T: Listener<N> + ?Sized> rt::Listener<N> for Untyped<'_, T> {
            #[inline]
            fn enter(&mut self, node: &N) {
                self.0.enter_node(node);
                match node.kind() {
                    $(K::$kind => self.0.$enter(ast::$node(node.clone())),)*
                    _ => {}
                }
            }

            #[inline]
            fn descends_into(&mut self, node: &N) -> bool { self.0.descends_into(node) }

            #[inline]
            fn token(&mut self, token: N::Token) { self.0.token(token); }

            #[inline]
            fn exit(&mut self, node: &N) {
                match node.kind() {
                    $(K::$kind => self.0.$exit(ast::$node(node.clone())),)*
                    _ => {}
                }
                self.0.exit_node(node);
            }
        }

        /// Computes a value for a node, and chooses which children to visit for it. A method that
        /// you do not implement visits them all.
        ///
        /// Start with [`Visitor::visit`], and descend with that or [`Visitor::visit_children`]. Both
        /// switch to a new stack when necessary, so no tree is too deep.
        pub trait Visitor<N: rt::Node<Kind = K>> {
            /// The result of a visit. The default is the value of a node that has no child nodes.
            type Output: Default;

            /// The value of `node`.
            #[inline]
            fn visit(&mut self, node: &N) -> Self::Output {
                rt::Visitor::visit(&mut Untyped(self), node)
            }

            /// Called for every node. Implement it to wrap or to skip the call of [`dispatch`].
            #[inline]
            fn visit_node(&mut self, node: &N) -> Self::Output { dispatch(self, node) }

            /// Visits the child nodes in order, and joins their values with [`Visitor::combine`].
            fn visit_children(&mut self, node: &N) -> Self::Output {
                rt::Visitor::visit_children(&mut Untyped(self), node)
            }

            /// Joins the value of the children so far with that of the next. By default the last
            /// one counts.
            #[inline]
            fn combine(&mut self, so_far: Self::Output, next: Self::Output) -> Self::Output { next }

            /// Whether to leave the remaining children unvisited.
            #[inline]
            fn is_done(&mut self, so_far: &Self::Output) -> bool { false }

            $(
                #[doc = concat!("The value of this [`ast::", stringify!($node), "`].")]
                #[inline]
                fn $visit(&mut self, node: ast::$node<N>) -> Self::Output {
                    self.visit_children(&node.0)
                }
            )*
        }

        /// Calls the method of `visitor` for the kind of `node`. An error node has none, and its
        /// children are visited.
        #[inline]
        pub fn dispatch<N: rt::Node<Kind = K>, V: Visitor<N> + ?Sized>(visitor: &mut V, node: &N) -> V::Output {
            match node.kind() {
                $(K::$kind => visitor.$visit(ast::$node(node.clone())),)*
                _ => visitor.visit_children(node),
            }
        }

        impl<N: rt::Node<Kind = K>, T: Visitor<N> + ?Sized> rt::Visitor<N> for Untyped<'_, T> {
            type Output = T::Output;

            #[inline]
            fn visit_node(&mut self, node: &N) -> T::Output { self.0.visit_node(node) }

            #[inline]
            fn combine(&mut self, so_far: T::Output, next: T::Output) -> T::Output {
                self.0.combine(so_far, next)
            }

            #[inline]
            fn is_done(&mut self, so_far: &T::Output) -> bool { self.0.is_done(so_far) }
        }

        struct Untyped<'a, T: ?Sized>(&'a mut T);
    };
}
