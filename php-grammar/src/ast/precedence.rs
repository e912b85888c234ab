//! Operator precedence and associativity. `tests/it/grouping.rs` checks them against `Php.g4`.

use super::{Expr, PhpNode};
use crate::PhpVersion;

/// A precedence level. A greater level binds more tightly.
///
/// ```
/// use phront::ast::{BinaryOperator, Precedence, flat::Expr};
/// use phront::{Node, PhpVersion};
///
/// let parse = phront::parse(b"<?php $a . $b;");
/// let concat = parse.root().descendants_of::<Expr>().next().unwrap();
/// assert_eq!(concat.precedence(PhpVersion::V7_4), Precedence::Additive);
/// assert!(concat.precedence(PhpVersion::V8_0) < BinaryOperator::Add.precedence(PhpVersion::V8_0));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Precedence {
    /// `throw`, `fn`, `include` and, before PHP 7.0, `yield`. Their operand extends as far right as
    /// possible.
    Lowest,
    /// `or`
    LogicalOr,
    /// `xor`
    LogicalXor,
    /// `and`
    LogicalAnd,
    /// `print`
    Print,
    /// `yield` and `yield from`
    Yield,
    /// `=`, `+=` and the other assignments
    Assignment,
    /// `? :` and `?:`
    Ternary,
    /// `??`
    Coalesce,
    /// `||`
    BooleanOr,
    /// `&&`
    BooleanAnd,
    /// `|`
    BitwiseOr,
    /// `^`
    BitwiseXor,
    /// `&`
    BitwiseAnd,
    /// `==`, `!=`, `===`, `!==` and `<=>`
    Equality,
    /// `<`, `<=`, `>` and `>=`
    Comparison,
    /// `|>`
    Pipe,
    /// `.`, from PHP 8.0
    Concat,
    /// `<<` and `>>`
    Shift,
    /// `+`, `-` and, before PHP 8.0, `.`
    Additive,
    /// `*`, `/` and `%`
    Multiplicative,
    /// `!`
    Not,
    /// `instanceof`
    Instanceof,
    /// The casts, and the prefix operators `+`, `-`, `~` and `@`
    Unary,
    /// `**`
    Power,
    /// `clone`
    Clone,
    /// An expression that no adjacent operator can split: a literal, a variable, a call, an
    /// expression in parentheses, `$a++` and so on.
    Primary,
}

/// How two operators of one [`Precedence`] group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Associativity {
    /// `a op b op c` is `(a op b) op c`.
    Left,
    /// `a op b op c` is `a op (b op c)`. Prefix operators are also right-associative.
    Right,
    /// `a op b op c` is an error.
    NonAssociative,
}

impl Precedence {
    /// The level in `version` of the infix operators that have this level in the newest version.
    pub fn in_version(self, version: PhpVersion) -> Self {
        if self == Self::Concat && version < PhpVersion::V8_0 { Self::Additive } else { self }
    }

    /// The associativity of this level in `version`. From PHP 8.0 the ternary operator is
    /// non-associative, although a chain of only `?:` remains valid.
    pub fn associativity(self, version: PhpVersion) -> Associativity {
        match self {
            Self::Ternary if version >= PhpVersion::V8_0 => Associativity::NonAssociative,
            Self::Equality | Self::Comparison | Self::Primary => Associativity::NonAssociative,
            Self::Power | Self::Coalesce | Self::Assignment => Associativity::Right,
            Self::Lowest | Self::Print | Self::Yield | Self::Not | Self::Unary | Self::Clone => {
                Associativity::Right
            }
            _ => Associativity::Left,
        }
    }
}

impl<N: PhpNode> Expr<N> {
    /// The precedence of its outermost operator in `version`.
    ///
    /// To decide on parentheses, use `phront::edit::needs_parens`, which also applies the rules that
    /// are not about precedence.
    pub fn precedence(&self, version: PhpVersion) -> Precedence {
        match self {
            Self::AssignRefExpr(_) => Precedence::Assignment,
            _ => (self.right_precedence(version).or_else(|| self.left_precedence(version)))
                .unwrap_or(Precedence::Primary),
        }
    }

    /// Its precedence in `version`, if it starts with an operand that a preceding operator of
    /// higher precedence would bind. An assignment does not: `!$a = f()` is `!($a = f())`.
    pub fn left_precedence(&self, version: PhpVersion) -> Option<Precedence> {
        match self {
            Self::BinaryExpr(binary) => Some(binary.operator_kind()?.precedence(version)),
            Self::TernaryExpr(_) => Some(Precedence::Ternary),
            Self::InstanceofExpr(_) => Some(Precedence::Instanceof),
            _ => None,
        }
    }

    /// Its precedence in `version`, if it can end with an operand that a following operator of
    /// higher precedence would bind.
    pub fn right_precedence(&self, version: PhpVersion) -> Option<Precedence> {
        Some(match self {
            Self::BinaryExpr(_) | Self::TernaryExpr(_) => self.left_precedence(version)?,
            Self::UnaryExpr(unary) => unary.operator_kind()?.precedence(),
            Self::CastExpr(_) => Precedence::Unary,
            Self::CloneExpr(clone) if clone.operand().is_some() => Precedence::Clone,
            Self::AssignExpr(_) => Precedence::Assignment,
            Self::YieldExpr(_) if version < PhpVersion::V7_0 => Precedence::Lowest,
            Self::YieldExpr(_) | Self::YieldFromExpr(_) => Precedence::Yield,
            Self::PrintExpr(_) => Precedence::Print,
            Self::ThrowExpr(_) | Self::IncludeExpr(_) | Self::ArrowFunctionExpr(_) => {
                Precedence::Lowest
            }
            _ => return None,
        })
    }
}
