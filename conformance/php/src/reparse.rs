//! Compares incremental parses with full ones, along seeded sequences of edits.

use anyhow::Result;
use phront_test_support::edits::replay;
use rayon::prelude::*;

use crate::inputs::Paths;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    paths: Paths,
    /// How many edits to make to each source, one after another
    #[arg(long, default_value_t = 100)]
    edits: usize,
    /// The seed of the first source; each later one has the next number
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let outcomes: Vec<_> = (inputs.par_iter().enumerate())
        .map(|(index, input)| {
            replay(&input.source, args.seed.wrapping_add(index as u64), args.edits)
        })
        .collect();
    for (input, outcome) in inputs.iter().zip(outcomes) {
        match outcome {
            Ok(()) => summary.count("equal after every edit"),
            Err(difference) => summary.fail("differs", format!("{}: {difference}", input.name)),
        }
    }
    Ok(())
}
