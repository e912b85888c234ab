//! Recognises common causes of a syntax error, which the expected token does not explain.

use std::ops::Range;

use phront_lexer::TokenKind;
use phront_syntax::lines::line_start;
use phront_syntax::{TextRange, TokenBuffer, to_text_range};

use super::setup::get_kind;
use crate::diagnostic::get_invisible_name;

/// The number of tokens before an error that are searched for an invisible character.
const MAX_ERROR_DISTANCE: usize = 32;

/// Whether token `index`, which is an error, is the `<` of `array<int>` or `List<T>`.
pub(super) fn starts_type_arguments(tokens: &TokenBuffer, index: usize) -> bool {
    let previous = get_kind(tokens, index.wrapping_sub(1));
    get_kind(tokens, index) == TokenKind::Less
        && (is_name(previous)
            || matches!(previous, TokenKind::ArrayKw | TokenKind::CallableKw | TokenKind::ListKw))
}

/// Returns the last invisible character in the names and variables from the token before the line
/// of token `error` to that token, with its range. PHP lexes every non-ASCII byte as a letter.
pub(super) fn find_invisible_character(
    source: &[u8],
    tokens: &TokenBuffer,
    error: usize,
) -> Option<(char, TextRange)> {
    let first = error.saturating_sub(MAX_ERROR_DISTANCE);
    let (start, end) = (tokens.start(first) as usize, tokens.end(error) as usize);
    if source[start..end].is_ascii() {
        return None;
    }
    let line = start + line_start(&source[start..], tokens.start(error) as usize - start);
    let first = tokens.index_from(line as u32).min(error.saturating_sub(1));
    (first..=error).rev().find_map(|index| {
        let kind = get_kind(tokens, index);
        let range = Range::<usize>::from(tokens.range(index));
        (is_name(kind) || kind == TokenKind::Variable).then(|| find_in_token(source, range))?
    })
}

fn find_in_token(source: &[u8], range: Range<usize>) -> Option<(char, TextRange)> {
    let mut end = range.start;
    let characters = source[range].utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(|character| (character, character.len_utf8()));
        // An invalid byte is a Latin-1 character.
        valid.chain(chunk.invalid().iter().map(|&byte| (char::from(byte), 1)))
    });
    let mut located = characters.map(|(character, len)| {
        end += len;
        (character, to_text_range(end - len..end))
    });
    located.find(|&(character, _)| get_invisible_name(character).is_some())
}

fn is_name(kind: TokenKind) -> bool {
    use TokenKind::{FullyQualifiedName, Identifier, QualifiedName, RelativeName};
    matches!(kind, Identifier | QualifiedName | FullyQualifiedName | RelativeName)
}
