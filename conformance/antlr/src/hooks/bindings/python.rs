//! Hooks for `python/python3`.

use phront_parser::hooks::{HookError, Hooks, Indentation, LexerHooks, Names};
use phront_syntax::{Channel, RawKind};

/// The reference keeps some blank lines at both ends of a file, and the tree has their `NEWLINE`s.
#[derive(Default)]
struct BlankLines {
    has_code: bool,
    /// The line breaks that the reference keeps since the last token of code.
    kept_count: usize,
}

pub fn bind_hooks(names: &Names<'_>) -> Result<Hooks, HookError> {
    let newline = names.token("NEWLINE")?;
    let mut indentation = Indentation::new(newline, names.token("INDENT")?, names.token("DEDENT")?);
    for [open, close] in [["'('", "')'"], ["'['", "']'"], ["'{'", "'}'"]] {
        indentation = indentation.brackets(names.token(open)?, names.token(close)?);
    }
    let blank_lines = LexerHooks::new(BlankLines::default)
        .predicate("this.atStartOfInput()", |_, context| context.token.start == 0)
        // `Indentation` counts the brackets.
        .action("this.openBrace()", |_, _| {})
        .action("this.closeBrace()", |_, _| {})
        .action("this.onNewLine()", move |lines, token| match token.source()[token.range().end..] {
            [b'\r' | b'\n' | b'\x0c' | b'#', _, ..] => {}
            _ if lines.has_code => lines.kept_count += 1,
            _ => token.emit_before(newline),
        })
        .on_token(move |lines, token| {
            if token.kind == RawKind::EOF {
                (1..lines.kept_count).for_each(|_| token.emit_before(newline));
            } else if token.channel == Channel::DEFAULT && token.kind != newline {
                *lines = BlankLines { has_code: true, kept_count: 0 };
            }
        });
    Ok(Hooks::new()
        .lexer(indentation.into_hooks())
        .lexer(blank_lines)
        .predicate("this.CannotBePlusMinus()", |_| true)
        .predicate("this.CannotBeDotLpEq()", |_| true))
}
