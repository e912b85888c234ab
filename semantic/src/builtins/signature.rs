//! The signatures of built-in functions and methods.

use crate::types::Type;

/// The parameters and the return type of a built-in function or method, in one version.
///
/// Before PHP 8.0, built-in functions declare few types and no default values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature {
    parameters: &'static str,
    return_type: &'static str,
    returns_reference: bool,
}

/// How an argument is passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PassingMode {
    /// By value.
    Value,
    /// By reference.
    Reference,
    /// By reference if the argument is a variable, and otherwise by value, as to `array_multisort`.
    PreferReference,
}

/// A summary of the passing modes of a [`Signature`]. The default is that of an unknown signature.
#[derive(Clone, Copy, Default)]
pub(crate) struct ReferenceParameters {
    /// Whether there is none, not even one that only prefers a reference.
    pub is_by_value: bool,
    /// A bit for each position whose argument must be a reference.
    pub required_positions: u64,
}

impl ReferenceParameters {
    pub(super) fn new(signature: Signature) -> Self {
        let mut summary = Self { is_by_value: true, required_positions: 0 };
        let count = if signature.may_have_references() { u64::BITS } else { 0 };
        for (position, parameter) in (0..count).zip(signature.parameters()) {
            summary.is_by_value &= parameter.passing_mode == PassingMode::Value;
            if parameter.passing_mode == PassingMode::Reference {
                summary.required_positions |=
                    if parameter.is_variadic { u64::MAX } else { 1 } << position;
            }
        }
        summary
    }
}

/// A parameter of a [`Signature`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parameter {
    /// Its name, without `$`.
    pub name: &'static str,
    /// Its type as PHP prints it, such as `?int`. Class names have no leading backslash.
    pub type_text: Option<&'static str>,
    /// Its default value as a PHP expression, if PHP publishes one.
    pub default_text: Option<&'static str>,
    /// How its argument is passed.
    pub passing_mode: PassingMode,
    /// Whether a call may omit it, which is true of a variadic parameter.
    pub is_optional: bool,
    /// Whether it takes all remaining arguments.
    pub is_variadic: bool,
}

impl Parameter {
    /// Its type, if it declares one.
    pub fn native_type(self) -> Option<Type> {
        self.type_text.map(Type::from_reflection)
    }

    fn parse(text: &'static str) -> Self {
        let (prefix, rest) = text.split_once('$').unwrap_or_default();
        let (type_text, markers) = prefix.rsplit_once(' ').unwrap_or(("", prefix));
        let (name, default_text) = rest.split_once(" = ").unwrap_or((rest, ""));
        let is_variadic = markers.ends_with("...");
        Self {
            name,
            type_text: Some(type_text).filter(|text| !text.is_empty()),
            default_text: Some(default_text).filter(|text| !matches!(*text, "" | "?")),
            passing_mode: match markers.as_bytes().first() {
                Some(b'&') => PassingMode::Reference,
                Some(b'*') => PassingMode::PreferReference,
                _ => PassingMode::Value,
            },
            is_optional: is_variadic || !default_text.is_empty(),
            is_variadic,
        }
    }
}

impl Signature {
    /// Returns `None` for a description that is `?`.
    pub(super) fn parse(description: &'static str) -> Option<Self> {
        let (prefix, rest) = description.split_once('(')?;
        let (parameters, suffix) = rest.rsplit_once(')')?;
        let return_type = suffix.strip_prefix(": ").unwrap_or(suffix);
        Some(Self { parameters, return_type, returns_reference: prefix.ends_with('&') })
    }

    /// A quick test for the markers of the passing modes, which a default value can also contain.
    fn may_have_references(self) -> bool {
        memchr::memchr2(b'&', b'*', self.parameters.as_bytes()).is_some()
    }

    /// The parameters, in order.
    pub fn parameters(self) -> impl DoubleEndedIterator<Item = Parameter> + Clone {
        self.parameters.split_terminator(';').map(|text| Parameter::parse(text.trim_start()))
    }

    /// The parameter that receives the positional argument at `index`.
    pub fn parameter_at(self, index: usize) -> Option<Parameter> {
        let variadic = || self.parameters().next_back().filter(|last| last.is_variadic);
        self.parameters().nth(index).or_else(variadic)
    }

    /// How the positional argument at `index` is passed.
    pub fn passing_mode(self, index: usize) -> PassingMode {
        if !self.may_have_references() {
            return PassingMode::Value;
        }
        self.parameter_at(index).map_or(PassingMode::Value, |parameter| parameter.passing_mode)
    }

    /// The return type as PHP prints it, such as `string|false`, whether or not it is tentative.
    pub fn return_type_text(self) -> Option<&'static str> {
        Some(self.return_type.trim_start_matches("tentative ")).filter(|text| !text.is_empty())
    }

    /// The return type, whether or not it is tentative.
    pub fn return_type(self) -> Option<Type> {
        self.return_type_text().map(Type::from_reflection)
    }

    /// Whether overriding the return type with an incompatible one is only deprecated.
    pub fn has_tentative_return_type(self) -> bool {
        self.return_type.starts_with("tentative ")
    }

    /// Whether it returns by reference.
    pub fn returns_reference(self) -> bool {
        self.returns_reference
    }
}
