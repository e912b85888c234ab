//! A lexer hook for languages whose blocks are indented.

use phront_syntax::{Channel, RawKind};

use super::{CurrentToken, LexerHooks};

/// Emits `INDENT` and `DEDENT` tokens, by the rules of Python.
///
/// The grammar has a rule for the line break, skips other white space, and declares the two kinds
/// in its `tokens` block.
///
/// - A line break is hidden inside brackets, and after a line that has only hidden tokens.
/// - `INDENT` and `DEDENT` are empty, and precede the first token of a line.
/// - At the end of the input, the last line gets a line break if it has none, and each open block a `DEDENT`.
/// - A line whose indentation matches no open block is an error.
///
/// ```
/// use phront_parser::grammar::Grammar;
/// use phront_parser::hooks::{Hooks, Indentation};
///
/// let text = r"grammar Outline;
///     tokens { INDENT, DEDENT }
///     outline : item* EOF ;
///     item : WORD NEWLINE (INDENT item+ DEDENT)? ;
///     WORD : [a-z]+ ;
///     NEWLINE : '\r'? '\n' ;
///     SPACE : [ \t]+ -> skip ;";
/// let loader = Grammar::loader().text("Outline.g4", text).hooks(|names| {
///     let indentation =
///         Indentation::new(names.token("NEWLINE")?, names.token("INDENT")?, names.token("DEDENT")?);
///     Ok(Hooks::new().lexer(indentation.into_hooks()))
/// });
/// assert!(loader.load()?.parse("outline", "a\n  b\n\n  c\nd")?.is_valid());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Indentation {
    newline: RawKind,
    indent: RawKind,
    dedent: RawKind,
    brackets: Vec<(RawKind, RawKind)>,
    tab_width: usize,
}

/// The state of an [`Indentation`] hook.
#[derive(Clone, Debug, Default)]
pub struct IndentationState {
    /// The width of each open block.
    widths: Vec<usize>,
    bracket_depth: usize,
    /// Whether the current logical line has a token on the default channel.
    has_content: bool,
}

impl IndentationState {
    /// The number of open brackets.
    pub fn bracket_depth(&self) -> usize {
        self.bracket_depth
    }
}

impl Indentation {
    /// Creates the hook for these kinds, with no brackets and a tab width of 8.
    pub fn new(newline: RawKind, indent: RawKind, dedent: RawKind) -> Self {
        Self { newline, indent, dedent, brackets: Vec::new(), tab_width: 8 }
    }

    /// Adds a pair of brackets, between which line breaks and indentation have no effect.
    pub fn brackets(mut self, open: RawKind, close: RawKind) -> Self {
        self.brackets.push((open, close));
        self
    }

    /// Makes a tab advance to the next multiple of `width` columns, or by one if `width` is 0.
    pub fn tab_width(mut self, width: usize) -> Self {
        self.tab_width = width.max(1);
        self
    }

    /// Returns the hook, for [`Hooks::lexer`](super::Hooks::lexer).
    pub fn into_hooks(self) -> LexerHooks<IndentationState> {
        LexerHooks::new(IndentationState::default)
            .on_token(move |state, token| self.process_token(state, token))
    }

    fn process_token(&self, state: &mut IndentationState, token: &mut CurrentToken<'_>) {
        if token.channel != Channel::DEFAULT {
            return;
        }
        if token.kind == RawKind::EOF {
            if state.has_content {
                token.emit_before(self.newline);
            }
            state.widths.drain(..).for_each(|_| token.emit_before(self.dedent));
        } else if token.kind == self.newline {
            if state.bracket_depth > 0 || !std::mem::take(&mut state.has_content) {
                token.channel = Channel::HIDDEN;
            }
        } else {
            if !std::mem::replace(&mut state.has_content, true) {
                self.start_line(&mut state.widths, token);
            }
            if self.brackets.iter().any(|pair| pair.0 == token.kind) {
                state.bracket_depth += 1;
            } else if self.brackets.iter().any(|pair| pair.1 == token.kind) {
                state.bracket_depth = state.bracket_depth.saturating_sub(1);
            }
        }
    }

    /// Opens or closes blocks before `token`, the first of its line.
    fn start_line(&self, widths: &mut Vec<usize>, token: &mut CurrentToken<'_>) {
        let width = self.measure_indentation(&token.source()[..token.range().start]);
        let get_innermost = |widths: &[usize]| widths.last().copied().unwrap_or(0);
        if width > get_innermost(widths) {
            widths.push(width);
            token.emit_before(self.indent);
        }
        while widths.pop_if(|innermost| *innermost > width).is_some() {
            if get_innermost(widths) < width {
                token.report_error("the indentation of this line matches no enclosing block");
                // The block continues at this width, so that its other lines are no errors.
                widths.push(width);
            } else {
                token.emit_before(self.dedent);
            }
        }
    }

    /// Returns the width of the leading white space in the last line of `text`.
    fn measure_indentation(&self, text: &[u8]) -> usize {
        let text = text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text);
        let line = text.rsplit(|byte| b"\n\r\x0c".contains(byte)).next().unwrap_or_default();
        line.iter().take_while(|byte| b" \t".contains(byte)).fold(0, |width, &byte| {
            (width + 1_usize).next_multiple_of(if byte == b'\t' { self.tab_width } else { 1 })
        })
    }
}
