//! `serde` representations of the types from other modules that types and symbols contain.
//!
//! A field of such a type has the attribute `serde(with = "serialize")`.

use phront_php::PhpVersion;
use phront_php::ast::{Modifiers, SymbolKind};
use phront_syntax::TextRange;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{ModifiersExt, Text};
use crate::names::{BuiltinType, FullName, RelativeClass};

/// A type that is serialized as its `Proxy`.
pub(crate) trait Proxied: Sized {
    type Proxy: Serialize + DeserializeOwned;

    fn to_proxy(&self) -> Self::Proxy;

    fn from_proxy(proxy: Self::Proxy) -> Result<Self, String>;
}

pub(crate) fn serialize<T: Proxied, S: Serializer>(
    value: &T,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    value.to_proxy().serialize(serializer)
}

pub(crate) fn deserialize<'de, T: Proxied, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    T::from_proxy(T::Proxy::deserialize(deserializer)?).map_err(Error::custom)
}

/// Deserializes the name of a function. [`deserialize`] reads a [`FullName`] as that of a class.
pub(crate) fn deserialize_function_name<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<FullName, D::Error> {
    Ok(FullName::new(SymbolKind::Function, &*Text::deserialize(deserializer)?))
}

pub(crate) fn deserialize_constant_name<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<FullName, D::Error> {
    Ok(FullName::new(SymbolKind::Constant, &*Text::deserialize(deserializer)?))
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum TextProxy {
    Utf8(String),
    Bytes {
        #[serde(rename = "$bytes")]
        bytes: Vec<u8>,
    },
}

impl Serialize for Text {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match str::from_utf8(self) {
            Ok(text) => serializer.serialize_str(text),
            Err(_) => TextProxy::Bytes { bytes: self.to_vec() }.serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match TextProxy::deserialize(deserializer)? {
            TextProxy::Utf8(text) => Self::new(text),
            TextProxy::Bytes { bytes } => Self::new(bytes),
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct RangeProxy {
    start: u32,
    end: u32,
}

macro_rules! impl_proxied {
    ($($type:ty $(where $parameter:ident)? => $proxy:ty, $to_proxy:expr, $from_proxy:expr;)*) => {$(
        impl$(<$parameter: Proxied>)? Proxied for $type {
            type Proxy = $proxy;

            fn to_proxy(&self) -> $proxy {
                ($to_proxy as fn(&Self) -> $proxy)(self)
            }

            fn from_proxy(proxy: $proxy) -> Result<Self, String> {
                ($from_proxy as fn($proxy) -> Result<Self, String>)(proxy)
            }
        }
    )*};
}

impl_proxied! {
    Option<T> where T => Option<T::Proxy>,
        |value| value.as_ref().map(T::to_proxy),
        |proxy| proxy.map(T::from_proxy).transpose();
    Vec<T> where T => Vec<T::Proxy>,
        |values| values.iter().map(T::to_proxy).collect(),
        |proxies| proxies.into_iter().map(T::from_proxy).collect();
    FullName => Text,
        |name| Text::new(name.as_bytes()),
        |text| Ok(FullName::new(SymbolKind::Class, &*text));
    BuiltinType => String,
        |builtin| builtin.as_str().into(),
        |word| BuiltinType::named(word.as_bytes(), PhpVersion::NEWEST).ok_or(format!("{word:?} is not a built-in type"));
    RelativeClass => String,
        |class| class.as_str().into(),
        |word| RelativeClass::named(word.as_bytes()).ok_or(format!("{word:?} is not a relative class"));
    TextRange => RangeProxy,
        |range| RangeProxy { start: range.start().into(), end: range.end().into() },
        |RangeProxy { start, end }| match start <= end {
            true => Ok(TextRange::new(start.into(), end.into())),
            false => Err(format!("the range's start {start} is after its end {end}")),
        };
    Modifiers => Vec<String>,
        |modifiers| modifiers.keywords().map(String::from).collect(),
        |keywords| {
            let mut modifiers = Modifiers::default();
            match keywords.iter().find(|keyword| !modifiers.insert_keyword(keyword)) {
                Some(keyword) => Err(format!("{keyword:?} is not a modifier")),
                None => Ok(modifiers),
            }
        };
}
