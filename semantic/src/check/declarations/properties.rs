//! Properties, declared or promoted from a constructor's parameters.

use super::attributes::AttributeTargets;
use super::modifiers::FlatDeclaration;
use crate::check::expressions::constants::ConstantContext;
use crate::check::prelude::*;
use crate::check::scope::ClassScope;

impl<'t> Checker<'t> {
    pub(crate) fn check_properties(&mut self, node: PropertyDecl<'t>) -> Option<()> {
        let (class, type_hint) = (self.scope.class?, node.type_hint());
        let modifiers = self.check_modifiers(node, M::all());
        self.check_attributes(node, AttributeTargets::PROPERTY);
        let types = self.check_type(type_hint, T::VOID | T::NEVER | T::CALLABLE | T::STATIC);
        let is_readonly = (modifiers | class.modifiers).contains(M::READONLY);
        if modifiers.intersects(!(M::VISIBILITY | M::STATIC))
            || is_readonly
            || !matches!(class.kind, K::ClassDecl | K::TraitDecl)
        {
            self.check_property_modifiers(node, modifiers, class);
        }
        for property in node.properties() {
            self.declare_member(Category::Variable, property, property.name()?);
            let Some(default) = property.default() else { continue };
            self.check_constant_expression(default, ConstantContext::Member);
            if let Some(type_hint) = type_hint {
                self.check_default_type(node, default, type_hint, types);
            }
            if is_readonly {
                self.require_feature(Feature::ReadonlyDefault, property)
                    .map(|finding| finding.at(default.text_range()));
            }
        }
        Some(())
    }

    fn check_property_modifiers(
        &mut self,
        node: PropertyDecl<'t>,
        modifiers: M,
        class: ClassScope,
    ) -> Option<()> {
        let name = node.properties().next()?.name()?;
        let is_in_interface = class.kind == K::InterfaceDecl;
        if class.kind == K::EnumDecl {
            self.report(E::PropertyInEnum, node).at(name.text_range());
        } else if (modifiers.contains(M::ABSTRACT) || is_in_interface) && node.hook_list().is_none()
        {
            self.report(E::PropertyWithoutHooks, node).at(name.text_range());
        } else if is_in_interface {
            self.forbid_modifiers(node, M::NON_PUBLIC | M::ABSTRACT | M::FINAL);
        }
        if modifiers.contains(M::FINAL) {
            self.forbid_combination(node, M::FINAL, M::PRIVATE);
            self.require_modifier_feature(node, M::FINAL, Feature::FinalProperty);
        }
        if modifiers.contains(M::STATIC) {
            if class.modifiers.contains(M::READONLY) {
                self.forbid_modifiers(node, M::STATIC);
            }
            self.forbid_combination(node, M::READONLY, M::STATIC);
            self.require_modifier_feature(node, M::SET_VISIBILITY, Feature::StaticSetVisibility);
        }
        self.check_write_restrictions(node, name, modifiers | class.modifiers, node.type_hint());
        Some(())
    }

    /// Checks `readonly` and the `set` visibility. `modifiers` includes those of the class.
    fn check_write_restrictions(
        &mut self,
        node: impl FlatDeclaration<'t>,
        name: FlatToken<'t>,
        modifiers: M,
        type_hint: Option<Type<'t>>,
    ) {
        if modifiers.intersects(M::READONLY | M::SET_VISIBILITY) && type_hint.is_none() {
            self.report(E::PropertyNeedsType, node).at(name.text_range());
        }
        if modifiers.intersects(M::SET_VISIBILITY) {
            self.forbid_combination(node, M::PUBLIC_SET, M::NON_PUBLIC);
            self.forbid_combination(node, M::PROTECTED_SET, M::PRIVATE);
        }
    }

    pub(super) fn check_promoted_property(
        &mut self,
        parameter: Parameter<'t>,
        name: FlatToken<'t>,
        types: T,
        can_promote: bool,
    ) {
        let allowed = M::VISIBILITY | M::SET_VISIBILITY | M::READONLY | M::FINAL;
        let (modifiers, type_hint) =
            (self.check_modifiers(parameter, allowed), parameter.type_hint());
        if self.version < V8_0 {
            return;
        }
        if modifiers.contains(M::FINAL) {
            self.require_modifier_feature(parameter, M::FINAL, Feature::FinalPromotion);
        }
        let Some(class) = self.scope.class.filter(|_| can_promote) else {
            let token = parameter.modifier_tokens().next().unwrap_or(name);
            self.report(E::MisplacedPromotion, parameter).at(token.text_range());
            return;
        };
        if parameter.variadic().is_some() {
            self.report(E::VariadicPromotion, parameter).at(name.text_range());
        }
        if let Some(type_hint) = type_hint.filter(|_| types.contains(T::CALLABLE)) {
            self.report_forbidden_types(type_hint, T::CALLABLE);
        }
        self.declare_member(Category::Variable, parameter, name);
        self.check_write_restrictions(parameter, name, modifiers | class.modifiers, type_hint);
    }
}
