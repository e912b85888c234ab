//! Prints diagnostics with the library's renderer.

use std::fmt::Display;
use std::io::{self, Write};

use clap::ValueEnum;
use phront::Parse;
use phront::diagnostic::{DiagnosticInfo, OutputFormat, Renderer};
use phront::syntax::diagnostic::Diagnostic;
use phront::syntax::print::printable;
use phront::syntax::{LineIndex, Location};

use crate::input::Input;
use crate::output;
use crate::paths::BaseDirectory;
use crate::status::Status;

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Human-readable text, with an excerpt of the source
    #[default]
    Text,
    /// One JSON object per line
    Json,
    /// Annotations for GitHub Actions
    Github,
}

/// Writes diagnostics that will go to standard output.
#[derive(Clone, Copy)]
pub struct Reporter(Renderer);

impl Reporter {
    pub fn new(format: Format) -> Self {
        let format = match format {
            Format::Text => OutputFormat::Text,
            Format::Json => OutputFormat::Json,
            Format::Github => OutputFormat::Github,
        };
        Self(Renderer::new(format).with_color(output::should_use_color(&io::stdout())))
    }

    /// Writes the `diagnostics` of one file.
    pub fn write(
        self,
        out: &mut dyn Write,
        file_name: &str,
        source: &[u8],
        diagnostics: &[Diagnostic<impl DiagnosticInfo>],
    ) -> io::Result<()> {
        if self.0.format() != OutputFormat::Github || diagnostics.is_empty() {
            return self.0.write(out, file_name, source, diagnostics);
        }
        // GitHub matches the path against those of the repository, which is the working directory.
        let path = BaseDirectory::current().format_relative(file_name.as_ref());
        self.0.write(out, &String::from_utf8_lossy(&path), source, diagnostics)
    }
}

/// Diagnostics that are rendered for standard error, so that a job can print them in file order.
pub struct StderrReport {
    text: Vec<u8>,
    pub status: Status,
}

impl StderrReport {
    pub fn new(
        file_name: &str,
        source: &[u8],
        diagnostics: &[Diagnostic<impl DiagnosticInfo>],
    ) -> Self {
        let renderer = Renderer::default().with_color(output::should_use_color(&io::stderr()));
        let mut text = Vec::new();
        renderer.write(&mut text, file_name, source, diagnostics).expect("the output is a `Vec`");
        Self { text, status: Status::errors_if(diagnostics.iter().any(Diagnostic::is_error)) }
    }

    pub fn print(self) -> Status {
        if !self.text.is_empty() {
            output::print_note(String::from_utf8_lossy(&self.text).trim_end());
        }
        self.status
    }
}

/// Prints `diagnostics` to standard error, and returns the exit status for them.
pub fn print_to_stderr(
    input: &Input,
    source: &[u8],
    diagnostics: &[Diagnostic<impl DiagnosticInfo>],
) -> Status {
    StderrReport::new(&input.name(), source, diagnostics).print()
}

/// Formats `file:line:column: text`.
pub fn format_note(input: &Input, location: Location, text: impl Display) -> String {
    printable(format!("{}:{location}: {text}", input.name()).as_bytes()).to_string()
}

/// Formats a note with the first error of `parse`, if it has one, and its `consequence`.
pub fn format_first_error(input: &Input, parse: &Parse, consequence: &str) -> Option<String> {
    let error = parse.first_error()?;
    let location = LineIndex::new(parse.source()).location(error.range.start());
    Some(format_note(
        input,
        location,
        format_args!("the file has an error, {consequence}: {error}"),
    ))
}
