//! The commands, one module each.

mod check;
mod completions;
mod format;
mod grammar;
mod lint;
mod lsp;
mod parse;
mod query;
mod rewrite;
mod search;
mod test_rules;
mod tokens;

use clap::Subcommand;
use phront::lint::RuleSet;

use crate::status::{Error, Status};

#[derive(Subcommand)]
pub enum Command {
    /// Report PHP's syntax and compile-time errors in files and directories
    Check(check::Check),
    /// Report likely defects and outdated code, and fix them
    Lint(lint::Lint),
    /// Format files in place, or check that they are formatted
    Format(format::Format),
    /// Run a language server on standard input and output
    Lsp(lsp::Lsp),
    /// Print a file's tokens
    Tokens(tokens::Tokens),
    /// Print a file's tree
    Parse(parse::Parse),
    /// Find code that has the structure of a pattern
    Search(search::Search),
    /// Replace code that matches a pattern: print a diff, or apply it with --write
    Rewrite(rewrite::Rewrite),
    /// Run the examples in rule files
    TestRules(test_rules::TestRules),
    /// Run, check, compile and debug ANTLR 4 grammars
    #[command(subcommand)]
    Grammar(grammar::Command),
    /// Print a completion script for a shell
    Completions(completions::Completions),
}

impl Command {
    pub fn run(self, lint_rules: RuleSet) -> Result<Status, Error> {
        match self {
            Self::Check(command) => command.run(),
            Self::Lint(command) => command.run(&lint_rules),
            Self::Format(command) => command.run(),
            Self::Lsp(command) => command.run(lint_rules),
            Self::Tokens(command) => command.run(),
            Self::Parse(command) => command.run(),
            Self::Search(command) => command.run(),
            Self::Rewrite(command) => command.run(),
            Self::TestRules(command) => command.run(),
            Self::Grammar(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
