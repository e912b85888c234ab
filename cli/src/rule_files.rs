//! Reads rule files.

use std::fs;
use std::path::{Path, PathBuf};

use phront::ParseOptions;
use phront::search::{RuleFileError, RuleSet};

use crate::input::Input;
use crate::paths::BaseDirectory;
use crate::status::Error;

/// Loads all of `paths` as one set.
pub fn load_rule_files(paths: &[PathBuf], options: &ParseOptions) -> Result<RuleSet, Error> {
    let mut all: Option<RuleSet> = None;
    for path in paths {
        let rules = load_rule_file(path, options)?;
        match &mut all {
            Some(all) => all.append(rules).map_err(|cause| convert_error(path, cause))?,
            None => all = Some(rules),
        }
    }
    Ok(all.unwrap_or_default())
}

pub fn load_rule_file(path: &Path, options: &ParseOptions) -> Result<RuleSet, Error> {
    let text =
        fs::read(path).map_err(|cause| Error::Read { name: path.display().to_string(), cause })?;
    RuleSet::from_yaml(text, options).map_err(|cause| convert_error(path, cause))
}

/// Restricts `rules` to those whose `files` and `ignores` select `input`.
pub fn select_rules(rules: &RuleSet, input: &Input) -> RuleSet {
    if input.is_stdin() || !rules.has_path_filters() {
        return rules.clone();
    }
    let path = BaseDirectory::current().format_relative(input.path());
    rules.with_path(Path::new(&*String::from_utf8_lossy(&path)))
}

fn convert_error(path: &Path, cause: RuleFileError) -> Error {
    Error::RuleFile { name: path.display().to_string(), cause: Box::new(cause) }
}
