//! Hand-written accessors for expressions, arguments and array items.

use phront_syntax::Token;

use super::{
    Argument, ArgumentList, ArrayItem, AstNode, CallExpr, ClassReference, Expr, MethodCallExpr,
    Name, ParenExpr, PhpNode, PropertyExpr,
};
use crate::SyntaxKind;

impl<N: PhpNode> Expr<N> {
    /// The expression inside any parentheses: `$a` for `(($a))`.
    #[inline]
    pub fn unparenthesized(&self) -> Self {
        #[inline(never)]
        fn find_innermost<N: PhpNode>(mut expr: Expr<N>) -> Expr<N> {
            while let Expr::ParenExpr(outer) = &expr
                && let Some(inner) = outer.inner()
            {
                expr = inner;
            }
            expr
        }
        if matches!(self, Self::ParenExpr(_)) { find_innermost(self.clone()) } else { self.clone() }
    }

    /// The kind of its node.
    #[inline]
    pub fn kind(&self) -> SyntaxKind {
        self.syntax().kind()
    }

    /// Whether it is `$a`, `$$a` or `${'a'}`.
    #[inline]
    pub fn is_simple_variable(&self) -> bool {
        matches!(self, Self::VariableExpr(_) | Self::DynamicVariableExpr(_))
    }

    /// Whether PHP's compiler treats it as a variable: a simple variable, `$a[0]`, `$a->b` or
    /// `A::$b`. Like [`Expr::is_call`], this does not look inside parentheses.
    #[inline]
    pub fn is_variable(&self) -> bool {
        self.is_simple_variable()
            || matches!(
                self,
                Self::IndexExpr(_) | Self::PropertyExpr(_) | Self::StaticPropertyExpr(_)
            )
    }

    /// Whether it calls a function or a method. `new` is not a call.
    #[inline]
    pub fn is_call(&self) -> bool {
        matches!(self, Self::CallExpr(_) | Self::MethodCallExpr(_) | Self::StaticCallExpr(_))
    }

    /// The expression before the `[`, `->`, `?->` or `::` of an access. A class name is not an
    /// expression, and a function call is not an access.
    ///
    /// ```
    /// use phront::Node;
    /// use phront::ast::flat::Expr;
    ///
    /// let parse = phront::parse(b"<?php f()::$a[0]->b();");
    /// let call = parse.root().descendants_of::<Expr>().next();
    /// let chain = std::iter::successors(call, Expr::access_base).map(|expr| expr.to_string());
    /// assert!(chain.eq(["f()::$a[0]->b()", "f()::$a[0]", "f()::$a", "f()"]));
    /// ```
    #[inline]
    pub fn access_base(&self) -> Option<Self> {
        match self {
            Self::IndexExpr(access) => access.base(),
            Self::PropertyExpr(access) => access.object(),
            Self::MethodCallExpr(access) => access.object(),
            Self::StaticCallExpr(access) => access.class()?.expr(),
            Self::StaticPropertyExpr(access) => access.class()?.expr(),
            Self::ClassConstantExpr(access) => access.class()?.expr(),
            _ => None,
        }
    }

    /// The expression with all the parentheses that group it: `(($a))` for that `$a`.
    pub fn with_parentheses(&self) -> Self {
        let outer = self.syntax().ancestors().skip(1).map_while(ParenExpr::cast).last();
        outer.map_or_else(|| self.clone(), Self::ParenExpr)
    }

    /// Whether it is the constant `null`, in any case, with or without a backslash.
    pub fn is_null(&self) -> bool {
        self.is_constant("null")
    }

    /// The value of the constant `true` or `false`, in any case, with or without a backslash.
    pub fn as_bool(&self) -> Option<bool> {
        self.is_constant("true").then_some(true).or(self.is_constant("false").then_some(false))
    }

    fn is_constant(&self, text: &str) -> bool {
        matches!(self, Self::ConstantExpr(constant) if constant.name().is_some_and(|name| name.is(text)))
    }
}

impl<N: PhpNode> ClassReference<N> {
    /// The expression, unless this is a name.
    #[inline]
    pub fn expr(&self) -> Option<Expr<N>> {
        match self {
            Self::Expr(expr) => Some(expr.clone()),
            Self::Name(_) => None,
        }
    }
}

impl<N: PhpNode> CallExpr<N> {
    /// The function's name, unless the callee is an expression.
    pub fn name(&self) -> Option<Name<N>> {
        self.callee()?.name()
    }
}

impl<N: PhpNode> MethodCallExpr<N> {
    /// Whether the operator is `?->`.
    #[inline]
    pub fn is_nullsafe(&self) -> bool {
        self.operator().is_some_and(|arrow| arrow.kind() == SyntaxKind::NullsafeArrow)
    }
}

impl<N: PhpNode> PropertyExpr<N> {
    /// Whether the operator is `?->`.
    #[inline]
    pub fn is_nullsafe(&self) -> bool {
        self.operator().is_some_and(|arrow| arrow.kind() == SyntaxKind::NullsafeArrow)
    }
}

impl<N: PhpNode> ArgumentList<N> {
    /// The arguments, if none is named, spread or a placeholder.
    pub fn positional(&self) -> Option<Vec<Expr<N>>> {
        self.arguments().map(|argument| Expr::cast(argument.syntax().clone())).collect()
    }

    /// Whether the call has a placeholder, and so creates a closure, as in `f(...)` or `f(1, ?)`.
    pub fn has_placeholder(&self) -> bool {
        self.arguments().any(|argument| {
            matches!(argument, Argument::Placeholder(_) | Argument::VariadicPlaceholder(_))
        })
    }
}

impl<N: PhpNode> Argument<N> {
    /// The label of a named argument.
    pub fn name(&self) -> Option<N::Token> {
        match self {
            Self::NamedArgument(argument) => argument.name(),
            Self::Placeholder(placeholder) => placeholder.name(),
            Self::Expr(_) | Self::Spread(_) | Self::VariadicPlaceholder(_) => None,
        }
    }

    /// The expression that is passed or spread. A placeholder has none.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        match self {
            Self::Expr(value) => Some(value.clone()),
            Self::NamedArgument(argument) => argument.value(),
            Self::Spread(spread) => spread.value(),
            Self::Placeholder(_) | Self::VariadicPlaceholder(_) => None,
        }
    }
}

impl<N: PhpNode> ArrayItem<N> {
    /// The expression before `=>`.
    #[inline]
    pub fn key(&self) -> Option<Expr<N>> {
        match self {
            Self::KeyedItem(item) => item.key(),
            Self::Expr(_) | Self::Spread(_) => None,
        }
    }

    /// The expression that is stored or spread.
    #[inline]
    pub fn value(&self) -> Option<Expr<N>> {
        match self {
            Self::KeyedItem(item) => item.value(),
            Self::Expr(value) => Some(value.clone()),
            Self::Spread(spread) => spread.value(),
        }
    }
}
