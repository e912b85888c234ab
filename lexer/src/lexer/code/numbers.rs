//! Integers, whose kind and validity depend on their value.

use crate::literal::Digits;
use crate::{LexErrorKind, Lexer, PhpVersion, TokenKind};

impl Lexer<'_> {
    /// Lexes the integer that ends at `end`.
    pub(super) fn lex_integer(&mut self, end: usize) {
        const MAX_LEN_WITHOUT_OVERFLOW: usize = 15;
        let text = &self.source[self.offset..end];
        let digits = Digits::of(text);
        if digits.radix() == 8
            && text.iter().any(|digit| matches!(digit, b'8' | b'9'))
            && self.is_at_least(PhpVersion::V7_0)
        {
            self.report(LexErrorKind::InvalidOctal, self.offset..end);
        }
        let fits = text.len() <= MAX_LEN_WITHOUT_OVERFLOW || digits.to_int().is_some();
        self.emit(if fits { TokenKind::Integer } else { TokenKind::Float }, end);
    }
}
