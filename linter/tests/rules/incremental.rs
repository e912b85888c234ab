//! `IncrementalLinter` has the results of `Linter::lint`, and checks only what changed.

use std::ops::Range;
use std::sync::{Arc, Mutex};

use fastrand::Rng;
use phront_linter::{IncrementalLinter, Linter, Rule, RuleSet};
use phront_php::{ParseOptions, PhpVersion, SyntaxKind};
use phront_semantic::{Parse, parse, parse_with};
use phront_syntax::Node;

use crate::cases::read_cases;
use crate::support::{create_full_linter, create_options};

/// Files in which `«old|new»` marks an edit that changes a finding in the function `f`.
const DISTANT_EDITS: &[&str] = &[
    "function f() { g($a); } function g(«|&»$a) { echo $a; }",
    "function f() { g(); echo 1; } function g(): «void|never» { exit; }",
    "function f(): int { g(); } function g() { «echo 1|abort()»; }",
    "function f(): int { g(); } function g() { h(); } function h() { «return|abort()»; }",
    "namespace A; function f() { return strlen(); } function g() { «|function strlen() {}» }",
    "namespace A; «|use function B\\strlen;» function f() { return strlen(); }",
    "class A { const B = «1|2»; function f() { return [self::B => 1, 1 => 2]; } }",
    "define('A', '«%s|%s%s»'); function f($a) { printf(A, $a); }",
    "«|\n» function f() { printf(__LINE__ == 1 ? '%s' : ''); }",
    "function f() { return array(); } function g() { «|[];» }",
    "function f($a) { utf8_encode($a); } function g() { «|function_exists('utf8_encode');» }",
    "«|echo PHP_VERSION_ID;» function f($a) { utf8_encode($a); }",
    "class A «|extends B» {} function f() { try { g(); } catch (B) {} catch (A) {} }",
    "«class|trait» A { private function f($a) { echo 1; } }",
    "class A { private function f() {} function g() { «|$this->f();» } }",
    "/** @param int $«a|b» */ function f($a) { echo $a; }",
    "function g() { «|/* phront-ignore-file */» } function f() { return $a; }",
];

#[rustfmt::skip]
const FRAGMENTS: &[&str] = &[
    "", "{", "}", "(", "'", "/*", "?>", "&", "$a", "\n", "function ", "return;", "exit;", "$a = [];",
    "$a?->b;", "goto a;", "$GLOBALS;", "// phront-ignore\n",
];

/// Returns the sources before and after the marked edit.
fn expand_edit(marked: &str) -> [String; 2] {
    let (before, rest) = marked.split_once('«').unwrap();
    let (edit, after) = rest.split_once('»').unwrap();
    <[_; 2]>::from(edit.split_once('|').unwrap()).map(|it| format!("<?php {before}{it}{after}"))
}

#[track_caller]
fn assert_same_findings(linter: &mut IncrementalLinter, parse: &Arc<Parse>) {
    let source = String::from_utf8_lossy(parse.source());
    assert_eq!(linter.lint(parse), linter.linter().lint(parse), "{source}");
}

#[test]
fn an_edit_outside_a_function_updates_its_findings() {
    let mut linter = IncrementalLinter::new(create_full_linter().into());
    for marked in DISTANT_EDITS {
        let [old, new] = expand_edit(marked).map(|source| Arc::new(parse(source.as_bytes())));
        let [old_codes, new_codes] = [&old, &new]
            .map(|parse| Vec::from_iter(linter.linter().lint(parse).iter().map(|it| it.code())));
        assert_ne!(old_codes, new_codes, "{marked}");
        for parse in [&old, &old, &new, &new, &old] {
            assert_same_findings(&mut linter, parse);
        }
    }
}

#[test]
fn other_options_update_the_findings() {
    let mut linter = IncrementalLinter::new(create_full_linter().into());
    for version in [PhpVersion::V8_1, PhpVersion::V8_2] {
        let options = create_options(PhpVersion::V8_1, version);
        let parse = Arc::new(parse_with(b"<?php function f() { utf8_encode(''); }", &options));
        assert_eq!(linter.lint(&parse).len(), usize::from(version == PhpVersion::V8_2));
    }
}

#[test]
fn only_local_rules_skip_unchanged_functions() {
    let (mut rules, checked) = (RuleSet::default(), Arc::new(Mutex::new(String::new())));
    for (code, is_local) in [("local", true), ("file", false)] {
        let rule = Rule { code, is_local, kinds: &[SyntaxKind::VariableExpr], ..Rule::DEFAULT };
        let checked = Arc::clone(&checked);
        let registration = rules.register_closure(rule, move |_, node| {
            *checked.lock().unwrap() += &format!(" {code}:{node}");
            None
        });
        registration.unwrap();
    }
    let mut linter = IncrementalLinter::new(Linter::new(&rules).into());
    for (body, expected) in [
        ("$b;", " local:$a local:$b local:$d file:$a file:$b file:$d"),
        ("$c;", " local:$c local:$d file:$a file:$c file:$d"),
        ("$c +;", " local:$c local:$d file:$a file:$c file:$d"),
        ("$c +;", " local:$d file:$a file:$c file:$d"),
    ] {
        let source =
            format!("<?php class A {{ function f() {{ $a; }} function g() {{ {body} }} }} $d;");
        linter.lint(&parse(source.as_bytes()).into());
        assert_eq!(std::mem::take(&mut *checked.lock().unwrap()), expected);
    }
}

/// Replaces a node with another of its kind, which keeps most code valid, or inserts a fragment.
fn create_edit(rng: &mut Rng, parse: &Parse) -> (Range<usize>, Vec<u8>) {
    let nodes = Vec::from_iter(parse.root().descendants());
    let target = nodes[rng.usize(..nodes.len())];
    let range = Range::from(target.text_range());
    if rng.bool() {
        let others = Vec::from_iter(nodes.iter().filter(|it| it.kind() == target.kind()));
        return (range, others[rng.usize(..others.len())].bytes().into());
    }
    let end = if rng.bool() { range.start } else { range.end };
    (range.start..end, FRAGMENTS[rng.usize(..FRAGMENTS.len())].into())
}

#[test]
fn random_edits_have_the_findings_of_a_full_run() {
    let (mut rng, cases) = (Rng::with_seed(1), read_cases());
    let mut sources = Vec::from_iter(cases.iter().map(|case| case.source.clone()));
    sources.extend(DISTANT_EDITS.iter().flat_map(|marked| expand_edit(marked)));
    rng.shuffle(&mut sources);
    let mut linter = IncrementalLinter::new(create_full_linter().into());
    let mut counts_by_validity = [0; 2];
    for group in sources.chunks(5) {
        let source = group.join("?>");
        let options: ParseOptions = cases[rng.usize(..cases.len())].options;
        let mut history = vec![Arc::new(parse_with(source.as_bytes(), &options))];
        for _ in 0..60 {
            let current = &history[history.len() - 1];
            assert_same_findings(&mut linter, current);
            counts_by_validity[usize::from(current.has_syntax_errors())] += 1;
            if history.len() > 1 && rng.u8(..4) < if current.has_syntax_errors() { 3 } else { 1 } {
                history.pop();
            } else {
                let (range, text) = create_edit(&mut rng, current);
                history.push(Arc::new(current.reparse(range, &text).unwrap()));
            }
        }
    }
    assert!(counts_by_validity.iter().all(|&count| count > 500), "{counts_by_validity:?}");
}
