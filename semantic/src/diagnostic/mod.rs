//! The errors and warnings of a PHP file, from all passes.
//!
//! [`Parse::diagnostics`](crate::Parse::diagnostics) returns a [`Diagnostic`] for each error. Its
//! `Display`, `code` and `range` are enough to report it; match on its [`DiagnosticKind`] for more.
//! A rule of your own creates one with [`Diagnostic::warning`] or [`Diagnostic::error`].
//!
//! ```
//! use phront::diagnostic::{Diagnostic, DiagnosticKind};
//!
//! let parse = phront::parse(b"<?php $a = 1 == 2 == 3;");
//! let [diagnostic] = parse.diagnostics() else { panic!() };
//! assert_eq!(diagnostic.code(), "chained-comparison");
//! assert!(matches!(diagnostic.kind, DiagnosticKind::Compile(_)));
//!
//! let mut all = parse.diagnostics().to_vec();
//! all.push(Diagnostic::warning("short-name", "`$a` is a short name", diagnostic.range));
//! assert_eq!(all[1].code(), "short-name");
//! ```

mod compile_error;
mod compile_warning;
mod signature_mismatch;
mod table;

use phront_php::diagnostic::SyntaxProblem;
use phront_php::phpdoc::DocErrorKind;
use phront_php::version::VersionError;
use phront_syntax::diagnostic::{DiagnosticInfo, Message, Severity};

pub use self::compile_error::CompileError;
pub use self::compile_warning::CompileWarning;
pub use self::signature_mismatch::SignatureMismatch;

/// One error or warning about a PHP file. Its `Display` is the message.
pub type Diagnostic = phront_syntax::diagnostic::Diagnostic<DiagnosticKind>;

/// What a [`Diagnostic`] reports.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DiagnosticKind {
    /// The text is not PHP, or exceeds a limit.
    #[error(transparent)]
    Syntax(#[from] SyntaxProblem),
    /// PHP's compiler rejects it.
    #[error(transparent)]
    Compile(#[from] CompileError),
    /// PHP's compiler accepts it, but prints a warning or a deprecation.
    #[error(transparent)]
    Warning(#[from] CompileWarning),
    /// The target version is too old or too new for it.
    #[error(transparent)]
    Version(#[from] VersionError),
    /// A tag of a doc comment is malformed. PHP ignores this, so a parse does not report it.
    #[error(transparent)]
    Doc(#[from] DocErrorKind),
    /// A finding of a third-party rule.
    #[error(transparent)]
    Custom(#[from] Message),
}

impl DiagnosticKind {
    fn as_info(&self) -> &dyn DiagnosticInfo {
        match self {
            Self::Syntax(kind) => kind,
            Self::Compile(kind) => kind,
            Self::Warning(kind) => kind,
            Self::Version(kind) => kind,
            Self::Doc(kind) => kind,
            Self::Custom(kind) => kind,
        }
    }
}

impl DiagnosticInfo for DiagnosticKind {
    fn code(&self) -> &'static str {
        self.as_info().code()
    }

    fn default_severity(&self) -> Severity {
        self.as_info().default_severity()
    }
}
