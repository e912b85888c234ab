//! `phront grammar trace`

use std::io::Write;

use clap::{Args, ValueHint};
use phront::parser::debug;

use super::language::LanguageArgs;
use crate::input::Input;
use crate::status::{Error, Status};
use crate::{output, report};

#[derive(Args)]
pub struct Trace {
    /// The file, which is PHP unless there is a --grammar; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,
    /// Show the predictions that one token decides, too
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    language: LanguageArgs,
}

impl Trace {
    pub fn run(self) -> Result<Status, Error> {
        let (language, source) =
            (self.language.load(std::slice::from_ref(&self.file))?, self.file.read()?);
        language.with_parser(&self.file, &source, |parser, rule| {
            let trace = debug::Trace::new(parser, rule);
            output::print(
                |out| if self.all { write!(out, "{trace:#}") } else { write!(out, "{trace}") },
            )
        })??;
        Ok(report::print_to_stderr(
            &self.file,
            &source,
            &language.collect_diagnostics(&self.file, &source)?,
        ))
    }
}
