//! Throughput on one thread, with the files in memory and each result dropped inside the timing.

use std::collections::HashMap;
use std::hint::black_box;
use std::time::Duration;

use cpu_time::ThreadTime;
use mago_allocator::LocalArena;
use mago_database::file::FileId;
use mago_names::resolver::NameResolver;
use mago_syntax::settings::LexerSettings;
use mago_syntax_core::input::Input;
use phront::semantic::SemanticModel;
use phront::{ParseOptions, parse_with};
use phront_benches::{Arguments, Corpus, Table, chart, median, peers, walk};

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// What a row does with each file. It may keep what its library lets a user reuse.
type Work = Box<dyn FnMut(&str)>;

const ROUNDS: usize = 11;

/// A figure from each round.
type Rounds = [f64; ROUNDS];

const LEXER: &str = "phront lexer";
const DIAGNOSTICS: &str = "phront, diagnostics";
const ROWAN: &str = "phront, rowan tree";
const MAGO_LEXER: &str = "mago-syntax lexer";
const PHP_RS_PARSER: &str = "php-rs-parser";
const MAGO_PARSER: &str = "mago-syntax parser";
const TREE_SITTER: &str = "tree-sitter-php";
const BINDINGS: &str = "phront, names and bindings";
const MAGO_NAMES: &str = "mago-syntax, names";
const LISTENER: &str = "phront, walk by listener";
const VISITOR: &str = "phront, walk by visitor";
const PHP_RS_WALK: &str = "php-rs-parser, walk";
const MAGO_WALK: &str = "mago-syntax, walk";

/// A row's name, and the function that sets it up.
type Row = (&'static str, fn(ParseOptions) -> Work);

const ROWS: &[Row] = &[
    (LEXER, lexer),
    (MAGO_LEXER, mago_lexer),
    (DIAGNOSTICS, diagnostics),
    (PHP_RS_PARSER, php_rs_parser),
    (ROWAN, rowan),
    (MAGO_PARSER, mago_parser),
    (TREE_SITTER, tree_sitter),
    (BINDINGS, bindings),
    (MAGO_NAMES, mago_names),
    (LISTENER, |options| counting(move |source| walk::listener(source, &options))),
    (VISITOR, |options| counting(move |source| walk::visitor(source, &options))),
    (PHP_RS_WALK, |options| counting(walk::php_rs_parser(&options))),
    (MAGO_WALK, |_| counting(walk::mago())),
];

/// The pairs of rows whose speeds are compared.
const RATIOS: &[(&str, &str)] = &[
    (DIAGNOSTICS, PHP_RS_PARSER),
    (DIAGNOSTICS, MAGO_PARSER),
    (DIAGNOSTICS, TREE_SITTER),
    (ROWAN, TREE_SITTER),
    (ROWAN, PHP_RS_PARSER),
    (LEXER, MAGO_LEXER),
    (BINDINGS, MAGO_NAMES),
    (LISTENER, PHP_RS_WALK),
    (LISTENER, MAGO_WALK),
    (VISITOR, PHP_RS_WALK),
    (VISITOR, MAGO_WALK),
];

const CHARTED: [&str; 5] = [DIAGNOSTICS, ROWAN, PHP_RS_PARSER, MAGO_PARSER, TREE_SITTER];

fn counting(mut count: impl FnMut(&str) -> walk::Counts + 'static) -> Work {
    Box::new(move |source| {
        black_box(count(source));
    })
}

fn lexer(options: ParseOptions) -> Work {
    Box::new(move |source| {
        black_box(phront::lexer::lex(source.as_bytes(), &options));
    })
}

fn diagnostics(options: ParseOptions) -> Work {
    Box::new(move |source| {
        black_box(parse_with(source.as_bytes(), &options).diagnostics());
    })
}

fn rowan(options: ParseOptions) -> Work {
    Box::new(move |source| {
        black_box(parse_with(source.as_bytes(), &options).syntax());
    })
}

/// Resolves every name, and finds every scope, binding and occurrence.
fn bindings(options: ParseOptions) -> Work {
    Box::new(move |source| {
        let parse = parse_with(source.as_bytes(), &options);
        let model = SemanticModel::new(&parse);
        model.names().references().for_each(|reference| _ = black_box(reference));
        black_box(model.bindings());
    })
}

/// Only counts the tokens, as mago's own benchmark does, whereas Phront's row stores them.
fn mago_lexer(_: ParseOptions) -> Work {
    let file = FileId::new(b"file.php");
    Box::new(move |source| {
        let input = Input::new(file, source.as_bytes());
        let mut lexer = mago_syntax::lexer::Lexer::new(input, LexerSettings::default());
        black_box(std::iter::from_fn(|| lexer.advance()).filter(Result::is_ok).count());
    })
}

fn php_rs_parser(options: ParseOptions) -> Work {
    let mut context = peers::php_rs_parser(&options);
    Box::new(move |source| {
        black_box(context.reparse(source));
    })
}

fn mago_parser(_: ParseOptions) -> Work {
    let (mut arena, file) = (LocalArena::new(), FileId::new(b"file.php"));
    Box::new(move |source| {
        black_box(mago_syntax::parser::parse_file_content(&arena, file, source.as_bytes()));
        arena.reset();
    })
}

fn mago_names(_: ParseOptions) -> Work {
    let (mut arena, file) = (LocalArena::new(), FileId::new(b"file.php"));
    Box::new(move |source| {
        let program = mago_syntax::parser::parse_file_content(&arena, file, source.as_bytes());
        black_box(NameResolver::new(&arena).resolve(program));
        arena.reset();
    })
}

fn tree_sitter(_: ParseOptions) -> Work {
    let mut parser = tree_sitter::Parser::new();
    let language = tree_sitter_php::LANGUAGE_PHP.into();
    parser.set_language(&language).expect("the grammar suits this tree-sitter");
    Box::new(move |source| {
        black_box(parser.parse(source, None));
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (arguments, corpora) = Arguments::read();
    let rows: Vec<_> = ROWS.iter().filter(|(name, _)| arguments.selects(name)).collect();
    let mut speeds: HashMap<&str, Vec<Rounds>> = HashMap::new();
    for corpus in &corpora {
        let mut works: Vec<_> =
            rows.iter().map(|(name, set_up)| (*name, set_up(corpus.options))).collect();
        for (name, speed) in speeds_in_turns(corpus, &mut works) {
            speeds.entry(name).or_default().push(speed);
        }
    }

    let allocator = if cfg!(feature = "mimalloc") { "mimalloc" } else { "system allocator" };
    let mut table = Table::new(&format!("MB/s, {allocator}"), &corpora);
    for (name, _) in rows {
        table.add(name, speeds[name].iter().map(|&rounds| format!("{:.0}", median(rounds))));
    }
    table.print();

    let mut table = Table::new("Ratio", &corpora);
    for (ours, peer) in RATIOS {
        if let (Some(above), Some(below)) = (speeds.get(ours), speeds.get(peer)) {
            let ratios = above
                .iter()
                .zip(below)
                .map(|(above, below)| median((0..ROUNDS).map(|round| above[round] / below[round])));
            table.add(&format!("{ours} / {peer}"), ratios.map(|ratio| format!("{ratio:.2}x")));
        }
    }
    table.print();

    let Some(path) = arguments.chart() else { return Ok(()) };
    let bars = CHARTED
        .iter()
        .filter_map(|name| Some((*name, speeds.get(name)?.iter().copied().map(median).collect())));
    let title = format!("Parsing on one thread, with {allocator}");
    chart::draw(&path, &title, &corpora, &Vec::from_iter(bars))
}

/// Does `work` on every file. The clock is the thread's CPU time, so that other programs count
/// as little as they can.
fn pass(corpus: &Corpus, work: &mut Work) -> Duration {
    let start = ThreadTime::now();
    corpus.sources.iter().for_each(|source| work(black_box(source)));
    start.elapsed()
}

/// Each row's MB/s in each round. The rows take turns, so that a machine whose speed drifts does
/// not tilt the ratios.
fn speeds_in_turns<'a>(corpus: &Corpus, works: &mut [(&'a str, Work)]) -> Vec<(&'a str, Rounds)> {
    let mut speeds = Vec::from_iter(works.iter().map(|(name, _)| (*name, [0.0; ROUNDS])));
    for round in 0..ROUNDS {
        for ((_, work), (_, speeds)) in works.iter_mut().zip(&mut speeds) {
            speeds[round] = corpus.bytes() as f64 / 1e6 / pass(corpus, work).as_secs_f64();
        }
    }
    speeds
}
