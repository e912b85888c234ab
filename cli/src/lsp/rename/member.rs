//! The checks for a private member.

use std::collections::HashMap;

use phront::ast::flat::{CallExpr, ClassReference, Expr, IndexExpr, KeyedItem};
use phront::ast::{AstNode, FlatNodeExt, is_name_byte};
use phront::semantic::bindings::ScopeKind;
use phront::semantic::members::{MemberKind, get_dynamic_kinds, has_annotation};
use phront::semantic::symbols::Declaration;
use phront::semantic::types::ClassKind;
use phront::{FlatNode, Node, PhpVersion, SyntaxKind as K, Token};

use super::rejection::{Reason, Risk, reject_node};
use super::{CheckResult, Checker};
use crate::lsp::index::{Class, Member, MemberAccess};

/// The functions that take the name of a member, beside those that `get_dynamic_kinds` knows.
const NAME_FUNCTIONS: [(&str, MemberKind); 4] = [
    ("array_column", MemberKind::Property),
    ("defined", MemberKind::Constant),
    ("method_exists", MemberKind::Method),
    ("property_exists", MemberKind::Property),
];

impl<'a> Checker<'_, 'a> {
    pub(super) fn check_member(&self, member: Member<'a>) -> CheckResult {
        let declaration =
            member.declaration().filter(|_| member.is_private()).ok_or(Reason::NotLocal)?;
        self.check_special_names(member, declaration)?;
        self.check_accesses(member)?;
        if let Some(name) = self.new_name {
            self.check_collisions(member, name)?;
        }
        if let Some(parameter) = self.index.find_promoted_binding(&member) {
            self.check_variable(parameter)?;
        }
        self.check_indirect_access(member, true)?;
        let ancestry = self.index.classes.collect_ancestry(member.class);
        // A class has the methods and the properties of its interfaces itself, unless it is abstract.
        let is_abstract =
            self.index.classes.get_symbol(member.class).is_some_and(|it| it.modifiers.is_abstract);
        let interfaces = ancestry
            .unknown_interfaces
            .iter()
            .filter(|_| is_abstract || member.kind == MemberKind::Constant);
        if let Some(name) = ancestry.unknown_classes.iter().chain(interfaces).next() {
            self.check_risk(Risk::UnknownAncestor(name.to_string()))?;
        }
        let comment = self.index.find_doc_comment(&member);
        let is_annotated = !declaration.attributes.is_empty()
            || comment.is_some_and(|it| has_annotation(it.bytes()));
        if is_annotated { self.check_risk(Risk::Reflection) } else { Ok(()) }
    }

    /// Rejects magic methods, PHP 4 constructors, and a member that reads its own name.
    fn check_special_names(&self, member: Member<'a>, declaration: &Declaration) -> CheckResult {
        let options = self.index.model.parse().options();
        let class_name =
            self.index.classes.get_symbol(member.class).and_then(|it| it.name.as_ref());
        let constructor = class_name
            .filter(|_| options.oldest_version.unwrap_or(options.version) < PhpVersion::V8_0);
        let is_special =
            |name: &&[u8]| name.starts_with(b"__") || constructor.is_some_and(|it| it.is(name));
        if let Some(name) = [member.name].into_iter().chain(self.new_name).find(is_special)
            && member.kind == MemberKind::Method
        {
            return Reason::SpecialName(String::from_utf8_lossy(name).into()).reject();
        }
        let reads_name = |node: &FlatNode<'_>| {
            node.kind() == K::MagicConstantExpr
                && matches!(
                    node.first_token().kind(),
                    K::MagicFunctionKw | K::MagicMethodKw | K::MagicPropertyKw
                )
        };
        let nodes = self
            .index
            .root()
            .covering_node(declaration.range)
            .into_iter()
            .flat_map(|it| it.descendants());
        nodes.filter(reads_name).try_for_each(|node| reject_node(Reason::DynamicAccess, node))
    }

    /// Each access with the old name must certainly be, or certainly not be, one of `member`.
    fn check_accesses(&self, member: Member<'a>) -> CheckResult {
        let (index, mut is_unrelated_by_class) = (self.index, HashMap::new());
        let is_final = index.classes.is_final(member.class);
        for access in index.list_accesses(member) {
            let receiver = index.resolve_receiver(access.receiver).filter(|it| it.is_certain);
            let is_class_name = matches!(access.receiver, ClassReference::Name(_));
            let is_known = match receiver {
                _ if !self.is_in_class(access.node, member.class) || is_parent_access(&access) => {
                    true
                }
                Some(receiver) if receiver.class == member.class => {
                    if access.is_static() && !receiver.is_exact && !is_final {
                        self.check_risk(Risk::LateStaticBinding)?;
                    }
                    true
                }
                Some(receiver) => *is_unrelated_by_class
                    .entry(receiver.class)
                    .or_insert_with(|| self.is_unrelated(receiver.class, member.class)),
                // A class in another file can be a subclass.
                None => is_class_name && is_final,
            };
            if !is_known {
                return reject_node(Reason::UnknownReceiver, access.node);
            }
        }
        Ok(())
    }

    fn is_in_class(&self, node: FlatNode<'a>, class: Class) -> bool {
        self.index.classes.find_enclosing(node.text_range().start()) == Some(class)
    }

    /// Whether no object is an instance of both classes.
    fn is_unrelated(&self, other: Class, class: Class) -> bool {
        let may_inherit = |child, parent| {
            let ancestry = self.index.classes.collect_ancestry(child);
            ancestry.classes.contains(&parent) || !ancestry.unknown_classes.is_empty()
        };
        self.index.classes.get_kind(other) != Some(ClassKind::Interface)
            && !may_inherit(other, class)
            && !may_inherit(class, other)
    }

    /// The new name must not be declared or inherited, nor capture an access inside the class.
    fn check_collisions(&self, member: Member<'a>, name: &[u8]) -> CheckResult {
        if member.has_name(member.kind, name) {
            return Ok(());
        }
        let classes = &self.index.classes;
        let others = classes
            .collect_ancestry(member.class)
            .classes
            .into_iter()
            .flat_map(|it| classes.list_members(it));
        let mut others = others.filter(|it| it.has_name(member.kind, name));
        if let Some(other) = others.next() {
            return other.declaration().map_or(Reason::Collision.reject(), |it| {
                Reason::Collision.reject_at(it.name_range)
            });
        }
        let accesses = self.index.root().descendants().filter_map(MemberAccess::cast);
        let mut accesses = accesses.filter(|it| it.matches(&Member { name, ..member }));
        // Outside the class, the access can be that of a dynamic property.
        let may_be_captured =
            |access: &MemberAccess<'a>| match self.index.resolve_receiver(access.receiver) {
                Some(receiver) => !self.is_unrelated(receiver.class, member.class),
                None => self.is_in_class(access.node, member.class),
            };
        accesses
            .find(may_be_captured)
            .map_or(Ok(()), |it| Reason::Collision.reject_at(it.name.text_range()))
    }

    /// Rejects the code that can reach `member` without a `MemberAccess` in its class. If
    /// `is_renamed`, `self.new_name` is the new name of `member`.
    pub(super) fn check_indirect_access(
        &self,
        member: Member<'a>,
        is_renamed: bool,
    ) -> CheckResult {
        let (index, classes) = (self.index, &self.index.classes);
        let is_trait = |&class: &Class| classes.get_kind(class) == Some(ClassKind::Trait);
        if classes.collect_ancestry(member.class).classes.iter().any(is_trait) {
            return Reason::Trait.reject();
        }
        let names =
            Vec::from_iter([member.name].into_iter().chain(self.new_name.filter(|_| is_renamed)));
        let is_instance = |expr| {
            index
                .resolve_receiver(ClassReference::Expr(expr))
                .is_some_and(|it| it.class == member.class)
        };
        let rebinding = index.root().descendants().find(|&it| is_rebinding_call(it));
        for node in index.root().descendants() {
            if may_name_member(node, member.kind, &names) {
                return Reason::NameInString.reject_at(node.text_range());
            }
            let is_in_closure = || {
                matches!(
                    index.model.bindings().enclosing_scope(node).kind(),
                    ScopeKind::Closure | ScopeKind::ArrowFunction
                )
            };
            // A bound closure has the private members of another class than that around it.
            if let Some(call) = rebinding
                && is_in_closure()
                && (MemberAccess::cast(node).is_some_and(|it| it.matches(&member))
                    || get_dynamic_kinds(node, is_instance).contains(&member.kind))
            {
                return reject_node(Reason::DynamicAccess, call);
            }
            if self.is_in_class(node, member.class)
                && (get_dynamic_kinds(node, is_instance).contains(&member.kind)
                    || takes_member_name(node, member.kind))
            {
                return reject_node(Reason::DynamicAccess, node);
            }
        }
        let mut traits = classes.get_symbol(member.class).into_iter().flat_map(|it| &it.traits);
        traits
            .next()
            .map_or(Ok(()), |name| self.check_risk(Risk::UnknownAncestor(name.to_string())))
    }
}

fn is_parent_access(access: &MemberAccess<'_>) -> bool {
    access.receiver.name().is_some_and(|name| name.is("parent"))
}

/// Whether `node` may be a call of `Closure::bind`, `bindTo` or `call`.
fn is_rebinding_call(node: FlatNode<'_>) -> bool {
    MemberAccess::cast(node).filter(|it| it.kind == MemberKind::Method).is_some_and(|access| {
        let is_name = |name: &str| access.name.bytes().eq_ignore_ascii_case(name.as_bytes());
        is_name("bindTo") || is_name(if access.is_static() { "bind" } else { "call" })
    })
}

/// Whether `node` passes a computed name to a function that looks up a member of this `kind`.
fn takes_member_name(node: FlatNode<'_>, kind: MemberKind) -> bool {
    if let Some(Expr::CloneExpr(clone)) = Expr::cast(node) {
        return kind == MemberKind::Property && clone.argument_list().is_some();
    }
    CallExpr::cast(node).is_some_and(|call| {
        let is_function = |name: &str| {
            call.name().is_some_and(|it| it.last_part().eq_ignore_ascii_case(name.as_bytes()))
        };
        let last_argument = call.argument_list().and_then(|it| it.arguments().last());
        NAME_FUNCTIONS.iter().any(|it| it.1 == kind && is_function(it.0))
            && last_argument.is_some_and(|it| it.syntax().kind() != K::StringLiteral)
    })
}

/// Whether `node` is a string that ends with one of `names` as a callable or a mangled property name
/// does. An array key is data, unless a dynamic access reads it.
fn may_name_member(node: FlatNode<'_>, kind: MemberKind, names: &[&[u8]]) -> bool {
    if !matches!(node.kind(), K::StringLiteral | K::TextPart) {
        return false;
    }
    let text = node.bytes();
    let text = if node.kind() == K::StringLiteral {
        &text[..text.len() - 1]
    } else {
        text.trim_ascii_end()
    };
    let word_start = text.iter().rposition(|&it| !is_name_byte(it)).map_or(0, |it| it + 1);
    let (prefix, word) = text.split_at(word_start);
    let (is_mangled, word) = match word {
        [b'0', rest @ ..] if prefix.ends_with(b"\\") => (true, rest),
        _ => (false, word),
    };
    let is_name = |name: &&[u8]| {
        *name == word || kind == MemberKind::Method && name.eq_ignore_ascii_case(word)
    };
    let is_key = || {
        let parent = node.find_parent();
        let key = parent.and_then(KeyedItem::cast).and_then(|it| it.key());
        key.or_else(|| IndexExpr::cast(parent?)?.index()).is_some_and(|it| *it.syntax() == node)
    };
    let is_whole = matches!(prefix.trim_ascii(), b"" | b"'" | b"\"" | b"b'" | b"b\"");
    names.iter().any(is_name) && (is_mangled || prefix.ends_with(b"::") || is_whole && !is_key())
}
