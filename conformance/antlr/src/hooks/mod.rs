//! Runs the unedited grammars of grammars-v4 that have target code, with hooks instead of their
//! Java base classes, and compares the trees and the speed with those of ANTLR's generated parsers.

mod bindings;
mod generated;

use std::fmt::Write;
use std::fs;
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use phront_parser::Parse;
use phront_parser::grammar::Grammar;
use phront_syntax::{Node, RawKind, Token, WalkEvent};
use rustc_hash::FxBuildHasher;

use crate::java::{self, JavaParser};
use crate::{Case, collection, compare};

/// Each grammar's directory, and the tokens whose text the reference invents.
const LANGUAGES: [(&str, &[&str]); 4] = [
    ("python/python3", &["NEWLINE", "INDENT", "DEDENT"]),
    ("javascript/javascript", &[]),
    ("php", &["SemiColon"]),
    ("c", &[]),
];

#[derive(clap::Args)]
pub struct Settings {
    /// The checkout of antlr/grammars-v4
    directory: PathBuf,
    /// Also time each parser for this long after its first pass, on the examples that ANTLR accepts
    #[arg(long)]
    seconds: Option<u32>,
    /// Use at most this many examples of each grammar, evenly spaced
    #[arg(long)]
    max_examples: Option<std::num::NonZero<usize>>,
    /// Also generate and compile each parser, and compare it with the grammar in memory
    #[arg(long)]
    generated: bool,
}

/// Compares the languages whose name starts with `only`. Returns whether there is no difference.
pub fn run(settings: &Settings, only: &str, jar: &Path, cache: &Path) -> Result<bool> {
    let languages =
        Vec::from_iter(LANGUAGES.into_iter().filter(|(name, _)| name.starts_with(only)));
    ensure!(!languages.is_empty(), "there is no case to run");
    let (mut has_passed, mut cases) = (true, Vec::new());
    for (name, synthetic_tokens) in languages {
        let (directory, output_directory) =
            (std::path::absolute(settings.directory.join(name))?, cache.join(name));
        fs::create_dir_all(&output_directory)?;
        let mut case = collection::directory_cases(name, &directory)?.remove(0);
        ensure!(!case.inputs.is_empty(), "{name} has no examples");
        let step = settings.max_examples.map_or(1, |count| case.inputs.len().div_ceil(count.get()));
        case.inputs = case.inputs.into_iter().step_by(step).collect();
        if name == "c" {
            case.inputs = case
                .inputs
                .iter()
                .map(|input| preprocess_file(input, &directory, &output_directory))
                .collect::<Result<_>>()?;
        }
        let grammar = case.loader().hooks(bindings::create_binder(name, &directory)?).load()?;
        let base_classes = collection::files(&directory, "Java/*.java")?;
        let java = JavaParser::build(grammar.definition(), &base_classes, jar, &output_directory)?;
        let synthetic =
            Vec::from_iter(synthetic_tokens.iter().filter_map(|name| grammar.kind(name)));
        let trees = record_trees(&java, &case, &synthetic, &output_directory)?;

        let (mut accepted, mut equal_count) = (Vec::new(), 0);
        for (input, expected) in case.inputs.iter().zip(trees.lines()) {
            let parse = grammar.parse(&case.rule, fs::read(input)?)?;
            let actual = match parse.diagnostics().iter().find(|it| it.is_error()) {
                Some(_) if expected == "rejected" => expected.into(),
                Some(error) => format!("{:?}: {error}", error.range),
                None => dump_tree(&parse, &grammar, &synthetic),
            };
            match compare::same("trees", &actual, expected) {
                Ok(()) => equal_count += 1,
                Err(error) => println!("{}: {error}", input.display()),
            }
            accepted.extend((expected != "rejected").then(|| input.clone()));
        }
        println!(
            "{name}: {equal_count} of {} examples agree; ANTLR accepts {}.",
            case.inputs.len(),
            accepted.len()
        );
        has_passed &= equal_count == case.inputs.len();
        if let Some(seconds) = settings.seconds {
            let sources = accepted.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
            let megabytes = sources.iter().map(Vec::len).sum::<usize>() as f64 / 1e6;
            let phront = megabytes / measure_warm_time(&grammar, &case.rule, &sources, seconds)?;
            let list = java::write_list(&output_directory, &accepted)?;
            let [_, _, warm] = java::measure_times(&mut java.create_command(
                "Bench",
                &seconds.to_string(),
                &list,
                &case.rule,
            )?)?;
            let antlr = megabytes / warm;
            println!(
                "{name}: {megabytes:.2} MB; warm MB/s: Phront in memory {phront:.2}, ANTLR generated {antlr:.2}; ratio {:.1}",
                phront / antlr
            );
        }
        cases.push(case);
    }
    if settings.generated {
        generated::compare_parsers(&cases, cache.join("generated"))?;
    }
    Ok(has_passed)
}

/// Runs the preprocessor on `input`, which the reference's lexer would otherwise do on each run.
/// Like that lexer, it uses the output even if a header is missing.
fn preprocess_file(input: &Path, root: &Path, output_directory: &Path) -> Result<PathBuf> {
    let output = output_directory.join(input.strip_prefix(root)?);
    if !output.exists() {
        let mut gcc = Command::new("gcc");
        let result = gcc
            .args(["-std=c2x", "-E", "-C"])
            .arg(input)
            .stdin(Stdio::null())
            .output()
            .context("starting gcc")?;
        fs::create_dir_all(output.parent().context("a file has a directory")?)?;
        fs::write(&output, result.stdout)?;
    }
    Ok(output)
}

/// Returns one line for each input: `rejected`, or ANTLR's tree in the format of [`dump_tree`].
fn record_trees(
    java: &JavaParser,
    case: &Case,
    synthetic: &[RawKind],
    output_directory: &Path,
) -> Result<String> {
    let types: String =
        synthetic.iter().map(|&kind| format!("{},", compare::to_token_type(kind))).collect();
    let sources = case.inputs.iter().map(fs::read).collect::<Result<Vec<_>, _>>()?;
    let key = FxBuildHasher.hash_one((java.key, &types, &case.rule, sources));
    let path = output_directory.join(format!("{key:016x}.trees"));
    if !path.exists() {
        let list = java::write_list(output_directory, &case.inputs)?;
        fs::write(
            &path,
            crate::scratch::output(&mut java.create_command("Trees", &types, &list, &case.rule)?)?,
        )?;
    }
    Ok(fs::read_to_string(path)?)
}

/// Formats each node as `(rule ...)`, and each token as its type and, unless it is `synthetic`, its
/// byte range.
fn dump_tree(parse: &Parse<'_>, grammar: &Grammar, synthetic: &[RawKind]) -> String {
    let mut dump = String::new();
    for event in parse.tree().root().walk() {
        let _ = match event {
            WalkEvent::Enter(node) => {
                write!(dump, "({} ", grammar.runtime().atn().sexpr_name(node.kind()))
            }
            WalkEvent::Exit(_) => write!(dump, ")"),
            WalkEvent::Token(token) if token.is_trivia() => Ok(()),
            WalkEvent::Token(token) if token.kind() == RawKind::EOF => write!(dump, "EOF "),
            WalkEvent::Token(token) if synthetic.contains(&token.kind()) => {
                write!(dump, "{} ", compare::to_token_type(token.kind()))
            }
            WalkEvent::Token(token) => {
                write!(dump, "{}@{:?} ", compare::to_token_type(token.kind()), token.text_range())
            }
        };
    }
    dump
}

/// Returns the sum of each source's best CPU time in seconds, as `Bench.java` measures it.
fn measure_warm_time(
    grammar: &Grammar,
    rule: &str,
    sources: &[Vec<u8>],
    seconds: u32,
) -> Result<f64> {
    let (mut best, mut warm_start) = (vec![f64::MAX; sources.len()], None::<ThreadTime>);
    while warm_start.is_none_or(|start| start.elapsed().as_secs() < seconds.into()) {
        for (source, best) in sources.iter().zip(&mut best) {
            let start = ThreadTime::now();
            std::hint::black_box(grammar.parse(rule, source)?);
            *best = best.min(start.elapsed().as_secs_f64());
        }
        warm_start.get_or_insert_with(ThreadTime::now);
    }
    Ok(best.iter().sum())
}
