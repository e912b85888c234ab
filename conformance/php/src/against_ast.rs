//! The arguments of the comparisons with PHP's own AST, which can also make their inputs up.

use anyhow::Result;
use fastrand::Rng;

use crate::inputs::{Input, Paths};
use crate::reference_php::ReferencePhp;

#[derive(clap::Args)]
pub struct Args {
    /// PHP 8.0 or later, with php-ast; its version is our target
    #[arg(long)]
    pub reference: ReferencePhp,
    /// Also compare this many random inputs
    #[arg(long, default_value_t = 0)]
    random: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    paths: Paths,
}

impl Args {
    /// The sources at the paths, which may be left out if random inputs are asked for.
    pub fn inputs(&self) -> Result<Vec<Input>> {
        if self.random > 0 && self.paths.is_empty() { Ok(Vec::new()) } else { self.paths.read() }
    }

    /// The random inputs, each from one call of `make`.
    pub fn random<T>(&self, make: impl Fn(&mut Rng) -> T) -> impl Iterator<Item = T> {
        let mut rng = Rng::with_seed(self.seed);
        (0..self.random).map(move |_| make(&mut rng))
    }
}
