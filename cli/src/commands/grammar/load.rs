//! Loads the grammar that the flags name, and prints its diagnostics.

use std::path::{Path, PathBuf};

use clap::{Args, ValueHint};
use phront::parser::grammar::{
    Definition, Grammar, GrammarDiagnostic, GrammarErrorKind, LoadError, Loader,
};
use phront::syntax::diagnostic::{Diagnostic, Message};

use crate::report::StderrReport;
use crate::status::Error;

#[derive(Args)]
#[command(next_help_heading = "Grammar")]
pub struct GrammarArgs {
    /// A .g4 file; repeat it for a split grammar. Imports are found beside it
    #[arg(long, short, value_name = "G.g4", value_hint = ValueHint::FilePath)]
    grammar: Vec<PathBuf>,
    /// Accept actions, and never run them
    #[arg(long)]
    ignore_actions: bool,
}

/// For the commands that parse.
#[derive(Args)]
#[command(next_help_heading = "Grammar")]
pub struct RunArgs {
    #[command(flatten)]
    source: GrammarArgs,
    /// The rule to start from [default: the first]
    #[arg(long, short, requires = "grammar")]
    pub rule: Option<String>,
    /// Give the predicate {NAME}? a fixed value; can be repeated
    #[arg(long, value_name = "NAME=true|false", value_parser = parse_binding, requires = "grammar")]
    predicate: Vec<(String, bool)>,
    /// Read the tokens from this file instead of lexing; {} stands for the path of the input
    #[arg(long, value_name = "FILE.jsonl", requires = "grammar", value_hint = ValueHint::FilePath)]
    pub tokens: Option<String>,
}

fn parse_binding(text: &str) -> Result<(String, bool), &'static str> {
    let parts = text.rsplit_once('=').and_then(|(name, value)| Some((name, value.parse().ok()?)));
    parts.map(|(name, value)| (name.trim().into(), value)).ok_or("write NAME=true or NAME=false")
}

impl GrammarArgs {
    /// Compiles the files of the flags, and `extra_files`. Predicates need no values for that.
    pub fn compile(&self, extra_files: &[PathBuf]) -> Result<Compiled, Error> {
        separate_errors(self.create_loader(extra_files)?.compile())
    }

    fn create_loader(&self, extra_files: &[PathBuf]) -> Result<Loader, Error> {
        if self.grammar.is_empty() && extra_files.is_empty() {
            return Err(Error::Usage("name a grammar with --grammar".into()));
        }
        let loader = self.grammar.iter().chain(extra_files).fold(Grammar::loader(), Loader::file);
        Ok(if self.ignore_actions { loader.ignore_actions() } else { loader })
    }
}

/// A grammar, or its errors.
pub type Compiled = Result<Definition, Vec<GrammarDiagnostic>>;

impl RunArgs {
    pub fn has_grammar(&self) -> bool {
        !self.source.grammar.is_empty()
    }

    /// The grammar, ready to run. Its errors go to standard error.
    pub fn load(&self) -> Result<Grammar, Error> {
        let mut loader = self.source.create_loader(&[])?;
        for &(ref name, value) in &self.predicate {
            loader = loader.predicate(name, move |_| value).lexer_predicate(name, move |_| value);
        }
        if self.tokens.is_some() {
            loader = loader.without_lexer();
        }
        let grammar = separate_errors(loader.load())?.map_err(|errors| {
            print_diagnostics(&errors);
            Error::InvalidGrammar
        })?;
        for (name, _) in &self.predicate {
            let checked = grammar.definition().names().check_predicate(name);
            checked.map_err(|error| Error::Usage(format!("invalid --predicate: {error}")))?;
        }
        Ok(grammar)
    }
}

/// Separates a grammar that has errors from one that could not be read.
fn separate_errors<T>(
    loaded: Result<T, LoadError>,
) -> Result<Result<T, Vec<GrammarDiagnostic>>, Error> {
    match loaded {
        Ok(grammar) => Ok(Ok(grammar)),
        Err(LoadError::Invalid(errors)) => Ok(Err(errors)),
        Err(error) => Err(error.into()),
    }
}

/// The diagnostics of one of a grammar's files.
pub struct FileDiagnostics<'a> {
    pub path: &'a Path,
    pub text: &'a str,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn group_by_file(all: &[GrammarDiagnostic]) -> impl Iterator<Item = FileDiagnostics<'_>> {
    let convert = |diagnostic: &GrammarDiagnostic| {
        // The library's messages name Rust methods; these name the equivalent flags.
        let message = match diagnostic.kind() {
            GrammarErrorKind::UnboundPredicate { name, .. } => format!(
                "this predicate has no value; give it one with --predicate '{name}=true' or =false"
            ),
            GrammarErrorKind::Action | GrammarErrorKind::ExceptionHandler { .. } => {
                "this action is target code, which cannot run here; \
                pass --ignore-actions if the parse does not depend on it"
                    .into()
            }
            _ => diagnostic.message(),
        };
        let diagnostic = diagnostic.diagnostic().clone().into_message();
        diagnostic.map_kind(|kind| Message { text: message.into(), ..kind })
    };
    all.chunk_by(|a, b| a.path() == b.path()).map(move |group| FileDiagnostics {
        path: group[0].path(),
        text: group[0].file_text(),
        diagnostics: group.iter().map(convert).collect(),
    })
}

/// Prints a grammar's diagnostics to standard error.
pub fn print_diagnostics(all: &[GrammarDiagnostic]) {
    for FileDiagnostics { path, text, diagnostics } in group_by_file(all) {
        StderrReport::new(&path.to_string_lossy(), text.as_bytes(), &diagnostics).print();
    }
}
