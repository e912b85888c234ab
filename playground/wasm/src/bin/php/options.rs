//! The options object, and its conversion to the library's options.

use std::collections::HashMap;
use std::fmt::Display;
use std::num::NonZero;
use std::str::FromStr;

use phront::format::{FormatOptions, Preset};
use phront::lint::{Level, Linter, builtin_rules};
use phront::search::RewriteOptions;
use phront::{ParseOptions, PhpVersion, ShortTags};
use phront_wasm::{Error, ErrorCode};
use serde::Deserialize;

/// The options of all functions, so that one object can serve several.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
pub struct Options {
    version: Option<String>,
    oldest_version: Option<String>,
    short_tags: Option<bool>,
    asp_tags: bool,
    start_in_code: bool,

    preset: Option<String>,
    line_width: Option<u16>,
    indent_style: Option<String>,
    indent_width: Option<NonZero<u8>>,
    line_ending: Option<String>,
    quotes: Option<String>,
    trailing_commas: Option<String>,

    only: Option<Vec<String>>,
    levels: HashMap<String, LevelName>,
    pub allow_unsafe: bool,
    import: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum LevelName {
    Off,
    Warning,
    Error,
}

impl Options {
    pub fn to_parse_options(&self) -> Result<ParseOptions, Error> {
        let configured: Option<PhpVersion> = parse_value("version", &self.version)?;
        let oldest_version = parse_value("oldestVersion", &self.oldest_version)?.or(configured);
        let version = configured.unwrap_or_default();
        if oldest_version > Some(version) {
            return Err(reject_option("oldestVersion", "it is newer than `version`"));
        }
        let short_tags = match self.short_tags {
            None => ShortTags::default(),
            Some(true) => ShortTags::On,
            Some(false) => ShortTags::Off,
        };
        let Self { asp_tags, start_in_code, .. } = *self;
        Ok(ParseOptions { version, oldest_version, short_tags, asp_tags, start_in_code })
    }

    pub fn to_format_options(&self) -> Result<FormatOptions, Error> {
        let preset: Preset = parse_value("preset", &self.preset)?.unwrap_or_default();
        let base = FormatOptions::from(preset);
        Ok(FormatOptions {
            line_width: self.line_width.or(base.line_width).filter(|&width| width > 0),
            indent_style: parse_value("indentStyle", &self.indent_style)?
                .unwrap_or(base.indent_style),
            indent_width: self.indent_width.unwrap_or(base.indent_width),
            line_ending: parse_value("lineEnding", &self.line_ending)?.unwrap_or(base.line_ending),
            quotes: parse_value("quotes", &self.quotes)?.unwrap_or(base.quotes),
            trailing_commas: parse_value("trailingCommas", &self.trailing_commas)?
                .unwrap_or(base.trailing_commas),
            ..base
        })
    }

    pub fn to_rewrite_options(&self) -> RewriteOptions {
        RewriteOptions { allow_unsafe: self.allow_unsafe, import: self.import }
    }

    pub fn create_linter(&self) -> Result<Linter, Error> {
        let mut rules = builtin_rules();
        for (code, level) in &self.levels {
            let level = match level {
                LevelName::Off => Level::Off,
                LevelName::Warning => Level::Warning,
                LevelName::Error => Level::Error,
            };
            rules.set_level(code, level).map_err(|cause| reject_option("levels", cause))?;
        }
        if let Some(codes) = &self.only {
            rules.select_only(codes).map_err(|cause| reject_option("only", cause))?;
        }
        Ok(Linter::new(&rules))
    }
}

fn parse_value<T: FromStr<Err: Display>>(
    name: &str,
    text: &Option<String>,
) -> Result<Option<T>, Error> {
    text.as_deref().map(str::parse).transpose().map_err(|cause| reject_option(name, cause))
}

fn reject_option(name: &str, cause: impl Display) -> Error {
    ErrorCode::InvalidOption.with(format_args!("invalid option `{name}`: {cause}"))
}
