//! Prints tokens of any grammar in the formats of `tokens`.

use std::io::{self, Write};

use clap::Args;
use phront::TextRange;
use phront::syntax::{Channel, LineIndex, Location, print};
use serde::Serialize;

use crate::output::{self, Format, Out};
use crate::status::Error;

#[derive(Args)]
pub struct TokenArgs {
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

/// One token.
pub struct Row<'a> {
    pub kind: &'a str,
    pub range: TextRange,
    /// PHP's tokenizer has no channels.
    pub channel: Option<Channel>,
}

#[derive(Serialize)]
struct JsonToken<'a> {
    kind: &'a str,
    start: usize,
    end: usize,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    channel: Option<u16>,
}

impl TokenArgs {
    /// Prints the tokens of `source`, which must be in source order.
    pub fn print<'a>(
        &self,
        source: &[u8],
        mut rows: impl Iterator<Item = Row<'a>>,
    ) -> Result<(), Error> {
        let lines = LineIndex::new(source);
        output::print(|out| {
            rows.try_for_each(|Row { kind, range, channel }| {
                let (start, end) = (range.start().into(), range.end().into());
                let channel = channel.map(|channel| channel.0);
                if self.format == Format::Json {
                    let line = lines.line(range.start()) as usize + 1;
                    return output::write_json_line(
                        &mut *out,
                        &JsonToken { kind, start, end, line, channel },
                    );
                }
                let Location { line, column } = lines.location(range.start());
                write_pair(out, (line, ":", column), 8)?;
                write_pair(out, (start, "..", end), 12)?;
                write!(out, "{kind} {}", print::quoted(&source[start..end]))?;
                match channel.map(Channel) {
                    None | Some(Channel::DEFAULT) => writeln!(out),
                    Some(Channel::SKIPPED) => writeln!(out, " (skipped)"),
                    Some(Channel(number)) => writeln!(out, " (channel {number})"),
                }
            })
        })
    }
}

/// Writes two numbers joined by `separator`, padded to `width`, and then a space.
fn write_pair(
    out: &mut Out,
    (first, separator, second): (usize, &str, usize),
    width: usize,
) -> io::Result<()> {
    let (mut left, mut right) = (itoa::Buffer::new(), itoa::Buffer::new());
    let parts = [left.format(first), separator, right.format(second)];
    parts.iter().try_for_each(|part| out.write_all(part.as_bytes()))?;
    let padding = width.saturating_sub(parts.iter().map(|part| part.len()).sum());
    (0..=padding).try_for_each(|_| out.write_all(b" "))
}
