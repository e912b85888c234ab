//! The `phront` command as a library, so that a program can add lint rules of its own: see [`run`].

// Each command is a module of `commands`. They share the other modules: `discover` finds files,
// `config` reads their configuration, `driver` processes them in parallel, `report` and `tree`
// render the results, and `writer` updates files.
mod commands;
mod config;
mod counts;
mod diff;
mod discover;
mod driver;
mod input;
mod lsp;
mod output;
mod parallel;
mod paths;
mod php;
mod project;
mod report;
mod rule_files;
mod source;
mod status;
mod tokens;
mod tree;
mod writer;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use phront::lint::RuleSet;

/// A fast, lossless PHP parser.
#[derive(Parser)]
#[command(name = "phront", version, after_help = status::HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Runs the command line of this process as `phront` does, with `rules` as the rules of `lint`.
///
/// ```no_run
/// fn main() -> std::process::ExitCode {
///     let rules = phront::lint::builtin_rules();
///     phront_cli::run(rules)
/// }
/// ```
pub fn run(rules: RuleSet) -> ExitCode {
    Cli::parse_from(normalize_arguments())
        .command
        .run(rules)
        .unwrap_or_else(|error| output::report_error(&error))
        .into()
}

/// Returns the arguments with `-j4` expanded to `--threads=4`. A pattern may start with a dash, so
/// clap would parse the short form as a pattern.
fn normalize_arguments() -> impl Iterator<Item = OsString> {
    let mut accepts_flags = true;
    std::env::args_os().map(move |argument| {
        accepts_flags &= argument != "--";
        let count = argument.to_str().and_then(|text| text.strip_prefix("-j"));
        match count.map(|count| count.trim_start_matches('=').parse::<u32>()) {
            Some(Ok(count)) if accepts_flags => format!("--threads={count}").into(),
            _ => argument,
        }
    })
}
