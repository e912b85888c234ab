//! A tree of any grammar, in the formats of `parse`.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use clap::{Args, ValueEnum};
use phront::Node;
use phront::syntax::print::printable;
use phront::syntax::{Derivation, print, serializable};

use crate::output::{self, Out};
use crate::status::Error;

#[derive(Args)]
pub struct TreeArgs {
    /// How to print the tree
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// With --format derivation, print only this step; the start rule is step 0
    #[arg(long, value_name = "I")]
    step: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum Format {
    /// An outline with labels, ranges and text
    #[default]
    Tree,
    /// Nested objects, on one line
    Json,
    /// ANTLR's toStringTree
    Sexpr,
    /// The leftmost derivation, one step a line
    Derivation,
    /// A graph for Graphviz
    Dot,
}

impl TreeArgs {
    /// Whether the format shows a grammar's symbols, and so names each node after its rule.
    pub fn uses_rule_names(&self) -> bool {
        matches!(self.format, Format::Sexpr | Format::Derivation)
    }

    /// Prints the tree under `root`, with `name` for the name of each kind.
    pub fn print<N: Node, S: Display>(
        &self,
        root: &N,
        name: impl Fn(N::Kind) -> S,
    ) -> Result<(), Error> {
        let derivation = Derivation::new(root.clone(), &name);
        if let Some(step) = self.step {
            if self.format != Format::Derivation {
                return Err(Error::Usage("--step needs --format derivation".into()));
            }
            let last = derivation.last_step();
            let missing = || Error::Usage(format!("there is no step {step}; the last is {last}"));
            let line = derivation.step(step).ok_or_else(missing)?;
            return output::print(|out| write_verbatim_line(out, line));
        }
        output::print(|out| match self.format {
            Format::Tree => write!(out, "{}", print::outline(root, &name)),
            Format::Dot => write!(out, "{}", print::dot(root, &name)),
            Format::Json => output::write_json_line(out, &serializable(root, &name)),
            Format::Sexpr => write_verbatim_line(out, print::sexpr(root, &name)),
            Format::Derivation => {
                derivation.steps().try_for_each(|line| write_verbatim_line(out, line))
            }
        })
    }
}

/// Writes a line of a format that keeps control characters. They are escaped only for a terminal.
fn write_verbatim_line(out: &mut Out, line: impl Display) -> io::Result<()> {
    if io::stdout().is_terminal() {
        writeln!(out, "{}", printable(line.to_string().as_bytes()))
    } else {
        writeln!(out, "{line}")
    }
}
