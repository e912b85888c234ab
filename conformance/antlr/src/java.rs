//! Generates, compiles and runs a parser with ANTLR's Java target.

use std::ffi::OsString;
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use phront_parser::grammar::Definition;
use rustc_hash::FxBuildHasher;

use crate::scratch::output;
use crate::{collection, reference};

const DRIVERS: [(&str, &str); 3] = [
    ("Reference.java", reference::DRIVER),
    ("Bench.java", include_str!("../java/Bench.java")),
    ("Trees.java", include_str!("../java/Trees.java")),
];

/// A compiled lexer and parser, with the drivers.
pub struct JavaParser {
    /// A hash of the sources.
    pub key: u64,
    directory: PathBuf,
    class_path: OsString,
}

impl JavaParser {
    /// Builds the parser of `grammar` with its `base_classes`, unless `cache` has it already.
    pub fn build(
        grammar: &Definition,
        base_classes: &[PathBuf],
        jar: &Path,
        cache: &Path,
    ) -> Result<Self> {
        let files = list_grammar_files(grammar);
        let sources = files.iter().copied().chain(base_classes.iter().map(PathBuf::as_path));
        let key = FxBuildHasher.hash_one((
            DRIVERS,
            jar,
            sources.map(fs::read).collect::<Result<Vec<_>, _>>()?,
        ));
        let directory = cache.join(format!("java-{key:016x}"));
        if !directory.join("Trees.class").exists() {
            fs::create_dir_all(&directory)?;
            output(
                Command::new("java")
                    .arg("-jar")
                    .arg(jar)
                    .args(["-encoding", "UTF-8", "-Xexact-output-dir", "-o"])
                    .arg(&directory)
                    .args(files),
            )?;
            DRIVERS.iter().try_for_each(|(name, code)| fs::write(directory.join(name), code))?;
            let generated = collection::files(&directory, "*.java")?;
            output(
                Command::new("javac")
                    .args(["-encoding", "UTF-8", "-cp"])
                    .arg(jar)
                    .arg("-d")
                    .arg(&directory)
                    .args(generated)
                    .args(base_classes),
            )?;
        }
        Ok(Self { key, class_path: std::env::join_paths([jar, &directory])?, directory })
    }

    /// Returns the command that runs `driver` with its `setting`, on the inputs in the file `list`.
    pub fn create_command(
        &self,
        driver: &str,
        setting: &str,
        list: &Path,
        rule: &str,
    ) -> Result<Command> {
        let mut java = self.create_bare_command(driver);
        java.arg(setting).arg(list).arg(rule);
        java.args([
            find_stem(&self.directory, "*Lexer.java")?,
            find_stem(&self.directory, "*Parser.java")?,
        ]);
        // The base class of the C lexer reads this flag, and then does not run the preprocessor.
        java.arg("--nopp");
        Ok(java)
    }

    /// Returns the command that runs `driver`, without arguments.
    pub fn create_bare_command(&self, driver: &str) -> Command {
        let mut java = Command::new("java");
        java.args(["-Xss64m", "-Xms2g", "-XX:+UseParallelGC", "-cp"])
            .arg(&self.class_path)
            .arg(driver);
        java.current_dir(&self.directory);
        java
    }
}

/// Lists the files of `grammar`, with the lexer grammar first, as ANTLR needs them.
pub fn list_grammar_files(grammar: &Definition) -> Vec<&Path> {
    let mut files = Vec::from_iter(grammar.files());
    files.reverse();
    files
}

/// Writes the paths of `inputs` to a file in `directory`, one per line.
pub fn write_list(directory: &Path, inputs: &[PathBuf]) -> Result<PathBuf> {
    let path = directory.join("inputs");
    fs::write(
        &path,
        String::from_iter(inputs.iter().map(|input| format!("{}\n", input.display()))),
    )?;
    Ok(path)
}

/// Runs a benchmark, and returns its seconds for loading, for the first pass and for a warm pass.
pub fn measure_times(command: &mut Command) -> Result<[f64; 3]> {
    let printed = output(command)?;
    let seconds = printed.split_whitespace().map(str::parse).collect::<Result<Vec<f64>, _>>()?;
    Ok(seconds[..].try_into()?)
}

/// The name, without its extension, of the generated file that matches `pattern`.
pub fn find_stem(directory: &Path, pattern: &str) -> Result<String> {
    let found = collection::files(directory, pattern)?;
    let stem = found.first().and_then(|path| path.file_stem());
    Ok(stem.with_context(|| format!("no file matches {pattern}"))?.display().to_string())
}
