//! Parses the output of `php -l`.

use std::fmt;
use std::sync::LazyLock;

use phront_test_support::cases::Verdict;
use regex_lite::{Captures, Regex};

/// The result of `php -l` for one source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LintResult {
    /// `None` if PHP crashed.
    pub verdict: Option<Verdict>,
    /// The message of the error or, if there is none, of each warning.
    pub messages: Vec<String>,
}

impl LintResult {
    pub fn crashed() -> Self {
        Self { verdict: None, messages: Vec::new() }
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict.as_ref().is_some_and(|verdict| verdict.error_line().is_none())
    }
}

impl fmt::Display for LintResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(verdict) = &self.verdict else { return f.write_str("crashed") };
        write!(f, "{verdict}")?;
        self.messages.iter().take(3).try_for_each(|message| write!(f, " [{message}]"))
    }
}

fn compile_regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

static END: LazyLock<Regex> =
    LazyLock::new(|| compile_regex(r"(No syntax errors detected in|Errors parsing) (\d+\.php)\n"));
static ERROR: LazyLock<Regex> =
    LazyLock::new(|| compile_regex(r"(?s)(Parse|Fatal) error: (.*) in \S+ on line (\d+)"));
static WARNING: LazyLock<Regex> = LazyLock::new(|| {
    compile_regex(r"(?s)(Warning|Deprecated|Notice|Strict Standards): (.*?) in \S+ on line (\d+)\n")
});

/// Returns the name and the result of each file that `output` mentions.
pub fn parse_output(output: &str) -> impl Iterator<Item = (String, LintResult)> {
    let mut start = 0;
    END.captures_iter(output).map(move |end| {
        let whole = end.get(0).expect("group 0 is the match");
        let report = &output[start..whole.start()];
        start = whole.end();
        let parse_line = |message: &Captures<'_>| message[3].parse().unwrap_or(0);
        let result = match ERROR.captures(report) {
            Some(error) => {
                let class = if &error[1] == "Parse" { Verdict::Parse } else { Verdict::Compile };
                LintResult {
                    verdict: Some(class(parse_line(&error))),
                    messages: vec![error[2].to_owned()],
                }
            }
            None if &end[1] == "Errors parsing" => LintResult::crashed(),
            None => {
                let (lines, messages): (_, Vec<_>) = WARNING
                    .captures_iter(report)
                    .map(|warning| (parse_line(&warning), warning[2].to_owned()))
                    .unzip();
                let verdict =
                    if messages.is_empty() { Verdict::Accepted } else { Verdict::Warnings(lines) };
                LintResult { verdict: Some(verdict), messages }
            }
        };
        (end[2].to_owned(), result)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parses_the_output_of_a_batch() {
        let output = "No syntax errors detected in 0.php\n\
            \nParse error: unexpected 'a\nb' in 1.php on line 3\nErrors parsing 1.php\n\
            \nDeprecated: a in 2.php on line 7\n\nWarning: b in 2.php on line 2\n\
            No syntax errors detected in 2.php\n\
            \nWarning: c in 3.php on line 1\n\
            \nFatal error: Cannot redeclare A::f() in 3.php on line 5\nErrors parsing 3.php\n";
        let results: Vec<_> = parse_output(output).map(|(_, result)| result.to_string()).collect();
        assert_eq!(
            results,
            ["ok", "P3 [unexpected 'a\nb']", "W2,7 [a] [b]", "C5 [Cannot redeclare A::f()]"]
        );
    }
}
