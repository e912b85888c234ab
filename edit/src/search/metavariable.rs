//! Finds the metavariables in the text of a pattern or replacement, and removes `\$NAME` escapes.

use std::ops::Range;

use phront_lexer::lex;
use phront_php::{ParseOptions, SyntaxKind};
use phront_semantic::bindings::is_superglobal;
use phront_syntax::{Kind, TextRange};
use smol_str::{SmolStr, format_smolstr};

use crate::edit::layout::size;

/// One occurrence of a metavariable.
#[derive(Clone, Debug)]
pub(super) struct Metavariable {
    /// Without dollar signs. It is empty for a bare `$$$`.
    pub name: SmolStr,
    /// Whether it is written with `$$$`.
    pub is_variadic: bool,
    /// Its range in [`Scanned::text`] or, in a template, the range of its dummy.
    pub range: TextRange,
}

impl Metavariable {
    /// The name of its capture. Each `$_` has its own, which starts with `_` and is not public.
    pub(super) fn key(&self) -> SmolStr {
        if self.name.is_empty() || self.name.starts_with('_') {
            format_smolstr!("_{}#{:?}", self.name.trim_start_matches('_'), self.range.start())
        } else {
            self.name.clone()
        }
    }
}

/// The inverse of [`Metavariable::key`], for messages.
pub(super) fn to_written_name(key: &str) -> SmolStr {
    key.split_once('#').map_or(key, |(name, _)| name).into()
}

/// The text of a pattern or replacement, with its metavariables.
pub(super) struct Scanned {
    /// Without the backslashes of escaped variables.
    pub text: Vec<u8>,
    /// In source order.
    pub metavariables: Vec<Metavariable>,
    /// The offset in `text` of each escaped variable, ascending.
    escapes: Vec<usize>,
}

impl Scanned {
    pub(super) fn new(text: &[u8], options: &ParseOptions) -> Self {
        let mut scanned = Self { text: text.into(), metavariables: vec![], escapes: vec![] };
        for offset in memchr::memmem::find_iter(text, b"\\$") {
            scanned.remove_escape(offset - scanned.escapes.len(), options);
        }
        scanned.find_metavariables(options);
        scanned
    }

    /// Converts an `offset` in `self.text` to one in the text that the user wrote.
    pub(super) fn to_written_offset(&self, offset: usize) -> usize {
        offset + self.escapes.partition_point(|&escape| escape < offset)
    }

    /// Removes the backslash at `offset` if it escapes a variable. In the text of a string, `\$` is
    /// PHP's own escape and stays; there the variable is written `{\$NAME}` or `$a[\$NAME]`.
    fn remove_escape(&mut self, offset: usize, options: &ParseOptions) {
        let unescaped = [&self.text[..offset], &self.text[offset + 1..]].concat();
        let tokens = tokenize(&unescaped, options);
        let Some(index) = find_variable(&tokens, offset) else { return };
        let is_in_code = find_variable(&tokenize(&self.text, options), offset + 1).is_some();
        let is_interpolated = index > 0
            && matches!(tokens[index - 1].0, SyntaxKind::CurlyOpen | SyntaxKind::LBracket)
            && metavariable_name(&unescaped[tokens[index].1.clone()]).is_some();
        if is_in_code || is_interpolated {
            self.text = unescaped;
            self.escapes.push(offset);
        }
    }

    /// Comments and strings without interpolation have no metavariables.
    fn find_metavariables(&mut self, options: &ParseOptions) {
        let text = &self.text;
        for (kind, Range { start, end }) in tokenize(text, options) {
            let previous_end = self.metavariables.last().map_or(0, |last| last.range.end().into());
            let is_variadic = text[previous_end..start].ends_with(b"$$");
            let name = match kind {
                SyntaxKind::Variable if self.escapes.binary_search(&start).is_err() => {
                    metavariable_name(&text[start..end])
                }
                SyntaxKind::Dollar
                    if is_variadic && !matches!(text.get(end), Some(b'$' | b'{')) =>
                {
                    Some("")
                }
                _ => None,
            };
            if let Some(name) = name {
                let start = if is_variadic { start - 2 } else { start };
                let range = TextRange::new(size(start), size(end));
                self.metavariables.push(Metavariable { name: name.into(), is_variadic, range });
            }
        }
    }
}

fn tokenize(text: &[u8], options: &ParseOptions) -> Vec<(SyntaxKind, Range<usize>)> {
    let lexed = lex(text, &ParseOptions { start_in_code: true, ..*options });
    lexed
        .tokens
        .iter()
        .map(|token| (SyntaxKind::from_raw(token.kind), token.range.into()))
        .collect()
}

/// The index of the variable token that starts at `offset`.
fn find_variable(tokens: &[(SyntaxKind, Range<usize>)], offset: usize) -> Option<usize> {
    tokens.iter().position(|(kind, range)| *kind == SyntaxKind::Variable && range.start == offset)
}

/// The name of `variable` without its `$`, if it has the form of a metavariable.
fn metavariable_name(variable: &[u8]) -> Option<&str> {
    str::from_utf8(&variable[1..]).ok().filter(|name| {
        name.bytes().all(|byte| matches!(byte, b'A'..=b'Z' | b'0'..=b'9' | b'_'))
            && !is_superglobal(variable)
    })
}
