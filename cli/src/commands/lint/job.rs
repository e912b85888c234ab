//! Lints or fixes one file.

use std::io::Write;

use phront::Parse;
use phront::lint::{Applicability, FileEntries, Finding};

use super::project::Projects;
use super::{Lint, Output};
use crate::diff;
use crate::input::Input;
use crate::paths::BaseDirectory;
use crate::report::StderrReport;
use crate::status::{Error, Status};
use crate::writer::{FileWriter, Update, VisitedFiles};

pub struct Job<'a> {
    pub command: &'a Lint,
    pub projects: &'a Projects,
    pub output: Output,
    pub writer: Option<FileWriter>,
    pub diff_base: BaseDirectory,
    pub visited_files: VisitedFiles,
}

#[derive(Default)]
pub struct FileResult {
    pub counts: Counts,
    pub entries: Option<FileEntries>,
    pub stderr: Option<StderrReport>,
}

#[derive(Clone, Copy, Default)]
pub struct Counts {
    pub errors: usize,
    pub warnings: usize,
    pub fixes: usize,
    /// The remaining findings that have an unsafe fix.
    pub unsafe_fixes: usize,
    /// The findings in the baseline.
    pub accepted: usize,
}

impl Counts {
    pub fn add(&mut self, other: Self) {
        self.errors += other.errors;
        self.warnings += other.warnings;
        self.fixes += other.fixes;
        self.unsafe_fixes += other.unsafe_fixes;
        self.accepted += other.accepted;
    }
}

/// A file after any fixes, with its remaining findings.
struct Linted {
    parse: Parse,
    findings: Vec<Finding>,
    counts: Counts,
}

impl Job<'_> {
    pub fn run(&self, input: &Input, out: &mut dyn Write) -> Result<(Status, FileResult), Error> {
        let Lint { fix, diff, .. } = *self.command;
        if (fix || diff) && !input.is_stdin() && !self.visited_files.insert(input.path()) {
            return Ok(Default::default());
        }
        let Linted { parse, mut findings, counts } = match &self.writer {
            Some(writer) if fix && !input.is_stdin() => {
                let transform = |source: &[u8]| {
                    let linted = self.lint_source(input, source);
                    let fixed = linted.as_ref().ok().map(|linted| linted.parse.source());
                    Update {
                        contents: fixed.filter(|&it| it != source).map(Vec::from),
                        value: linted,
                    }
                };
                writer
                    .update_file(input.path(), transform)
                    .map_err(|cause| input.convert_write_error(cause))??
            }
            _ => {
                let source = input.read()?;
                let linted = self.lint_source(input, &source)?;
                if diff && linted.counts.fixes > 0 {
                    let name = self.diff_base.format_relative(input.path());
                    diff::write_unified(out, &name, &source, linted.parse.source())
                        .map_err(Error::Output)?;
                } else if fix && !diff {
                    out.write_all(linted.parse.source()).map_err(Error::Output)?;
                }
                linted
            }
        };

        let status = Status::errors_if(!findings.is_empty() || diff && counts.fixes > 0);
        let mut result = FileResult { counts, ..FileResult::default() };
        match self.output {
            _ if findings.is_empty() => {}
            // Standard output has the diff or the code.
            _ if diff || fix && input.is_stdin() => {
                findings.retain(|finding| !diff || finding.kind.is_php_error);
                result.stderr = Some(StderrReport::new(&input.name(), parse.source(), &findings));
            }
            Output::Stream(reporter) => {
                reporter
                    .write(out, &input.name(), parse.source(), &findings)
                    .map_err(Error::Output)?;
            }
            Output::Document(format) => {
                let path = BaseDirectory::current().format_relative(input.path());
                result.entries = Some(FileEntries::new(
                    format,
                    &String::from_utf8_lossy(&path),
                    parse.source(),
                    &findings,
                ));
            }
        }
        Ok((status, result))
    }

    fn lint_source(&self, input: &Input, source: &[u8]) -> Result<Linted, Error> {
        let (command, project) = (self.command, self.projects.by_argument.get(input));
        let (linter, mut counts) = (project.get_linter(input)?, Counts::default());
        let mut apply_baseline = |source: &[u8], findings: &mut Vec<Finding>| {
            counts.accepted = match &project.baseline {
                // A file with an error has fewer findings, so it keeps its old entries.
                Some(baseline)
                    if command.write_baseline
                        && !findings.iter().any(|it| it.kind.is_php_error) =>
                {
                    baseline.record(input, source, findings)
                }
                Some(baseline) => baseline.remove_accepted(input, source, findings),
                None => 0,
            };
        };
        let (parse, findings) = if command.fix || command.diff {
            let limit =
                if command.allow_unsafe { Applicability::Unsafe } else { Applicability::Safe };
            let outcome = linter.fix_selected(source, &project.options, limit, apply_baseline);
            let outcome =
                outcome.map_err(|cause| Error::Fix { name: input.name().into(), cause })?;
            counts.fixes = outcome.applied_count;
            (outcome.parse, outcome.findings)
        } else {
            let parse = phront::parse_with(source, &project.options);
            let mut findings = linter.lint(&parse);
            apply_baseline(source, &mut findings);
            (parse, findings)
        };
        counts.errors = findings.iter().filter(|finding| finding.is_error()).count();
        counts.warnings = findings.len() - counts.errors;
        counts.unsafe_fixes = findings
            .iter()
            .filter(|it| it.fix.is_some() && it.kind.applicability == Applicability::Unsafe)
            .count();
        Ok(Linted { parse, findings, counts })
    }
}
