//! Lexes a tag's header: the types and variables between the tag name and the description.
//!
//! No delimiter precedes the description. It never starts inside brackets. Outside them it starts
//! after the variable, after a method's parameters, at an HTML element, or at the first whitespace
//! that is not followed by a continuation of the header.

use phront_syntax::{Channel, Kind};

use super::{Lexer, disambiguate, html, token};
use crate::phpdoc::{DocKind as K, tag_name};

/// The lexer's state within one header. Tokens inside brackets change only `depth` and `previous`.
struct HeaderState<'a> {
    /// The kind of the tag name.
    tag: K,
    /// The number of unclosed brackets.
    depth: usize,
    previous: K,
    /// The number of top-level tokens and bracket groups, excluding a method's leading `static`.
    item_count: usize,
    /// Whether the header can end here. It cannot after an operator.
    is_complete: bool,
    /// The last name, unless an operator followed it, and the `item_count` before it.
    last_name: Option<(&'a [u8], usize)>,
}

impl Lexer<'_> {
    /// Lexes the header of a `tag` whose name ends at `offset`. Returns the end of its last token.
    pub(super) fn lex_header(&mut self, tag: K, mut offset: usize) -> usize {
        if matches!(tag, K::AtOther | K::AtDeprecated | K::AtMalformed) {
            return offset;
        }
        let first_index = self.tokens.len();
        let mut has_ambiguous_bracket = false;
        let mut state = HeaderState {
            tag,
            depth: 0,
            previous: tag,
            item_count: 0,
            is_complete: false,
            last_name: None,
        };
        while let Some((start, line_breaks)) = self.find_next_token(offset) {
            let rest = &self.text[start..];
            if state.depth > 0 && rest.starts_with(b"//") {
                offset = self.find_line_end(start);
                self.tokens.push_hidden(K::Comment.raw(), Channel::HIDDEN, start..offset);
                continue;
            }
            let (kind, len) = match token::scan_token(rest, state.previous) {
                (K::LAngle | K::RAngle, _)
                    if start > offset
                        && state.depth > 0
                        && self.text[..offset].ends_with(b"func_num_args()") =>
                {
                    (K::Comparison, 1 + usize::from(rest[1..].starts_with(b"=")))
                }
                token => token,
            };
            if state.depth == 0
                && (kind == K::LAngle && state.is_complete && html::starts_element(rest)
                    || start > offset && !self.continues_header(&state, kind, start, line_breaks))
            {
                break;
            }
            offset = start + len;
            self.push(kind, start..offset);
            has_ambiguous_bracket |= disambiguate::is_ambiguous_bracket(state.previous, kind);
            if state.depth == 0 && state.is_subject(kind, &self.text[offset..]) {
                if tag == K::AtAssert {
                    offset = self.lex_member_accesses(offset);
                }
                break;
            }
            state.advance(kind, &rest[..len]);
            if kind == K::Error || state.finish_method(&self.text[self.skip_blanks(offset)..]) {
                break;
            }
        }
        if has_ambiguous_bracket {
            disambiguate::classify_brackets(&mut self.tokens, first_index);
        }
        if tag == K::AtMethod {
            disambiguate::classify_method(&mut self.tokens, first_index);
        }
        offset
    }

    /// Returns the offset of the tag's next token, and the number of line breaks before it.
    fn find_next_token(&self, offset: usize) -> Option<(usize, usize)> {
        let (mut start, mut line_breaks) = (self.skip_blanks(offset), 0);
        while let Some(next) = self.find_next_line(start) {
            (start, line_breaks) = (next, line_breaks + 1);
        }
        let is_next_tag = line_breaks > 0 && tag_name::scan_name(&self.text[start..]).is_some();
        (start < self.text.len() && !is_next_tag).then_some((start, line_breaks))
    }

    /// Whether the `next` token, which follows whitespace and starts at `start`, is in the header.
    fn continues_header(
        &self,
        state: &HeaderState<'_>,
        next: K,
        start: usize,
        line_breaks: usize,
    ) -> bool {
        let rest = &self.text[start..];
        let line = || &self.text[start..self.find_line_end(start)];
        let takes_variable = matches!(
            state.tag,
            K::AtParam | K::AtParamOut | K::AtParamClosureThis | K::AtProperty | K::AtAssert
        );
        match next {
            _ if line_breaks > usize::from(state.previous != state.tag) => false,
            _ if !state.is_complete || state.is_after_alias_name() => true,
            // A line that starts and ends with `|` is a row of a Markdown table.
            K::Pipe => line_breaks == 0 || !line().trim_ascii_end().ends_with(b"|"),
            K::Ampersand => true,
            K::Variable | K::This | K::Reference if takes_variable => true,
            K::Ellipsis if takes_variable => rest[3..].trim_ascii_start().starts_with(b"$"),
            _ if line_breaks > 0 => false,
            _ if state.tag == K::AtMethod => true,
            K::Identifier | K::StaticKw if state.tag == K::AtAssert => {
                let (name, rest) = rest.split_at(token::scan_name(rest));
                rest.starts_with(b"::$") || name.len() > 1 && token::is_constant_name(name)
            }
            K::Variable | K::This => state.tag == K::AtVar,
            K::OfKw | K::SuperKw | K::Equals => state.tag == K::AtTemplate,
            K::AsKw => matches!(state.tag, K::AtTemplate | K::AtImportType),
            K::FromKw => state.tag == K::AtImportType,
            K::Colon => state.previous == K::RParen,
            K::LBracket => rest[1..].trim_ascii_start().starts_with(b"]"),
            K::LAngle => state.last_name.is_some() && !html::starts_common_tag(rest),
            K::LParen => state.is_callable() && has_return_type(rest),
            _ => false,
        }
    }

    /// Lexes each `->a` and `->a()` at `offset`. Returns the offset after them.
    fn lex_member_accesses(&mut self, mut offset: usize) -> usize {
        while let Some(rest) = self.text[offset..].strip_prefix(b"->") {
            let end = offset + 2 + token::scan_name(rest);
            self.push(K::Arrow, offset..offset + 2);
            self.push(K::Identifier, offset + 2..end);
            offset = end;
            if self.text[offset..].starts_with(b"()") {
                self.push(K::LParen, offset..offset + 1);
                self.push(K::RParen, offset + 1..offset + 2);
                offset += 2;
            }
        }
        offset
    }
}

impl<'a> HeaderState<'a> {
    fn advance(&mut self, kind: K, text: &'a [u8]) {
        let previous = std::mem::replace(&mut self.previous, kind);
        if token::is_opening_bracket(kind) {
            self.item_count += usize::from(self.depth == 0);
            self.depth += 1;
        } else if token::is_closing_bracket(kind) {
            self.depth = self.depth.saturating_sub(1);
            self.is_complete = true;
        } else if self.depth == 0 && (previous, kind) != (K::AtMethod, K::StaticKw) {
            let is_infix_keyword = self.is_complete
                && matches!(self.tag, K::AtTemplate | K::AtImportType)
                && matches!(kind, K::OfKw | K::AsKw | K::SuperKw | K::FromKw);
            self.is_complete = token::can_end_type(kind) && !is_infix_keyword;
            self.last_name = token::is_word(kind).then_some((text, self.item_count));
            self.item_count += 1;
        }
    }

    /// Whether a top-level token of `kind`, which `rest` follows, is the variable or constant that
    /// the tag documents.
    fn is_subject(&self, kind: K, rest: &[u8]) -> bool {
        match kind {
            K::Variable => true,
            K::This => self.is_complete,
            K::Identifier => {
                self.tag == K::AtAssert && self.is_complete && !rest.starts_with(b"::")
            }
            _ => false,
        }
    }

    /// Whether the header so far is the `A` or `A<T>` of a type alias.
    fn is_after_alias_name(&self) -> bool {
        self.tag == K::AtType
            && (self.item_count == 1 || self.item_count == 2 && self.previous == K::RAngle)
    }

    /// Detects the end of a method's parameters. Returns whether the header ends there, which it
    /// does unless `rest` starts with a return type.
    fn finish_method(&mut self, rest: &[u8]) -> bool {
        let (K::AtMethod, 0, K::RParen, Some((_, items_before_name))) =
            (self.tag, self.depth, self.previous, self.last_name)
        else {
            return false;
        };
        let has_colon = rest.starts_with(b":");
        if has_colon && self.is_callable() {
            return false;
        }
        // The remainder has the syntax of a `@return` tag.
        self.tag = K::AtReturn;
        !has_colon || items_before_name > 0
    }

    fn is_callable(&self) -> bool {
        self.last_name.is_some_and(|(name, _)| token::is_callable_name(name))
    }
}

/// Whether the parentheses at the start of `text` close on the same line, and a colon follows.
///
/// It scans the tokens that the header consumes next, so no byte is scanned more than twice.
fn has_return_type(mut text: &[u8]) -> bool {
    let (mut depth, mut kind) = (0, K::Error);
    while !text.is_empty() {
        let len;
        (kind, len) = token::scan_token(text, kind);
        text = &text[len..];
        text = &text[super::scan_blanks(text)..];
        depth += usize::from(token::is_opening_bracket(kind));
        depth -= usize::from(token::is_closing_bracket(kind));
        if depth == 0 || kind == K::Error {
            return depth == 0 && text.starts_with(b":");
        }
    }
    false
}
