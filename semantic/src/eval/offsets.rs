//! Array construction, and reading the offsets of arrays and strings.

use phront_php::PhpVersion;

use super::array::ENTRY_SIZE;
use super::number::{Number, NumericPrefix, wrap_to_int};
use super::runtime::{OperationResult, Runtime};
use super::{Array, ArrayKey, RuntimeError, Value, ValueType, WarningKind};

/// The context in which an offset is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum FetchMode {
    Read,
    /// Left of `??`, or an inner offset in `isset` or `empty`. A missing offset is `null`.
    Quiet,
    /// The outermost offset in `isset` or `empty`.
    Isset,
}

/// An array literal under construction.
#[derive(Default)]
pub(crate) struct ArrayBuilder {
    pub array: Array,
    max_index: Option<i64>,
}

impl Runtime {
    /// Charges for hashing and copying one entry.
    pub(super) fn charge_entry(&mut self, key: &ArrayKey) -> OperationResult<()> {
        self.charge(ENTRY_SIZE + key.size())
    }

    /// Adds `key => value`, or without `key` appends `value`.
    pub fn add_item(
        &mut self,
        builder: &mut ArrayBuilder,
        key: Option<Value>,
        value: Value,
    ) -> OperationResult<()> {
        let key = match (key, builder.max_index) {
            (Some(key), _) => self.convert_to_key(key)?,
            (None, None) => Some(ArrayKey::Int(0)),
            (None, Some(..0)) if self.version < PhpVersion::V8_0 => Some(ArrayKey::Int(0)),
            (None, Some(i64::MAX)) => {
                self.throw_or_warn(
                    RuntimeError::NextIndexOverflow,
                    WarningKind::NextIndexOverflow,
                )?;
                None
            }
            (None, Some(max_index)) => Some(ArrayKey::Int(max_index + 1)),
        };
        let Some(key) = key else { return Ok(()) };
        if let ArrayKey::Int(index) = key {
            builder.max_index = builder.max_index.max(Some(index));
        }
        self.charge_entry(&key)?;
        builder.array.insert(key, value)?;
        self.check_size(builder.array.size())
    }

    /// Adds `...operand`.
    pub fn add_spread(
        &mut self,
        builder: &mut ArrayBuilder,
        operand: &Value,
    ) -> OperationResult<()> {
        let array = operand.as_array().ok_or(RuntimeError::SpreadOfScalar(operand.value_type()))?;
        for (key, value) in array.iter() {
            let key = match key {
                // PHP 7.4 abandons the spread after its warning.
                ArrayKey::Int(_) if builder.max_index == Some(i64::MAX) => {
                    return self.add_item(builder, None, value.clone());
                }
                ArrayKey::Int(_) => None,
                _ if self.version >= PhpVersion::V8_1 => Some(key.clone().into()),
                _ => return Err(RuntimeError::SpreadOfStringKeys.into()),
            };
            self.add_item(builder, key, value.clone())?;
        }
        Ok(())
    }

    /// `left + right`
    pub(super) fn union(&mut self, mut left: Array, right: &Array) -> OperationResult {
        for (key, value) in right.iter() {
            self.charge_entry(key)?;
            if left.get(key.clone()).is_none() {
                self.charge(if left.is_shared() { left.len() * ENTRY_SIZE } else { 0 })?;
                left.insert(key.clone(), value.clone())?;
            }
        }
        self.check_size(left.size())?;
        Ok(left.into())
    }

    /// Returns `None` if PHP ignores the entry.
    fn convert_to_key(&mut self, key: Value) -> OperationResult<Option<ArrayKey>> {
        Ok(Some(match key {
            Value::Null => {
                self.warn_since(PhpVersion::V8_5, WarningKind::NullKey);
                "".into()
            }
            Value::String(text) => {
                self.charge(text.len())?;
                text.into()
            }
            Value::Array(_) => {
                let error = RuntimeError::IllegalOffset(ValueType::Array);
                self.throw_or_warn(error, WarningKind::IllegalOffset)?;
                return Ok(None);
            }
            _ => self.coerce_to_int(&key)?.into(),
        }))
    }

    /// `base[offset]`
    pub fn fetch_offset(
        &mut self,
        base: &Value,
        offset: Value,
        mode: FetchMode,
    ) -> OperationResult {
        let (element, default) = match base {
            Value::Array(array) => {
                let Some(key) = self.convert_to_key(offset)? else { return Ok(Value::Null) };
                (array.get(key).cloned(), Value::Null)
            }
            Value::String(text) => {
                let Some(mut index) = self.convert_to_string_offset(&offset, mode)? else {
                    return Ok(Value::Null);
                };
                if index < 0 && self.version >= PhpVersion::V7_1 {
                    index += text.len() as i64;
                }
                let byte = usize::try_from(index).ok().and_then(|index| text.get(index));
                (byte.map(|&byte| vec![byte].into()), "".into())
            }
            _ => {
                if mode == FetchMode::Read {
                    self.warn_since(PhpVersion::V7_4, WarningKind::OffsetOfScalar);
                }
                return Ok(Value::Null);
            }
        };
        if element.is_none() && mode == FetchMode::Read {
            self.warnings.push(WarningKind::UndefinedOffset);
            return Ok(default);
        }
        Ok(element.unwrap_or_default())
    }

    /// Returns `None` if the result of the access is `null`.
    fn convert_to_string_offset(
        &mut self,
        offset: &Value,
        mode: FetchMode,
    ) -> OperationResult<Option<i64>> {
        let error = RuntimeError::IllegalOffset(offset.value_type());
        match offset {
            Value::Int(_) => {}
            Value::String(text) => {
                self.charge(text.len())?;
                let prefix = NumericPrefix::parse(text, self.version);
                match prefix.map(|prefix| (prefix.number, prefix.is_complete)) {
                    Some((Number::Int(_), true)) => {}
                    Some((Number::Int(_), false)) if mode != FetchMode::Isset => {
                        self.warnings.push(WarningKind::IllegalOffset);
                    }
                    Some((_, false))
                        if mode == FetchMode::Quiet && self.version < PhpVersion::V8_0 =>
                    {
                        self.warnings.push(WarningKind::NonNumericString);
                        return Ok(None);
                    }
                    _ if mode != FetchMode::Read => return Ok(None),
                    _ => self.throw_or_warn(error, WarningKind::IllegalOffset)?,
                }
            }
            Value::Array(_) if mode == FetchMode::Isset => return Ok(None),
            Value::Array(_) => self.throw_or_warn(error, WarningKind::IllegalOffset)?,
            Value::Float(float) if mode == FetchMode::Quiet => {
                return Ok(Some(wrap_to_int(*float)));
            }
            Value::Float(float)
                if mode == FetchMode::Isset && wrap_to_int(*float) as f64 != *float =>
            {
                self.warn_since(PhpVersion::V8_1, WarningKind::PrecisionLoss);
            }
            _ if mode == FetchMode::Read => {
                self.warn_since(PhpVersion::V5_4, WarningKind::IllegalOffset);
            }
            _ => {}
        }
        self.cast_to_int(offset).map(Some)
    }
}
