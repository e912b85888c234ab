//! Unions of node types with common children that no rule of the grammar defines.

use phront_syntax::Node;

use super::modifiers::iter_attributes;
use super::{
    AnonymousClass, Argument, ArgumentList, ArrowFunctionExpr, AstNode, Attribute, Block, CallExpr,
    ClassBody, ClassDecl, ClosureExpr, EnumDecl, Expr, ExtendsClause, FlatNodeExt, FunctionDecl,
    ImplementsClause, InterfaceDecl, Member, MethodCallExpr, MethodDecl, Name, NewExpr, Parameter,
    ParameterList, PhpNode, PropertyHook, StaticCallExpr, TraitDecl, Type,
};
use crate::{FlatNode, SyntaxKind};

macro_rules! family {
    ($(#[$doc:meta])* $family:ident { $($node:ident),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u16)]
        pub enum $family<N> {
            $(
                #[doc = concat!("See [`", stringify!($node), "`].")]
                $node($node<N>) = SyntaxKind::$node as u16,
            )*
        }

        impl<N: PhpNode> AstNode for $family<N> {
            type Node = N;

            #[inline]
            fn can_cast(kind: SyntaxKind) -> bool {
                matches!(kind, $(SyntaxKind::$node)|*)
            }

            #[inline]
            fn cast(node: N) -> Option<Self> {
                match node.kind() {
                    $(SyntaxKind::$node => $node::cast(node).map(Self::$node),)*
                    _ => None,
                }
            }

            #[inline]
            fn syntax(&self) -> &N {
                match self { $(Self::$node(node) => node.syntax(),)* }
            }
        }

        impl<N: PhpNode> std::fmt::Display for $family<N> {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&self.text_lossy())
            }
        }

        $(impl<N> From<$node<N>> for $family<N> {
            fn from(node: $node<N>) -> Self {
                Self::$node(node)
            }
        })*
    };
}

family! {
    /// Anything with a scope of variables: a function, method, closure or property hook.
    FunctionLike { FunctionDecl, MethodDecl, ClosureExpr, ArrowFunctionExpr, PropertyHook }
}

family! {
    /// A class, named or not, or an interface, trait or enum.
    ClassLike { ClassDecl, AnonymousClass, InterfaceDecl, TraitDecl, EnumDecl }
}

family! {
    /// A call of a function, method or constructor.
    CallLike { CallExpr, MethodCallExpr, StaticCallExpr, NewExpr }
}

impl<N: PhpNode> FunctionLike<N> {
    /// The attributes of all its groups.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<N>> + use<N> {
        iter_attributes(self.syntax())
    }

    /// Whether it has `&` before its name.
    #[inline]
    pub fn returns_reference(&self) -> bool {
        let kinds = self.syntax().elements().map(|child| child.kind());
        let mut prefix = kinds.take_while(|&kind| kind != SyntaxKind::Identifier);
        prefix.any(|kind| kind == SyntaxKind::Ampersand)
    }

    /// Its name. A closure has none.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.syntax().find_child_token(SyntaxKind::Identifier)
    }

    /// Its parameters with their parentheses, which a hook may leave out.
    #[inline]
    pub fn parameter_list(&self) -> Option<ParameterList<N>> {
        find_child(self.syntax())
    }

    /// Its parameters.
    #[inline]
    pub fn parameters(&self) -> impl Iterator<Item = Parameter<N>> + use<N> {
        self.parameter_list().into_iter().flat_map(|list| list.parameters())
    }

    /// The type after its parameters.
    #[inline]
    pub fn return_type(&self) -> Option<Type<N>> {
        find_child(self.syntax())
    }

    /// Its body, if that is in braces.
    #[inline]
    pub fn block(&self) -> Option<Block<N>> {
        find_child(self.syntax())
    }

    /// Its body, if that follows `=>`.
    #[inline]
    pub fn expression(&self) -> Option<Expr<N>> {
        find_child(self.syntax())
    }
}

impl FunctionLike<FlatNode<'_>> {
    /// Whether it has `yield` or `yield from` outside its nested functions. This reads its body.
    pub fn is_generator(&self) -> bool {
        let mut nodes = self.syntax().descendants_in_scope();
        nodes.any(|node| matches!(node.kind(), SyntaxKind::YieldExpr | SyntaxKind::YieldFromExpr))
    }
}

impl<N: PhpNode> ClassLike<N> {
    /// The attributes of all its groups.
    #[inline]
    pub fn attributes(&self) -> impl Iterator<Item = Attribute<N>> + use<N> {
        iter_attributes(self.syntax())
    }

    /// Its name. An anonymous class has none.
    #[inline]
    pub fn name(&self) -> Option<N::Token> {
        self.syntax().find_child_token(SyntaxKind::Identifier)
    }

    /// The names after `extends`.
    #[inline]
    pub fn extends(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        find_child::<ExtendsClause<N>>(self.syntax()).into_iter().flat_map(|clause| clause.names())
    }

    /// The names after `implements`.
    #[inline]
    pub fn implements(&self) -> impl Iterator<Item = Name<N>> + use<N> {
        find_child::<ImplementsClause<N>>(self.syntax())
            .into_iter()
            .flat_map(|clause| clause.names())
    }

    /// Its braces and members.
    #[inline]
    pub fn body(&self) -> Option<ClassBody<N>> {
        find_child(self.syntax())
    }

    /// Its members.
    #[inline]
    pub fn members(&self) -> impl Iterator<Item = Member<N>> + use<N> {
        self.body().into_iter().flat_map(|body| body.members())
    }
}

impl<N: PhpNode> CallLike<N> {
    /// Its arguments with their parentheses, which `new` may leave out.
    #[inline]
    pub fn argument_list(&self) -> Option<ArgumentList<N>> {
        find_child(self.syntax())
            .or_else(|| find_child::<AnonymousClass<N>>(self.syntax())?.argument_list())
    }

    /// Its arguments.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = Argument<N>> + use<N> {
        self.argument_list().into_iter().flat_map(|list| list.arguments())
    }
}

#[inline]
fn find_child<T: AstNode>(node: &T::Node) -> Option<T> {
    node.children().find_map(T::cast)
}
