//! `phront grammar ...`: any ANTLR 4 grammar, and the tools to debug one.
//!
//! Without `--grammar`, the debugging tools use PHP's grammar.

mod ambiguities;
mod check;
mod draw;
mod generate;
mod language;
mod load;
mod parse;
mod profile;
mod snapshot;
mod test;
mod token_file;
mod tokens;
mod trace;

use clap::Subcommand;
use phront::parser::debug;

use crate::status::{Error, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Parse files with a grammar, and print their trees
    Parse(parse::Parse),
    /// Print the tokens that a grammar finds in a file
    Tokens(tokens::Tokens),
    /// Report the errors in a grammar
    Check(check::Check),
    /// Write a grammar's parser as Rust code
    Generate(generate::Generate),
    /// Print each rule, token and prediction of a parse
    Trace(trace::Trace),
    /// Print what each decision costs
    Profile(profile::Profile),
    /// Find input that has more than one tree, and print the trees
    Ambiguities(ambiguities::Ambiguities),
    /// Compare the trees, errors or derivations of files with recorded ones
    Test(test::Test),
    /// Print the ATN of parser rules as a graph for Graphviz
    Atn(draw::Draw),
    /// Print railroad diagrams of parser rules as SVG
    Diagram(draw::Draw),
}

impl Command {
    pub fn run(self) -> Result<Status, Error> {
        match self {
            Self::Parse(command) => command.run(),
            Self::Tokens(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Trace(command) => command.run(),
            Self::Profile(command) => command.run(),
            Self::Ambiguities(command) => command.run(),
            Self::Test(command) => command.run(),
            Self::Atn(command) => command.run(|definition, rules| {
                debug::draw_atn(&definition.parser().atn, &rules).to_string()
            }),
            Self::Diagram(command) => {
                command.run(|definition, rules| definition.draw_railroad(rules))
            }
        }
    }
}
