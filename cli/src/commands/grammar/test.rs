//! `phront grammar test`

use std::io;

use clap::{Args, ValueEnum};
use phront::syntax::{Derivation, Divergence, Tree, print};

use super::language::{Language, LanguageArgs};
use super::snapshot::{self, Snapshot, format_difference};
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::driver::{self, JobResult};
use crate::input::Input;
use crate::output::print_note;
use crate::report::StderrReport;
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Test {
    /// Write each file's snapshot beside it
    #[arg(long)]
    record: bool,
    /// The kind of snapshot [default: derivation for --record, and otherwise all that exist]
    #[arg(long, value_enum)]
    format: Option<Format>,
    #[command(flatten)]
    language: LanguageArgs,
    #[command(flatten)]
    files: FileArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    /// FILE.derivation, with the leftmost derivation
    Derivation,
    /// FILE.tree and FILE.errors, as in grammars-v4; a file without them only has to be valid
    Tree,
}

/// The result of testing one file.
struct Outcome {
    has_changed: bool,
    has_derivation: bool,
    diagnostics: StderrReport,
}

impl Test {
    pub fn run(mut self) -> Result<Status, Error> {
        let language = self.language.load(&self.files.paths)?;
        language.select_files(&mut self.files);
        let (mut changed_count, mut has_only_derivations) = (0, self.format != Some(Format::Tree));
        let test = |input: &Input| self.test_file(&language, input);
        let totals = driver::run(&self.files, test, |outcome: Outcome| {
            changed_count += usize::from(outcome.has_changed);
            has_only_derivations &= outcome.has_derivation;
            outcome.diagnostics.print();
        })?;
        let count = format_count(
            totals.file_count,
            if has_only_derivations { "derivation" } else { "file" },
        );
        print_note(match self.record {
            true => format!("Recorded {count}"),
            false => format!("Compared {count}: {changed_count} changed"),
        });
        Ok(totals.status)
    }

    fn test_file(&self, language: &Language, input: &Input) -> Result<JobResult<Outcome>, Error> {
        if input.is_stdin() {
            return Err(Error::Usage("standard input has no path for a snapshot".into()));
        }
        let source = input.read()?;
        let tree: Tree = language.with_parser(input, &source, |parser, rule| {
            let tokens = parser.tokens().clone();
            parser.interpret(rule).finish(source.as_slice().into(), tokens).0
        })?;
        let root = tree.root();
        let derivation = Derivation::new(root, |kind| language.node_name(kind));
        let sexpr = print::sexpr(&root, |kind| language.node_name(kind));
        let mut diagnostics = language.collect_diagnostics(input, &source)?;
        let errors = snapshot::format_errors(&source, &diagnostics);
        let [derivation_file, tree_file, errors_file] =
            ["derivation", "tree", "errors"].map(|extension| Snapshot::new(input, extension));

        let (mut report, mut has_derivation) = (String::new(), self.format != Some(Format::Tree));
        if self.record && has_derivation {
            derivation_file.write(&derivation)?;
        } else if self.record {
            tree_file.write(sexpr)?;
            if !errors.is_empty() || errors_file.read()?.is_some() {
                errors_file.write(&errors)?;
            }
            diagnostics.clear();
        } else {
            let read = |file: &Snapshot, format| {
                if self.format.is_none_or(|it| it == format) { file.read() } else { Ok(None) }
            };
            let recorded_derivation = read(&derivation_file, Format::Derivation)?;
            let (recorded_tree, recorded_errors) =
                (read(&tree_file, Format::Tree)?, read(&errors_file, Format::Tree)?);
            has_derivation = recorded_derivation.is_some();
            if !has_derivation
                && recorded_tree.is_none()
                && recorded_errors.is_none()
                && self.format != Some(Format::Tree)
            {
                return Err(Error::MissingDerivation {
                    name: derivation_file.name(),
                    cause: io::ErrorKind::NotFound.into(),
                });
            }
            if let Some(Err(Divergence { step, recorded, actual })) =
                recorded_derivation.map(|text| derivation.verify(&text))
            {
                let (heading, lines) = (
                    format!("the derivation differs at step {step}"),
                    [recorded.as_deref(), actual.as_deref()],
                );
                report += &format_difference(input, &heading, lines, "(no such step)");
            }
            if let Some(recorded) = recorded_tree
                && !recorded_errors.as_deref().is_some_and(snapshot::is_from_antlr)
            {
                let actual = sexpr.to_string();
                let lines =
                    [&recorded, &actual].map(|text| Some(text.trim_end_matches(['\r', '\n'])));
                if lines[0] != lines[1] {
                    report += &format_difference(input, "the tree differs", lines, "");
                }
            }
            match recorded_errors
                .as_deref()
                .map(|recorded| snapshot::find_changed_error(recorded, &errors))
            {
                Some(Some(lines)) => {
                    report += &format_difference(input, "the errors differ", lines, "(no error)")
                }
                Some(None) => diagnostics.clear(),
                None => {}
            }
        }
        let (diagnostics, has_changed) =
            (StderrReport::new(&input.name(), &source, &diagnostics), !report.is_empty());
        Ok(JobResult {
            output: report.into(),
            status: diagnostics.status.max(Status::errors_if(has_changed)),
            value: Outcome { has_changed, has_derivation, diagnostics },
        })
    }
}
