//! The `format` table of `phront.toml`, and the options that result for a file.

use std::num::NonZero;
use std::path::Path;
use std::str::FromStr;

use phront::format::{
    FormatOptions, IndentStyle, LineEnding, Preset, Quotes, TrailingCommas, UnknownName,
};

use super::editorconfig::EditorConfig;
use super::table::{Value, create_type_error, expect_keys, expect_string, parse_document};
use super::{ConfigError, ConfigErrorKind, ParseResult, read_file};

const KEYS: &[&str] = &[
    "preset",
    "line-width",
    "indent-style",
    "indent-width",
    "line-ending",
    "quotes",
    "trailing-commas",
];

/// The default is that of a project without `phront.toml`.
#[derive(Default)]
pub struct FormatConfig {
    pub preset: Option<Preset>,
    /// 0 is no limit.
    line_width: Option<u16>,
    indent_style: Option<IndentStyle>,
    indent_width: Option<NonZero<u8>>,
    line_ending: Option<LineEnding>,
    quotes: Option<Quotes>,
    trailing_commas: Option<TrailingCommas>,
    editor_config: EditorConfig,
}

impl FormatConfig {
    /// Reads the `phront.toml` at `path`, if there is one.
    pub fn read(path: Option<&Path>) -> Result<Self, Box<ConfigError>> {
        let Some(path) = path else { return Ok(Self::default()) };
        read_file(path, |text| {
            let document = parse_document(text)?;
            let Some(table) = document.get_ref().get("format") else { return Ok(Self::default()) };
            expect_keys(table, KEYS)?;
            Ok(Self {
                preset: parse_name(table, "preset")?,
                line_width: parse_number(table, "line-width", "an integer from 0 to 65535")?,
                indent_style: parse_name(table, "indent-style")?,
                indent_width: parse_number(table, "indent-width", "an integer from 1 to 255")?,
                line_ending: parse_name(table, "line-ending")?,
                quotes: parse_name(table, "quotes")?,
                trailing_commas: parse_name(table, "trailing-commas")?,
                editor_config: EditorConfig::default(),
            })
        })
    }

    /// Returns the options for the file at `path`: the preset's, overridden by those of `.editorconfig`,
    /// overridden by those of `phront.toml`.
    pub fn resolve_options(&self, path: &Path) -> Result<FormatOptions, ec4rs::Error> {
        let mut options = FormatOptions::from(self.preset.unwrap_or_default());
        self.editor_config.apply(path, &mut options)?;
        Ok(FormatOptions {
            line_width: self.line_width.or(options.line_width).filter(|&width| width > 0),
            indent_style: self.indent_style.unwrap_or(options.indent_style),
            indent_width: self.indent_width.unwrap_or(options.indent_width),
            line_ending: self.line_ending.unwrap_or(options.line_ending),
            quotes: self.quotes.unwrap_or(options.quotes),
            trailing_commas: self.trailing_commas.unwrap_or(options.trailing_commas),
            ..options
        })
    }
}

fn parse_name<T: FromStr<Err = UnknownName>>(
    table: &Value<'_>,
    key: &str,
) -> ParseResult<Option<T>> {
    let Some(value) = table.get_ref().get(key) else { return Ok(None) };
    let parsed = expect_string(value)?.parse().map(Some);
    parsed.map_err(|error| (ConfigErrorKind::UnknownName(error), Some(value.span().start)))
}

fn parse_number<T: FromStr>(
    table: &Value<'_>,
    key: &str,
    expected: &'static str,
) -> ParseResult<Option<T>> {
    let Some(value) = table.get_ref().get(key) else { return Ok(None) };
    let decimal = value.get_ref().as_integer().filter(|integer| integer.radix() == 10);
    let number = decimal.and_then(|integer| integer.as_str().parse().ok());
    number.map(Some).ok_or_else(|| create_type_error(value, expected))
}
