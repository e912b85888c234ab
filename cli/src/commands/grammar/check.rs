//! `phront grammar check`

use std::num::NonZero;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use phront::parser::grammar::Definition;
use phront::parser::strategy::LlK;
use phront::parser::{Runtime, debug};
use phront::syntax::diagnostic::Diagnostic;

use super::load::{self, FileDiagnostics, GrammarArgs};
use crate::counts::format_count;
use crate::output::{self, print_note};
use crate::report::{Format, Reporter};
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Check {
    /// The same as --grammar
    #[arg(value_name = "G.g4", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// How to print diagnostics
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also report each decision that LL(K) cannot make
    #[arg(long, value_name = "K")]
    ll: Option<NonZero<u8>>,
    /// Exit with status 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    grammar: GrammarArgs,
}

impl Check {
    pub fn run(self) -> Result<Status, Error> {
        let (errors, warnings) = match self.grammar.compile(&self.files)? {
            Err(errors) => (self.print(load::group_by_file(&errors))?, 0),
            Ok(definition) => {
                let undecidable = self.ll.map(|k| report_conflicts(&definition, k));
                let errors = self.print(undecidable.into_iter().flatten())?;
                (errors, self.print(load::group_by_file(&definition.warnings()))?)
            }
        };
        let has_failed = errors > 0 || (self.deny_warnings && warnings > 0);
        let (summary, warnings) =
            (format_count(errors, "error"), format_count(warnings, "warning"));
        print_note(format_args!("Checked the grammar: {summary}, {warnings}"));
        Ok(Status::errors_if(has_failed))
    }

    /// Prints the diagnostics of `files`, and returns their number.
    fn print<'a>(&self, files: impl Iterator<Item = FileDiagnostics<'a>>) -> Result<usize, Error> {
        let (reporter, mut total_count) = (Reporter::new(self.format), 0);
        for FileDiagnostics { path, text, diagnostics } in files {
            total_count += diagnostics.len();
            let file_name = path.to_string_lossy();
            output::print(|out| reporter.write(out, &file_name, text.as_bytes(), &diagnostics))?;
        }
        Ok(total_count)
    }
}

fn report_conflicts(definition: &Definition, k: NonZero<u8>) -> Vec<FileDiagnostics<'_>> {
    let atn = &definition.parser().atn;
    let tables = LlK::new(&Runtime::new(atn.clone()), k);
    let files = tables.undecidable().iter().map(|conflict| {
        let (path, text, range) = definition.locate(conflict.decision);
        let described = debug::describe(atn, conflict.decision);
        let alternatives = conflict.alternatives.iter().map(|&alt| &described[usize::from(alt)]);
        let alternatives: Vec<_> = alternatives.map(|text| format!("`{text}`")).collect();
        let tokens = conflict.lookahead.iter().map(|&kind| debug::describe_token(atn, kind));
        let message = format!(
            "LL({k}) cannot choose between {} when the next tokens are {}",
            alternatives.join(" and "),
            tokens.collect::<Vec<_>>().join(" "),
        );
        let diagnostics = vec![Diagnostic::error("lookahead", message, range)];
        FileDiagnostics { path, text, diagnostics }
    });
    let mut files: Vec<_> = files.collect();
    files.sort_by_key(|file| (file.path, file.diagnostics[0].range.start()));
    files
}
