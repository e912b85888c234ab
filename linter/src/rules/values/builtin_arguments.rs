use phront_semantic::bindings::Callee;
use phront_semantic::builtins::{self, Signature};

use crate::engine::Suggestion;
use crate::rules::prelude::*;
use crate::rules::syntax::quote;

pub const RULE: Rule = Rule {
    code: "builtin-arguments",
    summary: "A call of a built-in function, constructor or static method with a wrong number or name of arguments",
    details: "PHP throws an `Error`. The call is compared with the signature of the newest supported version. PHP 7 published \
        imprecise signatures, so there the call must also be wrong in PHP 8.0.",
    category: Category::Values,
    level: Level::Error,
    examples: &[
        Example::reported("str_replace('a', $text);"),
        Example::reported("in_array($a, $list, strcit: true);"),
        Example::accepted("str_replace(...$arguments);"),
    ],
    is_local: true,
    kinds: &[K::CallExpr, K::NewExpr, K::StaticCallExpr],
    check,
    ..Rule::DEFAULT
};

/// These have more parameters if PHP is built with another library.
const BUILD_DEPENDENT_FUNCTIONS: &[&str] = &["ldap_connect"];

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let call = CallLike::cast(node)?;
    let name = match call {
        CallLike::CallExpr(call) => call.name(),
        CallLike::NewExpr(new) => new.class()?.name(),
        CallLike::StaticCallExpr(call) => call.class()?.name(),
        CallLike::MethodCallExpr(_) => None,
    }?;
    let callee = match call {
        CallLike::CallExpr(call) => Callee::Builtin(context.resolve_builtin(call)?),
        _ => builtins::find_class(&name.last_part())
            .and_then(|_| context.model().resolve_callee(call))?,
    };
    if has_valid_count(call, callee, context.newest_version()) {
        return None;
    }
    let find_mismatch_in = |version| find_mismatch(call, get_signature(callee, version)?);
    let (range, problem) = find_mismatch_in(context.newest_version())?;
    find_mismatch_in(context.newest_version().max(PhpVersion::V8_0))?;
    let function_name = match callee {
        Callee::Builtin(function) if BUILD_DEPENDENT_FUNCTIONS.contains(&function.name()) => {
            return None;
        }
        // A project for an older version may declare a function of its own with that name.
        Callee::Builtin(function)
            if !function.is_in(context.oldest_version().unwrap_or(PhpVersion::V8_3)) =>
        {
            return None;
        }
        Callee::BuiltinMethod(method) => format!("{name}::{}", method.name()),
        _ => name.to_string(),
    };
    context.report(range.unwrap_or(name.text_range()), format!("`{function_name}` {problem}"));
    Some(())
}

fn get_signature(callee: Callee<'_>, version: PhpVersion) -> Option<Signature> {
    match callee {
        Callee::Builtin(function) => function.signature(version),
        Callee::BuiltinMethod(method) => method.signature(version),
        _ => None,
    }
}

/// Whether `call` has only positional arguments, in a number that `callee` accepts. Nearly all calls
/// end here, without decoding a signature.
fn has_valid_count(call: CallLike<'_>, callee: Callee<'_>, version: PhpVersion) -> bool {
    let accepted = match callee {
        Callee::Builtin(function) => function.argument_counts(version),
        Callee::BuiltinMethod(method) => method.argument_counts(version),
        _ => return true,
    };
    let count = call
        .arguments()
        .try_fold(0, |count, it| matches!(it, Argument::Expr(_)).then_some(count + 1));
    accepted.zip(count).is_some_and(|(accepted, count)| accepted.contains(&count))
}

/// Returns the offending argument, if there is one, and the predicate of the message.
fn find_mismatch(call: CallLike<'_>, signature: Signature) -> Option<(Option<TextRange>, String)> {
    let (mut parameters, mut named) = (signature.parameters(), Vec::new());
    let (mut positional_count, mut is_open_ended) = (0, false);
    for argument in call.arguments() {
        if let Some(name) = argument.name() {
            let index = signature
                .parameters()
                .position(|it| !it.is_variadic && it.name.as_bytes() == name.bytes());
            let text = quote(name.bytes());
            let problem = match index {
                // A function such as `call_user_func` passes unknown names on.
                None if signature.parameters().any(|it| it.is_variadic) => continue,
                Some(index) if index < positional_count => format!("receives `${text}` twice"),
                Some(_) => {
                    named.push(name.bytes());
                    continue;
                }
                None => {
                    let suggestion =
                        Suggestion::find(&text, signature.parameters().map(|it| it.name));
                    format!("has no parameter `{text}`{suggestion}")
                }
            };
            return Some((Some(name.text_range()), problem));
        } else if matches!(argument, Argument::Spread(_) | Argument::VariadicPlaceholder(_)) {
            is_open_ended = true;
        } else if let Some(parameter) = parameters.next() {
            (!parameter.is_variadic).then_some(())?;
            positional_count += 1;
        } else {
            let noun = if positional_count == 1 { "argument" } else { "arguments" };
            return Some((
                Some(argument.text_range()),
                format!("takes at most {positional_count} {noun}"),
            ));
        }
    }
    let mut required = parameters.take_while(|it| !is_open_ended && !it.is_optional);
    let missing = required.find(|it| !named.contains(&it.name.as_bytes()))?;
    Some((None, format!("needs an argument for `${}`", missing.name)))
}
