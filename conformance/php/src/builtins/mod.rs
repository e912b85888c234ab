//! The `builtins` command: generates the table of built-in symbols, or verifies it against real PHP.

mod build;
mod facts;
mod history;
mod php_src;
mod stubs;
mod verify;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;

use self::build::Build;
use self::php_src::PhpSource;
use crate::reference_php::ReferencePhp;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// A build of PHP to reflect on; repeat it for each build
    #[arg(long = "reference", required = true)]
    references: Vec<ReferencePhp>,
    /// A clone of php-src with its `PHP-X.Y` branches. The whole table is then generated and compared
    #[arg(long)]
    php_src: Option<PathBuf>,
    /// Write the generated table instead of comparing it
    #[arg(long, requires = "php_src")]
    record: bool,
}

const TABLE_PATH: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../semantic/src/builtins/table.txt");

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let builds: Vec<_> = args.references.par_iter().map(Build::reflect).collect::<Result<_>>()?;
    if let Some(repository) = &args.php_src {
        let sources = PhpSource::read_all(repository, &builds)?;
        builds.iter().for_each(|build| verify::verify_stubs(build, &sources, summary));
        let table = history::generate_table(&builds, &sources);
        if args.record {
            return fs::write(TABLE_PATH, table).context(TABLE_PATH);
        }
        if fs::read_to_string(TABLE_PATH).context(TABLE_PATH)? != table {
            summary.fail("stale table", "run this command with --record, and review the diff");
        }
    }
    builds.iter().for_each(|build| verify::verify_build(build, &builds, summary));
    Ok(())
}
