//! Code fragments that are parsed separately from a file.

use phront_php::ast::{AstNode, Expr, Member, Stmt};
use phront_php::{FlatNode, ParseOptions, SyntaxKind};
use phront_semantic::diagnostic::DiagnosticKind;
use phront_semantic::{Parse, parse_with};
use phront_syntax::diagnostic::Severity;
use phront_syntax::{Node, TextRange, TextSize};

/// The syntactic category that a fragment is parsed as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Expression,
    Statements,
    Members,
    /// The content of `#[...]`.
    Attributes,
    Parameters,
    Type,
    ArrayItems,
    CatchClauses,
    MatchArms,
    /// Anything else. Only its tokens are used.
    Tokens,
}

impl Category {
    pub(crate) fn of(node: FlatNode<'_>) -> Self {
        if Expr::cast(node).is_some() {
            Self::Expression
        } else if Stmt::cast(node).is_some() {
            Self::Statements
        } else if Member::cast(node).is_some() {
            Self::Members
        } else {
            Self::Tokens
        }
    }

    /// Returns the prefix and suffix that turn a fragment into a complete file.
    fn get_wrapper(self) -> (&'static str, &'static str) {
        match self {
            Self::Expression => ("", "\n;"),
            Self::Statements | Self::Tokens => ("", ""),
            Self::Members => ("class C {", "\n}"),
            Self::Attributes => ("#[", "\n] function f() {}"),
            Self::Parameters => ("function f(", "\n) {}"),
            Self::Type => ("function f(): ", "\n{}"),
            Self::ArrayItems => ("[", "\n];"),
            Self::CatchClauses => ("try {} ", ""),
            Self::MatchArms => ("match (0) {", "\n};"),
        }
    }
}

/// The reason why a code fragment cannot be parsed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The code has a syntax error.
    #[error("{problem}")]
    Syntax {
        /// The syntax error.
        problem: Box<DiagnosticKind>,
        /// The byte offset of the error from the start of the code.
        offset: usize,
    },
    /// The code is valid PHP but of the wrong category, such as two statements instead of one
    /// expression.
    #[error("this kind of code is not allowed at this position")]
    WrongKind,
}

/// A code fragment and its tree.
#[derive(Clone, Debug)]
pub(crate) struct Snippet {
    pub parse: Parse,
    pub category: Category,
    /// The range of the code in the source of `parse`.
    pub range: TextRange,
}

impl Snippet {
    /// Reports only syntax errors, because a fragment lacks the context that the other checks need.
    pub(crate) fn parse(
        code: &[u8],
        category: Category,
        options: &ParseOptions,
    ) -> Result<Self, CodeError> {
        let (prefix, suffix) = category.get_wrapper();
        let source = [prefix.as_bytes(), code, suffix.as_bytes()].concat();
        let parse = parse_with(&source, &ParseOptions { start_in_code: true, ..*options });
        let range = TextRange::at(TextSize::of(prefix), TextSize::new(code.len() as u32));
        if category == Category::Tokens {
            return Ok(Self { parse, category, range });
        }
        let error = parse.diagnostics().iter().find(|found| {
            matches!(found.kind, DiagnosticKind::Syntax(_)) && found.severity() == Severity::Error
        });
        if let Some(error) = error {
            let offset = usize::from(error.range.start()).saturating_sub(prefix.len());
            let problem = Box::new(error.kind.clone());
            return Err(CodeError::Syntax { problem, offset: offset.min(code.len()) });
        }
        let top_level_kinds: Vec<_> = parse.root().children().map(|node| node.kind()).collect();
        let tokens = parse.tree().tokens();
        let matches_category = match category {
            Category::Expression => top_level_kinds == [SyntaxKind::ExprStmt],
            Category::Statements => {
                tokens.len() < 2 || !ends_in_html(parse.tree().token(tokens.len() - 2))
            }
            _ => top_level_kinds.len() == 1,
        };
        if matches_category {
            Ok(Self { parse, category, range })
        } else {
            Err(CodeError::WrongKind)
        }
    }

    /// Returns the outermost nodes of the code.
    pub(crate) fn roots(&self) -> Vec<FlatNode<'_>> {
        let root = self.parse.root();
        let parent = match self.category {
            Category::Expression => root.children().find(|it| it.kind() == SyntaxKind::ExprStmt),
            Category::Statements => Some(root),
            Category::Members => root.descendants().find(|it| it.kind() == SyntaxKind::ClassBody),
            Category::Tokens => None,
            _ => {
                let is_inside = |node: &FlatNode<'_>| self.range.contains_range(node.text_range());
                let nodes = root.descendants().filter(is_inside);
                return nodes.filter(|it| !it.parent().as_ref().is_some_and(is_inside)).collect();
            }
        };
        parent.into_iter().flat_map(|parent| parent.children()).collect()
    }
}

/// Whether the text before `token` is outside the PHP tags.
pub(crate) fn starts_in_html(token: impl phront_syntax::Token<Kind = SyntaxKind>) -> bool {
    matches!(token.kind(), SyntaxKind::InlineHtml | SyntaxKind::EchoTag)
}

/// Whether the text after `token` is outside the PHP tags.
pub(crate) fn ends_in_html(token: impl phront_syntax::Token<Kind = SyntaxKind>) -> bool {
    matches!(token.kind(), SyntaxKind::InlineHtml | SyntaxKind::CloseTag)
}
