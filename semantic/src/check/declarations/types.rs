//! Declared types, and the default values that they accept.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::check::class_names::to_relative_class;
use crate::check::prelude::*;
use crate::names::FullName;

/// Intersections in a union are compared pairwise, so only this many are compared.
const MAX_COMPARED_INTERSECTIONS: usize = 32;

impl<'t> Checker<'t> {
    /// Converts a type without checking it. The set is empty if there is no type.
    pub(crate) fn to_type_set(&self, node: Option<Type<'t>>) -> T {
        let Some(node) = node else { return T::empty() };
        let null = if matches!(node, Type::NullableType(_)) { T::NULL } else { T::empty() };
        node.node().descendants_of().fold(null, |types, name| types | self.classify_type_name(name))
    }

    #[inline(always)]
    fn classify_type_name(&self, name: Name<'t>) -> T {
        self.classify_type_word(name, name.identifier())
    }

    /// `identifier` is that of `name`.
    #[inline(always)]
    fn classify_type_word(&self, name: Name<'t>, identifier: Option<FlatToken<'t>>) -> T {
        let builtin = match identifier {
            Some(token) => match token.kind() {
                K::ArrayKw => Some(T::ARRAY),
                K::CallableKw => Some(T::CALLABLE),
                K::StaticKw => Some(T::STATIC),
                _ => T::from_type_name(token.bytes(), self.version),
            },
            None => name.single_part().and_then(|word| T::from_type_name(&word, self.version)),
        };
        builtin.unwrap_or(T::CLASS)
    }

    /// Checks a type, which must not contain any of `forbidden`, and returns it as a set.
    #[inline(always)]
    pub(super) fn check_type(&mut self, node: Option<Type<'t>>, forbidden: T) -> T {
        let Some(node) = node else { return T::empty() };
        self.check_declared_type(node, forbidden)
    }

    #[inline(never)]
    fn check_declared_type(&mut self, node: Type<'t>, forbidden: T) -> T {
        let types = match node {
            Type::Name(name) => self.check_type_name(name),
            Type::NullableType(node) => {
                node.name().map_or(T::CLASS, |it| self.check_nullable_type(it))
            }
            Type::UnionType(union) => self.check_union_type(union),
            Type::IntersectionType(node) => self.check_intersection_type(node),
            Type::ParenType(_) => T::CLASS,
        };
        if types.intersects(forbidden) {
            self.report_forbidden_types(node, forbidden);
        } else if (T::NULL | T::FALSE).contains(types) {
            self.require_feature(Feature::StandaloneNullOrFalse, node);
        }
        types
    }

    pub(super) fn report_forbidden_types(&mut self, node: Type<'t>, forbidden: T) {
        for name in node.node().descendants_of::<Name<'t>>() {
            match self.classify_type_name(name) & forbidden {
                T::STATIC => _ = self.report(E::StaticParameterType, name),
                types if types.is_empty() => {}
                _ => _ = self.report(E::MisplacedType(to_text(&name.last_part())), name),
            }
        }
    }

    #[inline]
    fn check_type_name(&mut self, name: Name<'t>) -> T {
        let identifier = name.identifier();
        let types = self.classify_type_word(name, identifier);
        match identifier {
            None => self.check_qualified_type_name(name, types),
            Some(_) if types == T::TRUE => _ = self.require_feature(Feature::TrueType, name),
            Some(_) if types != T::CLASS && types != T::STATIC => {}
            Some(token) => {
                self.check_relative_class(token.bytes(), name);
                self.warn_class_type(name, token.bytes());
                if self.file.imports_reserved_name
                    && self.version >= V5_3
                    && let Some(class) = self.resolve_name(name, SymbolKind::Class)
                    && self.is_reserved_class_name(class.short_name())
                {
                    self.report(E::ReservedClassName(to_text(class.short_name())), name);
                }
            }
        }
        types
    }

    #[inline(never)]
    fn check_qualified_type_name(&mut self, name: Name<'t>, types: T) {
        let word = name.last_part();
        if !self.is_reserved_class_name(&word) {
            self.warn_class_type(name, &word);
            return;
        }
        let is_single = name.single_part().is_some();
        let relative = RelativeClass::named(&word).filter(|_| is_single);
        if types != T::CLASS || (relative == Some(RelativeClass::Static) && self.version >= V8_6) {
            self.report(E::QualifiedBuiltInType(to_text(&word)), name);
        } else if relative.is_some() && name.kind() != NameKind::FullyQualified {
            self.check_relative_class(&word, name);
        } else if self.version >= if is_single { V5_3 } else { V7_0 } {
            self.report(E::ReservedClassName(to_text(&word)), name);
        }
    }

    fn check_nullable_type(&mut self, name: Name<'t>) -> T {
        let types = self.check_type_name(name);
        if types.intersects(T::NULL | T::VOID | T::NEVER) {
            self.report(E::TypeMustStandAlone(to_text(&name.bytes())), name);
        }
        types | T::NULL
    }

    #[inline(never)]
    fn check_union_type(&mut self, union: UnionType<'t>) -> T {
        let (mut all_types, mut class_count) = (T::empty(), 0);
        for member in union.members() {
            let types = match member {
                Type::Name(name) => self.check_type_name(name),
                Type::ParenType(it) => {
                    it.inner().map_or(T::CLASS, |it| self.check_intersection_type(it))
                }
                _ => T::CLASS,
            };
            let overlapping = match types {
                T::CLASS => T::OBJECT,
                T::STATIC => T::OBJECT | T::STATIC,
                T::OBJECT => T::OBJECT | T::CLASS | T::STATIC,
                _ => types,
            };
            if types.intersects(T::RESOURCE | T::VOID | T::NEVER) {
                self.report(E::TypeMustStandAlone(to_text(&member.bytes())), member);
                continue;
            } else if all_types.intersects(overlapping) {
                self.report(E::RedundantType(to_text(&member.bytes())), member);
            } else if T::BOOL.contains(types) && all_types.intersects(T::BOOL) {
                self.report(E::TrueAndFalse, member);
            }
            all_types |= types;
            class_count += usize::from(types.intersects(T::CLASS | T::TRAVERSABLE));
        }
        if class_count > 1 {
            self.check_redundant_classes(union.members());
        }
        // If every member was rejected, `mixed` avoids further errors.
        if all_types.is_empty() { T::MIXED } else { all_types }
    }

    #[cold]
    fn check_intersection_type(&mut self, intersection: IntersectionType<'t>) -> T {
        for member in intersection.members() {
            if self.check_type_name(member) != T::CLASS
                || (to_relative_class(member).is_some() && !self.resolves_relative_types())
            {
                self.report(E::NonClassInIntersection(to_text(&member.bytes())), member);
            }
        }
        self.check_redundant_classes(intersection.members().map(Type::Name));
        T::CLASS
    }

    /// From PHP 8.5, `self` and `parent` in a named class are replaced with the classes' names.
    fn resolves_relative_types(&self) -> bool {
        self.version >= V8_5
            && self.scope.is_class_known()
            && !self.scope.is_in_class(K::AnonymousClass)
    }

    /// The class that `name` refers to in a type.
    fn resolve_type_name(&self, name: Name<'t>) -> Option<FullName> {
        let class = self.scope.class.filter(|_| self.resolves_relative_types());
        let class = class.and_then(|class| self.get_node::<ClassLike<'t>>(class.node));
        match (self.classify_type_name(name), to_relative_class(name), class) {
            (T::ITERABLE, ..) => Some(FullName::new(SymbolKind::Class, "Traversable")),
            (T::CLASS, Some(RelativeClass::Own), Some(class)) => {
                self.names.declared(class.syntax())
            }
            (T::CLASS, Some(_), Some(class)) => {
                self.resolve_name(class.extends().next()?, SymbolKind::Class)
            }
            (T::CLASS, Some(_), None) => Some(FullName::new(SymbolKind::Class, name.bytes())),
            (T::CLASS, None, _) => self.resolve_name(name, SymbolKind::Class),
            _ => None,
        }
    }

    /// Rejects each of `members` that repeats a class, or whose intersection another member implies.
    fn check_redundant_classes(&mut self, members: impl Iterator<Item = Type<'t>>) {
        let (mut classes, mut intersections) = (FxHashMap::default(), Vec::new());
        for member in members {
            let Type::Name(name) = member else {
                intersections.push(member);
                continue;
            };
            if let Some(class) = self.resolve_type_name(name) {
                let first = *classes.entry(class).or_insert(member);
                self.report_redundant_type(member, Some(first).filter(|&first| first != member));
            }
        }
        let mut previous: Vec<(Type<'t>, FxHashSet<FullName>)> = Vec::new();
        for intersection in intersections {
            let names = intersection.node().descendants_of::<Name<'t>>();
            let own: FxHashSet<_> = names.filter_map(|it| self.resolve_type_name(it)).collect();
            let class =
                own.iter().filter_map(|class| classes.get(class).copied()).min_by_key(|it| it.id());
            let other = previous.iter().find(|(_, it)| it.is_subset(&own) || own.is_subset(it));
            self.report_redundant_type(intersection, class.or(other.map(|other| other.0)));
            if previous.len() < MAX_COMPARED_INTERSECTIONS {
                previous.push((intersection, own));
            }
        }
    }

    fn report_redundant_type(&mut self, member: Type<'t>, overlapping: Option<Type<'t>>) {
        if let Some(other) = overlapping {
            self.report(E::RedundantType(to_text(&member.bytes())), member)
                .with_label(other.text_range(), "the other member");
        }
    }

    /// Checks that `default` is one of `types`, the set of `type_hint`, if PHP can fold it.
    pub(super) fn check_default_type(
        &mut self,
        declaration: impl FlatAst<'t>,
        default: Expr<'t>,
        type_hint: Type<'t>,
        types: T,
    ) {
        let types = if types.contains(T::FLOAT) { types | T::INT } else { types };
        let is_valid = match default {
            Expr::ArrayExpr(_) if types.contains(T::ARRAY) => true,
            // Before PHP 5.6, no other constant can be an array or `null`.
            Expr::ConstantExpr(constant) if self.version < V5_6 => {
                constant.name().is_some_and(|name| name.last_part().eq_ignore_ascii_case(b"null"))
            }
            _ if self.version < V5_6 => false,
            Expr::StringLiteral(_) => types.contains(T::STRING),
            Expr::IntegerLiteral(_) => types.contains(T::INT),
            Expr::ConstantExpr(it) if types.contains(T::NULL) && it.node().bytes() == b"null" => {
                true
            }
            _ => !self.fold(default.node(), Folding::Constant).is_constant_outside(types),
        };
        if !is_valid {
            self.report(E::DefaultOfWrongType, declaration)
                .at(default.text_range())
                .with_label(type_hint.text_range(), "the declared type");
        }
    }
}
