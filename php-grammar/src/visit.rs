//! Walks either tree by the types of its nodes.
//!
//! | To | Use |
//! |---|---|
//! | find the nodes of one type | [`Node::descendants_of`](phront_syntax::Node::descendants_of) |
//! | handle several types in one pass, or keep state between entering and exiting a node | [`Listener`] |
//! | compute a value for a node, choosing which children to visit | [`Visitor`] |
//!
//! ```
//! use phront::ast::{EvalExpr, GotoStmt, PhpNode};
//! use phront::visit::Listener;
//!
//! struct ConstructCounter(usize);
//!
//! impl<N: PhpNode> Listener<N> for ConstructCounter {
//!     fn enter_eval_expr(&mut self, _: EvalExpr<N>) {
//!         self.0 += 1;
//!     }
//!
//!     fn enter_goto_stmt(&mut self, _: GotoStmt<N>) {
//!         self.0 += 1;
//!     }
//! }
//!
//! let mut counter = ConstructCounter(0);
//! counter.walk(&phront::parse(b"<?php again: eval($a); goto again;").root());
//! assert_eq!(counter.0, 2);
//! ```

pub use crate::generated::visit::{Listener, Visitor, dispatch};
