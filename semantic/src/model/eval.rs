//! Constant evaluation.

use phront_php::ast::flat::Expr;

use super::SemanticModel;
pub(super) use crate::eval::Cache;
use crate::eval::{EvalError, Evaluation, Evaluator};

impl<'p> SemanticModel<'p> {
    /// Computes the value of `expr`, which must be in this file. See [`eval`](crate::eval).
    pub fn evaluate(&self, expr: Expr<'p>) -> Result<Evaluation<'p>, EvalError<'p>> {
        self.evaluator().evaluate(expr)
    }

    /// An evaluator for this file, to which you can add a callback, a path or another size limit.
    pub fn evaluator(&self) -> Evaluator<'_, 'p> {
        Evaluator::new(self.parse, self.names()).with_cache(&self.eval)
    }
}
