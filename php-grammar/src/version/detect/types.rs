//! Features of type declarations.

use phront_syntax::{Node, Token};

use super::{AstNodeExt, Feature as F, FeatureDetector};
use crate::SyntaxKind as K;
use crate::ast::flat::{Name, Type};

/// The features that [`visit_type`] reports.
pub(super) const FEATURES: &[F] = &[
    F::NullableType,
    F::UnionType,
    F::IntersectionType,
    F::DnfType,
    F::CallableType,
    F::StaticType,
    F::ScalarType,
    F::VoidType,
    F::IterableType,
    F::ObjectType,
    F::MixedType,
    F::NeverType,
];

/// `allows_static` is false where `static` is an error in every version.
#[inline]
pub(super) fn visit_type(
    detector: &mut FeatureDetector,
    ty: Option<Type<'_>>,
    allows_static: bool,
) {
    if let Some(ty) = ty {
        visit_declared_type(detector, ty, allows_static);
    }
}

fn visit_declared_type(detector: &mut FeatureDetector, ty: Type<'_>, allows_static: bool) {
    match ty {
        Type::NullableType(_) => detector.report(F::NullableType, ty.first_token()),
        Type::IntersectionType(_) => {
            detector.report(F::IntersectionType, ty.node().find_child_token(K::Ampersand));
        }
        Type::UnionType(union) => {
            match union.members().find(|member| matches!(member, Type::ParenType(_))) {
                Some(intersection) => detector.report(F::DnfType, intersection.node()),
                None => detector.report(F::UnionType, union.node().find_child_token(K::Pipe)),
            }
        }
        Type::Name(_) | Type::ParenType(_) => {}
    }

    for name in ty.node().descendants_of::<Name>() {
        let feature = match name.first_token().kind() {
            K::CallableKw => F::CallableType,
            K::StaticKw if allows_static => F::StaticType,
            // Older versions treat the other types as classes.
            _ if detector.only_unsupported => continue,
            _ => match F::from_type_name(name.node().bytes()) {
                Some(feature) => feature,
                None => continue,
            },
        };
        detector.report(feature, name.node());
    }
}
