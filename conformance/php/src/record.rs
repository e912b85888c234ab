//! The `cases` command: records real PHP's verdicts in `.cases` files, or verifies them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use phront_test_support::cases::{Case, CaseFile};

use crate::reference_php::ReferencePhp;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// A PHP whose column to verify or record; may be repeated
    #[arg(long, required = true)]
    reference: Vec<ReferencePhp>,
    /// Fill in each `?` of the references' columns, and skip the other cases
    #[arg(long)]
    record: bool,
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub fn read(path: &Path, text: &str) -> Result<CaseFile> {
    CaseFile::read(text).map_err(|line| anyhow!("{}:{line}: malformed line", path.display()))
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let mut has_column = vec![false; args.reference.len()];
    for path in &args.files {
        let text = fs::read_to_string(path)?;
        let mut file = read(path, &text)?;
        for (reference, has_column) in args.reference.iter().zip(&mut has_column) {
            let Some(column) = file.versions.iter().position(|header| *header == reference.version)
            else {
                continue;
            };
            *has_column = true;
            let mut cases: Vec<_> = file
                .cases
                .iter_mut()
                .filter(|case| !args.record || case.verdicts[column].is_none())
                .collect();
            let sources: Vec<_> = cases.iter().map(|case| case.source()).collect();
            let results =
                reference.lint(&sources.iter().map(String::as_bytes).collect::<Vec<_>>())?;
            for (case, result) in cases.iter_mut().zip(results) {
                if args.record {
                    case.verdicts[column] = result.verdict.clone();
                }
                if result.verdict.is_some() && case.verdicts[column] == result.verdict {
                    summary.count("as recorded");
                } else {
                    let location = format!("{}:{}", path.display(), case.line);
                    summary.fail(
                        "not as recorded",
                        format_args!("{location}: PHP {}: {result}", reference.version),
                    );
                }
            }
        }
        if args.record {
            fs::write(path, replace_verdicts(&text, &file.cases))?;
        }
    }
    for (reference, has_column) in args.reference.iter().zip(has_column) {
        ensure!(has_column, "no file has a column for PHP {}", reference.version);
    }
    Ok(())
}

fn replace_verdicts(text: &str, cases: &[Case]) -> String {
    let mut lines: Vec<_> = text.lines().map(String::from).collect();
    for case in cases {
        let words = case
            .verdicts
            .iter()
            .map(|verdict| verdict.as_ref().map_or("? ".into(), ToString::to_string));
        let code = case.snippet.lines().next().unwrap_or_default();
        lines[case.line - 1] = format!("{} | {code}", words.collect::<Vec<_>>().join(" "));
    }
    lines.join("\n") + "\n"
}
