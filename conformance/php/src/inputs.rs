//! Finds the PHP sources to compare on.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::{php_parser_tests, record};

/// One PHP source.
pub struct Input {
    /// Where it comes from, for reports.
    pub name: String,
    pub source: Vec<u8>,
}

#[derive(clap::Args)]
pub struct Paths {
    /// Files, or directories of `.php` files, our `.cases` files and nikic/PHP-Parser's `.test` files
    paths: Vec<PathBuf>,
    /// Leave out sources of more than this many bytes
    #[arg(long, default_value_t = usize::MAX, hide_default_value = true)]
    max_size: usize,
    /// Take only every Nth source
    #[arg(long, value_name = "N", default_value = "1")]
    every: std::num::NonZeroUsize,
}

impl Paths {
    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// The sources, in a stable order. A path that yields none is an error.
    pub fn read(&self) -> Result<Vec<Input>> {
        ensure!(!self.is_empty(), "no file or directory was given");
        let mut inputs = Vec::new();
        for path in &self.paths {
            let before = inputs.len();
            for entry in WalkDir::new(path).sort_by_file_name() {
                let entry = entry?;
                if entry.file_type().is_file() {
                    read_file(entry.path(), &mut inputs)
                        .with_context(|| entry.path().display().to_string())?;
                }
            }
            ensure!(inputs.len() > before, "no PHP source in {}", path.display());
        }
        inputs.retain(|input| input.source.len() <= self.max_size);
        ensure!(!inputs.is_empty(), "no source is small enough");
        Ok(inputs.into_iter().step_by(self.every.get()).collect())
    }
}

fn read_file(path: &Path, inputs: &mut Vec<Input>) -> Result<()> {
    let name = path.display();
    match path.extension().and_then(|extension| extension.to_str()) {
        Some("php") => inputs.push(Input { name: name.to_string(), source: fs::read(path)? }),
        Some("cases") => {
            for case in record::read(path, &fs::read_to_string(path)?)?.cases {
                inputs.push(Input {
                    name: format!("{name}:{}", case.line),
                    source: case.source().into(),
                });
            }
        }
        Some("test") => {
            for (number, source) in (1..).zip(php_parser_tests::sources(&fs::read(path)?)?) {
                inputs.push(Input { name: format!("{name}#{number}"), source });
            }
        }
        _ => {}
    }
    Ok(())
}
