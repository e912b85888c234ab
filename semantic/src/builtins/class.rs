//! Built-in classes, interfaces and enums, and their members.

use std::ops::RangeInclusive;

use phront_php::PhpVersion;
use phront_php::ast::Modifiers;

use super::summary::Summary;
use super::table::Entry;
use super::{Availability, ConstantValue, Signature, find_class, split_constant};
use crate::types::{ClassKind, ModifiersExt, Type};

define_symbol! {
    /// A built-in class, interface or enum.
    BuiltinClass, extension
}
define_symbol! {
    /// A method of a [`BuiltinClass`].
    BuiltinMethod
}
define_symbol! {
    /// A property of a [`BuiltinClass`].
    BuiltinProperty
}
define_symbol! {
    /// A constant or an enum case of a [`BuiltinClass`].
    BuiltinClassConstant
}

/// Splits the description of `entry` in `version` into its leading modifiers and the rest.
fn split_modifiers(entry: Entry, version: PhpVersion) -> (Modifiers, &'static str) {
    let mut modifiers = Modifiers::default();
    let mut rest = entry.get_description(version).unwrap_or_default();
    loop {
        let (word, after) = rest.split_once(' ').unwrap_or((rest, ""));
        if !modifiers.insert_keyword(word) {
            return (modifiers, rest);
        }
        rest = after;
    }
}

impl BuiltinClass {
    fn header(self, version: PhpVersion) -> impl Iterator<Item = &'static str> {
        split_modifiers(self.0, version).1.split(' ')
    }

    /// What it is, or `None` if `version` lacks it.
    pub fn kind(self, version: PhpVersion) -> Option<ClassKind> {
        match self.header(version).next()? {
            "class" => Some(ClassKind::Class),
            "interface" => Some(ClassKind::Interface),
            "enum" => Some(ClassKind::Enum),
            _ => None,
        }
    }

    /// Whether a class is `abstract`, `final` or `readonly`. Interfaces and enums have no modifiers.
    pub fn modifiers(self, version: PhpVersion) -> Modifiers {
        split_modifiers(self.0, version).0
    }

    /// Whether it is a class that is neither `abstract`, `final` nor `readonly`.
    pub(crate) fn is_plain_class(self, version: PhpVersion) -> bool {
        self.0.get_description(version).is_some_and(|it| it.starts_with("class"))
    }

    /// The class that a class extends.
    pub fn parent(self, version: PhpVersion) -> Option<Self> {
        find_class(self.header(version).skip_while(|&word| word != "extends").nth(1)?.as_bytes())
    }

    /// All interfaces that it implements or extends, also through other classes and interfaces.
    pub fn interfaces(self, version: PhpVersion) -> impl Iterator<Item = Self> {
        let names = self.header(version).skip_while(|&word| word != "implements").skip(1);
        names.filter_map(|name| find_class(name.as_bytes()))
    }

    /// Itself, its parents from the nearest, and then its interfaces.
    pub fn ancestors(self, version: PhpVersion) -> impl Iterator<Item = Self> {
        let classes = std::iter::successors(Some(self), move |class| class.parent(version));
        classes.chain(self.interfaces(version))
    }

    /// Whether it is `other`, or extends or implements it.
    pub fn is_subtype_of(self, other: Self, version: PhpVersion) -> bool {
        self.ancestors(version).any(|ancestor| ancestor == other)
    }

    /// The methods that it declares, without inherited ones.
    pub fn methods(self, version: PhpVersion) -> impl Iterator<Item = BuiltinMethod> {
        self.filter_members(version, is_method).map(BuiltinMethod)
    }

    /// The properties that it declares, without inherited ones.
    pub fn properties(self, version: PhpVersion) -> impl Iterator<Item = BuiltinProperty> {
        self.filter_members(version, is_property).map(BuiltinProperty)
    }

    /// The constants and enum cases that it declares, without inherited ones.
    pub fn constants(self, version: PhpVersion) -> impl Iterator<Item = BuiltinClassConstant> {
        self.filter_members(version, is_constant).map(BuiltinClassConstant)
    }

    /// Finds a declared or inherited method, in any case. Returns the declaring class with it.
    pub fn find_method(self, name: &[u8], version: PhpVersion) -> Option<(Self, BuiltinMethod)> {
        let (class, entry) = self.find_member(name, version, is_method)?;
        Some((class, BuiltinMethod(entry)))
    }

    /// Finds a declared or inherited property, by its name without `$`. Returns the declaring class with it.
    pub fn find_property(
        self,
        name: &[u8],
        version: PhpVersion,
    ) -> Option<(Self, BuiltinProperty)> {
        let matches = |entry: Entry| is_property(entry) && entry.name().as_bytes() == name;
        let (class, entry) = self.find_member(&[b"$", name].concat(), version, matches)?;
        Some((class, BuiltinProperty(entry)))
    }

    /// Finds a declared or inherited constant or enum case. Returns the declaring class with it.
    pub fn find_constant(
        self,
        name: &[u8],
        version: PhpVersion,
    ) -> Option<(Self, BuiltinClassConstant)> {
        let matches = |entry: Entry| is_constant(entry) && entry.name().as_bytes() == name;
        self.find_member(name, version, matches)
            .map(|(class, entry)| (class, BuiltinClassConstant(entry)))
    }

    /// Finds a member that `matches`, among those whose key has `key_name` in any case.
    fn find_member(
        self,
        key_name: &[u8],
        version: PhpVersion,
        matches: impl Fn(Entry) -> bool,
    ) -> Option<(Self, Entry)> {
        let is_match = |&entry: &Entry| matches(entry) && entry.get_description(version).is_some();
        let mut ancestors = self.ancestors(version);
        ancestors.find_map(|class| Some((class, class.0.find_members(key_name).find(is_match)?)))
    }

    fn filter_members(
        self,
        version: PhpVersion,
        matches: impl Fn(Entry) -> bool,
    ) -> impl Iterator<Item = Entry> {
        self.0
            .members()
            .filter(move |&entry| matches(entry) && entry.get_description(version).is_some())
    }
}

fn is_method(member: Entry) -> bool {
    member.key().ends_with(')')
}

fn is_property(member: Entry) -> bool {
    member.key().starts_with("::$")
}

fn is_constant(member: Entry) -> bool {
    !is_method(member) && !is_property(member)
}

impl BuiltinMethod {
    /// Its visibility, and whether it is `static`, `abstract` or `final`. Methods of interfaces are abstract.
    pub fn modifiers(self, version: PhpVersion) -> Modifiers {
        split_modifiers(self.0, version).0
    }

    /// Its signature, or `None` if `version` lacks the method or does not describe it.
    pub fn signature(self, version: PhpVersion) -> Option<Signature> {
        Signature::parse(split_modifiers(self.0, version).1)
    }

    /// The numbers of positional arguments that it accepts, if it has a [signature](Self::signature).
    pub fn argument_counts(self, version: PhpVersion) -> Option<RangeInclusive<usize>> {
        Summary::get(self.0, version).argument_counts()
    }
}

impl BuiltinProperty {
    /// Its visibilities, and whether it is `static`, `final` or `readonly`.
    pub fn modifiers(self, version: PhpVersion) -> Modifiers {
        split_modifiers(self.0, version).0
    }

    /// Its type as PHP prints it, if it declares one.
    pub fn type_text(self, version: PhpVersion) -> Option<&'static str> {
        Some(split_modifiers(self.0, version).1).filter(|text| !text.is_empty())
    }

    /// Its type, if it declares one.
    pub fn native_type(self, version: PhpVersion) -> Option<Type> {
        self.type_text(version).map(Type::from_reflection)
    }
}

impl BuiltinClassConstant {
    /// Its visibility, and whether it is `final`.
    pub fn modifiers(self, version: PhpVersion) -> Modifiers {
        split_modifiers(self.0, version).0
    }

    /// Its type, if it declares one.
    pub fn native_type(self, version: PhpVersion) -> Option<Type> {
        let is_typed = split_modifiers(self.0, version).1.starts_with("typed ");
        self.type_text(version).filter(|_| is_typed).map(Type::from_reflection)
    }

    /// The type of its value, such as `int`. For an enum case, that is the enum.
    pub fn type_text(self, version: PhpVersion) -> Option<&'static str> {
        self.split(version).0
    }

    /// Its value, if that is a scalar that does not depend on the platform or the build.
    pub fn value(self, version: PhpVersion) -> Option<ConstantValue> {
        self.split(version).1
    }

    fn split(self, version: PhpVersion) -> (Option<&'static str>, Option<ConstantValue>) {
        split_constant(split_modifiers(self.0, version).1.trim_start_matches("typed "))
    }
}
