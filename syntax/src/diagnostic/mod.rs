//! Errors and warnings about a source, in one form for every producer.
//!
//! The PHP parser, the compile-time checks, the grammar compiler and third-party rules all return a
//! [`Diagnostic`]. They differ only in its `kind`, which is a typed value that implements
//! [`DiagnosticInfo`]. A rule that needs no type of its own uses [`Message`]:
//!
//! ```
//! use phront_syntax::diagnostic::{Diagnostic, Severity};
//! use phront_syntax::{TextRange, edit::TextEdit};
//!
//! let range = TextRange::new(6.into(), 12.into());
//! let diagnostic: Diagnostic = Diagnostic::warning("no-alias", "`sizeof` is an alias", range)
//!     .with_label(range, "use `count`")
//!     .with_fix(TextEdit::replace(range, "count"));
//!
//! assert_eq!((diagnostic.code(), diagnostic.severity()), ("no-alias", Severity::Warning));
//! assert_eq!(diagnostic.fix.unwrap().apply(b"<?php sizeof($a);")?, b"<?php count($a);");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the feature `render`, a `Renderer` writes diagnostics as text, JSON or GitHub annotations.

#[cfg(feature = "render")]
mod render;

use std::borrow::Cow;
use std::fmt::{self, Debug, Display};

#[cfg(feature = "render")]
pub use self::render::{OutputFormat, Renderer};
use crate::TextRange;
use crate::edit::Fix;

/// One error or warning. Its `Display` is the message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic<K = Message> {
    /// What is wrong, as a value to match on.
    pub kind: K,
    /// The bytes that it is about.
    pub range: TextRange,
    /// Other ranges that help to explain it.
    pub labels: Vec<Label>,
    /// Edits that resolve it.
    pub fix: Option<Fix>,
    severity: Severity,
}

/// The `kind` of a [`Diagnostic`]. Its `Display` is the message.
pub trait DiagnosticInfo: Display {
    /// An identifier in kebab case that does not change between releases.
    fn code(&self) -> &'static str;

    /// The severity that a new diagnostic of this kind has.
    fn default_severity(&self) -> Severity {
        Severity::Error
    }
}

/// A kind of diagnostic that consists of a code and a text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("{text}")]
pub struct Message {
    /// See [`DiagnosticInfo::code`].
    pub code: &'static str,
    /// The message.
    pub text: Cow<'static, str>,
}

/// A secondary range of a [`Diagnostic`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Label {
    /// The bytes that it is about.
    pub range: TextRange,
    /// The text that is shown at `range`.
    pub message: Cow<'static, str>,
}

/// How serious a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Severity {
    /// The source is valid, but probably not what its author meant.
    Warning,
    /// The source is invalid.
    Error,
}

impl<K: DiagnosticInfo> Diagnostic<K> {
    /// Creates a diagnostic with the default severity of `kind`.
    pub fn new(kind: impl Into<K>, range: TextRange) -> Self {
        let kind = kind.into();
        Self { severity: kind.default_severity(), kind, range, labels: Vec::new(), fix: None }
    }

    /// An identifier for its kind that does not change between releases.
    pub fn code(&self) -> &'static str {
        self.kind.code()
    }

    /// Replaces its kind by a [`Message`], so that diagnostics of several producers fit one list.
    pub fn into_message(self) -> Diagnostic {
        self.map_kind(|kind| Message { code: kind.code(), text: kind.to_string().into() })
    }
}

impl<K: DiagnosticInfo + From<Message>> Diagnostic<K> {
    /// Creates an error from a `code` and a `message`.
    pub fn error(
        code: &'static str,
        message: impl Into<Cow<'static, str>>,
        range: TextRange,
    ) -> Self {
        Self::new(Message { code, text: message.into() }, range).with_severity(Severity::Error)
    }

    /// Creates a warning from a `code` and a `message`.
    pub fn warning(
        code: &'static str,
        message: impl Into<Cow<'static, str>>,
        range: TextRange,
    ) -> Self {
        Self::error(code, message, range).with_severity(Severity::Warning)
    }
}

impl<K> Diagnostic<K> {
    /// Whether it is an error or a warning.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// Whether its severity is [`Severity::Error`].
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// Whether its severity is [`Severity::Warning`].
    pub fn is_warning(&self) -> bool {
        self.severity == Severity::Warning
    }

    /// Sets its severity.
    #[must_use]
    pub fn with_severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    /// Adds a label.
    #[must_use]
    pub fn with_label(mut self, range: TextRange, message: impl Into<Cow<'static, str>>) -> Self {
        self.labels.push(Label { range, message: message.into() });
        self
    }

    /// Sets its fix.
    #[must_use]
    pub fn with_fix(self, fix: impl Into<Fix>) -> Self {
        Self { fix: Some(fix.into()), ..self }
    }

    /// Converts its kind, and keeps the other fields.
    pub fn map_kind<T>(self, convert: impl FnOnce(K) -> T) -> Diagnostic<T> {
        let Self { kind, range, labels, fix, severity } = self;
        Diagnostic { kind: convert(kind), range, labels, fix, severity }
    }
}

impl<K: Display> Display for Diagnostic<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.kind.fmt(f)
    }
}

impl<K: Debug + Display> std::error::Error for Diagnostic<K> {}

impl DiagnosticInfo for Message {
    fn code(&self) -> &'static str {
        self.code
    }
}

impl Severity {
    /// `"warning"` or `"error"`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Warning => "warning",
            Self::Error => "error",
        }
    }
}

impl Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}
