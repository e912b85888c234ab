//! Compiles generated parsers with the hooks, and compares them with their grammars in memory.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::Case;
use crate::scratch::{self, Scratch};

const COMPARE_HOOKED: &str = include_str!("../../templates/hooked.rs");

/// Fails unless the parser of each of `cases` compiles and agrees on every input.
pub fn compare_parsers(cases: &[Case], directory: PathBuf) -> Result<()> {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (bindings, syntax) =
        (package.join("src/hooks/bindings/mod.rs"), package.join("../../syntax"));
    let dependencies = format!("phront-syntax.path = {syntax:?}\nrustc-hash = '2'");
    let grammars = Vec::from_iter(cases.iter().map(|case| &*case.grammar));
    let scratch = Scratch::new(directory, &dependencies, &grammars)?;
    let mut items = format!("#![deny(warnings)]\n#[path = {bindings:?}] mod bindings;\n");
    let mut calls = String::new();
    for (number, Case { name, grammar, rule, inputs, .. }) in cases.iter().enumerate() {
        let inputs = scratch.write_list(&format!("inputs-{number}"), inputs)?;
        items += &scratch::include(number);
        calls += &format!(
            "compare_hooked!(grammar_{number}, {name:?}, {grammar:?}, {rule:?}, {inputs:?});\n"
        );
    }
    let code = format!("{items}\n{COMPARE_HOOKED}\nfn main() {{\n{calls}}}");
    // The preprocessed C examples have over 100 MB.
    print!("{}", scratch::output(&mut scratch.program("hooked", "release", &code)?)?);
    Ok(())
}
