//! The names of variables and members, which can be written as string literals.

use std::borrow::Cow;

use phront_syntax::{Node, Token};

use super::decode_quoted_string;
use crate::ast::AstNode;
use crate::ast::flat::{Expr, MemberName};
use crate::{PhpVersion, SyntaxKind as K};

impl<'t> Expr<'t> {
    /// The name of `$name`, `${'name'}` or `${0}`, without the `$`.
    #[inline]
    pub fn variable_name(self, version: PhpVersion) -> Option<Cow<'t, [u8]>> {
        match self {
            Self::VariableExpr(variable) => variable.name()?.bytes().get(1..).map(Cow::Borrowed),
            Self::DynamicVariableExpr(variable) => variable.name()?.as_variable_name(version),
            _ => None,
        }
    }

    /// The name of the variable `${...}` that has this expression in its braces, if it is a literal.
    pub fn as_variable_name(self, version: PhpVersion) -> Option<Cow<'t, [u8]>> {
        match self.unparenthesized() {
            Self::IntegerLiteral(name) => Some(name.value().to_string().into_bytes().into()),
            name => name.literal_string(version),
        }
    }

    /// Whether [`variable_name`](Self::variable_name) is `name`.
    #[inline]
    pub fn is_variable_named(self, name: &str, version: PhpVersion) -> bool {
        self.variable_name(version).is_some_and(|actual| *actual == *name.as_bytes())
    }

    /// The value of a string that PHP's parser treats as one literal. Parentheses are ignored, and
    /// from PHP 8.2 a concatenation of strings and integers is one literal.
    ///
    /// ```
    /// use phront::ast::flat::Expr;
    /// use phront::{Node, PhpVersion};
    ///
    /// let parse = phront::parse(b"<?php ('a' . 1);");
    /// let expr: Expr = parse.root().descendants_of().next().unwrap();
    /// assert_eq!(*expr.literal_string(PhpVersion::V8_2).unwrap(), *b"a1");
    /// assert_eq!(expr.literal_string(PhpVersion::V8_1), None);
    /// ```
    pub fn literal_string(self, version: PhpVersion) -> Option<Cow<'t, [u8]>> {
        match self.unparenthesized() {
            Self::StringLiteral(string) => {
                Some(decode_quoted_string(string.token()?.bytes().into(), version))
            }
            Self::HeredocExpr(heredoc) => Some(heredoc.value(version)?.into()),
            Self::BinaryExpr(concatenation) if version >= PhpVersion::V8_2 => {
                let mut text = Vec::new();
                for part in concatenation.syntax().descendants_of::<Self>() {
                    match part {
                        Self::BinaryExpr(part) if part.operator()?.kind() == K::Dot => {}
                        Self::ParenExpr(_) => {}
                        Self::IntegerLiteral(part) => text.extend(part.value().to_string().bytes()),
                        Self::BinaryExpr(_) => return None,
                        _ => text.extend(&*part.literal_string(version)?),
                    }
                }
                Some(text.into())
            }
            _ => None,
        }
    }
}

impl<'t> MemberName<'t> {
    /// The identifier, or the [`literal_string`](Expr::literal_string) in `{'name'}`.
    pub fn literal_name(self, version: PhpVersion) -> Option<Cow<'t, [u8]>> {
        match self {
            Self::PlainMemberName(name) => Some(name.token()?.bytes().into()),
            Self::BracedName(name) => name.inner()?.literal_string(version),
            Self::Expr(_) => None,
        }
    }
}
