//! Formats a part of a file.

use phront_php::{FlatNode, SyntaxKind as K, SyntaxParse};
use phront_syntax::edit::TextEdit;
use phront_syntax::lines::line_start;
use phront_syntax::{Node, TextRange, to_text_range};

use crate::php::{Formatted, find_item, format_file, is_item};
use crate::verify::verify;
use crate::{FormatError, FormatOptions, reject_syntax_errors};

/// Formats the statements or members that `range` touches, as [`format`](crate::format()) would.
/// Returns `None` if they are formatted already, or if the range has no code.
///
/// ```
/// use phront::format::{FormatOptions, format_range};
/// use phront::TextRange;
///
/// let parse = phront::parse(b"<?php\nf( 1 );\ng( 2 );\n");
/// let range = TextRange::new(14.into(), 15.into());
/// let edit = format_range(&parse, range, &FormatOptions::default())?;
/// let text = phront::syntax::edit::apply_edits(parse.source(), &edit)?;
/// assert_eq!(text, b"<?php\nf( 1 );\ng(2);\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`format`](crate::format()).
pub fn format_range(
    parse: &SyntaxParse,
    range: TextRange,
    options: &FormatOptions,
) -> Result<Option<TextEdit>, FormatError> {
    reject_syntax_errors(parse)?;
    let Some((first, last)) = find_items(parse, range) else { return Ok(None) };
    let Formatted { printed, source_markers } =
        format_file(parse, options, Some(first.index()..=last.index()));
    // Code inside a suppressed statement has no markers.
    let (&[mut start, end], &[new_start, new_end]) = (&source_markers[..], &printed.markers[..])
    else {
        return Ok(None);
    };
    let (source, mut text) = (parse.source(), &printed.text[new_start..new_end]);
    let source_line_start = line_start(source, start);
    if line_start(&printed.text, new_start) == new_start && first.kind() != K::InlineHtmlStmt {
        if source[source_line_start..start].iter().all(u8::is_ascii_whitespace) {
            start = source_line_start;
        } else {
            text = text.trim_ascii_start();
        }
    }
    verify(parse, &[&source[..start], text, &source[end..]].concat())?;
    Ok(TextEdit::replace(to_text_range(start..end), text).minimized(source))
}

/// The first and the last of the sibling items that cover the tokens in `range`.
fn find_items(parse: &SyntaxParse, range: TextRange) -> Option<(FlatNode<'_>, FlatNode<'_>)> {
    let (tree, tokens) = (parse.tree(), parse.tree().tokens());
    let mut start = tokens.index_from(range.start().into()).min(tokens.len() - 1);
    if start > 0 && tokens.end(start - 1) + u32::from(range.is_empty()) > range.start().into() {
        start -= 1;
    }
    let end = tokens.index_from(u32::from(range.end()) + u32::from(range.is_empty()));
    let mut end = end.min(tokens.len() - 1);
    // A final `?>` is not an item if the formatter removes it.
    if end == tokens.len() - 1 && end > start + 1 && tree.token(end - 1).bytes().starts_with(b"?>")
    {
        end -= 1;
    }
    let last_token = (start..end).next_back()?;
    let mut first = find_item(tree.token(start))?;
    loop {
        let parent = first.parent()?;
        let last = parent.children().find(|it| it.token_indices().contains(&last_token));
        match last {
            Some(last) => return Some((first, last)),
            None => first = parent.ancestors().find(|node| is_item(*node))?,
        }
    }
}
