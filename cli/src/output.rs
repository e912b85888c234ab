//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use anstream::stream::RawStream;
use anstream::{AutoStream, ColorChoice};
use phront::syntax::print::printable;

use crate::status::{Error, Status};

/// The output formats of a list of records.
#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Human-readable text
    #[default]
    Text,
    /// One JSON object per line
    Json,
}

/// Standard output, buffered. It is a concrete type, so that small writes are inlined.
pub type Out = BufWriter<io::StdoutLock<'static>>;

/// Runs `write` on standard output. A broken pipe, as after `| head`, is not an error.
pub fn print(write: impl FnOnce(&mut Out) -> io::Result<()>) -> Result<(), Error> {
    let mut out = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => Err(Error::Output(cause)),
        _ => Ok(()),
    }
}

/// Writes a line to standard error.
pub fn print_note(line: impl Display) {
    // A failure to write to standard error cannot be reported.
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

/// Prints `error` to standard error, and returns the exit status for it.
pub fn report_error(error: &Error) -> Status {
    print_note(format_args!("phront: {}", printable(error.to_string().as_bytes())));
    Status::Failed
}

/// Whether `stream` should use colors, given its type, `NO_COLOR` and `CLICOLOR_FORCE`.
pub fn should_use_color(stream: &impl RawStream) -> bool {
    AutoStream::choice(stream) != ColorChoice::Never
}

/// Writes `value` as one line of JSON.
pub fn write_json_line(mut out: impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut out, value)?;
    writeln!(out)
}
