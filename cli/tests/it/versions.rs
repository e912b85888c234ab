//! The PHP version from `--php`, `phront.toml` and `composer.json`.

use crate::support::TestDirectory;

/// Valid up to PHP 7.4, without a warning.
const PHP_7: &str = "<?php f(match($a));";
/// Valid from PHP 8.0.
const PHP_8: &str = "<?php f($a?->b);";

fn format_manifest(constraint: &str) -> String {
    format!(r#"{{"require": {{"php": "{constraint}"}}}}"#)
}

fn create_project(constraint: &str) -> TestDirectory {
    TestDirectory::with(&[("composer.json", &format_manifest(constraint)), ("src/a.php", PHP_7)])
}

#[test]
fn every_command_reads_composer_json() {
    let directory = create_project("^7.3");
    for command in ["check", "tokens", "parse", "search f($A)", "rewrite f($A) g($A)"] {
        assert_eq!(directory.run(&format!("{command} src/a.php")).status, 0, "{command}");
        assert_eq!(directory.run(&format!("{command} --php 8.0 src/a.php")).status, 1, "{command}");
        assert_eq!(directory.pipe(&format!("{command} -"), PHP_7).status, 0, "{command}");
    }
}

#[test]
fn the_summary_names_an_inferred_version_and_its_source() {
    let directory = create_project("^7.3");
    for command in ["check", "search f($A)", "rewrite f($A) g($A)"] {
        let summary = directory.run_in("src", &format!("{command} a.php")).stderr;
        assert!(summary.ends_with(" (PHP 7.3 to 7.4 from ../composer.json)\n"), "{summary}");
    }
    assert_eq!(directory.run("check --php 7.4 .").stderr, "Checked 1 file: 0 errors\n");
}

#[test]
fn each_path_argument_has_its_own_version() {
    let directory = create_project("^7.4");
    directory.write("vendor/composer.json", format_manifest("~8.1.0"));
    directory.write("vendor/b.php", PHP_8);
    let expected = "Checked 2 files: 0 errors \
        (PHP 7.4 from composer.json, PHP 8.1 from vendor/composer.json)\n";
    assert_eq!(directory.run("check . vendor").stderr, expected);
    assert_eq!(directory.run("check vendor/b.php vendor/../src").status, 0);
    // A composer.json below the argument is not read.
    assert_eq!(directory.run("check .").status, 1);
}

#[test]
fn the_nearest_composer_json_wins_even_without_a_version() {
    let directory = create_project("^7.4");
    for manifest in ["{}", r#"{"require": []}"#, r#"{"require-dev": {"php": "^7.4"}}"#] {
        directory.write("src/composer.json", manifest);
        assert_eq!(directory.run("check src").stderr, "Checked 1 file: 1 error\n");
    }
}

#[test]
fn phront_toml_takes_precedence_over_composer_json() {
    let directory = TestDirectory::with(&[("src/a.php", PHP_7)]);
    directory.write("src/composer.json", format_manifest("~8.2.0"));
    for (config, expected) in [
        ("php = '7.4'", "0 errors (PHP 7.4 from phront.toml)\n"),
        ("\u{feff}# PHP\r\nphp = \"^5.6 || ^7\"\r\n", "(PHP 5.6 to 7.4 from phront.toml)\n"),
        ("", "1 error (PHP 8.2 from src/composer.json)\n"),
    ] {
        directory.write("phront.toml", config);
        let summary = directory.run("check src").stderr;
        assert!(summary.ends_with(expected), "{summary}");
    }
}

#[test]
fn composer_json_may_have_a_bom_crlf_and_latin_1() {
    let directory = create_project("");
    let manifest = b"\xef\xbb\xbf{\r\n\"name\": \"\xe9\",\r\n\"require\": {\"PHP\": \"^7.4\"}}\r\n";
    directory.write("composer.json", manifest);
    assert_eq!(directory.run("check .").status, 0);
}

#[test]
fn invalid_configuration_is_an_error_unless_the_flag_overrides_it() {
    for (name, contents, expected) in [
        (
            "composer.json",
            "{\n\"a\": 1,\n}",
            "composer.json: invalid JSON: trailing comma at line 3",
        ),
        ("composer.json", r#"{"require": {"php": 8.1}}"#, "must be a string, but is `8.1`"),
        ("composer.json", &format_manifest("^99"), "satisfies `^99`"),
        ("composer.json", &format_manifest("latest"), "`require.php`: `latest` is not a version"),
        ("phront.toml", "\r\nphp = 'eight'", "phront.toml:2:7: invalid `php`: `eight` is not"),
        ("phront.toml", "\u{feff}php = 8.1", "phront.toml:1:7: invalid type"),
        ("phront.toml", "php = '8.1'\n  pph = 1", "phront.toml:2:3: unknown field `pph`"),
        ("phront.toml", "php = ", "phront.toml:1:7: "),
    ] {
        let directory = TestDirectory::with(&[(name, contents), ("a.php", PHP_7)]);
        directory.run("check .").fails_with(expected);
        assert_eq!(directory.run("check --php 7.4 .").status, 0);
    }
}

#[test]
fn asp_tags_are_accepted_with_a_configured_php_5() {
    assert_eq!(create_project("^5.3").pipe("check --asp-tags -", "<% )").status, 1);
}
