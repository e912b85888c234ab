//! A record of accepted findings, for adopting the linter on existing code.

use std::collections::BTreeMap;

use phront_syntax::lines::BYTE_ORDER_MARK;
use serde::{Deserialize, Serialize};

use crate::finding::Finding;
use crate::fingerprint::compute_fingerprint;

const FORMAT_VERSION: u32 = 1;

/// The accepted findings of a project.
///
/// A finding is identified by its file, its rule and the text of its line without white space, so
/// it stays accepted when the line moves or is indented.
///
/// ```
/// use phront::lint::{Baseline, FileBaseline, Linter, builtin_rules};
///
/// let linter = Linter::new(&builtin_rules());
/// let old = phront::parse(b"<?php\nuse A\\B;");
/// let mut baseline = Baseline::default();
/// baseline.insert("a.php", FileBaseline::new(old.source(), &linter.lint(&old)));
///
/// let new = phront::parse(b"<?php\nuse A\\C;\nuse A\\B;");
/// let mut findings = linter.lint(&new);
/// assert_eq!(baseline.remove_accepted("a.php", new.source(), &mut findings), 1);
/// assert_eq!(findings[0].to_string(), "the import `C` is never used");
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    files: BTreeMap<String, FileBaseline>,
}

/// The accepted findings of one file: the number for each rule and fingerprint.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileBaseline(BTreeMap<String, BTreeMap<String, usize>>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredBaseline<F> {
    version: u32,
    files: F,
}

/// Why a text is not a baseline.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BaselineError {
    /// It is not JSON of the expected structure.
    #[error("invalid baseline: {0}")]
    Json(#[from] serde_json::Error),
    /// It has another format version.
    #[error("the baseline has version {0}, and only version {FORMAT_VERSION} is supported")]
    Version(u32),
}

impl Baseline {
    /// Parses the output of [`Baseline::to_json`].
    ///
    /// # Errors
    /// If `json` is not a baseline of the supported version.
    pub fn from_json(json: &[u8]) -> Result<Self, BaselineError> {
        let json = json.strip_prefix(BYTE_ORDER_MARK).unwrap_or(json);
        match serde_json::from_slice(json)? {
            StoredBaseline { version: FORMAT_VERSION, files } => Ok(Self { files }),
            StoredBaseline { version, .. } => Err(BaselineError::Version(version)),
        }
    }

    /// Serializes it with sorted keys, one entry per line.
    pub fn to_json(&self) -> String {
        let stored = StoredBaseline { version: FORMAT_VERSION, files: &self.files };
        serde_json::to_string_pretty(&stored).expect("every key is a string") + "\n"
    }

    /// Replaces the accepted findings of the file at `path`.
    pub fn insert(&mut self, path: impl Into<String>, file: FileBaseline) {
        match file.0.is_empty() {
            true => self.files.remove(&path.into()),
            false => self.files.insert(path.into(), file),
        };
    }

    /// Removes the files whose path `keep` rejects.
    pub fn retain_files(&mut self, mut keep: impl FnMut(&str) -> bool) {
        self.files.retain(|path, _| keep(path));
    }

    /// Removes the accepted ones from the `findings` of the file at `path`, and returns their number.
    pub fn remove_accepted(&self, path: &str, source: &[u8], findings: &mut Vec<Finding>) -> usize {
        let Some(FileBaseline(mut remaining)) = self.files.get(path).cloned() else { return 0 };
        let old_count = findings.len();
        findings.retain(|finding| {
            let counts = remaining.get_mut(finding.code()).filter(|_| !finding.kind.is_php_error);
            match counts.and_then(|counts| counts.get_mut(&format_fingerprint(source, finding))) {
                Some(count @ 1..) => *count -= 1,
                _ => return true,
            }
            false
        });
        old_count - findings.len()
    }
}

impl FileBaseline {
    /// Accepts the `findings` of `source`, except the errors for which PHP rejects it.
    pub fn new(source: &[u8], findings: &[Finding]) -> Self {
        let mut file = Self::default();
        for finding in findings.iter().filter(|finding| !finding.kind.is_php_error) {
            let counts = file.0.entry(finding.code().into()).or_default();
            *counts.entry(format_fingerprint(source, finding)).or_default() += 1;
        }
        file
    }
}

fn format_fingerprint(source: &[u8], finding: &Finding) -> String {
    format!("{:016x}", compute_fingerprint(source, finding))
}
