//! Runs a real PHP. Inputs are linted or tokenized; only generated programs are executed.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use phront_test_support::cases::Verdict;
use rayon::prelude::*;
use tempfile::TempDir;

use crate::lint_result::{self, LintResult};

/// No `php.ini`, no OPcache (it changes which constants are folded), and only fatal errors.
const OPTIONS: [&str; 9] = [
    "-n",
    "-dshort_open_tag=1",
    "-dopcache.enable=0",
    "-derror_reporting=85",
    "-ddisplay_errors=1",
    "-ddisplay_startup_errors=0",
    "-dlog_errors=0",
    "-dhtml_errors=0",
    "-dmemory_limit=-1",
];

/// Lints, and prints every warning and deprecation.
const LINT_OPTIONS: [&str; 2] = ["-derror_reporting=-1", "-l"];

/// A PHP script that the reference runs.
pub struct Script {
    pub code: &'static str,
    /// The PHP extension that it needs.
    pub extension: &'static str,
}

const PARSE: Script = Script { code: include_str!("../scripts/parse.php"), extension: "tokenizer" };

/// A PHP to compare with: a program, or `wasm:VERSION:DIRECTORY` for php-wasm installed in a directory.
#[derive(Clone, Debug)]
pub struct ReferencePhp {
    program: Program,
    /// Major and minor, such as `8.5`.
    pub version: String,
}

#[derive(Clone, Debug)]
enum Program {
    Native(PathBuf),
    Wasm { packages: PathBuf, version: String },
}

impl FromStr for ReferencePhp {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let program = match text.strip_prefix("wasm:").and_then(|rest| rest.split_once(':')) {
            Some((version, directory)) => {
                Program::Wasm { packages: std::path::absolute(directory)?, version: version.into() }
            }
            None if text.contains('/') => Program::Native(std::path::absolute(text)?),
            None => Program::Native(text.into()),
        };
        let mut reference = Self { program, version: String::new() };
        let banner = reference.run(TempDir::new()?.path(), &["-v"], &[])?;
        let number = banner.strip_prefix("PHP ").with_context(|| format!("not PHP: {banner}"))?;
        reference.version = number.split('.').take(2).collect::<Vec<_>>().join(".");
        Ok(reference)
    }
}

impl ReferencePhp {
    /// Returns the result of `php -l` for each of `sources`.
    pub fn lint(&self, sources: &[&[u8]]) -> Result<Vec<LintResult>> {
        let batch_size = sources.len().div_ceil(rayon::current_num_threads()).clamp(1, 1000);
        let batches: Result<Vec<_>> =
            sources.par_chunks(batch_size).map(|batch| self.lint_batch(batch)).collect();
        Ok(batches?.into_iter().flatten().collect())
    }

    /// A compile error in a parameter's default value leaves PHP's constant folding switched off
    /// for the files after it. So the sources accepted after a compile error are linted again.
    fn lint_batch(&self, sources: &[&[u8]]) -> Result<Vec<LintResult>> {
        let mut results = self.lint_once(sources)?;
        if self.supports_batch_lint() {
            let (accepted, retries): (Vec<_>, Vec<_>) = results
                .iter_mut()
                .zip(sources)
                .skip_while(|(result, _)| !matches!(result.verdict, Some(Verdict::Compile(_))))
                .filter(|(result, _)| result.is_accepted())
                .unzip();
            if !retries.is_empty() {
                accepted
                    .into_iter()
                    .zip(self.lint_batch(&retries)?)
                    .for_each(|(old, new)| *old = new);
            }
        }
        Ok(results)
    }

    fn supports_batch_lint(&self) -> bool {
        // Every version has one digit on each side of the dot, so text order is version order.
        self.version.as_str() >= "8.3"
    }

    fn lint_once(&self, sources: &[&[u8]]) -> Result<Vec<LintResult>> {
        let (directory, files) = write_files(sources)?;
        let directory = directory.path();
        let first_pass = match self.program {
            _ if self.supports_batch_lint() => self.run(directory, &LINT_OPTIONS, &files)?,
            Program::Wasm { .. } => {
                self.run(directory, &[&["--each"][..], &LINT_OPTIONS].concat(), &files)?
            }
            Program::Native(_) if self.version.as_str() < "7.0" => String::new(),
            Program::Native(_) => self.run_script(directory, &PARSE, &files)?,
        };
        let mut results: HashMap<_, _> = lint_result::parse_output(&first_pass).collect();
        files
            .iter()
            .map(|file| match results.remove(file) {
                Some(result) => Ok(result),
                None => {
                    let mut output =
                        self.run(directory, &LINT_OPTIONS, std::slice::from_ref(file))?;
                    // PHP 7 leaves this line out after some errors.
                    output += &format!("Errors parsing {file}\n");
                    Ok(lint_result::parse_output(&output)
                        .next()
                        .map_or_else(LintResult::crashed, |(_, result)| result))
                }
            })
            .collect()
    }

    /// Runs `script` with `sources` as file arguments, and returns its output.
    pub fn script(&self, script: &Script, sources: &[&[u8]]) -> Result<String> {
        let (directory, files) = write_files(sources)?;
        self.run_script(directory.path(), script, &files)
    }

    fn run_script(&self, directory: &Path, script: &Script, files: &[String]) -> Result<String> {
        fs::write(directory.join("script.php"), script.code)?;
        // An extension that is built in cannot be loaded, which is only a silenced warning.
        let extension = format!("-dextension={}", script.extension);
        let output = self.run(directory, &[&extension, "script.php"], files)?;
        if let Some((_, error)) = output.split_once("\nFatal error: ") {
            bail!("PHP {} cannot run the comparison: {error}", self.version);
        }
        Ok(output)
    }

    fn run(&self, directory: &Path, arguments: &[&str], files: &[String]) -> Result<String> {
        let mut command = match &self.program {
            Program::Native(path) => Command::new(path),
            Program::Wasm { packages, version } => {
                fs::write(directory.join("wasm.mjs"), include_str!("../scripts/wasm.mjs"))?;
                let mut node = Command::new("node");
                node.arg("wasm.mjs").arg(packages).arg(version);
                node
            }
        };
        command.current_dir(directory).args(OPTIONS).args(arguments).args(files);
        let output = command
            .output()
            .with_context(|| format!("cannot start {:?}", command.get_program()))?;
        let is_node = matches!(self.program, Program::Wasm { .. });
        ensure!(
            !is_node || output.status.success(),
            "php-wasm failed: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    }
}

fn write_files(sources: &[&[u8]]) -> Result<(TempDir, Vec<String>)> {
    let directory = TempDir::new()?;
    let files: Vec<_> = (0..sources.len()).map(|number| format!("{number}.php")).collect();
    for (file, source) in files.iter().zip(sources) {
        fs::write(directory.path().join(file), source)?;
    }
    Ok((directory, files))
}

/// Encodes `texts` as one input file for a script: each follows a line with its length.
pub fn records(texts: &[Vec<u8>]) -> Vec<u8> {
    texts.iter().flat_map(|text| [format!("{}\n", text.len()).as_bytes(), text].concat()).collect()
}
