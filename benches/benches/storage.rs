//! The heap that a result holds, per byte of source. A binary of its own, since counting
//! allocations would slow the timed rows.

use std::alloc::System;
use std::hint::black_box;

use cap::Cap;
use php_rs_parser::bumpalo::Bump;
use php_rs_parser::{ParseOptions, parse_arena_with};
use phront::lexer::{LexOptions, lex};
use phront_benches::{Arguments, Table};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

/// Returns the bytes held for one file, counting the source once.
type Measure = fn(&str) -> usize;

const ROWS: &[(&str, Measure)] = &[
    ("phront lexer", lexer),
    ("phront, diagnostics", parse),
    ("phront, rowan tree", rowan),
    ("php-rs-parser", php_rs_parser),
];

fn lexer(source: &str) -> usize {
    source.len() + held_by(|| lex(source.as_bytes(), &LexOptions::default()))
}

/// A `Parse` has its own copy of the source.
fn parse(source: &str) -> usize {
    held_by(|| {
        let parse = phront::parse(source.as_bytes());
        black_box(parse.diagnostics());
        parse
    })
}

/// A `Parse` keeps its flat tree beside the rowan tree. Tokens that are cached from earlier files
/// are shared, and count only once.
fn rowan(source: &str) -> usize {
    held_by(|| {
        let parse = phront::parse(source.as_bytes());
        black_box(parse.syntax());
        parse
    })
}

/// Counts the bytes that the arena has filled, without its unused capacity, which Phront releases.
fn php_rs_parser(source: &str) -> usize {
    let (mut arena, options) = (Bump::new(), ParseOptions::default().source_map(false));
    let reserved_len = held_by(|| parse_arena_with(&arena, source, &options));
    let outside_len = reserved_len.saturating_sub(arena.allocated_bytes_including_metadata());
    source.len() + outside_len + arena.iter_allocated_chunks().map(<[_]>::len).sum::<usize>()
}

fn held_by<T>(make: impl FnOnce() -> T) -> usize {
    let before = ALLOCATOR.allocated();
    let _result = black_box(make());
    ALLOCATOR.allocated().saturating_sub(before)
}

fn main() {
    let (arguments, corpora) = Arguments::read();
    let mut table = Table::new("Bytes held per source byte, source included", &corpora);
    for (name, measure) in ROWS.iter().filter(|(name, _)| arguments.selects(name)) {
        let cells = corpora.iter().map(|corpus| {
            let held: usize = corpus.sources.iter().map(|source| measure(source)).sum();
            format!("{:.2}", held as f64 / corpus.bytes() as f64)
        });
        table.add(name, cells);
    }
    table.print();
}
