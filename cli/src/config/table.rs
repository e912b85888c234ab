//! Typed access to the values of `phront.toml`, with the position of each error.

use phront::lint::Suggestion;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::{ConfigErrorKind, ParseResult};

pub type Value<'t> = Spanned<DeValue<'t>>;

/// The top-level keys. Each command validates the tables that it reads.
const ROOT_KEYS: &[&str] = &["php", "format", "lint"];

pub fn parse_document(text: &str) -> ParseResult<Value<'_>> {
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map(|span| span.start);
        (ConfigErrorKind::Toml(error), offset)
    })?;
    let document = Spanned::new(table.span(), DeValue::Table(table.into_inner()));
    expect_keys(&document, ROOT_KEYS)?;
    Ok(document)
}

/// Checks that `value` is a table whose keys are among `known`.
pub fn expect_keys(value: &Value<'_>, known: &[&str]) -> ParseResult<()> {
    match expect_table(value)?.keys().find(|key| !known.contains(&&**key.get_ref())) {
        None => Ok(()),
        Some(key) => {
            let suggestion = Suggestion::find(key.get_ref(), known.iter().copied());
            Err((
                ConfigErrorKind::UnknownKey(key.get_ref().to_string(), suggestion),
                Some(key.span().start),
            ))
        }
    }
}

pub fn expect_table<'v, 't>(value: &'v Value<'t>) -> ParseResult<&'v DeTable<'t>> {
    value.get_ref().as_table().ok_or_else(|| create_type_error(value, "a table"))
}

pub fn expect_array<'v, 't>(value: &'v Value<'t>) -> ParseResult<&'v [Value<'t>]> {
    value
        .get_ref()
        .as_array()
        .map(|array| &array[..])
        .ok_or_else(|| create_type_error(value, "an array"))
}

pub fn expect_string<'v>(value: &'v Value<'_>) -> ParseResult<&'v str> {
    value.get_ref().as_str().ok_or_else(|| create_type_error(value, "a string"))
}

pub fn expect_strings<'v>(value: &'v Value<'_>) -> ParseResult<Vec<&'v str>> {
    expect_array(value)?.iter().map(expect_string).collect()
}

pub fn create_type_error(
    value: &Value<'_>,
    expected: &'static str,
) -> (ConfigErrorKind, Option<usize>) {
    (ConfigErrorKind::Type(expected), Some(value.span().start))
}
