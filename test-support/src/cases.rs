//! The `.cases` format: short snippets, each with the verdicts of real PHP versions.
//!
//! ```text
//! versions 7.4 8.0
//! # A comment
//! W1 C1 | (unset) $a;
//! C2 C2 | echo 1;
//!       | break;
//! ?  ?  | echo 'not recorded yet';
//! ```
//!
//! `<?php ` is prepended to a snippet that does not contain that tag.
//! The tests and `phront-conformance`, which records the verdicts, share this parser.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;

/// The result of `php -l` for a source. The numbers are lines, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// `ok`: no error and no warning.
    Accepted,
    /// `W1,3`: no error, but warnings, notices or deprecations on these lines.
    Warnings(BTreeSet<u32>),
    /// `P1`: a parse error.
    Parse(u32),
    /// `C1`: a compile error.
    Compile(u32),
}

impl Verdict {
    /// Returns the line of the error, or `None` if PHP accepts the source.
    pub fn error_line(&self) -> Option<u32> {
        match self {
            Self::Accepted | Self::Warnings(_) => None,
            Self::Parse(line) | Self::Compile(line) => Some(*line),
        }
    }

    /// Returns whether the warnings that span the line `ranges` are PHP's: each range contains a
    /// line that PHP warns about, and each such line is in a range.
    pub fn matches_warnings(&self, ranges: &[RangeInclusive<u32>]) -> bool {
        let Self::Warnings(lines) = self else { return ranges.is_empty() };
        ranges.iter().all(|range| lines.range(range.clone()).next().is_some())
            && lines.iter().all(|line| ranges.iter().any(|range| range.contains(line)))
    }

    fn parse(word: &str) -> Option<Self> {
        let (class, lines) = word.split_at_checked(1)?;
        match class {
            "W" => {
                let lines = lines.split(',').map(|line| line.parse().ok());
                lines.collect::<Option<_>>().map(Self::Warnings)
            }
            "P" => lines.parse().ok().map(Self::Parse),
            "C" => lines.parse().ok().map(Self::Compile),
            _ => (word == "ok").then_some(Self::Accepted),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Accepted => f.write_str("ok"),
            Self::Warnings(lines) => {
                write!(f, "W{}", lines.iter().map(u32::to_string).collect::<Vec<_>>().join(","))
            }
            Self::Parse(line) => write!(f, "P{line}"),
            Self::Compile(line) => write!(f, "C{line}"),
        }
    }
}

/// One snippet.
pub struct Case {
    /// The line of the file on which it starts, from 1.
    pub line: usize,
    /// One for each of the file's versions; `None` is `?`.
    pub verdicts: Vec<Option<Verdict>>,
    /// The text after the bars.
    pub snippet: String,
}

impl Case {
    /// Returns the snippet as a complete PHP file.
    pub fn source(&self) -> String {
        let tag = if self.snippet.contains("<?php") { "" } else { "<?php " };
        format!("{tag}{}\n", self.snippet)
    }
}

/// A whole `.cases` file.
pub struct CaseFile {
    /// The column headers, such as `8.5`.
    pub versions: Vec<String>,
    /// The snippets, in order.
    pub cases: Vec<Case>,
}

impl CaseFile {
    /// Reads a file's text. The error is the number of the first malformed line.
    pub fn read(text: &str) -> Result<Self, usize> {
        let mut lines = (1..).zip(text.lines());
        let head =
            lines.next().and_then(|(_, head)| head.strip_prefix("versions ")).ok_or(1usize)?;
        let versions: Vec<_> = head.split(' ').map(String::from).collect();
        let mut cases: Vec<Case> = Vec::new();
        for (line, text) in lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#')) {
            let (columns, code) = text.split_once("| ").ok_or(line)?;
            let verdicts = columns
                .split_whitespace()
                .map(|word| {
                    if word == "?" { Ok(None) } else { Verdict::parse(word).map(Some).ok_or(line) }
                })
                .collect::<Result<Vec<_>, _>>()?;
            if verdicts.is_empty() {
                cases.last_mut().ok_or(line)?.snippet.extend(["\n", code]);
            } else if verdicts.len() == versions.len() {
                cases.push(Case { line, verdicts, snippet: code.to_owned() });
            } else {
                return Err(line);
            }
        }
        Ok(Self { versions, cases })
    }
}
