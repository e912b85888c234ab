//! What a rule reports.

use std::borrow::Cow;

use phront_syntax::diagnostic::{Diagnostic, DiagnosticInfo};

/// One violation of a rule, or an error for which PHP rejects the file.
pub type Finding = Diagnostic<Violation>;

/// The `kind` of a [`Finding`]. Its `Display` is the message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Violation {
    /// The code of the rule, or of PHP's error.
    pub code: &'static str,
    /// The message.
    pub message: Cow<'static, str>,
    /// The applicability of the finding's `fix`, if it has one.
    pub applicability: Applicability,
    /// Whether PHP rejects the file for it. Such a finding cannot be disabled or suppressed.
    pub is_php_error: bool,
}

impl Violation {
    pub(crate) fn new(code: &'static str, message: impl Into<Cow<'static, str>>) -> Self {
        let applicability = Applicability::Safe;
        Self { code, message: message.into(), applicability, is_php_error: false }
    }
}

impl DiagnosticInfo for Violation {
    fn code(&self) -> &'static str {
        self.code
    }
}

/// Whether a fix preserves the behavior of the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Applicability {
    /// It does.
    Safe,
    /// It may not, so its result needs a review.
    Unsafe,
}
