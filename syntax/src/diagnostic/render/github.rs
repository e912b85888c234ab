//! A diagnostic as a workflow command of GitHub Actions.

use std::io::{self, Write};

use super::SourceFile;
use crate::diagnostic::{Diagnostic, DiagnosticInfo};
use crate::lines::Location;
use crate::print::printable;

pub(super) fn write(
    output: &mut dyn Write,
    file: &SourceFile<'_>,
    diagnostic: &Diagnostic<impl DiagnosticInfo>,
) -> io::Result<()> {
    let Location { line, column } = file.lines.location(diagnostic.range.start());
    let (name, title) = (escape_property(file.name), escape_property(diagnostic.code()));
    let severity = diagnostic.severity();
    write!(output, "::{severity} file={name},line={line},col={column},title={title}::")?;
    write!(output, "{}", escape_data(&diagnostic.to_string()))?;
    for label in &diagnostic.labels {
        let line = file.lines.location(label.range.start()).line;
        write!(output, "%0Aline {line}: {}", escape_data(&label.message))?;
    }
    writeln!(output)
}

fn escape_data(text: &str) -> String {
    let text = text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    printable(text.as_bytes()).to_string()
}

fn escape_property(text: &str) -> String {
    escape_data(text).replace(':', "%3A").replace(',', "%2C")
}
