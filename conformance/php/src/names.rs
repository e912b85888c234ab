//! The `names` command: our resolution against the NameResolver of nikic/PHP-Parser.

use std::collections::BTreeSet;

use anyhow::Result;
use phront::ast::AstNode;
use phront::names::{Names, Target};
use phront::{Node, SyntaxKind};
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

const NAMES: Script = Script { code: include_str!("../scripts/names.php"), extension: "tokenizer" };

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let compare = |batch: &[Input]| {
        let sources: Vec<_> = batch.iter().map(|input| input.source.as_slice()).collect();
        let theirs = args.library.ask(&NAMES, &sources, batch.len())?;
        Ok(sources.into_iter().map(describe).zip(theirs).collect())
    };
    let batches: Result<Vec<Vec<_>>> = inputs.par_chunks(200).map(compare).collect();
    for (input, (ours, theirs)) in inputs.iter().zip(batches?.into_iter().flatten()) {
        let Some(ours) = ours.filter(|_| theirs != "rejected") else {
            summary.count("a file that one side rejects");
            continue;
        };
        let theirs: BTreeSet<_> = theirs.split_terminator(' ').map(str::to_owned).collect();
        ours.intersection(&theirs).for_each(|_| summary.count("same name"));
        for (outcome, left, right) in
            [("only we say", &ours, &theirs), ("only it says", &theirs, &ours)]
        {
            left.difference(right)
                .for_each(|name| summary.fail(outcome, format_args!("{}: {name}", input.name)));
        }
    }
    Ok(())
}

/// Our references and declarations, as the script prints them.
fn describe(source: &[u8]) -> Option<BTreeSet<String>> {
    let parse = phront::parse(source);
    let names = Names::new(&parse.file(), parse.options().version);
    let references = names.references().map(|(name, resolved)| {
        let target = match resolved.target {
            Target::Symbol(symbol) => format!("{:?}:{symbol}", symbol.kind()),
            Target::Fallback { namespaced, global } => {
                format!("{:?}:{namespaced}|{global}", global.kind())
            }
            Target::Relative(class) => format!("Relative:{}", class.as_str()),
            Target::Builtin(builtin) => format!("Builtin:{}", builtin.as_str()),
            Target::PseudoType => "PseudoType".to_owned(),
        };
        format!("{:?}:{target}", name.text_range().start())
    });
    let declarations = parse.root().descendants().filter_map(|node| {
        let symbol = names.declared(&node)?;
        let name = node.elements().find(|child| child.kind() == SyntaxKind::Identifier)?;
        Some(format!("{:?}:={:?}:{symbol}", name.text_range().start(), symbol.kind()))
    });
    (!parse.has_errors()).then(|| references.chain(declarations).collect())
}
