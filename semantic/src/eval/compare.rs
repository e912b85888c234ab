//! Comparison operators.

use std::cmp::Ordering;

use phront_php::{PhpVersion, SyntaxKind as K};

use super::number::{Number, NumericPrefix, format_float};
use super::runtime::{OperationResult, Runtime};
use super::{Array, EvalErrorKind, Value};

/// PHP's result for operands without an order. `>` swaps its operands, so only `!=` is true.
const UNORDERED: Ordering = Ordering::Greater;

impl Runtime {
    pub(super) fn apply_comparison(
        &mut self,
        operator: K,
        left: &Value,
        right: &Value,
    ) -> OperationResult {
        Ok(Value::Bool(match operator {
            K::Identical => self.is_identical(left, right)?,
            K::NotIdentical => !self.is_identical(left, right)?,
            K::DoubleEqual => self.compare(left, right)?.is_eq(),
            K::NotEqual => self.compare(left, right)?.is_ne(),
            K::Less => self.compare(left, right)?.is_lt(),
            K::LessEqual => self.compare(left, right)?.is_le(),
            K::Greater => self.compare(right, left)?.is_lt(),
            K::GreaterEqual => self.compare(right, left)?.is_le(),
            K::Spaceship => return Ok(Value::Int(self.compare(left, right)? as i64)),
            _ => return Err(EvalErrorKind::NotConstant),
        }))
    }

    /// `===`
    pub(super) fn is_identical(&mut self, left: &Value, right: &Value) -> OperationResult<bool> {
        fn is_identical(left: &Value, right: &Value) -> bool {
            match (left, right) {
                (Value::Float(left), Value::Float(right)) => left == right,
                (Value::Array(left), Value::Array(right)) if left.len() == right.len() => {
                    let mut pairs = left.iter().zip(right.iter());
                    left.ptr_eq(right)
                        || pairs
                            .all(|(left, right)| left.0 == right.0 && is_identical(left.1, right.1))
                }
                _ => left == right,
            }
        }
        self.charge(left.size().min(right.size()))?;
        Ok(is_identical(left, right))
    }

    /// `<=>`
    fn compare(&mut self, left: &Value, right: &Value) -> OperationResult<Ordering> {
        Ok(match (left, right) {
            (Value::Array(left), Value::Array(right)) => self.compare_arrays(left, right)?,
            (Value::String(left), Value::String(right)) => {
                self.charge(left.len() + right.len())?;
                self.compare_numeric_strings(left, right).unwrap_or_else(|| left.cmp(right))
            }
            (Value::Null, Value::String(text)) => 0.cmp(&text.len()),
            (Value::String(text), Value::Null) => text.len().cmp(&0),
            (Value::Null | Value::Bool(_), _) | (_, Value::Null | Value::Bool(_)) => {
                left.is_truthy().cmp(&right.is_truthy())
            }
            (Value::Array(_), _) => Ordering::Greater,
            (_, Value::Array(_)) => Ordering::Less,
            (Value::Float(value), _) | (_, Value::Float(value)) if value.is_nan() => UNORDERED,
            (Value::String(_), _) => self.compare(right, left)?.reverse(),
            (_, Value::String(text)) => {
                self.charge(text.len())?;
                let left = self.coerce_to_number(left)?;
                let is_php7 = self.version < PhpVersion::V8_0;
                match (left, NumericPrefix::parse_operand(text, self.version)) {
                    (_, Some(prefix)) if prefix.is_complete || is_php7 => {
                        compare_numbers(left, prefix.number)
                    }
                    _ if is_php7 => compare_numbers(left, Number::Int(0)),
                    (Number::Int(left), _) => left.to_string().as_bytes().cmp(text),
                    (Number::Float(left), _) => format_float(left).as_bytes().cmp(text),
                }
            }
            _ => compare_numbers(self.coerce_to_number(left)?, self.coerce_to_number(right)?),
        })
    }

    fn compare_arrays(&mut self, left: &Array, right: &Array) -> OperationResult<Ordering> {
        if left.ptr_eq(right) || left.len() != right.len() {
            return Ok(left.len().cmp(&right.len()));
        }
        for (key, left) in left.iter() {
            self.charge_entry(key)?;
            let Some(right) = right.get(key.clone()) else { return Ok(UNORDERED) };
            let order = self.compare(left, right)?;
            if order.is_ne() {
                return Ok(order);
            }
        }
        Ok(Ordering::Equal)
    }

    /// Returns `None` if PHP compares the strings as bytes.
    fn compare_numeric_strings(&self, left: &[u8], right: &[u8]) -> Option<Ordering> {
        let parse =
            |text| NumericPrefix::parse_operand(text, self.version).filter(|it| it.is_complete);
        let (left, right) = (parse(left)?, parse(right)?);
        let is_imprecise = (left.overflows && right.overflows) || left.float.is_infinite();
        match (left.number, right.number) {
            _ if is_imprecise && left.float == right.float => None,
            (Number::Int(_), _) if right.overflows => 0.0.partial_cmp(&right.float),
            (_, Number::Int(_)) if left.overflows => left.float.partial_cmp(&0.0),
            (left, right) => Some(compare_numbers(left, right)),
        }
    }
}

fn compare_numbers(left: Number, right: Number) -> Ordering {
    match (left, right) {
        (Number::Int(left), Number::Int(right)) => left.cmp(&right),
        _ => left.to_float().partial_cmp(&right.to_float()).unwrap_or(UNORDERED),
    }
}
