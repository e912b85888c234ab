//! Text outside the PHP tags, the tags that end it, and the shebang line.

use memchr::{memchr, memchr_iter, memmem, memrchr};

use crate::bytes::{self, has_text, newline_end};
use crate::mode_stack::Mode;
use crate::patterns::OpeningTag;
use crate::{Lexer, PhpVersion, ShortTags, TokenKind};

impl Lexer<'_> {
    pub(super) fn lex_html(&mut self) {
        if let Some((kind, end)) = self.match_opening_tag(self.offset) {
            self.modes.current = Mode::Code;
            if kind.is_trivia() { self.emit_hidden(kind, end) } else { self.emit(kind, end) }
        } else if let Some(end) = self.shebang_end() {
            self.emit_hidden(TokenKind::Shebang, end);
        } else {
            self.emit(TokenKind::InlineHtml, self.find_opening_tag().unwrap_or(self.source.len()));
        }
    }

    fn find_opening_tag(&self) -> Option<usize> {
        let rest = &self.source[self.offset..];
        let opens = |index: &usize| self.match_opening_tag(self.offset + index).is_some();
        let index = if self.options.has_script_tags() {
            memchr_iter(b'<', rest).find(opens)
        } else {
            memmem::find_iter(rest, b"<?").find(opens)
        };
        Some(self.offset + index?)
    }

    /// The kind and end of the tag at `start`, if the version and settings have one there.
    fn match_opening_tag(&self, start: usize) -> Option<(TokenKind, usize)> {
        let (tag, len) = OpeningTag::match_longest(&self.source[start..])?;
        let mut end = start + len;
        let short_tags = self.options.short_tags;
        let opens = match tag {
            OpeningTag::Php => true,
            OpeningTag::Short if self.is_final_php(end) => {
                end = self.source.len();
                true
            }
            OpeningTag::Short => match short_tags {
                ShortTags::ExceptXml => !has_text(self.source, end, b"xml"),
                ShortTags::On => true,
                ShortTags::Off => false,
            },
            OpeningTag::Echo => short_tags != ShortTags::Off || self.is_at_least(PhpVersion::V5_4),
            OpeningTag::Asp | OpeningTag::AspEcho => self.options.has_asp_tags(),
            OpeningTag::Script => self.options.has_script_tags(),
        };
        let echoes = matches!(tag, OpeningTag::Echo | OpeningTag::AspEcho);
        opens.then_some((if echoes { TokenKind::EchoTag } else { TokenKind::OpenTag }, end))
    }

    /// Whether the source ends with `php` at `offset`, in a version where that completes a tag.
    fn is_final_php(&self, offset: usize) -> bool {
        self.is_at_least(PhpVersion::V7_4) && self.source[offset..].eq_ignore_ascii_case(b"php")
    }

    fn shebang_end(&self) -> Option<usize> {
        let source = self.source;
        if self.offset != 0 || !source.starts_with(b"#!") {
            None
        } else if self.is_at_least(PhpVersion::V7_4) {
            // PHP matches the longest line: a CR ends it only if no LF follows.
            Some(memchr(b'\n', source).or_else(|| memrchr(b'\r', source))? + 1)
        } else {
            Some(newline_end(source, bytes::find(source, 0, *b"\r\n").unwrap_or(source.len())))
        }
    }
}
