//! Constant evaluation, with the semantics of the target version of PHP.
//!
//! ```
//! use phront::Node;
//! use phront::ast::ReturnStmt;
//! use phront::semantic::SemanticModel;
//!
//! let parse = phront::parse(b"<?php const HOUR = 60 * 60; return ['ttl' => 2 * HOUR];");
//! let statement = parse.root().descendants_of::<ReturnStmt<_>>().next().unwrap();
//! let evaluation = SemanticModel::new(&parse).evaluate(statement.value().unwrap()).unwrap();
//! assert_eq!(evaluation.value.to_string(), "array('ttl' => 7200)");
//! ```
//!
//! The manual is `docs/constants.md`.

mod array;
mod compare;
mod constants;
mod declarations;
mod define;
mod error;
mod evaluator;
mod interpreter;
mod magic;
mod number;
mod offsets;
mod operators;
mod runtime;
#[cfg(feature = "serde")]
mod serialize;
mod source;
mod value;

pub use self::array::{Array, ArrayDepthError, ArrayKey, MAX_ARRAY_DEPTH};
pub(crate) use self::define::DefineCall;
pub use self::error::{EvalError, EvalErrorKind, RuntimeError, Warning, WarningKind};
pub(crate) use self::evaluator::Cache;
pub use self::evaluator::{Evaluation, Evaluator, MAX_CALLBACK_DEPTH};
pub(crate) use self::offsets::{ArrayBuilder, FetchMode};
pub(crate) use self::operators::short_circuits_on;
pub(crate) use self::runtime::Runtime;
pub use self::value::{ByteString, Value, ValueType};
