//! Our side of each comparison.

use std::cell::LazyCell;
use std::fmt;
use std::ops::RangeInclusive;

use anyhow::Result;
use phront::diagnostic::DiagnosticKind;
use phront::grammar::{RUNTIME, Rule, predicates};
use phront::parser::Parser;
use phront::syntax::{LineIndex, Tree};
use phront::{Diagnostic, ParseOptions, Severity, ShortTags, SyntaxKind};

use crate::reference_php::ReferencePhp;

/// The options under which we should agree with `reference`.
pub fn options(reference: &ReferencePhp) -> Result<ParseOptions> {
    Ok(ParseOptions {
        version: reference.version.parse()?,
        short_tags: ShortTags::On,
        ..Default::default()
    })
}

/// A diagnostic with the lines that it spans, from 1.
pub struct Finding {
    pub lines: RangeInclusive<u32>,
    diagnostic: Diagnostic,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.lines.start(), self.diagnostic.code(), self.diagnostic)
    }
}

/// The diagnostics that correspond to the output of `php -l`.
pub enum Findings {
    /// The error that PHP reaches first.
    Error(Box<Finding>),
    /// The warnings, possibly none, of a file without errors.
    Warnings(Vec<Finding>),
}

impl Findings {
    pub fn as_slice(&self) -> &[Finding] {
        match self {
            Self::Error(error) => std::slice::from_ref(error),
            Self::Warnings(warnings) => warnings,
        }
    }
}

pub fn check_source(source: &[u8], options: ParseOptions) -> Findings {
    let parse = phront::parse_with(source, &options);
    let index = LazyCell::new(|| LineIndex::new(source));
    let locate = |diagnostic: &Diagnostic| Finding {
        lines: index.line(diagnostic.range.start()) + 1..=index.line(diagnostic.range.end()) + 1,
        diagnostic: diagnostic.clone(),
    };
    let is_syntax = |diagnostic: &Diagnostic| matches!(diagnostic.kind, DiagnosticKind::Syntax(_));
    let diagnostics = parse.diagnostics().iter();
    let errors = diagnostics.clone().filter(|diagnostic| diagnostic.severity() == Severity::Error);
    // PHP parses the whole file before it compiles any of it.
    match errors.min_by_key(|error| !is_syntax(error)) {
        Some(error) => Findings::Error(Box::new(locate(error))),
        // The only syntax warning is about UTF-16, which PHP does not detect.
        None => Findings::Warnings(
            diagnostics.filter(|warning| !is_syntax(warning)).map(locate).collect(),
        ),
    }
}

/// The tree of the interpreter, which `parse` uses only where the generated parser fails.
pub fn interpret(source: &[u8], options: ParseOptions) -> Tree<SyntaxKind> {
    let tokens = phront::lexer::lex(source, &options).tokens;
    let predicates = predicates(&options.version);
    let draft =
        Parser::new(&RUNTIME, source, &tokens, &predicates).interpret(Rule::SourceFile.id());
    draft.finish(source.into(), tokens).0
}
