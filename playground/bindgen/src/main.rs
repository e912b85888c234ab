//! Runs wasm-bindgen as a library, and shrinks the resulting module.
//!
//! Unlike an installed command, the library always has the version that the bindings need.

mod body;
mod locations;
mod order;
mod shrink;

use std::fs;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [module_path, output_directory] = &arguments[..] else {
        return Err("usage: phront-bindgen MODULE.wasm OUTPUT_DIRECTORY".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen
        .input_path(module_path)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .demangle(false)
        // The package replaces an instance that has trapped.
        .reset_state_function(true)
        .generate(output_directory)?;
    let output_path = output_directory.join(format!("{}_bg.wasm", bindgen.stem()?));
    Ok(fs::write(&output_path, shrink::shrink_module(&fs::read(&output_path)?)?)?)
}
