//! Conversions between numbers and strings.

use phront_php::PhpVersion;

use super::Value;

/// An operand of arithmetic.
#[derive(Clone, Copy)]
pub(super) enum Number {
    Int(i64),
    Float(f64),
}

impl Number {
    pub fn to_float(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }
}

impl From<Number> for Value {
    fn from(number: Number) -> Self {
        match number {
            Number::Int(value) => Self::Int(value),
            Number::Float(value) => Self::Float(value),
        }
    }
}

/// The number at the start of a string.
pub(super) struct NumericPrefix {
    pub number: Number,
    /// The same as a float, which keeps the sign of `"-0"`.
    pub float: f64,
    /// Whether the whole string is numeric.
    pub is_complete: bool,
    /// Whether it is a float because its integer digits exceed 64 bits.
    pub overflows: bool,
}

impl NumericPrefix {
    pub fn parse(text: &[u8], version: PhpVersion) -> Option<Self> {
        let is_space = |byte: &u8| matches!(byte, b' ' | b'\t'..=b'\r');
        let text = &text[text.iter().take_while(|byte| is_space(byte)).count()..];
        let skip_sign =
            |start: usize| start + usize::from(matches!(text.get(start), Some(b'+' | b'-')));
        let skip_digits = |start: usize| {
            start + text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count()
        };
        let integer_end = skip_digits(skip_sign(0));
        let mut end = integer_end;
        if text.get(end) == Some(&b'.') {
            end = skip_digits(end + 1);
        }
        if let Some(b'e' | b'E') = text.get(end)
            && text.get(skip_sign(end + 1)).is_some_and(u8::is_ascii_digit)
        {
            end = skip_digits(skip_sign(end + 1));
        }
        let (prefix, rest) = (str::from_utf8(&text[..end]).ok()?, &text[end..]);
        let float = prefix.parse().ok()?;
        // PHP recognizes the minimum by comparing the rest of the C string with its digits.
        let integer =
            prefix.parse().ok().filter(|&value| value != i64::MIN || matches!(rest, [] | [0, ..]));
        // PHP stops looking for a decimal point after 20 significant digits.
        let digit_count = prefix[..integer_end].trim_start_matches(['+', '-', '0']).len();
        Some(Self {
            number: integer.map_or(Number::Float(float), Number::Int),
            float,
            is_complete: rest.iter().all(|byte| version >= PhpVersion::V8_0 && is_space(byte)),
            overflows: integer.is_none() && (end == integer_end || digit_count > 20),
        })
    }

    /// Like [`Self::parse`], for arithmetic and comparison, where PHP 5 also reads hexadecimal.
    pub fn parse_operand(text: &[u8], version: PhpVersion) -> Option<Self> {
        match text.trim_ascii_start() {
            [b'0', b'x' | b'X', digits @ ..]
                if version < PhpVersion::V7_0 && !digits.is_empty() =>
            {
                let values = digits.iter().map_while(|&digit| char::from(digit).to_digit(16));
                let float = values.clone().fold(0.0, |sum, digit| sum * 16.0 + f64::from(digit));
                let integer = (values.clone())
                    .try_fold(0_i64, |sum, digit| Some(sum.checked_mul(16)? + i64::from(digit)));
                Some(Self {
                    number: integer.map_or(Number::Float(float), Number::Int),
                    float,
                    is_complete: values.count() == digits.len(),
                    overflows: integer.is_none(),
                })
            }
            _ => Self::parse(text, version),
        }
    }
}

/// Whether `value` is within the range of an integer.
pub(super) fn fits_int(value: f64) -> bool {
    (i64::MIN as f64..-(i64::MIN as f64)).contains(&value)
}

/// Truncates `value` modulo 2^64. `INF` and `NAN` become 0.
pub(super) fn wrap_to_int(value: f64) -> i64 {
    (value % 2_f64.powi(64)) as i128 as i64
}

/// Converts the float in a numeric string, which saturates unless it is infinite.
pub(super) fn saturate_to_int(value: f64) -> i64 {
    if value.is_finite() { value as i64 } else { 0 }
}

/// Formats `value` as PHP does with the default `precision` of 14 significant digits.
pub(super) fn format_float(value: f64) -> String {
    let scientific = format!("{value:.13e}");
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return scientific.to_ascii_uppercase();
    };
    let exponent: i32 = exponent.parse().unwrap_or_default();
    if (-4..14).contains(&exponent) {
        let fixed = format!("{value:.*}", (13 - exponent) as usize);
        let trimmed = if exponent < 13 { fixed.trim_end_matches('0') } else { &fixed };
        return trimmed.trim_end_matches('.').to_owned();
    }
    let mantissa = mantissa.trim_end_matches('0');
    format!("{mantissa}{}E{exponent:+}", if mantissa.ends_with('.') { "0" } else { "" })
}
