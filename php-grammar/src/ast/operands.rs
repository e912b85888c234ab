//! Classifies operands as PHP's compiler does, and follows access chains, on the flat tree.

use std::iter::successors;

use phront_syntax::{Node, Token};

use super::flat::{ArgumentList, ClassConstantExpr, Expr, Parameter, Type};
use super::{AstNode, FlatNodeExt};
use crate::{FlatToken, SyntaxKind as K};

impl<'t> Expr<'t> {
    /// The arguments of a call, or of `new`, `exit` or `clone`.
    pub fn argument_list(self) -> Option<ArgumentList<'t>> {
        self.syntax().children().find_map(ArgumentList::cast)
    }

    /// Whether it has a placeholder argument, as `f(...)` does.
    pub fn creates_closure(self) -> bool {
        self.argument_list().is_some_and(|list| list.has_placeholder())
    }

    /// The `$a` of `$a[0]`, `$a->b` or `($a)`, which a write to this expression also modifies.
    #[inline(always)]
    pub fn write_base(self) -> Option<Self> {
        match self {
            Self::IndexExpr(element) => element.base(),
            Self::PropertyExpr(property) => property.object(),
            Self::ParenExpr(parentheses) => parentheses.inner(),
            _ => None,
        }
    }

    /// This expression, its [`write_base`](Self::write_base), that one's, and so on.
    #[inline]
    pub fn write_chain(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |link| link.write_base())
    }

    /// Like [`write_chain`](Self::write_chain), but also through method calls and `::`. A `?->`
    /// in one of these expressions short-circuits this one.
    #[inline]
    pub fn short_circuit_chain(self) -> impl Iterator<Item = Self> {
        successors(Some(self), |link| match link {
            Self::MethodCallExpr(call) => call.object(),
            Self::StaticCallExpr(call) => call.class()?.expr(),
            Self::StaticPropertyExpr(property) => property.class()?.expr(),
            _ => link.write_base(),
        })
    }

    /// The operator of `$a?->b` or `$a?->b()`.
    #[inline]
    pub fn nullsafe_operator(self) -> Option<FlatToken<'t>> {
        let operator = match self {
            Self::MethodCallExpr(call) => call.operator(),
            Self::PropertyExpr(property) => property.operator(),
            _ => None,
        };
        operator.filter(|operator| operator.kind() == K::NullsafeArrow)
    }
}

impl Parameter<'_> {
    /// Whether it has nothing but its name, which is its last token, and possibly a type.
    #[inline]
    pub fn is_plain(self) -> bool {
        let node = *self.syntax();
        let first_child = node.children().next().filter(|child| Type::can_cast(child.kind()));
        let type_length = first_child.map_or(0, |child| child.token_indices().len());
        node.token_indices().len() == type_length + 1 && node.last_token().kind() == K::Variable
    }
}

impl ClassConstantExpr<'_> {
    /// Whether it is `A::class`.
    pub fn is_class_name(self) -> bool {
        let name = self.name().and_then(|name| name.token());
        name.is_some_and(|name| name.bytes().eq_ignore_ascii_case(b"class"))
    }
}
