//! `phront grammar generate`

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::load::{self, GrammarArgs};
use crate::output;
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Generate {
    /// The same as --grammar
    #[arg(value_name = "G.g4", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// The .rs file to write [default: standard output]
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    output: Option<PathBuf>,
    #[command(flatten)]
    grammar: GrammarArgs,
}

impl Generate {
    pub fn run(self) -> Result<Status, Error> {
        if self.output.as_ref().is_some_and(|path| path.extension() == Some("g4".as_ref())) {
            return Err(Error::Usage("--output names a grammar, not a Rust file".into()));
        }
        let definition = match self.grammar.compile(&self.files)? {
            Ok(definition) => definition,
            Err(errors) => {
                load::print_diagnostics(&errors);
                return Ok(Status::Errors);
            }
        };
        load::print_diagnostics(&definition.warnings());
        let code = phront::parser::generate::code(&definition);
        match &self.output {
            Some(path) => fs::write(path, code)
                .map_err(|cause| Error::Write { name: path.display().to_string(), cause })?,
            None => output::print(|out| out.write_all(code.as_bytes()))?,
        }
        Ok(Status::Clean)
    }
}
