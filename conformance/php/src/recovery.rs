//! The `recovery` command: how much of a tree survives one missing token.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Result, ensure};
use fastrand::Rng;
use phront::{FlatNode, Node};

use crate::inputs::Paths;
use crate::summary::Summary;

/// The least shares of broken files that must keep their nodes, and get exactly one error.
const MUST_KEEP: f64 = 0.99;
const MUST_HAVE_ONE_ERROR: f64 = 0.99;

#[derive(clap::Args)]
pub struct Args {
    /// How many broken files to make
    #[arg(long, default_value_t = 5000)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    paths: Paths,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let mut rng = Rng::with_seed(args.seed);
    let (mut broken, mut kept, mut one_error) = (0, 0, 0);
    for _ in 0..100 * args.count {
        let input = &inputs[rng.usize(..inputs.len())];
        let before = phront::parse(&input.source);
        let tokens = before.tree().tokens();
        let damage = tokens.range(rng.usize(..tokens.len()));
        let mut source = input.source.clone();
        source[Range::<usize>::from(damage)].fill(b' ');
        let after = phront::parse(&source);
        if before.has_errors() || !after.has_errors() {
            continue;
        }
        let identity = |node: FlatNode<'_>| (node.kind(), node.text_range());
        let survivors: HashSet<_> = after.root().descendants().map(identity).collect();
        let untouched = before
            .root()
            .descendants()
            .map(identity)
            .filter(|node| node.1.intersect(damage).is_none());
        let (same, lost): (Vec<_>, Vec<_>) = untouched.partition(|node| survivors.contains(node));
        let error_count = after.diagnostics().iter().filter(|it| it.is_error()).count();
        let (keeps, has_one) = (same.len() >= 19 * lost.len(), error_count == 1);
        summary.count(if keeps && has_one { "recovered in full" } else { "recovered in part" });
        (broken, kept, one_error) =
            (broken + 1, kept + u32::from(keeps), one_error + u32::from(has_one));
        if broken == args.count {
            break;
        }
    }
    ensure!(broken == args.count, "too few of the changes broke a file");
    for (what, count, least) in [
        ("keep 95% of their untouched nodes", kept, MUST_KEEP),
        ("have exactly one error", one_error, MUST_HAVE_ONE_ERROR),
    ] {
        let share = f64::from(count) / broken as f64;
        println!("{:.2}% of {broken} broken files {what}", 100.0 * share);
        if share < least {
            summary.fail("below the target", what);
        }
    }
    Ok(())
}
