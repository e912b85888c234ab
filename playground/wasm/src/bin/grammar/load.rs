//! Loads a grammar. The other modules add its methods.

use std::collections::BTreeMap;

use phront::parser::atn::{Atn, RuleId};
use phront::parser::grammar::{self, GrammarDiagnostic, GrammarErrorKind, LoadError};
use phront_wasm::{Diagnostic, Error, ErrorCode, Output, Source, parse_options};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

/// A grammar that is ready to run.
#[wasm_bindgen]
pub struct Grammar {
    pub(crate) inner: grammar::Grammar,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object")]
struct Options {
    ignore_actions: bool,
    predicates: BTreeMap<String, bool>,
}

#[derive(Serialize)]
struct Description<'a> {
    name: &'a str,
    rules: Vec<&'a str>,
    warnings: Vec<Diagnostic>,
}

#[wasm_bindgen]
impl Grammar {
    /// Compiles the files that have these `names` and `texts`.
    #[wasm_bindgen(constructor)]
    pub fn new(names: Vec<String>, texts: Vec<String>, options: &str) -> Result<Self, Error> {
        let options: Options = parse_options(options)?;
        let mut loader = grammar::Grammar::loader();
        for (name, text) in names.into_iter().zip(texts) {
            loader = loader.text(name, text);
        }
        for (name, &value) in &options.predicates {
            loader = loader.predicate(name, move |_| value).lexer_predicate(name, move |_| value);
        }
        if options.ignore_actions {
            loader = loader.ignore_actions();
        }
        let inner = loader.load().map_err(convert_load_error)?;
        for name in options.predicates.keys() {
            inner.definition().names().check_predicate(name).map_err(|cause| {
                ErrorCode::InvalidOption.with(format_args!("invalid option `predicates`: {cause}"))
            })?;
        }
        Ok(Self { inner })
    }

    /// Returns its name, its parser rules and its warnings.
    pub fn describe(&self) -> Output {
        Output::new(&Description {
            name: self.inner.definition().name(),
            rules: self.atn().rules.iter().map(|rule| rule.name.as_str()).collect(),
            warnings: convert_diagnostics(&self.inner.warnings()),
        })
    }

    /// Returns an SVG document with the diagram of `rule`, or else those of all parser rules.
    #[wasm_bindgen(js_name = drawRailroad)]
    pub fn draw_railroad(&self, rule: Option<String>) -> Result<String, Error> {
        let rules = match rule {
            Some(_) => vec![self.select_rule(rule)?],
            None => (0..).map(RuleId).take(self.atn().rules.len()).collect(),
        };
        Ok(self.inner.definition().draw_railroad(rules))
    }
}

impl Grammar {
    pub fn atn(&self) -> &Atn {
        self.inner.runtime().atn()
    }

    /// The rule called `name`, or else the first.
    pub fn select_rule(&self, name: Option<String>) -> Result<RuleId, Error> {
        match name {
            Some(name) => self.inner.rule(&name).map_err(|it| ErrorCode::InvalidOption.with(it)),
            None if self.atn().rules.is_empty() => {
                Err(ErrorCode::InvalidGrammar.with("the grammar has no parser rules"))
            }
            None => Ok(RuleId(0)),
        }
    }
}

fn convert_load_error(error: LoadError) -> Error {
    let LoadError::Invalid(errors) = &error else { return ErrorCode::InvalidGrammar.with(error) };
    let Some(first) = errors.first() else { return ErrorCode::InvalidGrammar.with(error) };
    let (path, (line, column)) = (first.path().display(), first.line_column());
    ErrorCode::InvalidGrammar
        .with(format_args!("{path}:{line}:{column}: {}", format_message(first)))
        .with_diagnostics(convert_diagnostics(errors))
}

fn convert_diagnostics(all: &[GrammarDiagnostic]) -> Vec<Diagnostic> {
    let files = all.chunk_by(|a, b| a.path() == b.path()).flat_map(|group| {
        let source = Source::new(group[0].file_text().as_bytes(), true);
        group.iter().map(move |original| {
            let mut converted = source.convert_diagnostic(original.diagnostic());
            converted.message = format_message(original);
            converted.file = Some(original.path().display().to_string());
            converted
        })
    });
    files.collect()
}

/// The library's messages about target code name Rust methods, which JavaScript cannot call.
fn format_message(diagnostic: &GrammarDiagnostic) -> String {
    match diagnostic.kind() {
        GrammarErrorKind::UnboundPredicate { name, .. } => {
            format!(
                "the predicate `{name}` is target code, which cannot run here, and has no value"
            )
        }
        GrammarErrorKind::Action | GrammarErrorKind::ExceptionHandler { .. } => {
            "this action is target code, which cannot run here; \
            ignore actions if the parse does not depend on it"
                .into()
        }
        _ => diagnostic.message(),
    }
}
