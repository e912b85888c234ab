//! Runs a command's job on every selected file in parallel, and prints the results in file order.

use std::io::Write;
use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use phront::files::{DiscoveredFile, DiscoveryError};

use crate::counts::{format_count, format_ignored_count};
use crate::discover::FileArgs;
use crate::input::Input;
use crate::output;
use crate::parallel::{Consumer, map_ordered};
use crate::status::{Error, Status};

/// The result of a job of [`run`].
pub struct JobResult<T> {
    /// The file's part of standard output.
    pub output: Vec<u8>,
    pub status: Status,
    /// The command-specific result.
    pub value: T,
}

/// The aggregate result of a run.
#[derive(Clone, Copy, Default)]
pub struct Totals {
    /// The number of files whose job succeeded.
    pub file_count: usize,
    /// The number of files and directories that failed. Each has been reported.
    pub failure_count: usize,
    /// The number of files and directories that ignore files or `--exclude` hid.
    pub ignored_count: usize,
    /// The maximum of all statuses.
    pub status: Status,
}

impl Totals {
    /// Formats the summary's clauses about unprocessed paths. `verb` is the command's action.
    pub fn format_skipped(&self, verb: &str) -> String {
        let mut clauses = String::new();
        if self.failure_count > 0 {
            clauses += &format!("; could not {verb} {}", format_count(self.failure_count, "path"));
        }
        clauses + &format_ignored_count(self.ignored_count)
    }
}

/// Like [`run_streaming`], for a `job` that builds its output in memory.
pub fn run<T: Send>(
    files: &FileArgs,
    job: impl Fn(&Input) -> Result<JobResult<T>, Error> + Sync,
    on_value: impl FnMut(T) + Send,
) -> Result<Totals, Error> {
    let streaming_job = |input: &Input, out: &mut dyn Write| {
        let JobResult { output, status, value } = job(input)?;
        out.write_all(&output).map_err(Error::Output)?;
        Ok((status, value))
    };
    run_streaming(files, streaming_job, on_value)
}

/// Runs `job` on every file in parallel. In file order, prints what each job writes and passes its
/// value to `on_value`. Memory depends neither on the number of files nor on the size of the output.
///
/// A failed job is reported, and the run continues. It also continues after a broken pipe, so that
/// the exit status is correct. Returns an error if `files` selects no file.
pub fn run_streaming<T: Send>(
    files: &FileArgs,
    job: impl Fn(&Input, &mut dyn Write) -> Result<(Status, T), Error> + Sync,
    mut on_value: impl FnMut(T) + Send,
) -> Result<Totals, Error> {
    let mut discovery = files.discover_files()?;
    let first_files: Vec<_> = discovery.by_ref().take(2).collect();
    let thread_count = match (first_files.len(), files.threads) {
        (0, _) => return Err(Error::NoFiles { ignored_count: discovery.ignored_count() }),
        (1, _) => 1,
        (_, Some(thread_count)) => thread_count.get().into(),
        _ => thread::available_parallelism().map_or(1, NonZero::get),
    };
    let progress = if first_files.len() > 1 { create_spinner() } else { ProgressBar::hidden() };
    let mut printer = Printer { on_value: &mut on_value, progress, totals: Totals::default() };

    // A panic must fail only its own file: later jobs wait for this one's result.
    let guarded_job = |file: Result<DiscoveredFile, DiscoveryError>, out: &mut dyn Write| {
        let input = Input::from(file?);
        catch_unwind(AssertUnwindSafe(|| job(&input, out)))
            .unwrap_or_else(|_| Err(Error::Panic { name: input.name().into() }))
    };
    let all_files = first_files.into_iter().chain(&mut discovery);
    map_ordered(thread_count, all_files, guarded_job, &mut printer)?;
    Ok(Totals { ignored_count: discovery.ignored_count(), ..printer.totals })
}

/// The spinner draws on standard error, if that is a terminal.
fn create_spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {human_pos} files");
    ProgressBar::no_length().with_style(style.expect("the template is valid"))
}

struct Printer<'a, T> {
    on_value: &'a mut (dyn FnMut(T) + Send),
    progress: ProgressBar,
    totals: Totals,
}

impl<T: Send> Consumer for Printer<'_, T> {
    type Result = Result<(Status, T), Error>;

    fn write_output(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.progress.suspend(|| output::print(|out| out.write_all(bytes)))
    }

    fn consume_result(&mut self, result: Self::Result) {
        let status = match result {
            Ok((status, value)) => {
                (self.on_value)(value);
                self.totals.file_count += 1;
                status
            }
            Err(error) => {
                self.totals.failure_count += 1;
                self.progress.suspend(|| output::report_error(&error))
            }
        };
        self.totals.status = self.totals.status.max(status);
        self.progress.inc(1);
    }
}
