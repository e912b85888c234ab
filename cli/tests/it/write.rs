//! `rewrite --write`: metadata, concurrent writers and signals.
#![cfg(unix)]

use std::fs::{self, File};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::process::{Child, Command};
use std::thread;
use std::time::Duration;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{BINARY, Run, TestDirectory};

/// Starts `rewrite --write` on `directory`, after the shell command `setup`.
fn spawn_rewrite(
    directory: &TestDirectory,
    setup: &str,
    pattern: &str,
    replacement: &str,
) -> Child {
    let script = format!(r#"{setup} exec "$0" rewrite -q -j2 --write "$1" "$2" ."#);
    let mut shell = Command::new("sh");
    shell.current_dir(directory.path("")).args(["-c", &script, BINARY, pattern, replacement]);
    shell.spawn().unwrap()
}

#[test]
fn write_keeps_permissions_and_links_and_rewrites_each_file_once() {
    let directory =
        TestDirectory::with(&[("real/a.php", "<?php f(1);"), ("one.php", "<?php f(1);")]);
    let [real, soft, one, two] =
        ["real/a.php", "soft.php", "one.php", "two.php"].map(|it| directory.path(it));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o751)).unwrap();
    symlink("real/a.php", &soft).unwrap();
    fs::hard_link(&one, &two).unwrap();
    let inode = fs::metadata(&real).unwrap().ino();

    assert_eq!(directory.run("rewrite --write f($A) f($A+1) soft.php .").status, 0);
    for path in [&real, &soft, &one, &two] {
        assert_eq!(fs::read_to_string(path).unwrap(), "<?php f(1+1);");
    }
    let metadata = fs::metadata(&real).unwrap();
    assert!(soft.is_symlink() && metadata.ino() != inode);
    assert_eq!((metadata.mode() & 0o7777, fs::metadata(&one).unwrap().nlink()), (0o751, 2));
    assert_eq!(fs::read_dir(directory.path(".")).unwrap().count(), 4);
}

#[test]
fn a_failed_write_changes_nothing_and_leaves_no_temporary_file() {
    let source = format!("<?php f(); // {}", "x".repeat(5000));
    let directory = TestDirectory::with(&[("alone.php", &source), ("one.php", &source)]);
    fs::hard_link(directory.path("one.php"), directory.path("two.php")).unwrap();
    let limited = r#"ulimit -f 1; exec "$0" rewrite --write 'f()' 'g()' ."#;
    let mut shell = assert_cmd::Command::new("sh");
    let run = Run::of(shell.current_dir(directory.path("")).args(["-c", limited, BINARY]));
    run.fails_with("cannot write ./alone.php");
    run.fails_with("Made 0 replacements");
    let files = fs::read_dir(directory.path("")).unwrap();
    let texts = files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap());
    assert_eq!(Vec::from_iter(texts), [&*source; 3]);
}

#[test]
fn a_read_only_file_is_not_changed_even_by_the_superuser() {
    let directory = TestDirectory::with(&[("a.php", "<?php f();")]);
    fs::set_permissions(directory.path("a.php"), fs::Permissions::from_mode(0o444)).unwrap();
    directory.run("rewrite --write f() g() .").fails_with("./a.php: the file is read-only");
    assert_eq!(directory.read("a.php"), "<?php f();");
    assert_eq!(directory.run("rewrite --write f(1) g() .").status, 0);
}

#[test]
fn concurrent_rewrites_are_all_applied() {
    for has_hard_link in [false, true] {
        let directory = TestDirectory::with(&[("a.php", "<?php f(0); f(1); f(2); f(3);")]);
        if has_hard_link {
            fs::hard_link(directory.path("a.php"), directory.path("b.php")).unwrap();
        }
        // A shared lock lets every process read the original contents, and none write.
        let file = File::open(directory.path("a.php")).unwrap();
        file.lock_shared().unwrap();
        let children = [0, 1, 2, 3].map(|index| {
            spawn_rewrite(&directory, "", &format!("f({index})"), &format!("g{index}()"))
        });
        thread::sleep(Duration::from_millis(300));
        assert_eq!(directory.read("a.php"), "<?php f(0); f(1); f(2); f(3);");
        file.unlock().unwrap();
        assert_eq!(children.map(|mut child| child.wait().unwrap().code()), [Some(0); 4]);
        assert_eq!(directory.read("a.php"), "<?php g0(); g1(); g2(); g3();");
    }
}

const FILE_COUNT: usize = 40;

/// Sends `signal` during a rewrite of files of which every second has a hard link. Checks that each
/// file is intact and that no other remains. The process must end as a shell does after `setup`:
/// by the signal, or normally if it inherits the signal as ignored, as under `nohup`.
fn assert_interruptible(setup: &str, signal: Signal) {
    let script = format!("{setup} kill -{} $$", signal as i32);
    let expected_status = Command::new("sh").args(["-c", &script]).status().unwrap();
    let [old, new] =
        ["f", "longer"].map(|name| format!("<?php {name}(); //{}", "x".repeat(99_999)));
    let (directory, link_directory) = (TestDirectory::with(&[]), TestDirectory::with(&[]));
    let names = Vec::from_iter((0..FILE_COUNT).map(|index| format!("{index:02}.php")));
    names.iter().for_each(|name| directory.write(name, &old));
    for name in names.iter().step_by(2) {
        fs::hard_link(directory.path(name), link_directory.path(name)).unwrap();
    }
    // The lock keeps the process running until the signal has been sent.
    let last_file = File::open(directory.path(&names[FILE_COUNT - 1])).unwrap();
    last_file.lock().unwrap();
    let mut child = spawn_rewrite(&directory, setup, "f()", "longer()");
    let count_entries = || fs::read_dir(directory.path("")).unwrap().count();
    while count_entries() == FILE_COUNT && directory.read(&names[FILE_COUNT - 2]) == old {
        assert_eq!(child.try_wait().unwrap(), None);
    }
    kill(Pid::from_raw(child.id().cast_signed()), signal).unwrap();
    if expected_status.success() {
        last_file.unlock().unwrap();
    }
    assert_eq!(child.wait().unwrap(), expected_status);

    assert_eq!(count_entries(), FILE_COUNT);
    for text in names.iter().map(|name| directory.read(name)) {
        assert!(text == new || text == old && !expected_status.success());
    }
}

#[test]
fn a_signal_leaves_no_temporary_or_partial_file() {
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGHUP] {
        assert_interruptible("", signal);
    }
}

#[test]
fn an_ignored_signal_stays_ignored() {
    assert_interruptible("trap '' HUP;", Signal::SIGHUP);
}
