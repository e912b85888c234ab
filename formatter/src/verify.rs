//! Checks that formatting changed neither the program nor its comments.

use std::ops::Range;

use phront_php::equivalence::{Ignore, find_difference};
use phront_php::{SyntaxKind as K, SyntaxParse};
use phront_syntax::{Kind, Lexeme, TextSize};

use crate::FormatError;

/// Checks that `formatted` is the program of `original`, with the same comments in the same order.
pub(crate) fn verify(original: &SyntaxParse, formatted: &[u8]) -> Result<(), FormatError> {
    if formatted == original.source() {
        return Ok(());
    }
    let result = SyntaxParse::new(formatted, original.options());
    let ignored = Ignore::all() - Ignore::REDUNDANT_PARENTHESES;
    let offset = find_difference(original.root(), result.root(), ignored)
        .or_else(|| find_changed_comment(original, &result))
        .or_else(|| result.has_syntax_errors().then_some(TextSize::new(0)));
    offset.map_or(Ok(()), |offset| Err(FormatError::NotEquivalent { offset }))
}

/// The offset in `original` of the first comment whose text, apart from white space, is not in `result`.
fn find_changed_comment(original: &SyntaxParse, result: &SyntaxParse) -> Option<TextSize> {
    let mut new_comments = get_comments(result);
    for (old, old_text) in get_comments(original) {
        let is_same = new_comments.next().is_some_and(|(new, new_text)| {
            let is_content = |byte: &&u8| !byte.is_ascii_whitespace();
            old.kind == new.kind
                && (old_text == new_text
                    || old_text.iter().filter(is_content).eq(new_text.iter().filter(is_content)))
        });
        if !is_same {
            return Some(old.range.start());
        }
    }
    new_comments.next().map(|_| TextSize::new(original.source().len() as u32))
}

fn get_comments(parse: &SyntaxParse) -> impl Iterator<Item = (&Lexeme, &[u8])> {
    let trivia = parse.tree().tokens().stored_hidden().iter();
    let comments = trivia.filter(|trivia| trivia.kind != K::OpenTag.raw());
    comments.map(|comment| (comment, &parse.source()[Range::<usize>::from(comment.range)]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_changed_program_or_comment_is_rejected() {
        let original = SyntaxParse::new(b"<?php f(); // a\n$b = ($c);", &Default::default());
        let get_offset = |formatted: &[u8]| match verify(&original, formatted) {
            Err(FormatError::NotEquivalent { offset }) => Some(u32::from(offset)),
            _ => None,
        };
        assert_eq!(get_offset(b"<?php\nf();\n//  a\n$b = ($c);\n"), None);
        assert_eq!(get_offset(b"<?php f(); $b = ($c);"), Some(11));
        assert_eq!(get_offset(b"<?php f(); // a\n$b = ($d);"), Some(22));
        assert_eq!(get_offset(b"<?php f(); // a\n$b = $c;"), Some(21));
        assert!(get_offset(b"<?php f(); // a $b = ($c);").is_some());
        assert!(get_offset(b"<?php f(); // a\n$b = ($c)").is_some());
    }
}
