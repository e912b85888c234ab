//! Times one grammar on Phront and on its peers, each in a process of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use heck::ToSnakeCase;

use crate::Case;
use crate::java::{self, JavaParser, find_stem};
use crate::scratch::{self, Scratch, output};

const TIMING: &str = include_str!("../templates/timing.rs");

#[derive(clap::Args)]
pub struct Settings {
    /// How long each parser runs after its first pass
    #[arg(long, default_value_t = 10)]
    seconds: u32,
    /// The generator of antlr-rust-runtime 0.34, to time that too
    #[arg(long)]
    antlr_rust_gen: Option<PathBuf>,
}

pub fn run(case: &Case, settings: &Settings, jar: &Path, directory: PathBuf) -> Result<()> {
    let Case { grammar, rule, inputs, .. } = case;
    let peer = settings.antlr_rust_gen.as_ref().map_or("", |_| "antlr-rust-runtime = '0.34'");
    let scratch = Scratch::new(directory, &format!("cpu-time = '1'\n{peer}"), &[grammar])?;
    let list = scratch.write_list("inputs", inputs)?;
    let bytes = inputs.iter().map(|input| Ok(fs::metadata(input)?.len())).sum::<Result<u64>>()?;
    let megabytes = bytes as f64 / 1e6;
    println!("{} files, {megabytes:.2} MB\n", inputs.len());
    println!("| Parser | Load, ms | First pass, MB/s | Warm, MB/s |\n|---|--:|--:|--:|");
    let seconds = settings.seconds.to_string();
    let report = |name: &str, command: &mut Command| -> Result<()> {
        let [load, first, best] = java::measure_times(command)?;
        println!(
            "| {name} | {:.1} | {:.1} | {:.1} |",
            load * 1e3,
            megabytes / first,
            megabytes / best
        );
        Ok(())
    };
    let rust = |name, items: &str, load: &str, parse: &str| {
        let main = format!("fn main() {{ time(|| {load}, |_grammar, text| {{ {parse} }}) }}");
        let mut command = scratch.program(
            name,
            "release",
            &format!("#![allow(warnings)]\n{TIMING}{items}\n{main}"),
        )?;
        command.arg(&seconds).arg(&list);
        anyhow::Ok(command)
    };

    let loaded = case.loader().load()?;
    let id = loaded.rule(rule)?;
    let check = "assert!(std::hint::black_box(parse).is_valid())";
    let parse = format!("let parse = grammar_0::parse(grammar_0::Rule::ALL[{id}], text); {check}");
    report("Phront, generated", &mut rust("generated", &scratch::include(0), "()", &parse)?)?;
    let load = format!("phront_parser::grammar::Grammar::from_file({grammar:?}).unwrap()");
    let parse = format!("let parse = _grammar.parse({rule:?}, text).unwrap(); {check}");
    report("Phront, in memory", &mut rust("in_memory", "", &load, &parse)?)?;

    let java = JavaParser::build(loaded.definition(), &[], jar, &scratch.directory)?;
    report("ANTLR, generated", &mut java.create_command("Bench", &seconds, &list, rule)?)?;
    report(
        "ANTLR, interpreted",
        java.create_bare_command("Bench").arg(&seconds).arg(&list).arg(rule).arg(grammar),
    )?;

    if let Some(generator) = &settings.antlr_rust_gen {
        let modules = create_empty_directory(scratch.directory.join("peer"))?;
        output(
            Command::new(generator)
                .args(java::list_grammar_files(loaded.definition()))
                .arg("--out-dir")
                .arg(&modules),
        )?;
        let [lexer, parser] =
            [find_stem(&modules, "*_lexer.rs")?, find_stem(&modules, "*_parser.rs")?];
        // Cargo rebuilds nothing if these copies are unchanged.
        for (module, stem) in [("lexer", &lexer), ("parser", &parser)] {
            let code = fs::read_to_string(modules.join(stem).with_extension("rs"))?;
            scratch.write(&format!("src/peer_{module}.rs"), &code)?;
        }
        let items = String::from(
            "#[path = \"../peer_lexer.rs\"] mod lexer; #[path = \"../peer_parser.rs\"] mod parser;
            use antlr4_runtime::{CommonTokenStream, InputStream, Parser, PredictionMode, Recognizer};"
        );
        let [lexer, parser] = [lexer, parser].map(|name| heck::AsUpperCamelCase(name).to_string());
        let parse = format!(
            "assert!([PredictionMode::Sll, PredictionMode::Ll].into_iter().any(|mode| {{
                let tokens = CommonTokenStream::new(lexer::{lexer}::new(InputStream::new(text)));
                let mut parser = parser::{parser}::new(tokens);
                parser.remove_error_listeners();
                parser.set_prediction_mode(mode);
                std::hint::black_box(parser.{}()).is_ok() && parser.number_of_syntax_errors() == 0
            }}))",
            rule.to_snake_case()
        );
        report("antlr-rust-runtime", &mut rust("peer", &items, "()", &parse)?)?;
    }
    Ok(())
}

fn create_empty_directory(directory: PathBuf) -> Result<PathBuf> {
    if directory.exists() {
        fs::remove_dir_all(&directory)?;
    }
    fs::create_dir_all(&directory)?;
    Ok(directory)
}
