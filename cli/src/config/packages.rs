//! The Composer packages that a project has in production.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{ConfigErrorKind, ConfigFiles, read_file};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Manifest {
    require: BTreeMap<String, IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LockFile {
    packages: Vec<LockedPackage>,
}

#[derive(Deserialize)]
struct LockedPackage {
    name: String,
}

impl ConfigFiles {
    /// The names in `require` of `composer.json`, and in `packages` of its `composer.lock`.
    ///
    /// An invalid file has none. That only adds findings, and `--php` must work without these files.
    pub fn read_packages(&self) -> Vec<String> {
        let manifest: Manifest = read_json(self.composer_json.as_deref()).unwrap_or_default();
        let lock_file: LockFile = read_json(self.composer_lock.as_deref()).unwrap_or_default();
        let locked = lock_file.packages.into_iter().map(|package| package.name);
        manifest.require.into_keys().chain(locked).collect()
    }
}

fn read_json<T: for<'t> Deserialize<'t>>(path: Option<&Path>) -> Option<T> {
    let parse_json = |text: &str| {
        serde_json::from_str(text).map_err(|error| (ConfigErrorKind::Json(error), None))
    };
    read_file(path?, parse_json).ok()
}
