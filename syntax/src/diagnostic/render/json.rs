//! A diagnostic as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::SourceFile;
use crate::diagnostic::{Diagnostic, DiagnosticInfo};
use crate::lines::Location;

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    severity: &'a str,
    code: &'a str,
    message: &'a str,
    line: usize,
    column: usize,
    start: u32,
    end: u32,
}

pub(super) fn write(
    output: &mut dyn Write,
    file: &SourceFile<'_>,
    diagnostic: &Diagnostic<impl DiagnosticInfo>,
) -> io::Result<()> {
    let Location { line, column } = file.lines.location(diagnostic.range.start());
    let record = Record {
        file: file.name,
        severity: diagnostic.severity().as_str(),
        code: diagnostic.code(),
        message: &diagnostic.to_string(),
        line,
        column,
        start: diagnostic.range.start().into(),
        end: diagnostic.range.end().into(),
    };
    serde_json::to_writer(&mut *output, &record)?;
    writeln!(output)
}
