//! `phront grammar profile`

use std::collections::HashMap;
use std::io::{self, Write};

use clap::Args;
use phront::parser::debug;
use phront::syntax::LineIndex;
use phront::syntax::print::printable;
use serde::Serialize;

use super::language::{Decision, LanguageArgs};
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::driver::{self, JobResult};
use crate::input::Input;
use crate::output::{self, Format, print_note};
use crate::report;
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Profile {
    /// How to print the decisions
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print only this many, the costliest first
    #[arg(long, value_name = "N")]
    top: Option<usize>,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    files: FileArgs,
}

#[derive(Serialize)]
struct Row<'a> {
    #[serde(flatten)]
    decision: Decision<'a>,
    calls: u64,
    lookahead: u64,
    max_depth: u32,
    deepest: &'a str,
    cache_misses: u64,
    fallbacks: u64,
    fallback_lookahead: u64,
    speculated_tokens: u64,
}

impl Profile {
    pub fn run(mut self) -> Result<Status, Error> {
        let language = self.language.load(&self.files.paths)?;
        language.select_files(&mut self.files);
        let mut profile = debug::Profile::new(language.atn());
        let (mut deepest, mut file_index, mut status) = (HashMap::new(), 0, Status::Clean);
        // The files are parsed in order, so that the cache misses are the same on every run.
        let read = |input: &Input| {
            let value = (input.clone(), input.read()?);
            Ok(JobResult { output: Vec::new(), status: Status::Clean, value })
        };
        self.files.threads = Some(std::num::NonZero::<u8>::MIN);
        let totals = driver::run(&self.files, read, |(input, source): (Input, Vec<u8>)| {
            // If the parse stops early, the diagnostics report the error.
            let recorded =
                language.with_parser(&input, &source, |parser, rule| profile.record(parser, rule));
            let diagnostics =
                match recorded.and_then(|_| language.collect_diagnostics(&input, &source)) {
                    Ok(diagnostics) => diagnostics,
                    Err(error) => {
                        status = status.max(output::report_error(&error));
                        return;
                    }
                };
            let lines = LineIndex::new(&source);
            for cost in profile.decisions().iter().filter(|cost| cost.deepest.0 == file_index) {
                let location = lines.location(cost.deepest.1);
                deepest.insert(cost.decision, format!("{}:{location}", input.name()));
            }
            file_index += 1;
            status = status.max(report::print_to_stderr(&input, &source, &diagnostics));
        })?;

        let costs = profile.decisions();
        let mut rows = costs.iter().take(self.top.unwrap_or(usize::MAX)).map(|cost| Row {
            decision: language.describe_decision(cost.decision),
            calls: cost.calls,
            lookahead: cost.lookahead,
            max_depth: cost.max_depth,
            deepest: &deepest[&cost.decision],
            cache_misses: cost.cache_misses,
            fallbacks: cost.fallbacks,
            fallback_lookahead: cost.fallback_lookahead,
            speculated_tokens: cost.speculated_tokens,
        });
        output::print(|out| match self.format {
            Format::Text => write_table(out, rows),
            Format::Json => rows.try_for_each(|row| output::write_json_line(&mut *out, &row)),
        })?;
        let calls = costs.iter().map(|cost| cost.calls as usize).sum();
        print_note(format_args!(
            "Profiled {}: {}",
            format_count(totals.file_count, "file"),
            format_count(calls, "prediction")
        ));
        Ok(status.max(totals.status))
    }
}

fn write_table<'a>(out: &mut dyn Write, rows: impl Iterator<Item = Row<'a>>) -> io::Result<()> {
    const MAX_ALTERNATIVE_COUNT: usize = 3;
    writeln!(out, "    calls  mean k  max k   misses  fallbacks  speculated  decision")?;
    for row in rows {
        let Row { decision, calls, max_depth, deepest, cache_misses, fallbacks, .. } = row;
        let mean = (row.lookahead + row.fallback_lookahead) as f64 / calls as f64;
        let (shown, rest) =
            decision.alternatives.split_at(decision.alternatives.len().min(MAX_ALTERNATIVE_COUNT));
        let more = if rest.is_empty() { String::new() } else { format!(" | {} more", rest.len()) };
        let deepest = if max_depth > 1 { format!("; max k at {deepest}") } else { String::new() };
        let about = format!("{decision}: {}{more}{deepest}", shown.join(" | "));
        let about = printable(about.trim_start_matches("decision ").as_bytes());
        writeln!(
            out,
            "{calls:>9} {mean:>7.2} {max_depth:>6} {cache_misses:>8} {fallbacks:>10} {:>11}  {about}",
            row.speculated_tokens
        )?;
    }
    Ok(())
}
