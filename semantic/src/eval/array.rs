//! Ordered arrays and their keys.

use std::fmt;
use std::sync::Arc;

use indexmap::IndexMap;
use phront_php::literal::canonical_integer;

use super::{ByteString, Value};

/// The maximum nesting of arrays in a [`Value`], which bounds the recursion of its methods.
pub const MAX_ARRAY_DEPTH: usize = 128;

/// What each entry adds to [`Value::size`].
pub(super) const ENTRY_SIZE: usize = 16;

/// The key of an array entry. The `From` conversions coerce as PHP does, so `"1"` becomes `1`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ArrayKey {
    /// An integer.
    Int(i64),
    /// A string that is not the decimal form of an integer.
    String(ByteString),
}

/// A PHP array: a map in insertion order. Cloning takes constant time.
#[derive(Clone, Default)]
pub struct Array(Arc<ArrayData>);

#[derive(Clone, Default)]
struct ArrayData {
    // The keys come from the input, so the hasher is the default, collision-resistant one.
    entries: IndexMap<ArrayKey, Value>,
    size: usize,
    /// The greatest nesting of any value that was inserted.
    inner_depth: usize,
}

/// The error of [`Array::insert`] for a value that is nested too deeply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("arrays are nested more than {MAX_ARRAY_DEPTH} levels deep")]
pub struct ArrayDepthError;

impl Array {
    /// The number of entries.
    pub fn len(&self) -> usize {
        self.0.entries.len()
    }

    /// Whether it has no entries.
    pub fn is_empty(&self) -> bool {
        self.0.entries.is_empty()
    }

    /// Whether its keys are 0, 1, 2 and so on, in that order.
    pub fn is_list(&self) -> bool {
        self.iter().zip(0..).all(|((key, _), index)| *key == ArrayKey::Int(index))
    }

    /// The value for `key`.
    pub fn get(&self, key: impl Into<ArrayKey>) -> Option<&Value> {
        self.0.entries.get(&key.into())
    }

    /// The entries, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&ArrayKey, &Value)> + ExactSizeIterator {
        self.0.entries.iter()
    }

    /// The values, in order.
    pub fn values(&self) -> impl DoubleEndedIterator<Item = &Value> + ExactSizeIterator {
        self.0.entries.values()
    }

    /// Sets the value for `key`. An existing key keeps its position.
    pub fn insert(
        &mut self,
        key: impl Into<ArrayKey>,
        value: impl Into<Value>,
    ) -> Result<(), ArrayDepthError> {
        let (key, value) = (key.into(), value.into());
        let depth = value.as_array().map_or(0, |array| array.0.inner_depth + 1);
        if depth >= MAX_ARRAY_DEPTH {
            return Err(ArrayDepthError);
        }
        let data = Arc::make_mut(&mut self.0);
        let (key_size, value_size) = (key.size(), value.size());
        data.inner_depth = data.inner_depth.max(depth);
        data.size = match data.entries.insert(key, value) {
            Some(replaced) => data.size.saturating_sub(replaced.size()),
            None => data.size.saturating_add(ENTRY_SIZE + key_size),
        }
        .saturating_add(value_size);
        Ok(())
    }

    pub(super) fn size(&self) -> usize {
        self.0.size
    }

    /// Whether [`Self::insert`] would copy the entries.
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// Whether both are the same allocation. PHP then skips the comparison of their entries.
    pub(super) fn ptr_eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for Array {
    fn eq(&self, other: &Self) -> bool {
        self.ptr_eq(other) || self.iter().eq(other.iter())
    }
}

impl Eq for Array {}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.entries.fmt(f)
    }
}

impl ArrayKey {
    pub(super) fn size(&self) -> usize {
        if let Self::String(bytes) = self { bytes.len() } else { 0 }
    }
}

impl From<i64> for ArrayKey {
    fn from(index: i64) -> Self {
        Self::Int(index)
    }
}

impl From<ByteString> for ArrayKey {
    fn from(bytes: ByteString) -> Self {
        // Unlike the index in `"$a[-9223372036854775808]"`, a key can be the minimum.
        let minimum = (*bytes == *b"-9223372036854775808").then_some(i64::MIN);
        canonical_integer(&bytes).or(minimum).map_or(Self::String(bytes), Self::Int)
    }
}

impl From<&str> for ArrayKey {
    fn from(text: &str) -> Self {
        ByteString::from(text).into()
    }
}

impl From<ArrayKey> for Value {
    fn from(key: ArrayKey) -> Self {
        match key {
            ArrayKey::Int(index) => Self::Int(index),
            ArrayKey::String(bytes) => Self::String(bytes),
        }
    }
}
