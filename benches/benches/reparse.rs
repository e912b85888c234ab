//! The time from one keystroke to the next tree, in files of more than 100 kB.

use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use phront_benches::Arguments;
use phront_benches::keystrokes::{self, Keystroke};
use phront_benches::replay::{Replay, Script, TREE_SITTER, print_times, replay_in_tree_sitter};

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PHRONT: &str = "phront reparse";

const ROWS: &[(&str, Replay)] = &[
    (PHRONT, |source, keys| phront(source, keys, false)),
    ("phront reparse with diagnostics", |source, keys| phront(source, keys, true)),
    (TREE_SITTER, replay_in_tree_sitter),
];

const SCRIPTS: &[Script] = &[
    ("The first keystroke, a letter", keystrokes::letters, 1),
    ("The first keystroke, an operator", keystrokes::operators, 1),
    ("A letter in a name or string", keystrokes::letters, usize::MAX),
    ("A new operator", keystrokes::operators, usize::MAX),
    ("Typing a method", keystrokes::method, usize::MAX),
];

/// The time includes the drop of the old trees.
fn phront(source: &str, keys: &[Keystroke], diagnostics: bool) -> Vec<Duration> {
    let mut parse = phront::parse(source.as_bytes());
    black_box(parse.syntax());
    let time = |key: &Keystroke| {
        let start = ThreadTime::now();
        parse = parse.reparse(key.at..key.at, &[key.byte]).expect("the position is in the source");
        black_box(parse.syntax());
        if diagnostics {
            black_box(parse.diagnostics());
        }
        start.elapsed()
    };
    keys.iter().map(time).collect()
}

fn main() {
    let (arguments, corpora) = Arguments::read_files_over(keystrokes::MIN_FILE_LEN);
    let rows: Vec<_> = ROWS.iter().filter(|(name, _)| arguments.selects(name)).collect();
    SCRIPTS.iter().for_each(|&script| print_times(&corpora, script, &rows, PHRONT, 2));
}
