//! Deep and long input, on a thread with a small stack.

use phront::syntax::print;
use phront::{Node, ParseOptions, PhpVersion, SyntaxKind};
use phront_test_support::lookahead::measure_lookahead;

fn run_on_small_stack(task: impl FnOnce() + Send) {
    let thread = std::thread::Builder::new().stack_size(2 << 20);
    std::thread::scope(|scope| thread.spawn_scoped(scope, task).unwrap().join().unwrap());
}

fn build_nested_source(
    (before, open, middle, close, after): (&str, &str, &str, &str, &str),
    depth: usize,
) -> String {
    format!("<?php {before}{}{middle}{}{after}", open.repeat(depth), close.repeat(depth))
}

const NESTINGS: &[(&str, &str, &str, &str, &str)] = &[
    ("$a = ", "[", "1", "]", ";"),
    ("$a = ", "array('k' => ", "1", ")", ";"),
    ("", "[", "$a", "]", " = $b;"),
    ("", "list(", "$a", ")", " = $b;"),
    ("", "if ($a) {} else ", "{}", "", ""),
    ("", "if ($a): ", "", "endif;", ""),
    ("echo ", "\"{$a[", "1", "]}\"", ";"),
    ("echo ", "(", "1", ")", ";"),
    ("echo ", "!", "$a", "", ";"),
    ("", "$a = ", "1", "", ";"),
    ("", "$", "a", "", ";"),
    ("", "f(function () { ", "", "});", ""),
    ("", "new class { function f() { ", "", "} };", ""),
    ("const A = ", "1 + (", "1", ")", ";"),
];

fn assert_parses_losslessly(source: &str) {
    let parse = phront::parse(source.as_bytes());
    assert_eq!(parse.diagnostics(), [], "{}", &source[..60]);
    assert_eq!(parse.root().leaves().map(|leaf| leaf.bytes().len()).sum::<usize>(), source.len());
    assert!(print::outline(&parse.root(), |kind| kind as u16).to_string().len() > source.len());
    let (nodes, root) = (parse.tree().node_count(), parse.syntax());
    drop(parse);
    assert_eq!(root.descendants().count(), nodes);
    assert_eq!(root.text(), source);
}

#[test]
fn nesting_that_php_accepts_does_not_overflow_the_stack() {
    run_on_small_stack(|| {
        NESTINGS
            .iter()
            .for_each(|&nesting| assert_parses_losslessly(&build_nested_source(nesting, 2_500)))
    });
}

/// For each syntactic predicate, forms that nest it or repeat what it reads. The operand is `$a`.
const SPECULATIONS: &[(PhpVersion, &str, &str, &str, &str)] = &[
    (PhpVersion::NEWEST, "", "clone(", ")", ";"),
    (PhpVersion::NEWEST, "", "clone(", ", [])", ";"),
    (PhpVersion::NEWEST, "", "clone($a, ", ")", ";"),
    (PhpVersion::NEWEST, "", "clone(1 + ", ")->b", ";"),
    (PhpVersion::NEWEST, "", "clone($a) + ", "", ";"),
    (PhpVersion::NEWEST, "", "f(function () { #[A(", ")] function () {}; })", ";"),
    (PhpVersion::NEWEST, "", "f(function () { #[A(", ")] class B {} })", ";"),
    (PhpVersion::NEWEST, "", "clone(function () { #[A(", ")] fn () => 1; })", ";"),
    (PhpVersion::NEWEST, "", "new $a[", "]", ";"),
    (PhpVersion::V5_6, "", "A::$b[", "]", ";"),
    (PhpVersion::V5_6, "", "A::$b[", "]()", ";"),
    (PhpVersion::V5_6, "", "A::${", "}", ";"),
    (PhpVersion::V5_6, "A::$b[", "0][", "", "]();"),
    (PhpVersion::V5_6, "", "f(function () { global $${", "}; })", ";"),
    (PhpVersion::V5_6, "", "f(function () { global $${", "}->b; })", ";"),
];

#[test]
fn speculated_tokens_are_linear_in_valid_and_broken_code() {
    for &(version, before, open, close, after) in SPECULATIONS {
        let options = ParseOptions { version, ..ParseOptions::default() };
        for (operand, close) in [("$a", close), ("$a $a", close), ("$a +", close), ("$a", "")] {
            let count_tokens = |depth| {
                let source = build_nested_source((before, open, operand, close, after), depth);
                measure_lookahead(source.as_bytes(), &options).1
            };
            let (small, large) = (count_tokens(50), count_tokens(500));
            assert!(
                small >= 50 && large <= 11 * small,
                "{open}{operand}{close}: {small} tokens at depth 50, {large} at depth 500"
            );
        }
        let source = build_nested_source((before, open, "$a", close, after), 500);
        assert_eq!(measure_lookahead(source.as_bytes(), &options).0, [""; 0], "{open}");
    }
}

#[test]
fn long_chains_do_not_overflow() {
    run_on_small_stack(|| {
        assert_parses_losslessly(&build_nested_source(("echo $a", "", "", " . $a", ";"), 20_000));
        assert_parses_losslessly(&build_nested_source(
            ("const A = 'a'", "", "", " . 'a'", ";"),
            20_000,
        ));
        assert_parses_losslessly(&build_nested_source(("$a", "", "", "->f()", ";"), 5_000));
        assert_parses_losslessly(&build_nested_source(("$a", "", "", "[0]", " = 1;"), 5_000));
    });
}

#[test]
fn past_the_depth_limit_there_is_one_diagnostic_and_no_byte_is_lost() {
    run_on_small_stack(|| {
        for &nesting in NESTINGS.iter().step_by(3) {
            let source = build_nested_source(nesting, 110_000);
            let parse = phront::parse(source.as_bytes());
            assert_eq!(
                parse.diagnostics().iter().map(|diagnostic| diagnostic.code()).collect::<Vec<_>>(),
                ["too-deep"]
            );
            assert_eq!(parse.syntax().text(), &*source);
        }
    });
}

#[test]
fn past_the_size_limit_there_is_one_diagnostic() {
    let parse = phront::parse(&vec![0; phront::MAX_SOURCE_LEN + 1]);
    assert_eq!(
        parse.diagnostics().iter().map(|diagnostic| diagnostic.code()).collect::<Vec<_>>(),
        ["too-large"]
    );
    assert_eq!(parse.root().kind(), SyntaxKind::SourceFile);
}

#[test]
fn a_file_that_is_all_errors_keeps_its_bytes() {
    for fragment in [") ", "} { ", "$a $b ", "class ( ", "f( ] ", "\" { $a "] {
        let source = format!("<?php {}", fragment.repeat(5_000));
        let parse = phront::parse(source.as_bytes());
        assert!(parse.has_errors());
        assert_eq!(parse.syntax().text(), &*source);
    }
}

#[test]
fn a_parse_can_go_to_another_thread() {
    fn assert_sendable<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let parse = assert_sendable(phront::parse(b"<?php f();"));
    assert_eq!(
        std::thread::spawn(move || parse.syntax().to_string()).join().unwrap(),
        "<?php f();"
    );
}
