//! Integers and floats.

use std::str::FromStr;

use phront_lexer::__private::Digits;

pub(super) fn parse_integer(text: &[u8]) -> i64 {
    // A larger number is lexed as a float.
    Digits::of(text).to_int().unwrap_or(i64::MAX)
}

pub(super) fn parse_float(text: &[u8]) -> f64 {
    let digits = Digits::of(text);
    let radix = f64::from(digits.radix());
    let has_point_or_exponent = || text.iter().any(|byte| b".eE".contains(byte));
    // Outside base 10, PHP rounds after each digit, so the result is not always the nearest float.
    match digits.radix() {
        16 => digits.values().fold(0.0, |sum, digit| sum * radix + f64::from(digit)),
        2 | 8 if !has_point_or_exponent() => {
            // Here it also rounds between adding the character and subtracting `'0'`.
            let zero = f64::from(b'0');
            digits.values().fold(0.0, |sum, digit| sum * radix + (f64::from(digit) + zero) - zero)
        }
        _ => {
            let plain: Vec<_> = text.iter().copied().filter(|&byte| byte != b'_').collect();
            parse_ascii(&plain).unwrap_or_default()
        }
    }
}

/// The integer that prints as `text`. `i64::MIN` is excluded, since PHP parses the sign separately.
pub fn canonical_integer(text: &[u8]) -> Option<i64> {
    match text {
        b"0" | [b'1'..=b'9', ..] | [b'-', b'1'..=b'9', ..] => {
            parse_ascii(text).filter(|&value| value != i64::MIN)
        }
        _ => None,
    }
}

fn parse_ascii<T: FromStr>(text: &[u8]) -> Option<T> {
    str::from_utf8(text).ok()?.parse().ok()
}
