//! The files of one column, in memory.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use phront::ParseOptions;
use walkdir::WalkDir;

/// The files that every row of a column is measured on.
#[derive(Debug)]
pub struct Corpus {
    /// The heading of the column.
    pub name: String,
    /// The contents of the files. All are UTF-8, since php-rs-parser reads nothing else.
    pub sources: Vec<String>,
    /// The version that they are to be read as.
    pub options: ParseOptions,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error(transparent)]
    Walk(#[from] walkdir::Error),
    #[error("cannot read {0:?}: {1}")]
    File(PathBuf, io::Error),
    #[error("{0:?} holds no PHP source in UTF-8")]
    Empty(PathBuf),
}

impl Corpus {
    pub(crate) fn new(name: impl Into<String>, sources: Vec<String>) -> Self {
        Self { name: name.into(), sources, options: ParseOptions::default() }
    }

    /// Reads the `.php` and `.phtml` files under `directory`.
    pub(crate) fn read(directory: &Path) -> Result<Self, ReadError> {
        let mut sources = Vec::new();
        for entry in WalkDir::new(crate::from_users_directory(directory)).sort_by_file_name() {
            let entry = entry?;
            let path = entry.path();
            if entry.file_type().is_file()
                && path.extension().is_some_and(|end| end == "php" || end == "phtml")
            {
                let bytes = fs::read(path).map_err(|error| ReadError::File(path.into(), error))?;
                sources.extend(String::from_utf8(bytes));
            }
        }
        let name = directory.file_name().unwrap_or(directory.as_os_str()).display().to_string();
        let corpus = Self::new(name, sources);
        if corpus.bytes() == 0 { Err(ReadError::Empty(directory.into())) } else { Ok(corpus) }
    }

    /// Keeps evenly spread files, of about `limit` bytes together, and at least one.
    pub(crate) fn thin_to(&mut self, limit: usize) {
        let share = (limit as f64 / self.bytes() as f64).min(1.0);
        let mut credit = 1.0;
        self.sources.retain(|_| {
            let is_kept = credit >= 1.0;
            credit += share - f64::from(u8::from(is_kept));
            is_kept
        });
    }

    /// The size of all the sources together.
    pub fn bytes(&self) -> usize {
        self.sources.iter().map(String::len).sum()
    }
}

impl fmt::Display for Corpus {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, files, megabytes) = (&self.name, self.sources.len(), self.bytes() as f64 / 1e6);
        write!(formatter, "{name}: {files} files, {megabytes:.1} MB")
    }
}
