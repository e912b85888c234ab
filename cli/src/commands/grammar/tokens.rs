//! `phront grammar tokens`

use clap::{Args, ValueHint};
use phront::syntax::RawKind;
use phront::syntax::diagnostic::Diagnostic;

use super::language;
use super::load::RunArgs;
use crate::input::Input;
use crate::report;
use crate::status::{Error, Status};
use crate::tokens::{Row, TokenArgs};

#[derive(Args)]
pub struct Tokens {
    /// The file; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,
    #[command(flatten)]
    output: TokenArgs,
    #[command(flatten)]
    grammar: RunArgs,
}

impl Tokens {
    pub fn run(self) -> Result<Status, Error> {
        let (grammar, source) = (self.grammar.load()?, self.file.read()?);
        let lexed =
            language::lex_input(&grammar, self.grammar.tokens.as_deref(), &self.file, &source)?;
        let rows =
            lexed.tokens.iter().filter(|token| token.kind != RawKind::EOF).map(|token| Row {
                kind: grammar.runtime().atn().kind_name(token.kind),
                range: token.range,
                channel: Some(token.channel),
            });
        self.output.print(&source, rows)?;
        let diagnostics = (lexed.errors.iter())
            .map(|error| Diagnostic::error("syntax", error.to_string(), error.range));
        Ok(report::print_to_stderr(&self.file, &source, &diagnostics.collect::<Vec<Diagnostic>>()))
    }
}
