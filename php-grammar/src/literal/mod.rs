//! The values of literals, decoded as PHP does. Strings are bytes.
//!
//! Start at [`Expr::literal`]. The methods are on the node types in [`ast`](crate::ast).
//!
//! ```
//! use phront::literal::Value;
//! use phront::{PhpVersion, ast::Expr};
//! use phront::Node;
//!
//! let parse = phront::parse(br#"<?php f(0x1F, "\x41\u{e9}", $a);"#);
//! let operands: Vec<Expr<_>> = parse.root().descendants_of().collect();
//! let values: Vec<_> = operands.iter().filter_map(|it| it.literal(PhpVersion::NEWEST)).collect();
//! assert_eq!(values, [Value::Int(31), Value::String("Aé".as_bytes().into())]);
//! ```
//!
//! A literal that PHP rejects has a diagnostic, and still has a value: an invalid escape is kept as
//! written, and an octal number ends before an 8 or 9.

mod escape;
mod heredoc;
mod names;
mod number;

use std::borrow::Cow;

use self::escape::{Quoting, unescape};
pub use self::number::canonical_integer;
use crate::PhpVersion;
use crate::ast::{
    AstNode, BareIndex, Expr, FloatLiteral, IntegerLiteral, InterpolatedString, PhpNode, ShellExpr,
    StringLiteral, StringPart, TextPart, slice,
};

/// The value of a literal.
#[derive(Clone, Debug, PartialEq)]
pub enum Value<'a> {
    /// An integer, which is 64 bits wide.
    Int(i64),
    /// A float.
    Float(f64),
    /// A string, borrowed from the source where decoding changes nothing.
    String(Cow<'a, [u8]>),
}

impl Value<'_> {
    /// The same value, borrowing nothing.
    pub fn into_owned(self) -> Value<'static> {
        match self {
            Self::Int(value) => Value::Int(value),
            Self::Float(value) => Value::Float(value),
            Self::String(bytes) => Value::String(bytes.into_owned().into()),
        }
    }
}

/// One part of a string that can interpolate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Piece<N> {
    /// Literal text and its value, which in a heredoc can be empty.
    Text(TextPart<N>, Vec<u8>),
    /// Any other part.
    Code(StringPart<N>),
}

impl<N: PhpNode> Expr<N> {
    /// The value of a number, of a string or heredoc without interpolation, or of a bare index.
    ///
    /// Nothing is evaluated: `-1` is an operator with an operand, and `true` is a constant.
    pub fn literal(&self, version: PhpVersion) -> Option<Value<'_>> {
        Some(match self {
            Self::IntegerLiteral(literal) => Value::Int(literal.value()),
            Self::FloatLiteral(literal) => Value::Float(literal.value()),
            Self::StringLiteral(literal) => Value::String(literal.value(version)),
            Self::HeredocExpr(heredoc) => Value::String(heredoc.value(version)?.into()),
            Self::BareIndex(index) => index.value(),
            _ => return None,
        })
    }
}

impl<N: PhpNode> IntegerLiteral<N> {
    /// The number. One that is too large for 64 bits is a [`FloatLiteral`] instead.
    pub fn value(&self) -> i64 {
        number::parse_integer(&self.syntax().bytes())
    }
}

impl<N: PhpNode> FloatLiteral<N> {
    /// The number, rounded as PHP rounds it. It can be infinite.
    pub fn value(&self) -> f64 {
        number::parse_float(&self.syntax().bytes())
    }
}

impl<N: PhpNode> BareIndex<N> {
    /// The key: an integer if it is written as PHP would print one, and otherwise a string.
    pub fn value(&self) -> Value<'_> {
        let text = self.syntax().bytes();
        number::canonical_integer(&text).map_or(Value::String(text), Value::Int)
    }
}

impl<N: PhpNode> StringLiteral<N> {
    /// The bytes between the quotes, with the escapes of `version` decoded.
    pub fn value(&self, version: PhpVersion) -> Cow<'_, [u8]> {
        decode_quoted_string(self.syntax().bytes(), version)
    }
}

/// The value of the `ConstantString` token whose source is `text`.
pub fn decode_quoted_string(text: Cow<'_, [u8]>, version: PhpVersion) -> Cow<'_, [u8]> {
    let quote = usize::from(matches!(text.first(), Some(b'b' | b'B')));
    let quoting = match text[quote..] {
        [b'"', _, ..] => Quoting::Double,
        [_, _, ..] => Quoting::Single,
        _ => return Cow::default(),
    };
    unescape(slice(&text, quote + 1..text.len() - 1), quoting, version)
}

impl<N: PhpNode> InterpolatedString<N> {
    /// Its parts in order, with the text decoded.
    pub fn pieces(&self, version: PhpVersion) -> impl Iterator<Item = Piece<N>> + use<N> {
        decode_parts(self.parts(), move |text| {
            unescape(text.bytes(), Quoting::Double, version).into()
        })
    }
}

impl<N: PhpNode> ShellExpr<N> {
    /// Its parts in order, with the text decoded.
    pub fn pieces(&self, version: PhpVersion) -> impl Iterator<Item = Piece<N>> + use<N> {
        decode_parts(self.parts(), move |text| {
            unescape(text.bytes(), Quoting::Backtick, version).into()
        })
    }
}

fn decode_parts<N: PhpNode>(
    parts: impl Iterator<Item = StringPart<N>>,
    decode: impl Fn(&N) -> Vec<u8>,
) -> impl Iterator<Item = Piece<N>> {
    parts.map(move |part| match part {
        StringPart::TextPart(text) => {
            let value = decode(text.syntax());
            Piece::Text(text, value)
        }
        code => Piece::Code(code),
    })
}
