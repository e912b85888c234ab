//! The `tokens` command: compares the leaves with PHP's tokenizer, and our trees with each other.

use anyhow::{Context, Result};
use phront::diagnostic::DiagnosticKind;
use phront::{Node, Parse, ParseOptions, Token};
use rayon::prelude::*;

use crate::inputs::{Input, Paths};
use crate::ours;
use crate::reference_php::{ReferencePhp, Script};
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// PHP 8.0 or later; its version is our target
    #[arg(long)]
    reference: ReferencePhp,
    #[command(flatten)]
    paths: Paths,
}

const TOKENS: Script =
    Script { code: include_str!("../scripts/tokens.php"), extension: "tokenizer" };

enum Outcome {
    Same,
    Rejected,
    Mismatch(&'static str, String),
}

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let options = ours::options(&args.reference)?;
    let inputs = args.paths.read()?;
    let batches: Result<Vec<_>> =
        inputs.par_chunks(500).map(|batch| compare(batch, &args.reference, options)).collect();
    for (input, outcome) in inputs.iter().zip(batches?.into_iter().flatten()) {
        match outcome {
            Outcome::Same => summary.count("same tokens and trees"),
            Outcome::Rejected => summary.count("same trees, but PHP's parser rejects the file"),
            Outcome::Mismatch(kind, detail) => {
                summary.fail(kind, format_args!("{}: {detail}", input.name))
            }
        }
    }
    Ok(())
}

fn compare(
    inputs: &[Input],
    reference: &ReferencePhp,
    options: ParseOptions,
) -> Result<Vec<Outcome>> {
    let parses: Vec<_> =
        inputs.iter().map(|input| phront::parse_with(&input.source, &options)).collect();
    // `php -l` skips a shebang line, which the tokenizer would lex as HTML.
    let skipped: Vec<_> = parses.iter().map(shebang_len).collect();
    let sources: Vec<_> =
        inputs.iter().zip(&skipped).map(|(input, &len)| &input.source[len..]).collect();
    let output = reference.script(&TOKENS, &sources)?;
    let mut lines = output.lines();
    let names: Vec<_> = lines.next().context("PHP printed nothing")?.split(' ').collect();
    let mut outcomes = Vec::new();
    for ((input, parse), skipped) in inputs.iter().zip(parses).zip(skipped) {
        let (ids, starts) = lines
            .next()
            .zip(lines.next())
            .context("PHP printed fewer results than there are inputs")?;
        outcomes.push(match compare_trees(&input.source, &parse, options) {
            Some(kind) => Outcome::Mismatch(kind, String::new()),
            None if ids == "-" => Outcome::Rejected,
            None => {
                let expected =
                    ids.split_whitespace().zip(starts.split_whitespace()).map(|(id, start)| {
                        let id: usize = id.parse()?;
                        let name = u8::try_from(id)
                            .map_or(names[id].into(), |byte| char::from(byte).to_string());
                        Ok((name, start.parse::<usize>()? + skipped))
                    });
                compare_leaves(&parse, skipped, &expected.collect::<Result<Vec<_>>>()?)
            }
        });
    }
    Ok(outcomes)
}

fn shebang_len(parse: &Parse) -> usize {
    let first = parse.root().leaves().next();
    first
        .filter(|leaf| leaf.kind() == phront::SyntaxKind::Shebang)
        .map_or(0, |leaf| leaf.bytes().len())
}

fn compare_trees(source: &[u8], parse: &Parse, options: ParseOptions) -> Option<&'static str> {
    fn concatenate_leaves(root: &impl Node) -> Vec<u8> {
        let mut bytes = Vec::new();
        root.leaves().for_each(|leaf| bytes.extend_from_slice(&leaf.bytes()));
        bytes
    }
    if concatenate_leaves(&parse.root()) != source {
        Some("the flat tree changes the bytes")
    } else if concatenate_leaves(&parse.syntax()) != source {
        Some("the rowan tree changes the bytes")
    } else {
        // Only the interpreter parses invalid code, and `parse` may re-lex it.
        let is_well_formed = parse
            .diagnostics()
            .iter()
            .all(|it| matches!(it.kind, DiagnosticKind::Compile(_) | DiagnosticKind::Warning(_)));
        (is_well_formed && ours::interpret(source, options) != *parse.tree())
            .then_some("the generated parser and the interpreter differ")
    }
}

fn compare_leaves(parse: &Parse, skipped: usize, expected: &[(String, usize)]) -> Outcome {
    let leaves = parse
        .php_tokens()
        .filter(|(_, leaf)| !leaf.text_range().is_empty())
        .skip(usize::from(skipped > 0));
    let mut actual = leaves.map(|(name, leaf)| (name, usize::from(leaf.text_range().start())));
    let mut expected = expected.iter().map(|(name, start)| (name.as_str(), *start));
    loop {
        match (actual.next(), expected.next()) {
            (None, None) => return Outcome::Same,
            (actual, expected) if actual == expected => {}
            (actual, expected) => {
                return Outcome::Mismatch(
                    "different tokens",
                    format!("expected {expected:?}, found {actual:?}"),
                );
            }
        }
    }
}
