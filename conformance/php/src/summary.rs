//! Counts the outcomes of a comparison.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

#[derive(Default)]
pub struct Summary {
    counts: BTreeMap<&'static str, usize>,
    failed: bool,
}

impl Summary {
    /// Counts an outcome that is not a disagreement.
    pub fn count(&mut self, outcome: &'static str) {
        *self.counts.entry(outcome).or_default() += 1;
    }

    /// Counts a disagreement, and prints it on one line.
    pub fn fail(&mut self, outcome: &'static str, detail: impl Display) {
        self.failed = true;
        self.note(outcome, detail);
    }

    /// Counts an outcome that deserves a look, and prints it on one line.
    pub fn note(&mut self, outcome: &'static str, detail: impl Display) {
        self.count(outcome);
        // The detail quotes inputs, which may hold control characters.
        let mut line = String::new();
        for character in detail.to_string().chars() {
            if character.is_control() {
                line.extend(character.escape_default())
            } else {
                line.push(character)
            }
        }
        println!("{outcome}: {line}");
    }

    pub fn total(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn failed(&self) -> bool {
        self.failed
    }
}

impl Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} compared", self.total())?;
        self.counts.iter().try_for_each(|(outcome, count)| write!(f, "; {outcome}: {count}"))
    }
}
