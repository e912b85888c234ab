//! A declared type, as a set of the built-in types that it accepts.

use phront_php::PhpVersion;

use crate::names::BuiltinType;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(super) struct TypeSet: u16 {
        const NULL = 1;
        const FALSE = 1 << 1;
        const TRUE = 1 << 2;
        const INT = 1 << 3;
        const FLOAT = 1 << 4;
        const STRING = 1 << 5;
        const ARRAY = 1 << 6;
        const OBJECT = 1 << 7;
        /// Only `mixed` includes it.
        const RESOURCE = 1 << 8;
        const CALLABLE = 1 << 9;
        const VOID = 1 << 10;
        const NEVER = 1 << 11;
        const STATIC = 1 << 12;
        /// The half of `iterable` that is not `array`.
        const TRAVERSABLE = 1 << 13;
        /// Any named class.
        const CLASS = 1 << 14;

        const BOOL = Self::FALSE.bits() | Self::TRUE.bits();
        const ITERABLE = Self::ARRAY.bits() | Self::TRAVERSABLE.bits();
        const MIXED = (Self::RESOURCE.bits() << 1) - 1;
    }
}

impl TypeSet {
    /// The built-in type of this name, if `version` reserves the name.
    #[inline]
    pub fn from_type_name(name: &[u8], version: PhpVersion) -> Option<Self> {
        let built_in = BuiltinType::named(name, PhpVersion::NEWEST)?;
        let types = match built_in {
            BuiltinType::Array => Self::ARRAY,
            BuiltinType::Callable => Self::CALLABLE,
            BuiltinType::Bool => Self::BOOL,
            BuiltinType::Float => Self::FLOAT,
            BuiltinType::Int => Self::INT,
            BuiltinType::String => Self::STRING,
            BuiltinType::Iterable => Self::ITERABLE,
            BuiltinType::Void => Self::VOID,
            BuiltinType::Object => Self::OBJECT,
            BuiltinType::False => Self::FALSE,
            BuiltinType::Mixed => Self::MIXED,
            BuiltinType::Null => Self::NULL,
            BuiltinType::Never => Self::NEVER,
            BuiltinType::True => Self::TRUE,
        };
        let since = match built_in {
            BuiltinType::Null | BuiltinType::False | BuiltinType::True => PhpVersion::V7_0,
            // As keywords they are types before, but `A\array` is a class.
            BuiltinType::Array | BuiltinType::Callable => PhpVersion::V8_5,
            _ => built_in.since(),
        };
        (version >= since).then_some(types)
    }
}
