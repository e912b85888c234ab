//! The members and the ancestors of the file's classes and of the built-in ones.

use std::collections::{HashMap, HashSet};

use phront::ast::flat::ClassLike;
use phront::ast::{AstNode, Modifiers, Visibility};
use phront::names::FullName;
use phront::semantic::SemanticModel;
use phront::semantic::builtins::{
    self, BuiltinClass, BuiltinClassConstant, BuiltinMethod, BuiltinProperty,
};
use phront::semantic::members::MemberKind;
use phront::semantic::symbols::{ClassSymbol, Declaration};
use phront::semantic::types::ClassKind;
use phront::{Node, PhpVersion, SyntaxKind as K, TextSize};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class {
    /// An index in `Symbols::classes`.
    Declared(usize),
    Builtin(BuiltinClass),
}

#[derive(Clone, Copy)]
pub struct Member<'a> {
    /// The class that declares it.
    pub class: Class,
    pub kind: MemberKind,
    /// Without `$`.
    pub name: &'a [u8],
    pub modifiers: Modifiers,
    pub definition: Definition<'a>,
}

#[derive(Clone, Copy)]
pub enum Definition<'a> {
    Declared(&'a Declaration),
    Method(BuiltinMethod),
    Property(BuiltinProperty),
    Constant(BuiltinClassConstant),
}

impl<'a> Member<'a> {
    pub fn declaration(&self) -> Option<&'a Declaration> {
        if let Definition::Declared(declaration) = self.definition {
            Some(declaration)
        } else {
            None
        }
    }

    pub fn is_private(&self) -> bool {
        self.modifiers.visibility == Some(Visibility::Private)
    }

    /// Only the names of methods ignore case.
    pub fn has_name(&self, kind: MemberKind, name: &[u8]) -> bool {
        self.kind == kind
            && (self.name == name
                || kind == MemberKind::Method && self.name.eq_ignore_ascii_case(name))
    }
}

/// A class with its traits, parents and interfaces, in the order of member lookup.
#[derive(Default)]
pub struct Ancestry<'a> {
    pub classes: Vec<Class>,
    /// The parents and traits that are neither in the file nor built in.
    pub unknown_classes: Vec<&'a FullName>,
    pub unknown_interfaces: Vec<&'a FullName>,
}

pub struct Classes<'a> {
    pub symbols: &'a [ClassSymbol],
    version: PhpVersion,
    by_name: HashMap<&'a FullName, usize>,
    /// Each offset at which the innermost class changes, with the new class.
    boundaries: Vec<(TextSize, Option<usize>)>,
}

impl<'a> Classes<'a> {
    pub fn new(model: &'a SemanticModel<'a>) -> Self {
        let symbols = &model.symbols().classes[..];
        let indexed = || symbols.iter().enumerate().rev();
        let by_name =
            indexed().filter_map(|(index, it)| Some((it.name.as_ref()?, index))).collect();
        let by_range: HashMap<_, _> =
            indexed().map(|(index, it)| (it.declaration.range, index)).collect();

        let classes = model.parse().root().descendants_of::<ClassLike<'_>>();
        let mut events = Vec::new();
        for (class, &index) in classes.filter_map(|it| Some((it, by_range.get(&it.text_range())?)))
        {
            // The arguments of an anonymous class belong to the outer code.
            let parts = class.syntax().children();
            let parts = parts.filter(|it| matches!(it.kind(), K::AttributeGroup | K::ClassBody));
            for range in parts.map(|it| it.text_range()) {
                events.extend([(range.start(), Some(index)), (range.end(), None)]);
            }
        }
        events.sort_unstable();
        let mut open = Vec::new();
        let boundaries = events.into_iter().map(|(offset, opened)| {
            match opened {
                Some(index) => open.push(index),
                None => drop(open.pop()),
            }
            (offset, open.last().copied())
        });
        let version = model.parse().options().version;
        Self { symbols, version, by_name, boundaries: boundaries.collect() }
    }

    /// Returns the innermost class whose body or attributes contain `offset`.
    pub fn find_enclosing(&self, offset: TextSize) -> Option<Class> {
        let count = self.boundaries.partition_point(|it| it.0 <= offset);
        self.boundaries[..count].last()?.1.map(Class::Declared)
    }

    pub fn find_by_name(&self, name: &FullName) -> Option<Class> {
        let builtin = || builtins::find_class(name.as_bytes()).filter(|it| it.is_in(self.version));
        self.by_name
            .get(name)
            .map(|&it| Class::Declared(it))
            .or_else(|| builtin().map(Class::Builtin))
    }

    pub fn get_symbol(&self, class: Class) -> Option<&'a ClassSymbol> {
        if let Class::Declared(index) = class { Some(&self.symbols[index]) } else { None }
    }

    pub fn get_kind(&self, class: Class) -> Option<ClassKind> {
        match class {
            Class::Declared(index) => Some(self.symbols[index].kind),
            Class::Builtin(class) => class.kind(self.version),
        }
    }

    /// Whether `class` is in the file, and cannot have a subclass.
    pub fn is_final(&self, class: Class) -> bool {
        let symbol = self.get_symbol(class);
        symbol.is_some_and(|it| {
            it.modifiers.is_final || it.kind == ClassKind::Enum || it.name.is_none()
        })
    }

    pub fn collect_ancestry(&self, class: Class) -> Ancestry<'a> {
        let (mut ancestry, mut visited, mut pending) =
            (Ancestry::default(), HashSet::new(), vec![class]);
        while let Some(class) = pending.pop() {
            match class {
                _ if !visited.insert(class) => {}
                Class::Builtin(class) => {
                    ancestry.classes.extend(class.ancestors(self.version).map(Class::Builtin))
                }
                Class::Declared(index) => {
                    ancestry.classes.push(class);
                    let ClassSymbol { traits, parent, interfaces, .. } = &self.symbols[index];
                    let mut add = |name, unknown: &mut Vec<_>| match self.find_by_name(name) {
                        Some(class) => pending.push(class),
                        None => unknown.push(name),
                    };
                    interfaces.iter().for_each(|it| add(it, &mut ancestry.unknown_interfaces));
                    parent
                        .iter()
                        .chain(traits)
                        .for_each(|it| add(it, &mut ancestry.unknown_classes));
                }
            }
        }
        ancestry
    }

    /// The members that `class` itself declares, including those in its doc comment.
    pub fn list_members(&self, class: Class) -> Vec<Member<'a>> {
        use MemberKind::{Constant, Method, Property};
        let (version, mut members) = (self.version, Vec::new());
        let mut add = |kind, name: &'a [u8], modifiers, definition| {
            members.push(Member { class, kind, name, modifiers, definition });
        };
        match class {
            Class::Declared(index) => {
                let (symbol, declared) = (&self.symbols[index], Definition::Declared);
                symbol.properties.iter().for_each(|it| {
                    add(Property, &it.name, it.modifiers, declared(&it.declaration))
                });
                symbol
                    .methods
                    .iter()
                    .for_each(|it| add(Method, &it.name, it.modifiers, declared(&it.declaration)));
                symbol.constants.iter().for_each(|it| {
                    add(Constant, &it.name, it.modifiers, declared(&it.declaration))
                });
                symbol.cases.iter().for_each(|it| {
                    add(Constant, &it.name, Modifiers::default(), declared(&it.declaration))
                });
            }
            Class::Builtin(class) => {
                class.properties(version).for_each(|it| {
                    add(
                        Property,
                        it.name().as_bytes(),
                        it.modifiers(version),
                        Definition::Property(it),
                    )
                });
                class.methods(version).for_each(|it| {
                    add(Method, it.name().as_bytes(), it.modifiers(version), Definition::Method(it))
                });
                class.constants(version).for_each(|it| {
                    add(
                        Constant,
                        it.name().as_bytes(),
                        it.modifiers(version),
                        Definition::Constant(it),
                    )
                });
            }
        }
        members
    }

    /// The members of an object of `class`, as code in the class `context` looks them up: the first
    /// with a name hides the others.
    pub fn list_visible_members(&self, class: Class, context: Option<Class>) -> Vec<Member<'a>> {
        let ancestors = self.collect_ancestry(class).classes;
        let mut members = Vec::from_iter(ancestors.iter().flat_map(|&it| self.list_members(it)));
        let context_ancestors =
            context.map(|it| self.collect_ancestry(it).classes).unwrap_or_default();
        let is_related =
            context_ancestors.contains(&class) || context.is_some_and(|it| ancestors.contains(&it));
        members.retain(|member| match member.modifiers.visibility {
            Some(Visibility::Private) if self.get_kind(member.class) == Some(ClassKind::Trait) => {
                context == Some(class)
            }
            Some(Visibility::Private) => context == Some(member.class),
            Some(Visibility::Protected) => is_related,
            _ => true,
        });
        // A private member of `context` hides that of a subclass.
        members.sort_by_key(|member| !(member.is_private() && Some(member.class) == context));
        members
    }
}
