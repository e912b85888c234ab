//! The configuration that applies to the open documents, and its reloading.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::SystemTime;

use phront::ParseOptions;
use phront::lint::RuleSet;

use crate::config::{ConfigFiles, LintConfig};
use crate::php::PhpArgs;
use crate::project::{BaselineFile, Project};
use crate::status::Error;

/// The settings of the documents that have the same configuration files.
#[derive(Default)]
pub struct Settings {
    pub options: ParseOptions,
    /// `None` if the configuration is invalid.
    pub project: Option<Project>,
    /// The files that were read, each with its state before that.
    dependencies: Vec<(PathBuf, Option<FileState>)>,
}

/// The modification time and the length.
type FileState = (Option<SystemTime>, u64);

fn read_file_state(path: &Path) -> Option<FileState> {
    path.metadata().ok().map(|metadata| (metadata.modified().ok(), metadata.len()))
}

impl Settings {
    /// After an error, `self` has the options and the dependencies that were read before it.
    fn load(&mut self, files: &ConfigFiles, php: &PhpArgs, rules: &RuleSet) -> Result<(), Error> {
        files.paths().for_each(|path| self.add_dependency(path));
        self.options = php.build_options(None).unwrap_or_default();
        self.options = php.resolve_options_from(files)?;
        let rule_files = files.phront_toml().map(LintConfig::read_rule_files).transpose()?;
        rule_files.iter().flatten().for_each(|path| self.add_dependency(path));
        let mut project = Project::load(rules.clone(), files, self.options, &[], &[])?;
        if let Some(path) = project.baseline_path() {
            self.add_dependency(path);
            project.baseline = Some(Arc::new(BaselineFile::read(path, false)?));
        }
        self.project = Some(project);
        Ok(())
    }

    fn add_dependency(&mut self, path: &Path) {
        self.dependencies.push((path.into(), read_file_state(path)));
    }

    fn is_current(&self) -> bool {
        self.dependencies.iter().all(|(path, state)| read_file_state(path) == *state)
    }
}

/// The `directory` of an unsaved file need not exist.
pub fn find_config_files(directory: &Path) -> ConfigFiles {
    ConfigFiles::find(directory.ancestors().find(|it| it.is_dir()).unwrap_or(directory))
}

pub struct SettingsCache {
    php: PhpArgs,
    rules: RuleSet,
    by_files: HashMap<ConfigFiles, Rc<Settings>>,
    /// The errors that the user has not seen yet.
    pub errors: Vec<Error>,
}

impl SettingsCache {
    pub fn new(php: PhpArgs, rules: RuleSet) -> Self {
        Self { php, rules, by_files: HashMap::new(), errors: Vec::new() }
    }

    /// Returns the settings of a file in `directory`.
    pub fn get(&mut self, directory: &Path) -> Rc<Settings> {
        let entry = self.by_files.entry(find_config_files(directory));
        Rc::clone(entry.or_insert_with_key(|files| {
            let mut settings = Settings::default();
            self.errors.extend(settings.load(files, &self.php, &self.rules).err());
            Rc::new(settings)
        }))
    }

    /// Removes the settings whose files have changed, and those that no document uses.
    pub fn remove_stale(&mut self) {
        self.by_files.retain(|_, settings| Rc::strong_count(settings) > 1 && settings.is_current());
    }

    pub fn clear(&mut self) {
        self.by_files.clear();
    }
}
