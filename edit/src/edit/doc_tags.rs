//! Adds, replaces and removes the tags of doc comments.

use phront_php::ast::{PhpNode, doc_comment};
use phront_php::phpdoc::ast::{AstNode, Tag};
use phront_php::phpdoc::{DocKind, PhpDoc};
use phront_php::{FlatNode, FlatToken, SyntaxKind};
use phront_syntax::edit::Fix;
use phront_syntax::{Node, TextSize, Token, lines};

use super::action::{DocEdit, Part};
use super::snippet::Category;
use super::{Editor, NodeEditError};

impl Editor<'_> {
    /// Adds `tag` to the doc comment of `node`, and creates the comment if there is none. Write the
    /// tag without margins, as in `@throws Error If it fails`.
    ///
    /// It is placed after the tags of the same name. `@template`, `@param`, `@return` and `@throws`
    /// keep that order, and `@param` tags keep the order of the parameters.
    ///
    /// ```
    /// use phront::{Node, edit::Editor};
    ///
    /// let parse = phront::parse(b"<?php\n/** @param mixed $b A count. */\nfunction f($a, $b) {}");
    /// let function = parse.root().children().next().unwrap();
    /// let editor = Editor::new(&parse);
    /// let fix = editor.add_doc_tag(&function, "@param string $a")?;
    /// let fix = fix.and(editor.set_doc_tag(&function, "@param int $b")?);
    /// assert_eq!(
    ///     fix.apply(parse.source())?,
    ///     b"<?php\n/**\n * @param string $a\n * @param int $b A count.\n */\nfunction f($a, $b) {}",
    /// );
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn add_doc_tag(
        &self,
        node: &impl PhpNode,
        tag: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let edit = DocEdit::Add(NewTag::parse(tag.as_ref())?);
        self.edit_part(self.find_declaration(node)?, Part::Doc(edit))
    }

    /// Replaces the first tag that has the name of `tag` and is about the same variable, method,
    /// template or class, or else adds `tag`. If `tag` has no description, the current one is kept.
    pub fn set_doc_tag(
        &self,
        node: &impl PhpNode,
        tag: impl AsRef<[u8]>,
    ) -> Result<Fix, NodeEditError> {
        let edit = DocEdit::Set(NewTag::parse(tag.as_ref())?);
        self.edit_part(self.find_declaration(node)?, Part::Doc(edit))
    }

    /// Removes `tag`, which is from the [`PhpDoc`] of the doc comment of `node`. A comment that
    /// becomes empty is removed.
    pub fn remove_doc_tag(
        &self,
        node: &impl PhpNode,
        tag: &Tag<impl Node<Kind = DocKind>>,
    ) -> Result<Fix, NodeEditError> {
        let edit = DocEdit::Remove(tag.syntax().text_range());
        self.edit_part(self.find_declaration(node)?, Part::Doc(edit))
    }
}

/// Identifies a tag in its comment.
#[derive(Clone, Debug)]
pub(super) struct TagKey {
    pub name: Vec<u8>,
    /// The variable, method, template or class that the tag is about. Empty if it has none.
    pub subject: Vec<u8>,
}

impl TagKey {
    pub(super) fn of<N: Node<Kind = DocKind>>(tag: &Tag<N>) -> Self {
        let get_text = |token: Option<N::Token>| token.map(|it| it.bytes().to_vec());
        let node = tag.syntax();
        let subject = match tag {
            Tag::TemplateTag(_) => get_text(node.children().next().and_then(|it| it.start_token())),
            Tag::MethodTag(_) | Tag::TypeAliasTag(_) => {
                let tokens = node.elements().filter_map(|it| it.into_token());
                get_text(tokens.filter(|it| it.kind() == DocKind::Identifier).last())
            }
            Tag::ThrowsTag(_) | Tag::MixinTag(_) => {
                tag.type_hint().map(|it| it.syntax().bytes().to_vec())
            }
            // `@implements A<B>` is about `A`.
            Tag::ExtendsTag(_) | Tag::ImplementsTag(_) | Tag::UseTag(_) => {
                get_text(tag.type_hint().and_then(|it| it.syntax().start_token()))
            }
            _ => get_text(tag.variable()),
        };
        Self {
            name: get_text(node.start_token()).unwrap_or_default(),
            subject: subject.unwrap_or_default(),
        }
    }

    /// Whether both tags are about the same thing. `@var` can omit its variable.
    pub(super) fn matches(&self, other: &Self) -> bool {
        let is_implicit = self.subject.is_empty() || other.subject.is_empty();
        self.name == other.name
            && (self.subject == other.subject || (is_implicit && self.name.ends_with(b"var")))
    }
}

/// A validated tag to write.
#[derive(Clone, Debug)]
pub(super) struct NewTag {
    /// Without margins. The lines are separated by `\n`.
    pub text: Vec<u8>,
    pub key: TagKey,
    pub has_description: bool,
}

impl NewTag {
    fn parse(code: &[u8]) -> Result<Self, NodeEditError> {
        let code = code.trim_ascii();
        let (mut text, mut copied) = (Vec::new(), 0);
        for line_break in lines::line_breaks(code) {
            text.extend_from_slice(code[copied..line_break.start].trim_ascii_end());
            text.push(b'\n');
            copied = line_break.end;
        }
        text.extend_from_slice(&code[copied..]);
        let has_no_comment_end = memchr::memmem::find(&text, b"*/").is_none();
        let doc = PhpDoc::parse(&text, TextSize::new(0));
        match doc.tags().collect::<Vec<_>>()[..] {
            [ref tag]
                if has_no_comment_end && text.starts_with(b"@") && doc.errors().is_empty() =>
            {
                let (key, has_description) = (TagKey::of(tag), tag.description().is_some());
                Ok(Self { text, key, has_description })
            }
            _ => Err(NodeEditError::InvalidDocTag),
        }
    }
}

/// Returns the doc comment in the header of `node`, or else the one directly before `node`. PHP
/// also accepts a comment before an earlier statement, but that one describes other code.
pub(super) fn find_doc_comment(node: FlatNode<'_>) -> Option<FlatToken<'_>> {
    let inner = doc_comment(&node).filter(|it| node.text_range().contains_range(it.text_range()));
    inner.or_else(|| {
        let trivia = node.start_token()?.leading_trivia();
        trivia.into_iter().rfind(|token| token.kind() == SyntaxKind::DocComment)
    })
}

/// Whether `node` declares a function, a class, a constant or a member.
pub(super) fn is_declaration(node: FlatNode<'_>) -> bool {
    use SyntaxKind::*;
    Category::of(node) == Category::Members
        || matches!(
            node.kind(),
            FunctionDecl | ClassDecl | InterfaceDecl | TraitDecl | EnumDecl | ConstDecl
        )
}
