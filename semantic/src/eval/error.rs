//! Why an expression has no value, and the warnings that PHP emits while computing one.

use phront_php::FlatNode;

use super::{ArrayDepthError, ValueType};

/// Why an expression has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct EvalError<'p> {
    /// The cause.
    pub kind: EvalErrorKind,
    /// The innermost node that could not be evaluated. It can be in a constant's declaration.
    pub node: FlatNode<'p>,
}

/// The cause of an [`EvalError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvalErrorKind {
    /// The value depends on run-time state or another file, is an object, or has a syntax error.
    #[error("the expression is not constant")]
    NotConstant,
    /// PHP throws, or stops with a fatal error.
    #[error("PHP throws an error: {0}")]
    Throws(#[from] RuntimeError),
    /// See [`Evaluator::with_size_limit`](super::Evaluator::with_size_limit).
    #[error("the evaluation exceeds the size limit")]
    TooLarge,
    /// See [`MAX_ARRAY_DEPTH`](super::MAX_ARRAY_DEPTH) and
    /// [`MAX_CALLBACK_DEPTH`](super::MAX_CALLBACK_DEPTH).
    #[error("the evaluation exceeds the depth limit")]
    TooDeep,
}

impl From<ArrayDepthError> for EvalErrorKind {
    fn from(_: ArrayDepthError) -> Self {
        Self::TooDeep
    }
}

/// An error that PHP throws.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuntimeError {
    /// `1 % 0`, or `1 / 0` from PHP 8.0.
    #[error("division by zero")]
    DivisionByZero,
    /// `1 << -1`
    #[error("shift by the negative count {0}")]
    NegativeShift(i64),
    /// `[] - 1`, or `'a' * 2` from PHP 8.0.
    #[error("the operator does not support this {0} operand")]
    UnsupportedOperand(ValueType),
    /// `[[] => 1]` or `'abc'['x']`, from PHP 8.0.
    #[error("this {0} is not a valid offset")]
    IllegalOffset(ValueType),
    /// `[...1]`
    #[error("a value of type {0} cannot be spread")]
    SpreadOfScalar(ValueType),
    /// `[...['a' => 1]]`, before PHP 8.1.
    #[error("an array with string keys cannot be spread")]
    SpreadOfStringKeys,
    /// `[PHP_INT_MAX => 1, 2]`, from PHP 8.0.
    #[error("the next array index exceeds PHP_INT_MAX")]
    NextIndexOverflow,
    /// `match (1) { 2 => 3 }`
    #[error("no arm of the match applies")]
    UnhandledMatch,
    /// `const A = self::A;`
    #[error("the constant is defined in terms of itself")]
    CyclicConstant,
}

/// A warning, notice or deprecation that PHP emits while it evaluates an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning<'p> {
    /// The cause.
    pub kind: WarningKind,
    /// The operation that emits it.
    pub node: FlatNode<'p>,
}

/// The cause of a [`Warning`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WarningKind {
    /// `'1 apple' + 1`, or `'a' + 1` before PHP 8.0.
    #[error("the string is not numeric")]
    NonNumericString,
    /// `[] . ''`
    #[error("an array is converted to a string")]
    ArrayToString,
    /// `1 / 0`, before PHP 8.0.
    #[error("division by zero")]
    DivisionByZero,
    /// `[1][2]` or `'a'[2]`
    #[error("the key or offset does not exist")]
    UndefinedOffset,
    /// `'abc'[1.0]`, or `[[] => 1]` before PHP 8.0.
    #[error("the offset has the wrong type")]
    IllegalOffset,
    /// `null[0]`, from PHP 7.4.
    #[error("the indexed value is neither an array nor a string")]
    OffsetOfScalar,
    /// `[PHP_INT_MAX => 1, 2]`, before PHP 8.0.
    #[error("the next array index exceeds PHP_INT_MAX")]
    NextIndexOverflow,
    /// `(int) 1e30`, from PHP 8.5.
    #[error("the float is not representable as an integer")]
    FloatOutOfRange,
    /// `(bool) NAN`, from PHP 8.5.
    #[error("NAN is converted to another type")]
    NanConversion,
    /// `1.5 | 1`, deprecated from PHP 8.1.
    #[error("the implicit conversion to an integer loses precision")]
    PrecisionLoss,
    /// `0 ** -1`, deprecated from PHP 8.4.
    #[error("zero is raised to a negative power")]
    NegativePowerOfZero,
    /// `[null => 1]`, deprecated from PHP 8.5.
    #[error("null is used as an array key")]
    NullKey,
    /// A built-in constant that is deprecated, or one with the attribute `#[Deprecated]`.
    #[error("the constant is deprecated")]
    DeprecatedConstant,
}

impl WarningKind {
    /// Whether its level is `E_DEPRECATED`, as opposed to `E_WARNING` or `E_NOTICE`.
    pub fn is_deprecation(self) -> bool {
        use WarningKind::*;
        matches!(self, PrecisionLoss | NegativePowerOfZero | NullKey | DeprecatedConstant)
    }
}
