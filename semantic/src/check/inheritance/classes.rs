//! The classes that PHP knows at one point of the compilation.

use std::rc::Rc;

use phront_php::ast::Modifiers;
use phront_php::ast::flat::ClassLike;
use phront_syntax::TextRange;
use rpds::{RedBlackTreeMap, RedBlackTreeSet};
use smol_str::{SmolStr, ToSmolStr};

use super::Linker;
use super::members::{Member, MemberKey};
use crate::builtins::{self, BuiltinClass};
use crate::names::FullName;
use crate::types::ClassKind;

/// A class, interface, trait or enum.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ClassId {
    /// An index in [`Linker::classes`].
    Declared(usize),
    Builtin(BuiltinClass),
}

/// A named class of the file.
pub(super) struct DeclaredClass<'t> {
    pub node: ClassLike<'t>,
    pub name: FullName,
    pub name_range: TextRange,
    pub modifiers: Modifiers,
    pub parent_name: Option<FullName>,
    /// Its nearest built-in ancestor.
    pub builtin_base: Option<BuiltinClass>,
    /// The indices of itself and its declared ancestors.
    pub ancestors: RedBlackTreeSet<usize>,
    /// Whether every build of PHP binds it in the same way.
    pub is_certain: bool,
    /// Whether the parameter of a `set` hook may need an unknown class, which defers the binding.
    pub may_defer_hooks: bool,
    /// Computed when it is bound to a parent, or else when it is first extended.
    pub members: Option<MemberTable<'t>>,
}

/// The members of a class and of its declared ancestors. The maps are persistent, so a subclass
/// shares them with its parent, and a lookup does not depend on the depth of the hierarchy.
#[derive(Clone, Default)]
pub(super) struct MemberTable<'t> {
    pub by_key: RedBlackTreeMap<MemberKey<'t>, Rc<Member<'t>>>,
    /// The abstract methods and hooks, including built-in ones.
    pub abstract_members: RedBlackTreeMap<MemberKey<'t>, Rc<Member<'t>>>,
    /// Before PHP 8.0, constructors of one hierarchy can have different names.
    pub constructor: Option<Rc<Member<'t>>>,
}

impl<'t> MemberTable<'t> {
    /// Adds `member`, which replaces an inherited member of the same name.
    pub fn insert(&mut self, member: Member<'t>) {
        let member = Rc::new(member);
        for (key, function) in member.list_functions() {
            match function.filter(|function| function.modifiers.is_abstract) {
                Some(function) => self.abstract_members.insert_mut(key, function.clone()),
                None => _ = self.abstract_members.remove_mut(&key),
            }
        }
        if member.is_constructor {
            self.constructor = Some(member.clone());
        }
        self.by_key.insert_mut(member.key(), member);
    }
}

impl Linker<'_> {
    /// Finds the bound or built-in class `name`. A class of an optional extension is assumed to
    /// exist, which makes the current result uncertain.
    pub(super) fn find_class(&self, name: &FullName) -> Option<ClassId> {
        if let Some(&index) = self.class_table.get(name) {
            self.depend_on(self.classes[index].is_certain);
            return Some(ClassId::Declared(index));
        }
        let class = builtins::find_class(name.as_bytes()).filter(|it| it.is_in(self.version))?;
        self.depend_on(class.is_guaranteed_in(self.version));
        Some(ClassId::Builtin(class))
    }

    /// Like [`Self::find_class`], for a type in the class `scope`, which can name itself before it is bound.
    pub(super) fn find_class_in(&self, scope: ClassId, name: &FullName) -> Option<ClassId> {
        let is_own = || self.get_declared(scope).is_some_and(|class| class.name == *name);
        self.find_class(name).or_else(|| is_own().then_some(scope))
    }

    /// Whether `class` is `ancestor`, or inherits from it. A bound class has only the interfaces of its built-in base.
    pub(super) fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> bool {
        self.depend_on(self.get_declared(class).is_none_or(|class| class.is_certain));
        match (class, ancestor) {
            (_, ClassId::Builtin(ancestor)) => (self.get_builtin_base(class))
                .is_some_and(|base| base.is_subtype_of(ancestor, self.version)),
            (ClassId::Declared(class), ClassId::Declared(ancestor)) => {
                self.classes[class].ancestors.contains(&ancestor)
            }
            (ClassId::Builtin(_), ClassId::Declared(_)) => false,
        }
    }

    pub(super) fn get_declared(&self, class: ClassId) -> Option<&DeclaredClass<'_>> {
        match class {
            ClassId::Declared(index) => Some(&self.classes[index]),
            ClassId::Builtin(_) => None,
        }
    }

    /// Returns `class` if it is built in, and otherwise its nearest built-in ancestor.
    pub(super) fn get_builtin_base(&self, class: ClassId) -> Option<BuiltinClass> {
        match class {
            ClassId::Declared(index) => self.classes[index].builtin_base,
            ClassId::Builtin(class) => Some(class),
        }
    }

    pub(super) fn get_class_modifiers(&self, class: ClassId) -> Modifiers {
        match class {
            ClassId::Declared(index) => self.classes[index].modifiers,
            ClassId::Builtin(class) => class.modifiers(self.version),
        }
    }

    pub(super) fn get_class_kind(&self, class: ClassId) -> ClassKind {
        match class {
            ClassId::Builtin(class) => class.kind(self.version).unwrap_or(ClassKind::Class),
            ClassId::Declared(index) => match self.classes[index].node {
                ClassLike::InterfaceDecl(_) => ClassKind::Interface,
                ClassLike::TraitDecl(_) => ClassKind::Trait,
                ClassLike::EnumDecl(_) => ClassKind::Enum,
                _ => ClassKind::Class,
            },
        }
    }

    pub(super) fn format_class(&self, class: ClassId) -> SmolStr {
        match class {
            ClassId::Declared(index) => self.classes[index].name.to_smolstr(),
            ClassId::Builtin(class) => class.name().into(),
        }
    }
}
