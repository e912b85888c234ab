//! `phront lsp`

use clap::Args;
use phront::lint::RuleSet;

use crate::php::PhpArgs;
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Lsp {
    /// Also allow the renames that only code in other files can make unsafe
    #[arg(long = "unsafe")]
    allow_unsafe: bool,
    /// Has no effect. Some clients always pass it
    #[arg(long, hide = true)]
    stdio: bool,
    #[command(flatten)]
    php: PhpArgs,
}

impl Lsp {
    pub fn run(self, rules: RuleSet) -> Result<Status, Error> {
        crate::lsp::serve(self.php, rules, self.allow_unsafe)
    }
}
