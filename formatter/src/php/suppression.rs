//! Finds the code that comments exclude from formatting.

use std::ops::Range;

use memchr::memmem;
use phront_php::{SyntaxKind as K, SyntaxParse};
use phront_syntax::lines::has_line_break;
use phront_syntax::{Node, Token};

use super::find_item;

#[derive(Clone, Copy)]
enum Directive {
    Off,
    On,
    Skip,
}

const DIRECTIVES: [(&[u8], Directive); 5] = [
    (b"phront-format-off", Directive::Off),
    (b"phront-format-on", Directive::On),
    (b"phront-format-skip", Directive::Skip),
    (b"@formatter:off", Directive::Off),
    (b"@formatter:on", Directive::On),
];

/// Returns disjoint token ranges in descending order. A statement or member inside one is not formatted.
pub(super) fn find_suppressed_ranges(parse: &SyntaxParse) -> Vec<Range<usize>> {
    let (tree, source) = (parse.tree(), parse.source());
    let (mut ranges, mut off_start) = (Vec::new(), None);
    for comment in tree.tokens().stored_hidden() {
        let Some(directive) = parse_directive(&source[Range::<usize>::from(comment.range)]) else {
            continue;
        };
        let next = tree.tokens().index_from(comment.range.end().into());
        let get_item_range = |index| find_item(tree.token(index)).map(|it| it.token_indices());
        // A directive inside a statement applies to all of it.
        let is_before_closer = matches!(
            tree.token(next).parent_node().kind(),
            K::Block | K::ClassBody | K::SourceFile | K::SwitchStmt
        );
        let enclosing = get_item_range(next).filter(|item| item.start < next && !is_before_closer);
        match directive {
            Directive::Off => off_start = off_start.or(Some(enclosing.map_or(next, |it| it.start))),
            Directive::On => {
                let end = enclosing.map_or(next, |item| item.end);
                ranges.extend(off_start.take().map(|start| start..end));
            }
            Directive::Skip => {
                let previous = next.checked_sub(1).filter(|&previous| {
                    let start = tree.tokens().end(previous) as usize;
                    let gap = &source[start..comment.range.start().into()];
                    !has_line_break(gap) && memmem::find(gap, b"<?").is_none()
                });
                ranges.extend(get_item_range(previous.unwrap_or(next)));
            }
        }
    }
    ranges.extend(off_start.map(|start| start..tree.tokens().len()));
    ranges.sort_by_key(|range| range.start);
    ranges.dedup_by(|later, earlier| {
        let overlaps = later.start < earlier.end;
        if overlaps {
            earlier.end = earlier.end.max(later.end);
        }
        overlaps
    });
    ranges.reverse();
    ranges
}

/// The directive that `comment` starts with. A reason may follow it.
fn parse_directive(comment: &[u8]) -> Option<Directive> {
    let start = comment.iter().position(|byte| !b"/*# \t".contains(byte))?;
    DIRECTIVES.iter().find_map(|&(name, directive)| {
        let rest = comment[start..].strip_prefix(name)?;
        rest.first().is_none_or(|byte| !byte.is_ascii_alphanumeric()).then_some(directive)
    })
}
