//! The `rewrite` command: executes generated programs before and after a generated rule.
//!
//! Each rule is correct if its captures are plain values. So a different output means that a match
//! was applied although it had to be skipped, or that its replacement was written wrongly.

mod programs;
mod rules;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use phront::search::{Pattern, Rewritten, Rule};
use phront::{ParseOptions, PhpVersion};
use rayon::prelude::*;

use self::rules::GeneratedRule;
use crate::ours;
use crate::reference_php::{ReferencePhp, Script, records};
use crate::summary::Summary;

const RUN: Script = Script { code: include_str!("../../scripts/rewrite.php"), extension: "json" };

/// At least one of this many programs must change, or a rewriter that skips everything would pass.
const MAX_PROGRAMS_PER_CHANGE: usize = 4;

#[derive(clap::Args)]
pub struct Args {
    /// PHP 8.0 or later; its version is our target
    #[arg(long)]
    reference: ReferencePhp,
    /// The number of programs, each with its own rule
    #[arg(long, default_value_t = 10_000)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Case {
    rule: GeneratedRule,
    program: String,
    rewritten: Rewritten,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.reference)?;
    ensure!(options.version >= PhpVersion::V8_0, "the programs need PHP 8.0 or later");
    let mut rng = Rng::with_seed(args.seed);
    let seeds: Vec<_> = (0..args.count).map(|_| rng.u64(..)).enumerate().collect();
    let batches = seeds.par_chunks(1000).map(|seeds| run_batch(&args.reference, &options, seeds));
    let mut changed_count = 0;
    for (case, [before, after]) in batches.collect::<Result<Vec<_>>>()?.into_iter().flatten() {
        let Case { rule: GeneratedRule { pattern, replacement, .. }, program, rewritten } = case;
        changed_count += usize::from(!rewritten.edits.is_empty());
        let detail = format_args!("'{pattern}' '{replacement}' {program} before: {before}");
        match (rewritten.replaced, rewritten.skipped.len()) {
            _ if before.contains(" throws ") => summary.fail("invalid program", detail),
            _ if before != after => {
                summary.fail("other output", format_args!("{detail}; after: {after}"))
            }
            (0, 0) => summary.count("no match"),
            (0, _) => summary.count("all matches skipped"),
            (_, 0) => summary.count("same output"),
            _ => summary.count("same output, some matches skipped"),
        }
    }
    if changed_count * MAX_PROGRAMS_PER_CHANGE < args.count {
        summary.fail("too few rewrites", format_args!("{changed_count} of {}", args.count));
    }
    Ok(())
}

/// Returns the case of each index and seed, with its output before and after the rewrite.
fn run_batch(
    reference: &ReferencePhp,
    options: &ParseOptions,
    seeds: &[(usize, u64)],
) -> Result<Vec<(Case, [String; 2])>> {
    let cases = seeds.iter().map(|&(index, seed)| generate_case(index, seed, options));
    let cases: Vec<_> = cases.collect::<Result<_>>()?;
    let programs = cases.iter().flat_map(|Case { rule, program, rewritten }| {
        [
            format!("<?php {}", rule.definition).into(),
            program.clone().into(),
            rewritten.text.clone(),
        ]
    });
    let output = reference.script(&RUN, &[&records(&programs.collect::<Vec<_>>())])?;
    let lines: Vec<_> = output.lines().map(str::to_owned).collect();
    ensure!(lines.len() == 3 * cases.len(), "PHP stopped early: {:?}", lines.last());
    let outputs =
        lines.as_chunks::<3>().0.iter().cloned().map(|[_, before, after]| [before, after]);
    Ok(cases.into_iter().zip(outputs).collect())
}

fn generate_case(index: usize, seed: u64, options: &ParseOptions) -> Result<Case> {
    let mut rng = Rng::with_seed(seed);
    let rule = rules::generate_rule(&mut rng, &format!("op{index}"));
    let program = programs::generate_program(&mut rng, &rule);
    let describe = || format!("'{}' '{}' {program}", rule.pattern, rule.replacement);
    let pattern = Pattern::new(&rule.pattern, options).with_context(describe)?;
    let rewritten = (Rule::new(pattern, &rule.replacement).with_context(describe)?)
        .rewrite(&phront::parse_with(program.as_bytes(), options))
        .with_context(describe)?;
    Ok(Case { rule, program, rewritten })
}

fn choose<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
