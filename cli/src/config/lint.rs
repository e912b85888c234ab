//! The `lint` table of `phront.toml`.

use std::path::{Path, PathBuf};

use phront::files::PathFilter;
use phront::lint::{Level, OptionValue, RuleSet, RuleSetError};
use toml::de::DeValue;

use super::table::{
    Value, create_type_error, expect_array, expect_keys, expect_string, expect_strings,
    expect_table, parse_document,
};
use super::{ConfigError, ConfigErrorKind, ParseResult, read_file};

/// The default is that of a project without `phront.toml`.
#[derive(Default)]
pub struct LintConfig {
    /// The directory of the file, which its paths and patterns are relative to.
    pub directory: PathBuf,
    pub baseline: Option<PathBuf>,
    /// The settings of `lint.rules`.
    settings: Vec<Setting>,
    overrides: Vec<(PathFilter, Vec<Setting>)>,
}

enum Setting {
    Level { code: String, level: Level },
    Option { code: String, name: String, value: OptionValue },
}

impl Setting {
    fn apply(&self, rules: &mut RuleSet) -> Result<(), RuleSetError> {
        match self {
            Self::Level { code, level } => rules.set_level(code, *level),
            Self::Option { code, name, value } => rules.set_option(code, name, value.clone()),
        }
    }
}

impl LintConfig {
    /// Returns the paths in `lint.rule-files` of the file at `path`.
    pub fn read_rule_files(path: &Path) -> Result<Vec<PathBuf>, Box<ConfigError>> {
        read_file(path, |text| {
            let document = parse_document(text)?;
            let names =
                document.get_ref().get("lint").and_then(|lint| lint.get_ref().get("rule-files"));
            let names = names.map_or(Ok(Vec::new()), expect_strings)?;
            Ok(names.into_iter().map(|name| path.with_file_name(name)).collect())
        })
    }

    /// Reads the file at `path`, and validates its settings against `rules`.
    pub fn read(path: &Path, rules: &RuleSet) -> Result<Self, Box<ConfigError>> {
        read_file(path, |text| {
            let mut config = Self { directory: path.with_file_name(""), ..Self::default() };
            let document = parse_document(text)?;
            let Some(lint) = document.get_ref().get("lint") else { return Ok(config) };
            expect_keys(lint, &["rules", "overrides", "baseline", "rule-files"])?;
            let mut rules = rules.clone();
            config.settings = parse_settings(lint, &mut rules)?;
            let baseline = lint.get_ref().get("baseline").map(expect_string).transpose()?;
            config.baseline = baseline.map(|name| config.directory.join(name));
            for table in lint.get_ref().get("overrides").map_or(Ok(&[][..]), expect_array)? {
                expect_keys(table, &["paths", "rules"])?;
                let paths = table.get_ref().get("paths");
                let paths =
                    paths.ok_or((ConfigErrorKind::MissingPaths, Some(table.span().start)))?;
                config.overrides.push((
                    PathFilter::new(expect_strings(paths)?),
                    parse_settings(table, &mut rules)?,
                ));
            }
            Ok(config)
        })
    }

    pub fn has_overrides(&self) -> bool {
        !self.overrides.is_empty()
    }

    /// The indices of the overrides that select `relative_path`.
    pub fn match_overrides(&self, relative_path: &[u8]) -> Vec<usize> {
        (0..self.overrides.len())
            .filter(|&index| self.overrides[index].0.matches(relative_path))
            .collect()
    }

    /// Applies the general settings to `rules`, and then those of the overrides with these `indices`.
    pub fn apply(&self, rules: &mut RuleSet, indices: &[usize]) -> Result<(), RuleSetError> {
        let overridden = indices.iter().flat_map(|&index| &self.overrides[index].1);
        self.settings.iter().chain(overridden).try_for_each(|setting| setting.apply(rules))
    }
}

/// Parses the `rules` table of `parent`. Each setting is validated by applying it to `rules`.
fn parse_settings(parent: &Value<'_>, rules: &mut RuleSet) -> ParseResult<Vec<Setting>> {
    let Some(table) = parent.get_ref().get("rules") else { return Ok(Vec::new()) };
    let at = |offset| move |error| (ConfigErrorKind::Rule(error), Some(offset));
    let mut settings = Vec::new();
    for (key, value) in expect_table(table)? {
        let rule = *rules.find(key.get_ref()).map_err(at(key.span().start))?;
        let code = || rule.code.to_owned();
        let DeValue::Table(options) = value.get_ref() else {
            settings.push(Setting::Level { code: code(), level: parse_level(value)? });
            continue;
        };
        for (name, value) in options {
            let setting = match &**name.get_ref() {
                "level" => Setting::Level { code: code(), level: parse_level(value)? },
                name => {
                    Setting::Option { code: code(), name: name.into(), value: parse_option(value)? }
                }
            };
            setting.apply(rules).map_err(at(name.span().start))?;
            settings.push(setting);
        }
    }
    Ok(settings)
}

fn parse_level(value: &Value<'_>) -> ParseResult<Level> {
    let name = value.get_ref().as_str();
    let name = name.ok_or_else(|| create_type_error(value, "\"off\", \"warning\" or \"error\""))?;
    let level = Level::ALL.into_iter().find(|level| level.as_str() == name);
    level.ok_or_else(|| (ConfigErrorKind::UnknownLevel(name.into()), Some(value.span().start)))
}

fn parse_option(value: &Value<'_>) -> ParseResult<OptionValue> {
    match value.get_ref() {
        DeValue::Boolean(value) => Ok(OptionValue::Bool(*value)),
        DeValue::Integer(digits)
            if let Ok(value) = u64::from_str_radix(digits.as_str(), digits.radix()) =>
        {
            Ok(OptionValue::Integer(value))
        }
        DeValue::Array(_) => {
            Ok(OptionValue::Strings(expect_strings(value)?.into_iter().map(Into::into).collect()))
        }
        _ => Err(create_type_error(
            value,
            "`true`, `false`, a non-negative integer or an array of strings",
        )),
    }
}
