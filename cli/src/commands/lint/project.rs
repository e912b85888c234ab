//! The project of each path argument.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::PathBuf;
use std::sync::Arc;

use phront::ParseOptions;
use phront::lint::RuleSet;

use super::Lint;
use crate::config::ConfigFiles;
use crate::php::PerArgument;
use crate::project::{BaselineFile, Project};
use crate::status::Error;

pub struct Projects {
    pub by_argument: PerArgument<Project>,
    pub baselines: HashMap<PathBuf, Arc<BaselineFile>>,
}

impl Projects {
    pub fn load(command: &Lint, rules: &RuleSet) -> Result<Self, Error> {
        let mut baselines = HashMap::new();
        let configs = command.php.resolve_configs(&command.files.paths)?;
        let by_argument = configs.try_map(|(files, options)| {
            load_project(command, rules.clone(), &files, options, &mut baselines)
        })?;
        Ok(Self { by_argument, baselines })
    }
}

fn load_project(
    command: &Lint,
    rules: RuleSet,
    files: &ConfigFiles,
    options: ParseOptions,
    baselines: &mut HashMap<PathBuf, Arc<BaselineFile>>,
) -> Result<Project, Error> {
    let mut project = Project::load(rules, files, options, &command.rule_files, &command.only)?;
    project.baseline = match command.baseline.as_deref().or(project.baseline_path()) {
        None if command.write_baseline => {
            return Err(Error::Usage(
                "--write-baseline needs --baseline, or `lint.baseline` in phront.toml".into(),
            ));
        }
        Some(path) if !command.no_baseline => {
            Some(Arc::clone(match baselines.entry(path.into()) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => {
                    entry.insert(Arc::new(BaselineFile::read(path, command.write_baseline)?))
                }
            }))
        }
        _ => None,
    };
    Ok(project)
}
