//! `phront check`

use std::io::Write;

use clap::Args;
use phront::{Parse, SyntaxParse};

use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::driver;
use crate::input::Input;
use crate::output::print_note;
use crate::php::PhpArgs;
use crate::report::{Format, Reporter};
use crate::status::{Error, Status};

#[derive(Args)]
pub struct Check {
    /// The output format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Exit with status 1 if there is a warning
    #[arg(long)]
    deny_warnings: bool,
    /// Print no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    php: PhpArgs,
    #[command(flatten)]
    files: FileArgs,
}

impl Check {
    pub fn run(self) -> Result<Status, Error> {
        let options = self.php.resolve_options(&self.files.paths)?;
        let reporter = Reporter::new(self.format);
        let check_file = |input: &Input, out: &mut dyn Write| {
            let parse = Parse::from(SyntaxParse::from_vec(input.read()?, options.get(input)));
            let diagnostics = parse.diagnostics();
            reporter
                .write(out, &input.name(), parse.source(), diagnostics)
                .map_err(Error::Output)?;
            let error_count = diagnostics.iter().filter(|it| it.is_error()).count();
            let warning_count = diagnostics.len() - error_count;
            let has_failed = error_count > 0 || (self.deny_warnings && warning_count > 0);
            Ok((Status::errors_if(has_failed), (error_count, warning_count)))
        };
        let (mut error_count, mut warning_count) = (0, 0);
        let totals = driver::run_streaming(&self.files, check_file, |(errors, warnings)| {
            error_count += errors;
            warning_count += warnings;
        })?;

        if !self.quiet {
            let mut summary = format_count(error_count, "error");
            if warning_count > 0 {
                summary += &format!(", {}", format_count(warning_count, "warning"));
            }
            summary += &totals.format_skipped("check");
            summary += &options.format_sources();
            print_note(format_args!(
                "Checked {}: {summary}",
                format_count(totals.file_count, "file")
            ));
        }
        Ok(totals.status)
    }
}
