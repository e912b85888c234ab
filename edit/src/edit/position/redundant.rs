//! The parentheses of a file that can be removed together.

use std::iter::successors;
use std::ops::Range;

use phront_php::PhpVersion::{V5_5, V7_0, V8_0};
use phront_php::SyntaxKind::*;
use phront_php::ast::{self, AstNode, Expr, FunctionLike, PhpNode, Precedence};
use phront_php::{FlatNode, SyntaxKind, SyntaxParse};
use phront_syntax::edit::TextEdit;
use phront_syntax::{Node, Token, to_text_range};

use super::context::{Follower, Role, is_chain, left_precedence};
use super::{Fit, Position};
use crate::edit::writer::{fuses, is_word_byte};

/// Returns the pairs of parentheses that can be removed together, in time linear in the file.
///
/// Removing all of them, or any subset, keeps the meaning in every version of
/// [`version_range`](phront_php::ParseOptions::version_range), or in all versions if there is no
/// range. After all are removed, a second call finds none. The set is empty if `parse` has a syntax
/// error.
///
/// ```
/// use phront::edit::{apply_edits, find_redundant_parens};
///
/// let parse = phront::parse(b"<?php echo((($a + $b)) * ($c));");
/// let redundant = find_redundant_parens(&parse);
/// assert_eq!(redundant.all().len(), 3);
/// assert_eq!(apply_edits(parse.source(), &redundant.to_edits())?, b"<?php echo ($a + $b) * $c;");
/// # Ok::<(), phront::edit::EditError>(())
/// ```
pub fn find_redundant_parens(parse: &SyntaxParse) -> RedundantParens<'_> {
    let mut pairs = Vec::new();
    if !parse.has_syntax_errors() {
        let root = parse.root();
        let position = Position::with_options(&root, None, parse.options());
        let mut path = Path {
            frames: vec![Frame {
                node: root,
                position,
                previous_kind: None,
                returns_reference: false,
            }],
        };
        let mut next_index = 0;
        for outermost in root.descendants_of::<ast::flat::ParenExpr>() {
            if outermost.syntax().index() >= next_index {
                next_index = collect_nested_pairs(outermost, &mut path, &mut pairs).index();
            }
        }
    }
    RedundantParens { source: parse.source(), pairs }
}

/// The result of [`find_redundant_parens`].
#[derive(Clone, Debug)]
pub struct RedundantParens<'p> {
    source: &'p [u8],
    pairs: Vec<ast::flat::ParenExpr<'p>>,
}

impl<'p> RedundantParens<'p> {
    /// The pairs, in the order of their opening parentheses.
    pub fn all(&self) -> &[ast::flat::ParenExpr<'p>] {
        &self.pairs
    }

    /// Whether `node`, from either tree of the same parse, is one of the pairs.
    pub fn contains(&self, node: &impl PhpNode) -> bool {
        let start = node.text_range().start();
        node.kind() == ParenExpr
            && self.pairs.binary_search_by_key(&start, |it| it.text_range().start()).is_ok()
    }

    /// The edits that remove the pairs and the spaces inside them, in source order. Comments and line
    /// breaks are kept. A space is inserted next to a keyword, and where two tokens would merge.
    pub fn to_edits(&self) -> Vec<TextEdit> {
        let mut ranges: Vec<_> =
            self.pairs.iter().flat_map(|pair| find_padded_parens(self.source, pair)).collect();
        ranges.sort_unstable_by_key(|range| range.start);
        ranges.dedup_by(|next, merged| {
            let is_contiguous = next.start <= merged.end;
            if is_contiguous {
                merged.end = merged.end.max(next.end);
            }
            is_contiguous
        });
        let to_edit = |range: Range<usize>| {
            let (before, after) = (&self.source[..range.start], &self.source[range.end..]);
            let separator = if needs_space(before, after, self.source[range.end - 1] == b')') {
                " "
            } else {
                ""
            };
            TextEdit::replace(to_text_range(range), separator)
        };
        ranges.into_iter().map(to_edit).collect()
    }
}

/// Whether to replace the removed text between `before` and `after` with a space. That text has
/// closing parentheses if `is_closing`, and otherwise opening ones.
fn needs_space(before: &[u8], after: &[u8], is_closing: bool) -> bool {
    let (inside, outside) =
        if is_closing { (before.last(), after.first()) } else { (after.first(), before.last()) };
    let is_next_to_keyword = outside.is_some_and(|&byte| is_word_byte(byte))
        && inside.is_some_and(|byte| !byte.is_ascii_whitespace());
    is_next_to_keyword || fuses(before, after)
}

/// The ranges of the two parentheses of `pair`, with the spaces between them and code on their line.
fn find_padded_parens(source: &[u8], pair: &ast::flat::ParenExpr<'_>) -> [Range<usize>; 2] {
    let outer = Range::<usize>::from(pair.text_range());
    let inner = pair.inner().map_or(outer.clone(), |it| it.text_range().into());
    let is_blank = |range: Range<usize>| {
        source.get(range).is_some_and(|text| text.iter().all(|byte| matches!(byte, b' ' | b'\t')))
    };
    let (after_open, close) = (outer.start + 1, outer.end - 1);
    [
        outer.start..if is_blank(after_open..inner.start) { inner.start } else { after_open },
        if is_blank(inner.end..close) { inner.end } else { close }..outer.end,
    ]
}

/// A node, and its context after the redundant parentheses around it are removed.
#[derive(Clone, Copy)]
struct Frame<'p> {
    node: FlatNode<'p>,
    position: Position,
    /// The kind of the token before `node`.
    previous_kind: Option<SyntaxKind>,
    /// Whether the innermost enclosing function returns by reference.
    returns_reference: bool,
}

/// The frames from the root to the current node. A child's position is computed from its parent's
/// in constant time, and only for the ancestors of parentheses.
struct Path<'p> {
    frames: Vec<Frame<'p>>,
}

impl<'p> Path<'p> {
    /// Moves to `target`, which must not precede the current node in preorder, and returns its frame.
    fn advance_to(&mut self, target: FlatNode<'p>) -> Frame<'p> {
        while self.frames.pop_if(|it| !it.node.subtree().contains(&target.index())).is_some() {}
        let mut frame = *self.frames.last().expect("the root contains every node");
        let ancestors: Vec<_> = target.ancestors().take_while(|&it| it != frame.node).collect();
        for node in ancestors.into_iter().rev() {
            let Position { oldest, newest, .. } = frame.position;
            frame = Frame {
                node,
                position: Position::new(&node, Some((&frame.node, frame.position)), oldest, newest),
                previous_kind: if node.start_token() == frame.node.start_token() {
                    frame.previous_kind
                } else {
                    node.start_token().and_then(|it| it.previous_significant()).map(|it| it.kind())
                },
                returns_reference: FunctionLike::cast(node)
                    .map_or(frame.returns_reference, |it| it.returns_reference()),
            };
            self.frames.push(frame);
        }
        frame
    }
}

/// Adds the redundant ones of the directly nested pairs that start with `outermost` to `pairs`, and
/// returns their content. Parentheses inside the content are decided later, with the result of this.
fn collect_nested_pairs<'p>(
    outermost: ast::flat::ParenExpr<'p>,
    path: &mut Path<'p>,
    pairs: &mut Vec<ast::flat::ParenExpr<'p>>,
) -> FlatNode<'p> {
    let frame = path.advance_to(*outermost.syntax());
    let content = *Expr::from(outermost).unparenthesized().syntax();
    let is_needed = needs_pair(&frame, content);
    let nested = successors(Some(outermost), |pair| pair.inner()?.syntax().cast());
    pairs.extend(nested.skip(usize::from(is_needed)));
    let (position, previous_kind) = if is_needed {
        (frame.position.inside(Fit::Parens), Some(LParen))
    } else {
        (frame.position, frame.previous_kind)
    };
    path.frames.push(Frame { node: content, position, previous_kind, ..frame });
    content
}

/// Whether `content` needs one of the pairs around it. `frame` is that of the outermost pair.
fn needs_pair(frame: &Frame<'_>, content: FlatNode<'_>) -> bool {
    // Whether a class needs its pair depends on the pairs inside it: `new (($a)->b)`.
    matches!(frame.position.role, Role::Class | Role::Target)
        || frame.position.fit(&content) != Fit::Bare
        || prevents_php5_reference(frame, content)
        || delimits_php5_yield(frame, content)
        || prevents_php7_regrouping(frame, content)
        || separates_tokens(frame, content)
}

/// In PHP 5, `($a)` is a value where `$a` can be a reference or an undefined variable.
fn prevents_php5_reference(frame: &Frame<'_>, content: FlatNode<'_>) -> bool {
    frame.position.oldest < V7_0
        && is_chain(content.kind())
        && frame.node.parent().is_some_and(|parent| match parent.kind() {
            ArgumentList | EmptyExpr | ForeachStmt => true,
            ReturnStmt | YieldExpr => frame.returns_reference,
            _ => false,
        })
}

/// PHP 5 parses `yield -1` as a subtraction, and `yield from ($a)` as a `yield` of a function call.
/// Before 5.5, `yield ($a)` is a call too.
fn delimits_php5_yield(frame: &Frame<'_>, content: FlatNode<'_>) -> bool {
    let oldest = frame.position.oldest;
    let starts_with_sign =
        || content.start_token().is_some_and(|first| matches!(first.kind(), Plus | Minus));
    oldest < V7_0
        && (content.kind() == YieldFromExpr
            || frame.previous_kind == Some(YieldFromKw)
            || (frame.previous_kind == Some(YieldKw) && (oldest < V5_5 || starts_with_sign())))
}

/// Before PHP 8.0, `$a . ($b + 1) + 2` and `($a << 1 . $b) . $c` have other trees, in which the pair
/// is needed.
fn prevents_php7_regrouping(frame: &Frame<'_>, content: FlatNode<'_>) -> bool {
    let follows_concat = frame.previous_kind == Some(Dot)
        && left_precedence(&content).is_some_and(|level| level <= Precedence::Additive);
    let precedes_concat =
        matches!(frame.position.follower, Some(Follower::Operator(Precedence::Concat, _)));
    let starts_with_shift = || {
        let operands =
            successors(Some(content), |it| Some(*ast::BinaryExpr::cast(*it)?.left()?.syntax()));
        let mut levels = operands.map(|operand| left_precedence(&operand));
        levels.find(|&level| level != Some(Precedence::Concat)) == Some(Some(Precedence::Shift))
    };
    frame.position.oldest < V8_0 && (follows_concat || (precedes_concat && starts_with_shift()))
}

/// Whether a token at an end of `content` would have another meaning next to the token outside.
fn separates_tokens(frame: &Frame<'_>, content: FlatNode<'_>) -> bool {
    let (Some(first), Some(last)) = (content.start_token(), content.end_token()) else {
        return true;
    };
    // The `a` of `"${a[0] + 1}"` is the name of a variable.
    let is_first_ambiguous = frame.previous_kind == Some(DollarOpenCurly)
        && first.bytes().first().is_some_and(|&byte| is_word_byte(byte));
    // Before a word such as `and`, the name `enum` is a keyword.
    let is_last_ambiguous =
        last.bytes().eq_ignore_ascii_case(b"enum") && last.parent_node().kind() == Name;
    // A constant cannot have the index `{0}`.
    let precedes_brace = frame.position.role == Role::Indexed
        && !is_chain(content.kind())
        && (frame.node.end_token().and_then(|it| it.next_significant()))
            .is_some_and(|next| next.kind() == LBrace);
    is_first_ambiguous || is_last_ambiguous || precedes_brace
}
