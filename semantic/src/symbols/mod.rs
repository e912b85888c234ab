//! The declarations of a file as owned data, with resolved types and evaluated constant expressions.
//!
//! ```
//! use phront::semantic::SemanticModel;
//!
//! let parse = phront::parse(b"<?php namespace App; /** @return list<User> */ function load(): array {}");
//! let symbols = SemanticModel::new(&parse).symbols().clone();
//! drop(parse);
//! let return_type = &symbols.find_function(r"App\load").unwrap().signature.return_type;
//! assert_eq!(return_type.preferred().unwrap().to_string(), r"list<\App\User>");
//! ```
//!
//! The manual is `docs/symbols.md`.

mod class;
mod collect_class;
mod collect_function;
mod collector;
mod function;

use std::sync::Arc;

use phront_syntax::TextRange;

pub use self::class::{
    ClassConstant, ClassSymbol, EnumCase, Method, Property, PropertyOrigin, TraitAdaptation,
    TypeAlias,
};
pub use self::function::{FunctionSymbol, Parameter, Signature};
use crate::eval::Value;
use crate::names::FullName;
#[cfg(feature = "serde")]
use crate::types::serialize;
use crate::types::{Text, Type, define_data};

/// The maximum length in bytes of [`Expression::text`]. Expressions can contain declarations, so
/// copying each in full would not be linear.
pub const MAX_EXPRESSION_TEXT: usize = 1024;

define_data! {
    /// Everything that a file declares, at any depth, in source order. Declarations whose name is
    /// missing because of a syntax error are omitted.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct Symbols {
        /// Classes, including anonymous ones, and interfaces, traits and enums.
        pub classes: Vec<ClassSymbol>,
        /// Named functions.
        pub functions: Vec<FunctionSymbol>,
        /// Global constants.
        pub constants: Vec<ConstantSymbol>,
    }

    /// A global constant, from `const` or from a call of `define` with a constant name.
    #[non_exhaustive]
    pub struct ConstantSymbol {
        /// Its full name.
        #[cfg_attr(feature = "serde", serde(serialize_with = "serialize::serialize", deserialize_with = "serialize::deserialize_constant_name"))]
        pub name: FullName,
        /// The type in its `@var` tag.
        pub doc_type: Option<Type>,
        /// Its value.
        pub value: Option<Expression>,
        /// Whether `define` declares it.
        pub is_define: bool,
        /// Whether it is inside a function, a control structure or another expression.
        pub is_conditional: bool,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }

    /// What every declaration has.
    #[non_exhaustive]
    pub struct Declaration {
        /// Its range, with attributes and modifiers, without the doc comment. The items of
        /// `const A = 1, B = 2;` or `public $a, $b;` share the range of their statement.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub range: TextRange,
        /// The range of its name; for an anonymous class, that of its first token.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub name_range: TextRange,
        /// The attributes of all its groups.
        pub attributes: Arc<[Attribute]>,
        /// The summary of its doc comment, or the description in the tag that documents it.
        pub summary: Option<Text>,
        /// The message, which can be empty, of its `@deprecated` tag or `#[\Deprecated]` attribute.
        pub deprecation: Option<Text>,
    }

    /// `#[Name(arguments)]`
    #[non_exhaustive]
    pub struct Attribute {
        /// The full name of its class.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub name: FullName,
        /// Its arguments.
        pub arguments: Vec<AttributeArgument>,
        /// Its range, without `#[` and `]`.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub range: TextRange,
    }

    /// An argument of an [`Attribute`].
    #[non_exhaustive]
    pub struct AttributeArgument {
        /// The name of a named argument.
        pub name: Option<Text>,
        /// Its value.
        pub expression: Expression,
    }

    /// A default value, the value of a constant or an enum case, or an argument of an attribute.
    #[non_exhaustive]
    pub struct Expression {
        /// Its value, if the evaluator can compute it.
        #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none", deserialize_with = "deserialize_value"))]
        pub value: Option<Value>,
        /// Its source, unless that is longer than [`MAX_EXPRESSION_TEXT`].
        pub text: Option<Text>,
        /// Its range.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub range: TextRange,
    }

    /// The types that code and doc comments declare for a parameter, a property, a constant or a result.
    #[derive(Default)]
    pub struct DeclaredType {
        /// The type in the code, as written: a default of `null` does not make it nullable.
        pub native: Option<Type>,
        /// The type in a doc comment. A `@phpstan-` tag overrides `@psalm-`, then `@phan-`, then a plain one.
        pub doc: Option<Type>,
    }
}

/// Reads `null` as PHP's `null`; an unknown value is an absent field.
#[cfg(feature = "serde")]
fn deserialize_value<'de, D: serde::Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Value>, D::Error> {
    serde::Deserialize::deserialize(deserializer).map(Some)
}

impl Symbols {
    /// Finds the first class, interface, trait or enum with this full name.
    pub fn find_class(&self, name: impl AsRef<[u8]>) -> Option<&ClassSymbol> {
        self.classes.iter().find(|class| class.name.as_ref().is_some_and(|own| own.is(&name)))
    }

    /// Finds the first function with this full name.
    pub fn find_function(&self, name: impl AsRef<[u8]>) -> Option<&FunctionSymbol> {
        self.functions.iter().find(|function| function.name.is(&name))
    }

    /// Finds the first global constant with this full name.
    pub fn find_constant(&self, name: impl AsRef<[u8]>) -> Option<&ConstantSymbol> {
        self.constants.iter().find(|constant| constant.name.is(&name))
    }
}

impl Declaration {
    /// Finds the first attribute whose class has this full name.
    pub fn find_attribute(&self, name: impl AsRef<[u8]>) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name.is(&name))
    }
}

impl Attribute {
    /// Finds the argument for the parameter with this `index` and `name`.
    pub fn find_argument(&self, index: usize, name: &str) -> Option<&Expression> {
        let positional = self.arguments.get(index).filter(|argument| argument.name.is_none());
        let is_named =
            |argument: &&AttributeArgument| argument.name.as_ref().is_some_and(|own| *own == name);
        Some(&positional.or_else(|| self.arguments.iter().find(is_named))?.expression)
    }
}

impl DeclaredType {
    /// The type in the doc comment, or else the native one.
    pub fn preferred(&self) -> Option<&Type> {
        self.doc.as_ref().or(self.native.as_ref())
    }
}
