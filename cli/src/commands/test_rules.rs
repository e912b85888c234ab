//! `phront test-rules`

use std::io::Write;

use clap::{Args, ValueHint};
use phront::syntax::print::printable;

use crate::counts::format_count;
use crate::input::Input;
use crate::output::{self, print_note};
use crate::php::PhpArgs;
use crate::rule_files::load_rule_file;
use crate::status::{Error, Status};

#[derive(Args)]
pub struct TestRules {
    /// YAML rule files
    #[arg(value_name = "FILE", required = true, value_hint = ValueHint::FilePath)]
    files: Vec<Input>,
    #[command(flatten)]
    php: PhpArgs,
}

impl TestRules {
    pub fn run(self) -> Result<Status, Error> {
        let (mut example_count, mut failure_count) = (0, 0);
        for file in &self.files {
            let options = self.php.resolve_options(std::slice::from_ref(file))?;
            for rule in load_rule_file(file.path(), options.get(file))?.rules() {
                for result in rule.run_examples() {
                    example_count += 1;
                    let Err(failure) = result else { continue };
                    failure_count += 1;
                    let line = format!(
                        "{}:{}: {}: {}",
                        file.name(),
                        failure.location,
                        rule.id(),
                        failure.error
                    );
                    output::print(|out| writeln!(out, "{}", printable(line.as_bytes())))?;
                }
            }
        }
        if example_count == 0 {
            return Err(Error::Usage("no rule has `valid` or `invalid` examples".into()));
        }
        print_note(format_args!(
            "Ran {}: {failure_count} failed",
            format_count(example_count, "example")
        ));
        Ok(Status::errors_if(failure_count > 0))
    }
}
