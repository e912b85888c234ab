//! The names that a version reserves, although its lexer makes them identifiers.

use super::Feature;
use crate::ast::{AstNode, Name, PhpNode};
use crate::{PhpVersion, SyntaxKind as K};

impl<N: PhpNode> Name<N> {
    /// Whether it is a word that `version` reserves, in any case, in a node of kind `parent`: `true`,
    /// `false` or `null` as a constant, `self` or `parent` as a class, or a built-in type.
    #[inline]
    pub fn is_reserved_word(&self, parent: K, version: PhpVersion) -> bool {
        let text = self.syntax().bytes();
        let is_any =
            |words: &[&str]| words.iter().any(|it| text.eq_ignore_ascii_case(it.as_bytes()));
        match parent {
            K::ConstantExpr => is_any(&["true", "false", "null"]),
            K::StaticCallExpr
            | K::StaticPropertyExpr
            | K::ClassConstantExpr
            | K::NewExpr
            | K::InstanceofExpr => is_any(&["self", "parent"]),
            K::Parameter
            | K::PropertyDecl
            | K::ClassConstDecl
            | K::EnumDecl
            | K::FunctionDecl
            | K::MethodDecl
            | K::ClosureExpr
            | K::ArrowFunctionExpr
            | K::NullableType
            | K::UnionType => {
                is_any(&["self", "parent"])
                    || version >= PhpVersion::V8_0 && is_any(&["true", "false", "null"])
                    || Feature::from_type_name(&text).is_some_and(|it| it.since() <= version)
            }
            _ => false,
        }
    }
}
