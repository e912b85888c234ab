//! `phront completions`

use std::io::Write;

use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::status::{Error, Status};
use crate::{Cli, output};

#[derive(Args)]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> Result<Status, Error> {
        // Buffered, because the generator panics on a write error.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "phront", &mut script);
        output::print(|out| out.write_all(&script))?;
        Ok(Status::Clean)
    }
}
