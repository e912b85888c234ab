//! Trees as text. Each printer takes a function that names a kind.

use std::fmt::{self, Display, Write};

use crate::{Kind, Node, RawKind, Token, Walk, WalkEvent};

/// The start of a line at `depth`. Past 64 levels it shows the depth as a number, so that the output
/// stays linear in the tree's size.
pub fn indent(depth: usize) -> impl Display {
    const MAX_INDENT: usize = 64;
    const SPACES: &str = match str::from_utf8(&[b' '; 2 * MAX_INDENT]) {
        Ok(spaces) => spaces,
        Err(_) => unreachable!(),
    };
    fmt::from_fn(move |f| {
        f.write_str(&SPACES[..2 * depth.min(MAX_INDENT)])?;
        if depth > MAX_INDENT { write!(f, "({depth}) ") } else { Ok(()) }
    })
}

/// The events of [`Node::walk`], each with the field name of its node or token. `root` has none.
pub fn walk_with_fields<N: Node>(
    root: &N,
) -> impl Iterator<Item = (Option<&'static str>, WalkEvent<N>)> + use<N> {
    let mut open_fields = Vec::new();
    root.walk().map(move |event| {
        let is_element = match &event {
            WalkEvent::Enter(_) => true,
            WalkEvent::Token(token) => !token.is_trivia(),
            WalkEvent::Exit(_) => false,
        };
        let field = open_fields.last_mut().filter(|_| is_element).and_then(Iterator::next);
        match &event {
            WalkEvent::Enter(node) => open_fields.push(node.fields()),
            WalkEvent::Token(_) => {}
            WalkEvent::Exit(_) => drop(open_fields.pop()),
        }
        (field.and_then(|(name, _)| name), event)
    })
}

/// One line for each node and token, trivia included, with labels, ranges and exact text.
pub fn outline<N: Node, S: Display>(root: &N, name: impl Fn(N::Kind) -> S) -> impl Display {
    fmt::from_fn(move |f| {
        let mut depth = 0;
        for (label, event) in walk_with_fields(root) {
            let (kind, range) = match &event {
                WalkEvent::Enter(node) => (node.kind(), node.text_range()),
                WalkEvent::Token(token) => (token.kind(), token.text_range()),
                WalkEvent::Exit(_) => {
                    depth -= 1;
                    continue;
                }
            };
            indent(depth).fmt(f)?;
            if let Some(label) = label {
                f.write_str(label)?;
                f.write_str(": ")?;
            }
            write!(f, "{}@{}..{}", name(kind), u32::from(range.start()), u32::from(range.end()))?;
            match event {
                WalkEvent::Enter(_) => depth += 1,
                WalkEvent::Token(token) => write!(f, " {}", quoted(&token.bytes()))?,
                WalkEvent::Exit(_) => {}
            }
            f.write_char('\n')?;
        }
        Ok(())
    })
}

/// The text of ANTLR's `toStringTree`: `(rule child child)` on one line, without trivia.
///
/// Bytes that are not valid UTF-8 show as U+FFFD.
pub fn sexpr<N: Node, S: Display>(root: &N, name: impl Fn(N::Kind) -> S) -> impl Display {
    fmt::from_fn(move |f| {
        let has_children = |node: &N| node.elements().next().is_some();
        let mut separator = "";
        for event in Walk::new(root.clone(), N::elements) {
            if !matches!(event, WalkEvent::Exit(_)) {
                f.write_str(std::mem::replace(&mut separator, " "))?;
            }
            match event {
                WalkEvent::Enter(node) if has_children(&node) => {
                    write!(f, "({}", name(node.kind()))?
                }
                WalkEvent::Enter(node) => write!(f, "{}", name(node.kind()))?,
                WalkEvent::Exit(node) if has_children(&node) => f.write_char(')')?,
                WalkEvent::Exit(_) => {}
                WalkEvent::Token(token) => write!(f, "{}", token_text(&token, "<EOF>"))?,
            }
        }
        Ok(())
    })
}

/// The tree as a Graphviz graph, without trivia. Field names label the edges.
pub fn dot<N: Node, S: Display>(root: &N, name: impl Fn(N::Kind) -> S) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_str("digraph tree {\n  ordering=out;\n")?;
        let mut ancestors = Vec::new();
        for (id, (field, event)) in walk_with_fields(root).enumerate() {
            let parent = ancestors.last().copied();
            match event {
                WalkEvent::Enter(node) => {
                    writeln!(f, "  n{id} [label={}];", dot_string(name(node.kind())))?;
                    ancestors.push(id);
                }
                WalkEvent::Token(token) if !token.is_trivia() => {
                    let label = format!("{} {}", name(token.kind()), quoted(&token.bytes()));
                    writeln!(f, "  n{id} [label={}, shape=box];", dot_string(label))?;
                }
                WalkEvent::Token(_) => continue,
                WalkEvent::Exit(_) => {
                    ancestors.pop();
                    continue;
                }
            }
            match (parent, field) {
                (Some(parent), Some(field)) => {
                    writeln!(f, "  n{parent} -> n{id} [label={}];", dot_string(field))?
                }
                (Some(parent), None) => writeln!(f, "  n{parent} -> n{id};")?,
                (None, _) => {}
            }
        }
        f.write_str("}\n")
    })
}

/// `text` as a quoted string that Graphviz displays literally.
pub fn dot_string(text: impl Display) -> String {
    let text = printable(text.to_string().as_bytes()).to_string();
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;"))
}

/// A token's text on one line, as ANTLR shows it in a tree, or `eof` for the end of file.
pub(crate) fn token_text(token: &impl Token, eof: &str) -> impl Display {
    fmt::from_fn(move |f| {
        if token.kind().raw() == RawKind::EOF {
            return f.write_str(eof);
        }
        String::from_utf8_lossy(&token.bytes()).chars().try_for_each(|c| match c {
            '\t' | '\n' | '\r' => write!(f, "{}", c.escape_default()),
            _ => f.write_char(c),
        })
    })
}

/// `bytes` in double quotes, with control characters and invalid UTF-8 escaped.
pub fn quoted(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        f.write_char('"')?;
        for chunk in bytes.utf8_chunks() {
            let needs_care = |c| !matches!(c, ' '..='~') || c == '"' || c == '\\';
            for piece in chunk.valid().split_inclusive(needs_care) {
                let last = piece.chars().next_back().filter(|&c| needs_care(c));
                f.write_str(&piece[..piece.len() - last.map_or(0, char::len_utf8)])?;
                last.iter().try_for_each(|c| c.escape_debug().fmt(f))?;
            }
            chunk.invalid().escape_ascii().fmt(f)?;
        }
        f.write_char('"')
    })
}

/// The first 32 characters of `bytes` for a message, with control characters and invalid UTF-8
/// escaped, and `...` if there are more.
///
/// ```
/// assert_eq!(phront_syntax::print::excerpt(b"A\\B\n"), r"A\B\n");
/// ```
pub fn excerpt(bytes: &[u8]) -> String {
    const MAX_CHARS: usize = 32;
    let quoted = quoted(&bytes[..bytes.len().min(8 * MAX_CHARS)]).to_string();
    let mut text = quoted[1..quoted.len() - 1].replace("\\\\", "\\").replace("\\\"", "\"");
    if let Some((end, _)) = text.char_indices().nth(MAX_CHARS) {
        text.replace_range(end.., "...");
    }
    text
}

/// Displays `bytes` without terminal control sequences. Invalid UTF-8, control characters other than
/// the tab, Unicode line separators and bidirectional controls are escaped.
pub fn printable(bytes: &[u8]) -> impl Display {
    fmt::from_fn(move |f| {
        let is_plain = |byte: &u8| matches!(byte, b' '..=b'~' | b'\t');
        // Unlike `all`, this is vectorised.
        if bytes.iter().fold(true, |are_plain, byte| are_plain & is_plain(byte))
            && let Ok(text) = str::from_utf8(bytes)
        {
            return f.write_str(text);
        }
        for chunk in bytes.utf8_chunks() {
            for c in chunk.valid().chars() {
                match c {
                    '\t' => f.write_char(c)?,
                    '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}' => {
                        write!(f, "{}", c.escape_unicode())?
                    }
                    _ if c.is_control() => write!(f, "{}", c.escape_default())?,
                    _ => f.write_char(c)?,
                }
            }
            write!(f, "{}", chunk.invalid().escape_ascii())?;
        }
        Ok(())
    })
}
