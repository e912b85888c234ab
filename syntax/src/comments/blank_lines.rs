//! Counts the empty lines between tokens.

use std::iter::successors;

use crate::Token;
use crate::lines::{is_line_break, line_breaks};

/// The number of blank lines directly above `token`, which may be a comment.
///
/// A line ends at `\n`, `\r\n` or a lone `\r`, and is blank if it has only white space.
pub fn blank_lines_before<T: Token>(token: &T) -> usize {
    let content = successors(token.previous_leaf(), T::previous_leaf).find(|it| !is_space(it));
    match content {
        Some(content) => blank_lines_after(&content),
        None => {
            let start = successors(token.previous_leaf(), T::previous_leaf).last();
            count_line_breaks(Vec::new(), start)
        }
    }
}

/// The number of blank lines directly below `token`, which may be a comment.
pub fn blank_lines_after<T: Token>(token: &T) -> usize {
    // A token can include its line break, as line comments do in many grammars.
    let own_end = token.bytes().last().copied().filter(|&byte| is_line_break(byte));
    count_line_breaks(Vec::from_iter(own_end), token.next_leaf()).saturating_sub(1)
}

/// Counts the line breaks in `space` and in the run of white space that starts at `first`.
fn count_line_breaks<T: Token>(mut space: Vec<u8>, first: Option<T>) -> usize {
    for token in successors(first, T::next_leaf).take_while(is_space) {
        space.extend_from_slice(&token.bytes());
    }
    line_breaks(&space).count()
}

fn is_space<T: Token>(token: &T) -> bool {
    token.is_trivia() && token.bytes().iter().all(u8::is_ascii_whitespace)
}
