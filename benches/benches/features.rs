//! Each feature of the library on files that are already parsed, on one thread.

use std::hint::black_box;

use criterion::{BatchSize, SamplingMode, Throughput};
use phront::ast::Expr;
use phront::names::Names;
use phront::phpdoc::PhpDoc;
use phront::search::{Pattern, Rule};
use phront::syntax::{Kind, LineIndex};
use phront::template::Template;
use phront::{Node, Parse, ParseOptions, SyntaxKind};
use phront_benches::Arguments;

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A row's name, and its work on one file.
type Row = (&'static str, fn(&Parse, &Rule));

const ROWS: &[Row] = &[
    ("parse, for scale", |it, _| keep(phront::parse_with(it.source(), it.options()))),
    ("diagnostics", |it, _| keep(it.diagnostics())),
    ("lowest_version", |it, _| keep(it.lowest_version())),
    ("syntax", |it, _| keep(it.syntax())),
    ("syntax, and every node of it", |it, _| consume(it.syntax().descendants())),
    ("every leaf", |it, _| consume(it.root().leaves())),
    ("every node's parent", |it, _| consume(it.root().descendants().map(|node| node.parent()))),
    ("LineIndex", |it, _| keep(LineIndex::new(it.source()))),
    ("comments::attach", |it, _| keep(phront::comments::attach(&it.root()))),
    ("Template::html", |it, _| keep(Template::new(it).html())),
    ("every literal", |it, _| literals(it)),
    ("every name", |it, _| consume(Names::new(&it.file(), it.options().version).references())),
    ("every doc comment", |it, _| doc_comments(it)),
    ("Pattern::find", |it, rule| consume(rule.pattern().find(it))),
    ("Rule::rewrite", |it, rule| keep(rule.rewrite(it))),
    ("reparse, a space in the middle", |it, _| keep(it.reparse(middle(it)..middle(it), b" "))),
    ("expected_at, in the middle", |it, _| keep(it.expected_at(middle(it)))),
];

fn literals(parse: &Parse) {
    let version = parse.options().version;
    for expr in parse.root().descendants_of::<Expr<_>>() {
        match (black_box(expr.literal(version)), &expr) {
            (_, Expr::InterpolatedString(string)) => consume(string.pieces(version)),
            (None, Expr::HeredocExpr(heredoc)) => consume(heredoc.pieces(version)),
            (_, Expr::ShellExpr(command)) => consume(command.pieces(version)),
            _ => {}
        }
    }
}

fn doc_comments(parse: &Parse) {
    let hidden = parse.tree().tokens().stored_hidden().iter();
    let ranges = hidden.filter(|it| it.kind == SyntaxKind::DocComment.raw()).map(|it| it.range);
    let text = |range| &parse.source()[std::ops::Range::from(range)];
    consume(ranges.map(|range| PhpDoc::parse(text(range), range.start())));
}

/// Where the middle token starts.
fn middle(parse: &Parse) -> usize {
    let tokens = parse.tree().tokens();
    tokens.start(tokens.len() / 2) as usize
}

fn keep<T>(result: T) {
    black_box(result);
}

fn consume(items: impl Iterator) {
    items.for_each(keep);
}

/// A pattern that many files match.
fn rule(options: &ParseOptions) -> Rule {
    let rule = Pattern::new("$A === null", options).and_then(|it| Rule::new(it, "is_null($A)"));
    rule.expect("the rule is valid")
}

fn main() {
    let (arguments, corpora) = Arguments::read();
    let mut criterion = arguments.baselines.create_criterion();
    for corpus in &corpora {
        let rule = rule(&corpus.options);
        // Fresh trees for each pass, since a tree caches its results.
        let parse = |source: &String| phront::parse_with(source.as_bytes(), &corpus.options);
        let parse_all = || Vec::from_iter(corpus.sources.iter().map(parse));
        let mut group = criterion.benchmark_group(&corpus.name);
        group.sampling_mode(SamplingMode::Flat);
        group.throughput(Throughput::BytesDecimal(corpus.bytes() as u64));
        for (name, work) in ROWS.iter().filter(|(name, _)| arguments.selects(name)) {
            let run_pass = |parses: &mut Vec<Parse>| parses.iter().for_each(|it| work(it, &rule));
            group.bench_function(*name, |bencher| {
                bencher.iter_batched_ref(parse_all, run_pass, BatchSize::PerIteration);
            });
        }
        group.finish();
    }
}
