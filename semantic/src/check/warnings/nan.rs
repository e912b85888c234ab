//! The warning of PHP 8.5 when its compiler converts `NAN` to a string or a boolean.

use crate::check::prelude::*;
use crate::eval::short_circuits_on;

impl<'t> Checker<'t> {
    /// Checks the operations around `constant`, if it is `NAN` or `INF`, from which `NAN` can result.
    pub(crate) fn warn_nan_conversions(&mut self, constant: FlatNode<'t>) {
        if self.version < V8_5
            || !matches!(self.fold(constant, Folding::Code), Folded::Exact(Value::Float(it)) if !it.is_finite())
        {
            return;
        }
        self.file.has_non_finite_constants = true;
        let mut operand = constant;
        while let Some(operation) = operand.parent().and_then(Expr::cast)
            && self.rare.checked_operations.insert(operation.id())
        {
            let contexts = [
                (Folding::Code, CompilePhases::COMPILED),
                (Folding::Constant, CompilePhases::FOLDED),
            ];
            for (folding, phases) in contexts {
                if let Some(target) = self.find_nan_conversion(operation, folding) {
                    self.warn(W::NanConversion(target), operation).in_phases(phases);
                }
            }
            operand = operation.node();
        }
    }

    /// Returns the type to which the compiler converts an operand of `operation` that is `NAN`.
    fn find_nan_conversion(&self, operation: Expr<'t>, folding: Folding) -> Option<&'static str> {
        let fold = |operand: Option<Expr<'t>>| Some(self.fold(operand?.node(), folding));
        let is_nan =
            |value: &Folded| matches!(value, Folded::Exact(Value::Float(it)) if it.is_nan());
        let binary = match operation {
            Expr::BinaryExpr(binary) => binary,
            Expr::TernaryExpr(ternary) if folding == Folding::Constant => {
                return is_nan(&fold(ternary.condition())?).then_some("bool");
            }
            _ => return None,
        };
        let (left, right) = (fold(binary.left())?, fold(binary.right())?);
        let has_nan = is_nan(&left) || is_nan(&right);
        let is_constant = left.type_set().is_some() && right.type_set().is_some();
        match binary.operator()?.kind() {
            // In code, a constant operand is converted even if the other one is not constant.
            K::Dot => (has_nan && (is_constant || folding == Folding::Code)).then_some("string"),
            K::XorKw => (has_nan && is_constant).then_some("bool"),
            operator => {
                let is_right_converted =
                    !left.may_fold_to(short_circuits_on(operator)?) && is_constant;
                (is_nan(&left) || (is_nan(&right) && is_right_converted)).then_some("bool")
            }
        }
    }
}
