//! The `broken-states` command: how often every node outside an edited statement survives.

use anyhow::{Result, ensure};
use fastrand::Rng;
use phront::syntax::{Kind, LineIndex, RawKind};
use phront::{ParseOptions, SyntaxKind, SyntaxParse};
use phront_test_support::broken::{BrokenState, Model, NodeIdentity, list_nodes};
use rayon::prelude::*;

use crate::inputs::{Input, Paths};
use crate::summary::Summary;

/// The minimum share of each model's states that must keep every node.
const MIN_INTACT_SHARE: f64 = 0.99;

#[derive(clap::Args)]
pub struct Args {
    /// The number of random edits for each model. A typed statement has a state for each character
    #[arg(long, default_value_t = 1000)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Print each state that loses a node
    #[arg(long)]
    list: bool,
    #[command(flatten)]
    paths: Paths,
}

struct Outcome {
    /// The description of the first lost node.
    loss: Option<String>,
    has_one_error_per_edit: bool,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let mut seeds = Rng::with_seed(args.seed);
    for model in Model::ALL {
        let edits = Vec::from_iter((0..args.count).map(|_| seeds.fork())).into_par_iter();
        let outcomes: Vec<_> = edits
            .flat_map_iter(|mut rng| {
                measure_edit(model, &inputs[rng.usize(..inputs.len())], &mut rng)
            })
            .collect();
        ensure!(!outcomes.is_empty(), "no edit of the model `{}` broke a file", model.name());
        for outcome in &outcomes {
            match &outcome.loss {
                Some(loss) if args.list => summary.note("loses nodes", loss),
                Some(_) => summary.count("loses nodes"),
                None => summary.count("keeps every node"),
            }
        }
        let compute_share = |is_counted: fn(&&Outcome) -> bool| {
            outcomes.iter().filter(is_counted).count() as f64 / outcomes.len() as f64
        };
        let intact_share = compute_share(|outcome| outcome.loss.is_none());
        println!(
            "{}: of {} states, {:.2}% keep every node, and {:.2}% have one error for each edit",
            model.name(),
            outcomes.len(),
            100.0 * intact_share,
            100.0 * compute_share(|outcome| outcome.has_one_error_per_edit),
        );
        if intact_share < MIN_INTACT_SHARE {
            summary.fail("below the target", model.name());
        }
    }
    Ok(())
}

fn measure_edit(model: Model, input: &Input, rng: &mut Rng) -> Vec<Outcome> {
    let valid = SyntaxParse::new(&input.source, &ParseOptions::default());
    if valid.has_syntax_errors() {
        return Vec::new();
    }
    let old_nodes = list_nodes(&valid);
    let measure_state = |state: BrokenState| Outcome {
        loss: (state.find_lost_node(&old_nodes, &list_nodes(&state.parse)))
            .map(|lost| describe_loss(input, &state, lost)),
        has_one_error_per_edit: state.parse.syntax_diagnostics().len() == state.replacements.len(),
    };
    model.generate_states(&valid, rng).into_iter().map(measure_state).collect()
}

fn describe_loss(input: &Input, state: &BrokenState, (kind, range): &NodeIdentity) -> String {
    let lines = LineIndex::new(&input.source);
    let find_line = |offset: usize| lines.line((offset as u32).into()) + 1;
    let kind = SyntaxKind::from_raw(RawKind(*kind));
    let mut description = format!("{}:{}: {kind:?}", input.name, find_line(range.start));
    for replacement in &state.replacements {
        let (range, text) = (&replacement.range, String::from_utf8_lossy(&replacement.text));
        description += &format!("; line {}, bytes {range:?}: {text:?}", find_line(range.start));
    }
    description
}
