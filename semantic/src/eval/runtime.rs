//! The state that PHP's operations share, and the type conversions.

use phront_php::{PhpVersion, SyntaxKind as K};
use smallvec::SmallVec;

use super::number::{Number, NumericPrefix, fits_int, format_float, saturate_to_int, wrap_to_int};
use super::{Array, ByteString, EvalErrorKind, RuntimeError, Value, ValueType, WarningKind};

pub(crate) type OperationResult<T = Value> = Result<T, EvalErrorKind>;

/// PHP's operations on values. It does not depend on the syntax tree.
#[derive(Debug)]
pub(crate) struct Runtime {
    pub version: PhpVersion,
    /// The warnings that the caller has not yet taken.
    pub warnings: SmallVec<[WarningKind; 8]>,
    /// The maximum [`Value::size`] of a result.
    pub size_limit: usize,
    /// The number of bytes that operations may still copy or scan.
    pub budget: usize,
}

impl Runtime {
    pub fn new(version: PhpVersion, size_limit: usize, budget: usize) -> Self {
        Self { version, warnings: SmallVec::new(), size_limit, budget }
    }

    pub(super) fn charge(&mut self, cost: usize) -> OperationResult<()> {
        self.budget = self.budget.checked_sub(cost).ok_or(EvalErrorKind::TooLarge)?;
        Ok(())
    }

    pub(super) fn check_size(&self, size: usize) -> OperationResult<()> {
        if size <= self.size_limit { Ok(()) } else { Err(EvalErrorKind::TooLarge) }
    }

    pub(super) fn warn_since(&mut self, version: PhpVersion, warning: WarningKind) {
        if self.version >= version {
            self.warnings.push(warning);
        }
    }

    /// Throws `error` from PHP 8.0, and emits `warning` before.
    pub(super) fn throw_or_warn(
        &mut self,
        error: RuntimeError,
        warning: WarningKind,
    ) -> OperationResult<()> {
        if self.version >= PhpVersion::V8_0 {
            return Err(error.into());
        }
        self.warnings.push(warning);
        Ok(())
    }

    /// Applies the cast whose token is `operator`.
    pub fn cast(&mut self, operator: K, value: Value) -> OperationResult {
        Ok(match (operator, value) {
            (K::BoolCast, value) => self.convert_to_bool(&value).into(),
            (K::IntCast, value) => self.cast_to_int(&value)?.into(),
            (K::FloatCast, Value::Float(value)) => value.into(),
            (K::FloatCast, Value::String(text)) => {
                self.charge(text.len())?;
                NumericPrefix::parse(&text, self.version).map_or(0.0, |prefix| prefix.float).into()
            }
            (K::FloatCast, value) => (self.cast_to_int(&value)? as f64).into(),
            (K::StringCast, value) => self.convert_to_string(value).into(),
            (K::ArrayCast, Value::Null) => Array::default().into(),
            (K::ArrayCast, value @ Value::Array(_)) => value,
            (K::ArrayCast, value) => {
                self.warn_if_nan(&value);
                let mut array = Array::default();
                array.insert(0, value)?;
                array.into()
            }
            (K::UnsetCast, _) => Value::Null,
            _ => return Err(EvalErrorKind::NotConstant),
        })
    }

    fn warn_if_nan(&mut self, value: &Value) {
        if matches!(value, Value::Float(value) if value.is_nan()) {
            self.warn_since(PhpVersion::V8_5, WarningKind::NanConversion);
        }
    }

    pub fn convert_to_bool(&mut self, value: &Value) -> bool {
        self.warn_if_nan(value);
        value.is_truthy()
    }

    pub(super) fn convert_to_string(&mut self, value: Value) -> ByteString {
        self.warn_if_nan(&value);
        match value {
            Value::Null | Value::Bool(false) => ByteString::default(),
            Value::Bool(true) => "1".into(),
            Value::Int(value) => value.to_string().into(),
            Value::Float(value) => format_float(value).into(),
            Value::String(text) => text,
            Value::Array(_) => {
                self.warn_since(PhpVersion::V5_4, WarningKind::ArrayToString);
                "Array".into()
            }
        }
    }

    /// The explicit conversion, `(int)`.
    pub(super) fn cast_to_int(&mut self, value: &Value) -> OperationResult<i64> {
        Ok(match value {
            Value::Int(value) => *value,
            Value::Float(value) => {
                if !fits_int(*value) {
                    self.warn_since(PhpVersion::V8_5, WarningKind::FloatOutOfRange);
                }
                wrap_to_int(*value)
            }
            Value::String(text) => {
                self.charge(text.len())?;
                // Before PHP 7.1, the conversion ignores an exponent.
                let is_end = |byte: &u8| self.version < PhpVersion::V7_1 && b".eE".contains(byte);
                let text = text.split(is_end).next().unwrap_or_default();
                match NumericPrefix::parse(text, self.version).map(|prefix| prefix.number) {
                    Some(Number::Int(value)) => value,
                    Some(Number::Float(value)) => saturate_to_int(value),
                    None => 0,
                }
            }
            _ => value.is_truthy().into(),
        })
    }

    /// The implicit conversion of an operand of `%`, a shift or a bitwise operator.
    pub(super) fn coerce_to_int(&mut self, value: &Value) -> OperationResult<i64> {
        let (float, integer) = match value {
            _ if self.version < PhpVersion::V7_1 => return self.cast_to_int(value),
            Value::Array(_) if self.version < PhpVersion::V8_0 => return self.cast_to_int(value),
            Value::Float(float) => (*float, self.cast_to_int(value)?),
            _ => match self.coerce_to_number(value)? {
                Number::Int(integer) => return Ok(integer),
                Number::Float(float) => (float, saturate_to_int(float)),
            },
        };
        // From PHP 8.5, a float that is out of range has a warning instead.
        let has_warning = self.version >= PhpVersion::V8_5
            && matches!(value, Value::Float(_))
            && !fits_int(float)
            && !float.is_nan();
        if integer as f64 != float && !has_warning {
            self.warn_since(PhpVersion::V8_1, WarningKind::PrecisionLoss);
        }
        Ok(integer)
    }

    /// The implicit conversion of an operand of arithmetic.
    pub(super) fn coerce_to_number(&mut self, value: &Value) -> OperationResult<Number> {
        Ok(match value {
            Value::Int(value) => Number::Int(*value),
            Value::Float(value) => Number::Float(*value),
            Value::Null | Value::Bool(_) => Number::Int(value.is_truthy().into()),
            Value::Array(_) => {
                return Err(RuntimeError::UnsupportedOperand(ValueType::Array).into());
            }
            Value::String(text) => {
                self.charge(text.len())?;
                let prefix = NumericPrefix::parse_operand(text, self.version);
                if prefix.is_none() && self.version >= PhpVersion::V8_0 {
                    return Err(RuntimeError::UnsupportedOperand(ValueType::String).into());
                }
                if !prefix.as_ref().is_some_and(|prefix| prefix.is_complete) {
                    self.warn_since(PhpVersion::V7_1, WarningKind::NonNumericString);
                }
                prefix.map_or(Number::Int(0), |prefix| prefix.number)
            }
        })
    }
}
