//! The pass that finds each comment's neighbours and default attachment. Trivia always lies between
//! two children of one node, so the next walk event identifies the element that follows it.

use std::ops::Range;

use super::{Comment, CommentSyntax, LinePosition, Placement};
use crate::lines::{has_line_break, is_line_break};
use crate::{Node, TextRange, Token, WalkEvent};

pub(super) fn attach<N: Node>(root: &N, syntax: &impl CommentSyntax<N::Token>) -> Vec<Comment<N>> {
    let mut attacher = Attacher {
        syntax,
        attached: Vec::new(),
        unresolved_start: 0,
        pending: Vec::new(),
        line_ended_count: 0,
        preceding: None,
        is_preceding_adjacent: false,
        on_code_line: false,
    };
    let comment_offsets = root.leaves().filter(|token| !syntax.comments_in(token).is_empty());
    let mut comment_offsets = comment_offsets.map(|token| token.text_range().start()).peekable();
    let mut walk = root.walk();
    let mut open: Vec<N> = Vec::new();
    while let Some(event) = walk.next() {
        match event {
            WalkEvent::Enter(node) if node.text_range().is_empty() => walk.skip_subtree(),
            WalkEvent::Enter(node) => {
                if let Some(enclosing) = open.last() {
                    attacher.attach_pending(enclosing, &Next::Node(&node));
                    attacher.resolve_following(Some(&node));
                }
                let range = node.text_range();
                while comment_offsets.next_if(|&start| start < range.start()).is_some() {}
                if comment_offsets.peek().is_some_and(|&start| start < range.end()) {
                    attacher.set_preceding(None);
                    open.push(node);
                } else {
                    // Most nodes hold no comment.
                    walk.skip_subtree();
                    attacher.set_preceding(Some(node));
                    attacher.on_code_line = true;
                }
            }
            WalkEvent::Token(token) if token.is_trivia() => attacher.visit_trivia(&token),
            WalkEvent::Token(token) => attacher.visit_token(&token, open.last().unwrap_or(root)),
            WalkEvent::Exit(node) => {
                attacher.attach_pending(&node, &Next::End);
                attacher.resolve_following(None);
                attacher.set_preceding(open.pop());
            }
        }
    }
    attacher.attached
}

/// What comes after the pending comments.
enum Next<'a, N> {
    Node(&'a N),
    /// A separator, the last token of the enclosing node, or nothing.
    End,
    OtherToken,
}

struct PendingComment<T> {
    token: T,
    range: TextRange,
    follows_code: bool,
}

struct Attacher<'s, N: Node, S> {
    syntax: &'s S,
    attached: Vec<Comment<N>>,
    /// The index in `attached` of the first comment whose following node is not known yet.
    unresolved_start: usize,
    /// The comments in the current run of trivia.
    pending: Vec<PendingComment<N::Token>>,
    /// How many of `pending` have a line break after them.
    line_ended_count: usize,
    /// The last child node of the enclosing node so far.
    preceding: Option<N>,
    /// Whether at most separators and trivia have followed `preceding`.
    is_preceding_adjacent: bool,
    /// Whether no line has ended since the last token that was not trivia.
    on_code_line: bool,
}

impl<N: Node, S: CommentSyntax<N::Token>> Attacher<'_, N, S> {
    fn set_preceding(&mut self, node: Option<N>) {
        (self.preceding, self.is_preceding_adjacent) = (node, true);
    }

    fn resolve_following(&mut self, node: Option<&N>) {
        for comment in &mut self.attached[self.unresolved_start..] {
            comment.following_node = node.cloned();
        }
        self.unresolved_start = self.attached.len();
    }

    fn visit_trivia(&mut self, token: &N::Token) {
        self.collect_comments(token, self.syntax.comments_in(token));
        self.on_code_line &= !self.syntax.resets_line_start(token);
    }

    fn visit_token(&mut self, token: &N::Token, enclosing: &N) {
        let is_separator = self.syntax.is_separator(token);
        let is_last = token.text_range().end() == enclosing.text_range().end();
        self.attach_pending(
            enclosing,
            if is_separator || is_last { &Next::End } else { &Next::OtherToken },
        );
        self.is_preceding_adjacent &= is_separator;
        self.on_code_line = true;

        let ranges = self.syntax.comments_in(token);
        if !ranges.is_empty() {
            self.collect_comments(token, ranges);
            self.attach_pending(enclosing, &Next::OtherToken);
            self.on_code_line = true;
        }
    }

    /// Adds the comments at `ranges` of `token` to `pending`, and records its line breaks.
    fn collect_comments(&mut self, token: &N::Token, ranges: Vec<TextRange>) {
        let (text, mut offset) = (token.bytes(), 0);
        for range in ranges {
            let Range { start, end } = Range::<usize>::from(range - token.text_range().start());
            self.record_line_break(&text[offset..start]);
            let follows_code = self.on_code_line;
            // Many grammars include the line break in a line comment.
            offset = start + text[start..end].trim_ascii_end().len();
            self.record_line_break(&text[start..offset]);
            self.pending.push(PendingComment { token: token.clone(), range, follows_code });
        }
        self.record_line_break(&text[offset..]);
    }

    fn record_line_break(&mut self, text: &[u8]) {
        if has_line_break(text) {
            (self.on_code_line, self.line_ended_count) = (false, self.pending.len());
        }
    }

    fn attach_pending(&mut self, enclosing: &N, next: &Next<'_, N>) {
        let (Some(first), Some(last)) = (self.pending.first(), self.pending.last()) else { return };
        let (previous_token, next_token) = if first.token.is_trivia() {
            (first.token.previous_significant(), last.token.next_significant())
        } else {
            (Some(first.token.clone()), Some(first.token.clone()))
        };
        // In a grammar with a token for line breaks, that token is not code on the comment's line.
        let starts_line = previous_token
            .as_ref()
            .is_some_and(|it| it.bytes().last().is_some_and(|&byte| is_line_break(byte)));
        let ends_line = next_token.as_ref().is_none_or(|it| {
            self.syntax.ends_line(it) || it.bytes().first().is_none_or(|&byte| is_line_break(byte))
        });
        let adjacent = self.preceding.as_ref().filter(|_| self.is_preceding_adjacent);
        for (index, pending) in self.pending.drain(..).enumerate() {
            let follows_code = pending.follows_code && !starts_line;
            let line_position = match (follows_code, ends_line || index < self.line_ended_count) {
                (_, false) => LinePosition::Inline,
                (true, true) => LinePosition::EndOfLine,
                (false, true) => LinePosition::OwnLine,
            };
            let (node, placement) = match (adjacent, next) {
                (Some(node), _) if follows_code && !self.on_code_line => {
                    (node, Placement::Trailing)
                }
                (_, Next::Node(after)) => (*after, Placement::Leading),
                (Some(node), _) if follows_code => (node, Placement::Trailing),
                (Some(node), Next::End) => (node, Placement::Trailing),
                _ => (enclosing, Placement::Dangling),
            };
            self.attached.push(Comment {
                token: pending.token,
                range: pending.range,
                node: node.clone(),
                placement,
                line_position,
                follows_code,
                enclosing_node: enclosing.clone(),
                preceding_node: self.preceding.clone(),
                following_node: None,
                previous_token: previous_token.clone(),
                next_token: next_token.clone(),
            });
        }
        self.line_ended_count = 0;
    }
}
