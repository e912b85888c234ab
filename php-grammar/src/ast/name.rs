//! Accessors for names, which are one token from PHP 8.0 and one token per segment before.

use std::borrow::Cow;
use std::ops::Range;

use phront_syntax::{Element, Token};

use super::{AstNode, ClassReference, MemberName, Name, PhpNode};
use crate::SyntaxKind as K;

/// The three kinds of symbol. Each has names and imports of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SymbolKind {
    /// A class, interface, trait or enum. An import of this kind can also name a namespace.
    Class,
    /// A function.
    Function,
    /// A constant outside a class.
    Constant,
}

/// How a [`Name`] is qualified.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameKind {
    /// `A`
    Unqualified,
    /// `A\B`
    Qualified,
    /// `\A\B`
    FullyQualified,
    /// `namespace\A`
    Relative,
}

impl NameKind {
    /// The kind of the name `text`, and the length of its `\` or `namespace\` prefix.
    fn classify(text: &[u8]) -> (Self, usize) {
        match memchr::memchr(b'\\', text) {
            None => (Self::Unqualified, 0),
            Some(0) => (Self::FullyQualified, 1),
            Some(at) if text[..at].eq_ignore_ascii_case(b"namespace") => (Self::Relative, at + 1),
            Some(_) => (Self::Qualified, 0),
        }
    }
}

impl<N: PhpNode> Name<N> {
    /// The name as it is written, without the spaces and comments that PHP 7 allows inside it.
    #[inline]
    pub fn text(&self) -> Cow<'_, [u8]> {
        if self.only_token().is_some() { self.bytes() } else { self.join_tokens() }
    }

    #[inline]
    fn only_token(&self) -> Option<N::Token> {
        let mut elements = self.syntax().elements();
        let token = elements.next()?.into_token()?;
        elements.next().is_none().then_some(token)
    }

    #[inline(never)]
    fn join_tokens(&self) -> Cow<'_, [u8]> {
        let tokens = || self.syntax().elements().filter_map(Element::into_token);
        let (source, mut text) = (self.bytes(), Vec::new());
        if tokens().map(|token| token.bytes().len()).sum::<usize>() == source.len() {
            return source;
        }
        tokens().for_each(|token| text.extend_from_slice(&token.bytes()));
        Cow::Owned(text)
    }

    /// The token of an unqualified name.
    #[inline]
    pub fn identifier(&self) -> Option<N::Token> {
        self.only_token().filter(|token| {
            !matches!(token.kind(), K::QualifiedName | K::FullyQualifiedName | K::RelativeName)
        })
    }

    /// The `A` of `A`, `\A` or `namespace\A`. `None` if it has several [`parts`](Self::parts).
    #[inline]
    pub fn single_part(&self) -> Option<Cow<'_, [u8]>> {
        if self.identifier().is_some() {
            return Some(self.bytes());
        }
        let text = self.text();
        let start = NameKind::classify(&text).1;
        (!text[start..].contains(&b'\\')).then(|| slice(&text, start..text.len()))
    }

    /// How it is qualified.
    #[inline]
    pub fn kind(&self) -> NameKind {
        match self.identifier() {
            Some(_) => NameKind::Unqualified,
            None => NameKind::classify(&self.text()).0,
        }
    }

    /// The words between its backslashes, without the `namespace` of a relative name.
    pub fn parts(&self) -> impl Iterator<Item = Cow<'_, [u8]>> {
        let text = self.text();
        let mut start = NameKind::classify(&text).1;
        std::iter::from_fn(move || {
            let len = text.get(start..)?.split(|&byte| byte == b'\\').next()?.len();
            let part = slice(&text, start..start + len);
            start += len + 1;
            Some(part)
        })
    }

    /// The word after its last backslash.
    #[inline]
    pub fn last_part(&self) -> Cow<'_, [u8]> {
        let text = self.text();
        slice(&text, find_last_part(&text)..text.len())
    }

    /// Whether it is written as `text` or as `\text`, ignoring ASCII case as PHP does for classes
    /// and functions. This looks at the spelling alone, and not at namespaces or imports.
    pub fn is(&self, text: impl AsRef<[u8]>) -> bool {
        let (own, text) = (self.text(), text.as_ref());
        own.eq_ignore_ascii_case(text)
            || own.strip_prefix(b"\\").is_some_and(|rest| rest.eq_ignore_ascii_case(text))
    }
}

/// The offset after the last backslash in `text`, or 0. It tests eight bytes at a time, since a part
/// is too short for a call of `memrchr`.
#[inline]
fn find_last_part(mut text: &[u8]) -> usize {
    let [low_bits, backslashes] = [0x7f, b'\\'].map(|byte| u64::from_le_bytes([byte; 8]));
    while let Some((rest, word)) = text.split_last_chunk() {
        let difference = u64::from_le_bytes(*word) ^ backslashes;
        let matches = !(((difference & low_bits) + low_bits) | difference | low_bits);
        if matches != 0 {
            return text.len() - matches.leading_zeros() as usize / 8;
        }
        text = rest;
    }
    text.iter().rposition(|&byte| byte == b'\\').map_or(0, |index| index + 1)
}

#[inline]
pub(crate) fn slice<'a>(text: &Cow<'a, [u8]>, range: Range<usize>) -> Cow<'a, [u8]> {
    match text {
        Cow::Borrowed(text) => Cow::Borrowed(&text[range]),
        Cow::Owned(text) => Cow::Owned(text[range].to_vec()),
    }
}

impl<N: PhpNode> ClassReference<N> {
    /// The name, unless it is an expression.
    pub fn name(&self) -> Option<Name<N>> {
        Name::cast(self.syntax().clone())
    }
}

impl<N: PhpNode> MemberName<N> {
    /// The identifier, unless the name is computed.
    pub fn token(&self) -> Option<N::Token> {
        match self {
            Self::PlainMemberName(name) => name.token(),
            Self::BracedName(_) | Self::Expr(_) => None,
        }
    }
}

/// Whether `byte` can be part of an identifier or of a variable's name. A digit cannot be the first.
#[inline]
pub const fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte >= 0x80
}
