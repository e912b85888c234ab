//! Finds the spans that may cause a syntax error.

use std::ops::Range;

use memchr::memmem;
use phront_lexer::{LexErrorKind, Lexed, TokenKind};
use phront_syntax::lines::{has_line_break, line_end, line_start};
use phront_syntax::{Kind, TextRange, TokenBuffer};

use super::conflicts::get_marker;
use super::span::{InvalidSpan, SpanKind};
use super::text::{
    find_block_end, find_closing_label, find_prose_end, iter_lines, looks_closed, measure_indent,
};
use crate::parse::causes::starts_type_arguments;
use crate::parse::setup::get_kind;

/// The maximum number of tokens between an unterminated string and the error that it causes.
const MAX_ERROR_DISTANCE: usize = 32;
/// The number of multi-line strings, from the last before an error, that may be unterminated.
const MAX_STRINGS: usize = 2;
/// Where strings and code are swapped, at most this many tokens are between two strings, or between
/// the last string and the error.
const MAX_SWAPPED_GAP: usize = 3;
/// The number of tokens before an error that are searched for the first swapped string.
const MAX_SWAPPED_DISTANCE: usize = 256;
/// The number of comments, from the last before an error, that may be unterminated.
const MAX_COMMENTS: usize = 8;

/// The maximum number of tokens between HTML that contains code and the error that it causes.
const MAX_HTML_DISTANCE: usize = 1000;

/// A span that may cause an error.
pub(super) struct Candidate {
    pub span: InvalidSpan,
    /// Whether valid code after it is sufficient evidence. Otherwise it must also remove errors.
    pub can_be_confirmed: bool,
}

/// Collects the candidates for one error.
struct Collector<'a> {
    source: &'a [u8],
    lexed: &'a Lexed,
    error_range: TextRange,
    /// The index of the error's token.
    error_token: usize,
    /// The byte range of the error's line.
    error_line: Range<usize>,
    candidates: Vec<Candidate>,
}

/// Returns the spans that may cause the error at `error_range`, the most probable first.
pub(super) fn find_candidates(
    source: &[u8],
    lexed: &Lexed,
    error_range: TextRange,
) -> Vec<Candidate> {
    let offset = usize::from(error_range.start());
    let error_token = lexed.tokens.index_from(offset as u32);
    let error_line = line_start(source, offset)..line_end(source, offset);
    let mut collector =
        Collector { source, lexed, error_range, error_token, error_line, candidates: Vec::new() };
    // Markers and tags have no effect inside an unclosed heredoc.
    let heredoc = collector.find_lex_error(LexErrorKind::UnclosedHeredoc);
    if heredoc.is_none_or(|opener| usize::from(opener.start()) >= offset) {
        collector.add_conflict_marker();
        collector.add_malformed_heredoc();
        collector.add_html();
    }
    collector.add_comments();
    collector.add_strings();
    collector.add_unclosed_html();
    collector.candidates
}

impl Collector<'_> {
    fn add(&mut self, kind: SpanKind, range: Range<usize>) {
        let span = InvalidSpan::new(self.source, kind, range, self.error_range);
        // HTML can contain scripts that parse as PHP.
        let can_be_confirmed = !matches!(kind, SpanKind::Html | SpanKind::UnclosedHtml);
        self.candidates.push(Candidate { span, can_be_confirmed });
    }

    fn find_lex_error(&self, kind: LexErrorKind) -> Option<TextRange> {
        self.lexed.errors.iter().rfind(|error| error.kind == kind).map(|error| error.range)
    }

    fn add_conflict_marker(&mut self) {
        if get_marker(&self.source[self.error_line.clone()]).is_some() {
            self.add(SpanKind::ConflictMarker, self.error_line.clone());
        }
    }

    /// A `<<<` that does not open a heredoc is lexed as `<<` and `<`.
    fn add_malformed_heredoc(&mut self) {
        let (source, start) = (self.source, usize::from(self.error_range.start()));
        if !source[start..].starts_with(b"<<<")
            || get_kind(&self.lexed.tokens, self.error_token) == TokenKind::HeredocStart
        {
            return;
        }
        let closing = find_closing_label(source, start);
        // A label after another `<<<` closes that heredoc.
        match closing.filter(|&end| memmem::find(&source[start + 3..end], b"<<<").is_none()) {
            Some(end) => self.add(SpanKind::MalformedHeredoc, start..end),
            None => self.add_line(SpanKind::MalformedHeredoc, start..self.error_line.end, true),
        }
    }

    fn add_html(&mut self) {
        let is_tag =
            |pair: &[u8]| pair[0] == b'<' && (pair[1] == b'/' || pair[1].is_ascii_alphabetic());
        if !self.source[self.error_line.clone()].windows(2).any(is_tag)
            || starts_type_arguments(&self.lexed.tokens, self.error_token)
        {
            return;
        }
        let start = usize::from(self.error_range.start());
        let rest = &self.source[start..];
        let next_open = memmem::find(rest, b"<?");
        let html = &rest[..next_open.unwrap_or(rest.len())];
        let is_at_tag = matches!(html, [b'<', b'/' | b'!' | b'A'..=b'Z' | b'a'..=b'z', ..]);
        if !html.is_empty()
            && (next_open.is_some() || is_at_tag && !rest.trim_ascii_end().ends_with(b"}"))
            && memmem::find(html, b"?>").is_none()
        {
            // The span includes the next open tag, since the lexer stays in code mode.
            let tag = rest[html.len()..].iter().take_while(|byte| b"<?=phPH".contains(byte));
            self.add(SpanKind::Html, start..start + html.len() + tag.count().min(5));
        }
    }

    /// HTML that has consumed code contains that code's `?>`, or reaches the end of the file. The
    /// error is at the end of a block.
    fn add_unclosed_html(&mut self) {
        let (source, tokens, error) = (self.source, &self.lexed.tokens, self.error_token);
        let found = get_kind(tokens, error);
        if !found.is_keyword() && !matches!(found, TokenKind::Eof | TokenKind::RBrace) {
            return;
        }
        let get_bytes = |index: usize| Range::<usize>::from(tokens.range(index));
        let html = (error.saturating_sub(MAX_HTML_DISTANCE).max(1)..error).rfind(|&index| {
            tokens.kind(index) == TokenKind::InlineHtml.raw()
                && (index + 2 == tokens.len()
                    || memmem::find(&source[get_bytes(index)], b"?>").is_some())
        });
        let Some(html) = html.filter(|&html| get_kind(tokens, html - 1) == TokenKind::CloseTag)
        else {
            return;
        };
        let (start, html_end) = (tokens.start(html - 1) as usize, tokens.end(html) as usize);
        let indent = measure_indent(source, line_start(source, start));
        let is_code = |line: &Range<usize>| {
            let looks_like_code = match source[line.clone()].trim_ascii() {
                [b'<', ..] => false,
                [b'}' | b'$', ..] | [b'/', b'/' | b'*', ..] | [b'?', b'>', ..] => true,
                text => matches!(text, [.., b';' | b'{' | b'(' | b'['] | [.., b')' | b' ', b':']),
            };
            looks_like_code && measure_indent(source, line.start) <= indent
        };
        let lines = iter_lines(source, start).take_while(|line| line.start < html_end);
        let mut pairs = lines.clone().zip(lines.skip(1));
        if let Some((last_line, _)) = pairs.find(|(_, next)| is_code(next)) {
            self.add(SpanKind::UnclosedHtml, start..last_line.end);
        }
    }

    /// An unterminated comment reaches the end of the file, or contains the start of the next one.
    fn add_comments(&mut self) {
        let (source, hidden) = (self.source, self.lexed.tokens.stored_hidden());
        let unclosed = self.find_lex_error(LexErrorKind::UnclosedComment);
        let count = hidden.partition_point(|it| it.range.start() <= self.error_range.start());
        for comment in hidden[..count].iter().rev().take(MAX_COMMENTS) {
            let range = Range::<usize>::from(comment.range);
            let Some(text) = source[range.clone()].strip_prefix(b"/*") else { continue };
            let opener = unclosed.filter(|opener| opener.start() == comment.range.start());
            let has_opener = |index: usize| {
                text[index..].starts_with(b"/*")
                    && text[..index].last().is_some_and(u8::is_ascii_whitespace)
            };
            if text.ends_with(b"*/") && !memchr::memchr_iter(b'/', text).any(has_opener) {
                continue;
            }
            let is_continued = |line: &Range<usize>| {
                line.start == range.start
                    || source[line.clone()].trim_ascii_start().starts_with(b"*")
            };
            let last_line = iter_lines(source, range.start).take_while(is_continued).last();
            for end in
                [last_line.map_or(range.end, |line| line.end), find_block_end(source, range.start)]
            {
                if end < range.end {
                    let error_range = opener.unwrap_or(self.error_range);
                    let span =
                        InvalidSpan::new(source, SpanKind::Comment, range.start..end, error_range);
                    self.candidates.push(Candidate { span, can_be_confirmed: true });
                }
            }
        }
    }

    fn add_strings(&mut self) {
        let (source, tokens, error) = (self.source, &self.lexed.tokens, self.error_token);
        let get_bytes = |string: &Range<usize>| {
            tokens.start(string.start) as usize..tokens.end(string.end - 1) as usize
        };
        let is_unclosed = |string: &Range<usize>| {
            string.end == tokens.len() || get_kind(tokens, string.start) == TokenKind::StringText
        };
        let is_multiline = |string: &&Range<usize>| match get_kind(tokens, string.start) {
            _ if is_unclosed(string) => true,
            // It ends at the label of a later heredoc.
            TokenKind::HeredocStart => {
                memmem::find(&source[get_bytes(string)][3..], b"<<<").is_some()
            }
            _ => has_line_break(&source[get_bytes(string)]),
        };
        // If the opening quote is missing, the error is before the string.
        let end = tokens.index_from(self.error_line.end as u32).min(error + MAX_ERROR_DISTANCE);
        let strings =
            Vec::from_iter(find_strings(tokens, error.saturating_sub(MAX_SWAPPED_DISTANCE)..end));
        let mut swapped_start = error;
        for string in strings.iter().rev() {
            if string.end + MAX_SWAPPED_GAP >= swapped_start {
                swapped_start = swapped_start.min(string.start);
            }
        }
        let first_swapped =
            strings.iter().filter(|it| it.start >= swapped_start).find(is_multiline);
        let is_near = |string: &&Range<usize>| {
            string.end + MAX_ERROR_DISTANCE >= error
                || get_kind(tokens, string.start) == TokenKind::HeredocStart
        };
        let nearest = strings.iter().rev().filter(is_near).filter(is_multiline).take(MAX_STRINGS);
        let nearest = Vec::from_iter(nearest.filter(|&string| Some(string) != first_swapped));
        for string in first_swapped.into_iter().chain(nearest.into_iter().rev()) {
            let bytes = get_bytes(string);
            let is_heredoc = get_kind(tokens, string.start) == TokenKind::HeredocStart;
            // The target version rejects its label, for example because it is indented.
            if is_heredoc
                && is_unclosed(string)
                && find_closing_label(source, bytes.start).is_some()
            {
                continue;
            }
            let kind = if is_heredoc { SpanKind::Heredoc } else { SpanKind::String };
            let ends = [line_end(source, bytes.start), find_block_end(source, bytes.start)];
            for end in
                ends.into_iter().chain(is_heredoc.then(|| find_prose_end(source, bytes.start)))
            {
                if end < bytes.end || is_unclosed(string) {
                    let is_swapped =
                        string.start >= swapped_start && !looks_closed(source, bytes.end);
                    self.add_line(kind, bytes.start..end, is_heredoc || is_swapped);
                }
            }
        }
    }

    /// Adds a span of `range`, which ends a line, without the punctuation that probably ends the
    /// statement.
    fn add_line(&mut self, kind: SpanKind, range: Range<usize>, can_be_confirmed: bool) {
        let tail =
            self.source[range.clone()].iter().rev().take_while(|it| b")];,{ \t".contains(it));
        let span = InvalidSpan::new(
            self.source,
            kind,
            range.start..range.end - tail.count(),
            self.error_range,
        );
        self.candidates.push(Candidate { span, can_be_confirmed });
    }
}

/// Returns the token range of each outermost string or heredoc that starts before `window.end`. That
/// of an unclosed one includes `EOF`. Strings of one token before `window.start` are omitted.
fn find_strings(tokens: &TokenBuffer, window: Range<usize>) -> impl Iterator<Item = Range<usize>> {
    use TokenKind::*;
    let (mut open, mut start, mut next) = (Vec::new(), 0, 0);
    let is_opener =
        |kind| kind == DoubleQuote.raw() || kind == Backtick.raw() || kind == HeredocStart.raw();
    let step = move || {
        if open.is_empty() {
            let opener = (next..window.start).find(|&index| is_opener(tokens.kind(index)));
            next = opener.unwrap_or(next.max(window.start));
            start = Some(next).filter(|&start| start < window.end)?;
        }
        let kind = get_kind(tokens, next);
        next += 1;
        match (kind, open.last()) {
            (Eof, _) => open.clear(),
            (_, Some(&closer)) if kind == closer => drop(open.pop()),
            (DoubleQuote | Backtick, _) => open.push(kind),
            (HeredocStart, _) => open.push(HeredocEnd),
            (CurlyOpen | DollarOpenCurly | LBrace, Some(_)) => open.push(RBrace),
            (ConstantString, None) => {}
            (StringText, None) if next + 1 == tokens.len() => {}
            _ => return Some(None),
        }
        Some(open.is_empty().then_some(start..next))
    };
    std::iter::from_fn(step).flatten()
}
