//! An input file, or standard input.

use std::borrow::Cow;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};

use phront::files::DiscoveredFile;

use crate::source::{read_limited, read_source};
use crate::status::Error;
use crate::writer::WriteError;

/// A path as the user spelled it. `-` is standard input.
#[derive(Clone, Debug)]
pub struct Input(DiscoveredFile);

impl Input {
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The index of the path argument that this input was found under.
    pub fn argument_index(&self) -> usize {
        self.0.root_index
    }

    /// Whether the input is itself a path argument, as opposed to an entry of a directory.
    pub fn is_argument(&self) -> bool {
        self.0.is_root
    }

    pub fn is_stdin(&self) -> bool {
        self.path().as_os_str() == "-"
    }

    /// The path for messages and JSON. Bytes that are not UTF-8 become U+FFFD.
    pub fn name(&self) -> Cow<'_, str> {
        self.path().to_string_lossy()
    }

    /// Reads the whole input. More than [`phront::MAX_SOURCE_LEN`] bytes are an error.
    pub fn read(&self) -> Result<Vec<u8>, Error> {
        let contents = match self.is_stdin() {
            true => read_limited(io::stdin().lock(), 0),
            false => File::open(self.path()).and_then(|file| read_source(&file)),
        };
        contents.map_err(|cause| self.convert_read_error(cause))
    }

    /// Adds the input's name to an error of the writer.
    pub fn convert_write_error(&self, cause: WriteError) -> Error {
        match cause {
            WriteError::Read(cause) => self.convert_read_error(cause),
            _ => Error::Update { name: self.name().into(), cause },
        }
    }

    /// Adds the input's name to an error of [`read_source`].
    fn convert_read_error(&self, cause: io::Error) -> Error {
        let name = self.name().into();
        match cause.kind() {
            io::ErrorKind::FileTooLarge => Error::TooLarge { name },
            _ => Error::Read { name, cause },
        }
    }
}

impl From<DiscoveredFile> for Input {
    fn from(file: DiscoveredFile) -> Self {
        Self(file)
    }
}

impl From<PathBuf> for Input {
    fn from(path: PathBuf) -> Self {
        Self(DiscoveredFile { path, root_index: 0, is_root: true })
    }
}

impl From<OsString> for Input {
    fn from(path: OsString) -> Self {
        PathBuf::from(path).into()
    }
}
