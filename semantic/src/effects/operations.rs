//! The effects of each operation, without those of its operands.

use phront_php::ast::{self, AstNode, Expr};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::{Node, Token};

use super::Effects;

const NONE: Effects = Effects::empty();
/// An operation that converts or compares its operands, or accesses a member.
const CONVERSION: Effects = Effects::IMPLICIT_CALL.union(Effects::ERROR);

/// The effects of `node` alone. Every call counts as arbitrary code.
pub(crate) fn get_own_effects(node: FlatNode<'_>) -> Effects {
    find_own_effects(node).unwrap_or(Effects::all())
}

/// Returns `None` for broken code.
fn find_own_effects(node: FlatNode<'_>) -> Option<Effects> {
    Some(match node.kind() {
        K::Error => return None,
        K::VariableExpr | K::Capture => Effects::READ,
        K::DynamicVariableExpr | K::DollarInterpolation | K::PropertyExpr => {
            Effects::READ | CONVERSION
        }
        K::StaticPropertyExpr => Effects::READ | Effects::ERROR,
        K::ConstantExpr => {
            let constant = Expr::cast(node)?;
            if constant.is_null() || constant.as_bool().is_some() {
                NONE
            } else {
                Effects::READ | Effects::ERROR
            }
        }
        K::ClassConstantExpr => {
            let constant = ast::ClassConstantExpr::cast(node)?;
            let is_class_name = constant.class()?.name().is_some() && constant.is_class_name();
            if is_class_name { NONE } else { Effects::READ | Effects::ERROR }
        }
        K::IndexExpr | K::Spread | K::InterpolatedString | K::HeredocExpr => CONVERSION,
        K::KeyedItem => match ast::KeyedItem::cast(node)?.key()? {
            Expr::StringLiteral(_) | Expr::IntegerLiteral(_) => NONE,
            _ => Effects::ERROR,
        },
        K::MatchExpr => {
            let has_default = ast::MatchExpr::cast(node)?.arms().any(|arm| arm.default().is_some());
            if has_default { NONE } else { Effects::ERROR }
        }
        K::InstanceofExpr => match ast::InstanceofExpr::cast(node)?.class()?.name() {
            Some(_) => NONE,
            None => Effects::ERROR,
        },

        K::BinaryExpr => match ast::BinaryExpr::cast(node)?.operator()?.kind() {
            K::DoubleAmpersand | K::DoublePipe | K::AndKw | K::OrKw | K::XorKw => NONE,
            K::Coalesce | K::Identical | K::NotIdentical => NONE,
            K::PipeArrow => Effects::CALL,
            K::Dot | K::DoubleEqual | K::NotEqual | K::Spaceship => CONVERSION,
            K::Less | K::LessEqual | K::Greater | K::GreaterEqual => CONVERSION,
            _ => Effects::ERROR,
        },
        K::UnaryExpr => {
            let unary = ast::UnaryExpr::cast(node)?;
            match (unary.operator()?.kind(), unary.operand()?) {
                (K::Bang | K::At, _) | (_, Expr::IntegerLiteral(_)) => NONE,
                (K::Plus | K::Minus, Expr::FloatLiteral(_)) => NONE,
                _ => Effects::ERROR,
            }
        }
        K::CastExpr => match ast::CastExpr::cast(node)?.operator()?.kind() {
            K::StringCast => CONVERSION,
            K::IntCast | K::FloatCast => Effects::ERROR,
            K::ObjectCast => Effects::NEW_OBJECT,
            _ => NONE,
        },

        K::AssignExpr => {
            let assignment = ast::AssignExpr::cast(node)?;
            match (assignment.target()?, assignment.operator()?.kind()) {
                (Expr::VariableExpr(_), K::Equal | K::CoalesceEqual) => Effects::WRITE,
                _ => Effects::WRITE | CONVERSION,
            }
        }
        K::AssignRefExpr | K::ReferenceExpr => Effects::WRITE,
        K::PrefixExpr | K::PostfixExpr => Effects::WRITE | Effects::ERROR,

        K::CallExpr | K::MethodCallExpr | K::StaticCallExpr => Effects::CALL,
        K::IncludeExpr | K::EvalExpr | K::ShellExpr => Effects::CALL,
        K::NewExpr | K::CloneExpr => Effects::CALL | Effects::NEW_OBJECT,
        K::ClosureExpr => Effects::NEW_OBJECT,
        K::ArrowFunctionExpr => Effects::NEW_OBJECT | Effects::READ,
        K::PrintExpr | K::EchoStmt => Effects::OUTPUT | CONVERSION,
        K::ThrowExpr | K::ExitExpr => Effects::CONTROL,
        // The consumer of the generator runs in the meantime.
        K::YieldExpr | K::YieldFromExpr => Effects::CONTROL | Effects::CALL,
        _ => NONE,
    })
}

/// The effects of the built-in function `name`, if its result depends only on its arguments.
pub(super) fn get_pure_function_effects(name: &str) -> Option<Effects> {
    match name {
        "gettype" | "get_debug_type" | "is_array" | "is_bool" | "is_countable" | "is_float"
        | "is_int" | "is_iterable" | "is_null" | "is_numeric" | "is_object" | "is_resource"
        | "is_scalar" | "is_string" | "boolval" => Some(NONE),
        "abs" | "array_is_list" | "array_key_exists" | "array_key_first" | "array_key_last"
        | "array_merge" | "array_reverse" | "array_slice" | "array_values" | "ceil"
        | "floatval" | "floor" | "get_class" | "intdiv" | "intval" | "round" => {
            Some(Effects::ERROR)
        }
        "array_keys" | "array_search" | "chr" | "count" | "explode" | "implode" | "in_array"
        | "lcfirst" | "ltrim" | "max" | "min" | "ord" | "rtrim" | "sizeof" | "sprintf"
        | "str_contains" | "str_ends_with" | "str_repeat" | "str_starts_with" | "strcasecmp"
        | "strcmp" | "stripos" | "strlen" | "strncmp" | "strpos" | "strrpos" | "strtolower"
        | "strtoupper" | "strval" | "substr" | "trim" | "ucfirst" => Some(CONVERSION),
        _ => None,
    }
}
