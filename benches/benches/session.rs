//! The heap in use during a long editing session. A binary of its own, since counting allocations
//! would slow the timed rows.

use std::alloc::System;
use std::hint::black_box;

use cap::Cap;
use phront_benches::{Arguments, Corpus, Table, keystrokes};

#[global_allocator]
static ALLOCATOR: Cap<System> = Cap::new(System, usize::MAX);

const EDITS: [usize; 3] = [1_000, 10_000, 100_000];

/// Types a method into the smallest file that has one and deletes it, again and again. Returns the
/// bytes in use after the deletion that follows each number of [`EDITS`].
fn session(corpus: &Corpus) -> Option<[usize; 3]> {
    let (source, keys) = keystrokes::select_session(corpus)?;
    let before = ALLOCATOR.allocated();
    let (mut parse, mut edits) = (phront::parse(source.as_bytes()), 0);
    Some(EDITS.map(|goal| {
        while edits < goal {
            let typing = keys.iter().map(|key| (key.at..key.at, std::slice::from_ref(&key.byte)));
            for (range, text) in typing.chain([(keys[0].at..keys[0].at + keys.len(), &[][..])]) {
                parse = parse.reparse(range, text).expect("the position is in the source");
                black_box(parse.syntax());
                edits += 1;
            }
        }
        ALLOCATOR.allocated().saturating_sub(before)
    }))
}

fn main() {
    let (arguments, corpora) = Arguments::read_files_over(keystrokes::MIN_FILE_LEN);
    if !arguments.selects("phront reparse") {
        return;
    }
    let sessions: Vec<_> = corpora.iter().map(session).collect();
    let mut table = Table::new("kB in use, caches included", &corpora);
    for (row, edits) in EDITS.iter().enumerate() {
        let cell = |held: &Option<[usize; 3]>| held.map(|held| (held[row] / 1000).to_string());
        let cells = sessions.iter().map(|held| cell(held).unwrap_or_default());
        table.add(&format!("phront reparse, after {edits} edits"), cells);
    }
    table.print();
}
