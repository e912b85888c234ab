//! Reads the inputs of nikic/PHP-Parser's `.test` files. Their expected outputs are ignored.
//!
//! Lines of `-----` separate a title, then inputs and outputs in turn. `@@{ expression }@@` stands
//! for the value of a PHP expression; the few forms in use are worked out here, not run.

use anyhow::{Context, Result, bail};
use memchr::memmem;

pub fn sources(file: &[u8]) -> Result<Vec<Vec<u8>>> {
    let mut sections = vec![Vec::new()];
    for line in file.split(|&byte| byte == b'\n') {
        match sections.last_mut() {
            Some(section) if line != b"-----" => section.push(line),
            _ => sections.push(Vec::new()),
        }
    }
    let texts = sections.iter().skip(1).step_by(2).map(|lines| lines.join(&b'\n'));
    // Tests of the printer have a third section, which holds no tag.
    texts.filter(|text| text.contains(&b'<')).map(|text| expand(&text)).collect()
}

fn expand(mut text: &[u8]) -> Result<Vec<u8>> {
    let mut source = Vec::new();
    while let Some(start) = memmem::find(text, b"@@{") {
        source.extend(&text[..start]);
        text = &text[start + 3..];
        let end = memmem::find(text, b"}@@").context("`@@{` is not closed")?;
        source.extend(evaluate(str::from_utf8(&text[..end])?.trim())?);
        text = &text[end + 3..];
    }
    source.extend(text);
    Ok(source)
}

fn evaluate(expression: &str) -> Result<Vec<u8>> {
    if let Some(body) = expression.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        return unescape(body);
    }
    Ok(match expression {
        "PHP_INT_MAX" => i64::MAX.to_string().into(),
        "-PHP_INT_MAX - 1" => i64::MIN.to_string().into(),
        r#"implode(range("\0", "\37"))"# => (0..32).collect(),
        // As PHP prints a float.
        "PHP_INT_MAX + 1" => "9.2233720368548E+18".into(),
        _ => bail!("unknown expression `{expression}`"),
    })
}

fn unescape(body: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut rest = body;
    while let Some((plain, escape)) = rest.split_once('\\') {
        bytes.extend(plain.bytes());
        let (byte, len) = match *escape.as_bytes() {
            [b'n', ..] => (b'\n', 1),
            [b'r', ..] => (b'\r', 1),
            [b't', ..] => (b'\t', 1),
            [b'x', _, _, ..] => (u8::from_str_radix(escape.get(1..3).unwrap_or_default(), 16)?, 3),
            [digit @ b'0'..=b'7', ..] => (digit - b'0', 1),
            [plain @ (b'$' | b'\\' | b'"'), ..] => (plain, 1),
            _ => bail!("unknown escape in `{body}`"),
        };
        bytes.push(byte);
        rest = &escape[len..];
    }
    bytes.extend(rest.bytes());
    Ok(bytes)
}

#[test]
fn takes_the_inputs_and_expands_them() {
    let file = b"Title\n-----\n<?php a@@{ \"\\t\\x7f\" }@@;\n-----\n<output>\n-----\n<?php\nb;\n-----\n<output>\n";
    assert_eq!(sources(file).unwrap(), [b"<?php a\t\x7f;".to_vec(), b"<?php\nb;".to_vec()]);
}
