//! What the benchmarks share: their arguments, their input and their tables.

mod baselines;
pub mod chart;
mod corpus;
pub mod keystrokes;
#[cfg(feature = "mago")]
pub mod mago;
pub mod peers;
pub mod replay;
mod rounds;
pub mod rule_files;
mod shapes;
mod table;
pub mod walk;

use std::path::{Path, PathBuf};
use std::{env, process};

pub use baselines::Baselines;
use clap::Parser;
pub use corpus::Corpus;
use corpus::ReadError;
use phront::PhpVersion;
pub use rounds::{Rounds, Work};
pub use table::Table;

/// Measures Phront and other PHP parsers on directories of PHP files.
#[derive(Debug, Parser)]
pub struct Arguments {
    /// Directories to search for `.php` files. Each is one column of the results.
    #[arg(required = true)]
    directories: Vec<PathBuf>,
    /// Make one column for each shape of file in the directories, instead of one for each directory.
    #[arg(long)]
    shapes: bool,
    /// Add two columns for a directory of PHP 5 code: read as 5.6, and as the newest version.
    #[arg(long, value_name = "DIRECTORY")]
    php5: Option<PathBuf>,
    /// Measure only the rows whose names contain one of these texts.
    #[arg(long, value_name = "TEXT", value_delimiter = ',')]
    only: Vec<String>,
    /// Take an even sample of about this many megabytes for a column that has more.
    #[arg(long, value_name = "MB", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..))]
    sample: u32,
    /// The target version for the directories.
    #[arg(long, value_name = "VERSION", default_value_t = PhpVersion::NEWEST)]
    php: PhpVersion,
    /// For the benchmarks that criterion drives.
    #[command(flatten)]
    pub baselines: Baselines,
    /// Draw the parsers' speeds into this SVG file.
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
}

impl Arguments {
    /// Reads the command line and the directories that it names, or exits with a message.
    pub fn read() -> (Self, Vec<Corpus>) {
        Self::read_files_over(0)
    }

    /// Like [`Arguments::read`], for only the files of at least `min_len` bytes.
    pub fn read_files_over(min_len: usize) -> (Self, Vec<Corpus>) {
        let arguments = Self::parse();
        let mut corpora = arguments.columns().unwrap_or_else(|error| {
            eprintln!("error: {error}");
            process::exit(2)
        });
        for corpus in &mut corpora {
            corpus.sources.retain(|source| source.len() >= min_len);
            corpus.thin_to(arguments.sample as usize * 1_000_000);
            println!("{corpus}");
        }
        corpora.retain(|corpus| !corpus.sources.is_empty());
        (arguments, corpora)
    }

    fn columns(&self) -> Result<Vec<Corpus>, ReadError> {
        let directories = self.directories.iter().map(|directory| Corpus::read(directory));
        let mut corpora = directories.collect::<Result<Vec<_>, _>>()?;
        if self.shapes {
            corpora = shapes::columns(corpora, self.sample as usize * 1_000_000);
        }
        corpora.iter_mut().for_each(|corpus| corpus.options.version = self.php);
        if let Some(directory) = &self.php5 {
            let sources = Corpus::read(directory)?.sources;
            for version in [PhpVersion::V5_6, PhpVersion::NEWEST] {
                let mut corpus = Corpus::new(format!("PHP 5 as {version}"), sources.clone());
                corpus.options.version = version;
                corpora.push(corpus);
            }
        }
        Ok(corpora)
    }

    /// Whether the row called `name` is to be measured.
    pub fn selects(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|text| name.contains(text))
    }

    /// Where to draw the chart, if anywhere.
    pub fn chart(&self) -> Option<PathBuf> {
        self.chart.as_deref().map(from_users_directory)
    }
}

/// The middle one of `figures`, of which there must be at least one.
pub fn median(figures: impl IntoIterator<Item = f64>) -> f64 {
    let mut figures = Vec::from_iter(figures);
    let middle = figures.len() / 2;
    *figures.select_nth_unstable_by(middle, f64::total_cmp).1
}

/// Cargo runs a benchmark in its package's directory, but `path` is relative to the user's.
fn from_users_directory(path: &Path) -> PathBuf {
    PathBuf::from(env::var_os("PWD").unwrap_or_default()).join(path)
}
