//! A lint engine for PHP, and its rules. Use it through the `phront` crate, with the feature `lint`.
//!
//! A [`RuleSet`] holds rules with their levels and options. A [`Linter`] runs the enabled ones in
//! one traversal of a file, and applies their fixes. To write a rule, see [`Rule`].
//!
//! ```
//! use phront::ParseOptions;
//! use phront::lint::{Applicability, Linter, builtin_rules};
//!
//! let source = b"<?php use A\\B; function f() { return $typo; }";
//! let linter = Linter::new(&builtin_rules());
//!
//! let findings = linter.lint(&phront::parse(source));
//! assert!(findings.iter().map(|it| it.code()).eq(["unused-import", "undefined-variable"]));
//!
//! let fixed = linter.fix(source, &ParseOptions::default(), Applicability::Safe)?;
//! assert_eq!(fixed.parse.source(), b"<?php function f() { return $typo; }");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod baseline;
mod document;
mod engine;
mod finding;
mod fingerprint;
mod rules;

pub use baseline::{Baseline, BaselineError, FileBaseline};
pub use document::{DocumentFormat, DocumentWriter, FileEntries};
pub use engine::{
    Category, Context, Example, ExampleError, FixError, FixOutcome, IncrementalLinter, Level,
    Linter, OptionDefault, OptionValue, Report, Rule, RuleOption, RuleSet, RuleSetError,
    Suggestion, apply_verified_fix, is_fixable,
};
pub use finding::{Applicability, Finding, Violation};
pub use rules::builtin_rules;
