//! Writes comments. Each stays between its two tokens, with the line breaks before and after it.

use std::ops::Range;

use phront_php::SyntaxKind as K;
use phront_php::comments::is_fallthrough_marker;
use phront_syntax::lines::{has_line_break, line_breaks};
use phront_syntax::{Kind, Lexeme};

use super::Formatter;
use super::tokens::Separator;
use crate::document::{Indent, Line, measure_indentation};

impl<'a> Formatter<'a> {
    #[inline(always)]
    pub(super) fn get_trivia_start(&self) -> usize {
        self.trivia.first().map_or(usize::MAX, |trivia| trivia.range.start().into())
    }

    /// Whether a comment or an opening tag is left before the next token.
    #[inline(always)]
    pub(super) fn has_trivia(&self) -> bool {
        self.get_trivia_start() < self.get_token_start()
    }

    /// The range of `trivia` without the white space that its token ends with.
    pub(super) fn trim_trivia(&self, trivia: &Lexeme) -> Range<usize> {
        let range = Range::<usize>::from(trivia.range);
        let text = &self.source[range.clone()];
        let len = text.iter().rposition(|byte| !b" \t\r\n".contains(byte)).map_or(0, |it| it + 1);
        range.start..range.start + len
    }

    /// The comments that follow the previous token on its line, if they end that line.
    pub(super) fn get_trailing_comments(&self) -> &'a [Lexeme] {
        let (token_start, mut offset) = (self.get_token_start(), self.offset);
        for (count, trivia) in self.trivia.iter().enumerate() {
            let range = self.trim_trivia(trivia);
            if has_line_break(&self.source[offset..range.start.min(token_start)]) {
                return &self.trivia[..count];
            } else if range.start >= token_start {
                return &[];
            }
            offset = range.end;
        }
        if has_line_break(&self.source[offset..token_start]) { self.trivia } else { &[] }
    }

    /// Writes the comments that end the line of the previous token, at the author's distance from it.
    pub(super) fn write_trailing_comments(&mut self) {
        if !matches!(self.separator, Separator::None | Separator::Space) {
            return;
        }
        let (trailing, rest) = self.trivia.split_at(self.get_trailing_comments().len());
        self.trivia = rest;
        let is_multiline = |it: &Lexeme| has_line_break(&self.source[self.trim_trivia(it)]);
        let is_suffix = !trailing.iter().any(is_multiline);
        for trivia in trailing {
            let range = self.trim_trivia(trivia);
            let white_space = match &self.source[self.offset..range.start] {
                [] if !self.source[range.start..].starts_with(b"/*") => b" ",
                spaces if spaces.iter().all(|&byte| byte == b' ') => spaces,
                _ => b" ",
            };
            (self.offset, self.keeps_line_break) = (range.end, true);
            if is_suffix {
                self.document.line_suffix(|document| {
                    document.text(white_space);
                    document.source(range);
                });
            } else {
                self.document.text(white_space);
                self.write_comment_text(range);
            }
        }
    }

    /// Writes the comments before the next token. `offset` indents those that start a line. With
    /// `outer_indentation`, this stops at the first one that starts a line and is not indented further.
    pub(super) fn write_comments(&mut self, offset: Option<i16>, outer_indentation: Option<usize>) {
        if !self.has_trivia() {
            return;
        }
        self.write_open_tag();
        self.write_trailing_comments();
        while self.has_trivia() {
            let (range, separator) = (self.trim_trivia(&self.trivia[0]), self.separator);
            if let Some(outer) = outer_indentation
                && self.measure_indentation_at(range.start).is_some_and(|own| own <= outer)
                && !is_fallthrough_marker(&self.source[range.clone()])
            {
                return;
            }
            self.write_white_space(range.start, true, offset);
            self.trivia = &self.trivia[1..];
            (self.offset, self.keeps_line_break) = (range.end, true);
            self.write_comment_text(range);
            if matches!(separator, Separator::Space | Separator::TagSpace) {
                self.separator = separator;
            }
        }
    }

    /// Writes the next token, a `{` or a `,` after which the line breaks. If only comments at the end of
    /// the previous line precede it, it moves before them.
    #[inline]
    pub(super) fn write_token_before_comments(&mut self) {
        if self.has_trivia() && self.can_move_before_comments() {
            self.insert(self.get_text(self.cursor));
            self.write_trailing_comments();
            self.line_offset = self.get_token_start();
            self.advance();
        } else {
            self.copy_token();
        }
    }

    fn can_move_before_comments(&self) -> bool {
        let (trailing, rest) = self.trivia.split_at(self.get_trailing_comments().len());
        let next_start = self.tokens.start(self.cursor + 1);
        // A doc comment that moved past a brace would belong to another declaration.
        matches!(self.separator, Separator::None | Separator::Space)
            && !self.keeps_line_break
            && !trailing.iter().any(is_doc_comment)
            && rest.first().is_none_or(|trivia| u32::from(trivia.range.start()) > next_start)
            && self.get_kind(self.cursor + 1) != K::CloseTag
    }

    /// Writes a comment, and indents its other lines as its first line is.
    fn write_comment_text(&mut self, range: Range<usize>) {
        let text = &self.source[range.clone()];
        let mut breaks = line_breaks(text).peekable();
        let Some(first_line_end) = breaks.peek().map(|first| first.start) else {
            return self.document.source(range);
        };
        let starts_with_star = |start: usize| {
            let first = text[start..].iter().find(|byte| !matches!(byte, b' ' | b'\t'));
            matches!(first, Some(b'*' | b'\n' | b'\r'))
        };
        let has_stars = line_breaks(text).all(|line_break| starts_with_star(line_break.end));
        let old_indentation = if has_stars { 0 } else { self.measure_source_indentation() };
        let trim_end = |line: Range<usize>| {
            let len = text[line.clone()].iter().rposition(|byte| !matches!(byte, b' ' | b'\t'));
            range.start + line.start..range.start + line.start + len.map_or(0, |last| last + 1)
        };

        self.document.source(trim_end(0..first_line_end));
        self.document.begin_indent(Indent::FromLine(0));
        let mut blank_count = 0_u8;
        while let Some(line_break) = breaks.next() {
            let mut line =
                trim_end(line_break.end..breaks.peek().map_or(text.len(), |it| it.start));
            if line.is_empty() {
                blank_count = blank_count.saturating_add(1);
                continue;
            }
            self.document.line(Line::Hard(std::mem::take(&mut blank_count)));
            let content = &self.source[line.clone()];
            let indentation_len = content.iter().take_while(|byte| b" \t".contains(byte)).count();
            if has_stars {
                line.start += indentation_len;
                if self.source[line.start - 1] == b' ' {
                    line.start -= 1;
                } else {
                    self.document.text(b" ");
                }
            } else {
                let tab_width = self.indent_width.into();
                let mut column = 0;
                for byte in &content[..indentation_len] {
                    if column >= old_indentation {
                        break;
                    }
                    let width = measure_indentation(&[*byte], tab_width);
                    (column, line.start) = (column - column % width + width, line.start + 1);
                }
            }
            self.document.source(line);
        }
        self.document.end_indent();
    }
}

pub(super) fn is_doc_comment(trivia: &Lexeme) -> bool {
    trivia.kind == K::DocComment.raw()
}
