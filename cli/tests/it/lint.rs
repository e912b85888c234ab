//! `phront lint`

use serde_json::Value;

use crate::support::{TestDirectory, pipe};

const SOURCE: &str = "<?php\nuse A\\B;\nfunction f() { return $a; }\n";

#[test]
fn findings_set_the_status_and_have_the_fields_of_check() {
    let run = pipe("lint --format json -", SOURCE);
    assert_eq!((run.status, &*run.stderr), (1, "Linted 1 file: 1 error, 1 warning\n"));
    assert_eq!(run.field("code"), ["unused-import", "undefined-variable"]);
    assert_eq!(
        (run.field("severity"), run.field("line")),
        (vec!["warning".into(), "error".into()], vec!["2".into(), "3".into()])
    );
    assert_eq!(pipe("lint -", "<?php echo 1;").status, 0);
    assert_eq!(pipe("lint --only eval,dead-store -", SOURCE).status, 0);
    assert_eq!(pipe("lint --only eval -", "<?php echo 1 +;").status, 1);
    pipe("lint --only unused-imports -", SOURCE).fails_with("did you mean `unused-import`?");
    pipe("lint --unsafe -", SOURCE).fails_with("--fix");
}

#[test]
fn explain_needs_no_path() {
    let run = pipe("lint --explain dead-store", "");
    assert!(
        run.status == 0 && run.stdout.starts_with("# dead-store\n\nAn assignment"),
        "{}",
        run.stderr
    );
    pipe("lint --explain dead-stores", "").fails_with("did you mean `dead-store`?");
}

#[test]
fn explain_knows_the_rule_files_of_the_command_line() {
    let rule = "{ id: no-sizeof, message: Use count, rule: { pattern: sizeof($A) } }";
    let directory = TestDirectory::with(&[("rules.yml", rule)]);
    let run = directory.run("lint --rules rules.yml --explain no-sizeof");
    assert!(run.stdout.starts_with("# no-sizeof\n\nUse count."), "{}", run.stderr);
    directory.run("lint --rules rules.yml").fails_with("<PATH>");
}

#[test]
fn composer_polyfills_provide_newer_builtins() {
    let source =
        "<?php\nstr_contains('a', 'b');\narray_is_list([]);\njson_validate('');\nnew WeakMap;";
    let manifest = r#"{
        "require": {"php": ">=7.4", "Symfony/Polyfill-PHP80": "^1"},
        "require-dev": {"symfony/polyfill-php83": "^1"}
    }"#;
    let lock_file = r#"{"packages": [{"name": "symfony/polyfill-php81", "version": "v1.30.0"}]}"#;
    for (lock_file, expected) in [(lock_file, &["4", "5"][..]), ("<<<<<<<", &["3", "4", "5"])] {
        let files = [("a.php", source), ("composer.json", manifest), ("composer.lock", lock_file)];
        let run = TestDirectory::with(&files).run("lint --format json a.php");
        assert_eq!(run.field("line"), expected);
        assert!(run.stdout.contains("`symfony/polyfill-php83` provides it"));
    }
}

#[test]
fn fix_writes_and_diff_prints() {
    let source = "<?php\nuse A\\B;\n$f = function () use (&$a) { g(); };\n";
    let directory =
        TestDirectory::with(&[("a.php", source), ("broken.php", "<?php use A\\B; f(;")]);
    let run = directory.run("lint --diff .");
    assert!(
        run.status == 1
            && run.stdout.starts_with("--- a.php\n")
            && run.stdout.contains("\n-use A\\B;\n")
    );
    assert!(run.stderr.contains("broken.php:1:") && directory.read("a.php") == source);

    let run = directory.run("lint --fix a.php");
    assert_eq!(
        run.stderr,
        "Linted 1 file: 0 errors, 1 warning; applied 1 fix; --unsafe can fix 1 finding\n"
    );
    assert_eq!((run.status, directory.read("a.php")), (1, source.replace("use A\\B;\n", "")));
    assert_eq!(directory.run("lint --fix --unsafe a.php").status, 0);
    assert_eq!(directory.read("a.php"), "<?php\n$f = function () { g(); };\n");

    let run = pipe("lint --fix -", SOURCE);
    assert_eq!(run.stdout, SOURCE.replace("use A\\B;\n", ""));
    assert!(run.stderr.starts_with("-:2:23: error[undefined-variable]"));
}

#[test]
fn the_configuration_has_levels_options_and_overrides() {
    let config = "[lint.rules]\nunused-import = 'error'\ncomplexity = { level = 'warning', max = 0 }\n\
        [[lint.overrides]]\npaths = ['tests/']\nrules = { undefined-variable = 'off', complexity.max = 1 }";
    let directory = TestDirectory::with(&[
        ("phront.toml", config),
        ("src/a.php", SOURCE),
        ("tests/unit/b.php", SOURCE),
    ]);
    let run = directory.run("lint --format json .");
    assert_eq!(
        run.field("code"),
        ["unused-import", "complexity", "undefined-variable", "unused-import"]
    );
    assert_eq!(run.field("severity"), ["error", "warning", "error", "error"]);
    assert_eq!(
        directory.run_in("tests", "lint --php 8.0 --format json unit/b.php").field("code"),
        ["unused-import"]
    );
}

#[test]
fn a_configuration_error_has_a_position_and_a_suggestion() {
    for (config, expected) in [
        ("[lnt]", "1:2: unknown field `lnt`; did you mean `lint`?"),
        ("[lint]\nrule = {}", "2:1: unknown field `rule`; did you mean `rules`?"),
        (
            "[lint.rules]\ndead-stores = 'off'",
            "2:1: unknown rule `dead-stores`; did you mean `dead-store`?",
        ),
        ("[lint.rules]\neval = 'on'", "2:8: unknown level `on`"),
        ("[lint.rules.complexity]\nmx = 1", "2:1: the rule `complexity` has no option `mx`"),
        (
            "[lint.rules.complexity]\nmax = true",
            "2:1: the option `max` must be a non-negative integer",
        ),
        ("[[lint.overrides]]\nrules = {}", "1:1: an override needs `paths`"),
    ] {
        let directory = TestDirectory::with(&[("phront.toml", config), ("a.php", SOURCE)]);
        directory.run("lint .").fails_with(&format!("phront.toml:{expected}"));
    }
}

#[test]
fn a_baseline_hides_only_the_old_findings() {
    let files = [
        ("phront.toml", "lint.baseline = 'baseline.json'"),
        ("src/a.php", SOURCE),
        ("src/b.php", SOURCE),
    ];
    let directory = TestDirectory::with(&files);
    directory.run("lint .").fails_with("baseline.json");
    assert_eq!(directory.run("lint --write-baseline .").status, 0);

    directory.write("src/a.php", SOURCE.replace("use A", "use A\\C;\n\nuse A"));
    let run = directory.run_in("src", "lint --format json .");
    assert_eq!(run.field("message"), ["the import `C` is never used"]);
    assert!(run.stderr.ends_with("4 findings in the baseline\n"));
    assert_eq!(directory.run("lint --no-baseline --format json .").json().len(), 5);

    // Writing one file's findings keeps those of the others, and a fix leaves accepted ones alone.
    assert_eq!(directory.run("lint --write-baseline src/a.php").status, 0);
    assert_eq!((directory.run("lint --fix .").status, &*directory.read("src/b.php")), (0, SOURCE));
    directory.write("src/b.php", format!("{SOURCE}f(;"));
    assert_eq!(directory.run("lint --write-baseline .").status, 1);
    directory.write("src/b.php", SOURCE);
    assert_eq!(directory.run("lint .").status, 0);
    directory.run("lint --write-baseline -").fails_with("standard input");
    pipe("lint --write-baseline -", SOURCE).fails_with("needs --baseline");
    assert_eq!(directory.run("lint --baseline other.json --write-baseline .").status, 0);
    assert_eq!(directory.read("other.json"), directory.read("baseline.json"));
}

#[test]
fn a_document_format_covers_all_files() {
    let directory =
        TestDirectory::with(&[("a.php", SOURCE), ("b.php", "<?php"), ("c/d.php", SOURCE)]);
    let issues: Vec<Value> =
        serde_json::from_str(&directory.run("lint --format gitlab .").stdout).unwrap();
    assert!(
        issues
            .iter()
            .map(|it| it["location"]["path"].as_str().unwrap())
            .eq(["a.php", "a.php", "c/d.php", "c/d.php"])
    );
    let sarif: Value =
        serde_json::from_str(&directory.run("lint --format sarif .").stdout).unwrap();
    assert_eq!(sarif["runs"][0]["results"][3]["ruleId"], "undefined-variable");
    assert_eq!(directory.run("lint --format checkstyle .").stdout.matches("<file ").count(), 2);
}

#[test]
fn rule_files_run_as_lint_rules() {
    let rules = "id: no-sizeof\nmessage: Use count($A)\nnote: It is an alias.\nseverity: error\n\
        ignores: ['old/**']\nrule: { pattern: sizeof($A) }\nfix: count($A)";
    let source = "<?php echo sizeof($a);\nsizeof($b); // phront-ignore no-sizeof\n";
    let directory =
        TestDirectory::with(&[("rules.yml", rules), ("a.php", source), ("old/b.php", source)]);
    let run = directory.run("lint --rules rules.yml --format json .");
    assert_eq!(
        (run.field("message"), run.field("severity")),
        (vec!["Use count($a)".into()], vec!["error".into()])
    );

    directory
        .write("phront.toml", "[lint]\nrule-files = ['rules.yml']\nrules.no-sizeof = 'warning'");
    assert_eq!(directory.run("lint --format json .").field("severity"), ["warning"]);
    assert!(directory.run("lint --explain no-sizeof").stdout.contains("It is an alias."));
    assert_eq!(directory.run_in("old", "lint --only no-sizeof --fix ..").status, 0);
    assert_eq!(directory.read("a.php"), source.replace("sizeof($a)", "count($a)"));
    assert_eq!(directory.read("old/b.php"), source);

    directory.write("rules.yml", rules.replace("no-sizeof", "eval"));
    directory.run("lint .").fails_with("the rule `eval` is already registered");
}
