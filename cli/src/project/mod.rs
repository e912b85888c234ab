//! The lint rules and the baseline of a project, as `phront lint` and `phront lsp` use them.

mod baseline;

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use phront::lint::{Level, Linter, OptionValue, RuleSet};
use phront::{ParseOptions, search};

pub use self::baseline::BaselineFile;
use crate::config::{ConfigFiles, LintConfig};
use crate::input::Input;
use crate::paths::BaseDirectory;
use crate::rule_files::load_rule_files;
use crate::status::Error;

/// The files that share their configuration files and their parse options.
pub struct Project {
    pub options: ParseOptions,
    /// The registered rules, before the configuration applies.
    pub rules: RuleSet,
    pub baseline: Option<Arc<BaselineFile>>,
    patterns: search::RuleSet,
    config: LintConfig,
    base: BaseDirectory,
    only: Vec<String>,
    linters: Mutex<HashMap<PathSettings, Arc<Linter>>>,
}

/// What depends on the path of a file.
#[derive(Default, PartialEq, Eq, Hash)]
struct PathSettings {
    /// The indices of the overrides that select it.
    overrides: Vec<usize>,
    /// The ids of the pattern rules whose `files` and `ignores` do not select it.
    excluded_rules: Vec<String>,
}

/// Registers the rule files of the `phront.toml` at `config_path` and those at `other_paths`, and
/// returns their rules.
pub fn register_rule_files(
    rules: &mut RuleSet,
    config_path: Option<&Path>,
    other_paths: &[PathBuf],
    options: &ParseOptions,
) -> Result<search::RuleSet, Error> {
    let mut paths = config_path.map(LintConfig::read_rule_files).transpose()?.unwrap_or_default();
    paths.extend_from_slice(other_paths);
    let patterns = load_rule_files(&paths, options)?;
    rules.register_patterns(&patterns)?;
    Ok(patterns)
}

impl Project {
    /// Loads the configuration `files`, and the `rule_files` beside those that they name. If
    /// `only` has codes, no other rule runs. The caller sets `baseline`.
    pub fn load(
        mut rules: RuleSet,
        files: &ConfigFiles,
        options: ParseOptions,
        rule_files: &[PathBuf],
        only: &[String],
    ) -> Result<Self, Error> {
        // A program can pass `run` a set without this rule.
        if options.oldest_version.is_some() && rules.find("newer-builtin").is_ok() {
            let packages = OptionValue::Strings(files.read_packages());
            rules.set_option("newer-builtin", "packages", packages)?;
        }
        let config_path = files.phront_toml();
        let patterns = register_rule_files(&mut rules, config_path, rule_files, &options)?;
        let config =
            config_path.map(|path| LintConfig::read(path, &rules)).transpose()?.unwrap_or_default();
        let base = BaseDirectory::new(&Path::new(".").join(&config.directory));
        only.iter().try_for_each(|code| rules.find(code).map(drop))?;
        let (baseline, only, linters) = (None, only.into(), Mutex::default());
        Ok(Self { options, rules, patterns, baseline, config, base, only, linters })
    }

    /// The path in `lint.baseline`.
    pub fn baseline_path(&self) -> Option<&Path> {
        self.config.baseline.as_deref()
    }

    /// Returns the linter with the settings for `input`.
    pub fn get_linter(&self, input: &Input) -> Result<Arc<Linter>, Error> {
        let mut settings = PathSettings::default();
        if !input.is_stdin() && (self.config.has_overrides() || self.patterns.has_path_filters()) {
            let path = self.base.format_relative(input.path());
            settings.overrides = self.config.match_overrides(&path);
            let path = PathBuf::from(&*String::from_utf8_lossy(&path));
            let excluded = self.patterns.rules().iter().filter(|rule| !rule.applies_to(&path));
            settings.excluded_rules.extend(excluded.map(|rule| rule.id().into()));
        }
        match self.linters.lock().unwrap_or_else(PoisonError::into_inner).entry(settings) {
            Entry::Occupied(entry) => Ok(Arc::clone(entry.get())),
            Entry::Vacant(entry) => {
                let mut rules = self.rules.clone();
                self.config.apply(&mut rules, &entry.key().overrides)?;
                if !self.only.is_empty() {
                    rules.select_only(&self.only)?;
                }
                for code in &entry.key().excluded_rules {
                    rules.set_level(code, Level::Off)?;
                }
                Ok(Arc::clone(entry.insert(Arc::new(Linter::new(&rules)))))
            }
        }
    }
}
