//! An ALL(*) parser runtime and generator for ANTLR 4 grammars.
//!
//! This is the crate `phront_parser`, and also `phront::parser`.
//! You need not use it directly to parse PHP.
//!
//! | To | Start at | Feature |
//! |---|---|---|
//! | run a `.g4` file in memory | `grammar::Grammar` | `grammar` |
//! | write Rust code for it | `generate::build` | `generate`; the code needs `lexer` |
//! | give its predicates and actions Rust code | `hooks` | `lexer` |
//! | trace or profile it, or find its ambiguities | `debug` | `debug` |
//! | choose alternatives in another way, such as LL(k) | `strategy` | `strategy` |
//! | reparse, complete, or run the interpreter alone | [`Parser`] | |
//!
//! A grammar's parser rules compile to an [`atn::Atn`], which a [`Runtime`] holds together with its
//! prediction cache. A [`Parser`] builds a lossless tree from a token buffer. It first uses SLL
//! prediction, in generated code if there is any. If that fails, it runs the interpreter, which has
//! full-context LL prediction and error recovery.
//!
//! The guides are `docs/grammars.md` and `docs/debugging.md` in the repository. `parser/example`,
//! `examples/tiny-c` and `examples/peoplecode` are complete crates with a generated parser.

// Each module depends only on those before it:
//   runtime: atn, predict, reuse, interpret, generated, recover, runtime, lex, parse, hooks
//   tools:   grammar, generate; strategy, debug

#[doc(hidden)]
pub mod __private;
pub mod atn;
#[cfg(feature = "debug")]
pub mod debug;
mod error;

#[cfg(feature = "generate")]
pub mod generate;
mod generated;
#[cfg(feature = "grammar")]
pub mod grammar;
#[cfg(feature = "lexer")]
pub mod hooks;
mod interpret;
#[cfg(feature = "lexer")]
pub mod lex;

mod limits;
mod macros;
mod parse;
mod predict;
mod recover;
mod reuse;
mod runtime;
#[cfg(feature = "strategy")]
pub mod strategy;
mod suggest;

pub use error::{Expected, SyntaxError, SyntaxErrorKind, UnfinishedLine};

pub use interpret::{Input, Observer, Predicates};
pub use limits::{MAX_DEPTH, MAX_PREDICTION_BYTES};
#[cfg(feature = "lexer")]
pub use parse::{Cause, Diagnostic, InputError, Parse, UsageError};
pub use parse::{Expectation, Parser, ParserOutput, ResumableParse};
pub use phront_syntax as syntax;
pub use predict::{Alt, Prediction, PredictionResult};
pub use recover::KindResolver;
pub use reuse::{PREDICATE_REACH, Previous, ReuseInfo};
pub use runtime::Runtime;
pub use smol_str::SmolStr;
