//! `phront lsp` as a process: the wall time from sending a keystroke to receiving its diagnostics,
//! with the default lint rules, and the resident memory during a long session.
//!
//! `phront` must be on the `PATH`. The CPU time and the memory are read from Linux's `/proc`.

use std::io::{BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::path::PathBuf;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use phront_benches::keystrokes::{self, Keystroke, find_point};
use phront_benches::replay::{Replay, Script, TREE_SITTER, print_times, replay_in_tree_sitter};
use phront_benches::{Arguments, Corpus, Table};
use serde_json::{Value, json};
use tempfile::TempDir;

#[cfg(feature = "mimalloc")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const PHRONT: &str = "phront lsp";
const MEMORY: &str = "resident memory";
const URI: &str = "untitled:benchmark";

const ROWS: &[(&str, Replay)] = &[
    (PHRONT, measure_wall_times),
    ("phront lsp, CPU time", measure_cpu_times),
    (TREE_SITTER, replay_in_tree_sitter),
];

const SCRIPTS: &[Script] = &[
    ("A letter in a name or string", keystrokes::letters, usize::MAX),
    ("A new operator", keystrokes::operators, usize::MAX),
    ("Typing a method", keystrokes::method, usize::MAX),
];

/// The version of the document is in this many bytes at the start of a reply.
const REPLY_HEAD_LEN: usize = 256;

const ROUND_COUNT: usize = 3;
const EDIT_COUNTS: [u32; 3] = [1_000, 10_000, 100_000];

/// A server with one open document.
struct Session {
    server: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    text: Vec<u8>,
    edit_count: u32,
    /// The working directory, which has no configuration.
    _directory: TempDir,
}

impl Session {
    fn start(source: &str) -> Self {
        let directory = TempDir::new().expect("a temporary directory can be created");
        let mut command = Command::new("phront");
        command.arg("lsp").current_dir(&directory).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut server = command.spawn().expect("`phront` is on the PATH");
        let (input, output) =
            server.stdin.take().zip(server.stdout.take()).expect("both are piped");
        let (output, text) = (BufReader::new(output), source.into());
        let mut session =
            Self { server, input, output, text, edit_count: 0, _directory: directory };
        let params = json!({ "capabilities": { "general": { "positionEncodings": ["utf-8"] } } });
        session.exchange(json!({ "id": 1, "method": "initialize", "params": params }));
        let params = json!({ "textDocument": { "uri": URI, "version": 0, "text": source } });
        session.exchange(json!({ "method": "textDocument/didOpen", "params": params }));
        session
    }

    /// Sends `message`, and returns the reply with the time until its last byte arrived.
    fn exchange(&mut self, mut message: Value) -> (Vec<u8>, Duration) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let (bytes, mut header) =
            (format!("Content-Length: {}\r\n\r\n{body}", body.len()), String::new());
        let start = Instant::now();
        self.input.write_all(bytes.as_bytes()).expect("the server is running");
        while !header.ends_with("\r\n\r\n") {
            assert!(self.output.read_line(&mut header).is_ok_and(|len| len > 0), "no reply");
        }
        let len = header.trim_start_matches("Content-Length:").trim().parse();
        let mut reply = vec![0; len.expect("the header has only the length")];
        self.output.read_exact(&mut reply).expect("the reply is complete");
        (reply, start.elapsed())
    }

    /// Returns the time until the diagnostics of the new text arrived.
    fn replace_text(&mut self, range: Range<usize>, new_text: &str) -> Duration {
        let [start, end] = [range.start, range.end].map(|offset| {
            let point = find_point(&self.text[..offset]);
            json!({ "line": point.row, "character": point.column })
        });
        self.text.splice(range, new_text.bytes());
        self.edit_count += 1;
        let params = json!({
            "textDocument": { "uri": URI, "version": self.edit_count },
            "contentChanges": [{ "range": { "start": start, "end": end }, "text": new_text }],
        });
        let (reply, time) =
            self.exchange(json!({ "method": "textDocument/didChange", "params": params }));
        // Decoding thousands of diagnostics would take longer than the server needs for them.
        let head = String::from_utf8_lossy(&reply[..reply.len().min(REPLY_HEAD_LEN)]);
        assert!(head.contains(&format!(r#""version":{},"#, self.edit_count)), "{head}");
        time
    }

    fn type_keys(&mut self, keys: &[Keystroke]) -> Vec<Duration> {
        let type_key =
            |key: &Keystroke| self.replace_text(key.at..key.at, &char::from(key.byte).to_string());
        keys.iter().map(type_key).collect()
    }

    /// The sum for all threads. The kernel's count is exact only for a thread that is blocked.
    fn read_cpu_time(&self) -> Duration {
        let read_thread = |directory: PathBuf| {
            let read = |name| fs::read_to_string(directory.join(name)).ok();
            while read("stat")?.contains(") R ") {
                thread::sleep(Duration::from_micros(100));
            }
            read("schedstat")?.split(' ').next()?.parse().ok().map(Duration::from_nanos)
        };
        let threads = fs::read_dir(format!("/proc/{}/task", self.server.id())).ok();
        let sum = threads.and_then(|threads| threads.map(|it| read_thread(it.ok()?.path())).sum());
        sum.expect("/proc has the server's threads")
    }

    fn read_resident_kilobytes(&self) -> Option<String> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.server.id())).ok()?;
        Some(status.split_once("VmRSS:")?.1.split_whitespace().next()?.into())
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // An error means that the server has exited already.
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

fn measure_wall_times(source: &str, keys: &[Keystroke]) -> Vec<Duration> {
    Session::start(source).type_keys(keys)
}

/// Unlike the wall time, this is meaningful on a busy machine.
fn measure_cpu_times(source: &str, keys: &[Keystroke]) -> Vec<Duration> {
    let mut session = Session::start(source);
    let type_key = |key: &[Keystroke]| {
        let start = session.read_cpu_time();
        session.type_keys(key);
        session.read_cpu_time() - start
    };
    keys.chunks(1).map(type_key).collect()
}

/// Types a method and deletes it, again and again. Returns the memory after the deletion that follows
/// each of [`EDIT_COUNTS`].
fn measure_memory(corpus: &Corpus) -> Option<[String; 3]> {
    let (source, keys) = keystrokes::select_session(corpus)?;
    let mut session = Session::start(source);
    Some(EDIT_COUNTS.map(|goal| {
        while session.edit_count < goal {
            session.type_keys(&keys);
            session.replace_text(keys[0].at..keys[0].at + keys.len(), "");
        }
        session.read_resident_kilobytes().expect("/proc has the server's status")
    }))
}

fn main() {
    let (arguments, corpora) = Arguments::read_files_over(keystrokes::MIN_FILE_LEN);
    let rows = Vec::from_iter(ROWS.iter().filter(|(name, _)| arguments.selects(name)));
    for &script in SCRIPTS.iter().filter(|_| !rows.is_empty()) {
        print_times(&corpora, script, &rows, PHRONT, ROUND_COUNT);
    }
    if arguments.selects(MEMORY) {
        // No time is measured, so the servers can run concurrently.
        let sessions = thread::scope(|scope| {
            let threads =
                Vec::from_iter(corpora.iter().map(|it| scope.spawn(|| measure_memory(it))));
            Vec::from_iter(threads.into_iter().map(|it| it.join().expect("the session completes")))
        });
        let mut table = Table::new(&format!("kB of {MEMORY}"), &corpora);
        for (row, edit_count) in EDIT_COUNTS.iter().enumerate() {
            let cells = sessions.iter().map(|it| it.as_ref().map_or("", |it| &it[row]).to_owned());
            table.add(&format!("{PHRONT}, after {edit_count} edits"), cells);
        }
        table.print();
    }
}
