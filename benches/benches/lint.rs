//! Linting on one thread, with parsing included. The feature `mago` adds Mago's rows.

use std::hint::black_box;

use phront::lint::{Linter, builtin_rules};
use phront_benches::{Arguments, Corpus, Rounds, Table, Work};

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A linter's name, and the function that sets it up with all default rules or [`SHARED_RULES`].
type Tool = (&'static str, fn(&Corpus, bool) -> Work<'_>);

const TOOLS: &[Tool] = &[
    ("phront", set_up_phront),
    #[cfg(feature = "mago")]
    ("mago-linter", set_up_mago),
];

/// The rules with the same purpose, as Phront's code and Mago's.
const SHARED_RULES: &[(&str, &str)] = &[
    ("arrow-function", "prefer-arrow-function"),
    ("backtick-operator", "deprecated-shell-execute-string"),
    ("case-semicolon", "deprecated-switch-semicolon"),
    ("complexity", "cyclomatic-complexity"),
    ("constant-condition", "constant-condition"),
    ("continue-targets-switch", "switch-continue-to-break"),
    ("dead-store", "no-dead-store"),
    ("debug-call", "no-debug-symbols"),
    ("duplicate-match-arm", "no-duplicate-match-arm"),
    ("eval", "no-eval"),
    ("implicit-nullable", "explicit-nullable-param"),
    ("is-null", "no-is-null"),
    ("jump-out-of-finally", "no-unsafe-finally"),
    ("long-array", "array-style"),
    ("non-canonical-cast", "deprecated-cast"),
    ("optional-before-required", "optional-param-order"),
    ("printf-arguments", "no-missing-format-argument"),
    ("str-contains", "str-contains"),
    ("unused-capture", "no-unused-closure-capture"),
    ("unused-import", "no-redundant-use"),
    ("unused-variable", "no-redundant-variable"),
    ("void-by-reference", "no-void-reference-return"),
];

fn set_up_phront(corpus: &Corpus, is_shared_only: bool) -> Work<'_> {
    let mut rules = builtin_rules();
    if is_shared_only {
        let codes = Vec::from_iter(SHARED_RULES.iter().map(|codes| codes.0));
        rules.select_only(&codes).expect("the rules exist");
    }
    let linter = Linter::new(&rules);
    let lint = move |source: &String| {
        black_box(linter.lint(&phront::parse_with(source.as_bytes(), &corpus.options))).len()
    };
    Box::new(move || corpus.sources.iter().map(&lint).sum())
}

/// Mago's line tables are not timed.
#[cfg(feature = "mago")]
fn set_up_mago(corpus: &Corpus, is_shared_only: bool) -> Work<'_> {
    use phront_benches::mago;

    let codes = is_shared_only.then(|| Vec::from_iter(SHARED_RULES.iter().map(|it| it.1.into())));
    let mut lint = mago::create_linter(codes.as_deref());
    let files =
        Vec::from_iter(corpus.sources.iter().map(|it| mago::create_file(it.clone().into())));
    Box::new(move || files.iter().map(&mut lint).sum())
}

fn main() {
    let (arguments, corpora) = Arguments::read();
    let mut table = Table::new("MB/s; the default rule sets differ", &corpora);
    for (rules, is_shared_only) in [("default rules", false), ("shared rules", true)] {
        let format_name = |tool: &Tool| format!("{} ({rules})", tool.0);
        let tools = Vec::from_iter(TOOLS.iter().filter(|it| arguments.selects(&format_name(it))));
        let run_tools =
            |corpus| Rounds::run(corpus, tools.iter().map(|tool| tool.1(corpus, is_shared_only)));
        let columns = Vec::from_iter(corpora.iter().map(run_tools));
        for (index, tool) in tools.iter().enumerate() {
            table.add(&format_name(tool), columns.iter().map(|rounds| rounds.format_speed(index)));
            table.add("its findings", columns.iter().map(|rounds| rounds.format_count(index)));
        }
        if let [_, _] = tools[..] {
            table.add(&format!("ratio ({rules})"), columns.iter().map(|it| it.format_ratio(0, 1)));
        }
    }
    table.print();
}
