//! A custom formatter on the document IR. It breaks the argument lists that do not fit in 60 columns,
//! and copies everything else.
//!
//! Usage: `cargo run --example custom_format --features format -- FILE`

use std::error::Error;
use std::io::Write;
use std::ops::Range;

use phront::format::document::{Bump, Document, Fit, Indent, Line, PrintOptions};
use phront::syntax::WalkEvent;
use phront::{FlatNode, Node, SyntaxKind as K, Token};

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: custom_format FILE")?;
    let parse = phront::parse(&std::fs::read(path)?);
    if let Some(error) = parse.syntax_diagnostics().first() {
        return Err(error.to_string().into());
    }
    Ok(std::io::stdout().write_all(&format(parse.root()))?)
}

fn format(root: FlatNode<'_>) -> Vec<u8> {
    let arena = Bump::new();
    let mut document = Document::new(&arena, root.bytes());
    // For each open node, whether it is a list whose white space is replaced.
    let mut open = Vec::new();
    for event in root.walk() {
        match event {
            WalkEvent::Enter(node) => open.push(is_formatted(node)),
            WalkEvent::Exit(_) => drop(open.pop()),
            WalkEvent::Token(token) => {
                let range = Range::from(token.text_range());
                match token.kind() {
                    _ if open.last() != Some(&true) => document.verbatim_lines(range),
                    K::LParen => {
                        document.source(range);
                        document.begin_group(Fit::FirstLine, Indent::FromLine(4));
                        document.line(Line::Soft);
                    }
                    K::Comma => {
                        document.source(range);
                        document.line(Line::SoftOrSpace);
                    }
                    K::RParen => {
                        document.offset_line(Line::Soft, -4);
                        document.source(range);
                        document.end_group();
                    }
                    _ => {}
                }
            }
        }
    }
    document.print(&PrintOptions { line_width: Some(60), ..Default::default() }).text
}

/// Whether `node` is an argument list that has arguments, and no comment between them.
fn is_formatted(node: FlatNode<'_>) -> bool {
    let mut kinds = node.elements_with_trivia().map(|element| element.kind());
    node.kind() == K::ArgumentList
        && node.children().next().is_some()
        && !kinds.any(|kind| matches!(kind, K::Comment | K::DocComment))
}

#[test]
fn only_a_long_list_is_broken() {
    let text = "x".repeat(50);
    let parse = phront::parse(format!("<?php\n  f(g( 1,2 ), '{text}');  h( /**/ );").as_bytes());
    let expected = format!("<?php\n  f(\n      g(1, 2),\n      '{text}'\n  );  h( /**/ );");
    assert_eq!(String::from_utf8(format(parse.root())).unwrap(), expected);
}
