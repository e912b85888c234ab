//! Tests of the lexer through its public interface.

mod cases;
mod errors;
mod kinds;
mod limits;
mod properties;

use std::ops::Range;

use phront_lexer::{LexOptions, PhpVersion, TokenKind, lex};
use phront_syntax::Kind;

/// The options for a snippet of code in `version`.
fn code(version: PhpVersion) -> LexOptions {
    LexOptions { version, start_in_code: true, ..LexOptions::default() }
}

/// Every token, trivia included, with its bytes.
fn tokens<'a>(source: &'a [u8], options: &LexOptions) -> Vec<(TokenKind, &'a [u8])> {
    let lexed = lex(source, options);
    let tokens = lexed.tokens.iter();
    tokens
        .map(|token| (TokenKind::from_raw(token.kind), &source[Range::from(token.range)]))
        .collect()
}
