//! The rules for a property or a constant that overrides another.

use phront_php::PhpVersion;
use phront_php::ast::{self, AstNode};

use super::Linker;
use super::members::{HOOKS, Member, Source};
use super::signatures::NormalType;
use super::variance::Compatibility::{self, Compatible, Incompatible, Unresolved};
use crate::check::declarations::hooks::{HookKind, LinkedProperty};
use crate::check::finding::Finding;
use crate::diagnostic::CompileError as E;

impl Member<'_> {
    /// Whether a property can be read or written, as `hook` says, through its storage or that hook.
    fn supports(&self, hook: HookKind) -> bool {
        self.get_hook(hook).is_some()
            || (!self.is_virtual && (hook == HookKind::Get || !self.modifiers.is_readonly))
    }

    /// Whether it is a virtual property without `hook`.
    fn lacks(&self, hook: HookKind) -> bool {
        self.is_virtual && self.get_hook(hook).is_none()
    }
}

impl<'t> Linker<'t> {
    /// Checks the constant `child` against the inherited constant `parent`.
    pub(super) fn inherit_constant(
        &self,
        child: &Member<'t>,
        parent: Option<&Member<'t>>,
        findings: &mut Vec<Finding>,
    ) -> Compatibility {
        let Some(parent) = parent.filter(|parent| !parent.is_private()) else {
            findings.extend(self.reject_override(child));
            return Compatible;
        };
        findings.extend(
            self.check_modifiers(child, parent)
                .and_then(|()| self.check_visibility(child, parent))
                .err(),
        );
        let (result, is_valid) = match self.get_value_types(child, parent) {
            None => (Unresolved, true),
            Some((Some(actual), Some(expected))) => {
                let result = self.check_subtype(actual, expected);
                (result, result != Incompatible)
            }
            Some((_, expected)) => (Compatible, expected.is_none()),
        };
        findings.extend(
            (!is_valid).then(|| self.create_type_error(child, parent, "a subtype of that")),
        );
        result
    }

    /// Checks the property `child` against the inherited property `parent`, whose storage and hooks it inherits.
    pub(super) fn inherit_property(
        &self,
        child: &mut Member<'t>,
        parent: Option<&Member<'t>>,
        findings: &mut Vec<Finding>,
    ) -> Compatibility {
        let parent = parent.filter(|parent| !parent.is_private());
        for hook in
            HOOKS.into_iter().filter(|&hook| !parent.is_some_and(|parent| parent.supports(hook)))
        {
            findings.extend(child.get_hook(hook).and_then(|hook| self.reject_override(hook)));
        }
        let Some(parent) = parent else {
            findings.extend(
                self.reject_override(child).into_iter().chain(self.check_hooked_property(child)),
            );
            return Compatible;
        };
        let modifier_error = self.check_property_modifiers(child, parent).err();
        let (result, type_error) = self.check_property_type(child, parent);
        child.is_virtual &= parent.is_virtual;
        let mut hook_error = None;
        for (hook, inherited) in
            HOOKS.into_iter().filter_map(|hook| Some((hook, parent.get_hook(hook)?)))
        {
            match child.get_hook(hook) {
                Some(own) => hook_error = hook_error.or(self.check_hook(own, inherited).err()),
                None if inherited.modifiers.is_abstract && child.supports(hook) => {}
                None => child.hooks[hook as usize] = Some(inherited.clone()),
            }
        }
        let error = modifier_error.or(type_error).or(hook_error);
        let error = error.or_else(|| self.check_abstract_set_type(child, parent));
        findings.extend(error.or_else(|| self.check_hooked_property(child)));
        result
    }

    fn check_property_modifiers(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
    ) -> Result<(), Finding> {
        self.check_modifiers(child, parent)?;
        if child.modifiers.is_readonly != parent.modifiers.is_readonly
            && !parent.modifiers.is_abstract
        {
            return Err(self.create_conflict(child, parent, |child, parent| E::ReadonlyMismatch {
                child,
                parent,
            }));
        }
        self.check_visibility(child, parent)?;
        let required = parent.modifiers.set_visibility.unwrap_or(parent.visibility());
        if child.modifiers.set_visibility.is_some_and(|it| it < required)
            && !parent.lacks(HookKind::Set)
        {
            return Err(self.create_conflict(child, parent, |child, parent| {
                E::ReducedSetVisibility { child, parent }
            }));
        }
        Ok(())
    }

    /// Compares the types. PHP only considers the result for binding if both properties have one.
    fn check_property_type(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
    ) -> (Compatibility, Option<Finding>) {
        let create_error = |requirement| Some(self.create_type_error(child, parent, requirement));
        let (actual, expected) = match self.get_value_types(child, parent) {
            None => return (Unresolved, None),
            Some((None, None)) => return (Compatible, None),
            Some((Some(_), None)) => return (Compatible, create_error("omitted, like that")),
            Some((None, Some(_))) => return (Compatible, create_error("declared, like that")),
            Some((Some(actual), Some(expected))) => (actual, expected),
        };
        // In PHP 8.1 to 8.4, `self` and `parent` are equal to themselves in any class.
        let is_same_text = (PhpVersion::V8_1..PhpVersion::V8_5).contains(&self.version)
            && actual.relative.is_some()
            && (actual.relative, actual.builtins) == (expected.relative, expected.builtins)
            && [actual, expected].iter().all(|it| it.intersections.len() == 1);
        let (result, requirement) = if is_same_text {
            return (Compatible, None);
        } else if parent.lacks(HookKind::Set) {
            (self.check_subtype(actual, expected), "a subtype of that")
        } else if parent.lacks(HookKind::Get) {
            (self.check_subtype(expected, actual), "a supertype of that")
        } else {
            (
                self.check_subtype(actual, expected).min(self.check_subtype(expected, actual)),
                "the same as that",
            )
        };
        (result, if result == Incompatible { create_error(requirement) } else { None })
    }

    /// Checks that a property without a `set` hook accepts what that of its abstract `parent` accepts.
    fn check_abstract_set_type(&self, child: &Member<'t>, parent: &Member<'t>) -> Option<Finding> {
        let is_replaced = parent.modifiers.is_abstract && child.get_hook(HookKind::Set).is_none();
        let hook = parent.get_hook(HookKind::Set).filter(|_| is_replaced)?;
        let accepted = self.get_signature(hook)?.parameters.first()?.declared_type.as_ref()?;
        let actual = self.get_signature(child)?.value_type.as_ref()?;
        (self.check_subtype(accepted, actual) == Incompatible)
            .then(|| self.create_type_error(child, hook, "a supertype of the parameter type"))
    }

    /// The rules for hooks that PHP checks only after inheritance if the class has a parent.
    fn check_hooked_property(&self, property: &Member<'t>) -> Option<Finding> {
        let hooks = || property.hooks.iter().flatten();
        hooks().next()?;
        let returns_reference = property.get_hook(HookKind::Get).is_some_and(
            |hook| matches!(hook.source, Source::Hook(node, _) if node.by_reference().is_some()),
        );
        let linked = LinkedProperty {
            is_virtual: property.is_virtual,
            has_both_hooks: hooks().count() == HOOKS.len(),
            has_abstract_hook: hooks().any(|hook| hook.modifiers.is_abstract),
            abstract_range: property.range.filter(|_| property.modifiers.is_abstract),
            default_range: property.default_range,
            reference_get_range: property.range.filter(|_| returns_reference),
            set_visibility_range: property.modifiers.set_visibility.and(property.range),
        };
        linked.find_errors().next().map(|(error, range)| self.create_finding(error, range))
    }

    /// Checks that the parameter of each `set` hook of the class at `index` accepts the type of its
    /// property. Returns `false` if that depends on an unknown class, which defers the binding.
    pub(super) fn check_set_hook_parameters(
        &self,
        index: usize,
        findings: &mut Vec<Finding>,
    ) -> bool {
        let may_have_hooks = |member| match member {
            ast::Member::PropertyDecl(property) => property.hook_list().is_some(),
            ast::Member::MethodDecl(method) => {
                let list = method.parameter_list();
                list.is_some_and(|list| list.parameters().any(|it| it.hook_list().is_some()))
            }
            _ => false,
        };
        if self.version < PhpVersion::V8_4
            || !self.classes[index].node.members().any(may_have_hooks)
        {
            return true;
        }
        let members = self.list_members(index);
        let results = members.iter().filter_map(|property| {
            let hook = property.get_hook(HookKind::Set)?;
            let Source::Hook(node, _) = hook.source else { return None };
            let parameter = node.parameter_list()?.parameters().next()?;
            let accepted = self.get_signature(hook)?.parameters.first()?.declared_type.as_ref()?;
            let result =
                self.check_subtype(self.get_signature(property)?.value_type.as_ref()?, accepted);
            if result == Incompatible && !self.is_uncertain.get() {
                findings.push(self.create_finding(E::HookParameterType, parameter.text_range()));
            }
            Some(result)
        });
        results.filter(|&result| result == Unresolved).count() == 0
    }

    /// The types of `child` and `parent`, or `None` if one cannot be resolved.
    fn get_value_types<'m>(
        &self,
        child: &'m Member<'t>,
        parent: &'m Member<'t>,
    ) -> Option<(Option<&'m NormalType>, Option<&'m NormalType>)> {
        Some((
            self.get_signature(child)?.value_type.as_ref(),
            self.get_signature(parent)?.value_type.as_ref(),
        ))
    }

    fn create_type_error(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
        requirement: &'static str,
    ) -> Finding {
        self.create_conflict(child, parent, |child, parent| E::IncompatibleType {
            child,
            requirement,
            parent,
        })
    }
}
