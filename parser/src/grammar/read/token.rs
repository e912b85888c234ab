//! The tokens of the notation, and a cursor over them.

use std::ops::Range;

use logos::{Lexer, Logos};

use phront_syntax::lines::LINE_BREAK_CHARS;

use super::Result;
use crate::grammar::model::{Name, Span};
use crate::grammar::{GrammarError, GrammarErrorKind};

/// Keywords are plain names. What `{` and `[` enclose depends on the position, so the reader scans it.
#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\f\u{feff}]+")]
#[logos(skip(r"//[^\r\n]*", allow_greedy = true))]
pub(super) enum Token {
    #[regex(r"[A-Za-z_\u{c0}-\u{1fff}\u{2070}-\u{2fef}\u{3001}-\u{fefe}][A-Za-z0-9_\u{b7}\u{c0}-\u{1fff}\u{2070}-\u{2fef}\u{3001}-\u{fefe}]*")]
    Name,
    #[regex("[0-9]+")]
    Number,
    #[regex(r"'([^'\\\r\n]|\\[^\r\n])*'")]
    Literal,
    #[token("/*")]
    CommentStart,
    #[token(":")]
    Colon,
    #[token("::")]
    ColonColon,
    #[token(",")]
    Comma,
    #[token(";")]
    Semicolon,
    #[token("(")]
    LeftParen,
    #[token(")")]
    RightParen,
    #[token("{")]
    LeftBrace,
    #[token("}")]
    RightBrace,
    #[token("[")]
    LeftBracket,
    #[token("->")]
    Arrow,
    #[token("<")]
    Less,
    #[token(">")]
    Greater,
    #[token("=")]
    Assign,
    #[token("+=")]
    PlusAssign,
    #[token("?")]
    Question,
    #[token("*")]
    Star,
    #[token("+")]
    Plus,
    #[token("|")]
    Bar,
    #[token("..")]
    DotDot,
    #[token(".")]
    Dot,
    #[token("@")]
    At,
    #[token("#")]
    Hash,
    #[token("~")]
    Tilde,
    Unknown,
    End,
}

/// A cursor with one token of lookahead.
#[derive(Clone)]
pub(super) struct Cursor<'a> {
    lexer: Lexer<'a, Token>,
    file: u32,
    pub token: Token,
    /// The last doc comment between the previous token and this one.
    doc: Option<&'a str>,
    previous_end: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, file: u32) -> Result<Self> {
        let lexer = Token::lexer(text);
        let mut cursor = Self { lexer, file, token: Token::End, doc: None, previous_end: 0 };
        cursor.advance()?;
        Ok(cursor)
    }

    pub fn advance(&mut self) -> Result<()> {
        self.previous_end = self.lexer.span().end;
        self.doc = None;
        loop {
            self.token = self.lexer.next().map_or(Token::End, |t| t.unwrap_or(Token::Unknown));
            match self.token {
                Token::CommentStart => {
                    let comment = self.scan("comment", "*/", |rest| rest.find("*/"))?;
                    self.doc = comment.strip_prefix('*').or(self.doc);
                }
                Token::Unknown if self.text().starts_with('\'') => {
                    return Err(self.error(GrammarErrorKind::Unclosed { what: "literal" }));
                }
                _ => return Ok(()),
            }
        }
    }

    /// Consumes and returns the text between this opening token and `close`. `length` returns the
    /// offset of `close` in the remaining input.
    pub fn enclosed(
        &mut self,
        what: &'static str,
        close: &str,
        length: impl FnOnce(&str) -> Option<usize>,
    ) -> Result<&'a str> {
        let inside = self.scan(what, close, length)?;
        self.advance()?;
        Ok(inside)
    }

    fn scan(
        &mut self,
        what: &'static str,
        close: &str,
        length: impl FnOnce(&str) -> Option<usize>,
    ) -> Result<&'a str> {
        let rest = self.lexer.remainder();
        let length = length(rest).ok_or_else(|| self.error(GrammarErrorKind::Unclosed { what }))?;
        self.lexer.bump(length + close.len());
        Ok(&rest[..length])
    }

    /// The token after this one.
    pub fn peek(&self) -> Token {
        let mut ahead = self.clone();
        ahead.advance().map_or(Token::Unknown, |()| ahead.token)
    }

    pub fn text(&self) -> &'a str {
        self.lexer.slice()
    }

    pub fn start(&self) -> usize {
        self.lexer.span().start
    }

    pub fn span_of(&self, bytes: Range<usize>) -> Span {
        Span::new(self.file, bytes)
    }

    /// From `start` to the end of the last token taken.
    pub fn span_from(&self, start: usize) -> Span {
        self.span_of(start..self.previous_end.max(start))
    }

    /// The doc comment before this token, without its marks and margin.
    pub fn doc(&self) -> Option<String> {
        let text = self.doc?.replace("\r\n", "\n");
        let lines = text.split(LINE_BREAK_CHARS).map(|line| {
            let line = line.trim();
            line.strip_prefix('*').map_or(line, |rest| rest.strip_prefix(' ').unwrap_or(rest))
        });
        Some(lines.collect::<Vec<_>>().join("\n").trim().to_owned())
    }

    pub fn eat(&mut self, token: Token) -> Result<bool> {
        let found = self.token == token;
        if found {
            self.advance()?;
        }
        Ok(found)
    }

    pub fn at_word(&self, word: &str) -> bool {
        self.token == Token::Name && self.text() == word
    }

    pub fn eat_word(&mut self, word: &str) -> Result<bool> {
        Ok(self.at_word(word) && self.eat(Token::Name)?)
    }

    /// Consumes `word {`. Without the brace, such a word is an ordinary name.
    pub fn eat_section(&mut self, word: &str) -> Result<bool> {
        Ok(self.at_word(word)
            && self.peek() == Token::LeftBrace
            && self.eat(Token::Name)?
            && self.eat(Token::LeftBrace)?)
    }

    pub fn expect(&mut self, token: Token, expected: &'static str) -> Result<Name> {
        if self.token != token {
            return Err(self.unexpected(expected));
        }
        let name = Name { text: self.text().into(), span: self.span_of(self.lexer.span()) };
        self.advance()?;
        Ok(name)
    }

    pub fn name(&mut self) -> Result<Name> {
        self.expect(Token::Name, "a name")
    }

    pub fn unexpected(&self, expected: &'static str) -> GrammarError {
        self.error(match self.token {
            Token::End => GrammarErrorKind::UnexpectedEnd { expected },
            _ => GrammarErrorKind::Unexpected { expected, found: self.text().into() },
        })
    }

    pub fn error(&self, kind: GrammarErrorKind) -> GrammarError {
        GrammarError { kind, span: self.span_of(self.lexer.span()) }
    }
}
