//! A crate outside the workspace, which uses Phront as any other project would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub struct Scratch {
    pub directory: PathBuf,
}

impl Scratch {
    /// A crate with these `dependencies` beside Phront. Its build script
    /// generates a parser for each of `grammars`, in `$OUT_DIR/0.rs` and so on.
    pub fn new(directory: PathBuf, dependencies: &str, grammars: &[&Path]) -> Result<Self> {
        fs::create_dir_all(directory.join("src/bin"))?;
        let workspace = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        let parser = workspace.join("parser");
        let manifest = format!(
            "[workspace]
            [package]
            name = 'scratch'
            edition = '2024'
            [dependencies]
            phront-parser = {{ path = {parser:?}, features = ['grammar'] }}
            {dependencies}
            [build-dependencies]
            phront-parser = {{ path = {parser:?}, features = ['generate'] }}
            [profile.dev]
            debug = false
            incremental = false
            package.'*'.opt-level = 2
            [profile.release]
            lto = 'fat'
            codegen-units = 1"
        );
        let build = format!(
            r#"fn main() {{
                for (number, grammar) in {grammars:?}.iter().enumerate() {{
                    phront_parser::generate::build(grammar, format!("{{number}}.rs"));
                }}
            }}"#
        );
        let scratch = Self { directory };
        scratch.write("Cargo.toml", &manifest)?;
        scratch.write("build.rs", &build)?;
        fs::copy(workspace.join("Cargo.lock"), scratch.directory.join("Cargo.lock"))?;
        Ok(scratch)
    }

    /// Writes a file, and leaves it alone if it would not change, so that Cargo does too.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.directory.join(name);
        if fs::read_to_string(&path).ok().as_deref() != Some(text) {
            fs::write(&path, text)?;
        }
        Ok(path)
    }

    /// Writes the names of `files`, one per line.
    pub fn write_list(&self, name: &str, files: &[PathBuf]) -> Result<PathBuf> {
        self.write(
            name,
            &files.iter().map(|file| format!("{}\n", file.display())).collect::<String>(),
        )
    }

    /// The command that builds and runs the program `name`, whose source is `code`.
    pub fn program(&self, name: &str, profile: &str, code: &str) -> Result<Command> {
        self.write(&format!("src/bin/{name}.rs"), code)?;
        let mut cargo = Command::new(env!("CARGO"));
        cargo.current_dir(&self.directory).args([
            "run",
            "--quiet",
            "--profile",
            profile,
            "--bin",
            name,
            "--",
        ]);
        Ok(cargo)
    }
}

/// The item that brings in the parser of grammar `number`, as the module `grammar_NUMBER`.
pub fn include(number: usize) -> String {
    format!(r#"mod grammar_{number} {{ include!(concat!(env!("OUT_DIR"), "/{number}.rs")); }}"#)
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Result<String> {
    let name = command.get_program().display().to_string();
    let output =
        command.stderr(Stdio::inherit()).output().with_context(|| format!("starting {name}"))?;
    ensure!(output.status.success(), "{name} failed: {}", output.status);
    Ok(String::from_utf8(output.stdout)?)
}
