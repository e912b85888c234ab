//! PHP's exceptions to the default attachment, one function each.

use std::iter::successors;

use memchr::memmem;
use phront_syntax::Token;
use phront_syntax::comments::{Comment, Comments, LinePosition, Placement};
use phront_syntax::lines::is_line_break;
use rustc_hash::FxHashSet;

use crate::SyntaxKind::{self, *};
use crate::ast::{self, AstNode, PhpNode, Stmt};

/// The columns that a tab counts for when two indentations are compared.
const TAB_WIDTH: usize = 4;

type Attachment<N> = Option<(N, Placement)>;

pub(super) fn apply_exceptions<N: PhpNode>(comments: Comments<N>) -> Comments<N> {
    let runs = comments.all().chunk_by(|a, b| a.next_token() == b.next_token());
    let clause_ends: FxHashSet<_> =
        runs.flat_map(find_clause_end_comments).map(Comment::text_range).collect();
    comments.reattach(|comment| {
        if clause_ends.contains(&comment.text_range()) {
            return Some((comment.preceding_node()?.clone(), Placement::Trailing));
        }
        place_before_empty_statement(comment)
            .or_else(|| place_after_infix_token(comment))
            .or_else(|| place_before_infix_token(comment))
    })
}

/// Returns the prefix of `run`, the comments between two tokens, that belongs to the end of a
/// `case` or of a block in the alternative syntax. No brace marks where those end.
///
/// ```php
/// case 1:
///     f();
///     // no break
/// case 2:
/// ```
fn find_clause_end_comments<N: PhpNode>(run: &[Comment<N>]) -> &[Comment<N>] {
    let first = &run[0];
    let (Some(clause), Some(previous), Some(next)) =
        (first.preceding_node(), first.previous_token(), first.next_token())
    else {
        return &[];
    };
    let is_adjacent = clause.text_range().end() == previous.text_range().end();
    if !is_adjacent || precedes_open_tag(previous.kind()) || !lacks_closing_token(clause) {
        return &[];
    }
    let is_not_inline = |it: &&Comment<N>| it.line_position() != LinePosition::Inline;
    let (candidates, inline) = run.split_at(run.iter().take_while(is_not_inline).count());
    if first.following_node().is_none() {
        return candidates;
    }
    let next_width = measure_indentation(inline.first().map_or(next, Comment::token));
    let is_indented = |comment: &&Comment<N>| {
        measure_indentation(comment.token())
            .is_none_or(|width| next_width.is_some_and(|next_width| width > next_width))
    };
    let indented_count = candidates.iter().take_while(is_indented).count();
    let marker_index = if can_fall_through(clause) {
        run.iter().rposition(|comment| is_fallthrough_marker(&comment.bytes()))
    } else {
        None
    };
    &run[..indented_count.max(marker_index.map_or(0, |index| index + 1))]
}

/// `endif; // note ?>` has an empty statement, `?>`, which the comment does not describe. It keeps
/// the comment only in `<?php // note ?>`, where no other code is between the tags.
fn place_before_empty_statement<N: PhpNode>(comment: &Comment<N>) -> Attachment<N> {
    let enclosing = comment.enclosing_node();
    if comment.node().kind() != EmptyStmt
        || comment.placement() != Placement::Leading
        || !matches!(enclosing.kind(), SourceFile | Block | SwitchCase)
        || precedes_open_tag(comment.previous_token()?.kind())
    {
        return None;
    }
    let follows_label = comment.line_position() == LinePosition::EndOfLine;
    let preceding = comment.preceding_node();
    Some(trail_or_dangle(
        comment,
        preceding.filter(|it| follows_label || Stmt::<N>::can_cast(it.kind())),
    ))
}

/// `$a && // note`, `case 1: // note` and `if ($a) // note` describe their own line. A doc comment
/// always describes the code after it.
fn place_after_infix_token<N: PhpNode>(comment: &Comment<N>) -> Attachment<N> {
    if comment.line_position() != LinePosition::EndOfLine
        || comment.placement() == Placement::Trailing
        || comment.token().kind() == DocComment
    {
        return None;
    }
    let (token, parent) = (comment.previous_token()?, comment.enclosing_node().kind());
    let ends_header =
        matches!(token.kind(), RParen | Semicolon) || (token.kind(), parent) == (Colon, SwitchCase);
    if !ends_header && !is_infix_token(token.kind(), parent) {
        return None;
    }
    // In `int $a = // note`, the preceding node is the type and not the operand.
    let is_operand = |node: &&N| {
        is_infix_node(parent)
            || token
                .previous_significant()
                .is_some_and(|last| last.text_range().end() == node.text_range().end())
    };
    Some(trail_or_dangle(comment, comment.preceding_node().filter(is_operand)))
}

/// A comment above `->b()`, `&& $b`, `? $b` or `: $b` describes what the operator introduces.
fn place_before_infix_token<N: PhpNode>(comment: &Comment<N>) -> Attachment<N> {
    let is_before_operator = comment.placement() == Placement::Dangling
        && !comment.follows_code()
        && is_infix_token(comment.next_token()?.kind(), comment.enclosing_node().kind());
    Some((comment.following_node().filter(|_| is_before_operator)?.clone(), Placement::Leading))
}

fn trail_or_dangle<N: PhpNode>(comment: &Comment<N>, preceding: Option<&N>) -> (N, Placement) {
    match preceding {
        Some(node) => (node.clone(), Placement::Trailing),
        None => (comment.enclosing_node().clone(), Placement::Dangling),
    }
}

/// Whether a token of kind `token`, as a child of `parent`, separates two operands.
fn is_infix_token(token: SyntaxKind, parent: SyntaxKind) -> bool {
    match token {
        _ if is_infix_node(parent) => true,
        Equal | DoubleArrow | DoubleColon | Pipe | AsKw | InsteadofKw => true,
        // Before a return type, a backing type or the value of a named argument.
        Colon => !matches!(parent, Block | SwitchCase | SwitchStmt | LabelStmt),
        _ => false,
    }
}

/// Whether every child token of a node of this kind is an infix operator.
fn is_infix_node(kind: SyntaxKind) -> bool {
    matches!(
        kind,
        BinaryExpr
            | TernaryExpr
            | InstanceofExpr
            | AssignExpr
            | AssignRefExpr
            | PropertyExpr
            | MethodCallExpr
            | StaticPropertyExpr
            | StaticCallExpr
            | ClassConstantExpr
            | UnionType
            | IntersectionType
    )
}

/// Whether an open tag separates a token of this kind from the next comment.
fn precedes_open_tag(kind: SyntaxKind) -> bool {
    matches!(kind, InlineHtml | CloseTag)
}

/// Whether `node` is a `case`, a block in the alternative syntax, or a clause with such a block.
fn lacks_closing_token<N: PhpNode>(node: &N) -> bool {
    let block = match node.kind() {
        SwitchCase => return true,
        ElseIfClause => ast::ElseIfClause::cast(node.clone()).and_then(|it| it.body()),
        ElseClause => ast::ElseClause::cast(node.clone()).and_then(|it| it.body()),
        _ => Stmt::cast(node.clone()),
    };
    matches!(block, Some(Stmt::Block(block)) if block.open().is_some_and(|it| it.kind() == Colon))
}

/// Whether `node` is a `case` whose last statement is not a jump.
fn can_fall_through<N: PhpNode>(node: &N) -> bool {
    ast::SwitchCase::cast(node.clone()).is_some_and(|case| {
        case.statements().last().is_none_or(|last| {
            !matches!(last.syntax().kind(), BreakStmt | ContinueStmt | ReturnStmt | GotoStmt)
        })
    })
}

/// Whether the `text` of a comment has "no break" or "fall through", in any case, punctuation and usual
/// spelling. Before a `case`, such a comment belongs to the previous one.
///
/// ```
/// use phront::comments::is_fallthrough_marker;
///
/// assert!(is_fallthrough_marker(b"// Intentional fall-through"));
/// assert!(!is_fallthrough_marker(b"// The next case"));
/// ```
pub fn is_fallthrough_marker(text: &[u8]) -> bool {
    let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
    let letters: Vec<_> = letters.map(u8::to_ascii_lowercase).collect();
    ["nobreak", "fallthr", "fallsthr", "fallingthr"]
        .iter()
        .any(|marker| memmem::find(&letters, marker.as_bytes()).is_some())
}

/// The width of the white space before `token`, if `token` is the first on its line.
fn measure_indentation(token: &impl Token) -> Option<usize> {
    let mut width = 0;
    for leaf in successors(token.previous_leaf(), Token::previous_leaf) {
        for &byte in leaf.bytes().iter().rev() {
            match byte {
                b' ' => width += 1,
                b'\t' => width += TAB_WIDTH,
                _ => return is_line_break(byte).then_some(width),
            }
        }
    }
    None
}
