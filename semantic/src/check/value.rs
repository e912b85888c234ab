//! What the compiler knows about the value of an expression.

use phront_php::SyntaxKind as K;

use super::type_set::TypeSet;
use crate::eval::Value;

/// The result of constant folding.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Folded {
    Exact(Value),
    /// A constant of this type.
    Typed(TypeSet),
    /// A constant of this type that converts to `true`, such as a line number or a class name.
    Truthy(TypeSet),
    /// PHP may have folded it, as it does with an extension's constants. No check rejects it.
    Unknown,
    /// Computed at run time.
    Dynamic,
}

impl Folded {
    /// Its type, if it is certainly a constant.
    pub fn type_set(&self) -> Option<TypeSet> {
        match self {
            Self::Exact(value) => Some(get_type(value)),
            Self::Typed(types) | Self::Truthy(types) => Some(*types),
            Self::Unknown | Self::Dynamic => None,
        }
    }

    /// Whether it is certainly a constant, and of none of `types`.
    pub fn is_constant_outside(&self, types: TypeSet) -> bool {
        self.type_set().is_some_and(|own| !types.intersects(own))
    }

    /// Whether the compiler may know that it converts to `truth`.
    pub fn may_fold_to(&self, truth: bool) -> bool {
        *self != Self::Dynamic && self.truth().is_none_or(|own| own == truth)
    }

    pub fn truth(&self) -> Option<bool> {
        match self {
            Self::Exact(value) => Some(value.is_truthy()),
            _ => matches!(self, Self::Truthy(_)).then_some(true),
        }
    }

    /// The result of an operation on it that always folds, and whose result is of `types`.
    pub fn map_type(&self, types: TypeSet) -> Self {
        self.type_set().map_or_else(|| self.clone(), |_| Self::Typed(types))
    }

    /// The result of `(bool)`, or of `!` if `is_negated`.
    pub fn to_bool(&self, is_negated: bool) -> Self {
        let exact = self.truth().map(|truth| Self::Exact((truth != is_negated).into()));
        exact.unwrap_or_else(|| self.map_type(TypeSet::BOOL))
    }

    /// The result of a binary `operator` without the exact values of both operands.
    pub fn infer_binary(&self, operator: K, right: &Self) -> Self {
        if *self == Self::Dynamic || *right == Self::Dynamic {
            return Self::Dynamic;
        }
        let (Some(left_type), Some(right_type)) = (self.type_set(), right.type_set()) else {
            return Self::Unknown;
        };
        let types = left_type | right_type;
        match operator {
            K::Dot if types.contains(TypeSet::ARRAY) => Self::Dynamic,
            K::Dot => Self::Typed(TypeSet::STRING),
            K::Plus if types == TypeSet::ARRAY => Self::Typed(types),
            K::Spaceship => Self::Typed(TypeSet::INT),
            K::XorKw | K::Identical | K::NotIdentical | K::DoubleEqual | K::NotEqual => {
                Self::Typed(TypeSet::BOOL)
            }
            K::Less | K::LessEqual | K::Greater | K::GreaterEqual => Self::Typed(TypeSet::BOOL),
            _ if types.contains(TypeSet::ARRAY) => Self::Dynamic,
            _ => Self::Unknown,
        }
    }

    /// Subtracts the size of an exact value, which a check may scan, from `budget`. If it exceeds
    /// `budget`, only the type remains.
    pub fn charge(self, budget: &mut usize) -> Self {
        if let Self::Exact(value) = &self {
            match budget.checked_sub(value.size()) {
                Some(remainder) => *budget = remainder,
                None => return Self::Typed(get_type(value)),
            }
        }
        self
    }
}

fn get_type(value: &Value) -> TypeSet {
    match value {
        Value::Null => TypeSet::NULL,
        Value::Bool(true) => TypeSet::TRUE,
        Value::Bool(false) => TypeSet::FALSE,
        Value::Int(_) => TypeSet::INT,
        Value::Float(_) => TypeSet::FLOAT,
        Value::String(_) => TypeSet::STRING,
        Value::Array(_) => TypeSet::ARRAY,
    }
}
