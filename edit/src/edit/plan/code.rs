//! New code, with the whitespace and brackets that surround it.

use phront_php::SyntaxKind::{self, *};
use phront_php::{FlatNode, ParseOptions};
use phront_syntax::{Node, lines};

use crate::edit::layout::{self, Layout};
use crate::edit::snippet::{Category, Snippet};
use crate::edit::writer::{Shift, Writer};
use crate::edit::{CodeError, Fit, Indentation};

/// The whitespace between an inserted item and its sibling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Spacing {
    None,
    Space,
    Line,
    BlankLine,
}

impl Spacing {
    /// Returns the spacing for an item that is inserted next to `sibling`.
    pub(in crate::edit) fn next_to<'p>(layout: &Layout<'p>, sibling: FlatNode<'p>) -> Self {
        let start = sibling.start_token().map(|first| layout.find_leading_comments_start(first));
        match sibling.parent().map(|parent| parent.kind()) {
            Some(UnionType | IntersectionType) => Self::None,
            _ if !start.is_some_and(|start| layout.starts_line(start)) => Self::Space,
            _ => Self::for_own_line(sibling.kind()),
        }
    }

    /// Returns the spacing around a node of `kind` that starts its line.
    pub(crate) fn for_own_line(kind: SyntaxKind) -> Self {
        match kind {
            MethodDecl | FunctionDecl | ClassDecl | InterfaceDecl | TraitDecl | EnumDecl
            | DeclareStmt | NamespaceDecl => Self::BlankLine,
            _ => Self::Line,
        }
    }
}

/// An inserted item or a replacement.
pub(super) struct Code {
    pub snippet: Snippet,
    pub indentation: Indentation,
    pub spacing: Spacing,
    /// The brackets to write around the code.
    pub fit: Fit,
    /// Whether the code is an `else` or `elseif` clause that must start with a `}`.
    pub closes_block: bool,
    /// Whether an `else` after the code would bind to it.
    pub is_open: bool,
}

impl Code {
    /// Parses `text` as `category`.
    pub(super) fn parse(
        text: &[u8],
        category: Category,
        options: &ParseOptions,
    ) -> Result<Self, CodeError> {
        let snippet = Snippet::parse(text.trim_ascii(), category, options)?;
        let is_open = category == Category::Statements
            && snippet.roots().last().is_some_and(|&last| super::dangling_else::is_open(last));
        Ok(Self {
            snippet,
            indentation: Indentation::Relative,
            spacing: Spacing::Space,
            fit: Fit::Bare,
            closes_block: false,
            is_open,
        })
    }

    /// Parses `text` as a replacement or a sibling of `node`.
    pub(super) fn parse_for(
        node: FlatNode<'_>,
        text: &[u8],
        category: Category,
        options: &ParseOptions,
    ) -> Result<Self, CodeError> {
        match node.kind() {
            ElseClause | ElseIfClause => super::dangling_else::parse_clauses(node, text, options),
            _ => Self::parse(text, category, options),
        }
    }

    pub(super) fn text(&self) -> &[u8] {
        layout::text(&self.snippet.parse, self.snippet.range)
    }

    /// Whether its first statement or member is of `kind`.
    pub(super) fn starts_with(&self, kind: SyntaxKind) -> bool {
        self.snippet.roots().first().is_some_and(|root| root.kind() == kind)
    }

    /// Whether a line comment that contains the code would extend to its end.
    pub(super) fn is_valid_in_line_comment(&self) -> bool {
        !lines::has_line_break(self.text()) && memchr::memmem::find(self.text(), b"?>").is_none()
    }

    /// Returns the spacing that the code requires if it starts a line.
    pub(super) fn compute_own_spacing(&self) -> Spacing {
        let roots = self.snippet.roots();
        roots.iter().map(|root| Spacing::for_own_line(root.kind())).max().unwrap_or(Spacing::Line)
    }

    /// Whether writing the code produces any token other than comments.
    pub(super) fn has_tokens(&self) -> bool {
        self.fit == Fit::Braces || self.snippet.parse.tree().tokens().len() > 1
    }

    pub(super) fn write(&self, writer: &mut Writer<'_>) {
        let is_statement = self.snippet.category == Category::Statements;
        if self.closes_block {
            writer.push(b"} ");
        }
        writer.open(self.fit, is_statement);
        let shift = match self.indentation {
            Indentation::Relative => writer.shift_snippet(&self.snippet),
            Indentation::Dedented => writer.shift(b""),
            Indentation::Absolute => Shift::dedent(b""),
        };
        writer.code(&self.snippet.parse, self.snippet.range, &shift);
        writer.close(self.fit, is_statement);
    }
}
