//! Property hooks.

use std::borrow::Cow;

use super::attributes::AttributeTargets;
use super::classes::MAY_DEFER_HOOKS;
use super::modifiers::FlatDeclaration;
use crate::check::class_names::to_relative_class;
use crate::check::declarations::classes::HAS_HOOKS;
use crate::check::name_map::Definition;
use crate::check::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum HookKind {
    Get,
    Set,
}

impl HookKind {
    pub fn from_name(name: &[u8]) -> Option<Self> {
        match LowercaseName::new(name).as_bytes() {
            b"get" => Some(Self::Get),
            b"set" => Some(Self::Set),
            _ => None,
        }
    }
}

/// The property name, without its `$`, and the hook of `parent::$a::get()`.
#[inline]
pub(crate) fn match_parent_hook_call(
    call: StaticCallExpr<'_>,
    version: PhpVersion,
) -> Option<(Cow<'_, [u8]>, HookKind)> {
    let Expr::StaticPropertyExpr(property) = call.class()?.expr()? else { return None };
    if version < V8_4 || to_relative_class(property.class()?.name()?)? != RelativeClass::Parent {
        return None;
    }
    let hook_kind = HookKind::from_name(&call.name()?.literal_name(version)?)?;
    Some((property.name()?.variable_name(version)?, hook_kind))
}

/// Whether `hook` accesses `$this->name`, where `name` is `variable` without its `$`.
fn accesses_backing_value(hook: PropertyHook<'_>, variable: &[u8], version: PhpVersion) -> bool {
    hook.node().descendants_in_scope().filter_map(PropertyExpr::cast).any(|access| {
        access.object().is_some_and(|it| it.unparenthesized().is_variable_named("this", version))
            && access.name().and_then(|name| name.literal_name(version)).as_deref()
                == variable.get(1..)
    })
}

/// Whether the property `variable` with the hooks in `list` has no backing value of its own.
pub(crate) fn is_virtual(list: HookList<'_>, variable: &[u8], version: PhpVersion) -> bool {
    !list.hooks().any(|hook| {
        let kind = hook.name().and_then(|name| HookKind::from_name(name.bytes()));
        // `set => $value` assigns the backing value.
        (kind == Some(HookKind::Set) && hook.value().is_some())
            || accesses_backing_value(hook, variable, version)
    })
}

/// A hooked property, together with the storage and the hooks that it inherits.
///
/// Each range is present if the property has that attribute, and is where an error is reported.
pub(crate) struct LinkedProperty {
    pub is_virtual: bool,
    pub has_both_hooks: bool,
    pub has_abstract_hook: bool,
    pub abstract_range: Option<TextRange>,
    pub default_range: Option<TextRange>,
    pub reference_get_range: Option<TextRange>,
    pub set_visibility_range: Option<TextRange>,
}

impl LinkedProperty {
    /// Applies the rules that PHP checks after inheritance, in PHP's order.
    pub fn find_errors(self) -> impl Iterator<Item = (E, TextRange)> {
        let Self { is_virtual, has_both_hooks, .. } = self;
        let rules = [
            (E::VirtualDefault, self.default_range, is_virtual),
            (E::ReferenceBypassesHook, self.reference_get_range, !is_virtual && has_both_hooks),
            (E::NoAbstractHook, self.abstract_range, !self.has_abstract_hook),
            (E::VirtualSetVisibility, self.set_visibility_range, is_virtual && !has_both_hooks),
        ];
        rules.into_iter().filter_map(|(error, range, applies)| applies.then_some((error, range?)))
    }
}

impl<'t> Checker<'t> {
    pub(crate) fn check_hook_list(&mut self, list: HookList<'t>) -> Option<()> {
        if let Some(class) = self.scope.class {
            self.symbols.add(class.node, HAS_HOOKS.0, HAS_HOOKS.1, Default::default());
        }
        if let Some(parameter) = list.parent_as::<Parameter<'t>>() {
            return self.check_hooked_property(
                parameter,
                parameter.name()?,
                parameter.type_hint(),
                None,
                list,
            );
        }
        let node: PropertyDecl<'t> = list.parent_as()?;
        let property = node.properties().next()?;
        self.check_hooked_property(
            node,
            property.name()?,
            node.type_hint(),
            property.default(),
            list,
        )
    }

    fn check_hooked_property(
        &mut self,
        property: impl FlatDeclaration<'t>,
        name: FlatToken<'t>,
        type_hint: Option<Type<'t>>,
        default: Option<Expr<'t>>,
        list: HookList<'t>,
    ) -> Option<()> {
        self.enter_scope(list).hooked_property =
            (type_hint.map_or(0, FlatAst::id), name.text_range());
        let (class, modifiers) = (self.scope.class?, property.modifier_flags());
        if (modifiers | class.modifiers).intersects(M::STATIC | M::READONLY) {
            self.report(E::UnhookableProperty, list).at(name.text_range());
        }
        if list.hooks().next().is_none() {
            self.report(E::EmptyHookList, list);
            return None;
        }
        let is_in_interface = class.kind == K::InterfaceDecl;
        let is_abstract = modifiers.contains(M::ABSTRACT);
        let (mut get, mut set) = (None, None);
        let mut has_abstract_hook = false;
        for hook in list.hooks() {
            let (hook_name, has_value) = (hook.name()?, hook.value().is_some());
            let (kind, has_body) =
                (HookKind::from_name(hook_name.bytes()), has_value || hook.body().is_some());
            self.check_body(
                hook,
                hook_name,
                has_body,
                is_in_interface || (is_abstract && !has_body),
            );
            self.check_modifiers(hook, M::FINAL);
            if !has_body || modifiers.contains(M::PRIVATE) {
                self.forbid_modifiers(hook, M::FINAL);
            }
            has_abstract_hook |= !has_body;
            let previous = match kind {
                Some(HookKind::Get) => get.replace((hook, hook_name.text_range())),
                Some(HookKind::Set) => set.replace((hook, hook_name.text_range())),
                None => {
                    self.report_token(E::UnknownHook, hook, hook_name);
                    continue;
                }
            };
            if let Some((_, first)) = previous {
                self.report_duplicate(E::DuplicateHook, hook, hook_name, first);
            }
        }
        if is_abstract && has_abstract_hook {
            self.forbid_combination(property, M::PRIVATE, M::ABSTRACT);
            if !is_in_interface {
                self.check_abstract_member(property, class);
            }
        }
        // A parent may declare the backing value or the other hook, so PHP defers the rest to linking.
        if class.has_parent {
            return None;
        }
        let is_asymmetric = (modifiers.contains(M::PROTECTED_SET)
            && !modifiers.contains(M::PROTECTED))
            || (modifiers.contains(M::PRIVATE_SET) && !modifiers.contains(M::PRIVATE))
            || (modifiers.contains(M::PUBLIC_SET) && modifiers.intersects(M::NON_PUBLIC));
        let set_visibility = property.find_modifier(M::SET_VISIBILITY).filter(|_| is_asymmetric);
        let linked = LinkedProperty {
            is_virtual: is_virtual(list, name.bytes(), self.version),
            has_both_hooks: get.is_some() && set.is_some(),
            has_abstract_hook,
            abstract_range: is_abstract.then(|| name.text_range()),
            default_range: default.map(|default| default.text_range()),
            reference_get_range: get.and_then(|(hook, range)| hook.by_reference().and(Some(range))),
            set_visibility_range: set_visibility.map(|modifier| modifier.text_range()),
        };
        linked.find_errors().for_each(|(error, range)| _ = self.report(error, list).at(range));
        Some(())
    }

    pub(crate) fn check_hook(&mut self, hook: PropertyHook<'t>) -> Option<()> {
        self.enter_function(hook, hook.by_reference().is_some());
        // Outside a class, the promoted parameter is already an error.
        self.scope.class?;
        let types = self.to_type_set(self.get_node(self.scope.hooked_property.0));
        let kind = HookKind::from_name(hook.name()?.bytes())?;
        self.scope.function.as_mut()?.hook_kind = Some(kind);
        let is_get = kind == HookKind::Get;
        self.check_signature(
            hook.into(),
            AttributeTargets::METHOD,
            if is_get { types } else { T::VOID },
        );
        if let Some(value) = hook.value().filter(|_| is_get) {
            self.check_arrow_body(value);
        }
        let list = hook.parameter_list()?;
        let mut parameters = list.parameters();
        match (parameters.next(), parameters.next()) {
            (Some(parameter), None)
                if !is_get
                    && parameter.by_reference().or(parameter.variadic()).is_none()
                    && parameter.default().is_none() =>
            {
                if !may_be_supertype(self.to_type_set(parameter.type_hint()), types) {
                    self.report(E::HookParameterType, parameter);
                } else if types.intersects(T::CLASS | T::TRAVERSABLE) {
                    // PHP may defer the comparison. The linker decides that for a top-level class.
                    let (class, (category, key)) = (self.scope.class?, MAY_DEFER_HOOKS);
                    self.record_set_hook(class);
                    if !class.is_top_level {
                        self.symbols.add(class.node, category, key, Definition::default());
                    }
                }
            }
            _ => _ = self.report(E::HookParameters, list),
        }
        Some(())
    }

    /// Checks `call` if it is `parent::$a::get()`. Returns `None` if it is not.
    #[inline]
    pub(crate) fn check_parent_hook_call(&mut self, call: StaticCallExpr<'t>) -> Option<()> {
        let (property, kind) = match_parent_hook_call(call, self.version)?;
        if self.scope.function.and_then(|function| function.hook_kind) != Some(kind)
            || self.get_source(self.scope.hooked_property.1).get(1..) != Some(&property)
        {
            let range = call.start_range().cover(call.name()?.text_range());
            self.report(E::ForeignParentHook, call).at(range);
        }
        Some(())
    }
}

/// Whether `parameter` can accept every value of `property`, for some class hierarchy.
fn may_be_supertype(parameter: T, property: T) -> bool {
    const CLASSES: T = T::CLASS.union(T::TRAVERSABLE);
    parameter.is_empty() == property.is_empty()
        && parameter.contains(property - CLASSES)
        && (parameter.intersects(CLASSES | T::OBJECT) || !property.intersects(CLASSES))
}
