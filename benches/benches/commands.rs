//! The `phront` command as whole processes, beside `php -l`, ast-grep and, with the feature `mago`,
//! a minimal command on Mago's libraries.
//!
//! `phront`, `php` (8.3 or later), `ast-grep` and GNU `time` must be on the `PATH`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, io};

use phront_benches::rule_files::generate_rule_file;
use phront_benches::{Arguments, Corpus, Table, median};

/// A row's name, and its command. `VERSION` is replaced by the column's version, and `RULES_N` by the
/// path of a file with N rules. The input is appended.
type Row = (&'static str, &'static [&'static str]);

const PATTERN: &str = "$A === null";

#[rustfmt::skip]
const ON_ONE_FILE: &[Row] = &[
    PHP,
    ("check", &["phront", "check", "--php", "VERSION"]),
    ("tokens", &["phront", "tokens", "--php", "VERSION"]),
    ("tokens, JSON", &["phront", "tokens", "--php", "VERSION", "--format", "json"]),
    ("parse", &["phront", "parse", "--php", "VERSION"]),
    ("parse, JSON", &["phront", "parse", "--php", "VERSION", "--format", "json"]),
    ("search", &["phront", "search", "--php", "VERSION", PATTERN]),
    ("rewrite", &["phront", "rewrite", "--php", "VERSION", PATTERN, "is_null($A)"]),
    ("lint", &["phront", "lint", "--php", "VERSION"]),
    ("format", &["phront", "format", "--check", "--php", "VERSION"]),
];

#[rustfmt::skip]
const ON_A_DIRECTORY: &[Row] = &[
    PHP,
    ("check -j1", &["phront", "check", "-j1", "--php", "VERSION"]),
    ("check -j2", &["phront", "check", "-j2", "--php", "VERSION"]),
    ("ast-grep -j1", &["ast-grep", "run", "-j1", "--lang", "php", "--json=stream", "--pattern", PATTERN]),
    ("search -j1", &["phront", "search", "-j1", "--php", "VERSION", "--format", "json", PATTERN]),
    ("rewrite -j1", &["phront", "rewrite", "-j1", "--php", "VERSION", PATTERN, "is_null($A)"]),
    ("ast-grep, 100 rules", &["ast-grep", "scan", "-j1", "--json=stream", "--rule", "RULES_100"]),
    ("search, 100 rules", &["phront", "search", "-j1", "--php", "VERSION", "--format", "json", "--rules", "RULES_100"]),
    ("search, 1 rule", &["phront", "search", "-j1", "--php", "VERSION", "--format", "json", "--rules", "RULES_1"]),
    ("lint -j1", &["phront", "lint", "-j1", "--php", "VERSION"]),
    ("lint -j1, JSON", &["phront", "lint", "-j1", "--php", "VERSION", "--format", "json"]),
    ("format -j1", &["phront", "format", "--check", "-j1", "--php", "VERSION"]),
    #[cfg(feature = "mago")]
    ("Mago, lint", &[env!("CARGO_BIN_EXE_mago-runner"), "lint"]),
    #[cfg(feature = "mago")]
    ("Mago, format", &[env!("CARGO_BIN_EXE_mago-runner"), "format"]),
];

const RULE_COUNTS: [usize; 2] = [1, 100];

/// It takes no directory, so one process gets all the files.
const PHP: Row = ("php -l", &["php", "-n", "-d", "memory_limit=-1", "-l"]);

const RATIOS: [[&str; 2]; 9] = [
    ["php -l", "check -j1"],
    ["php -l", "check -j2"],
    ["check -j1", "check -j2"],
    ["ast-grep -j1", "search -j1"],
    ["ast-grep, 100 rules", "search, 100 rules"],
    ["search, 100 rules", "search, 1 rule"],
    ["Mago, lint", "lint -j1"],
    ["Mago, lint", "lint -j1, JSON"],
    ["Mago, format", "format -j1"],
];

const FILE_COUNTS: [usize; 2] = [5_000, 50_000];

/// What a command runs on.
struct Input {
    path: PathBuf,
    files: Vec<PathBuf>,
    version: String,
}

impl Input {
    /// Writes `sources` into `directory`, a hundred to a subdirectory.
    fn directory<'a>(
        directory: PathBuf,
        sources: impl Iterator<Item = &'a String>,
        like: &Corpus,
    ) -> io::Result<Self> {
        let mut files = Vec::new();
        for (number, source) in sources.enumerate() {
            let subdirectory = directory.join((number / 100).to_string());
            fs::create_dir_all(&subdirectory)?;
            fs::write(files.push_mut(subdirectory.join(format!("{number}.php"))), source)?;
        }
        Ok(Self { path: directory, files, version: like.options.version.to_string() })
    }

    /// Only the file of median size.
    fn typical_file(&self, corpus: &Corpus) -> Self {
        let mut files = Vec::from_iter(corpus.sources.iter().map(String::len).zip(&self.files));
        let path = files.select_nth_unstable(self.files.len() / 2).1.1.clone();
        Self { files: vec![path.clone()], path, version: self.version.clone() }
    }

    fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(words[0]);
        command.args(words[1..].iter().map(|word| match word.starts_with("RULES_") {
            true => self.path.with_file_name(word).into_os_string(),
            false => word.replace("VERSION", &self.version).into(),
        }));
        if words == PHP.1 {
            command.args(&self.files)
        } else {
            command.arg(&self.path)
        };
        command.stdout(Stdio::null()).stderr(Stdio::null());
        command
    }
}

/// Wall time in milliseconds.
fn time(mut command: Command) -> io::Result<f64> {
    let start = Instant::now();
    let status = command.status();
    let program = command.get_program().display();
    match status.map_err(|error| io::Error::other(format!("{program}: {error}")))?.code() {
        // Status 1 is an input with errors, or no match. For PHP that is 255.
        Some(0 | 1 | 255) => Ok(start.elapsed().as_secs_f64() * 1e3),
        _ => {
            let complaint = command.stderr(Stdio::piped()).output()?.stderr;
            Err(io::Error::other(String::from_utf8_lossy(&complaint)))
        }
    }
}

/// The time of each row in each round. The rows take turns, for at least 15 rounds and three seconds.
fn rounds(rows: &[&Row], input: &Input) -> io::Result<Vec<Vec<f64>>> {
    let (mut rounds, start) = (Vec::new(), Instant::now());
    while rounds.len() < 15 || start.elapsed().as_secs() < 3 {
        rounds.push(rows.iter().map(|row| time(input.command(row.1))).collect::<io::Result<_>>()?);
    }
    Ok(rounds)
}

fn add_rows(table: &mut Table, rows: &[&Row], inputs: &[Input]) -> io::Result<()> {
    let columns = inputs.iter().map(|input| rounds(rows, input)).collect::<io::Result<Vec<_>>>()?;
    let medians = |figure: &dyn Fn(&Vec<f64>) -> f64| {
        Vec::from_iter(columns.iter().map(|rounds| median(rounds.iter().map(figure))))
    };
    for (row, (name, _)) in rows.iter().enumerate() {
        table.add(name, medians(&|times| times[row]).iter().map(|time| format!("{time:.1}")));
    }
    for names in RATIOS {
        if let [Some(slow), Some(fast)] = names.map(|name| rows.iter().position(|it| it.0 == name))
        {
            let ratios = medians(&|times| times[slow] / times[fast]);
            table.add(&names.join(" / "), ratios.iter().map(|ratio| format!("{ratio:.2}x")));
        }
    }
    Ok(())
}

/// The time and the peak memory of `phront check` on ever more copies of the first column's files.
fn growth(scratch: &Path, corpora: &[Corpus]) -> io::Result<()> {
    println!("\n| check on copies of {} | ms | Peak MB |\n|---|--:|--:|", corpora[0].name);
    for count in FILE_COUNTS {
        let sources = corpora[0].sources.iter().cycle().take(count);
        let input = Input::directory(scratch.join(format!("{count} files")), sources, &corpora[0])?;
        let report = scratch.join("peak").display().to_string();
        let words = ["time", "--quiet", "--format=%M", "--output", &report, "phront", "check"];
        let times = [(); 5].map(|()| time(input.command(&words)));
        let time = median(times.into_iter().collect::<io::Result<Vec<_>>>()?);
        let peak: f64 = fs::read_to_string(report)?.trim().parse().map_err(io::Error::other)?;
        println!("| {count} files | {time:.0} | {:.1} |", peak / 1e3);
    }
    Ok(())
}

fn main() -> io::Result<()> {
    let (arguments, corpora) = Arguments::read();
    let scratch = tempfile::tempdir()?;
    for count in RULE_COUNTS {
        fs::write(scratch.path().join(format!("RULES_{count}")), generate_rule_file(count))?;
    }
    let directories = corpora.iter().enumerate().map(|(column, corpus)| {
        Input::directory(scratch.path().join(column.to_string()), corpus.sources.iter(), corpus)
    });
    let directories = directories.collect::<io::Result<Vec<_>>>()?;
    let files =
        Vec::from_iter(directories.iter().zip(&corpora).map(|(all, it)| all.typical_file(it)));
    let selected =
        |rows: &'static [Row]| Vec::from_iter(rows.iter().filter(|it| arguments.selects(it.0)));

    let mut table = Table::new("One file, ms", &corpora);
    let sizes = files.iter().map(|file| Ok(fs::metadata(&file.path)?.len().to_string()));
    table.add("its bytes", sizes.collect::<io::Result<Vec<_>>>()?.into_iter());
    add_rows(&mut table, &selected(ON_ONE_FILE), &files)?;
    table.print();

    let mut table = Table::new("All files, ms", &corpora);
    add_rows(&mut table, &selected(ON_A_DIRECTORY), &directories)?;
    table.print();

    if arguments.selects("copies") { growth(scratch.path(), &corpora) } else { Ok(()) }
}
