//! The files beside an input that hold its expected tree, errors and derivation.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use phront::syntax::diagnostic::Diagnostic;
use phront::syntax::print::printable;
use phront::syntax::{LineIndex, Location};

use crate::input::Input;
use crate::status::Error;

/// The messages of ANTLR's runtime start with one of these.
const ANTLR_MESSAGE_PREFIXES: [&str; 6] = [
    "extraneous input ",
    "mismatched input ",
    "missing ",
    "no viable alternative ",
    "rule ",
    "token recognition error ",
];

/// The file with the name of an input and one more extension.
pub struct Snapshot(PathBuf);

impl Snapshot {
    pub fn new(input: &Input, extension: &str) -> Self {
        Self(input.path().with_added_extension(extension))
    }

    pub fn name(&self) -> String {
        self.0.display().to_string()
    }

    /// Returns its text, or `None` if it does not exist.
    pub fn read(&self) -> Result<Option<String>, Error> {
        match fs::read(&self.0) {
            Ok(bytes) => {
                Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into()))
            }
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(cause) => Err(Error::Read { name: self.name(), cause }),
        }
    }

    pub fn write(&self, contents: impl Display) -> Result<(), Error> {
        let write = |file| {
            let mut out = BufWriter::new(file);
            write!(out, "{contents}").and_then(|()| out.flush())
        };
        File::create(&self.0)
            .and_then(write)
            .map_err(|cause| Error::Write { name: self.name(), cause })
    }
}

/// Formats the errors among `diagnostics` as `line LINE:COLUMN MESSAGE`, with columns from 0.
pub fn format_errors(source: &[u8], diagnostics: &[Diagnostic]) -> String {
    let lines = LineIndex::new(source);
    let format_error = |error: &Diagnostic| {
        let Location { line, column } = lines.location(error.range.start());
        format!("line {line}:{} {}\n", column - 1, printable(error.to_string().as_bytes()))
    };
    diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).map(format_error).collect()
}

/// Whether `errors` are in the words of ANTLR, whose recovery finds other errors and trees.
pub fn is_from_antlr(errors: &str) -> bool {
    let message = errors.splitn(3, ' ').nth(2).unwrap_or_default();
    ANTLR_MESSAGE_PREFIXES.iter().any(|prefix| message.starts_with(prefix))
}

/// Returns the first pair of lines that differ. Of ANTLR's errors, only the position of the first
/// is compared.
pub fn find_changed_error<'a>(recorded: &'a str, actual: &'a str) -> Option<[Option<&'a str>; 2]> {
    let (mut recorded_lines, mut actual_lines) = (recorded.trim().lines(), actual.lines());
    let mut pairs = std::iter::repeat_with(|| [recorded_lines.next(), actual_lines.next()])
        .take_while(|pair| *pair != [None; 2]);
    if is_from_antlr(recorded) {
        let get_position = |line: Option<&'a str>| line?.split(' ').nth(1);
        pairs.next().filter(|&[recorded, actual]| get_position(recorded) != get_position(actual))
    } else {
        pairs.find(|[recorded, actual]| recorded != actual)
    }
}

/// Formats `heading`, and both `lines` from shortly before the first word in which they differ.
pub fn format_difference(
    input: &Input,
    heading: &str,
    lines: [Option<&str>; 2],
    absent: &str,
) -> String {
    const CONTEXT_SYMBOL_COUNT: usize = 8;
    const MAX_SYMBOL_COUNT: usize = 24;
    let [recorded, actual] =
        lines.map(|line| Vec::from_iter(line.iter().flat_map(|line| line.split(' '))));
    let same = recorded.iter().zip(&actual).take_while(|(a, b)| a == b).count();
    let from = same.saturating_sub(CONTEXT_SYMBOL_COUNT);
    let show = |symbols: &[&str]| {
        if symbols.is_empty() {
            return absent.into();
        }
        let to = symbols.len().min(from + MAX_SYMBOL_COUNT);
        let (left, right) = ((from > 0).then_some("..."), (to < symbols.len()).then_some("..."));
        let shown =
            Vec::from_iter(left.into_iter().chain(symbols[from..to].iter().copied()).chain(right));
        printable(shown.join(" ").as_bytes()).to_string()
    };
    format!(
        "{}: {heading}\n  recorded: {}\n       now: {}\n",
        printable(input.name().as_bytes()),
        show(&recorded),
        show(&actual),
    )
}
