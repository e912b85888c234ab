//! Backslash escapes.

use std::borrow::Cow;

use memchr::memchr;
use phront_lexer::__private::unicode_escape;

use crate::PhpVersion;

/// The kinds of string that have escapes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Quoting {
    Single,
    Double,
    Backtick,
    Heredoc,
}

/// Decodes `text`. A backslash that starts no escape is kept.
pub(super) fn unescape(
    text: Cow<'_, [u8]>,
    quoting: Quoting,
    version: PhpVersion,
) -> Cow<'_, [u8]> {
    if memchr(b'\\', &text).is_none() {
        return text;
    }
    let mut value = Vec::with_capacity(text.len());
    let mut rest = &*text;
    while let Some(backslash) = memchr(b'\\', rest) {
        value.extend_from_slice(&rest[..backslash]);
        rest = &rest[backslash..];
        if quoting != Quoting::Single
            && version >= PhpVersion::V7_0
            && let Some((len, Ok(code_point))) = unicode_escape(rest)
        {
            push_utf8(code_point, &mut value);
            rest = &rest[len..];
        } else {
            let (byte, len) =
                decode_byte_escape(&rest[1..], quoting, version).unwrap_or((b'\\', 0));
            value.push(byte);
            rest = &rest[1 + len..];
        }
    }
    value.extend_from_slice(rest);
    value.into()
}

/// The byte that a backslash before `text` encodes, and the length of the escape in `text`.
fn decode_byte_escape(text: &[u8], quoting: Quoting, version: PhpVersion) -> Option<(u8, usize)> {
    let byte = match (*text.first()?, quoting) {
        (byte @ b'\\', _)
        | (byte @ b'\'', Quoting::Single)
        | (byte @ b'"', Quoting::Double)
        | (byte @ b'`', Quoting::Backtick) => byte,
        (_, Quoting::Single) => return None,
        (b'$', _) => b'$',
        (b'n', _) => b'\n',
        (b'r', _) => b'\r',
        (b't', _) => b'\t',
        (b'v', _) => 0x0b,
        (b'f', _) => 0x0c,
        (b'e', _) if version >= PhpVersion::V5_4 => 0x1b,
        (b'x' | b'X', _) => {
            return parse_digits(&text[1..], 16, 2).map(|(byte, len)| (byte, 1 + len));
        }
        _ => return parse_digits(text, 8, 3),
    };
    Some((byte, 1))
}

/// The low byte of the number that `text` starts with, and its length, from 1 to `max_len`.
fn parse_digits(text: &[u8], radix: u32, max_len: usize) -> Option<(u8, usize)> {
    let digits = text.iter().take(max_len).map_while(|&byte| char::from(byte).to_digit(radix));
    let (value, len) = digits.fold((0, 0), |(value, len), digit| (value * radix + digit, len + 1));
    (len > 0).then_some((value as u8, len))
}

fn push_utf8(code_point: u32, value: &mut Vec<u8>) {
    match char::from_u32(code_point) {
        Some(character) => value.extend(character.encode_utf8(&mut [0; 4]).bytes()),
        // PHP encodes a surrogate like any other code point.
        None => {
            let continuation = |bits: u32| 0x80 | (bits & 0x3f) as u8;
            value.extend([0xed, continuation(code_point >> 6), continuation(code_point)]);
        }
    }
}
