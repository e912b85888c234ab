//! Serializes doc comments, through the typed accessors, in the notation of `scripts/phpdoc.php`.

use phront::Token;
use phront::phpdoc::ast::*;
use phront::phpdoc::{DocKind, DocNode};
use phront::syntax::{Embedded, FlatToken};

type DocToken<'t> = Embedded<FlatToken<'t, DocKind>>;

/// Joins the non-empty parts in parentheses.
macro_rules! group {
    ($($part:expr),*) => {{
        let parts = [$($part.describe()),*];
        format!("({})", join_parts(parts.into_iter().filter(|part| !part.is_empty())))
    }};
}

pub trait Describe {
    fn describe(&self) -> String;
}

fn join_parts(items: impl Iterator<Item: Describe>) -> String {
    items.map(|item| item.describe()).collect::<Vec<_>>().join(" ")
}

fn add_label(label: &str, part: Option<impl Describe>) -> Option<String> {
    part.map(|part| group!(label, part))
}

fn decode_text(bytes: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(bytes.as_ref()).into_owned()
}

/// Removes whitespace and `*` from `description`.
pub fn strip_whitespace(description: &[u8]) -> String {
    decode_text(Vec::from_iter(
        description.iter().copied().filter(|byte| !b" \t\r\n*".contains(byte)),
    ))
}

impl<T: Describe> Describe for Option<T> {
    fn describe(&self) -> String {
        self.as_ref().map(T::describe).unwrap_or_default()
    }
}

impl Describe for str {
    fn describe(&self) -> String {
        self.to_owned()
    }
}

impl Describe for String {
    fn describe(&self) -> String {
        self.clone()
    }
}

impl Describe for DocToken<'_> {
    fn describe(&self) -> String {
        decode_text(self.bytes())
    }
}

macro_rules! describe {
    ($($node:ident: |$it:ident| $text:expr;)*) => {$(
        impl Describe for $node<DocNode<'_>> {
            fn describe(&self) -> String {
                let $it = self;
                $text
            }
        }
    )*};
}

describe! {
    Tag: |tag| match tag {
        Tag::ParamTag(it) => group!(it.type_hint(), it.by_reference(), it.variadic(), it.variable()),
        Tag::MethodTag(it) => group!(
            it.static_keyword(),
            add_label(":", it.return_type()),
            it.method(),
            join_parts(it.type_parameters()),
            join_parts(it.parameters())
        ),
        Tag::TemplateTag(it) => it.parameter().describe(),
        Tag::TypeAliasTag(it) => group!(it.alias(), join_parts(it.type_parameters()), it.type_hint()),
        Tag::TypeImportTag(it) => group!(it.imported(), it.class(), it.alias()),
        Tag::AssertTag(it) => {
            group!(it.negation(), it.equality(), it.type_hint(), it.class(), it.variable(), it.constant(), join_parts(it.members()))
        }
        Tag::OtherTag(_) => "other".to_owned(),
        Tag::MalformedTag(_) => "malformed".to_owned(),
        _ => group!(tag.type_hint(), tag.variable()),
    };
    Type: |hint| match hint {
        Type::Name(it) => it.describe(),
        Type::Literal(it) => it.describe(),
        Type::ClassConstant(it) => it.describe(),
        Type::ThisType(_) => "$this".to_owned(),
        Type::VariableType(it) => it.variable().describe(),
        Type::WildcardConstantType(it) => it.pattern().describe(),
        Type::BoundedType(it) => group!(it.name(), add_label("of", it.upper_bound())),
        Type::ParenType(it) => it.inner().describe(),
        Type::UnionType(it) => group!("|", join_parts(it.members())),
        Type::IntersectionType(it) => group!("&", join_parts(it.members())),
        Type::NullableType(it) => group!("?", it.inner()),
        Type::ArrayType(it) => group!("[]", it.element()),
        Type::OffsetType(it) => group!("[]", it.base(), it.offset()),
        Type::GenericType(it) => group!("<>", it.name(), join_parts(it.arguments())),
        Type::ShapeType(it) => group!("{}", it.name(), join_parts(it.items()), it.rest()),
        Type::CallableType(it) => group!(
            "()",
            it.name(),
            join_parts(it.type_parameters()),
            join_parts(it.parameters()),
            add_label(":", it.return_type())
        ),
        Type::ConditionalType(it) => {
            group!("is", it.subject(), it.variable(), it.negation(), it.target(), it.then(), it.otherwise())
        }
    };
    Value: |value| match value {
        Value::Literal(it) => it.describe(),
        Value::ClassConstant(it) => it.describe(),
        Value::GlobalConstant(it) => match it.name().describe() {
            name if ["true", "false", "null"].contains(&&*name.to_lowercase()) => name.to_lowercase(),
            name => name,
        },
        Value::BitwiseOrValue(it) => group!("|", join_parts(it.operands())),
        Value::NewValue(it) => group!("new", it.class(), join_parts(it.arguments())),
        Value::ArrayValue(it) => group!("array", join_parts(it.items())),
    };
    ShapeKey: |key| match key {
        ShapeKey::PlainKey(it) => it.token().describe(),
        ShapeKey::Literal(it) => it.describe(),
        ShapeKey::ClassConstant(it) => it.describe(),
    };
    TypeArgument: |it| match it.variance() {
        Some(variance) => group!(variance, it.type_hint()),
        None => it.type_hint().describe() + &it.wildcard().describe(),
    };
    Literal: |it| normalize_literal(&it.bytes());
    Name: |it| it.token().describe();
    ClassConstant: |it| format!("{}::{}", it.class().describe(), it.constant().describe());
    MemberAccess: |it| format!("->{}{}", it.name().describe(), it.call().map_or("", |_| "()"));
    ArrayItem: |it| group!(it.key(), it.value());
    ShapeItem: |it| group!(it.key(), it.optional(), it.type_hint());
    ShapeRest: |it| group!("...", it.key(), it.value());
    CallableParameter: |it| {
        group!(it.type_hint(), it.by_reference(), it.variadic(), it.variable(), it.optional())
    };
    MethodParameter: |it| {
        group!(it.type_hint(), it.by_reference(), it.variadic(), it.variable(), it.default())
    };
    TypeParameter: |it| group!(
        it.name(),
        add_label("of", it.upper_bound()),
        add_label("super", it.lower_bound()),
        add_label("=", it.default())
    );
}

/// Removes the quotes from a string, and truncates it at the first escape or non-ASCII byte.
fn normalize_literal(bytes: &[u8]) -> String {
    let is_quote = |byte: &u8| matches!(byte, b'\'' | b'"');
    if !is_quote(&bytes[0]) {
        return decode_text(bytes).replace('_', "");
    }
    let prefix =
        bytes.iter().copied().take_while(|&byte| byte != b'\\' && matches!(byte, b' '..=b'~'));
    format!("'{}'", decode_text(Vec::from_iter(prefix.filter(|byte| !is_quote(byte)))))
}
