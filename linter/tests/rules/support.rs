//! Shorthands for running rules on code.

use std::ops::Range;

use phront_linter::{Applicability, Finding, Linter, builtin_rules};
use phront_php::{ParseOptions, PhpVersion};
use phront_semantic::parse_with;

pub fn create_linter(codes: &[&str]) -> Linter {
    let mut rules = builtin_rules();
    rules.select_only(codes).unwrap();
    Linter::new(&rules)
}

pub fn create_full_linter() -> Linter {
    create_linter(&Vec::from_iter(builtin_rules().iter().map(|rule| rule.code)))
}

pub fn create_options(oldest: PhpVersion, version: PhpVersion) -> ParseOptions {
    ParseOptions { version, oldest_version: Some(oldest), ..Default::default() }
}

/// Returns `code:text` for each finding of `linter` in the PHP code `code`.
pub fn describe_findings(linter: &Linter, code: &str) -> Vec<String> {
    let source = format!("<?php\n{code}");
    let findings = linter.lint(&parse_with(source.as_bytes(), &ParseOptions::default()));
    let describe = |it: &Finding| format!("{}:{}", it.code(), &source[Range::from(it.range)]);
    findings.iter().map(describe).collect()
}

pub fn fix_code(
    linter: &Linter,
    code: &str,
    options: &ParseOptions,
    limit: Applicability,
) -> String {
    let outcome = linter.fix(format!("<?php\n{code}").as_bytes(), options, limit).unwrap();
    String::from_utf8(outcome.parse.source()["<?php\n".len()..].into()).unwrap()
}
