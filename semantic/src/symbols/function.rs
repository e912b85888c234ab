//! Functions and their signatures.

use super::{Declaration, DeclaredType, Expression};
use crate::names::FullName;
#[cfg(feature = "serde")]
use crate::types::serialize;
use crate::types::{Template, Text, Type, define_data};

define_data! {
    /// A named function.
    #[non_exhaustive]
    pub struct FunctionSymbol {
        /// Its full name.
        #[cfg_attr(feature = "serde", serde(serialize_with = "serialize::serialize", deserialize_with = "serialize::deserialize_function_name"))]
        pub name: FullName,
        /// Its parameters and its return type.
        pub signature: Signature,
        /// Whether it is inside another function or a control structure.
        pub is_conditional: bool,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }

    /// The signature of a function, a method or a property hook.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct Signature {
        /// Its `@template` tags.
        pub templates: Vec<Template>,
        /// Its parameters.
        pub parameters: Vec<Parameter>,
        /// Its return type.
        pub return_type: DeclaredType,
        /// Whether it has `&` before its name.
        pub returns_reference: bool,
        /// The types in its `@throws` tags.
        pub throws: Vec<Type>,
    }

    /// A parameter in a [`Signature`].
    #[non_exhaustive]
    pub struct Parameter {
        /// Its name, without `$`.
        pub name: Text,
        /// Its type; for a variadic parameter, that of each argument.
        pub declared_type: DeclaredType,
        /// The type in its `@param-out` tag.
        pub out_type: Option<Type>,
        /// Its default value.
        pub default: Option<Expression>,
        /// Whether it has `&`.
        pub is_by_reference: bool,
        /// Whether it has `...`.
        pub is_variadic: bool,
        /// Whether it also declares a [`Property`](super::Property).
        pub is_promoted: bool,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }
}
