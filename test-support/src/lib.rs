//! Fixtures and assertions that the tests, the conformance runner and the fuzzer share.

pub mod broken;
pub mod cases;
pub mod edits;
pub mod formatting;
pub mod invariants;
pub mod lookahead;
pub mod samples;

use std::path::{Path, PathBuf};

/// The absolute path of `relative_path` in the repository.
pub fn get_repository_path(relative_path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(relative_path)
}

/// Reads a text file of the repository, with LF line breaks whatever git checked out.
pub fn read_repository_text(relative_path: &str) -> String {
    let text = std::fs::read_to_string(get_repository_path(relative_path));
    text.unwrap_or_else(|error| panic!("cannot read {relative_path}: {error}"))
        .replace("\r\n", "\n")
}
