//! A PHP library as a reference.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::reference_php::{ReferencePhp, Script};

#[derive(clap::Args)]
pub struct Library {
    /// PHP 8.0 or later, to run the library
    #[arg(long)]
    reference: ReferencePhp,
    /// The PHP file that makes the library's classes known
    #[arg(long)]
    autoload: PathBuf,
}

impl Library {
    /// Runs `script` on a file with the autoloader's path and on `sources`. It must print `lines` lines.
    pub fn ask(&self, script: &Script, sources: &[&[u8]], lines: usize) -> Result<Vec<String>> {
        ensure!(self.autoload.is_file(), "{} is not a file", self.autoload.display());
        let autoload = std::path::absolute(&self.autoload)?;
        let files = [&[autoload.as_os_str().as_encoded_bytes()], sources].concat();
        let output = self.reference.script(script, &files)?;
        ensure!(output.lines().count() == lines, "PHP did not answer for each source");
        Ok(output.lines().map(str::to_owned).collect())
    }
}
