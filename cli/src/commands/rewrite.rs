//! `phront rewrite`

use std::cell::LazyCell;
use std::ffi::OsString;
use std::io::Write;

use clap::Args;
use phront::ParseOptions;
use phront::search::{RewriteError, RewriteOptions, Rewritten, Rule, RuleSet, Skipped};
use phront::syntax::LineIndex;
use phront::syntax::print::printable;

use super::query::QueryArgs;
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::input::Input;
use crate::output::print_note;
use crate::paths::BaseDirectory;
use crate::php::PhpArgs;
use crate::rule_files::{load_rule_files, select_rules};
use crate::status::{Error, Status};
use crate::writer::{FileWriter, Update, VisitedFiles};
use crate::{diff, driver, report};

#[derive(Args)]
#[command(
    override_usage = "phront rewrite [OPTIONS] <PATTERN> <REPLACEMENT> <PATH>...\n       phront rewrite [OPTIONS] --rules <FILE> <PATH>...",
    mut_arg("paths", |paths| paths.required(false))
)]
pub struct Rewrite {
    /// PHP code in which $A matches any one node, and $$$ARGS any items of a list
    #[arg(allow_hyphen_values = true, required_unless_present = "rules")]
    pattern: Option<OsString>,
    /// The code that replaces each match; it can use the pattern's metavariables
    #[arg(allow_hyphen_values = true, required_unless_present = "rules")]
    replacement: Option<OsString>,
    /// Change the files instead of printing a diff; standard input goes to standard output
    #[arg(long)]
    write: bool,
    /// Also replace the matches whose replacement may change what the program does
    #[arg(long = "unsafe")]
    allow_unsafe: bool,
    /// Shorten the fully qualified names of the replacement, and add their imports
    #[arg(long)]
    import: bool,
    /// Print no summary
    #[arg(long, short)]
    quiet: bool,
    #[command(flatten)]
    query: QueryArgs,
    #[command(flatten)]
    php: PhpArgs,
    #[command(flatten)]
    files: FileArgs,
}

#[derive(Default)]
struct FileResult {
    status: Status,
    replacement_count: usize,
    /// The number of skipped matches that `--unsafe` would replace.
    unsafe_count: usize,
    /// Lines for standard error.
    notes: Vec<String>,
}

impl Rewrite {
    pub fn run(mut self) -> Result<Status, Error> {
        self.query.resolve_paths([&mut self.pattern, &mut self.replacement], &mut self.files)?;
        let rewriters = self.php.resolve_options(&self.files.paths)?;
        let rewriters = rewriters.try_map(|options| self.compile_rewriter(options))?;
        let writer = self.write.then(FileWriter::new).transpose().map_err(Error::SignalHandler)?;
        let diff_base = BaseDirectory::enclosing(self.files.paths.iter().map(Input::path));
        let visited_files = VisitedFiles::default();

        let rewrite_file = |input: &Input, out: &mut dyn Write| {
            let transform = |source: &[u8]| rewriters.get(input).rewrite_source(input, source);
            let result = match &writer {
                _ if !input.is_stdin() && !visited_files.insert(input.path()) => {
                    FileResult::default()
                }
                Some(writer) if !input.is_stdin() => writer
                    .update_file(input.path(), transform)
                    .map_err(|cause| input.convert_write_error(cause))?,
                _ => {
                    let source = input.read()?;
                    let Update { contents, value } = transform(&source);
                    match contents {
                        _ if self.write => out.write_all(&contents.unwrap_or(source)),
                        Some(contents) => {
                            let name = diff_base.format_relative(input.path());
                            diff::write_unified(out, &name, &source, &contents)
                        }
                        None => Ok(()),
                    }
                    .map_err(Error::Output)?;
                    value
                }
            };
            Ok((result.status, result))
        };
        let (mut replacement_count, mut changed_count, mut unsafe_count) = (0, 0, 0);
        let totals = driver::run_streaming(&self.files, rewrite_file, |result| {
            replacement_count += result.replacement_count;
            unsafe_count += result.unsafe_count;
            changed_count += usize::from(result.replacement_count > 0);
            result.notes.into_iter().for_each(print_note);
        })?;

        if !self.write && changed_count > 0 {
            diff::print_base_note(&diff_base);
        }
        if !self.quiet {
            let hint =
                (unsafe_count > 0).then(|| format!("; --unsafe would make {unsafe_count} more"));
            print_note(format_args!(
                "{} {} in {changed_count} of {}{}{}{}",
                if self.write { "Made" } else { "Would make" },
                format_count(replacement_count, "replacement"),
                format_count(totals.file_count, "file"),
                hint.unwrap_or_default(),
                totals.format_skipped("rewrite"),
                rewriters.format_sources(),
            ));
        }
        Ok(totals.status)
    }

    fn compile_rewriter(&self, parse_options: ParseOptions) -> Result<Rewriter, Error> {
        let rules = if let (Some(pattern), Some(replacement)) = (&self.pattern, &self.replacement) {
            let pattern = self.query.compile_pattern(pattern, &parse_options)?;
            let replacement = replacement.as_encoded_bytes();
            let rule = Rule::new(pattern, replacement);
            Rules::One(
                rule.map_err(|cause| Error::from_pattern("replacement", replacement, cause))?,
            )
        } else {
            let set = load_rule_files(&self.query.rules, &parse_options)?;
            if !set.rules().iter().any(|rule| rule.has_fix()) {
                return Err(Error::Usage("no rule has a `fix`; use `phront search`".into()));
            }
            Rules::Set(set)
        };
        let options = RewriteOptions { allow_unsafe: self.allow_unsafe, import: self.import };
        Ok(Rewriter { rules, parse_options, options })
    }
}

enum Rules {
    One(Rule),
    Set(RuleSet),
}

/// The rules, compiled for one version range.
struct Rewriter {
    rules: Rules,
    parse_options: ParseOptions,
    options: RewriteOptions,
}

impl Rewriter {
    fn describe_skip(&self, Skipped { reason, rule_index, .. }: &Skipped) -> String {
        match &self.rules {
            Rules::One(_) => format!("match skipped: {reason}"),
            Rules::Set(set) => {
                format!("match skipped: {reason} [{}]", set.rules()[*rule_index].id())
            }
        }
    }

    fn rewrite_source(&self, input: &Input, source: &[u8]) -> Update<FileResult> {
        let (mut contents, mut result) = (None, FileResult::default());
        let may_match = || match &self.rules {
            Rules::One(rule) => rule.pattern().may_match(source),
            Rules::Set(rules) => rules.may_match(source),
        };
        // A path argument is always parsed, so that its errors are reported.
        if !input.is_argument() && !may_match() {
            return Update { contents, value: result };
        }
        let parse = phront::parse_with(source, &self.parse_options);
        let rewritten = match &self.rules {
            Rules::One(rule) => rule.rewrite_with(&parse, self.options),
            Rules::Set(rules) => select_rules(rules, input).rewrite(&parse, self.options),
        };
        result.status = match rewritten {
            Ok(Rewritten { text, edits, replaced, skipped, .. }) => {
                let lines = LazyCell::new(|| LineIndex::new(source));
                result.notes.extend(skipped.iter().map(|skipped| {
                    let location = lines.location(skipped.range.start());
                    report::format_note(input, location, self.describe_skip(skipped))
                }));
                result.unsafe_count =
                    skipped.iter().filter(|it| it.reason.is_overridable()).count();
                result.replacement_count = if edits.is_empty() { 0 } else { replaced };
                contents = Some(text).filter(|text| text != source);
                if skipped.is_empty() { Status::Clean } else { Status::Failed }
            }
            Err(RewriteError::HasError(_)) => {
                result.notes.extend(report::format_first_error(
                    input,
                    &parse,
                    "so it is not changed",
                ));
                Status::Errors
            }
            Err(cause) => {
                let message = format!("{}: the file is not changed: {cause}", input.name());
                result.notes.push(printable(message.as_bytes()).to_string());
                Status::Failed
            }
        };
        Update { contents, value: result }
    }
}
