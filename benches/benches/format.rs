//! Formatting on one thread, with parsing included. The feature `mago` adds Mago's row.

use phront::SyntaxParse;
use phront::format::{FormatError, FormatOptions, format, format_unverified};
use phront_benches::{Arguments, Corpus, Rounds, Table, Work};

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A formatter's name, and the function that sets it up. Its work counts the files that it formats.
type Tool = (&'static str, fn(&Corpus) -> Work<'_>);

const TOOLS: &[Tool] = &[
    ("phront", |corpus| set_up_phront(corpus, format_unverified)),
    ("phront, verified", |corpus| set_up_phront(corpus, format)),
    #[cfg(feature = "mago")]
    ("mago-formatter", set_up_mago),
];

type FormatFunction = fn(&SyntaxParse, &FormatOptions) -> Result<Vec<u8>, FormatError>;

fn set_up_phront(corpus: &Corpus, format: FormatFunction) -> Work<'_> {
    let is_formatted = move |source: &&String| {
        let parse = SyntaxParse::new(source.as_bytes(), &corpus.options);
        std::hint::black_box(format(&parse, &FormatOptions::default())).is_ok()
    };
    Box::new(move || corpus.sources.iter().filter(is_formatted).count())
}

/// Mago's line tables are not timed.
#[cfg(feature = "mago")]
fn set_up_mago(corpus: &Corpus) -> Work<'_> {
    use phront_benches::mago;

    let mut format = mago::create_formatter();
    let files =
        Vec::from_iter(corpus.sources.iter().map(|it| mago::create_file(it.clone().into())));
    Box::new(move || files.iter().map(&mut format).sum())
}

fn main() {
    let (_, corpora) = Arguments::read();
    let mut table = Table::new("MB/s, with PER Coding Style", &corpora);
    let run_tools = |corpus| Rounds::run(corpus, TOOLS.iter().map(|tool| tool.1(corpus)));
    let columns = Vec::from_iter(corpora.iter().map(run_tools));
    let peer_index = TOOLS.iter().position(|tool| tool.0 == "mago-formatter");
    for (index, (name, _)) in TOOLS.iter().enumerate() {
        table.add(name, columns.iter().map(|rounds| rounds.format_speed(index)));
        table.add("its files", columns.iter().map(|rounds| rounds.format_count(index)));
        if let Some(peer_index) = peer_index.filter(|&peer_index| peer_index != index) {
            table.add("its ratio", columns.iter().map(|it| it.format_ratio(index, peer_index)));
        }
    }
    table.print();
}
