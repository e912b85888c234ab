//! A resolved callee, and how it receives each argument.

use std::ops::Range;

use phront_php::ast::{Argument, AstNode, FunctionLike};
use phront_php::{FlatNode, PhpVersion};

use super::DynamicReason;
use super::summary::Summary;
use crate::builtins::{self, BuiltinFunction, BuiltinMethod, PassingMode, Signature};

/// The built-in functions that access the caller's variables.
const SCOPE_FUNCTIONS: [(&[u8], DynamicReason); 7] = [
    (b"compact", DynamicReason::Compact),
    (b"extract", DynamicReason::Extract),
    (b"func_get_arg", DynamicReason::FuncGetArgs),
    (b"func_get_args", DynamicReason::FuncGetArgs),
    (b"get_defined_vars", DynamicReason::GetDefinedVars),
    (b"mb_parse_str", DynamicReason::ParseStr),
    (b"parse_str", DynamicReason::ParseStr),
];

/// For each first letter modulo 32, the bit set of the lengths of those names. It excludes nearly all others.
const SCOPE_FUNCTION_LENGTHS: [u32; 32] = {
    let (mut lengths, mut functions) = ([0; 32], SCOPE_FUNCTIONS.as_slice());
    while let [(name, _), rest @ ..] = functions {
        lengths[name[0] as usize % 32] |= 1 << name.len();
        functions = rest;
    }
    lengths
};

/// How the built-in function `name` accesses the caller's variables, if it does.
#[inline]
pub(super) fn find_dynamic_reason(name: &[u8]) -> Option<DynamicReason> {
    let initial = name.first()?;
    (SCOPE_FUNCTION_LENGTHS[usize::from(initial % 32)] >> (name.len() % 32) & 1 != 0)
        .then_some(())?;
    SCOPE_FUNCTIONS.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1)
}

/// The function that a call runs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Callee<'p> {
    /// A function, method or closure of this file. A subclass may override a method.
    Declared(FunctionLike<FlatNode<'p>>),
    /// A built-in function.
    Builtin(BuiltinFunction),
    /// A method of a built-in class. A subclass may override it.
    BuiltinMethod(BuiltinMethod),
}

#[derive(Clone, Copy)]
pub(super) struct Resolution<'p> {
    pub callee: Callee<'p>,
    /// Whether an override, which can have additional parameters, may run instead.
    pub is_virtual: bool,
    /// Whether it is already known that no parameter is a reference.
    pub is_by_value: bool,
    /// How it accesses the caller's variables.
    pub dynamic_reason: Option<DynamicReason>,
}

/// The parameters that receive an argument.
#[derive(Clone, Copy)]
pub(super) enum ParameterKey<'p> {
    Index(usize),
    Name(&'p [u8]),
    /// All from this index on, for a spread.
    From(usize),
}

impl<'p> ParameterKey<'p> {
    /// The key for `argument`, which is at `index` in its list.
    #[inline]
    pub(super) fn new(index: usize, argument: Argument<FlatNode<'p>>) -> Self {
        match argument {
            Argument::Spread(_) => Self::From(index),
            _ => argument.name().map_or(Self::Index(index), |name| Self::Name(name.bytes())),
        }
    }
}

impl<'p> Resolution<'p> {
    pub(super) fn new(callee: Callee<'p>, is_virtual: bool) -> Self {
        Self { callee, is_virtual, is_by_value: false, dynamic_reason: None }
    }

    /// Resolves the function with the full name `name`, if it is built into `version`.
    pub(super) fn find_builtin(name: &[u8], version: PhpVersion) -> Option<Self> {
        let function = builtins::find_function(name)?;
        Some(Self {
            is_by_value: function.reference_parameters(version)?.is_by_value,
            dynamic_reason: find_dynamic_reason(name),
            ..Self::new(Callee::Builtin(function), false)
        })
    }

    /// Whether the argument for `key` is passed by reference, or `None` if that is unknown.
    pub(super) fn is_reference<'s>(
        self,
        key: ParameterKey<'_>,
        version: PhpVersion,
        get_summary: impl FnOnce(FlatNode<'p>) -> Option<&'s Summary>,
    ) -> Option<bool> {
        match self.callee {
            _ if self.is_by_value => Some(false),
            Callee::Builtin(function) => {
                self.is_builtin_reference(function.signature(version)?, key)
            }
            Callee::BuiltinMethod(method) => {
                self.is_builtin_reference(method.signature(version)?, key)
            }
            Callee::Declared(function) => {
                let node = *function.syntax();
                let summary = get_summary(node)?;
                let parameters = summary.parameters.iter().map(|it| {
                    let name = &node.tree().source()[Range::<usize>::from(it.name_range)];
                    (name.get(1..).unwrap_or_default(), it.by_reference, it.is_variadic)
                });
                find_passing_mode(parameters, key)
                    .or((!self.is_virtual && !summary.is_truncated).then_some(false))
            }
        }
    }

    fn is_builtin_reference(self, signature: Signature, key: ParameterKey<'_>) -> Option<bool> {
        let parameters = (signature.parameters())
            .map(|it| (it.name.as_bytes(), it.passing_mode != PassingMode::Value, it.is_variadic));
        find_passing_mode(parameters, key).or((!self.is_virtual).then_some(false))
    }
}

/// Searches `parameters`, each a name and whether it is by reference and variadic, for `key`.
fn find_passing_mode<'a>(
    parameters: impl Iterator<Item = (&'a [u8], bool, bool)>,
    key: ParameterKey<'_>,
) -> Option<bool> {
    parameters.enumerate().find_map(|(index, (name, by_reference, is_variadic))| {
        let is_match = match key {
            ParameterKey::Index(expected) => index == expected,
            ParameterKey::Name(expected) => name == expected,
            ParameterKey::From(first) => index >= first && by_reference,
        };
        (is_match || is_variadic).then_some(by_reference)
    })
}
