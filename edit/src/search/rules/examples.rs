//! Runs the `valid` and `invalid` examples of rules.

use phront_php::ParseOptions;
use phront_semantic::parse_with;
use phront_syntax::Location;

use super::RuleDefinition;
use crate::search::{RewriteError, SkipReason};

#[derive(Clone, Debug)]
pub(super) struct Example {
    pub code: String,
    pub location: Location,
    pub expectation: Expectation,
}

#[derive(Clone, Debug)]
pub(super) enum Expectation {
    NoMatch,
    Match,
    /// A match, and this result of the fix.
    Fixed(String),
}

/// An example of a rule that does not hold. It displays as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {error}")]
pub struct ExampleFailure {
    /// The position of the example in its rule file.
    pub location: Location,
    /// What happened.
    pub error: ExampleError,
}

/// The cause of an [`ExampleFailure`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExampleError {
    /// PHP rejects the example.
    #[error(transparent)]
    Rewrite(#[from] RewriteError),
    /// The rule matches a `valid` example.
    #[error("the rule matches this valid example")]
    UnexpectedMatch,
    /// The rule does not match an `invalid` example.
    #[error("the rule does not match this invalid example")]
    NoMatch,
    /// The result of the fix differs from `fixed`, and a match was skipped.
    #[error("the match is skipped: {0}")]
    Skipped(SkipReason),
    /// The result of the fix differs from `fixed`.
    #[error("expected the fixed code `{expected}`, found `{actual}`")]
    WrongFix {
        /// The value of `fixed`.
        expected: String,
        /// The result.
        actual: String,
    },
}

impl RuleDefinition {
    /// Runs this rule alone on each of its examples, and returns one result for each. An example is
    /// code without an opening tag, unless it starts with `<?`.
    pub fn run_examples(&self) -> impl Iterator<Item = Result<(), ExampleFailure>> {
        self.examples.iter().map(|example| {
            self.run_example(example)
                .map_err(|error| ExampleFailure { location: example.location, error })
        })
    }

    fn run_example(&self, Example { code, expectation, .. }: &Example) -> Result<(), ExampleError> {
        let options =
            ParseOptions { start_in_code: !code.starts_with("<?"), ..self.pattern().options };
        let parse = parse_with(code.as_bytes(), &options);
        if let Some(error) = parse.first_error() {
            return Err(RewriteError::HasError(Box::new(error.clone())).into());
        }
        match (expectation, self.pattern().find(&parse).next(), self.rule()) {
            (Expectation::NoMatch, Some(_), _) => Err(ExampleError::UnexpectedMatch),
            (Expectation::Match | Expectation::Fixed(_), None, _) => Err(ExampleError::NoMatch),
            (Expectation::Fixed(expected), _, Some(rule)) => {
                let mut rewritten = rule.rewrite(&parse)?;
                let actual = String::from_utf8_lossy(&rewritten.text);
                let (expected, actual) = (expected.trim().to_owned(), actual.trim().to_owned());
                match rewritten.skipped.pop() {
                    _ if expected == actual => Ok(()),
                    Some(skipped) => Err(ExampleError::Skipped(skipped.reason)),
                    None => Err(ExampleError::WrongFix { expected, actual }),
                }
            }
            _ => Ok(()),
        }
    }
}
