//! `phront tokens`

use clap::{Args, ValueHint};
use phront::Token;

use crate::input::Input;
use crate::php::PhpArgs;
use crate::report;
use crate::status::{Error, Status};
use crate::tokens::{Row, TokenArgs};

#[derive(Args)]
pub struct Tokens {
    /// The file; `-` is standard input
    #[arg(value_hint = ValueHint::FilePath)]
    file: Input,
    #[command(flatten)]
    tokens: TokenArgs,
    #[command(flatten)]
    php: PhpArgs,
}

impl Tokens {
    pub fn run(self) -> Result<Status, Error> {
        let parse = self.php.parse_file(&self.file)?;
        let rows = parse.php_tokens().map(|(kind, token)| Row {
            kind,
            range: token.text_range(),
            channel: None,
        });
        self.tokens.print(parse.source(), rows)?;
        Ok(report::print_to_stderr(&self.file, parse.source(), parse.diagnostics()))
    }
}
