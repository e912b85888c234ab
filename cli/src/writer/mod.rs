//! Updates source files without losing concurrent changes. Every command that writes PHP uses it.

mod locked_file;
mod metadata;
mod signals;

use std::collections::HashSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use locked_file::{LOCK_TIMEOUT, LockedFile, wait_for_lock};

use crate::source::read_source;

/// Why a file was not updated. Except after `Damaged`, this process has not changed the file.
#[derive(Debug, thiserror::Error)]
pub enum WriteError {
    #[error(transparent)]
    Read(io::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a regular file")]
    NotRegularFile,
    #[error("the file is read-only")]
    ReadOnly,
    #[error("the file was modified after it was read")]
    Modified,
    #[error("the file was replaced after it was read")]
    Replaced,
    #[error("the file was deleted after it was read")]
    Deleted,
    #[error("another process held the file's lock for {} seconds", LOCK_TIMEOUT.as_secs())]
    LockTimeout,
    #[error("{cause}; the file may be damaged, and its new contents are in {}", backup_path.display())]
    Damaged { cause: io::Error, backup_path: PathBuf },
}

/// The result of transforming one source.
pub struct Update<T> {
    /// The new contents, or `None` to leave the file unchanged.
    pub contents: Option<Vec<u8>>,
    /// The command-specific result.
    pub value: T,
}

/// Writes files. While a write is in progress, termination signals are deferred.
pub struct FileWriter(());

impl FileWriter {
    /// Call this once, before the process starts any other thread.
    pub fn new() -> io::Result<Self> {
        signals::install_handler()?;
        Ok(Self(()))
    }

    /// Reads the file at `path`, and replaces its contents with the result of `transform`.
    ///
    /// The first call of `transform` holds no lock, so that an unchanged file is never opened for
    /// writing. If the contents differ once the file is locked, `transform` runs again on them, and
    /// the value of that call is returned.
    pub fn update_file<T>(
        &self,
        path: &Path,
        transform: impl Fn(&[u8]) -> Update<T>,
    ) -> Result<T, WriteError> {
        let source = read_with_shared_lock(path).map_err(|error| match error {
            WriteError::Io(cause) => WriteError::Read(cause),
            _ => error,
        })?;
        let mut update = transform(&source);
        if update.contents.is_some() {
            let file = LockedFile::open(path)?;
            if file.contents() != source {
                update = transform(file.contents());
            }
            if let Some(contents) = &update.contents {
                file.replace_contents(contents)?;
            }
        }
        Ok(update.value)
    }
}

/// The lock prevents a read in the middle of another process's in-place write.
fn read_with_shared_lock(path: &Path) -> Result<Vec<u8>, WriteError> {
    let file = File::open(path)?;
    if file.metadata()?.is_file() {
        wait_for_lock(|| file.try_lock_shared())?;
    }
    Ok(read_source(&file)?)
}

/// The files that a run has processed, so that a file with several names is transformed once.
#[derive(Default)]
pub struct VisitedFiles(Mutex<HashSet<FileKey>>);

/// A rename changes the inode, so only hard-linked files, which are written in place, use it.
#[derive(PartialEq, Eq, Hash)]
enum FileKey {
    CanonicalPath(PathBuf),
    Inode((u64, u64)),
}

impl VisitedFiles {
    /// Records `path`, and returns whether it is new. A missing file always is.
    pub fn insert(&self, path: &Path) -> bool {
        let compute_key = || match metadata::get_hard_link_id(&fs::metadata(path).ok()?) {
            Some(id) => Some(FileKey::Inode(id)),
            None => fs::canonicalize(path).ok().map(FileKey::CanonicalPath),
        };
        compute_key().is_none_or(|key| self.0.lock().expect("no holder panics").insert(key))
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    /// Appends `!` to a file that contains `old`, and calls `interfere` after the first read.
    /// Returns the result and the file's final contents.
    fn update_with_interference(interfere: fn(&Path)) -> (Result<(), String>, Option<String>) {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.php");
        fs::write(&path, "old").unwrap();
        let interfere = Cell::new(Some(interfere));
        let result = FileWriter(()).update_file(&path, |source| {
            interfere.take().inspect(|interfere| interfere(&path));
            Update { contents: Some([source, b"!"].concat()), value: () }
        });
        let result = result.map_err(|error| error.to_string());
        (result, fs::read_to_string(path).ok())
    }

    #[test]
    fn a_change_before_the_lock_is_transformed_too() {
        let actual = update_with_interference(|path| fs::write(path, "new").unwrap());
        assert_eq!(actual, (Ok(()), Some("new!".into())));
    }

    #[test]
    fn a_file_that_is_deleted_before_the_lock_is_not_recreated() {
        let actual = update_with_interference(|path| fs::remove_file(path).unwrap());
        let message = "the file was deleted after it was read";
        assert_eq!(actual, (Err(message.into()), None));
    }
}
