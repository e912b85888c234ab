//! Locates missing brackets from the source's indentation.
//!
//! The parser often detects a missing brace only hundreds of tokens later. The results are hints:
//! the search evaluates each like any other repair.

use std::ops::Range;

use phront_syntax::lines::is_line_break;

use super::tables::{BRACES, Bracket, RecoveryTables};
use crate::interpret::Input;

/// The maximum number of tokens that are searched for the start of a line.
const MAX_HEADER: usize = 256;

/// A bracket that is probably missing.
#[derive(Clone, Copy, Debug)]
pub(super) struct BracketHint {
    pub bracket: Bracket,
    /// The token index at which to insert it.
    pub insert_at: usize,
    /// The token index of the opening bracket that it would close.
    pub opener: Option<usize>,
}

#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    pub tables: &'a RecoveryTables,
    pub input: Input<'a>,
}

impl Layout<'_> {
    #[inline]
    pub(super) fn bracket(self, token: usize) -> Option<Bracket> {
        self.tables.bracket(self.input.tokens.kind(token))
    }

    /// Returns the indentation of `token`, if it is the first on its line. That of `EOF` is 0.
    pub(super) fn indent(self, token: usize) -> Option<usize> {
        let tokens = self.input.tokens;
        if token == 0 || token + 1 >= tokens.len() {
            return Some(0);
        }
        let gap = &self.input.source[tokens.end(token - 1) as usize..tokens.start(token) as usize];
        if matches!(gap, [] | [b' ']) {
            return None;
        }
        let line = &gap[gap.iter().rposition(|&byte| is_line_break(byte))? + 1..];
        let width = |byte: &u8| match byte {
            b' ' => Some(1),
            b'\t' => Some(4),
            _ => None,
        };
        Some(line.iter().map_while(width).sum())
    }

    /// Returns the indentation of the line that contains `token`, or 0 in a very long line.
    pub(super) fn find_line_indent(self, token: usize) -> usize {
        (0..=token).rev().take(MAX_HEADER).find_map(|token| self.indent(token)).unwrap_or(0)
    }

    /// Returns the number of tokens from `start`, up to `max_count`, that precede the next line which
    /// is not indented further. A longer skip would hide the next construct and its errors.
    pub(super) fn measure_skippable(self, start: usize, max_count: usize) -> usize {
        let indent = self.find_line_indent(start);
        let is_outdented =
            |count: &usize| self.indent(start + count).is_some_and(|it| it <= indent);
        (1..max_count).find(is_outdented).unwrap_or(max_count)
    }

    /// Returns the last opening bracket of `pair` in `tokens` that is not closed within `tokens`.
    pub(super) fn find_unclosed_bracket(self, pair: usize, tokens: Range<usize>) -> Option<usize> {
        let mut closed = 0_usize;
        tokens.rev().find(|&token| match self.bracket(token) {
            Some(Bracket::Close(other)) if other == pair => {
                closed += 1;
                false
            }
            Some(Bracket::Open(other)) if other == pair => {
                closed.checked_sub(1).inspect(|&rest| closed = rest).is_none()
            }
            _ => false,
        })
    }

    /// Returns the brackets that are probably missing in `tokens`, the most deeply indented first,
    /// since one missing bracket also misaligns every enclosing pair. Also returns the number of
    /// tokens that it has read.
    pub(super) fn find_missing_brackets(
        self,
        tokens: Range<usize>,
        balance: [i32; 3],
    ) -> (Vec<BracketHint>, usize) {
        const MAX_UNMATCHED: usize = 16;
        const MAX_HINTS: usize = 6;

        // The indentation and token index of each bracket that is probably unmatched.
        let mut unmatched = Vec::new();
        let mut read_count = tokens.len() - 1;
        for pair in (0..3).filter(|&pair| balance[pair] != 0) {
            let mut open = Vec::new();
            for token in tokens.clone() {
                match self.bracket(token) {
                    Some(Bracket::Open(other)) if other == pair => open.push(token),
                    Some(Bracket::Close(other)) if other == pair => {
                        let opener = open.pop();
                        let Some(closed) = self.indent(token) else { continue };
                        match opener.map(|opener| (self.find_header_indent(opener), opener)) {
                            Some(opened) if balance[pair] > 0 && closed < opened.0 => {
                                unmatched.push(opened)
                            }
                            Some((opened, _)) if closed <= opened => {}
                            _ if balance[pair] < 0 => unmatched.push((closed, token)),
                            _ => {}
                        }
                    }
                    _ => {}
                }
            }
            let unclosed =
                open.iter().rev().take(if balance[pair] > 0 { MAX_UNMATCHED } else { 0 });
            let mut unclosed =
                Vec::from_iter(unclosed.map(|&it| (self.find_header_indent(it), it)));
            // An unindented body, as namespaces often have, looks like one whose `}` is missing.
            if pair == BRACES && unclosed.array_windows().any(|[inner, outer]| inner.0 == outer.0) {
                read_count += self.remove_closed_braces(&mut unclosed, tokens.end);
            }
            unmatched.append(&mut unclosed);
        }
        unmatched.sort_unstable_by(|a, b| b.cmp(a));
        let hint = |(indent, token)| match self.bracket(token)? {
            Bracket::Open(pair) => {
                let insert_at = self.find_dedent(token + 1..tokens.end, indent)?;
                Some(BracketHint { bracket: Bracket::Close(pair), insert_at, opener: Some(token) })
            }
            Bracket::Close(pair) => {
                let insert_at = self.find_body_start(tokens.start..token, indent);
                Some(BracketHint { bracket: Bracket::Open(pair), insert_at, opener: None })
            }
        };
        let hints = unmatched.into_iter().take(MAX_UNMATCHED).filter_map(hint).take(MAX_HINTS);
        (hints.collect(), read_count)
    }

    /// Removes those of the `open` braces that an aligned `}` closes at or after token `start`. Each
    /// has its indentation, and the innermost is first. Returns the number of tokens that it has read.
    fn remove_closed_braces(self, open: &mut Vec<(usize, usize)>, start: usize) -> usize {
        let (mut token, mut depth, mut index) = (start, 0_usize, 0);
        while index < open.len() && token < self.input.tokens.len() {
            match self.bracket(token) {
                Some(Bracket::Open(BRACES)) => depth += 1,
                Some(Bracket::Close(BRACES)) if depth > 0 => depth -= 1,
                Some(Bracket::Close(BRACES)) => {
                    let indent = self.indent(token);
                    let is_deeper = |it: &&(usize, usize)| indent.is_some_and(|own| own < it.0);
                    index += open[index..].iter().take_while(is_deeper).count();
                    match open.get(index).is_some_and(|it| Some(it.0) == indent) {
                        true => _ = open.remove(index),
                        false => index += 1,
                    }
                }
                _ => {}
            }
            token += 1;
        }
        token - start
    }

    /// Returns the indentation of the line on which the construct of `opener` starts. That is an
    /// earlier line if the line of `opener` begins inside brackets that close before `opener`.
    fn find_header_indent(self, opener: usize) -> usize {
        let mut depth = 0_usize;
        let indent = (0..=opener).rev().take(MAX_HEADER).find_map(|token| {
            match self.bracket(token) {
                // The `}` of `} else {` is aligned with its construct, even if an inner `}` is missing.
                Some(Bracket::Close(BRACES))
                    if depth == 0
                        && let Some(indent) = self.indent(token) =>
                {
                    return Some(indent);
                }
                Some(Bracket::Close(_)) => depth += 1,
                Some(Bracket::Open(_)) => depth = depth.saturating_sub(1),
                None => {}
            }
            if depth == 0 { self.indent(token) } else { None }
        });
        indent.unwrap_or_else(|| self.find_line_indent(opener))
    }

    /// Returns the first of `tokens` outside nested brackets that starts a line with at most
    /// `indent`.
    fn find_dedent(self, mut tokens: Range<usize>, indent: usize) -> Option<usize> {
        let mut depth = 0_usize;
        tokens.find(|&token| {
            let is_outdented =
                depth == 0 && self.indent(token).is_some_and(|token_indent| token_indent <= indent);
            match self.bracket(token) {
                Some(Bracket::Open(_)) => depth += 1,
                Some(Bracket::Close(_)) => depth = depth.saturating_sub(1),
                None => {}
            }
            is_outdented
        })
    }

    /// Returns the first token of the trailing lines of `tokens` that are indented by more than
    /// `indent`.
    fn find_body_start(self, tokens: Range<usize>, indent: usize) -> usize {
        let (mut start, mut depth) = (tokens.end, 0_usize);
        for token in tokens.rev() {
            match self.bracket(token) {
                Some(Bracket::Close(_)) => depth += 1,
                Some(Bracket::Open(_)) if depth == 0 => break,
                Some(Bracket::Open(_)) => depth -= 1,
                None => {}
            }
            match self.indent(token) {
                Some(token_indent) if token_indent <= indent => break,
                Some(_) if depth == 0 => start = token,
                _ => {}
            }
        }
        start
    }
}
