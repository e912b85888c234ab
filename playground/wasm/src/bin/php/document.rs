//! A parsed file. The other modules add its methods.

use phront::Parse;
use phront_wasm::{Diagnostic, Error, ErrorCode, Output, Source, parse_options};
use wasm_bindgen::prelude::*;

use crate::options::Options;

/// A parsed file, with the options of the call.
#[wasm_bindgen]
pub struct Document {
    pub(crate) parse: Parse,
    pub(crate) options: Options,
    is_string: bool,
}

#[wasm_bindgen]
impl Document {
    /// Parses `source`. `is_string` selects UTF-16 offsets.
    #[wasm_bindgen(constructor)]
    pub fn new(source: &[u8], is_string: bool, options: &str) -> Result<Self, Error> {
        let options: Options = parse_options(options)?;
        let parse = phront::parse_with(source, &options.to_parse_options()?);
        Ok(Self { parse, options, is_string })
    }

    /// Returns the diagnostics of `phront check`.
    pub fn check(&self) -> Output {
        Output::new(&self.list_diagnostics())
    }
}

impl Document {
    pub fn source(&self) -> Source<'_> {
        Source::new(self.parse.source(), self.is_string)
    }

    pub fn list_diagnostics(&self) -> Vec<Diagnostic> {
        self.source().convert_diagnostics(self.parse.diagnostics())
    }

    /// Creates the error for a source that cannot be changed, with its diagnostics.
    pub fn reject_source(&self, cause: impl std::fmt::Display) -> Error {
        ErrorCode::InvalidSource.with(cause).with_diagnostics(self.list_diagnostics())
    }
}
