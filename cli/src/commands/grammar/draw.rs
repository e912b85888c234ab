//! `phront grammar atn` and `phront grammar diagram`

use std::io::Write;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use phront::parser::atn::RuleId;
use phront::parser::grammar::Definition;

use super::load::{self, GrammarArgs};
use crate::output;
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Draw {
    /// The same as --grammar
    #[arg(value_name = "G.g4", value_hint = ValueHint::FilePath)]
    files: Vec<PathBuf>,
    /// A parser rule to draw; can be repeated [default: all]
    #[arg(long, short)]
    rule: Vec<String>,
    #[command(flatten)]
    grammar: GrammarArgs,
}

impl Draw {
    /// Prints the result of `draw` for the selected rules.
    pub fn run(self, draw: fn(&Definition, Vec<RuleId>) -> String) -> Result<Status, Error> {
        let definition = match self.grammar.compile(&self.files)? {
            Ok(definition) => definition,
            Err(errors) => {
                load::print_diagnostics(&errors);
                return Ok(Status::Errors);
            }
        };
        let selected = self.rule.iter().map(|name| definition.names().rule(name));
        let mut rules = selected
            .collect::<Result<Vec<_>, _>>()
            .map_err(|error| Error::Usage(error.to_string()))?;
        if rules.is_empty() {
            rules.extend((0..).map(RuleId).take(definition.parser().atn.rules.len()));
        }
        if rules.is_empty() {
            return Err(Error::Usage(
                "the grammar has no parser rules; add its parser grammar".into(),
            ));
        }
        output::print(|out| writeln!(out, "{}", draw(&definition, rules).trim_end()))?;
        Ok(Status::Clean)
    }
}
