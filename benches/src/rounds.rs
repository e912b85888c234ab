//! Times tools in turns, so that a drift in the machine's speed does not affect their ratio.

use cpu_time::ThreadTime;

use crate::{Corpus, median};

const ROUND_COUNT: usize = 5;

/// Processes every file of a corpus, and returns a count that shows what was done.
pub type Work<'c> = Box<dyn FnMut() -> usize + 'c>;

/// One pass of one tool over a corpus.
struct Pass {
    /// MB/s of source, by CPU time.
    speed: f64,
    count: usize,
}

/// A pass of each tool for each round.
pub struct Rounds(Vec<Vec<Pass>>);

impl Rounds {
    /// Runs each of `works` on `corpus`, once in each round.
    pub fn run<'c>(corpus: &Corpus, works: impl IntoIterator<Item = Work<'c>>) -> Self {
        let mut works = Vec::from_iter(works);
        let run_pass = |work: &mut Work<'_>| {
            let start = ThreadTime::now();
            let count = work();
            Pass { speed: corpus.bytes() as f64 / 1e6 / start.elapsed().as_secs_f64(), count }
        };
        Self((0..ROUND_COUNT).map(|_| works.iter_mut().map(run_pass).collect()).collect())
    }

    /// The median MB/s of the tool at `index`.
    pub fn format_speed(&self, index: usize) -> String {
        format!("{:.1}", median(self.0.iter().map(|round| round[index].speed)))
    }

    /// The count that the tool at `index` returned.
    pub fn format_count(&self, index: usize) -> String {
        self.0[0][index].count.to_string()
    }

    /// The median of the speed of the tool at `index`, divided by that of the tool at `peer_index`.
    pub fn format_ratio(&self, index: usize, peer_index: usize) -> String {
        let ratios = self.0.iter().map(|round| round[index].speed / round[peer_index].speed);
        format!("{:.2}x", median(ratios))
    }
}
