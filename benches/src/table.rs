//! Prints results as Markdown, with one column for each directory.

use tabled::builder::Builder;
use tabled::settings::object::Columns;
use tabled::settings::{Alignment, Style};

use crate::Corpus;

/// A table of results.
pub struct Table(Builder);

impl Table {
    /// A table without rows, with `title` above the names of the rows.
    pub fn new(title: &str, corpora: &[Corpus]) -> Self {
        let mut table = Self(Builder::new());
        table.add(title, corpora.iter().map(|corpus| corpus.name.clone()));
        table
    }

    /// Adds a row, with one cell for each directory.
    pub fn add(&mut self, name: &str, cells: impl Iterator<Item = String>) {
        self.0.push_record([name.to_owned()].into_iter().chain(cells));
    }

    /// Prints the table, if it has any row.
    pub fn print(self) {
        if self.0.count_records() > 1 {
            let mut table = self.0.build();
            table.with(Style::markdown()).modify(Columns::new(1..), Alignment::right());
            println!("\n{table}");
        }
    }
}
