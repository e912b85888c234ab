//! Names the tokens that a grammar has only as literals.

use heck::ToUpperCamelCase;
use itertools::Itertools;

const MAX_LITERAL_LENGTH: usize = 40;

/// Returns a name for the token `literal`, such as `PlusEq` for `+=` and `EntityKw` for `entity`.
pub(super) fn name_literal(literal: &str) -> Option<String> {
    let is_word_character = |character: &char| character.is_ascii_alphanumeric();
    let mut name = String::new();
    let has_letter = literal.contains(|character: char| character.is_ascii_alphabetic());
    for (is_word, characters) in &literal.chars().chunk_by(is_word_character) {
        if is_word {
            name += &characters.collect::<String>().to_upper_camel_case();
        } else {
            // Inside a keyword, as in `else-if`, a separator needs no name.
            let is_separator =
                |character: &char| has_letter && !name.is_empty() && "_- ".contains(*character);
            let named = characters.filter(|it| !is_separator(it)).map(name_character).join("");
            name += &named;
        }
    }
    let prefix = if name.starts_with(|first: char| first.is_ascii_digit()) { "Digit" } else { "" };
    let suffix = if has_letter { "Kw" } else { "" };
    (literal.len() <= MAX_LITERAL_LENGTH).then(|| format!("{prefix}{name}{suffix}"))
}

fn name_character(character: char) -> String {
    let name = match character {
        '\t' => "Tab",
        '\n' => "Newline",
        '\r' => "CarriageReturn",
        ' ' => "Space",
        '!' => "Bang",
        '"' => "DoubleQuote",
        '#' => "Hash",
        '$' => "Dollar",
        '%' => "Percent",
        '&' => "Amp",
        '\'' => "Quote",
        '(' => "LParen",
        ')' => "RParen",
        '*' => "Star",
        '+' => "Plus",
        ',' => "Comma",
        '-' => "Minus",
        '.' => "Dot",
        '/' => "Slash",
        ':' => "Colon",
        ';' => "Semicolon",
        '<' => "Lt",
        '=' => "Eq",
        '>' => "Gt",
        '?' => "Question",
        '@' => "At",
        '[' => "LBracket",
        '\\' => "Backslash",
        ']' => "RBracket",
        '^' => "Caret",
        '_' => "Underscore",
        '`' => "Backtick",
        '{' => "LBrace",
        '|' => "Pipe",
        '}' => "RBrace",
        '~' => "Tilde",
        _ => return format!("U{:04x}", u32::from(character)),
    };
    name.into()
}

#[cfg(test)]
mod tests {
    use super::name_literal;

    #[test]
    fn a_literal_is_named_after_its_characters() {
        for (literal, expected) in [
            ("+", "Plus"),
            ("<<=", "LtLtEq"),
            ("entity", "EntityKw"),
            ("END_IF", "EndIfKw"),
            ("#if", "HashIfKw"),
            ("_", "Underscore"),
            ("0", "Digit0"),
            ("λ", "U03bb"),
        ] {
            assert_eq!(name_literal(literal).as_deref(), Some(expected));
        }
    }
}
