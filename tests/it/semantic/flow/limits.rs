//! Broken, long and deep input.

use phront::ast::{Expr, Stmt};
use phront::semantic::SemanticModel;
use phront::semantic::flow::Definedness;
use phront::{Node, Parse};

/// Runs every analysis, and returns the definedness of the last occurrence.
fn analyse(parse: &Parse) -> Option<Definedness> {
    let model = SemanticModel::new(parse);
    for node in parse.root().descendants() {
        let is_reachable = model.is_reachable(node);
        node.cast::<Stmt<_>>().map(|statement| model.can_complete_normally(statement));
        node.cast::<Expr<_>>().map(|expr| model.effects(expr));
        if let Some(occurrence) = model.bindings().occurrence_at(node)
            && model.liveness(occurrence).is_some()
        {
            assert!(is_reachable, "{occurrence:?} in {}", parse.source().escape_ascii());
        }
    }
    let last = model.bindings().occurrences().last()?;
    assert!(
        model
            .reaching_definitions(last)
            .iter()
            .all(|it| it.binding().name() == last.binding().name())
    );
    model.definedness(last)
}

#[test]
fn mutants_of_the_samples_are_analysed() {
    let mut rng = fastrand::Rng::with_seed(1);
    for sample in phront_test_support::samples::all().iter().filter(|it| it.source.len() < 4000) {
        let mut source = sample.source.clone();
        for _ in 0..3 {
            analyse(&phront::parse(&source));
            let start = rng.usize(..=source.len());
            source.drain(start..source.len().min(start + rng.usize(1..6)));
        }
    }
}

/// Analyses a function with `count` copies of `open` and of `close`, in which `#` is the copy's
/// number, on a small stack.
fn analyse_repeated(
    [before, open, middle, close, after]: [&str; 5],
    count: usize,
) -> Option<Definedness> {
    let repeat = |text: &str| {
        String::from_iter((0..count).map(|index| text.replace('#', &index.to_string())))
    };
    let source = format!(
        "<?php function f($p) {{ {before}{}{middle}{}{after} }}",
        repeat(open),
        repeat(close)
    );
    let thread = std::thread::Builder::new().stack_size(256 << 10);
    let parse = phront::parse(source.as_bytes());
    assert!(!parse.has_errors(), "{open}");
    std::thread::scope(|scope| {
        thread.spawn_scoped(scope, || analyse(&parse)).unwrap().join().unwrap()
    })
}

/// A join of many variables is computed from the changes between its edges, and one of two is not.
#[test]
fn results_at_a_wide_join_do_not_depend_on_other_variables() {
    const VARIABLES: std::ops::Range<u8> = 10..50;
    let describe = |source: &str, name: &str| {
        let parse = phront::parse(source.as_bytes());
        let model = SemanticModel::new(&parse);
        let occurrences = model.bindings().occurrences();
        Vec::from_iter(occurrences.filter(|it| it.binding().name() == name.as_bytes()).map(|it| {
            let definitions = model.reaching_definitions(it);
            let ranges = Vec::from_iter(definitions.iter().map(|it| it.text_range()));
            (ranges, model.definedness(it), model.liveness(it))
        }))
    };
    let shapes = [
        ("try {", "", "} catch (E) {}"),
        ("switch ($p) {", "case 1:", "}"),
        ("while ($p) {", "if ($p) continue;", "}"),
    ];
    for (seed, (before, separator, after)) in (0..6).zip(shapes.into_iter().cycle()) {
        let mut rng = fastrand::Rng::with_seed(seed);
        let exit = if separator.is_empty() { "f();" } else { "if ($p) break;" };
        let statements = ["$v# = f();", "$v# = 1;", "if ($p) $v# = f();", "unset($v#);", exit];
        let body = String::from_iter((0..60).map(|_| {
            let statement = rng.choice(statements).unwrap();
            format!("{separator} {} ", statement.replace('#', &rng.u8(VARIABLES).to_string()))
        }));
        let reads = String::from_iter(VARIABLES.map(|number| format!("echo $v{number};")));
        let source = format!("<?php function g($p) {{ {before} {body} {after} {reads} }}");
        for name in VARIABLES.step_by(4).map(|number| format!("$v{number}")) {
            let others = VARIABLES.map(|number| format!("$v{number}")).filter(|it| *it != name);
            let narrow = others.fold(source.clone(), |text, other| text.replace(&other, "$v00"));
            assert_eq!(describe(&source, &name), describe(&narrow, &name), "{name} in {source}");
        }
    }
}

#[test]
fn long_functions_have_exact_results() {
    let shapes = [
        ["", "if ($p) $v# = 1;", "", "$v#;", ""],
        ["try {", "$v# = f();", "} catch (E) {}", "$v#;", ""],
        ["switch ($p) {", "case #: $v# = 1; break;", "}", "$v#;", ""],
        ["while ($p) {", "$v# = 1; if ($p) continue;", "}", "$v#;", ""],
        ["", "if ($p) $v# = 1; else ", ";", "$v#;", ""],
        ["$p", " && ($v# = 1)", ";", "$v#;", ""],
        ["$p", "?->f($v# = 1)", ";", "$v#;", ""],
    ];
    for shape in shapes {
        assert_eq!(
            analyse_repeated(shape, 2_500),
            Some(Definedness::PossiblyUndefined),
            "{shape:?}"
        );
    }
}

#[test]
fn deep_nesting_needs_no_recursion_and_no_exponential_copies() {
    let shapes = [
        ["", "try { f(); } finally {", "", "}", "$p;"],
        ["", "try { if ($p) return;", "", "} finally { f(); }", "$p;"],
        ["", "fn($a#) => ", "$p", " + $a#", "+ $p;"],
        ["", "[", "$p", "]", " = f(); $p;"],
        ["$p", " . $p", "", "", ";"],
    ];
    for shape in shapes {
        assert_eq!(analyse_repeated(shape, 2_000), Some(Definedness::Defined), "{shape:?}");
    }
}

#[test]
fn a_variable_over_the_budget_is_unknown() {
    let shape = ["switch ($p) {", "case #: $v# = 1;", "}", "", "$v2500;"];
    assert_eq!(analyse_repeated(shape, 3_000), Some(Definedness::Unknown));
}
