//! The build script. It writes the hash index of the table, so that lookups need no initialization.

mod index;

use std::path::Path;
use std::{env, fs, io};

use self::index::build_index;

const TABLE: &str = "src/builtins/table.txt";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={TABLE}");
    let output_directory = env::var_os("OUT_DIR").expect("cargo sets OUT_DIR");
    fs::write(Path::new(&output_directory).join("builtins.index"), build_index(&fs::read(TABLE)?))
}
