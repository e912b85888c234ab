//! `phront search`

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::{self, Write};

use clap::Args;
use phront::search::{Match, Pattern, RuleSet};
use phront::syntax::lines::is_line_break;
use phront::syntax::print::printable;
use phront::syntax::{LineIndex, Location};
use phront::{Parse, TextRange};
use serde::Serialize;

use super::query::QueryArgs;
use crate::counts::format_count;
use crate::discover::FileArgs;
use crate::input::Input;
use crate::output::{self, Format, print_note};
use crate::php::PhpArgs;
use crate::rule_files::{load_rule_files, select_rules};
use crate::status::{Error, Status};
use crate::{driver, report};

/// The number of bytes of a match that the text format shows.
const EXCERPT_LEN: usize = 200;
/// The same for a rule's message, which can contain captures.
const MESSAGE_LEN: usize = 2000;

#[derive(Args)]
#[command(
    override_usage = "phront search [OPTIONS] <PATTERN> <PATH>...\n       phront search [OPTIONS] --rules <FILE> <PATH>...",
    mut_arg("paths", |paths| paths.required(false))
)]
pub struct Search {
    /// PHP code in which $A matches any one node, and $$$ARGS any items of a list
    #[arg(allow_hyphen_values = true, required_unless_present = "rules")]
    pattern: Option<OsString>,
    /// Exit with status 1 if anything matches
    #[arg(long)]
    fail_on_match: bool,
    /// The output format; JSON includes the captures
    #[arg(long, value_enum, default_value_t)]
    format: Format,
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

impl Search {
    pub fn run(mut self) -> Result<Status, Error> {
        self.query.resolve_paths([&mut self.pattern], &mut self.files)?;
        let queries = self.php.resolve_options(&self.files.paths)?;
        let queries = queries.try_map(|options| {
            let query = match &self.pattern {
                Some(text) => Query::Pattern(self.query.compile_pattern(text, &options)?),
                None => Query::Rules(load_rule_files(&self.query.rules, &options)?),
            };
            Ok((query, options))
        })?;
        let search_file = |input: &Input, out: &mut dyn Write| {
            let ((query, options), source) = (queries.get(input), input.read()?);
            // A path argument is always parsed, so that its errors are reported.
            if !input.is_argument() && !query.may_match(&source) {
                return Ok((Status::Clean, (0, None)));
            }
            let parse = phront::parse_with(&source, options);
            let query = match query {
                Query::Rules(rules) => &Query::Rules(select_rules(rules, input)),
                query => query,
            };
            let (file_name, mut lines, mut match_count) = (input.name(), None, 0);
            for (found, finding) in query.find_matches(&parse) {
                let lines = lines.get_or_insert_with(|| LineIndex::new(&source));
                let location = lines.location(found.text_range().start());
                write_match(out, self.format, &file_name, location, &found, finding)
                    .map_err(Error::Output)?;
                match_count += 1;
            }
            let error_note = report::format_first_error(input, &parse, "so matches may be missing");
            let has_findings = error_note.is_some() || (self.fail_on_match && match_count > 0);
            Ok((Status::errors_if(has_findings), (match_count, error_note)))
        };
        let mut total_count = 0;
        let totals =
            driver::run_streaming(&self.files, search_file, |(match_count, error_note)| {
                total_count += match_count;
                error_note.into_iter().for_each(print_note);
            })?;
        if !self.quiet {
            print_note(format_args!(
                "Searched {}: {total_count} {}{}{}",
                format_count(totals.file_count, "file"),
                if total_count == 1 { "match" } else { "matches" },
                totals.format_skipped("search"),
                queries.format_sources(),
            ));
        }
        Ok(totals.status)
    }
}

enum Query {
    Pattern(Pattern),
    Rules(RuleSet),
}

/// What a rule reports about its match.
#[derive(Serialize)]
struct Finding<'a> {
    rule: &'a str,
    severity: &'static str,
    message: String,
}

impl Query {
    fn may_match(&self, source: &[u8]) -> bool {
        match self {
            Self::Pattern(pattern) => pattern.may_match(source),
            Self::Rules(rules) => rules.may_match(source),
        }
    }

    fn find_matches<'a>(
        &'a self,
        parse: &'a Parse,
    ) -> Box<dyn Iterator<Item = (Match<'a>, Option<Finding<'a>>)> + 'a> {
        match self {
            Self::Pattern(pattern) => Box::new(pattern.find(parse).map(|found| (found, None))),
            Self::Rules(rules) => Box::new(rules.find(parse).into_iter().map(|it| {
                let (rule, severity, message) =
                    (it.rule.id(), it.rule.severity().as_str(), it.message());
                (it.found, Some(Finding { rule, severity, message }))
            })),
        }
    }
}

#[derive(Serialize)]
struct JsonMatch<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    #[serde(flatten)]
    finding: Option<Finding<'a>>,
    #[serde(flatten)]
    span: JsonSpan<'a>,
    captures: BTreeMap<&'a str, JsonSpan<'a>>,
}

#[derive(Serialize)]
struct JsonSpan<'a> {
    start: u32,
    end: u32,
    text: Cow<'a, str>,
}

impl<'a> JsonSpan<'a> {
    fn new(range: TextRange, bytes: &'a [u8]) -> Self {
        let text = String::from_utf8_lossy(bytes);
        Self { start: range.start().into(), end: range.end().into(), text }
    }
}

fn write_match(
    out: &mut dyn Write,
    format: Format,
    file: &str,
    Location { line, column }: Location,
    found: &Match<'_>,
    finding: Option<Finding<'_>>,
) -> io::Result<()> {
    let range = found.text_range();
    let code = &found.node().tree().source()[std::ops::Range::<usize>::from(range)];
    match format {
        Format::Text => {
            let describe =
                |Finding { rule, severity, message }| format!("{severity}[{rule}]: {message}");
            let description = finding.map(describe);
            let excerpt = match description {
                Some(text) => build_excerpt(text.as_bytes(), MESSAGE_LEN),
                None => build_excerpt(code, EXCERPT_LEN),
            };
            let file = printable(file.as_bytes());
            writeln!(out, "{file}:{line}:{column}: {}", printable(&excerpt))
        }
        Format::Json => {
            let span = JsonSpan::new(range, code);
            let captures = (found.captures())
                .map(|(name, capture)| (name, JsonSpan::new(capture.text_range(), capture.bytes())))
                .collect();
            output::write_json_line(out, &JsonMatch { file, line, column, finding, span, captures })
        }
    }
}

/// Returns about `max_len` bytes from the start of `code`, joined into one line.
fn build_excerpt(code: &[u8], max_len: usize) -> Vec<u8> {
    let is_continuation_byte = |&offset: &usize| matches!(code.get(offset), Some(0x80..=0xbf));
    let len = (max_len..max_len + 4).find(|offset| !is_continuation_byte(offset));
    let (prefix, rest) = code.split_at(len.unwrap_or(max_len).min(code.len()));
    let lines = prefix.split(|&byte| is_line_break(byte)).map(<[u8]>::trim_ascii);
    let ellipsis = (!rest.is_empty()).then_some("…".as_bytes());
    Vec::from_iter(lines.filter(|line| !line.is_empty()).chain(ellipsis)).join(&b' ')
}
