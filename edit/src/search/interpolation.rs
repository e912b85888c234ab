//! The forms that variables and array keys have only inside strings: `"$a[key]"` and `"${a}"`.

use phront_php::SyntaxKind::*;
use phront_php::{FlatNode, FlatToken, ast};
use phront_syntax::{Element, Node, TextRange, TextSize, Token};

/// The token `a` if `node` is `${a}` or `${a[0]}`.
pub(super) fn braced_variable_name(node: FlatNode<'_>) -> Option<FlatToken<'_>> {
    node.cast::<ast::DollarInterpolation<_>>()?.name()
}

/// Whether `node` is `${a[0]}`.
pub(super) fn is_braced_index(node: FlatNode<'_>) -> bool {
    node.cast::<ast::DollarInterpolation<_>>().is_some_and(|it| it.index().is_some())
}

/// Whether the text of `element` would be a constant outside its string.
pub(super) fn is_bare_word(element: &Element<FlatNode<'_>>) -> bool {
    match element {
        Element::Node(node) => node.kind() == BareIndex && !is_integer_key(&node.bytes()),
        Element::Token(token) => token.kind() == StringVarName,
    }
}

/// Whether the `literal` in code is the same key as the `bare_key` of `"$a[bare_key]"`.
pub(super) fn is_same_key(literal: FlatNode<'_>, bare_key: &[u8]) -> bool {
    match literal.bytes() {
        [b'\'', content @ .., b'\''] | [b'"', content @ .., b'"'] => {
            content == bare_key && !is_integer_key(bare_key)
        }
        number => number == bare_key && is_integer_key(bare_key),
    }
}

/// The range of `literal` that is the same key in `"$a[key]"`, if it can be written without quotes.
pub(super) fn find_bare_key(literal: FlatNode<'_>) -> Option<TextRange> {
    let range = literal.text_range();
    match literal.bytes() {
        [b'\'' | b'"', first, rest @ .., _] if literal.kind() == StringLiteral => {
            let is_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
            let quote = TextSize::of('"');
            (is_word(first) && !first.is_ascii_digit() && rest.iter().all(is_word))
                .then(|| TextRange::new(range.start() + quote, range.end() - quote))
        }
        number => is_integer_key(number).then_some(range),
    }
}

/// The text that the `key` or the `$a[key]` of `"$a[key]"` has outside a string.
pub(super) fn quote_bare_key(node: FlatNode<'_>) -> Option<Vec<u8>> {
    let is_key = |node: &FlatNode<'_>| node.kind() == BareIndex;
    let key = match node.kind() {
        IndexExpr => node.children().find(is_key)?,
        _ => Some(node).filter(is_key)?,
    };
    let quote: &[u8] = if is_integer_key(key.bytes()) { b"" } else { b"'" };
    let (before, rest) =
        node.bytes().split_at((key.text_range().start() - node.text_range().start()).into());
    Some([before, quote, key.bytes(), quote, &rest[key.bytes().len()..]].concat())
}

/// PHP converts a bare key to an integer only if it is in canonical decimal form.
fn is_integer_key(bare_key: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bare_key);
    text.parse::<i64>().is_ok_and(|number| number.to_string() == text)
}
