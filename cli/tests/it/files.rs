//! Which files are read, in which order, and what happens when one cannot be.

use std::fs::File;
use std::process::{Command, Stdio};

use crate::support::{BINARY, Run, TestDirectory};

const BROKEN: &str = "<?php 09;";

fn create_broken_files(names: &str) -> TestDirectory {
    TestDirectory::with(&names.split(' ').map(|name| (name, BROKEN)).collect::<Vec<_>>())
}

fn list_checked_files(directory: &TestDirectory, arguments: &str) -> String {
    let run = directory.run(&format!("check --format json {arguments}"));
    run.field("file").join(" ").replace('\\', "/").replace("./", "")
}

#[test]
fn directories_yield_php_files_and_an_argument_can_have_any_name() {
    let directory = create_broken_files(
        ".hidden.php .git/x.php B.PHP a.php c.phtml d.tpl lib/e.inc script xphp",
    );
    assert_eq!(list_checked_files(&directory, "."), ".hidden.php B.PHP a.php c.phtml lib/e.inc");
    assert_eq!(list_checked_files(&directory, "script lib a.php"), "script lib/e.inc a.php");
    assert_eq!(list_checked_files(&directory, "--extensions tpl,.inc ."), "d.tpl lib/e.inc");
    assert_eq!(list_checked_files(&directory, "--exclude lib --exclude *.ph* ."), "B.PHP");
}

#[test]
fn a_name_after_two_dashes_is_no_flag() {
    assert_eq!(
        list_checked_files(&create_broken_files("-q.php --php"), "--php 8.2 -- -q.php --php"),
        "-q.php --php"
    );
}

#[test]
fn ignore_files_apply_by_default() {
    let directory = create_broken_files("a.php cache/b.php vendor/c.php");
    directory.write(".gitignore", "vendor/\n");
    directory.write(".ignore", "b.php\n");
    assert_eq!(list_checked_files(&directory, "."), "a.php");
    assert_eq!(list_checked_files(&directory, "vendor cache/b.php"), "vendor/c.php cache/b.php");
    assert_eq!(list_checked_files(&directory, "--no-ignore ."), "a.php cache/b.php vendor/c.php");
}

#[test]
fn a_gitignore_above_the_repository_does_not_apply() {
    let directory = create_broken_files("project/a.php project/.git/HEAD");
    directory.write(".gitignore", "*\n");
    assert_eq!(list_checked_files(&directory, "project"), "project/a.php");
}

#[test]
fn ignore_files_of_ancestors_apply_only_inside_a_repository() {
    let directory = create_broken_files("src/app/a.php src/app/b.php src/app/c.php src/app/d.php");
    directory.write(".gitignore", "/src/app/a.php\n");
    directory.write("src/.ignore", "app/b.php\n");
    let list_files = || directory.run_in("src/app", "check --format json .").field("file").len();
    assert_eq!(list_files(), 4);
    directory.write(".git/info/exclude", "c.php\n");
    assert_eq!(list_files(), 1);
    assert_eq!(list_checked_files(&directory, "src/app"), "src/app/d.php");
}

#[test]
fn inner_ignore_files_and_nested_repositories_take_precedence() {
    let directory = create_broken_files("a/x.php b/x.php c/x.php c/y.php d/x.php d/y.php");
    directory.write(".gitignore", "x.php\n");
    directory.write("a/.gitignore", "!x.php\n");
    directory.write("c/.git", "gitdir: ../.git/worktrees/c\n");
    directory.write(".git/worktrees/c/commondir", "../../../shared\n");
    directory.write("shared/info/exclude", "y.php\n");
    assert_eq!(list_checked_files(&directory, "."), "a/x.php c/x.php d/y.php");
}

#[test]
fn an_ignore_file_applies_to_exactly_its_own_directory() {
    let directory = create_broken_files("a/b/+x.php a/b/+y.php a/c/+x.php a/x.php");
    directory.write("a/b/.ignore", "*x.php\n");
    assert_eq!(list_checked_files(&directory, "."), "a/b/+y.php a/c/+x.php a/x.php");
}

#[test]
fn ignore_patterns_match_as_in_git() {
    let names = "1.php a.php a{b.php b.php x[.php {a,b}.php";
    for (lines, ignored_names) in [
        (&b"a{b.php"[..], "a{b.php"),
        (b"{a,b}.php", "{a,b}.php"),
        (b"[[:digit:]].php", "1.php"),
        (b"x[.php\nb.php\\\n!\n[z-a]\n***/c", ""),
        (b"\xef\xbb\xbfa.php  \r\n# caf\xe9\r\n\xff\r\nb.php\r\n", "a.php b.php"),
    ] {
        let directory = create_broken_files(names);
        directory.write(".gitignore", lines);
        let is_expected = |name: &&str| !ignored_names.split(' ').any(|ignored| ignored == *name);
        let expected = Vec::from_iter(names.split(' ').filter(is_expected)).join(" ");
        assert_eq!(list_checked_files(&directory, "."), expected);
        assert_eq!(directory.run("check .").status, 1);
    }
}

#[test]
fn the_last_matching_exclude_wins_and_overrides_ignore_files() {
    let directory = create_broken_files("a.php b.php lib/c.php lib/d.php");
    directory.write(".gitignore", "d.php\n");
    for (flags, expected) in [
        ("--exclude *.php --exclude !a.php .", "a.php"),
        ("--exclude !a.php --exclude a.php .", "b.php lib/c.php"),
        ("--exclude !d.php .", "a.php b.php lib/c.php lib/d.php"),
        ("--exclude /lib/c.php --exclude a{b lib", "lib/d.php"),
    ] {
        assert_eq!(list_checked_files(&directory, flags), expected, "{flags}");
    }
    let mut command = directory.command("check --format json --exclude lib/c.php");
    let files = Run::of(command.arg(directory.path("lib"))).field("file");
    assert!(files.len() == 1 && files[0].ends_with("d.php"), "{files:?}");
}

#[test]
fn the_summary_counts_ignored_paths() {
    let directory = create_broken_files("b.php c.php notes.txt vendor/d.php vendor/e.php");
    directory.write("a.php", "<?php f();");
    directory.write(".gitignore", "b.php\nnotes.txt\nvendor\n");
    for (command, expected) in [
        ("check", "Checked 1 file: 0 errors; ignored 3 paths\n"),
        ("search f()", "Searched 1 file: 1 match; ignored 3 paths\n"),
        ("rewrite f() g()", "Would make 1 replacement in 1 of 1 file; ignored 3 paths\n"),
    ] {
        assert_eq!(directory.run(&format!("{command} --exclude c.php .")).stderr, expected);
    }
    directory.run("check --exclude *.php .").fails_with("; ignored 4 paths");
}

#[test]
fn drupal_extensions_are_selected_if_the_file_starts_with_php() {
    let directory = create_broken_files("a.install a.module a.profile");
    directory.write("a.theme", "\u{feff}\r\n<?PHP 09;");
    directory.write("debian/b.install", "usr/share/b # <? is no tag here\n");
    directory.write("index.theme", "<?xml version='1.0'?><?style ?>");
    assert_eq!(list_checked_files(&directory, "."), "a.install a.module a.profile a.theme");
    assert!(directory.run("check .").stderr.starts_with("Checked 4 files"));
    assert_eq!(list_checked_files(&directory, "--extensions install debian"), "debian/b.install");
}

#[test]
fn a_file_that_several_paths_cover_is_read_once() {
    let directory = create_broken_files("a.php lib/b.php");
    assert_eq!(list_checked_files(&directory, "lib . a.php ./a.php lib/"), "lib/b.php a.php");
}

#[test]
fn the_order_does_not_depend_on_the_threads() {
    let names: Vec<_> = (0..600).map(|n| format!("{}/{n:03}.php", n / 100)).collect();
    let directory = create_broken_files(&names.join(" "));
    directory.write(&names[1], format!("{BROKEN}{}", "f();".repeat(20_000)));
    for threads in [1, 4] {
        assert_eq!(list_checked_files(&directory, &format!("-j {threads} .")), names.join(" "));
    }
}

#[test]
fn finding_no_file_is_a_failure() {
    create_broken_files("notes.txt").run("check .").fails_with("found no file");
    create_broken_files("a.php").run("check").fails_with("PATH");
}

#[test]
fn a_file_that_cannot_be_read_does_not_stop_the_rest() {
    let directory = create_broken_files("a.php z.php");
    let huge = File::create(directory.path("huge.php")).unwrap();
    huge.set_len(phront::MAX_SOURCE_LEN as u64 + 1).unwrap();
    let run = directory.run("check --format json a.php missing.php huge.php z.php");
    assert_eq!(run.field("file"), ["a.php", "z.php"]);
    run.fails_with("cannot read missing.php");
    run.fails_with("huge.php is larger than the limit");
    run.fails_with("Checked 2 files: 2 errors; could not check 2 paths");
}

#[cfg(unix)]
#[test]
fn links_are_followed_only_on_request() {
    let directory = create_broken_files("real/a.php src/b.php");
    std::os::unix::fs::symlink("../real", directory.path("src/link")).unwrap();
    assert_eq!(list_checked_files(&directory, "src"), "src/b.php");
    assert_eq!(list_checked_files(&directory, "src/link"), "src/link/a.php");
    assert_eq!(list_checked_files(&directory, "--follow-links src"), "src/b.php src/link/a.php");
    std::os::unix::fs::symlink(".", directory.path("src/loop")).unwrap();
    directory.run("check --follow-links src").fails_with("loop");
    assert_eq!(directory.run("check --follow-links --exclude loop src").status, 1);
}

#[cfg(target_os = "linux")]
#[test]
fn a_path_can_be_a_pipe_or_not_utf8() {
    use std::os::unix::ffi::OsStrExt;
    let directory = TestDirectory::with(&[]);
    directory.write(std::ffi::OsStr::from_bytes(b"caf\xe9.php"), BROKEN);
    let run = directory.pipe("check --format json . /dev/stdin", BROKEN);
    assert_eq!(run.field("file"), ["./caf\u{fffd}.php", "/dev/stdin"]);
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_status() {
    let directory = TestDirectory::with(&[("a.php", "<?php f();"), ("b.php", BROKEN)]);
    directory.write("G.g4", "grammar G; s: ANY* EOF; ANY: .;");
    for (line, status) in [
        ("--help", 0),
        ("tokens a.php", 0),
        ("parse a.php", 0),
        ("check -q .", 1),
        ("search -q f() a.php", 0),
        ("rewrite -q f() g() a.php", 0),
        ("grammar parse -g G.g4 a.php", 0),
        ("grammar tokens -g G.g4 a.php", 0),
        ("grammar generate G.g4", 0),
        ("grammar trace a.php", 0),
        ("completions bash", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(BINARY);
        command.current_dir(directory.path("")).args(line.split(' '));
        let output = command.stdout(writer).stderr(Stdio::piped()).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(status), &[][..]), "{line}");
    }
}
