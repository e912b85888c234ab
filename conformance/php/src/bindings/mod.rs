//! The `bindings` command: our variables and accesses against PHP's opcodes.

mod dump;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::Result;
use phront::semantic::SemanticModel;
use phront::semantic::bindings::{Access, BindingKind, Bindings, Role, ScopeKind};
use rayon::prelude::*;

use self::dump::{CompiledFunction, compile_sources};
use crate::inputs::{Input, Paths};
use crate::summary::Summary;

#[derive(clap::Args)]
pub struct Args {
    /// The program of PHP 8.5, which includes OPcache
    #[arg(long)]
    reference: PathBuf,
    #[command(flatten)]
    paths: Paths,
}

/// The variables of one function, each with its kinds of access.
type Variables = BTreeMap<String, Vec<Access>>;

pub fn run(args: &Args, summary: &mut Summary) -> Result<()> {
    let inputs = args.paths.read()?;
    let compile = |batch| compile_sources(&args.reference, batch);
    let batches: Result<Vec<_>> = inputs.par_chunks(500).map(compile).collect();
    for (input, functions) in inputs.iter().zip(batches?.into_iter().flatten()) {
        compare_file(input, &functions, summary);
    }
    Ok(())
}

/// Matches each compiled function with a scope that has the same variables.
fn compare_file(input: &Input, functions: &[CompiledFunction], summary: &mut Summary) {
    let parse = phront::parse(&input.source);
    match (functions.is_empty(), parse.has_errors()) {
        (true, true) => return summary.count("a file that both sides reject"),
        (false, false) => {}
        _ => return summary.fail("a file that one side rejects", &input.name),
    }
    let mut scopes = collect_variables(SemanticModel::new(&parse).bindings());
    let mut matched = Vec::new();
    for function in functions {
        let is_match = |variables: &Variables| {
            variables.len() == function.variable_count
                && function.variables.iter().all(|(name, accesses)| {
                    // `??=` compiles to `ASSIGN`.
                    let implies = |ours: &Access, theirs: &Access| {
                        ours == theirs || (*ours, *theirs) == (Access::ReadWrite, Access::Write)
                    };
                    variables.get(name).is_some_and(|ours| {
                        accesses.iter().all(|theirs| ours.iter().any(|it| implies(it, theirs)))
                    })
                })
        };
        match scopes.iter().position(is_match) {
            Some(index) => {
                summary.count("same function");
                scopes[index].keys().for_each(|_| summary.count("same variable"));
                matched.push(scopes.remove(index));
            }
            // In a namespace, PHP compiles the arguments of functions such as `implode` twice.
            None if matched.iter().any(is_match) => summary.count("a function compiled again"),
            None => summary.fail("only PHP has", format_args!("{}: {function:?}", input.name)),
        }
    }
    for variables in scopes {
        summary.fail("only we have", format_args!("{}: {variables:?}", input.name));
    }
}

/// For each scope with a body, the variables that PHP gives a slot.
fn collect_variables(bindings: &Bindings<'_>) -> Vec<Variables> {
    let mut scopes = vec![Variables::new(); bindings.scopes().len()];
    for occurrence in bindings.occurrences().filter(|it| it.role() != Role::Compact) {
        let (binding, mut scope) = (occurrence.binding(), occurrence.scope());
        if matches!(binding.kind(), BindingKind::This | BindingKind::Superglobal) {
            continue;
        }
        let accesses = scopes[scope.id().index()].entry(binding.to_string()).or_default();
        accesses.push(occurrence.access());
        // PHP also copies a capture through the arrow functions that do not name it.
        let source = binding.capture_source().map(|source| source.scope());
        while let Some(outer) = scope.parent().filter(|&outer| source.is_some_and(|it| it != outer))
        {
            scopes[outer.id().index()].entry(binding.to_string()).or_default();
            scope = outer;
        }
    }
    let abstract_scopes: BTreeSet<_> = (bindings.scopes())
        .filter(|scope| matches!(scope.kind(), ScopeKind::Method | ScopeKind::Hook))
        .filter(|scope| {
            scope.function().is_some_and(|it| it.block().is_none() && it.expression().is_none())
        })
        .map(|scope| scope.id().index())
        .collect();
    let scopes = scopes.into_iter().enumerate();
    scopes.filter(|(index, _)| !abstract_scopes.contains(index)).map(|(_, it)| it).collect()
}
