//! The fixes for compile-time warnings.

use phront_semantic::Parse;
use phront_semantic::diagnostic::{CompileWarning as W, Diagnostic};
use phront_syntax::lines::{line_break_len, line_end, line_start};

use crate::rules::prelude::*;
use crate::rules::syntax::{has_comment, is_pure, surround};

pub fn get_applicability(context: &Context<'_>, warning: &W) -> Applicability {
    match warning {
        // Only PHP 8.0 uses the default value in a call with named arguments.
        W::OptionalBeforeRequired { .. }
            if context.oldest_version().is_some_and(|it| it <= PhpVersion::V8_0) =>
        {
            Applicability::Unsafe
        }
        // The parentheses keep the meaning of PHP 7, which is not that of PHP 8.
        W::ConcatenationPrecedence(_) if context.newest_version() >= PhpVersion::V8_0 => {
            Applicability::Unsafe
        }
        W::HttpResponseHeader | W::NullableDebugInfo | W::ConstructorReturnsValue => {
            Applicability::Unsafe
        }
        W::ConfusableType { .. } | W::Php4Constructor(_) | W::DeprecatedReferenceToNew => {
            Applicability::Unsafe
        }
        _ => Applicability::Safe,
    }
}

/// `origin` is the parse that has `diagnostic`. It may be that of an older version than `context`'s.
pub fn create_fix<'p>(
    context: &Context<'p>,
    editor: &Editor<'p>,
    origin: &Parse,
    warning: &W,
    diagnostic: &Diagnostic,
) -> Option<Fix> {
    let range = diagnostic.range;
    let root = context.parse().root();
    let node = root.covering_node(range)?;
    let replace = |range, text: &str| Some(Fix::from(TextEdit::replace(range, text)));
    // Deletes a token and the white space after it.
    let delete = |token: FlatToken<'p>| {
        let range = token.text_range().cover_offset(token.next_significant()?.text_range().start());
        replace(range, "").filter(|_| !has_comment(context, range))
    };
    match warning {
        W::DollarBraceInterpolation => fix_interpolation(context, node.cast()?),
        W::NonCanonicalCast(name) => replace(range, &format!("({name})")),
        W::BacktickOperator => editor.replace(&node, convert_backticks(context, node.cast()?)).ok(),
        W::CaseSemicolon => {
            let terminator = root.leaf_at(range.end().checked_sub(1.into())?)?;
            match terminator.kind() {
                K::Semicolon => replace(terminator.text_range(), ":"),
                _ => Some(
                    TextEdit::insert(terminator.previous_significant()?.text_range().end(), ":")
                        .into(),
                ),
            }
        }
        W::HttpResponseHeader
            if context.oldest_version().is_none_or(|it| it >= PhpVersion::V8_4) =>
        {
            editor
                .replace(VariableExpr::cast(node)?.syntax(), "http_get_last_response_headers()")
                .ok()
        }
        W::OptionalBeforeRequired { optional, .. } => {
            let mut parameters = node.enclosing::<ParameterList>()?.parameters().take(1024);
            let parameter = parameters
                .find(|it| it.name().is_some_and(|name| name.bytes() == optional.as_bytes()))?;
            let (name, default) =
                (parameter.name()?.text_range(), parameter.default()?.text_range());
            let range = TextRange::new(name.end(), default.end());
            replace(range, "").filter(|_| !has_comment(context, range))
        }
        W::VoidByReference => {
            let function = node.ancestors().find_map(FunctionLike::cast)?;
            delete(function.syntax().elements().find(|it| it.kind() == K::Ampersand)?.into_token()?)
        }
        W::TentativeReturnType { .. } => {
            add_attribute_line(context, node.ancestors().find_map(MethodDecl::cast)?)
        }
        W::NullableDebugInfo => editor.replace(&node, "array").ok(),
        W::ConstructorReturnsValue => {
            let value = ReturnStmt::cast(node)?.value()?;
            let statement = if is_pure(context, value) {
                Vec::new()
            } else {
                [&editor.code(value.syntax()).ok()?, &b";\n"[..]].concat()
            };
            editor.replace(&node, [&statement, &b"return;"[..]].concat()).ok()
        }
        W::FinalPrivateMethod(_) => {
            delete(MethodDecl::cast(node)?.modifiers().find(|it| it.kind() == K::FinalKw)?)
        }
        W::ConfusableType { builtin, .. } => replace(range, builtin),
        W::ContinueTargetsSwitch => {
            replace(ContinueStmt::cast(node)?.syntax().first_token().text_range(), "break")
        }
        W::NonCompoundImport(_) => {
            editor.remove(node.ancestors().find_map(UseClause::cast)?.syntax()).ok()
        }
        W::DeprecatedBraceOffset => {
            let index = IndexExpr::cast(node)?;
            Some(
                replace(index.open()?.text_range(), "[")?
                    .and(replace(node.last_token().text_range(), "]")?),
            )
        }
        W::DeprecatedNestedTernary => {
            Some(surround(TernaryExpr::cast(node)?.condition()?.text_range(), "(", ")"))
        }
        W::ConcatenationPrecedence(_) => Some(surround(
            origin.root().covering_node(diagnostic.labels.first()?.range)?.text_range(),
            "(",
            ")",
        )),
        W::DeprecatedUnsetCast => {
            CastExpr::cast(node)?.operand().filter(|&operand| is_pure(context, operand))?;
            editor.replace(&node, "null").ok()
        }
        W::Php4Constructor(_) => replace(diagnostic.labels.first()?.range, "__construct"),
        W::DeprecatedReferenceToNew => delete(node.token_before()),
        _ => None,
    }
}

fn fix_interpolation<'p>(context: &Context<'p>, part: DollarInterpolation<'p>) -> Option<Fix> {
    let open = part.syntax().first_token().text_range();
    // In `"$${a}"`, the first `$` would form `${` with the new brace.
    let before = context.source_at(TextRange::up_to(open.start()));
    if let Some(before) = before.strip_suffix(b"$")
        && before.iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 0
    {
        return Some(TextEdit::insert(open.start().checked_sub(1.into())?, "\\").into());
    }
    Some(match part.name() {
        Some(_) => TextEdit::replace(open, "{$").into(),
        None => surround(part.text_range(), "{", "}"),
    })
}

fn convert_backticks<'p>(context: &Context<'p>, command: ShellExpr<'p>) -> Vec<u8> {
    let is_global = context.model().names().namespace_at(command.text_range().start()).is_empty();
    let mut code = Vec::from(if is_global { "shell_exec(\"" } else { "\\shell_exec(\"" });
    for part in command.parts() {
        let mut rest = get_bytes(part);
        while let StringPart::TextPart(_) = part
            && !rest.is_empty()
        {
            let (converted, len): (&[u8], _) = match rest {
                [b'\\', b'`', ..] => (b"`", 2),
                [b'\\', b'"', ..] => (b"\\\\\\\"", 2),
                [b'\\', _, ..] => (&rest[..2], 2),
                [b'"', ..] => (b"\\\"", 1),
                _ => (&rest[..1], 1),
            };
            code.extend(converted);
            rest = &rest[len..];
        }
        code.extend(rest);
    }
    code.extend(b"\")");
    code
}

/// Adds `#[\ReturnTypeWillChange]` on a line of its own, where PHP 7 reads it as a comment.
fn add_attribute_line<'p>(context: &Context<'p>, method: MethodDecl<'p>) -> Option<Fix> {
    let (source, start) = (context.parse().source(), method.text_range().start());
    let indent = &source[line_start(source, start.into())..start.into()];
    indent.trim_ascii().is_empty().then_some(())?;
    let rest = &source[line_end(source, start.into())..];
    let line_break =
        Some(&rest[..line_break_len(rest)]).filter(|it| !it.is_empty()).unwrap_or(b"\n");
    Some(
        TextEdit::insert(start, [b"#[\\ReturnTypeWillChange]", line_break, indent].concat()).into(),
    )
}
