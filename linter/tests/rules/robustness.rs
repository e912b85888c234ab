//! Every rule on truncated, re-encoded and very deep input.

use phront_linter::Finding;
use phront_semantic::{parse, parse_with};

use crate::cases::read_cases;
use crate::support::create_full_linter;

#[test]
fn no_prefix_of_a_case_panics() {
    let linter = create_full_linter();
    for case in read_cases() {
        for end in (6..case.source.len()).step_by(23) {
            let parse = parse_with(&case.source.as_bytes()[..end], &case.options);
            let findings = linter.lint_with_fixes(&parse);
            assert!(
                findings.iter().all(|it| usize::from(it.range.end()) <= end),
                "{}",
                case.source
            );
        }
    }
}

#[test]
fn line_endings_encodings_and_keyword_case_do_not_matter() {
    let linter = create_full_linter();
    for case in read_cases() {
        let get_codes = |source: &[u8]| {
            Vec::from_iter(
                linter.lint(&parse_with(source, &case.options)).iter().map(Finding::code),
            )
        };
        let keywords = [
            "function ",
            "private ",
            "return",
            "foreach ",
            "true",
            "null",
            "case ",
            "strlen",
            "never",
        ];
        let uppercase = keywords
            .iter()
            .fold(case.source.clone(), |text, it| text.replace(it, &it.to_uppercase()));
        let variant =
            [b"<?php /* \xe9 */\r\n", uppercase["<?php".len()..].replace('\n', "\r\n").as_bytes()]
                .concat();
        assert_eq!(get_codes(&variant), get_codes(case.source.as_bytes()), "{}", case.source);
    }
}

#[test]
fn deep_code_needs_little_stack() {
    let sources = [
        format!(
            "<?php function f($a): int {{ {} $b = 1; return $b; {} echo $b; }}",
            "if ($a) {".repeat(1000),
            "} else { return 1; }".repeat(1000)
        ),
        format!(
            "<?php function f($a) {{ if ($a{}) {{ return {}$b; }} }}",
            " && $a->b".repeat(5000),
            "fn() => ".repeat(1000)
        ),
    ];
    let lint_all =
        move || sources.map(|source| create_full_linter().lint(&parse(source.as_bytes())));
    let findings =
        std::thread::Builder::new().stack_size(512 << 10).spawn(lint_all).unwrap().join().unwrap();
    assert!(
        findings
            .iter()
            .all(|it| !it.is_empty() && it.iter().all(|finding| !finding.kind.is_php_error))
    );
}
