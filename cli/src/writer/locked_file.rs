//! Replaces the contents of one file under an exclusive advisory lock.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use same_file::Handle;
use tempfile::NamedTempFile;

use super::metadata::{copy_metadata, get_hard_link_id};
use super::{WriteError, signals};
use crate::source::read_source;

/// How long to wait for another process's lock. Its holder may be waiting for this process.
pub const LOCK_TIMEOUT: Duration = Duration::from_secs(30);
const LOCK_POLL_INTERVAL: Duration = Duration::from_millis(2);

/// A writable regular file that is locked until this value is dropped.
pub struct LockedFile {
    /// Canonical, so that a rename does not replace a symbolic link.
    path: PathBuf,
    handle: Handle,
    /// The metadata and the contents at the time of locking.
    metadata: Metadata,
    contents: Vec<u8>,
}

impl LockedFile {
    /// Locks and reads the file at `path`.
    pub fn open(path: &Path) -> Result<Self, WriteError> {
        let deadline = Instant::now() + LOCK_TIMEOUT;
        while Instant::now() < deadline {
            let metadata = fs::metadata(path).map_err(convert_lookup_error)?;
            if !metadata.is_file() {
                return Err(WriteError::NotRegularFile);
            }
            // Opening does not fail for the superuser.
            if metadata.permissions().readonly() {
                return Err(WriteError::ReadOnly);
            }
            let path = fs::canonicalize(path).map_err(convert_lookup_error)?;
            let file = File::options().read(true).write(true).open(&path);
            let handle = Handle::from_file(file.map_err(convert_lookup_error)?)?;
            let file = handle.as_file();
            wait_for_lock(|| file.try_lock())?;
            // The previous holder may have renamed a new file to `path`. Then lock that one.
            if Handle::from_path(&path).map_err(convert_lookup_error)? == handle {
                let (metadata, contents) = (file.metadata()?, read_source(file)?);
                return Ok(Self { path, handle, metadata, contents });
            }
        }
        Err(WriteError::LockTimeout)
    }

    pub fn contents(&self) -> &[u8] {
        &self.contents
    }

    /// Writes `new_contents` to a temporary file in the same directory, and renames it to the path.
    ///
    /// A rename would detach the file from its hard links, and lose metadata that cannot be copied.
    /// Such a file is overwritten in place, and the temporary file serves as a backup.
    pub fn replace_contents(self, new_contents: &[u8]) -> Result<(), WriteError> {
        // Declared first, so that it is dropped after the temporary file is removed.
        let _guard = signals::defer_termination();
        let directory = self.path.parent().ok_or(WriteError::NotRegularFile)?;
        let temporary = tempfile::Builder::new().prefix(".phront-").tempfile_in(directory)?;
        temporary.as_file().write_all(new_contents)?;
        let file = self.handle.as_file();
        let can_rename = get_hard_link_id(&self.metadata).is_none()
            && copy_metadata(file, temporary.as_file()).is_ok();
        temporary.as_file().sync_all()?;

        self.verify_unchanged()?;
        if !can_rename {
            let write = |contents: &[u8]| overwrite_file(file, contents);
            return write_or_restore(write, &self.contents, new_contents, temporary);
        }
        // On Windows, `NamedTempFile::persist` cannot replace a file that is open, as this one is.
        let temporary_path = temporary.into_temp_path().keep().map_err(io::Error::from)?;
        let result = fs::rename(&temporary_path, &self.path);
        if result.is_err() {
            fs::remove_file(&temporary_path)?;
        }
        Ok(result?)
    }

    /// Detects changes by programs that take no lock, such as editors. The contents are compared
    /// because timestamps are coarse, and first because that is the slowest step.
    fn verify_unchanged(&self) -> Result<(), WriteError> {
        let mut file = self.handle.as_file();
        file.rewind()?;
        let has_same_contents = read_source(file)? == self.contents;
        let metadata = fs::symlink_metadata(&self.path).map_err(convert_lookup_error)?;
        if !metadata.is_file()
            || Handle::from_path(&self.path).map_err(convert_lookup_error)? != self.handle
        {
            return Err(WriteError::Replaced);
        }
        let get_state =
            |it: &Metadata| (it.len(), it.modified().ok(), it.permissions(), get_hard_link_id(it));
        match has_same_contents && get_state(&metadata) == get_state(&self.metadata) {
            true => Ok(()),
            false => Err(WriteError::Modified),
        }
    }
}

/// Polls `try_lock` for at most [`LOCK_TIMEOUT`]. A file system without locks is no error.
pub fn wait_for_lock(try_lock: impl Fn() -> Result<(), TryLockError>) -> Result<(), WriteError> {
    let deadline = Instant::now() + LOCK_TIMEOUT;
    loop {
        match try_lock() {
            Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                thread::sleep(LOCK_POLL_INTERVAL);
            }
            Err(TryLockError::WouldBlock) => return Err(WriteError::LockTimeout),
            Err(TryLockError::Error(cause)) if cause.kind() != io::ErrorKind::Unsupported => {
                return Err(cause.into());
            }
            _ => return Ok(()),
        }
    }
}

/// Converts an error from resolving a path that existed when the file was read.
fn convert_lookup_error(cause: io::Error) -> WriteError {
    if cause.kind() == io::ErrorKind::NotFound { WriteError::Deleted } else { cause.into() }
}

/// Writes `new_contents`, or on failure restores `old_contents`, whose disk blocks are still
/// allocated. If that fails too, `backup` is the only intact copy and is kept.
fn write_or_restore(
    mut write: impl FnMut(&[u8]) -> io::Result<()>,
    old_contents: &[u8],
    new_contents: &[u8],
    mut backup: NamedTempFile,
) -> Result<(), WriteError> {
    let Err(cause) = write(new_contents) else { return Ok(()) };
    if write(old_contents).is_ok() {
        return Err(cause.into());
    }
    backup.disable_cleanup(true);
    Err(WriteError::Damaged { cause, backup_path: backup.path().into() })
}

fn overwrite_file(mut file: &File, contents: &[u8]) -> io::Result<()> {
    file.rewind()?;
    file.write_all(contents)?;
    file.set_len(contents.len() as u64)?;
    file.sync_all()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Calls `interfere` between locking and replacing a file that contains `old`, once with a hard
    /// link and once without. Checks the error, the final contents and that no temporary file stays.
    #[cfg(unix)]
    fn assert_conflict(interfere: fn(&Path), expected: WriteError, contents: Option<&str>) {
        for has_hard_link in [false, true] {
            let [directory, link_directory] = [(); 2].map(|()| tempfile::tempdir().unwrap());
            let path = directory.path().join("a.php");
            fs::write(&path, "old").unwrap();
            if has_hard_link {
                fs::hard_link(&path, link_directory.path().join("b.php")).unwrap();
            }
            let file = LockedFile::open(&path).unwrap();
            interfere(&path);
            let error = file.replace_contents(b"new").unwrap_err();
            assert_eq!(error.to_string(), expected.to_string());
            assert_eq!(fs::read_to_string(&path).ok().as_deref(), contents);
            assert_eq!(fs::read_dir(&directory).unwrap().count(), contents.iter().len());
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_save_by_rename_is_not_overwritten() {
        let save = |path: &Path| {
            fs::write(path.with_extension("tmp"), "saved").unwrap();
            fs::rename(path.with_extension("tmp"), path).unwrap();
        };
        assert_conflict(save, WriteError::Replaced, Some("saved"));
    }

    #[cfg(unix)]
    #[test]
    fn a_save_in_place_is_detected_despite_equal_size_and_timestamp() {
        let save = |path: &Path| {
            let modified = path.metadata().unwrap().modified().unwrap();
            fs::write(path, "OLD").unwrap();
            File::open(path).unwrap().set_modified(modified).unwrap();
        };
        assert_conflict(save, WriteError::Modified, Some("OLD"));
    }

    #[cfg(unix)]
    #[test]
    fn a_deleted_file_is_not_recreated() {
        assert_conflict(|path| fs::remove_file(path).unwrap(), WriteError::Deleted, None);
    }

    #[test]
    fn a_lock_on_a_replaced_inode_is_retried() {
        let directory = tempfile::tempdir().unwrap();
        let path = directory.path().join("a.php");
        fs::write(&path, "old").unwrap();
        let first = LockedFile::open(&path).unwrap();
        thread::scope(|scope| {
            let second = scope.spawn(|| LockedFile::open(&path).unwrap());
            thread::sleep(Duration::from_millis(50));
            assert!(!second.is_finished());
            first.replace_contents(b"new").unwrap();
            assert_eq!(second.join().unwrap().contents(), b"new");
        });
    }

    /// Replaces `old` with `longer` in a mock file that holds at most `capacity` bytes. Returns the
    /// file's contents, the error message and the backup's contents.
    fn replace_with_capacity(capacity: usize) -> (Vec<u8>, String, Option<Vec<u8>>) {
        let directory = tempfile::tempdir().unwrap();
        let mut backup = NamedTempFile::new_in(&directory).unwrap();
        backup.write_all(b"longer").unwrap();
        let (path, mut file) = (backup.path().to_owned(), b"old".to_vec());
        let write = |contents: &[u8]| {
            file = contents[..contents.len().min(capacity)].to_vec();
            if file == contents { Ok(()) } else { Err(io::Error::other("full")) }
        };
        let error = write_or_restore(write, b"old", b"longer", backup).unwrap_err().to_string();
        (file, error.replace(path.to_str().unwrap(), "BACKUP"), fs::read(path).ok())
    }

    #[test]
    fn a_failed_overwrite_is_rolled_back() {
        assert_eq!(replace_with_capacity(4), (b"old".into(), "full".into(), None));
    }

    #[test]
    fn the_backup_is_kept_if_the_rollback_fails() {
        let error = "full; the file may be damaged, and its new contents are in BACKUP";
        assert_eq!(replace_with_capacity(1), (b"o".into(), error.into(), Some(b"longer".into())));
    }
}
