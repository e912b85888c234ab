//! One representation of declared and built-in class members.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::rc::Rc;

use phront_php::ast::flat::{self, AttributeGroup, HookList, MethodDecl, PropertyHook};
use phront_php::ast::{self, Modifiers, Visibility};
use phront_php::{FlatToken, PhpVersion};
use phront_syntax::{TextRange, Token};
use smol_str::{SmolStr, format_smolstr};

use super::Linker;
use super::classes::ClassId;
use super::signatures::Signature;
use crate::builtins::{self, BuiltinClass, BuiltinMethod};
use crate::check::declarations::hooks::{HookKind, is_virtual};
use crate::types::{ClassKind, Type};

/// In the order in which PHP tests whether it can bind a class.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum MemberKind {
    Method,
    Property,
    Constant,
    Hook(HookKind),
}

/// The kind and the name of a member, in lower case for a method.
pub(super) type MemberKey<'t> = (MemberKind, Cow<'t, [u8]>);

/// What a member's [`Signature`] is computed from.
pub(super) enum Source<'t> {
    Method(MethodDecl<'t>),
    /// A hook, and the type of its property.
    Hook(PropertyHook<'t>, Option<flat::Type<'t>>),
    /// The type of a property or a constant.
    Value(Option<flat::Type<'t>>),
    BuiltinMethod(Option<builtins::Signature>),
    BuiltinValue(Option<Type>),
}

/// A method, property, constant or hook.
pub(super) struct Member<'t> {
    pub kind: MemberKind,
    /// Without `$`. A hook has the name of its property.
    pub name: &'t [u8],
    pub owner: ClassId,
    /// Includes the implicit modifiers.
    pub modifiers: Modifiers,
    /// The range of its name, unless it is built in.
    pub range: Option<TextRange>,
    pub source: Source<'t>,
    pub signature: OnceCell<Option<Signature>>,
    /// The range of its `#[Override]`, if the version checks that.
    pub override_attribute: Option<TextRange>,
    /// Whether it is known to have this form in the version.
    pub is_certain: bool,

    pub is_constructor: bool,
    /// The first declaration of a method that it overrides.
    pub prototype: Option<Rc<Self>>,
    /// Whether the method that it overrides directly is abstract.
    pub implements_abstract: bool,
    /// Whether it, or a method that it overrides, makes a private method visible.
    pub widens_private: bool,

    /// Whether a property has no storage.
    pub is_virtual: bool,
    /// The range of a property's default value.
    pub default_range: Option<TextRange>,
    /// The declared and inherited hooks of a property, indexed by [`HookKind`].
    pub hooks: [Option<Rc<Self>>; 2],
}

pub(super) const HOOKS: [HookKind; 2] = [HookKind::Get, HookKind::Set];

impl<'t> Member<'t> {
    fn new(
        kind: MemberKind,
        name: &'t [u8],
        owner: ClassId,
        modifiers: Modifiers,
        source: Source<'t>,
    ) -> Self {
        Self {
            kind,
            name,
            owner,
            modifiers,
            range: None,
            source,
            signature: OnceCell::new(),
            override_attribute: None,
            is_certain: true,
            is_constructor: kind == MemberKind::Method && name.eq_ignore_ascii_case(b"__construct"),
            prototype: None,
            implements_abstract: false,
            widens_private: false,
            is_virtual: false,
            default_range: None,
            hooks: [None, None],
        }
    }

    fn from_token(
        kind: MemberKind,
        name: FlatToken<'t>,
        owner: ClassId,
        modifiers: Modifiers,
        source: Source<'t>,
    ) -> Self {
        let text = name.bytes().strip_prefix(b"$").unwrap_or(name.bytes());
        Self { range: Some(name.text_range()), ..Self::new(kind, text, owner, modifiers, source) }
    }

    pub fn key(&self) -> MemberKey<'t> {
        let is_folded =
            self.kind == MemberKind::Method && self.name.iter().any(u8::is_ascii_uppercase);
        (
            self.kind,
            if is_folded { self.name.to_ascii_lowercase().into() } else { self.name.into() },
        )
    }

    pub fn visibility(&self) -> Visibility {
        self.modifiers.visibility.unwrap_or(Visibility::Public)
    }

    pub fn is_private(&self) -> bool {
        self.visibility() == Visibility::Private
    }

    pub fn get_hook(&self, hook: HookKind) -> Option<&Rc<Self>> {
        self.hooks[hook as usize].as_ref()
    }

    /// A method itself, or each possible hook of a property, with its key.
    pub fn list_functions(
        self: &Rc<Self>,
    ) -> impl Iterator<Item = (MemberKey<'t>, Option<&Rc<Self>>)> {
        let method = (self.kind == MemberKind::Method).then(|| (self.key(), Some(self)));
        let hooks = HOOKS.into_iter().filter(|_| self.kind == MemberKind::Property);
        let hooks =
            hooks.map(|hook| ((MemberKind::Hook(hook), self.name.into()), self.get_hook(hook)));
        method.into_iter().chain(hooks)
    }
}

impl<'t> Linker<'t> {
    /// The members that the class at `index` declares, in source order.
    pub(super) fn list_members(&self, index: usize) -> Vec<Member<'t>> {
        let (class, owner) = (&self.classes[index], ClassId::Declared(index));
        let mut members = Vec::new();
        for member in class.node.members() {
            match member {
                ast::Member::MethodDecl(method) => self.add_method(owner, method, &mut members),
                ast::Member::PropertyDecl(list) => {
                    let attribute = self.find_override(list.attributes(), PhpVersion::V8_5);
                    let (modifiers, type_hint) = (list.modifier_set(), list.type_hint());
                    let hooks = list.hook_list();
                    members.extend(list.properties().filter_map(|property| {
                        Some(Member {
                            override_attribute: attribute,
                            default_range: property
                                .default()
                                .map(|it| ast::AstNode::text_range(&it)),
                            ..self.create_property(
                                owner,
                                property.name()?,
                                modifiers,
                                type_hint,
                                hooks,
                            )
                        })
                    }));
                }
                ast::Member::ClassConstDecl(list) => {
                    let attribute = self.find_override(list.attributes(), PhpVersion::V8_6);
                    let (modifiers, type_hint) = (list.modifier_set(), list.type_hint());
                    members.extend(list.constants().filter_map(|it| it.name()).map(|name| {
                        Member {
                            override_attribute: attribute,
                            ..Member::from_token(
                                MemberKind::Constant,
                                name,
                                owner,
                                modifiers,
                                Source::Value(type_hint),
                            )
                        }
                    }));
                }
                ast::Member::EnumCase(_) | ast::Member::TraitUse(_) => {}
            }
        }
        if self.version < PhpVersion::V8_0 && !members.iter().any(|it| it.is_constructor) {
            // The name of a class in a namespace contains a backslash, so no method has it.
            let methods = members.iter_mut().filter(|member| member.kind == MemberKind::Method);
            methods.for_each(|method| method.is_constructor = class.name.is(method.name));
        }
        members
    }

    /// Appends `method` and the properties that it promotes to `members`.
    fn add_method(&self, owner: ClassId, method: MethodDecl<'t>, members: &mut Vec<Member<'t>>) {
        let Some(name) = method.name() else { return };
        let mut modifiers = method.modifier_set();
        modifiers.is_abstract |= self.get_class_kind(owner) == ClassKind::Interface;
        let member = members.push_mut(Member {
            override_attribute: self.find_override(method.attributes(), PhpVersion::V8_3),
            ..Member::from_token(MemberKind::Method, name, owner, modifiers, Source::Method(method))
        });
        let parameters = method.parameter_list().filter(|_| member.is_constructor);
        let parameters = parameters.into_iter().flat_map(|list| list.parameters());
        members.extend(parameters.filter(|it| it.is_promoted()).filter_map(|parameter| {
            let (modifiers, type_hint) = (parameter.modifier_set(), parameter.type_hint());
            let hooks = parameter.hook_list();
            Some(Member {
                override_attribute: self.find_override(parameter.attributes(), PhpVersion::V8_5),
                ..self.create_property(owner, parameter.name()?, modifiers, type_hint, hooks)
            })
        }));
    }

    fn create_property(
        &self,
        owner: ClassId,
        name: FlatToken<'t>,
        mut modifiers: Modifiers,
        type_hint: Option<flat::Type<'t>>,
        hooks: Option<HookList<'t>>,
    ) -> Member<'t> {
        modifiers.is_readonly |= self.get_class_modifiers(owner).is_readonly;
        let source = Source::Value(type_hint);
        let mut property = Member::from_token(MemberKind::Property, name, owner, modifiers, source);
        self.add_implicit_set_visibility(&mut property);
        let Some(list) = hooks else { return property };
        property.is_virtual = is_virtual(list, name.bytes(), self.version);
        for (node, token) in list.hooks().filter_map(|node| Some((node, node.name()?))) {
            let Some(hook) = HookKind::from_name(token.bytes()) else { continue };
            let (mut modifiers, source) = (node.modifier_set(), Source::Hook(node, type_hint));
            modifiers.is_abstract = node.body().is_none() && node.value().is_none();
            property.hooks[hook as usize] = Some(Rc::new(Member {
                name: property.name,
                override_attribute: self.find_override(node.attributes(), PhpVersion::V8_4),
                ..Member::from_token(MemberKind::Hook(hook), token, owner, modifiers, source)
            }));
        }
        property
    }

    /// Makes a public readonly property `protected(set)`, and a `private(set)` one final.
    fn add_implicit_set_visibility(&self, property: &mut Member<'t>) {
        let (visibility, modifiers) = (property.visibility(), &mut property.modifiers);
        if modifiers.is_readonly
            && visibility == Visibility::Public
            && self.version >= PhpVersion::V8_4
        {
            modifiers.set_visibility.get_or_insert(Visibility::Protected);
        }
        modifiers.set_visibility.take_if(|set_visibility| *set_visibility == visibility);
        modifiers.is_final |= modifiers.set_visibility == Some(Visibility::Private);
    }

    /// The range of `#[Override]` in `groups`, if the version is at least `since`.
    fn find_override(
        &self,
        groups: impl Iterator<Item = AttributeGroup<'t>>,
        since: PhpVersion,
    ) -> Option<TextRange> {
        (self.version >= since).then(|| self.find_attribute(groups, "Override"))?
    }

    /// The range of the attribute with the full name `name` in `groups`.
    pub(super) fn find_attribute(
        &self,
        groups: impl Iterator<Item = AttributeGroup<'t>>,
        name: &str,
    ) -> Option<TextRange> {
        let mut attributes = groups.flat_map(|group| group.attributes());
        attributes.find_map(|attribute| {
            let is_match = self.names.resolve(&attribute.name()?)?.may_be(name);
            is_match.then(|| ast::AstNode::text_range(&attribute))
        })
    }

    /// Finds the member of the built-in `class` that has the kind and the name of `child`.
    pub(super) fn find_builtin_member(
        &self,
        class: BuiltinClass,
        child: &Member<'t>,
    ) -> Option<Member<'t>> {
        let (version, name) = (self.version, child.name);
        let (owner, modifiers, native_type, is_exact) = match child.kind {
            MemberKind::Method => {
                let (owner, method) = class.find_method(name, version)?;
                return Some(self.create_builtin_method(owner, method));
            }
            MemberKind::Property => {
                let (owner, it) = class.find_property(name, version)?;
                (owner, it.modifiers(version), it.native_type(version), it.is_exact_in(version))
            }
            MemberKind::Constant => {
                let (owner, it) = class.find_constant(name, version)?;
                (owner, it.modifiers(version), it.native_type(version), it.is_exact_in(version))
            }
            MemberKind::Hook(_) => return None,
        };
        let source = Source::BuiltinValue(native_type);
        let mut member = Member::new(child.kind, name, ClassId::Builtin(owner), modifiers, source);
        member.is_certain = self.is_reliable(is_exact);
        self.add_implicit_set_visibility(&mut member);
        Some(member)
    }

    pub(super) fn create_builtin_method(
        &self,
        owner: BuiltinClass,
        method: BuiltinMethod,
    ) -> Member<'t> {
        let (version, name) = (self.version, method.name().as_bytes());
        let source = Source::BuiltinMethod(method.signature(version));
        let modifiers = method.modifiers(version);
        let mut member =
            Member::new(MemberKind::Method, name, ClassId::Builtin(owner), modifiers, source);
        member.is_certain = self.is_reliable(method.is_exact_in(version));
        // Only before PHP 8.0 does the prototype of a method other than a constructor matter.
        if version < PhpVersion::V8_0 && !member.is_constructor {
            let declarations =
                owner.ancestors(version).filter_map(|it| it.find_method(name, version));
            let first = declarations
                .filter(|(class, it)| *class != owner && it.modifiers(version).is_abstract)
                .last();
            member.prototype =
                first.map(|(class, it)| Rc::new(self.create_builtin_method(class, it)));
        }
        member
    }

    /// Whether the table's description of a member applies. That of the previous version is
    /// accurate enough for the newest one, but those that stand in for PHP 5 are not.
    fn is_reliable(&self, is_exact: bool) -> bool {
        is_exact || self.version == PhpVersion::NEWEST
    }

    /// Formats `member` as in `A::f()`, `A::$a`, `A::B` or `A::$a::get()`.
    pub(super) fn format_member(&self, member: &Member<'_>) -> SmolStr {
        let (class, name) = (self.format_class(member.owner), String::from_utf8_lossy(member.name));
        match member.kind {
            MemberKind::Method => format_smolstr!("{class}::{name}()"),
            MemberKind::Property => format_smolstr!("{class}::${name}"),
            MemberKind::Constant => format_smolstr!("{class}::{name}"),
            MemberKind::Hook(HookKind::Get) => format_smolstr!("{class}::${name}::get()"),
            MemberKind::Hook(HookKind::Set) => format_smolstr!("{class}::${name}::set()"),
        }
    }
}
