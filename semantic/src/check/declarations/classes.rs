//! Classes, interfaces, traits and enums, with their methods, constants, cases and trait uses.

use super::attributes::AttributeTargets;
use super::modifiers::FlatDeclaration;
use crate::bindings::find_method_head;
use crate::check::expressions::constants::ConstantContext;
use crate::check::guards::may_fold_to_array;
use crate::check::name_map::Definition;
use crate::check::prelude::*;
use crate::check::scope::ClassScope;

/// A key in `Checker::symbols` that records that the class uses a trait.
pub(crate) const USES_TRAIT: (Category, &[u8]) = (Category::Class, b"");

/// A key in `Checker::symbols` that records that a `set` hook may need unknown classes to be checked.
pub(crate) const MAY_DEFER_HOOKS: (Category, &[u8]) = (Category::Class, b"set");

/// A key in `Checker::symbols` that records that the class has a hook, which can defer its binding.
pub(crate) const HAS_HOOKS: (Category, &[u8]) = (Category::Class, b"hooks");

/// A key in `Checker::symbols` that records that a later class has the name of this hoisted class.
pub(crate) const IS_REDECLARED: (Category, &[u8]) = (Category::Class, b"redeclared");

const METHOD_MODIFIERS: M = M::VISIBILITY.union(M::STATIC).union(M::ABSTRACT).union(M::FINAL);

impl<'t> Checker<'t> {
    pub(crate) fn check_class(&mut self, node: ClassLike<'t>) {
        let (kind, name) = (node.node().kind(), node.name());
        let is_named = kind != K::AnonymousClass;
        let allowed = if is_named { M::ABSTRACT | M::FINAL | M::READONLY } else { M::READONLY };
        let mut class = ClassScope {
            modifiers: self.check_modifiers(node, allowed),
            is_top_level: is_named && self.file.is_top_level(node),
            ..ClassScope::new(node, name)
        };
        let mut bindable_parent = None;
        for parent in node.extends() {
            (class.inherits, class.has_parent) = (true, kind != K::InterfaceDecl);
            bindable_parent = class.has_parent.then_some(parent);
            // PHP 7.0 to 7.2 look up a parent class called `\self` at run time.
            let is_deferred = class.has_parent
                && (V7_0..V7_3).contains(&self.version)
                && parent.kind() == NameKind::FullyQualified;
            if !is_deferred {
                self.check_non_relative_name(parent);
            }
        }
        for interface in node.implements() {
            (class.inherits, bindable_parent) = (true, None);
            self.check_non_relative_name(interface);
        }
        if let Some(name) = name {
            self.declare_class(node, name, class.is_top_level && !class.inherits);
        }
        if class.is_top_level && (self.version >= V7_0 || self.file.is_outermost(node)) {
            self.record_top_level_class(node, class.name_range, bindable_parent);
        }
        class.inherits |= kind == K::EnumDecl;
        let outer_class = self.enter_scope(node).class.replace(class);
        self.check_attributes(node, AttributeTargets::CLASS);
        if let ClassLike::EnumDecl(node) = node
            && let Some(backing_type) = node.backing_type()
        {
            class.backing_type = self.check_type(Some(backing_type), T::empty());
            self.scope.class = Some(class);
            if class.backing_type != T::INT && class.backing_type != T::STRING {
                self.report(E::InvalidBackingType, backing_type);
            }
        }
        // The arguments of an anonymous class are outside its scope.
        if let ClassLike::AnonymousClass(node) = node
            && let Some(arguments) = node.argument_list()
        {
            self.enter_scope(arguments).class = outer_class;
        }
    }

    /// Checks and records the `name` of a class. A hoisted class is known while the file compiles.
    fn declare_class(&mut self, node: ClassLike<'t>, name: FlatToken<'t>, is_hoisted: bool) {
        if let Some(outer) = self.scope.class {
            self.report_token(E::NestedClass, node, name)
                .with_label(outer.name_range, "the outer class");
        }
        if self.is_reserved_class_name(name.bytes()) {
            self.report_token(E::ReservedClassName, node, name);
        } else if self.is_deprecated_class_name(name.bytes()) {
            self.warn_name("class", node, name);
        }
        self.declare_symbol(SymbolKind::Class, node, name);
        let first = match is_hoisted {
            true => self.add_hoisted(Category::HoistedClass, node, name),
            false => self.get_hoisted(Category::HoistedClass, name.bytes()),
        };
        if let Some(first) = first {
            self.symbols.add(first.node, IS_REDECLARED.0, IS_REDECLARED.1, Definition::default());
        }
    }

    /// Records a member of the current class, and rejects a duplicate.
    #[inline]
    pub(super) fn declare_member(
        &mut self,
        category: Category,
        node: impl FlatAst<'t>,
        name: FlatToken<'t>,
    ) -> Option<()> {
        let definition = Definition { node: node.id(), name_range: name.text_range() };
        let first = self.symbols.add(self.scope.class?.node, category, name.bytes(), definition)?;
        self.report_duplicate(E::DuplicateMember, node, name, first.name_range);
        Some(())
    }

    pub(crate) fn check_method(&mut self, method: MethodDecl<'t>) -> Option<()> {
        let (name, by_reference) = find_method_head(method);
        self.enter_function(method, by_reference);
        let (name, class) = (name?, self.scope.class?);
        let modifiers = self.check_modifiers(method, METHOD_MODIFIERS);
        let is_abstract = modifiers.contains(M::ABSTRACT);
        self.warn_method_modifiers(method, name, modifiers);
        self.declare_member(Category::Function, method, name);
        let is_in_interface = class.kind == K::InterfaceDecl;
        if is_in_interface {
            self.forbid_modifiers(method, M::NON_PUBLIC | M::ABSTRACT | M::FINAL);
        } else if is_abstract && class.kind == K::TraitDecl {
            self.require_modifier_feature(method, M::PRIVATE, Feature::AbstractPrivateInTrait);
        } else if is_abstract {
            self.forbid_combination(method, M::PRIVATE, M::ABSTRACT);
            self.check_abstract_member(method, class);
        }
        self.check_body(method, name, method.body().is_some(), is_abstract || is_in_interface);
        let is_magic = name.bytes().starts_with(b"__");
        let is_to_string =
            is_magic && self.version >= V8_0 && name.bytes().eq_ignore_ascii_case(b"__toString");
        let implied_type = if is_to_string { T::STRING } else { T::empty() };
        let returns = self.check_signature(method.into(), AttributeTargets::METHOD, implied_type);
        if is_magic {
            self.check_magic_method(method, name, returns);
        } else if self.version < V8_0 && class.kind == K::ClassDecl && self.file.is_global() {
            self.check_php4_constructor(method, name, class);
        }
        Some(())
    }

    /// Checks that a method or hook has a body if and only if it is not abstract.
    #[inline]
    pub(super) fn check_body(
        &mut self,
        node: impl FlatAst<'t>,
        name: FlatToken<'t>,
        has_body: bool,
        is_abstract: bool,
    ) {
        if has_body == is_abstract {
            self.report_token(
                if has_body { E::UnexpectedBody } else { E::MissingBody },
                node,
                name,
            );
        }
    }

    /// Checks that `class` can have the abstract `member`.
    pub(super) fn check_abstract_member(
        &mut self,
        member: impl FlatDeclaration<'t>,
        class: ClassScope,
    ) {
        // PHP 7.0 to 7.3 check only the classes that they link at compile time.
        let is_link_error = (V7_0..V7_4).contains(&self.version);
        if class.kind == K::TraitDecl
            || class.modifiers.contains(M::ABSTRACT)
            || (is_link_error && !class.is_top_level)
        {
            return;
        }
        self.report(E::AbstractInConcreteClass, member)
            .at(member.range_of(member.find_modifier(M::ABSTRACT)))
            .with_label(class.name_range, "this class is not abstract")
            .suppressing_members = (class.node, if is_link_error { &[USES_TRAIT] } else { &[] });
    }

    pub(crate) fn check_class_constants(&mut self, node: ClassConstDecl<'t>) {
        if self.check_modifiers(node, M::VISIBILITY | M::FINAL).contains(M::FINAL) {
            self.forbid_combination(node, M::FINAL, M::PRIVATE);
            self.require_modifier_feature(node, M::FINAL, Feature::FinalConstant);
        }
        if self.scope.is_in_class(K::InterfaceDecl) {
            self.forbid_modifiers(node, M::NON_PUBLIC);
        } else if self.scope.is_in_class(K::TraitDecl) {
            self.require_feature(Feature::TraitConstant, node).map(|it| it.at(node.start_range()));
        }
        self.check_attributes(node, AttributeTargets::CLASS_CONSTANT);
        let type_hint = node.type_hint();
        let types = self.check_type(type_hint, T::VOID | T::NEVER | T::CALLABLE);
        self.file.has_float_constants |= types.contains(T::FLOAT);
        for constant in node.constants() {
            let value = constant.value();
            self.check_class_constant(constant, constant.name(), value);
            if let (Some(value), Some(type_hint)) = (value, type_hint) {
                self.check_default_type(node, value, type_hint, types);
            }
        }
    }

    #[inline]
    fn check_class_constant(
        &mut self,
        node: impl FlatAst<'t>,
        name: Option<FlatToken<'t>>,
        value: Option<Expr<'t>>,
    ) -> Option<()> {
        if name?.bytes().eq_ignore_ascii_case(b"class") {
            self.report(E::ConstantNamedClass, node).at(name?.text_range());
        } else if name?.bytes().eq_ignore_ascii_case(b"namespace") && self.version >= V8_6 {
            self.warn_name("class constant", node, name?);
        }
        self.declare_member(Category::Constant, node, name?);
        self.file.has_array_constants |= may_fold_to_array(value?.kind());
        self.check_constant_expression(value?, ConstantContext::Member);
        Some(())
    }

    pub(crate) fn check_enum_case(&mut self, case: EnumCase<'t>) -> Option<()> {
        let (class, value) = (self.scope.class?, case.value());
        self.check_class_constant(case, case.name(), value);
        self.check_attributes(case, AttributeTargets::CLASS_CONSTANT);
        let error = match (value, class.backing_type.is_empty()) {
            _ if class.kind != K::EnumDecl => E::CaseOutsideEnum,
            // PHP 8.1 evaluates cases at compile time, and later versions on first use.
            (Some(value), false) if self.version == V8_1 => {
                return self.check_case_value(case, value, class);
            }
            (Some(_), false) | (None, true) => return None,
            (Some(_), true) => E::CaseWithValue,
            (None, false) => E::CaseWithoutValue,
        };
        self.report(error, case).at(case.range_of(case.name()));
        Some(())
    }

    fn check_case_value(
        &mut self,
        case: EnumCase<'t>,
        value: Expr<'t>,
        class: ClassScope,
    ) -> Option<()> {
        let range = value.text_range();
        let key = match self.fold(value.node(), Folding::Constant) {
            Folded::Dynamic if self.may_use_extension_constant(value) => return None,
            Folded::Dynamic => {
                self.require_feature(Feature::DeferredCaseValue, case)?.at(range);
                return None;
            }
            folded if folded.is_constant_outside(class.backing_type) => {
                self.report(E::DefaultOfWrongType, case).at(range);
                return None;
            }
            Folded::Exact(Value::String(text)) => text.to_vec(),
            Folded::Exact(Value::Int(number)) => number.to_string().into_bytes(),
            _ => return None,
        };
        let first = self.rare.case_values.insert((class.node, key), range)?;
        self.report(E::DuplicateCaseValue, case).at(range).with_label(first, "first used here");
        Some(())
    }

    /// Whether `value` has a global constant with a prefix, such as `AMQP_DURABLE`. A third-party
    /// extension may define it, and the table has only the extensions of php-src. The same holds for
    /// a constant of a class that the file does not declare.
    fn may_use_extension_constant(&self, value: Expr<'t>) -> bool {
        let names = value.node().descendants_of::<ConstantExpr<'t>>().filter_map(|it| it.name());
        names.filter_map(|name| self.resolve_name(name, SymbolKind::Constant)).any(|name| {
            name.namespace().is_empty()
                && name.as_bytes().contains(&b'_')
                && self.find_symbol(SymbolKind::Constant, name.as_bytes()).is_none()
        }) || value.node().descendants_of().any(|it| self.is_external_class_constant(it))
    }

    pub(crate) fn check_trait_use(&mut self, node: TraitUse<'t>) -> Option<()> {
        let class = self.scope.class?;
        self.symbols.add(class.node, USES_TRAIT.0, USES_TRAIT.1, Definition::default());
        if class.kind == K::InterfaceDecl {
            self.report(E::TraitInInterface, node).at(node.start_range());
        }
        node.traits().for_each(|name| _ = self.check_non_relative_name(name));
        for adaptation in node.adaptations() {
            if self.version >= V8_0 {
                let names = adaptation.node().descendants_of();
                names.for_each(|name| _ = self.check_non_relative_name(name));
            }
            if let TraitAdaptation::TraitAlias(alias) = adaptation {
                self.check_modifiers(alias, METHOD_MODIFIERS);
                self.forbid_modifiers(alias, M::STATIC | M::ABSTRACT);
                self.require_modifier_feature(alias, M::FINAL, Feature::FinalTraitAlias);
            }
        }
        Some(())
    }
}
