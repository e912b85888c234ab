//! Owned PHP values.

use std::fmt;
use std::ops::Deref;
use std::sync::Arc;

use phront_php::literal;

use super::Array;
use crate::builtins::ConstantValue;

/// A PHP value other than an object or a resource. Cloning takes constant time.
///
/// `==` tests whether two values are indistinguishable: `NAN` equals `NAN`, `0.0` differs from
/// `-0.0`, and the order of an array's entries matters. `Display` writes PHP source.
#[derive(Clone, Debug, Default)]
pub enum Value {
    /// `null`
    #[default]
    Null,
    /// `true` or `false`
    Bool(bool),
    /// A 64-bit integer.
    Int(i64),
    /// A float, which can be infinite or `NAN`.
    Float(f64),
    /// A string.
    String(ByteString),
    /// An ordered array.
    Array(Array),
}

/// The type of a [`Value`]. `Display` writes its name in PHP.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the variants are those of `Value`")]
pub enum ValueType {
    Null,
    Bool,
    Int,
    Float,
    String,
    Array,
}

/// The bytes of a PHP string, which need not be UTF-8. Cloning takes constant time.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ByteString(Arc<Vec<u8>>);

impl Value {
    /// Its type.
    pub fn value_type(&self) -> ValueType {
        match self {
            Self::Null => ValueType::Null,
            Self::Bool(_) => ValueType::Bool,
            Self::Int(_) => ValueType::Int,
            Self::Float(_) => ValueType::Float,
            Self::String(_) => ValueType::String,
            Self::Array(_) => ValueType::Array,
        }
    }

    /// The result of `(bool)`.
    pub fn is_truthy(&self) -> bool {
        match self {
            Self::Null => false,
            Self::Bool(value) => *value,
            Self::Int(value) => *value != 0,
            Self::Float(value) => *value != 0.0,
            Self::String(bytes) => !matches!(**bytes, [] | [b'0']),
            Self::Array(array) => !array.is_empty(),
        }
    }

    /// The integer, if it is one.
    pub fn as_int(&self) -> Option<i64> {
        if let Self::Int(value) = self { Some(*value) } else { None }
    }

    /// The bytes, if it is a string.
    pub fn as_bytes(&self) -> Option<&[u8]> {
        if let Self::String(bytes) = self { Some(bytes) } else { None }
    }

    /// The text, if it is a string of valid UTF-8.
    pub fn as_str(&self) -> Option<&str> {
        str::from_utf8(self.as_bytes()?).ok()
    }

    /// The array, if it is one.
    pub fn as_array(&self) -> Option<&Array> {
        if let Self::Array(array) = self { Some(array) } else { None }
    }

    /// What the size limit applies to: a string's length, or 16 for each entry of an array plus the
    /// sizes of its keys and values. A shared string or array counts each time that it occurs.
    pub fn size(&self) -> usize {
        match self {
            Self::String(bytes) => bytes.len(),
            Self::Array(array) => array.size(),
            _ => 0,
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Null, Self::Null) => true,
            (Self::Bool(left), Self::Bool(right)) => left == right,
            (Self::Int(left), Self::Int(right)) => left == right,
            (Self::Float(left), Self::Float(right)) => {
                left.to_bits() == right.to_bits() || (left.is_nan() && right.is_nan())
            }
            (Self::String(left), Self::String(right)) => left == right,
            (Self::Array(left), Self::Array(right)) => left == right,
            _ => false,
        }
    }
}

impl Eq for Value {}

macro_rules! value_from {
    ($($source:ty => $variant:ident),*) => {$(
        impl From<$source> for Value {
            fn from(value: $source) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

value_from!(bool => Bool, i64 => Int, f64 => Float, Array => Array, ByteString => String);
value_from!(&str => String, String => String, &[u8] => String, Vec<u8> => String);

impl From<literal::Value<'_>> for Value {
    fn from(literal: literal::Value<'_>) -> Self {
        match literal {
            literal::Value::Int(value) => Self::Int(value),
            literal::Value::Float(value) => Self::Float(value),
            literal::Value::String(bytes) => bytes.into_owned().into(),
        }
    }
}

impl From<ConstantValue> for Value {
    fn from(constant: ConstantValue) -> Self {
        match constant {
            ConstantValue::Null => Self::Null,
            ConstantValue::Bool(value) => value.into(),
            ConstantValue::Int(value) => value.into(),
            ConstantValue::Float(value) => value.into(),
            ConstantValue::String(bytes) => bytes.into(),
        }
    }
}

impl fmt::Display for ValueType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_ascii_lowercase())
    }
}

impl ByteString {
    /// Appends `suffix`, in place unless the bytes are shared. Returns the number of bytes copied.
    pub(super) fn append(&mut self, suffix: &[u8]) -> usize {
        let copied_len = if Arc::strong_count(&self.0) > 1 { self.len() } else { 0 };
        Arc::make_mut(&mut self.0).extend_from_slice(suffix);
        copied_len + suffix.len()
    }
}

impl Deref for ByteString {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl<T: Into<Vec<u8>>> From<T> for ByteString {
    fn from(bytes: T) -> Self {
        Self(Arc::new(bytes.into()))
    }
}

impl fmt::Debug for ByteString {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.escape_ascii())
    }
}
