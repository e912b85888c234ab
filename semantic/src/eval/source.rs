//! Values as PHP source.

use std::fmt::{self, Write};

use super::Value;

/// Writes one line of PHP source that evaluates to the identical value.
///
/// The source is valid as any operand and in any namespace: negative numbers are in parentheses,
/// arrays use `array()`, and strings contain no `?>`, control character or invalid UTF-8.
///
/// ```
/// use phront::semantic::eval::Value;
///
/// assert_eq!(Value::from(i64::MIN).to_string(), "(-9223372036854775807 - 1)");
/// assert_eq!(Value::from(&b"$a\n\xff"[..]).to_string(), r#""\$a\n\xFF""#);
/// ```
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_value(f, self, true)
    }
}

fn write_value(f: &mut fmt::Formatter<'_>, value: &Value, is_operand: bool) -> fmt::Result {
    let is_negative = match *value {
        Value::Int(value) => value < 0,
        Value::Float(value) => value.is_sign_negative() && !value.is_nan(),
        _ => false,
    };
    if is_operand && is_negative {
        f.write_char('(')?;
        write_value(f, value, false)?;
        return f.write_char(')');
    }
    match value {
        Value::Null => f.write_str("null"),
        Value::Bool(value) => write!(f, "{value}"),
        // The digits of the minimum alone are a float, and `PHP_INT_MIN` needs PHP 7.0.
        Value::Int(i64::MIN) => write!(f, "{} - 1", i64::MIN + 1),
        Value::Int(value) => write!(f, "{value}"),
        // A namespace can shadow `NAN` and `INF`, and PHP 5.2 cannot parse `\NAN`.
        Value::Float(value) if value.is_nan() => f.write_str("(1e999 - 1e999)"),
        Value::Float(value) if value.is_infinite() => write!(f, "{}e999", value.signum()),
        // PHP 5 evaluates `-0.0` as `0 - 0.0`, which is positive.
        Value::Float(0.0) if is_negative => f.write_str("-1 * 0.0"),
        Value::Float(value) => write!(f, "{value:?}"),
        Value::String(bytes) => write_string(f, bytes),
        Value::Array(array) => {
            let is_list = array.is_list();
            f.write_str("array(")?;
            for (index, (key, value)) in array.iter().enumerate() {
                f.write_str(if index > 0 { ", " } else { "" })?;
                if !is_list {
                    write_value(f, &key.clone().into(), false)?;
                    f.write_str(" => ")?;
                }
                write_value(f, value, false)?;
            }
            f.write_char(')')
        }
    }
}

fn write_string(f: &mut fmt::Formatter<'_>, bytes: &[u8]) -> fmt::Result {
    let is_printable = |character: char| {
        matches!(character, ' '..='~') || character.escape_debug().eq([character])
    };
    if let Ok(text) = str::from_utf8(bytes)
        && text.chars().all(is_printable)
        && !text.contains("?>")
    {
        return write!(f, "'{}'", text.replace('\\', r"\\").replace('\'', r"\'"));
    }
    f.write_char('"')?;
    for &byte in bytes {
        match byte {
            b'"' | b'$' | b'\\' => write!(f, "\\{}", char::from(byte)),
            b'\n' | b'\r' | b'\t' => write!(f, "{}", byte.escape_ascii()),
            b' '..=b'~' if byte != b'>' => f.write_char(byte.into()),
            _ => write!(f, "\\x{byte:02X}"),
        }?;
    }
    f.write_char('"')
}
