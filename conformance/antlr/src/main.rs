//! Compares Phront with ANTLR on other people's grammars. See `docs/grammars.md`.

mod bench;
mod collection;
mod compare;
mod descriptors;
mod generated;
mod hooks;
mod java;
mod reference;
mod scratch;

use std::fs;
use std::path::{self, Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use phront_parser::grammar::{Grammar, Loader};

use crate::reference::Verdict;

#[derive(Parser)]
#[command(about)]
struct Options {
    /// ANTLR's complete jar
    #[arg(long, env = "ANTLR_JAR")]
    jar: PathBuf,
    /// Where ANTLR's answers and the scratch crates are kept between runs
    #[arg(long, env = "ANTLR_CACHE", default_value = "target/antlr-cache")]
    cache: PathBuf,
    /// Run only the cases whose name contains this
    #[arg(long, global = true, default_value = "")]
    only: String,
    #[command(subcommand)]
    task: Task,
}

#[derive(Subcommand)]
enum Task {
    /// Compare tokens, trees and labels for each grammar in a checkout of antlr/grammars-v4
    Grammars { directory: PathBuf },
    /// The same for the `descriptors` directory of ANTLR's runtime test suite
    Descriptors { directory: PathBuf },
    /// Generate and compile a parser for each grammar in such a checkout, and compare it with the
    /// grammar in memory
    Generated {
        directory: PathBuf,
        /// Leave out grammars with more parser rules, which take long to compile
        #[arg(long)]
        max_rules: Option<usize>,
    },
    /// Compare the trees of Python 3, JavaScript, PHP and C, with hooks instead of their base classes
    Hooks(hooks::Settings),
    /// Time one grammar beside ANTLR, on those of the inputs that ANTLR accepts
    Bench {
        grammar: PathBuf,
        rule: String,
        #[arg(required = true)]
        inputs: Vec<PathBuf>,
        #[command(flatten)]
        settings: bench::Settings,
    },
}

/// A grammar, a start rule, and the inputs to parse.
#[derive(Hash)]
struct Case {
    name: String,
    grammar: PathBuf,
    /// Empty for a lexer grammar.
    rule: String,
    inputs: Vec<PathBuf>,
    ignore_actions: bool,
}

impl Case {
    fn loader(&self) -> Loader {
        let loader = Grammar::loader().file(&self.grammar);
        if self.ignore_actions { loader.ignore_actions() } else { loader }
    }
}

fn main() -> Result<ExitCode> {
    let Options { jar, cache, only, task } = Options::parse();
    fs::create_dir_all(&cache)?;
    let (jar, cache) = (path::absolute(jar)?, path::absolute(cache)?);
    let (mut cases, left_out) = match &task {
        Task::Grammars { directory } | Task::Generated { directory, .. } => {
            (collection::cases(&path::absolute(directory)?)?, Vec::new())
        }
        Task::Hooks(settings) => {
            return hooks::run(settings, &only, &jar, &cache.join("hooks")).map(to_exit_code);
        }
        Task::Descriptors { directory } => {
            descriptors::cases(directory, &cache.join("descriptors"))?
        }
        Task::Bench { grammar, rule, inputs, .. } => {
            let inputs = inputs.iter().map(path::absolute).collect::<Result<_, _>>()?;
            let (name, grammar) = (grammar.display().to_string(), path::absolute(grammar)?);
            (
                vec![Case { name, grammar, rule: rule.clone(), inputs, ignore_actions: false }],
                Vec::new(),
            )
        }
    };
    cases.retain(|case| case.name.contains(&only));
    ensure!(!cases.is_empty(), "there is no case to run");
    let results = reference::run_cases(&cases, &jar, &cache)?;
    let passed = match &task {
        Task::Grammars { .. } | Task::Descriptors { .. } => {
            compare_all(&cases, &results, left_out)?
        }
        Task::Hooks(_) => unreachable!("it has no cases"),
        Task::Generated { max_rules, .. } => {
            let mut parsers = Vec::new();
            for (case, result) in cases.into_iter().zip(&results) {
                let Some(case) = accepted_part(case, result)? else { continue };
                let rules = case.loader().compile()?.parser().atn.rules.len();
                if (1..=max_rules.unwrap_or(rules)).contains(&rules) {
                    parsers.push(case);
                }
            }
            generated::check(&parsers, cache.join("generated"))?
        }
        Task::Bench { settings, .. } => {
            let case = accepted_part(cases.remove(0), &results[0])?;
            let case =
                case.filter(|case| !case.inputs.is_empty()).context("ANTLR accepts no input")?;
            bench::run(&case, settings, &jar, cache.join("bench"))?;
            true
        }
    };
    Ok(to_exit_code(passed))
}

fn to_exit_code(has_passed: bool) -> ExitCode {
    if has_passed { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The case with only the inputs that ANTLR accepts, if ANTLR runs its grammar.
fn accepted_part(mut case: Case, result: &Path) -> Result<Option<Case>> {
    let Verdict::Loaded(answers) = reference::verdict(result)? else { return Ok(None) };
    let mut answers = answers.into_iter();
    case.inputs.retain(|_| answers.next().flatten().is_some_and(|answer| answer.accepted));
    Ok(Some(case))
}

/// Reports each difference from ANTLR and the totals. Returns whether there is no difference.
fn compare_all(cases: &[Case], results: &[PathBuf], mut left_out: Vec<String>) -> Result<bool> {
    let (mut compared_names, mut failed) = (Vec::new(), Vec::new());
    let [mut accepted, mut rejected, mut undecided, mut label_count] = [0; 4];
    for (case, result) in cases.iter().zip(results) {
        match reference::verdict(result)? {
            Verdict::HoldsCode => {
                left_out.push(case.name.clone());
                if let Err(error) = case.loader().ignore_actions().compile() {
                    println!("{}: holds target code, and does not compile: {error}", case.name);
                }
            }
            Verdict::Rejected => println!("{}: left out, since ANTLR rejects it", case.name),
            Verdict::Loaded(answers) => {
                compared_names.push(&case.name);
                for answer in &answers {
                    label_count += answer.as_ref().map_or(0, |a| a.labels.matches(' ').count());
                    *answer.as_ref().map_or(&mut undecided, |a| {
                        if a.accepted { &mut accepted } else { &mut rejected }
                    }) += 1;
                }
                if let Err(error) = compare::case(case, &answers) {
                    println!("{}: {error}", case.name);
                    failed.push(&case.name);
                }
            }
        }
    }
    // A grammar with several start rules has several cases in a row.
    compared_names.dedup();
    failed.dedup();
    left_out.dedup();
    println!("{} of {} pass in full.", compared_names.len() - failed.len(), compared_names.len());
    println!("{} more are left out, since they depend on target code.", left_out.len());
    println!("ANTLR accepts {accepted} inputs, rejects {rejected}, and gives up on {undecided}.");
    println!("The accepted inputs have {label_count} labelled elements.");
    Ok(failed.is_empty())
}
