//! Magic constants.

use phront_php::ast::AstNode;
use phront_php::ast::flat::{FunctionLike, MagicConstantExpr};
use phront_php::{PhpVersion, SyntaxKind as K};
use phront_syntax::Token;

use super::declarations::{Context, Function};
use super::{Evaluator, Value};

impl<'p> Evaluator<'_, 'p> {
    /// Returns `None` if the value depends on an unknown path, on the class that uses a trait, or
    /// on the generated name of an anonymous class.
    pub(super) fn get_magic_constant(&self, expr: MagicConstantExpr<'p>) -> Option<Value> {
        let kind = expr.token()?.kind();
        let bytes = match kind {
            K::MagicLineKw => return Some(Value::Int(self.get_line(expr.text_range().start()))),
            K::MagicFileKw => self.path?.as_os_str().as_encoded_bytes(),
            K::MagicDirKw => self.path?.parent()?.as_os_str().as_encoded_bytes(),
            K::MagicNamespaceKw => self.names.namespace_at(expr.text_range().start()),
            _ => {
                return self
                    .get_declaration_name(kind, self.declarations().get_context(*expr.syntax()));
            }
        };
        Some(bytes.into())
    }

    fn get_declaration_name(&self, kind: K, context: Context<'p>) -> Option<Value> {
        let declarations = self.declarations();
        let class = context.class.map(|index| &declarations.classes[index]);
        let function = context.function.map(|index| &declarations.functions[index]);
        let name = match (kind, class, function) {
            (K::MagicClassKw, Some(class), _) if class.is_trait() => return None,
            (K::MagicClassKw, Some(class), _) => class.name.as_ref()?.as_bytes(),
            (K::MagicTraitKw, Some(class), _) if class.is_trait() => {
                class.name.as_ref()?.as_bytes()
            }
            (K::MagicPropertyKw, ..) => context.property.map_or(&[][..], |it| &it.bytes()[1..]),
            (K::MagicMethodKw, Some(class), None) if self.version() < PhpVersion::V7_4 => {
                class.name.as_ref()?.as_bytes()
            }
            (K::MagicMethodKw, ..)
                if context.is_in_class_body && self.version() >= PhpVersion::V7_4 =>
            {
                b""
            }
            (K::MagicMethodKw, _, Some(function)) => &self.get_qualified_name(function)?,
            (K::MagicFunctionKw, _, Some(function)) => match function.node {
                FunctionLike::MethodDecl(_) | FunctionLike::PropertyHook(_) => {
                    &get_member_name(function)?
                }
                _ => &self.get_qualified_name(function)?,
            },
            _ => b"",
        };
        Some(name.into())
    }

    /// The value of `__METHOD__` in `function`.
    fn get_qualified_name(&self, function: &Function<'p>) -> Option<Vec<u8>> {
        match function.node {
            FunctionLike::FunctionDecl(node) => {
                Some(self.names.declared(node.syntax())?.as_bytes().into())
            }
            FunctionLike::MethodDecl(_) | FunctionLike::PropertyHook(_) => {
                let class = self.declarations().classes[function.outer.class?].name.as_ref()?;
                Some([class.as_bytes(), b"::", &get_member_name(function)?].concat())
            }
            closure if self.version() < PhpVersion::V8_4 => {
                let namespace = self.names.namespace_at(closure.text_range().start());
                let separator: &[u8] = if namespace.is_empty() { b"" } else { b"\\" };
                Some([namespace, separator, b"{closure}"].concat())
            }
            _ => self.get_closure_name(function),
        }
    }

    /// From PHP 8.4, the name of a closure has its line and the name of what encloses it.
    fn get_closure_name(&self, closure: &Function<'p>) -> Option<Vec<u8>> {
        let (mut lines, mut enclosing) = (Vec::new(), Some(closure));
        while let Some(function) = enclosing
            && matches!(
                function.node,
                FunctionLike::ClosureExpr(_) | FunctionLike::ArrowFunctionExpr(_)
            )
        {
            lines.push(self.get_line(function.keyword_offset));
            enclosing = function.outer.function.map(|index| &self.declarations().functions[index]);
        }
        let mut name = b"{closure:".repeat(lines.len());
        match enclosing {
            Some(function) => {
                name.extend([&self.get_qualified_name(function)?[..], b"()"].concat())
            }
            None => name.extend(self.path?.as_os_str().as_encoded_bytes()),
        }
        name.extend(lines.iter().rev().flat_map(|line| format!(":{line}}}").into_bytes()));
        Some(name)
    }
}

/// The name of a method, or `$property::get` for a hook.
fn get_member_name(function: &Function<'_>) -> Option<Vec<u8>> {
    let name = function.name?.bytes();
    Some(match function.node {
        FunctionLike::PropertyHook(_) => [function.outer.property?.bytes(), b"::", name].concat(),
        _ => name.into(),
    })
}
