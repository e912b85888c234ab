//! The PHP tags and the HTML around them.

use std::ops::Range;

use phront_php::SyntaxKind as K;
use phront_syntax::Kind;
use phront_syntax::lines::{BYTE_ORDER_MARK, has_line_break, line_start};

use super::Formatter;
use super::tokens::Separator;

impl Formatter<'_> {
    /// Whether the file is one region of PHP. If so, marks its closing tag for removal.
    pub(super) fn classify_file(&mut self) -> bool {
        let first = usize::from(self.get_text(0) == BYTE_ORDER_MARK);
        let last = self.tokens.len().saturating_sub(2);
        let kinds = self.tokens.kinds();
        let is_template_token = |index| {
            matches!(
                K::from_raw(kinds.get(index)),
                K::InlineHtml | K::CloseTag | K::EchoTag | K::HaltCompilerKw
            )
        };
        let is_dropped = self.get_kind(last) == K::CloseTag
            && self.get_text(last).starts_with(b"?>")
            && self.suppressed.first().is_none_or(|range| range.end <= last);
        let end = if is_dropped { last } else { self.tokens.len() };
        let is_code = !(first..end).any(is_template_token);
        self.dropped_close_tag = (is_code && is_dropped).then_some(last);
        is_code
    }

    /// Writes the opening tag before the next token, if there is one. It keeps the kind of white space
    /// that follows it.
    #[inline]
    pub(super) fn write_open_tag(&mut self) {
        while self.separator == Separator::Html && self.has_trivia() {
            let trivia = self.trivia[0];
            self.trivia = &self.trivia[1..];
            if trivia.kind == K::Shebang.raw() {
                self.write_html(trivia.range.into());
                continue;
            }
            let range = self.trim_trivia(&trivia);
            (self.offset, self.keeps_line_break) = (range.end, true);
            match &self.source[range.clone()] {
                tag if tag != b"<?php" && tag.eq_ignore_ascii_case(b"<?php") => {
                    self.document.text(b"<?php");
                }
                _ => self.document.verbatim(range),
            }
            let is_broken = has_line_break(&self.source[self.offset..self.get_token_start()]);
            self.separator = if is_broken { Separator::None } else { Separator::TagSpace };
            self.is_single_line = !is_broken && self.is_at_single_line_region();
        }
    }

    /// Writes the next token, which is `?>`, `<?=` or HTML.
    #[cold]
    pub(super) fn write_template_token(&mut self) {
        if self.dropped_close_tag == Some(self.cursor) {
            self.separator = Separator::None;
            self.insert(b";");
            // Comments before the tag follow the semicolon.
            self.cursor += 1;
            return;
        }
        self.space_if(self.is_at(K::CloseTag));
        self.write_gap();
        let is_echo_tag = self.is_at(K::EchoTag);
        let range = self.advance_to(self.cursor + 1);
        if is_echo_tag {
            self.document.source(range);
            self.keeps_line_break = true;
            self.is_single_line =
                !self.is_broken_before(self.cursor) && self.is_at_single_line_region();
        } else {
            self.write_html(range);
            (self.separator, self.is_single_line) = (Separator::Html, false);
        }
    }

    /// Writes text whose last line, if it has several, gives the indentation of the code on that line.
    pub(super) fn write_html(&mut self, range: Range<usize>) {
        let last_line = line_start(&self.source[range.clone()], range.len());
        if last_line > 0 {
            self.line_offset = range.start + last_line;
        }
        self.offset = range.end;
        self.document.verbatim_lines(range);
    }

    /// Whether a closing tag follows on the line of the next token.
    fn is_at_single_line_region(&self) -> bool {
        let mut line = (self.cursor..self.tokens.len())
            .take_while(|&index| index == self.cursor || !self.is_broken_before(index));
        let close_tag = line.find(|&index| self.get_kind(index) == K::CloseTag);
        close_tag.is_some() && close_tag != self.dropped_close_tag
    }
}
