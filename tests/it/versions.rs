//! The table of features against the parser, the checks and `docs/versions.md`.
//! Real PHP's verdicts on the same examples are in `tests/cases/versions.cases`.

use std::collections::HashSet;
use std::fmt::Write;
use std::ops::Range;

use phront::PhpVersion::{self, *};
use phront::diagnostic::DiagnosticKind;
use phront::{Feature, Node, Parse, ParseOptions, ShortTags, SyntaxKind};
use phront_php::version::FeatureDetector;

fn parse(version: PhpVersion, source: &str) -> Parse {
    let options =
        ParseOptions { version, asp_tags: true, short_tags: ShortTags::On, ..Default::default() };
    phront::parse_with(source.as_bytes(), &options)
}

fn example(feature: Feature) -> String {
    let end = if feature == Feature::OpenTagAtEnd { "" } else { "\n" };
    format!("<?php {}{end}", feature.example())
}

/// The feature of each error; `None` for one of another kind.
fn list_error_features(parse: &Parse) -> Vec<Option<Feature>> {
    let errors = parse.diagnostics().iter().filter(|diagnostic| diagnostic.is_error());
    let features = errors.map(|diagnostic| match diagnostic.kind {
        DiagnosticKind::Version(error) => Some(error.feature),
        _ => None,
    });
    features.collect()
}

fn last_version_with(feature: Feature) -> PhpVersion {
    *PhpVersion::ALL.iter().rfind(|&&version| feature.is_in(version)).unwrap()
}

#[track_caller]
fn assert_no_failures(failures: &[String]) {
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn an_example_is_rejected_by_exactly_the_versions_that_lack_it() {
    let mut failures = Vec::new();
    for &feature in Feature::ALL {
        for (position, &version) in PhpVersion::ALL.iter().enumerate() {
            let parse = parse(version, &example(feature));
            let features = list_error_features(&parse);
            let is_just_before = PhpVersion::ALL.get(position + 1) == Some(&feature.since());
            let never_is_a_class = feature == Feature::NeverArrowFunction && version < V8_1;
            let is_right = if feature.is_in(version) {
                features.is_empty() && parse.features().iter().any(|it| it.feature == feature)
            } else if feature.other_meaning().is_some() || never_is_a_class {
                features.iter().all(|reported| reported.is_some_and(|other| other != feature))
            } else if is_just_before || version > feature.since() {
                !features.is_empty() && features.iter().all(|reported| *reported == Some(feature))
            } else {
                // The example may need other features as well.
                !features.is_empty() && features.iter().all(Option::is_some)
            };
            if !is_right {
                failures.push(format!("{feature:?} in {version}: {:?}", parse.diagnostics()));
            }
        }
    }
    assert_no_failures(&failures);
}

#[test]
fn a_rejected_example_has_the_same_tree_and_one_diagnostic() {
    let kinds = |parse: &Parse| Vec::from_iter(parse.root().descendants().map(|node| node.kind()));
    let mut failures = Vec::new();
    for &feature in Feature::ALL.iter().filter(|feature| feature.other_meaning().is_none()) {
        let before = PhpVersion::ALL.iter().copied().rfind(|&version| version < feature.since());
        let accepted = parse(last_version_with(feature), &example(feature));
        for version in before.into_iter().chain(feature.removed_in()) {
            let rejected = parse(version, &example(feature));
            if kinds(&rejected) != kinds(&accepted) || rejected.diagnostics().len() != 1 {
                failures.push(format!("{feature:?} in {version}: {:?}", rejected.diagnostics()));
            }
        }
    }
    assert_no_failures(&failures);
}

#[test]
fn an_example_needs_the_first_version_of_its_feature() {
    for &feature in Feature::ALL {
        let lowest = parse(last_version_with(feature), &example(feature)).lowest_version();
        assert_eq!(lowest.version, feature.since(), "{feature:?}: {lowest:?}");
        assert_eq!(lowest.cause.is_some(), feature.since() > PhpVersion::OLDEST);
    }
}

#[test]
fn a_search_from_a_version_finds_what_a_full_search_does() {
    for &feature in Feature::ALL {
        let parse = parse(last_version_with(feature), &example(feature));
        let create = || FeatureDetector::all(parse.options().version, parse.lexer_version());
        for &version in PhpVersion::ALL {
            let mut expected = create().run(parse.tree());
            expected.retain(|found| found.feature.since() >= version);
            let actual = HashSet::<_>::from_iter(create().run_since(parse.tree(), version));
            assert_eq!(actual, HashSet::from_iter(expected), "{feature:?} since {version}");
        }
    }
}

#[test]
fn the_lowest_version_points_to_its_first_cause() {
    let source = "<?php $a = [1]; $b ??= 1; $c = 1_000;";
    for target in [V5_2, V7_3, V8_6] {
        let cause = parse(target, source).lowest_version().cause.unwrap();
        assert_eq!(cause.feature, Feature::CoalesceAssignment);
        assert_eq!(&source[Range::from(cause.range)], "??=");
    }
}

#[test]
fn a_message_names_both_versions() {
    let report = |version, source| {
        let parse = parse(version, source);
        let [diagnostic] = parse.diagnostics() else { panic!("{:?}", parse.diagnostics()) };
        format!("{}: {diagnostic}", diagnostic.code())
    };
    assert_eq!(
        report(V7_4, "<?php $a?->b;"),
        "newer-syntax: the `?->` operator needs PHP 8.0, and the target is PHP 7.4"
    );
    assert_eq!(
        report(V8_6, "<?php echo $a{0};"),
        "removed-syntax: an offset in braces was removed in PHP 8.0, and the target is PHP 8.6"
    );
}

#[test]
fn every_unsupported_use_is_reported() {
    use Feature::*;
    let source = "<?php function f() { $a = &new A; echo match ($a{0}) { 1 => 2 }; break; }";
    let expected = [Some(ReferenceToNew), Some(Match), None];
    assert_eq!(list_error_features(&parse(V7_4, source)), expected);
}

#[test]
fn what_the_target_accepts_is_not_reported_after_a_version_fallback() {
    let newer = "<?php\n#[A(b: 1)]\nfunction f(mixed $a) { return \"$a?->b\" . $a?->b; }";
    assert_eq!(list_error_features(&parse(V7_4, newer)), [Some(Feature::Nullsafe)]);
    let older = "<?php function goto(callable $a) { return __DIR__; }";
    assert_eq!(list_error_features(&parse(V8_6, older)), [Some(Feature::GotoAsName)]);
}

#[test]
fn broken_code_keeps_the_errors_of_its_target() {
    for (version, source) in [
        (V7_4, "<?php echo match ($a) { 1 => 2 }; f(;"),
        (V8_6, "<?php\n#[Route('/a']\nfunction f() {}"),
        (V8_1, "<?php function f(array & /* out */ $a) {}"),
    ] {
        let parse = parse(version, source);
        assert!(matches!(parse.diagnostics()[0].kind, DiagnosticKind::Syntax(_)), "{source}");
    }
    let broken = parse(V8_6, "<?php\n#[Route('/a']\nfunction f() {}");
    assert!(broken.root().descendants().any(|node| node.kind() == SyntaxKind::AttributeGroup));
}

#[test]
fn a_missing_operand_is_not_a_use_of_a_feature() {
    for code in ["->b;", "::f();", "$a::;", "(?);", "?: 3;", "new ;1);"] {
        let parse = phront::parse(format!("<?php {code}").as_bytes());
        assert!(parse.has_syntax_errors(), "{code}");
        let features = parse.features().into_iter().map(|it| it.feature);
        let features: Vec<_> = features.filter(|&it| it != Feature::PartialApplication).collect();
        assert_eq!(features, [], "{code}");
    }
}

#[test]
fn long_chains_are_accepted() {
    for link in ["[0]", "{0}", "->b", "->b()", "[0]->b", "[0]()"] {
        let parse = parse(V7_0, &format!("<?php $a{}->c = 1;", link.repeat(5_000)));
        assert!(parse.lowest_version().version <= V7_0);
        assert_eq!(parse.diagnostics(), []);
    }
}

fn format_table() -> String {
    let cell = |text: &str| text.replace('|', "\\|").replace('\n', "⏎");
    let mut table = String::from("| Syntax | Example | From | Removed in | Otherwise |\n");
    table += "|---|---|---|---|---|\n";
    for &feature in Feature::ALL {
        let since = Some(feature.since()).filter(|&since| since > PhpVersion::OLDEST);
        let [since, removed] =
            [since, feature.removed_in()].map(|it| it.map_or("", PhpVersion::as_str));
        let (name, example) = (cell(feature.name()), cell(feature.example()));
        let other = feature.other_meaning().unwrap_or_default();
        writeln!(table, "| {name} | `{example}` | {since} | {removed} | {other} |").unwrap();
    }
    table
}

#[test]
fn the_manual_has_the_table() {
    let path = phront_test_support::get_repository_path("docs/versions.md");
    let page = phront_test_support::read_repository_text("docs/versions.md");
    let (text, _) = page.split_once("| Syntax | Example |").unwrap();
    let current = text.to_owned() + &format_table();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(path, &current).unwrap();
    } else {
        assert!(page == current, "docs/versions.md is stale: run this test with UPDATE_DOCS=1");
    }
}
