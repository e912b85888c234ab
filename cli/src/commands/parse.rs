//! `phront parse`

use std::fmt;

use clap::{Args, ValueHint};

use crate::input::Input;
use crate::php::PhpArgs;
use crate::report;
use crate::status::{Error, Status};
use crate::tree::TreeArgs;

#[derive(Args)]
pub struct Parse {
    /// The file; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,
    #[command(flatten)]
    tree: TreeArgs,
    #[command(flatten)]
    php: PhpArgs,
}

impl Parse {
    pub fn run(self) -> Result<Status, Error> {
        let parse = self.php.parse_file(&self.file)?;
        self.tree.print(&parse.root(), |kind| fmt::from_fn(move |f| write!(f, "{kind:?}")))?;
        Ok(report::print_to_stderr(&self.file, parse.source(), parse.diagnostics()))
    }
}
