//! Navigation that relies on the preorder layout of the flat tree.

use phront_syntax::Node;

use crate::{FlatNode, FlatToken, SyntaxKind as K};

/// The number of preceding nodes that [`FlatNodeExt::find_parent`] searches.
const PARENT_SEARCH_LIMIT: usize = 256;

/// Navigation on the flat tree that neither allocates nor builds the tree's parent table.
///
/// The token methods skip trivia, and clamp their result to the first or the end-of-file token.
///
/// ```
/// use phront::ast::{FlatNodeExt, flat::ReturnStmt};
/// use phront::Node;
///
/// let parse = phront::parse(b"<?php function f() { return 1; } return 2;");
/// let returns = parse.root().descendants_in_scope().filter_map(Node::cast::<ReturnStmt>);
/// assert!(returns.map(|statement| statement.to_string()).eq(["return 2;"]));
/// ```
pub trait FlatNodeExt<'t>: Sized {
    /// Its first token.
    fn first_token(self) -> FlatToken<'t>;

    /// Its last token.
    fn last_token(self) -> FlatToken<'t>;

    /// The token before its first token.
    fn token_before(self) -> FlatToken<'t>;

    /// The token after its last token.
    fn token_after(self) -> FlatToken<'t>;

    /// Returns [`Node::parent`], and builds the parent table only for a distant parent. This is
    /// faster for a pass that needs the parents of few nodes.
    fn find_parent(self) -> Option<Self>;

    /// Whether it is a function, a closure or a class body. `return`, `yield` and variables inside
    /// it do not belong to the enclosing code.
    fn starts_scope(self) -> bool;

    /// The nodes below it in preorder, without the descendants of those that
    /// [start a scope](FlatNodeExt::starts_scope).
    fn descendants_in_scope(self) -> impl Iterator<Item = Self>;

    /// Whether it is `list(...)`, or an array that is assigned to, directly or as a nested pattern.
    #[expect(clippy::wrong_self_convention, reason = "a flat node is `Copy`")]
    fn is_destructuring_pattern(self) -> bool;
}

impl<'t> FlatNodeExt<'t> for FlatNode<'t> {
    #[inline]
    fn first_token(self) -> FlatToken<'t> {
        self.tree().token(self.token_indices().start)
    }

    #[inline]
    fn last_token(self) -> FlatToken<'t> {
        self.tree().token(self.token_indices().end.saturating_sub(1))
    }

    #[inline]
    fn token_before(self) -> FlatToken<'t> {
        self.tree().token(self.token_indices().start.saturating_sub(1))
    }

    #[inline]
    fn token_after(self) -> FlatToken<'t> {
        self.tree().token(self.token_indices().end)
    }

    fn find_parent(self) -> Option<Self> {
        let index = self.index();
        let preceding = (index.saturating_sub(PARENT_SEARCH_LIMIT)..index).rev();
        let mut candidates = preceding.map(|candidate| self.tree().node(candidate));
        candidates.find(|candidate| candidate.subtree().end > index).or_else(|| self.parent())
    }

    #[inline]
    fn starts_scope(self) -> bool {
        matches!(
            self.kind(),
            K::FunctionDecl | K::ClosureExpr | K::ArrowFunctionExpr | K::ClassBody
        )
    }

    #[inline]
    fn descendants_in_scope(self) -> impl Iterator<Item = Self> {
        let (mut next, end) = (self.index() + 1, self.subtree().end);
        std::iter::from_fn(move || {
            let node = (next < end).then(|| self.tree().node(next))?;
            next = if node.starts_scope() { node.subtree().end } else { next + 1 };
            Some(node)
        })
    }

    fn is_destructuring_pattern(self) -> bool {
        let mut node = self;
        while node.kind() == K::ArrayExpr
            && let Some(parent) = node.parent()
        {
            node = match parent.kind() {
                K::AssignExpr | K::AssignRefExpr => return node.field_name() == Some("target"),
                K::ForeachStmt => return node.field_name() != Some("subject"),
                K::ArrayExpr | K::ListExpr => parent,
                K::KeyedItem if node.field_name() == Some("value") => {
                    parent.parent().unwrap_or(parent)
                }
                _ => return false,
            };
        }
        node.kind() == K::ListExpr
    }
}
