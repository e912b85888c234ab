//! Heredocs and nowdocs: a submachine with a label and a record of lines for each one that is open.
//!
//! Every line of the body needs the indentation of the closing label. PHP scans the body twice to
//! check that. This lexer records the start of each line, and checks them at the closing label.

use phront_syntax::to_text_range;

use super::interpolation::Text;
use crate::bytes::{blanks_end, find, newline_end};
use crate::mode_stack::Heredoc;
use crate::mode_stack::Mode;
use crate::{LexErrorKind, Lexer, PhpVersion, TokenKind};

impl Lexer<'_> {
    /// Lexes the opener that has its `<<<` at `start`, and whose line end ends at `end`.
    pub(super) fn open_heredoc(&mut self, start: usize, end: usize) {
        let first = blanks_end(self.source, start + 3);
        let quote_len = usize::from(matches!(self.source[first], b'"' | b'\''));
        let label = first + quote_len..self.labels.end(self.source, first + quote_len);
        let mut heredoc = Heredoc {
            opener: to_text_range(self.offset..label.end + quote_len),
            label: self.source[label].into(),
            is_nowdoc: self.source[first] == b'\'',
            line_starts: Vec::new(),
        };
        if !self.is_at_least(PhpVersion::V5_5)
            && let Some(outer) = self.modes.heredocs.last_mut()
        {
            // These versions keep only one label, so the outer heredoc never ends.
            outer.label = Box::default();
        }
        let is_empty = !self.record_line(&mut heredoc, end);
        self.modes.current = if is_empty { Mode::HeredocEnd } else { Mode::Heredoc };
        self.modes.heredocs.push(heredoc);
        self.emit(TokenKind::HeredocStart, end);
    }

    pub(super) fn lex_heredoc(&mut self) {
        let mut heredoc = self.pop_heredoc();
        if !heredoc.is_nowdoc && self.is_interpolation_start(self.offset) {
            self.lex_interpolation();
        } else {
            let text = self.scan_heredoc_text(&mut heredoc);
            self.check_escapes(&text);
            self.emit(TokenKind::StringText, text.end);
        }
        self.modes.heredocs.push(heredoc);
    }

    pub(super) fn lex_heredoc_end(&mut self) {
        let heredoc = self.pop_heredoc();
        let label = blanks_end(self.source, self.offset);
        self.check_indentation(&heredoc, label);
        self.modes.current = Mode::Code;
        self.emit(TokenKind::HeredocEnd, (label + heredoc.label.len()).min(self.source.len()));
    }

    fn pop_heredoc(&mut self) -> Heredoc {
        self.modes.heredocs.pop().expect("a heredoc is open in a heredoc mode")
    }

    /// Finds the next interpolation or the closing line, and changes mode at the latter.
    fn scan_heredoc_text(&mut self, heredoc: &mut Heredoc) -> Text {
        let stops = if heredoc.is_nowdoc { *b"\n\r\r\r\r" } else { *b"\n\r\\${" };
        let mut has_unicode_escape = false;
        let mut offset = self.offset;
        while let Some(stop) = find(self.source, offset, stops) {
            offset = stop + 1;
            match self.source[stop] {
                b'\n' | b'\r' => {
                    offset = newline_end(self.source, stop);
                    if !self.record_line(heredoc, offset) {
                        self.modes.current = Mode::HeredocEnd;
                        return Text { end: offset, has_unicode_escape };
                    }
                }
                b'\\' => {
                    has_unicode_escape |= self.byte_at(offset) == b'u';
                    offset += usize::from(!matches!(self.byte_at(offset), b'\n' | b'\r'));
                }
                _ if self.is_interpolation_start(stop) => {
                    return Text { end: stop, has_unicode_escape };
                }
                _ => {}
            }
        }
        Text { end: self.source.len(), has_unicode_escape }
    }

    /// Records a line of the body at `start`, or returns false if that line closes the heredoc.
    fn record_line(&self, heredoc: &mut Heredoc, start: usize) -> bool {
        let is_flexible = self.is_at_least(PhpVersion::V7_3);
        let label = if is_flexible { blanks_end(self.source, start) } else { start };
        // In every version something must follow the label, even at the end of the source.
        let closes = match self.source[label..].strip_prefix(&*heredoc.label) {
            _ if heredoc.label.is_empty() => false,
            Some([next, ..]) if is_flexible => !self.labels.continues_with(*next),
            Some([b'\n' | b'\r', ..] | [b';', b'\n' | b'\r', ..]) => true,
            _ => false,
        };
        if !closes {
            heredoc.line_starts.push(start as u32);
        }
        !closes
    }

    /// Reports the first line that lacks the indentation of the closing label, which is at `label`.
    fn check_indentation(&mut self, heredoc: &Heredoc, label: usize) {
        let indentation = &self.source[self.offset..label];
        let Some(&indent_byte) = indentation.first() else { return };
        if indentation.iter().any(|&byte| byte != indent_byte) {
            return self.report(LexErrorKind::MixedHeredocIndentation, self.offset..label);
        }
        for start in heredoc.line_starts.iter().map(|&start| start as usize) {
            let Some(mismatch) =
                (start..start + indentation.len()).find(|&at| self.byte_at(at) != indent_byte)
            else {
                continue;
            };
            let kind = match self.byte_at(mismatch) {
                b'\n' | b'\r' => continue,
                b' ' | b'\t' => LexErrorKind::MixedHeredocIndentation,
                _ => LexErrorKind::ShallowHeredocLine(indentation.len() as u32),
            };
            let line_end = find(self.source, mismatch, *b"\n\r").unwrap_or(mismatch);
            return self.report(kind, start..line_end);
        }
    }
}
