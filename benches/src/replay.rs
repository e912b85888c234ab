//! Replays keystrokes, and times each of them.

use std::collections::HashMap;
use std::time::Duration;

use cpu_time::ThreadTime;
use tree_sitter::InputEdit;

use crate::keystrokes::{Keystroke, find_point};
use crate::{Corpus, Table};

/// The name of the row of [`replay_in_tree_sitter`].
pub const TREE_SITTER: &str = "tree-sitter-php";

/// Types the keystrokes into a source, and returns the time of each.
pub type Replay = fn(&str, &[Keystroke]) -> Vec<Duration>;

/// A table's title, its keystrokes, and how many of them follow each full parse.
pub type Script = (&'static str, fn(&str) -> Vec<Keystroke>, usize);

/// Prints the times of `rows`, and the ratio of tree-sitter's to those of the row `subject`. The best
/// of `round_count` rounds counts for each keystroke.
pub fn print_times(
    corpora: &[Corpus],
    script: Script,
    rows: &[&(&str, Replay)],
    subject: &str,
    round_count: usize,
) {
    let times =
        Vec::from_iter(corpora.iter().map(|it| measure_times(it, script, rows, round_count)));
    let mut table = Table::new(&format!("{}: µs, median / 99th percentile", script.0), corpora);
    let mut add = |name: &str, cell: &dyn Fn(&HashMap<_, Vec<_>>) -> Option<String>| {
        table.add(name, times.iter().map(|times| cell(times).unwrap_or_default()));
    };
    for (name, _) in rows {
        add(name, &|times| {
            let [median, worst] = compute_percentiles(times.get(name)?)?;
            Some(format!("{median:.0} / {worst:.0}"))
        });
    }
    add(&format!("{TREE_SITTER} / {subject}"), &|times| {
        let ours = compute_percentiles(times.get(subject)?)?;
        let peer = compute_percentiles(times.get(TREE_SITTER)?)?;
        Some(format!("{:.1}x / {:.1}x", peer[0] / ours[0], peer[1] / ours[1]))
    });
    table.print();
}

/// Returns each row's sorted times. The rows take turns on each file.
fn measure_times<'a>(
    corpus: &Corpus,
    (_, create_keys, keys_per_parse): Script,
    rows: &[&(&'a str, Replay)],
    round_count: usize,
) -> HashMap<&'a str, Vec<Duration>> {
    let mut times: HashMap<_, Vec<_>> = HashMap::new();
    for source in &corpus.sources {
        for keys in create_keys(source).chunks(keys_per_parse) {
            for (name, replay) in rows {
                let rounds = Vec::from_iter((0..round_count).map(|_| replay(source, keys)));
                let best = (0..keys.len()).filter_map(|key| rounds.iter().map(|it| it[key]).min());
                times.entry(*name).or_default().extend(best);
            }
        }
    }
    times.values_mut().for_each(|times| times.sort());
    times
}

/// The median and the 99th percentile in microseconds, if there are any times.
fn compute_percentiles(times: &[Duration]) -> Option<[f64; 2]> {
    let at = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e6;
    (!times.is_empty()).then(|| [at(50), at(99)])
}

/// Returns the CPU time of each incremental parse. Updating the text and finding the row and column
/// are left out of it.
pub fn replay_in_tree_sitter(source: &str, keys: &[Keystroke]) -> Vec<Duration> {
    let mut parser = tree_sitter::Parser::new();
    let language = tree_sitter_php::LANGUAGE_PHP.into();
    parser.set_language(&language).expect("the grammar suits this tree-sitter");
    let mut text = source.as_bytes().to_vec();
    let mut tree = parser.parse(&text, None).expect("nothing cancels the parse");
    let time = |key: &Keystroke| {
        text.insert(key.at, key.byte);
        let (before, after) = (find_point(&text[..key.at]), find_point(&text[..=key.at]));
        let edit = InputEdit {
            start_byte: key.at,
            old_end_byte: key.at,
            new_end_byte: key.at + 1,
            start_position: before,
            old_end_position: before,
            new_end_position: after,
        };
        let start = ThreadTime::now();
        tree.edit(&edit);
        tree = parser.parse(&text, Some(&tree)).expect("nothing cancels the parse");
        start.elapsed()
    };
    keys.iter().map(time).collect()
}
