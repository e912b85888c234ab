//! Compiles generated parsers, and compares them with their grammars in memory.

use std::path::PathBuf;

use anyhow::Result;

use crate::Case;
use crate::scratch::{self, Scratch};

const COMPARE_STAGES: &str = include_str!("../templates/stages.rs");
/// How many parsers go into one program.
const BATCH: usize = 20;

/// Whether every parser compiles without a warning and agrees.
pub fn check(cases: &[Case], directory: PathBuf) -> Result<bool> {
    let (mut passed, mut inputs, mut by_generated_code) = (0, 0, 0);
    for batch in cases.chunks(BATCH) {
        let grammars: Vec<_> = batch.iter().map(|case| &*case.grammar).collect();
        let scratch = Scratch::new(directory.clone(), "", &grammars)?;
        let (mut modules, mut calls) = (String::new(), String::new());
        for (number, Case { grammar, rule, inputs, .. }) in batch.iter().enumerate() {
            let inputs = scratch.write_list(&format!("inputs-{number}"), inputs)?;
            modules += &scratch::include(number);
            calls +=
                &format!("compare_stages!(grammar_{number}, {grammar:?}, {rule:?}, {inputs:?});\n");
        }
        let code =
            format!("#![deny(warnings)]\n{COMPARE_STAGES}{modules}\nfn main() {{\n{calls}}}");
        let names: Vec<_> = batch.iter().map(|case| &*case.name).collect();
        match scratch::output(&mut scratch.program("stages", "dev", &code)?) {
            Ok(counts) => {
                passed += batch.len();
                inputs += batch.iter().map(|case| case.inputs.len()).sum::<usize>();
                by_generated_code +=
                    counts.lines().map(str::parse::<usize>).sum::<Result<usize, _>>()?;
                eprintln!("{passed} of {} done", cases.len());
            }
            Err(error) => println!("{}: {error}", names.join(", ")),
        }
    }
    println!(
        "{passed} of {} generated parsers compile and agree, on {inputs} inputs.",
        cases.len()
    );
    println!("Generated functions alone parse {by_generated_code} of those inputs.");
    Ok(passed == cases.len())
}
