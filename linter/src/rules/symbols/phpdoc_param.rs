use phront_php::phpdoc::PhpDoc;
use phront_php::phpdoc::ast::Tag;
use phront_semantic::names::BuiltinType;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::rules::prelude::*;
use crate::rules::syntax::{find_doc_comment, has_comment, quote};
use crate::rules::word_index::is_word_byte;

pub const RULE: Rule = Rule {
    code: "phpdoc-param",
    summary: "A `@param` tag that contradicts the signature",
    details: "The tag names no parameter, repeats one, or has a scalar or array type that the parameter does not have. Unknown names \
        are allowed if the function is variadic, calls `func_get_args`, or has a comment in its parameter list.",
    category: Category::Symbols,
    examples: &[
        Example::reported("/** @param string $name */\nfunction greet($person) {}"),
        Example::reported("/** @param string $count */\nfunction repeat(int $count) {}"),
        Example::accepted("/** @param list<int> $counts */\nfunction sum(array $counts) {}"),
    ],
    is_local: true,
    kinds: &[K::FunctionDecl, K::MethodDecl],
    check,
    ..Rule::DEFAULT
};

fn check<'p>(context: &Context<'p>, node: FlatNode<'p>) -> Option<()> {
    let range = find_doc_comment(context, node)?;
    let (function, text) = (FunctionLike::cast(node)?, context.source_at(range));
    if is_evidently_consistent(function, text) {
        return None;
    }
    let parameters = function.parameters().filter_map(|it| Some((it.name()?.bytes(), it)));
    let parameters = FxHashMap::from_iter(parameters);
    let is_open_ended = parameters.values().any(|it| it.variadic().is_some())
        || has_comment(context, function.parameter_list()?.text_range())
        || context.model().bindings().function_scope(function)?.is_dynamic();

    let (doc, mut seen) = (PhpDoc::parse(text, range.start()), FxHashSet::default());
    for tag in doc.tags() {
        let (Tag::ParamTag(details), Some(variable)) = (&tag, tag.variable()) else { continue };
        let bytes = context.source_at(variable.text_range());
        let name = quote(bytes);
        let message = match parameters.get(bytes) {
            None if is_open_ended || details.variadic().is_some() => continue,
            None => format!("the function has no parameter `{name}`"),
            Some(_) if tag.vendor().is_some() => continue,
            Some(_) if !seen.insert(bytes) => format!("`{name}` has more than one `@param` tag"),
            Some(&parameter) => match (tag.type_hint(), parameter.type_hint()) {
                (Some(documented), Some(native)) if contradicts(&documented.bytes(), parameter) => {
                    format!(
                        "`{name}` has the type `{native}`, not `{}`",
                        quote(&documented.bytes())
                    )
                }
                _ => continue,
            },
        };
        context.report(variable.text_range(), message);
    }
    Some(())
}

/// Whether the `@param` tags of `comment` name the parameters in order, with plausible types. This
/// spares nearly all comments from being parsed.
fn is_evidently_consistent(function: FunctionLike<'_>, comment: &[u8]) -> bool {
    let mut parameters = function.parameters();
    memchr::memchr_iter(b'@', comment).all(|start| {
        let rest = &comment[start + 1..];
        let mut prefixes = ["", "phpstan-", "psalm-", "phan-"].into_iter();
        let tag = prefixes
            .find_map(|prefix| rest.strip_prefix(prefix.as_bytes())?.strip_prefix(b"param"));
        let Some(tag) = tag else { return true };
        let Some(dollar) = memchr::memchr2(b'$', b'@', tag).filter(|&it| tag[it] == b'$') else {
            return true;
        };
        let name_len = 1 + tag[dollar + 1..].iter().take_while(|&&byte| is_word_byte(byte)).count();
        let name = &tag[dollar..dollar + name_len];
        let parameter = parameters.find(|it| it.name().is_some_and(|token| token.bytes() == name));
        parameter.is_some_and(|parameter| !contradicts(tag[..dollar].trim_ascii(), parameter))
    })
}

/// Whether `documented` is a simple type, and the type of `parameter` is another one or a class.
fn contradicts(documented: &[u8], parameter: Parameter<'_>) -> bool {
    let is_simple =
        |name: &[u8]| matches!(name, b"int" | b"float" | b"string" | b"bool" | b"array");
    is_simple(documented)
        && parameter.variadic().is_none()
        && parameter.type_hint().is_some_and(|native| {
            let native = get_bytes(native);
            let native = native.strip_prefix(b"?").unwrap_or(native);
            let is_class = || {
                BuiltinType::named(native, PhpVersion::NEWEST).is_none()
                    && native.iter().all(|&byte| is_word_byte(byte) || byte == b'\\')
            };
            native != documented
                && (documented, native) != (b"int", b"float")
                && (is_simple(native) || is_class())
        })
}
