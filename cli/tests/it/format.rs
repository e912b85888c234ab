//! `phront format`

use crate::support::{TestDirectory, pipe};

const UNFORMATTED: &str = "<?php if($a)f( 1 );";
const FORMATTED: &str = "<?php\n\nif ($a) {\n    f(1);\n}\n";

#[test]
fn files_are_written_in_place_unless_they_have_a_syntax_error() {
    let files = [("a.php", UNFORMATTED), ("b.php", "<?php f( ;"), ("c.php", "<?php break ;")];
    let directory = TestDirectory::with(&files);
    let run = directory.run("format . a.php");
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    assert!(run.stderr.contains("b.php:1:"), "{}", run.stderr);
    assert!(run.stderr.contains("2 changed; skipped 1 file with a syntax error"), "{}", run.stderr);
    assert_eq!(directory.read("a.php"), FORMATTED);
    assert_eq!(directory.read("b.php"), "<?php f( ;");
    assert_eq!(directory.read("c.php"), "<?php\n\nbreak;\n");
}

#[test]
fn check_and_diff_write_nothing() {
    let directory = TestDirectory::with(&[("a.php", UNFORMATTED), ("b.php", FORMATTED)]);
    let run = directory.run("format --check a.php b.php");
    assert_eq!((run.status, run.stdout.as_str()), (1, "a.php\n"));
    let run = directory.run("format --diff .");
    assert!(run.status == 1 && run.stdout.contains("+if ($a) {\n"), "{}", run.stdout);
    assert_eq!(directory.read("a.php"), UNFORMATTED);
    assert_eq!(directory.run("format --check --diff b.php").status, 0);
}

#[test]
fn standard_input_goes_to_standard_output() {
    for (input, status, output) in
        [(UNFORMATTED, 0, FORMATTED), (FORMATTED, 0, FORMATTED), ("<?php (", 1, "<?php (")]
    {
        let run = pipe("format -", input);
        assert_eq!((run.status, run.stdout.as_str()), (status, output));
    }
    let run = pipe("format --lines 3:3 -", "<?php\nf( 1 );\n  f( 2 );\nf( 3 );\n");
    assert_eq!(run.stdout, "<?php\nf( 1 );\nf(2);\nf( 3 );\n");
    pipe("format --lines 3:2 -", "").fails_with("ascending order");
}

#[test]
fn phront_toml_overrides_editorconfig_which_overrides_the_preset() {
    let editor_config = "root = true\n[*]\nindent_style = space\nindent_size = 2\n[src/b.php]\nend_of_line = crlf\n";
    let directory = TestDirectory::with(&[
        (".editorconfig", editor_config),
        ("src/a.php", UNFORMATTED),
        ("src/b.php", UNFORMATTED),
    ]);
    assert_eq!(directory.run_in("src", "format --preset wordpress ../src").status, 0);
    assert_eq!(directory.read("src/a.php"), "<?php\nif ( $a ) {\n  f( 1 );\n}\n");
    assert_eq!(directory.read("src/b.php"), "<?php\r\nif ( $a ) {\r\n  f( 1 );\r\n}\r\n");
    directory
        .write("src/.editorconfig", b"\xef\xbb\xbf[a.php]\r\n# caf\xe9\r\nindent_size = 1\r\n");
    assert_eq!(directory.run("format src/a.php").status, 0);
    assert_eq!(directory.read("src/a.php"), "<?php\n\nif ($a) {\n f(1);\n}\n");
    directory.write("phront.toml", "[format]\npreset = 'laravel'\nindent-width = 3\n");
    assert_eq!(
        directory.pipe("format -", "<?php if(!$a)f();").stdout,
        "<?php\n\nif (! $a) {\n   f();\n}\n"
    );
}

#[test]
fn the_projects_oldest_version_limits_the_syntax() {
    let source = "<?php\n\nf(\n    array(1)\n);\n";
    for (constraint, expected) in [(">=5.3", "array(1)\n"), ("^7.2", "[1]\n"), ("^7.3", "[1],\n")] {
        let manifest = format!(r#"{{"require": {{"php": "{constraint}"}}}}"#);
        let run = TestDirectory::with(&[("composer.json", &manifest)]).pipe("format -", source);
        assert!(run.stdout.contains(expected), "{constraint}: {}", run.stdout);
    }
}

#[test]
fn an_invalid_setting_is_an_error_with_its_position() {
    for (setting, message) in [
        ("presett = 'psr-12'", "phront.toml:2:1: unknown field `presett`"),
        ("preset = 'psr2'", "phront.toml:2:10: unknown value `psr2`; expected `per-cs`"),
        ("indent-width = 0", "phront.toml:2:16: invalid type: expected an integer from 1"),
    ] {
        let directory = TestDirectory::with(&[("phront.toml", &format!("[format]\n{setting}"))]);
        directory.pipe("format -", UNFORMATTED).fails_with(message);
    }
}
