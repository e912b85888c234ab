//! The text of a statement that is partly typed.

use std::ops::Range;

use phront::syntax::lines::{has_line_break, line_start};
use phront::{FlatNode, Node, SyntaxKind as K, Token};

/// Returns the first `len` bytes of `statement`, unless they end inside a UTF-8 character. If
/// `adds_closers`, the closers of the open brackets and quotes follow, as an editor inserts them.
pub(super) fn type_prefix(
    statement: FlatNode<'_>,
    len: usize,
    adds_closers: bool,
) -> Option<Vec<u8>> {
    let (tree, start) = (statement.tree(), usize::from(statement.text_range().start()));
    let (source, cursor) = (tree.source(), start + len);
    if matches!(source[cursor], 0x80..0xc0) {
        return None;
    }
    let mut text = source[start..cursor].to_vec();
    if !adds_closers {
        return Some(text);
    }
    // The end offset and the kind of each opener that is not closed yet.
    let mut open = Vec::new();
    for token in statement.token_indices().map(|index| tree.token(index)) {
        let (kind, range) = (token.kind(), Range::<usize>::from(token.text_range()));
        let is_closing_quote = open.last().is_some_and(|&(_, opener)| opener == kind);
        let opener_end = match kind {
            K::RParen | K::RBracket | K::RBrace => open.pop().map(|(end, _)| end),
            K::DoubleQuote | K::Backtick if is_closing_quote => open.pop().map(|(end, _)| end),
            K::LParen | K::LBracket | K::LBrace | K::DoubleQuote | K::Backtick => {
                open.push((range.end, kind));
                None
            }
            K::CurlyOpen | K::DollarOpenCurly | K::AttributeOpen => {
                open.push((range.end, kind));
                None
            }
            // A string without interpolation and a cast contain their own closer.
            _ if kind == K::ConstantString || source[range.start] == b'(' => Some(range.start + 1),
            _ => None,
        };
        let closer = range.end.saturating_sub(1);
        let Some(opener_end) = opener_end.filter(|&end| (end..=closer).contains(&cursor)) else {
            continue;
        };
        // A line break between two brackets moves the closer to a line of its own.
        let indentation = &source[line_start(source, closer)..closer];
        if has_line_break(&source[opener_end..cursor]) && indentation.trim_ascii().is_empty() {
            text.push(b'\n');
            text.extend(indentation);
        }
        text.push(source[closer]);
    }
    Some(text)
}
