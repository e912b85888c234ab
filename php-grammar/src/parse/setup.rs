//! Creates the parser for PHP's tokens.

use phront_lexer::{LexOptions, Lexer, TokenKind};
use phront_parser::{Input, Parser};
use phront_syntax::{Kind, RawKind, TokenBuffer};

use crate::ParseOptions;
use crate::grammar::{RUNTIME, predicates};

/// Calls `run` with a parser for the `tokens` of `source`.
#[inline]
pub(super) fn with_parser<T>(
    source: &[u8],
    options: &ParseOptions,
    tokens: &TokenBuffer,
    run: impl FnOnce(Parser<'_>) -> T,
) -> T {
    let predicates = predicates(&options.version);
    let resolver = |input: Input<'_>| resolve_kind(input, options);
    run(Parser::new(&RUNTIME, source, tokens, &predicates).with_kind_resolver(&resolver))
}

/// After `->`, the lexer makes every keyword an identifier, even on the next line. Returns the kind
/// that token `input.at` has otherwise.
fn resolve_kind(input: Input<'_>, options: &ParseOptions) -> RawKind {
    let [previous, kind] = [-1, 0].map(|offset| TokenKind::from_raw(input.kind(offset)));
    if kind != TokenKind::Identifier
        || !matches!(previous, TokenKind::Arrow | TokenKind::NullsafeArrow)
    {
        return kind.raw();
    }
    let options = LexOptions { start_in_code: true, ..options.into() };
    let mut lexer = Lexer::new(&input.source[input.tokens.start(input.at) as usize..], &options);
    lexer.run_until(1);
    let tokens = lexer.finish().tokens;
    if tokens.end(0) as usize == input.text(0).len() { tokens.kind(0) } else { kind.raw() }
}

pub(super) fn get_kind(tokens: &TokenBuffer, index: usize) -> TokenKind {
    TokenKind::from_raw(tokens.kind(index))
}
