//! One comment, with its position, its neighbours and its attachment.

use std::borrow::Cow;
use std::ops::Range;

use crate::{Node, TextRange, Token};

/// The position of a comment relative to its node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Placement {
    /// Before the node.
    Leading,
    /// After the node.
    Trailing,
    /// Inside the node, and attached to none of its children.
    Dangling,
}

/// The position of a comment relative to the code on its first and last line. Other comments do not
/// count as code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LinePosition {
    /// No code is before or after it.
    OwnLine,
    /// Code is before it, and none after it.
    EndOfLine,
    /// Code is after it. [`Comment::follows_code`] tests whether code is also before it.
    Inline,
}

/// A comment, its neighbours, and the node that it is attached to.
///
/// The neighbours depend only on the source, not on the attachment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comment<N: Node> {
    pub(super) token: N::Token,
    pub(super) range: TextRange,
    pub(super) node: N,
    pub(super) placement: Placement,
    pub(super) line_position: LinePosition,
    pub(super) follows_code: bool,
    pub(super) enclosing_node: N,
    pub(super) preceding_node: Option<N>,
    pub(super) following_node: Option<N>,
    pub(super) previous_token: Option<N::Token>,
    pub(super) next_token: Option<N::Token>,
}

impl<N: Node> Comment<N> {
    /// The comment's token or, rarely, the longer token that contains the comment.
    pub fn token(&self) -> &N::Token {
        &self.token
    }

    /// Its bytes in the source.
    pub fn text_range(&self) -> TextRange {
        self.range
    }

    /// Its exact text, with its delimiters.
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        let range = Range::<usize>::from(self.range - self.token.text_range().start());
        match self.token.bytes() {
            Cow::Borrowed(text) => Cow::Borrowed(&text[range]),
            Cow::Owned(text) => Cow::Owned(text[range].to_vec()),
        }
    }

    /// The node that it is attached to.
    pub fn node(&self) -> &N {
        &self.node
    }

    /// Its position relative to that node.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// Whether it is on its own line, ends a line of code, or has code after it.
    pub fn line_position(&self) -> LinePosition {
        self.line_position
    }

    /// Whether it starts on the line where the code before it ends.
    pub fn follows_code(&self) -> bool {
        self.follows_code
    }

    /// The innermost node that contains it.
    pub fn enclosing_node(&self) -> &N {
        &self.enclosing_node
    }

    /// The last non-empty child of the enclosing node before it. Tokens can lie between the two.
    pub fn preceding_node(&self) -> Option<&N> {
        self.preceding_node.as_ref()
    }

    /// The first non-empty child of the enclosing node after it. Tokens can lie between the two.
    pub fn following_node(&self) -> Option<&N> {
        self.following_node.as_ref()
    }

    /// The last token before it that is not trivia, or the one that contains it.
    pub fn previous_token(&self) -> Option<&N::Token> {
        self.previous_token.as_ref()
    }

    /// The first token after it that is not trivia, or the one that contains it.
    pub fn next_token(&self) -> Option<&N::Token> {
        self.next_token.as_ref()
    }
}
