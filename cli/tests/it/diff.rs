//! The diff of `rewrite` applies with `patch` and `git apply`.
#![cfg(unix)]

use std::os::unix::fs::symlink;

use assert_cmd::Command;

use crate::support::{Run, TestDirectory};

const FILES: [(&str, &str); 5] = [
    ("app/src/plain.php", "<?php\nf();\n"),
    ("app/src/a b.php", "<?php\r\nf();\r\n1;\r\n"),
    ("app/src/\"quoted\" 'x'\\\t.php", "<?php\rf();\r1;\r"),
    ("app/src/日本.php", "<?php\nf();"),
    ("app/src/-- x.php", "<?php f();\n1;"),
];

fn run_tool(directory: &TestDirectory, subdirectory: &str, script: &str, stdin: &str) {
    let mut shell = Command::new("sh");
    shell.env_clear().env("PATH", std::env::var_os("PATH").unwrap());
    shell.current_dir(directory.path(subdirectory)).args(["-c", script]).write_stdin(stdin);
    shell.assert().success();
}

/// Runs `rewrite` on `argument` in `working_directory`, and applies the diff in `base_directory`.
fn assert_diff_applies(working_directory: &str, argument: &str, base_directory: &str) {
    for tool in ["patch -p0", "git apply -p0", "git -C \"$ROOT\" init -q && git apply -p0"] {
        let directory = TestDirectory::with(&FILES);
        directory.write("other/empty.php", "");
        symlink("src", directory.path("app/link")).unwrap();
        let expand = |text: &str| text.replace("$ROOT", directory.path("").to_str().unwrap());

        let mut command = directory.command("rewrite f() g()");
        let run =
            Run::of(command.current_dir(directory.path(working_directory)).arg(expand(argument)));
        let base_path = directory.path(base_directory).canonicalize().unwrap();
        let has_note = run.stderr.contains(&format!("relative to {};", base_path.display()));
        assert_eq!((run.status, has_note), (0, working_directory != base_directory));

        run_tool(&directory, base_directory, &expand(tool), &run.stdout);
        for (name, text) in FILES {
            assert_eq!(directory.read(name), text.replace("f()", "g()"), "{tool}, {argument}");
        }
    }
}

#[test]
fn paths_inside_the_working_directory_apply_there() {
    for argument in [".", "./", "src", "./src//", "../app/src", "src/..", "$ROOT/app/src", "link"] {
        assert_diff_applies("app", argument, "app");
    }
}

#[test]
fn paths_outside_the_working_directory_apply_in_the_common_ancestor() {
    assert_diff_applies("app/src", "..", "app");
    assert_diff_applies("other", "../app", "");
    assert_diff_applies("other", "$ROOT/app/src", "");
}
