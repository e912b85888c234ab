//! Line diffs: unified ones for `patch -p0` and `git apply -p0`, and text edits for an editor.

use std::io::{self, IsTerminal, Write};
use std::ops::Range;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use phront::edit::TextEdit;
use phront::syntax::diff::{LineChange, LineDiff};
use phront::syntax::print::printable;

use crate::output::{print_note, should_use_color};
use crate::paths::BaseDirectory;

const CONTEXT_LINES: usize = 3;

/// After this time, the diff is still correct, but may not be minimal.
const DIFF_TIMEOUT: Duration = Duration::from_secs(1);

/// Says where to apply a diff whose paths are relative to `base`, unless that is the working directory.
pub fn print_base_note(base: &BaseDirectory) {
    if *base != BaseDirectory::current() {
        let directory = printable(base.path().as_os_str().as_encoded_bytes());
        print_note(format_args!(
            "The paths in the diff are relative to {directory}; apply it there"
        ));
    }
}

fn diff_lines<'a>(old: &'a [u8], new: &'a [u8]) -> LineDiff<'a> {
    LineDiff::new(old, new, Some(Instant::now() + DIFF_TIMEOUT))
}

/// Returns sorted, disjoint edits that turn `source` into `new`.
pub fn compute_edits(source: &[u8], new: &[u8]) -> Vec<TextEdit> {
    diff_lines(source, new).to_edits()
}

/// Writes the diff of the file `name` to `out`, which must lead to standard output. If that is a
/// terminal, control characters are escaped; otherwise the bytes are exact.
pub fn write_unified(out: &mut dyn Write, name: &[u8], old: &[u8], new: &[u8]) -> io::Result<()> {
    let (is_terminal, use_color) = (io::stdout().is_terminal(), should_use_color(&io::stdout()));
    let mut write_line = |prefix: &str, line: &[u8], style: Style| {
        let style = if use_color { style } else { Style::new() };
        let text = line.strip_suffix(b"\n").unwrap_or(line);
        write!(out, "{style}{prefix}")?;
        if is_terminal {
            write!(out, "{}", printable(text.strip_suffix(b"\r").unwrap_or(text)))?;
        } else {
            out.write_all(text)?;
        }
        writeln!(out, "{style:#}")?;
        if text.len() == line.len() {
            out.write_all(b"\\ No newline at end of file\n")?;
        }
        io::Result::Ok(())
    };
    let header = format!("{}\n", quote_name(name));
    write_line("--- ", header.as_bytes(), Style::new().bold())?;
    write_line("+++ ", header.as_bytes(), Style::new().bold())?;
    for hunk in diff_lines(old, new).hunks(CONTEXT_LINES) {
        let [old_lines, new_lines] = [hunk.old_range, hunk.new_range].map(format_line_range);
        let header = format!("-{old_lines} +{new_lines} @@\n");
        write_line("@@ ", header.as_bytes(), AnsiColor::Cyan.on_default())?;
        for (change, line) in hunk.lines {
            match change {
                LineChange::Unchanged => write_line(" ", line, Style::new())?,
                LineChange::Removed => write_line("-", line, AnsiColor::Red.on_default())?,
                LineChange::Added => write_line("+", line, AnsiColor::Green.on_default())?,
            }
        }
    }
    Ok(())
}

/// An empty range has the number of the preceding line.
fn format_line_range(range: Range<usize>) -> String {
    format!("{},{}", range.start + usize::from(!range.is_empty()), range.len())
}

/// Formats `name` as a C string literal, unless it is printable ASCII without spaces.
fn quote_name(name: &[u8]) -> String {
    let is_plain = |byte: &u8| byte.is_ascii_graphic() && !b"\"\\".contains(byte);
    let escape_byte = |byte: &u8| match is_plain(byte) || *byte == b' ' {
        true => char::from(*byte).to_string(),
        false => format!("\\{byte:03o}"),
    };
    let quote = if name.iter().all(is_plain) { "" } else { "\"" };
    format!("{quote}{}{quote}", String::from_iter(name.iter().map(escape_byte)))
}
