//! The configuration of criterion, for the benchmarks of single features.

use std::time::Duration;

use criterion::Criterion;

/// The results that a run is saved as, or compared with.
#[derive(Debug, clap::Parser)]
pub struct Baselines {
    /// Save criterion's results under this name.
    #[arg(long, value_name = "NAME")]
    save_baseline: Option<String>,
    /// Report the changes since the results that were saved under this name.
    #[arg(long, value_name = "NAME", conflicts_with = "save_baseline")]
    baseline: Option<String>,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Baselines {
    /// Creates a criterion that takes about a second for each row.
    pub fn create_criterion(&self) -> Criterion {
        let criterion = Criterion::default()
            .sample_size(10)
            .nresamples(2000)
            .warm_up_time(Duration::from_millis(200))
            .measurement_time(Duration::from_secs(1));
        match (self.save_baseline.clone(), self.baseline.clone()) {
            (Some(name), _) => criterion.save_baseline(name),
            (None, Some(name)) => criterion.retain_baseline(name, true),
            (None, None) => criterion,
        }
    }
}
