//! The cost of one edit as their number grows. It is flat if editing takes linear time.

use clap::Parser;
use criterion::{SamplingMode, Throughput};
use phront::edit::{Editor, Program, apply_fixes};
use phront::search::{Pattern, Rule};
use phront::{Node, Parse};
use phront_benches::Baselines;

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const COUNTS: [usize; 3] = [1_000, 10_000, 100_000];
const STATEMENT: &str = "$a = 2 * pow($b + 1, 3);\n";

/// A row's name, and the function that makes one edit for each statement.
type Row = (&'static str, fn(&Parse) -> Vec<u8>);

const ROWS: [Row; 3] = [("Program", program), ("Editor::remove", remove), ("Rule::rewrite", rule)];

/// The edits are queued out of order, so that they must be sorted.
fn program(parse: &Parse) -> Vec<u8> {
    let (mut program, statements) =
        (Program::of(parse.tree()), Vec::from_iter(parse.root().children()));
    for turn in 0..statements.len() {
        program.replace(statements[turn * 7919 % statements.len()], "f();");
    }
    program.text().expect("no two statements overlap")
}

fn remove(parse: &Parse) -> Vec<u8> {
    let editor = Editor::new(parse);
    let calls = parse.root().descendants_of::<phront::ast::ArgumentList<_>>();
    let last = calls.filter_map(|list| phront::ast::AstNode::syntax(&list).children().last());
    let fixes = Vec::from_iter(last.map(|node| editor.remove(&node).expect("it is in a list")));
    apply_fixes(parse.source(), &fixes).expect("each fix is valid").text
}

/// This includes matching, and parsing and checking the result.
fn rule(parse: &Parse) -> Vec<u8> {
    let rule =
        Pattern::new("pow($A, $B)", parse.options()).and_then(|it| Rule::new(it, "$A ** $B"));
    rule.expect("the rule is valid").rewrite(parse).expect("the file is valid").text
}

fn main() {
    let files =
        COUNTS.map(|count| phront::parse(format!("<?php\n{}", STATEMENT.repeat(count)).as_bytes()));
    let mut criterion = Baselines::parse().create_criterion();
    for (name, edit) in ROWS {
        let mut group = criterion.benchmark_group(name);
        group.sampling_mode(SamplingMode::Flat);
        for (parse, count) in files.iter().zip(COUNTS) {
            assert_ne!(edit(parse), parse.source());
            group.throughput(Throughput::Elements(count as u64));
            group.bench_function(count.to_string(), |bencher| bencher.iter(|| edit(parse)));
        }
        group.finish();
    }
}
