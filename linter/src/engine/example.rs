//! The examples in a rule's documentation, which run as tests.

use std::fmt::{self, Display};

use phront_php::{ParseOptions, PhpVersion};
use phront_semantic::parse_with;

use super::{FixError, Linter, Rule, RuleSet, RuleSetError};
use crate::finding::Applicability;

const OPEN_TAG: &str = "<?php\n";

/// PHP code without an opening tag, and what a rule does with it. It displays as commented code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    source: &'static str,
    is_reported: bool,
    fixed: Option<(Applicability, &'static str)>,
    versions: Option<(PhpVersion, PhpVersion)>,
}

impl Example {
    /// Code that the rule does not report.
    pub const fn accepted(source: &'static str) -> Self {
        Self { source, is_reported: false, fixed: None, versions: None }
    }

    /// Code that the rule reports, and has no fix for.
    pub const fn reported(source: &'static str) -> Self {
        Self { is_reported: true, ..Self::accepted(source) }
    }

    /// Code that the rule's safe fixes change to `result`.
    pub const fn fixed(source: &'static str, result: &'static str) -> Self {
        Self { fixed: Some((Applicability::Safe, result)), ..Self::reported(source) }
    }

    /// Code that only the rule's unsafe fixes change, to `result`.
    pub const fn fixed_unsafely(source: &'static str, result: &'static str) -> Self {
        Self { fixed: Some((Applicability::Unsafe, result)), ..Self::reported(source) }
    }

    /// Sets the project's PHP versions. The default is only the newest.
    #[must_use]
    pub const fn with_versions(self, oldest: PhpVersion, newest: PhpVersion) -> Self {
        Self { versions: Some((oldest, newest)), ..self }
    }

    fn run(&self, linter: &Linter) -> Result<(), ExampleError> {
        let (oldest, version) = self.versions.unwrap_or((PhpVersion::NEWEST, PhpVersion::NEWEST));
        let options = ParseOptions { version, oldest_version: Some(oldest), ..Default::default() };
        let source = [OPEN_TAG, self.source].concat().into_bytes();
        let findings = linter.lint(&parse_with(&source, &options));
        if let Some(error) = findings.iter().find(|finding| finding.kind.is_php_error) {
            return Err(ExampleError::InvalidPhp(self.source, error.to_string()));
        }
        if findings.is_empty() == self.is_reported {
            return Err(ExampleError::FindingCount(self.source, findings.len()));
        }
        for limit in [Applicability::Safe, Applicability::Unsafe] {
            let expected = self.fixed.filter(|it| it.0 <= limit).map_or(self.source, |it| it.1);
            let outcome = linter.fix(&source, &options, limit)?;
            let actual = String::from_utf8_lossy(outcome.parse.source());
            let actual = actual.strip_prefix(OPEN_TAG).unwrap_or(&actual);
            if actual != expected {
                return Err(ExampleError::FixResult(actual.into(), expected));
            }
        }
        Ok(())
    }
}

impl Display for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_reported { "// Reported" } else { "// Not reported" })?;
        match self.versions {
            Some((oldest, newest)) if oldest == newest => write!(f, " for PHP {newest}")?,
            Some((oldest, newest)) => write!(f, " for PHP {oldest} to {newest}")?,
            None => {}
        }
        writeln!(f, "\n{}", self.source)?;
        match self.fixed {
            Some((Applicability::Safe, result)) => writeln!(f, "// After --fix\n{result}"),
            Some((_, result)) => writeln!(f, "// After --fix --unsafe\n{result}"),
            None => Ok(()),
        }
    }
}

/// How a rule disagrees with one of its examples.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExampleError {
    /// The rule cannot be registered.
    #[error(transparent)]
    Rule(#[from] RuleSetError),
    /// Its fixes do not converge.
    #[error(transparent)]
    Fix(#[from] FixError),
    /// PHP rejects this example, with this message.
    #[error("the example {0:?} is invalid: {1}")]
    InvalidPhp(&'static str, String),
    /// This example has an unexpected number of findings.
    #[error("the example {0:?} unexpectedly has {1} findings")]
    FindingCount(&'static str, usize),
    /// The actual and the expected result of the fixes differ.
    #[error("the fixes produce {0:?} instead of {1:?}")]
    FixResult(String, &'static str),
}

impl Rule {
    /// Runs this rule alone on each of its examples, and compares its findings and fixes with them.
    ///
    /// # Errors
    /// At the first difference.
    pub fn test_examples(&self) -> Result<(), ExampleError> {
        let mut rules = RuleSet::default();
        rules.register(*self)?;
        rules.select_only(&[self.code])?;
        let linter = Linter::new(&rules);
        self.examples.iter().try_for_each(|example| example.run(&linter))
    }
}
