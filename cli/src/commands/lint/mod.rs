//! `phront lint`

mod job;
mod project;

use std::io::Write;
use std::path::PathBuf;

use clap::{ArgGroup, Args, ValueEnum};
use phront::lint::{DocumentFormat, DocumentWriter, RuleSet};

use self::job::{Counts, Job};
use self::project::Projects;
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::driver::{self, Totals};
use crate::input::Input;
use crate::output::{self, print_note};
use crate::paths::BaseDirectory;
use crate::php::PhpArgs;
use crate::project::register_rule_files;
use crate::report::{self, Reporter};
use crate::status::{Error, Status};
use crate::writer::{FileWriter, VisitedFiles};

#[derive(Args)]
#[command(group(ArgGroup::new("fixing").args(["fix", "diff"]).multiple(true)))]
pub struct Lint {
    /// Run only these rules, also if they are off. Can be repeated
    #[arg(long, value_name = "CODE", value_delimiter = ',')]
    only: Vec<String>,
    /// Also run the rules of this YAML rule file. Can be repeated
    #[arg(long = "rules", value_name = "FILE")]
    rule_files: Vec<PathBuf>,
    /// Print the documentation of a rule
    #[arg(long, value_name = "CODE", conflicts_with_all = ["paths", "fixing", "write_baseline"])]
    explain: Option<String>,
    /// Apply the safe fixes; standard input goes to standard output
    #[arg(long)]
    fix: bool,
    /// Print the fixes as a diff, instead of applying them and printing the findings
    #[arg(long, conflicts_with = "format")]
    diff: bool,
    /// Also use the fixes that may change the program's behavior
    #[arg(long = "unsafe", requires = "fixing")]
    allow_unsafe: bool,
    /// Do not report the findings in this file [default: `lint.baseline` in phront.toml]
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept the current findings of the given paths, and save them in the baseline
    #[arg(long, conflicts_with_all = ["only", "fixing", "no_baseline"])]
    write_baseline: bool,
    /// Also report the findings in the baseline
    #[arg(long)]
    no_baseline: bool,
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Print no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    php: PhpArgs,
    #[command(flatten)]
    files: FileArgs,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    /// Human-readable text, with an excerpt of the source
    #[default]
    Text,
    /// One JSON object per line
    Json,
    /// Annotations for GitHub Actions
    Github,
    /// One SARIF 2.1.0 document
    Sarif,
    /// One Checkstyle XML document
    Checkstyle,
    /// One GitLab Code Quality report
    Gitlab,
}

/// How the findings of a file are printed.
#[derive(Clone, Copy)]
enum Output {
    Stream(Reporter),
    Document(DocumentFormat),
}

impl Lint {
    pub fn run(self, rules: &RuleSet) -> Result<Status, Error> {
        if let Some(code) = &self.explain {
            let mut rules = rules.clone();
            let configs = self.php.resolve_configs(&[PathBuf::from(".").into()])?;
            let (files, options) = configs.get_by_index(0);
            register_rule_files(&mut rules, files.phront_toml(), &self.rule_files, options)?;
            let rule = rules.find(code)?;
            output::print(|out| write!(out, "# {code}\n\n{}", rule.to_markdown()))?;
            return Ok(Status::Clean);
        }
        let projects = Projects::load(&self, rules)?;
        if self.write_baseline && self.files.paths.iter().any(Input::is_stdin) {
            return Err(Error::Usage("--write-baseline cannot record standard input".into()));
        }
        let needs_writer = self.fix && !self.diff || self.write_baseline;
        let job = Job {
            command: &self,
            projects: &projects,
            output: self.select_output()?,
            writer: needs_writer.then(FileWriter::new).transpose().map_err(Error::SignalHandler)?,
            diff_base: BaseDirectory::enclosing(
                self.files.paths.iter().map(Input::path).filter(|_| self.diff),
            ),
            visited_files: VisitedFiles::default(),
        };
        let mut document = match job.output {
            Output::Document(format) => {
                Some(DocumentWriter::new(format, &projects.by_argument.get_by_index(0).rules))
            }
            Output::Stream(_) => None,
        };
        let (mut counts, mut printed) = (Counts::default(), Ok(()));
        let totals = driver::run_streaming(
            &self.files,
            |input, out| job.run(input, out),
            |result| {
                counts.add(result.counts);
                if let Some(report) = result.stderr {
                    report.print();
                }
                if let (Some(document), Some(entries), Ok(())) =
                    (&mut document, result.entries, &printed)
                {
                    printed = output::print(|out| document.append(out, &entries));
                }
            },
        )?;
        printed?;
        document.map_or(Ok(()), |document| output::print(|out| document.finish(out)))?;
        if let Some(writer) = job.writer.as_ref().filter(|_| self.write_baseline) {
            projects.baselines.values().try_for_each(|baseline| baseline.write(writer))?;
        }
        if self.diff && counts.fixes > 0 {
            crate::diff::print_base_note(&job.diff_base);
        }
        if !self.quiet {
            print_note(
                self.format_summary(counts, totals) + &projects.by_argument.format_sources(),
            );
        }
        Ok(totals.status)
    }

    fn select_output(&self) -> Result<Output, Error> {
        if self.fix
            && !matches!(self.format, Format::Text)
            && self.files.paths.iter().any(Input::is_stdin)
        {
            return Err(Error::Usage(
                "--fix prints the code of standard input, so --format must be `text`".into(),
            ));
        }
        Ok(match self.format {
            Format::Text => Output::Stream(Reporter::new(report::Format::Text)),
            Format::Json => Output::Stream(Reporter::new(report::Format::Json)),
            Format::Github => Output::Stream(Reporter::new(report::Format::Github)),
            Format::Sarif => Output::Document(DocumentFormat::Sarif),
            Format::Checkstyle => Output::Document(DocumentFormat::Checkstyle),
            Format::Gitlab => Output::Document(DocumentFormat::Gitlab),
        })
    }

    fn format_summary(&self, counts: Counts, totals: Totals) -> String {
        let mut summary = format!(
            "Linted {}: {}, {}",
            format_count(totals.file_count, "file"),
            format_count(counts.errors, "error"),
            format_count(counts.warnings, "warning"),
        );
        if self.fix || self.diff {
            let verb = if self.diff { "would apply" } else { "applied" };
            summary += &format!(
                "; {verb} {} fix{}",
                counts.fixes,
                if counts.fixes == 1 { "" } else { "es" }
            );
        }
        if counts.unsafe_fixes > 0 {
            summary +=
                &format!("; --unsafe can fix {}", format_count(counts.unsafe_fixes, "finding"));
        }
        if counts.accepted > 0 || self.write_baseline {
            summary += &format!("; {} in the baseline", format_count(counts.accepted, "finding"));
        }
        summary + &totals.format_skipped("lint")
    }
}
