//! The results and errors of the exported functions.

use std::fmt::Display;

use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use crate::Diagnostic;

/// The result of an exported function.
#[wasm_bindgen(getter_with_clone)]
pub struct Output {
    /// Everything but `text` and `cells`.
    #[wasm_bindgen(readonly)]
    pub json: String,
    /// New source text, which need not be UTF-8.
    #[wasm_bindgen(readonly)]
    pub text: Vec<u8>,
    /// The columns of a table, one after the other.
    #[wasm_bindgen(readonly)]
    pub cells: Vec<u32>,
}

impl Output {
    /// An output that has only `value`.
    pub fn new(value: &impl Serialize) -> Self {
        Self { json: to_json(value), text: Vec::new(), cells: Vec::new() }
    }

    /// Sets its `text`.
    #[must_use]
    pub fn with_text(self, text: Vec<u8>) -> Self {
        Self { text, ..self }
    }

    /// Sets its `cells`.
    #[must_use]
    pub fn with_columns(self, columns: &[Vec<u32>]) -> Self {
        Self { cells: columns.concat(), ..self }
    }
}

/// Why a call has no result. It is thrown as JSON, which the package converts to a `PhrontError`.
#[derive(Serialize)]
pub struct Error {
    code: ErrorCode,
    message: String,
    diagnostics: Vec<Diagnostic>,
}

/// Which argument an [`Error`] is about.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum ErrorCode {
    /// An option, or an index.
    InvalidOption,
    /// The PHP source, or a grammar's input.
    InvalidSource,
    /// The search pattern.
    InvalidPattern,
    /// The replacement of a pattern.
    InvalidReplacement,
    /// The grammar.
    InvalidGrammar,
}

impl ErrorCode {
    /// Creates an error with this code and `message`.
    pub fn with(self, message: impl Display) -> Error {
        Error { code: self, message: message.to_string(), diagnostics: Vec::new() }
    }
}

impl Error {
    /// Sets the `diagnostics` that caused it.
    #[must_use]
    pub fn with_diagnostics(self, diagnostics: Vec<Diagnostic>) -> Self {
        Self { diagnostics, ..self }
    }
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        to_json(&error).into()
    }
}

/// Deserializes the options object `json`.
pub fn parse_options<T: DeserializeOwned>(json: &str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        // The caller wrote an object, so a position in its JSON has no meaning.
        let position = format!(" at line {} column {}", error.line(), error.column());
        let message = error.to_string();
        ErrorCode::InvalidOption
            .with(format_args!("invalid options: {}", message.trim_end_matches(&position)))
    })
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every map in a result has string keys")
}
