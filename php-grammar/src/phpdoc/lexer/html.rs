//! Distinguishes HTML at the start of a description from type arguments.

use memchr::memchr_iter;

use super::token::scan_name;

/// Elements that are assumed to be HTML after whitespace, even without an end tag.
const COMMON_ELEMENTS: [&str; 17] = [
    "a", "b", "br", "code", "div", "em", "i", "kbd", "li", "ol", "p", "pre", "span", "strong",
    "tt", "ul", "var",
];

/// The number of `<` characters to examine for an end tag. The limit keeps lexing linear.
const MAX_NESTED_TAGS: usize = 64;

/// Whether the `<` at the start of `text` is followed by the name of a common HTML element.
pub(super) fn starts_common_tag(text: &[u8]) -> bool {
    let (name, _) = split_name(&text[1..]);
    COMMON_ELEMENTS.iter().any(|element| element.as_bytes() == name)
}

/// Whether `text`, which starts with `<`, is HTML even if it is adjacent to a type: `<br>`, a tag
/// with an attribute, or a start tag that has a matching end tag.
pub(super) fn starts_element(text: &[u8]) -> bool {
    match split_name(&text[1..]) {
        ([], _) => false,
        (b"br" | b"hr", [b'>', ..]) | (_, [b'/', b'>', ..] | [b' ', b'/', b'>', ..]) => true,
        (name, [b'>', rest @ ..]) => has_end_tag(name, rest),
        (_, [b' ', rest @ ..]) => matches!(split_name(rest), ([_, ..], [b'=', b'"' | b'\'', ..])),
        _ => false,
    }
}

/// Whether the next tag in `text` for the element `name` is an end tag.
fn has_end_tag(name: &[u8], text: &[u8]) -> bool {
    let match_tag = |offset: usize| {
        let tag = &text[offset + 1..];
        let end_tag = tag.strip_prefix(b"/");
        split_name(end_tag.unwrap_or(tag)).0.eq_ignore_ascii_case(name).then_some(end_tag.is_some())
    };
    memchr_iter(b'<', text).take(MAX_NESTED_TAGS).find_map(match_tag).unwrap_or(false)
}

fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    text.split_at(scan_name(text))
}
