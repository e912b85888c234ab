//! Expands a list of files and directories to the source files in them, in a stable order.
//!
//! This is the crate `phront_files`, and also `phront::files`. The `phront` command uses it.
//!
//! ```
//! use phront_files::{DiscoveryOptions, discover_files};
//!
//! let directory = tempfile::tempdir()?;
//! for (name, text) in [("a.php", ""), ("b.php", ""), ("c.txt", ""), (".gitignore", "b.php")] {
//!     std::fs::write(directory.path().join(name), text)?;
//! }
//! let files = discover_files([directory.path()], DiscoveryOptions::default())?;
//! let paths = files.map(|file| file.map(|file| file.path)).collect::<Result<Vec<_>, _>>()?;
//! assert_eq!(paths, [directory.path().join("a.php")]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod extensions;
mod ignore_rules;
mod path_filter;
mod walk;

use std::collections::HashSet;
use std::io;
use std::iter::Enumerate;
use std::path::{Path, PathBuf};

pub use extensions::ExtensionFilter;
pub use path_filter::PathFilter;
use walk::{DirectoryWalk, WalkItem};

/// Which files a directory yields. The default is the PHP files that no ignore file matches.
#[derive(Clone, Debug, Default)]
pub struct DiscoveryOptions {
    /// Selects files by their extension.
    pub extensions: ExtensionFilter,
    /// Lines in `.gitignore` syntax, relative to the working directory. The last matching line
    /// wins, and takes precedence over ignore files.
    pub exclude: Vec<String>,
    /// Whether to disregard `.gitignore`, `.git/info/exclude` and `.ignore`.
    pub no_ignore: bool,
    /// Whether to follow symbolic links inside directories.
    pub follow_links: bool,
}

/// A file that [`discover_files`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiscoveredFile {
    /// The root path, joined with the file's path under it.
    pub path: PathBuf,
    /// The index of that root in the argument of [`discover_files`].
    pub root_index: usize,
    /// Whether the file is itself a root, as opposed to an entry of a directory.
    pub is_root: bool,
}

/// Why some files could not be discovered.
#[derive(Debug, thiserror::Error)]
pub enum DiscoveryError {
    /// The working directory does not exist or is not accessible.
    #[error("cannot read the working directory: {0}")]
    WorkingDirectory(#[source] io::Error),
    /// A directory, an ignore file or the target of a symbolic link cannot be read.
    #[error("cannot read {}: {source}", path.display())]
    Read {
        /// The unreadable path.
        path: PathBuf,
        /// The operating system's error.
        source: io::Error,
    },
    /// A symbolic link points to a directory that contains it.
    #[error("the symbolic link {} forms a loop with {}", link.display(), ancestor.display())]
    LinkLoop {
        /// The symbolic link.
        link: PathBuf,
        /// The directory that it points to.
        ancestor: PathBuf,
    },
}

/// Returns a lazy iterator over the files under `roots`: the roots in the given order, and each
/// directory's entries sorted by name.
///
/// A root that is not a directory is yielded regardless of `options`, even if it does not exist,
/// and so is `-`, the conventional name of standard input. A file under several roots is yielded
/// once, for the innermost root, unless the roots reach it through a symbolic link or `..`.
pub fn discover_files(
    roots: impl IntoIterator<Item: Into<PathBuf>>,
    options: DiscoveryOptions,
) -> Result<Discovery, DiscoveryError> {
    let roots: Vec<PathBuf> = roots.into_iter().map(Into::into).collect();
    let working_directory =
        Path::new(".").canonicalize().map_err(DiscoveryError::WorkingDirectory)?;
    let mut context = Context { options, working_directory, root_keys: HashSet::new() };
    context.root_keys = roots.iter().map(|root| context.compute_root_key(root)).collect();
    Ok(Discovery {
        context,
        roots: roots.into_iter().enumerate(),
        visited_root_keys: HashSet::new(),
        current_walk: None,
        ignored_count: 0,
    })
}

/// The iterator that [`discover_files`] returns. It continues after an error.
pub struct Discovery {
    context: Context,
    roots: Enumerate<std::vec::IntoIter<PathBuf>>,
    visited_root_keys: HashSet<PathBuf>,
    /// The walk of the current root, with that root's index.
    current_walk: Option<(usize, DirectoryWalk)>,
    ignored_count: usize,
}

impl Discovery {
    /// The number of paths that an ignore file or [`DiscoveryOptions::exclude`] has hidden so far.
    /// A directory counts once, and a file only if its extension is selected.
    pub fn ignored_count(&self) -> usize {
        self.ignored_count
    }
}

impl Iterator for Discovery {
    type Item = Result<DiscoveredFile, DiscoveryError>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some((root_index, walk)) = &mut self.current_walk {
                match walk.find_next(&self.context) {
                    Some(Ok(WalkItem::File(path))) => {
                        let root_index = *root_index;
                        return Some(Ok(DiscoveredFile { path, root_index, is_root: false }));
                    }
                    Some(Ok(WalkItem::Ignored)) => self.ignored_count += 1,
                    Some(Err(error)) => return Some(Err(error)),
                    None => self.current_walk = None,
                }
                continue;
            }
            let (root_index, path) = self.roots.next()?;
            if !self.visited_root_keys.insert(self.context.compute_root_key(&path)) {
                continue;
            }
            if is_stdin(&path) || !path.is_dir() {
                return Some(Ok(DiscoveredFile { path, root_index, is_root: true }));
            }
            match DirectoryWalk::new(&path, &self.context) {
                Ok(walk) => self.current_walk = Some((root_index, walk)),
                Err(error) => return Some(Err(error)),
            }
        }
    }
}

/// The state that the walks of all roots share.
struct Context {
    options: DiscoveryOptions,
    /// Canonical.
    working_directory: PathBuf,
    root_keys: HashSet<PathBuf>,
}

impl Context {
    /// Returns a key that is equal for the spellings `a`, `./a`, `a/` and `$PWD/a`.
    fn compute_root_key(&self, path: &Path) -> PathBuf {
        if is_stdin(path) { path.into() } else { self.working_directory.join(path) }
    }

    /// Whether `path`, an entry of a directory, is also a root.
    fn is_root(&self, path: &Path) -> bool {
        self.root_keys.len() > 1 && self.root_keys.contains(&self.compute_root_key(path))
    }
}

fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}
