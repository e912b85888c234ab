//! The examples of each rule, and the page that is generated from them.

use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use phront_linter::{Rule, builtin_rules};

#[test]
fn every_rule_agrees_with_its_examples() {
    let rules = builtin_rules();
    assert!(rules.iter().all(|rule| !rule.examples.is_empty() && !rule.summary.is_empty()));
    let failures = rules
        .iter()
        .filter_map(|rule| Some(format!("{}: {}", rule.code, rule.test_examples().err()?)));
    assert_eq!(Vec::from_iter(failures), [""; 0]);
}

#[test]
fn the_rule_page_is_current() {
    let rules = Vec::from_iter(builtin_rules().iter().copied());
    let mut page = String::from(
        "# Lint rules\n\nThe rules of [`phront lint`](linter.md). `UPDATE_DOCS=1 cargo test` generates this page from their \
         definitions.\n\n| Rule | Default level | Reports |\n|---|---|---|\n",
    );
    for Rule { code, level, summary, .. } in &rules {
        writeln!(page, "| [`{code}`](#{code}) | {level} | {summary} |").unwrap();
    }
    for group in rules.chunk_by(|a, b| a.category == b.category) {
        writeln!(page, "\n## {:?}", group[0].category).unwrap();
        group.iter().for_each(|rule| {
            write!(page, "\n### {}\n\n{}", rule.code, rule.to_markdown()).unwrap()
        });
    }
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../docs/lint-rules.md");
    if env::var_os("UPDATE_DOCS").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert!(
        fs::read_to_string(path).unwrap() == page,
        "docs/lint-rules.md is stale; run with UPDATE_DOCS=1"
    );
}
