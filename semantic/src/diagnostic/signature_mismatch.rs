//! The reasons for which a signature cannot override another.

/// How the signature of a method conflicts with the one that it overrides. Positions start at 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SignatureMismatch {
    /// It requires an argument that a call of the parent's method can omit.
    #[error("parameter {position} needs a default value")]
    RequiredParameter {
        /// The first such parameter.
        position: usize,
    },
    /// It has fewer parameters.
    #[error("parameter {position} is missing")]
    MissingParameter {
        /// The first missing parameter.
        position: usize,
    },
    /// A parameter has a type that cannot replace the parent's.
    #[error("parameter {position} has an incompatible type")]
    ParameterType {
        /// The first such parameter.
        position: usize,
    },
    /// A parameter is a reference in only one of the methods.
    #[error("parameter {position} is passed by reference in only one of them")]
    PassingMode {
        /// The first such parameter.
        position: usize,
    },
    /// Only the parent's method is variadic.
    #[error("it needs a variadic parameter")]
    NotVariadic,
    /// Only the parent's method returns by reference.
    #[error("it needs to return by reference")]
    ReturnsByValue,
    /// Only the child's method returns by reference, which PHP 5.2 rejects.
    #[error("it needs to return by value")]
    ReturnsByReference,
    /// A parameter is optional only in the child's method, which PHP 5.2 rejects.
    #[error("parameter {position} must be required")]
    OptionalParameter {
        /// The first such parameter.
        position: usize,
    },
    /// Its return type is missing, or cannot replace the parent's.
    #[error("its return type is missing or incompatible")]
    ReturnType,
}
