//! Attaches each comment to a node, and counts blank lines.
//!
//! The trees keep a comment in its source position, among the children of the innermost enclosing node.
//! [`Comments`] attaches it to one node, by the first of these rules that applies:
//!
//! | The comment | is |
//! |---|---|
//! | ends the line on which a node ends, with at most a separator between | trailing, of that node |
//! | directly precedes a node | leading, of that node |
//! | follows a node on the same line, or before a separator or the last token | trailing, of that node |
//! | is anywhere else | dangling, in the enclosing node |
//!
//! Of several nodes that start or end at the same offset, the outermost gets the comment.
//! [`Comments::reattach`] overrides these rules.

mod attach;
mod blank_lines;
mod comment;

use std::sync::OnceLock;

pub use blank_lines::{blank_lines_after, blank_lines_before};
pub use comment::{Comment, LinePosition, Placement};
use rustc_hash::FxHashMap;

use crate::{Node, TextRange, Token};

/// The language-specific part of comment attachment.
pub trait CommentSyntax<T: Token> {
    /// The comments in `token`: usually none, or all of it.
    fn comments_in(&self, token: &T) -> Vec<TextRange>;

    /// Whether `token` is one like `,`, across which a comment still follows the node before it.
    fn is_separator(&self, _token: &T) -> bool {
        false
    }

    /// Whether a comment after the trivia `token` counts as the first thing on its line.
    fn resets_line_start(&self, _token: &T) -> bool {
        false
    }

    /// Whether a comment before `token`, which is not trivia, counts as the last thing on its line.
    fn ends_line(&self, _token: &T) -> bool {
        false
    }
}

/// A test for comment tokens is enough for most languages.
impl<T: Token, F: Fn(&T) -> bool> CommentSyntax<T> for F {
    fn comments_in(&self, token: &T) -> Vec<TextRange> {
        self(token).then(|| token.text_range()).into_iter().collect()
    }
}

/// The comments below a node of either tree, each attached to exactly one node.
#[derive(Clone, Debug)]
pub struct Comments<N: Node> {
    all: Vec<Comment<N>>,
    /// Indices into `all`. Built on first use, since `reattach` invalidates it.
    by_node: OnceLock<FxHashMap<(N, Placement), Vec<usize>>>,
}

impl<N: Node> Comments<N> {
    /// Attaches the comments below `root`, in one pass.
    pub fn attach(root: &N, syntax: &impl CommentSyntax<N::Token>) -> Self {
        Self { all: attach::attach(root, syntax), by_node: OnceLock::new() }
    }

    /// Calls the placement hook `place` for each comment in source order. The comment gets the node
    /// and placement that `place` returns, or keeps its attachment if that is `None`.
    #[must_use]
    pub fn reattach(self, mut place: impl FnMut(&Comment<N>) -> Option<(N, Placement)>) -> Self {
        let mut all = self.all;
        for comment in &mut all {
            if let Some(attachment) = place(comment) {
                (comment.node, comment.placement) = attachment;
            }
        }
        Self { all, by_node: OnceLock::new() }
    }

    /// Every comment, in source order.
    pub fn all(&self) -> &[Comment<N>] {
        &self.all
    }

    /// The comments that lie in `range`, whichever nodes they are attached to.
    pub fn within(&self, range: TextRange) -> &[Comment<N>] {
        let rest = &self.all[self.all.partition_point(|it| it.range.start() < range.start())..];
        &rest[..rest.partition_point(|it| it.range.end() <= range.end())]
    }

    /// The comments before `node` that are attached to it.
    pub fn leading(&self, node: &N) -> impl Iterator<Item = &Comment<N>> + use<'_, N> {
        self.filter_by_placement(node, Placement::Leading)
    }

    /// The comments after `node` that are attached to it.
    pub fn trailing(&self, node: &N) -> impl Iterator<Item = &Comment<N>> + use<'_, N> {
        self.filter_by_placement(node, Placement::Trailing)
    }

    /// The comments inside `node` that are attached to none of its children.
    pub fn dangling(&self, node: &N) -> impl Iterator<Item = &Comment<N>> + use<'_, N> {
        self.filter_by_placement(node, Placement::Dangling)
    }

    /// The blank lines above `node` or, if it has leading comments, above the first of those.
    pub fn blank_lines_before(&self, node: &N) -> usize {
        let comment = self.leading(node).next().map(|comment| comment.token.clone());
        comment.or_else(|| node.start_token()).map_or(0, |token| blank_lines_before(&token))
    }

    /// The blank lines below `node` or, if it has trailing comments, below the last of those.
    pub fn blank_lines_after(&self, node: &N) -> usize {
        let comment = self.trailing(node).last().map(|comment| comment.token.clone());
        comment.or_else(|| node.end_token()).map_or(0, |token| blank_lines_after(&token))
    }

    fn filter_by_placement(
        &self,
        node: &N,
        at: Placement,
    ) -> impl Iterator<Item = &Comment<N>> + use<'_, N> {
        let by_node = self.by_node.get_or_init(|| {
            let mut by_node = FxHashMap::<_, Vec<_>>::default();
            for (index, comment) in self.all.iter().enumerate() {
                by_node.entry((comment.node.clone(), comment.placement)).or_default().push(index);
            }
            by_node
        });
        let indices = by_node.get(&(node.clone(), at));
        indices.into_iter().flatten().map(|&index| &self.all[index])
    }
}
