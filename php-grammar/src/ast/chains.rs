//! Iterates over chains of accesses and of operators, of any length, without allocation.

use std::ops::Range;

use phront_syntax::{Node, Tree};

use super::flat::{BinaryExpr, Expr};
use super::{Associativity, AstNode, Precedence};
use crate::{FlatNode, FlatToken, PhpVersion, SyntaxKind as K};

/// An operand with the member accesses, indexes and calls that follow it.
#[derive(Clone, Debug)]
pub struct MemberChain<'t> {
    base: Expr<'t>,
    /// In preorder, each link directly precedes its first operand.
    link_indices: Range<usize>,
}

impl<'t> Expr<'t> {
    /// The chain that ends with this expression. Parentheses start a new chain.
    ///
    /// ```
    /// use phront::{Node, ast::flat::Expr};
    ///
    /// let parse = phront::parse(b"<?php A::new()->b[0]->c();");
    /// let chain = parse.root().descendants_of::<Expr>().next().unwrap().member_chain();
    /// assert_eq!(chain.base().to_string(), "A::new()");
    /// let links = chain.links().map(|link| link.to_string());
    /// assert!(links.eq(["A::new()->b", "A::new()->b[0]", "A::new()->b[0]->c()"]));
    /// ```
    #[inline]
    pub fn member_chain(self) -> MemberChain<'t> {
        let mut base = self;
        while let Some(operand) = find_chain_operand(*base.syntax()) {
            base = operand;
        }
        MemberChain { base, link_indices: self.syntax().index()..base.syntax().index() }
    }
}

#[inline]
fn find_chain_operand(link: FlatNode<'_>) -> Option<Expr<'_>> {
    let is_link = matches!(
        link.kind(),
        K::MethodCallExpr
            | K::PropertyExpr
            | K::IndexExpr
            | K::CallExpr
            | K::StaticCallExpr
            | K::StaticPropertyExpr
            | K::ClassConstantExpr
    );
    if is_link { Expr::cast(link.children().next()?) } else { None }
}

impl<'t> MemberChain<'t> {
    /// The first operand. It includes an access to a name, as in `f()` and `A::b()`.
    #[inline]
    pub fn base(&self) -> Expr<'t> {
        self.base
    }

    /// The accesses in source order. The first operand of each is the one before it, or the base.
    #[inline]
    pub fn links(&self) -> impl DoubleEndedIterator<Item = Expr<'t>> + Clone + use<'t> {
        let tree: &Tree<K> = self.base.syntax().tree();
        self.link_indices.clone().rev().filter_map(move |index| Expr::cast(tree.node(index)))
    }
}

/// A sequence of binary operators of one precedence, without parentheses.
#[derive(Clone, Copy, Debug)]
pub struct OperatorChain<'t> {
    outermost: FlatNode<'t>,
    /// The node of the first operator.
    first: FlatNode<'t>,
    precedence: Precedence,
    version: PhpVersion,
}

impl<'t> BinaryExpr<'t> {
    /// This operator, with the operators in its operands that have the same precedence in `version`.
    ///
    /// ```
    /// use phront::{Node, PhpVersion, ast::flat::BinaryExpr};
    ///
    /// let parse = phront::parse(b"<?php $a + $b * 2 - $c;");
    /// let sum = parse.root().descendants_of::<BinaryExpr>().next().unwrap();
    /// let chain = sum.operator_chain(PhpVersion::NEWEST);
    /// assert_eq!(chain.first_operand().unwrap().to_string(), "$a");
    /// let links = chain.links().map(|(operator, operand)| format!("{operator} {operand}"));
    /// assert!(links.eq(["+ $b * 2", "- $c"]));
    /// ```
    #[inline]
    pub fn operator_chain(self, version: PhpVersion) -> OperatorChain<'t> {
        let node = *self.syntax();
        let precedence =
            self.operator_kind().map_or(Precedence::Primary, |it| it.precedence(version));
        let mut chain = OperatorChain { outermost: node, first: node, precedence, version };
        while let Some(left) = chain.first.children().next().filter(|&it| chain.contains(it)) {
            chain.first = left;
        }
        chain
    }
}

impl<'t> OperatorChain<'t> {
    /// The precedence of its operators.
    #[inline]
    pub fn precedence(&self) -> Precedence {
        self.precedence
    }

    /// The operand before the first operator.
    #[inline]
    pub fn first_operand(&self) -> Option<Expr<'t>> {
        BinaryExpr::cast(self.first)?.left()
    }

    /// Each operator with the operand after it, in source order. In broken code, the iterator ends at a
    /// missing operand.
    #[inline]
    pub fn links(&self) -> impl Iterator<Item = (FlatToken<'t>, Expr<'t>)> + Clone + use<'t> {
        let (chain, mut next) = (*self, Some(self.first));
        let is_right_associative =
            self.precedence.associativity(self.version) == Associativity::Right;
        std::iter::from_fn(move || {
            let binary = BinaryExpr::cast(next.take()?)?;
            let (node, mut operand) = (*binary.syntax(), binary.right()?);
            if is_right_associative && chain.contains(*operand.syntax()) {
                next = Some(*operand.syntax());
                operand = BinaryExpr::cast(*operand.syntax())?.left()?;
            } else if !is_right_associative && node != chain.outermost {
                next = Some(node.tree().node(node.index() - 1));
            }
            Some((binary.operator()?, operand))
        })
    }

    #[inline]
    fn contains(&self, node: FlatNode<'t>) -> bool {
        let operator = BinaryExpr::cast(node).and_then(|binary| binary.operator_kind());
        operator.is_some_and(|operator| operator.precedence(self.version) == self.precedence)
    }
}
