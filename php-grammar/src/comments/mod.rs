//! Attaches comments to nodes, and counts blank lines.
//!
//! Call [`attach`] once for a file, and then query its [`Comments`] for any node. The rules are
//! those of [`syntax::comments`](phront_syntax::comments), with the exceptions that [`attach`] lists,
//! and [`Comments::reattach`] overrides them. For the one comment that PHP itself
//! associates with a declaration, see [`doc_comment`](crate::ast::doc_comment).
//!
//! ```
//! use phront::{Node, comments};
//!
//! let parse = phront::parse(b"<?php f(); // Why.\n g();");
//! let comments = comments::attach(&parse.root());
//! let first = parse.root().children().next().unwrap();
//! assert_eq!(*comments.trailing(&first).next().unwrap().bytes(), *b"// Why.");
//! ```

mod placement;

use memchr::{memchr2, memmem};
use phront_syntax::comments::CommentSyntax;
pub use phront_syntax::comments::{
    Comment, Comments, LinePosition, Placement, blank_lines_after, blank_lines_before,
};
use phront_syntax::{TextRange, Token};

pub use self::placement::is_fallthrough_marker;
use crate::SyntaxKind as K;
use crate::ast::PhpNode;

/// Attaches each comment below `root` to one node.
///
/// | Exception to the default rules | Attachment |
/// |---|---|
/// | Above an infix operator, such as `->`, `&&`, `?` or `:` | Leads the operand after the operator |
/// | Ends the line after an infix operator, `case 1:`, `if ($a)` or a `;` in `for`, and is not a doc comment | Trails the node before that token, or dangles if there is none |
/// | At the end of a `case` or of a block in the alternative syntax: before the closing token, indented more than the next clause, or like `// no break` | Trails that `case`, block or clause |
/// | Before an empty statement in a list, as in `endif; // note ?>` | Trails the statement before it, or dangles if there is none |
///
/// A PHP tag is not code for [`Comment::line_position`].
///
/// A comment between `yield` and `from`, which PHP makes part of that token, is a dangling
/// comment of its expression. The text of a line comment stops before its line end, in every
/// version.
pub fn attach<N: PhpNode>(root: &N) -> Comments<N> {
    placement::apply_exceptions(Comments::attach(root, &Php))
}

struct Php;

impl<T: Token<Kind = K>> CommentSyntax<T> for Php {
    fn comments_in(&self, token: &T) -> Vec<TextRange> {
        if !matches!(token.kind(), K::Comment | K::DocComment | K::YieldFromKw) {
            return Vec::new();
        }
        let (text, mut offset, mut ranges) = (token.bytes(), 0, Vec::new());
        while let Some(gap) = memchr2(b'/', b'#', &text[offset..]) {
            let start = offset + gap;
            offset = start + comment_len(&text[start..]);
            let range = phront_syntax::to_text_range(start..offset);
            ranges.push(range + token.text_range().start());
        }
        ranges
    }

    fn is_separator(&self, token: &T) -> bool {
        token.kind() == K::Comma
    }

    fn resets_line_start(&self, token: &T) -> bool {
        token.kind() == K::OpenTag
    }

    fn ends_line(&self, token: &T) -> bool {
        token.kind() == K::CloseTag
    }
}

fn comment_len(text: &[u8]) -> usize {
    let end = match text.strip_prefix(b"/*") {
        Some(body) => memmem::find(body, b"*/").map(|len| len + "/**/".len()),
        None => Some(phront_syntax::lines::line_end(text, 0)),
    };
    end.unwrap_or(text.len())
}
