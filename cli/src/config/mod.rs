//! Finds `phront.toml` and `composer.json`, and reads a project's PHP version range and tool settings.

mod constraint;
mod editorconfig;
mod format;
mod lint;
mod packages;
mod table;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::{fs, io};

use constraint::{ConstraintError, resolve_constraint};
pub use format::FormatConfig;
pub use lint::LintConfig;
use phront::lint::{RuleSetError, Suggestion};
use phront::syntax::{LineIndex, Location};
use phront::{PhpVersion, TextSize};
use serde_json::Value;
use table::{expect_string, parse_document};

use crate::paths::BaseDirectory;

pub type VersionRange = RangeInclusive<PhpVersion>;

/// A version range, and the file that configures it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ConfiguredRange {
    pub range: VersionRange,
    /// The file's path relative to the working directory.
    pub file_name: String,
}

/// An unreadable or invalid configuration file.
#[derive(Debug, thiserror::Error)]
#[error("{file_name}{}: {kind}", format_location(*location))]
pub struct ConfigError {
    file_name: String,
    location: Option<Location>,
    kind: ConfigErrorKind,
}

fn format_location(location: Option<Location>) -> String {
    location.map(|location| format!(":{location}")).unwrap_or_default()
}

#[derive(Debug, thiserror::Error)]
enum ConfigErrorKind {
    #[error("cannot read the file: {0}")]
    Read(io::Error),
    #[error("{}", .0.message())]
    Toml(toml::de::Error),
    #[error("unknown field `{0}`{1}")]
    UnknownKey(String, Suggestion),
    #[error("an override needs `paths`")]
    MissingPaths,
    #[error("invalid type: expected {0}")]
    Type(&'static str),
    #[error("unknown level `{0}`; expected `off`, `warning` or `error`")]
    UnknownLevel(String),
    #[error(transparent)]
    Rule(RuleSetError),
    #[error(transparent)]
    UnknownName(phront::format::UnknownName),
    #[error("invalid `php`: {0}")]
    TomlConstraint(ConstraintError),
    #[error("invalid JSON: {0}; correct the file or pass --php")]
    Json(serde_json::Error),
    #[error("`require.php` must be a string, but is `{0}`; correct the file or pass --php")]
    ComposerType(Value),
    #[error("invalid `require.php`: {0}; correct the file or pass --php")]
    ComposerConstraint(ConstraintError),
}

/// An error, with its byte offset in the file if that is known.
type ParseResult<T> = Result<T, (ConfigErrorKind, Option<usize>)>;

/// The nearest configuration files at or above a directory.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ConfigFiles {
    phront_toml: Option<PathBuf>,
    composer_json: Option<PathBuf>,
    /// The one beside `composer_json`.
    composer_lock: Option<PathBuf>,
}

impl ConfigFiles {
    /// A `directory` that does not exist has none.
    pub fn find(directory: &Path) -> Self {
        let directory = directory.canonicalize().ok();
        let find_nearest = |name| {
            directory.as_ref()?.ancestors().map(|it| it.join(name)).find(|path| path.is_file())
        };
        let composer_json = find_nearest("composer.json");
        let composer_lock = composer_json.as_ref().map(|path| path.with_extension("lock"));
        Self {
            phront_toml: find_nearest("phront.toml"),
            composer_json,
            composer_lock: composer_lock.filter(|path| path.is_file()),
        }
    }

    pub fn phront_toml(&self) -> Option<&Path> {
        self.phront_toml.as_deref()
    }

    /// The paths of the files that were found.
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        [&self.phront_toml, &self.composer_json, &self.composer_lock]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
    }

    /// Reads `php` of `phront.toml`, or else `require.php` of `composer.json`.
    pub fn read_version_range(&self) -> Result<Option<ConfiguredRange>, Box<ConfigError>> {
        match read_range(self.phront_toml.as_deref(), parse_phront_toml)? {
            None => read_range(self.composer_json.as_deref(), parse_composer_json),
            configured => Ok(configured),
        }
    }
}

fn read_range(
    path: Option<&Path>,
    parse_file: fn(&str) -> ParseResult<Option<VersionRange>>,
) -> Result<Option<ConfiguredRange>, Box<ConfigError>> {
    let Some(path) = path else { return Ok(None) };
    let range = read_file(path, parse_file)?;
    Ok(range.map(|range| ConfiguredRange { range, file_name: format_file_name(path) }))
}

fn read_file<T>(
    path: &Path,
    parse_file: impl FnOnce(&str) -> ParseResult<T>,
) -> Result<T, Box<ConfigError>> {
    let (kind, location) = match fs::read(path) {
        Err(cause) => (ConfigErrorKind::Read(cause), None),
        Ok(bytes) => {
            let text = String::from_utf8_lossy(&bytes);
            let text = text.trim_start_matches('\u{feff}');
            match parse_file(text) {
                Ok(value) => return Ok(value),
                Err((kind, offset)) => (
                    kind,
                    offset.map(|offset| {
                        LineIndex::new(text.as_bytes()).location(TextSize::new(offset as u32))
                    }),
                ),
            }
        }
    };
    Err(ConfigError { file_name: format_file_name(path), location, kind }.into())
}

fn format_file_name(path: &Path) -> String {
    String::from_utf8_lossy(&BaseDirectory::current().format_relative(path)).into()
}

fn parse_phront_toml(text: &str) -> ParseResult<Option<VersionRange>> {
    let document = parse_document(text)?;
    let Some(php) = document.get_ref().get("php") else { return Ok(None) };
    resolve_constraint(expect_string(php)?)
        .map(Some)
        .map_err(|error| (ConfigErrorKind::TomlConstraint(error), Some(php.span().start)))
}

fn parse_composer_json(text: &str) -> ParseResult<Option<VersionRange>> {
    let manifest: Value =
        serde_json::from_str(text).map_err(|error| (ConfigErrorKind::Json(error), None))?;
    // Package names are case-insensitive.
    let mut requirements = manifest["require"].as_object().into_iter().flatten();
    match requirements.find(|(package, _)| package.eq_ignore_ascii_case("php")) {
        None => Ok(None),
        Some((_, Value::String(constraint))) => resolve_constraint(constraint)
            .map(Some)
            .map_err(|error| (ConfigErrorKind::ComposerConstraint(error), None)),
        Some((_, value)) => Err((ConfigErrorKind::ComposerType(value.clone()), None)),
    }
}
