//! The `format` command: the formatter's guarantees, its effect on PHP's opcodes, and the lines it keeps.

use std::path::{Path, PathBuf};

use anyhow::Result;
use fastrand::Rng;
use phront::format::{FormatOptions, Preset};
use phront::{ParseOptions, SyntaxParse};
use phront_test_support::formatting::{format_twice, generate_options, mutate_gaps};
use rayon::prelude::*;
use regex_lite::Regex;
use similar::{Algorithm, DiffOp, capture_diff_slices};

use crate::inputs::{Input, Paths};
use crate::opcodes::dump_opcodes;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// The program of PHP 8.5, to compare the opcodes of each input and its result
    #[arg(long)]
    reference: Option<PathBuf>,
    /// Format with this preset, and print the share of unchanged lines [default: seeded options]
    #[arg(long)]
    preset: Option<Preset>,
    /// Fail if a lower percentage of lines is unchanged
    #[arg(long, requires = "preset", default_value_t = 0.0)]
    min_kept: f64,
    /// First put comments and line breaks between the tokens of each source
    #[arg(long)]
    mutate: bool,
    /// The seed of the options and the mutations
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    paths: Paths,
}

struct Formatted<'a> {
    name: &'a str,
    source: Vec<u8>,
    result: Vec<u8>,
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let format_input = |(index, input): (usize, &Input)| {
        let mut rng = Rng::with_seed(args.seed << 32 | index as u64);
        let parse = SyntaxParse::new(&input.source, &ParseOptions::default());
        let parse = Some(parse).filter(|parse| !parse.has_syntax_errors())?;
        let parse = if args.mutate { mutate_gaps(&parse, &mut rng)? } else { parse };
        let options = args.preset.map_or_else(|| generate_options(&mut rng), FormatOptions::from);
        Some(format_twice(&parse, &options).map(|result| (parse.source().to_vec(), result)))
    };
    let outcomes: Vec<_> = inputs.par_iter().enumerate().map(format_input).collect();
    let mut files = Vec::new();
    for (Input { name, .. }, outcome) in inputs.iter().zip(outcomes) {
        match outcome {
            None => summary.count("a syntax error"),
            Some(Err(error)) => summary.fail("a broken guarantee", format_args!("{name}: {error}")),
            Some(Ok((source, result))) => files.push(Formatted { name, source, result }),
        }
    }
    if args.preset.is_some() {
        let counts = files.par_iter().map(count_kept_lines);
        let (kept, total) = counts.reduce(|| (0, 0), |a, b| (a.0 + b.0, a.1 + b.1));
        let percentage = 100.0 * kept as f64 / total.max(1) as f64;
        println!("{kept} of {total} lines are unchanged: {percentage:.2}%");
        if percentage < args.min_kept {
            summary.fail("too few unchanged lines", format_args!("below {}%", args.min_kept));
        }
    }
    match &args.reference {
        Some(php) => compare_opcodes(php, &files, summary)?,
        None => files.iter().for_each(|_| summary.count("verified and stable")),
    }
    Ok(())
}

/// Returns the number of unchanged lines, and the number of lines of the source.
fn count_kept_lines(file: &Formatted<'_>) -> (usize, usize) {
    let [old, new] = [&file.source, &file.result]
        .map(|text| Vec::from_iter(text.split_inclusive(|&it| it == b'\n')));
    let operations = capture_diff_slices(Algorithm::Patience, &old, &new);
    let kept =
        operations.iter().map(|it| if let DiffOp::Equal { len, .. } = it { *len } else { 0 });
    (kept.sum(), old.len())
}

fn compare_opcodes(php: &Path, files: &[Formatted<'_>], summary: &mut Summary) -> Result<()> {
    // Line numbers are in the headers, and in the names of closures and anonymous classes.
    let line_numbers = Regex::new(r"\.php:\d+(-\d+)?|:\d+\}")?;
    let dump_both = |batch: &[Formatted<'_>]| -> Result<Vec<Option<bool>>> {
        let old = dump_opcodes(php, batch.iter().map(|file| &file.source[..]))?;
        let new = dump_opcodes(php, batch.iter().map(|file| &file.result[..]))?;
        let is_same_line = |(old, new): (&str, &str)| {
            old == new || line_numbers.replace_all(old, "") == line_numbers.replace_all(new, "")
        };
        let compare = |(old, new): (Vec<String>, Vec<String>)| {
            let (old, new) = (old.concat(), new.concat());
            (!old.is_empty()).then(|| {
                old.lines().count() == new.lines().count()
                    && old.lines().zip(new.lines()).all(is_same_line)
            })
        };
        Ok(old.into_iter().zip(new).map(compare).collect())
    };
    let batches: Result<Vec<_>> = files.par_chunks(250).map(dump_both).collect();
    for (file, is_same) in files.iter().zip(batches?.into_iter().flatten()) {
        let uses_position = || {
            let source = String::from_utf8_lossy(&file.source).to_ascii_uppercase();
            source.contains("__LINE__") || source.contains("__COMPILER_HALT_OFFSET__")
        };
        match is_same {
            None => summary.count("PHP rejects the source"),
            Some(true) => summary.count("same opcodes"),
            Some(false) if uses_position() => summary.count("uses its own position"),
            Some(false) => summary.fail("other opcodes", file.name),
        }
    }
    Ok(())
}
