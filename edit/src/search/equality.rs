//! Compares tokens by PHP's rules for case and alternative syntax.

use std::borrow::Cow;
use std::ops::Range;

use phront_php::SyntaxKind::{self, *};
use phront_php::literal::decode_quoted_string;
use phront_php::{FlatNode, FlatToken, PhpVersion};
use phront_semantic::names::{FullName, SymbolKind};
use phront_syntax::{Node, Token, Tree};

use super::interpolation::is_same_key;

/// Whether `found` equals `expected`, whose position decides whether case is significant.
pub(super) fn is_same_token(expected: FlatToken<'_>, found: FlatToken<'_>) -> bool {
    let (a, b) = (expected.bytes(), found.bytes());
    match (expected.kind(), found.kind()) {
        (Semicolon, CloseTag) | (EchoKw, EchoTag) | (YieldFromKw, YieldFromKw) => true,
        (kind, other) if is_cast(kind) && kind == other => {
            lowercase_letters(a).eq(lowercase_letters(b))
        }
        _ => a == b || (a.eq_ignore_ascii_case(b) && ignores_case(expected)),
    }
}

/// Like [`is_same_token`], but unless `is_exact`, two strings can have different quotes. They must
/// have the same value and the same words, so that a search for the words finds each of them.
fn is_equivalent_token(expected: FlatToken<'_>, found: FlatToken<'_>, is_exact: bool) -> bool {
    let (a, b) = (expected.bytes(), found.bytes());
    let decode = |text| decode_quoted_string(Cow::Borrowed(text), PhpVersion::NEWEST);
    is_same_token(expected, found)
        || (!is_exact
            && [expected.kind(), found.kind()] == [ConstantString; 2]
            && split_words(a).eq(split_words(b))
            && decode(a) == decode(b))
}

/// The runs of letters, digits and `_` in a literal.
pub(super) fn split_words(literal: &[u8]) -> impl Iterator<Item = &[u8]> {
    let words =
        literal.split(|&byte| byte.is_ascii() && !byte.is_ascii_alphanumeric() && byte != b'_');
    words.filter(|word| !word.is_empty())
}

/// Whether two ranges of tokens are the same code.
pub(super) fn are_same_tokens(
    tree: &Tree<SyntaxKind>,
    a: Range<usize>,
    b: Range<usize>,
    is_exact: bool,
) -> bool {
    let is_trailing_comma = |index: usize| {
        let kind = |index| tree.token(index).kind();
        kind(index) == Comma && matches!(kind(index + 1), RParen | RBracket | RBrace)
    };
    let code = |range: Range<usize>| {
        range.filter(|&index| !is_trailing_comma(index)).map(|index| tree.token(index))
    };
    let mut b = code(b);
    code(a).all(|a| b.next().is_some_and(|b| is_equivalent_token(a, b, is_exact)))
        && b.next().is_none()
}

/// A `Name` node's text, as a name that compares by the case rules of its position.
pub(super) fn to_full_name(name: FlatNode<'_>, text: &[u8]) -> FullName {
    let imports_constant = |node: FlatNode<'_>| node.elements().any(|it| it.kind() == ConstKw);
    let is_constant = name.parent().is_some_and(|parent| match parent.kind() {
        UseClause => parent.ancestors().take(2).any(imports_constant),
        kind => kind == ConstantExpr,
    });
    FullName::new(if is_constant { SymbolKind::Constant } else { SymbolKind::Class }, text)
}

/// Whether every token that matches `token` has the same bytes, apart from case.
pub(super) fn has_fixed_text(token: FlatToken<'_>) -> bool {
    !is_cast(token.kind()) && !matches!(token.kind(), Semicolon | EchoKw | YieldFromKw)
}

pub(super) fn ignores_case(token: FlatToken<'_>) -> bool {
    match token.kind() {
        Variable | ConstantString | StringText | StringVarName | StringOffsetNumber
        | HeredocStart | HeredocEnd | InlineHtml | HaltData => false,
        Identifier | QualifiedName | FullyQualifiedName | RelativeName => {
            let parent = token.parent_node();
            match (parent.kind(), parent.parent().map(|outer| outer.kind())) {
                (Name, _) => to_full_name(parent, &token.bytes().to_ascii_lowercase())
                    .is(token.bytes().to_ascii_uppercase()),
                (PlainMemberName, Some(ClassConstantExpr)) => {
                    token.bytes().eq_ignore_ascii_case(b"class")
                }
                (PlainMemberName, outer) => matches!(outer, Some(MethodCallExpr | StaticCallExpr)),
                (Constant, outer) => outer == Some(DeclareStmt),
                (EnumCase | NamedArgument | Placeholder | GotoStmt | LabelStmt | BareIndex, _) => {
                    false
                }
                _ => true,
            }
        }
        _ => true,
    }
}

fn is_cast(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        IntCast | FloatCast | StringCast | ArrayCast | ObjectCast | BoolCast | UnsetCast | VoidCast
    )
}

fn lowercase_letters(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().filter(|byte| byte.is_ascii_alphabetic()).map(u8::to_ascii_lowercase)
}

pub(super) fn is_same_literal(expected: FlatNode<'_>, found: FlatNode<'_>, is_exact: bool) -> bool {
    if found.kind() == BareIndex {
        return is_same_key(expected, found.bytes());
    }
    let (left, right) = (expected.token_indices(), found.token_indices());
    expected.kind() == found.kind()
        && left.len() == right.len()
        && left.zip(right).all(|(a, b)| {
            is_equivalent_token(expected.tree().token(a), found.tree().token(b), is_exact)
        })
}
