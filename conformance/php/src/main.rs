//! Compares Phront with real PHP. `docs/conformance.md` describes the method.

mod against_ast;
mod bindings;
mod broken_states;
mod builtins;
mod edits;
mod eval;
mod format;
mod grouping;
mod hierarchies;
mod inputs;
mod library;
mod lint;
mod lint_result;
mod literals;
mod lookahead;
mod mutate;
mod names;
mod opcodes;
mod ours;
mod php_parser_tests;
mod phpdoc;
mod record;
mod recovery;
mod reference_php;
mod reparse;
mod rewrite;
mod seeded_defects;
mod summary;
mod symbols;
mod tokens;

use std::process::ExitCode;

use clap::Parser;

use crate::summary::Summary;

/// Compares Phront with real PHP. Exits with 1 on a disagreement, and 2 if it could not compare.
///
/// A reference is a PHP program, or `wasm:VERSION:DIRECTORY` for php-wasm installed in that directory.
#[derive(Parser)]
enum Command {
    /// Compare verdicts and first errors with `php -l`
    Lint(lint::Args),
    /// Compare with `php -l` on seeded mutations of the sources
    Mutate(mutate::Args),
    /// Compare with `php -l` on seeded class hierarchies
    Hierarchies(hierarchies::Args),
    /// Compare the leaves with PHP's tokenizer, and both trees and both stages with each other
    Tokens(tokens::Args),
    /// Compare the grouping of expressions with PHP's own AST
    Grouping(against_ast::Args),
    /// Compare the values of literals with PHP's own AST
    Literals(against_ast::Args),
    /// Compare resolved names with nikic/PHP-Parser's NameResolver
    Names(names::Args),
    /// Compare bindings with the compiled variables in PHP's opcodes
    Bindings(bindings::Args),
    /// Generate or verify the table of built-in symbols, by reflection
    Builtins(builtins::Args),
    /// Compare constant evaluation with PHP, on generated expressions
    Eval(eval::Args),
    /// Execute generated programs before and after generated rules
    Rewrite(rewrite::Args),
    /// Apply node edits to every possible node, lint the result, and undo them
    Edits(edits::Args),
    /// Format twice, and compare the opcodes of each source and its result
    Format(format::Args),
    /// Compare declared symbols with nikic/PHP-Parser
    Symbols(symbols::Args),
    /// Compare doc comments with phpstan/phpdoc-parser
    Phpdoc(phpdoc::Args),
    /// Compare incremental parses with full ones, along seeded sequences of edits
    Reparse(reparse::Args),
    /// Verify or record the verdicts in `.cases` files
    Cases(record::Args),
    /// Measure recovery from one missing token
    Recovery(recovery::Args),
    /// Measure recovery from half-typed statements, truncation and merge conflicts
    BrokenStates(broken_states::Args),
    /// Measure how many defects the linter finds when they are seeded into real methods
    SeededDefects(inputs::Paths),
    /// Check that no decision of the grammar looks far ahead
    Lookahead(inputs::Paths),
}

fn main() -> ExitCode {
    let mut summary = Summary::default();
    let result = match Command::parse() {
        Command::Lint(args) => lint::run(&args, &mut summary),
        Command::Mutate(args) => mutate::run(&args, &mut summary),
        Command::Hierarchies(args) => hierarchies::run(&args, &mut summary),
        Command::Tokens(args) => tokens::run(&args, &mut summary),
        Command::Grouping(args) => grouping::run(&args, &mut summary),
        Command::Literals(args) => literals::run(&args, &mut summary),
        Command::Names(args) => names::run(&args, &mut summary),
        Command::Bindings(args) => bindings::run(&args, &mut summary),
        Command::Builtins(args) => builtins::run(&args, &mut summary),
        Command::Eval(args) => eval::run(&args, &mut summary),
        Command::Rewrite(args) => rewrite::run(&args, &mut summary),
        Command::Edits(args) => edits::run(&args, &mut summary),
        Command::Format(args) => format::run(&args, &mut summary),
        Command::Symbols(args) => symbols::run(&args, &mut summary),
        Command::Phpdoc(args) => phpdoc::run(&args, &mut summary),
        Command::Reparse(args) => reparse::run(&args, &mut summary),
        Command::Cases(args) => record::run(&args, &mut summary),
        Command::Recovery(args) => recovery::run(&args, &mut summary),
        Command::BrokenStates(args) => broken_states::run(&args, &mut summary),
        Command::SeededDefects(paths) => seeded_defects::run(&paths, &mut summary),
        Command::Lookahead(paths) => lookahead::run(&paths, &mut summary),
    };
    if let Err(error) = result {
        eprintln!("error: {error:#}");
        return ExitCode::from(2);
    }
    eprintln!("{summary}");
    ExitCode::from(u8::from(summary.failed()))
}
