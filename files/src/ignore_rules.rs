//! Loads ignore files and matches paths against them, with git's pattern semantics.

use std::fs;
use std::path::{Path, PathBuf};

use gix_ignore::glob::pattern::Case;
use gix_ignore::glob::{Pattern, wildmatch};

use super::DiscoveryError;

/// The entries that make a directory the root of a working tree.
const REPOSITORY_NAMES: [&str; 2] = [".git", ".jj"];
/// In descending precedence.
const IGNORE_FILE_NAMES: [&str; 2] = [".ignore", ".gitignore"];

/// The patterns of one ignore file, or of the `exclude` option.
#[derive(Default)]
pub struct PatternList(Vec<Pattern>);

impl PatternList {
    /// As in git, no line is an error: a malformed pattern matches nothing.
    pub fn parse(lines: &[u8]) -> Self {
        Self(gix_ignore::parse(lines, false).map(|(pattern, ..)| pattern).collect())
    }

    /// Returns an empty list if `path` is not a regular file.
    fn load(path: PathBuf) -> Result<Self, DiscoveryError> {
        if !path.is_file() {
            return Ok(Self::default());
        }
        let lines = fs::read(&path).map_err(|source| DiscoveryError::Read { path, source })?;
        Ok(Self::parse(&lines))
    }

    /// Whether the last pattern that matches `relative_path` ignores it or re-includes it, or
    /// `None` if no pattern matches. The separator in `relative_path` is `/`.
    pub fn match_path(&self, relative_path: &[u8], is_directory: bool) -> Option<bool> {
        let name_offset = relative_path.iter().rposition(|&byte| byte == b'/').map(|at| at + 1);
        let last_match = self.0.iter().rfind(|pattern| {
            pattern.matches_repo_relative_path(
                relative_path.into(),
                name_offset,
                Some(is_directory),
                Case::Sensitive,
                wildmatch::Mode::NO_MATCH_SLASH_LITERAL,
            )
        });
        last_match.map(|pattern| !pattern.is_negative())
    }
}

/// The ignore files of one directory.
#[derive(Default)]
pub struct DirectoryRules {
    /// `.ignore`, `.gitignore` and `.git/info/exclude`, in descending precedence.
    lists: [PatternList; 3],
    is_repository_root: bool,
}

impl DirectoryRules {
    /// Whether [`DirectoryRules::load`] reads a directory's entry `name`, on any file system.
    pub fn depends_on(name: &[u8]) -> bool {
        let mut names = REPOSITORY_NAMES.iter().chain(&IGNORE_FILE_NAMES);
        names.any(|it| name.eq_ignore_ascii_case(it.as_bytes()))
    }

    pub fn load(directory: &Path) -> Result<Self, DiscoveryError> {
        let is_repository_root = is_repository_root(directory);
        let repository_list = match is_repository_root {
            true => PatternList::load(find_common_git_directory(directory).join("info/exclude"))?,
            false => PatternList::default(),
        };
        let [first, second] = IGNORE_FILE_NAMES.map(|name| PatternList::load(directory.join(name)));
        Ok(Self { lists: [first?, second?, repository_list], is_repository_root })
    }
}

/// The rules of the directories that enclose the current path of a walk, outermost first.
#[derive(Default)]
pub struct RuleStack {
    /// The current path, relative to the outermost directory, with `/` as the separator.
    path: Vec<u8>,
    /// Each directory's rules, with the length of its prefix of `path`, including the last `/`.
    levels: Vec<(usize, DirectoryRules)>,
}

impl RuleStack {
    pub fn len(&self) -> usize {
        self.levels.len()
    }

    /// Sets the current path to the entry `name` of the directory at `level_count - 1`.
    pub fn move_to(&mut self, level_count: usize, name: &[u8]) {
        self.levels.truncate(level_count);
        self.path.truncate(self.levels.last().map_or(0, |(prefix_len, _)| *prefix_len));
        self.path.extend(name);
    }

    /// Enters the directory at the current path.
    pub fn push(&mut self, rules: DirectoryRules) {
        self.path.push(b'/');
        self.levels.push((self.path.len(), rules));
    }

    /// The current path, relative to the directory at `level_index`.
    pub fn get_relative_path(&self, level_index: usize) -> &[u8] {
        &self.path[self.levels[level_index].0..]
    }

    /// Whether the current path is ignored. Rules do not apply across the root of a repository.
    pub fn is_ignored(&self, is_directory: bool) -> bool {
        let repository_index = self.levels.iter().rposition(|(_, rules)| rules.is_repository_root);
        let levels = &self.levels[repository_index.unwrap_or(0)..];
        let match_list = |list_index: usize| {
            levels.iter().rev().find_map(|(prefix_len, rules)| {
                let list = Some(&rules.lists[list_index]).filter(|list| !list.0.is_empty())?;
                list.match_path(&self.path[*prefix_len..], is_directory)
            })
        };
        (0..3).find_map(match_list).unwrap_or(false)
    }
}

/// Whether `directory` is the root of a git or Jujutsu working tree.
pub fn is_repository_root(directory: &Path) -> bool {
    REPOSITORY_NAMES.iter().any(|name| directory.join(name).exists())
}

/// In a submodule or a linked worktree, `.git` is a file that points to the git directory. That of
/// a linked worktree points on to the directory that all worktrees share.
fn find_common_git_directory(repository_root: &Path) -> PathBuf {
    let read_pointer = |path: &Path, prefix: &str| {
        let text = path.is_file().then(|| fs::read_to_string(path))?.ok()?;
        Some(path.parent()?.join(text.strip_prefix(prefix)?.trim()))
    };
    let dot_git = repository_root.join(".git");
    let git_directory = read_pointer(&dot_git, "gitdir:").unwrap_or(dot_git);
    read_pointer(&git_directory.join("commondir"), "").unwrap_or(git_directory)
}
