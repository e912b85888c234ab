//! Calls of the built-in functions that every build of PHP has.

use crate::builtins::{self, BuiltinFunction, Signature};
use crate::check::prelude::*;

impl<'t> Checker<'t> {
    /// Returns the built-in function that `call` names, unless PHP resolves the name at run time.
    pub(super) fn find_builtin_function(&self, call: CallExpr<'t>) -> Option<BuiltinFunction> {
        match call.callee()? {
            ClassReference::Name(name) => {
                let text = name.text();
                let lookup =
                    self.names.look_up(&text, SymbolKind::Function, name.start_range().start());
                builtins::find_function(&(!lookup.has_fallback).then(|| lookup.last_candidate())?)
            }
            ClassReference::Expr(name) => {
                let text = name.literal_string(self.version).filter(|_| self.version >= V7_0)?;
                builtins::find_function(text.strip_prefix(b"\\").unwrap_or(&text))
            }
        }
    }

    /// Like [`Self::find_builtin_function`], for the functions that every build has.
    fn resolve_builtin_function(&self, call: CallExpr<'t>) -> Option<BuiltinFunction> {
        self.find_builtin_function(call).filter(|function| function.is_guaranteed_in(self.version))
    }

    /// Returns the signature of the built-in function or static method that `list` is passed to.
    pub(crate) fn find_builtin_signature(&self, list: ArgumentList<'t>) -> Option<Signature> {
        let version = self.version;
        match list.parent_as()? {
            Expr::CallExpr(call) => self.resolve_builtin_function(call)?.signature(version),
            Expr::StaticCallExpr(call) if version >= V7_1 => {
                let name = self.resolve_name(call.class()?.name()?, SymbolKind::Class)?;
                let class = builtins::find_class(name.as_bytes())
                    .filter(|it| it.is_guaranteed_in(version))?;
                let name = call
                    .name()?
                    .literal_name(version)
                    .filter(|it| !it.eq_ignore_ascii_case(b"__construct"))?;
                let (_, method) = class.find_method(&name, version)?;
                method.signature(version).filter(|_| method.modifiers(version).is_public())
            }
            _ => None,
        }
    }

    /// Whether PHP also compiles `call`, whose name is resolved at run time, as a frameless call of
    /// the global function. That passes every argument by value.
    pub(crate) fn is_frameless_call(&self, call: CallExpr<'t>) -> Option<bool> {
        let word = call.name()?.identifier().filter(|_| self.version >= V8_4)?;
        let argument_counts = match word.bytes().to_ascii_lowercase().as_slice() {
            b"dechex" | b"is_numeric" => 1..=1,
            b"class_exists" | b"dirname" | b"implode" | b"trim" => 1..=2,
            b"max" | b"min" | b"preg_match" | b"property_exists" => 2..=2,
            b"str_contains" | b"str_starts_with" => 2..=2,
            b"in_array" | b"strpos" | b"strstr" | b"strtr" | b"substr" => 2..=3,
            b"preg_replace" | b"str_replace" => 3..=3,
            _ => return None,
        };
        let offset = word.text_range().start();
        Some(
            argument_counts.contains(&call.argument_list()?.positional()?.len())
                && self.names.look_up(word.bytes(), SymbolKind::Function, offset).has_fallback,
        )
    }

    /// Rejects a write through `node` if PHP compiles it to an opcode instead of a call.
    pub(super) fn forbid_inlined_call(&mut self, node: Expr<'t>) -> Option<()> {
        let Expr::CallExpr(call) = node else { return None };
        let function = self.resolve_builtin_function(call)?;
        if self.is_inlined(function.name(), &call.argument_list()?.positional()?) {
            self.report(E::WriteToBuiltinResult(function.name().into()), call);
        }
        Some(())
    }

    /// Whether the target version has an opcode for the function `name` with these `arguments`.
    fn is_inlined(&self, name: &str, arguments: &[Expr<'t>]) -> bool {
        let (version, is_in_function) = (self.version, self.scope.function.is_some());
        let since = match (name, arguments) {
            ("is_long" | "is_integer" | "is_double" | "doubleval", _) if version >= V8_6 => {
                return false;
            }
            ("is_real", _) if version >= V7_4 => return false,
            ("strlen" | "is_null" | "is_bool" | "is_string" | "is_array" | "is_object", [_]) => {
                V7_0
            }
            ("is_int" | "is_integer" | "is_long" | "is_resource", [_]) => V7_0,
            ("is_float" | "is_double" | "is_real", [_]) => V7_0,
            ("defined", [name])
                if matches!(
                    name.unparenthesized(),
                    Expr::IntegerLiteral(_) | Expr::FloatLiteral(_)
                ) || name
                    .literal_string(version)
                    .is_some_and(|it| memchr::memchr2(b'\\', b':', &it).is_none()) =>
            {
                V7_0
            }
            ("boolval" | "intval" | "floatval" | "doubleval" | "strval", [_]) => V7_1,
            ("count" | "gettype" | "get_class", [_]) | ("get_class" | "get_called_class", []) => {
                V7_2
            }
            ("func_num_args" | "func_get_args", []) if is_in_function => V7_2,
            ("array_slice", [Expr::CallExpr(array), Expr::IntegerLiteral(_)])
                if is_in_function
                    && self
                        .resolve_builtin_function(*array)
                        .is_some_and(|it| it.name() == "func_get_args")
                    && array.argument_list().is_some_and(|it| it.arguments().next().is_none()) =>
            {
                V7_2
            }
            ("in_array", [_, Expr::ArrayExpr(array), strict @ ..])
                if strict.len() <= 1
                    && strict.iter().all(|it| it.as_bool().is_some())
                    && array.items().all(|item| self.is_non_numeric_string(item)) =>
            {
                V7_2
            }
            ("sizeof", [_]) | ("array_key_exists", [_, _]) => V7_4,
            ("is_scalar", [_]) => V8_0,
            ("sprintf" | "printf", [format, values @ ..])
                if format.literal_string(version).and_then(|it| count_simple_placeholders(&it))
                    == Some(values.len()) =>
            {
                if name == "sprintf" {
                    V8_4
                } else {
                    V8_6
                }
            }
            _ => return false,
        };
        version >= since
    }

    fn is_non_numeric_string(&self, item: ArrayItem<'t>) -> bool {
        let ArrayItem::Expr(value) = item else { return false };
        value
            .literal_string(self.version)
            .is_some_and(|it| it.first().is_none_or(u8::is_ascii_alphabetic))
    }
}

/// Counts the `%s` and `%d` in `format`. Returns `None` if PHP cannot compile it to a concatenation.
fn count_simple_placeholders(format: &[u8]) -> Option<usize> {
    const MAX_LENGTH: usize = 255;
    let (mut bytes, mut count) = (format.iter(), 0);
    while bytes.any(|&byte| byte == b'%') {
        match bytes.next()? {
            b's' | b'd' => count += 1,
            b'%' => {}
            _ => return None,
        }
    }
    (format.len() <= MAX_LENGTH).then_some(count)
}
