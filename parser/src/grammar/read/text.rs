//! The contents of literals, character sets and target code.

use phront_syntax::lines::LINE_BREAK_CHARS;

use crate::grammar::GrammarErrorKind;
use crate::grammar::model::CharItem;

type Result<T> = std::result::Result<T, GrammarErrorKind>;

/// The code points of a literal, given with its quotes.
pub(in crate::grammar) fn literal(quoted: &str) -> Result<Vec<u32>> {
    let mut rest = &quoted[1..quoted.len() - 1];
    let mut points: Vec<u32> = Vec::new();
    while !rest.is_empty() {
        let point = code_point(&mut rest, "'")?;
        match (points.last_mut(), point) {
            // Two escapes may spell one character, as in UTF-16.
            (Some(high @ 0xd800..0xdc00), 0xdc00..0xe000) => {
                *high = 0x10000 + ((*high - 0xd800) << 10) + (point - 0xdc00);
            }
            _ => points.push(point),
        }
    }
    if points.is_empty() { Err(GrammarErrorKind::EmptyLiteral) } else { Ok(points) }
}

/// The items of a set, given without its brackets.
pub(super) fn char_set(mut rest: &str) -> Result<Vec<CharItem>> {
    let mut items = Vec::new();
    while !rest.is_empty() {
        let mut item = set_member(&mut rest)?;
        // A trailing dash is a literal dash.
        if let Some(after) = rest.strip_prefix('-').filter(|after| !after.is_empty()) {
            rest = after;
            item = match (item, set_member(&mut rest)?) {
                (CharItem::Range(first, _), CharItem::Range(last, _)) => range(&[first], &[last])?,
                _ => return Err(GrammarErrorKind::InvalidRangeEnd),
            };
        }
        items.push(item);
    }
    if items.is_empty() { Err(GrammarErrorKind::EmptySet) } else { Ok(items) }
}

pub(super) fn range(first: &[u32], last: &[u32]) -> Result<CharItem> {
    match (first, last) {
        (&[first], &[last]) if first <= last => Ok(CharItem::Range(first, last)),
        ([_], [_]) => Err(GrammarErrorKind::BackwardRange),
        _ => Err(GrammarErrorKind::InvalidRangeEnd),
    }
}

fn set_member(rest: &mut &str) -> Result<CharItem> {
    let negated = rest.starts_with("\\P{");
    if (negated || rest.starts_with("\\p{"))
        && let Some((name, after)) = rest[3..].split_once('}')
    {
        *rest = after;
        return Ok(CharItem::Property { name: name.into(), negated });
    }
    code_point(rest, "]-").map(|point| CharItem::Range(point, point))
}

/// Takes one character or escape. A backslash may also precede any of `quotable`.
fn code_point(rest: &mut &str, quotable: &str) -> Result<u32> {
    let whole = *rest;
    let mut chars = whole.chars();
    let point = match chars.next() {
        Some('\\') => match chars.next() {
            Some('b') => Some(8),
            Some('t') => Some(9),
            Some('n') => Some(10),
            Some('f') => Some(12),
            Some('r') => Some(13),
            Some('u') => unicode_escape(chars.as_str()).map(|(point, after)| {
                chars = after.chars();
                point
            }),
            other => other.filter(|&c| c == '\\' || quotable.contains(c)).map(u32::from),
        },
        other => other.map(u32::from),
    };
    *rest = chars.as_str();
    let escape = &whole[..whole.len() - rest.len()];
    point.ok_or_else(|| GrammarErrorKind::InvalidEscape { escape: escape.into() })
}

/// Reads the `XXXX` or `{X...}` after `\u`.
fn unicode_escape(text: &str) -> Option<(u32, &str)> {
    let (digits, after) = match text.strip_prefix('{') {
        Some(braced) => braced.split_once('}')?,
        None => text.split_at_checked(4)?,
    };
    let point = u32::from_str_radix(digits, 16).ok()?;
    (!digits.starts_with('+') && point <= u32::from(char::MAX)).then_some((point, after))
}

/// The offset of the first `close` on this line without a backslash before it.
pub(super) fn find_on_line(text: &[u8], close: u8) -> Option<usize> {
    let mut at = 0;
    loop {
        match *text.get(at)? {
            b'\r' | b'\n' => return None,
            b'\\' => at += 2,
            byte if byte == close => return Some(at),
            _ => at += 1,
        }
    }
}

/// The offset of the bracket that closes target code. Those in strings and comments do not count.
pub(super) fn find_code_end(text: &str, open: u8, close: u8) -> Option<usize> {
    let bytes = text.as_bytes();
    let (mut at, mut depth) = (0, 0_usize);
    // A quote that is not closed on its line is an apostrophe or a lifetime. So is every later one
    // on that line, and `unpaired` records that to keep the scan linear.
    let mut unpaired = [false; 2];
    loop {
        let byte = *bytes.get(at)?;
        at += 1;
        match (byte, bytes.get(at)) {
            (b'\\', _) => at += 1,
            (b'\r' | b'\n', _) => unpaired = [false; 2],
            (b'"' | b'\'', _) if !unpaired[usize::from(byte == b'"')] => {
                match find_on_line(&bytes[at..], byte) {
                    Some(length) => at += length + 1,
                    None => unpaired[usize::from(byte == b'"')] = true,
                }
            }
            (b'/', Some(b'/')) if open == b'{' => at += text[at..].find(LINE_BREAK_CHARS)?,
            (b'/', Some(b'*')) if open == b'{' => at += text[at + 1..].find("*/")? + 3,
            _ if byte == open => depth += 1,
            _ if byte == close && depth == 0 => return Some(at - 1),
            _ if byte == close => depth -= 1,
            _ => {}
        }
    }
}
