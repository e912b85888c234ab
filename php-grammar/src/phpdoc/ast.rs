//! A type for each kind of node in a doc comment, generated from the labels in `PhpDoc.g4`.

use std::borrow::Cow;

use phront_syntax::Node;
pub use phront_syntax::ast::AstNode;
use phront_syntax::lines::line_breaks;

pub use super::generated::ast::*;
use super::{DocKind, Vendor, lexer, tag_name};
use crate::ast::slice;

impl<N: Node<Kind = DocKind>> Tag<N> {
    /// The tag name without the `@` and the vendor prefix: `param` for `@psalm-param`.
    pub fn bare_name(&self) -> Cow<'_, [u8]> {
        let text = self.bytes();
        let end = tag_name::scan_name(&text).unwrap_or_default();
        slice(&text, end - tag_name::split_vendor(&text[..end]).1.len()..end)
    }

    /// The tool that the tag name's prefix identifies.
    pub fn vendor(&self) -> Option<Vendor> {
        tag_name::split_vendor(&self.bytes()).0
    }

    /// The declared type: the return type for `@method`, and `None` for `@template`.
    pub fn type_hint(&self) -> Option<Type<N>> {
        match self {
            Self::TypeImportTag(_) => None,
            _ => self.syntax().children().find_map(Type::cast),
        }
    }

    /// The documented variable, including its `$`.
    pub fn variable(&self) -> Option<N::Token> {
        let is_variable = |kind| matches!(kind, DocKind::Variable | DocKind::This);
        self.syntax().elements().find(|child| is_variable(child.kind()))?.into_token()
    }

    /// The free text at the end of the tag.
    pub fn description(&self) -> Option<Description<N>> {
        self.syntax().children().find_map(Description::cast)
    }
}

impl<N: Node<Kind = DocKind>> Summary<N> {
    /// The text, in the format of [`Description::text`].
    pub fn text(&self) -> Vec<u8> {
        strip_margins(&self.bytes())
    }
}

impl<N: Node<Kind = DocKind>> Description<N> {
    /// The text, with `\n` between lines. The leading `*` and one space are removed from each line;
    /// further indentation is preserved.
    pub fn text(&self) -> Vec<u8> {
        strip_margins(&self.bytes())
    }
}

fn strip_margins(mut rest: &[u8]) -> Vec<u8> {
    let mut text = Vec::with_capacity(rest.len());
    while let Some(line_break) = line_breaks(rest).next() {
        text.extend_from_slice(rest[..line_break.start].trim_ascii_end());
        text.push(b'\n');
        rest = &rest[line_break.end..];
        rest = &rest[lexer::skip_leading_star(rest)..];
        rest = rest.strip_prefix(b" ").unwrap_or(rest);
    }
    text.extend_from_slice(rest);
    text
}
