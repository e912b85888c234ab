//! Relative paths for output that other tools resolve: diff headers and GitHub annotations.

use std::path::{Path, PathBuf};

/// A canonical directory that paths are printed relative to.
#[derive(PartialEq, Eq)]
pub struct BaseDirectory(PathBuf);

impl BaseDirectory {
    /// The working directory. If it is not accessible, paths are printed in absolute form.
    pub fn current() -> Self {
        Self::new(Path::new("."))
    }

    /// Like [`BaseDirectory::current`], for any `directory`.
    pub fn new(directory: &Path) -> Self {
        Self(directory.canonicalize().unwrap_or_default())
    }

    /// The nearest ancestor of the working directory, or that directory itself, that contains all
    /// of `paths`. Paths that do not exist, or are on another drive, are disregarded.
    pub fn enclosing<'a>(paths: impl IntoIterator<Item = &'a Path>) -> Self {
        let mut base = Self::current();
        for path in paths.into_iter().filter_map(resolve_path) {
            if let Some(ancestor) = base.0.ancestors().find(|it| path.starts_with(it)) {
                base = Self(ancestor.into());
            }
        }
        base
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Returns `path` relative to this directory, with `/` as the separator and without symbolic
    /// links, which `patch` and `git apply` reject. `-`, a pipe or a missing relative path is unchanged.
    pub fn format_relative(&self, path: &Path) -> Vec<u8> {
        let Some(resolved) = resolve_path(path).or_else(|| resolve_missing_path(path)) else {
            return path.as_os_str().as_encoded_bytes().into();
        };
        let relative = self.0.ancestors().enumerate().find_map(|(parent_count, ancestor)| {
            let suffix = resolved.strip_prefix(ancestor).ok().filter(|it| it.is_relative())?;
            let parents = std::iter::repeat_n(&b".."[..], parent_count);
            let names = suffix.iter().map(|name| name.as_encoded_bytes());
            Some(Vec::from_iter(parents.chain(names)).join(&b'/'))
        });
        relative.unwrap_or_else(|| resolved.into_os_string().into_encoded_bytes())
    }
}

/// Returns the canonical path of a regular file or a directory.
fn resolve_path(path: &Path) -> Option<PathBuf> {
    let is_resolvable = path.as_os_str() != "-" && (path.is_file() || path.is_dir());
    is_resolvable.then(|| path.canonicalize())?.ok()
}

/// Returns the canonical path that the absolute `path` will have when an editor saves the file.
fn resolve_missing_path(path: &Path) -> Option<PathBuf> {
    let existing = path.ancestors().find(|it| it.is_absolute() && it.exists())?;
    Some(resolve_path(existing)?.join(path.strip_prefix(existing).ok()?))
}
