//! Decides whether PHP binds a class while it compiles, and checks the class as a whole.

use std::cmp::Reverse;
use std::rc::Rc;

use phront_php::PhpVersion;
use phront_php::ast::flat::ClassLike;
use phront_php::ast::{self, AstNode};
use phront_syntax::{TextRange, TextSize, Token};
use smol_str::SmolStr;

use super::Linker;
use super::classes::{ClassId, DeclaredClass, MemberTable};
use super::members::{Member, MemberKind};
use super::variance::Compatibility;
use crate::check::finding::Finding;
use crate::diagnostic::CompileError as E;
use crate::diagnostic::DiagnosticKind;
use crate::types::ClassKind;

/// The number of unimplemented members that a message names.
const MAX_LISTED_MEMBERS: usize = 3;

/// The position of an inherited member in PHP's tables: by kind, then from the nearest class, then
/// in source order. The order of built-in members is unknown, so they compare equal.
type TablePosition = (MemberKind, Reverse<usize>, TextSize);

/// The result of comparing one member with the member that it overrides.
struct Comparison {
    position: TablePosition,
    compatibility: Compatibility,
    is_uncertain: bool,
}

impl<'t> Linker<'t> {
    /// Adds `node` to the class table if PHP binds it early. Returns the findings.
    pub(super) fn declare_class(
        &mut self,
        node: ClassLike<'t>,
        is_top_level: bool,
    ) -> Option<Vec<Finding>> {
        let index = self.classes.len();
        let extends = node.extends().next();
        let parent_name = extends.and_then(|name| self.names.resolve(&name)?.symbol().cloned());
        self.is_uncertain.set(false);
        let parent = parent_name.as_ref().and_then(|name| self.find_class(name));
        let ancestors = parent.and_then(|it| Some(self.get_declared(it)?.ancestors.clone()));
        let is_standalone = is_top_level && self.is_standalone(node);
        self.classes.push(DeclaredClass {
            node,
            name: self.names.declared(node.syntax())?,
            name_range: node.name()?.text_range(),
            modifiers: node.modifier_set(),
            parent_name,
            builtin_base: parent.and_then(|parent| self.get_builtin_base(parent)),
            ancestors: ancestors.unwrap_or_default().insert(index),
            is_certain: is_standalone && !self.is_uncertain.get(),
            may_defer_hooks: false,
            members: None,
        });

        let mut findings = Vec::new();
        let is_parent_certain = !self.is_uncertain.get();
        let are_hooks_resolved = self.check_set_hook_parameters(index, &mut findings);
        self.classes[index].may_defer_hooks = !are_hooks_resolved || self.is_uncertain.get();
        if !is_standalone || !are_hooks_resolved || extends.is_some() != parent.is_some() {
            return Some(findings);
        }
        self.depend_on(is_parent_certain);
        if let Some(previous) = self.find_class(&self.classes[index].name) {
            // Otherwise PHP leaves the conflict to run time.
            if self.version < PhpVersion::V7_4 && parent.is_some() && !self.is_uncertain.get() {
                let error = E::RedeclaredClass { class: self.format_class(previous) };
                let previous = self.get_declared(previous).map(|class| class.name_range);
                let finding = self.create_finding(error, self.classes[index].name_range);
                findings.push(add_label(finding, previous, "first declared here"));
            }
            return Some(findings);
        }
        let is_bound = parent.zip(extends).is_none_or(|(parent, name)| {
            self.bind_class(index, parent, name.text_range(), &mut findings)
        });
        if is_bound {
            self.classes[index].is_certain = !self.is_uncertain.get();
            self.class_table.insert(self.classes[index].name.clone(), index);
        }
        Some(findings)
    }

    /// Whether `class` has no trait and no interface, not even an implicit `UnitEnum` or `Stringable`.
    fn is_standalone(&self, class: ClassLike<'t>) -> bool {
        let has_interfaces = match class {
            ClassLike::EnumDecl(_) => true,
            ClassLike::InterfaceDecl(_) => class.extends().next().is_some(),
            _ => class.implements().next().is_some(),
        };
        let has_stringable =
            self.version >= PhpVersion::V8_0 && !matches!(class, ClassLike::TraitDecl(_));
        !has_interfaces
            && !class.members().any(|member| match member {
                ast::Member::TraitUse(_) => true,
                ast::Member::MethodDecl(method) if has_stringable => method
                    .name()
                    .is_some_and(|name| name.bytes().eq_ignore_ascii_case(b"__toString")),
                _ => false,
            })
    }

    /// Links the class at `index` to `parent`, whose name has `parent_range`. Returns `false`, and
    /// adds nothing to `output`, if PHP defers that to run time.
    fn bind_class(
        &mut self,
        index: usize,
        parent: ClassId,
        parent_range: TextRange,
        output: &mut Vec<Finding>,
    ) -> bool {
        let inherited = self.get_member_table(parent);
        let is_class_uncertain = self.is_uncertain.get();
        let mut members = self.list_members(index);
        let (mut findings, mut comparisons) = (Vec::new(), Vec::new());
        for child in &mut members {
            self.is_uncertain.set(false);
            let first_finding = findings.len();
            let overridden = inherited.by_key.get(&child.key()).cloned().or_else(|| {
                self.find_builtin_member(self.classes[index].builtin_base?, child).map(Rc::new)
            });
            self.depend_on(overridden.as_ref().is_none_or(|member| member.is_certain));
            let overridden = overridden.filter(|member| member.is_certain);
            let compatibility = match child.kind {
                MemberKind::Property => {
                    self.inherit_property(child, overridden.as_deref(), &mut findings)
                }
                MemberKind::Constant => {
                    self.inherit_constant(child, overridden.as_deref(), &mut findings)
                }
                _ => {
                    let constructor = inherited.constructor.as_deref();
                    self.inherit_method(child, overridden.as_ref(), constructor, &mut findings)
                }
            };
            let is_uncertain = self.is_uncertain.get();
            if is_uncertain {
                findings
                    .extract_if(first_finding.., |it| it.get_warning_code().is_none())
                    .for_each(drop);
            }
            comparisons.extend(overridden.map(|member| {
                let depth = self.get_declared(member.owner).map_or(0, |it| it.ancestors.size());
                let offset = member.range.unwrap_or_default().start();
                Comparison {
                    position: (member.kind, Reverse(depth), offset),
                    compatibility,
                    is_uncertain,
                }
            }));
        }
        self.is_uncertain.set(is_class_uncertain);
        if self.is_deferred(&comparisons) {
            return false;
        }

        let mut table = inherited;
        members.into_iter().for_each(|member| table.insert(member));
        match self.check_parent_class(index, parent) {
            Some(error) => {
                let label = self.get_declared(parent).map(|class| class.name_range);
                findings = vec![add_label(
                    self.create_finding(error, parent_range),
                    label,
                    "the parent's declaration",
                )];
            }
            None => findings.extend(self.check_abstract_members(index, &table)),
        }
        self.classes[index].members = Some(table);
        let is_uncertain = self.is_uncertain.get();
        output.extend(
            findings.into_iter().filter(|it| it.get_warning_code().is_some() || !is_uncertain),
        );
        true
    }

    /// Whether an unresolved comparison defers the binding. From PHP 8.0 on, the first comparison
    /// that does not succeed decides.
    fn is_deferred(&self, comparisons: &[Comparison]) -> bool {
        let errors = comparisons.iter().filter(|it| {
            it.compatibility == Compatibility::Incompatible
                && !it.is_uncertain
                && self.version >= PhpVersion::V8_0
        });
        let first_error = errors.map(|error| error.position).min();
        let mut reached =
            comparisons.iter().filter(|it| first_error.is_none_or(|error| it.position <= error));
        self.depend_on(!reached.clone().any(|it| it.is_uncertain));
        reached.any(|it| it.compatibility == Compatibility::Unresolved)
    }

    /// The table that a subclass of `class` starts with.
    fn get_member_table(&mut self, class: ClassId) -> MemberTable<'t> {
        let mut table = MemberTable::default();
        match class {
            ClassId::Declared(index) => {
                if let Some(table) = &self.classes[index].members {
                    return table.clone();
                }
                self.list_members(index).into_iter().for_each(|member| table.insert(member));
                self.classes[index].members = Some(table.clone());
            }
            // Other built-in members are looked up one at a time, since most are not overridden.
            ClassId::Builtin(class) if class.modifiers(self.version).is_abstract => {
                let version = self.version;
                let methods = class.ancestors(version).flat_map(|it| it.methods(version));
                let abstract_methods = (methods.filter(|it| it.modifiers(version).is_abstract))
                    .filter_map(|method| class.find_method(method.name().as_bytes(), version))
                    .map(|(owner, method)| self.create_builtin_method(owner, method));
                abstract_methods.filter(|it| it.is_certain).for_each(|method| table.insert(method));
            }
            ClassId::Builtin(_) => {}
        }
        table
    }

    /// Checks that the class at `index` can extend `parent` at all.
    fn check_parent_class(&self, index: usize, parent: ClassId) -> Option<E> {
        let modifiers = self.get_class_modifiers(parent);
        let kind = match self.get_class_kind(parent) {
            ClassKind::Class if modifiers.is_final => "final class",
            ClassKind::Class
                if modifiers.is_readonly == self.classes[index].modifiers.is_readonly =>
            {
                return None;
            }
            ClassKind::Class => "",
            ClassKind::Interface => "interface",
            ClassKind::Trait => "trait",
            ClassKind::Enum => "enum",
        };
        let (child, parent) =
            (self.format_class(ClassId::Declared(index)), self.format_class(parent));
        Some(match kind {
            "" => E::ReadonlyMismatch { child, parent },
            _ => E::InvalidParent { child, kind, parent },
        })
    }

    /// Checks that a concrete class implements the abstract members that it inherits.
    fn check_abstract_members(&self, index: usize, table: &MemberTable<'t>) -> Option<Finding> {
        let (class, id) = (&self.classes[index], ClassId::Declared(index));
        let listed = || table.abstract_members.values().take(MAX_LISTED_MEMBERS);
        // Its own abstract members are an error without any parent.
        if class.modifiers.is_abstract || listed().all(|member| member.owner == id) {
            return None;
        }
        let mut names: Vec<_> =
            listed().map(|it| format!("`{}`", self.format_member(it))).collect();
        let unlisted_count = table.abstract_members.size() - names.len();
        names.extend((unlisted_count > 0).then(|| format!("and {unlisted_count} more")));
        let error = E::UnimplementedMembers {
            class: self.format_class(id),
            members: names.join(", ").into(),
        };
        let first_range = listed().find_map(|member| member.range);
        Some(add_label(
            self.create_finding(error, class.name_range),
            first_range,
            "the abstract declaration",
        ))
    }

    /// Creates the finding that `create_kind` returns for the names of `child` and `parent`.
    pub(super) fn create_conflict<T: Into<DiagnosticKind>>(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
        create_kind: impl FnOnce(SmolStr, SmolStr) -> T,
    ) -> Finding {
        let kind = create_kind(self.format_member(child), self.format_member(parent));
        let finding = self.create_finding(kind, child.range.unwrap_or_default());
        add_label(finding, parent.range, "the parent's declaration")
    }

    /// Checks the rules that methods, properties and constants share: `final` and `static`.
    pub(super) fn check_modifiers(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
    ) -> Result<(), Finding> {
        if parent.modifiers.is_final {
            Err(self
                .create_conflict(child, parent, |child, parent| E::FinalOverride { child, parent }))
        } else if parent.modifiers.is_static != child.modifiers.is_static {
            Err(self.create_conflict(child, parent, |child, parent| E::StaticMismatch {
                child,
                parent,
            }))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_visibility(
        &self,
        child: &Member<'t>,
        parent: &Member<'t>,
    ) -> Result<(), Finding> {
        if child.visibility() >= parent.visibility() {
            return Ok(());
        }
        Err(self
            .create_conflict(child, parent, |child, parent| E::ReducedVisibility { child, parent }))
    }

    /// The error for the `#[Override]` of `member`, if it has one. The caller found that it overrides nothing.
    pub(super) fn reject_override(&self, member: &Member<'t>) -> Option<Finding> {
        let range = member.override_attribute?;
        Some(
            self.create_finding(E::UnmatchedOverride { member: self.format_member(member) }, range),
        )
    }
}

/// Adds a label to `finding`, unless `range` is `None`, as for a built-in symbol.
fn add_label(finding: Finding, range: Option<TextRange>, message: &'static str) -> Finding {
    Finding { label: range.map(|range| (range, message)), ..finding }
}
