//! Runs `cases.txt`.
//!
//! `== CODE` or `== CODE OLDEST NEWEST` selects a rule and the PHP versions. Every other line is a
//! file, in which `«` and `»` surround each expected finding and `⏎` is a line break.

use std::ops::Range;

use phront_php::ParseOptions;
use phront_semantic::parse_with;

use crate::support::{create_linter, create_options};

pub struct Case {
    pub code: &'static str,
    pub options: ParseOptions,
    /// The source with the marks.
    pub expected: String,
    pub source: String,
}

pub fn read_cases() -> Vec<Case> {
    let (mut cases, mut code, mut options) = (Vec::new(), "", ParseOptions::default());
    for line in include_str!("cases.txt").lines().filter(|line| !line.is_empty()) {
        match Vec::from_iter(line.split(' '))[..] {
            ["==", name] => (code, options) = (name, ParseOptions::default()),
            ["==", name, oldest, newest] => {
                (code, options) =
                    (name, create_options(oldest.parse().unwrap(), newest.parse().unwrap()));
            }
            _ => {
                let expected = format!("<?php {}", line.replace('⏎', "\n"));
                cases.push(Case {
                    code,
                    options,
                    source: expected.replace(['«', '»'], ""),
                    expected,
                });
            }
        }
    }
    cases
}

#[test]
fn findings_have_the_marked_ranges() {
    let mut failures = Vec::new();
    for Case { code, options, expected, source } in read_cases() {
        let mut actual = source.clone();
        let findings = create_linter(&[code]).lint(&parse_with(source.as_bytes(), &options));
        for finding in findings.iter().rev() {
            let Range { start, end } = finding.range.into();
            actual.insert(end, '»');
            actual.insert_str(start, if finding.code() == code { "«" } else { "«invalid:" });
        }
        if actual != expected {
            failures.push(format!("{code}\n  expected {expected:?}\n  actual   {actual:?}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
