//! `phront check`: formats, flags and encodings.

use serde_json::json;

use crate::support::{Run, TestDirectory, pipe};

#[test]
fn clean_input_prints_only_a_summary() {
    let run = pipe("check -", "<?php echo 1;");
    assert_eq!((run.status, &*run.stdout, &*run.stderr), (0, "", "Checked 1 file: 0 errors\n"));
    assert_eq!(pipe("check --quiet -", "").stderr, "");
}

#[test]
fn warnings_fail_only_with_deny_warnings() {
    let source = "<?php function f(A $a = null) {}";
    let run = pipe("check -", source);
    assert_eq!((run.status, &*run.stderr), (0, "Checked 1 file: 0 errors, 1 warning\n"));
    assert!(run.stdout.starts_with("-:1:18: warning[implicit-nullable]"), "{}", run.stdout);
    let denied = pipe("check --deny-warnings --format json -", source);
    assert_eq!((denied.status, denied.field("severity")), (1, vec!["warning".to_owned()]));
    assert_eq!(pipe("check --deny-warnings --php 8.3 -", source).status, 0);
}

#[test]
fn json_has_the_documented_fields() {
    let run = pipe("check --format json -", "<?php\n$é = 09;");
    let [found] = &run.json()[..] else { panic!("{}", run.stdout) };
    let (code, message) = (found["code"].as_str().unwrap(), found["message"].as_str().unwrap());
    assert!(!code.is_empty() && message.contains("octal"));
    let expected = json!({
        "file": "-", "severity": "error", "code": code, "message": message,
        "line": 2, "column": 6, "start": 12, "end": 14,
    });
    assert_eq!((run.status, found), (1, &expected));
}

#[test]
fn positions_and_excerpts_do_not_depend_on_the_encoding_or_the_line_ends() {
    for end in ["\n", "\r\n", "\r"] {
        for (letter, shown) in [(&b"e"[..], "e"), ("é".as_bytes(), "é"), (b"\xe9", r"\xe9")] {
            let end = end.as_bytes();
            let source = [b"<?php", end, end, b"$", letter, b" = 09;", end, b"f();"].concat();
            let text = pipe("check -", source).stdout;
            let caret = " ".repeat(4 + shown.chars().count());
            assert!(text.starts_with("-:3:6: error["), "{text}");
            assert!(text.contains(&format!("\n3 | ${shown} = 09;\n  | {caret}^^\n")), "{text}");
        }
    }
    assert!(pipe("check -", "\u{feff}<?php 09;").stdout.contains("-:1:7: error"));
}

#[test]
fn a_related_location_is_shown() {
    let text = pipe("check -", "<?php class A {\nconst B = 1;\n\nconst B = 2; }").stdout;
    assert!(text.starts_with("-:4:") && text.contains("\nnote: "), "{text}");
    assert!(text.contains("2 | const B = 1;") && text.contains("4 | const B = 2; }"), "{text}");
    let text = pipe("check -", "<?php class A { const B = 1; const B = 2; }").stdout;
    assert_eq!(text.matches("const B = 1").count(), 1, "{text}");
    assert!(text.contains(" - "), "{text}");
}

#[test]
fn a_marker_has_the_columns_of_its_range_and_at_least_one() {
    for (source, expected) in [
        ("<?php f(", "1 | <?php f(\n  |        -^\n"),
        ("<?php\n\t'漢' . 09;", "2 |     '漢' . 09;\n  |            ^^\n"),
        ("<?php $a\n\u{200b} = 1;", "2 | \u{200b} = 1;\n  | ^\n"),
    ] {
        let text = pipe("check -", source).stdout;
        assert!(text.contains(expected) && !text.contains(" \n"), "{text}");
    }
}

#[test]
fn control_characters_in_the_source_are_escaped() {
    let source = "<?php f('\x1b[2J\u{9b}\u{202e}\x07\0' '\x1b]0;x\x07');";
    for command in ["check -", "check --format github -", "tokens -", "parse -", "grammar trace -"]
    {
        let Run { stdout, stderr, status } = pipe(command, source);
        let raw = |c: char| c != '\n' && (c.is_control() || c == '\u{202e}');
        assert!(status == 1 && !(stdout + &stderr).contains(raw), "{command}");
    }
}

#[test]
fn the_excerpt_of_a_long_line_is_short() {
    let padding = "é".repeat(100_000);
    let text = pipe("check -", format!("<?php f('{padding}', 09, '{padding}');")).stdout;
    assert!(text.starts_with("-:1:100013: ") && text.len() < 600, "{text}");
    assert!(text.contains("| ...éé") && text.contains("é', 09, 'é") && text.contains("éé...\n"));
}

#[test]
fn every_error_of_a_line_gets_its_column() {
    let run = pipe(
        "check --format json -",
        format!("<?php {}", "'é'.09;".repeat(5000)).replace(".0", ". 0"),
    );
    let columns: Vec<_> = (0..5000).map(|n| (12 + 8 * n).to_string()).collect();
    assert_eq!(run.field("column"), columns);
}

#[cfg(unix)]
#[test]
fn github_annotations_are_escaped() {
    let directory = TestDirectory::with(&[("a,b:c%\n::error d.php", "<?php\n1 + %;")]);
    let text = directory.run("check --format github .").stdout;
    let start = "::error file=a%2Cb%3Ac%25%0A%3A%3Aerror d.php,line=2,col=5,title=";
    assert!(text.starts_with(start) && text.lines().count() == 1, "{text}");
    assert!(text[start.len()..].contains("%25"), "{text}");
}

#[test]
fn github_annotations_have_paths_relative_to_the_working_directory() {
    let directory = TestDirectory::with(&[("app/src/a.php", "<?php )"), ("lib/b.php", "<?php )")]);
    let absolute = directory.path("app/src");
    for (argument, expected) in [
        (".", "src/a.php"),
        (".//src/./a.php", "src/a.php"),
        ("../app", "src/a.php"),
        (absolute.to_str().unwrap(), "src/a.php"),
        ("../lib", "../lib/b.php"),
    ] {
        let mut command = directory.command("check --format github");
        let text = Run::of(command.current_dir(directory.path("app")).arg(argument)).stdout;
        assert!(text.starts_with(&format!("::error file={expected},line=1,")), "{text}");
    }
}

#[test]
fn colors_follow_the_environment() {
    let is_colored = |variables: &[&str]| {
        let mut command = TestDirectory::with(&[]).command("check -");
        command.current_dir(".").envs(variables.iter().map(|name| (name, "1")));
        Run::of(command.write_stdin("<?php )")).stdout.contains('\x1b')
    };
    assert!(is_colored(&["CLICOLOR_FORCE"]));
    assert!(!is_colored(&[]) && !is_colored(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn flags_set_the_parse_options() {
    for (flags, source, status) in [
        ("", "<?php function match() {}", 1),
        ("--php 7.4", "<?php function match() {}", 0),
        ("", "<? )", 1),
        ("--short-tags off", "<? )", 0),
        ("", "<?xml version='1.0'?>", 0),
        ("--short-tags on", "<?xml version='1.0'?>", 1),
        ("--php 5.6", "<% )", 0),
        ("--php 5.6 --asp-tags", "<% )", 1),
        ("--asp-tags", "<% )", 2),
        ("--php 9", "", 2),
    ] {
        assert_eq!(pipe(&format!("check {flags} -"), source).status, status, "{flags} {source}");
    }
}
