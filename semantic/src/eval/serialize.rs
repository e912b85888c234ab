//! Values as JSON, or in another self-describing format.

use std::fmt;

use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::ser::SerializeMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::number::format_float;
use super::{Array, ArrayKey, Value};

const FLOAT_TAG: &str = "$float";
const BYTES_TAG: &str = "$bytes";
const ENTRIES_TAG: &str = "$entries";

/// Has the structure of `json_encode`: a list is a sequence, and any other array is a map.
///
/// What JSON cannot represent is a map with one reserved key, so the conversion is lossless:
/// `{"$float": "NAN"}`, `{"$bytes": [255]}`, and `{"$entries": [[key, value]]}` for an array with a
/// key that is reserved or is not UTF-8.
impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_unit(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Int(value) => serializer.serialize_i64(*value),
            Self::Float(value) if value.is_finite() => serializer.serialize_f64(*value),
            Self::Float(value) => serializer.collect_map([(FLOAT_TAG, format_float(*value))]),
            Self::String(bytes) => match str::from_utf8(bytes) {
                Ok(text) => serializer.serialize_str(text),
                Err(_) => serializer.collect_map([(BYTES_TAG, &**bytes)]),
            },
            Self::Array(array) if array.is_list() => serializer.collect_seq(array.values()),
            Self::Array(array) if array.iter().all(|(key, _)| is_plain_key(key)) => {
                let mut map = serializer.serialize_map(Some(array.len()))?;
                for (key, value) in array.iter() {
                    match key {
                        ArrayKey::Int(index) => map.serialize_entry(&index.to_string(), value),
                        ArrayKey::String(_) => map.serialize_entry(&Self::from(key.clone()), value),
                    }?;
                }
                map.end()
            }
            Self::Array(array) => {
                let entries = array.iter().map(|(key, value)| (Self::from(key.clone()), value));
                serializer.collect_map([(ENTRIES_TAG, entries.collect::<Vec<_>>())])
            }
        }
    }
}

fn is_plain_key(key: &ArrayKey) -> bool {
    let ArrayKey::String(bytes) = key else { return true };
    str::from_utf8(bytes).is_ok_and(|text| ![FLOAT_TAG, BYTES_TAG, ENTRIES_TAG].contains(&text))
}

/// The inverse of `Serialize`. It needs a self-describing format that keeps the order of a map.
impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a PHP value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(i64::try_from(value).map_or(Value::Float(value as f64), Value::Int))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, text: &str) -> Result<Value, E> {
        Ok(text.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Value, A::Error> {
        let mut array = Array::default();
        while let Some(value) = sequence.next_element::<Value>()? {
            array.insert(array.len() as i64, value).map_err(Error::custom)?;
        }
        Ok(array.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Value, A::Error> {
        let mut array = Array::default();
        while let Some(key) = map.next_key::<String>()? {
            match key.as_str() {
                FLOAT_TAG if array.is_empty() => {
                    let text: String = map.next_value()?;
                    return text.parse().map(Value::Float).map_err(Error::custom);
                }
                BYTES_TAG if array.is_empty() => return Ok(map.next_value::<Vec<u8>>()?.into()),
                ENTRIES_TAG if array.is_empty() => {
                    for (key, value) in map.next_value::<Vec<(Value, Value)>>()? {
                        let key = match key {
                            Value::Int(index) => ArrayKey::from(index),
                            Value::String(bytes) => bytes.into(),
                            _ => return Err(Error::custom(format!("{key} is not an array key"))),
                        };
                        array.insert(key, value).map_err(Error::custom)?;
                    }
                }
                key => array.insert(key, map.next_value::<Value>()?).map_err(Error::custom)?,
            }
        }
        Ok(array.into())
    }
}
