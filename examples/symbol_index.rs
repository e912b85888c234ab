//! Prints the symbols of each PHP file under the given paths, as one line of JSON for each file.
//!
//! `cargo run --example symbol_index -- src/`

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::{env, fs};

use phront::semantic::SemanticModel;
use serde_json::json;
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let mut output = BufWriter::new(io::stdout().lock());
    for entry in env::args_os().skip(1).flat_map(|root| WalkDir::new(root).sort_by_file_name()) {
        let path = entry?.into_path();
        if path.is_file() && path.extension().is_some_and(|extension| extension == "php") {
            let parse = phront::parse(&fs::read(&path)?);
            let symbols = serde_json::to_string(SemanticModel::new(&parse).symbols())?;
            writeln!(
                output,
                r#"{{"path":{},"symbols":{symbols}}}"#,
                json!(path.to_string_lossy())
            )?;
        }
    }
    Ok(output.flush()?)
}
