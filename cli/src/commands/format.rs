//! `phront format`

use std::io::Write;
use std::ops::RangeInclusive;
use std::path::Path;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use phront::format::{FormatError, FormatOptions, Preset, format, format_range, format_unverified};
use phront::syntax::edit::apply_edits;
use phront::syntax::print::printable;
use phront::syntax::{LineIndex, to_text_range};
use phront::{ParseOptions, SyntaxParse};

use crate::config::FormatConfig;
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::input::Input;
use crate::output::print_note;
use crate::paths::BaseDirectory;
use crate::php::PhpArgs;
use crate::report::StderrReport;
use crate::status::{Error, Status};
use crate::writer::{FileWriter, Update, VisitedFiles};
use crate::{diff, driver};

#[derive(Args)]
pub struct Format {
    /// Write nothing; list the files that would change, and exit with status 1 if there are any
    #[arg(long)]
    check: bool,
    /// Like --check, but print the changes as a diff
    #[arg(long)]
    diff: bool,
    /// The coding standard [default: `format.preset` in phront.toml, or per-cs]
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = PossibleValuesParser::new(Preset::NAMES).try_map(|it| it.parse::<Preset>()))]
    preset: Option<Preset>,
    /// Format only the statements and members on these lines, counted from 1
    #[arg(long, value_name = "FIRST:LAST", value_parser = parse_lines)]
    lines: Option<RangeInclusive<u32>>,
    /// Print no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    php: PhpArgs,
    #[command(flatten)]
    files: FileArgs,
}

fn parse_lines(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (first, last) = text.split_once(':').unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first @ 1..), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("expected two line numbers in ascending order, such as 10:20"),
    }
}

/// What happened to one file.
#[derive(Default)]
enum Outcome {
    #[default]
    Unchanged,
    Changed,
    /// It has syntax errors, and is not changed.
    Invalid(StderrReport),
}

/// The settings of one file.
struct Job<'a> {
    command: &'a Format,
    input: &'a Input,
    parse_options: &'a ParseOptions,
    options: FormatOptions,
}

impl Format {
    pub fn run(self) -> Result<Status, Error> {
        let configs =
            self.php.resolve_configs(&self.files.paths)?.try_map(|(files, options)| {
                let mut config = FormatConfig::read(files.phront_toml())?;
                config.preset = self.preset.or(config.preset);
                Ok((config, options))
            })?;
        let is_dry_run = self.check || self.diff;
        let writer =
            (!is_dry_run).then(FileWriter::new).transpose().map_err(Error::SignalHandler)?;
        let paths = self.files.paths.iter().map(Input::path);
        let diff_base = BaseDirectory::enclosing(paths.filter(|_| self.diff));
        // One directory yields each file once, so a dry run of it needs no record of them.
        let may_repeat = !is_dry_run || self.files.paths.len() > 1;
        let visited_files = VisitedFiles::default();
        let format_file = |input: &Input, out: &mut dyn Write| {
            if may_repeat && !input.is_stdin() && !visited_files.insert(input.path()) {
                return Ok(Default::default());
            }
            let path = if input.is_stdin() { Path::new("stdin.php") } else { input.path() };
            let (config, parse_options) = configs.get(input);
            let options = config.resolve_options(path)?;
            let job = Job { command: &self, input, parse_options, options };
            let outcome = match &writer {
                Some(writer) if !input.is_stdin() => job.update_file(writer)?,
                _ => job.print_result(&diff_base, out)?,
            };
            let has_failed = match outcome {
                Outcome::Unchanged => false,
                Outcome::Changed => is_dry_run,
                Outcome::Invalid(_) => true,
            };
            Ok((Status::errors_if(has_failed), outcome))
        };
        let (mut changed_count, mut invalid_count) = (0, 0);
        let totals = driver::run_streaming(&self.files, format_file, |outcome| match outcome {
            Outcome::Unchanged => {}
            Outcome::Changed => changed_count += 1,
            Outcome::Invalid(report) => {
                report.print();
                invalid_count += 1;
            }
        })?;

        if self.diff && changed_count > 0 {
            diff::print_base_note(&diff_base);
        }
        if !self.quiet {
            let (verb, change) =
                if is_dry_run { ("Checked", "would change") } else { ("Formatted", "changed") };
            let mut summary = format!(
                "{verb} {}: {changed_count} {change}",
                format_count(totals.file_count, "file")
            );
            if invalid_count > 0 {
                summary += &format!(
                    "; skipped {} with a syntax error",
                    format_count(invalid_count, "file")
                );
            }
            print_note(summary + &totals.format_skipped("format") + &configs.format_sources());
        }
        Ok(totals.status)
    }
}

impl Job<'_> {
    fn update_file(&self, writer: &FileWriter) -> Result<Outcome, Error> {
        let transform = |source: &[u8]| match self
            .format_source(&SyntaxParse::new(source, self.parse_options))
        {
            Ok((outcome, contents)) => Update { contents, value: Ok(outcome) },
            Err(error) => Update { contents: None, value: Err(error) },
        };
        writer
            .update_file(self.input.path(), transform)
            .map_err(|cause| self.input.convert_write_error(cause))?
    }

    /// Prints the diff, the file's name or the code.
    fn print_result(
        &self,
        diff_base: &BaseDirectory,
        out: &mut dyn Write,
    ) -> Result<Outcome, Error> {
        let parse = SyntaxParse::from_vec(self.input.read()?, self.parse_options);
        let (source, result) = (parse.source(), self.format_source(&parse));
        let text = result.as_ref().ok().and_then(|(_, text)| text.as_deref());
        let printed = match text {
            Some(text) if self.command.diff => diff::write_unified(
                out,
                &diff_base.format_relative(self.input.path()),
                source,
                text,
            ),
            Some(_) if self.command.check => {
                writeln!(out, "{}", printable(self.input.name().as_bytes()))
            }
            None if self.command.diff || self.command.check => Ok(()),
            // An editor that pipes its buffer through the command gets it back in every case.
            _ => out.write_all(text.unwrap_or(source)),
        };
        printed.map_err(Error::Output)?;
        Ok(result?.0)
    }

    /// Returns the new text too, if it differs.
    fn format_source(&self, parse: &SyntaxParse) -> Result<(Outcome, Option<Vec<u8>>), Error> {
        let source = parse.source();
        let result = match &self.command.lines {
            Some(lines) => {
                let index = LineIndex::new(source);
                let get_line_start =
                    |line| index.line_range(line).map_or(source.len(), |it| it.start().into());
                let range = get_line_start(lines.start() - 1)..get_line_start(*lines.end());
                match range.is_empty() {
                    true => Ok(source.to_vec()),
                    false => format_range(parse, to_text_range(range), &self.options)
                        .map(|edit| apply_edits(source, &edit).expect("the edit is in the source")),
                }
            }
            None if self.command.check && !self.command.diff => {
                format_unverified(parse, &self.options)
            }
            None => format(parse, &self.options),
        };
        match result {
            Ok(text) if text == source => Ok((Outcome::Unchanged, None)),
            Ok(text) => Ok((Outcome::Changed, Some(text))),
            Err(FormatError::NotEquivalent { offset }) => {
                let location = LineIndex::new(source).location(offset);
                Err(Error::NotEquivalent { name: self.input.name().into(), location })
            }
            Err(_) => {
                let report =
                    StderrReport::new(&self.input.name(), source, &parse.syntax_diagnostics());
                Ok((Outcome::Invalid(report), None))
            }
        }
    }
}
