//! Doc comments, parsed on demand with a separate grammar, `PhpDoc.g4`.
//!
//! The entry point is [`PhpDoc::of`]. The node types are in [`ast`].
//!
//! ```
//! use phront::phpdoc::ast::{AstNode, Tag};
//! use phront::{ast::FunctionDecl, phpdoc::PhpDoc};
//! use phront::Node;
//!
//! let source = b"<?php /** @return list<int> The primes. */ function f() {}";
//! let parse = phront::parse(source);
//! let function: FunctionDecl<_> = parse.root().descendants_of().next().unwrap();
//! let doc = PhpDoc::of(&function.doc_comment().unwrap());
//!
//! let Some(Tag::ReturnTag(tag)) = doc.tags().next() else { panic!() };
//! let range = tag.type_hint().unwrap().text_range();
//! assert_eq!(&source[range.start().into()..range.end().into()], b"list<int>");
//! assert_eq!(tag.description().unwrap().text(), b"The primes.");
//! ```

pub mod ast;
mod generated;
mod lexer;
mod mentions;
mod tag_name;

use phront_parser::{Parser, SyntaxErrorKind};
use phront_syntax::diagnostic::{Diagnostic, DiagnosticInfo, Severity};
use phront_syntax::{
    Embedded, FlatNode, Kind, RawKind, RowanNode, TextSize, Token, TokenBuffer, Tree,
};

use self::ast::{AstNode, DocComment, Tag};
pub use self::generated::kinds::SyntaxKind as DocKind;
use self::generated::parser::Rule;
use self::generated::tables::RUNTIME;
pub use self::mentions::Mention;
pub use self::tag_name::Vendor;
use crate::SyntaxKind;

/// Walks a doc comment by the types of its nodes, as [`visit`](crate::visit) does for PHP.
pub mod visit {
    pub use super::generated::visit::{Listener, Visitor, dispatch};
}

/// A node of a doc comment's flat tree. Its offsets are relative to the file.
pub type DocNode<'t> = Embedded<FlatNode<'t, DocKind>>;

/// A parsed doc comment. The tree is lossless, and its offsets are relative to the file.
#[derive(Clone, Debug)]
pub struct PhpDoc {
    tree: Tree<DocKind>,
    origin: TextSize,
    errors: Vec<DocError>,
}

/// Why a tag is a [`MalformedTag`](ast::MalformedTag).
///
/// Its range is that of the unexpected token or, if a token is missing, of the preceding token.
pub type DocError = Diagnostic<DocErrorKind>;

/// The categories of [`DocError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum DocErrorKind {
    /// A token that the tag's syntax does not allow at that position.
    #[error("unexpected token in the tag")]
    Unexpected,
    /// The tag lacks its type, its variable or a closing bracket.
    #[error("the tag is incomplete")]
    Incomplete,
    /// The type exceeds the parser's nesting limit.
    #[error("the type exceeds the nesting limit")]
    TooDeep,
}

impl DiagnosticInfo for DocErrorKind {
    fn code(&self) -> &'static str {
        "malformed-doc-tag"
    }

    fn default_severity(&self) -> Severity {
        Severity::Warning
    }
}

impl PhpDoc {
    /// Parses a comment token of the flat or the rowan tree. It also accepts `/* ... */` comments.
    pub fn of(comment: &impl Token<Kind = SyntaxKind>) -> Self {
        Self::parse(&comment.bytes(), comment.text_range().start())
    }

    /// Parses `text`, which starts at offset `origin` in its file. The delimiters are optional.
    ///
    /// A tag with a syntax error becomes a [`MalformedTag`](ast::MalformedTag), and does not affect
    /// the other tags.
    ///
    /// # Panics
    /// If `text` would end more than 4 GiB into the file.
    pub fn parse(text: &[u8], origin: TextSize) -> Self {
        let len = TextSize::try_from(text.len()).ok();
        assert!(
            len.and_then(|len| origin.checked_add(len)).is_some(),
            "`origin + text.len()` exceeds `u32::MAX`"
        );
        let mut tokens = lexer::lex(text, &[]);
        let mut errors = Vec::new();
        let output =
            create_parser(text, &tokens).parse_sll(Rule::DocComment.id()).unwrap_or_else(|| {
                let malformed: Vec<_>;
                (malformed, errors) = find_malformed_tags(text, &tokens).unzip();
                tokens = lexer::lex(text, &malformed);
                create_parser(text, &tokens).parse(Rule::DocComment.id())
            });
        errors.iter_mut().for_each(|error| error.range += origin);
        Self { tree: output.finish(text.into(), tokens).0, origin, errors }
    }

    /// One error for each malformed tag, in order.
    pub fn errors(&self) -> &[DocError] {
        &self.errors
    }

    /// The root of the flat tree.
    pub fn root(&self) -> DocNode<'_> {
        Embedded::new(self.tree.root(), self.origin)
    }

    /// The root of the rowan tree, which is built on the first call.
    pub fn syntax(&self) -> Embedded<RowanNode<DocKind>> {
        Embedded::new(self.tree.rowan(), self.origin)
    }

    /// The root of the flat tree, typed.
    pub fn comment(&self) -> DocComment<DocNode<'_>> {
        DocComment::cast(self.root())
            .expect("malformed tags are lexed as text, so the root always parses")
    }

    /// The tags, in order.
    pub fn tags(&self) -> impl Iterator<Item = Tag<DocNode<'_>>> {
        self.comment().tags()
    }
}

fn create_parser<'a>(text: &'a [u8], tokens: &'a TokenBuffer) -> Parser<'a> {
    Parser::new(&RUNTIME, text, tokens, &|_, _| true)
}

/// Parses each tag separately. Returns the start offset and the first error of each malformed tag.
fn find_malformed_tags(
    text: &[u8],
    tokens: &TokenBuffer,
) -> impl Iterator<Item = (usize, DocError)> {
    let is_name = |&index: &usize| tag_name::is_tag_name(DocKind::from_raw(tokens.kind(index)));
    (0..tokens.len()).filter(is_name).filter_map(move |name_index| {
        let ends_comment =
            |index| [RawKind::EOF, DocKind::Close.raw()].contains(&tokens.kind(index));
        let end = (name_index + 1..).find(|index| is_name(index) || ends_comment(*index))?;
        let mut tag_tokens = TokenBuffer::new(tokens.gap_kind());
        (name_index..end)
            .for_each(|index| tag_tokens.push(tokens.kind(index), tokens.range(index).into()));
        tag_tokens.finish(tokens.end(end - 1) as usize);

        let output = create_parser(text, &tag_tokens).parse(Rule::SingleTag.id());
        let error = output.errors().first()?;
        let (kind, range) = if error.kind == SyntaxErrorKind::TooDeep {
            (DocErrorKind::TooDeep, error.range)
        } else if [RawKind::EOF, DocKind::TextLine.raw()].contains(&error.found) {
            let found = tag_tokens.index_from(error.range.start().into());
            (DocErrorKind::Incomplete, tag_tokens.range(found.saturating_sub(1)))
        } else {
            (DocErrorKind::Unexpected, error.range)
        };
        Some((tokens.start(name_index) as usize, DocError::new(kind, range)))
    })
}
