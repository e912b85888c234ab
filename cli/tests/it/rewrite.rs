//! `search` and `rewrite`.

use std::fs;

use serde_json::json;

use crate::support::{Run, TestDirectory, pipe};

const POWER: &str = "rewrite pow($A,$B) $A**$B";

#[test]
fn search_prints_one_line_per_match() {
    let directory = TestDirectory::with(&[
        ("b.php", "<?php\n/* é */ POW(\n  '\x1b',\n  2\n);"),
        ("a.php", "<?php pow(1, 2);"),
        ("c.php", "<?php f();"),
    ]);
    let run = directory.run("search pow($A,$$$) .");
    assert_eq!(run.stdout, "./a.php:1:7: pow(1, 2)\n./b.php:2:9: POW( '\\u{1b}', 2 )\n");
    assert_eq!((run.status, &*run.stderr), (0, "Searched 3 files: 2 matches\n"));
    assert_eq!(directory.run("search -$A c.php").status, 0);

    let captures = json!({"A": {"start": 10, "end": 11, "text": "1"}});
    let expected = json!({
        "file": "a.php", "line": 1, "column": 7, "start": 6, "end": 15, "text": "pow(1, 2)",
        "captures": captures,
    });
    assert_eq!(directory.run("search --format json pow($A,$$$) a.php").json(), [expected]);
}

#[test]
fn a_thread_count_is_not_parsed_as_a_pattern() {
    let directory = TestDirectory::with(&[("a.php", "<?php f(-j1);")]);
    for threads in ["-j1", "-j=1", "-j 1"] {
        assert_eq!(
            directory.run(&format!("search {threads} f($A) .")).stdout,
            "./a.php:1:7: f(-j1)\n"
        );
        let run = directory.run(&format!("rewrite f($A) {threads} g($A) ."));
        assert!(run.stdout.contains("+<?php g(-j1);"), "{}", run.stderr);
    }
    assert_eq!(directory.run("search -- -j1 .").stdout, "./a.php:1:9: -j1\n");
}

#[test]
fn search_continues_in_a_broken_file() {
    let run = pipe("search f() -", "<?php f(); 1 +;");
    assert_eq!((run.status, &*run.stdout), (1, "-:1:7: f()\n"));
    assert!(run.stderr.contains("matches may be missing"), "{}", run.stderr);
    assert_eq!(pipe("search absent() -", "<?php 1 +;").status, 1);
}

#[test]
fn a_broken_file_that_cannot_match_is_skipped_unless_it_is_an_argument() {
    let directory = TestDirectory::with(&[("a.php", "<?php f(); 1 +;")]);
    for command in ["search PATTERN", "rewrite PATTERN g()", "rewrite --write PATTERN g()"] {
        let get_status = |(pattern, path)| {
            directory.run(&format!("{} {path}", command.replace("PATTERN", pattern))).status
        };
        let cases = [("absent()", "."), ("absent()", "a.php"), ("f(1)", ".")];
        assert_eq!(cases.map(get_status), [0, 1, 1], "{command}");
    }
}

#[test]
fn output_larger_than_the_buffers_keeps_its_order() {
    const CALL_COUNT: usize = 400;
    let chain = format!("<?php $a{};", "->b()".repeat(CALL_COUNT));
    let names = ["a.php", "b.php", "c.php", "d.php"];
    let directory = TestDirectory::with(&names.map(|name| (name, chain.as_str())));
    let search =
        |threads| directory.run(&format!("search --format json -j{threads} $A->b($$$B) ."));
    let (serial, parallel) = (search(1), search(3));
    assert_eq!(serial.stdout.lines().count(), names.len() * CALL_COUNT);
    assert!(serial.stdout.len() > 3 << 20 && serial.stdout == parallel.stdout);
}

#[test]
fn a_diff_has_colors_on_request() {
    let directory = TestDirectory::with(&[]);
    let mut command = directory.command("rewrite f() g() -");
    command.env("CLICOLOR_FORCE", "1").write_stdin("<?php\nf();\n");
    let lines = " <?php\n\x1b[31m-f();\x1b[0m\n\x1b[32m+g();\x1b[0m\n";
    assert!(Run::of(&mut command).stdout.ends_with(lines));
    assert!(!Run::of(command.env("NO_COLOR", "1")).stdout.contains('\x1b'));
}

#[test]
fn bad_patterns_fail() {
    pipe("search f($A -", "").fails_with("cannot use the pattern `f($A`");
    pipe("rewrite f($A) g($B) -", "").fails_with("the pattern does not capture `$B`");
}

#[test]
fn rewrite_prints_a_diff_and_changes_nothing() {
    let source = "<?php\r\n1;\r\n2;\r\n3;\r\n4;\r\n2 * POW($a + 1, 3);";
    let directory = TestDirectory::with(&[("a b.php", source), ("c.php", "<?php f();")]);
    let run = directory.run(&format!("{POWER} ."));
    let expected = "--- \"a b.php\"\n+++ \"a b.php\"\n@@ -3,4 +3,4 @@\n 2;\r\n 3;\r\n 4;\r\n\
        -2 * POW($a + 1, 3);\n\\ No newline at end of file\n\
        +2 * ($a + 1)**3;\n\\ No newline at end of file\n";
    assert_eq!((run.status, &*run.stdout), (0, expected));
    assert_eq!(run.stderr, "Would make 1 replacement in 1 of 2 files\n");
    assert_eq!(fs::read_to_string(directory.path("a b.php")).unwrap(), source);
}

#[test]
fn write_keeps_every_other_byte() {
    let directory = TestDirectory::with(&[]);
    directory.write(
        "a.php",
        b"\xef\xbb\xbf<?php // \xe9\r\npow('\xff', 2);\r__halt_compiler();\0pow(1, 2)",
    );
    let run = directory.run(&format!("{POWER} --write a.php"));
    assert_eq!((run.status, &*run.stdout), (0, ""));
    let expected = b"\xef\xbb\xbf<?php // \xe9\r\n'\xff'**2;\r__halt_compiler();\0pow(1, 2)";
    assert_eq!(fs::read(directory.path("a.php")).unwrap(), expected);
    assert_eq!(fs::read_dir(directory.path(".")).unwrap().count(), 1);
}

#[test]
fn write_filters_standard_input() {
    assert_eq!(pipe(&format!("{POWER} --write -"), "<?php pow(1, 2);").stdout, "<?php 1**2;");
    let run = pipe(&format!("{POWER} --write -"), "<?php pow(1, 2");
    assert_eq!((run.status, &*run.stdout), (1, "<?php pow(1, 2"));
}

#[test]
fn write_skips_code_that_has_or_would_gain_an_error() {
    let files = [("broken.php", "<?php K; 1 +;"), ("constant.php", "<?php K; const L = K;")];
    let directory = TestDirectory::with(&files);
    directory.write("fine.php", "<?php K;");
    assert_eq!(directory.run("rewrite --write K f() broken.php").status, 1);
    let run = directory.run("rewrite --write K f() .");
    run.fails_with("./broken.php:1:");
    run.fails_with("./constant.php:1:20: match skipped");
    assert_eq!(directory.read("broken.php"), "<?php K; 1 +;");
    assert_eq!(directory.read("constant.php"), "<?php f(); const L = K;");
    assert_eq!(directory.read("fine.php"), "<?php f();");
    pipe("rewrite $a f() -", "<?php \"$a\";").fails_with("-:1:8: match skipped");
}

#[test]
fn unsafe_matches_are_reported_until_the_flag_applies_them() {
    let directory = TestDirectory::with(&[("a.php", "<?php\nsquare($a); square(f());")]);
    let run = directory.run("rewrite square($A) $A*$A a.php --write");
    let expected = "a.php:2:13: match skipped: the capture `A` has side effects, and would be \
        evaluated more often\nMade 1 replacement in 1 of 1 file; --unsafe would make 1 more\n";
    assert_eq!((run.status, &*run.stderr), (2, expected));
    assert_eq!(directory.read("a.php"), "<?php\n$a*$a; square(f());");
    assert_eq!(directory.run("rewrite square($A) $A*$A a.php --write --unsafe").status, 0);
    assert_eq!(directory.read("a.php"), "<?php\n$a*$a; f()*f();");
}

#[test]
fn import_shortens_names() {
    let run = pipe(r"rewrite --import --write f() \A\B::f() -", "<?php\n\nnamespace N;\n\nf();\n");
    assert_eq!(run.stdout, "<?php\n\nnamespace N;\n\nuse A\\B;\n\nB::f();\n");
}

#[test]
fn flags_constrain_the_matches() {
    let source = r#"<?php f("a"); f(g()); class A { function m() { f(1); f($b); } }"#;
    for (arguments, expected) in [
        ("f($A) --where A:kind=StringLiteral", r#"f("a")"#),
        (r"f($A) --where $A:regex=^\$", "f($b)"),
        ("f($A) --where A:value=2-1", "f(1)"),
        ("f($A) --where A:g($$$)", "f(g())"),
        ("f($A) --where A:pure --where-not A:constant", "f($b)"),
        ("f($A) --inside kind=ClassLike --not-has $b", "f(1)"),
        ("f($A) --not-inside kind=MethodDecl --has pattern=g()", "f(g())"),
        ("f('a')", r#"f("a")"#),
        ("f('a') --exact", ""),
        ("h(1) --selector ArgumentList", "(1)"),
    ] {
        let run = pipe(&format!("search --format json {arguments} -"), source);
        assert_eq!((run.status, run.field("text").join(" ")), (0, expected.into()), "{arguments}");
    }
    pipe("search f($A) --where B:pure -", source).fails_with("does not capture `$B`");
    pipe("search f($A) --where pure -", source).fails_with("expected NAME:CONDITION");
    pipe("search f($A) --has kind=Call -", source).fails_with("`Call` is not a kind");
    pipe("search f($A) --has regexp=1 -", source).fails_with("unknown condition `regexp=`");
    pipe("search f($A)", source).fails_with("<PATH> is required");
}

const RULES: &str = "id: no-f
message: Remove f($A)
severity: error
rule: {pattern: f($A)}
fix: $A * $A
valid: [g(1);]
invalid: [f(1);]
";

#[test]
fn rule_files_replace_the_pattern() {
    let directory = TestDirectory::with(&[
        ("rules.yml", RULES),
        ("more.yml", "id: no-g\nrule: {pattern: g()}\nfix: h()\n"),
        ("a.php", "<?php f(1); f(g());"),
        ("b.php", "<?php h();"),
    ]);
    let run = directory.run("search --rules rules.yml --rules more.yml a.php b.php");
    let expected = "a.php:1:7: error[no-f]: Remove f(1)\na.php:1:13: error[no-f]: Remove f(g())\n\
        a.php:1:15: warning[no-g]: no-g\n";
    assert_eq!((run.status, &*run.stdout), (0, expected));
    let run = directory.run("search --rules more.yml --format json --fail-on-match .");
    assert_eq!(
        (run.status, run.field("rule"), run.field("text")),
        (1, vec!["no-g".into()], vec!["g()".into()])
    );
    assert_eq!(directory.run("search --fail-on-match g() b.php").status, 0);

    let run = directory.run("rewrite --write --rules rules.yml --rules more.yml b.php a.php");
    assert!(run.stderr.contains("evaluated more often [no-f]"), "{}", run.stderr);
    assert_eq!(directory.read("a.php"), "<?php 1 * 1; f(h());");
    directory
        .run("search --rules rules.yml --rules rules.yml .")
        .fails_with("rules.yml:1:5: the id `no-f`");
    directory.run("search --rules missing.yml .").fails_with("cannot read missing.yml");
    directory.write("latin1.yml", b"id: a\r\nmessage: caf\xE9");
    directory.run("search --rules latin1.yml .").fails_with("latin1.yml:2:13: invalid UTF-8");
}

#[test]
fn test_rules_runs_the_examples() {
    let broken = RULES.replace("[g(1);]", "[f(2);]");
    let directory = TestDirectory::with(&[("rules.yml", RULES), ("broken.yml", &broken)]);
    let run = directory.run("test-rules rules.yml");
    assert_eq!((run.status, &*run.stderr), (0, "Ran 2 examples: 0 failed\n"));
    let run = directory.run("test-rules broken.yml");
    assert_eq!(
        (run.status, &*run.stdout),
        (1, "broken.yml:6:9: no-f: the rule matches this valid example\n")
    );
}

#[test]
fn globs_select_the_files_of_a_rule() {
    let rules = format!("{RULES}files: [./src/**]\nignores: ['**/old/*.php']");
    let directory = TestDirectory::with(&[("rules.yml", &rules)]);
    for name in ["a.php", "src/b.php", "src/old/c.php"] {
        directory.write(name, "<?php f(1);");
    }
    assert_eq!(
        directory.run("search --rules rules.yml --format json .").field("file"),
        ["./src/b.php"]
    );
    let run = directory.run("rewrite --rules rules.yml a.php src");
    assert_eq!(run.stderr, "Would make 1 replacement in 1 of 3 files\n");
}
