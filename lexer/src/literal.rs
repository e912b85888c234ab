//! The decoding of literals that the lexer also needs, to determine a token's kind or its errors.

use crate::LexErrorKind;

/// The digits of an integer, in the base of its prefix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Digits<'a> {
    radix: u8,
    text: &'a [u8],
}

impl<'a> Digits<'a> {
    /// The digits of `literal`, such as `0x1F` or `1_000`.
    #[inline]
    pub fn of(literal: &'a [u8]) -> Self {
        let (radix, text) = match literal {
            [b'0', b'x' | b'X', text @ ..] => (16, text),
            [b'0', b'b' | b'B', text @ ..] => (2, text),
            [b'0', b'o' | b'O', text @ ..] | [b'0', text @ ..] => (8, text),
            text => (10, text),
        };
        Self { radix, text }
    }

    /// 2, 8, 10 or 16.
    pub fn radix(self) -> u8 {
        self.radix
    }

    /// The value of each digit. They end before an 8 or 9 in an octal number, as in PHP 5.
    pub fn values(self) -> impl Iterator<Item = u32> {
        let digits = self.text.iter().filter(|&&byte| byte != b'_');
        digits.map_while(move |&byte| char::from(byte).to_digit(self.radix.into()))
    }

    /// The number, if it fits in PHP's integer.
    pub fn to_int(self) -> Option<i64> {
        let radix = i64::from(self.radix);
        self.values()
            .try_fold(0_i64, |sum, digit| sum.checked_mul(radix)?.checked_add(digit.into()))
    }
}

/// The length of the `\u{...}` that `text` starts with, if it does, and its code point or error.
pub fn unicode_escape(text: &[u8]) -> Option<(usize, Result<u32, LexErrorKind>)> {
    let rest = text.strip_prefix(b"\\u{")?;
    let digits = rest.iter().map_while(|&byte| char::from(byte).to_digit(16));
    let (len, code_point) = digits.fold((0, 0_u32), |(len, value), digit| {
        (len + 1, value.saturating_mul(16).saturating_add(digit))
    });
    let is_closed = rest.get(len) == Some(&b'}');
    let result = if len == 0 || !is_closed {
        Err(LexErrorKind::MalformedUnicodeEscape)
    } else if code_point > u32::from(char::MAX) {
        Err(LexErrorKind::CodePointTooLarge)
    } else {
        Ok(code_point)
    };
    Some((3 + len + usize::from(is_closed), result))
}
