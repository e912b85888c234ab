//! Grammars in ANTLR 4 notation, run in memory. Start with [`Grammar`], which has an example.
//!
//! A [`Loader`] takes a grammar of several files, or one with predicates. It can also return a
//! [`Definition`], which is enough to check the grammar or to generate code for it.

pub(crate) mod compile;
mod condition;
#[cfg(feature = "diagram")]
mod diagram;
pub(crate) mod error;
mod lexer;
mod lint;
mod load;
pub(crate) mod model;
mod notation;
pub(crate) mod read;
mod shadow;
mod tokens;

pub use compile::Compiled;
pub(crate) use compile::{Vocabulary, compile};
pub(crate) use error::GrammarError;
pub use error::GrammarErrorKind;
#[cfg(feature = "generate")]
pub(crate) use lexer::CompiledLexer;
pub use load::{Definition, Grammar, GrammarDiagnostic, LoadError, Loader};
pub(crate) use read::read;
