//! List items and their separators.

use phront_php::SyntaxKind::{self, *};
use phront_php::ast::{AstNode, Stmt};
use phront_php::{FlatNode, FlatToken};
use phront_syntax::lines::BYTE_ORDER_MARK;
use phront_syntax::{Node, TextSize, Token};

/// The token between the items of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    /// Only whitespace, as between statements.
    Space,
    Comma,
    Bar,
    Ampersand,
}

impl Separator {
    /// Returns the separator of the list that contains `node`, or `None` if it is not a list item.
    pub(crate) fn of_item(node: FlatNode<'_>) -> Option<Self> {
        let (parent, is_statement) = (node.parent()?, Stmt::cast(node).is_some());
        let follows_arrow = || {
            let before = node.start_token().and_then(|first| first.previous_significant());
            before.is_some_and(|before| before.kind() == DoubleArrow)
        };
        Some(match (parent.kind(), node.kind()) {
            (SourceFile | Block | ClassBody | HookList, _)
            | (_, AttributeGroup | SwitchCase | CatchClause | ElseIfClause)
            | (_, TraitAlias | TraitPrecedence) => Self::Space,
            (SwitchCase, _) if is_statement => Self::Space,
            (ArgumentList | ParameterList | CaptureList | ArrayExpr | ListExpr | IssetExpr, _)
            | (EchoStmt | GlobalStmt | StaticStmt | UnsetStmt, _)
            | (AttributeGroup | ExtendsClause | ImplementsClause, _)
            | (_, UseClause | Constant | Property | MatchArm)
            | (TraitUse, Name) => Self::Comma,
            (ForStmt, _) if !is_statement => Self::Comma,
            (MatchArm, _) if !follows_arrow() => Self::Comma,
            (TraitPrecedence, _) if node.field_name() == Some("excluded") => Self::Comma,
            (UnionType, _) | (CatchClause, Name) => Self::Bar,
            (IntersectionType, _) => Self::Ampersand,
            _ => return None,
        })
    }

    /// Whether a token of `kind` is this separator.
    pub(crate) fn is(self, kind: SyntaxKind) -> bool {
        matches!(
            (self, kind),
            (Self::Comma, Comma) | (Self::Bar, Pipe) | (Self::Ampersand, Ampersand)
        )
    }

    /// Returns this separator's token directly before `item`.
    pub(super) fn find_before(self, item: FlatNode<'_>) -> Option<FlatToken<'_>> {
        self.find_token(item, item.token_indices().start.checked_sub(1)?)
    }

    /// Returns this separator's token directly after `item`.
    pub(super) fn find_after(self, item: FlatNode<'_>) -> Option<FlatToken<'_>> {
        self.find_token(item, item.token_indices().end)
    }

    fn find_token(self, item: FlatNode<'_>, index: usize) -> Option<FlatToken<'_>> {
        let is_in_list = item.parent()?.token_indices().contains(&index);
        is_in_list.then(|| item.tree().token(index)).filter(|token| self.is(token.kind()))
    }

    /// Returns the item before `item` in its list. Always `None` for [`Separator::Space`].
    pub(super) fn find_previous_item(self, item: FlatNode<'_>) -> Option<FlatNode<'_>> {
        self.find_before(item)?;
        item.previous_sibling().filter(|&sibling| Self::of_item(sibling) == Some(self))
    }

    /// Returns the item after `item` in its list. Always `None` for [`Separator::Space`].
    pub(super) fn find_next_item(self, item: FlatNode<'_>) -> Option<FlatNode<'_>> {
        self.find_after(item)?;
        item.next_sibling().filter(|&sibling| Self::of_item(sibling) == Some(self))
    }

    pub(super) fn text(self) -> &'static [u8] {
        match self {
            Self::Space => b"",
            Self::Comma => b",",
            Self::Bar => b"|",
            Self::Ampersand => b"&",
        }
    }
}

/// Returns the last child of `node` without iterating over the other children.
pub(super) fn find_last_child(node: FlatNode<'_>) -> Option<FlatNode<'_>> {
    // Most nodes have few children, and the search from the end is linear in the depth.
    const MAX_SCANNED_CHILDREN: usize = 8;
    if node.children().nth(MAX_SCANNED_CHILDREN).is_none() {
        return node.children().last();
    }
    let last_descendant = node.tree().node(node.subtree().end - 1);
    last_descendant.ancestors().find(|ancestor| ancestor.parent() == Some(node))
}

/// Returns the length of the UTF-8 byte order mark if `node` starts the file with one, or else 0.
pub(super) fn measure_byte_order_mark(node: FlatNode<'_>) -> TextSize {
    let has_mark =
        node.text_range().start() == 0.into() && node.bytes().starts_with(BYTE_ORDER_MARK);
    TextSize::new(if has_mark { BYTE_ORDER_MARK.len() as u32 } else { 0 })
}

/// Returns the first statement of the file. A byte order mark before `<?php` does not count.
pub(super) fn find_first_statement(root: FlatNode<'_>) -> Option<FlatNode<'_>> {
    let first = root.children().next()?;
    let is_mark = measure_byte_order_mark(first) == first.text_range().len();
    first.next_sibling().filter(|_| is_mark).or(Some(first))
}

/// Whether `node` is a block of the alternative syntax, such as the body of `if ($a): ... endif;`.
pub(super) fn is_colon_block(node: FlatNode<'_>) -> bool {
    node.kind() == Block && node.start_token().is_some_and(|first| first.kind() == Colon)
}
