//! The `symbols` command: our symbols against the declarations in the AST of nikic/PHP-Parser.

mod describe;

use std::collections::BTreeMap;

use anyhow::Result;
use phront::phpdoc::PhpDoc;
use phront::semantic::SemanticModel;
use phront::semantic::symbols::Symbols;
use phront::semantic::types::{Type, TypeResolver};
use phront::{Node, SyntaxKind, Token};
use rayon::prelude::*;

use crate::inputs::{Input, Paths};
use crate::library::Library;
use crate::reference_php::Script;
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    library: Library,
    #[command(flatten)]
    paths: Paths,
}

const SYMBOLS: Script =
    Script { code: include_str!("../../scripts/symbols.php"), extension: "tokenizer" };

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let describe_batch = |batch: &[Input]| {
        let sources: Vec<_> = batch.iter().map(|input| input.source.as_slice()).collect();
        args.library.ask(&SYMBOLS, &sources, batch.len())
    };
    let batches: Vec<_> = inputs.par_chunks(200).map(describe_batch).collect::<Result<_>>()?;
    for (input, theirs) in inputs.iter().zip(batches.into_iter().flatten()) {
        let parse = phront::parse(&input.source);
        let model = SemanticModel::new(&parse);
        check_round_trips(&input.name, &model, summary)?;
        if parse.has_errors() || theirs == "rejected" {
            summary.count("a file that one side rejects");
        } else {
            compare_descriptions(
                &input.name,
                &describe::describe_symbols(model.symbols()),
                &theirs,
                summary,
            );
        }
    }
    Ok(())
}

fn compare_descriptions(file_name: &str, ours: &str, theirs: &str, summary: &mut Summary) {
    let [mut ours, theirs] = [ours, theirs].map(|line| {
        line.split_terminator('\t')
            .filter_map(|text| text.split_once(' '))
            .collect::<BTreeMap<_, _>>()
    });
    for (key, expected) in theirs {
        let actual = ours.remove(key).unwrap_or_default();
        // We also evaluate constants and `::class`, for which the library has no value.
        let is_same_field = |(ours, theirs): (&str, &str)| {
            ours == theirs
                || theirs
                    .strip_suffix('?')
                    .is_some_and(|prefix| ours.len() > prefix.len() && ours.starts_with(prefix))
        };
        let (actual_fields, expected_fields) = (actual.split(' '), expected.split(' '));
        if actual_fields.clone().count() == expected_fields.clone().count()
            && actual_fields.zip(expected_fields).all(is_same_field)
        {
            summary.count(if key.contains('#') { "same attribute" } else { "same declaration" });
        } else {
            summary.fail(
                "different declaration",
                format_args!("{file_name}: {key}: {actual:?}, not {expected:?}"),
            );
        }
    }
    for (key, actual) in ours {
        let detail = format_args!("{file_name}: {key}: {actual:?}");
        if key.ends_with(":define") {
            summary.note("`define` with a computed name", detail);
        } else {
            summary.fail("only we declare", detail);
        }
    }
}

/// Checks that the symbols survive JSON, and that each PHPDoc type survives `Display`.
fn check_round_trips(file_name: &str, model: &SemanticModel, summary: &mut Summary) -> Result<()> {
    let json = serde_json::to_string(model.symbols())?;
    match serde_json::from_str::<Symbols>(&json) {
        Ok(symbols) if symbols == *model.symbols() => summary.count("same file after JSON"),
        result => summary
            .fail("different file after JSON", format_args!("{file_name}: {:?}", result.err())),
    }
    let mut resolver = TypeResolver::new(model.names());
    for comment in
        model.parse().root().leaves().filter(|leaf| leaf.kind() == SyntaxKind::DocComment)
    {
        for node in PhpDoc::of(&comment).tags().filter_map(|tag| tag.type_hint()) {
            match resolver.resolve_doc(node) {
                Ok(resolved) if Type::parse(&resolved.to_bytes()).as_ref() == Ok(&resolved) => {
                    summary.count("same type after `Display`")
                }
                result => summary.fail(
                    "different type after `Display`",
                    format_args!("{file_name}: {:?}", result.map(|it| it.to_string())),
                ),
            }
        }
    }
    Ok(())
}
