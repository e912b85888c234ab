//! The `lint` command: compares our first error, or our warnings, with `php -l`.

use std::cmp::Ordering;
use std::fs;
use std::path::PathBuf;

use anyhow::Result;
use phront::semantic::builtins;
use phront::{ParseOptions, SyntaxKind as K, Token};
use phront_test_support::cases::Verdict;
use rayon::prelude::*;

use crate::inputs::{Input, Paths};
use crate::lint_result::LintResult;
use crate::ours::{self, Finding, Findings};
use crate::reference_php::ReferencePhp;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    comparison: Comparison,
    #[command(flatten)]
    paths: Paths,
}

#[derive(clap::Args)]
pub struct Comparison {
    /// The PHP to compare with; its version is our target
    #[arg(long)]
    pub reference: ReferencePhp,
    /// Also list each source whose first error or warnings are on other lines than PHP's
    #[arg(long)]
    lines: bool,
    /// Save each listed source in this directory
    #[arg(long, value_name = "DIRECTORY")]
    keep: Option<PathBuf>,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    args.comparison.run(&args.paths.read()?, summary)
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Agreement(&'static str),
    DifferentLines(&'static str),
    /// PHP reports something that we do not.
    FalseNegative(&'static str),
    /// We report something that PHP does not.
    FalsePositive(&'static str),
}

fn compare_results(result: &LintResult, findings: &Findings) -> Outcome {
    let Some(verdict) = &result.verdict else { return Outcome::Agreement("skipped, PHP crashed") };
    match (verdict.error_line(), findings) {
        (None, Findings::Error(_)) => Outcome::FalsePositive("only we reject"),
        (Some(_), Findings::Warnings(_)) => Outcome::FalseNegative("only PHP rejects"),
        (Some(line), Findings::Error(error)) if error.lines.contains(&line) => {
            Outcome::Agreement("both reject")
        }
        (Some(_), Findings::Error(_)) => Outcome::DifferentLines("both reject, on different lines"),
        (None, Findings::Warnings(warnings)) => {
            let ranges: Vec<_> = warnings.iter().map(|warning| warning.lines.clone()).collect();
            match warnings.len().cmp(&result.messages.len()) {
                Ordering::Equal if warnings.is_empty() => Outcome::Agreement("both accept"),
                _ if verdict.matches_warnings(&ranges) => Outcome::Agreement("both warn"),
                Ordering::Equal => Outcome::DifferentLines("both warn, on different lines"),
                Ordering::Less => Outcome::FalseNegative("only PHP warns"),
                Ordering::Greater => Outcome::FalsePositive("only we warn"),
            }
        }
    }
}

impl Comparison {
    pub fn run(&self, inputs: &[Input], summary: &mut Summary) -> Result<()> {
        let options = ours::options(&self.reference)?;
        let sources: Vec<_> = inputs.iter().map(|input| input.source.as_slice()).collect();
        let findings: Vec<_> =
            sources.par_iter().map(|source| ours::check_source(source, options)).collect();
        for ((input, findings), result) in
            inputs.iter().zip(findings).zip(self.reference.lint(&sources)?)
        {
            let mut outcome = compare_results(&result, &findings);
            if let Outcome::FalseNegative(_) = outcome {
                let compare_alone = |source: &[u8]| {
                    anyhow::Ok(compare_results(&self.reference.lint(&[source])?[0], &findings))
                };
                // In a batch, the preceding files can change PHP's result.
                outcome = compare_alone(&input.source)?;
                if let Outcome::FalseNegative(_) = outcome
                    && let Some(renamed) = rename_optional_symbols(&input.source, options)
                    && let Outcome::Agreement(_) | Outcome::DifferentLines(_) =
                        compare_alone(&renamed)?
                {
                    outcome = Outcome::Agreement("skipped, depends on an optional extension");
                }
            }
            let detail = || format_detail(input, &result, findings.as_slice());
            match outcome {
                Outcome::DifferentLines(label) if self.lines => summary.note(label, detail()),
                Outcome::Agreement(label) | Outcome::DifferentLines(label) => {
                    summary.count(label);
                    continue;
                }
                Outcome::FalseNegative(label) | Outcome::FalsePositive(label) => {
                    summary.fail(label, detail());
                }
            }
            if let Some(directory) = &self.keep {
                fs::create_dir_all(directory)?;
                let name = input.name.rsplit('/').next().unwrap_or_default();
                fs::write(
                    directory.join(format!("{}-{name}.php", summary.total())),
                    &input.source,
                )?;
            }
        }
        Ok(())
    }
}

/// Formats both results, with the first line of `input` that either mentions.
fn format_detail(input: &Input, result: &LintResult, findings: &[Finding]) -> String {
    let line = match &result.verdict {
        Some(Verdict::Parse(line) | Verdict::Compile(line)) => Some(line),
        Some(Verdict::Warnings(lines)) => lines.first(),
        _ => findings.first().map(|finding| finding.lines.start()),
    };
    let line_index = line.map_or(0, |line| line.saturating_sub(1) as usize);
    let text = input.source.split(|&byte| byte == b'\n').nth(line_index);
    let text = String::from_utf8_lossy(text.unwrap_or_default().trim_ascii());
    let ours: Vec<_> = findings.iter().take(3).map(Finding::to_string).collect();
    format!("{}: `{text:.160}`: PHP: {result}; we: [{}]", input.name, ours.join("] ["))
}

/// Appends `_` to each name in `source` that an optional extension declares, so that PHP compiles
/// it as a build without that extension does. Returns `None` if there is no such name.
fn rename_optional_symbols(source: &[u8], options: ParseOptions) -> Option<Vec<u8>> {
    let parse = phront::parse_with(source, &options);
    let mut name_ends = Vec::new();
    for token in (0..parse.tree().tokens().len()).map(|index| parse.tree().token(index)) {
        let name = token.bytes().strip_prefix(b"\\").unwrap_or(token.bytes());
        let extensions = [
            builtins::find_function(name).map(|function| function.extension()),
            builtins::find_class(name).map(|class| class.extension()),
            builtins::find_constant(name).map(|constant| constant.extension()),
        ];
        if matches!(token.kind(), K::Identifier | K::QualifiedName | K::FullyQualifiedName)
            && extensions.iter().flatten().any(|extension| !extension.is_required())
        {
            name_ends.push(usize::from(token.text_range().end()));
        }
    }
    let mut result = source.to_vec();
    name_ends.iter().rev().for_each(|&offset| result.insert(offset, b'_'));
    (!name_ends.is_empty()).then_some(result)
}
