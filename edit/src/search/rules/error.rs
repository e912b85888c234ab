//! The errors of a rule file.

use phront_syntax::Location;

use crate::search::PatternError;

/// An error in a rule file. It displays as `LINE:COLUMN: message`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{location}: {kind}")]
pub struct RuleFileError {
    /// Its position in the file.
    pub location: Location,
    /// What is wrong.
    pub kind: RuleFileErrorKind,
}

/// The cause of a [`RuleFileError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleFileErrorKind {
    /// The file is not UTF-8.
    #[error("invalid UTF-8; a rule file must be encoded in UTF-8")]
    InvalidUtf8,
    /// The file is not YAML.
    #[error("invalid YAML: {message}")]
    Yaml {
        /// The error of the YAML parser.
        message: String,
    },
    /// A value has the wrong type, or is not one of the allowed values.
    #[error("expected {expected}")]
    UnexpectedValue {
        /// A description of the allowed values.
        expected: &'static str,
    },
    /// A mapping has a key that is not supported there.
    #[error("unknown key `{key}`; expected one of: {}", expected.join(", "))]
    UnknownKey {
        /// The key.
        key: String,
        /// The supported keys.
        expected: Vec<&'static str>,
    },
    /// A mapping lacks a required key.
    #[error("the key `{key}` is missing")]
    MissingKey {
        /// The key.
        key: &'static str,
    },
    /// A mapping has a key twice.
    #[error(
        "the key `{key}` occurs twice; separate rules with `---`, and combine conditions with `all`"
    )]
    DuplicateKey {
        /// The key.
        key: String,
    },
    /// Two rules have the same id.
    #[error("the id `{id}` is already in use")]
    DuplicateId {
        /// The id.
        id: String,
    },
    /// `matches` names no entry of `utils`.
    #[error("`utils` has no rule `{name}`")]
    UnknownUtility {
        /// The value of `matches`.
        name: String,
    },
    /// The value of `field` is not a label of the grammar.
    #[error("`{name}` is not a field of any node; `phront parse` prints the fields in a file")]
    UnknownField {
        /// The value of `field`.
        name: String,
    },
    /// A rule could match nodes of any kind.
    #[error("the rule needs a `pattern` or a `kind`, in each alternative of `any`")]
    NoPattern,
    /// The nesting or the size of a rule exceeds a limit.
    #[error("the rule is nested too deeply, is too large, or has `utils` that refer to themselves")]
    TooComplex,
    /// The file has no rule.
    #[error("the file has no rule")]
    Empty,
    /// A pattern, a fix or a constraint is invalid.
    #[error(transparent)]
    Pattern(#[from] PatternError),
}
