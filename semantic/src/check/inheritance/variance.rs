//! Subtyping, as far as PHP can decide it with the classes that it knows.

use phront_php::PhpVersion;

use super::Linker;
use super::classes::ClassId;
use super::signatures::NormalType;
use crate::check::type_set::TypeSet as T;
use crate::names::FullName;

/// A result in three-valued logic: the minimum is the conjunction, and the maximum the disjunction.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Compatibility {
    Incompatible,
    /// It depends on a class that is not bound yet.
    Unresolved,
    Compatible,
}

use Compatibility::{Compatible, Incompatible, Unresolved};

impl From<bool> for Compatibility {
    fn from(is_compatible: bool) -> Self {
        if is_compatible { Compatible } else { Incompatible }
    }
}

fn require_all(results: impl Iterator<Item = Compatibility>) -> Compatibility {
    results.min().unwrap_or(Compatible)
}

/// Stops at the first success, so that the classes of later alternatives add no uncertainty.
fn require_any(mut results: impl Iterator<Item = Compatibility>) -> Compatibility {
    let best = results.try_fold(Incompatible, |best, it| (it != Compatible).then(|| best.max(it)));
    best.unwrap_or(Compatible)
}

impl Linker<'_> {
    /// Whether every value of `subtype` is one of `supertype`.
    pub(super) fn check_subtype(
        &self,
        subtype: &NormalType,
        supertype: &NormalType,
    ) -> Compatibility {
        let step_count = (subtype.class_count() + 1).saturating_mul(supertype.class_count() + 1);
        if self.consume_steps(step_count).is_none() {
            return Unresolved;
        }
        if self.version < PhpVersion::V7_4 {
            let widens_to_iterable = supertype.has_iterable
                && self.is_nullability_kept(subtype, supertype)
                && match &subtype.intersections[..] {
                    [] => subtype.builtins - T::NULL == T::ARRAY,
                    classes => classes[0][0].is("Traversable"),
                };
            return (widens_to_iterable || self.is_invariant_subtype(subtype, supertype)).into();
        }
        if supertype.builtins == T::MIXED && !subtype.builtins.contains(T::VOID) {
            return Compatible;
        }
        let mut added = subtype.builtins - supertype.builtins - T::NEVER;
        if added.contains(T::STATIC) && self.accepts_static(supertype, subtype.scope) {
            added -= T::STATIC;
        }
        if !added.is_empty() {
            return Incompatible;
        }
        require_all(subtype.intersections.iter().map(|classes| {
            match self.check_intersection(subtype.scope, classes, supertype) {
                Unresolved if self.is_builtin_iterable(subtype, &classes[0]) => Incompatible,
                result => result,
            }
        }))
    }

    /// The rule before PHP 7.4: the types are the same, except that `subtype` may exclude `null`.
    pub(super) fn is_invariant_subtype(
        &self,
        subtype: &NormalType,
        supertype: &NormalType,
    ) -> bool {
        let [first, second] =
            [subtype, supertype].map(|it| it.intersections.first().map(|it| &it[0]));
        let is_same_class = match (first, second) {
            // Some releases of PHP 5 compare the names as written, or without their namespaces.
            (Some(first), Some(second)) if self.version < PhpVersion::V7_0 => {
                subtype.relative.or(supertype.relative).is_some()
                    || first.short_name().eq_ignore_ascii_case(second.short_name())
            }
            _ => first == second,
        };
        is_same_class
            && subtype.builtins - T::NULL == supertype.builtins - T::NULL
            && self.is_nullability_kept(subtype, supertype)
    }

    fn is_nullability_kept(&self, subtype: &NormalType, supertype: &NormalType) -> bool {
        self.version < PhpVersion::V7_1
            || !(subtype.builtins - supertype.builtins).contains(T::NULL)
    }

    /// Whether `class` is a part of `iterable` in `declared`, which PHP only treats as a class from 8.2 on.
    fn is_builtin_iterable(&self, declared: &NormalType, class: &FullName) -> bool {
        self.version < PhpVersion::V8_2 && declared.has_iterable && class.is("Traversable")
    }

    /// Whether `supertype` accepts the `static` of the class `scope`.
    fn accepts_static(&self, supertype: &NormalType, scope: ClassId) -> bool {
        // One member of an intersection is enough for PHP, but it skips those inside a union.
        let is_union = supertype.intersections.len() > 1 || !supertype.builtins.is_empty();
        let alternatives = supertype.intersections.iter().filter(|it| it.len() == 1 || !is_union);
        supertype.builtins.contains(T::OBJECT)
            || (alternatives.flatten())
                .filter(|name| !self.is_builtin_iterable(supertype, name))
                .filter_map(|name| self.find_class_in(scope, name))
                .any(|class| self.is_subclass(scope, class))
    }

    /// Whether `supertype` accepts the intersection of `classes`, which are named in `scope`.
    fn check_intersection(
        &self,
        scope: ClassId,
        classes: &[FullName],
        supertype: &NormalType,
    ) -> Compatibility {
        let test_classes = |predicate: &dyn Fn(ClassId) -> bool| {
            let found = classes.iter().map(|name| self.find_class_in(scope, name));
            require_any(
                found.map(|class| class.map_or(Unresolved, |class| predicate(class).into())),
            )
        };
        let has_exceptions = self.version >= PhpVersion::V8_5 && classes.len() == 1;
        let is_closure = |class| matches!(class, ClassId::Builtin(it) if it.name() == "Closure");
        let is_final = || self.get_class_modifiers(scope).is_final;
        let builtin_rules: [(bool, &dyn Fn(ClassId) -> bool); 3] = [
            (supertype.builtins.contains(T::OBJECT), &|_| true),
            (supertype.builtins.contains(T::CALLABLE) && has_exceptions, &is_closure),
            (supertype.builtins.contains(T::STATIC) && has_exceptions && is_final(), &|it| {
                it == scope
            }),
        ];
        let builtin_results =
            builtin_rules.into_iter().filter(|rule| rule.0).map(|rule| test_classes(rule.1));
        let class_results = supertype.intersections.iter().map(|required| {
            require_all(required.iter().map(|name| {
                if classes.contains(name) {
                    return Compatible;
                }
                let ancestor = self.find_class_in(supertype.scope, name);
                ancestor.map_or(Unresolved, |ancestor| {
                    test_classes(&|it| self.is_subclass(it, ancestor))
                })
            }))
        });
        require_any(builtin_results.chain(class_results))
    }
}
