//! The depth-first traversal of one root directory.

use std::cmp::Ordering;
use std::path::{Component, Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::ignore_rules::{DirectoryRules, PatternList, RuleStack, is_repository_root};
use super::{Context, DiscoveryError};

const VERSION_CONTROL_NAMES: [&str; 4] = [".git", ".hg", ".jj", ".svn"];

pub enum WalkItem {
    File(PathBuf),
    /// A directory, or a file with a selected extension, that a pattern hides.
    Ignored,
}

pub struct DirectoryWalk {
    entries: walkdir::IntoIter,
    rules: RuleStack,
    /// The index of the root in `rules`. The levels before it are its ancestors in a repository.
    root_level: usize,
    /// Whether the last entry is a directory whose rules are not yet in `rules`.
    has_pending_rules: bool,
    exclude: PatternList,
    /// The root relative to the working directory, with `/` after each component.
    exclude_prefix: Vec<u8>,
}

impl DirectoryWalk {
    pub fn new(root: &Path, context: &Context) -> Result<Self, DiscoveryError> {
        let canonical_root = root
            .canonicalize()
            .map_err(|source| DiscoveryError::Read { path: root.into(), source })?;
        // Outside a repository, the ignore files of ancestors belong to no project of the root's.
        let ancestors = Vec::from_iter(canonical_root.ancestors());
        let root_level = ancestors.iter().position(|path| is_repository_root(path)).unwrap_or(0);
        let mut rules = RuleStack::default();
        for directory in ancestors[..=root_level].iter().rev() {
            let name = directory.file_name().unwrap_or_default();
            rules.move_to(rules.len(), name.as_encoded_bytes());
            rules.push(load_rules(directory, context)?);
        }
        let options = &context.options;
        let entries =
            WalkDir::new(root).follow_links(options.follow_links).sort_by(compare_entries);
        Ok(Self {
            entries: entries.into_iter(),
            rules,
            root_level,
            has_pending_rules: false,
            exclude: PatternList::parse(options.exclude.join("\n").as_bytes()),
            exclude_prefix: compute_exclude_prefix(root, &canonical_root, context),
        })
    }

    pub fn find_next(&mut self, context: &Context) -> Option<Result<WalkItem, DiscoveryError>> {
        loop {
            let next = self.entries.next()?;
            if std::mem::take(&mut self.has_pending_rules)
                && let Err(error) = self.enter_directory(&next, context)
            {
                return Some(Err(error));
            }
            let item = match next {
                Ok(entry) if entry.depth() == 0 => None,
                Ok(entry) => self.visit_entry(entry, context).map(Ok),
                Err(error) => self.convert_error(error).map(Err),
            };
            if item.is_some() {
                return item;
            }
        }
    }

    /// Pushes the rules of the directory at the current path. `next` is the entry after it, which
    /// shows whether it has any, so that no system call looks for absent files. On an error, the
    /// directory is skipped.
    fn enter_directory(
        &mut self,
        next: &walkdir::Result<DirEntry>,
        context: &Context,
    ) -> Result<(), DiscoveryError> {
        let (path, depth) = match next {
            Ok(entry) => (Some(entry.path()), entry.depth()),
            Err(error) => (error.path(), error.depth()),
        };
        let is_child = self.root_level + depth > self.rules.len();
        let path = path.filter(|it| is_child && DirectoryRules::depends_on(get_entry_name(it)));
        let rules = match path.and_then(Path::parent) {
            Some(directory) => load_rules(directory, context).inspect_err(|_| {
                if next.as_ref().is_ok_and(|entry| entry.file_type().is_dir()) {
                    self.entries.skip_current_dir();
                }
                self.entries.skip_current_dir();
            })?,
            None => DirectoryRules::default(),
        };
        self.rules.push(rules);
        Ok(())
    }

    fn visit_entry(&mut self, entry: DirEntry, context: &Context) -> Option<WalkItem> {
        let (path, file_type) = (entry.path(), entry.file_type());
        // Special files are skipped, because opening a named pipe blocks.
        let is_selected = (file_type.is_dir()
            || file_type.is_file() && context.options.extensions.matches(path))
            && !VERSION_CONTROL_NAMES.iter().any(|name| entry.file_name() == *name)
            && !context.is_root(path);
        let result = if !is_selected {
            None
        } else if self.is_ignored(path, entry.depth(), file_type.is_dir()) {
            Some(WalkItem::Ignored)
        } else if file_type.is_file() {
            return Some(WalkItem::File(entry.into_path()));
        } else {
            self.has_pending_rules = true;
            return None;
        };
        if file_type.is_dir() {
            self.entries.skip_current_dir();
        }
        result
    }

    /// Moves to `path`, which is `depth` levels below the root, and matches it.
    fn is_ignored(&mut self, path: &Path, depth: usize, is_directory: bool) -> bool {
        let name = path.file_name().unwrap_or_default();
        self.rules.move_to(self.root_level + depth, name.as_encoded_bytes());
        let path = [&self.exclude_prefix, self.rules.get_relative_path(self.root_level)].concat();
        (self.exclude.match_path(&path, is_directory))
            .unwrap_or_else(|| self.rules.is_ignored(is_directory))
    }

    /// Returns `None` for a dangling or cyclic symbolic link that is ignored.
    fn convert_error(&mut self, error: walkdir::Error) -> Option<DiscoveryError> {
        let path = error.path().map(Path::to_owned).unwrap_or_default();
        let ancestor = error.loop_ancestor().map(Path::to_owned);
        let is_broken_link = path.is_symlink() && (ancestor.is_some() || !path.exists());
        let depth = error.depth();
        if is_broken_link && depth > 0 && self.is_ignored(&path, depth, ancestor.is_some()) {
            return None;
        }
        Some(match error.into_io_error() {
            Some(source) => DiscoveryError::Read { path, source },
            None => DiscoveryError::LinkLoop { link: path, ancestor: ancestor.unwrap_or_default() },
        })
    }
}

/// Orders the entries of one directory by name, with those that define its rules first.
fn compare_entries(left: &DirEntry, right: &DirEntry) -> Ordering {
    let [left, right] = [left, right].map(|it| get_entry_name(it.path()));
    let [is_left_first, is_right_first] = [left, right].map(DirectoryRules::depends_on);
    is_right_first.cmp(&is_left_first).then_with(|| left.cmp(right))
}

/// The last component of the `path` of a directory entry. `Path::file_name` is too slow for sorting.
fn get_entry_name(path: &Path) -> &[u8] {
    let bytes = path.as_os_str().as_encoded_bytes();
    bytes.rsplit(|&byte| std::path::is_separator(byte.into())).next().unwrap_or(bytes)
}

fn load_rules(directory: &Path, context: &Context) -> Result<DirectoryRules, DiscoveryError> {
    match context.options.no_ignore {
        true => Ok(DirectoryRules::default()),
        false => DirectoryRules::load(directory),
    }
}

/// Patterns see `root` as it is spelled, unless it is absolute or has `..` and nevertheless lies
/// in the working directory.
fn compute_exclude_prefix(root: &Path, canonical_root: &Path, context: &Context) -> Vec<u8> {
    let is_indirect = root.has_root() || root.components().any(|it| it == Component::ParentDir);
    let relative_root = canonical_root.strip_prefix(&context.working_directory).ok();
    let mut prefix = Vec::new();
    for component in relative_root.filter(|_| is_indirect).unwrap_or(root).components() {
        if matches!(component, Component::Normal(_) | Component::ParentDir) {
            prefix.extend(component.as_os_str().as_encoded_bytes());
            prefix.push(b'/');
        }
    }
    prefix
}
