//! A baseline and its file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use phront::lint::{Baseline, FileBaseline, Finding};

use crate::input::Input;
use crate::paths::BaseDirectory;
use crate::status::Error;
use crate::writer::{FileWriter, Update};

pub struct BaselineFile {
    path: PathBuf,
    /// The directory of the file, which the paths in it are relative to.
    base: BaseDirectory,
    accepted: Baseline,
    /// The entries that `write` replaces.
    recorded: Mutex<Vec<(String, FileBaseline)>>,
}

impl BaselineFile {
    /// Reads the file at `path`. If it `may_be_missing`, a missing one is empty.
    pub fn read(path: &Path, may_be_missing: bool) -> Result<Self, Error> {
        let name = || path.to_string_lossy().into_owned();
        let accepted = match fs::read(path) {
            Ok(json) => Baseline::from_json(&json)
                .map_err(|cause| Error::Baseline { name: name(), cause })?,
            Err(cause) if may_be_missing && cause.kind() == io::ErrorKind::NotFound => {
                Baseline::default()
            }
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                return Err(Error::Usage(format!(
                    "the baseline {} does not exist; create it with --write-baseline",
                    name()
                )));
            }
            Err(cause) => return Err(Error::Read { name: name(), cause }),
        };
        let base = BaseDirectory::new(&Path::new(".").join(path).with_file_name(""));
        Ok(Self { path: path.into(), base, accepted, recorded: Mutex::default() })
    }

    /// Removes the accepted ones from the `findings` of `input`, and returns their number.
    pub fn remove_accepted(
        &self,
        input: &Input,
        source: &[u8],
        findings: &mut Vec<Finding>,
    ) -> usize {
        if findings.is_empty() {
            0
        } else {
            self.accepted.remove_accepted(&self.get_key(input), source, findings)
        }
    }

    /// Accepts the `findings` of `input`, removes them, and returns their number.
    pub fn record(&self, input: &Input, source: &[u8], findings: &mut Vec<Finding>) -> usize {
        let entry = (self.get_key(input), FileBaseline::new(source, findings));
        self.recorded.lock().unwrap_or_else(PoisonError::into_inner).push(entry);
        findings.extract_if(.., |finding| !finding.kind.is_php_error).count()
    }

    /// Writes the recorded entries, and the old ones of other files that still exist.
    pub fn write(&self, writer: &FileWriter) -> Result<(), Error> {
        let mut baseline = self.accepted.clone();
        baseline.retain_files(|path| self.base.path().join(path).exists());
        for (path, file) in self.recorded.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
            baseline.insert(path, file);
        }
        let (json, file) = (baseline.to_json().into_bytes(), Input::from(self.path.clone()));
        match fs::File::create_new(&self.path) {
            Err(cause) if cause.kind() == io::ErrorKind::AlreadyExists => {
                let replace = |old: &[u8]| Update {
                    contents: (old != json).then(|| json.clone()),
                    value: (),
                };
                writer
                    .update_file(&self.path, replace)
                    .map_err(|cause| file.convert_write_error(cause))
            }
            created => created
                .and_then(|mut created| created.write_all(&json))
                .map_err(|cause| Error::Write { name: file.name().into(), cause }),
        }
    }

    fn get_key(&self, input: &Input) -> String {
        String::from_utf8_lossy(&self.base.format_relative(input.path())).into()
    }
}
