//! Runs the command in a temporary directory.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_phront");

pub struct TestDirectory(TempDir);

pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl TestDirectory {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let directory = Self(TempDir::new().unwrap());
        files.iter().for_each(|(name, text)| directory.write(name, text));
        directory
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Builds a `phront` command whose arguments are `line`, split at whitespace.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(self.0.path()).args(line.split_whitespace());
        command.env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn run(&self, line: &str) -> Run {
        Run::of(&mut self.command(line))
    }

    /// Like `run`, with `subdirectory` as the working directory.
    pub fn run_in(&self, subdirectory: &str, line: &str) -> Run {
        Run::of(self.command(line).current_dir(self.path(subdirectory)))
    }

    pub fn pipe(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(line).write_stdin(input))
    }
}

/// Runs `line` with `input` as standard input.
pub fn pipe(line: &str, input: impl Into<Vec<u8>>) -> Run {
    TestDirectory::with(&[]).pipe(line, input)
}

impl Run {
    /// All output must be UTF-8, whatever the input.
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap();
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self {
            status: output.status.code().expect("the process was not killed by a signal"),
            stdout,
            stderr,
        }
    }

    pub fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One field of each line of JSON, as text.
    pub fn field(&self, name: &str) -> Vec<String> {
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        self.json().iter().map(|object| text(&object[name])).collect()
    }

    #[track_caller]
    pub fn fails_with(&self, expected: &str) {
        assert!(
            self.status == 2 && self.stderr.contains(expected),
            "{}: {}",
            self.status,
            self.stderr
        );
    }
}
