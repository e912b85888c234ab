//! The code that can access a class's members without naming them.
//!
//! ```
//! use phront::Node;
//! use phront::semantic::members::{MemberKind, get_dynamic_kinds};
//!
//! let parse = phront::parse(b"<?php class A { function f($name) { return $this->$name; } }");
//! let is_this = |expr: phront::ast::flat::Expr<'_>| expr.to_string() == "$this";
//! let kinds = parse.root().descendants().flat_map(|node| get_dynamic_kinds(node, is_this));
//! assert!(kinds.eq(&[MemberKind::Property]));
//! ```

use phront_php::ast::flat::{ArrayExpr, CallLike, Expr, ForeachStmt, MemberName};
use phront_php::ast::{AstNode, BinaryOperator, is_name_byte};
use phront_php::{FlatNode, SyntaxKind as K};
use phront_syntax::Node;

/// A kind of class member. Each kind has its own set of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MemberKind {
    /// A method.
    Method,
    /// A property.
    Property,
    /// A constant, or an enum case.
    Constant,
}

impl MemberKind {
    /// Its name, in lower case.
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Method => "method",
            Self::Property => "property",
            Self::Constant => "constant",
        }
    }
}

/// Returns the kinds of member that `node`, in the body of a class, may access without naming them.
/// `is_instance` tells whether an expression is an instance of that class.
pub fn get_dynamic_kinds<'p>(
    node: FlatNode<'p>,
    is_instance: impl Fn(Expr<'p>) -> bool + Copy,
) -> &'static [MemberKind] {
    use MemberKind::{Constant, Method, Property};
    let is_computed =
        |name: Option<MemberName<'_>>| name.is_some_and(|name| name.token().is_none());
    let select_if = |condition, kinds: &'static [MemberKind]| if condition { kinds } else { &[] };
    if let Some(statement) = ForeachStmt::cast(node) {
        return select_if(statement.subject().is_some_and(is_instance), &[Property]);
    }
    match Expr::cast(node) {
        Some(Expr::PropertyExpr(it)) => select_if(is_computed(it.name()), &[Property]),
        Some(Expr::MethodCallExpr(it)) => select_if(is_computed(it.name()), &[Method]),
        Some(Expr::StaticCallExpr(it)) => select_if(is_computed(it.name()), &[Method]),
        Some(Expr::ClassConstantExpr(it)) => select_if(is_computed(it.name()), &[Constant]),
        Some(Expr::StaticPropertyExpr(_)) => {
            select_if(node.children().any(|it| it.kind() == K::DynamicVariableExpr), &[Property])
        }
        Some(Expr::CastExpr(cast)) => {
            select_if(cast.operand().is_some_and(is_instance), &[Property])
        }
        Some(Expr::BinaryExpr(it))
            if matches!(
                it.operator_kind(),
                Some(BinaryOperator::Equal | BinaryOperator::NotEqual | BinaryOperator::Spaceship)
            ) =>
        {
            select_if(it.left().into_iter().chain(it.right()).any(is_instance), &[Property])
        }
        Some(Expr::InterpolatedString(it)) => {
            select_if(it.bytes().windows(2).any(|pair| pair == b"::"), &[Method, Constant])
        }
        Some(Expr::IncludeExpr(_) | Expr::EvalExpr(_)) => &[Method, Property, Constant],
        Some(Expr::ArrayExpr(array)) => {
            select_if(is_computed_callable(array, is_instance), &[Method])
        }
        Some(Expr::NewExpr(new)) => {
            let class = new.class().and_then(|class| class.name());
            select_if(
                class.is_some_and(|it| it.last_part().starts_with(b"Reflection")),
                &[Method, Property, Constant],
            )
        }
        Some(Expr::CallExpr(call)) => match call
            .name()
            .map(|it| it.last_part().to_ascii_lowercase())
            .as_deref()
        {
            Some(
                b"get_object_vars" | b"get_class_vars" | b"get_mangled_object_vars" | b"serialize",
            ) => &[Property],
            Some(b"get_class_methods" | b"call_user_func" | b"call_user_func_array") => &[Method],
            Some(b"print_r" | b"var_export" | b"var_dump") => select_if(
                CallLike::from(call).arguments().filter_map(|it| it.value()).any(is_instance),
                &[Property],
            ),
            Some(b"constant") => &[Constant],
            _ => &[],
        },
        _ => &[],
    }
}

/// Whether `array` may be a callable of its class, with a computed method name.
fn is_computed_callable<'p>(array: ArrayExpr<'p>, is_instance: impl Fn(Expr<'p>) -> bool) -> bool {
    let mut values = array.items().map(|item| item.value());
    let (Some(Some(receiver)), Some(Some(name)), None) =
        (values.next(), values.next(), values.next())
    else {
        return false;
    };
    let is_class = matches!(receiver, Expr::ClassConstantExpr(it) if it.is_class_name());
    (is_class || is_instance(receiver) || matches!(receiver, Expr::MagicConstantExpr(_)))
        && !matches!(name, Expr::StringLiteral(_))
}

/// Whether `doc_comment` has an annotation such as `@ORM\Id`, which libraries read by reflection.
pub fn has_annotation(doc_comment: &[u8]) -> bool {
    let mut triples = doc_comment.windows(3);
    triples.any(|it| !is_name_byte(it[0]) && it[1] == b'@' && it[2].is_ascii_uppercase())
}
