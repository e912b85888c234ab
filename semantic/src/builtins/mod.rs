//! PHP's built-in functions, classes and constants, in every supported version.
//!
//! The table is static data: a lookup by name allocates nothing and needs no initialization.
//!
//! ```
//! use phront::PhpVersion;
//! use phront::semantic::builtins::{self, PassingMode};
//!
//! let preg_match = builtins::find_function(b"preg_match").unwrap();
//! let signature = preg_match.signature(PhpVersion::V8_4).unwrap();
//! assert_eq!(signature.passing_mode(2), PassingMode::Reference);
//!
//! let each = builtins::find_function(b"each").unwrap();
//! assert_eq!(each.availability().removed.unwrap().exact(), Some(PhpVersion::V8_0));
//! ```

/// Defines a handle to a line of the table, with the methods that all symbols have.
macro_rules! define_symbol {
    ($(#[$doc:meta])* $name:ident $(, $extension:ident)?) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub(in crate::builtins) Entry);

        impl $name {
            /// Its name as PHP spells it, without a leading `\` or `$`.
            #[inline]
            pub fn name(self) -> &'static str {
                self.0.name()
            }

            /// Whether some builds of `version` have it, or may have it.
            ///
            /// This is `true` where [`availability`](Self::availability) leaves a version undetermined,
            /// so `false` always justifies reporting the symbol as missing.
            pub fn is_in(self, version: PhpVersion) -> bool {
                self.0.get_description(version).is_some()
            }

            /// Whether every build of `version` has it, whatever its extensions, platform and SAPI.
            ///
            /// Only then is it safe to report a conflicting declaration: any other may be a polyfill.
            pub fn is_guaranteed_in(self, version: PhpVersion) -> bool {
                Summary::get(self.0, version).is_guaranteed
            }

            /// Whether `version` is known to deprecate it.
            pub fn is_deprecated_in(self, version: PhpVersion) -> bool {
                Summary::get(self.0, version).is_deprecated
            }

            /// Whether its signature, type, modifiers or value were read from `version` itself.
            ///
            /// If not, they are those of the nearest version that describes the symbol.
            pub fn is_exact_in(self, version: PhpVersion) -> bool {
                self.0.revision(version).is_exact()
            }

            /// When it was added, deprecated and removed.
            pub fn availability(self) -> Availability {
                Availability::new(self.0)
            }

            $(
                /// The extension that declares it in the last version that has it.
                pub fn $extension(self) -> $crate::builtins::Extension<'static> {
                    $crate::builtins::Extension::new(self.0.extension())
                }
            )?
        }
    };
}

mod availability;
mod class;
mod index;
mod signature;
mod summary;
mod table;

use std::ops::RangeInclusive;

use phront_php::PhpVersion;

pub use self::availability::{Availability, Extension, VersionBoundary};
pub use self::class::{BuiltinClass, BuiltinClassConstant, BuiltinMethod, BuiltinProperty};
use self::signature::ReferenceParameters;
pub use self::signature::{Parameter, PassingMode, Signature};
use self::summary::Summary;
use self::table::Entry;

/// Finds a function of any version by its full name, without a leading `\`, in any case.
#[inline]
pub fn find_function(name: &[u8]) -> Option<BuiltinFunction> {
    Entry::find(name, b'(').map(BuiltinFunction)
}

/// Finds a class, interface or enum of any version by its full name, without a leading `\`, in any case.
#[inline]
pub fn find_class(name: &[u8]) -> Option<BuiltinClass> {
    Entry::find(name, b'{').map(BuiltinClass)
}

/// Finds a constant of any version by its full name, without a leading `\`.
///
/// The name is case-sensitive, except for its namespace and for `true`, `false` and `null`.
#[inline]
pub fn find_constant(name: &[u8]) -> Option<BuiltinConstant> {
    Entry::find(name, b'\t').map(BuiltinConstant).filter(|constant| {
        let mut parts = constant.name().as_bytes().rsplit(|&byte| byte == b'\\');
        let short_name = parts.next().unwrap_or_default();
        name.ends_with(short_name) || matches!(short_name, b"TRUE" | b"FALSE" | b"NULL")
    })
}

/// The functions of all versions, sorted by name.
pub fn functions() -> impl Iterator<Item = BuiltinFunction> {
    Entry::list_symbols().filter(|entry| entry.key().ends_with(')')).map(BuiltinFunction)
}

/// The classes, interfaces and enums of all versions, sorted by name.
pub fn classes() -> impl Iterator<Item = BuiltinClass> {
    Entry::list_symbols().filter(|entry| entry.key().ends_with('}')).map(BuiltinClass)
}

/// The constants of all versions, sorted by name.
pub fn constants() -> impl Iterator<Item = BuiltinConstant> {
    Entry::list_symbols().filter(|entry| !entry.key().ends_with([')', '}'])).map(BuiltinConstant)
}

define_symbol! {
    /// A built-in function.
    BuiltinFunction, extension
}

impl BuiltinFunction {
    /// Its signature, or `None` if `version` lacks the function or no version describes it.
    pub fn signature(self, version: PhpVersion) -> Option<Signature> {
        Signature::parse(self.0.get_description(version)?)
    }

    /// The numbers of positional arguments that it accepts, if it has a [signature](Self::signature).
    ///
    /// ```
    /// use phront::{PhpVersion::V8_4, semantic::builtins::find_function};
    ///
    /// assert_eq!(find_function(b"substr").unwrap().argument_counts(V8_4), Some(2..=3));
    /// assert_eq!(find_function(b"printf").unwrap().argument_counts(V8_4), Some(1..=usize::MAX));
    /// ```
    pub fn argument_counts(self, version: PhpVersion) -> Option<RangeInclusive<usize>> {
        Summary::get(self.0, version).argument_counts()
    }

    /// Its reference parameters, or `None` if `version` lacks it.
    pub(crate) fn reference_parameters(self, version: PhpVersion) -> Option<ReferenceParameters> {
        let summary = Summary::get(self.0, version);
        summary.description.map(|_| summary.reference_parameters)
    }
}

define_symbol! {
    /// A built-in global constant.
    BuiltinConstant, extension
}

impl BuiltinConstant {
    /// The type of its value, such as `int` or `resource`, or `None` if `version` lacks it.
    pub fn type_text(self, version: PhpVersion) -> Option<&'static str> {
        split_constant(self.0.get_description(version)?).0
    }

    /// Its value with 64-bit integers, or `None` if that depends on the platform, the build or the
    /// patch release, or if `version` lacks it.
    pub fn value(self, version: PhpVersion) -> Option<ConstantValue> {
        split_constant(self.0.get_description(version)?).1
    }
}

/// The value of a built-in constant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ConstantValue {
    /// `null`.
    Null,
    /// A `bool`.
    Bool(bool),
    /// An `int`.
    Int(i64),
    /// A `float`.
    Float(f64),
    /// A `string`.
    String(&'static [u8]),
}

/// Splits the description of a constant into its type and its value.
fn split_constant(description: &'static str) -> (Option<&'static str>, Option<ConstantValue>) {
    let Some((type_text, text)) = description.split_once(" = ") else {
        return (Some(description).filter(|text| !text.is_empty()), None);
    };
    let value = match type_text {
        "null" => Some(ConstantValue::Null),
        "bool" => text.parse().ok().map(ConstantValue::Bool),
        "int" => text.parse().ok().map(ConstantValue::Int),
        "float" => text.parse().ok().map(ConstantValue::Float),
        _ => text.as_bytes().get(1..text.len() - 1).map(ConstantValue::String),
    };
    (Some(type_text), value)
}
