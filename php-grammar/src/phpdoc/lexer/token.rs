//! Scans the tokens of types.

use super::scan_blanks;
use crate::phpdoc::DocKind as K;

/// Returns the kind and length of the first token of `text`, which must not be empty.
pub(super) fn scan_token(text: &[u8], previous: K) -> (K, usize) {
    if previous == K::DoubleColon {
        let len = scan_pattern(text, continues_word);
        if len > 0 {
            return (K::ConstantPattern, len);
        }
    }
    let continues_constant = |byte: u8| continues_word(byte) && !byte.is_ascii_lowercase();
    if let len @ 1.. = scan_name(text) {
        let (name, rest) = text.split_at(len);
        return if rest.starts_with(b"*") && is_constant_name(name) {
            (K::ConstantPattern, len + scan_pattern(rest, continues_constant))
        } else {
            (classify_word(name, rest), len)
        };
    }
    let kind = match text {
        [b'$', first, ..] if starts_word(*first) => {
            let len = 1 + count_while(&text[1..], continues_word);
            return (if &text[..len] == b"$this" { K::This } else { K::Variable }, len);
        }
        [b'.', b'.', b'.', ..] => return (K::Ellipsis, 3),
        [b':', b':', ..] => return (K::DoubleColon, 2),
        [b'=', b'>', ..] => return (K::DoubleArrow, 2),
        [b'-', b'>', ..] => return (K::Arrow, 2),
        [b'\'' | b'"', ..] => return scan_string(text),
        [b'0'..=b'9' | b'.' | b'+' | b'-', ..] => return scan_number(text),
        [b'&', rest @ ..] if is_reference(rest) => K::Reference,
        [b'&', ..] => K::Ampersand,
        [b'|', ..] => K::Pipe,
        [b'!', ..] => K::Bang,
        [b'?', ..] => K::Question,
        [b':', ..] => K::Colon,
        [b',', ..] => K::Comma,
        [b'=', ..] => K::Equals,
        [b'*', b'_' | b'A'..=b'Z', ..] => {
            return (K::ConstantPattern, scan_pattern(text, continues_constant));
        }
        [b'*', ..] => K::Star,
        [b'<', ..] => K::LAngle,
        [b'>', ..] => K::RAngle,
        [b'(', ..] => K::LParen,
        [b')', ..] => K::RParen,
        [b'[', ..] => K::LBracket,
        [b']', ..] => K::RBracket,
        [b'{', ..] => K::LBrace,
        [b'}', ..] => K::RBrace,
        _ => K::Error,
    };
    (kind, 1)
}

/// Returns the length of the run of accepted bytes and `*` wildcards, up to the second `*` of a `**`.
fn scan_pattern(text: &[u8], accepts: impl Fn(u8) -> bool) -> usize {
    let is_wildcard = |index: usize| text[index] == b'*' && !text[..index].ends_with(b"*");
    (0..text.len()).take_while(|&index| accepts(text[index]) || is_wildcard(index)).count()
}

/// Whether the last segment of `name` has the upper-case form that is conventional for a constant.
pub(in crate::phpdoc) fn is_constant_name(name: &[u8]) -> bool {
    !name.iter().rev().take_while(|&&byte| byte != b'\\').any(u8::is_ascii_lowercase)
}

/// Whether `name` is one of the types that take a signature, such as `callable` or `pure-Closure`.
pub(in crate::phpdoc) fn is_callable_name(name: &[u8]) -> bool {
    let name = name.strip_prefix(b"\\").unwrap_or(name);
    let name = name.strip_prefix(b"pure-").or(name.strip_prefix(b"impure-")).unwrap_or(name);
    ["callable", "closure", "callable-object"]
        .iter()
        .any(|it| name.eq_ignore_ascii_case(it.as_bytes()))
}

/// Whether `kind` is an identifier, or a keyword that can be used as one.
pub(super) fn is_word(kind: K) -> bool {
    use K::*;
    matches!(
        kind,
        Identifier
            | AsKw
            | ContravariantKw
            | CovariantKw
            | FromKw
            | InvariantKw
            | IsKw
            | NewKw
            | NotKw
            | OfKw
            | StaticKw
            | SuperKw
    )
}

/// Whether a type can end with a token of `kind`.
pub(super) fn can_end_type(kind: K) -> bool {
    is_word(kind)
        || is_closing_bracket(kind)
        || matches!(kind, K::This | K::Integer | K::Float | K::QuotedString | K::ConstantPattern)
}

pub(super) fn is_opening_bracket(kind: K) -> bool {
    matches!(
        kind,
        K::LAngle | K::LParen | K::LBracket | K::LBrace | K::TypeParametersOpen | K::PurityOpen
    )
}

pub(super) fn is_closing_bracket(kind: K) -> bool {
    matches!(kind, K::RAngle | K::RParen | K::RBracket | K::RBrace)
}

/// Returns the length of the name at the start of `text`, or 0. It can contain `\` and `-`.
pub(in crate::phpdoc) fn scan_name(text: &[u8]) -> usize {
    let mut len = 0;
    loop {
        match text[len..] {
            [b'\\', first, ..] if starts_word(first) => len += 1,
            [first, ..] if len == 0 && starts_word(first) => {}
            [b'-', b'>', ..] => return len,
            [b'-', ..] if len > 0 => len += 1,
            _ => return len,
        }
        len += count_while(&text[len..], continues_word);
    }
}

/// Returns the kind of `word`, which `rest` follows.
fn classify_word(word: &[u8], rest: &[u8]) -> K {
    match word {
        // A modifier that no type follows is a name.
        b"contravariant" | b"covariant" | b"invariant" | b"not"
            if rest.get(scan_blanks(rest)).is_some_and(|byte| b",>|&<[{:".contains(byte)) =>
        {
            K::Identifier
        }
        b"as" => K::AsKw,
        b"contravariant" => K::ContravariantKw,
        b"covariant" => K::CovariantKw,
        b"from" => K::FromKw,
        b"invariant" => K::InvariantKw,
        b"is" => K::IsKw,
        b"new" => K::NewKw,
        b"not" => K::NotKw,
        b"of" => K::OfKw,
        b"static" => K::StaticKw,
        b"super" => K::SuperKw,
        _ => K::Identifier,
    }
}

/// Whether a `&` before `rest` belongs to a parameter, and not to an intersection.
fn is_reference(rest: &[u8]) -> bool {
    let rest = &rest[scan_blanks(rest)..];
    match rest.first() {
        Some(b'$') => scan_token(rest, K::Reference).0 != K::This,
        Some(b'.') => rest.starts_with(b"..."),
        next => matches!(next, Some(b',' | b'=' | b')')),
    }
}

/// Scans a quoted string, which cannot contain a line break.
fn scan_string(text: &[u8]) -> (K, usize) {
    let mut offset = 1;
    loop {
        match text[offset..] {
            [] | [b'\n' | b'\r', ..] => return (K::Error, 1),
            [byte, ..] if byte == text[0] => return (K::QuotedString, offset + 1),
            [b'\\', b'\\' | b'\'' | b'"', ..] => offset += 2,
            _ => offset += 1,
        }
    }
}

fn scan_number(text: &[u8]) -> (K, usize) {
    let skip_digits = |offset: usize, radix| {
        let is_digit = |byte| char::from(byte).is_digit(radix);
        match text.get(offset) {
            Some(&first) if is_digit(first) => {
                let end =
                    offset + count_while(&text[offset..], |byte| is_digit(byte) || byte == b'_');
                end - text[offset..end].iter().rev().take_while(|&&byte| byte == b'_').count()
            }
            _ => offset,
        }
    };
    let skip_sign =
        |offset: usize| offset + usize::from(matches!(text.get(offset), Some(b'+' | b'-')));
    let start = skip_sign(0);
    let radix = match text[start..] {
        [b'0', b'x' | b'X', ..] => 16,
        [b'0', b'o' | b'O', ..] => 8,
        [b'0', b'b' | b'B', ..] => 2,
        _ => 10,
    };
    if radix != 10 && skip_digits(start + 2, radix) > start + 2 {
        return (K::Integer, skip_digits(start + 2, radix));
    }
    let integer_end = skip_digits(start, 10);
    let mut end = integer_end;
    if text[end..].starts_with(b".") && !text[end..].starts_with(b"...") {
        end = skip_digits(end + 1, 10);
    }
    if !text[start..end].iter().any(u8::is_ascii_digit) {
        return (K::Error, 1);
    }
    if matches!(text.get(end), Some(b'e' | b'E')) {
        let exponent = skip_sign(end + 1);
        if skip_digits(exponent, 10) > exponent {
            end = skip_digits(exponent, 10);
        }
    }
    (if end == integer_end { K::Integer } else { K::Float }, end)
}

fn starts_word(byte: u8) -> bool {
    matches!(byte, b'a'..=b'z' | b'A'..=b'Z' | b'_' | 0x80..)
}

fn continues_word(byte: u8) -> bool {
    starts_word(byte) || byte.is_ascii_digit()
}

fn count_while(text: &[u8], accepts: impl Fn(u8) -> bool) -> usize {
    text.iter().position(|&byte| !accepts(byte)).unwrap_or(text.len())
}
