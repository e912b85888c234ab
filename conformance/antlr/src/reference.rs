//! Asks ANTLR for its tokens and trees, and keeps its answers on disk.

use std::fs::{self, File};
use std::hash::BuildHasher;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail, ensure};
use rustc_hash::FxBuildHasher;

use crate::{Case, collection};

pub const DRIVER: &str = include_str!("../java/Reference.java");

/// What ANTLR made of a case.
pub enum Verdict {
    /// The grammar holds target code, so ANTLR's interpreter would not run it as meant.
    HoldsCode,
    /// ANTLR finds an error in the grammar.
    Rejected,
    /// For each input its answer, unless ANTLR ran out of time or memory.
    Loaded(Vec<Option<ReferenceResult>>),
}

/// What a parser made of one input.
pub struct ReferenceResult {
    pub accepted: bool,
    /// `type,channel,start,end ` for each token that is not skipped.
    pub tokens: String,
    /// The tree as `toStringTree` prints it, if the input is accepted.
    pub tree: String,
    /// `index:label ` for each labelled element, where `index` counts nodes and tokens in preorder.
    pub labels: String,
}

/// Runs ANTLR on the cases that `cache` has no answer for. Returns each case's file of answers.
pub fn run_cases(cases: &[Case], jar: &Path, cache: &Path) -> Result<Vec<PathBuf>> {
    let mut jobs = String::new();
    let mut results = Vec::new();
    for case in cases {
        let result = cache.join(format!("{:016x}", key(case, jar)?));
        // ANTLR also reports errors while its JVM shuts down, so a rejection is not reused.
        if !result.exists() || matches!(verdict(&result)?, Verdict::Rejected) {
            let (grammar, rule) = (case.grammar.display(), &case.rule);
            jobs += &format!("{}\t{grammar}\t{rule}\t{}", result.display(), case.ignore_actions);
            jobs.extend(case.inputs.iter().map(|input| format!("\t{}", input.display())));
            jobs.push('\n');
        }
        results.push(result);
    }
    if !jobs.is_empty() {
        eprintln!("Running ANTLR on {} cases; its answers will be kept.", jobs.lines().count());
        fs::write(cache.join("Reference.java"), DRIVER)?;
        fs::write(cache.join("jobs"), jobs)?;
        let status = Command::new("java")
            .args(["-Xss256m", "-Xmx6g", "-XX:+UseSerialGC", "-cp"])
            .args([jar, &cache.join("Reference.java")])
            .stdin(File::open(cache.join("jobs"))?)
            .status()
            .context("starting java")?;
        ensure!(status.success(), "ANTLR's run failed: {status}");
    }
    Ok(results)
}

/// A hash of everything that ANTLR's answers depend on.
fn key(case: &Case, jar: &Path) -> Result<u64> {
    let grammars = collection::files(case.grammar.parent().context("no directory")?, "*.g4")?;
    let mut hash = FxBuildHasher.hash_one((DRIVER, jar, case));
    for path in grammars.iter().chain(&case.inputs) {
        hash = FxBuildHasher.hash_one((hash, fs::read(path)?));
    }
    Ok(hash)
}

/// Reads a file that [`run_cases`] named.
pub fn verdict(result: &Path) -> Result<Verdict> {
    let text = fs::read_to_string(result)?;
    let lines: Vec<_> = text.split_terminator('\n').collect();
    Ok(match lines.split_first() {
        Some((&"code", _)) => Verdict::HoldsCode,
        Some((&"rejected", _)) => Verdict::Rejected,
        Some((&"loaded", answers)) => {
            let answer = |&[verdict, tokens, tree, labels]: &[&str; 4]| {
                (verdict != "undecided").then(|| ReferenceResult {
                    accepted: verdict == "accepted",
                    tokens: tokens.into(),
                    tree: tree.into(),
                    labels: labels.into(),
                })
            };
            Verdict::Loaded(answers.as_chunks().0.iter().map(answer).collect())
        }
        _ => bail!("{} holds no verdict", result.display()),
    })
}
