//! What calls need to know about a declaration. Reading it from the tree skips the declaration's
//! attributes, so repeating that for each call would take quadratic time.

use phront_php::ast::{AstNode, ClassLike, Declaration, FunctionLike, ModifierFlags, Type};
use phront_php::{FlatNode, PhpVersion};
use phront_syntax::{Node, TextRange, Token};

/// The passing mode of any later parameter is unknown, so that a lookup takes bounded time.
const MAX_LISTED_PARAMETERS: usize = 256;

/// The modifiers of a class, or the modifiers and the signature of a function.
#[derive(Debug, Default)]
pub(super) struct Summary {
    pub modifiers: ModifierFlags,
    pub parameters: Box<[ParameterSummary]>,
    /// Whether the function has more parameters than `parameters` lists.
    pub is_truncated: bool,
    pub returns_never: bool,
}

#[derive(Debug)]
pub(super) struct ParameterSummary {
    /// The range of the variable, with its `$`.
    pub name_range: TextRange,
    pub by_reference: bool,
    pub is_variadic: bool,
}

impl Summary {
    pub fn new(node: FlatNode<'_>, version: PhpVersion) -> Self {
        let Some(function) = FunctionLike::cast(node) else {
            let modifiers = ClassLike::cast(node).map(|class| class.modifier_flags());
            return Self { modifiers: modifiers.unwrap_or_default(), ..Self::default() };
        };
        let mut parameters = function.parameters().map(|it| ParameterSummary {
            name_range: it.name().map(|name| name.text_range()).unwrap_or_default(),
            by_reference: it.by_reference().is_some(),
            is_variadic: it.variadic().is_some(),
        });
        Self {
            modifiers: function.modifier_flags(),
            parameters: parameters.by_ref().take(MAX_LISTED_PARAMETERS).collect(),
            is_truncated: parameters.next().is_some(),
            returns_never: has_never_type(function, version),
        }
    }
}

pub(super) fn has_never_type(function: FunctionLike<FlatNode<'_>>, version: PhpVersion) -> bool {
    version >= PhpVersion::V8_1
        && matches!(function.return_type(),
            Some(Type::Name(name)) if name.syntax().bytes().eq_ignore_ascii_case(b"never"))
}
