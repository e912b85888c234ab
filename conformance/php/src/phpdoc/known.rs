//! The intended differences from phpstan/phpdoc-parser. `docs/analysis.md` explains each.

use phront::Node;
use phront::phpdoc::ast::{AstNode, Tag, Type};
use phront::phpdoc::{DocKind, DocNode};

/// Returns the reason why phpdoc-parser may split `comment` into different tags.
pub fn explain_tag_boundaries(comment: &[u8], is_old: bool) -> Option<&'static str> {
    // Apostrophes can hide one quote of a pair.
    let may_leave_quote_open = |line: &str| {
        line.matches('"').count() % 2 == 1
            || line.split('\'').skip(1).step_by(2).any(|part| part.contains('"'))
    };
    (!is_old && String::from_utf8_lossy(comment).lines().any(may_leave_quote_open))
        .then_some("phpdoc-parser continues a string into the next tag")
}

/// Returns the reason why `tag` may differ from phpdoc-parser's, whose content starts with `expected`.
pub fn explain_difference(
    tag: &Tag<DocNode<'_>>,
    expected: &str,
    is_old: bool,
) -> Option<&'static str> {
    let description = tag.description().map(|description| description.text()).unwrap_or_default();
    let contains = |text: &[u8]| memchr::memmem::find(&description, text).is_some();
    let types = || tag.syntax().descendants_of::<Type<_>>();
    Some(match (tag, expected) {
        (Tag::OtherTag(_), "other" | "malformed")
            if !is_old && (description.starts_with(b"(") || contains(b" @")) =>
        {
            "phpdoc-parser parses an untyped tag as an annotation"
        }
        (Tag::OtherTag(_), _) => return None,
        (_, "other") => "phpdoc-parser does not support the tag",
        (Tag::MalformedTag(_), _) if contains(b"callable (") => {
            "phpdoc-parser treats an invalid signature as a description"
        }
        (Tag::ParamTag(it), "malformed") if it.variable().is_none() => {
            "Phront accepts a @param without a variable"
        }
        (Tag::ExtendsTag(_) | Tag::ImplementsTag(_) | Tag::UseTag(_), "malformed")
            if matches!(tag.type_hint(), Some(Type::Name(_))) =>
        {
            "Phront accepts an ancestor without type arguments"
        }
        (_, "malformed") if is_old && types().any(is_newer_syntax) => {
            "the type is newer than phpdoc-parser"
        }
        (_, "malformed") => return types().find_map(explain_extension),
        _ => return None,
    })
}

fn explain_extension(hint: Type<DocNode<'_>>) -> Option<&'static str> {
    let needs_parentheses =
        |member| matches!(member, Type::NullableType(_) | Type::IntersectionType(_));
    match hint {
        Type::CallableType(it) if it.return_type().is_none() => {
            Some("Phront accepts a callable without a return type")
        }
        Type::UnionType(it) if it.members().any(needs_parentheses) => {
            Some("Phront accepts `?A|B` and `A&B|C`")
        }
        _ => None,
    }
}

fn is_newer_syntax(hint: Type<DocNode<'_>>) -> bool {
    let is_constant = |hint| matches!(hint, Some(Type::ClassConstant(_) | Type::Literal(_)));
    match hint {
        Type::ShapeType(it) => it.name().is_some_and(|name| *name.bytes() == *b"object"),
        Type::CallableType(it) => is_constant(it.return_type()),
        Type::BoundedType(_) => true,
        Type::ArrayType(it) => is_constant(it.element()),
        Type::ParenType(it) => {
            it.bytes().contains(&b'\n')
                && it.syntax().children().any(|inner| inner.kind() == DocKind::ConditionalType)
        }
        _ => false,
    }
}
