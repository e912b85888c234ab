//! Arithmetic, bitwise and string operators.

use phront_php::{PhpVersion, SyntaxKind as K};

use super::number::Number;
use super::runtime::{OperationResult, Runtime};
use super::{EvalErrorKind, RuntimeError, Value, WarningKind};

/// The truth value of the left operand for which `operator` skips its right operand.
pub(crate) fn short_circuits_on(operator: K) -> Option<bool> {
    match operator {
        K::DoubleAmpersand | K::AndKw => Some(false),
        K::DoublePipe | K::OrKw => Some(true),
        _ => None,
    }
}

impl Runtime {
    /// Applies `!`, `+`, `-`, `~` or a cast.
    pub fn apply_unary(&mut self, operator: K, operand: Value) -> OperationResult {
        Ok(match (operator, operand) {
            (K::Bang, operand) => Value::Bool(!self.convert_to_bool(&operand)),
            // PHP 5 subtracts from 0, so `-0.0` is positive there.
            (K::Plus | K::Minus, operand) if self.version < PhpVersion::V7_0 => {
                self.apply_binary(operator, Value::Int(0), operand)?
            }
            (K::Plus, operand) => self.apply_binary(K::Star, operand, Value::Int(1))?,
            (K::Minus, operand) => self.apply_binary(K::Star, operand, Value::Int(-1))?,
            (K::Tilde, Value::String(text)) => {
                self.charge(text.len())?;
                text.iter().map(|byte| !byte).collect::<Vec<_>>().into()
            }
            (K::Tilde, number @ (Value::Int(_) | Value::Float(_))) => {
                Value::Int(!self.coerce_to_int(&number)?)
            }
            (K::Tilde, operand) => {
                return Err(RuntimeError::UnsupportedOperand(operand.value_type()).into());
            }
            (_, operand) => self.cast(operator, operand)?,
        })
    }

    /// Applies an operator that always evaluates both operands.
    pub fn apply_binary(&mut self, operator: K, left: Value, right: Value) -> OperationResult {
        match (operator, left, right) {
            (K::Dot, left, right) => {
                let (mut left, right) =
                    (self.convert_to_string(left), self.convert_to_string(right));
                self.check_size(left.len() + right.len())?;
                self.charge(left.append(&right))?;
                Ok(left.into())
            }
            (K::XorKw, left, right) => {
                Ok(Value::Bool(self.convert_to_bool(&left) != self.convert_to_bool(&right)))
            }
            (K::Plus, Value::Array(left), Value::Array(right)) => self.union(left, &right),
            (K::Power, Value::Array(_), _) if self.version < PhpVersion::V8_0 => Ok(Value::Int(0)),
            (K::Power, left, Value::Array(_)) if self.version < PhpVersion::V8_0 => {
                self.coerce_to_number(&left).map(|_| Value::Int(1))
            }
            (K::Plus | K::Minus | K::Star | K::Slash | K::Power, left, right) => {
                let (left, right) = (self.coerce_to_number(&left)?, self.coerce_to_number(&right)?);
                self.apply_arithmetic(operator, left, right)
            }
            (K::Percent | K::ShiftLeft | K::ShiftRight, left, right) => {
                let (left, right) = (self.coerce_to_int(&left)?, self.coerce_to_int(&right)?);
                self.apply_integer_operator(operator, left, right)
            }
            (K::Pipe | K::Caret | K::Ampersand | K::AmpersandBeforeVariable, left, right) => {
                self.apply_bitwise(operator, &left, &right)
            }
            (_, left, right) => self.apply_comparison(operator, &left, &right),
        }
    }

    fn apply_arithmetic(&mut self, operator: K, left: Number, right: Number) -> OperationResult {
        let (left_float, right_float) = (left.to_float(), right.to_float());
        if operator == K::Slash && right_float == 0.0 {
            self.throw_or_warn(RuntimeError::DivisionByZero, WarningKind::DivisionByZero)?;
            if self.version < PhpVersion::V7_0 {
                return Ok(Value::Bool(false));
            }
        }
        if operator == K::Power && left_float == 0.0 && right_float < 0.0 {
            self.warn_since(PhpVersion::V8_4, WarningKind::NegativePowerOfZero);
        }
        if let (Number::Int(left), Number::Int(right)) = (left, right) {
            let exact = match operator {
                K::Plus => left.checked_add(right),
                K::Minus => left.checked_sub(right),
                K::Star => left.checked_mul(right),
                K::Slash => left.checked_div(right).filter(|quotient| quotient * right == left),
                _ if right >= 0 => return Ok(raise_integer(left, right).into()),
                _ => None,
            };
            if let Some(exact) = exact {
                return Ok(Value::Int(exact));
            }
        }
        Ok(Value::Float(match operator {
            K::Plus => left_float + right_float,
            K::Minus => left_float - right_float,
            K::Star => left_float * right_float,
            K::Slash => left_float / right_float,
            _ => left_float.powf(right_float),
        }))
    }

    fn apply_integer_operator(&mut self, operator: K, left: i64, right: i64) -> OperationResult {
        let is_php5 = self.version < PhpVersion::V7_0;
        Ok(Value::Int(match operator {
            K::Percent if right != 0 => left.wrapping_rem(right),
            K::Percent if is_php5 => {
                self.warnings.push(WarningKind::DivisionByZero);
                return Ok(Value::Bool(false));
            }
            K::Percent => return Err(RuntimeError::DivisionByZero.into()),
            // In PHP 5, the result depends on the processor.
            _ if is_php5 && !(0..64).contains(&right) => return Err(EvalErrorKind::NotConstant),
            _ if right < 0 => return Err(RuntimeError::NegativeShift(right).into()),
            K::ShiftLeft if right >= 64 => 0,
            K::ShiftLeft => left << right,
            _ => left >> right.min(63),
        }))
    }

    fn apply_bitwise(&mut self, operator: K, left: &Value, right: &Value) -> OperationResult {
        let combine = |left: i64, right: i64| match operator {
            K::Pipe => left | right,
            K::Caret => left ^ right,
            _ => left & right,
        };
        let (Value::String(left), Value::String(right)) = (left, right) else {
            return Ok(Value::Int(combine(self.coerce_to_int(left)?, self.coerce_to_int(right)?)));
        };
        let (left_len, right_len) = (left.len(), right.len());
        let len =
            if operator == K::Pipe { left_len.max(right_len) } else { left_len.min(right_len) };
        self.charge(len)?;
        let get_byte = |text: &[u8], index: usize| i64::from(text.get(index).copied().unwrap_or(0));
        let bytes =
            (0..len).map(|index| combine(get_byte(left, index), get_byte(right, index)) as u8);
        Ok(bytes.collect::<Vec<_>>().into())
    }
}

/// Exponentiation by squaring. The step that overflows determines how PHP rounds the result.
fn raise_integer(mut base: i64, mut exponent: i64) -> Number {
    let mut result = 1_i64;
    while exponent > 0 {
        let (result_float, base_float) = (result as f64, base as f64);
        if exponent % 2 == 1 {
            exponent -= 1;
            let Some(product) = result.checked_mul(base) else {
                return Number::Float(result_float * base_float * base_float.powf(exponent as f64));
            };
            result = product;
        } else {
            exponent /= 2;
            let Some(square) = base.checked_mul(base) else {
                return Number::Float(
                    result_float * (base_float * base_float).powf(exponent as f64),
                );
            };
            base = square;
        }
    }
    Number::Int(result)
}
