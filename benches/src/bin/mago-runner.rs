//! The least that a command on Mago's libraries does: it finds, reads and processes files, on one
//! thread. It reads no configuration and prints no findings, so its time is a lower bound.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use phront_benches::mago;

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

#[derive(Parser)]
enum Command {
    Lint { path: PathBuf },
    Format { path: PathBuf },
}

fn main() -> io::Result<()> {
    let (path, mut process_file) = match Command::parse() {
        Command::Lint { path } => (path, mago::create_linter(None)),
        Command::Format { path } => (path, mago::create_formatter()),
    };
    let mut count = 0;
    for entry in walkdir::WalkDir::new(path) {
        let entry = entry?;
        if entry.file_type().is_file() {
            count += process_file(&mago::create_file(fs::read(entry.path())?));
        }
    }
    println!("{count}");
    Ok(())
}
