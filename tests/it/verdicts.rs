//! Our verdicts against those of real PHP, as recorded in `tests/cases` and `tests/files`.

use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use phront::diagnostic::{CompileError, CompileWarning, DiagnosticKind};
use phront::syntax::LineIndex;
use phront::{Diagnostic, ParseOptions, Severity, ShortTags};
use phront_test_support::cases::{CaseFile, Verdict};

fn resolve_path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

/// Returns the errors and the warnings of `source` in `version`.
fn check_source(source: &[u8], version: &str) -> (Vec<Diagnostic>, Vec<Diagnostic>) {
    let options = ParseOptions {
        version: version.parse().unwrap(),
        short_tags: ShortTags::On,
        ..Default::default()
    };
    let parse = phront::parse_with(source, &options);
    parse.diagnostics().iter().cloned().partition(|found| found.severity() == Severity::Error)
}

/// Returns the lines that `diagnostic` spans, from 1.
fn find_lines(index: &LineIndex, diagnostic: &Diagnostic) -> RangeInclusive<u32> {
    index.line(diagnostic.range.start()) + 1..=index.line(diagnostic.range.end()) + 1
}

/// Returns each source, with its location, a version and that version's verdict.
fn load_cases() -> Vec<(String, String, String, Verdict)> {
    let mut all = Vec::new();
    for entry in fs::read_dir(resolve_path("tests/cases")).unwrap() {
        let entry = entry.unwrap();
        let file = CaseFile::read(&fs::read_to_string(entry.path()).unwrap()).unwrap();
        for case in &file.cases {
            let location = format!("{}:{}", entry.file_name().display(), case.line);
            for (version, verdict) in file.versions.iter().zip(case.verdicts.clone()) {
                let verdict =
                    verdict.unwrap_or_else(|| panic!("{location} has no verdict of PHP {version}"));
                all.push((case.source(), location.clone(), version.clone(), verdict));
            }
        }
    }
    assert!(all.len() > 10_000);
    all
}

fn list_codes() -> impl Iterator<Item = &'static str> {
    CompileError::CODES.iter().chain(CompileWarning::CODES).copied()
}

fn assert_no_failures(failures: &[String]) {
    assert!(failures.is_empty(), "{} disagreements:\n{}", failures.len(), failures.join("\n"));
}

#[test]
fn snippets_get_phps_verdict_and_cover_every_code() {
    let mut unseen: BTreeSet<_> = list_codes().collect();
    let mut failures = Vec::new();
    for (source, location, version, verdict) in load_cases() {
        let (errors, warnings) = check_source(source.as_bytes(), &version);
        let codes: Vec<_> = errors.iter().chain(&warnings).map(Diagnostic::code).collect();
        unseen.retain(|code| !codes.contains(code));
        let index = LineIndex::new(source.as_bytes());
        let lines: Vec<_> = warnings.iter().map(|warning| find_lines(&index, warning)).collect();
        let agrees = match verdict.error_line() {
            Some(_) => !errors.is_empty(),
            None => errors.is_empty() && verdict.matches_warnings(&lines),
        };
        if !agrees {
            failures.push(format!(
                "{location}: expected {verdict} in PHP {version}, found {codes:?}: {source:?}"
            ));
        }
    }
    failures.extend(unseen.iter().map(|code| format!("no case produces `{code}`")));
    assert_no_failures(&failures);
}

/// The files whose error we report on a more precise line than PHP does.
const BETTER_LINES: &[&str] = &[
    // We report the attribute or heredoc that is too new; PHP reports a later token.
    "declarations/attribute-on-global-constant.php",
    "declarations/attributes-on-expressions.php",
    "heredoc/closer-followed-by-arguments.php",
    "heredoc/crlf-with-blank-line.php",
    "heredoc/escaped-newline-in-indented-body.php",
    "heredoc/indented-body-with-blank-line.php",
    "heredoc/lone-cr-line-ends.php",
    // We point to the second `?`; PHP, to where the statement starts.
    "legacy/ternary-chained-in-else.php",
];

#[test]
fn files_get_phps_verdict_and_line() {
    let table = fs::read_to_string(resolve_path("tests/files/expected.tsv")).unwrap();
    let mut rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let versions = rows.next().unwrap();
    let mut failures = Vec::new();
    for row in rows {
        let source = fs::read(resolve_path("tests/files").join(row[0])).unwrap();
        let lines = LineIndex::new(&source);
        for (version, verdict) in versions.iter().zip(&row).skip(1) {
            let (errors, _) = check_source(&source, version);
            // PHP parses the whole file before it compiles any of it.
            let first =
                errors.iter().min_by_key(|error| matches!(error.kind, DiagnosticKind::Compile(_)));
            let ours = first.map(|error| find_lines(&lines, error));
            let agrees = match (verdict.split_once(':'), &ours) {
                (Some((_, line)), Some(ours)) => {
                    ours.contains(&line.parse().unwrap()) || BETTER_LINES.contains(&row[0])
                }
                (theirs, ours) => theirs.is_none() && ours.is_none(),
            };
            if !agrees {
                failures.push(format!(
                    "{}: expected {verdict} in PHP {version}, found {ours:?} {:?}",
                    row[0],
                    first.map(Diagnostic::code)
                ));
            }
        }
    }
    assert_no_failures(&failures);
}

#[test]
fn every_code_is_documented() {
    let manual = fs::read_to_string(resolve_path("docs/diagnostics.md")).unwrap();
    for code in list_codes() {
        assert!(manual.contains(&format!("| `{code}` |")), "`{code}` is not documented");
    }
}
