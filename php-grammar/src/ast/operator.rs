//! The operators of binary, assignment and unary expressions, as enums.

use std::fmt;

use phront_syntax::Token;

use super::{AssignExpr, BinaryExpr, PhpNode, PostfixExpr, Precedence, PrefixExpr, UnaryExpr};
use crate::{PhpVersion, SyntaxKind};

/// Defines an operator enum from its variants' tokens, and `operator_kind` on the given nodes.
macro_rules! operators {
    (
        $(#[$doc:meta])*
        $name:ident for $($node:ident),+ { $($variant:ident $token:ident $text:literal,)* }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $(#[doc = concat!("`", $text, "`")] $variant,)*
        }

        impl $name {
            /// Every operator of this type.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The operator for a token of `kind`.
            #[inline]
            pub const fn from_token_kind(kind: SyntaxKind) -> Option<Self> {
                match kind {
                    $(SyntaxKind::$token => Some(Self::$variant),)*
                    _ => None,
                }
            }

            /// Its canonical source text, which is also its `Display`.
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        $(impl<N: PhpNode> $node<N> {
            /// Its [`operator`](Self::operator) token as an enum.
            #[inline]
            pub fn operator_kind(&self) -> Option<$name> {
                $name::from_token_kind(self.operator()?.kind())
            }
        })+
    };
}

operators! {
    /// The operator of a [`BinaryExpr`].
    ///
    /// ```
    /// use phront::Node;
    /// use phront::ast::{BinaryOperator, flat::BinaryExpr};
    ///
    /// let parse = phront::parse(b"<?php $a <> $b;");
    /// let comparison = parse.root().descendants_of::<BinaryExpr>().next().unwrap();
    /// assert_eq!(comparison.operator_kind(), Some(BinaryOperator::NotEqual));
    /// assert_eq!(BinaryOperator::NotEqual.to_string(), "!=");
    /// ```
    BinaryOperator for BinaryExpr {
        Power Power "**",
        Multiply Star "*",
        Divide Slash "/",
        Modulo Percent "%",
        Add Plus "+",
        Subtract Minus "-",
        ShiftLeft ShiftLeft "<<",
        ShiftRight ShiftRight ">>",
        Concat Dot ".",
        Pipe PipeArrow "|>",
        Less Less "<",
        LessOrEqual LessEqual "<=",
        Greater Greater ">",
        GreaterOrEqual GreaterEqual ">=",
        Equal DoubleEqual "==",
        NotEqual NotEqual "!=",
        Identical Identical "===",
        NotIdentical NotIdentical "!==",
        Spaceship Spaceship "<=>",
        BitwiseAnd Ampersand "&",
        BitwiseXor Caret "^",
        BitwiseOr Pipe "|",
        BooleanAnd DoubleAmpersand "&&",
        BooleanOr DoublePipe "||",
        Coalesce Coalesce "??",
        LogicalAnd AndKw "and",
        LogicalXor XorKw "xor",
        LogicalOr OrKw "or",
    }
}

operators! {
    /// The operator of an [`AssignExpr`].
    AssignOperator for AssignExpr {
        Assign Equal "=",
        Power PowerEqual "**=",
        Multiply StarEqual "*=",
        Divide SlashEqual "/=",
        Modulo PercentEqual "%=",
        Add PlusEqual "+=",
        Subtract MinusEqual "-=",
        ShiftLeft ShiftLeftEqual "<<=",
        ShiftRight ShiftRightEqual ">>=",
        Concat DotEqual ".=",
        BitwiseAnd AmpersandEqual "&=",
        BitwiseXor CaretEqual "^=",
        BitwiseOr PipeEqual "|=",
        Coalesce CoalesceEqual "??=",
    }
}

operators! {
    /// The operator of a [`UnaryExpr`].
    UnaryOperator for UnaryExpr {
        Plus Plus "+",
        Minus Minus "-",
        BitwiseNot Tilde "~",
        Silence At "@",
        Not Bang "!",
    }
}

operators! {
    /// The operator of a [`PrefixExpr`] or a [`PostfixExpr`].
    UpdateOperator for PrefixExpr, PostfixExpr {
        Increment Increment "++",
        Decrement Decrement "--",
    }
}

impl BinaryOperator {
    /// Whether the left operand decides if the right one is evaluated: `&&`, `||`, `and`, `or` and `??`.
    #[inline]
    pub const fn is_short_circuit(self) -> bool {
        use BinaryOperator::{BooleanAnd, BooleanOr, Coalesce, LogicalAnd, LogicalOr};
        matches!(self, BooleanAnd | BooleanOr | LogicalAnd | LogicalOr | Coalesce)
    }

    /// Its precedence in `version`.
    pub fn precedence(self, version: PhpVersion) -> Precedence {
        match self {
            Self::Power => Precedence::Power,
            Self::Multiply | Self::Divide | Self::Modulo => Precedence::Multiplicative,
            Self::Add | Self::Subtract => Precedence::Additive,
            Self::ShiftLeft | Self::ShiftRight => Precedence::Shift,
            Self::Concat => Precedence::Concat.in_version(version),
            Self::Pipe => Precedence::Pipe,
            Self::Less | Self::LessOrEqual | Self::Greater | Self::GreaterOrEqual => {
                Precedence::Comparison
            }
            Self::Equal
            | Self::NotEqual
            | Self::Identical
            | Self::NotIdentical
            | Self::Spaceship => Precedence::Equality,
            Self::BitwiseAnd => Precedence::BitwiseAnd,
            Self::BitwiseXor => Precedence::BitwiseXor,
            Self::BitwiseOr => Precedence::BitwiseOr,
            Self::BooleanAnd => Precedence::BooleanAnd,
            Self::BooleanOr => Precedence::BooleanOr,
            Self::Coalesce => Precedence::Coalesce,
            Self::LogicalAnd => Precedence::LogicalAnd,
            Self::LogicalXor => Precedence::LogicalXor,
            Self::LogicalOr => Precedence::LogicalOr,
        }
    }
}

impl AssignOperator {
    /// The operator that a compound assignment applies: `+` for `+=`, and `None` for `=`.
    pub const fn binary_operator(self) -> Option<BinaryOperator> {
        Some(match self {
            Self::Assign => return None,
            Self::Power => BinaryOperator::Power,
            Self::Multiply => BinaryOperator::Multiply,
            Self::Divide => BinaryOperator::Divide,
            Self::Modulo => BinaryOperator::Modulo,
            Self::Add => BinaryOperator::Add,
            Self::Subtract => BinaryOperator::Subtract,
            Self::ShiftLeft => BinaryOperator::ShiftLeft,
            Self::ShiftRight => BinaryOperator::ShiftRight,
            Self::Concat => BinaryOperator::Concat,
            Self::BitwiseAnd => BinaryOperator::BitwiseAnd,
            Self::BitwiseXor => BinaryOperator::BitwiseXor,
            Self::BitwiseOr => BinaryOperator::BitwiseOr,
            Self::Coalesce => BinaryOperator::Coalesce,
        })
    }
}

impl UnaryOperator {
    /// Its precedence, which is the same in every version.
    pub const fn precedence(self) -> Precedence {
        if matches!(self, Self::Not) { Precedence::Not } else { Precedence::Unary }
    }
}
