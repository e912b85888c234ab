//! The spans of text that are not lexed as PHP lexes them, and the tokens that replace them.

use std::ops::Range;

use phront_lexer::{Lexed, TokenKind, lex};
use phront_parser::{SyntaxError, SyntaxErrorKind};
use phront_syntax::lines::{line_end, line_start};
use phront_syntax::{Channel, Kind, Lexeme, TextRange, TextSize, TokenBuffer, to_text_range};

use crate::ParseOptions;

/// Text that is re-lexed as one error token.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct InvalidSpan {
    pub kind: SpanKind,
    pub range: TextRange,
    /// The token at which PHP would report the error.
    pub error_range: TextRange,
    /// The byte range of the span's lines and the start of the next token. Errors in it are
    /// suppressed.
    pub(super) explained: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SpanKind {
    /// A string that lacks a quote or a backtick.
    String,
    /// A heredoc that lacks its closing label.
    Heredoc,
    /// A heredoc without a label, or with text between its label and the line break.
    MalformedHeredoc,
    /// A comment that lacks its `*/`.
    Comment,
    /// HTML that lacks the `?>` before it.
    Html,
    /// A `?>` and its HTML, which lacks the `<?php` before the next code.
    UnclosedHtml,
    /// The first marker line of a merge conflict, or a marker line on its own.
    ConflictMarker,
    /// The remaining markers of a merge conflict, and the sides that are not parsed.
    ConflictRest,
}

impl SpanKind {
    /// A span costs less than an error, since a runaway token hides code and the errors in it. The
    /// exception is HTML, where the span does that.
    pub(super) fn cost(self) -> usize {
        if self == Self::Html { 3 } else { 1 }
    }

    /// The token that the parser sees instead of the span. Without one, the span is trivia.
    pub(super) fn placeholder(self) -> Option<TokenKind> {
        match self {
            Self::String | Self::Heredoc | Self::MalformedHeredoc => {
                Some(TokenKind::ConstantString)
            }
            Self::Html | Self::UnclosedHtml => Some(TokenKind::CloseTag),
            Self::Comment | Self::ConflictMarker | Self::ConflictRest => None,
        }
    }
}

impl InvalidSpan {
    pub(super) fn new(
        source: &[u8],
        kind: SpanKind,
        range: Range<usize>,
        error_range: TextRange,
    ) -> Self {
        let explained = line_start(source, range.start)..line_end(source, range.end);
        Self { kind, range: to_text_range(range), error_range, explained }
    }

    /// Suppresses an error at the first of the re-lexed `tokens` after the span's lines, and a repair
    /// directly before the span.
    pub(super) fn explain_adjacent_tokens(&mut self, tokens: &TokenBuffer) {
        if let Some(previous) = tokens.index_from(self.range.start().into()).checked_sub(1) {
            self.explained.start = self.explained.start.min(tokens.end(previous) as usize);
        }
        self.explained.end =
            tokens.start(tokens.index_from(self.explained.end as u32)) as usize + 1;
    }

    /// Returns the number of the re-lexed `tokens` between the span's lines and `error`.
    pub(super) fn count_tokens_until(&self, tokens: &TokenBuffer, error: TextRange) -> usize {
        let next_token = tokens.index_from(self.explained.end as u32 - 1);
        tokens.index_from(error.start().into()).saturating_sub(next_token)
    }
}

/// Whether `error` is a consequence of one of `spans`, which are in source order.
pub(crate) fn is_explained(spans: &[InvalidSpan], error: &SyntaxError) -> bool {
    let is_near_span = |offset: TextSize| {
        let count = spans.partition_point(|span| span.explained.start <= offset.into());
        spans[..count].last().is_some_and(|span| span.explained.end > offset.into())
    };
    match error.kind {
        SyntaxErrorKind::Unexpected { repair_offset, .. } => {
            is_near_span(error.range.start()) || is_near_span(repair_offset)
        }
        _ => false,
    }
}

/// Lexes `source` with the text of each of `spans` replaced by its placeholder.
pub(super) fn lex_with_placeholders(
    source: &[u8],
    options: &ParseOptions,
    spans: &[InvalidSpan],
) -> Lexed {
    let mut blanked = source.to_vec();
    spans.iter().for_each(|span| blanked[Range::<usize>::from(span.range)].fill(b' '));
    let mut lexed = lex(&blanked, options);
    let gap_kind = lexed.tokens.gap_kind();
    let (len, hidden_len) = (lexed.tokens.len(), lexed.tokens.stored_hidden().len());
    let mut tokens =
        TokenBuffer::with_capacity(gap_kind, len + spans.len(), hidden_len + spans.len());
    let mut pending = spans.iter().peekable();
    for lexeme in lexed.tokens.iter().filter(|lexeme| lexeme.kind != gap_kind) {
        let mut bytes = Range::<usize>::from(lexeme.range);
        while let Some(span) = pending.next_if(|span| span.range.start() < lexeme.range.end()) {
            let range = Range::<usize>::from(span.range);
            if bytes.start < range.end && span.kind.placeholder().is_none() {
                // A conflict marker in a comment, a string or HTML stays in that token.
                continue;
            }
            // A token that includes white space, such as `<?php` or `yield from`, can extend into
            // the span.
            push_lexeme(&mut tokens, lexeme, bytes.start..range.start);
            bytes.start = bytes.start.max(range.end);
            push_placeholder(&mut tokens, span);
        }
        push_lexeme(&mut tokens, lexeme, bytes);
    }
    pending.for_each(|span| push_placeholder(&mut tokens, span));
    tokens.finish(source.len());
    lexed.tokens = tokens;
    lexed
}

fn push_placeholder(tokens: &mut TokenBuffer, span: &InvalidSpan) {
    match span.kind.placeholder() {
        Some(kind) => tokens.push(kind.raw(), span.range.into()),
        None => tokens.push_hidden(TokenKind::Error.raw(), Channel::HIDDEN, span.range.into()),
    }
}

fn push_lexeme(tokens: &mut TokenBuffer, lexeme: Lexeme, bytes: Range<usize>) {
    match lexeme.channel {
        _ if bytes.is_empty() => {}
        Channel::DEFAULT => tokens.push(lexeme.kind, bytes),
        channel => tokens.push_hidden(lexeme.kind, channel, bytes),
    }
}
