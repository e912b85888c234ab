//! `phront grammar ambiguities`

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;
use phront::parser::Parser;
use phront::parser::debug::{self, Ambiguity};
use phront::syntax::diagnostic::Diagnostic;
use phront::syntax::print::printable;
use phront::syntax::{LineIndex, Location, RawKind, TextRange, print};
use serde::Serialize;

use super::language::{Decision, Language, LanguageArgs};
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::driver::{self, JobResult};
use crate::input::Input;
use crate::output::{self, Format, print_note};
use crate::report::{self, Reporter, StderrReport};
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Ambiguities {
    /// How to print them
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print each one, not only a file's first between the same alternatives
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    files: FileArgs,
}

#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    start: u32,
    end: u32,
    #[serde(flatten)]
    decision: Decision<'a>,
    /// How many of the file's ambiguities this one represents.
    count: usize,
    trees: Vec<Tree>,
}

#[derive(Serialize)]
struct Tree {
    /// From 1.
    alternative: usize,
    sexpr: String,
}

impl Ambiguities {
    pub fn run(mut self) -> Result<Status, Error> {
        let language = self.language.load(&self.files.paths)?;
        language.select_files(&mut self.files);
        let search = |input: &Input| {
            let (source, mut output) = (input.read()?, Vec::new());
            let found_count = language.with_parser(input, &source, |parser, rule| {
                // If the input is not valid, the diagnostics report the error.
                let found = debug::ambiguities(parser, rule).unwrap_or_default();
                (self.write(&mut output, &language, (&input.name(), &source), parser, &found))
                    .map(|()| found.len())
            });
            let found_count = found_count??;
            let diagnostics = StderrReport::new(
                &input.name(),
                &source,
                &language.collect_diagnostics(input, &source)?,
            );
            let status = diagnostics.status.max(Status::errors_if(found_count > 0));
            Ok(JobResult { output, status, value: (found_count, diagnostics) })
        };
        let mut total = 0;
        let totals = driver::run(&self.files, search, |(found_count, diagnostics)| {
            total += found_count;
            diagnostics.print();
        })?;
        let noun = if total == 1 { "ambiguity" } else { "ambiguities" };
        print_note(format_args!(
            "Searched {}: {total} {noun}",
            format_count(totals.file_count, "file")
        ));
        Ok(totals.status)
    }

    fn write(
        &self,
        out: &mut Vec<u8>,
        language: &Language,
        (file, source): (&str, &[u8]),
        parser: Parser<'_>,
        found: &[Ambiguity],
    ) -> Result<(), Error> {
        let mut counts = HashMap::new();
        for ambiguity in found {
            *counts.entry((ambiguity.decision, &ambiguity.alternatives)).or_insert(0) += 1;
        }
        let lines = LineIndex::new(source);
        for ambiguity in found {
            let first = counts.remove(&(ambiguity.decision, &ambiguity.alternatives));
            let Some(count) = (if self.all { Some(1) } else { first }) else { continue };
            let parses = ambiguity
                .parse_alternatives::<RawKind>(parser)
                .map_err(|cause| Error::Ambiguity { name: file.into(), cause })?;
            let trees = parses.iter().map(|parse| Tree {
                alternative: usize::from(parse.alternative) + 1,
                sexpr: print::sexpr(&parse.node(), |kind| language.node_name(kind)).to_string(),
            });
            let (start, end) = (ambiguity.range.start().into(), ambiguity.range.end().into());
            let Location { line, column } = lines.location(ambiguity.range.start());
            let (decision, trees) =
                (language.describe_decision(ambiguity.decision), trees.collect());
            let row = Row { file, line, column, start, end, decision, count, trees };
            match self.format {
                Format::Text => write_text(out, source, &row).map_err(Error::Output)?,
                Format::Json => output::write_json_line(&mut *out, &row).map_err(Error::Output)?,
            }
        }
        Ok(())
    }
}

fn write_text(out: &mut Vec<u8>, source: &[u8], row: &Row<'_>) -> io::Result<()> {
    let mut message = format!("{} has {} parse trees here", row.decision, row.trees.len());
    if row.count > 1 {
        message += &format!(", and at {}", format_count(row.count - 1, "more location"));
    }
    let range = TextRange::new(row.start.into(), row.end.into());
    let diagnostic: Diagnostic = Diagnostic::warning("ambiguity", message, range);
    Reporter::new(report::Format::Text).write(out, row.file, source, &[diagnostic])?;
    out.truncate(out.trim_ascii_end().len());
    for (index, Tree { alternative, sexpr }) in row.trees.iter().enumerate() {
        let taken = if index == 0 { " (taken)" } else { "" };
        let described = &row.decision.alternatives[alternative - 1];
        write!(out, "\nalternative {alternative}{taken}: {described}")?;
        write!(out, "\n    {}", printable(sexpr.as_bytes()))?;
    }
    writeln!(out, "\n")
}
