//! Limits that keep a parse finite.

/// The maximum depth of the interpreter's rule stack.
pub const MAX_DEPTH: usize = 100_000;

/// How many times a parse can match `EOF`. Without a limit, a loop on `EOF` would not terminate.
pub(crate) const MAX_EOFS: usize = 64;

/// The default limit on the memory that one prediction may allocate, in bytes.
pub const MAX_PREDICTION_BYTES: usize = 128 << 20;
