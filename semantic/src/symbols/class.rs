//! Classes, interfaces, traits and enums, and their members.

use phront_php::ast::Modifiers;

use super::{Declaration, DeclaredType, Expression, Signature};
use crate::names::FullName;
#[cfg(feature = "serde")]
use crate::types::serialize;
use crate::types::{ClassKind, Template, Text, Type, define_data};

define_data! {
    /// A class, an interface, a trait or an enum. Nothing is inherited or implied: it has the
    /// members, modifiers and supertypes that are written in its declaration.
    #[non_exhaustive]
    pub struct ClassSymbol {
        /// Its full name, unless it is anonymous.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub name: Option<FullName>,
        /// Its keyword.
        pub kind: ClassKind,
        /// Its modifiers.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub modifiers: Modifiers,
        /// Whether it is anonymous, or inside a function or a control structure.
        pub is_conditional: bool,
        /// The class that a class extends.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub parent: Option<FullName>,
        /// The interfaces that it implements, or that an interface extends.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub interfaces: Vec<FullName>,
        /// The type of a backed enum.
        pub backing_type: Option<Type>,
        /// The traits that it uses.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub traits: Vec<FullName>,
        /// The `insteadof` and `as` rules of its trait uses.
        pub trait_adaptations: Vec<TraitAdaptation>,
        /// Its `@template` tags.
        pub templates: Vec<Template>,
        /// The type aliases that it declares or imports.
        pub type_aliases: Vec<TypeAlias>,
        /// The types in its `@extends`, `@implements` and `@use` tags.
        pub doc_supertypes: Vec<Type>,
        /// The types in its `@mixin` tags.
        pub mixins: Vec<Type>,
        /// Its constants.
        pub constants: Vec<ClassConstant>,
        /// The cases of an enum.
        pub cases: Vec<EnumCase>,
        /// Its declared and promoted properties, then those of its `@property` tags.
        pub properties: Vec<Property>,
        /// Its declared methods, then those of its `@method` tags.
        pub methods: Vec<Method>,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }

    /// A rule in the braces of a trait use.
    pub enum TraitAdaptation {
        /// `A::method insteadof B, C;`
        Precedence {
            /// `A`
            #[cfg_attr(feature = "serde", serde(with = "serialize"))]
            trait_name: FullName,
            /// The method.
            method: Text,
            /// `B` and `C`
            #[cfg_attr(feature = "serde", serde(with = "serialize"))]
            excluded: Vec<FullName>,
        },
        /// `A::method as protected alias;`
        Alias {
            /// `A`
            #[cfg_attr(feature = "serde", serde(with = "serialize"))]
            trait_name: Option<FullName>,
            /// The method.
            method: Text,
            /// The new modifier.
            #[cfg_attr(feature = "serde", serde(with = "serialize"))]
            modifiers: Modifiers,
            /// The new name.
            alias: Option<Text>,
        },
    }

    /// A name for a type, in the doc comment of a class.
    pub enum TypeAlias {
        /// `@phpstan-type Name<T> = Type`
        Definition {
            /// `Name`
            name: Text,
            /// `T`
            templates: Vec<Template>,
            /// `Type`
            value: Type,
        },
        /// `@phpstan-import-type Original from Class as Name`
        Import {
            /// `Name`, or else `Original`.
            name: Text,
            /// `Original`
            original_name: Text,
            /// `Class`
            class: Type,
        },
    }

    /// A constant of a class.
    #[non_exhaustive]
    pub struct ClassConstant {
        /// Its name.
        pub name: Text,
        /// Its modifiers.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub modifiers: Modifiers,
        /// Its type.
        pub declared_type: DeclaredType,
        /// Its value.
        pub value: Option<Expression>,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }

    /// A case of an enum.
    #[non_exhaustive]
    pub struct EnumCase {
        /// Its name.
        pub name: Text,
        /// Its value, in a backed enum.
        pub value: Option<Expression>,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }

    /// A property of a class.
    #[non_exhaustive]
    pub struct Property {
        /// Its name, without `$`.
        pub name: Text,
        /// What declares it.
        pub origin: PropertyOrigin,
        /// Its modifiers.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub modifiers: Modifiers,
        /// Its type.
        pub declared_type: DeclaredType,
        /// Its default value. That of a promoted parameter is not the property's.
        pub default: Option<Expression>,
        /// Its `get` and `set` hooks.
        pub hooks: Vec<Method>,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }

    /// What declares a [`Property`].
    #[derive(Copy, Hash)]
    pub enum PropertyOrigin {
        /// A property declaration.
        Declared,
        /// A parameter of the constructor.
        Promoted,
        /// `@property`
        Tag,
        /// `@property-read`
        ReadTag,
        /// `@property-write`
        WriteTag,
    }

    /// A method of a class, or a hook of a property.
    #[non_exhaustive]
    pub struct Method {
        /// Its name.
        pub name: Text,
        /// Its modifiers.
        #[cfg_attr(feature = "serde", serde(with = "serialize"))]
        pub modifiers: Modifiers,
        /// Its parameters and its return type.
        pub signature: Signature,
        /// Whether it has a body.
        pub has_body: bool,
        /// Whether a `@method` tag declares it.
        pub is_tag: bool,
        /// Its ranges, attributes and documentation.
        pub declaration: Declaration,
    }
}

impl ClassSymbol {
    /// Finds the first method with this name, in any case.
    pub fn find_method(&self, name: impl AsRef<[u8]>) -> Option<&Method> {
        self.methods.iter().find(|method| method.name.eq_ignore_ascii_case(name.as_ref()))
    }

    /// Finds the first property with this name, without `$`.
    pub fn find_property(&self, name: impl AsRef<[u8]>) -> Option<&Property> {
        self.properties.iter().find(|property| *property.name == *name.as_ref())
    }

    /// Finds the first constant with this name.
    pub fn find_constant(&self, name: impl AsRef<[u8]>) -> Option<&ClassConstant> {
        self.constants.iter().find(|constant| *constant.name == *name.as_ref())
    }
}
