//! Control flow and data flow.
//!
//! Each scope has a [`ControlFlowGraph`]. [`SemanticModel`](crate::SemanticModel) answers the usual
//! questions about it: [reachability](crate::SemanticModel::is_reachable),
//! [normal completion](crate::SemanticModel::can_complete_normally), [`Definedness`],
//! [reaching definitions](crate::SemanticModel::reaching_definitions) and [`Liveness`].
//!
//! ```
//! use phront::semantic::SemanticModel;
//! use phront::semantic::flow::Definedness;
//!
//! let parse = phront::parse(b"<?php function f($a) { if ($a) { $b = 1; } return $b; }");
//! let model = SemanticModel::new(&parse);
//! let result = model.bindings().occurrences().last().unwrap();
//! assert_eq!(model.definedness(result), Some(Definedness::PossiblyUndefined));
//! ```

mod build;
mod data;
mod graph;

pub(crate) use self::data::DataFlow;
pub use self::data::{Definedness, Liveness};
pub use self::graph::{BlockId, ControlFlowGraph, Edge, EdgeKind};
